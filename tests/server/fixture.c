#include "fixture.h"

#include "base/hash.h"
#include "platform/entropy.h"
#include "server/accounts/internal.h"

static server_answer last_answer;

static file_path postgres_address(const char *name) {
    file_path address;
    text_format(address.text, sizeof address.text, "postgres://starjar@/%s?host=%s", name,
                getenv("STARJAR_TEST_POSTGRES"));
    return address;
}

file_path test_database(void) {
    char name[32], sql[96];
    text_format(name, sizeof name, "test_%s", hash_format(entropy_bits()).text);
    if (!getenv("STARJAR_TEST_POSTGRES")) {
        return scratch_path(name);
    }
    // A schema is much quicker to make than a database.
    file_path address = postgres_address("postgres");
    database *db = db_open(address.text, 1, NULL);
    assert_non_null(db);
    text_format(sql, sizeof sql, "CREATE SCHEMA %s", name);
    assert_int_equal(db_run(db, sql), 0);
    db_close(db);
    text_append(address.text, sizeof address.text, "&options=-csearch_path%%3D%s", name);
    return address;
}

typedef struct {
    server_flags flags; // first, so that the server's pointer leads back here
    file_path address;
} settings;

server *test_server_start(const char *flag, ...) {
    settings *own = NEW(settings);
    own->address = test_database();
    reason why;
    bool set = flags_set(&own->flags, "db", own->address.text, &why) &&
               flags_set(&own->flags, "trust-local", "", &why);
    va_list arguments;
    va_start(arguments, flag);
    for (; set && flag; flag = va_arg(arguments, const char *)) {
        set = flags_set(&own->flags, flag, va_arg(arguments, const char *), &why);
    }
    va_end(arguments);
    server *host = set ? server_open(&own->flags, &why) : NULL;
    if (!host || !server_start(host, &why)) {
        fail_msg("%s", why.text);
    }
    return host;
}

void test_server_stop(server *host) {
    settings *own = (settings *)host->flags;
    server_close(host);
    flags_free(&own->flags);
    free(own);
    server_answer_free(&last_answer);
}

test_token test_account(server *host, const char *username) {
    account_name name;
    assert_true(account_name_check(username, &name, NULL));
    account_session session = {0};
    session.who.id =
        db_number(host->db,
                  "INSERT INTO accounts (username, display_name, name_key, password, created_at)"
                  " VALUES ($1, $1, $2, 'none', {now}) RETURNING id",
                  DB_TEXT(name.shown), DB_TEXT(name.key));
    assert_true(session.who.id > 0);
    token_issue(host, host->db, &session);
    test_token token = {.account = session.who.id};
    text_copy(token.text, sizeof token.text, session.token);
    return token;
}

const json_t *test_ask(server *host, int status, const char *method, const char *target,
                       const char *token, const char *body) {
    server_answer answer = server_call(host, (server_question){method, target, token, body});
    server_answer_free(&last_answer);
    last_answer = answer;
    if (answer.status != status) {
        fail_msg("%s %s gave %d, not %d: %s", method, target, answer.status, status, answer.body);
    }
    return answer.json;
}
