// The compiled game, and passing text to it and from it.
import createModule from './starjar.js';

export let wasm; // Emscripten's module

export async function download(name) {
    const answer = await fetch(new URL(name, import.meta.url));
    if (!answer.ok) {
        throw new Error(`${name} is missing (error ${answer.status}).`);
    }
    return answer;
}

// It is stored compressed, since a static host may not compress it. Some unpack it on the way.
export async function compile(showProgress) {
    const reader = (await download('starjar.wasm.gz')).body.getReader();
    const parts = [];
    for (let part, size = 0; !(part = await reader.read()).done;) {
        parts.push(part.value);
        showProgress(size += part.value.length);
    }
    const file = new Blob(parts);
    const isPacked = parts[0][0] === 0x1F;
    const bytes = isPacked ? file.stream().pipeThrough(new DecompressionStream('gzip')) : file;
    return WebAssembly.compileStreaming(
        new Response(bytes, {headers: {'Content-Type': 'application/wasm'}}));
}

export const PLAYER = '/player';       // kept by storage.js
export const DOWNLOADS = '/downloads'; // emptied by files.js

// `page` holds the functions of page.h.
export async function instantiate(compiled, page, settings = {}) {
    wasm = await new Promise((resolve, reject) => createModule({
        ...settings,
        page,
        instantiateWasm(imports, done) {
            WebAssembly.instantiate(compiled, imports).then(done).catch(reject);
            return {};
        },
        preRun: [({ENV}) => Object.assign(ENV, {
            HOME: DOWNLOADS,
            XDG_PICTURES_DIR: DOWNLOADS,
            XDG_DATA_HOME: `${PLAYER}/data`,
            XDG_CONFIG_HOME: `${PLAYER}/config`,
        })],
    }).then(resolve, reject));
    wasm.FS.mkdir(PLAYER);
    wasm.FS.mkdir(DOWNLOADS);
    wasm.FS.chdir(DOWNLOADS);
    wasm.FS.symlink('/game/starjar', '/proc/self/exe'); // the content is beside the program
}

export const textAt = address => wasm.UTF8ToString(address);
export const putText = (text, address, size) => wasm.stringToUTF8(text, address, size);

let running = true;

// After this, calls do nothing.
export function halt() {
    running = false;
}

// Calls a function of browser.h. A crash halts the game, whose memory can't then be trusted.
export function call(name, ...values) {
    if (!running) {
        return 0;
    }
    const texts = [];
    const asNumber = value =>
        typeof value === 'string' ? texts[texts.push(wasm.allocateUTF8(value)) - 1] : value;
    try {
        const result = wasm[`_${name}`](...values.map(asNumber));
        texts.forEach(address => wasm._free(address));
        return result;
    } catch (error) {
        halt();
        dispatchEvent(new Event('crash'));
        throw error;
    }
}

// The paths of all files under a folder.
export function* filesIn(folder) {
    const {FS} = wasm;
    for (const name of FS.readdir(folder).filter(name => name !== '.' && name !== '..')) {
        const path = `${folder}/${name}`;
        yield* FS.isDir(FS.stat(path).mode) ? filesIn(path) : [path];
    }
}
