// Backups roll, a restore loses nothing, and a long journal is trimmed.
#include "careers/saves.h"
#include "careers/sitting.h"
#include "platform/paths.h"
#include "store/backups.h"

#define MS(seconds) ((int64_t)(seconds) * 1000)

static const int64_t start_ms = MS(20000L * DAY); // a midnight

static void roll_at(const char *path, int64_t calendar_ms) {
    save_file *save = save_open(path, NULL);
    assert_true(backups_roll(save, calendar_ms, NULL));
    save_close(save);
}

static formatted click_and_hash(const char *path, int clicks) {
    sitting *game = sit_down((setup){.save = path});
    if (clicks) {
        must(game, "{'event':'action.kitchen.click','count':%d}", clicks);
    }
    formatted hash = hash_of(game);
    stand_up(game);
    return hash;
}

static file_path newest_backup(const char *path) {
    backup *kept = backups_list(path);
    assert_non_null(kept);
    file_path newest = kept[0].path;
    arrfree(kept);
    return newest;
}

TEST(the_newest_four_are_kept_and_the_last_of_four_earlier_days) {
    file_path path = scratch_path("rolling.starjar");
    click_and_hash(path.text, 0);
    for (int day = 0; day < 7; day++) {
        for (int minute = 0; minute <= 60; minute += day == 6 ? 5 : 30) {
            roll_at(path.text, start_ms + MS(day * DAY + minute * MINUTE));
        }
    }
    static const int wanted[][2] = {{6, 60}, {6, 45}, {6, 30}, {6, 15},
                                    {5, 60}, {4, 60}, {3, 60}, {2, 60}};
    backup *kept = backups_list(path.text);
    assert_int_equal(LENGTH(kept), COUNT_OF(wanted));
    for (int i = 0; i < COUNT_OF(wanted); i++) {
        assert_int_equal(kept[i].made_ms,
                         start_ms + MS(wanted[i][0] * DAY + wanted[i][1] * MINUTE));
    }
    arrfree(kept);

    formatted hash = click_and_hash(path.text, 1);
    roll_at(path.text, start_ms - MS(YEAR)); // a clock set back
    assert_string_equal(click_and_hash(newest_backup(path.text).text, 0).text, hash.text);
}

TEST(a_restore_can_be_undone) {
    file_path path = scratch_path("undone.starjar");
    formatted earlier = click_and_hash(path.text, 1);
    roll_at(path.text, start_ms);
    formatted later = click_and_hash(path.text, 2);
    assert_true(backups_replace_save(path.text, newest_backup(path.text).text, start_ms, NULL));
    assert_string_equal(click_and_hash(path.text, 0).text, earlier.text);
    assert_true(backups_replace_save(path.text, newest_backup(path.text).text, start_ms, NULL));
    assert_string_equal(click_and_hash(path.text, 0).text, later.text);
}

TEST(a_restore_keeps_what_a_crash_left_in_the_log_and_spares_an_open_save) {
    file_path path = scratch_path("open.starjar");
    file_path crashed = scratch_path("crashed.starjar");
    formatted earlier = click_and_hash(path.text, 1);
    roll_at(path.text, start_ms);
    sitting *game = sit_down((setup){.save = path.text});
    must(game, "{'event':'action.kitchen.sell'}");
    formatted later = hash_of(game);
    reason why;
    assert_false(backups_replace_save(path.text, newest_backup(path.text).text, start_ms, &why));
    assert_contains(why.text, "already open");
    copy_save(path.text, crashed.text);
    stand_up(game);

    assert_true(backups_replace_save(crashed.text, newest_backup(path.text).text, start_ms, NULL));
    assert_string_equal(click_and_hash(crashed.text, 0).text, earlier.text);
    assert_string_equal(click_and_hash(newest_backup(crashed.text).text, 0).text, later.text);
}

TEST(a_damaged_save_is_set_aside_and_a_damaged_backup_is_refused) {
    file_path path = scratch_path("damaged.starjar");
    formatted hash = click_and_hash(path.text, 1);
    roll_at(path.text, start_ms);
    edit_save(path.text, "UPDATE player SET cash = '7'");
    uint64_t damaged = fingerprint(path.text);
    assert_true(backups_replace_save(path.text, newest_backup(path.text).text, start_ms, NULL));
    assert_string_equal(click_and_hash(path.text, 0).text, hash.text);
    file_path aside = path_format("%s/2024-10-04T000000Z.damaged", backups_folder(path.text).text);
    assert_int_equal(fingerprint(aside.text), damaged);

    reason why;
    uint64_t before = fingerprint(path.text);
    assert_false(backups_replace_save(path.text, aside.text, start_ms, &why));
    assert_contains(why.text, "is damaged");
    assert_int_equal(fingerprint(path.text), before);
}

// Straight to the session, so that they all share one commit.
static void fill_journal(sitting *game, int64_t bytes) {
    json_t *message = json_pack("{ss ss so}", "event", "action.user.login_attempt", "username",
                                "Pip", "id", json_sprintf("%0100d", 0));
    for (int i = 0; i < bytes / 150; i++) {
        json_decref(session_answer(&game->host->session, message));
    }
    json_decref(message);
    pass_seconds(game, MINUTE);
}

TEST(a_long_journal_is_trimmed_but_for_what_a_server_has_yet_to_check) {
    file_path path = scratch_path("long.starjar");
    sitting *game = sit_down((setup){.save = path.text});
    fill_journal(game, SAVE_JOURNAL_BYTES);
    must(game, "{'event':'action.kitchen.sell'}");
    stand_up(game);
    assert_int_equal(count_rows(path.text, "journal"), 1);
    assert_true(file_inspect(path.text).bytes < SAVE_JOURNAL_BYTES / 2);
    assert_string_equal(verify_save(path.text).text, "");

    save_file *save = save_open(path.text, NULL);
    database_run(&save->db, "UPDATE checkpoint SET sequence = sequence + 1");
    json_t *row = ranking_to_row(&(ranking){.career = "7"});
    ranking_write(&save->db, row);
    ranking_trim_journal(&save->db);
    assert_int_equal(database_integer(&save->db, "SELECT count(*) FROM journal"), 1);
    database_clear(&save->db, "ranking");
    ranking_trim_journal(&save->db);
    assert_int_equal(database_integer(&save->db, "SELECT count(*) FROM journal"), 0);
    json_decref(row);
    save_close(save);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_newest_four_are_kept_and_the_last_of_four_earlier_days),
        cmocka_unit_test(a_restore_can_be_undone),
        cmocka_unit_test(a_restore_keeps_what_a_crash_left_in_the_log_and_spares_an_open_save),
        cmocka_unit_test(a_damaged_save_is_set_aside_and_a_damaged_backup_is_refused),
        cmocka_unit_test(a_long_journal_is_trimmed_but_for_what_a_server_has_yet_to_check),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
