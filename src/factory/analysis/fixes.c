// Each candidate's fix as a change to simulate, which takes no account of where things would go.
#include "factory/analysis/candidates.h"

machine_id study_upgrade_of(const design_study *study, int part) {
    const content *data = study->data;
    const machine_def *type = draft_type(&study->draft, part);
    machine_id better = type->upgrade;
    recipe_id recipe = study->draft.parts[part].part.recipe;
    if (better == NO_ID || (recipe != NO_ID && !part_can_run(data, better, recipe)) ||
        (study->options.tier && data->machines[better].tier > study->options.tier)) {
        return NO_ID;
    }
    // In a career, what is locked today is worth knowing of.
    part_bill bill = {0};
    bill_add(&bill, &data->machines[better], 1);
    bill_add(&bill, type, -1);
    bool barred =
        study_has_goal(study) && (!study_may_build(study, better) || study_is_fixed(study, part) ||
                                  study_limit_passed(study, bill) || !study_can_power(study, bill));
    return barred ? NO_ID : better;
}

static void raise_capacity(const design_study *study, int part, draft_part *entry, uint8_t times) {
    machine_id better = study_upgrade_of(study, part);
    if (better == NO_ID) {
        entry->pretence.speed_up = times;
    } else {
        entry->part.type = better;
    }
}

static void replace(const design_study *study, draft_part *entry, part_kind kind, part_side first) {
    machine_id type = study_type_of_kind(study, kind);
    if (type != NO_ID) {
        entry->part = part_make(type, entry->part.x, entry->part.y, entry->part.dir);
        entry->part.first = first;
    }
}

int raised_cap(int cap) {
    return cap ? (int)MIN(2 * (int64_t)cap, CONTENT_MAX_QUANTITY) : 60;
}

// A machine gives nothing straight to a chest, so a belt that it feeds can't simply become one.
bool fed_by_machine(const design_study *study, int part) {
    bool fed = false;
    for (int i = 0; i < wiring_input_count(&study->wiring, part); i++) {
        part_kind kind =
            draft_type(&study->draft, wiring_input(&study->wiring, part, i)->from)->kind;
        fed |= !part_kind_carries(kind);
    }
    return fed;
}

static void change_part(const design_study *study, const fix_candidate *candidate, int part,
                        draft_part *entry) {
    const content *data = study->data;
    switch (candidate->cause) {
    case CAUSE_NO_GATE:
        replace(study, entry, PART_GATE, SIDE_FRONT);
        part_fill_defaults(data, &entry->part);
        break;
    case CAUSE_NO_BUFFER:
        replace(study, entry, PART_BUFFER, SIDE_FRONT);
        break;
    case CAUSE_COLLAPSE:
        entry->pretence.keeps_foam = true;
        break;
    case CAUSE_NO_INGREDIENT:
        entry->pretence.free_inputs = candidate->ingredients;
        break;
    case CAUSE_NO_WAY_OUT:
        entry->pretence.node_flags |= NODE_DRAINED;
        break;
    case CAUSE_WRONG_ITEM:
    case CAUSE_OVERFLOW:
    case CAUSE_MIXED_BELT:
        entry->pretence.node_flags |= NODE_SWALLOWS;
        break;
    case CAUSE_UNMIXED:
        replace(study, entry, PART_PRIORITY_SPLITTER, SIDE_FRONT);
        break;
    case CAUSE_DEAD_END:
    case CAUSE_REFUSED:
        if (fed_by_machine(study, part)) {
            entry->pretence.belt_ticks = (uint16_t)data->machines[entry->part.type].period_ticks;
        }
        replace(study, entry, PART_CHEST, SIDE_FRONT);
        break;
    case CAUSE_SIDE_LOAD:
        replace(study, entry, PART_MERGER, SIDE_FRONT);
        break;
    case CAUSE_SHARES:
        replace(study, entry, PART_PRIORITY_SPLITTER, candidate->side);
        break;
    case CAUSE_FULL_BELT:
        raise_capacity(study, part, entry, BELT_LANES);
        break;
    case CAUSE_FULL_TRAIN:
    case CAUSE_FULL_MACHINE:
        raise_capacity(study, part, entry, 2);
        break;
    default:
        break;
    }
}

void fix_apply(const design_study *study, const fix_candidate *candidate, floor_draft *draft,
               design_caps *caps) {
    caps->power_capped &= candidate->cause != CAUSE_NO_POWER;
    for (int i = 0; candidate->cause == CAUSE_SUPPLY_CAP && i < caps->supply_count; i++) {
        if (caps->supplies[i].item == candidate->item) {
            caps->supplies[i].count = raised_cap(caps->supplies[i].count);
        }
    }
    for (int i = 0; i < LENGTH(candidate->parts); i++) {
        int index = draft_at(draft, study->result->parts[candidate->parts[i]].at);
        if (index == NO_ID) { // it is in another section
            continue;
        }
        change_part(study, candidate, candidate->parts[i], &draft->parts[index]);
        if (candidate->cause == CAUSE_LOW_YIELD) {
            yield_plan plan = yield_plan_for(study, candidate->parts[i]);
            yield_plan_apply(&plan, draft, index);
        }
    }
}
