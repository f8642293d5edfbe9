#include "widgets/bindings.h"

#include "base/text.h"
#include "widgets/context.h"

#include <ctype.h>
#include <strings.h>
#include <utf8proc.h>

void ui_use_keys(ui_context *ui, key_group group) {
    ui->next_key_groups[ui->layer > 0] |= 1U << group;
}

static unsigned group_titled(const char *title) {
    for (key_group group = 0; group < KEYS_GROUP_COUNT; group++) {
        if (text_equal(key_group_title(group), title)) {
            return 1U << group;
        }
    }
    return 0;
}

void ui_use_keys_titled(ui_context *ui, const char *title) {
    ui->next_key_groups[ui->layer > 0] |= group_titled(title);
}

unsigned key_groups_of_screen(const char *name) {
    unsigned own = group_titled(name);
    return 1U << KEYS_CAREER | own | (own == 1U << KEYS_FACTORY ? 1U << KEYS_FLOOR : 0);
}

void ui_finish_key_groups(ui_context *ui) {
    for (int i = 0; i < COUNT_OF(ui->key_groups); i++) {
        ui->again |= ui->key_groups[i] != ui->next_key_groups[i];
        ui->key_groups[i] = ui->next_key_groups[i];
        ui->next_key_groups[i] = 0;
    }
}

// `groups` has a bit for each that is on offer.
static bool is_offered(unsigned groups, int action) {
    key_group group = key_actions[action].group;
    return group == KEYS_EVERYWHERE || groups & 1U << group;
}

static int action_moved_to(const preferences *chosen, unsigned groups, ui_keycode key) {
    for (int i = 0; i < key_action_count; i++) {
        if (chosen->keys[i] == key && is_offered(groups, i)) {
            return i;
        }
    }
    return -1;
}

static int action_usually_on(unsigned groups, ui_keycode key) {
    for (int i = 0; i < key_action_count; i++) {
        if (key_actions[i].usual == key && is_offered(groups, i)) {
            return i;
        }
    }
    return -1;
}

static bool yields(const preferences *chosen, int action) {
    return key_actions[action].yields && !chosen->keys[action];
}

static ui_keycode key_among(const preferences *chosen, unsigned groups, ui_keycode key) {
    int action = action_usually_on(groups, key);
    if (action >= 0 && !yields(chosen, action)) {
        return bindings_key(chosen, action);
    }
    // A hotkey that is not listed, and whose key an action has taken, gets the key that the action
    // left. So no choice of keys puts anything out of reach.
    int taker = action_moved_to(chosen, groups, key);
    for (int steps = 0; taker >= 0 && steps < key_action_count; steps++) {
        key = key_actions[taker].usual;
        taker = action_moved_to(chosen, groups, key);
    }
    return key;
}

ui_keycode ui_bound_key(const ui_context *ui, ui_keycode key) {
    return key ? key_among(ui->preferences, ui->key_groups[ui->layer > 0], key) : 0;
}

ui_keycode ui_pressed_hotkey(const ui_context *ui) {
    ui_keycode typed = utf8proc_tolower(ui->event.key);
    bool by_alias = ui->event.alias &&
                    action_moved_to(ui->preferences, ui->key_groups[ui->layer > 0], typed) < 0;
    return by_alias ? ui->event.alias : typed;
}

bool ui_action_repeats(const ui_context *ui, ui_keycode usual) {
    // An action's second key repeats as its first does: Ctrl+Z as Z, and = as +.
    ui_keycode first = usual == '=' ? '+' : usual & ~UI_KEY_CTRL;
    int action = action_usually_on(ui->key_groups[ui->layer > 0], first);
    return action >= 0 && key_actions[action].repeats;
}

typedef struct {
    int length;
    ui_keycode usual; // 0 if it names no key
    unsigned groups;  // any that it names
} prose_word;

static prose_word read_braces(const char *text) {
    char inside[24];
    int length = (int)strcspn(text, "}");
    if (!text[length] || length > (int)sizeof inside) {
        return (prose_word){1};
    }
    text_format(inside, sizeof inside, "%.*s", length - 1, text + 1);
    char *colon = strchr(inside, ':');
    if (colon) {
        *colon = '\0';
    }
    return (prose_word){length + 1, ui_key_named(colon ? colon + 1 : inside), group_titled(inside)};
}

static bool follows_press(const char *text, const char *word) {
    return word - text >= 6 && strncasecmp(word - 6, "press ", 6) == 0;
}

// Space, a function key, a capital on its own but for the article, or a digit in brackets or after
// "press".
static prose_word read_word(const char *text, const char *word) {
    char before = word == text ? ' ' : word[-1];
    char name[8];
    int length = 0;
    while (isalnum((unsigned char)word[length])) {
        length++;
    }
    if (length == 0 || length >= (int)sizeof name || !strchr(" (\n", before)) {
        return (prose_word){MAX(length, 1)};
    }
    text_format(name, sizeof name, "%.*s", length, word);
    bool capital = isupper((unsigned char)*name);
    bool marked = (before == '(' && strchr("),", word[1])) ||
                  (isdigit((unsigned char)*name) && follows_press(text, word));
    bool named = length == 1 ? marked || (capital && *name != 'A')
                             : text_equal(name, "Space") ||
                                   (*name == 'F' && isdigit((unsigned char)name[1]));
    return (prose_word){length, named ? ui_key_named(name) : 0};
}

const char *ui_with_bound_keys(ui_context *ui, unsigned groups, const char *text) {
    const char *done = "";
    const char *rest = text;
    for (const char *at = text; *at;) {
        prose_word word = *at == '{' ? read_braces(at) : read_word(text, at);
        ui_keycode bound =
            word.usual ? key_among(ui->preferences, word.groups ?: groups, word.usual) : 0;
        if (bound != word.usual || (bound && *at == '{')) {
            done = ui_format(ui, "%s%.*s%s", done, (int)(at - rest), rest, ui_key_name(bound).text);
            rest = at + word.length;
        }
        at += word.length;
    }
    return ui_format(ui, "%s%s", done, rest);
}

const char *ui_with_page_keys(ui_context *ui, const char *text) {
    return ui_with_bound_keys(ui, ui->key_groups[0], text);
}

ui_keycode ui_take_any_key(ui_context *ui) {
    if (ui->event.kind != UI_EVENT_KEY || !ui_is_active(ui)) {
        return 0;
    }
    return ui_take_press(ui, false) ? ui_pressed_hotkey(ui) : 0;
}

ui_keycode bindings_key(const preferences *chosen, int action) {
    return chosen->keys[action] ? chosen->keys[action] : key_actions[action].usual;
}

void bindings_set(preferences *chosen, int action, ui_keycode key) {
    chosen->keys[action] = key == key_actions[action].usual ? 0 : key;
}

bool bindings_allow(ui_keycode key, reason *why) {
    if (key & UI_KEY_CTRL) {
        // The rest copy, paste, undo and save, or are other keys in a terminal.
        ui_keycode letter = key & ~UI_KEY_CTRL;
        return (letter >= 'a' && letter <= 'z' && strchr("abdefgklnoprtuw", letter)) ||
               REFUSE(why, "%s already has a meaning, here or in terminals.",
                      ui_key_name(key).text);
    }
    if (key == UI_KEY_F12 - 1 || key == UI_KEY_F12) {
        return REFUSE(why, "F11 is for full screen, and F12 takes a screenshot.");
    }
    return ui_key_is_character(key) || (key >= UI_KEY_F1 && key < UI_KEY_F12 - 1) ||
           REFUSE(why, "%s works lists, fields and dialogs, so it can't be bound.",
                  ui_key_name(key).text);
}

static bool can_meet(key_group a, key_group b) {
    key_group first = MIN(a, b);
    key_group second = MAX(a, b);
    return first == second || first == KEYS_EVERYWHERE ||
           (first == KEYS_CAREER && second != KEYS_PUZZLE) ||
           (first == KEYS_FACTORY && (second == KEYS_FLOOR || second == KEYS_BENCH)) ||
           (first == KEYS_FLOOR && (second == KEYS_BENCH || second == KEYS_PUZZLE));
}

int bindings_clash(const preferences *chosen, int action) {
    for (int other = 0; other < key_action_count; other++) {
        if (other != action && bindings_key(chosen, other) == bindings_key(chosen, action) &&
            can_meet(key_actions[other].group, key_actions[action].group) &&
            !yields(chosen, other)) {
            return other;
        }
    }
    return -1;
}
