#include "challenge_fixture.h"

#include "server/accounts/accounts.h"

#define SOLUTIONS GEARS "/solutions"
#define BOARD GEARS "/leaderboard?metric="

static server *host;
static test_token ann, ben, cat;
static formatted thrifty, busy; // the paths of Ann's entry and Ben's

static const json_t *get(const char *target, const test_token *asker) {
    return test_ask(host, 200, "GET", target, asker ? asker->text : NULL, NULL);
}

static formatted submit(int status, const test_token *sender, const char *body) {
    const json_t *answer = test_ask(host, status, "POST", SOLUTIONS, sender->text, body);
    formatted path;
    text_copy(path.text, sizeof path.text, json_string_value(json_object_get(answer, "url")));
    return path;
}

static const json_t *vote(int status, const char *method, formatted path, const test_token *voter) {
    text_append(path.text, sizeof path.text, "/vote");
    return test_ask(host, status, method, path.text, voter->text, NULL);
}

// Each test starts with Ann's Thrifty, Ben's Busy and Cat's Compact, and no votes or friends.
static int submit_three(void **unused) {
    (void)unused;
    db_run(host->db, "DELETE FROM friends");
    db_run(host->db, "DELETE FROM entry_votes");
    db_run(host->db, "DELETE FROM entries");
    thrifty = submit(201, &ann, body_of_solution("thrifty"));
    busy = submit(201, &ben, body_of_solution("busy"));
    submit(201, &cat, body_of_solution("compact"));
    return 0;
}

TEST(each_board_has_its_own_order) {
    const char *const boards[][3] = {
        {BOARD "throughput", "['Ben','Cat','Ann']", "['40','30','20']"},
        {BOARD "cost", "['Ann','Ben','Cat']", "['340','560','620']"},
        {BOARD "footprint", "['Cat','Ann','Ben']", "[9,13,22]"},
        {BOARD "power", "['Ann','Ben','Cat']", "[4,8,10]"},
        {BOARD "balanced", "['Ann','Cat','Ben']", "[2.449773756,1.989247312,1.92987013]"},
        {BOARD "votes", "[]", "[]"}};
    for (int i = 0; i < COUNT_OF(boards); i++) {
        const json_t *board = get(boards[i][0], NULL);
        assert_picks(board, "entries.*.username", boards[i][1]);
        assert_picks(board, "entries.*.score", boards[i][2]);
    }
}

TEST(a_player_has_one_place_and_equals_share_a_rank) {
    submit(201, &cat, body_of_solution("thrifty"));
    const json_t *board = get(BOARD "cost", NULL);
    assert_picks(board, "entries.*.username", "['Ann','Cat','Ben']");
    assert_picks(board, "entries.*.rank", "[1,1,3]");
    board = get(BOARD "cost&offset=1&limit=1", &ben);
    assert_picks(board, "entries.*.rank", "[1]");
    assert_picks(board, "you.rank", "3");
    assert_picks(board, "total", "3");
    assert_picks(get(BOARD "footprint", NULL), "entries.*.score", "[9,13,22]");
    assert_picks(get(BOARD "cost&offset=2147483647", NULL), "entries", "[]");
}

TEST(every_entry_opens_a_design_that_earns_its_score) {
    const json_t *board = get(BOARD "throughput", NULL);
    char path[64], body[2048];
    text_format(path, sizeof path, "/api/v1/entries/%s", pick(board, "entries.0.entry"));
    const json_t *opened = get(path, NULL);
    assert_picks(opened, "name", "'Busy'");
    text_format(body, sizeof body, "{\"blueprint\":\"%s\"}",
                json_string_value(json_object_get(opened, "blueprint")));
    const json_t *copied = test_ask(host, 201, "POST", SOLUTIONS, ann.text, body);
    assert_picks(copied, "scores.throughput", "'40'");
    assert_picks(copied, "ranks.throughput", "1");
}

TEST(sending_twice_is_harmless) {
    assert_string_equal(submit(200, &ann, body_of_solution("thrifty")).text, thrifty.text);
    assert_picks(get(SOLUTIONS, &ann), "entries.*.name", "['Thrifty']");
}

#define ENDS                                                         \
    "{\"type\":\"supply\",\"x\":0,\"y\":2,\"item\":\"iron_plate\"}," \
    "{\"type\":\"chest\",\"x\":8,\"y\":2}"

TEST(a_forged_score_gets_nowhere) {
    char claim[4096];
    text_format(claim, sizeof claim,
                "{\"scores\":{\"cost\":\"1\"},\"score\":1,\"votes\":99,\"username\":\"Ben\",%s",
                body_of_line(0) + 1);
    const json_t *answer = test_ask(host, 201, "POST", SOLUTIONS, ann.text, claim);
    assert_picks(answer, "scores.cost", "'620'");
    assert_picks(answer, "username", "'Ann'");
    assert_picks(answer, "votes", "0");

    const char *const cheats[][2] = {
        {"{\"format\":1,\"entities\":[" ENDS "]}", "20"},
        {"{\"format\":1,\"scores\":{\"throughput\":999},\"entities\":[" ENDS "]}", "not a valid"},
        {"{\"format\":1,\"entities\":[" ENDS ",{\"type\":\"belt\",\"x\":7,\"y\":2},"
         "{\"type\":\"supply\",\"x\":6,\"y\":2,\"item\":\"gear_wheel\"}]}",
         "supply"},
        {"{\"helped\":true,\"entities\":[]}", "the advice's fixes"}};
    for (int i = 0; i < COUNT_OF(cheats); i++) {
        server_question sent = {"POST", SOLUTIONS, ben.text, body_of_design(cheats[i][0])};
        test_answers(host, sent, 422, cheats[i][1]);
    }
    test_ask(host, 401, "POST", SOLUTIONS, NULL, body_of_line(1));
    assert_picks(get(BOARD "cost", NULL), "entries.*.score", "['340','560','620']");
    assert_picks(get(SOLUTIONS, &ben), "entries.*.name", "['Busy']");
}

TEST(histograms_count_each_players_best) {
    submit(201, &ben, body_of_line(31));
    const json_t *spread = get(GEARS "/histograms", &ben);
    assert_picks(spread, "players", "3");
    assert_picks(spread, "histograms.power",
                 "{'low':'4','width':'1','counts':[1,0,0,0,1,0,1],"
                 "'you':{'score':8,'text':'8','bin':4,'rank':2,'percentile':66}}");
    assert_picks(spread, "histograms.throughput.you.percentile", "100");
    assert_picks(get(GEARS "/histograms", NULL), "histograms.power.you", "none");
    assert_picks(get("/api/v1/challenges/hot-metal/histograms", &ben), "histograms.cost.counts",
                 "[]");
}

TEST(the_front_leaves_out_what_is_beaten_or_copied) {
    submit(201, &ann, body_of_line(1));
    submit(201, &ben, body_of_solution("thrifty"));
    assert_picks(get(GEARS "/front", NULL), "entries.*.username", "['Ann','Ben','Cat']");
    assert_true(account_set_banned(host, "Cat", true, NULL));
    assert_picks(get(GEARS "/front", NULL), "entries.*.username", "['Ann','Ben','Ann']");
    assert_true(account_set_banned(host, "Cat", false, NULL));
}

TEST(a_vote_counts_once_and_not_for_oneself) {
    vote(403, "PUT", thrifty, &ann);
    vote(200, "PUT", thrifty, &cat);
    vote(200, "PUT", busy, &cat);
    vote(200, "PUT", busy, &ann);
    assert_picks(vote(200, "PUT", busy, &ann), "votes", "2");
    assert_picks(vote(200, "DELETE", thrifty, &ben), "votes", "1");
    assert_picks(get(busy.text, &ann), "voted", "true");
    assert_picks(get(BOARD "votes", NULL), "entries.*.username", "['Ben','Ann']");

    assert_true(account_set_banned(host, "Cat", true, NULL));
    assert_picks(get(BOARD "votes", NULL), "entries.*.score", "[1]");
    assert_true(account_set_banned(host, "Cat", false, NULL));
    vote(200, "DELETE", busy, &ann);
    assert_picks(get(BOARD "votes", NULL), "entries.*.score", "[1,1]");
}

TEST(the_friends_board_has_those_whom_one_follows) {
    assert_picks(get(BOARD "cost&friends=true", &cat), "entries.*.username", "['Cat']");
    test_ask(host, 200, "PUT", "/api/v1/friends/BEN", cat.text, NULL);
    assert_picks(test_ask(host, 200, "PUT", "/api/v1/friends/cat", ben.text, NULL),
                 "friends.*.mutual", "[true]");
    const json_t *board = get(BOARD "cost&friends=true", &cat);
    assert_picks(board, "entries.*.username", "['Ben','Cat']");
    assert_picks(board, "you.rank", "2");
    test_ask(host, 200, "DELETE", "/api/v1/friends/Ben", cat.text, NULL);
    assert_picks(get(BOARD "cost&friends=true", &cat), "total", "1");
    test_ask(host, 404, "PUT", "/api/v1/friends/Nobody", cat.text, NULL);
    test_ask(host, 422, "PUT", "/api/v1/friends/Cat", cat.text, NULL);
    test_ask(host, 401, "GET", BOARD "cost&friends=true", NULL, NULL);
}

TEST(a_new_display_name_reaches_the_boards) {
    get(BOARD "cost", NULL);
    test_ask(host, 200, "PATCH", "/api/v1/me", ann.text, "{\"display_name\":\"<b>\\\"A\\\"\"}");
    assert_picks(get(BOARD "cost", NULL), "entries.0.display_name", "'<b>\\'A\\''");
}

TEST(a_board_belongs_to_one_version) {
    char body[4096];
    text_format(body, sizeof body, "{\"version\":%d,%s", host->book->version + 1,
                body_of_line(0) + 1);
    test_answers(host, (server_question){"POST", SOLUTIONS, ann.text, body}, 409, "version");

    db_run(host->db, "UPDATE entries SET version = version - 1 WHERE account = $1",
           DB_INT(ann.account));
    submit(201, &ann, body_of_line(31));
    assert_picks(get(BOARD "cost", NULL), "entries.*.username", "['Ben','Cat','Ann']");
    assert_picks(get(thrifty.text, NULL), "version", format_digits(host->book->version - 1).text);
    assert_string_not_equal(submit(201, &ann, body_of_solution("thrifty")).text, thrifty.text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(each_board_has_its_own_order, submit_three),
        cmocka_unit_test_setup(a_player_has_one_place_and_equals_share_a_rank, submit_three),
        cmocka_unit_test_setup(every_entry_opens_a_design_that_earns_its_score, submit_three),
        cmocka_unit_test_setup(sending_twice_is_harmless, submit_three),
        cmocka_unit_test_setup(a_forged_score_gets_nowhere, submit_three),
        cmocka_unit_test_setup(histograms_count_each_players_best, submit_three),
        cmocka_unit_test_setup(the_front_leaves_out_what_is_beaten_or_copied, submit_three),
        cmocka_unit_test_setup(a_vote_counts_once_and_not_for_oneself, submit_three),
        cmocka_unit_test_setup(the_friends_board_has_those_whom_one_follows, submit_three),
        cmocka_unit_test_setup(a_new_display_name_reaches_the_boards, submit_three),
        cmocka_unit_test_setup(a_board_belongs_to_one_version, submit_three)};
    host = test_server_start("quick-check", "10000", NULL);
    ann = test_account(host, "Ann");
    ben = test_account(host, "Ben");
    cat = test_account(host, "Cat");
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    test_server_stop(host);
    return failed;
}
