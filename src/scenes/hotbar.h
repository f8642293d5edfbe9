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
    int presses; // of the key, shown if it is more than one
} ui_slot_spec;

// A bar of them, off the bottom. Gives the one chosen, or -1.
int ui_hotbar(ui_context *ui, ui_rect *area, const ui_slot_spec *slots, int count);
