#include "base/actions.h"

#include "base/text.h"

#define ACTION_DEF(id, ...) {__VA_ARGS__},
static const action_def actions[] = {ACTIONS(ACTION_DEF)};

#define KEY_GROUP_TITLE(id, title) title,
static const char *const group_titles[] = {KEY_GROUPS(KEY_GROUP_TITLE)};

const action_def *action_get(action_id action) {
    assert(action > ACTION_NONE && action < ACTION_END);
    return &actions[action - ACTION_FIRST];
}

action_id action_named(const char *name) {
    for (action_id action = ACTION_FIRST; action < ACTION_END; action++) {
        if (text_equal(action_get(action)->name, name)) {
            return action;
        }
    }
    return ACTION_NONE;
}

const char *key_group_title(key_group group) {
    return group_titles[group];
}

ui_keycode usual_key(ui_keycode hotkey) {
    return hotkey > ACTION_NONE ? action_get(hotkey)->usual : hotkey;
}

ui_keycode placeholder_key(const char *text) {
    char name[32];
    if (*text != '{' || text[1] == '{' || !strchr(text, '}')) {
        return 0;
    }
    text_format(name, sizeof name, "%.*s", (int)strcspn(text + 1, "}"), text + 1);
    action_id action = action_named(name);
    return action == ACTION_NONE ? ui_key_named(name) : action;
}

void fill_in_keys(char *out, size_t size, const char *text, key_lookup *key_for,
                  const void *context) {
    *out = '\0';
    while (*text) {
        ui_keycode hotkey = placeholder_key(text);
        if (hotkey) {
            text_append(out, size, "%s", ui_key_name(key_for(hotkey, context)).text);
            text = strchr(text, '}') + 1;
        } else {
            text += text_starts_with(text, "{{");
            int length = 1 + (int)strcspn(text + 1, "{");
            text_append(out, size, "%.*s", length, text);
            text += length;
        }
    }
}

static ui_keycode look_up_usual(ui_keycode hotkey, const void *context) {
    (void)context;
    return usual_key(hotkey);
}

filled_text with_usual_keys(const char *text) {
    filled_text filled;
    fill_in_keys(filled.text, sizeof filled.text, text, look_up_usual, NULL);
    return filled;
}

void escape_placeholders(char *out, size_t size, const char *text) {
    *out = '\0';
    for (const char *brace; (brace = strchr(text, '{')); text = brace + 1) {
        text_append(out, size, "%.*s{{", (int)(brace - text), text);
    }
    text_append(out, size, "%s", text);
}
