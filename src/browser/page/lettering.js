// Shapes and draws lines of text: in Inter, and in the system's fonts for what Inter lacks.
import {download, textAt, wasm} from './wasm.js';

const WEIGHTS = {Regular: 400, SemiBold: 600, Bold: 700, ExtraBold: 800}; // as in CMakeLists.txt
const COLORED = /\p{Emoji_Presentation}|\uFE0F/u;

const canvas = new OffscreenCanvas(1, 1);
const context = canvas.getContext('2d', {willReadFrequently: true});

export const loadFonts = () => Promise.all(Object.entries(WEIGHTS).map(async ([name, weight]) => {
    const bytes = await (await download(`Inter-${name}.woff2`)).arrayBuffer();
    for (const [family, featureSettings] of [['Starjar', 'normal'], ['StarjarSums', '"tnum"']]) {
        const face = new FontFace(family, bytes, {weight, featureSettings});
        (self.document ?? self).fonts.add(await face.load());
    }
}));

let runs = [], font;

function useFont(wanted) {
    if (font !== wanted) {
        context.font = font = wanted;
        context.direction = 'ltr';
        context.textRendering = 'geometricPrecision';
    }
}

export function page_set_line(address, tabularBytes, pixels, weight) {
    const parts = [['StarjarSums', tabularBytes ? wasm.UTF8ToString(address, tabularBytes) : ''],
                   ['Starjar', textAt(address + tabularBytes)]];
    let width = 0;
    runs = parts.filter(([, text]) => text).map(([family, text]) => {
        const run = {text, font: `${weight} ${pixels}px ${family}, sans-serif`, x: width};
        useFont(run.font);
        width += context.measureText(text).width;
        return run;
    });
    return Math.ceil(width);
}

export const page_line_is_colored = () => runs.some(run => COLORED.test(run.text));

export function page_draw_line(address, width, height, x, y, scale, color) {
    if (width > canvas.width || height > canvas.height) {
        canvas.width = Math.max(width, canvas.width);
        canvas.height = Math.max(height, canvas.height);
        font = null; // resizing resets it
    }
    context.resetTransform();
    context.clearRect(0, 0, width, height);
    context.setTransform(scale, 0, 0, scale, x, y);
    context.fillStyle = `#${color.toString(16).padStart(6, '0')}`;
    for (const run of runs) {
        useFont(run.font);
        context.fillText(run.text, run.x, 0);
    }
    wasm.HEAPU8.set(context.getImageData(0, 0, width, height).data, address);
}
