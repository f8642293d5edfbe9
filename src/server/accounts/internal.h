// What the files of this folder share.
#pragma once

#include "server/accounts/accounts.h"

extern const server_area server_area_accounts;

enum { PASSWORD_MIN_CHARACTERS = 8, PASSWORD_MAX_CHARACTERS = 256, PASSWORD_HASH_SIZE = 128 };
enum { ACCOUNT_MAX_TOKENS = 100, ACCOUNT_MAX_FRIENDS = 500, LOGIN_WINDOW_MS = 5 * 60 * 1000 };

typedef struct {
    limiter *registrations;
    int64_t next_tidy_ms;
    atomic_llong registered, failed_logins;
} accounts_state;

typedef struct {
    char shown[NAME_SIZE];
    char key[2048]; // the same for names that differ only in case, Unicode form or spacing
} account_name;

bool account_name_check(const char *typed, account_name *out, reason *why);

bool password_check(const char *password, reason *why);
// False if there is not the memory for it.
bool password_hash(const char *password, char out[PASSWORD_HASH_SIZE]);
// Within the limits on attempts. Gives 200 and sets `out->who`, or another status and a reason.
int password_try(request *asked, const char *username, const char *password, account_session *out,
                 reason *why);

// For `session->who`. Its oldest token makes way if it has too many.
void token_issue(const server *host, database *tx, account_session *session);

// From a row of id, username, display_name and banned.
account_lookup account_from_row(const db_rows *rows, account *out);
// Tells every area.
void account_announce_change(server *host, database *tx, int64_t id);
