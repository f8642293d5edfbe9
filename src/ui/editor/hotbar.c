// The number keys. Each stands for a family of parts, and steps through it when pressed again.
// A second press or click also opens a menu of the family; at the first it would cover the floor.
// A world's own parts come first in their families. Each has a slot to itself, which says how many
// presses reach it.
#include "scenes/hotbar.h"
#include "ui/editor/internal.h"

#include <ctype.h>

static const struct {
    const char *label;
    action_id action;
    part_kind first; // offered before the family's other kinds
} families[FAMILY_COUNT] = {
    [FAMILY_BELT] = {"Belt", ACTION_FLOOR_BELT, PART_BELT},
    [FAMILY_TUNNEL] = {"Tunnel", ACTION_FLOOR_TUNNEL, PART_TUNNEL_IN},
    [FAMILY_SPLITTER] = {"Splitter", ACTION_FLOOR_SPLITTER, PART_SPLITTER},
    [FAMILY_MERGER] = {"Merger", ACTION_FLOOR_MERGER, PART_MERGER},
    [FAMILY_MINER] = {"Miner", ACTION_FLOOR_MINER, PART_MINER},
    [FAMILY_SMELTER] = {"Smelter", ACTION_FLOOR_SMELTER, PART_CRAFTER},
    [FAMILY_ASSEMBLER] = {"Assembler", ACTION_FLOOR_ASSEMBLER, PART_CRAFTER},
    [FAMILY_CHEST] = {"Chest", ACTION_FLOOR_CHEST, PART_CHEST},
    [FAMILY_POWER] = {"Power", ACTION_FLOOR_POWER, PART_GENERATOR},
    [FAMILY_TRAINS] = {"Trains", ACTION_FLOOR_TRAINS, PART_TRACK},
};

typedef struct {
    int family;
    machine_id native;   // the plainest of the world's own parts that it is for, or NO_ID
    machine_id *members; // an stb_ds array
} hotbar_slot;

static int family_of(const content *data, machine_id id) {
    const machine_def *type = &data->machines[id];
    // A furnace goes with the smelter whose recipes it runs.
    bool assembles = type->kind == PART_CRAFTER && machine_area(&data->machines[type->runs]) > 1;
    return (int)(assembles ? FAMILY_ASSEMBLER : part_kinds[type->kind].family);
}

static bool is_of_use(const floor_editor *self, machine_id id, reason *why) {
    return machine_is_of_use(self->data, editor_recipe_limits(self), id, why);
}

// In a puzzle, what is locked stays so, and deserves no slot.
static bool is_native(const floor_editor *self, machine_id id) {
    return machine_is_native(self->data, editor_rules(self), id) &&
           !(self->site.permits && editor_lock(self, id));
}

typedef enum { RANK_NATIVE, RANK_NATIVE_UPGRADE, RANK_PLAIN, RANK_COUNT } part_rank;

static part_rank rank_of(const floor_editor *self, machine_id id) {
    return !is_native(self, id)                  ? RANK_PLAIN
           : self->data->machines[id].runs == id ? RANK_NATIVE
                                                 : RANK_NATIVE_UPGRADE;
}

// The family's parts that are of use here, in the order that its key gives them. An stb_ds array.
static machine_id *members_of(const floor_editor *self, int family) {
    machine_id *members = NULL;
    int ends[RANK_COUNT] = {0}; // of each rank among the members
    for (machine_id id = 0; id < self->data->machine_count; id++) {
        if (family_of(self->data, id) == family && is_of_use(self, id, NULL)) {
            part_rank rank = rank_of(self, id);
            arrput(members, id);
            for (int i = LENGTH(members) - 1; i > ends[rank]; i--) {
                members[i] = members[i - 1];
            }
            members[ends[rank]] = id;
            for (; rank < RANK_COUNT; rank++) {
                ends[rank]++;
            }
        }
    }
    return members;
}

void hotbar_note_use(floor_editor *self, machine_id type) {
    self->last_used[family_of(self->data, type)] = type;
}

static bool holds(const floor_editor *self, machine_id id) {
    return self->hand == HAND_PART && self->held.type == id;
}

// What is held before all, then an unlocked part, and then the last used. NO_ID if there are none.
static machine_id best_of(const floor_editor *self, const machine_id *members) {
    machine_id shown = NO_ID;
    int best = -1;
    EACH(id, members) {
        int family = family_of(self->data, *id);
        int merit =
            8 * holds(self, *id) + 4 * !editor_lock(self, *id) +
            2 * (*id == self->last_used[family]) +
            (self->data->machines[*id].kind == families[family].first || is_native(self, *id));
        shown = merit > best ? *id : shown;
        best = MAX(best, merit);
    }
    return shown;
}

static machine_id next_unlocked(const floor_editor *self, const machine_id *members,
                                machine_id after) {
    const machine_id *place = FIND(id, members, *id == after);
    for (int i = 1; i <= LENGTH(members); i++) {
        machine_id id = members[((place ? place - members : -1) + i) % LENGTH(members)];
        if (!editor_lock(self, id)) {
            return id;
        }
    }
    return after;
}

machine_id hotbar_miner(const floor_editor *self) {
    machine_id *members = members_of(self, FAMILY_MINER);
    const machine_id *miner = FIND(id, members, self->data->machines[*id].kind == PART_MINER);
    machine_id type = miner ? *miner : NO_ID;
    arrfree(members);
    return type;
}

const char *hotbar_hint(const floor_editor *self) {
    int family = family_of(self->data, self->held.type);
    machine_id *members = members_of(self, family);
    machine_id next = next_unlocked(self, members, self->held.type);
    arrfree(members);
    return next == self->held.type
               ? ""
               : ui_format(self->ui, "{%s} again: %s.", action_get(families[family].action)->name,
                           self->data->machines[next].title);
}

// The family's plain parts have a slot after its native ones.
static void add_slots(const floor_editor *self, hotbar_slot **slots, int family,
                      const machine_id *members) {
    int first = LENGTH(*slots);
    bool keeps_its_place = !members && !editor_rules(self)->count;
    if (keeps_its_place) {
        arrput(*slots, ((hotbar_slot){family, NO_ID}));
    }
    EACH(id, members) {
        const machine_def *type = &self->data->machines[*id];
        machine_id native = is_native(self, *id) ? type->runs : NO_ID;
        int slot = first;
        while (slot < LENGTH(*slots) && (*slots)[slot].native != native) {
            slot++;
        }
        if (slot == LENGTH(*slots)) {
            arrput(*slots, ((hotbar_slot){family, native}));
        }
        arrput((*slots)[slot].members, *id);
    }
}

// "Spinner" for the honey spinner: on its own world that is enough.
static const char *short_title(const floor_editor *self, machine_id id) {
    const char *title = self->data->machines[id].title, *space = strrchr(title, ' ');
    return space && space[1]
               ? ui_format(self->ui, "%c%s", toupper((unsigned char)space[1]), space + 2)
               : title;
}

static bool is_crafter_slot(const hotbar_slot *slot) {
    return slot->family == FAMILY_SMELTER || slot->family == FAMILY_ASSEMBLER;
}

// Where a world has crafters of its own, a slot of plain ones shows only while one is in hand.
// A puzzle offers nothing idly, so it keeps those that it offers.
static void drop_plain_crafters(const floor_editor *self, hotbar_slot **slots) {
    bool has_own = FIND(slot, *slots, is_crafter_slot(slot) && slot->native != NO_ID);
    for (int i = LENGTH(*slots) - 1; has_own && i >= 0; i--) {
        hotbar_slot *slot = &(*slots)[i];
        machine_id shown = best_of(self, slot->members);
        bool is_offered = self->site.permits && shown != NO_ID && !editor_lock(self, shown);
        if (is_crafter_slot(slot) && slot->native == NO_ID && !is_offered && !holds(self, shown)) {
            arrfree(slot->members);
            arrdel(*slots, (size_t)i);
        }
    }
}

static bool starts_with_native(const floor_editor *self, const machine_id *members) {
    return members && is_native(self, members[0]);
}

static int presses_for(const floor_editor *self, const machine_id *members, machine_id wanted) {
    int presses = 1;
    for (int i = 0; starts_with_native(self, members) && members[i] != wanted; i++) {
        presses += !editor_lock(self, members[i]);
    }
    return presses;
}

static ui_slot_spec describe_part(const floor_editor *self, machine_id id) {
    factory_part part = part_make(id, 0, 0, DIR_EAST);
    scene_part picture = scene_part_of(self->data, &part);
    money price = floor_price(self->site.floor, id);
    return (ui_slot_spec){self->data->machines[id].title,
                          price_text(self->ui, price),
                          .kind = picture.kind,
                          .length = picture.length,
                          .grade = picture.grade,
                          .selected = holds(self, id),
                          .dimmed = editor_lock(self, id) ||
                                    (self->site.charged && price > self->site.cash),
                          .look = picture.look,
                          .trim = picture.trim};
}

static const char *tip_of(floor_editor *self, machine_id id) {
    const machine_def *type = &self->data->machines[id];
    const char *lock = editor_lock(self, id);
    return ui_format(self->ui, "%s, %s. %s", type->title,
                     price_text(self->ui, floor_price(self->site.floor, id)),
                     lock ? ui_format(self->ui, "Locked. %s.", lock) : type->about);
}

static ui_slot_spec describe_slot(floor_editor *self, const hotbar_slot *slot,
                                  const machine_id *family) {
    machine_id id = best_of(self, slot->members);
    ui_slot_spec spec = id == NO_ID
                            ? (ui_slot_spec){.kind = families[slot->family].first, .dimmed = true}
                            : describe_part(self, id);
    // The family's label would be the name of another part.
    bool is_misfit = spec.kind == PART_SUPPLY || spec.kind == PART_BUFFER || spec.kind == PART_GATE;
    spec.place = spec.selected ? &self->variants.over : NULL;
    // On a desk the bar is centred, so a longer label would move every slot.
    bool in_cells = ui_size(self->ui, 1, 0);
    if (!spec.selected || (!in_cells && !ui_is_compact(self->ui))) {
        spec.label = slot->native != NO_ID || is_misfit ? short_title(self, id)
                                                        : families[slot->family].label;
    }
    EACH(other, slot->members) {
        spec.others += *other != id && !editor_lock(self, *other);
    }
    spec.locked = id == NO_ID || editor_lock(self, id);
    bool is_told = in_cells || (spec.selected && !ui_is_compact(self->ui)); // by the floor's tip
    spec.tip = id == NO_ID || is_told ? NULL : tip_of(self, id);
    spec.key = families[slot->family].action;
    spec.presses = id == NO_ID ? 0 : presses_for(self, family, id);
    return spec;
}

// The menu of the family in hand. Both lists are stb_ds arrays, and empty unless it is open.
typedef struct {
    machine_id *parts;
    ui_slot_spec *rows;
} menu_rows;

static menu_rows list_variants(floor_editor *self) {
    menu_rows menu = {0};
    self->variants.open &= self->hand == HAND_PART;
    machine_id *members =
        self->variants.open ? members_of(self, family_of(self->data, self->held.type)) : NULL;
    EACH(id, members) {
        if (!editor_lock(self, *id) || !self->site.permits) { // in a puzzle it would stay locked
            ui_slot_spec row = describe_part(self, *id);
            row.note = editor_lock(self, *id) ? "locked" : row.note;
            arrput(menu.parts, *id);
            arrput(menu.rows, row);
        }
    }
    arrfree(members);
    self->variants.open &= LENGTH(menu.rows) > 1;
    return menu;
}

static void free_menu(menu_rows *menu) {
    arrfree(menu->parts);
    arrfree(menu->rows);
}

static void take_menu_click(floor_editor *self) {
    menu_rows menu = list_variants(self);
    int row = self->variants.open
                  ? ui_slot_menu_take(self->ui, self->variants.over, menu.rows, LENGTH(menu.rows))
                  : -1;
    const char *lock = row >= 0 ? editor_lock(self, menu.parts[row]) : NULL;
    if (lock) {
        ui_toast(self->ui, UI_WARNING, "%s is locked. %s.", menu.rows[row].label, lock);
    } else if (row >= 0) {
        building_hold(self, part_make(menu.parts[row], 0, 0, self->held.dir));
        self->variants.open = false;
    }
    free_menu(&menu);
}

void hotbar_draw_menu(floor_editor *self) {
    variant_menu *variants = &self->variants;
    menu_rows menu = list_variants(self);
    if (variants->open) {
        variants->box = ui_slot_menu_draw(self->ui, variants->over, menu.rows, LENGTH(menu.rows));
        variants->open = ui_same_point(variants->cursor, self->cursor) ||
                         ui_is_pointing_at(self->ui, variants->box);
        variants->cursor = self->cursor;
    }
    free_menu(&menu);
}

static void say_why_empty(const floor_editor *self, int family) {
    reason why = {"This universe has no such parts."};
    for (machine_id id = self->data->machine_count - 1; id >= 0; id--) {
        if (family_of(self->data, id) == family) {
            is_of_use(self, id, &why);
        }
    }
    ui_toast(self->ui, UI_WARNING, "%s", why.text);
}

static void take_from(floor_editor *self, int family, const machine_id *members, bool by_key) {
    machine_id type = best_of(self, members);
    if (type == NO_ID) {
        say_why_empty(self, family);
        return;
    }
    self->variants.open = holds(self, type);
    self->variants.cursor = self->cursor;
    if (holds(self, type)) {
        type = next_unlocked(self, members, type);
    } else if (by_key && starts_with_native(self, members)) {
        type = editor_lock(self, type) ? type : next_unlocked(self, members, NO_ID);
    }
    building_hold(self, part_make(type, 0, 0, self->held.dir));
}

// A key steps through its whole family, and a click through one slot.
void hotbar_draw(floor_editor *self, ui_rect *area) {
    take_menu_click(self);
    hotbar_slot *slots = NULL;
    machine_id *members[FAMILY_COUNT];
    for (int family = 0; family < FAMILY_COUNT; family++) {
        members[family] = members_of(self, family);
        if (ui_key(self->ui, families[family].action, NULL)) {
            ui_cue(self->ui, CUE_CLICK);
            take_from(self, family, members[family], true);
        }
        add_slots(self, &slots, family, members[family]);
    }
    drop_plain_crafters(self, &slots);
    ui_slot_spec *specs = NULL;
    EACH(slot, slots) {
        arrput(specs, describe_slot(self, slot, members[slot->family]));
    }
    int chosen = ui_hotbar(self->ui, area, specs, LENGTH(specs));
    if (chosen >= 0) {
        take_from(self, slots[chosen].family, slots[chosen].members, false);
    }
    EACH(slot, slots) {
        arrfree(slot->members);
    }
    for (int family = 0; family < FAMILY_COUNT; family++) {
        arrfree(members[family]);
    }
    arrfree(slots);
    arrfree(specs);
}
