#include "sound/mix.h"

#include "base/memory.h"
#include "sound/effects.h"
#include "sound/machinery.h"
#include "sound/surroundings.h"
#include "sound/synth.h"

#include <math.h>

// A little echo: four short delays that feed each other, like walls, and one long one on the beat.

enum { ROOM_WALLS = 4, WALL_SIZE = 4096, ECHO_SIZE = 65536 };

// Zeroed, it is silent.
typedef struct {
    float walls[ROOM_WALLS][WALL_SIZE], dulled[ROOM_WALLS];
    float echo[ECHO_SIZE], dulled_echo;
    float rumble;
    unsigned now;
} room;

#define WALL_RETURN 0.80F
#define WALL_LEVEL 0.16F
#define ECHO_RETURN 0.35F
#define DULLING 0.35F
// Keeps a dying sound out of the denormal numbers, which are very slow.
#define TRACE 1e-12F

static void bounce(room *self, float input, float *left, float *right) {
    static const unsigned delays[ROOM_WALLS] = {1687, 2251, 2903, 3593}; // no common factor
    float sum = 0;
    for (int i = 0; i < ROOM_WALLS; i++) {
        float arriving = self->walls[i][(self->now - delays[i]) % WALL_SIZE];
        self->dulled[i] += DULLING * (arriving - self->dulled[i]);
        sum += self->dulled[i];
    }
    for (int i = 0; i < ROOM_WALLS; i++) {
        self->walls[i][self->now % WALL_SIZE] = input + WALL_RETURN * (self->dulled[i] - sum / 2);
    }
    *left += WALL_LEVEL * (self->dulled[0] - self->dulled[2]);
    *right += WALL_LEVEL * (self->dulled[1] - self->dulled[3]);
}

static void room_apply(room *self, sound_block *block, float echo_seconds, float echo_level) {
    int wanted = (int)(echo_seconds * SOUND_RATE);
    unsigned delay = (unsigned)CLAMP_TO(wanted, 1, ECHO_SIZE / 2 - 1);
    float rumble_share = synth_filter_share(250);
    for (int i = 0; i < SOUND_BLOCK; i++, self->now++) {
        // The bass stays dry, or it would blur.
        float input = (block->left[i] + block->right[i]) / 2 + TRACE;
        self->rumble += rumble_share * (input - self->rumble);
        input += TRACE - self->rumble;

        float first = self->echo[(self->now - delay) % ECHO_SIZE];
        float second = self->echo[(self->now - 2 * delay) % ECHO_SIZE];
        self->dulled_echo += DULLING * (input + ECHO_RETURN * second - self->dulled_echo);
        self->echo[self->now % ECHO_SIZE] = self->dulled_echo;
        block->left[i] += echo_level * first;
        block->right[i] += echo_level * 0.7F * second;
        bounce(self, input, &block->left[i], &block->right[i]);
    }
}

// The mix.

#define FULL_SCALE 32768.0F
#define SCORE_GAIN 1.6F // brings our tunes up to about the level of a record
#define EFFECT_GAIN 1.8F
#define FACTORY_GAIN 1.7F
#define VOLUME_STEP (BLOCK_SECONDS / 0.05F)
#define RECOVERY (BLOCK_SECONDS / 0.3F)

struct sound_mix {
    const score *tune;
    int next_note;
    double tune_seconds, seconds;
    synth band;
    room hall;
    effects cues;
    machinery factory;
    surroundings place;
    float gains[VOLUME_COUNT]; // they follow the volumes gradually, since a jump would click
    float limit;
};

sound_mix *mix_new(void) {
    sound_mix *self = NEW(sound_mix);
    synth_start(&self->band, SYNTH_MAX_VOICES);
    synth_start(&self->cues.voices, EFFECT_VOICES);
    synth_start(&self->factory.voices, CRAFT_VOICES);
    synth_start(&self->place.voices, SURROUNDING_VOICES);
    self->limit = 1;
    return self;
}

void mix_free(sound_mix *self) {
    free(self);
}

void mix_set_score(sound_mix *self, const score *tune) {
    self->tune = tune;
    self->next_note = 0;
    self->tune_seconds = 0;
    memset(self->band.voices, 0, sizeof self->band.voices);
    memset(&self->hall, 0, sizeof self->hall);
    self->gains[VOLUME_MUSIC] = 0;
}

bool mix_score_has_ended(const sound_mix *self) {
    return !self->tune || self->tune_seconds >= self->tune->seconds;
}

static bool add_score(sound_mix *self, sound_block *out) {
    const score *tune = self->tune;
    if (mix_score_has_ended(self) || self->gains[VOLUME_MUSIC] <= 0) {
        return false;
    }
    self->tune_seconds += BLOCK_SECONDS;
    while (self->next_note < LENGTH(tune->notes) &&
           tune->notes[self->next_note].start < self->tune_seconds) {
        sound_note note = tune->notes[self->next_note++];
        note.start = 0;
        synth_play(&self->band, note);
    }
    synth_add(&self->band, out);
    room_apply(&self->hall, out, tune->echo_seconds, tune->echo_level);
    return true;
}

// On a curve, so that the middle of a slider sounds about half as loud.
static void follow_volumes(sound_mix *self, const mix_controls *controls) {
    for (ui_volume bus = VOLUME_MUSIC; bus < VOLUME_COUNT; bus++) {
        float share = (float)(controls->volumes[bus] * controls->volumes[VOLUME_MASTER]) / 10000;
        float wanted = bus == VOLUME_MUSIC && controls->paused ? 0 : share * sqrtf(share);
        self->gains[bus] =
            CLAMP_TO(wanted, self->gains[bus] - VOLUME_STEP, self->gains[bus] + VOLUME_STEP);
    }
}

// Leaves `bus` empty for the next.
static void pour(sound_block *sum, sound_block *bus, float gain) {
    for (int i = 0; i < SOUND_BLOCK; i++) {
        sum->left[i] += gain * bus->left[i];
        sum->right[i] += gain * bus->right[i];
    }
    *bus = (sound_block){0};
}

// Turns the whole down ahead of the block's peak, and comes back up slowly.
static void limit(sound_mix *self, const sound_block *sum, int16_t *samples, int frames) {
    float peaks[SOUND_BLOCK];
    float peak = MIX_CEILING;
    for (int i = 0; i < SOUND_BLOCK; i++) {
        peaks[i] = MAX(MAX(fabsf(sum->left[i]), fabsf(sum->right[i])), MIX_CEILING);
        peak = MAX(peak, peaks[i]);
    }
    float from = self->limit;
    self->limit = MIN(MIX_CEILING / peak, from + RECOVERY * (1 - from));
    // Steep enough for an early peak too, whose top would otherwise be cut flat.
    float slope = (self->limit - from) / SOUND_BLOCK;
    for (int i = 0; i < SOUND_BLOCK; i++) {
        slope = MIN(slope, (MIX_CEILING / peaks[i] - from) / (float)(i + 1));
    }
    for (int i = 0; i < frames; i++) {
        float gain = FULL_SCALE * MAX(from + slope * (float)(i + 1), MIN(from, self->limit));
        *samples++ = (int16_t)(gain * sum->left[i]);
        *samples++ = (int16_t)(gain * sum->right[i]);
    }
}

static bool add_recording(const int16_t *samples, int frames, sound_block *out) {
    static const int16_t silence[2 * SOUND_BLOCK];
    if (memcmp(samples, silence, 2 * (size_t)frames * sizeof *samples) == 0) {
        return false;
    }
    for (int i = 0; i < frames; i++) {
        out->left[i] = (float)*samples++ / FULL_SCALE;
        out->right[i] = (float)*samples++ / FULL_SCALE;
    }
    return true;
}

// Muted, it is not worked out.
static bool add_ambience(sound_mix *self, ui_ambience ambience, sound_block *out) {
    if (self->gains[VOLUME_FACTORY] <= 0) {
        return false;
    }
    bool added = machinery_add(&self->factory, ambience, out);
    return surroundings_add(&self->place, ambience.place, out) || added;
}

static void render_block(sound_mix *self, const mix_controls *controls, int16_t *samples,
                         int frames) {
    follow_volumes(self, controls);
    self->seconds += BLOCK_SECONDS;
    sound_block sum = {0};
    sound_block bus = {0};
    bool heard = false;
    if (add_recording(samples, frames, &bus)) {
        pour(&sum, &bus, self->gains[VOLUME_MUSIC]);
        heard = true;
    }
    if (add_score(self, &bus)) {
        pour(&sum, &bus, SCORE_GAIN * self->gains[VOLUME_MUSIC]);
        heard = true;
    }
    if (synth_add(&self->cues.voices, &bus)) {
        pour(&sum, &bus, EFFECT_GAIN * self->gains[VOLUME_EFFECTS]);
        heard = true;
    }
    if (add_ambience(self, controls->ambience, &bus)) {
        pour(&sum, &bus, FACTORY_GAIN * self->gains[VOLUME_FACTORY]);
        heard = true;
    }
    if (heard) {
        limit(self, &sum, samples, frames);
    }
}

void mix_render(sound_mix *self, mix_controls controls, int16_t *samples, int frames) {
    bool muted = !controls.volumes[VOLUME_MASTER] || !controls.volumes[VOLUME_EFFECTS];
    effects_play(&self->cues, muted ? 0 : controls.cues, self->seconds);
    for (int done = 0; done < frames; done += SOUND_BLOCK) {
        render_block(self, &controls, samples + 2 * (ptrdiff_t)done,
                     MIN(frames - done, SOUND_BLOCK));
    }
}
