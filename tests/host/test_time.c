// Faults of time that other idle games have shipped. A new kitchen makes a jar a second, so its
// jars count the seconds that were paid.
#include "careers/clocks.h"
#include "careers/saves.h"
#include "careers/sitting.h"
#include "platform/paths.h"
#include "store/backups.h"

static file_path save;
static game_link *open_link;
static json_t *heard; // the latest event of each name

static int64_t seconds_reported;

static void take(json_t *message) {
    assert_events_are_as_documented(message);
    for (int i = 0; i < wire_count(message, "events"); i++) {
        json_t *event = (json_t *)wire_row(message, "events", i);
        json_object_set(heard, wire_text(event, "event"), event);
        if (text_equal(wire_text(event, "event"), "clock.summary")) {
            seconds_reported += wire_int(event, "seconds");
        }
    }
    json_decref(message);
}

static void draw_frame(void) {
    for (json_t *message; (message = open_link->receive(open_link));) {
        take(message);
    }
}

static bool tell(const char *name) {
    open_link->send(open_link, json_pack("{s:s}", "event", name));
    for (;;) {
        json_t *message = open_link->receive(open_link);
        bool is_answer = json_object_get(message, "ok");
        bool ok = wire_bool(message, "ok");
        take(message);
        if (is_answer) {
            return ok;
        }
    }
}

static const json_t *latest(const char *name) {
    return json_object_get(heard, name);
}

static void open_game(void) {
    reason why = {""};
    open_link =
        live_host_open(&(host_options){save.text, .seed = &(uint64_t){0}}, clocks_read, &why);
    assert_string_equal(why.text, "");
    heard = json_object();
    draw_frame();
}

static void close_game(void) {
    assert_true(open_link->close(open_link, NULL));
    json_decref(heard);
}

static void start_afresh(void) {
    static int careers;
    save = scratch_path(format_digits(careers++).text);
    clocks_reset();
    open_game();
}

static void play_for(int64_t seconds) {
    for (int64_t i = 0; i < seconds; i++) {
        clocks_run(1000);
        draw_frame();
    }
}

// The computer is off meanwhile, so its uptime starts again.
static void come_back_after(int64_t seconds) {
    close_game();
    clocks_move_calendar(seconds);
    clocks.now.uptime_ms = 0;
    open_game();
}

static int64_t seconds_paid(void) {
    assert_true(tell("query.kitchen.info"));
    return (int64_t)wire_money(latest("kitchen.info"), "jars");
}

TEST(time_away_is_paid_once_and_reported) {
    start_afresh();
    play_for(10);
    come_back_after(YEAR);
    assert_int_equal(wire_int(latest("clock.summary"), "seconds"), YEAR);
    assert_money_equal(wire_money(latest("clock.summary"), "jars"), YEAR);
    come_back_after(0);
    assert_null(latest("clock.summary"));
    assert_int_equal(seconds_paid(), YEAR + 10);
    close_game();
}

TEST(a_crash_neither_loses_time_nor_pays_it_twice) {
    file_path wreck = scratch_path("wreck");
    start_afresh();
    come_back_after(HOUR);
    play_for(45);
    close_game();
    copy_save(save.text, wreck.text);
    open_game();
    play_for(20); // none of which reaches the wreck
    close_game();
    copy_save(wreck.text, save.text);
    open_game();
    assert_int_equal(seconds_paid(), HOUR + 65);
    close_game();
}

TEST(moving_the_clock_to_and_fro_pays_once) {
    start_afresh();
    for (int i = 0; i < 3; i++) {
        come_back_after(DAY);
        come_back_after(-DAY);
    }
    assert_int_equal(seconds_paid(), DAY);
    come_back_after(DAY + 7);
    assert_int_equal(seconds_paid(), DAY + 7);
    close_game();
}

TEST(a_clock_set_back_takes_nothing_and_freezes_nothing) {
    start_afresh();
    play_for(5);
    come_back_after(-YEAR);
    assert_int_equal(wire_int(latest("clock.date_ahead"), "seconds"), YEAR);
    assert_int_equal(seconds_paid(), 5);
    play_for(5);
    assert_int_equal(seconds_paid(), 10);
    come_back_after(YEAR); // put right: the five seconds just played are not paid again
    assert_int_equal(seconds_paid(), 10);
    close_game();
}

TEST(a_date_in_the_future_can_be_reset) {
    start_afresh();
    assert_false(tell("action.clock.reset_date"));
    come_back_after(-YEAR);
    assert_true(tell("action.clock.reset_date"));
    come_back_after(HOUR);
    assert_null(latest("clock.date_ahead"));
    assert_int_equal(seconds_paid(), HOUR);
    close_game();
}

TEST(a_date_that_is_ahead_during_play_does_no_harm) {
    for (int quits_meanwhile = 0; quits_meanwhile < 2; quits_meanwhile++) {
        start_afresh();
        clocks_move_calendar(5 * YEAR);
        play_for(2);
        if (quits_meanwhile) {
            come_back_after(-5 * YEAR);
        } else {
            clocks_move_calendar(-5 * YEAR);
            draw_frame();
        }
        assert_null(latest("clock.date_ahead"));
        come_back_after(HOUR);
        assert_int_equal(seconds_paid(), HOUR + 2);
        close_game();
        assert_int_equal(count_rows(save.text, "career WHERE clock_moved"), 0);
    }
}

TEST(whatever_the_calendar_does_no_more_is_paid_than_it_has_shown) {
    dice luck = {7};
    start_afresh();
    int64_t start_ms = clocks.now.calendar_ms;
    int64_t furthest_ms = start_ms; // on opening, plus play since
    for (int i = 0; i < 12; i++) {
        clocks_move_calendar(roll(&luck, -DAY, DAY));
        play_for(1);
        come_back_after(roll(&luck, -DAY, DAY));
        furthest_ms = MAX(furthest_ms + 1000, clocks.now.calendar_ms);
        assert_int_equal(seconds_paid(), (furthest_ms - start_ms) / 1000);
    }
    close_game();
}

static void play_through_backups(int count) {
    for (int i = 0; i < count; i++) {
        come_back_after(BACKUP_EVERY_MS / 1000);
    }
}

TEST(an_opening_at_a_wrong_date_leaves_a_way_back_and_backups_that_roll) {
    start_afresh();
    play_for(7);
    come_back_after(5 * YEAR);
    play_through_backups(BACKUPS_RECENT + 1);
    come_back_after(-5 * YEAR);
    int64_t offered_ms = wire_int(latest("clock.date_ahead"), "backup") * 1000;
    play_through_backups(2);
    come_back_after(1); // too soon for another
    close_game();

    backup *kept = backups_list(save.text);
    for (int i = 0; i < 3; i++) {
        assert_int_equal(kept[i].made_ms,
                         clocks.now.calendar_ms - 1000 - i * (int64_t)BACKUP_EVERY_MS);
    }
    backup oldest = kept[LENGTH(kept) - 1];
    arrfree(kept);
    assert_int_equal(oldest.made_ms, offered_ms);
    assert_true(backups_replace_save(save.text, oldest.path.text, clocks.now.calendar_ms, NULL));
    open_game();
    assert_null(latest("clock.date_ahead"));
    assert_int_equal(seconds_paid(), 7 + (BACKUPS_RECENT + 3) * (BACKUP_EVERY_MS / 1000) + 1);
    close_game();
}

TEST(live_play_ignores_the_calendar) {
    dice luck = {1};
    start_afresh();
    for (int i = 0; i < 100; i++) {
        clocks_move_calendar(i % 2 ? roll(&luck, -3, 3) : roll(&luck, -DAY, DAY));
        play_for(1);
    }
    assert_int_equal(seconds_paid(), 100);
    assert_false(tell("action.clock.cut_short"));
    close_game();
}

TEST(steps_shorter_than_a_tick_add_up) {
    start_afresh();
    for (int frame = 0; frame < 3000; frame++) {
        clocks_run(1);
        draw_frame();
    }
    assert_int_equal(seconds_paid(), 3);
    for (int i = 0; i < 8; i++) {
        close_game();
        clocks_run(126); // seven and a half ticks
        open_game();
    }
    assert_int_equal(seconds_paid(), 4);
    close_game();
}

TEST(a_laptops_sleep_is_time_away) {
    start_afresh();
    clocks_run(8 * HOUR * 1000);
    draw_frame();
    assert_int_equal(wire_int(latest("clock.summary"), "seconds"), 8 * HOUR);
    come_back_after(0);
    assert_int_equal(seconds_paid(), 8 * HOUR);
    close_game();
}

// Leaves the game open, with a line that makes plates and an order that sells them.
static void start_with_a_factory(void) {
    start_afresh();
    close_game();
    sitting *game = sit_down((setup){.save = save.text});
    pass_seconds(game, HOUR);
    must(game, "{'event':'action.kitchen.sell'}");
    must(game, "{'event':'action.kitchen.boost'}");
    must(game, "{'event':'action.factory.lease','location':'Earth'}");
    must(game, "{'event':'action.warehouse.standing_order','location':'Earth',"
               "'commodity':'iron_plate'}");
    must(game, "{'event':'action.ship.movement_attempt','destination':'Mars'}");
    lay_plate_line(game, 1);
    stand_up(game);
    open_game();
}

static formatted hash_and_close(void) {
    formatted hash;
    assert_true(tell("query.world.hash"));
    text_copy(hash.text, sizeof hash.text, wire_text(latest("world.hash"), "hash"));
    close_game();
    assert_string_equal(verify_save(save.text).text, "");
    return hash;
}

TEST(time_away_earns_exactly_what_live_play_does) {
    start_with_a_factory();
    play_for(15 * MINUTE);
    formatted watched = hash_and_close();

    start_with_a_factory();
    come_back_after(15 * MINUTE);
    const json_t *plates = wire_row(latest("clock.summary"), "goods", 0);
    assert_in_range(wire_int(plates, "sold"), 290, 300);
    assert_string_equal(hash_and_close().text, watched.text);
}

static void click(host *game) {
    static const char line[] = "{\"event\":\"action.kitchen.click\"}";
    json_decref(session_answer_line(&game->session, line, strlen(line)));
}

TEST(play_goes_on_while_the_state_is_written_out_and_a_crash_loses_none_of_it) {
    start_with_a_factory();
    close_game();
    host *game = script_host_open(&(host_options){save.text}, NULL);
    world *played = game->career.game;
    world_advance(played, 61 * TICKS_PER_SECOND);
    int64_t copied_at = played->tick;
    host_save_gradually(game);
    world_advance(played, 20 * TICKS_PER_SECOND);
    click(game);
    host_save_gradually(game);
    while (host_save_more(game)) {
    }
    assert_true(writer_flush(game->writer, NULL));
    file_path wreck = scratch_path("wreck-while-saving");
    copy_save(save.text, wreck.text);
    assert_int_equal(
        count_rows(wreck.text, path_format("world WHERE tick = %" PRId64, copied_at).text), 1);
    assert_string_equal(verify_save(wreck.text).text, "");
    host *again = script_host_open(&(host_options){wreck.text}, NULL);
    assert_int_equal(state_hash(again->career.game), state_hash(played));
    assert_true(script_host_close(again, NULL) && script_host_close(game, NULL));
}

// Gives the seconds done by the first slice.
static int64_t begin_a_slow_catch_up(int64_t seconds) {
    start_with_a_factory();
    clocks.ms_per_reading = 30;
    come_back_after(seconds);
    clocks.ms_per_reading = 0;
    const json_t *progress = latest("clock.catching_up");
    assert_int_equal(wire_int(progress, "seconds"), seconds);
    assert_in_range(wire_int(progress, "seconds_done"), 1, seconds / 2);
    return wire_int(progress, "seconds_done");
}

TEST(a_catch_up_cut_short_keeps_what_is_done_and_drops_the_rest) {
    int64_t done = begin_a_slow_catch_up(30 * DAY);
    assert_false(tell("action.kitchen.sell"));
    assert_true(tell("action.clock.cut_short"));
    assert_int_equal(wire_int(latest("clock.summary"), "seconds"), done);
    assert_int_equal(wire_int(latest("clock.summary"), "dropped_seconds"), 30 * DAY - done);
    come_back_after(0);
    assert_int_equal(seconds_paid(), done + MIN(done, MINUTE)); // and the boost
    close_game();
}

TEST(quitting_in_the_middle_of_a_catch_up_loses_nothing) {
    int64_t done = begin_a_slow_catch_up(DAY);
    seconds_reported = 0;
    come_back_after(0);
    assert_int_equal(wire_int(latest("clock.summary"), "seconds"), DAY - done);
    come_back_after(0);
    assert_int_equal(seconds_reported, DAY);
    assert_int_equal(seconds_paid(), DAY + MINUTE); // and the boost
    hash_and_close();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(time_away_is_paid_once_and_reported),
        cmocka_unit_test(a_crash_neither_loses_time_nor_pays_it_twice),
        cmocka_unit_test(moving_the_clock_to_and_fro_pays_once),
        cmocka_unit_test(a_clock_set_back_takes_nothing_and_freezes_nothing),
        cmocka_unit_test(a_date_in_the_future_can_be_reset),
        cmocka_unit_test(a_date_that_is_ahead_during_play_does_no_harm),
        cmocka_unit_test(whatever_the_calendar_does_no_more_is_paid_than_it_has_shown),
        cmocka_unit_test(an_opening_at_a_wrong_date_leaves_a_way_back_and_backups_that_roll),
        cmocka_unit_test(live_play_ignores_the_calendar),
        cmocka_unit_test(steps_shorter_than_a_tick_add_up),
        cmocka_unit_test(a_laptops_sleep_is_time_away),
        cmocka_unit_test(time_away_earns_exactly_what_live_play_does),
        cmocka_unit_test(play_goes_on_while_the_state_is_written_out_and_a_crash_loses_none_of_it),
        cmocka_unit_test(a_catch_up_cut_short_keeps_what_is_done_and_drops_the_rest),
        cmocka_unit_test(quitting_in_the_middle_of_a_catch_up_loses_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
