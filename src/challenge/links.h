// Links to the browser's game that open a design or a puzzle: SITE#CODE and SITE#puzzle=ID.
// Browsers keep what follows the # to themselves, so any static host will do.
#pragma once

#include "base/arena.h"
#include "base/reason.h"

#define LINK_SERVER_SITE "/play/" // where a server has the game
#define LINK_TODAY "daily"        // as a puzzle's id

enum { LINK_MAX_CODE = 100000 }; // characters; well within what browsers take

// NULL if the code is too long.
const char *link_to_code(arena *pool, const char *site, const char *code, reason *why);
const char *link_to_puzzle(arena *pool, const char *site, const char *id);

// One of them is set, and points into the fragment. Neither has been checked.
typedef struct {
    const char *code, *puzzle;
} link_target;

// From what follows the #, with its %XX undone.
bool link_read(const char *fragment, link_target *out, reason *why);
