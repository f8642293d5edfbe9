#include "ui/preferences/file.h"

#include "base/arena.h"
#include "base/array.h"
#include "base/text.h"
#include "platform/paths.h"

#include <utf8proc.h>

typedef enum { KIND_PERCENT, KIND_SWITCH, KIND_TEXT } setting_kind;

#define AT(field) offsetof(preferences, field)
#define TEXT_AT(field) AT(field), .most = sizeof(preferences){0}.field

static const struct {
    const char *name, *note;
    setting_kind kind;
    size_t offset;
    int least, most;
} plain[] = {
    {"scale", "75 to 200", KIND_PERCENT, AT(scale), UI_LEAST_SCALE, UI_MOST_SCALE},
    {"full_screen", "on or off", KIND_SWITCH, AT(full_screen)},
    {"reduced_motion", "on or off", KIND_SWITCH, AT(reduced_motion)},
    {"color_blind", "on or off", KIND_SWITCH, AT(color_blind)},
    {"scientific", "on or off", KIND_SWITCH, AT(scientific)},
    {"next_step", "on or off", KIND_SWITCH, AT(next_step)},
    {"tables", "on or off", KIND_SWITCH, AT(tables)},
    {"volume", "0 to 100", KIND_PERCENT, AT(volumes[VOLUME_MASTER]), 0, 100},
    {"music_volume", "0 to 100", KIND_PERCENT, AT(volumes[VOLUME_MUSIC]), 0, 100},
    {"effects_volume", "0 to 100", KIND_PERCENT, AT(volumes[VOLUME_EFFECTS]), 0, 100},
    {"factory_volume", "0 to 100", KIND_PERCENT, AT(volumes[VOLUME_FACTORY]), 0, 100},
    {"music_paused", "on or off", KIND_SWITCH, AT(music_paused)},
    {"music_folder", "a folder of OGG, MP3 and FLAC files", KIND_TEXT, TEXT_AT(music_folder)},
    {"layout_keys", "the game's note of your keyboard's layout", KIND_TEXT, TEXT_AT(layout_keys)},
};

static int setting_count(void) {
    return COUNT_OF(plain) + ACTION_ID_COUNT;
}

action_id setting_action(int setting) {
    return setting < COUNT_OF(plain) ? ACTION_NONE : ACTION_FIRST + setting - COUNT_OF(plain);
}

static formatted setting_name(int setting) {
    action_id action = setting_action(setting);
    formatted name;
    text_format(name.text, sizeof name.text, action == ACTION_NONE ? "%s" : "key.%s",
                action == ACTION_NONE ? plain[setting].name : action_get(action)->name);
    return name;
}

// What it may be; NULL for a key.
static const char *setting_note(int setting) {
    return setting_action(setting) == ACTION_NONE ? plain[setting].note : NULL;
}

int setting_named(const char *name) {
    name = text_same_name(name, "colour_blind") ? "color_blind" : name;
    for (int setting = 0; setting < setting_count(); setting++) {
        if (text_same_name(name, setting_name(setting).text)) {
            return setting;
        }
    }
    return -1;
}

static setting_text setting_write(const preferences *chosen, int setting) {
    setting_text out = {""};
    action_id action = setting_action(setting);
    if (action != ACTION_NONE) {
        // Some letters, such as µ, have a capital that leads back to another.
        ui_keycode key = bindings_key(chosen, action);
        formatted name = ui_key_name(key);
        if (ui_key_named(name.text) != key) {
            name.text[utf8proc_encode_char(key, (uint8_t *)name.text)] = '\0';
        }
        text_format(out.text, sizeof out.text, key == '#' ? "\"%s\"" : "%s", name.text);
        return out;
    }
    const void *value = (const char *)chosen + plain[setting].offset;
    if (plain[setting].kind == KIND_PERCENT) {
        text_format(out.text, sizeof out.text, "%d", *(const int *)value);
    } else if (plain[setting].kind == KIND_SWITCH) {
        text_copy(out.text, sizeof out.text, *(const bool *)value ? "on" : "off");
    } else {
        const char *text = value;
        text_format(out.text, sizeof out.text, strchr(text, '"') ? "'%s'" : "\"%s\"", text);
    }
    return out;
}

static bool read_percent(int *out, int least, int most, const char *text, reason *why) {
    char digits[32];
    text_copy(digits, sizeof digits, text);
    size_t length = strcspn(digits, " %");
    bool ends_well = text[length + strspn(text + length, " %")] == '\0';
    digits[length] = '\0';
    int64_t number = 0;
    if (!ends_well || !text_to_int(digits, &number) || number < least || number > most) {
        return REFUSE(why, "must be a whole number from %d to %d, not \"%.40s\"", least, most,
                      text);
    }
    *out = (int)number;
    return true;
}

static bool read_switch(bool *out, const char *text, reason *why) {
    static const char *const words[] = {"off", "on", "no", "yes", "false", "true", "0", "1"};
    for (int i = 0; i < COUNT_OF(words); i++) {
        if (text_same_name(text, words[i])) {
            *out = i % 2;
            return true;
        }
    }
    return REFUSE(why, "must be on or off, not \"%.40s\"", text);
}

static bool read_key(preferences *chosen, action_id action, const char *text, reason *why) {
    ui_keycode key = ui_key_named(text);
    if (!key) {
        return REFUSE(why, "must be a key such as R, Space, F7 or Ctrl+K, not \"%.40s\"", text);
    }
    if (!bindings_allow(key, NULL)) {
        return REFUSE(why, "can't be %s, which has a fixed meaning", ui_key_name(key).text);
    }
    bindings_set(chosen, action, key);
    return true;
}

// A bad value changes nothing. Clashes of keys are the caller's to find.
static bool setting_read(preferences *chosen, int setting, const char *text, reason *why) {
    if (setting_action(setting) != ACTION_NONE) {
        return read_key(chosen, setting_action(setting), text, why);
    }
    void *value = (char *)chosen + plain[setting].offset;
    if (plain[setting].kind == KIND_PERCENT) {
        return read_percent(value, plain[setting].least, plain[setting].most, text, why);
    }
    if (plain[setting].kind == KIND_SWITCH) {
        return read_switch(value, text, why);
    }
    size_t size = (size_t)plain[setting].most;
    if (strlen(text) >= size) {
        return REFUSE(why, "must be shorter than %zu bytes", size);
    }
    text_copy(value, size, text);
    return true;
}

typedef struct {
    const char *text;
    const char *name;    // NULL for a comment, a heading or an empty line
    const char *value;   // NULL if there is no =
    const char *comment; // after the value, with the spaces before it
    int setting;         // or -1
} file_line;

static const char blanks[] = " \t";

static const char *trimmed(arena *pool, const char *start, const char *end) {
    static const char no_break_space[] = "\xC2\xA0"; // as pasted from a web page
    while (start < end && (strchr(blanks, *start) || text_starts_with(start, no_break_space))) {
        start += strchr(blanks, *start) ? 1 : 2;
    }
    while (end > start && (strchr(blanks, end[-1]) ||
                           (end - start > 1 && text_starts_with(end - 2, no_break_space)))) {
        end -= strchr(blanks, end[-1]) ? 1 : 2;
    }
    return arena_text(pool, start, (size_t)(end - start));
}

static bool is_only_comment(const char *text) {
    text += strspn(text, blanks);
    return !*text || *text == '#';
}

// Quotes keep spaces and #. Without them, a # after a space starts a comment.
static void split_value(arena *pool, file_line *line, const char *text) {
    const char *start = text + strspn(text, blanks);
    bool quoted = *start == '"' || *start == '\'';
    for (const char *end = start; quoted && (end = strchr(end + 1, *start));) {
        if (is_only_comment(end + 1)) {
            line->value = arena_text(pool, start + 1, (size_t)(end - start - 1));
            line->comment = end + 1;
            return;
        }
    }
    const char *end = text;
    while (*end && !(strchr(blanks, *end) && is_only_comment(end))) {
        end++;
    }
    line->value = trimmed(pool, text, end);
    line->comment = end;
}

static file_line split_line(arena *pool, const char *text) {
    file_line line = {text, .comment = "", .setting = -1};
    const char *start = text + strspn(text, blanks);
    if (*start && !strchr("#;[", *start)) {
        const char *sign = start + strcspn(start, "=:");
        line.name = trimmed(pool, start, sign);
        if (*sign) {
            split_value(pool, &line, sign + 1);
            line.setting = setting_named(line.name);
        }
    }
    return line;
}

static bool read_lines(arena *pool, const char *path, file_line **lines, reason *why) {
    if (!file_is_ordinary(path)) {
        return REFUSE(why, "%s: not a file.", path);
    }
    char *text = file_read_text(path, SETTINGS_MAX_BYTES, why);
    if (!text) {
        return false;
    }
    for (const char *at = text; *at;) {
        size_t length = strcspn(at, "\n");
        arrput(*lines, split_line(pool, arena_text(pool, at, length)));
        at += length + (at[length] != '\0');
    }
    free(text);
    return true;
}

static bool refuse_name(const char *name, reason *why) {
    text_guess guess = {name};
    formatted *names = NEW_ARRAY(formatted, setting_count());
    for (int setting = 0; setting < setting_count(); setting++) {
        names[setting] = setting_name(setting);
        text_guess_offer(&guess, names[setting].text);
    }
    reason_set(why, "no setting is called \"%.40s\".", name);
    if (guess.best) {
        reason_set(why, "%s Did you mean %s?", why->text, guess.best);
    }
    free(names);
    return false;
}

static bool apply_line(preferences *chosen, const file_line *line, reason *why) {
    if (!line->value) {
        return REFUSE(why, "\"%.40s\" is not of the form name = value.", line->name);
    }
    if (line->setting < 0) {
        return refuse_name(line->name, why);
    }
    return setting_read(chosen, line->setting, line->value, why) ||
           REFUSE(why, "%s %s.", setting_name(line->setting).text, why->text);
}

// Only once all are read, since two keys may have been swapped. Giving one action its usual key
// back may make another clash, so each time the search starts again.
static void undo_clashes(preferences *chosen, reason **faults) {
    int setting = setting_count();
    while (setting_action(--setting) != ACTION_NONE) {
        action_id action = setting_action(setting);
        action_id other = bindings_clash(chosen, action);
        if (other != ACTION_NONE && bindings_is_moved(chosen, action)) {
            reason_set(arraddnptr(*faults, 1), "%s can't be %s, which is the key for %s (%s).",
                       setting_name(setting).text, ui_key_name(bindings_key(chosen, action)).text,
                       action_get(other)->title, key_group_title(action_get(other)->group));
            bindings_set(chosen, action, action_get(action)->usual);
            setting = setting_count();
        }
    }
}

preferences preferences_load(const char *path, reason **faults) {
    preferences chosen = preferences_default();
    arena pool = {0};
    file_line *lines = NULL;
    reason why;
    if (file_exists(path) && !read_lines(&pool, path, &lines, &why)) {
        arrput(*faults, why);
    }
    for (int i = 0; i < LENGTH(lines); i++) {
        if (lines[i].name && !apply_line(&chosen, &lines[i], &why)) {
            reason_set(arraddnptr(*faults, 1), "Line %d: %s", i + 1, why.text);
        }
    }
    undo_clashes(&chosen, faults);
    arrfree(lines);
    arena_free(&pool);
    return chosen;
}

static void add_line(arena *pool, file_line **lines, const char *text) {
    arrput(*lines, split_line(pool, text));
}

static const char *line_for(arena *pool, const preferences *chosen, int setting, const char *rest) {
    return arena_format(pool, "%s = %s%s", setting_name(setting).text,
                        setting_write(chosen, setting).text, rest);
}

static void start_file(arena *pool, file_line **lines, const preferences *chosen) {
    add_line(pool, lines, "# Starjar's settings. The game reads them when it starts.");
    for (int setting = 0; setting_note(setting); setting++) {
        const char *note = arena_format(pool, "  # %s", setting_note(setting));
        add_line(pool, lines, line_for(pool, chosen, setting, note));
    }
    add_line(pool, lines, "# Keys that you change are listed too, as in: key.floor_rotate = R");
}

static void change_setting(arena *pool, file_line **lines, const preferences *now, int setting) {
    bool found = false;
    EACH(line, *lines) {
        if (line->setting == setting) {
            line->text = line_for(pool, now, setting, line->comment);
            found = true;
        }
    }
    if (!found) {
        add_line(pool, lines, line_for(pool, now, setting, ""));
    }
}

static bool write_lines(const char *path, const file_line *lines, reason *why) {
    char *text = NULL;
    for (int i = 0; i < LENGTH(lines); i++) {
        size_t length = strlen(lines[i].text);
        char *room = arraddnptr(text, length + 1);
        memcpy(room, lines[i].text, length);
        room[length] = '\n';
    }
    file_path real = file_behind_links(path);
    bool written =
        (LENGTH(text) <= SETTINGS_MAX_BYTES ||
         REFUSE(why, "%s would grow past the limit of %d kB.", path, SETTINGS_MAX_BYTES >> 10)) &&
        file_make_folders(path_folder(real.text).text, why) &&
        file_write(real.text, text, (size_t)LENGTH(text), why);
    arrfree(text);
    return written;
}

bool preferences_save(const char *path, const preferences *before, const preferences *now,
                      reason *why) {
    arena pool = {0};
    file_line *lines = NULL;
    // A file that can't be read is someone's work all the same, so it is not replaced.
    bool saved = !file_exists(path) || read_lines(&pool, path, &lines, why);
    if (saved && !lines) {
        start_file(&pool, &lines, now);
    }
    for (int setting = 0; saved && setting < setting_count(); setting++) {
        if (!text_equal(setting_write(before, setting).text, setting_write(now, setting).text)) {
            change_setting(&pool, &lines, now, setting);
        }
    }
    saved = saved && write_lines(path, lines, why);
    arrfree(lines);
    arena_free(&pool);
    return saved;
}
