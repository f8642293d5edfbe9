// The page's Web Audio, which asks for samples between frames. It plays only our own tunes.
#include "sound/speaker.h"

#include "base/memory.h"
#include "page.h"

#include <emscripten.h>

struct speaker {
    mix_controls controls;
    sound_mix *mix;
    int16_t *samples; // an stb_ds array
};

speaker *speaker_new(void) {
    return NEW(speaker);
}

void speaker_free(speaker *self) {
    arrfree(self->samples);
    free(self);
}

void speaker_control(speaker *self, mix_controls controls) {
    controls.cues |= self->controls.cues;
    self->controls = controls;
}

// Gives stereo pairs.
EMSCRIPTEN_KEEPALIVE const int16_t *speaker_fill(speaker *self, int frames);
const int16_t *speaker_fill(speaker *self, int frames) {
    size_t count = 2 * (size_t)frames;
    arrsetlen(self->samples, count);
    memset(self->samples, 0, count * sizeof *self->samples);
    mix_render(self->mix, self->controls, self->samples, frames);
    self->controls.cues = 0;
    return self->samples;
}

bool speaker_open(speaker *self, reason *why) {
    self->mix = mix_new();
    return page_open_speaker(self, SOUND_RATE) || REFUSE(why, "This browser has no Web Audio");
}

void speaker_close(speaker *self) {
    page_close_speaker();
    mix_free(self->mix);
}

void speaker_play_score(speaker *self, const score *tune) {
    mix_set_score(self->mix, tune);
}

bool speaker_play_file(speaker *self, const char *path, reason *why) {
    (void)self, (void)path;
    return REFUSE(why, "only the desktop's game plays your own files");
}

void speaker_pause_file(speaker *self, bool paused) {
    (void)self, (void)paused;
}

bool speaker_has_ended(speaker *self) {
    return mix_score_has_ended(self->mix);
}

bool speaker_file_was_heard(speaker *self) {
    (void)self;
    return false;
}
