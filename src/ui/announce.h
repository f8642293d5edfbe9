// Puts events into words: each goes in the log, and those that a player must not miss also show as
// a notice. News never does.
#pragma once

#include "ui/stage.h"

void announce_event(stage *on, const json_t *event);
