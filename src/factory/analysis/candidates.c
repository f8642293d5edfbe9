#include "factory/analysis/candidates.h"

#include "base/array.h"
#include "factory/floor/effects.h"

typedef struct {
    const design_study *study;
    const cluster *group;
    fix_candidate *found;
    bool short_of_power; // so more machines would only stop more lines
    fraction season;     // its share of the time, if a machine idles in its season; or 0
} candidate_search;

fix_candidate candidate_new(candidate_cause cause, int part, item_id item) {
    fix_candidate candidate = {.cause = cause, .part = part, .culprit = NO_ID, .item = item};
    arrput(candidate.parts, part);
    return candidate;
}

fix_candidate candidate_copy(const fix_candidate *candidate) {
    fix_candidate copy = *candidate;
    copy.parts = copy.stalled = NULL;
    EACH(part, candidate->parts) {
        arrput(copy.parts, *part);
    }
    EACH(part, candidate->stalled) {
        arrput(copy.stalled, *part);
    }
    return copy;
}

static fix_candidate *propose(candidate_search *search, candidate_cause cause, int part,
                              item_id item) {
    arrput(search->found, candidate_new(cause, part, item));
    return &arrlast(search->found);
}

// Nearly full counts too: what comes in bursts can be a limit and still stand idle between them.
static bool is_full(const design_study *study, int part) {
    const part_report *report = &study->result->parts[part];
    return report->use.numerator &&
           fraction_scaled(report->use, 1000) * 10 >=
               fraction_scaled(study->result->lines[report->line].running, 1000) * 9;
}

static bool passes_items(const design_study *study, const part_wire *wire) {
    return study->result->flows[wire - study->wiring.wires].rates != NULL;
}

// A buffer can take the place of a belt that is fed only from behind.
static bool is_straight_belt(const design_study *study, int part) {
    if (draft_type(&study->draft, part)->kind != PART_BELT ||
        wiring_input_count(&study->wiring, part) != 1) {
        return false;
    }
    const factory_part *belt = &study->draft.parts[part].part;
    floor_tile behind = tile_toward(part_tile(belt, 0), part_dir_turned(belt->dir, 2));
    return draft_at(&study->draft, behind) == wiring_input(&study->wiring, part, 0)->from;
}

// A machine that stands idle in its season may be waiting for room. The buffer goes as far along as
// the way is single, so that it serves all that have joined by then.
static void check_burst(candidate_search *search, int machine, item_id item) {
    const design_study *study = search->study;
    int place = NO_ID, part = machine;
    for (int steps = 0; steps < search->group->count && wiring_output_count(&study->wiring, part);
         steps++) {
        part = wiring_output(&study->wiring, part, 0)->to;
        if (!study_carries(study, part) || wiring_output_count(&study->wiring, part) != 1) {
            break;
        }
        place = is_straight_belt(study, part) ? part : place;
    }
    if (place != NO_ID && study_type_of_kind(study, PART_BUFFER) != NO_ID &&
        !FIND(other, search->found, other->cause == CAUSE_NO_BUFFER && other->part == place)) {
        propose(search, CAUSE_NO_BUFFER, place, item);
    }
}

// A belt that passes the side of the buffer that it goes on to fill could be a gate for it.
static void check_gate(candidate_search *search, int belt) {
    const design_study *study = search->study;
    int buffer = is_straight_belt(study, belt) ? draft_gate_buffer(&study->draft, belt) : NO_ID;
    int part = belt;
    for (int steps = 0;
         buffer != NO_ID && steps < search->group->count && study_carries(study, part) &&
         wiring_output_count(&study->wiring, part) == 1;
         steps++) {
        part = wiring_output(&study->wiring, part, 0)->to;
        if (part == buffer) {
            if (steps && study_type_of_kind(study, PART_GATE) != NO_ID) {
                propose(search, CAUSE_NO_GATE, belt, NO_ID);
            }
            return;
        }
    }
}

static void check_machine(candidate_search *search, int part) {
    const design_study *study = search->study;
    const part_report *report = &study->result->parts[part];
    const recipe_def *recipe = &study->data->recipes[report->recipe];
    if (report->use.numerator) {
        jams_check_machine(study, part, &search->found);
        yield_plan plan = report->effect.waste ? yield_plan_for(study, part) : (yield_plan){0};
        if (plan.count || plan.moves_away) {
            propose(search, CAUSE_LOW_YIELD, part, recipe->outputs[0].item);
        }
        if (report->effect.seasonal && !is_full(study, part)) {
            check_burst(search, part, recipe->outputs[0].item);
        }
        // Beds cost next to nothing, so they come before a second machine.
        bool has_room_for_beds =
            plan.count && plan.in_the_way == NO_ID && plan.rule->kind == RULE_BEDS;
        if (recipe->output_count && is_full(study, part) && !search->short_of_power &&
            !has_room_for_beds) {
            propose(search, CAUSE_FULL_MACHINE, part, recipe->outputs[0].item);
        }
        return;
    }
    fix_candidate *starved = NULL;
    for (int i = 0; i < recipe->input_count; i++) {
        if (!(study->findings[part].reach & item_bit(recipe->inputs[i].item))) {
            starved = starved ? starved
                              : propose(search, CAUSE_NO_INGREDIENT, part, recipe->inputs[i].item);
            starved->ingredients |= (uint8_t)(1 << i);
        }
    }
    if (!starved) {
        jams_check_machine(study, part, &search->found);
    }
    if (recipe->output_count && !wiring_output_count(&study->wiring, part)) {
        propose(search, CAUSE_NO_WAY_OUT, part, recipe->outputs[0].item);
    }
}

// An even splitter may give any side too little. A priority splitter is meant to, so it is
// a candidate only for a side that stands empty.
static void check_splitter(candidate_search *search, int part) {
    const design_study *study = search->study;
    const factory_part *splitter = &study->draft.parts[part].part;
    bool even = !(part_kinds[draft_type(&study->draft, part)->kind].settings & HAS_FIRST_SIDE);
    for (part_side side = 0; side < SIDE_COUNT; side++) {
        int next = draft_at(
            &study->draft, tile_toward(part_tile(splitter, 0), part_side_dir(splitter->dir, side)));
        for (int i = 0; i < wiring_output_count(&study->wiring, part); i++) {
            const part_wire *wire = wiring_output(&study->wiring, part, i);
            if (wire->to == next &&
                (even || (!passes_items(study, wire) && study->findings[next].stuck == NO_ID))) {
                propose(search, CAUSE_SHARES, part, NO_ID)->side = side;
            }
        }
    }
}

static void check_side_loads(candidate_search *search, int part) {
    const design_study *study = search->study;
    for (int i = 1; i < wiring_input_count(&study->wiring, part); i++) {
        item_id stuck = study->findings[wiring_input(&study->wiring, part, i)->from].stuck;
        if (stuck != NO_ID) {
            propose(search, CAUSE_SIDE_LOAD, part, stuck);
            return;
        }
    }
}

// The fix is a shorter way, so it takes in all that foam could reach from here.
static void check_collapse(candidate_search *search, int part) {
    const design_study *study = search->study;
    item_id foam = plot_rule_of_kind(study->data, &study->draft.rules, RULE_FOAM)->item;
    bool loses = false;
    for (int i = 0; i < wiring_input_count(&study->wiring, part); i++) {
        const part_wire *wire = wiring_input(&study->wiring, part, i);
        const item_rate *rates = study->result->flows[wire - study->wiring.wires].rates;
        for (int n = 0; wire->collapses && n < LENGTH(rates); n++) {
            loses |= rates[n].item == foam;
        }
    }
    if (!loses) {
        return;
    }
    fix_candidate *way = propose(search, CAUSE_COLLAPSE, part, foam);
    bool *listed = NEW_ARRAY(bool, search->group->count);
    listed[cluster_member_number(search->group, part)] = true;
    for (int i = 0; i < LENGTH(way->parts); i++) {
        for (int n = 0; n < wiring_output_count(&study->wiring, way->parts[i]); n++) {
            int next = wiring_output(&study->wiring, way->parts[i], n)->to;
            bool *seen = &listed[cluster_member_number(search->group, next)];
            if (!*seen && study_carries(study, next)) {
                *seen = true;
                arrput(way->parts, next);
            }
        }
    }
    free(listed);
}

static bool lacks_a_train(const candidate_search *search, int station) {
    const design_study *study = search->study;
    bool lacks = wiring_input_count(&study->wiring, station) &&
                 !wiring_output_count(&study->wiring, station);
    for (int i = 0; lacks && i < search->group->count; i++) {
        lacks = draft_type(&study->draft, search->group->members[i])->kind != PART_TRAIN;
    }
    return lacks;
}

static void check_part(candidate_search *search, int member, bool shares_matter) {
    const design_study *study = search->study;
    int part = search->group->members[member];
    const factory_part *settings = &study->draft.parts[part].part;
    const part_finding *finding = &study->findings[part];
    part_kind kind = draft_type(&study->draft, part)->kind;
    int outputs = wiring_output_count(&study->wiring, part);
    bool needs_item = part_kinds[kind].settings & HAS_ITEM;
    bool splits = part_kinds[kind].gives == GIVES_THREE_WAYS && settings->filter == NO_ID;
    bool moving = study->result->parts[part].rates != NULL;
    const part_effect *effect = &study->draft.parts[part].effect;
    if (effect->collapses) {
        check_collapse(search, part);
    }
    if (effect->forbidden) {
        propose(search, CAUSE_FORBIDDEN, part, NO_ID);
    } else if (settings->recipe != NO_ID) {
        check_machine(search, part);
    } else if (part_kind_has_recipe(kind) || finding->lost_train ||
               (kind == PART_GATE && !effect->serves) || (needs_item && settings->item == NO_ID)) {
        propose(search, CAUSE_NOT_SET_UP, part, NO_ID);
    } else if (kind == PART_STATION && lacks_a_train(search, part)) {
        propose(search, CAUSE_NO_TRAIN, part, settings->item);
    } else if (kind == PART_STATION) {
        jams_check_station(study, part, &search->found);
    } else if (kind == PART_TRAIN) {
        if (!jams_check_train(study, search->group, part, &search->found)) {
            propose(search, CAUSE_FULL_TRAIN, part, NO_ID);
        }
    } else if (finding->stuck != NO_ID && !outputs) {
        jams_list_stalled(study, propose(search, CAUSE_DEAD_END, part, finding->stuck));
    } else if (moving && outputs > 1 && splits && shares_matter) {
        check_splitter(search, part);
    } else if (moving && kind == PART_BELT) {
        check_side_loads(search, part);
    }
    if (moving && search->season.numerator) {
        check_gate(search, part);
    }
}

// What serves a seasonal machine may be full for no longer than the season.
static bool is_full_at_times(const candidate_search *search, int part) {
    const design_study *study = search->study;
    fraction use = study->result->parts[part].use;
    return is_full(study, part) ||
           (search->season.numerator && draft_type(&study->draft, part)->kind == PART_BELT &&
            fraction_scaled(use, 1000) * 10 >= fraction_scaled(search->season, 1000) * 9);
}

static fraction season_of(const design_study *study, const cluster *group) {
    for (int i = 0; i < group->count; i++) {
        const part_report *part = &study->result->parts[group->members[i]];
        if (part->effect.seasonal && part->recipe != NO_ID && !is_full(study, group->members[i])) {
            return study_working_share(study, part);
        }
    }
    return FRACTION_ZERO;
}

static bool joins_network(const design_study *study, int part) {
    return study_carries(study, part) ||
           (study->result->parts[part].recipe == NO_ID && is_full(study, part));
}

// The full stretches of one network of belts make one candidate, since they are usually in a row.
static void check_belts(candidate_search *search) {
    const design_study *study = search->study;
    const cluster *group = search->group;
    int *leaders = groups_new(group->count), *proposed = NEW_ARRAY(int, group->count);
    for (int member = 0; member < group->count; member++) {
        int part = group->members[member];
        for (int i = 0; i < wiring_output_count(&study->wiring, part); i++) {
            int next = wiring_output(&study->wiring, part, i)->to;
            if (joins_network(study, part) && joins_network(study, next)) {
                groups_join(leaders, member, cluster_member_number(group, next));
            }
        }
    }
    for (int member = 0; member < group->count; member++) {
        int part = group->members[member], *index = &proposed[groups_leader(leaders, member)];
        if (study->result->parts[part].recipe != NO_ID || !is_full_at_times(search, part) ||
            study_is_fixed(study, part)) {
            continue;
        }
        if (!*index) {
            propose(search, CAUSE_FULL_BELT, part, NO_ID);
            *index = LENGTH(search->found);
            continue;
        }
        fix_candidate *stretch = &search->found[*index - 1];
        arrput(stretch->parts, part);
        if (draft_type(&study->draft, stretch->part)->kind != PART_BELT &&
            draft_type(&study->draft, part)->kind == PART_BELT) {
            stretch->part = part;
        }
    }
    free(leaders);
    free(proposed);
}

static void check_shortages(candidate_search *search) {
    const design_study *study = search->study;
    const cluster *group = search->group;
    int hungriest = NO_ID, most = 0;
    for (int i = 0; i < group->count; i++) {
        int draw = part_power_draw(draft_type(&study->draft, group->members[i]));
        if (study->findings[group->members[i]].unpowered && draw > most) {
            hungriest = group->members[i];
            most = draw;
        }
    }
    if (hungriest != NO_ID) {
        propose(search, CAUSE_NO_POWER, hungriest, NO_ID);
        search->short_of_power = true;
    }
    for (int cap = 0; cap < group->caps.supply_count; cap++) {
        for (int i = 0; i < group->count; i++) {
            int part = group->members[i];
            if (draft_type(&study->draft, part)->kind == PART_SUPPLY &&
                study->draft.parts[part].part.item == group->caps.supplies[cap].item) {
                propose(search, CAUSE_SUPPLY_CAP, part, group->caps.supplies[cap].item);
                break;
            }
        }
    }
}

// A splitter can only be at fault if a machine goes short while items leave by another chest.
static bool shares_matter(const design_study *study, const cluster *group) {
    int chests = 0, starved = 0;
    for (int i = 0; i < group->count; i++) {
        const part_report *part = &study->result->parts[group->members[i]];
        chests += study->data->machines[part->type].kind == PART_CHEST;
        starved += part->recipe != NO_ID && part->status == MACHINE_STARVED;
    }
    return chests > 1 && starved;
}

static int compare_sorts(const void *left, const void *right) {
    const fix_candidate *a = left, *b = right;
    if (a->cause != b->cause) {
        return (int)a->cause - (int)b->cause;
    }
    return a->item != b->item   ? a->item - b->item
           : a->part != b->part ? a->part - b->part
                                : (int)a->side - (int)b->side;
}

static int compare_likeness(const void *left, const void *right) {
    const fix_candidate *a = left, *b = right;
    return a->likeness != b->likeness ? a->likeness - b->likeness : compare_sorts(a, b);
}

fix_candidate *candidates_find(const design_study *study, const cluster *group) {
    candidate_search search = {study, group};
    search.season = season_of(study, group);
    study_spread_items(study, group);
    check_shortages(&search);
    check_belts(&search);
    bool shares = shares_matter(study, group);
    for (int member = 0; member < group->count; member++) {
        check_part(&search, member, shares);
    }

    fix_candidate *found = search.found;
    if (found) {
        qsort(found, arrlenu(found), sizeof *found, compare_sorts);
        for (int i = 1; i < LENGTH(found); i++) {
            bool alike = found[i].cause == found[i - 1].cause && found[i].item == found[i - 1].item;
            found[i].likeness = alike ? found[i - 1].likeness + 1 : 0;
        }
        qsort(found, arrlenu(found), sizeof *found, compare_likeness);
    }
    return found;
}

void candidates_free(fix_candidate *candidates) {
    for (int i = 0; i < LENGTH(candidates); i++) {
        arrfree(candidates[i].parts);
        arrfree(candidates[i].stalled);
    }
    arrfree(candidates);
}

enum {
    UNTRIED = 1, // there is no change to simulate, short of a plan
    FAULT = 2,   // it is worth reporting even if mending it alone gains nothing
    JAM = 4,
};

static const uint8_t cause_traits[CAUSE_STANDSTILL + 1] = {
    [CAUSE_NO_POWER] = FAULT | JAM,
    [CAUSE_NOT_SET_UP] = UNTRIED | FAULT,
    [CAUSE_NO_TRAIN] = UNTRIED | FAULT | JAM,
    [CAUSE_STUCK_TRAIN] = UNTRIED | FAULT | JAM,
    [CAUSE_WRONG_STATION] = UNTRIED | FAULT | JAM,
    [CAUSE_FORBIDDEN] = UNTRIED | FAULT,
    [CAUSE_COLLAPSE] = FAULT,
    [CAUSE_NO_INGREDIENT] = FAULT,
    [CAUSE_NO_WAY_OUT] = FAULT | JAM,
    [CAUSE_DEAD_END] = JAM,
    [CAUSE_REFUSED] = JAM,
    [CAUSE_WRONG_ITEM] = FAULT | JAM,
    [CAUSE_OVERFLOW] = FAULT | JAM,
    [CAUSE_MIXED_BELT] = FAULT | JAM,
    [CAUSE_UNMIXED] = FAULT | JAM,
    [CAUSE_STANDSTILL] = UNTRIED | FAULT | JAM,
};

bool candidate_has_fix(const fix_candidate *candidate) {
    return !(cause_traits[candidate->cause] & UNTRIED);
}

bool candidate_is_fault(const fix_candidate *candidate) {
    return cause_traits[candidate->cause] & FAULT || candidate->stalled;
}

bool candidate_is_jam(const fix_candidate *candidate) {
    return cause_traits[candidate->cause] & JAM;
}

fix_candidate candidate_standstill(const design_study *study, const cluster *group) {
    fix_candidate found = {.cause = CAUSE_STANDSTILL, .part = NO_ID, .culprit = NO_ID};
    for (int i = 0; i < group->count; i++) {
        int part = group->members[i];
        item_id stuck = study->findings[part].stuck;
        // No chest would mend such a dead end, so no trial has shown that it is the cause.
        if (stuck != NO_ID && study->data->items[stuck].half_made && study_carries(study, part) &&
            !wiring_output_count(&study->wiring, part)) {
            return (fix_candidate){
                .cause = CAUSE_DEAD_END, .part = part, .culprit = NO_ID, .item = stuck};
        }
        bool front = stuck != NO_ID && wiring_output_count(&study->wiring, part) &&
                     study->findings[wiring_output(&study->wiring, part, 0)->to].stuck == NO_ID;
        if (front || (stuck != NO_ID && found.part == NO_ID)) {
            found.part = part;
            found.item = stuck;
        }
    }
    return found;
}
