// A shared world with no server around it, whose clock, journal and post are in the test's hands.
// Messages are printf formats written with ' for ". What is lent out lasts until parlour_close.
#pragma once

#include "careers/sitting.h"
#include "server/worlds/hall.h"

typedef struct {
    realm state;
    hall *hall;
    int64_t fence, now_ms, tickets;
    char *checkpoint; // from when it opened
    json_t *journal;
    envelope *arriving, *received;
    json_t *lent;
} parlour;

enum { PLOT_SIDE = 120 };
#define LARGE_PLOT "location: [{name: Earth, plot: [{price: 1, width: 120, height: 120}]}]\n"

// What each reading of the processor's clock adds to it.
extern int64_t parlour_cpu_step_ns;

// `pack` is YAML, laid over steady.yaml.
parlour *parlour_open(const char *pack);
content *parlour_content(const char *pack);
// Forgets all but the checkpoint and the journal.
void parlour_crash(parlour *self);
void parlour_close(parlour *self);

// Queues an envelope for the next round, and gives its ticket.
PRINTF_LIKE(4)
int64_t parlour_post(parlour *self, envelope_kind kind, const char *who, const char *format, ...);
int64_t parlour_watch(parlour *self, const char *who, int64_t after);
// Lets time pass, and runs one round. True if it left more to do at once.
bool parlour_round(parlour *self, int64_t ms);

int parlour_status(const parlour *self, int64_t ticket); // 0 until it is answered
const json_t *parlour_answer(parlour *self, int64_t ticket);
// The events of that name that a stream has been sent, and the id of its last notice.
const json_t *parlour_heard(parlour *self, int64_t ticket, const char *name);
int64_t parlour_last_id(const parlour *self, int64_t ticket);

PRINTF_LIKE(3) const json_t *parlour_say(parlour *self, const char *who, const char *format, ...);
// The first event of the answer to `query.TOPIC`.
const json_t *parlour_ask(parlour *self, const char *who, const char *topic);
const json_t *parlour_trade(parlour *self, const char *who, const char *good, int64_t quantity);

#define assert_refused(answer, part)                        \
    do {                                                    \
        const json_t *refused = (answer);                   \
        assert_false(wire_bool(refused, "ok"));             \
        assert_contains(wire_text(refused, "error"), part); \
    } while (0)
