// Other programs move, delete, replace and write-protect saves. Nobody's play may be lost to that.
#include "careers/saves.h"
#include "careers/sitting.h"
#include "host/save_folder.h"
#include "platform/paths.h"
#include "platform/worker.h"

#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

static file_path original, stranger, folder, save;
static formatted stranger_hash;

static void click(sitting *game, int times) {
    for (int i = 0; i < times; i++) {
        must(game, "{'event':'action.kitchen.click','count':1}");
        pass_seconds(game, 10);
    }
}

static formatted play_on(const char *path, int clicks) {
    sitting *game = sit_down((setup){.save = path});
    click(game, clicks);
    formatted hash = hash_of(game);
    stand_up(game);
    return hash;
}

// The stranger is the same career, played on at another computer.
static int make_saves(void **unused) {
    (void)unused;
    original = scratch_path("original.starjar");
    stranger = scratch_path("stranger.starjar");
    play_on(original.text, 1);
    copy_save(original.text, stranger.text);
    sitting *game = sit_down((setup){.save = stranger.text});
    must(game, "{'event':'action.kitchen.sell'}");
    click(game, 12);
    stranger_hash = hash_of(game);
    stand_up(game);
    return 0;
}

static file_path beside(const char *name) {
    return path_format("%s/%s", folder.text, name);
}

static void start_from(const char *path) {
    static int folders;
    folder = scratch_path(format_digits(folders++).text);
    assert_true(file_make_folders(folder.text, NULL));
    save = beside("Pip.starjar");
    copy_save(path, save.text);
}

static void assert_holds(const char *path, formatted hash) {
    assert_string_equal(verify_save(path).text, "");
    assert_string_equal(play_on(path, 0).text, hash.text);
}

// In place, as cp -p does.
static void overwrite(const char *path, const char *from) {
    size_t size = 0;
    char *bytes = file_read(from, 1 << 24, &size, NULL);
    FILE *file = fopen(path, "wb");
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    fflush(file);
    assert_int_equal(futimens(fileno(file), (struct timespec[]){{1}, {1}}), 0);
    fclose(file);
    free(bytes);
}

static void replace(const char *path, const char *from) {
    overwrite(beside("draft").text, from);
    assert_true(file_move(beside("draft").text, path, NULL));
}

typedef enum {
    REPLACED,
    OVERWRITTEN,
    REPLACED_WITH_ITS_LOG,
    EMPTIED,
    MOVED,
    DELETED,
    FOLDER_MOVED,
    FOLDER_DELETED,
    LOG_DELETED,
    LOG_REPLACED,
    LOG_OVERWRITTEN,
    TOUCHED,
    DISTURBANCE_COUNT
} disturbance;

static void disturb(disturbance how) {
    file_path log = save_log_path(save.text);
    switch (how) {
    case REPLACED_WITH_ITS_LOG:
        copy_save(stranger.text, save.text);
        break;
    case REPLACED:
    case LOG_REPLACED:
        replace(how == REPLACED ? save.text : log.text, stranger.text);
        break;
    case OVERWRITTEN:
    case LOG_OVERWRITTEN:
        overwrite(how == OVERWRITTEN ? save.text : log.text, stranger.text);
        break;
    case EMPTIED:
        assert_int_equal(truncate(save.text, 0), 0);
        break;
    case MOVED:
    case FOLDER_MOVED:
        assert_true(file_move(how == MOVED ? save.text : folder.text,
                              path_format("%s moved", folder.text).text, NULL));
        break;
    case DELETED:
    case LOG_DELETED:
        assert_int_equal(remove(how == DELETED ? save.text : log.text), 0);
        break;
    case FOLDER_DELETED:
        remove(log.text);
        remove(save.text);
        remove(folder.text);
        break;
    default:
        assert_int_equal(utimensat(0, save.text, (struct timespec[]){{1}, {1}}, 0), 0);
        assert_int_equal(utimensat(0, log.text, (struct timespec[]){{1}, {1}}, 0), 0);
    }
}

TEST(every_answered_command_stays_under_the_name_of_a_save_that_is_disturbed) {
    file_path wreck = scratch_path("wreck.starjar");
    for (disturbance how = 0; how < DISTURBANCE_COUNT; how++) {
        start_from(original.text);
        sitting *game = sit_down((setup){.save = save.text});
        int clicks = how == OVERWRITTEN ? 30 : 2; // enough for the log to have been folded in
        click(game, clicks);
        disturb(how);
        click(game, 1);
        formatted hash = hash_of(game);
        copy_save(save.text, wreck.text); // as a crash would leave it
        assert_true(save_is_in_use(save.text, NULL));
        stand_up(game);
        assert_holds(wreck.text, hash);
        assert_int_equal(count_rows(save.text, "journal"), clicks + 2);

        file_path other = beside("Pip (other copy).starjar");
        assert_int_equal(file_exists(other.text), how <= EMPTIED);
        if (how < EMPTIED) {
            assert_int_equal(fingerprint(other.text), fingerprint(stranger.text));
        }
    }
}

TEST(a_deleted_save_comes_back_with_no_command_and_the_player_is_told) {
    start_from(original.text);
    sitting *game = sit_down((setup){.save = save.text});
    disturb(DELETED);
    for (int waits = 0; !file_exists(save.text); waits++, workers_sleep_ms(1)) {
        assert_true(waits < 60000); // only ends a hang
    }
    assert_true(writer_flush(game->host->writer, NULL));
    reason news;
    assert_true(host_take_news(game->host, &news));
    assert_contains(news.text, "Pip.starjar was moved or deleted");
    stand_up(game);
}

TEST(a_game_gives_way_to_another_that_has_opened_the_replacement) {
    start_from(original.text);
    sitting *first = sit_down((setup){.save = save.text});
    click(first, 1);
    copy_save(stranger.text, beside("draft").text);
    save_file *second = save_open(beside("draft").text, NULL);
    assert_true(file_move(beside("draft").text, save.text, NULL));
    click(first, 1);
    formatted hash = hash_of(first);
    stand_up(first);
    save_close(second);
    assert_holds(beside("Pip (other game).starjar").text, hash);
    assert_holds(save.text, stranger_hash);
}

TEST(a_log_counts_only_for_the_save_that_it_was_written_to) {
    file_path wreck = scratch_path("crashed.starjar");
    file_path earlier = scratch_path("earlier.starjar");
    file_path foreign = scratch_path("foreign.starjar");
    formatted earlier_hash = play_on(earlier.text, 0);
    sitting *game = sit_down((setup){.seed = 5, .save = foreign.text});
    must(game, "{'event':'action.kitchen.click','count':2}");
    formatted foreign_hash = hash_of(game);
    stand_up(game);
    for (int clicks = 1; clicks <= 5; clicks += 4) { // before the state is rewritten, and after
        start_from(original.text);
        game = sit_down((setup){.save = save.text});
        click(game, clicks);
        formatted crashed_hash = hash_of(game);
        copy_save(save.text, wreck.text);
        stand_up(game);

        start_from(wreck.text);
        assert_holds(save.text, crashed_hash);
        const char *copies[] = {stranger.text, foreign.text, earlier.text};
        for (int i = 0; i < COUNT_OF(copies); i++) {
            start_from(wreck.text);
            replace(save.text, copies[i]);
            uint64_t before = fingerprint(save.text);
            assert_string_equal(verify_save(save.text).text, "");
            assert_int_equal(fingerprint(save.text), before);
            game = sit_down((setup){.seed = i == 1 ? 5 : 0, .save = save.text});
            formatted found = hash_of(game);
            stand_up(game);
            assert_string_equal(verify_save(save.text).text, "");
            // The log may have every page by which an earlier copy falls short.
            if (i < 2 || !text_equal(found.text, crashed_hash.text)) {
                formatted wanted[] = {stranger_hash, foreign_hash, earlier_hash};
                assert_string_equal(found.text, wanted[i].text);
                assert_true(file_exists(beside("Pip.starjar-wal.stale").text));
            }
        }
    }
}

static void edit_in_log(const char *sql) {
    save_file *open = save_open(save.text, NULL);
    database_run(&open->db, sql);
    assert_string_equal(open->db.message, "");
    save_abandon(open);
    save_close(open);
    assert_true(file_inspect(save_log_path(save.text).text).bytes > 0);
}

// In each of these, the journal and the clock give no sign of trouble.
TEST(a_log_is_dropped_only_for_a_file_that_loads_without_it) {
    start_from(stranger.text);
    edit_in_log("UPDATE kitchen SET jars = '5000'");
    assert_holds(save.text, stranger_hash);
    assert_true(file_exists(beside("Pip.starjar-wal.stale").text));

    start_from(stranger.text);
    edit_save(save.text, "UPDATE world SET seed = '7'"); // so the log seems to be another's
    edit_in_log("UPDATE world SET seed = '0'");
    assert_holds(save.text, stranger_hash);
    assert_false(file_exists(beside("Pip.starjar-wal.stale").text));

    start_from(stranger.text);
    edit_save(save.text, "UPDATE kitchen SET jars = '5000'");
    edit_in_log("UPDATE kitchen SET jars = '6000'");
    uint64_t before = fingerprint(save.text);
    reason why;
    assert_null(try_to_sit_down((setup){.save = save.text}, &why));
    assert_contains(why.text, "is damaged: its state doesn't match its hash");
    assert_int_equal(fingerprint(save.text), before);
}

TEST(an_empty_save_is_refused_and_keeps_its_log) {
    start_from(original.text);
    disturb(EMPTIED);
    overwrite(save_log_path(save.text).text, stranger.text);
    uint64_t before = fingerprint(save.text);
    reason why;
    assert_null(try_to_sit_down((setup){.save = save.text}, &why));
    assert_contains(why.text, "Pip.starjar is damaged: it is empty");
    assert_int_equal(fingerprint(save.text), before);

    remove(save.text);
    assert_holds(save.text, play_on(save.text, 1));
    assert_true(file_exists(beside("Pip.starjar-wal.stale").text));
}

TEST(a_log_that_outlived_its_save_does_not_stop_an_import) {
    setenv("XDG_DATA_HOME", scratch_path("data").text, 1);
    file_path imported;
    assert_true(save_folder_new_path("stranger", &imported, NULL));
    overwrite(save_log_path(imported.text).text, original.text);
    assert_true(save_folder_import(stranger.text, &imported, NULL));
    assert_holds(imported.text, stranger_hash);
}

TEST(a_write_protected_save_can_be_checked_and_copied_but_not_played) {
    file_path copies = scratch_path("copies");
    assert_true(file_make_folders(copies.text, NULL));
    chmod(copies.text, 0777);
    chmod(path_folder(copies.text).text, 0755);
    for (int round = 0; round < 4; round++) {
        start_from(original.text);
        file_path protected = beside("protected.starjar");
        sitting *game = sit_down((setup){.save = save.text});
        click(game, 1);
        formatted hash = hash_of(game);
        copy_save(save.text, protected.text); // with its log
        stand_up(game);
        if (round < 3) {
            copy_save(save.text, protected.text);
        }
        uint64_t before = fingerprint(protected.text);
        chmod(save_log_path(protected.text).text, 0444);
        chmod(protected.text, round == 0 ? 0666 : 0444);
        chmod(folder.text, round == 1 ? 0777 : 0555);

        uid_t user = geteuid();
        assert_int_equal(seteuid(user ?: 65534), 0); // root may write anything
        file_path copy = path_format("%s/%d", copies.text, round);
        reason checked = verify_save(protected.text);
        bool copied = career_copy(protected.text, copy.text, NULL);
        reason why;
        game = try_to_sit_down((setup){.save = protected.text}, &why);
        assert_int_equal(seteuid(user), 0);
        chmod(folder.text, 0755);

        assert_string_equal(checked.text, "");
        assert_true(copied);
        assert_holds(copy.text, hash);
        assert_null(game);
        assert_contains(why.text, "only");
        assert_int_equal(fingerprint(protected.text), before);
        assert_int_equal(file_exists(save_log_path(protected.text).text), round == 3);
    }
}

static _Atomic fsblkcnt_t free_blocks = 1 << 20;

// Stands in for libc's.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
int statvfs(const char *path, struct statvfs *disk) {
    (void)path;
    *disk = (struct statvfs){.f_frsize = 4096, .f_blocks = 1 << 20, .f_bavail = free_blocks};
    return 0;
}

TEST(the_log_stays_small_and_gives_up_its_room_on_a_tight_disk) {
    start_from(original.text);
    sitting *game = sit_down((setup){.save = save.text});
    click(game, 60);
    assert_in_range(file_inspect(save_log_path(save.text).text).bytes, 1, 700 * 1024);
    free_blocks = 50;
    click(game, 1);
    assert_int_equal(file_inspect(save_log_path(save.text).text).bytes, 0);
    stand_up(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_answered_command_stays_under_the_name_of_a_save_that_is_disturbed),
        cmocka_unit_test(a_deleted_save_comes_back_with_no_command_and_the_player_is_told),
        cmocka_unit_test(a_game_gives_way_to_another_that_has_opened_the_replacement),
        cmocka_unit_test(a_log_counts_only_for_the_save_that_it_was_written_to),
        cmocka_unit_test(a_log_is_dropped_only_for_a_file_that_loads_without_it),
        cmocka_unit_test(an_empty_save_is_refused_and_keeps_its_log),
        cmocka_unit_test(a_log_that_outlived_its_save_does_not_stop_an_import),
        cmocka_unit_test(a_write_protected_save_can_be_checked_and_copied_but_not_played),
        cmocka_unit_test(the_log_stays_small_and_gives_up_its_room_on_a_tight_disk),
    };
    return cmocka_run_group_tests(tests, make_saves, NULL);
}
