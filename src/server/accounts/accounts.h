// Who players are. Other areas refer to accounts (id), and leave out those whose `banned` is 1.
#pragma once

#include "server/area.h"

typedef enum { ACCOUNT_FOUND, ACCOUNT_UNKNOWN, ACCOUNT_BANNED, ACCOUNT_FAILED } account_lookup;

account_lookup account_by_name(database *db, const char *username, account *out);
account_lookup account_by_token(database *db, const char *token, account *out);
// False once the token that `who` came with has expired or been revoked, as by a ban: for streams.
// True if the database can't say.
bool account_still_valid(database *db, const account *who);

// The ids of those whom the account follows, and its own, added to an stb_ds array.
bool account_circle(database *db, int64_t id, int64_t **ids);

// A name that nobody has is kept from being taken.
bool account_set_banned(server *host, const char *username, bool banned, reason *why);
