#include "sound/sound.h"

#include "base/memory.h"
#include "base/text.h"
#include "platform/clock.h"
#include "platform/scheduling.h"
#include "platform/threads.h"
#include "sound/jukebox.h"
#include "widgets/panels.h"

enum { TEND_MS = 200 };

struct sound_system {
    speaker *out;
    pthread_t thread;
    bool running; // the thread starts once the first frame has loaded the preferences

    pthread_mutex_t lock; // of all below
    pthread_cond_t news;
    jukebox_wishes wishes;
    bool wishes_changed, closing;
    ui_tunes status;
    bool status_changed;
};

static bool same_status(const ui_tunes *a, const ui_tunes *b) {
    return a->speaker == b->speaker && a->track == b->track && a->track_count == b->track_count &&
           a->skipped_count == b->skipped_count && text_equal(a->title, b->title) &&
           text_equal(a->trouble.text, b->trouble.text);
}

static void publish(sound_system *self, const ui_tunes *status) {
    pthread_mutex_lock(&self->lock);
    self->status_changed |= !same_status(&self->status, status);
    self->status = *status;
    pthread_mutex_unlock(&self->lock);
}

// False when it is time to stop.
static bool await_wishes(sound_system *self, int milliseconds, jukebox_wishes *out) {
    pthread_mutex_lock(&self->lock);
    if (!self->closing && !self->wishes_changed) {
        thread_wait_until(&self->news, &self->lock, clock_steady_ms() + milliseconds);
    }
    *out = self->wishes;
    self->wishes.skips = 0;
    self->wishes_changed = false;
    bool closing = self->closing;
    pthread_mutex_unlock(&self->lock);
    return !closing;
}

static void *work(void *context) {
    sound_system *self = context;
    ui_tunes missing = {SPEAKER_MISSING};
    if (speaker_open(self->out, &missing.silence)) {
        jukebox *player = jukebox_new(self->out);
        jukebox_wishes wishes;
        for (bool busy = true; await_wishes(self, busy ? 0 : TEND_MS, &wishes);) {
            busy = jukebox_tend(player, &wishes);
            if (!busy) {
                publish(self, jukebox_status(player));
            }
        }
        jukebox_free(player);
    } else {
        publish(self, &missing);
    }
    speaker_close(self->out);
    return NULL;
}

sound_system *sound_open(ui_context *ui) {
    sound_system *self = NEW(sound_system);
    self->out = speaker_new();
    pthread_mutex_init(&self->lock, NULL);
    pthread_cond_init(&self->news, NULL);
    ui_tune_player(ui)->speaker = SPEAKER_OPENING;
    return self;
}

void sound_close(sound_system *self) {
    if (!self) {
        return;
    }
    pthread_mutex_lock(&self->lock);
    self->closing = true;
    pthread_cond_signal(&self->news);
    pthread_mutex_unlock(&self->lock);
    if (self->running) {
        pthread_join(self->thread, NULL);
    }
    speaker_free(self->out);
    pthread_cond_destroy(&self->news);
    pthread_mutex_destroy(&self->lock);
    free(self);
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

// Under the lock.
static void send_wishes(sound_system *self, const preferences *chosen, ui_tunes *shown) {
    jukebox_wishes *wishes = &self->wishes;
    if (shown->skips || wishes->paused != chosen->music_paused ||
        !text_equal(wishes->folder, chosen->music_folder)) {
        wishes->skips += shown->skips;
        shown->skips = 0;
        wishes->paused = chosen->music_paused;
        text_copy(wishes->folder, sizeof wishes->folder, chosen->music_folder);
        self->wishes_changed = true;
        pthread_cond_signal(&self->news);
    }
}

bool sound_update(sound_system *self, ui_context *ui, bool hidden) {
    control_speaker(self, ui, hidden);
    ui_tunes *shown = ui_tune_player(ui);
    pthread_mutex_lock(&self->lock);
    send_wishes(self, ui_preferences(ui), shown);
    bool changed = self->status_changed;
    bool troubled = changed && !text_equal(shown->trouble.text, self->status.trouble.text);
    if (changed) {
        *shown = self->status;
        self->status_changed = false;
    }
    pthread_mutex_unlock(&self->lock);

    if (troubled && *shown->trouble.text) {
        ui_toast(ui, UI_WARNING, "%s", shown->trouble.text);
    }
    if (!self->running) {
        self->running = true;
        self->thread = thread_start(work, self);
    }
    return changed;
}
