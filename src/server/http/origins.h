// Opens the API to a game on another site, by CORS. The only authority that a call can carry is a
// token which the page itself holds: browsers are never told to send cookies or passwords.
#pragma once

#include "server/http/exchange.h"

bool origins_check_flags(const server_flags *flags, reason *why);

// Adds the headers that let a page read the answer. True if it was a preflight, now answered.
bool origins_answer(exchange *ex);

// Whether a web page made the browser ask. Such a request comes from the visitor's address, but
// is not the visitor's own.
bool origins_is_from_page(const request *asked);
