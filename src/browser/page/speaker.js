// Plays what the game's synthesiser makes, in short pieces that are queued end to end.
import {call, wasm} from './wasm.js';

const FRAMES = 1024;
// The queue grows whenever a slow frame lets it run dry. A short one answers a click sooner.
const LEAST_QUEUED = 4, MOST_QUEUED = 10;

let speaker, rate, audio;
let queued = 0, wanted = LEAST_QUEUED, nextFrame = 0;

function queuePiece() {
    const piece = audio.createBuffer(2, FRAMES, rate);
    const first = call('speaker_fill', speaker, FRAMES) / 2, samples = wasm.HEAP16;
    for (const side of [0, 1]) {
        const channel = piece.getChannelData(side);
        for (let i = 0; i < FRAMES; i++) {
            channel[i] = samples[first + 2 * i + side] / 32768;
        }
    }
    const source = new AudioBufferSourceNode(audio, {buffer: piece});
    source.onended = () => {
        queued--;
        fill();
    };
    source.connect(audio.destination);
    source.start(nextFrame / rate);
    nextFrame += FRAMES;
    queued++;
}

function fill() {
    if (!speaker || audio.state !== 'running') {
        return;
    }
    const now = Math.ceil(audio.currentTime * rate);
    if (nextFrame < now) {
        wanted = Math.min(wanted + (nextFrame > 0), MOST_QUEUED);
        nextFrame = now + FRAMES;
    }
    while (queued < wanted) {
        queuePiece();
    }
}

// A page's first AudioContext holds the thread while the browser starts its sound service. So one is
// made while the game downloads, and the player's first click doesn't stall a frame.
export function warmUp() {
    if (self.AudioContext) {
        new AudioContext().close();
    }
}

// A page may make sound only once the player has done something.
export function wake() {
    if (speaker) {
        audio ??= Object.assign(new AudioContext({sampleRate: rate}), {onstatechange: fill});
        audio.resume();
        fill();
    }
}

export function hush(silent) {
    if (speaker && audio) {
        silent ? audio.suspend() : audio.resume();
    }
}

export function page_open_speaker(address, samplesASecond) {
    [speaker, rate] = [self.AudioContext && address, samplesASecond];
    return Boolean(speaker);
}

export function page_close_speaker() {
    if (speaker) {
        speaker = null;
        audio?.close();
    }
}
