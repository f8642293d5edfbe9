#include "challenge/daily/diary.h"

#include "base/array.h"
#include "platform/paths.h"

enum { FORMAT = 1, MAX_FILE_BYTES = 4 << 20 };

static int place_of(const daily_diary *diary, int day) {
    return BISECT(i, LENGTH(diary->days), diary->days[i].day < day);
}

const solved_day *diary_find(const daily_diary *diary, int day) {
    int place = place_of(diary, day);
    return place < LENGTH(diary->days) && diary->days[place].day == day ? &diary->days[place]
                                                                        : NULL;
}

// True if it was news.
static bool take_in(daily_diary *diary, solved_day solved) {
    int place = place_of(diary, solved.day);
    if (!diary_find(diary, solved.day)) {
        INSERT(diary->days, place, solved);
        return true;
    }
    solved_day *known = &diary->days[place], before = *known;
    known->on_the_day |= solved.on_the_day;
    known->medal = MAX(known->medal, solved.medal);
    return known->on_the_day != before.on_the_day || known->medal != before.medal;
}

// False if there is a file, but not one that this game can read.
static bool read_file(daily_diary *diary) {
    char *text = file_read_text(diary->path.text, MAX_FILE_BYTES, NULL);
    json_t *root = text ? json_loads(text, 0, NULL) : NULL, *line;
    bool sound = json_integer_value(json_object_get(root, "format")) == FORMAT;
    const char *id;
    json_object_foreach(json_object_get(root, "days"), id, line) {
        json_int_t medal = json_integer_value(json_object_get(line, "medal"));
        solved_day solved = {0, json_is_true(json_object_get(line, "on_the_day")),
                             (medal_kind)CLAMP_TO(medal, MEDAL_NONE, MEDAL_GOLD)};
        if (day_from_id(id, &solved.day, NULL)) {
            (void)take_in(diary, solved);
        }
    }
    json_decref(root);
    free(text);
    return sound || !file_exists(diary->path.text);
}

static bool write_file(const daily_diary *diary, reason *why) {
    json_t *days = json_object();
    EACH(solved, diary->days) {
        json_object_set_new(
            days, day_id(solved->day).text,
            json_pack("{sb si}", "on_the_day", solved->on_the_day, "medal", (int)solved->medal));
    }
    json_t *root = json_pack("{si so}", "format", FORMAT, "days", days);
    char *text = json_dumps(root, JSON_INDENT(1));
    bool written = file_make_folders(path_folder(diary->path.text).text, why) &&
                   file_write(diary->path.text, text, strlen(text), why);
    free(text);
    json_decref(root);
    return written;
}

daily_diary diary_open(void) {
    daily_diary diary = {0};
    if (file_of_player("daily.json", &diary.path, NULL)) {
        (void)read_file(&diary);
    }
    return diary;
}

void diary_close(daily_diary *diary) {
    arrfree(diary->days);
}

bool diary_note(daily_diary *diary, solved_day solved, reason *why) {
    if (!take_in(diary, solved)) {
        return true;
    }
    const char *path = diary->path.text;
    // A damaged file is set aside, so that the player can still mend it.
    return (read_file(diary) ||
            file_move(path, path_unused(path_folder(path).text, "daily-damaged", "json").text,
                      why)) &&
           write_file(diary, why);
}

daily_streak diary_streak(const daily_diary *diary, int today) {
    daily_streak streak = {0};
    int run = 0, last = 0;
    EACH(solved, diary->days) {
        if (solved->on_the_day && solved->day <= today) {
            run = solved->day == last + 1 ? run + 1 : 1;
            last = solved->day;
            streak.longest = MAX(streak.longest, run);
        }
    }
    streak.current = last >= today - 1 ? run : 0;
    return streak;
}
