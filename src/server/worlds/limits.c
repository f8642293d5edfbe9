#include "server/worlds/limits.h"

#include "base/format.h"

static const struct {
    int64_t rate, burst;
    const char *what;
} terms[SPEND_COUNT] = {
    [SPEND_MESSAGES] = {WORLDS_MESSAGES_A_SECOND, WORLDS_MESSAGES_BURST, "messages"},
    [SPEND_BYTES] = {WORLDS_BYTES_A_SECOND, WORLDS_BYTES_BURST, "bytes of messages"},
    [SPEND_CPU_US] = {WORLDS_CPU_US_A_SECOND, WORLDS_CPU_US_BURST,
                      "microseconds of the server's time"},
    [SPEND_EDITS] = {WORLDS_EDITS_A_SECOND, WORLDS_EDITS_BURST, "edits"},
};

void allowance_refill(allowance *self, int64_t now_ms) {
    for (int kind = 0; kind < SPEND_COUNT; kind++) {
        self->used[kind] =
            MAX(self->used[kind] - (now_ms - self->refilled_ms) * terms[kind].rate, 0);
    }
    self->refilled_ms = now_ms;
}

bool allowance_covers(const allowance *self, spending kind, int64_t amount, reason *why) {
    return self->used[kind] + amount * 1000 <= terms[kind].burst * 1000 ||
           REFUSE(why, "Too fast: a player has %s %s a second. Try again in a moment.",
                  format_count(terms[kind].rate).text, terms[kind].what);
}

void allowance_spend(allowance *self, spending kind, int64_t amount) {
    self->used[kind] += amount * 1000;
}

bool allowance_is_open(const allowance *self, reason *why) {
    return allowance_covers(self, SPEND_MESSAGES, 1, why) &&
           allowance_covers(self, SPEND_BYTES, 1, why) &&
           allowance_covers(self, SPEND_CPU_US, 1, why);
}
