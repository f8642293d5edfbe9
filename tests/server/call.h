// Asking a started server without a socket: for tests and fuzzers.
#pragma once

#include "server/http/request.h"

typedef struct {
    const char *method, *target;
    const char *token;   // may be NULL, as may the rest
    const char *body;    // text, unless `body_size` is set
    const char *address; // 127.0.0.1 if NULL
    size_t body_size;
} server_question;

typedef struct {
    int status;
    char *body; // with a NUL after it; of a stream, what the handler wrote at once
    size_t size;
    json_t *json; // NULL unless the body is JSON
} server_answer;

// Waits for the answer, even a deferred one.
server_answer server_call(server *host, server_question question);
void server_answer_free(server_answer *answer);
