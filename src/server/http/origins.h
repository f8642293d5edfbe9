// Opens the API to a game on another site, by CORS. The only authority that a call can carry is a
// token which the page itself holds: browsers are never told to send cookies or passwords.
#pragma once

#include "server/http/exchange.h"

bool origins_check_flags(const server_flags *flags, reason *why);

// Adds the headers that let a page read the answer. True if the request is now answered: it was
// a preflight, or its site or its name for this server is not allowed.
bool origins_answer(exchange *ex);

// A request that a web page made comes from the visitor's address, but is not the visitor's own.
bool origins_may_be_from_page(request *asked);
