// Starts the game, and gives it its frames.
import * as address from './address.js';
import * as back from './back.js';
import * as files from './files.js';
import * as input from './input.js';
import * as lettering from './lettering.js';
import * as programs from './programs.js';
import * as screen from './screen.js';
import * as speaker from './speaker.js';
import * as storage from './storage.js';
import * as tabs from './tabs.js';
import * as transfers from './transfers.js';
import {call, compile, halt, instantiate, textAt, wasm} from './wasm.js';

const BUSY_MS = 8;         // of each frame, after which background work waits for the next
const KEEP_EVERY_MS = 300; // so that a closed tab loses under a second
const WIND_DOWN_MS = 700;  // by when the screens have saved whatever they put off

const notice = document.getElementById('notice');
const progress = notice.querySelector('progress');

function tell(words, label, action = () => location.reload()) {
    notice.hidden = false;
    progress.hidden = true;
    notice.querySelector('p').textContent = words;
    Object.assign(notice.querySelector('button'), {hidden: !label, textContent: label, onclick: action});
}

// For tests and benchmarks.
window.starjar = {
    screenText() {
        const listing = call('browser_screen_text');
        const text = textAt(listing);
        wasm._free(listing);
        return text;
    },
    memoryBytes: () => wasm.HEAPU8.length,
    onFrame(milliseconds, painted) {},
};

let playing = false;

function stop(words, label, action) {
    playing = false;
    halt();
    input.stop();
    speaker.page_close_speaker();
    tell(words, label, action);
}

// A page can't close its tab. The game stays, since it may hold play that could not be stored.
async function quit() {
    input.stop();
    speaker.hush(true);
    work(performance.now());
    tell(await storage.keep() ? 'Your game is saved. You can close this tab.'
                              : 'Your play could not be stored. Play on to export it.',
         'Play on', carryOn);
}

function carryOn() {
    notice.hidden = true;
    input.start();
    speaker.hush(false);
    frame();
}

// To another tab, unless that would lose play. Gives whether it did.
async function handOver() {
    await storage.keep();
    if (storage.isFailing()) {
        return false;
    }
    call('browser_close');
    stop('Your game is saved, and has moved to another tab.', 'Play here instead', () => {
        tabs.askForTurn();
        location.reload();
    });
    await storage.keep();
    return true;
}

function work(began) {
    while (playing && call('browser_work') === 0 && performance.now() - began < BUSY_MS) {
    }
}

// A hidden tab gets no frames, so the game finds on its return that time has passed.
function frame() {
    if (!playing) {
        return;
    }
    const began = performance.now();
    screen.fit();
    const painted = call('browser_frame');
    work(began);
    files.offerDownloads();
    address.dropUsedLink();
    back.keepEntry();
    starjar.onFrame(performance.now() - began, Boolean(painted));
    call('browser_take_quit') ? quit() : requestAnimationFrame(frame);
}

function keep() {
    if (playing) {
        work(performance.now());
        storage.keep();
    }
}

function followVisibility() {
    speaker.hush(document.hidden || !notice.hidden);
    if (document.hidden) {
        keep();
        setTimeout(() => document.hidden && call('browser_frame'), WIND_DOWN_MS);
    }
}

function play() {
    playing = true;
    carryOn();
    performance.mark('first frame');
    setInterval(() => storage.isBusy() || keep(), KEEP_EVERY_MS);
    document.addEventListener('visibilitychange', followVisibility);
    addEventListener('pagehide', keep);
    addEventListener('beforeunload', event => storage.isFailing() && event.preventDefault());
    // It is missing without https, and may be refused. The game then only needs a connection.
    navigator.serviceWorker?.register('offline.js').catch(() => {});
}

async function start() {
    const compiling = compile(bytes => Object.assign(progress, {value: bytes}));
    progress.hidden = false;
    setTimeout(speaker.warmUp);
    const [compiled] = await Promise.all([compiling, lettering.loadFonts()]);
    programs.use(compiled);
    await instantiate(compiled, {...files, ...input, ...lettering, ...programs, ...screen,
                                 ...speaker, ...storage, ...transfers});
    await tabs.claim({
        waiting: () => tell('Starjar is open in another tab, and only one can keep your saves.',
                            'Play here instead', tabs.askForTurn),
        refused: () => tell('The other tab has play that could not be stored. Export it there, ' +
                            'and then close that tab.'),
        handOver,
    });
    await storage.load();
    const refusal = call('browser_open', ...address.settings());
    if (refusal) {
        throw new Error(textAt(refusal));
    }
    address.followLinks();
    back.follow(() => playing && notice.hidden);
    play();
}

addEventListener('crash', () => {
    stop('Starjar has met a fault of its own, and stopped. It saves as you play.', 'Start again');
    storage.keep().finally(tabs.release);
});

start().catch(error => {
    tabs.release();
    tell(`Starjar could not start. ${error.message}`, 'Try again');
    console.error(error);
});
