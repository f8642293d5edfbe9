// Files on their way in, by the picker or a drop, and out, as downloads.
import {DOWNLOADS, call, filesIn, textAt, wasm} from './wasm.js';

const MOST_MEGABYTES = 64;
let lastTaken;

export async function takeFile(file) {
    if (file.size > MOST_MEGABYTES * 2 ** 20) {
        return call('browser_warn', `${file.name} is larger than the limit of ${MOST_MEGABYTES} MB.`);
    }
    const bytes = await file.arrayBuffer().catch(() => null);
    if (!bytes) {
        return call('browser_warn', `${file.name} can't be read.`);
    }
    if (lastTaken) {
        wasm.FS.unlink(lastTaken);
    }
    lastTaken = `/tmp/${file.name}`;
    wasm.FS.writeFile(lastTaken, new Uint8Array(bytes));
    call('browser_paste', lastTaken, true);
}

const picker = Object.assign(document.createElement('input'), {type: 'file', id: 'picker', hidden: true});
document.body.append(picker);
picker.onchange = () => {
    const [file] = picker.files;
    picker.value = '';
    if (file) {
        takeFile(file);
    }
};

export function page_pick_file(extensions) {
    // A phone's picker greys out every file of a kind that it doesn't know.
    picker.accept = matchMedia('(pointer: coarse)').matches ? '' : textAt(extensions);
    picker.click();
}

export function offerDownloads() {
    for (const path of filesIn(DOWNLOADS)) {
        const file = new Blob([wasm.FS.readFile(path)], {type: 'application/octet-stream'});
        const href = URL.createObjectURL(file);
        wasm.FS.unlink(path);
        Object.assign(document.createElement('a'), {href, download: path.split('/').pop()}).click();
        setTimeout(() => URL.revokeObjectURL(href), 60000);
    }
}
