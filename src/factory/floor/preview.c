// What the rules would do to parts that are not built yet.
#include "factory/edit.h"
#include "factory/floor/effects.h"

static void clear_ground(floor_draft *draft, const factory_part *ghost) {
    const machine_def *type = &draft->data->machines[ghost->type];
    for (int i = 0; i < machine_area(type); i++) {
        int other = draft_at(draft, part_covered_tile(type, ghost, i));
        if (other != NO_ID) {
            draft_remove(draft, other);
        }
    }
}

void floor_preview(const factory_floor *floor, const factory_part *ghosts, int count,
                   part_effect *effects) {
    floor_draft draft = {
        .data = floor->data, .rules = floor->rules, .infers_rules = floor->infers_rules};
    for (int stored = 0; stored < floor->part_count; stored++) {
        draft_add_sound(&draft, draft_part_new(floor_part(floor, stored), 0, 0));
    }
    for (int i = 0; i < count; i++) {
        factory_part ghost = ghosts[i];
        part_fit_miner(floor->data, floor->plot, &ghost, NULL);
        clear_ground(&draft, &ghost);
        draft_add_sound(&draft, draft_part_new(ghost, 0, 0));
    }
    draft_infer_rules(&draft);
    draft_sort(&draft);
    floor_wiring wiring = wiring_of(&draft);
    for (int i = 0; i < count; i++) {
        int index = draft_at(&draft, part_tile(&ghosts[i], 0));
        effects[i] = index == NO_ID ? (part_effect){0} : draft.parts[index].effect;
    }
    wiring_free(&wiring);
    draft_free(&draft);
}
