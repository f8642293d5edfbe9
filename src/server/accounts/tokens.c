// A token is 256 random bits, so a quick hash is enough to keep a copy of the table from being
// used.
#include "server/accounts/internal.h"

#include <sodium.h>

enum { TOKEN_BYTES = 32, DIGEST_BYTES = 32 };

static void digest_of(const char *token, uint8_t out[DIGEST_BYTES]) {
    crypto_generichash(out, DIGEST_BYTES, (const uint8_t *)token, strlen(token), NULL, 0);
}

void token_issue(const server *host, database *tx, account_session *session) {
    uint8_t bits[TOKEN_BYTES], digest[DIGEST_BYTES];
    randombytes_buf(bits, sizeof bits);
    text_copy(session->token, sizeof session->token, "sj_"); // so that none looks like an option
    sodium_bin2base64(session->token + 3, sizeof session->token - 3, bits, sizeof bits,
                      sodium_base64_VARIANT_URLSAFE_NO_PADDING);
    digest_of(session->token, digest);
    db_rows rows = db_query(tx,
                            "INSERT INTO tokens (account, digest, created_at, expires_at)"
                            " VALUES ($1, $2, {now}, {now} + $3) RETURNING id, expires_at",
                            DB_INT(session->who.id), DB_BLOB(digest, sizeof digest),
                            DB_INT(1000 * flag_number(host->flags, "token-life")));
    session->who.token = db_int(&rows, 0, 0);
    session->expires_at = db_int(&rows, 0, 1);
    db_rows_free(&rows);
    db_run(tx,
           "DELETE FROM tokens WHERE account = $1 AND id <="
           " (SELECT id FROM tokens WHERE account = $1 ORDER BY id DESC LIMIT 1 OFFSET $2)",
           DB_INT(session->who.id), DB_INT(ACCOUNT_MAX_TOKENS));
}

account_lookup account_by_token(database *db, const char *token, account *out) {
    uint8_t digest[DIGEST_BYTES];
    digest_of(token, digest);
    db_rows rows = db_query(db,
                            "SELECT a.id, a.username, a.display_name, a.banned, t.id"
                            " FROM tokens t JOIN accounts a ON a.id = t.account"
                            " WHERE t.digest = $1 AND t.expires_at > {now}",
                            DB_BLOB(digest, sizeof digest));
    account_lookup found = account_from_row(&rows, out);
    out->token = db_int(&rows, 0, 4);
    db_rows_free(&rows);
    return found;
}

bool account_still_valid(database *db, const account *who) {
    return db_number(db,
                     "SELECT count(*) FROM tokens t JOIN accounts a ON a.id = t.account"
                     " WHERE t.id = $1 AND t.expires_at > {now} AND a.banned = 0",
                     DB_INT(who->token)) != 0;
}

void handle_tokens(request *asked) {
    db_rows rows = db_query(asked->host->db,
                            "SELECT id, created_at, expires_at FROM tokens"
                            " WHERE account = $1 AND expires_at > {now} ORDER BY id DESC",
                            DB_INT(asked->who.id));
    if (!rows.ok) {
        reply_unavailable(asked);
        return;
    }
    json_t *list = json_array();
    for (int i = 0; i < rows.count; i++) {
        json_int_t id = db_int(&rows, i, 0), created = db_int(&rows, i, 1),
                   expires = db_int(&rows, i, 2);
        json_array_append_new(list,
                              json_pack("{sI sI sI sb}", "id", id, "created_at", created,
                                        "expires_at", expires, "current", id == asked->who.token));
    }
    db_rows_free(&rows);
    reply_json(asked, 200, json_pack("{so}", "tokens", list));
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

void handle_logout(request *asked) {
    revoke_token(asked, asked->who.token);
}

void handle_revoke(request *asked) {
    int64_t id = 0;
    if (request_part_id(asked, "id", &id)) {
        revoke_token(asked, id);
    }
}

void handle_revoke_others(request *asked) {
    int64_t revoked = db_run(asked->host->db, "DELETE FROM tokens WHERE account = $1 AND id <> $2",
                             DB_INT(asked->who.id), DB_INT(asked->who.token));
    (revoked < 0 ? reply_unavailable : reply_done)(asked);
}
