// Keys, the mouse, fingers and the clipboard. Each event goes to the game as it comes.
import {takeFile} from './files.js';
import {canvas, fit, isCovered, pixelOf} from './screen.js';
import {wake} from './speaker.js';
import {call, textAt} from './wasm.js';

let listening;
const on = (target, name, listener) =>
    target.addEventListener(name, listener, {signal: listening.signal, passive: false});

// Keys.

const isLatin = character => character.codePointAt(0) < 0x370;

// What a key is on a US keyboard, for the number row and for other alphabets.
function aliasOf(event) {
    const [, kind, character] = /^(Key|Digit)(.)$/.exec(event.code) ?? [];
    const applies = kind === 'Digit' ? !event.shiftKey && event.key !== '?' : !isLatin(event.key);
    return kind && applies ? character.toLowerCase() : '';
}

function deliverKey(event) {
    const typesWithAlt = event.getModifierState('AltGraph') ||
        (event.altKey && document.activeElement === typing && !/^[a-z]$|../i.test(event.key));
    const ctrl = (event.ctrlKey || event.metaKey) && !typesWithAlt;
    const alias = typesWithAlt ? '' : aliasOf(event);
    if (event.isComposing || event.keyCode === 229 || (event.altKey && !typesWithAlt) ||
        (event.key === 'Insert' && event.shiftKey)) {
        return false;
    }
    if (!ctrl) {
        return call('browser_key', event.key, false, event.shiftKey, event.repeat,
                    alias.codePointAt(0) ?? 0);
    }
    const letter = alias || event.key.toLowerCase();
    return /^[a-z]$/.test(letter) && !event.shiftKey &&
        call('browser_key', letter, true, false, event.repeat, 0);
}

// Only some browsers tell where the letters are.
async function followLayout() {
    const layout = await navigator.keyboard?.getLayoutMap().catch(() => null);
    const keys = [...'WASD'].map(letter => layout?.get(`Key${letter}`) ?? '').join('');
    if (/^[a-z,;]{4}$/.test(keys)) {
        call('browser_set_keyboard', `${keys}+-`);
    }
}

// Input methods and phones' keyboards type only into an element, so a hidden one follows the
// game's caret. It always holds a space, or a phone would not tell of Backspace.

const typing = document.getElementById('typing');
const KEYBOARDS = ['none', 'text', 'decimal'];
let byFinger = false, composing = false;

function takeTyped() {
    const typed = typing.value;
    typing.value = ' ';
    for (const key of typed ? typed.replace(/^ /, '') : ['Backspace']) {
        call('browser_key', key, false, false, false, 0);
    }
}

export function page_follow_caret(x, y, height, keyboard) {
    const wanted = byFinger ? keyboard > 0 : height > 0;
    if (wanted) {
        const box = canvas.getBoundingClientRect(), scale = box.width / canvas.width;
        typing.style.cssText = `left: ${box.left + x * scale}px; top: ${box.top + y * scale}px;` +
            `height: ${height * scale}px`;
        typing.inputMode = KEYBOARDS[keyboard || 1];
    }
    // In an iframe, the focus may be with the page around, which must keep it.
    if (document.activeElement === (wanted ? canvas : typing)) {
        (wanted ? typing : canvas).focus({preventScroll: true});
    }
}

function listenForTyping() {
    typing.value = ' ';
    on(typing, 'focus', () => typing.setSelectionRange(1, 1));
    on(typing, 'input', () => composing || takeTyped());
    on(typing, 'compositionstart', () => composing = true);
    on(typing, 'compositionupdate', event => call('browser_compose', event.data));
    on(typing, 'compositionend', () => {
        composing = false;
        call('browser_compose', '');
        takeTyped();
    });
    on(document, 'keydown', event => {
        wake();
        if (deliverKey(event)) {
            event.preventDefault();
        }
    });
}

// The clipboard.

const warn = words => call('browser_warn', words);

function copyTheOldWay(text) {
    const fill = event => {
        event.clipboardData.setData('text/plain', text);
        event.preventDefault();
    };
    document.addEventListener('copy', fill);
    const copied = document.execCommand('copy');
    document.removeEventListener('copy', fill);
    return copied;
}

// Without https, and in most iframes, only the old way is allowed.
export async function page_copy(address) {
    const text = textAt(address);
    try {
        await navigator.clipboard.writeText(text);
    } catch {
        copyTheOldWay(text) || queueMicrotask(() => warn('The browser refused to copy that.'));
    }
}

export async function page_ask_for_paste() {
    const text = await navigator.clipboard?.readText?.().catch(() => null);
    typeof text === 'string' ? call('browser_paste', text, false)
                             : warn('The browser keeps its clipboard private. Paste with Ctrl+V.');
}

function takeTransfer(event, data) {
    event.preventDefault();
    data.files.length ? takeFile(data.files[0])
                      : call('browser_paste', data.getData('text/plain'), false);
}

// Pointers.

const PIXELS_A_STEP = 50; // of a touchpad's scrolling
let scrolled = 0;

function turnWheel(event) {
    event.preventDefault();
    // A wheel's notch is one step, however far the system would scroll for it.
    const isNotch = event.deltaMode !== 0 || Math.abs(event.deltaY) >= PIXELS_A_STEP;
    scrolled = isNotch ? Math.sign(event.deltaY) : scrolled + event.deltaY / PIXELS_A_STEP;
    const steps = Math.trunc(scrolled);
    scrolled -= steps;
    if (steps) {
        call('browser_wheel', ...pixelOf(event), steps);
    }
}

function takeFocus(isFinger) {
    byFinger = isFinger;
    wake();
    // Leaving the hidden element makes an input method hand over what it has, and coming back to it
    // raises a keyboard that the player has put away.
    const keepsTyping = document.activeElement === typing && document.hasFocus() && !composing &&
        (!isFinger || isCovered());
    if (!keepsTyping) {
        canvas.focus({preventScroll: true});
    }
}

function listenToMouse() {
    let held = 0;
    const press = (event, pressed) => {
        held = event.buttons;
        if (event.button <= 2) {
            event.preventDefault();
            call('browser_button', ...pixelOf(event), event.button, pressed);
        }
    };
    on(canvas, 'mousedown', event => {
        takeFocus(false);
        press(event, true);
    });
    // On the window, so that a drag may leave the canvas.
    on(window, 'mouseup', event => held && press(event, false));
    on(window, 'mousemove', event => call('browser_move', ...pixelOf(event)));
    on(canvas, 'mouseleave', () => held || call('browser_move', -1, -1));
    on(canvas, 'wheel', turnWheel);
    on(canvas, 'contextmenu', event => event.preventDefault());
}

// By touch events, whose end is the one moment at which every phone lets its keyboard be raised.
function listenToFingers() {
    ['touchstart', 'touchmove', 'touchend', 'touchcancel'].forEach((name, phase) => {
        on(canvas, name, event => { // the phases are in the order of finger_phase
            if (event.cancelable) {
                event.preventDefault(); // or the mouse's events would follow
            }
            if (name !== 'touchmove') {
                takeFocus(true);
            }
            for (const touch of event.changedTouches) {
                call('browser_finger', phase, touch.identifier, ...pixelOf(touch));
            }
        });
    });
}

export function start() {
    listening = new AbortController();
    byFinger = matchMedia('(pointer: coarse)').matches;
    if (window === top) {
        canvas.focus();
    }
    fit();
    listenForTyping();
    listenToMouse();
    listenToFingers();
    on(document, 'paste', event => takeTransfer(event, event.clipboardData));
    on(document, 'drop', event => takeTransfer(event, event.dataTransfer));
    on(document, 'dragover', event => event.preventDefault());
    followLayout();
}

export const stop = () => listening?.abort();
