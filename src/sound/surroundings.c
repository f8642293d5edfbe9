#include "sound/surroundings.h"

#include "base/hash.h"

#include <math.h>

#define FADE (BLOCK_SECONDS / 1.2F)

// A run of notes that comes now and then.
typedef struct {
    float every; // seconds, on average
    instrument_id instrument;
    float pitch, length, level;
    int most_notes;
    float apart, rise; // from one note to the next, in seconds and semitones
} call;

// clang-format off
static const struct {
    struct { float level, calm_hertz, gust_hertz, width, gust_seconds, sway; } wind;
    struct { float level, hertz; } drone;
    call calls[CALLS_A_PLACE];
} soundscapes[SOUNDSCAPE_COUNT] = {
    // A pot on the simmer, the fridge and the clock.
    [SOUNDSCAPE_KITCHEN] = {{0.10F, 500, 700, 1.4F, 2}, {0.10F, 100},
        {{1.1F, INSTRUMENT_POP, 52, 0.06F, 0.16F, 3, 0.13F, 2},
         {9, INSTRUMENT_BLOCK, 88, 0.02F, 0.10F, 6, 0.5F, 0}}},
    // The ship's engine, and its instruments.
    [SOUNDSCAPE_SPACE] = {{0.50F, 110, 170, 1, 5}, {0.30F, 73},
        {{8, INSTRUMENT_FLUTE, 91, 0.05F, 0.12F, 3, 0.16F, 0},
         {11, INSTRUMENT_PAD, 62, 2.5F, 0.45F, 2, 0.9F, 7}}},
    // Fans, cargo and the loudspeaker's chime.
    [SOUNDSCAPE_PORT] = {{0.26F, 300, 480, 1.3F, 1.2F}, {0.18F, 120},
        {{4, INSTRUMENT_CLANK, 50, 0.08F, 0.22F, 3, 0.3F, -1},
         {15, INSTRUMENT_BELL, 76, 0.4F, 0.22F, 3, 0.42F, -4}}},
    // A breeze, and birds.
    [SOUNDSCAPE_FIELDS] = {{0.22F, 450, 1000, 1.2F, 3}, {0},
        {{2.6F, INSTRUMENT_CHIRP, 98, 0.06F, 0.30F, 5, 0.11F, 0.6F},
         {7, INSTRUMENT_FLUTE, 76, 0.18F, 0.13F, 2, 0.36F, -4}}},
    // No air: the domes' pumps, and salt trickling.
    [SOUNDSCAPE_MOON] = {{0.05F, 200, 260, 0.8F, 1.5F}, {0.36F, 110},
        {{3, INSTRUMENT_SHAKER, 60, 0.02F, 0.25F, 7, 0.07F, 0},
         {9, INSTRUMENT_BELL, 88, 0.1F, 0.13F, 1}}},
    // Thin wind, and large bees.
    [SOUNDSCAPE_DUNES] = {{0.26F, 700, 1900, 0.7F, 2.4F, 0.3F}, {0},
        {{3, INSTRUMENT_BEE, 53, 1.1F, 0.42F, 2, 0.7F, 2},
         {8, INSTRUMENT_SHAKER, 60, 0.03F, 0.16F, 6, 0.09F, 0}}},
    // The storm, its thunder, and a whisk.
    [SOUNDSCAPE_CLOUDS] = {{0.46F, 220, 760, 0.6F, 1.6F, 0.4F}, {0.10F, 62},
        {{9, INSTRUMENT_THUNDER, 34, 0.7F, 0.55F, 3, 0.45F, -1},
         {6, INSTRUMENT_BRUSH, 62, 0.05F, 0.12F, 7, 0.15F, 0}}},
    // Brittle, knocking together.
    [SOUNDSCAPE_RINGS] = {{0.09F, 2600, 4200, 0.3F, 4}, {0.17F, 196},
        {{1.8F, INSTRUMENT_BELL, 91, 0.04F, 0.17F, 4, 0.09F, 2},
         {4, INSTRUMENT_BLOCK, 79, 0.02F, 0.22F, 5, 0.05F, -2}}},
    // A wind that whistles from one side, and creaking ice.
    [SOUNDSCAPE_ICE] = {{0.36F, 620, 1250, 0.09F, 2.2F, 0.85F}, {0},
        {{6, INSTRUMENT_BLOCK, 55, 0.02F, 0.26F, 8, 0.035F, 0.7F},
         {10, INSTRUMENT_ZAP, 72, 0.2F, 0.10F, 2, 0.25F, -5}}},
    // It rains sugar.
    [SOUNDSCAPE_DEEP] = {{0.15F, 3600, 5200, 1.1F, 3.5F}, {0.24F, 82},
        {{0.5F, INSTRUMENT_POP, 91, 0.03F, 0.11F, 2, 0.08F, 5},
         {8, INSTRUMENT_PAD, 50, 2, 0.55F, 1}}},
    // Nearly nothing: far chimes, and a cricket.
    [SOUNDSCAPE_NIGHT] = {{0.20F, 260, 430, 0.16F, 6}, {0.13F, 147},
        {{6, INSTRUMENT_BELL, 81, 0.5F, 0.18F, 3, 0.8F, -5},
         {4, INSTRUMENT_CHIRP, 106, 0.015F, 0.12F, 6, 0.045F, 0}}},
    // Leaves, a blackbird, and something wearing a bell.
    [SOUNDSCAPE_GARDEN] = {{0.18F, 1500, 3000, 1.3F, 1.1F, 0.3F}, {0},
        {{4, INSTRUMENT_CHIRP, 89, 0.12F, 0.28F, 4, 0.2F, -1.5F},
         {8, INSTRUMENT_CLANK, 74, 0.1F, 0.26F, 3, 0.33F, 0},
         {40, INSTRUMENT_COW, 48, 0.9F, 0.22F, 1}}},
};
// clang-format on

static float chance(surroundings *self) {
    return (synth_noise(&self->voices) + 1) / 2;
}

// In semitones. Two worlds with one kind of ground are told apart by it.
static float tuning(ui_place place) {
    return place.world ? (float)(hash_int(0, place.world) % 9) - 4 : 0;
}

// Noise through a resonant filter, which gusts make louder and higher.
static void add_wind(surroundings *self, place_sound *at, float from, sound_block *out) {
    typeof(soundscapes->wind) wind = soundscapes[at->place.kind].wind;
    at->gust_due -= BLOCK_SECONDS;
    if (at->gust_due <= 0) {
        at->gust_due = wind.gust_seconds * (0.5F + chance(self));
        at->gust_wanted = chance(self);
    }
    at->gust += (at->gust_wanted - at->gust) * 2 * BLOCK_SECONDS / wind.gust_seconds;
    float hertz = (wind.calm_hertz + (wind.gust_hertz - wind.calm_hertz) * at->gust) *
                  exp2f(tuning(at->place) / 24);
    float share = 2 * sinf((float)M_PI * hertz / SOUND_RATE);
    // As loud whatever its band.
    float level = 0.07F * wind.level * (0.5F + at->gust) * sqrtf(wind.width / share);
    float pan = wind.sway * (2 * at->gust - 1);
    float *sides[] = {out->left, out->right};
    for (int side = 0; side < 2; side++) {
        float gain = level * (side ? 1 + pan : 1 - pan);
        float low = at->low[side], band = at->band[side];
        for (int i = 0; i < SOUND_BLOCK; i++) {
            low += share * band;
            band += share * (synth_noise(&self->voices) - low - wind.width * band);
            sides[side][i] += gain * band * (from + (at->level - from) * (float)i / SOUND_BLOCK);
        }
        at->low[side] = low;
        at->band[side] = band;
    }
}

// A note with its octave and fifth, a little out of tune so that they beat.
static void add_drone(surroundings *self, place_sound *at, float from, sound_block *out) {
    static const float ratios[] = {1, 2.004F, 2.995F};
    typeof(soundscapes->drone) drone = soundscapes[at->place.kind].drone;
    float hertz = drone.hertz * exp2f(tuning(at->place) / 12);
    for (int n = 0; drone.level > 0 && n < COUNT_OF(ratios); n++) {
        uint32_t step = synth_phase_step(hertz * ratios[n]);
        float gain = 0.04F * drone.level / (float)(n + 1);
        for (int i = 0; i < SOUND_BLOCK; i++) {
            float sample = gain * synth_sine(&self->voices, at->drone_phases[n] += step) *
                           (from + (at->level - from) * (float)i / SOUND_BLOCK);
            out->left[i] += n == 1 ? sample / 2 : sample;
            out->right[i] += n == 2 ? sample / 2 : sample;
        }
    }
}

static void sound_call(surroundings *self, const call *what) {
    int notes =
        (what->most_notes + 1) / 2 + (int)(chance(self) * (float)(what->most_notes + 1) / 2);
    float pitch = what->pitch + tuning(self->near.place) + 2 * synth_noise(&self->voices);
    float level = what->level * self->near.level * (0.6F + 0.4F * chance(self));
    float pan = 0.8F * synth_noise(&self->voices);
    for (int i = 0; i < MIN(notes, what->most_notes); i++) {
        synth_play(&self->voices,
                   (sound_note){what->apart * (float)i, what->length, what->instrument,
                                pitch + what->rise * (float)i, level, pan});
    }
}

static void sound_calls(surroundings *self) {
    for (int i = 0; i < CALLS_A_PLACE; i++) {
        const call *what = &soundscapes[self->near.place.kind].calls[i];
        self->near.calls_due[i] -= BLOCK_SECONDS;
        if (what->every > 0 && self->near.calls_due[i] <= 0) {
            self->near.calls_due[i] = what->every * (0.4F + 1.2F * chance(self));
            sound_call(self, what);
        }
    }
}

static bool same_place(ui_place a, ui_place b) {
    return a.kind == b.kind && a.world == b.world;
}

// A third place waits until the first has died away, since cutting that off would click.
static void go_to(surroundings *self, ui_place place) {
    bool returns = same_place(place, self->leaving.place);
    if (same_place(place, self->near.place) || (self->leaving.level > 0 && !returns)) {
        return;
    }
    place_sound next = returns ? self->leaving : (place_sound){place, .gust = 0.4F};
    for (int i = 0; i < CALLS_A_PLACE; i++) {
        next.calls_due[i] = 0.5F + soundscapes[place.kind].calls[i].every * chance(self);
    }
    self->leaving = self->near;
    self->near = next;
}

static bool add_place(surroundings *self, place_sound *at, float change, sound_block *out) {
    float from = at->level;
    at->level = at->place.kind == SOUNDSCAPE_NONE ? 0 : CLAMP_TO(from + change, 0, 1);
    if (at->level > 0) {
        add_wind(self, at, from, out);
        add_drone(self, at, from, out);
    }
    return at->level > 0;
}

bool surroundings_add(surroundings *self, ui_place place, sound_block *out) {
    go_to(self, place);
    bool added = add_place(self, &self->near, FADE, out);
    if (added) {
        sound_calls(self);
    }
    added |= add_place(self, &self->leaving, -FADE, out);
    return synth_add(&self->voices, out) || added;
}
