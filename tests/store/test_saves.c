// A save that can't be trusted is refused by name and left as it was.
#include "careers/saves.h"
#include "careers/sitting.h"

#include <unistd.h>

#define TEA "commodity: [{name: Tea, type: crop, mean_price: 90, standard_deviation: 5}]\n"

static file_path original, save;
static formatted original_hash;

static int play_a_little(void **unused) {
    (void)unused;
    original = scratch_path("original.starjar");
    save = scratch_path("career.starjar");
    sitting *game = sit_down((setup){.save = original.text, .pack = RICH TEA});
    assert_ok(trade(game, "Grain", 10));
    must(game, "{'event':'action.factory.lease','location':'Earth'}");
    lay_plate_line(game, 1);
    pass_seconds(game, 100);
    must(game, "{'event':'action.kitchen.click','count':3}");
    original_hash = hash_of(game);
    stand_up(game);
    return 0;
}

static void start_from(const char *edit) {
    copy_save(original.text, save.text);
    edit_save(save.text, edit);
}

// Gives the game if it opens.
static sitting *open_or_leave_untouched(reason *why) {
    uint64_t before = fingerprint(save.text);
    sitting *game = try_to_sit_down((setup){.save = save.text}, why);
    if (!game) {
        assert_contains(why->text, save.text);
        assert_int_equal(fingerprint(save.text), before);
    }
    return game;
}

static void assert_refused(const char *cause) {
    reason why;
    sitting *game = open_or_leave_untouched(&why);
    if (game) {
        stand_up(game);
        fail_msg("It opened, and was not refused as \"%s\".", cause);
    }
    assert_contains(why.text, cause);
}

// Whatever opens must be the same career, and must go on saving in every table.
static void assert_plays_on(sitting *game) {
    assert_string_equal(hash_of(game).text, original_hash.text);
    must(game, "{'event':'action.warehouse.standing_order','location':'Mars','commodity':'Tea',"
               "'id':1}");
    fly_to(game, "Venus");
    stand_up(game);
}

TEST(a_truncated_save_is_refused) {
    size_t size = 0;
    free(file_read(original.text, 1 << 24, &size, NULL));
    const size_t sizes[] = {1, 100, 4096, size / 2, size - 4096, size - 1};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        copy_save(original.text, save.text);
        assert_int_equal(truncate(save.text, (off_t)sizes[i]), 0);
        assert_refused("is damaged");
    }
}

TEST(a_flipped_bit_is_refused_or_harmless) {
    dice luck = {1};
    size_t size = 0;
    char *bytes = file_read(original.text, 1 << 24, &size, NULL);
    int refused = 0;
    for (int i = 0; i < 60; i++) {
        int64_t at = 0;
        do { // most of a small save is empty space
            at = roll(&luck, 0, (int64_t)(i % 2 ? size : 8192) - 1);
        } while (!bytes[at]);
        bytes[at] ^= 2;
        assert_true(file_write(save.text, bytes, size, NULL));
        bytes[at] ^= 2;
        sitting *game = open_or_leave_untouched(&(reason){0});
        refused += !game;
        if (game) {
            assert_plays_on(game);
        }
    }
    assert_true(refused > 20);
    free(bytes);
}

TEST(an_edited_save_is_refused) {
    static const char *const edits[] = {
        "UPDATE player SET cash = '999999999'",
        "UPDATE kitchen SET tier = 99",
        "UPDATE holding SET quantity = 1.5",
        "UPDATE career SET paid_until = 0",
        "UPDATE pack_data SET text = replace(text, 'mean_price: 90', 'mean_price: 9')",
        "DELETE FROM ship",
        "DELETE FROM career",
        "DROP TABLE standing_order",
        "DROP TABLE journal",
        "ALTER TABLE standing_order RENAME keep TO kept",
        "INSERT INTO journal SELECT sequence + 100, tick, player, message, digest FROM journal",
    };
    for (int i = 0; i < COUNT_OF(edits); i++) {
        start_from(edits[i]);
        assert_refused("is damaged");
        assert_contains(verify_save(save.text).text, save.text);
    }
}

TEST(tables_that_are_drawn_from_the_packs_are_drawn_again) {
    start_from("DELETE FROM location_data WHERE name = 'Venus'; DELETE FROM commodity_data");
    assert_plays_on(sit_down((setup){.save = save.text}));
}

TEST(other_files_are_refused) {
    char text[2000];
    memset(text, 'x', sizeof text);
    assert_true(file_write(save.text, text, sizeof text, NULL));
    assert_refused("not a Starjar save");
    remove(save.text);
    edit_save(save.text, "CREATE TABLE recipes (name TEXT)");
    assert_refused("not a Starjar save");
}

TEST(a_newer_save_is_refused) {
    start_from("PRAGMA user_version = 1000");
    assert_refused("newer version");
}

TEST(a_save_that_is_open_is_refused) {
    start_from("");
    sitting *game = sit_down((setup){.save = save.text});
    assert_refused("already open");
    assert_contains(verify_save(save.text).text, "already open");
    assert_plays_on(game);
}

TEST(a_crashed_save_that_is_refused_keeps_its_log) {
    file_path running = scratch_path("running");
    copy_save(original.text, running.text);
    sitting *game = sit_down((setup){.save = running.text});
    must(game, "{'event':'action.kitchen.sell'}");
    copy_save(running.text, save.text);
    stand_up(game);

    reason why;
    uint64_t before = fingerprint(save.text);
    assert_null(try_to_sit_down((setup){.seed = 9, .save = save.text}, &why));
    assert_contains(why.text, "with seed 0");
    assert_int_equal(fingerprint(save.text), before);
}

TEST(verify_names_what_was_edited_and_writes_nothing) {
    static const struct {
        const char *edit, *finding;
    } cases[] = {
        {"", ""},
        {"UPDATE kitchen SET jars = '5000'", "table kitchen"},
        {"UPDATE journal SET message = replace(message, '10', '11')", "command 1 of its journal"},
        {"UPDATE journal SET tick = 1 WHERE sequence = 3", "command 3 of its journal"},
        {"DELETE FROM journal WHERE sequence = 2", "command 2 of its journal"},
        {"UPDATE checkpoint SET state = replace(state, '1000000', '2000000')", "checkpoint"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        start_from(cases[i].edit);
        uint64_t before = fingerprint(save.text);
        reason found = verify_save(save.text);
        assert_contains(found.text, cases[i].finding);
        assert_int_equal(found.text[0] != '\0', i > 0);
        assert_int_equal(fingerprint(save.text), before);
    }
}

TEST(a_save_keeps_its_packs_and_a_new_one_starts_a_checkpoint) {
    start_from("");
    remove(scratch_path("pack.yaml").text);
    assert_plays_on(sit_down((setup){.save = save.text}));
    assert_true(count_rows(save.text, "journal") > 0);

    sitting *game = sit_down((setup){.save = save.text, .pack = TEA "kitchen: {batch_size: 7}"});
    assert_money_equal(wire_money(ask(game, "kitchen.info"), "batch_size"), 7);
    stand_up(game);
    assert_int_equal(count_rows(save.text, "journal"), 0);
    assert_string_equal(verify_save(save.text).text, "");

    reason why; // there is a standing order for the tea that this would take away
    uint64_t before = fingerprint(save.text);
    assert_null(try_to_sit_down((setup){.save = save.text, .pack = RICH}, &why));
    assert_contains(why.text, "Tea");
    assert_int_equal(fingerprint(save.text), before);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_truncated_save_is_refused),
        cmocka_unit_test(a_flipped_bit_is_refused_or_harmless),
        cmocka_unit_test(an_edited_save_is_refused),
        cmocka_unit_test(tables_that_are_drawn_from_the_packs_are_drawn_again),
        cmocka_unit_test(other_files_are_refused),
        cmocka_unit_test(a_newer_save_is_refused),
        cmocka_unit_test(a_save_that_is_open_is_refused),
        cmocka_unit_test(a_crashed_save_that_is_refused_keeps_its_log),
        cmocka_unit_test(verify_names_what_was_edited_and_writes_nothing),
        cmocka_unit_test(a_save_keeps_its_packs_and_a_new_one_starts_a_checkpoint),
    };
    return cmocka_run_group_tests(tests, play_a_little, NULL);
}
