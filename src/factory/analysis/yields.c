// Raising a machine's yield with the beds or coolers that there is ground for.
#include "base/array.h"
#include "factory/analysis/candidates.h"
#include "factory/floor/effects.h"

static bool are_joined(const floor_wiring *wiring, int a, int b) {
    bool joined = false;
    for (int i = 0; i < wiring_output_count(wiring, a); i++) {
        joined |= wiring_output(wiring, a, i)->to == b;
    }
    for (int i = 0; i < wiring_input_count(wiring, a); i++) {
        joined |= wiring_input(wiring, a, i)->from == b;
    }
    return joined;
}

static bool serves_another(const floor_draft *draft, int part, floor_tile tile, bool is_bed) {
    bool serves = false;
    for (part_dir dir = 0; dir < DIR_COUNT; dir++) {
        int other = draft_at(draft, tile_toward(tile, dir));
        if (other != NO_ID && other != part) {
            const part_effect *effect = &draft->parts[other].effect;
            serves |= effect->waste && (is_bed ? effect->wants_beds : effect->runs_hot);
        }
    }
    return serves;
}

yield_plan yield_plan_for(const design_study *study, int part) {
    const floor_draft *draft = &study->draft;
    const machine_def *type = draft_type(draft, part);
    const part_effect *effect = &draft->parts[part].effect;
    const rule_def *beds = plot_rule_of_kind(study->data, &draft->rules, RULE_BEDS);
    const rule_def *heat = plot_rule_of_kind(study->data, &draft->rules, RULE_HEAT);
    bool lacks_beds =
        effect->wants_beds && rule_bed_yield(beds, effect->beds) == effect_yield(effect);
    part_kind kind = lacks_beds ? PART_BED : PART_COOLER;
    yield_plan plan = {.rule = lacks_beds ? beds : heat,
                       .helper = study_type_of_kind(study, kind),
                       .in_the_way = NO_ID};
    int step = lacks_beds ? beds->bed_yield : heat->cooling;
    plan.wanted = ((lacks_beds ? effect->waste : effect->heat) + step - 1) / step;
    floor_tile taken = {0};
    // Twice round the machine, taking first the tiles that serve a neighbour too.
    int edges = part_edge_count(type);
    for (int i = 0; plan.helper != NO_ID && i < 2 * edges; i++) {
        part_edge side = part_edge_at(type, &draft->parts[part].part, i % edges);
        floor_tile tile = tile_toward(side.tile, side.outward);
        bool shared = serves_another(draft, part, tile, lacks_beds);
        if (shared != (i < edges)) {
            continue;
        }
        int other = draft_at(draft, tile);
        if (other == NO_ID && study_has_ground(study, tile) &&
            plan.count < MIN(plan.wanted, COUNT_OF(plan.tiles))) {
            plan.tiles[plan.count++] = tile;
            plan.shared |= shared;
        } else if (other != NO_ID && part_kind_carries(draft_type(draft, other)->kind) &&
                   !are_joined(&study->wiring, part, other) && !study_is_fixed(study, other)) {
            plan.in_the_way = other;
            taken = tile;
        }
    }
    if (plan.count) {
        plan.in_the_way = NO_ID;
    } else if (plan.in_the_way != NO_ID) {
        plan.tiles[plan.count++] = taken;
    }
    plan.moves_away =
        !plan.count && !lacks_beds && effect->presses_near && !study_is_fixed(study, part);
    return plan;
}

// A cluster's effects may be owed to parts outside it, so they are added to rather than settled
// anew.
void yield_plan_apply(const yield_plan *plan, floor_draft *draft, int part) {
    if (plan->moves_away) {
        draft->parts[part].effect.presses_near = 0;
        effects_settle_yield(draft, &draft->parts[part].effect);
    }
    EACH_OF(tile, plan->tiles, plan->count) {
        int standing = draft_at(draft, *tile);
        if (standing == NO_ID) {
            draft_add_sound(
                draft, draft_part_new(part_make(plan->helper, tile->x, tile->y, DIR_EAST), 0, 0));
        } else if (draft->parts[standing].part.type == plan->helper) {
            continue; // a neighbour's fix has put it there
        }
        for (part_dir dir = 0; dir < DIR_COUNT; dir++) {
            int served = draft_at(draft, tile_toward(*tile, dir));
            part_effect *effect =
                served == NO_ID ? &(part_effect){0} : &draft->parts[served].effect;
            if (plan->rule->kind == RULE_BEDS && effect->wants_beds) {
                effect->beds++;
            } else if (plan->rule->kind == RULE_HEAT && effect->runs_hot) {
                effect->coolers++;
            }
            effects_settle_yield(draft, effect);
        }
    }
}
