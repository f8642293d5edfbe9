// What unranks a career and what doesn't, against a server that says what it is told to.
#include "careers/clocks.h"
#include "careers/saves.h"
#include "careers/sitting.h"
#include "support/mock_server.h"

#include <unistd.h>

#define OWN(rest) "{\"server\":\"starjar\",\"error\":\"No.\"" rest "}"

static mock_server *mock;
static net_account *sender;
static file_path save;
static game_link *open_link;
static history_mark *marks; // by sequence

// Logins change nothing, and their ids make them long.
static void play(int commands) {
    sitting *game = sit_down((setup){.seed = 1, .save = save.text, .as_shipped = true});
    json_t *message = json_pack("{ss ss so}", "event", "action.user.login_attempt", "username",
                                "Pip", "id", json_sprintf("%0100d", 0));
    for (int i = 0; i < commands; i++) {
        json_decref(session_answer(&game->host->session, message));
        history_mark next = history_extend(arrlast(marks), game->host->career.game->tick, message);
        arrput(marks, next);
    }
    json_decref(message);
    stand_up(game);
}

static void set_ranking(int checked, const char *refusal) {
    content *base = content_load(NULL, 0, NULL);
    char sql[1024];
    text_format(sql, sizeof sql,
                "DELETE FROM ranking; INSERT INTO ranking VALUES ('%s', 'Pip', '7', '%s', %d, 0, "
                "'%s', '%s')",
                sender->peer.address.url, history_board(base).text, checked,
                marks[checked].history.text, refusal);
    content_free(base);
    edit_save(save.text, sql);
}

static int set_up(void **unused) {
    (void)unused;
    static int careers;
    setenv("XDG_DATA_HOME", scratch_path("data").text, 1);
    save = scratch_path(format_digits(careers++).text);
    clocks_reset();
    mock = mock_open();
    sender = account_open();
    assert_true(account_use_server(sender, mock_url(mock).text, NULL, NULL));
    text_copy(sender->username, sizeof sender->username, "Pip");
    text_copy(sender->peer.token, sizeof sender->peer.token, "secret");
    arrput(marks, ((history_mark){.history = {"start"}}));
    play(5);
    set_ranking(3, "");
    return 0;
}

static int tear_down(void **unused) {
    (void)unused;
    account_close(sender);
    mock_close(mock);
    arrfree(marks);
    return 0;
}

static void open_game(void) {
    open_link = live_host_open(&(host_options){save.text, .account = sender}, clocks_read, NULL);
    assert_non_null(open_link);
}

static void close_game(void) {
    assert_true(open_link->close(open_link, NULL));
}

static void step(void) {
    uploader_step(live_host_uploader(open_link), 1);
}

static ranked_status status(void) {
    return uploader_status(live_host_uploader(open_link));
}

static void server_has(int status_code, history_mark mark) {
    char described[128], conflict[256];
    text_format(described, sizeof described,
                "{\"sequence\":%" PRId64 ",\"tick\":0,\"history\":\"%s\"}", mark.sequence,
                mark.history.text);
    text_format(conflict, sizeof conflict, OWN(",\"career\":%s"), described);
    mock_say_json(mock, status_code, status_code == 409 ? conflict : described);
}

static bool was_sent_from(int sequence) {
    char start[64];
    text_format(start, sizeof start, "{\"sequence\":%d,", sequence);
    return mock_request_count(mock) && strstr(mock_last_request(mock), start);
}

TEST(only_the_servers_verdict_on_the_career_unranks_it) {
    static const struct {
        int status;
        const char *body;
    } answers[] = {
        {404, "<html>Not Found</html>"},
        {410, ""},
        {422, "{\"error\":\"Blocked by a rule\"}"},
        {409, "{\"message\":\"Conflict\"}"},
        {401, "{\"error\":\"Unauthorized\"}"},
        {404, OWN(",\"no_route\":true")},
        {400, OWN("")},
        {403, OWN("")},
        {200, "{\"welcome\":\"to the hotel\"}"},
    };
    open_game();
    for (int i = 0; i < COUNT_OF(answers); i++) {
        mock_say_json(mock, answers[i].status, answers[i].body);
        uploader_hurry(live_host_uploader(open_link));
        REPEAT_UNTIL(status().state != RANKED_SENDING, step())
        assert_int_equal(status().state, RANKED_WAITING);
    }
    mock_say_json(mock, 422, OWN(""));
    uploader_hurry(live_host_uploader(open_link));
    REPEAT_UNTIL(status().state != RANKED_SENDING, step())
    assert_int_equal(status().state, RANKED_REFUSED);
    close_game();
}

// The server stays at its mark, so the second upload ends the ranking.
TEST(a_restored_server_is_sent_what_it_lost_even_past_a_checkpoint) {
    edit_save(save.text, "UPDATE ranking SET sequence = 1000000"); // all is checked as it comes
    play(SAVE_JOURNAL_BYTES / 150);
    int last = LENGTH(marks) - 1;
    set_ranking(last, "");
    server_has(409, marks[last - 100]);
    open_game();
    REPEAT_UNTIL(status().state == RANKED_REFUSED, step())
    assert_true(was_sent_from(last - 100));
    assert_int_equal(mock_request_count(mock), 2);
    close_game();
}

TEST(a_mark_from_another_history_is_not_gone_on_from) {
    server_has(409, (history_mark){1, 0, {"elsewhere"}});
    open_game();
    REPEAT_UNTIL(status().state == RANKED_REFUSED, step())
    assert_int_equal(mock_request_count(mock), 1);
    close_game();
}

TEST(a_refused_career_asks_again_when_it_is_opened) {
    set_ranking(3, "The server answered with error 404.");
    server_has(200, marks[5]);
    open_game();
    assert_int_equal(status().state, RANKED_REFUSED);
    REPEAT_UNTIL(status().state == RANKED_CHECKED, step())
    assert_true(was_sent_from(3));
    close_game();
    open_game();
    assert_int_not_equal(status().state, RANKED_REFUSED);
    close_game();
}

TEST(what_a_ranked_career_keeps_of_its_journal_is_bounded) {
    set_ranking(3, "It forked.");
    play(RANKING_KEPT_BYTES / 140);
    assert_in_range(count_rows(save.text, "journal"), RANKING_KEPT_BYTES / 200,
                    RANKING_KEPT_BYTES / 150);
    save_file *opened = save_open(save.text, NULL);
    assert_false(ranking_has_commands(opened, marks[3], arrlast(marks)));
    assert_false(ranking_marks_are_linked(opened, marks[3], arrlast(marks)));
    assert_true(ranking_marks_are_linked(opened, arrlast(marks), marks[LENGTH(marks) - 9]));
    save_close(opened);
}

#define WITH_CAREER(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_CAREER(only_the_servers_verdict_on_the_career_unranks_it),
        WITH_CAREER(a_restored_server_is_sent_what_it_lost_even_past_a_checkpoint),
        WITH_CAREER(a_mark_from_another_history_is_not_gone_on_from),
        WITH_CAREER(a_refused_career_asks_again_when_it_is_opened),
        WITH_CAREER(what_a_ranked_career_keeps_of_its_journal_is_bounded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
