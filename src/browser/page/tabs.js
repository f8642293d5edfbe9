// One tab at a time plays, since each holds its own copy of the saves. The others wait their turn.
import {answerTo} from './storage.js';

const NAME = 'starjar-turn';
// A tab that is being reloaded takes a moment to let go.
const PATIENCE_MS = 400;

let channel, letGo = () => {};

const lock = () => new Promise((resolve, reject) => navigator.locks.request(NAME, () => {
    resolve();
    return new Promise(done => letGo = done);
}).catch(reject));

// Without https there are no locks. But a database can't be upgraded while another tab has it open.
async function lockWithDatabase() {
    for (let version, upgraded = false; !upgraded;) {
        const request = indexedDB.open(NAME, version);
        request.onupgradeneeded = () => upgraded = true;
        const database = await answerTo(request).catch(
            error => error.name === 'VersionError' ? null : Promise.reject(error));
        version = database ? database.version + 1 : undefined;
        letGo = () => database?.close();
        if (!upgraded) {
            letGo();
        }
    }
}

// Calls `waiting` if another tab has the turn, and `refused` if that one won't give it up.
// Once this tab has it, `handOver` is called when another asks, and gives whether it may go.
export async function claim({waiting, refused, handOver}) {
    const timer = setTimeout(waiting, PATIENCE_MS);
    try {
        channel = new BroadcastChannel(NAME);
        channel.onmessage = ({data}) => data === 'no' && refused();
        await (navigator.locks ? lock() : lockWithDatabase());
        channel.onmessage = async ({data}) =>
            data === 'please' && (await handOver() ? release() : channel.postMessage('no'));
    } catch {
        // Storage is refused too, so there is nothing to share.
    }
    clearTimeout(timer);
}

export const askForTurn = () => channel.postMessage('please');

export function release() {
    letGo();
    if (channel) {
        channel.onmessage = null;
    }
}
