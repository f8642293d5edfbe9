// The Web Worker that programs.js starts. It answers with the files written, or with an error.
import * as lettering from './lettering.js';
import {DOWNLOADS, filesIn, instantiate, wasm} from './wasm.js';

onmessage = async ({data: {compiled, words, input}}) => {
    const typed = new TextEncoder().encode(input).values();
    const errors = [];
    try {
        await lettering.loadFonts();
        await instantiate(compiled, lettering, {
            stdin: () => typed.next().value ?? null,
            print() {},
            printErr: line => errors.push(line),
        });
        wasm.callMain(words);
        const files = [...filesIn(DOWNLOADS)].map(path => [path.split('/').pop(), wasm.FS.readFile(path)]);
        postMessage({files, error: errors[0]});
    } catch (error) {
        postMessage({error: errors[0] ?? error.message});
    }
};
