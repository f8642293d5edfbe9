// Fails each write and sync of a sitting in turn. Whatever was answered must be there afterwards.
#include "careers/clocks.h"
#include "careers/saves.h"
#include "careers/sitting.h"
#include "host/host.h"
#include "platform/worker.h"
#include "store/backups.h"

#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <sys/syscall.h>
#include <unistd.h>

// SQLite and our own code reach the disk through the functions below, which stand in for libc's.
static atomic_int calls_left; // until one fails; negative for never
static atomic_int failures;
static bool stays_full;
static atomic_bool makes_no_files;
static bool is_sync[4096]; // of each call in a sitting with no failure
static atomic_int calls_made;

static bool fails(int file) {
    calls_made += file > STDERR_FILENO;
    if (file <= STDERR_FILENO || calls_left < 0 || (calls_left > 0 && calls_left--)) {
        return false;
    }
    calls_left = stays_full ? 0 : -1;
    failures++;
    errno = stays_full ? ENOSPC : EIO;
    return true;
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
ssize_t pwrite64(int file, const void *bytes, size_t size, off64_t at) {
    return fails(file) ? -1 : syscall(SYS_pwrite64, file, bytes, size, at);
}

int open64(const char *path, int flags, ...) {
    if (makes_no_files && flags & O_CREAT && access(path, F_OK) != 0) {
        errno = ENOSPC;
        return -1;
    }
    return (int)syscall(SYS_openat, AT_FDCWD, path, flags, 0644);
}

ssize_t write(int file, const void *bytes, size_t size) {
    return fails(file) ? -1 : syscall(SYS_write, file, bytes, size);
}

// Nothing here loses power, so a sync that works has nothing to do.
int fsync(int file) {
    is_sync[calls_made % COUNT_OF(is_sync)] |= calls_left < 0 && failures == 0;
    return fails(file) ? -1 : 0;
}

int fdatasync(int file) {
    return fsync(file);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

static void fail_call(int index, bool for_good) {
    stays_full = for_good;
    failures = calls_made = 0;
    calls_left = index;
}

static const char *const lines[] = {
    "{\"event\":\"action.kitchen.click\",\"count\":3}",
    "{\"event\":\"action.kitchen.sell\"}",
};

static file_path original, save;
static formatted hashes[COUNT_OF(lines) + 1]; // before each line, and after the last

static int play_it_once(void **unused) {
    (void)unused;
    calls_left = -1;
    original = scratch_path("original.starjar");
    save = scratch_path("career.starjar");
    stand_up(sit_down((setup){.save = original.text}));
    sitting *game = sit_down((setup){0});
    hashes[0] = hash_of(game);
    for (int i = 0; i < COUNT_OF(lines); i++) {
        assert_ok(say_line(game, lines[i]));
        hashes[i + 1] = hash_of(game);
    }
    stand_up(game);
    return 0;
}

// Gives how many lines were answered. Whatever goes wrong must be told, and must name the save.
static int play(bool *all_well) {
    reason why = {""};
    host *game = script_host_open(&(host_options){save.text, .seed = &(uint64_t){0}}, &why);
    int answered = 0;
    for (json_t *answer = NULL;
         game && answered < COUNT_OF(lines) &&
         (answer = script_host_answer(game, lines[answered], strlen(lines[answered]), &why));
         answered++) {
        json_decref(answer);
    }
    *all_well = game && script_host_close(game, &why) && answered == COUNT_OF(lines);
    if (!*all_well) {
        assert_contains(why.text, save.text);
        assert_null(strstr(why.text, "damaged"));
    }
    return answered;
}

static void assert_holds(int answered) {
    sitting *game = sit_down((setup){.save = save.text});
    formatted found = hash_of(game);
    stand_up(game);
    // The line that got no answer may have been stored after all.
    assert_true(text_equal(found.text, hashes[answered].text) ||
                text_equal(found.text, hashes[MIN(answered + 1, COUNT_OF(lines))].text));
}

// Neighbouring writes are pages of one commit, so most are passed over unless SWEEP=all.
static void sweep(const char *from, bool for_good) {
    bool all_well = false;
    copy_save(from, save.text);
    memset(is_sync, 0, sizeof is_sync);
    fail_call(-1, false);
    play(&all_well);
    assert_true(all_well);
    int calls = calls_made;
    int told = 0;
    for (int index = 0; index < calls; index++) {
        if (getenv("SWEEP") || (is_sync[index] && !for_good) || index % (calls / 8) == 0) {
            copy_save(from, save.text);
            fail_call(index, for_good);
            int answered = play(&all_well);
            calls_left = -1;
            assert_true(failures > 0);
            told += !all_well;
            assert_holds(answered);
        }
    }
    print_message("%d writes and syncs; %d failures were told\n", calls, told);
    assert_true(told > 3);
}

TEST(any_one_write_or_sync_may_fail) {
    sweep(original.text, false);
}

TEST(the_disk_may_fill_at_any_point) {
    sweep(original.text, true);
}

TEST(the_disk_may_fill_as_a_career_begins) {
    sweep(scratch_path("nothing").text, true);
}

TEST(a_career_that_could_not_begin_leaves_no_file) {
    copy_save(scratch_path("nothing").text, save.text);
    fail_call(0, true);
    reason why;
    assert_null(script_host_open(&(host_options){save.text}, &why));
    calls_left = -1;
    assert_contains(why.text, "No space left");
    assert_false(file_exists(save.text));
}

TEST(a_restore_that_fails_leaves_the_save_or_the_backup) {
    for (int index = 0;; index++) {
        copy_save(original.text, save.text);
        assert_int_equal(play(&(bool){0}), COUNT_OF(lines));
        fail_call(index, true);
        reason why;
        bool restored = backups_replace_save(save.text, original.text, 0, &why);
        calls_left = -1;
        assert_true(restored || strstr(why.text, "No space left"));
        assert_holds(restored ? 0 : COUNT_OF(lines));
        if (failures == 0) {
            assert_true(restored && index > 3);
            break;
        }
    }
}

static bool hears_of(game_link *link, const char *event) {
    bool heard = false;
    for (json_t *notice; (notice = link->receive(link)); json_decref(notice)) {
        heard |= event_in(notice, event) != NULL;
    }
    return heard;
}

TEST(live_play_is_told_again_and_again_and_loses_nothing_once_there_is_room) {
    remove(save.text);
    clocks_reset();
    game_link *link = live_host_open(&(host_options){save.text}, clocks_read, NULL);
    fail_call(0, true);
    link->send(link, json_loads(lines[0], 0, NULL));
    for (int times = 0; times < 2; times += hears_of(link, "save.failure")) {
        clocks_run(100);
        workers_sleep_ms(1);
    }
    calls_left = -1;
    assert_true(link->close(link, NULL));
    assert_int_equal(count_rows(save.text, "journal"), 1);
    assert_string_equal(verify_save(save.text).text, "");
}

// With a pack, the write that failed holds new content and a checkpoint, which the journal needs.
TEST(a_career_opens_on_a_full_disk_and_catches_up_once_there_is_room) {
    file_path pack = scratch_path("pack.yaml");
    const char *text = "commodity: [{name: Quince, type: crop, mean_price: 9}]\n";
    assert_true(file_write(pack.text, text, strlen(text), NULL));
    for (int round = 0; round < 3; round++) {
        int packs = round == 1;
        copy_save(original.text, save.text);
        int64_t pack_files = count_rows(save.text, "pack_data");
        clocks_reset();
        fail_call(0, true);
        makes_no_files = round == 2;
        reason why = {""};
        host_options options = {save.text, &(const char *){pack.text}, packs};
        game_link *link = live_host_open(&options, clocks_read, &why);
        assert_string_equal(why.text, "");
        assert_true(hears_of(link, "save.failure"));
        link->send(link, json_loads(lines[0], 0, NULL));
        assert_true(file_exists(save_log_path(save.text).text) != makes_no_files);
        assert_true(save_is_in_use(save.text, NULL));
        calls_left = -1;
        makes_no_files = false;
        link->send(link, json_loads(lines[1], 0, NULL));
        while (!hears_of(link, "save.recovered")) {
            workers_sleep_ms(1);
        }
        assert_true(link->close(link, NULL));
        assert_int_equal(count_rows(save.text, "pack_data"), pack_files + packs);
        assert_string_equal(verify_save(save.text).text, "");
        assert_int_equal(count_rows(save.text, "career WHERE sequence = 2"), 1);
    }
}

static formatted hash_in(const char *path) {
    sitting *game = sit_down((setup){.save = path});
    formatted found = hash_of(game);
    stand_up(game);
    assert_string_equal(verify_save(path).text, "");
    return found;
}

// Gives whether it was answered as done.
static bool try_new_run(int failing, bool for_good) {
    static const char line[] = "{\"event\":\"action.career.new_run\"}";
    host *game = script_host_open(&(host_options){save.text}, NULL);
    fail_call(failing, for_good);
    json_t *answer = script_host_answer(game, line, strlen(line), NULL);
    bool done = wire_bool(answer, "ok");
    json_decref(answer);
    script_host_close(game, NULL);
    calls_left = -1;
    return done;
}

// A disk that takes nothing more from some write on is left as if the game had been killed there.
TEST(a_new_run_that_is_cut_off_anywhere_loses_neither_career) {
    file_path finished = scratch_path("finished.starjar"),
              kept = scratch_path("career (run 1).starjar");
    sitting *game = sit_down((setup){.save = finished.text, .pack = QUICK_LADDER BARE_WORLDS});
    buy_every_tier(game);
    formatted before = hash_of(game);
    stand_up(game);
    copy_save(finished.text, save.text);
    memset(is_sync, 0, sizeof is_sync);
    assert_true(try_new_run(-1, false));
    int calls = calls_made;
    bool syncs[COUNT_OF(is_sync)];
    memcpy(syncs, is_sync, sizeof syncs);
    formatted after = hash_in(save.text);
    assert_string_not_equal(before.text, after.text);

    int stayed = 0, stayed_with_copy = 0, moved = 0;
    for (int index = 0; index < calls; index++) {
        if (!getenv("SWEEP") && !syncs[index] && index % (calls / 4)) {
            continue;
        }
        for (int for_good = !getenv("SWEEP"); for_good <= 1; for_good++) {
            remove(kept.text);
            copy_save(finished.text, save.text);
            bool done = try_new_run(index, for_good);
            formatted found = hash_in(save.text);
            bool has_moved = text_equal(found.text, after.text);
            assert_true(has_moved || (!done && text_equal(found.text, before.text)));
            if (has_moved || file_exists(kept.text)) {
                assert_string_equal(hash_in(kept.text).text, before.text);
            }
            moved += has_moved;
            stayed += !has_moved;
            stayed_with_copy += !has_moved && file_exists(kept.text);
        }
    }
    print_message("%d writes and syncs; %d stayed and %d moved on\n", calls, stayed, moved);
    assert_true(moved && stayed_with_copy && stayed > stayed_with_copy);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_one_write_or_sync_may_fail),
        cmocka_unit_test(the_disk_may_fill_at_any_point),
        cmocka_unit_test(the_disk_may_fill_as_a_career_begins),
        cmocka_unit_test(a_career_that_could_not_begin_leaves_no_file),
        cmocka_unit_test(a_restore_that_fails_leaves_the_save_or_the_backup),
        cmocka_unit_test(live_play_is_told_again_and_again_and_loses_nothing_once_there_is_room),
        cmocka_unit_test(a_career_opens_on_a_full_disk_and_catches_up_once_there_is_room),
        cmocka_unit_test(a_new_run_that_is_cut_off_anywhere_loses_neither_career),
    };
    return cmocka_run_group_tests(tests, play_it_once, NULL);
}
