// The browser's Back does what Esc does, and leaves the page only where Esc would offer to quit.
// The game stands on a history entry of its own, so that Back lands on the one beneath.
import {call} from './wasm.js';

const BENEATH = 'starjar: beneath', OWN = 'starjar: own';
let touched = false, returning = false;

// Browsers skip an entry that was made before the player did anything. One with a link in it would
// open that again.
export function keepEntry() {
    if (touched && !returning && !location.hash && history.state !== OWN) {
        history.replaceState(BENEATH, '');
        history.pushState(OWN, '');
    }
}

function stepBack() {
    call('browser_key', 'Escape', false, false, false, 0);
    return !call('browser_take_quit') && !call('browser_asks_whether_to_quit');
}

export function follow(isPlaying) {
    if (window !== window.top) { // the history belongs to the page around
        return;
    }
    for (const kind of ['pointerup', 'keyup']) {
        addEventListener(kind, () => touched = true, true);
    }
    addEventListener('popstate', ({state}) => {
        returning = state === BENEATH && isPlaying() && stepBack();
        if (returning) {
            history.forward();
        } else if (state === BENEATH) {
            touched = false;
            history.back();
        }
    });
}
