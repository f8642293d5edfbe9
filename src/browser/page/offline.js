// The service worker, which keeps one version of the site for when there is no connection.
// Each version's files are in a folder of their own, so a page never mixes two. The page itself is
// asked for afresh each time, so a new version plays at the next visit, and then replaces this one.
const FILES = [@FILES@];
const PREFIX = `starjar ${registration.scope} `;
const CACHE = `${PREFIX}@VERSION@`;
const PATIENCE_MS = 3000; // for a connection that is there but dead

async function install() {
    const cache = await caches.open(CACHE);
    await cache.addAll([new Request('index.html', {cache: 'no-cache'}), ...FILES]);
    await skipWaiting();
}

async function dropOldVersions() {
    const names = (await caches.keys()).filter(name => name.startsWith(PREFIX) && name !== CACHE);
    await Promise.all(names.map(name => caches.delete(name)));
    await clients.claim();
}

const kept = request => caches.match(request, {cacheName: CACHE, ignoreVary: true});

async function page(request) {
    const fresh = fetch(request.url, {cache: 'no-cache', redirect: 'manual'});
    const late = new Promise(resolve => setTimeout(resolve, PATIENCE_MS));
    const answer = await Promise.race([fresh, late]).catch(() => null);
    if (answer && answer.status < 500) {
        return answer;
    }
    // A copy, since a page may not be answered by what came through a redirect.
    const old = await kept('index.html');
    return old ? new Response(old.body, old) : fresh;
}

addEventListener('install', event => event.waitUntil(install()));
addEventListener('activate', event => event.waitUntil(dropOldVersions()));

// All else, such as a server's API on the same host, is left to the browser.
addEventListener('fetch', event => {
    const {request} = event;
    const path = request.url.split(/[?#]/)[0].replace(registration.scope, '');
    if (request.mode === 'navigate' && (path === '' || path === 'index.html')) {
        event.respondWith(page(request));
    } else if (FILES.includes(path)) {
        event.respondWith(kept(request).then(answer => answer ?? fetch(request)));
    }
});
