// Bad input, and the limits on what one player may cost. Addresses here are only labels.
#include "challenge_fixture.h"

#include "server/area.h"
#include "server/limiter.h"

#define SOLUTIONS GEARS "/solutions"

static server *host;

// The caller frees it.
static char *repeated(const char *start, const char *piece, size_t count, const char *end) {
    char *text = NEW_ARRAY(char, strlen(start) + count * strlen(piece) + strlen(end) + 1);
    char *at = stpcpy(text, start);
    for (size_t i = 0; i < count; i++) {
        at = stpcpy(at, piece);
    }
    stpcpy(at, end);
    return text;
}

static void send_body(const test_token *sender, const char *body, int status, const char *words) {
    test_answers(host, (server_question){"POST", SOLUTIONS, sender->text, body}, status, words);
}

TEST(a_bad_address_is_told_why) {
    char *endless = repeated("/api/v1/info?", "a", 5000, "");
    const struct {
        const char *target;
        int status;
        const char *words;
    } cases[] = {{GEARS "/leaderboard?metric=speed", 400, "not speed"},
                 {GEARS "/leaderboard?limit=201", 400, "from 1 to 200"},
                 {GEARS "/leaderboard?offset=-1", 400, "offset"},
                 {GEARS "/leaderboard?friends=maybe", 400, "true or false"},
                 {GEARS "/leaderboard?metric=%ff", 400, "UTF-8"},
                 {GEARS "/leaderboard?metric=%00", 400, "UTF-8"},
                 {"/api/v1/challenges/one-chain/front", 404, "No challenge is called one-chain"},
                 {"/api/v1/entries/99999999999999999999", 404, "not a number"},
                 {"/api/v1/entries/1'%20OR%201=1", 404, "not a number"},
                 {"/api/v1/nothing", 404, "nothing at"},
                 {"/api/v1/login", 405, "takes POST"},
                 {endless, 414, "4096 bytes"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        test_answers(host, (server_question){"GET", cases[i].target}, cases[i].status,
                     cases[i].words);
    }
    free(endless);
}

TEST(a_bad_body_is_told_why) {
    test_token ann = test_account(host, "Ann");
    char *large = repeated("{\"blueprint\":\"", "a", 1 << 20, "\"}");
    char *deep = repeated("{\"blueprint\":", "[", 33, "");
    send_body(&ann, large, 413, "1048576 bytes");
    send_body(&ann, deep, 400, "32 levels");
    send_body(&ann, "{\"blueprint\":", 400, "column 13");
    send_body(&ann, "[]", 400, "JSON object");
    send_body(&ann, "{\"blueprint\":\"\xff\"}", 400, "not valid JSON");
    send_body(&ann, "{\"blueprint\":7}", 400, "as a string");
    send_body(&ann, "{\"blueprint\":\"hello\"}", 422, "share code");
    send_body(&ann, "\xEF\xBB\xBF{\"blueprint\":\"SJ1eJw=\"}\r\n", 422, "cut short");
    free(large);
    free(deep);
}

TEST(a_design_has_a_largest_size) {
    test_token ben = test_account(host, "Ben");
    char *bomb = repeated("{\"entities\":[", " ", 3 << 20, "]}");
    char *crowd = repeated("{\"entities\":[", "{},", 20001, "{}]}");
    char *deep = repeated("{\"entities\":", "[", 5000, "");
    send_body(&ben, body_of_design(bomb), 422, "limit of 2 MB");
    send_body(&ben, body_of_design(crowd), 422, "20000 parts");
    send_body(&ben, body_of_design(deep), 422, "reasons");
    free(bomb);
    free(crowd);
    free(deep);
}

// Whatever routes there are: nonsense gets a reason, and none that needs a token does without.
TEST(no_route_fails_on_nonsense) {
    test_token cat = test_account(host, "Cat");
    for (int i = 0; server_areas[i]; i++) {
        for (const route *def = server_areas[i]->routes; def && def->path; def++) {
            if (def->auth == AUTH_REQUIRED) {
                test_ask(host, 401, def->method, def->path, NULL, "{}");
                test_ask(host, 401, def->method, def->path, "sj_wrong", "{}");
            }
            server_answer answer =
                server_call(host, (server_question){def->method, def->path, cat.text, "{\"a\":"});
            assert_in_range(answer.status, 200, 499);
            server_answer_free(&answer);
        }
    }
}

TEST(an_account_and_an_address_each_have_a_rate) {
    test_token dan = test_account(host, "Dan"), eve = test_account(host, "Eve");
    server_question sent = {"POST", SOLUTIONS, dan.text, "{\"blueprint\":\"\"}"};
    for (int i = 0; i < 4; i++) {
        test_answers(host, sent, 422, "reasons");
    }
    test_answers(host, sent, 429, "4 solutions a minute");
    send_body(&eve, body_of_line(0), 201, "scores");

    server_question read = {"GET", "/api/v1/info", .address = "192.0.2.1"};
    test_answers(host, read, 200, "starjar");
    test_answers(host, read, 429, "1 requests a minute");
    read.address = "192.0.2.2";
    test_answers(host, read, 200, "starjar");
}

TEST(a_limit_is_earned_back_evenly) {
    limiter *limit = limiter_new(2, 1000);
    assert_int_equal(limiter_take(limit, 7, 2, 5000), 0);
    assert_int_equal(limiter_take(limit, 7, 1, 5100), 400);
    assert_int_equal(limiter_take(limit, 7, 1, 5500), 0);
    limiter_charge(limit, 7, 10, 5500);
    assert_int_equal(limiter_take(limit, 7, 0, 5500), 5000);
    limiter_free(limit);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_bad_address_is_told_why),
                                       cmocka_unit_test(a_bad_body_is_told_why),
                                       cmocka_unit_test(a_design_has_a_largest_size),
                                       cmocka_unit_test(no_route_fails_on_nonsense),
                                       cmocka_unit_test(an_account_and_an_address_each_have_a_rate),
                                       cmocka_unit_test(a_limit_is_earned_back_evenly)};
    host =
        test_server_start("solution-rate", "4", "address-rate", "1", "quick-check", "10000", NULL);
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    test_server_stop(host);
    return failed;
}
