#include "sound/effects.h"

enum { MOST_NOTES = 12 };
static_assert(CUE_COUNT < 32, "each cue has a bit");

// clang-format off
static const struct {
    float rest;     // the least seconds between two
    float wobble;   // semitones either way, so that one that comes often doesn't grate
    sound_note notes[MOST_NOTES];
} sounds[CUE_COUNT] = {
    [CUE_CLICK] =     {0.04F, 0.3F, {{0, 0.03F, INSTRUMENT_BLOCK, 84, 0.6F}}},
    [CUE_REFUSAL] =   {0.30F, 0,    {{0, 0.07F, INSTRUMENT_REED, 55, 1.1F},
                                     {0.10F, 0.13F, INSTRUMENT_REED, 51, 1.1F}}},
    [CUE_JAR] =       {0.04F, 0.2F, {{0, 0.08F, INSTRUMENT_POP, 67, 0.9F},
                                     {0, 0.05F, INSTRUMENT_KICK, 43, 0.25F}}},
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
    [CUE_ARRIVAL] =   {1.00F, 0,    {{0, 0.45F, INSTRUMENT_THRUST, 43, 0.8F},
                                     {0.75F, 0.1F, INSTRUMENT_KICK, 38, 0.8F},
                                     {0.78F, 0.2F, INSTRUMENT_BRUSH, 45, 0.5F},
                                     {0.95F, 0.3F, INSTRUMENT_PIANO, 79, 0.9F},
                                     {1.13F, 0.5F, INSTRUMENT_PIANO, 72, 0.9F},
                                     {1.13F, 0.5F, INSTRUMENT_PIANO, 64, 0.6F}}},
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
    [CUE_SWITCH] =    {0.08F, 0,    {{0, 0.02F, INSTRUMENT_BLOCK, 72, 0.9F},
                                     {0.05F, 0.03F, INSTRUMENT_BLOCK, 79, 1.1F}}},
    [CUE_STAMP] =     {0.20F, 0,    {{0, 0.05F, INSTRUMENT_BRUSH, 60, 0.4F},
                                     {0.09F, 0.08F, INSTRUMENT_KICK, 48, 0.9F},
                                     {0.09F, 0.03F, INSTRUMENT_BLOCK, 60, 1}}},
    [CUE_PAGE] =      {0.08F, 1,    {{0, 0.04F, INSTRUMENT_BRUSH, 72, 0.5F, -0.3F},
                                     {0.06F, 0.06F, INSTRUMENT_SHAKER, 60, 1.2F, 0.3F}}},
    [CUE_CARGO] =     {0.12F, 1,    {{0, 0.05F, INSTRUMENT_BLOCK, 53, 1.2F},
                                     {0, 0.08F, INSTRUMENT_KICK, 41, 0.5F},
                                     {0.11F, 0.05F, INSTRUMENT_BLOCK, 57, 0.9F}}},
    [CUE_POUR] =      {0.50F, 0,    {{0, 0.08F, INSTRUMENT_POP, 55, 0.7F},
                                     {0.11F, 0.08F, INSTRUMENT_POP, 58, 0.7F},
                                     {0.21F, 0.08F, INSTRUMENT_POP, 62, 0.7F},
                                     {0.3F, 0.08F, INSTRUMENT_POP, 67, 0.7F}}},
    [CUE_RADIO] =     {0.30F, 0,    {{0, 0.05F, INSTRUMENT_BRUSH, 80, 0.3F},
                                     {0.05F, 0.05F, INSTRUMENT_REED, 81, 0.8F},
                                     {0.14F, 0.08F, INSTRUMENT_REED, 86, 0.8F}}},
    [CUE_BOOST] =     {0.40F, 0,    {{0, 0.25F, INSTRUMENT_THRUST, 62, 0.7F},
                                     {0, 0.06F, INSTRUMENT_GUITAR, 67, 0.8F},
                                     {0.06F, 0.06F, INSTRUMENT_GUITAR, 72, 0.8F},
                                     {0.12F, 0.06F, INSTRUMENT_GUITAR, 79, 0.8F},
                                     {0.18F, 0.2F, INSTRUMENT_GUITAR, 84, 0.9F}}},
    [CUE_SHELF_UP] =  {1.50F, 0,    {{0, 0.03F, INSTRUMENT_BLOCK, 62, 1},
                                     {0.07F, 0.1F, INSTRUMENT_BELL, 79, 0.7F, -0.4F},
                                     {0.16F, 0.1F, INSTRUMENT_BELL, 84, 0.7F, -0.4F},
                                     {0.25F, 0.3F, INSTRUMENT_BELL, 91, 0.8F, -0.4F}}},
    [CUE_SHELF_DOWN] ={8.00F, 0,    {{0, 0.1F, INSTRUMENT_MARIMBA, 67, 0.45F, -0.4F},
                                     {0.14F, 0.2F, INSTRUMENT_MARIMBA, 60, 0.45F, -0.4F}}},
    [CUE_FIX] =       {0.40F, 0,    {{0, 0.03F, INSTRUMENT_CLANK, 72, 0.7F},
                                     {0.07F, 0.03F, INSTRUMENT_CLANK, 74, 0.7F},
                                     {0.14F, 0.03F, INSTRUMENT_CLANK, 76, 0.7F},
                                     {0.26F, 0.3F, INSTRUMENT_BELL, 88, 1}}},
    [CUE_PERK] =      {0.80F, 0,    {{0, 0.6F, INSTRUMENT_PAD, 72, 1.6F},
                                     {0, 0.1F, INSTRUMENT_BELL, 79, 0.6F, -0.5F},
                                     {0.07F, 0.1F, INSTRUMENT_BELL, 83, 0.6F, -0.2F},
                                     {0.14F, 0.1F, INSTRUMENT_BELL, 86, 0.6F, 0.2F},
                                     {0.21F, 0.4F, INSTRUMENT_BELL, 90, 0.7F, 0.5F}}},
    [CUE_ACHIEVEMENT] ={2.00F, 0,    {{0, 0.08F, INSTRUMENT_FLUTE, 79, 1},
                                     {0.11F, 0.08F, INSTRUMENT_FLUTE, 84, 1},
                                     {0.22F, 0.08F, INSTRUMENT_FLUTE, 83, 1},
                                     {0.33F, 0.35F, INSTRUMENT_FLUTE, 88, 1},
                                     {0.33F, 0.4F, INSTRUMENT_PIANO, 72, 0.7F},
                                     {0.33F, 0.3F, INSTRUMENT_BELL, 96, 0.5F, 0.4F}}},
    [CUE_MEDAL] =     {0.20F, 0.5F, {{0, 0.03F, INSTRUMENT_CLANK, 84, 0.6F},
                                     {0.02F, 0.4F, INSTRUMENT_BELL, 86, 1, -0.2F},
                                     {0.02F, 0.4F, INSTRUMENT_BELL, 93, 0.6F, 0.2F}}},
    [CUE_SHOT] =      {0.12F, 2,    {{0, 0.1F, INSTRUMENT_ZAP, 72, 1, -0.4F},
                                     {0.09F, 0.1F, INSTRUMENT_ZAP, 69, 0.8F, 0.4F}}},
    [CUE_BLAST] =     {0.25F, 2,    {{0, 0.15F, INSTRUMENT_THUNDER, 40, 0.9F},
                                     {0, 0.1F, INSTRUMENT_KICK, 36, 0.7F},
                                     {0.03F, 0.1F, INSTRUMENT_CLANK, 48, 0.6F}}},
    [CUE_VICTORY] =   {1.50F, 0,    {{0, 0.09F, INSTRUMENT_HORN, 67, 1.1F},
                                     {0.12F, 0.09F, INSTRUMENT_HORN, 67, 1.1F},
                                     {0.24F, 0.4F, INSTRUMENT_HORN, 72, 1.1F},
                                     {0.24F, 0.4F, INSTRUMENT_HORN, 76, 0.8F, 0.4F},
                                     {0.24F, 0.4F, INSTRUMENT_BASS, 48, 0.7F}}},
    [CUE_LOSS] =      {1.50F, 0,    {{0, 0.2F, INSTRUMENT_HORN, 58, 0.9F},
                                     {0.26F, 0.2F, INSTRUMENT_HORN, 57, 0.9F},
                                     {0.52F, 0.5F, INSTRUMENT_HORN, 55, 0.9F},
                                     {0.52F, 0.5F, INSTRUMENT_BASS, 43, 0.5F}}},
    [CUE_RIVAL] =     {3.00F, 0,    {{0, 0.12F, INSTRUMENT_BASS, 45, 0.8F},
                                     {0.2F, 0.12F, INSTRUMENT_BASS, 48, 0.8F},
                                     {0.4F, 0.4F, INSTRUMENT_REED, 63, 0.9F},
                                     {0.4F, 0.4F, INSTRUMENT_REED, 57, 0.7F}}},
    [CUE_MILK] =      {3.00F, 0,    {{0, 0.05F, INSTRUMENT_BELL, 93, 0.6F, -0.3F},
                                     {0.12F, 0.05F, INSTRUMENT_BELL, 95, 0.5F, 0.3F},
                                     {0.35F, 0.9F, INSTRUMENT_COW, 48, 1},
                                     {1.3F, 0.7F, INSTRUMENT_THRUST, 50, 1}}},
};
// clang-format on

// A button's click gives way to the sound of what it did, and a small success to a great one.
static unsigned without_lesser(unsigned cues) {
    static const ui_cue_kind successes[] = {CUE_MILK,        CUE_FANFARE,  CUE_VICTORY, CUE_PERK,
                                            CUE_ACHIEVEMENT, CUE_SHELF_UP, CUE_GOAL};
    bool found = false;
    for (int i = 0; i < COUNT_OF(successes); i++) {
        unsigned bit = 1U << successes[i];
        cues &= found ? ~bit : ~0U;
        found |= (cues & bit) != 0;
    }
    return cues == 1U << CUE_CLICK ? cues : cues & ~(1U << CUE_CLICK);
}

// Quick clicks on the jar climb a scale, and then play about on the top of it.
static float climb(effects *self, double now) {
    static const float scale[] = {0, 2, 5, 7, 9, 12, 14, 17, 14, 12, 9, 12, 17, 19, 17, 14};
    enum { LOOP_FROM = 4 };
    bool quick = self->ready_at[CUE_JAR] > 0 && now < self->ready_at[CUE_JAR] + 0.4;
    self->streak = !quick ? 0 : self->streak + 1 < COUNT_OF(scale) ? self->streak + 1 : LOOP_FROM;
    return scale[self->streak];
}

void effects_play(effects *self, unsigned cues, double now) {
    cues = without_lesser(cues);
    for (ui_cue_kind cue = 0; cue < CUE_COUNT; cue++) {
        if (!(cues & 1U << cue) || now < self->ready_at[cue]) {
            continue;
        }
        float shift = sounds[cue].wobble * synth_noise(&self->voices);
        shift += cue == CUE_JAR ? climb(self, now) : 0;
        self->ready_at[cue] = now + sounds[cue].rest;
        for (int i = 0; i < MOST_NOTES && sounds[cue].notes[i].level > 0; i++) {
            sound_note note = sounds[cue].notes[i];
            note.pitch += shift;
            synth_play(&self->voices, note);
        }
    }
}
