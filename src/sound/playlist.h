// The order of play: the player's own files, and then our tunes.
#pragma once

#include "base/arena.h"
#include "sound/score.h"

enum { PLAYLIST_MAX_FILES = 5000, PLAYLIST_MAX_ENTRIES = 20000, PLAYLIST_MAX_DEPTH = 4 };

typedef struct {
    const char *title;
    const char *path; // NULL for one of ours
    const score *tune;
    bool broken;
} track;

typedef struct {
    arena memory;
    track *tracks; // a growable array
    int own_count;
    reason trouble; // with the folder; may be empty
} playlist;

// `folder` may be empty. The tunes must outlive the list.
playlist playlist_make(const char *folder, const score *tunes, int tune_count);
void playlist_free(playlist *list);
