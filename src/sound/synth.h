// The synthesiser: a fixed number of voices, which add themselves to stereo blocks.
#pragma once

#include "base/base.h"

// Every sound is one sine wave bent by another, and some noise. These are their settings.
typedef enum {
    INSTRUMENT_PIANO,
    INSTRUMENT_MARIMBA,
    INSTRUMENT_BELL,
    INSTRUMENT_GUITAR,
    INSTRUMENT_FLUTE,
    INSTRUMENT_REED,
    INSTRUMENT_HORN,
    INSTRUMENT_PAD,
    INSTRUMENT_BASS,
    INSTRUMENT_KICK,
    INSTRUMENT_BRUSH,
    INSTRUMENT_SHAKER,
    INSTRUMENT_BLOCK,
    INSTRUMENT_POP,
    INSTRUMENT_CLANK,
    INSTRUMENT_THRUST,
    INSTRUMENT_CHIRP, // from here on they are noises, which no tune plays
    INSTRUMENT_BEE,
    INSTRUMENT_COW,
    INSTRUMENT_THUNDER,
    INSTRUMENT_ZAP,
    INSTRUMENT_COUNT
} instrument_id;

// Times are in seconds; all but the attack are the time to fall to about a third.
typedef struct {
    const char *name;
    float gain;
    float attack, decay, sustain, release;
    float ratio;                              // of the bending wave's pitch to the note's
    float bright, mellow, mellowing;          // how far it bends at first, at last, and how soon
    float vibrato;                            // as a share of the pitch
    float glide, gliding;                     // the pitch starts this share too high, and settles
    float noise, noise_lowest, noise_highest; // its share of the sound, and its band in hertz
} instrument;

extern const instrument instruments[INSTRUMENT_COUNT];

// Envelopes move, and notes start, once a block.
enum { SOUND_RATE = 44100, SOUND_BLOCK = 64, SYNTH_MAX_VOICES = 40, WAVE_SIZE = 4096 };
#define BLOCK_SECONDS ((float)SOUND_BLOCK / SOUND_RATE)

typedef struct {
    float left[SOUND_BLOCK], right[SOUND_BLOCK];
} sound_block;

typedef struct {
    float start, length; // in seconds
    instrument_id instrument;
    float pitch; // in semitones: 60 is middle C
    float level; // 1 is usual
    float pan;   // from -1, left, to 1
} sound_note;

typedef struct {
    bool sounding;
    sound_note note;
    float age; // negative until it starts
    float hertz, loudness, bend;
    uint32_t phase, bend_phase;
    float below_highest, below_lowest; // the noise's two filters
} synth_voice;

typedef struct {
    synth_voice voices[SYNTH_MAX_VOICES];
    int voice_limit;
    uint32_t noise;
    float sine[WAVE_SIZE];
} synth;

void synth_start(synth *self, int voice_limit);
// The note's `start` counts from now. With every voice in use, the faintest gives way.
void synth_play(synth *self, sound_note note);
// False if it added nothing.
bool synth_add(synth *self, sound_block *out);

// A phase goes once round in 2^32.
uint32_t synth_phase_step(float hertz);
static inline float synth_sine(const synth *self, uint32_t phase) {
    return self->sine[phase / (UINT32_MAX / WAVE_SIZE + 1)];
}

// From -1 to 1.
static inline float synth_noise(synth *self) {
    self->noise = self->noise * 1664525U + 1013904223U;
    return (float)(self->noise >> 8) / (1 << 23) - 1;
}

// For `value += share * (input - value)` on each sample, which passes what is below `hertz`.
float synth_filter_share(float hertz);
