#include "sound/jukebox.h"

#include "base/text.h"
#include "sound/playlist.h"

struct jukebox {
    speaker *out;
    score *tunes;
    playlist list;
    char folder[sizeof((jukebox_wishes *)0)->folder];
    int current;
    bool started; // the current track
    ui_tunes status;
    reason skipped; // their names, newest first, for as long as there is room
};

static void load_list(jukebox *self, const char *folder) {
    playlist_free(&self->list);
    text_copy(self->folder, sizeof self->folder, folder);
    self->list = playlist_make(folder, self->tunes, score_text_count);
    self->current = 0;
    self->skipped = (reason){""};
    self->started = false;
    self->status = (ui_tunes){SPEAKER_READY, .track_count = LENGTH(self->list.tracks),
                              .own_count = self->list.own_count, .trouble = self->list.trouble};
}

jukebox *jukebox_new(speaker *out) {
    jukebox *self = NEW(jukebox);
    self->out = out;
    self->tunes = NEW_ARRAY(score, score_text_count);
    for (int i = 0; i < score_text_count; i++) {
        reason why;
        bool sound = score_read(&self->tunes[i], score_texts[i], &why);
        assert(sound); // tests/sound/test_scores.c says why
        (void)sound;
    }
    load_list(self, "");
    return self;
}

void jukebox_free(jukebox *self) {
    speaker_play_score(self->out, NULL);
    playlist_free(&self->list);
    for (int i = 0; i < score_text_count; i++) {
        score_free(&self->tunes[i]);
    }
    free(self->tunes);
    free(self);
}

// It always finds one, since ours are never broken.
static void move_on(jukebox *self) {
    assert(LENGTH(self->list.tracks) > 0);
    do {
        self->current = (self->current + 1) % LENGTH(self->list.tracks);
    } while (self->list.tracks[self->current].broken);
    self->started = false;
}

static void skip_broken(jukebox *self, const char *cause) {
    track *broken = &self->list.tracks[self->current];
    broken->broken = true;
    const char *name = strrchr(broken->path, '/') + 1;
    ui_tunes *status = &self->status;
    bool first = status->skipped_count == 0;
    reason_set(&status->trouble, "Skipped %s: %s. %s%s%s", name, cause,
               first ? "" : "Before it: ", self->skipped.text, self->list.trouble.text);
    reason_set(&self->skipped, "%s%s %s", name, first ? "." : ",", self->skipped.text);
    status->skipped_count++;
    move_on(self);
}

static void start(jukebox *self) {
    const track *next = &self->list.tracks[self->current];
    reason why;
    if (next->tune) {
        speaker_play_score(self->out, next->tune);
    } else if (!speaker_play_file(self->out, next->path, &why)) {
        skip_broken(self, why.text);
        return;
    }
    self->started = true;
    text_printable(self->status.title, sizeof self->status.title, next->title);
    self->status.track = self->current + 1;
}

bool jukebox_tend(jukebox *self, const jukebox_wishes *wishes) {
    if (!text_equal(wishes->folder, self->folder)) {
        load_list(self, wishes->folder);
    }
    for (int i = 0; i < wishes->skips; i++) {
        move_on(self);
    }
    if (self->started && speaker_has_ended(self->out)) {
        if (self->list.tracks[self->current].path && !speaker_file_was_heard(self->out)) {
            skip_broken(self, "it holds no sound");
        } else {
            move_on(self);
        }
    }
    if (!self->started) {
        start(self);
    }
    speaker_pause_file(self->out, wishes->paused);
    return !self->started;
}

const ui_tunes *jukebox_status(const jukebox *self) {
    return &self->status;
}
