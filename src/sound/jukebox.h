// The tune player's workings: what plays, and what comes next.
#pragma once

#include "sound/speaker.h"

typedef struct jukebox jukebox;

typedef struct {
    char folder[sizeof((preferences *)0)->music_folder];
    bool paused;
    int skips;
} jukebox_wishes;

// The speaker must be open, and outlive it.
jukebox *jukebox_new(speaker *out);
void jukebox_free(jukebox *self);

// Call it a few times a second, on the speaker's thread. It tries at most one file a call, and
// is true if it should be called again at once.
bool jukebox_tend(jukebox *self, const jukebox_wishes *wishes);
const ui_tunes *jukebox_status(const jukebox *self);
