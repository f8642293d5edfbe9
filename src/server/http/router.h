// Every area's routes, with a tally of what each has answered.
#pragma once

#include "server/http/exchange.h"

typedef struct known_route {
    const route *def;
    void *state;
    atomic_llong answers[6]; // by the first digit of the status
} known_route;

typedef struct router router;

router *router_new(const server *host);
void router_free(router *routes);

// Sets the route and the parts of the path, or answers 404 or 405.
bool router_find(exchange *ex);

// Counts an answer, and logs it if that is wanted.
void router_record(exchange *ex);
void router_write_metrics(router *routes, FILE *out);
