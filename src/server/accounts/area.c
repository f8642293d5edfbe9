// The routes of accounts: registering, logging in, tokens, friends and one's own names.
#include "server/accounts/internal.h"

#include "platform/clock.h"
#include "server/log.h"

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

typedef struct {
    const server *host;
    account_name name, display;
    char hash[PASSWORD_HASH_SIZE];
    account_session session;
} account_form;

static void reply_session(request *asked, int status, const account_session *session) {
    reply_json(asked, status,
               ENCODE(api_session, session->token, session->expires_at,
                      {session->who.username, session->who.display_name}));
}

static bool store_account(database *tx, void *context) {
    account_form *form = context;
    db_rows rows =
        db_query(tx,
                 "INSERT INTO accounts (username, display_name, name_key, password, created_at)"
                 " VALUES ($1, $2, $3, $4, {now}) ON CONFLICT (name_key) DO NOTHING"
                 " RETURNING id, username, display_name, banned",
                 DB_TEXT(form->name.shown), DB_TEXT(form->display.shown), DB_TEXT(form->name.key),
                 DB_TEXT(form->hash));
    bool made = account_from_row(&rows, &form->session.who) == ACCOUNT_FOUND;
    db_rows_free(&rows);
    if (made) {
        token_issue(form->host, tx, &form->session);
    }
    return made;
}

static void handle_register(request *asked) {
    const char *username = request_text(asked, "username");
    const char *password = username ? request_text(asked, "password") : NULL;
    const json_t *given = json_object_get(asked->json, "display_name");
    const char *display =
        password && given && !json_is_null(given) ? request_text(asked, "display_name") : username;
    if (!password || !display) {
        return;
    }
    account_form form = {asked->host};
    reason why;
    if (!account_name_check(username, &form.name, &why) || !password_check(password, &why) ||
        !account_name_check(*display ? display : username, &form.display, &why)) {
        reply_error(asked, 400, "%s", why.text);
        return;
    }
    accounts_state *state = asked->state;
    db_outcome outcome = DB_DECLINED;
    account_lookup found = account_by_name(asked->host->db, username, &form.session.who);
    if (found == ACCOUNT_UNKNOWN) {
        if (!asked->exempt && !request_within_rate(asked, state->registrations, asked->network,
                                                   "An address may make", "accounts an hour")) {
            return;
        }
        outcome = password_hash(password, form.hash)
                      ? db_transaction_locking(asked->host->db, store_account, &form)
                      : DB_FAILED;
    }
    if (found == ACCOUNT_FAILED || outcome == DB_FAILED) {
        reply_unavailable(asked);
    } else if (outcome == DB_DECLINED) {
        reply_error(asked, 409, "The name %s is taken.", form.name.shown);
    } else {
        state->registered++;
        server_log("registered from=%s account=%" PRId64 " name=%s", asked->address,
                   form.session.who.id, form.name.shown);
        reply_session(asked, 201, &form.session);
    }
}

static void refuse(request *asked, int status, const account_session *session, const reason *why) {
    if (status == 429) {
        reply_too_many(asked, session->wait_ms, "%s", why->text);
    } else {
        reply_error(asked, status, "%s", why->text);
    }
}

static void handle_login(request *asked) {
    const char *username = request_text(asked, "username");
    const char *password = username ? request_text(asked, "password") : NULL;
    if (!password) {
        return;
    }
    account_session session;
    reason why;
    int status = account_log_in(asked, username, password, &session, &why);
    if (status == 200) {
        reply_session(asked, 200, &session);
    } else {
        refuse(asked, status, &session, &why);
    }
}

static bool store_password(database *tx, void *context) {
    const account_form *form = context;
    const account *who = &form->session.who;
    db_run(tx, "UPDATE accounts SET password = $2 WHERE id = $1", DB_INT(who->id),
           DB_TEXT(form->hash));
    db_run(tx, "DELETE FROM tokens WHERE account = $1 AND id <> $2", DB_INT(who->id),
           DB_INT(who->token));
    return true;
}

static void handle_password(request *asked) {
    const char *old = request_text(asked, "password");
    const char *wanted = old ? request_text(asked, "new_password") : NULL;
    if (!wanted) {
        return;
    }
    account_form form = {asked->host};
    reason why;
    int status = password_check(wanted, &why)
                     ? password_try(asked, asked->who.username, old, &form.session, &why)
                     : 400;
    if (status != 200) {
        // 401 would tell the client that its token is bad.
        refuse(asked, status == 401 ? 403 : status, &form.session, &why);
        return;
    }
    form.session.who = asked->who;
    bool stored = password_hash(wanted, form.hash) &&
                  db_transaction_locking(asked->host->db, store_password, &form) == DB_COMMITTED;
    (stored ? reply_done : reply_unavailable)(asked);
}

static void handle_tokens(request *asked) {
    db_rows rows = db_query(asked->host->db,
                            "SELECT id, created_at, expires_at FROM tokens"
                            " WHERE account = $1 AND expires_at > {now} ORDER BY id DESC",
                            DB_INT(asked->who.id));
    api_token_list tokens = {0};
    for (int i = 0; i < rows.count; i++) {
        int64_t id = db_int(&rows, i, 0);
        *ADD_ROW(&asked->pool, tokens) =
            (api_token){id, db_int(&rows, i, 1), db_int(&rows, i, 2), id == asked->who.token};
    }
    reply_rows(asked, rows, ENCODE(api_tokens, tokens));
}

static void revoke_token(request *asked, int64_t id) {
    int64_t revoked = db_run(asked->host->db, "DELETE FROM tokens WHERE id = $1 AND account = $2",
                             DB_INT(id), DB_INT(asked->who.id));
    if (revoked) {
        (revoked < 0 ? reply_unavailable : reply_done)(asked);
    } else {
        reply_error(asked, 404, "You have no token %" PRId64 ".", id);
    }
}

static void handle_logout(request *asked) {
    revoke_token(asked, asked->who.token);
}

static void handle_revoke(request *asked) {
    int64_t id = 0;
    if (request_part_id(asked, "id", &id)) {
        revoke_token(asked, id);
    }
}

static void handle_revoke_others(request *asked) {
    int64_t revoked = db_run(asked->host->db, "DELETE FROM tokens WHERE account = $1 AND id <> $2",
                             DB_INT(asked->who.id), DB_INT(asked->who.token));
    (revoked < 0 ? reply_unavailable : reply_done)(asked);
}

static void handle_friends(request *asked) {
    db_rows rows = db_query(asked->host->db,
                            "SELECT a.username, a.display_name, EXISTS"
                            " (SELECT 1 FROM friends b WHERE b.account = a.id AND b.friend = $1)"
                            " FROM friends f JOIN accounts a ON a.id = f.friend"
                            " WHERE f.account = $1 AND a.banned = 0 ORDER BY a.name_key",
                            DB_INT(asked->who.id));
    api_friend_list friends = {0};
    for (int i = 0; i < rows.count; i++) {
        *ADD_ROW(&asked->pool, friends) =
            (api_friend){{db_text(&rows, i, 0), db_text(&rows, i, 1)}, db_int(&rows, i, 2)};
    }
    reply_rows(asked, rows, ENCODE(api_friends, friends));
}

typedef struct {
    int64_t follower;
    account followed;
} friendship;

static bool find_friend(request *asked, friendship *out) {
    const char *name = request_part(asked, "username");
    out->follower = asked->who.id;
    account_lookup found = account_by_name(asked->host->db, name, &out->followed);
    if (found == ACCOUNT_FAILED) {
        reply_unavailable(asked);
    } else if (found != ACCOUNT_FOUND) {
        reply_error(asked, 404, "No player is called %.100s.", name);
    }
    return found == ACCOUNT_FOUND;
}

static bool store_friend(database *tx, void *context) {
    const friendship *pair = context;
    db_run(tx, "INSERT INTO friends (account, friend) VALUES ($1, $2) ON CONFLICT DO NOTHING",
           DB_INT(pair->follower), DB_INT(pair->followed.id));
    return db_number(tx, "SELECT count(*) FROM friends WHERE account = $1",
                     DB_INT(pair->follower)) <= ACCOUNT_MAX_FRIENDS;
}

// Following needs no consent, since it only narrows boards that anyone may read.
static void handle_follow(request *asked) {
    friendship pair;
    if (!find_friend(asked, &pair)) {
        return;
    }
    if (pair.followed.id == pair.follower) {
        reply_error(asked, 422,
                    "You can't follow yourself: you are always on your friends' board.");
        return;
    }
    db_outcome outcome = db_transaction(asked->host->db, store_friend, &pair);
    if (outcome == DB_DECLINED) {
        reply_error(asked, 422, "You can follow at most %d players.", ACCOUNT_MAX_FRIENDS);
    } else {
        (outcome == DB_FAILED ? reply_unavailable : handle_friends)(asked);
    }
}

static void handle_unfollow(request *asked) {
    friendship pair;
    if (find_friend(asked, &pair)) {
        int64_t gone =
            db_run(asked->host->db, "DELETE FROM friends WHERE account = $1 AND friend = $2",
                   DB_INT(pair.follower), DB_INT(pair.followed.id));
        (gone < 0 ? reply_unavailable : handle_friends)(asked);
    }
}

static void handle_me(request *asked) {
    reply_json(asked, 200, ENCODE(api_player, asked->who.username, asked->who.display_name));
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
