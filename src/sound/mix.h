// Everything that is heard, added up and limited. It knows nothing of SDL or of threads.
#pragma once

#include "sound/score.h"
#include "widgets/preferences.h"
#include "widgets/sounds.h"

#define MIX_CEILING 0.89F // of full scale: -1 dB

typedef struct sound_mix sound_mix;

typedef struct {
    int volumes[VOLUME_COUNT];
    bool paused;
    ui_ambience ambience;
    unsigned cues; // a bit for each that is new
} mix_controls;

sound_mix *mix_new(void);
void mix_free(sound_mix *self);

// From its start. It must last until another is set. NULL for none.
void mix_set_score(sound_mix *self, const score *tune);
bool mix_score_has_ended(const sound_mix *self);

// `samples` are stereo pairs. They come in holding the player's own music, or silence.
void mix_render(sound_mix *self, mix_controls controls, int16_t *samples, int frames);
