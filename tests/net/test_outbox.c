// Accounts and the outbox, across restarts and with the server down.
#include "net/outbox.h"
#include "platform/files.h"
#include "protocol/wire.h"
#include "support/mock_server.h"
#include "support/support.h"

#include <sys/stat.h>
#include <unistd.h>

static const char receipt[] = "{\"scores\":{}}";

static mock_server *mock;
static net_account *account;
static outbox *box;
static int64_t now;

static void start_game(void) {
    account = account_open();
    box = outbox_open(account);
}

static void quit_game(void) {
    outbox_close(box);
    account_close(account);
}

static void restart(void) {
    quit_game();
    start_game();
}

static sign_in_progress try_sign_in(const char *username, const char *token) {
    char body[200];
    text_format(body, sizeof body, "{\"token\":\"%s\",\"username\":\"%s\"}", token, username);
    mock_say_json(mock, 200, body);
    account_sign_in(account, username, "crunchy-secret", false);
    sign_in_progress progress;
    REPEAT_UNTIL((progress = account_sign_in_poll(account, NULL)) != SIGN_IN_WAITING, (void)0)
    return progress;
}

static void sign_in(const char *username, const char *token) {
    assert_int_equal(try_sign_in(username, token), SIGN_IN_DONE);
}

static int set_up(void **unused) {
    (void)unused;
    static int players;
    setenv("XDG_DATA_HOME", scratch_path(format_digits(++players).text).text, 1);
    mock = mock_open();
    start_game();
    assert_false(account_has_server(account));
    assert_true(account_use_server(account, mock_url(mock).text, NULL, NULL));
    sign_in("Pip", "pips-token");
    return 0;
}

static int tear_down(void **unused) {
    (void)unused;
    quit_game();
    mock_close(mock);
    return 0;
}

static bool post(uint64_t subject, const char *code) {
    json_t *body = json_pack("{s:s}", "blueprint", code);
    bool posted = outbox_post(box, subject, code, "/solutions", body, NULL);
    json_decref(body);
    return posted;
}

// Waits out the back-off, and then for the answer.
static void try_once(void) {
    assert_true(outbox_due_in(box, now) >= 0);
    now += outbox_due_in(box, now);
    outbox_step(box, now);
    assert_non_null(box->call);
    REPEAT_UNTIL(!box->call, outbox_step(box, now))
}

TEST(the_token_is_kept_privately_for_its_server_alone) {
    file_path path;
    struct stat status;
    assert_true(account_file(account, "account.json", &path, NULL));
    assert_int_equal(stat(path.text, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
    char *kept = file_read_text(path.text, 4096, NULL);
    assert_contains(kept, "pips-token");
    assert_null(strstr(kept, "crunchy-secret"));
    free(kept);

    restart();
    assert_true(account_signed_in(account));
    mock_server *other = mock_open();
    assert_true(account_use_server(account, mock_url(other).text, NULL, NULL));
    assert_string_equal(account->peer.token, "");
    assert_true(account_use_server(account, mock_url(mock).text, NULL, NULL));
    assert_string_equal(account->peer.token, "pips-token");
    mock_close(other);

    assert_int_equal(try_sign_in("Wren", "a\\r\\nCookie: b"), SIGN_IN_FAILED);
    assert_true(account_sign_out(account, NULL));
    REPEAT_UNTIL(strstr(mock_last_request(mock), "POST /api/v1/logout"), (void)0)
    restart();
    assert_false(account_signed_in(account) || account_expired(account));
}

TEST(a_letter_waits_ever_longer_and_outlives_the_game) {
    assert_true(post(1, "first try") && post(1, "gears"));
    mock_say_json(mock, 503, "{\"error\":\"Stopping.\"}");
    for (int64_t least = 1000; least < 1000000; least *= 2) {
        try_once();
        assert_in_range(outbox_due_in(box, now), MIN(least, 300000), MIN(least, 300000) * 5 / 4);
    }
    restart();
    assert_int_equal(outbox_count(box, LETTER_WAITING), 1);
    mock_say(mock, "HTTP/1.1 429 X\r\nRetry-After: 90\r\nContent-Length: 0\r\n\r\n");
    try_once();
    assert_int_equal(outbox_due_in(box, now), 90000);
    mock_say_json(mock, 200, "{\"welcome\":\"to the hotel\"}");
    try_once();
    mock_say_json(mock, 202, receipt);
    try_once();
    assert_int_equal(outbox_count(box, LETTER_WAITING), 1);

    mock_say_json(mock, 201, receipt);
    try_once();
    assert_contains(mock_last_request(mock), "{\"blueprint\":\"gears\"}");
    assert_int_equal(outbox_count(box, LETTER_DELIVERED), 1);
    restart();
    assert_null(box->letters);
}

TEST(a_refusal_is_kept_with_its_reason_and_not_sent_again) {
    assert_true(post(1, "gears"));
    mock_say_json(mock, 422,
                  "{\"server\":\"starjar\",\"error\":\"Not valid.\",\"reasons\":[\"Too slow.\"]}");
    try_once();
    restart();
    assert_int_equal(outbox_due_in(box, now), -1);
    assert_string_equal(outbox_find(box, 1)->why.text, "Not valid. Too slow.");
    outbox_retry(box, box->letters[0]);
    assert_int_equal(outbox_due_in(box, now), 0);
    outbox_discard(box, box->letters[0]);
    restart();
    assert_null(box->letters);
}

TEST(one_that_keeps_failing_lets_the_others_by) {
    assert_true(post(1, "poison") && post(2, "gears"));
    mock_say_json(mock, 500, "{}");
    try_once();
    try_once();
    assert_contains(mock_last_request(mock), "gears");
}

TEST(work_goes_only_with_the_token_of_whoever_did_it) {
    assert_true(post(1, "pips work"));
    mock_refuse(mock, 401, "Expired.");
    try_once();
    assert_true(account_expired(account));
    assert_true(post(2, "more of pips work"));
    restart();
    assert_int_equal(outbox_due_in(box, now), -1);

    sign_in("Wren", "wrens-token");
    assert_true(post(1, "wrens work"));
    mock_say_json(mock, 201, receipt);
    try_once();
    assert_contains(mock_last_request(mock), "Bearer wrens-token");
    assert_contains(mock_last_request(mock), "wrens work");
    assert_int_equal(outbox_due_in(box, now), -1);

    sign_in("Pip", "pips-new-token");
    mock_say_json(mock, 201, receipt);
    for (int i = 0; i < 2; i++) {
        try_once();
        assert_contains(mock_last_request(mock), "Bearer pips-new-token");
        assert_contains(mock_last_request(mock), "pips work");
    }
    assert_int_equal(outbox_count(box, LETTER_DELIVERED), 2);
}

TEST(it_is_bounded_and_leaves_a_damaged_file_alone) {
    for (uint64_t i = 0; i < OUTBOX_MAX_LETTERS; i++) {
        assert_true(post(i, "gears"));
    }
    assert_false(post(OUTBOX_MAX_LETTERS, "gears"));
    file_path path;
    assert_true(account_file(account, "outbox/torn.json", &path, NULL));
    assert_true(file_write_private(path.text, "{\"owner\":", NULL));
    restart();
    assert_int_equal(outbox_count(box, LETTER_WAITING), OUTBOX_MAX_LETTERS);
    assert_int_equal(box->damaged, 1);
    assert_true(file_exists(path.text));
}

#define SIGNED_IN(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        SIGNED_IN(the_token_is_kept_privately_for_its_server_alone),
        SIGNED_IN(a_letter_waits_ever_longer_and_outlives_the_game),
        SIGNED_IN(a_refusal_is_kept_with_its_reason_and_not_sent_again),
        SIGNED_IN(one_that_keeps_failing_lets_the_others_by),
        SIGNED_IN(work_goes_only_with_the_token_of_whoever_did_it),
        SIGNED_IN(it_is_bounded_and_leaves_a_damaged_file_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
