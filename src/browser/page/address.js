// What the page's address asks of the game: flags after its ?, and a link after its #.
import {call} from './wasm.js';

// The arguments of browser_open.
export function settings() {
    const asked = new URLSearchParams(location.search);
    const home = document.querySelector('meta[name=starjar-server]').content;
    return [location.origin + location.pathname, home && new URL(home, location).href,
            asked.get('server') ?? '', asked.get('world') ?? ''];
}

let shown = null; // the link, as location.hash has it

// Chats may write a code's + and / as %2B and %2F.
function decoded(text) {
    try {
        return decodeURIComponent(text);
    } catch {
        return text; // and the game says where it is damaged
    }
}

function openLink() {
    if (location.hash) {
        shown = location.hash;
        call('browser_open_link', decoded(shown.slice(1)));
    }
}

export function followLinks() {
    openLink();
    addEventListener('hashchange', openLink);
}

// So that a reload leads to the player's own game, and not to the link again.
export function dropUsedLink() {
    if (shown && !call('browser_shows_link')) {
        if (location.hash === shown) {
            history.replaceState(null, '', location.pathname + location.search);
        }
        shown = null;
    }
}
