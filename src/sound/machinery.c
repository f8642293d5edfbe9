#include "sound/machinery.h"

#include <math.h>

#define GLIDE (BLOCK_SECONDS / 0.35F)
#define FAINT 0.002F // a glide ends here, short of 0 and of the slow denormal numbers

// The ear hears ratios, so a first line is plain to hear and a vast factory still has room to grow.
static float intensity(double rate, double small, double vast) {
    return rate > 0 ? (float)MIN(log1p(rate / small) / log1p(vast / small), 1) : 0;
}

// Two motors, slightly out of tune, with overtones that small speakers can play.
static void add_hum(machinery *self, sound_block *out) {
    const synth *waves = &self->voices;
    float hertz = 55 + 40 * self->hum;
    uint32_t step = synth_phase_step(hertz);
    uint32_t twin_step = synth_phase_step(hertz * 2.012F);
    float level = 0.13F * self->hum * (0.4F + 0.6F * self->nearness);
    float whine = 0.25F * self->hum * self->nearness;
    for (int i = 0; i < SOUND_BLOCK; i++) {
        uint32_t phase = self->hum_phase += step;
        uint32_t twin = self->twin_phase += twin_step;
        float body = synth_sine(waves, phase) + 0.5F * synth_sine(waves, 2 * phase) +
                     0.3F * synth_sine(waves, 3 * phase) + 0.25F * synth_sine(waves, twin);
        out->left[i] += level * (body + whine * synth_sine(waves, 4 * phase));
        out->right[i] += level * (body + whine * synth_sine(waves, 3 * twin));
    }
}

// A band of noise that pulses as the rollers turn.
static void add_belts(machinery *self, sound_block *out) {
    float highest = synth_filter_share(700 + 900 * self->belts);
    float lowest = synth_filter_share(300);
    uint32_t step = synth_phase_step(5 + 8 * self->belts);
    float *sides[] = {out->left, out->right};
    for (int i = 0; i < SOUND_BLOCK; i++) {
        float turn = synth_sine(&self->voices, self->roller_phase += step);
        float level = 0.11F * self->belts * (0.4F + 0.6F * MAX(turn, 0));
        for (int side = 0; side < 2; side++) {
            self->hiss[side] += highest * (synth_noise(&self->voices) - self->hiss[side]);
            self->rumble[side] += lowest * (self->hiss[side] - self->rumble[side]);
            sides[side][i] += level * (self->hiss[side] - self->rumble[side]);
        }
    }
}

// A slow factory sounds each craft. A fast one settles into a pattern, and never a roar.
static void sound_crafts(machinery *self, double a_minute) {
    static const sound_note pattern[] = {
        {0, 0.1F, INSTRUMENT_CLANK, 57, 0.8F}, {0, 0.1F, INSTRUMENT_BLOCK, 72, 0.6F},
        {0, 0.1F, INSTRUMENT_CLANK, 64, 0.6F}, {0, 0.1F, INSTRUMENT_BRUSH, 55, 0.4F},
        {0, 0.1F, INSTRUMENT_KICK, 43, 0.45F}, {0, 0.1F, INSTRUMENT_CLANK, 69, 0.5F},
        {0, 0.1F, INSTRUMENT_BLOCK, 67, 0.6F}};
    float wanted = (float)MIN(a_minute / 60, 1e6);
    self->craft_due +=
        BLOCK_SECONDS * MOST_CRAFTS_A_SECOND * wanted / (MOST_CRAFTS_A_SECOND + wanted);
    if (self->craft_due >= 1) {
        self->craft_due--;
        sound_note note = pattern[self->crafts++ % COUNT_OF(pattern)];
        note.pitch += synth_noise(&self->voices);
        note.pan = 0.7F * synth_noise(&self->voices);
        synth_play(&self->voices, note);
    }
}

bool machinery_add(machinery *self, ui_ambience ambience, sound_block *out) {
    float hum = intensity(ambience.crafted, 5, 20000);
    float belts = intensity(ambience.carried, 30, 200000);
    if (hum > 0 || belts > 0 || self->hum > FAINT || self->belts > FAINT) {
        self->hum += GLIDE * (hum + FAINT / 2 - self->hum);
        self->belts += GLIDE * (belts + FAINT / 2 - self->belts);
        self->nearness += GLIDE * ((ambience.distant ? FAINT : 1) - self->nearness);
        add_hum(self, out);
        add_belts(self, out);
        sound_crafts(self, ambience.distant || hum <= 0 ? 0 : ambience.crafted);
        synth_add(&self->voices, out);
        return true;
    }
    return synth_add(&self->voices, out);
}
