// What each tool does to the floor.
#include "factory/share_code.h"
#include "ui/editor/internal.h"

static void add_edit(floor_edit **edits, edit_kind kind, factory_part part) {
    arrput(*edits, ((floor_edit){kind, part}));
}

static const factory_part *part_on(const floor_editor *self, floor_tile tile) {
    int index = editor_part_at(self, tile);
    return index == NO_ID ? NULL : &self->design.parts[index];
}

// On a plot, a miner digs whatever lies under its new place. That is settled here because a
// puzzle's floor is a test bench, which has any ore anywhere.
factory_part building_placed(const floor_editor *self, factory_part part, ui_point tile) {
    part.x = tile.x;
    part.y = tile.y;
    if (self->site.plot && part_kinds[editor_type(self, &part)->kind].ground == ON_DEPOSIT) {
        part.recipe = NO_ID;
        (void)part_fit_miner(self->data, self->site.plot, &part, NULL);
    }
    return part;
}

static bool is_way(part_kind kind) {
    return part_kinds[kind].flat;
}

// Belts and track give way to anything but each other, and a part to another grade of itself.
static bool gives_way(const floor_editor *self, const factory_part *old, const factory_part *new) {
    const machine_def *a = editor_type(self, old), *b = editor_type(self, new);
    if (editor_is_fixed(self, old)) {
        return false;
    }
    return (is_way(a->kind) && (!is_way(b->kind) || a->kind == b->kind)) ||
           a->upgrade == new->type || b->upgrade == old->type;
}

static uint8_t free_station_number(const floor_editor *self) {
    bool taken[PART_MAX_STATION + 1] = {0};
    for (int i = 0; i < LENGTH(self->design.parts); i++) {
        taken[self->design.parts[i].station] = true;
    }
    uint8_t number = 1;
    while (number < PART_MAX_STATION && taken[number]) {
        number++;
    }
    return number;
}

static bool is_removed(const floor_edit *edits, const factory_part *part) {
    return FIND(edit, edits,
                edit->kind == EDIT_REMOVE && edit->part.x == part->x && edit->part.y == part->y);
}

// The part takes over the recipe and priority of what it replaces, unless it has its own.
static void add_build(const floor_editor *self, floor_edit **edits, factory_part part) {
    const machine_def *type = editor_type(self, &part);
    const factory_part *old = part_on(self, part_tile(&part, 0));
    if (old && old->type == part.type && is_way(type->kind)) {
        if (old->dir != part.dir) {
            add_edit(edits, EDIT_CHANGE, part);
        }
        return;
    }
    for (int i = 0; i < machine_area(type); i++) {
        old = part_on(self, part_covered_tile(type, &part, i));
        if (old && gives_way(self, old, &part) &&
            (machine_area(editor_type(self, old)) == 1 || !is_removed(*edits, old))) {
            add_edit(edits, EDIT_REMOVE, *old);
            part.priority = part.priority ? part.priority : old->priority;
            if (part.recipe == NO_ID && old->recipe != NO_ID &&
                part_can_run(self->data, part.type, old->recipe)) {
                part.recipe = old->recipe;
            }
        }
    }
    if (part.recipe == NO_ID && type->kind == PART_CRAFTER) {
        part.recipe = recipe_without_choice(self->data, editor_recipe_limits(self), part);
    }
    add_edit(edits, EDIT_BUILD, part);
}

void building_add_part(const floor_editor *self, floor_edit **edits, factory_part part,
                       ui_point tile) {
    part = building_placed(self, part, tile);
    bool numbered = part_kinds[editor_type(self, &part)->kind].settings & HAS_NUMBER;
    part.station = numbered ? free_station_number(self) : 0;
    add_build(self, edits, part);
}

static bool is_same_machine(const factory_part *old, const factory_part *new) {
    return old->type == new->type && old->x == new->x && old->y == new->y && old->dir == new->dir;
}

bool building_is_in_the_way(const floor_editor *self, int index, const factory_part *ghost) {
    const factory_part *old = &self->design.parts[index];
    if (self->hand == HAND_MOVE) {
        return !moving_has_lifted(self, index) &&
               !(is_way(editor_type(self, old)->kind) && gives_way(self, old, ghost));
    }
    return !gives_way(self, old, ghost) && !is_same_machine(old, ghost);
}

void building_add_pasted(const floor_editor *self, floor_edit **edits, factory_part part) {
    const factory_part *old = part_on(self, part_tile(&part, 0));
    if (!old || !is_same_machine(old, &part)) {
        add_build(self, edits, part);
        return;
    }
    factory_part standing = building_placed(self, *old, part_tile(old, 0));
    part.priority = standing.priority;
    part.recipe = part.recipe == NO_ID ? standing.recipe : part.recipe;
    if (!part_equal(&standing, &part)) {
        add_edit(edits, EDIT_CHANGE, part);
    }
}

// It is held by its middle.
static void add_paste(const floor_editor *self, floor_edit **edits) {
    ui_rect bounds = design_bounds(self->data, &self->clipboard);
    ui_point corner = {self->cursor.x - (bounds.width - 1) / 2,
                       self->cursor.y - (bounds.height - 1) / 2};
    EACH(part, self->clipboard.parts) {
        ui_point tile = {corner.x + part->x, corner.y + part->y};
        building_add_pasted(self, edits, building_placed(self, *part, tile));
    }
}

// The way that items come on to the cursor's tile, by preference `usual`. DIR_COUNT if none do.
static part_dir arriving_way(const floor_editor *self, part_dir usual) {
    for (int quarters = 0; quarters < DIR_COUNT; quarters++) {
        part_dir dir = part_dir_turned(usual, quarters);
        const factory_part *giver =
            part_on(self, tile_toward(self->cursor, part_dir_turned(dir, 2)));
        if (giver && giver->dir == dir &&
            part_kinds[editor_type(self, giver)->kind].gives == GIVES_AHEAD) {
            return dir;
        }
    }
    return DIR_COUNT;
}

// A splitter takes only from behind, so on a corner it faces as the belt does before it turns.
// Just past a belt's end, so does any part that takes only from behind.
static part_dir way_of_belt(const floor_editor *self, const part_traits *held) {
    const factory_part *old = part_on(self, self->cursor);
    if (!old) {
        return held->takes == TAKES_BEHIND ? arriving_way(self, self->held.dir) : DIR_COUNT;
    }
    if (editor_type(self, old)->kind != PART_BELT) {
        return DIR_COUNT;
    }
    part_dir arriving = held->gives == GIVES_THREE_WAYS ? arriving_way(self, old->dir) : DIR_COUNT;
    return arriving == DIR_COUNT || arriving == part_dir_turned(old->dir, 2) ? old->dir : arriving;
}

factory_part building_held_here(const floor_editor *self) {
    factory_part part = self->held;
    part_kind kind = editor_type(self, &part)->kind;
    bool is_long = editor_type(self, &part)->length != editor_type(self, &part)->width;
    bool follows = part_kind_carries(kind) ? !is_way(kind) : kind == PART_CRAFTER && is_long;
    part_dir dir = follows && !self->turned ? way_of_belt(self, &part_kinds[kind]) : DIR_COUNT;
    if (dir != DIR_COUNT &&
        machine_may_face(self->data, editor_rules(self), part.type, dir, NULL)) {
        part.dir = dir;
    }
    return part;
}

floor_edit *building_preview(const floor_editor *self) {
    floor_edit *edits = NULL;
    if (self->hand == HAND_PART) {
        building_add_part(self, &edits, building_held_here(self), self->cursor);
    } else if (self->hand == HAND_PASTE) {
        add_paste(self, &edits);
    } else if (self->hand == HAND_MOVE) {
        edits = moving_edits(self);
    }
    return edits;
}

// Turns it so many quarters, and on to a way that the rules let it face.
static void turn(const floor_editor *self, factory_part *part, int quarters) {
    part->dir = part_dir_turned(part->dir, quarters);
    if (!machine_may_face(self->data, editor_rules(self), part->type, part->dir, NULL)) {
        bool level = part->dir == DIR_EAST || part->dir == DIR_WEST;
        part->dir = quarters ? part_dir_turned(part->dir, 1) : level ? DIR_SOUTH : DIR_EAST;
    }
}

void building_hold(floor_editor *self, factory_part part) {
    laying_stop(self);
    turn(self, &part, 0);
    self->hand = HAND_PART;
    self->held = part;
    self->held.priority = 0;
    self->holds_guess = self->turned = false;
    hotbar_note_use(self, part.type);
}

machine_id building_other_end(const floor_editor *self, machine_id tunnel_end) {
    const machine_def *end = &self->data->machines[tunnel_end];
    part_kind wanted = end->kind == PART_TUNNEL_IN ? PART_TUNNEL_OUT : PART_TUNNEL_IN;
    for (machine_id type = 0; type < self->data->machine_count; type++) {
        const machine_def *other = &self->data->machines[type];
        if (other->kind == wanted && other->capacity == end->capacity) {
            return type;
        }
    }
    return NO_ID;
}

bool building_is_blocked(const floor_editor *self, ui_point tile) {
    const factory_part *old = part_on(self, tile);
    return old && !gives_way(self, old, &self->held);
}

bool building_hides_ghost(const floor_editor *self) {
    const factory_part *old = part_on(self, editor_cursor(self));
    return old &&
           (is_way(editor_type(self, &self->held)->kind) ? building_is_blocked(self, self->cursor)
                                                         : old->type == self->held.type);
}

bool building_commit_hand(floor_editor *self, floor_edit *edits) {
    bool brings_help = self->hand == HAND_PASTE && self->clipboard.helped && LENGTH(edits);
    bool built = editor_commit(self, edits);
    if (built && brings_help) {
        advice_mark_help(self);
    }
    return built;
}

void building_put_down(floor_editor *self) {
    part_kind kind = editor_type(self, &self->held)->kind;
    bool holding = self->hand == HAND_PART;
    // A belt may be started on the machine that it is to lead from.
    self->drag_refused = self->variants.open = false;
    if (holding && is_way(kind) &&
        (building_is_blocked(self, self->cursor) || laying_waits_here(self))) {
        self->laying = true;
        return;
    }
    part_dir facing = building_held_here(self).dir;
    if (!building_commit_hand(self, building_preview(self)) || !holding) {
        return;
    }
    self->turned &= !part_kind_carries(kind); // a row of machines is meant to face one way
    self->held.dir = facing;
    self->laying = is_way(kind);
    machine_id other_end =
        part_kinds[kind].tunnel ? building_other_end(self, self->held.type) : NO_ID;
    if (other_end != NO_ID) {
        building_hold(self, part_make(other_end, 0, 0, facing));
        self->turned = kind == PART_TUNNEL_IN; // an exit must face as its entrance does
    } else if (kind == PART_SUPPLY && self->held.item == NO_ID) {
        settings_dialog_open(self);
    }
}

void building_drag(floor_editor *self, ui_point from, part_dir heading) {
    floor_edit *edits = NULL;
    if (is_way(editor_type(self, &self->held)->kind)) {
        laying_step(self, from, heading);
    } else if (!part_kinds[editor_type(self, &self->held)->kind].tunnel) {
        // A row of machines takes the free tiles that suit, and says nothing of the others.
        building_add_part(self, &edits, self->held, self->cursor);
        if (LENGTH(edits) == 1 && editor_judge(self, edits).allowed) {
            editor_commit(self, edits);
        } else {
            arrfree(edits);
        }
    }
}

void building_drag_tunnel(floor_editor *self, ui_point start, bool lets_go) {
    const factory_part *entrance = part_on(self, start);
    ui_point way = {self->cursor.x - start.x, self->cursor.y - start.y};
    if (!entrance || editor_type(self, entrance)->kind != PART_TUNNEL_IN ||
        !history_is_new(&self->history, start) || (!way.x && !way.y)) {
        return;
    }
    bool level = abs(way.x) >= abs(way.y);
    int tiles = level ? way.x : way.y, reach = editor_type(self, entrance)->capacity;
    factory_part turned = *entrance;
    turned.dir = part_dir_turned(level ? DIR_EAST : DIR_SOUTH, tiles < 0 ? 2 : 0);
    self->held.dir = turned.dir;
    if (!lets_go) {
        return;
    }
    if (turned.dir != entrance->dir) {
        floor_edit *edits = NULL;
        add_edit(&edits, EDIT_CHANGE, turned);
        if (!editor_commit(self, edits)) {
            self->held.dir = part_on(self, start)->dir;
            return;
        }
    }
    if (abs(tiles) - 1 > reach) {
        ui_toast(self->ui, UI_WARNING,
                 "A tunnel passes under at most %d tiles. Put its exit nearer.", reach);
        return;
    }
    self->cursor =
        level ? (ui_point){self->cursor.x, start.y} : (ui_point){start.x, self->cursor.y};
    building_put_down(self);
}

void building_rotate(floor_editor *self) {
    if (self->hand == HAND_PASTE) {
        design_turn(self->data, &self->clipboard);
        design_move_to_origin(self->data, &self->clipboard);
    } else if (self->hand == HAND_MOVE) {
        design_turn(self->data, &self->moving.parts);
    } else if (self->hand == HAND_PART) {
        self->held = building_held_here(self);
        self->turned = true;
        turn(self, &self->held, 1);
    } else if (!part_on(self, self->cursor)) {
        ui_toast(self->ui, UI_WARNING, "There is nothing here to rotate.");
    } else {
        factory_part part = *part_on(self, editor_cursor(self));
        turn(self, &part, 1);
        floor_edit *edits = NULL;
        add_edit(&edits, EDIT_CHANGE, part);
        if (editor_commit(self, edits)) {
            self->cursor = (ui_point){part.x, part.y}; // a long part may have swung away
        }
    }
}

void building_flip(floor_editor *self) {
    if (self->hand == HAND_MOVE) {
        design_flip(self->data, &self->moving.parts);
    } else {
        design_flip(self->data, &self->clipboard);
        design_move_to_origin(self->data, &self->clipboard);
    }
}

void building_pick(floor_editor *self) {
    const factory_part *part = part_on(self, editor_cursor(self));
    if (part) {
        building_hold(self, *part);
        self->holds_guess = guess_is_among(self->guessed, part);
        self->turned = !part_kind_carries(editor_type(self, part)->kind);
    } else if (self->hand == HAND_EMPTY && hotbar_miner(self) != NO_ID &&
               plot_deposit_at(self->site.plot, self->cursor.x, self->cursor.y) != NO_ID) {
        building_hold(self, part_make(hotbar_miner(self), 0, 0, self->held.dir));
    } else {
        self->hand = HAND_EMPTY;
    }
}

// A box passes over what may not be taken down. A single part is tried, for the sake of the reason.
bool building_is_selected(const floor_editor *self, const factory_part *part) {
    return ui_intersect(part_bounds(self->data, part), editor_selection(self)) &&
           (!editor_has_selection(self) || editor_permits(self, (floor_edit){EDIT_REMOVE, *part}));
}

static void remove_selected(floor_editor *self, bool with_waiting) {
    floor_edit *edits = NULL;
    // A cut leaves what waits for the bots, since its copy has only what is built.
    factory_design all = with_waiting ? bots_finished_design(self) : design_copy(&self->design);
    for (int i = 0; i < LENGTH(all.parts); i++) {
        if (building_is_selected(self, &all.parts[i])) {
            add_edit(&edits, EDIT_REMOVE, all.parts[i]);
        }
    }
    design_free(&all);
    if (!edits) {
        ui_toast(self->ui, UI_WARNING, "There is nothing here to remove.");
    }
    editor_commit(self, edits);
}

void building_remove(floor_editor *self) {
    remove_selected(self, true);
}

static void add_upgrade(const floor_editor *self, floor_edit **edits, const factory_part *old) {
    factory_part part = *old;
    part.type = editor_type(self, old)->upgrade;
    // In a selection, what is still locked is passed over.
    if (part.type == NO_ID || (editor_has_selection(self) && editor_lock(self, part.type))) {
        return;
    }
    if (part.recipe != NO_ID && !part_can_run(self->data, part.type, part.recipe)) {
        part.recipe = NO_ID;
    }
    add_edit(edits, EDIT_REMOVE, *old);
    add_edit(edits, EDIT_BUILD, part);
}

void building_upgrade(floor_editor *self) {
    if (!editor_has_selection(self) && advice_upgrade(self)) {
        return;
    }
    floor_edit *edits = NULL;
    for (int i = 0; i < LENGTH(self->design.parts); i++) {
        if (building_is_selected(self, &self->design.parts[i])) {
            add_upgrade(self, &edits, &self->design.parts[i]);
        }
    }
    if (!edits) {
        ui_toast(self->ui, UI_WARNING, "Nothing here has an upgrade that you can build.");
    }
    editor_commit(self, edits);
}

// All of a puzzle's floor keeps its place on the map, so that it can be judged there.
static void copy_share_code(const floor_editor *self, const factory_design *copy) {
    blueprint plan = {*copy};
    if (self->site.challenge) {
        text_copy(plan.challenge, sizeof plan.challenge, self->site.challenge);
        plan.design = LENGTH(copy->parts) == LENGTH(self->design.parts) ? self->design : *copy;
    }
    copy_blueprint(self->ui, self->data, &plan);
}

void building_copy(floor_editor *self, bool cut) {
    factory_design copy = editor_copy(self);
    if (!copy.parts) {
        ui_toast(self->ui, UI_WARNING, "There is nothing in the selection.");
        return;
    }
    copy_share_code(self, &copy);
    editor_keep_copy(self, copy);
    if (cut) {
        remove_selected(self, false);
    }
    self->hand = HAND_PASTE;
}

void building_take_text(floor_editor *self, const char *text) {
    blueprint pasted;
    reason why;
    if (blueprint_from_text(self->data, text, BLUEPRINT_MAX_BYTES, &pasted, &why)) {
        editor_start_paste(self, &pasted.design);
        design_free(&pasted.design);
    } else if (share_code_is_in(text) || strstr(text, "\"entities\"")) {
        ui_toast(self->ui, UI_WARNING, "%s", why.text);
    } else if (self->clipboard.parts) {
        editor_start_paste(self, &self->clipboard);
    } else {
        ui_toast(self->ui, UI_WARNING, "There is nothing to paste. %s selects parts to copy.",
                 ui_with_page_keys(self->ui, "{floor_select}"));
    }
}
