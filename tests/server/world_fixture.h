// A shared world with no server around it, whose clock, journal and post are in the test's hands.
// Messages are printf formats written with ' for ". What is lent out lasts until test_world_close.
#pragma once

#include "careers/sitting.h"
#include "server/worlds/instance.h"

typedef struct {
    shared_state state;
    instance *instance;
    int64_t fence, now_ms, connections;
    char *checkpoint; // from when it opened
    json_t *journal;
    envelope *arriving, *received;
    json_t *lent;
} test_world;

enum { PLOT_SIDE = 120 };
#define LARGE_PLOT "location: [{name: Earth, plot: [{price: 1, width: 120, height: 120}]}]\n"

// What each reading of the processor's clock adds to it.
extern int64_t test_world_cpu_step_ns;

// `pack` is YAML, laid over steady.yaml.
test_world *test_world_open(const char *pack);
content *test_world_content(const char *pack);
// Forgets all but the checkpoint and the journal.
void test_world_crash(test_world *self);
void test_world_close(test_world *self);

// Queues an envelope for the next round, and gives its connection.
PRINTF_LIKE(4)
int64_t test_world_post(test_world *self, envelope_kind kind, const char *who, const char *format,
                        ...);
int64_t test_world_watch(test_world *self, const char *who, int64_t after);
// Lets time pass, and runs one round. True if it left more to do at once.
bool test_world_round(test_world *self, int64_t ms);

int test_world_status(const test_world *self, int64_t connection); // 0 until it is answered
const json_t *test_world_answer(test_world *self, int64_t connection);
// The events of that name that a stream has been sent, and the id of its last notice.
const json_t *test_world_heard(test_world *self, int64_t connection, const char *name);
int64_t test_world_last_id(const test_world *self, int64_t connection);

PRINTF_LIKE(3)
const json_t *test_world_say(test_world *self, const char *who, const char *format, ...);
// The first event of the answer to `query.TOPIC`.
const json_t *test_world_ask(test_world *self, const char *who, const char *topic);
const json_t *test_world_trade(test_world *self, const char *who, const char *good,
                               int64_t quantity);

#define assert_refused(answer, part)                        \
    do {                                                    \
        const json_t *refused = (answer);                   \
        assert_false(wire_bool(refused, "ok"));             \
        assert_contains(wire_text(refused, "error"), part); \
    } while (0)

// Frees a growable array of them.
void envelopes_free(envelope **list);
