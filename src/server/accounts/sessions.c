// Registering, logging in and changing a password.
#include "server/accounts/internal.h"

#include "platform/clock.h"
#include "server/log.h"

typedef struct {
    const server *host;
    account_name name, display;
    char hash[PASSWORD_HASH_SIZE];
    account_session session;
} application;

static void reply_session(request *asked, int status, const account_session *session) {
    reply_json(asked, status,
               json_pack("{ss sI ss ss}", "token", session->token, "expires_at",
                         (json_int_t)session->expires_at, "username", session->who.username,
                         "display_name", session->who.display_name));
}

static bool store_account(database *tx, void *context) {
    application *form = context;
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

static bool may_register(request *asked) {
    const server_flags *flags = asked->host->flags;
    accounts_state *state = asked->state;
    if (asked->exempt) {
        return true;
    }
    int64_t wait_ms = limiter_take(state->registrations, asked->network, 1, clock_steady_ms());
    if (wait_ms) {
        reply_too_many(asked, wait_ms, "An address may make %" PRId64 " accounts an hour.",
                       flag_number(flags, "registrations"));
    }
    return !wait_ms;
}

void handle_register(request *asked) {
    const char *username = request_text(asked, "username");
    const char *password = username ? request_text(asked, "password") : NULL;
    const json_t *given = json_object_get(asked->json, "display_name");
    const char *display =
        password && given && !json_is_null(given) ? request_text(asked, "display_name") : username;
    if (!password || !display) {
        return;
    }
    application form = {asked->host};
    reason why;
    if (!account_name_check(username, &form.name, &why) || !password_check(password, &why) ||
        !account_name_check(*display ? display : username, &form.display, &why)) {
        reply_error(asked, 400, "%s", why.text);
        return;
    }
    db_outcome outcome = DB_DECLINED;
    account_lookup found = account_by_name(asked->host->db, username, &form.session.who);
    if (found == ACCOUNT_UNKNOWN) {
        if (!may_register(asked)) {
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
        ((accounts_state *)asked->state)->registered++;
        server_log("registered from=%s account=%" PRId64 " name=%s", asked->address,
                   form.session.who.id, form.name.shown);
        reply_session(asked, 201, &form.session);
    }
}

static bool store_token(database *tx, void *context) {
    application *form = context;
    token_issue(form->host, tx, &form->session);
    return true;
}

int account_log_in(request *asked, const char *username, const char *password, account_session *out,
                   reason *why) {
    application form = {asked->host};
    int status = password_try(asked, username, password, &form.session, why);
    if (status == 200 && db_transaction_locking(asked->host->db, store_token, &form) == DB_FAILED) {
        reason_set(why, "The server can't reach its database. Try again shortly.");
        status = 503;
    }
    *out = status == 200 ? form.session : (account_session){.wait_ms = form.session.wait_ms};
    return status;
}

static void refuse(request *asked, int status, const account_session *session, const reason *why) {
    if (status == 429) {
        reply_too_many(asked, session->wait_ms, "%s", why->text);
    } else {
        reply_error(asked, status, "%s", why->text);
    }
}

void handle_login(request *asked) {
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
    const application *form = context;
    const account *who = &form->session.who;
    db_run(tx, "UPDATE accounts SET password = $2 WHERE id = $1", DB_INT(who->id),
           DB_TEXT(form->hash));
    db_run(tx, "DELETE FROM tokens WHERE account = $1 AND id <> $2", DB_INT(who->id),
           DB_INT(who->token));
    return true;
}

void handle_password(request *asked) {
    const char *old = request_text(asked, "password");
    const char *wanted = old ? request_text(asked, "new_password") : NULL;
    if (!wanted) {
        return;
    }
    application form = {asked->host};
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
