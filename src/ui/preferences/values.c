#include "ui/preferences/values.h"

#include "base/text.h"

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
    {"volume", "0 to 100", KIND_PERCENT, AT(volumes[VOLUME_MASTER]), 0, 100},
    {"music_volume", "0 to 100", KIND_PERCENT, AT(volumes[VOLUME_MUSIC]), 0, 100},
    {"effects_volume", "0 to 100", KIND_PERCENT, AT(volumes[VOLUME_EFFECTS]), 0, 100},
    {"factory_volume", "0 to 100", KIND_PERCENT, AT(volumes[VOLUME_FACTORY]), 0, 100},
    {"music_paused", "on or off", KIND_SWITCH, AT(music_paused)},
    {"music_folder", "a folder of OGG, MP3 and FLAC files", KIND_TEXT, TEXT_AT(music_folder)},
    {"layout_keys", "the game's note of your keyboard's layout", KIND_TEXT, TEXT_AT(layout_keys)},
};

int setting_count(void) {
    return COUNT_OF(plain) + ACTION_ID_COUNT;
}

action_id setting_action(int setting) {
    return setting < COUNT_OF(plain) ? ACTION_NONE : ACTION_FIRST + setting - COUNT_OF(plain);
}

formatted setting_name(int setting) {
    action_id action = setting_action(setting);
    formatted name;
    text_format(name.text, sizeof name.text, action == ACTION_NONE ? "%s" : "key.%s",
                action == ACTION_NONE ? plain[setting].name : action_get(action)->name);
    return name;
}

const char *setting_note(int setting) {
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

setting_text setting_write(const preferences *chosen, int setting) {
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

bool setting_read(preferences *chosen, int setting, const char *text, reason *why) {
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
