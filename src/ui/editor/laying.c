// Dragging belts and track. Where a belt can't go but a tunnel can, the drag builds the tunnel.
#include "ui/editor/internal.h"

static ground_kind ground_at(const floor_editor *self, floor_tile tile) {
    return plot_ground_at(editor_rules(self), tile.x, tile.y);
}

static bool is_ground(const floor_editor *self, floor_tile tile) {
    return ground_at(self, tile) == GROUND_OPEN || ground_at(self, tile) == GROUND_PAD;
}

static bool belts_may_face(const floor_editor *self, part_dir dir) {
    return machine_may_face(self->data, editor_rules(self), self->held.type, dir, NULL);
}

static floor_tile tile_along(const belt_crossing *crossing, int steps) {
    floor_tile step = part_dir_step(crossing->dir);
    return (floor_tile){crossing->start.x + step.x * steps, crossing->start.y + step.y * steps};
}

// How far along the crossing a tile in line with it is. Negative behind its start.
static int steps_to(const belt_crossing *crossing, floor_tile tile) {
    floor_tile step = part_dir_step(crossing->dir);
    return (tile.x - crossing->start.x) * step.x + (tile.y - crossing->start.y) * step.y;
}

// The belt that leads to a crossing gives way to it, and so does one that carries it on. It passes
// under any other.
static bool has_room(const floor_editor *self, int steps) {
    floor_tile tile = tile_along(&self->crossing, steps);
    int standing = editor_part_at(self, tile);
    bool in_line =
        steps == 0 || (standing != NO_ID && self->design.parts[standing].dir == self->crossing.dir);
    return is_ground(self, tile) &&
           (standing == NO_ID || (in_line && !building_is_blocked(self, tile)));
}

// As when a belt is dragged again over the way that it has.
static bool is_tunnelled(const floor_editor *self) {
    int index = editor_part_at(self, self->crossing.start);
    const factory_part *part = index == NO_ID ? NULL : &self->design.parts[index];
    return part && editor_type(self, part)->kind == PART_TUNNEL_IN &&
           part->dir == self->crossing.dir && floor_view_part(self->site.floor, index).feeds;
}

// The first entrance that passes under so many tiles, or else the longest. NO_ID if none is
// offered.
static machine_id entrance_for(const floor_editor *self, int tiles) {
    machine_id best = NO_ID;
    for (machine_id type = 0; type < self->data->machine_count; type++) {
        const machine_def *end = &self->data->machines[type];
        int reach = best == NO_ID ? -1 : self->data->machines[best].capacity;
        if (end->kind == PART_TUNNEL_IN && !editor_lock(self, type) && reach < tiles &&
            end->capacity > reach && building_other_end(self, type) != NO_ID) {
            best = type;
        }
    }
    return best;
}

// Tunnels end to end, from the crossing's start to an exit `last` steps on.
static bool add_tunnels(const floor_editor *self, floor_edit **edits, int last, reason *why) {
    const belt_crossing *crossing = &self->crossing;
    if (is_tunnelled(self)) {
        return true;
    }
    int first = has_room(self, 0) ? 0 : 1;
    machine_id type = entrance_for(self, MAX(last - first - 1, 0));
    if (type == NO_ID) {
        return REFUSE(why, "Only a tunnel can go that way, and none is offered here yet.");
    }
    if (last <= first || !has_room(self, first) || !has_room(self, last)) {
        return REFUSE(why, "Only a tunnel can go that way, and it needs a free tile for each end.");
    }
    int reach = self->data->machines[type].capacity;
    for (int entrance = first, exit; entrance < last; entrance = exit + 1) {
        exit = MIN(entrance + reach + 1, last);
        while (exit > entrance && exit != last &&
               !(exit + 2 <= last && has_room(self, exit) && has_room(self, exit + 1))) {
            exit--;
        }
        if (exit == entrance) {
            return REFUSE(why, "A tunnel passes under at most %d tiles. Find a shorter way.",
                          reach);
        }
        building_add_part(self, edits, part_make(type, 0, 0, crossing->dir),
                          tile_along(crossing, entrance));
        building_add_part(self, edits,
                          part_make(building_other_end(self, type), 0, 0, crossing->dir),
                          tile_along(crossing, exit));
    }
    return true;
}

bool laying_plan_crossing(const floor_editor *self, floor_edit **edits, reason *why) {
    int steps = steps_to(&self->crossing, self->cursor);
    bool feeds_it = editor_part_at(self, self->cursor) != NO_ID && !has_room(self, steps);
    return add_tunnels(self, edits, steps - feeds_it, why);
}

static void end_crossing(floor_editor *self, floor_edit *edits, bool planned, const reason *why) {
    self->crossing.open = false;
    if (planned) {
        self->laying &= editor_commit(self, edits);
    } else {
        ui_toast(self->ui, UI_WARNING, "%s", why->text);
        self->laying = false;
        arrfree(edits);
    }
}

void laying_finish(floor_editor *self) {
    if (self->crossing.open) {
        floor_edit *edits = NULL;
        reason why;
        bool planned = laying_plan_crossing(self, &edits, &why);
        end_crossing(self, edits, planned, &why);
    }
}

// Gives whether the step was taken up by the crossing. A turn ends it just short of the corner,
// where the belt goes on.
static bool follow_crossing(floor_editor *self, floor_tile from, part_dir heading) {
    belt_crossing *crossing = &self->crossing;
    if (heading % 2 != crossing->dir % 2) {
        floor_edit *edits = NULL;
        reason why;
        bool planned = add_tunnels(self, &edits, steps_to(crossing, from) - 1, &why);
        end_crossing(self, edits, planned, &why);
        return !planned;
    }
    crossing->open = steps_to(crossing, self->cursor) > 0;
    if (belts_may_face(self, crossing->dir) && is_ground(self, self->cursor)) {
        laying_finish(self);
    }
    return true;
}

static bool needs_tunnel(const floor_editor *self, part_dir heading) {
    ground_kind ahead = ground_at(self, self->cursor);
    return editor_type(self, &self->held)->kind == PART_BELT &&
           (ahead == GROUND_VACUUM || ahead == GROUND_ROCK || !belts_may_face(self, heading));
}

void laying_step(floor_editor *self, floor_tile from, part_dir heading) {
    if (self->crossing.open && follow_crossing(self, from, heading)) {
        return;
    }
    bool is_belt = editor_type(self, &self->held)->kind == PART_BELT;
    bool from_nowhere = is_belt && !is_ground(self, from); // the drag has been refused already
    if (needs_tunnel(self, heading) || (from_nowhere && !is_ground(self, self->cursor))) {
        self->crossing = (belt_crossing){!from_nowhere, from, heading};
        return;
    }
    floor_edit *edits = NULL;
    self->held.dir = heading;
    if (!from_nowhere && !building_is_blocked(self, from)) {
        building_add_part(self, &edits, self->held, from);
    }
    // A belt that is met from the side is joined, and turned only if the drag goes on.
    int met = editor_part_at(self, self->cursor);
    bool joins = met != NO_ID && self->design.parts[met].dir % 2 != heading % 2;
    if (!joins && !building_is_blocked(self, self->cursor)) {
        building_add_part(self, &edits, self->held, self->cursor);
    }
    self->laying &= editor_commit(self, edits);
}
