// Taking a request that has been read to its handler, and its answer back to its transport.
#pragma once

#include "server/http/exchange.h"

void dispatch_start(server *host);
// Once the server is stopping: these wait for every handler to return, and then for every answer.
void dispatch_finish_handlers(server *host);
void dispatch_finish_answers(server *host);
void dispatch_stop(server *host);

// These answer the request when they give false.
bool dispatch_check_address(exchange *ex);
bool dispatch_admit(exchange *ex);
// Must follow dispatch_admit, and leads to one call of `deliver`.
void dispatch(exchange *ex);
// Lets go of a request. It is delivered when the last holder has.
void dispatch_release(exchange *ex);

stream_set *dispatch_streams(const server *host);
void dispatch_write_metrics(server *host, FILE *out);
