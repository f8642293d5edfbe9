// The number keys. Each stands for a family of parts, and steps through it when pressed again.
#include "scenes/hotbar.h"
#include "ui/editor/editing.h"

enum { SMELTER_SLOT = 5, LONGEST_LABEL = 9 };

static const struct {
    const char *label;
    action_id action;
    part_kind first; // offered before the family's other kinds
} families[HOTBAR_SLOTS] = {
    {"Belt", ACTION_FLOOR_BELT, PART_BELT},
    {"Tunnel", ACTION_FLOOR_TUNNEL, PART_TUNNEL_IN},
    {"Splitter", ACTION_FLOOR_SPLITTER, PART_SPLITTER},
    {"Merger", ACTION_FLOOR_MERGER, PART_MERGER},
    {"Miner", ACTION_FLOOR_MINER, PART_MINER},
    {"Smelter", ACTION_FLOOR_SMELTER, PART_CRAFTER},
    {"Assembler", ACTION_FLOOR_ASSEMBLER, PART_CRAFTER},
    {"Chest", ACTION_FLOOR_CHEST, PART_CHEST},
    {"Power", ACTION_FLOOR_POWER, PART_GENERATOR},
    {"Trains", ACTION_FLOOR_TRAINS, PART_TRACK},
};

static int slot_of(const content *data, machine_id id) {
    static const int by_kind[PART_KIND_COUNT] = {[PART_BELT] = 0,
                                                 [PART_TUNNEL_IN] = 1,
                                                 [PART_TUNNEL_OUT] = 1,
                                                 [PART_SPLITTER] = 2,
                                                 [PART_PRIORITY_SPLITTER] = 2,
                                                 [PART_MERGER] = 3,
                                                 [PART_BUFFER] = 3,
                                                 [PART_MINER] = 4,
                                                 [PART_CRAFTER] = SMELTER_SLOT,
                                                 [PART_CHEST] = 7,
                                                 [PART_SUPPLY] = 7,
                                                 [PART_GENERATOR] = 8,
                                                 [PART_SOLAR] = 8,
                                                 [PART_TRACK] = 9,
                                                 [PART_STATION] = 9,
                                                 [PART_TRAIN] = 9};
    const machine_def *type = &data->machines[id];
    // A furnace goes with the smelter whose recipes it runs.
    return by_kind[type->kind] +
           (type->kind == PART_CRAFTER && data->machines[type->runs].length > 1);
}

void hotbar_note_use(floor_editor *self, machine_id type) {
    self->last_used[slot_of(self->data, type)] = type;
}

// An unlocked part before all, and then the last used. NO_ID if the content has no such parts.
static machine_id shown_in(const floor_editor *self, int slot) {
    machine_id shown = NO_ID;
    int best = -1;
    for (machine_id id = 0; id < self->data->machine_count; id++) {
        const machine_def *type = &self->data->machines[id];
        if (slot_of(self->data, id) != slot) {
            continue;
        }
        if (self->hand == HAND_PART && id == self->held.type) {
            return id;
        }
        int merit = 4 * !editor_lock(self, id) + 2 * (id == self->last_used[slot]) +
                    (type->kind == families[slot].first);
        shown = merit > best ? id : shown;
        best = MAX(best, merit);
    }
    return shown;
}

static machine_id next_unlocked(const floor_editor *self, machine_id after) {
    const content *data = self->data;
    for (int i = 1; i < data->machine_count; i++) {
        machine_id id = (after + i) % data->machine_count;
        if (slot_of(data, id) == slot_of(data, after) && !editor_lock(self, id)) {
            return id;
        }
    }
    return after;
}

const char *hotbar_hint(const floor_editor *self) {
    machine_id next = next_unlocked(self, self->held.type);
    return next == self->held.type
               ? ""
               : ui_format(self->ui, "{%s} again: %s.",
                           action_get(families[slot_of(self->data, self->held.type)].action)->name,
                           self->data->machines[next].title);
}

static ui_slot_spec describe_slot(const floor_editor *self, int slot, machine_id id) {
    ui_slot_spec spec = {families[slot].label, .key = families[slot].action, .dimmed = true};
    if (id != NO_ID) {
        factory_part part = part_make(id, 0, 0, DIR_EAST);
        scene_part picture = scene_part_of(self->data, &part);
        money price = floor_price(self->site.floor, id);
        spec.kind = picture.kind;
        spec.length = picture.length;
        spec.grade = picture.grade;
        spec.look = picture.look;
        spec.trim = picture.trim;
        spec.note = self->site.charged ? money_text(self->ui, price) : NULL;
        spec.selected = self->hand == HAND_PART && self->held.type == id;
        const char *title = self->data->machines[id].title;
        spec.label = spec.selected && strlen(title) <= LONGEST_LABEL ? title : spec.label;
        spec.dimmed = editor_lock(self, id) || (self->site.charged && price > self->site.cash);
    }
    return spec;
}

void hotbar_draw(floor_editor *self, ui_rect *area) {
    ui_slot_spec slots[HOTBAR_SLOTS];
    for (int slot = 0; slot < HOTBAR_SLOTS; slot++) {
        slots[slot] = describe_slot(self, slot, shown_in(self, slot));
    }
    int chosen = ui_hotbar(self->ui, area, slots, HOTBAR_SLOTS);
    machine_id type = chosen < 0 ? NO_ID : shown_in(self, chosen);
    if (type != NO_ID) {
        type = slots[chosen].selected ? next_unlocked(self, type) : type;
        building_hold(self, part_make(type, 0, 0, self->held.dir));
    } else if (chosen >= 0) {
        ui_toast(self->ui, UI_WARNING, "This universe has no such parts.");
    }
}
