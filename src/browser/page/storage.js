// The player's files. The game reads and writes them in memory, and those that changed are copied
// to IndexedDB in one transaction. So what is stored is always the whole folder as it once stood.
import {PLAYER, filesIn, wasm} from './wasm.js';

const [LASTING, TEMPORARY, FULL, REFUSED] = [0, 1, 2, 3]; // as in platform/exchange.h
const STORE = 'files';
const RETRY_MS = 3000;
// Nobody could fetch a career back from here, and deleting one should make room.
const NOT_KEPT = `${PLAYER}/data/starjar/saves/deleted/`;

let database;
const stamps = new Map(); // of each stored file; null while it is in doubt
let writing = 0, failure = null, failedAt = 0;
let isLasting = false, hasAskedToLast = false;

export const answerTo = request => new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
});

async function open() {
    const request = indexedDB.open('starjar', 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE, {keyPath: 'path'});
    database = await answerTo(request);
    // The player has cleared the site's data, or the browser has lost it. All is stored again.
    database.onclose = database.onversionchange = () => {
        database.close();
        stamps.clear();
        open().catch(() => {});
    };
}

// A file that changed in this very millisecond may change again in it.
function stampOf(path) {
    const {ino, size, mtime} = wasm.FS.stat(path);
    return mtime.getTime() === Date.now() ? null : `${ino} ${size} ${mtime.getTime()}`;
}

export async function load() {
    const {FS} = wasm;
    try {
        await open();
        const files = await answerTo(database.transaction(STORE).objectStore(STORE).getAll());
        for (const {path, bytes, changed} of files) {
            FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
            FS.writeFile(path, bytes, {canOwn: true});
            FS.utime(path, changed, changed);
            stamps.set(path, stampOf(path));
        }
    } catch {
        // Whatever could not be read must not be written over.
        database?.close();
        failure = REFUSED;
    }
    navigator.storage?.persisted().then(answer => isLasting = answer, () => {});
}

// Firefox puts the question to the player, so it waits until there is a career to keep.
function askToLast(paths) {
    if (!hasAskedToLast && paths.some(path => path.endsWith('.starjar'))) {
        hasAskedToLast = true;
        navigator.storage?.persist().then(answer => isLasting = answer, () => {});
    }
}

function write(changed, gone) {
    const {FS} = wasm;
    const transaction = database.transaction(STORE, 'readwrite');
    const store = transaction.objectStore(STORE);
    return new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
        gone.forEach(path => store.delete(path));
        for (const path of changed) {
            store.put({path, bytes: FS.readFile(path), changed: FS.stat(path).mtime.getTime()});
        }
        transaction.commit(); // now, since the tab may be closing
    });
}

// Gives whether all is stored.
export async function keep() {
    const now = new Map([...filesIn(PLAYER)].filter(path => !path.startsWith(NOT_KEPT))
                            .map(path => [path, stampOf(path)]));
    const changed = [...now.keys()].filter(path => !now.get(path) || now.get(path) !== stamps.get(path));
    const gone = [...stamps.keys()].filter(path => !now.has(path));
    if (changed.length + gone.length === 0) {
        return true;
    }
    [...changed, ...gone].forEach(path => stamps.set(path, null));
    writing++;
    try {
        await write(changed, gone);
        changed.forEach(path => stamps.set(path, now.get(path)));
        gone.forEach(path => stamps.delete(path));
        failure = null;
        askToLast(changed);
    } catch (error) {
        failure = error?.name === 'QuotaExceededError' ? FULL : REFUSED;
        failedAt = performance.now();
    }
    writing--;
    return !failure;
}

export const isBusy = () => writing > 0 || (failure && performance.now() < failedAt + RETRY_MS);
export const isFailing = () => failure && [...stamps.values()].includes(null);
export const page_storage_state = () => failure ?? (isLasting ? LASTING : TEMPORARY);
