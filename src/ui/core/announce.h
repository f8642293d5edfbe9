// Puts events into words: each goes in the log, and those that a player must not miss also show as
// a notice. News never does.
#pragma once

#include "ui/core/stage.h"

// For events that a tab puts into words itself.
void announce(stage *on, severity level, bool noticed, const char *text);

// One that the player is `told` of in some other way only goes in the log.
void announce_event(stage *on, const json_t *message, bool told);

// By what a fight cost, and not by its name: a draw can lose most of a cargo.
severity fight_severity(const fight_ended *fight);
