// The sound card, through SDL2_mixer, which also decodes the player's files.
#pragma once

#include "sound/mix.h"

typedef struct speaker speaker;

speaker *speaker_new(void);
void speaker_free(speaker *self);
// The only call that any thread may make. It never waits for a file or a device.
void speaker_control(speaker *self, mix_controls controls);

// These may be slow, and must all be made on one thread.
bool speaker_open(speaker *self, reason *why);
void speaker_close(speaker *self);
// Each stops whatever was playing.
void speaker_play_score(speaker *self, const score *tune);
bool speaker_play_file(speaker *self, const char *path, reason *why);
void speaker_pause_file(speaker *self, bool paused);
bool speaker_has_ended(speaker *self);
// Whether the file has given anything but silence. A damaged one may open, and then give none.
bool speaker_file_was_heard(speaker *self);
