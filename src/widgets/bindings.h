// Keys that the player can rebind. A screen always names an action's usual key, and says which
// groups of actions it offers; widgets then take and show whatever key is bound to it.
#pragma once

#include "base/reason.h"
#include "widgets/preferences.h"

typedef enum {
    KEYS_EVERYWHERE,
    KEYS_CAREER,
    KEYS_KITCHEN,
    KEYS_MARKET,
    KEYS_MAP,
    KEYS_FACTORY,
    KEYS_FLOOR,
    KEYS_BENCH,
    KEYS_PUZZLE,
    KEYS_FLEET,
    KEYS_BANK,
    KEYS_GROUP_COUNT
} key_group;

typedef struct {
    key_group group;
    ui_keycode usual;
    const char *name; // in the settings file
    const char *title;
    bool repeats; // while its key is held. Never so for one that spends, confirms or destroys
    bool yields;  // until it is rebound, any other action may take its key
} key_action;

extern const key_action key_actions[];
extern const int key_action_count;
int key_action_named(const char *name); // which must exist
const char *key_group_title(key_group group);

// Holds for the whole of the page or dialog being drawn, wherever in it this is called.
void ui_use_keys(ui_context *ui, key_group group);
// The same by a group's title. Any other title is ignored.
void ui_use_keys_titled(ui_context *ui, const char *title);
// The key to press here for what is usually `key`.
ui_keycode ui_bound_key(const ui_context *ui, ui_keycode key);
// A bit for each group on offer at the career's screen of this name.
unsigned key_groups_of_screen(const char *name);
// Prose that names usual keys, as in "sell (S)", with the player's own in their place. `groups` has
// a bit for each group that it speaks of. Braces mark a key that would pass for a word or a sign,
// as in "{A}" and "{+}", or that is another group's, as in "{Market:W}".
const char *ui_with_bound_keys(ui_context *ui, unsigned groups, const char *text);
// The same for prose about the page that is showing.
const char *ui_with_page_keys(ui_context *ui, const char *text);
// Whichever key was just pressed, as a hotkey; or 0.
ui_keycode ui_take_any_key(ui_context *ui);

ui_keycode bindings_key(const preferences *chosen, int action);
bool bindings_allow(ui_keycode key, reason *why);
// Another action that has this one's key and can be on screen with it, or -1.
int bindings_clash(const preferences *chosen, int action);
// Checks nothing.
void bindings_set(preferences *chosen, int action, ui_keycode key);
