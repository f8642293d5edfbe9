#include "sound/effects.h"

enum { MOST_NOTES = 12 };

// clang-format off
static const struct {
    float rest;     // the least seconds between two
    float wobble;   // semitones either way, so that one that comes often doesn't grate
    sound_note notes[MOST_NOTES];
} sounds[CUE_COUNT] = {
    [CUE_CLICK] =     {0.04F, 0.3F, {{0, 0.03F, INSTRUMENT_BLOCK, 84, 0.6F}}},
    [CUE_REFUSAL] =   {0.30F, 0,    {{0, 0.07F, INSTRUMENT_REED, 55, 1.1F},
                                     {0.10F, 0.13F, INSTRUMENT_REED, 51, 1.1F}}},
    [CUE_JAR] =       {0.04F, 2,    {{0, 0.08F, INSTRUMENT_POP, 70, 0.9F}}},
    [CUE_PURCHASE] =  {0.15F, 0,    {{0, 0.1F, INSTRUMENT_MARIMBA, 72, 0.9F},
                                     {0.07F, 0.2F, INSTRUMENT_MARIMBA, 79, 0.9F}}},
    [CUE_SALE] =      {0.25F, 0,    {{0, 0.05F, INSTRUMENT_SHAKER, 60, 1.2F},
                                     {0, 0.1F, INSTRUMENT_BELL, 84, 0.9F, -0.2F},
                                     {0.06F, 0.1F, INSTRUMENT_BELL, 88, 0.7F},
                                     {0.12F, 0.2F, INSTRUMENT_BELL, 93, 0.9F, 0.2F}}},
    [CUE_BUILD] =     {0.05F, 1,    {{0, 0.08F, INSTRUMENT_KICK, 45, 0.6F},
                                     {0.01F, 0.05F, INSTRUMENT_CLANK, 69, 0.7F}}},
    [CUE_REMOVE] =    {0.05F, 1,    {{0, 0.08F, INSTRUMENT_BRUSH, 50, 0.8F},
                                     {0.04F, 0.05F, INSTRUMENT_CLANK, 55, 0.6F}}},
    [CUE_DEPARTURE] = {1.00F, 0,    {{0, 0.7F, INSTRUMENT_THRUST, 50, 1.2F}}},
    [CUE_ARRIVAL] =   {1.00F, 0,    {{0, 0.3F, INSTRUMENT_PIANO, 79, 0.9F},
                                     {0.18F, 0.5F, INSTRUMENT_PIANO, 72, 0.9F},
                                     {0.18F, 0.5F, INSTRUMENT_PIANO, 64, 0.6F}}},
    [CUE_ALERT] =     {2.00F, 0,    {{0, 0.12F, INSTRUMENT_HORN, 69, 1},
                                     {0.18F, 0.12F, INSTRUMENT_HORN, 63, 1},
                                     {0.36F, 0.25F, INSTRUMENT_HORN, 69, 1}}},
    [CUE_GOAL] =      {0.80F, 0,    {{0, 0.2F, INSTRUMENT_MARIMBA, 67, 0.9F, -0.3F},
                                     {0.09F, 0.2F, INSTRUMENT_MARIMBA, 74, 0.9F},
                                     {0.18F, 0.2F, INSTRUMENT_MARIMBA, 76, 0.9F, 0.3F},
                                     {0.27F, 0.4F, INSTRUMENT_BELL, 84, 1.1F}}},
    [CUE_FANFARE] =   {2.00F, 0,    {{0, 0.11F, INSTRUMENT_HORN, 67, 1.3F},
                                     {0.14F, 0.11F, INSTRUMENT_HORN, 72, 1.3F},
                                     {0.28F, 0.11F, INSTRUMENT_HORN, 74, 1.3F},
                                     {0.42F, 0.24F, INSTRUMENT_HORN, 77, 1.3F},
                                     {0.42F, 0.24F, INSTRUMENT_HORN, 70, 0.8F, -0.4F},
                                     {0.70F, 0.11F, INSTRUMENT_HORN, 74, 1.2F},
                                     {0.84F, 0.80F, INSTRUMENT_HORN, 79, 1.2F},
                                     {0.84F, 0.80F, INSTRUMENT_HORN, 72, 0.8F, 0.4F},
                                     {0.84F, 0.80F, INSTRUMENT_HORN, 64, 0.8F, -0.4F},
                                     {0.84F, 0.80F, INSTRUMENT_BASS, 48, 0.9F},
                                     {0.98F, 0.30F, INSTRUMENT_BELL, 91, 0.7F, -0.5F},
                                     {1.12F, 0.30F, INSTRUMENT_BELL, 96, 0.7F, 0.5F}}},
};
// clang-format on

// A button's click gives way to the sound of what it did, and a small success to a great one.
static unsigned without_lesser(unsigned cues) {
    cues &= cues & 1U << CUE_FANFARE ? ~(1U << CUE_GOAL) : ~0U;
    return cues == 1U << CUE_CLICK ? cues : cues & ~(1U << CUE_CLICK);
}

void effects_play(effects *self, unsigned cues, double now) {
    cues = without_lesser(cues);
    for (ui_cue_kind cue = 0; cue < CUE_COUNT; cue++) {
        if (!(cues & 1U << cue) || now < self->ready_at[cue]) {
            continue;
        }
        self->ready_at[cue] = now + sounds[cue].rest;
        float shift = sounds[cue].wobble * synth_noise(&self->voices);
        for (int i = 0; i < MOST_NOTES && sounds[cue].notes[i].level > 0; i++) {
            sound_note note = sounds[cue].notes[i];
            note.pitch += shift;
            synth_play(&self->voices, note);
        }
    }
}
