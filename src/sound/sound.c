#include "sound/sound.h"

#include "base/arena.h"
#include "base/memory.h"
#include "base/text.h"
#include "platform/files.h"
#include "platform/paths.h"
#include "platform/worker.h"
#include "sound/score.h"
#include "sound/speaker.h"
#include "widgets/panels.h"

#include <strings.h>

// The tune player's workings: what plays, and what comes next.

typedef struct jukebox jukebox;

typedef struct {
    char folder[sizeof((preferences *)0)->music_folder];
    bool paused;
    int skips;
} jukebox_wishes;

// The order of play: the player's own files, and then our tunes.

enum { PLAYLIST_MAX_FILES = 5000, PLAYLIST_MAX_ENTRIES = 20000, PLAYLIST_MAX_DEPTH = 4 };

typedef struct {
    const char *title, *path; // NULL for one of ours
    const char *score_text;
    bool broken;
} track;

typedef struct {
    arena memory;
    track *tracks; // a growable array
    int own_count;
    reason trouble; // with the folder; may be empty
} playlist;

// The last two never play, but are better named and skipped than passed over in silence.
static bool is_music(const char *path) {
    static const char *const endings[] = {".ogg",  ".oga", ".mp3", ".flac",
                                          ".opus", ".wav", ".m4a", ".wma"};
    const char *dot = strrchr(path, '.');
    for (int i = 0; dot && i < COUNT_OF(endings); i++) {
        if (strcasecmp(dot, endings[i]) == 0) {
            return true;
        }
    }
    return false;
}

static void add_file(playlist *list, const char *path) {
    const char *name = path_name(path);
    const char *title = arena_text(&list->memory, name, (size_t)(strrchr(name, '.') - name));
    arrput(list->tracks, ((track){title, path}));
}

typedef struct {
    const char *path;
    int depth;
} pending_folder;

// A link may lead back to a folder that has been seen.
static bool is_new(const pending_folder *folders, const char *path) {
    file_path real = file_behind_links(path);
    for (int i = 0; i < LENGTH(folders); i++) {
        if (text_equal(folders[i].path, real.text)) {
            return false;
        }
    }
    return true;
}

static void add_files(playlist *list, const char *top) {
    pending_folder *folders = NULL;
    arrput(folders,
           ((pending_folder){arena_format(&list->memory, "%s", file_behind_links(top).text)}));
    int seen = 0;
    bool full = false;
    for (int next = 0; next < LENGTH(folders) && !full; next++) {
        pending_folder folder = folders[next];
        const char **paths = NULL;
        (void)folder_list(&list->memory, folder.path, &paths, &list->trouble);
        for (int i = 0; i < LENGTH(paths) && !full; i++) {
            full = seen++ == PLAYLIST_MAX_ENTRIES || LENGTH(list->tracks) == PLAYLIST_MAX_FILES;
            if (full) {
                reason_set(&list->trouble,
                           "The folder is too large to list whole: the limit is %d tunes among %d "
                           "entries. Found %d tunes.",
                           PLAYLIST_MAX_FILES, PLAYLIST_MAX_ENTRIES, LENGTH(list->tracks));
            } else if (!file_is_folder(paths[i])) {
                if (is_music(paths[i])) {
                    add_file(list, paths[i]);
                }
            } else if (folder.depth < PLAYLIST_MAX_DEPTH && is_new(folders, paths[i])) {
                const char *real =
                    arena_format(&list->memory, "%s", file_behind_links(paths[i]).text);
                arrput(folders, ((pending_folder){real, folder.depth + 1}));
            }
        }
        arrfree(paths);
    }
    arrfree(folders);
}

// So that track 2 comes before track 10.
static int by_path(const void *a, const void *b) {
    return strverscmp(((const track *)a)->path, ((const track *)b)->path);
}

// `folder` may be empty.
static playlist playlist_make(const char *folder) {
    playlist list = {0};
    if (*folder) {
        add_files(&list, file_from_home(folder).text);
    }
    list.own_count = LENGTH(list.tracks);
    if (list.tracks) {
        qsort(list.tracks, (size_t)list.own_count, sizeof *list.tracks, by_path);
    } else if (*folder && !*list.trouble.text) {
        reason_set(&list.trouble, "There are no OGG, MP3 or FLAC files in %s.", folder);
    }
    for (int i = 0; i < score_text_count; i++) {
        arrput(list.tracks, ((track){.score_text = score_texts[i]}));
    }
    return list;
}

static void playlist_free(playlist *list) {
    arrfree(list->tracks);
    arena_free(&list->memory);
}

// Playing through the list.

struct jukebox {
    speaker *out;
    score tune; // the last of ours to start. Each is read only when its turn comes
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
    self->list = playlist_make(folder);
    self->current = 0;
    self->skipped = (reason){""};
    self->started = false;
    self->status = (ui_tunes){SPEAKER_READY, .track_count = LENGTH(self->list.tracks),
                              .own_count = self->list.own_count, .trouble = self->list.trouble};
}

// The speaker must be open, and outlive it.
static jukebox *jukebox_new(speaker *out) {
    jukebox *self = NEW(jukebox);
    self->out = out;
    load_list(self, "");
    return self;
}

static void jukebox_free(jukebox *self) {
    speaker_play_score(self->out, NULL);
    playlist_free(&self->list);
    score_free(&self->tune);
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
    const char *name = path_name(broken->path);
    ui_tunes *status = &self->status;
    bool first = status->skipped_count == 0;
    reason_set(&status->trouble, "Skipped %s: %s. %s%s%s", name, cause,
               first ? "" : "Before it: ", self->skipped.text, self->list.trouble.text);
    reason_set(&self->skipped, "%s%s %s", name, first ? "." : ",", self->skipped.text);
    status->skipped_count++;
    move_on(self);
}

static void start(jukebox *self) {
    assert(self->list.tracks); // ours are always on it
    const track *next = &self->list.tracks[self->current];
    reason why;
    if (next->score_text) {
        speaker_play_score(self->out, NULL);
        score_free(&self->tune);
        bool sound = score_read(&self->tune, next->score_text, &why);
        assert(sound); // tests/sound/test_scores.c says why
        (void)sound;
        speaker_play_score(self->out, &self->tune);
    } else if (!speaker_play_file(self->out, next->path, &why)) {
        skip_broken(self, why.text);
        return;
    }
    self->started = true;
    text_printable(self->status.title, sizeof self->status.title, next->title ?: self->tune.title);
    self->status.track = self->current + 1;
}

// Call it a few times a second, on the speaker's thread. It tries at most one file a call, and
// is true if it should be called again at once.
static bool jukebox_tend(jukebox *self, const jukebox_wishes *wishes) {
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

static const ui_tunes *jukebox_status(const jukebox *self) {
    return &self->status;
}

// The background work, and what it shares with the screens.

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
