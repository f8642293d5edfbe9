// A server on a free loopback port that says whatever a test tells it to, or nothing at all.
#pragma once

#include "base/format.h"
#include "platform/worker.h"

typedef struct mock_server mock_server;

// It holds its port, but refuses connections until it has first been told what to say.
mock_server *mock_open(void);
void mock_close(mock_server *self);
formatted mock_url(const mock_server *self);

// Each holds for every request from now on. With NULL, it accepts and never answers.
void mock_say(mock_server *self, const char *bytes);
void mock_say_json(mock_server *self, int status, const char *body);
// As the server itself refuses. The error is put in the JSON as it stands.
void mock_refuse(mock_server *self, int status, const char *error);

int mock_request_count(mock_server *self);
const char *mock_last_request(mock_server *self); // all of it; it lasts until the next call

// Repeats the statement until the condition holds. The limit only ends a hang.
#define REPEAT_UNTIL(condition, statement)                \
    for (int tries = 0; !(condition); tries++) {          \
        if (tries == 60000) {                             \
            fail_msg("It never came to: %s", #condition); \
        }                                                 \
        workers_sleep_ms(1);                              \
        statement;                                        \
    }
