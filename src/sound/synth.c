#include "sound/synth.h"

#include "base/array.h"

#include <math.h>

// clang-format off
const instrument instruments[INSTRUMENT_COUNT] = {
    //          gain   attack  decay   held   release ratio  bright mellow time    vibrato glide  time    noise  band
    {"piano",   0.20F, 0.004F, 0.90F,  0.05F, 0.12F,  1,     1.9F,  0.5F,  0.30F},
    {"marimba", 0.28F, 0.002F, 0.28F,  0,     0.20F,  4,     1.5F,  0.05F, 0.04F},
    {"bell",    0.16F, 0.002F, 0.85F,  0,     0.70F,  5,     0.9F,  0.12F, 0.22F},
    {"guitar",  0.19F, 0.003F, 0.42F,  0,     0.12F,  2,     2.0F,  0.5F,  0.10F},
    {"flute",   0.16F, 0.045F, 0.60F,  0.75F, 0.09F,  1,     1.0F,  0.6F,  0.15F,  0.005F, 0,     0,      0.05F, 1200, 4000},
    {"reed",    0.13F, 0.025F, 0.50F,  0.70F, 0.06F,  2,     1.6F,  1.1F,  0.20F,  0.004F},
    {"horn",    0.15F, 0.030F, 0.50F,  0.65F, 0.10F,  1,     2.6F,  1.7F,  0.25F,  0.003F},
    {"pad",     0.07F, 0.450F, 2.00F,  0.80F, 0.45F,  2.004F, 0.3F, 0.8F, 1.00F,  0.002F},
    {"bass",    0.24F, 0.006F, 0.55F,  0.30F, 0.06F,  1,     1.9F,  0.9F,  0.14F},
    {"kick",    0.40F, 0.002F, 0.08F,  0,     0.08F,  1,     0.4F,  0,     0.02F,  0,      1.8F,  0.020F},
    {"brush",   0.26F, 0.003F, 0.07F,  0,     0.07F,  1.5F,  1.0F,  0,     0.03F,  0,      0.3F,  0.020F, 0.88F, 700,  5000},
    {"shaker",  0.14F, 0.006F, 0.028F, 0,     0.028F, 1,     0,     0,     0,      0,      0,     0,      1,     5000, 11000},
    {"block",   0.20F, 0.001F, 0.022F, 0,     0.022F, 2.7F,  0.9F,  0,     0.008F, 0,      0.1F,  0.005F, 0.10F, 1500, 5000},
    {"pop",     0.34F, 0.003F, 0.045F, 0,     0.045F, 1,     0.7F,  0.1F,  0.02F,  0,      -0.5F, 0.025F},
    {"clank",   0.20F, 0.001F, 0.065F, 0,     0.065F, 1.41F, 2.4F,  0.5F,  0.03F,  0,      0,     0,      0.25F, 600,  3500},
    {"thrust",  0.34F, 0.180F, 0.50F,  0.30F, 0.30F,  0.5F,  1.5F,  0.6F,  0.50F,  0.010F, -0.6F, 0.500F, 0.80F, 120,  900},
    {"chirp",   0.16F, 0.008F, 0.10F,  0.40F, 0.02F,  1,     0.1F,  0,     0.05F,  0.030F, -0.3F, 0.030F},
    {"bee",     0.09F, 0.450F, 1.00F,  0.70F, 0.30F,  1,     3.0F,  3.6F,  0.50F,  0.020F, 0.08F, 0.700F},
    {"cow",     0.22F, 0.160F, 0.70F,  0.60F, 0.14F,  1,     0.4F,  3.2F,  0.35F,  0.006F, -0.25F, 0.120F},
    {"thunder", 0.80F, 0.030F, 0.45F,  0.10F, 0.55F,  0.5F,  2.0F,  0.5F,  0.30F,  0,      0.5F,  0.100F, 0.92F, 40,   320},
    {"zap",     0.17F, 0.002F, 0.09F,  0,     0.06F,  0.5F,  1.8F,  0.6F,  0.06F,  0,      3.0F,  0.045F},
};
// clang-format on

#define TURN (2 * (float)M_PI)
#define PHASE_PER_TURN 4294967296.0F
#define INAUDIBLE 0.0004F

void synth_start(synth *self, int voice_limit) {
    assert(voice_limit <= SYNTH_MAX_VOICES);
    *self = (synth){.voice_limit = voice_limit};
    for (int i = 0; i < WAVE_SIZE; i++) {
        self->sine[i] = sinf(TURN * (float)i / WAVE_SIZE);
    }
}

uint32_t synth_phase_step(float hertz) {
    return (uint32_t)(MIN(hertz / SOUND_RATE, 0.5F) * PHASE_PER_TURN);
}

float synth_filter_share(float hertz) {
    return 1 - expf(-TURN * hertz / SOUND_RATE);
}

// A note that has yet to swell counts as loud.
static float worth(const synth_voice *voice) {
    bool swelling = voice->age < instruments[voice->note.instrument].attack;
    return !voice->sounding ? -1 : swelling ? voice->note.level : voice->loudness;
}

void synth_play(synth *self, sound_note note) {
    synth_voice *faintest = self->voices;
    for (int i = 1; i < self->voice_limit; i++) {
        faintest = worth(&self->voices[i]) < worth(faintest) ? &self->voices[i] : faintest;
    }
    *faintest = (synth_voice){true, note, -note.start, 440 * exp2f((note.pitch - 69) / 12),
                              .bend = instruments[note.instrument].bright};
}

static float fading(float age, float seconds) {
    return seconds > 0 ? expf(-age / seconds) : 0;
}

static float envelope(const instrument *kind, float age, float length) {
    float held = MIN(age, length);
    float shape =
        held < kind->attack
            ? held / kind->attack
            : kind->sustain + (1 - kind->sustain) * fading(held - kind->attack, kind->decay);
    return age > length ? shape * fading(age - length, kind->release) : shape;
}

// The vibrato comes in late, as a player's does.
static float hertz_now(const synth_voice *voice, const instrument *kind) {
    float vibrato = kind->vibrato * MIN(2 * voice->age, 1) * sinf(TURN * 5.2F * voice->age);
    return voice->hertz * (1 + vibrato + kind->glide * fading(voice->age, kind->gliding));
}

static void make_tone(const synth *self, synth_voice *voice, float out[SOUND_BLOCK]) {
    const instrument *kind = &instruments[voice->note.instrument];
    float hertz = hertz_now(voice, kind);
    uint32_t step = synth_phase_step(hertz);
    uint32_t bend_step = synth_phase_step(hertz * kind->ratio);
    float reach = voice->bend * PHASE_PER_TURN / TURN;
    voice->bend =
        kind->mellow + (kind->bright - kind->mellow) * fading(voice->age, kind->mellowing);
    float reach_step = (voice->bend * PHASE_PER_TURN / TURN - reach) / SOUND_BLOCK;
    uint32_t phase = voice->phase;
    uint32_t bend_phase = voice->bend_phase;
    for (int i = 0; i < SOUND_BLOCK; i++) {
        uint32_t bent = phase + (uint32_t)(int64_t)(reach * synth_sine(self, bend_phase));
        out[i] = synth_sine(self, bent);
        reach += reach_step;
        phase += step;
        bend_phase += bend_step;
    }
    voice->phase = phase;
    voice->bend_phase = bend_phase;
}

static void blend_noise(synth *self, synth_voice *voice, float out[SOUND_BLOCK]) {
    const instrument *kind = &instruments[voice->note.instrument];
    float highest = synth_filter_share(kind->noise_highest);
    float lowest = synth_filter_share(kind->noise_lowest);
    for (int i = 0; i < SOUND_BLOCK; i++) {
        voice->below_highest += highest * (synth_noise(self) - voice->below_highest);
        voice->below_lowest += lowest * (voice->below_highest - voice->below_lowest);
        out[i] += kind->noise * (2 * (voice->below_highest - voice->below_lowest) - out[i]);
    }
}

static void add_voice(synth *self, synth_voice *voice, sound_block *out) {
    const instrument *kind = &instruments[voice->note.instrument];
    float wave[SOUND_BLOCK];
    make_tone(self, voice, wave);
    if (kind->noise > 0) {
        blend_noise(self, voice, wave);
    }
    float from = voice->loudness;
    voice->loudness =
        kind->gain * voice->note.level * envelope(kind, voice->age, voice->note.length);
    float step = (voice->loudness - from) / SOUND_BLOCK;
    float left = sqrtf((1 - voice->note.pan) / 2);
    float right = sqrtf((1 + voice->note.pan) / 2);
    for (int i = 0; i < SOUND_BLOCK; i++) {
        float sample = wave[i] * (from + step * (float)i);
        out->left[i] += left * sample;
        out->right[i] += right * sample;
    }
    voice->sounding = voice->age < kind->attack || voice->loudness > INAUDIBLE;
}

bool synth_add(synth *self, sound_block *out) {
    bool added = false;
    EACH_OF(voice, self->voices, self->voice_limit) {
        voice->age += voice->sounding ? BLOCK_SECONDS : 0;
        if (voice->sounding && voice->age > 0) {
            add_voice(self, voice, out);
            added = true;
        }
    }
    return added;
}
