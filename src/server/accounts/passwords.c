// Argon2id, and the limits on guessing. Failures are kept in the database, for all servers to see.
#include "server/accounts/internal.h"

#include "base/hash.h"
#include "server/log.h"

#include <sodium/crypto_pwhash.h>
#include <utf8proc.h>

static_assert(PASSWORD_HASH_SIZE == crypto_pwhash_STRBYTES, "room for a hash");

// One name from one address gets --login-attempts. So that a stranger can't easily lock a player
// out, a name from anywhere, or an address for any name, gets this many times more.
enum { WIDER = 10 };

bool password_check(const char *password, reason *why) {
    size_t characters = 0;
    for (const char *at = password; *at; at++) {
        characters += (*at & 0xC0) != 0x80;
    }
    return (characters >= PASSWORD_MIN_CHARACTERS && characters <= PASSWORD_MAX_CHARACTERS) ||
           REFUSE(why, "A password needs %d to %d characters; this one has %zu.",
                  PASSWORD_MIN_CHARACTERS, PASSWORD_MAX_CHARACTERS, characters);
}

// Keyboards differ in how they spell an accent.
static char *normal_form(const char *password) {
    char *composed = (char *)utf8proc_NFC((const uint8_t *)password);
    return composed ? composed : memory_copy_text(password);
}

bool password_hash(const char *password, char out[PASSWORD_HASH_SIZE]) {
    char *normal = normal_form(password);
    int failed =
        crypto_pwhash_str_alg(out, normal, strlen(normal), crypto_pwhash_OPSLIMIT_INTERACTIVE,
                              crypto_pwhash_MEMLIMIT_INTERACTIVE, crypto_pwhash_ALG_ARGON2ID13);
    free(normal);
    return !failed;
}

// Takes as long when `hash` is "", as for a name that nobody has.
static bool password_matches(const char *hash, const char *password) {
    char stored[PASSWORD_HASH_SIZE] = "";
    if (!*hash) {
        password_hash(password, stored);
        return false;
    }
    text_copy(stored, sizeof stored, hash);
    char *normal = normal_form(password);
    bool matches = crypto_pwhash_str_verify(stored, normal, strlen(normal)) == 0;
    free(normal);
    return matches;
}

// The milliseconds until another attempt is allowed, or -1 if the database failed.
static int64_t time_to_wait(const request *asked, int64_t name) {
    int64_t most = flag_number(asked->host->flags, "login-attempts");
    db_rows rows = db_query(asked->host->db,
                            "SELECT name = $1, network = $2, failed_at + $3 - {now}"
                            " FROM login_failures WHERE (name = $1 OR network = $2)"
                            " AND failed_at > {now} - $3 ORDER BY failed_at DESC",
                            DB_INT(name), DB_INT(asked->network), DB_INT(LOGIN_WINDOW_MS));
    int64_t of_name = 0, of_address = 0, of_both = 0, wait_ms = rows.ok ? 0 : -1;
    for (int i = 0; i < rows.count && !wait_ms; i++) {
        of_name += db_int(&rows, i, 0);
        of_address += !asked->exempt && db_int(&rows, i, 1);
        of_both += db_int(&rows, i, 0) && db_int(&rows, i, 1);
        if (of_both >= most || MAX(of_name, of_address) >= WIDER * most) {
            wait_ms = MAX(1, db_int(&rows, i, 2));
        }
    }
    db_rows_free(&rows);
    return wait_ms;
}

static int refuse_unavailable(reason *why) {
    reason_set(why, DB_UNREACHABLE);
    return 503;
}

int password_try(request *asked, const char *username, const char *password, account_session *out,
                 reason *why) {
    *out = (account_session){0};
    database *db = asked->host->db;
    account_name name;
    const char *key = account_name_check(username, &name, NULL) ? name.key : "";
    // Only a hash of the name is kept, since passwords get typed there by mistake.
    int64_t name_hash = (int64_t)(hash_text(0, key) >> 32);
    out->wait_ms = time_to_wait(asked, name_hash);
    if (out->wait_ms) {
        reason_set(why, "There have been too many wrong passwords.");
        return out->wait_ms < 0 ? refuse_unavailable(why) : 429;
    }
    db_rows rows = db_query(
        db, "SELECT id, username, display_name, banned, password FROM accounts WHERE name_key = $1",
        DB_TEXT(key));
    account_lookup found = account_from_row(&rows, &out->who);
    bool matches = rows.ok && password_matches(db_text(&rows, 0, 4), password);
    db_rows_free(&rows);
    if (found == ACCOUNT_FAILED) {
        return refuse_unavailable(why);
    }
    if (matches) {
        reason_set(why, "This account is banned.");
        return found == ACCOUNT_BANNED ? 403 : 200;
    }
    ((accounts_state *)server_state(asked->host, &server_area_accounts))->failed_logins++;
    server_log("wrong password from=%s account=%" PRId64, asked->address, out->who.id);
    db_run(db, "INSERT INTO login_failures (name, network, failed_at) VALUES ($1, $2, {now})",
           DB_INT(name_hash), DB_INT(asked->network));
    reason_set(why, "The name or the password is wrong.");
    return 401;
}

typedef struct {
    const server *host;
    account_session session;
} login;

static bool store_token(database *tx, void *context) {
    login *granted = context;
    token_issue(granted->host, tx, &granted->session);
    return true;
}

int account_log_in(request *asked, const char *username, const char *password, account_session *out,
                   reason *why) {
    login attempt = {asked->host};
    int status = password_try(asked, username, password, &attempt.session, why);
    if (status == 200 &&
        db_transaction_locking(asked->host->db, store_token, &attempt) == DB_FAILED) {
        status = refuse_unavailable(why);
    }
    *out = status == 200 ? attempt.session : (account_session){.wait_ms = attempt.session.wait_ms};
    return status;
}
