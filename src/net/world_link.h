// A link to a shared world. Messages go in numbered batches, several at a time, and whatever is not
// answered goes again under the same numbers, so that the server carries each out once and in
// order. What happens by itself comes back as server-sent events.
#pragma once

#include "net/account.h"
#include "protocol/link.h"

// As the account's present player, and never as another. The account must outlive it. Closing it
// waits a moment for commands that are still on their way, and fails if any stay unanswered.
game_link *world_link_open(net_account *account, const char *world);

typedef enum {
    LINK_UP,
    LINK_RETRYING,
    LINK_SIGNED_OUT, // until the same player signs in again
    LINK_LOST,       // for good
} link_health;

typedef struct {
    link_health health;
    reason why;
    int64_t stalled_ms; // how long the oldest message has gone unanswered
    int commands;       // among the unanswered
} link_report;

link_report world_link_report(const game_link *link);
