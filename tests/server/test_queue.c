// Solutions that take too long for their request.
#include "challenge_fixture.h"

#include "platform/threads.h"
#include "server/challenges/internal.h"

#define SOLUTIONS GEARS "/solutions"

enum { COSTLY = 250 }; // splitters

static formatted queue_up(server *host, const test_token *sender, const char *body) {
    const json_t *answer = test_ask(host, 202, "POST", SOLUTIONS, sender->text, body);
    assert_picks(answer, "scores", "none");
    formatted path;
    text_copy(path.text, sizeof path.text, json_string_value(json_object_get(answer, "url")));
    return path;
}

TEST(a_queued_solution_gets_its_verdict) {
    server *host = test_server_start("quick-check", "0", "longest-check", "200", NULL);
    test_token ann = test_account(host, "Ann"), ben = test_account(host, "Ben");
    formatted good = queue_up(host, &ann, body_of_line(0));
    formatted costly = queue_up(host, &ann, body_of_endless(COSTLY));
    test_await_jobs(host);

    assert_picks(test_ask(host, 200, "GET", good.text, NULL, NULL), "scores.cost", "'620'");
    test_ask(host, 200, "POST", SOLUTIONS, ann.text, body_of_line(0));
    test_answers(host, (server_question){"GET", costly.text, ann.text}, 200, "limit of 200 ms");
    test_ask(host, 422, "POST", SOLUTIONS, ann.text, body_of_endless(COSTLY));
    test_ask(host, 404, "GET", costly.text, ben.text, NULL);
    assert_picks(test_ask(host, 200, "GET", GEARS "/leaderboard", NULL, NULL), "total", "1");

    // One that has killed three workers is not given to a fourth.
    db_run(host->db, "UPDATE entries SET status = 0, reasons = '' WHERE status = 2");
    db_run(host->db,
           "INSERT INTO jobs (kind, subject, account, turn, tries)"
           " SELECT $1, id, account, 0, 3 FROM entries WHERE status = 0",
           DB_TEXT(SOLUTION_JOB));
    test_await_jobs(host);
    test_answers(host, (server_question){"GET", costly.text, ann.text}, 200, "failed each time");
    test_server_stop(host);
}

TEST(an_account_has_only_so_much_of_the_queue) {
    server *host = test_server_start("quick-check", "0", "job-threads", "0", NULL);
    test_token ann = test_account(host, "Ann"), ben = test_account(host, "Ben");
    for (unsigned i = 0; i < SOLUTION_MAX_WAITING; i++) {
        queue_up(host, &ann, body_of_line(i));
    }
    queue_up(host, &ann, body_of_line(0));
    test_answers(host, (server_question){"POST", SOLUTIONS, ann.text, body_of_line(31)}, 429,
                 "16 checks waiting");
    queue_up(host, &ben, body_of_line(0));
    assert_int_equal(db_number(host->db, "SELECT count(*) FROM jobs"), SOLUTION_MAX_WAITING + 1);
    assert_int_equal(
        db_number(host->db, "SELECT account FROM jobs ORDER BY turn, id LIMIT 1 OFFSET 1"),
        ben.account);
    test_server_stop(host);
}

typedef struct {
    server *host;
    server_question question;
    pthread_t thread;
    atomic_int status;
} caller;

static void *call(void *context) {
    caller *self = context;
    server_answer answer = server_call(self->host, self->question);
    self->status = answer.status;
    server_answer_free(&answer);
    return NULL;
}

static bool has_metric(server *host, const char *line) {
    server_answer answer = server_call(host, (server_question){"GET", "/metrics"});
    bool has = strstr(answer.body, line);
    server_answer_free(&answer);
    return has;
}

// There are more of them than threads to check them, and none is answered before the others are.
TEST(costly_solutions_hold_up_nobody_else) {
    server *host = test_server_start("quick-check", "10000", "job-threads", "0", NULL);
    test_token hog = test_account(host, "Hog"), ann = test_account(host, "Ann");
    char *costly = memory_copy_text(body_of_endless(COSTLY));
    caller crowd[70];
    for (int i = 0; i < COUNT_OF(crowd); i++) {
        crowd[i] = (caller){host, {"POST", SOLUTIONS, hog.text, costly}};
        crowd[i].thread = thread_start(call, &crowd[i]);
    }
    while (!crowd[0].status && !has_metric(host, "waiting{lane=\"slow\"} 66\n")) {
        thread_sleep_ms(2);
    }
    test_ask(host, 201, "POST", SOLUTIONS, ann.text, body_of_line(0));
    test_ask(host, 200, "GET", GEARS "/leaderboard", hog.text, NULL);
    for (int i = 0; i < COUNT_OF(crowd); i++) {
        assert_int_equal(crowd[i].status, 0);
    }

    // Nor do they hold up stopping: each is put in the queue, or told to come back.
    server_drain(host);
    for (int i = 0; i < COUNT_OF(crowd); i++) {
        pthread_join(crowd[i].thread, NULL);
        assert_true(crowd[i].status == 202 || crowd[i].status == 503);
    }
    assert_int_equal(db_number(host->db, "SELECT count(*) FROM jobs"), 1);
    free(costly);
    test_server_stop(host);
}

TEST(an_account_has_only_so_much_checking_time) {
    server *host =
        test_server_start("checking-time", "1", "quick-check", "1200", "job-threads", "0", NULL);
    test_token hog = test_account(host, "Hog"), ann = test_account(host, "Ann");
    queue_up(host, &hog, body_of_endless(COSTLY));
    test_answers(host, (server_question){"POST", SOLUTIONS, hog.text, body_of_line(0)}, 429,
                 "checking time");
    test_ask(host, 201, "POST", SOLUTIONS, ann.text, body_of_line(0));
    test_server_stop(host);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_queued_solution_gets_its_verdict),
                                       cmocka_unit_test(an_account_has_only_so_much_of_the_queue),
                                       cmocka_unit_test(costly_solutions_hold_up_nobody_else),
                                       cmocka_unit_test(an_account_has_only_so_much_checking_time)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
