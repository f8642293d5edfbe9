// A server with no sockets, on a new database.
#pragma once

#include "server/call.h"
#include "support/support.h"

// A new, empty database: a SQLite file, unless STARJAR_TEST_POSTGRES names a cluster's socket
// folder.
file_path test_database(void);

// test_server_start("job-threads", "0", NULL): names and values, with "" for a switch's.
server *test_server_start(const char *flag, ...);
void test_server_stop(server *host);

// Makes an account without the cost of hashing a password, and gives its token.
typedef struct {
    char text[48];
    int64_t account;
} test_token;
test_token test_account(server *host, const char *username);

// Fails unless it is answered with this status. The answer lasts until the next call, or
// test_server_stop. `token` and `body` may be NULL.
const json_t *test_ask(server *host, int status, const char *method, const char *target,
                       const char *token, const char *body);
