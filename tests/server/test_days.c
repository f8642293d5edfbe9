// The daily puzzles' boards. Every date here is long past or far off, whenever the test is run.
#include "challenge_fixture.h"

#include "challenge/daily/daily.h"
#include "server/challenges/internal.h"

#define DAY "/api/v1/challenges/daily-2001-02-03"

static server *host;
static test_token ann;
static char body[4096];

static void expect(const char *method, const char *target, int status, const char *words) {
    bool posts = text_equal(method, "POST");
    test_answers(host, (server_question){method, target, ann.text, posts ? body : NULL}, status,
                 words);
}

static challenges_state *area(void) {
    return server_state(host, &server_area_challenges);
}

TEST(each_day_has_boards_of_its_own) {
    expect("POST", DAY "/solutions", 201, "daily-2001-02-03");
    assert_picks(test_ask(host, 200, "GET", DAY "/leaderboard", NULL, NULL), "entries.*.username",
                 "['Ann']");
    expect("GET", "/api/v1/challenges/daily-2001-02-04/leaderboard", 200, "\"total\":0");
    expect("GET", "/challenges/daily-2001-02-03", 200, "Saturday 3 February 2001");
    expect("GET", "/players/Ann", 200, "/challenges/daily-2001-02-03");
    expect("GET", "/entries/1", 200, "/challenges/daily-2001-02-03");
}

TEST(a_day_that_has_not_come_is_refused) {
    expect("POST", "/api/v1/challenges/daily-9999-01-01/solutions", 404, "has not come");
    expect("GET", "/api/v1/challenges/daily-9999-01-01/front", 404, "has not come");
    expect("GET", "/challenges/daily-9999-01-01", 404, "has not come");
    expect("GET", "/api/v1/challenges/daily-2001-02-30/front", 404, "01 to 28");
    reason why;
    assert_null(puzzle_book_find(host->book, "daily-9999-01-01", &why)); // as the gallery asks
    assert_contains(why.text, "has not come");
}

TEST(reading_many_days_makes_no_puzzle_and_keeps_no_board) {
    long long made = area()->days.made, kept = shlen(area()->boards);
    for (int day = DAY_FIRST; day < DAY_FIRST + 40; day++) {
        char target[128];
        text_format(target, sizeof target, "/api/v1/challenges/%s/%s", day_id(day).text,
                    day % 2 ? "histograms" : "leaderboard");
        expect("GET", target, 200, "");
    }
    expect("GET", "/daily?page=3", 200, "/challenges/daily-");
    assert_int_equal(area()->days.made, made);
    assert_int_equal(shlen(area()->boards), kept);
}

TEST(an_address_may_have_only_so_many_puzzles_made) {
    expect("GET", "/challenges/daily-2001-02-05", 429, "and 3 in all. Try again in ");
    expect("POST", "/api/v1/challenges/daily-2001-02-05/solutions", 429, "Too many earlier days");
    expect("GET", "/challenges/daily-2001-02-03", 200, "Ann");
    assert_int_equal(area()->days.made, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_day_has_boards_of_its_own),
        cmocka_unit_test(an_address_may_have_only_so_many_puzzles_made),
        cmocka_unit_test(a_day_that_has_not_come_is_refused),
        cmocka_unit_test(reading_many_days_makes_no_puzzle_and_keeps_no_board)};
    puzzle_book *own = puzzle_book_load(NULL, NULL);
    text_format(body, sizeof body, "{\"blueprint\":\"%s\"}",
                puzzle_book_find(own, "daily-2001-02-03", NULL)->pars[0].code);
    puzzle_book_free(own);
    host = test_server_start("day-rate", "1", "quick-check", "10000", NULL);
    ann = test_account(host, "Ann");
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    test_server_stop(host);
    return failed;
}
