#include "server/accounts/internal.h"

#include "platform/clock.h"
#include "server/metrics.h"

enum { HOUR_MS = 3600 * 1000, DAY_SECONDS = 86400, TIDY_MS = 10 * 60 * 1000 };

static const char *const migrations[] = {
    "CREATE TABLE accounts (id {id}, username TEXT NOT NULL, display_name TEXT NOT NULL,"
    "  name_key TEXT NOT NULL UNIQUE, password TEXT NOT NULL, banned BIGINT NOT NULL DEFAULT 0,"
    "  created_at BIGINT NOT NULL);"
    "CREATE TABLE tokens (id {id}, account BIGINT NOT NULL REFERENCES accounts (id),"
    "  digest {blob} NOT NULL UNIQUE, created_at BIGINT NOT NULL, expires_at BIGINT NOT NULL);"
    "CREATE INDEX tokens_by_account ON tokens (account, id);"
    "CREATE TABLE friends (account BIGINT NOT NULL REFERENCES accounts (id),"
    "  friend BIGINT NOT NULL REFERENCES accounts (id), PRIMARY KEY (account, friend));"
    "CREATE TABLE login_failures (name BIGINT NOT NULL, network BIGINT NOT NULL,"
    "  failed_at BIGINT NOT NULL);"
    "CREATE INDEX login_failures_by_name ON login_failures (name);"
    "CREATE INDEX login_failures_by_network ON login_failures (network)",
    NULL};

static void handle_me(request *asked) {
    reply_json(asked, 200,
               json_pack("{ss ss}", "username", asked->who.username, "display_name",
                         asked->who.display_name));
}

static bool store_display_name(database *tx, void *context) {
    request *asked = context;
    db_run(tx, "UPDATE accounts SET display_name = $2 WHERE id = $1", DB_INT(asked->who.id),
           DB_TEXT(asked->who.display_name));
    account_announce_change(asked->host, tx, asked->who.id);
    return true;
}

static void handle_rename(request *asked) {
    const char *typed = request_text(asked, "display_name");
    account_name name;
    reason why;
    if (!typed) {
        return;
    }
    if (!account_name_check(typed, &name, &why)) {
        reply_error(asked, 400, "%s", why.text);
        return;
    }
    text_copy(asked->who.display_name, sizeof asked->who.display_name, name.shown);
    db_outcome outcome = db_transaction_locking(asked->host->db, store_display_name, asked);
    (outcome == DB_COMMITTED ? handle_me : reply_unavailable)(asked);
}

static const route routes[] = {
    {"POST", "/api/v1/accounts", handle_register, AUTH_NONE, LANE_PASSWORD},
    {"POST", "/api/v1/login", handle_login, AUTH_NONE, LANE_PASSWORD},
    {"POST", "/api/v1/logout", handle_logout, AUTH_REQUIRED},
    {"GET", "/api/v1/me", handle_me, AUTH_REQUIRED},
    {"PATCH", "/api/v1/me", handle_rename, AUTH_REQUIRED},
    {"POST", "/api/v1/me/password", handle_password, AUTH_REQUIRED, LANE_PASSWORD},
    {"GET", "/api/v1/me/tokens", handle_tokens, AUTH_REQUIRED},
    {"DELETE", "/api/v1/me/tokens", handle_revoke_others, AUTH_REQUIRED},
    {"DELETE", "/api/v1/me/tokens/{id}", handle_revoke, AUTH_REQUIRED},
    {"GET", "/api/v1/friends", handle_friends, AUTH_REQUIRED},
    {"PUT", "/api/v1/friends/{username}", handle_follow, AUTH_REQUIRED},
    {"DELETE", "/api/v1/friends/{username}", handle_unfollow, AUTH_REQUIRED},
    {0}};

static const server_flag flags[] = {
    {"registrations", "N", "New accounts an hour from one address; 0 for any", 60, 0, 1000000},
    {"login-attempts", "N", "Wrong passwords in 5 minutes, for a name and address", 10, 1, 1000000},
    {"token-life", "SECONDS", "Until a token expires", 90 * DAY_SECONDS, 1, 3650 * DAY_SECONDS},
    {0}};

static bool start(server *host, void **own, reason *why) {
    (void)why;
    accounts_state *state = *own = NEW(accounts_state);
    state->registrations = limiter_new(flag_number(host->flags, "registrations"), HOUR_MS);
    return true;
}

static void tick(server *host, void *own) {
    accounts_state *state = own;
    if (clock_steady_ms() >= state->next_tidy_ms) {
        state->next_tidy_ms = clock_steady_ms() + TIDY_MS;
        db_run(host->db, "DELETE FROM tokens WHERE expires_at <= {now}");
        db_run(host->db, "DELETE FROM login_failures WHERE failed_at <= {now} - $1",
               DB_INT(LOGIN_WINDOW_MS));
    }
}

static void stop(server *host, void *own) {
    (void)host;
    limiter_free(((accounts_state *)own)->registrations);
    free(own);
}

static void write_metrics(server *host, void *own, FILE *out) {
    (void)host;
    accounts_state *state = own;
    metric_counter(out, "accounts_made_total", "Accounts registered.", state->registered);
    metric_counter(out, "wrong_passwords_total", "Logins that failed.", state->failed_logins);
}

const server_area server_area_accounts = {.name = "accounts",
                                          .routes = routes,
                                          .migrations = migrations,
                                          .flags = flags,
                                          .start = start,
                                          .tick = tick,
                                          .stop = stop,
                                          .metrics = write_metrics};
