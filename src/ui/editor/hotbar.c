// The number keys. Each stands for a family of parts, and steps through it when pressed again.
#include "scenes/hotbar.h"
#include "ui/editor/internal.h"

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

static int slot_of(const content *data, machine_id id) {
    const machine_def *type = &data->machines[id];
    // A furnace goes with the smelter whose recipes it runs.
    bool assembles = type->kind == PART_CRAFTER && data->machines[type->runs].length > 1;
    return (int)(assembles ? FAMILY_ASSEMBLER : part_kinds[type->kind].family);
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
        spec.note = price_text(self->ui, price);
        spec.selected = self->hand == HAND_PART && self->held.type == id;
        spec.label = spec.selected ? self->data->machines[id].title : spec.label;
        spec.dimmed = editor_lock(self, id) || (self->site.charged && price > self->site.cash);
    }
    return spec;
}

void hotbar_draw(floor_editor *self, ui_rect *area) {
    ui_slot_spec slots[FAMILY_COUNT];
    for (int slot = 0; slot < FAMILY_COUNT; slot++) {
        slots[slot] = describe_slot(self, slot, shown_in(self, slot));
    }
    int chosen = ui_hotbar(self->ui, area, slots, FAMILY_COUNT);
    machine_id type = chosen < 0 ? NO_ID : shown_in(self, chosen);
    if (type != NO_ID) {
        type = slots[chosen].selected ? next_unlocked(self, type) : type;
        building_hold(self, part_make(type, 0, 0, self->held.dir));
    } else if (chosen >= 0) {
        ui_toast(self->ui, UI_WARNING, "This universe has no such parts.");
    }
}
