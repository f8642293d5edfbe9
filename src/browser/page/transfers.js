// Calls to a server. What arrives is held until the game takes it.
import {putText, textAt, wasm} from './wasm.js';

const transfers = new Map();
let lastId = 0;

const DOT_SEGMENT = /\/(\.|%2e){1,2}(\/|\?|$)/i; // which fetch would follow to another route

// A page is never told why a call failed.
function failureInWords(transfer, url, error) {
    if (error.name === 'TimeoutError') {
        return 'The server did not answer in time';
    }
    if (transfer.answer) {
        return 'The connection to the server was cut';
    }
    if (location.protocol === 'https:' && url.startsWith('http:')) {
        return "The server can't be reached. A page that came by https may be allowed only https";
    }
    return navigator.onLine ? "The server can't be reached, or doesn't answer browsers"
                            : 'This device is offline';
}

async function run(transfer, url, request, maxBytes) {
    try {
        transfer.answer = await fetch(url, request);
        const reader = transfer.answer.body?.getReader();
        for (let part; reader && transfer.size <= maxBytes && !(part = await reader.read()).done;) {
            transfer.parts.push(part.value);
            transfer.size += part.value.length;
        }
        transfer.failure = '';
    } catch (error) {
        transfer.failure = failureInWords(transfer, url, error);
    }
}

export function page_fetch(method, address, headers, body, mostMs, maxBytes) {
    const transfer = {parts: [], size: 0, stop: new AbortController()};
    const url = textAt(address);
    if (mostMs) {
        transfer.timer = setTimeout(() => transfer.stop.abort({name: 'TimeoutError'}), mostMs);
    }
    if (DOT_SEGMENT.test(url)) {
        transfer.failure = "A browser can't ask for a name that is only dots";
    } else {
        run(transfer, url, {
            method: textAt(method),
            headers: textAt(headers).split('\n').map(line => line.split(/: ?(.*)/, 2)),
            body: body ? textAt(body) : undefined,
            cache: 'no-store',
            credentials: 'omit',
            redirect: 'manual',
            referrerPolicy: 'no-referrer',
            signal: transfer.stop.signal,
        }, maxBytes);
    }
    transfers.set(++lastId, transfer);
    return lastId;
}

export function page_fetch_status(id) {
    const {answer} = transfers.get(id);
    return answer?.type === 'opaqueredirect' ? 302 : answer?.status ?? 0;
}

export function page_fetch_header(id, name, out, size) {
    const value = transfers.get(id).answer.headers.get(textAt(name));
    putText(value ?? '', out, size);
    return value !== null;
}

export const page_fetch_waiting = id => transfers.get(id).size;

export function page_fetch_take(id, out) {
    const transfer = transfers.get(id);
    for (const part of transfer.parts.splice(0)) {
        wasm.HEAPU8.set(part, out);
        out += part.length;
    }
    transfer.size = 0;
}

export function page_fetch_has_ended(id, out, size) {
    const {failure} = transfers.get(id);
    putText(failure ?? '', out, size);
    return failure !== undefined;
}

export function page_fetch_close(id) {
    const {stop, timer} = transfers.get(id);
    clearTimeout(timer);
    stop.abort();
    transfers.delete(id);
}

export function page_url_part(address, part, out, size) {
    const text = textAt(address);
    let url;
    try {
        url = new URL(text.includes('://') ? text : `https://${text}`);
    } catch {
        return false;
    }
    const parts = {
        scheme: url.protocol.slice(0, -1),
        host: url.hostname,
        port: url.port,
        path: url.pathname,
        more: url.username + url.password + url.search + url.hash,
    };
    putText(parts[textAt(part)], out, size);
    return true;
}
