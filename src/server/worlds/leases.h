// Who owns each world, and who could. Leases go by the database's clock, which all servers share.
#pragma once

#include "server/db/db.h"
#include "server/worlds/envelope.h"

typedef struct {
    char name[WORLD_NAME_SIZE];
    int64_t owner, fence;
    int64_t left_ms; // of its lease; negative for how long it has had no owner
    int64_t *hosts;  // the live servers that are set up to run it
} lease;

// All of them by name, as a growable array.
bool leases_read(database *db, lease **out);
void leases_free(lease **list);

// Adds the world if it is new, and says that this server can run it for the next while.
bool lease_offer(database *db, const char *world, int64_t server, int64_t for_ms);
void leases_withdraw(database *db, int64_t server);

// The new fence; 0 if another server holds the lease and `by_force` is not set; -1 on failure.
int64_t lease_claim(database *db, const char *world, int64_t server, int64_t for_ms, bool by_force);
// 1, or 0 if the fence has moved on, or -1 on failure.
int64_t lease_renew(database *db, const char *world, int64_t fence, int64_t for_ms);
void lease_give_up(database *db, const char *world, int64_t fence);

// Every server works these out alike, from the same rows.

// The host of a world that has the fewest worlds, or 0.
int64_t leases_least_busy(const lease *all, const lease *world);
// Whether another of its hosts has at least two worlds fewer than its owner.
bool leases_are_uneven(const lease *all, const lease *world);
