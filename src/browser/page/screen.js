// The canvas: its size, its pixels, and full screen.
import {call, wasm} from './wasm.js';

export const canvas = document.querySelector('canvas');
const room = canvas.parentElement;
const context = canvas.getContext('2d', {alpha: false});
const coarse = matchMedia('(pointer: coarse)');

const MOST_PIXELS = 3840 * 2160;
const MOST_DENSITY_FOR_TOUCH = 2; // a phone's third pixel costs more than it shows

let fitted = '';

// By a phone's keyboard, which doesn't resize the page.
export const isCovered = () =>
    visualViewport.scale === 1 && visualViewport.height < document.documentElement.clientHeight - 1;

// Called for each frame, since a move to a denser screen sends no event.
export function fit() {
    const covered = isCovered();
    room.style.height = covered ? `${visualViewport.height}px` : '';
    room.style.top = covered ? `${visualViewport.offsetTop}px` : '';
    const box = canvas.getBoundingClientRect();
    const density = Math.min(devicePixelRatio, coarse.matches ? MOST_DENSITY_FOR_TOUCH : Infinity,
                             Math.sqrt(MOST_PIXELS / (box.width * box.height)));
    const [width, height] = [box.width, box.height].map(side => Math.round(side * density) || 1);
    const size = [width, height, density, coarse.matches];
    if (fitted !== String(size)) {
        fitted = String(size);
        Object.assign(canvas, {width, height});
        call('browser_resize', ...size);
    }
}

// From a pointer's event to the canvas's pixels.
export function pixelOf(event) {
    const box = canvas.getBoundingClientRect();
    return [Math.floor((event.clientX - box.left) * canvas.width / box.width),
            Math.floor((event.clientY - box.top) * canvas.height / box.height)];
}

export function page_show(address, x, y, width, height) {
    const pixels = new Uint8ClampedArray(wasm.HEAPU8.buffer, address, 4 * width * height);
    context.putImageData(new ImageData(pixels, width), x, y);
}

const noteFullScreen = () => call('browser_note_full_screen', Boolean(document.fullscreenElement));

export async function page_ask_for_full_screen(wanted) {
    try {
        await (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    } catch {
        queueMicrotask(noteFullScreen); // it was refused, so the setting goes back
    }
}

document.addEventListener('fullscreenchange', noteFullScreen);
// A phone may drop the pixels of a tab that is out of sight.
canvas.addEventListener('contextrestored', () => fitted = '');
