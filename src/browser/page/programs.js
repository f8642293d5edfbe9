// Runs starjar-render in a Web Worker, so that drawing a large picture holds up no frame.
import {DOWNLOADS, putText, textAt, wasm} from './wasm.js';

const [RUNNING, SUCCEEDED, FAILED] = [0, 1, 2]; // as in platform/programs.h

let compiled;
const results = [];

export function use(module) {
    compiled = module;
}

export function page_start_program(list, input) {
    const words = [];
    for (let at = list / 4; wasm.HEAPU32[at]; at++) {
        words.push(textAt(wasm.HEAPU32[at]));
    }
    const result = {state: RUNNING, error: ''};
    const worker = new Worker(new URL('renderer.js', import.meta.url), {type: 'module'});
    const finish = ({files = [], error = ''}) => {
        files.forEach(([name, bytes]) => wasm.FS.writeFile(`${DOWNLOADS}/${name}`, bytes));
        Object.assign(result, {state: files.length ? SUCCEEDED : FAILED, error});
        worker.terminate();
    };
    worker.onmessage = event => finish(event.data);
    worker.onerror = () => finish({error: 'The part of the game that draws it could not be loaded.'});
    worker.postMessage({compiled, words, input: textAt(input)});
    return results.push(result) - 1;
}

export function page_poll_program(id, out, size) {
    putText(results[id].error, out, size);
    return results[id].state;
}
