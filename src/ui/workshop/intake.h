// Taking in a player's challenge: it is read, its proof is judged in the background, and only then
// is it put on the shelf.
#pragma once

#include "challenge/custom/custom.h"
#include "ui/editor/jobs.h"
#include "widgets/ui.h"

// Zeroed, it is idle.
typedef struct {
    const content *data;
    custom_challenge *challenge;
    judge_job *judging; // NULL unless it is busy
} challenge_intake;

// Calls off any earlier one. The content is the workshop's.
bool intake_start(challenge_intake *self, const content *data, const char *text, reason *why);
// Call it in each frame. Once, it gives either the challenge, which the caller frees, or NULL with
// `why` set. Otherwise it gives NULL and leaves `why` alone.
custom_challenge *intake_poll(challenge_intake *self, ui_context *ui, reason *why);
void intake_stop(challenge_intake *self);
