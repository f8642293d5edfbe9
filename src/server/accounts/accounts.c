// Accounts as they are stored: their names, bans and tokens.
#include "server/accounts/internal.h"

#include <sodium.h>
#include <uchar.h>
#include <utf8proc.h>

enum { ZERO_WIDTH_NON_JOINER = 0x200C, ZERO_WIDTH_JOINER = 0x200D };
enum { TOKEN_BYTES = 32, DIGEST_BYTES = 32 };

// Marks of direction and other unseen characters could make one name pass for another. Some
// scripts, and emoji, can't be written without joiners.
static bool has_hidden_characters(const char *text) {
    const uint8_t *at = (const uint8_t *)text;
    for (int32_t character = 0; *at;) {
        at += utf8proc_iterate(at, -1, &character);
        if (utf8proc_category(character) == UTF8PROC_CATEGORY_CF &&
            character != ZERO_WIDTH_NON_JOINER && character != ZERO_WIDTH_JOINER) {
            return true;
        }
    }
    return false;
}

// The Latin letter that a Cyrillic or Greek one looks like in either case, or 0.
static char latin_twin(int32_t character) {
    static const char32_t foreign[] = U"авекмнорстухіјѕαβεζηικμνορτυχ";
    static const char latin[] = "abekmhopctyxijsabezhikmnoptyx";
    for (int i = 0; latin[i]; i++) {
        if (foreign[i] == (char32_t)character) {
            return latin[i];
        }
    }
    return 0;
}

static void fold_twins(char *text) {
    for (const char *at = text; *at;) {
        int32_t character = 0;
        size_t size = (size_t)utf8proc_iterate((const uint8_t *)at, -1, &character);
        char twin = latin_twin(character);
        memmove(text, twin ? &twin : at, twin ? 1 : size);
        text += twin ? 1 : size;
        at += size;
    }
    *text = '\0';
}

bool account_name_check(const char *typed, account_name *out, reason *why) {
    char *composed = (char *)utf8proc_NFC((const uint8_t *)typed);
    bool sound = text_player_name(out->shown, composed ? composed : typed, why);
    free(composed);
    if (!sound) {
        return false;
    }
    if (has_hidden_characters(out->shown)) {
        return REFUSE(why, "A name can't hold hidden characters or marks of direction.");
    }
    // Clients and browsers take these for steps in a path, so no link could lead to the player.
    if (text_equal(out->shown, ".") || text_equal(out->shown, "..")) {
        return REFUSE(why, "A name can't be just one or two dots.");
    }
    // Twice, since what a character stands for may itself have a case.
    uint8_t *once = utf8proc_NFKC_Casefold((const uint8_t *)out->shown);
    char *folded = once ? (char *)utf8proc_NFKC_Casefold(once) : NULL, *rest = NULL;
    if (folded) {
        fold_twins(folded);
    }
    out->key[0] = '\0';
    for (char *word = folded ? strtok_r(folded, " ", &rest) : NULL; word;
         word = strtok_r(NULL, " ", &rest)) {
        text_append(out->key, sizeof out->key, "%s%s", out->key[0] ? " " : "", word);
    }
    free(once);
    free(folded);
    return out->key[0] || REFUSE(why, "A name needs a character that can be seen.");
}

account_lookup account_from_row(const db_rows *rows, account *out) {
    *out = (account){db_int(rows, 0, 0)};
    text_copy(out->username, sizeof out->username, db_text(rows, 0, 1));
    text_copy(out->display_name, sizeof out->display_name, db_text(rows, 0, 2));
    return !rows->ok            ? ACCOUNT_FAILED
           : !rows->count       ? ACCOUNT_UNKNOWN
           : db_int(rows, 0, 3) ? ACCOUNT_BANNED
                                : ACCOUNT_FOUND;
}

static account_lookup account_by_exact_name(database *db, const char *username, account *out) {
    account_name name;
    if (!account_name_check(username, &name, NULL)) {
        return ACCOUNT_UNKNOWN;
    }
    db_rows rows =
        db_query(db, "SELECT id, username, display_name, banned FROM accounts WHERE name_key = $1",
                 DB_TEXT(name.key));
    account_lookup found = account_from_row(&rows, out);
    db_rows_free(&rows);
    return found;
}

// Pages show a name as @name, so that is how people type it.
account_lookup account_by_name(database *db, const char *username, account *out) {
    account_lookup found = account_by_exact_name(db, username, out);
    return found == ACCOUNT_UNKNOWN && *username == '@'
               ? account_by_exact_name(db, username + 1, out)
               : found;
}

void account_announce_change(server *host, database *tx, int64_t id) {
    for (int i = 0; server_areas[i]; i++) {
        if (server_areas[i]->account_changed) {
            server_areas[i]->account_changed(host, tx, id);
        }
    }
}

typedef struct {
    server *host;
    account_name name;
    bool banned;
} ban;

// An account with no password is only there to keep its name from being taken.
static bool store_ban(database *tx, void *context) {
    const ban *order = context;
    if (order->banned) {
        db_run(tx,
               "INSERT INTO accounts (username, display_name, name_key, password, created_at)"
               " VALUES ($1, $1, $2, '', {now}) ON CONFLICT (name_key) DO NOTHING",
               DB_TEXT(order->name.shown), DB_TEXT(order->name.key));
    } else if (db_run(tx, "DELETE FROM accounts WHERE name_key = $1 AND password = ''",
                      DB_TEXT(order->name.key)) == 1) {
        return true;
    }
    int64_t id = db_number(tx, "UPDATE accounts SET banned = $2 WHERE name_key = $1 RETURNING id",
                           DB_TEXT(order->name.key), DB_INT(order->banned));
    account_announce_change(order->host, tx, id);
    return id > 0;
}

bool account_set_banned(server *host, const char *username, bool banned, reason *why) {
    ban order = {.host = host, .banned = banned};
    if (!account_name_check(username, &order.name, why)) {
        return false;
    }
    db_outcome outcome = db_transaction_locking(host->db, store_ban, &order);
    if (outcome == DB_DECLINED) {
        return REFUSE(why, "No account is called %s.", username);
    }
    return outcome == DB_COMMITTED || REFUSE(why, "The database failed.");
}

// A token is 256 random bits, so a quick hash is enough to make a copy of the table useless.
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

bool account_circle(database *db, int64_t id, int64_t **ids) {
    db_rows rows = db_query(db, "SELECT friend FROM friends WHERE account = $1", DB_INT(id));
    arrput(*ids, id);
    for (int i = 0; i < rows.count; i++) {
        arrput(*ids, db_int(&rows, i, 0));
    }
    db_rows_free(&rows);
    return rows.ok;
}
