// Who players are. Other areas refer to accounts (id), and leave out those whose `banned` is 1.
#pragma once

#include "server/area.h"

typedef enum { ACCOUNT_FOUND, ACCOUNT_UNKNOWN, ACCOUNT_BANNED, ACCOUNT_FAILED } account_lookup;

account_lookup account_by_name(database *db, const char *username, account *out);
account_lookup account_by_token(database *db, const char *token, account *out);
// False once the token that `who` came with has expired or been revoked, as by a ban: for streams.
// True if the database can't say.
bool account_still_valid(database *db, const account *who);

typedef struct {
    account who;
    char token[48];
    int64_t expires_at;
    int64_t wait_ms; // with 429
} account_session;

// Checks a password, within the limits on attempts, and makes a token. Call it on LANE_PASSWORD.
// It does not answer the request, but gives the status for that: 200, or another with a reason.
int account_log_in(request *asked, const char *username, const char *password, account_session *out,
                   reason *why);

// The ids of those whom the account follows, and its own, added to an stb_ds array.
bool account_circle(database *db, int64_t id, int64_t **ids);

// A name that nobody has is kept from being taken.
bool account_set_banned(server *host, const char *username, bool banned, reason *why);
