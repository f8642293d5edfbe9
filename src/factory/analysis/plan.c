#include "factory/analysis/plan.h"

#include "base/array.h"
#include "base/text.h"

enum { CLEARED = NO_ID - 1 };

static void mark_tiles(fix_plan *plan, const factory_part *part, int value) {
    const machine_def *type = &plan->study->data->machines[part->type];
    for (int i = 0; i < machine_area(type); i++) {
        tile_map_set(&plan->tiles, part_covered_tile(type, part, i), value);
    }
}

fix_plan plan_copy(const fix_plan *plan) {
    fix_plan copy = {plan->study};
    EACH(part, plan->removed) {
        arrput(copy.removed, *part);
        mark_tiles(&copy, &plan->study->draft.parts[*part].part, CLEARED);
    }
    EACH(part, plan->built) {
        if (part->type != NO_ID) {
            mark_tiles(&copy, part, LENGTH(copy.built));
            arrput(copy.built, *part);
        }
    }
    text_copy(copy.words, sizeof copy.words, plan->words);
    return copy;
}

void plan_free(fix_plan *plan) {
    arrfree(plan->built);
    arrfree(plan->removed);
    tile_map_free(&plan->tiles);
    *plan = (fix_plan){plan->study};
}

const factory_part *plan_at(const fix_plan *plan, floor_tile tile) {
    int index = tile_map_get(&plan->tiles, tile);
    if (index != NO_ID) {
        return index == CLEARED ? NULL : &plan->built[index];
    }
    index = draft_at(&plan->study->draft, tile);
    return index == NO_ID ? NULL : &plan->study->draft.parts[index].part;
}

bool plan_has_room(const fix_plan *plan, const factory_part *part) {
    const machine_def *type = &plan->study->data->machines[part->type];
    for (int i = 0; i < machine_area(type); i++) {
        if (plan_at(plan, part_covered_tile(type, part, i))) {
            return false;
        }
    }
    return study_fits(plan->study, part);
}

static bool clear(fix_plan *plan, floor_tile tile) {
    int index = tile_map_get(&plan->tiles, tile);
    if (index >= 0) {
        assert(plan->built);
        mark_tiles(plan, &plan->built[index], CLEARED);
        plan->built[index].type = NO_ID;
        return true;
    }
    index = index == CLEARED ? NO_ID : draft_at(&plan->study->draft, tile);
    if (index != NO_ID && study_is_fixed(plan->study, index)) {
        return false;
    }
    if (index != NO_ID) {
        assert(plan->study->draft.parts);
        mark_tiles(plan, &plan->study->draft.parts[index].part, CLEARED);
        arrput(plan->removed, index);
    }
    return true;
}

// The design's part that it is a changed or unchanged copy of, or NULL.
static const factory_part *original_of(const fix_plan *plan, const factory_part *part) {
    int index = draft_at(&plan->study->draft, part_tile(part, 0));
    const factory_part *old = index == NO_ID ? NULL : &plan->study->draft.parts[index].part;
    return old && old->type == part->type && old->x == part->x && old->y == part->y &&
                   (old->dir == part->dir ||
                    machine_area(draft_type(&plan->study->draft, index)) == 1)
               ? old
               : NULL;
}

bool plan_put(fix_plan *plan, factory_part part) {
    if (!study_may_build(plan->study, part.type) || !study_fits(plan->study, &part)) {
        return false;
    }
    const machine_def *type = &plan->study->data->machines[part.type];
    for (int i = 0; i < machine_area(type); i++) {
        floor_tile tile = part_covered_tile(type, &part, i);
        const factory_part *old = plan_at(plan, tile);
        if (old) {
            part.priority = old->priority;
        }
        if (!clear(plan, tile)) {
            return false;
        }
    }
    mark_tiles(plan, &part, LENGTH(plan->built));
    arrput(plan->built, part);
    return true;
}

bool plan_joins(const fix_plan *plan, const factory_part *giver, const factory_part *taker,
                part_dir heading) {
    const machine_def *types = plan->study->data->machines;
    return part_gives_to((part_facing){types[giver->type].kind, giver->dir},
                         (part_facing){types[taker->type].kind, taker->dir}, heading);
}

part_bill plan_bill(const fix_plan *plan) {
    part_bill bill = {0};
    EACH(part, plan->removed) {
        bill_add(&bill, draft_type(&plan->study->draft, *part), -1);
    }
    EACH(part, plan->built) {
        if (part->type != NO_ID) {
            bill_add(&bill, &plan->study->data->machines[part->type], 1);
        }
    }
    return bill;
}

floor_edit *plan_edits(const fix_plan *plan) {
    floor_edit *edits = NULL;
    EACH(index, plan->removed) {
        const factory_part *old = &plan->study->draft.parts[*index].part;
        floor_edit removal = {EDIT_REMOVE, *old};
        const factory_part *now = plan_at(plan, part_tile(old, 0));
        if (!now || original_of(plan, now) != old) {
            arrput(edits, removal);
        }
    }
    EACH(part, plan->built) {
        const factory_part *old = part->type == NO_ID ? NULL : original_of(plan, part);
        if (part->type != NO_ID && (!old || !part_equal(old, part))) {
            arrput(edits, ((floor_edit){old ? EDIT_CHANGE : EDIT_BUILD, *part}));
        }
    }
    return edits;
}

// Lists the types that edits of one kind are of, with `verb` before them.
static void list_edits(const content *data, const floor_edit *edits, edit_kind kind,
                       const char *verb, char *words, size_t size) {
    int *counts = NEW_ARRAY(int, data->machine_count), left = 0;
    EACH(edit, edits) {
        left += edit->kind == kind && !counts[edit->part.type]++;
    }
    const char *before = verb;
    for (machine_id type = data->machine_count - 1; type >= 0; type--) {
        if (counts[type]) {
            text_append(words, size, "%s%s%s%s", before == verb && *words ? " " : "", before,
                        title_counted(data->machines[type].title, counts[type]).text,
                        --left ? "" : ".");
            before = left > 1 ? ", " : " and ";
        }
    }
    free(counts);
}

void plan_summarise(const fix_plan *plan, char *words, size_t size) {
    floor_edit *edits = plan_edits(plan);
    *words = '\0';
    list_edits(plan->study->data, edits, EDIT_BUILD, "Build ", words, size);
    list_edits(plan->study->data, edits, EDIT_CHANGE, "Change ", words, size);
    if (!*words) {
        list_edits(plan->study->data, edits, EDIT_REMOVE, "Take down ", words, size);
    }
    arrfree(edits);
}

// Looking around.

formatted plan_name_at(const fix_plan *plan, floor_tile tile) {
    const factory_part *part = plan_at(plan, tile);
    formatted out;
    text_format(out.text, sizeof out.text, "the %s at %d,%d",
                title_in_sentence(plan->study->data->machines[part->type].title).text, part->x,
                part->y);
    return out;
}

bool plan_leaves(const fix_plan *plan, int part) {
    return plan_at(plan, part_tile(plan_part(plan, part), 0)) == plan_part(plan, part);
}

floor_tile tile_near(floor_tile middle, int index) {
    int steps = 1;
    for (; index >= 4 * steps; steps++) {
        index -= 4 * steps;
    }
    part_dir dir = part_dir_turned(DIR_SOUTH, index / steps);
    floor_tile out = part_dir_step(dir), along = part_dir_step(part_dir_turned(dir, 1));
    int aside = index % steps;
    return (floor_tile){middle.x + out.x * (steps - aside) + along.x * aside,
                        middle.y + out.y * (steps - aside) + along.y * aside};
}

int *plan_parts_near(const fix_plan *plan, int middle) {
    int *parts = NULL;
    for (int i = 0; i < NEARBY_TILES; i++) {
        int part =
            draft_at(&plan->study->draft, tile_near(part_tile(plan_part(plan, middle), 0), i));
        if (part != NO_ID && part != middle && plan_leaves(plan, part)) {
            arrput(parts, part);
        }
    }
    return parts;
}
