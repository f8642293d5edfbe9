// The editor's keys and mouse. Ctrl-C and Ctrl-Z are signals in a terminal, so each shortcut with
// Ctrl has a plain key too, and that is the one shown.
#include "ui/editor/editor.h"
#include "ui/editor/internal.h"

// Each action but laying is an undo step of its own.
static bool acts(floor_editor *self, ui_keycode key, ui_keycode other_key, const char *label) {
    bool pressed = ui_key(self->ui, key, label) || ui_key(self->ui, other_key, NULL);
    if (pressed) {
        if (key == ACTION_FLOOR_BUILD) {
            laying_finish(self);
        }
        laying_stop(self);
        history_end_step(&self->history);
    }
    return pressed;
}

static void move_cursor(floor_editor *self, part_dir dir, int tiles) {
    floor_tile step = tile_toward((floor_tile){0}, dir);
    ui_point from = self->cursor;
    editor_go_to(self, (floor_tile){from.x + step.x * tiles, from.y + step.y * tiles});
    if (editor_has_selection(self)) {
        self->reach = self->cursor;
        self->boxed = true;
    }
    if (self->laying && !ui_same_point(from, self->cursor)) {
        building_drag(self, from, dir);
    }
}

static void take_movement(floor_editor *self) {
    static const struct {
        ui_keycode arrow, pan;
        part_dir dir;
    } moves[] = {{UI_KEY_UP, ACTION_FLOOR_PAN_UP, DIR_NORTH},
                 {UI_KEY_LEFT, ACTION_FLOOR_PAN_LEFT, DIR_WEST},
                 {UI_KEY_DOWN, ACTION_FLOOR_PAN_DOWN, DIR_SOUTH},
                 {UI_KEY_RIGHT, ACTION_FLOOR_PAN_RIGHT, DIR_EAST}};
    for (int i = 0; i < COUNT_OF(moves); i++) {
        if (ui_key(self->ui, moves[i].arrow, self->laying ? "lay" : "move")) {
            move_cursor(self, moves[i].dir, 1);
        }
    }
    for (int i = 0; i < COUNT_OF(moves); i++) {
        if (acts(self, moves[i].pan, 0, ui_is_compact(self->ui) ? NULL : "pan")) {
            move_cursor(self, moves[i].dir, camera_pan(&self->camera, moves[i].dir));
        }
    }
    view_take_zoom_keys(self);
}

static void take_selection_keys(floor_editor *self) {
    if (acts(self, UI_KEY_ENTER, ACTION_FLOOR_BUILD, "copy") ||
        acts(self, UI_KEY_CTRL | 'c', 0, NULL)) {
        building_copy(self, false);
    } else if (acts(self, ACTION_FLOOR_REMOVE, UI_KEY_CTRL | 'x', "cut")) {
        building_copy(self, true);
    } else if (acts(self, ACTION_FLOOR_PICK, 0, "move")) {
        moving_lift(self);
    } else if (acts(self, UI_KEY_DELETE, UI_KEY_BACKSPACE, "remove")) {
        building_remove(self);
        self->hand = HAND_EMPTY;
    } else if (acts(self, ACTION_FLOOR_UPGRADE, 0, "upgrade")) {
        building_upgrade(self);
    }
}

static void take_moving_keys(floor_editor *self) {
    if (acts(self, ACTION_FLOOR_BUILD, UI_KEY_ENTER, "put down")) {
        moving_put_down(self);
    } else if (acts(self, ACTION_FLOOR_ROTATE, 0, "rotate")) {
        building_rotate(self);
    } else if (acts(self, ACTION_FLOOR_FLIP, 0, "flip")) {
        building_flip(self);
    } else if (acts(self, UI_KEY_ESCAPE, 0, "put back")) {
        moving_put_back(self);
    }
}

static void take_part_keys(floor_editor *self) {
    bool laying = self->laying;
    bool empty = self->hand == HAND_EMPTY;
    const char *label = laying ? "stop" : "build";
    if (acts(self, ACTION_FLOOR_BUILD, UI_KEY_ENTER, empty ? NULL : label) && !laying) {
        (empty ? settings_dialog_open : building_put_down)(self);
    }
    if (acts(self, ACTION_FLOOR_ROTATE, 0, "rotate")) {
        building_rotate(self);
    }
    if (self->hand == HAND_PASTE && acts(self, ACTION_FLOOR_FLIP, 0, "flip")) {
        building_flip(self);
    }
    if (acts(self, ACTION_FLOOR_PICK, 0, "pick")) {
        building_pick(self);
    }
    if (acts(self, ACTION_FLOOR_REMOVE, UI_KEY_DELETE, "remove") ||
        acts(self, UI_KEY_BACKSPACE, 0, NULL)) {
        building_remove(self);
    }
    if (acts(self, ACTION_FLOOR_EDIT, 0, "edit") &&
        !(self->hand == HAND_PASTE && ghosts_build_what_fits(self))) {
        settings_dialog_open(self);
    }
    if (acts(self, ACTION_FLOOR_UPGRADE, 0, empty ? "upgrade" : NULL)) {
        building_upgrade(self);
    }
}

static void take_keys_that_select(floor_editor *self) {
    const char *label = editor_has_selection(self) ? "select from here" : "select";
    bool selects = acts(self, ACTION_FLOOR_SELECT, 0, label);
    bool copies = acts(self, UI_KEY_CTRL | 'c', 0, NULL);
    if (selects || copies || acts(self, UI_KEY_CTRL | 'x', 0, NULL)) {
        self->hand = HAND_SELECTION;
        self->anchor = self->reach = self->cursor;
        self->boxed = false;
        self->once_boxed = selects ? THEN_WAIT : copies ? THEN_COPY : THEN_CUT;
    }
}

void controls_take_keys(floor_editor *self) {
    take_movement(self);
    if (self->hand == HAND_MOVE) {
        take_moving_keys(self);
    } else {
        (editor_has_selection(self) ? take_selection_keys : take_part_keys)(self);
    }
    take_keys_that_select(self);
    if (self->clipboard.parts && self->hand != HAND_PASTE &&
        acts(self, ACTION_FLOOR_PASTE, 0, "paste")) {
        self->hand = HAND_PASTE;
    }
    const char *pasted = ui_take_paste(self->ui);
    if (pasted) {
        laying_stop(self);
        history_end_step(&self->history);
        building_take_text(self, pasted);
    }
    if (acts(self, ACTION_FLOOR_UNDO, 0, "undo")) {
        editor_retrace(self, HISTORY_UNDO);
    }
    if (acts(self, ACTION_FLOOR_REDO, 0, "redo")) {
        editor_retrace(self, HISTORY_REDO);
    }
    if (LENGTH(bots_waiting(self)) && acts(self, ACTION_FLOOR_STOP_BOTS, 0, "stop bots")) {
        bots_stop(self);
    }
    if (self->hand != HAND_EMPTY &&
        acts(self, UI_KEY_ESCAPE, 0, ui_is_compact(self->ui) ? "put away" : "drop")) {
        self->hand = HAND_EMPTY;
    }
}

// The commonest come first, since the rest go in the actions menu.
void controls_draw_buttons(floor_editor *self, ui_rect box) {
    static const ui_keycode buttons[][6] = {
        [HAND_EMPTY] = {ACTION_FLOOR_ROTATE, ACTION_FLOOR_REMOVE, ACTION_FLOOR_EDIT,
                        ACTION_FLOOR_UNDO, ACTION_FLOOR_SELECT, ACTION_FLOOR_REDO},
        [HAND_PART] = {ACTION_FLOOR_ROTATE, ACTION_FLOOR_REMOVE, ACTION_FLOOR_EDIT,
                       ACTION_FLOOR_UNDO, UI_KEY_ESCAPE, ACTION_FLOOR_REDO},
        [HAND_SELECTION] = {UI_KEY_ENTER, ACTION_FLOOR_REMOVE, ACTION_FLOOR_PICK, UI_KEY_DELETE,
                            UI_KEY_ESCAPE, ACTION_FLOOR_UPGRADE},
        [HAND_PASTE] = {ACTION_FLOOR_ROTATE, ACTION_FLOOR_FLIP, ACTION_FLOOR_BUILD,
                        ACTION_FLOOR_UNDO, UI_KEY_ESCAPE},
        [HAND_MOVE] = {ACTION_FLOOR_ROTATE, ACTION_FLOOR_FLIP, ACTION_FLOOR_BUILD, UI_KEY_ESCAPE}};
    ui_action_bar(self->ui, box, buttons[self->hand], COUNT_OF(buttons[0]));
}

// A finger can't point without pressing, so its first tap on a tile only goes there.
static bool only_points(const floor_editor *self) {
    return ui_is_compact(self->ui) && !ui_same_point(self->pressed.followed, self->cursor);
}

static void take_right_button(floor_editor *self, floor_input mouse) {
    bool pressed = mouse.kind == FLOOR_INPUT_PRESSED;
    bool on_part = editor_part_at(self, self->cursor) != NO_ID;
    if (pressed && (!on_part || self->hand >= HAND_SELECTION)) {
        self->hand = HAND_EMPTY;
    } else if (on_part && (pressed || mouse.kind == FLOOR_INPUT_DRAGGED)) {
        building_remove(self);
    }
}

// A press and release with no panning between them.
static bool is_click(const floor_editor *self) {
    return ui_same_point(self->pressed.pointed, self->cursor) &&
           self->pressed.aim.x == self->camera.aim.x && self->pressed.aim.y == self->camera.aim.y;
}

// A drag from inside the selection moves it, and any other draws a new box.
static void drag_selection(floor_editor *self, floor_input_kind kind) {
    bool pressed = kind == FLOOR_INPUT_PRESSED;
    if (pressed && self->boxed && ui_contains(editor_selection(self), self->cursor) &&
        FIND(part, self->design.parts, building_is_selected(self, part))) {
        moving_lift(self);
        self->moving.by_drag = true;
    } else if (pressed || !self->boxed) {
        self->anchor = pressed ? self->cursor : self->anchor;
        self->reach = self->cursor;
        self->boxed = kind == FLOOR_INPUT_RELEASED;
        if (self->boxed && self->once_boxed != THEN_WAIT) {
            building_copy(self, self->once_boxed == THEN_CUT);
        }
    }
}

static void take_left_button(floor_editor *self, floor_input mouse) {
    bool pressed = mouse.kind == FLOOR_INPUT_PRESSED;
    if (self->hand == HAND_SELECTION) {
        drag_selection(self, mouse.kind);
    } else if (self->hand == HAND_MOVE) {
        // What was taken up by a key goes down with a click.
        self->moving.by_drag |= pressed;
        if (mouse.kind == FLOOR_INPUT_RELEASED && self->moving.by_drag) {
            moving_put_down(self);
        }
    } else if (self->hand == HAND_EMPTY) {
        if (mouse.kind == FLOOR_INPUT_RELEASED && is_click(self) && !only_points(self) &&
            editor_part_at(self, self->cursor) != NO_ID) {
            settings_dialog_open(self);
        }
    } else if (self->hand == HAND_PASTE && ui_is_compact(self->ui)) {
        if (mouse.kind == FLOOR_INPUT_RELEASED && is_click(self) && !only_points(self)) {
            building_put_down(self);
        }
    } else if (pressed) {
        building_put_down(self);
    } else if (self->hand == HAND_PART && editor_type(self, &self->held)->kind == PART_TUNNEL_OUT) {
        building_drag_tunnel(self, self->pressed.pointed, mouse.kind == FLOOR_INPUT_RELEASED);
    } else if (mouse.kind == FLOOR_INPUT_DRAGGED && self->hand == HAND_PART) {
        building_drag(self, mouse.from, (part_dir)mouse.heading);
    } else if (mouse.kind == FLOOR_INPUT_RELEASED) {
        laying_finish(self);
    }
}

void controls_take_mouse(floor_editor *self, floor_input mouse) {
    if (mouse.kind == FLOOR_INPUT_NONE || self->settings.open) {
        return;
    }
    // A crossing ends where it was dragged to, since it must be in line with its start.
    bool dragging = mouse.kind == FLOOR_INPUT_DRAGGED || mouse.kind == FLOOR_INPUT_RELEASED;
    if (!dragging || mouse.secondary) {
        laying_stop(self);
    }
    self->cursor =
        self->crossing.open && mouse.kind == FLOOR_INPUT_RELEASED ? self->cursor : mouse.tile;
    if (mouse.kind == FLOOR_INPUT_PRESSED) {
        history_end_step(&self->history);
        self->pressed = self->camera;
    }
    self->camera.holds_still = true;
    if (mouse.kind != FLOOR_INPUT_POINTED) {
        (mouse.secondary ? take_right_button : take_left_button)(self, mouse);
    }
    self->laying = false;
}

void controls_take_watching_keys(floor_editor *self) {
    ui_context *ui = self->ui;
    floor_tile at = editor_cursor(self);
    at.y -= ui_key(ui, UI_KEY_UP, "look");
    at.x -= ui_key(ui, UI_KEY_LEFT, "look");
    at.y += ui_key(ui, UI_KEY_DOWN, "look");
    at.x += ui_key(ui, UI_KEY_RIGHT, "look");
    editor_go_to(self, at);
    view_take_zoom_keys(self);
}
