// A challenge that a player made, as it is passed around. docs/making-challenges.md has the format.
//
// Its code is the share code of a design: the fixed parts, with "terms" beside them that hold the
// map, the goals and the proof. So whatever draws a design can draw one, and gives nothing away.
// Its id is a hash of all that, so a challenge can't be changed under its boards.
#pragma once

#include "base/arena.h"
#include "challenge/judge.h"

#define CUSTOM_PREFIX "custom-"

enum {
    CUSTOM_MAX_SIDE = 128,
    CUSTOM_MAX_PARTS = 2000,
    CUSTOM_MAX_DEPOSITS = 256,
    CUSTOM_MAX_TITLE = CONTENT_MAX_NAME_CHARACTERS,
    CUSTOM_MAX_BRIEF_BYTES = 255,
    CUSTOM_MAX_BYTES = 1 << 20, // of its text, and of its JSON
    CUSTOM_MAX_RATE = 1000000,
    CUSTOM_MAX_LIMIT = 100000000,
};

typedef struct {
    puzzle_def puzzle;    // it has no par until custom_accept
    factory_design proof; // the fixed parts, and then the maker's own
    const char *code;     // written afresh, with nothing in it that was not read
    arena pool;
} custom_challenge;

bool custom_is_id(const char *id);
// Whether the text is meant for a challenge, rather than for a plain design.
bool custom_is_in(const char *text, size_t max_bytes);

// From a code as people send it, or from its JSON, in the workshop's parts. It checks all but
// whether the proof works, and is quick.
custom_challenge *custom_read(const content *data, const char *text, reason *why);
void custom_free(custom_challenge *self); // it may be NULL

// Takes the judge's verdict on the proof. If that is valid, the proof becomes the first par.
bool custom_accept(const content *data, custom_challenge *self, const puzzle_verdict *verdict,
                   reason *why);
// Judges the proof at once, and accepts it.
bool custom_prove(const content *data, custom_challenge *self, reason *why);

// The code for a puzzle and the parts that solve it, which are not checked. The caller frees it.
RETURNS_MEMORY char *custom_write(const content *data, const puzzle_def *puzzle,
                                  const factory_part *proof, int proof_count);
