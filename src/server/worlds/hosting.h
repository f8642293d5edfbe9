// This server's part in shared worlds: the parts below, and the post between them.
//
//   request -> door -> (relay, if another server owns the world) -> runner -> hall -> desk -> seat
//
// The keeper decides which worlds run here. A runner's reign stores each round in the ledger.
#pragma once

#include "server/worlds/door.h"
#include "server/worlds/relay.h"

typedef struct {
    int64_t id; // of this server
    runner **runners;
    ledger_figures figures;
    keeper *directory;
    door *way_in;
    _Atomic(relay *) others; // NULL on SQLite
} hosting;

extern const server_flag hosting_flags[];

hosting *hosting_start(server *host, reason *why);
// Stores the worlds, hands them on, and answers everyone who waits.
void hosting_drain(hosting *self);
void hosting_free(hosting *self);
