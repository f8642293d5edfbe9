// Dragging belts and track. Where a belt can't go, or would cut another, the drag builds a tunnel.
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

static const factory_part *part_on(const floor_editor *self, floor_tile tile) {
    int index = editor_part_at(self, tile);
    return index == NO_ID ? NULL : &self->design.parts[index];
}

// Whether track, or a belt that runs across the way, is on the next tile. A corner that only this
// tile feeds is the same belt, which is being straightened. So is an unfed one beside a machine.
static bool lies_across(const floor_editor *self, floor_tile from, part_dir heading) {
    int index = editor_part_at(self, tile_toward(from, heading));
    if (index == NO_ID || editor_type(self, &self->held)->kind != PART_BELT) {
        return false;
    }
    part_view met = floor_view_part(self->site.floor, index);
    part_kind kind = editor_type(self, &met.part)->kind;
    const factory_part *left = part_on(self, from);
    bool from_machine =
        left && part_kinds[editor_type(self, left)->kind].gives == GIVES_TO_CARRIERS;
    unsigned own_feed = from_machine ? 0 : 1U << part_dir_turned(heading, 2);
    bool is_own_corner = kind == PART_BELT && met.fed_from == own_feed;
    return kind == PART_TRACK ||
           (part_kind_carries(kind) && met.part.dir % 2 != heading % 2 && !is_own_corner);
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

// The exit that a crossing starts from, as when two belts lie a tile apart. Otherwise NULL.
static const factory_part *exit_at_start(const floor_editor *self) {
    const factory_part *part = part_on(self, self->crossing.start);
    return part && editor_type(self, part)->kind == PART_TUNNEL_OUT &&
                   part->dir == self->crossing.dir && !editor_is_fixed(self, part)
               ? part
               : NULL;
}

static bool refuse_as_too_long(int reach, reason *why) {
    return REFUSE(why, "A tunnel passes under at most %d tiles. Find a shorter way.", reach);
}

// There is no room for another entrance, so the tunnel that ends here goes on.
static bool lengthen_tunnel(const floor_editor *self, floor_edit **edits, int last, reason *why) {
    const factory_part *exit = exit_at_start(self);
    int reach = editor_type(self, exit)->capacity;
    for (int steps = -1; last - steps - 1 <= reach; steps--) {
        const factory_part *end = part_on(self, tile_along(&self->crossing, steps));
        if (end && end->dir == exit->dir && editor_type(self, end)->kind == PART_TUNNEL_IN) {
            arrput(*edits, ((floor_edit){EDIT_REMOVE, *exit}));
            building_add_part(self, edits, *exit, tile_along(&self->crossing, last));
            return true;
        }
    }
    return refuse_as_too_long(reach, why);
}

// Tunnels end to end, from the crossing's start to an exit `last` steps on.
static bool add_tunnels(const floor_editor *self, floor_edit **edits, int last, reason *why) {
    const belt_crossing *crossing = &self->crossing;
    if (is_tunnelled(self)) {
        return true;
    }
    const char *need = crossing->may_join ? "cross that" : "go that way";
    int first = has_room(self, 0) ? 0 : 1;
    machine_id type = entrance_for(self, MAX(last - first - 1, 0));
    if (type == NO_ID) {
        return REFUSE(why, "Only a tunnel can %s, and none is offered here yet.", need);
    }
    if (exit_at_start(self) && !has_room(self, 1) && has_room(self, last)) {
        return lengthen_tunnel(self, edits, last, why);
    }
    if (last <= first || !has_room(self, first) || !has_room(self, last)) {
        return REFUSE(why, "Only a tunnel can %s, and it needs a free tile for each end.", need);
    }
    int reach = self->data->machines[type].capacity;
    for (int entrance = first, exit; entrance < last; entrance = exit + 1) {
        exit = MIN(entrance + reach + 1, last);
        while (exit > entrance && exit != last &&
               !(exit + 2 <= last && has_room(self, exit) && has_room(self, exit + 1))) {
            exit--;
        }
        if (exit == entrance) {
            return refuse_as_too_long(reach, why);
        }
        building_add_part(self, edits, part_make(type, 0, 0, crossing->dir),
                          tile_along(crossing, entrance));
        building_add_part(self, edits,
                          part_make(building_other_end(self, type), 0, 0, crossing->dir),
                          tile_along(crossing, exit));
    }
    return true;
}

// The drag has gone no farther than the belt in its way.
static bool only_joins(const floor_editor *self, floor_tile end) {
    return self->crossing.may_join && steps_to(&self->crossing, end) <= 1;
}

static void add_belt(const floor_editor *self, floor_edit **edits, floor_tile tile) {
    if (!building_is_blocked(self, tile)) {
        building_add_part(self, edits, self->held, tile);
    }
}

bool laying_plan_crossing(const floor_editor *self, floor_edit **edits, reason *why) {
    if (only_joins(self, self->cursor)) {
        add_belt(self, edits, self->crossing.start);
        return true;
    }
    int steps = steps_to(&self->crossing, self->cursor);
    bool feeds_it = editor_part_at(self, self->cursor) != NO_ID && !has_room(self, steps);
    return add_tunnels(self, edits, steps - feeds_it, why);
}

static void refuse_drag(floor_editor *self, const char *why) {
    ui_toast(self->ui, UI_WARNING, "%s", why);
    self->laying = false;
    self->drag_refused = true;
}

static void end_crossing(floor_editor *self, floor_edit *edits, bool planned, const reason *why) {
    self->crossing.open = false;
    if (planned) {
        self->laying &= editor_commit(self, edits);
    } else {
        refuse_drag(self, why->text);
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

void laying_stop(floor_editor *self) {
    if (self->crossing.open && only_joins(self, self->cursor)) {
        laying_finish(self);
    }
    self->laying = self->crossing.open = false;
}

// A turn ends the crossing just short of the corner, where the belt goes on. False if it can't.
static bool turn_out_of_crossing(floor_editor *self, floor_tile corner) {
    floor_edit *edits = NULL;
    reason why;
    int steps = steps_to(&self->crossing, corner);
    bool planned = only_joins(self, corner) || add_tunnels(self, &edits, steps - 1, &why);
    if (only_joins(self, corner) && steps == 1) {
        add_belt(self, &edits, self->crossing.start);
    }
    end_crossing(self, edits, planned, &why);
    return planned;
}

// Gives whether the step was taken up by the crossing.
static bool follow_crossing(floor_editor *self, floor_tile from, part_dir heading) {
    belt_crossing *crossing = &self->crossing;
    if (heading % 2 != crossing->dir % 2) {
        return !turn_out_of_crossing(self, from);
    }
    int steps = steps_to(crossing, self->cursor);
    crossing->open = steps > 0 || (steps == 0 && crossing->may_join);
    const factory_part *met = part_on(self, self->cursor);
    bool comes_up = has_room(self, steps) || (is_tunnelled(self) && met && met->dir == heading);
    if (steps > 0 && comes_up && belts_may_face(self, crossing->dir)) {
        laying_finish(self);
    }
    return steps >= 0;
}

static bool needs_tunnel(const floor_editor *self, part_dir heading) {
    ground_kind ahead = ground_at(self, self->cursor);
    return editor_type(self, &self->held)->kind == PART_BELT &&
           (ahead == GROUND_VACUUM || ahead == GROUND_ROCK || !belts_may_face(self, heading));
}

// Built at once, it would feed the belt ahead for a moment, and machines would guess from that.
bool laying_waits_here(floor_editor *self) {
    bool waits = !part_on(self, self->cursor) && is_ground(self, self->cursor) &&
                 belts_may_face(self, self->held.dir) &&
                 lies_across(self, self->cursor, self->held.dir);
    self->crossing = (belt_crossing){waits, self->cursor, self->held.dir, .may_join = true};
    return waits;
}

static bool turns_on_an_exit(const floor_editor *self, floor_tile from, part_dir heading) {
    const factory_part *part = part_on(self, from);
    return part && editor_type(self, part)->kind == PART_TUNNEL_OUT &&
           editor_type(self, &self->held)->kind == PART_BELT && part->dir % 2 != heading % 2;
}

// A drag that goes back the way it came takes up what it laid, so that overshooting does no harm.
static bool backs_up(floor_editor *self, floor_tile from, part_dir heading) {
    const factory_part *left = part_on(self, from), *back = part_on(self, self->cursor);
    if (!back || back->dir != part_dir_turned(heading, 2) ||
        (back->type != self->held.type && editor_type(self, back)->kind != PART_TUNNEL_OUT) ||
        (left && (left->type != self->held.type || !history_is_new(&self->history, from)))) {
        return false;
    }
    if (left) {
        floor_edit *edits = NULL;
        arrput(edits, ((floor_edit){EDIT_REMOVE, *left}));
        editor_commit(self, edits);
    }
    return true;
}

// The belt is still laid, since it may only be passing the machine.
static void warn_of_early_turn(const floor_editor *self, floor_tile from, part_dir heading) {
    const factory_part *belt = part_on(self, from);
    if (!belt || editor_type(self, belt)->kind != PART_BELT || belt->dir % 2 == heading % 2) {
        return;
    }
    const factory_part *giver = part_on(self, tile_toward(from, part_dir_turned(belt->dir, 2)));
    if (giver && part_kinds[editor_type(self, giver)->kind].gives == GIVES_TO_CARRIERS) {
        ui_toast(self->ui, UI_WARNING,
                 "%s gives only to a belt that leads straight away. Go a tile on, then turn.",
                 editor_type(self, giver)->title);
    }
}

void laying_step(floor_editor *self, floor_tile from, part_dir heading) {
    if (self->drag_refused || (self->crossing.open && follow_crossing(self, from, heading))) {
        return;
    }
    if (backs_up(self, from, heading)) {
        return;
    }
    if (turns_on_an_exit(self, from, heading)) {
        refuse_drag(self, "A tunnel's exit gives only straight ahead. Go a tile on, then turn.");
        return;
    }
    bool is_belt = editor_type(self, &self->held)->kind == PART_BELT;
    if (is_belt) {
        warn_of_early_turn(self, from, heading);
    }
    bool from_nowhere = is_belt && !is_ground(self, from); // the drag has been refused already
    if (needs_tunnel(self, heading) || (from_nowhere && !is_ground(self, self->cursor))) {
        self->crossing = (belt_crossing){!from_nowhere, from, heading};
        return;
    }
    self->held.dir = heading;
    if (!from_nowhere && lies_across(self, from, heading)) {
        self->crossing = (belt_crossing){true, from, heading, .may_join = true};
        return;
    }
    floor_edit *edits = NULL;
    if (!from_nowhere) {
        add_belt(self, &edits, from);
    }
    // A corner that is met from the side is turned only if the drag goes on.
    const factory_part *met = part_on(self, self->cursor);
    if (met ? met->dir % 2 == heading % 2 : !laying_waits_here(self)) {
        add_belt(self, &edits, self->cursor);
    }
    self->laying &= editor_commit(self, edits);
}
