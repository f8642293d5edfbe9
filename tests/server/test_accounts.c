#include "challenge_fixture.h"

#include "server/accounts/accounts.h"

#define ACCOUNTS "/api/v1/accounts"
#define LOGIN "/api/v1/login"
#define ME "/api/v1/me"
#define FORM(name, password) "{\"username\":\"" name "\",\"password\":\"" password "\"}"

static server *host;

static test_token token_from(const char *path, int status, const char *form) {
    const json_t *answer = test_ask(host, status, "POST", path, NULL, form);
    test_token token = {0};
    text_copy(token.text, sizeof token.text, json_string_value(json_object_get(answer, "token")));
    return token;
}

static void refuses_form(const char *path, const char *form, int status, const char *words) {
    test_answers(host, (server_question){"POST", path, NULL, form}, status, words);
}

TEST(a_name_is_one_whatever_its_case_or_spelling) {
    test_token zoe = token_from(ACCOUNTS, 201, FORM("Zoë Straße", "crème brûlée"));
    refuses_form(ACCOUNTS, FORM("ZOË STRASSE", "peanut butter"), 409, "is taken");
    refuses_form(ACCOUNTS, FORM(" zoe\\u0308  straße", "peanut butter"), 409, "is taken");
    refuses_form(ACCOUNTS, FORM("Ｚoë Straße", "peanut butter"), 409, "is taken");
    token_from(LOGIN, 200, FORM("zoë strasse", "cre\\u0300me brûlée"));

    test_ask(host, 200, "PATCH", ME, zoe.text, "{\"display_name\":\"'); DROP TABLE tokens;--\"}");
    assert_picks(test_ask(host, 200, "GET", ME, zoe.text, NULL), "",
                 "{'username':'Zoë Straße','display_name':''); DROP TABLE tokens;--'}");
}

TEST(a_bad_form_is_told_why) {
    refuses_form(ACCOUNTS, FORM("Kit", "short"), 400, "8 to 256 characters");
    refuses_form(ACCOUNTS, FORM("\\u0396\\u043eë Straße", "peanut butter"), 409, "is taken");
    refuses_form(ACCOUNTS, FORM("..", "peanut butter"), 400, "dots");
    refuses_form(ACCOUNTS, FORM("", "peanut butter"), 400, "name");
    refuses_form(ACCOUNTS, FORM("Kit\\u001b[2J", "peanut butter"), 400, "name");
    refuses_form(ACCOUNTS, FORM("Kit\\nroot", "peanut butter"), 400, "name");
    refuses_form(ACCOUNTS, FORM("Kit\\u202e", "peanut butter"), 400, "name");
    refuses_form(ACCOUNTS, FORM("Kit\\u0000", "peanut butter"), 400, "not valid JSON");
    refuses_form(ACCOUNTS, "{\"username\":7,\"password\":\"peanut butter\"}", 400, "username");
    refuses_form(LOGIN, "{\"username\":\"Kit\"}", 400, "password");
    refuses_form(LOGIN, FORM("Kit", "peanut butter"), 401, "The name or the password is wrong");
}

TEST(the_database_holds_no_password_and_no_token) {
    test_token ada = token_from(ACCOUNTS, 201, FORM("Ada", "peanut butter"));
    db_rows rows = db_query(host->db, "SELECT password, digest FROM accounts a"
                                      " JOIN tokens t ON t.account = a.id WHERE username = 'Ada'");
    size_t size = 0;
    const void *digest = db_blob(&rows, 0, 1, &size);
    assert_true(text_starts_with(db_text(&rows, 0, 0), "$argon2id$v=19$m=65536,"));
    assert_int_equal(size, 32);
    assert_null(memmem(digest, size, ada.text + 3, 8));
    db_rows_free(&rows);
}

TEST(a_token_lasts_until_it_expires_or_is_revoked) {
    test_token first = token_from(ACCOUNTS, 201, FORM("Bo", "peanut butter"));
    test_token second = token_from(LOGIN, 200, FORM("Bo", "peanut butter"));
    test_token other = test_account(host, "Cy");
    const json_t *listed = test_ask(host, 200, "GET", ME "/tokens", first.text, NULL);
    assert_picks(listed, "tokens.*.current", "[false,true]");
    char newest[64];
    text_format(newest, sizeof newest, ME "/tokens/%s", pick(listed, "tokens.0.id"));

    test_ask(host, 404, "DELETE", newest, other.text, NULL);
    test_ask(host, 200, "DELETE", ME "/tokens", other.text, NULL);
    test_ask(host, 200, "GET", ME, second.text, NULL);
    test_ask(host, 200, "DELETE", newest, first.text, NULL);
    test_ask(host, 401, "GET", ME, second.text, NULL);
    test_ask(host, 200, "POST", "/api/v1/logout", first.text, NULL);
    test_ask(host, 401, "GET", ME, first.text, NULL);

    other.text[10] ^= 1;
    test_ask(host, 401, "GET", ME, other.text, NULL);
    other.text[10] ^= 1;
    assert_int_equal(db_number(host->db,
                               "SELECT expires_at - created_at FROM tokens WHERE account = $1",
                               DB_INT(other.account)),
                     500 * 1000);
    db_run(host->db, "UPDATE tokens SET expires_at = {now} WHERE account = $1",
           DB_INT(other.account));
    test_answers(host, (server_question){"GET", ME, other.text}, 401, "expired");
    test_answers(host, (server_question){"GET", GEARS "/leaderboard", other.text}, 401, "expired");
}

TEST(a_new_password_needs_the_old_and_ends_other_sessions) {
    test_token here = token_from(ACCOUNTS, 201, FORM("Di", "peanut butter"));
    test_token there = token_from(LOGIN, 200, FORM("Di", "peanut butter"));
    test_ask(host, 403, "POST", ME "/password", there.text,
             "{\"password\":\"a guess\",\"new_password\":\"stolen now\"}");
    test_ask(host, 200, "POST", ME "/password", here.text,
             "{\"password\":\"peanut butter\",\"new_password\":\"almond butter\"}");
    test_ask(host, 401, "GET", ME, there.text, NULL);
    test_ask(host, 200, "GET", ME, here.text, NULL);
    token_from(LOGIN, 200, FORM("Di", "almond butter"));
}

// The addresses here are only labels: no socket is opened.
TEST(guessing_is_stopped_without_locking_the_owner_out) {
    token_from(ACCOUNTS, 201, FORM("Eve", "peanut butter"));
    server_question guess = {"POST", LOGIN, NULL, FORM("EVE", "a guess"), "192.0.2.1"};
    test_answers(host, guess, 401, "wrong");
    test_answers(host, guess, 401, "wrong");
    guess.body = FORM("Eve", "peanut butter");
    test_answers(host, guess, 429, "too many wrong passwords");
    token_from(LOGIN, 200, guess.body);

    db_run(host->db, "UPDATE login_failures SET failed_at = failed_at - 300000");
    test_answers(host, guess, 200, "token");
}

TEST(an_address_can_make_only_so_many_accounts) {
    server_question form = {"POST", ACCOUNTS, NULL, FORM("Fay", "peanut butter"), "2001:db8::1"};
    test_answers(host, form, 201, "token");
    form.body = FORM("Gus", "peanut butter");
    form.address = "2001:db8::2";
    test_answers(host, form, 429, "1 accounts an hour");
}

TEST(a_banned_name_can_not_be_used_or_taken) {
    test_token hal = test_account(host, "Hal");
    assert_true(account_set_banned(host, "HAL", true, NULL));
    assert_true(account_set_banned(host, "Rude", true, NULL));
    test_answers(host, (server_question){"GET", ME, hal.text}, 403, "banned");
    refuses_form(ACCOUNTS, FORM("rude", "peanut butter"), 409, "is taken");
    assert_true(account_set_banned(host, "Hal", false, NULL));
    test_ask(host, 200, "GET", ME, hal.text, NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_is_one_whatever_its_case_or_spelling),
        cmocka_unit_test(a_bad_form_is_told_why),
        cmocka_unit_test(the_database_holds_no_password_and_no_token),
        cmocka_unit_test(a_token_lasts_until_it_expires_or_is_revoked),
        cmocka_unit_test(a_new_password_needs_the_old_and_ends_other_sessions),
        cmocka_unit_test(guessing_is_stopped_without_locking_the_owner_out),
        cmocka_unit_test(an_address_can_make_only_so_many_accounts),
        cmocka_unit_test(a_banned_name_can_not_be_used_or_taken)};
    host =
        test_server_start("login-attempts", "2", "registrations", "1", "token-life", "500", NULL);
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    test_server_stop(host);
    return failed;
}
