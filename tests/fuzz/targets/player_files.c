// The small files that the game keeps for a player, who may edit them. Each input is tried as all
// of them: the settings, a puzzle's solutions, the daily calendar, and a challenge's standards.
#include "base/array.h"
#include "challenge/daily/diary.h"
#include "challenge/records.h"
#include "challenge/standards.h"
#include "fuzz/fuzz.h"
#include "platform/paths.h"
#include "ui/preferences/file.h"

static puzzle_book *book;
static const puzzle_def *puzzle;

void fuzz_prepare(void) {
    reason why;
    setenv("XDG_DATA_HOME", scratch_path("data").text, 1);
    book = puzzle_book_load(NULL, &why);
    REQUIRE(book, "%s", why.text);
    puzzle = puzzle_book_find(book, "first-gears", &why);
    REQUIRE(puzzle, "%s", why.text);
    fuzz_each_example("ini", fuzz_seed);
    fuzz_each_file("tests/released/*/home/config/starjar/settings.conf", fuzz_seed);
    fuzz_each_file("tests/released/*/home/data/starjar/solutions/first-gears.json", fuzz_seed);
    fuzz_each_file("content/workshop/standards/first-gears.json", fuzz_seed);
    fuzz_seed("{\"format\": 1, \"days\": {\n"
              "\"daily-2027-01-30\": {\"on_the_day\": true, \"medal\": 3},\n"
              "\"daily-2027-01-31\": {\"on_the_day\": false, \"medal\": 0}}}");
}

static file_path put_file(const char *name, const char *input, size_t size) {
    file_path path;
    reason why;
    REQUIRE(file_of_player(name, &path, &why) &&
                file_make_folders(path_folder(path.text).text, &why),
            "%s", why.text);
    FILE *file = file_open(path.text, FILE_TO_REPLACE); // with no wait for the disk
    REQUIRE(file && fwrite(input, 1, size, file) == size && fclose(file) == 0, "%s", path.text);
    return path;
}

static bool try_settings(const char *input, size_t size) {
    reason *faults = NULL;
    (void)preferences_load(put_file("settings.conf", input, size).text, &faults);
    bool sound = true;
    EACH(fault, faults) {
        sound = fuzz_refused(fault->text);
    }
    arrfree(faults);
    return sound;
}

static bool try_solutions(const char *input, size_t size) {
    put_file("solutions/first-gears.json", input, size);
    puzzle_records records;
    reason why = {0};
    if (!records_open(&records, book, puzzle, NULL, &why)) {
        return fuzz_refused(why.text);
    }
    record_standings standings = records_standings(&records);
    EACH(index, standings.solutions) {
        REQUIRE(*index == NO_ID || solution_competes(&records.solutions[*index]),
                "A draft or a helped solution has a standing.");
    }
    standings_free(&standings);
    records_close(&records);
    return true;
}

static bool try_calendar(const char *input, size_t size) {
    put_file("daily.json", input, size);
    daily_diary diary = diary_open();
    int count = LENGTH(diary.days);
    EACH(solved, diary.days) {
        REQUIRE(diary_find(&diary, solved->day) == solved, "The days are out of order.");
        REQUIRE(diary_streak(&diary, solved->day).longest <= count, "A streak has unsolved days.");
    }
    diary_close(&diary);
    return count > 0;
}

static bool try_standards(const char *input) {
    json_t *root = json_loads(input, 0, NULL);
    puzzle_def copy = *puzzle;
    arena pool = {0};
    reason why = {0};
    bool read = root && (standards_from_json(root, &pool, &copy, &why) || fuzz_refused(why.text));
    if (read) {
        json_t *written = standards_to_json(&copy);
        REQUIRE(standards_from_json(written, &pool, &copy, &why), "Written out: %s", why.text);
        json_decref(written);
    }
    arena_free(&pool);
    json_decref(root);
    return read;
}

bool fuzz_try(const char *input, size_t size) {
    bool accepted = try_settings(input, size);
    accepted |= try_solutions(input, size);
    accepted |= try_calendar(input, size);
    return try_standards(input) || accepted;
}
