#include "sound/sound.h"

#include "base/memory.h"
#include "base/text.h"
#include "platform/worker.h"
#include "sound/jukebox.h"
#include "widgets/panels.h"

enum { TEND_MS = 200 };

struct sound_system {
    speaker *out;
    worker *worker;
    bool running;    // the worker starts once the first frame has loaded the preferences
    bool opened;     // the worker's own: the card has been tried
    jukebox *player; // and was found

    // Under the worker's lock.
    jukebox_wishes wishes;
    ui_tunes status;
    bool status_changed;
};

static bool same_status(const ui_tunes *a, const ui_tunes *b) {
    return a->speaker == b->speaker && a->track == b->track && a->track_count == b->track_count &&
           a->skipped_count == b->skipped_count && text_equal(a->title, b->title) &&
           text_equal(a->trouble.text, b->trouble.text);
}

static void publish(sound_system *self, const ui_tunes *status) {
    worker_lock(self->worker);
    self->status_changed |= !same_status(&self->status, status);
    self->status = *status;
    worker_unlock(self->worker);
}

static int step(void *context) {
    sound_system *self = context;
    if (!self->opened) {
        self->opened = true;
        ui_tunes missing = {SPEAKER_MISSING};
        self->player = speaker_open(self->out, &missing.silence) ? jukebox_new(self->out) : NULL;
        if (!self->player) {
            publish(self, &missing);
            speaker_close(self->out);
        }
    }
    if (!self->player) {
        return WORKER_IDLE;
    }
    worker_lock(self->worker);
    jukebox_wishes wishes = self->wishes;
    self->wishes.skips = 0;
    worker_unlock(self->worker);
    if (jukebox_tend(self->player, &wishes)) {
        return 0;
    }
    publish(self, jukebox_status(self->player));
    return TEND_MS;
}

static void end(void *context) {
    sound_system *self = context;
    if (self->player) {
        jukebox_free(self->player);
        speaker_close(self->out);
    }
}

sound_system *sound_open(ui_context *ui) {
    sound_system *self = NEW(sound_system);
    self->out = speaker_new();
    self->worker = worker_new(step, end, self);
    ui_tune_player(ui)->speaker = SPEAKER_OPENING;
    return self;
}

void sound_close(sound_system *self) {
    if (self) {
        worker_free(self->worker);
        speaker_free(self->out);
        free(self);
    }
}

static void control_speaker(sound_system *self, ui_context *ui, bool hidden) {
    const preferences *chosen = ui_preferences(ui);
    unsigned cues = ui_collect_cues(ui);
    mix_controls controls = {.paused = chosen->music_paused};
    memcpy(controls.volumes, chosen->volumes, sizeof controls.volumes);
    if (!hidden && ui_tune_player(ui)->speaker == SPEAKER_READY) {
        controls.cues = cues;
        controls.ambience = ui_current_ambience(ui);
    }
    speaker_control(self->out, controls);
}

// Under the lock. True if there are new ones.
static bool send_wishes(jukebox_wishes *wishes, const preferences *chosen, ui_tunes *shown) {
    bool changed = shown->skips || wishes->paused != chosen->music_paused ||
                   !text_equal(wishes->folder, chosen->music_folder);
    wishes->skips += shown->skips;
    shown->skips = 0;
    wishes->paused = chosen->music_paused;
    text_copy(wishes->folder, sizeof wishes->folder, chosen->music_folder);
    return changed;
}

bool sound_update(sound_system *self, ui_context *ui, bool hidden) {
    control_speaker(self, ui, hidden);
    ui_tunes *shown = ui_tune_player(ui);
    worker_lock(self->worker);
    bool wished = send_wishes(&self->wishes, ui_preferences(ui), shown);
    bool changed = self->status_changed;
    bool troubled = changed && !text_equal(shown->trouble.text, self->status.trouble.text);
    if (changed) {
        *shown = self->status;
        self->status_changed = false;
    }
    worker_unlock(self->worker);

    if (troubled && *shown->trouble.text) {
        ui_toast(ui, UI_WARNING, "%s", shown->trouble.text);
    }
    if (wished || !self->running) {
        self->running = true;
        worker_wake(self->worker);
    }
    return changed;
}
