// Takes a ranked career's journal to its server, a step at a time, so that no frame waits.
// Only what is safely in the save is sent: a crash must not leave the server ahead of it.
//
// Only the server's verdict on the career unranks it, and even that is asked for again each time
// the career is opened, for as long as the save has the commands.
#pragma once

#include "host/host.h"
#include "net/account.h"
#include "protocol/lobby.h"

typedef struct courier courier;

// NULL, which the rest accept, unless the career is ranked.
courier *courier_open(host *from, net_account *sender);
// After the host has closed, since its writer may still be working for this.
void courier_close(courier *self);

void courier_step(courier *self, int64_t uptime_ms);
void courier_hurry(courier *self);
ranked_status courier_status(const courier *self);
