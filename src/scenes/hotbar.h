// Slots for the parts that can be built: pictures in the window, and words in the terminal.
#pragma once

#include "scenes/floor_scene.h"

typedef struct {
    const char *label;
    const char *note; // such as a price; may be NULL
    ui_keycode key;
    part_kind kind; // with `length` and `grade`, its picture
    int length, grade;
    bool selected, dimmed;
    const char *look; // and these, as in a scene_part
    uint32_t trim;
    int presses;     // of the key, shown if it is more than one
    int others;      // parts that it also holds
    ui_rect *place;  // is told where the slot was drawn; may be NULL
    bool locked;     // on a phone it then goes last
    const char *tip; // for a pointer or finger that rests on it; may be NULL
} ui_slot_spec;

// A bar of them, off the bottom; on a desk it floats there, and cuts nothing.
// Gives the one chosen, or -1.
int ui_hotbar(ui_context *ui, ui_rect *area, const ui_slot_spec *slots, int count);

// A menu of slots that floats above the slot at `over`, and leaves the rest of the page working.
// The first call goes before what it covers, and gives the row clicked or -1. The second goes
// after, and gives its box.
int ui_slot_menu_take(ui_context *ui, ui_rect over, const ui_slot_spec *rows, int count);
ui_rect ui_slot_menu_draw(ui_context *ui, ui_rect over, const ui_slot_spec *rows, int count);
bool ui_is_pointing_at(const ui_context *ui, ui_rect box);
