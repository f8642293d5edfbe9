// A piece of a career's journal as a game sends it: where it stands to what was checked, and
// playing it again on the server's own copy of the world.
#pragma once

#include "base/text.h"
#include "protocol/history.h"

#include <stdatomic.h>

enum {
    UPLOAD_MAX_BYTES = 2 << 20,
    UPLOAD_MAX_COMMANDS = 20000,
    // How far a game's clock may be ahead: this long, and a share of its age for a clock's drift.
    UPLOAD_TOLERANCE_SECONDS = 120,
    UPLOAD_DRIFT_DIVISOR = 5000,
};

// It points into the body that it was read from.
typedef struct {
    const json_t *commands;
    history_mark start; // its tick is not known
    history_mark end;
    const char *hash; // of the state at the end; may be empty
} journal_upload;

bool upload_read(const json_t *body, journal_upload *out, reason *why);
bool upload_keeps_time(const journal_upload *upload, int64_t age_ms, reason *why);

typedef enum {
    UPLOAD_GOES_ON, // from the checked mark, once the commands before it are passed over
    UPLOAD_KNOWN,
    UPLOAD_EARLIER, // it ends before the mark, so only a record of earlier ones can vouch for it
    UPLOAD_FORKS,
} upload_place;

upload_place upload_place_against(const journal_upload *upload, history_mark checked, reason *why);

// A finished run after the first.
typedef struct {
    int64_t number, ticks;
    char handicap[NAME_SIZE];
} checked_run;

typedef struct {
    history_mark mark;
    char *state; // as JSON
    // Of the first run, if the replay saw any of it.
    money wealth;
    int64_t wealth_tick;
    int64_t *tier_ticks;  // a growable array: when each tier so far was bought
    checked_run quickest; // that the replay saw; its number is 0 if there was none
} checked_career;

void checked_career_free(checked_career *self);

checked_career replay_begin(const content *data, uint64_t seed, const char *captain);

typedef enum {
    REPLAY_WHOLE,
    REPLAY_OUT_OF_TIME, // `out` is as far as it got
    REPLAY_REFUSED,
    REPLAY_UNREADABLE, // the stored state, which is the server's fault
} replay_result;

// The upload must go on from `from`.
replay_result replay_upload(const content *data, const char *state, history_mark from,
                            const journal_upload *upload, const atomic_bool *out_of_time,
                            checked_career *out, reason *why);
