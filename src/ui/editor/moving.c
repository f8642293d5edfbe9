// Moving parts that are built. It is free, and nothing changes until they are put down.
#include "ui/editor/internal.h"

void moving_free(moving_parts *moving) {
    free(moving->lifted);
    design_free(&moving->parts);
    *moving = (moving_parts){0};
}

void moving_lift(floor_editor *self) {
    moving_parts *moving = &self->moving;
    moving_free(moving);
    moving->lifted = NEW_ARRAY(bool, LENGTH(self->design.parts));
    bool any_fixed = false;
    for (int i = 0; i < LENGTH(self->design.parts); i++) {
        const factory_part *part = &self->design.parts[i];
        any_fixed |= editor_is_fixed(self, part) &&
                     ui_intersect(part_bounds(self->data, part), editor_selection(self));
        moving->lifted[i] = building_is_selected(self, part) && !editor_is_fixed(self, part);
        if (moving->lifted[i]) {
            arrput(moving->parts.parts, *part);
        }
    }
    if (!moving->parts.parts) {
        ui_toast(self->ui, UI_WARNING, "%s",
                 any_fixed ? "That is fixed in place." : "There is nothing here to move.");
        return;
    }
    design_move(&moving->parts, -self->cursor.x, -self->cursor.y);
    moving->hand_before = editor_has_selection(self) ? HAND_SELECTION : HAND_EMPTY;
    self->hand = HAND_MOVE;
}

bool moving_has_lifted(const floor_editor *self, int index) {
    return self->hand == HAND_MOVE && self->moving.lifted[index];
}

// Only belts and track make way, so that no machine is lost to a slip of the hand.
static void clear_ground(const floor_editor *self, floor_edit **edits, const factory_part *part) {
    const machine_def *type = editor_type(self, part);
    for (int i = 0; i < machine_area(type); i++) {
        int old = editor_part_at(self, part_covered_tile(type, part, i));
        if (old != NO_ID && !moving_has_lifted(self, old) &&
            !building_is_in_the_way(self, old, part)) {
            arrput(*edits, ((floor_edit){EDIT_REMOVE, self->design.parts[old]}));
        }
    }
}

floor_edit *moving_edits(const floor_editor *self) {
    floor_edit *edits = NULL;
    factory_part *from = NULL, *to = NULL;
    for (int i = 0; i < LENGTH(self->design.parts); i++) {
        if (moving_has_lifted(self, i)) {
            factory_part part = self->moving.parts.parts[LENGTH(from)];
            part = building_placed(self, part,
                                   (ui_point){self->cursor.x + part.x, self->cursor.y + part.y});
            clear_ground(self, &edits, &part);
            arrput(from, self->design.parts[i]);
            arrput(to, part);
        }
    }
    history_add_moves(&edits, from, to);
    arrfree(from);
    arrfree(to);
    return edits;
}

static bool changes_anything(const floor_editor *self, const floor_edit *edits) {
    return FIND(edit, edits,
                edit->kind == EDIT_MOVE &&
                    (!ui_same_point(edit->from, part_tile(&edit->part, 0)) ||
                     self->design.parts[editor_part_at(self, edit->from)].dir != edit->part.dir));
}

void moving_put_back(floor_editor *self) {
    self->hand = self->moving.hand_before;
}

// If they can't go there, they stay in hand.
void moving_put_down(floor_editor *self) {
    floor_edit *edits = moving_edits(self);
    self->moving.by_drag = false;
    if (!changes_anything(self, edits)) {
        arrfree(edits);
        moving_put_back(self);
    } else if (editor_commit(self, edits)) {
        ui_rect box = design_bounds(self->data, &self->moving.parts);
        self->anchor = (ui_point){self->cursor.x + box.x, self->cursor.y + box.y};
        self->reach = (ui_point){self->anchor.x + box.width - 1, self->anchor.y + box.height - 1};
        self->boxed = true;
        moving_put_back(self);
    }
}
