// Taking a request that has been read to its handler, and its answer back to its carrier.
#pragma once

#include "server/http/exchange.h"
#include "server/http/stream_set.h"

void dispatch_start(server *host);
// Once the server is stopping: these wait for every handler to return, and then for every answer.
void dispatch_finish_handlers(server *host);
void dispatch_finish_answers(server *host);
void dispatch_stop(server *host);

// These answer the request when they give false.
bool dispatch_check_address(exchange *trade);
bool dispatch_admit(exchange *trade);
// Must follow dispatch_admit, and leads to one call of `deliver`.
void dispatch(exchange *trade);
// Lets go of a request. It is delivered when the last holder has.
void dispatch_release(exchange *trade);

stream_set *dispatch_streams(const server *host);
void dispatch_write_metrics(server *host, FILE *out);
