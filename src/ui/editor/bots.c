// Work for the construction bots. To undo and redo, a part that waits for them is as good as
// built, so a step stays true however far they get.
#include "factory/floor/tile_map.h"
#include "ui/editor/internal.h"

static int by_place(const void *first, const void *second) {
    const factory_part *a = first, *b = second;
    return a->y != b->y ? a->y - b->y : a->x - b->x;
}

const factory_part *bots_waiting(const floor_editor *self) {
    return self->site.bots ? self->site.bots->waiting : NULL;
}

// The index of the waiting part that will stand on each tile. As in the world, one whose place is
// taken, by a part or by an earlier one of the plan, will never be built.
static tile_map map_waiting(const floor_editor *self) {
    const factory_part *waiting = bots_waiting(self);
    tile_map map = {0};
    for (int i = 0; i < LENGTH(waiting); i++) {
        const machine_def *type = editor_type(self, &waiting[i]);
        bool has_room = true;
        for (int n = 0; n < machine_area(type); n++) {
            floor_tile tile = part_covered_tile(type, &waiting[i], n);
            has_room &= floor_part_at(self->site.floor, tile.x, tile.y) == NO_ID &&
                        tile_map_get(&map, tile) == NO_ID;
        }
        for (int n = 0; has_room && n < machine_area(type); n++) {
            tile_map_set(&map, part_covered_tile(type, &waiting[i], n), i);
        }
    }
    return map;
}

factory_design bots_finished_design(const floor_editor *self) {
    const factory_part *waiting = bots_waiting(self);
    factory_design finished = design_copy(&self->design);
    tile_map map = map_waiting(self);
    for (int i = 0; i < LENGTH(waiting); i++) {
        if (tile_map_get(&map, part_tile(&waiting[i], 0)) == i) {
            arrput(finished.parts, waiting[i]);
        }
    }
    if (waiting && finished.parts) {
        qsort(finished.parts, (size_t)LENGTH(finished.parts), sizeof *finished.parts, by_place);
    }
    tile_map_free(&map);
    return finished;
}

// Adds the waiting part at a tile, if there is one, and only once.
static void call_off_at(const floor_editor *self, tile_map *map, floor_tile tile,
                        floor_edit **removals) {
    int index = tile_map_get(map, tile);
    if (index != NO_ID) {
        const factory_part *part = &bots_waiting(self)[index];
        arrput(*removals, ((floor_edit){EDIT_REMOVE, *part}));
        for (int n = 0; n < machine_area(editor_type(self, part)); n++) {
            tile_map_set(map, part_covered_tile(editor_type(self, part), part, n), NO_ID);
        }
    }
}

divided_edits bots_divide(const floor_editor *self, const floor_edit *edits) {
    divided_edits divided = {0};
    tile_map waiting = map_waiting(self), unclaimed = map_waiting(self);
    EACH(edit, edits) {
        floor_tile at = edit->kind == EDIT_MOVE ? edit->from : part_tile(&edit->part, 0);
        if (edit->kind == EDIT_BUILD ||
            (edit->kind == EDIT_MOVE && tile_map_get(&waiting, at) == NO_ID)) {
            const machine_def *type = editor_type(self, &edit->part);
            for (int n = 0; n < machine_area(type); n++) {
                call_off_at(self, &unclaimed, part_covered_tile(type, &edit->part, n),
                            &divided.called_off);
            }
        }
        if (edit->kind == EDIT_BUILD || tile_map_get(&waiting, at) == NO_ID) {
            arrput(divided.on_floor, *edit);
        } else if (tile_map_get(&unclaimed, at) != NO_ID) {
            call_off_at(self, &unclaimed, at, &divided.called_off);
            if (edit->kind != EDIT_REMOVE) {
                arrput(divided.on_floor, ((floor_edit){EDIT_BUILD, edit->part}));
            }
        }
    }
    tile_map_free(&waiting);
    tile_map_free(&unclaimed);
    return divided;
}

floor_edit *bots_take_builds(floor_edit **edits) {
    floor_edit *builds = NULL, *others = NULL;
    for (int i = 0; i < LENGTH(*edits); i++) {
        floor_edit **list = (*edits)[i].kind == EDIT_BUILD ? &builds : &others;
        arrput(*list, (*edits)[i]);
    }
    arrfree(*edits);
    *edits = others;
    return builds;
}

void bots_order(const floor_editor *self, bot_order order, const floor_edit *edits) {
    if (edits || order == BOTS_STOP) {
        self->site.bots->order(self->site.owner, order, edits);
        ui_toast(self->ui, UI_INFO, "%s",
                 order == BOTS_BUILD ? "The bots will build it as money comes in."
                                     : "Dropped from the bots' plan.");
    }
}

void bots_stop(floor_editor *self) {
    factory_design before = bots_finished_design(self);
    bots_order(self, BOTS_STOP, NULL);
    history_record(&self->history, &before, &self->design, true);
    history_end_step(&self->history);
    design_free(&before);
}
