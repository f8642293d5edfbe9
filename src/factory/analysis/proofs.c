// Giving limits their edits. A plan is built a member at a time, and then the changed design is
// analysed just as it would be once the player had made it. The best that is proved is kept.
#include "base/array.h"
#include "base/text.h"
#include "factory/analysis/plan.h"
#include "factory/analysis/trials.h"

enum {
    MOST_PROOFS = 6,      // for one limit
    MOST_JAM_PROOFS = 40, // whose ways are small, and each much less likely
    SMALL_DESIGN = 100,   // parts: it is run whole
    BUILDING_WORK = 30,   // for each part of a design that is run
    PROOF_EFFORT = 40,    // or more, for a design that is slow to settle as built
};

typedef struct plan_search {
    int limit; // in the study's
    int *ways; // by member: the next to try
    int *last; // by member: the last that could be built, or NO_ID
    int member, proofs;
    int64_t reserve; // of the work, for the limits after this one
    bool is_new;     // the plan has a way that no earlier one had
    fix_plan plan;

    bool *runs; // by section: the proof includes it
    design_study *proof;
    int64_t settling; // that it began with

    const item_rate *hoped; // what the limit's trial changed
    change_merit best;
} plan_search;

static study_stage next_limit, next_plan, next_way;

static found_limit *limit_of(const design_study *study) {
    return &study->limits[study->planner->limit];
}

static bool is_lone_fault(const found_limit *limit) {
    return LENGTH(limit->members) == 1 && candidate_is_jam(limit->members);
}

// Running a plan.

static bool is_run(const design_study *study, int part) {
    return study->planner->runs[study->findings[part].section];
}

static void include_clusters(const design_study *study) {
    bool *runs = study->planner->runs;
    for (int part = 0; part < LENGTH(study->draft.parts); part++) {
        runs[study->findings[part].cluster] |= is_run(study, part);
    }
    for (int part = 0; part < LENGTH(study->draft.parts); part++) {
        runs[study->findings[part].section] = runs[study->findings[part].cluster];
    }
}

// Lines affect only their neighbours, but for rules, power, tunnels and trains.
static bool choose_sections(const design_study *study, const floor_edit *edits, bool by_clusters) {
    bool *runs = memset(study->planner->runs, 0, (size_t)study->section_count * sizeof *runs);
    bool whole = LENGTH(study->draft.parts) <= SMALL_DESIGN || study->draft.rules.count ||
                 study->caps.power_capped;
    EACH(edit, edits) {
        const machine_def *type = &study->data->machines[edit->part.type];
        whole |= part_kinds[type->kind].tunnel || part_kind_is_rail(type->kind);
        grid_rect box = part_bounds(study->data, &edit->part);
        for (int i = 0; i < (box.width + 2) * (box.height + 2); i++) {
            floor_tile tile = {box.x - 1 + i % (box.width + 2), box.y - 1 + i / (box.width + 2)};
            int part = draft_at(&study->draft, tile);
            if (part != NO_ID) {
                runs[study->findings[part].section] = true;
            }
        }
    }
    for (int part = 0; part < LENGTH(study->draft.parts); part++) {
        whole |= is_run(study, part) && draft_type(&study->draft, part)->kind == PART_GENERATOR;
    }
    for (int i = 0; whole && i < study->section_count; i++) {
        runs[i] = true;
    }
    if (by_clusters) {
        include_clusters(study);
    }
    return whole;
}

static factory_design changed_design(const design_study *study, const floor_edit *edits,
                                     bool by_clusters) {
    const plan_search *search = study->planner;
    factory_design design = {.caps = study->given_caps};
    // What is left out draws power too, but mend_power has seen to it that there is enough.
    design.caps.power_capped &= choose_sections(study, edits, by_clusters);
    for (int i = 0; i < LENGTH(study->draft.parts); i++) {
        const factory_part *part = &study->draft.parts[i].part;
        if (is_run(study, i) && plan_at(&search->plan, part_tile(part, 0)) == part) {
            arrput(design.parts, *part);
        }
    }
    EACH(part, search->plan.built) {
        if (part->type != NO_ID) {
            arrput(design.parts, *part);
        }
    }
    return design;
}

// How many parts break a rule, or a puzzle's demand that they never rest.
static int count_faults(const design_study *study, const factory_analysis *analysis) {
    int count = 0;
    for (int i = 0; i < LENGTH(analysis->parts); i++) {
        const part_report *part = &analysis->parts[i];
        bool rests = part_kinds[study->data->machines[part->type].kind].role == ROLE_MACHINE &&
                     part->use.numerator != part->use.denominator;
        count += (analysis != study->result || is_run(study, i)) &&
                 (part->effect.forbidden || (rests && study->options.terms.busy));
    }
    return count;
}

static int64_t power_short(const factory_analysis *analysis) {
    return analysis->power_supplied == NO_ID ? 0
                                             : MAX(0, analysis->power - analysis->power_supplied);
}

static item_rate *changes_of(const design_study *study, const factory_analysis *after) {
    fraction *rates = NEW_ARRAY(fraction, study->data->item_count);
    for (item_id item = 0; item < study->data->item_count; item++) {
        rates[item] = FRACTION_ZERO;
    }
    for (int i = 0; i < LENGTH(study->result->parts); i++) {
        if (is_run(study, i)) {
            study_count_delivery(study, &study->result->parts[i], -1, rates);
        }
    }
    EACH(part, after->parts) {
        study_count_delivery(study, part, 1, rates);
    }
    item_rate *changes = NULL;
    for (item_id item = 0; item < study->data->item_count; item++) {
        if (rates[item].numerator) {
            arrput(changes, ((item_rate){item, rates[item]}));
        }
    }
    free(rates);
    return changes;
}

// The proof starts cold, but the player's floor has the wrong items on it still. Building a part
// again empties it.
static void add_flushing(const design_study *study, const factory_analysis *after,
                         floor_edit **edits) {
    const found_limit *limit = limit_of(study);
    const fix_candidate *jam =
        FIND(member, limit->members,
             member->cause >= CAUSE_WRONG_ITEM && member->cause <= CAUSE_UNMIXED);
    cluster group = jam ? cluster_at(study, study->findings[jam->part].cluster) : (cluster){0};
    for (int i = 0; i < group.count; i++) {
        int part = group.members[i];
        const factory_part *now = plan_at(&study->planner->plan, study->result->parts[part].at);
        uint64_t reach = study->findings[part].reach;
        if (study->findings[part].stuck == NO_ID || !(reach & (reach - 1)) || !now ||
            now->type != study->result->parts[part].type || study_is_fixed(study, part) ||
            !study_may_build(study, now->type) ||
            !after->parts[analysis_part_at(study->data, after, part_tile(now, 0))].rates) {
            continue;
        }
        arrput(*edits, ((floor_edit){EDIT_REMOVE, *now}));
        arrput(*edits, ((floor_edit){EDIT_BUILD, *now}));
    }
}

// Sending all that it needs to a chest instead would gain, but would be no cure.
static bool frees_the_stalled(const design_study *study, const factory_analysis *after) {
    bool any = false, freed = false;
    EACH(member, limit_of(study)->members) {
        EACH(machine, member->stalled) {
            int part = analysis_part_at(study->data, after, study->result->parts[*machine].at);
            any = true;
            freed |= part != NO_ID && after->parts[part].use.numerator;
        }
    }
    return freed || !any;
}

static void keep_if_best(design_study *study, const factory_analysis *after) {
    plan_search *search = study->planner;
    found_limit *limit = limit_of(study);
    item_rate *changes = changes_of(study, after);
    change_merit merit = study_merit(study, changes);
    money price = plan_bill(&search->plan).cost;
    int order = (merit.worth > search->best.worth) - (merit.worth < search->best.worth);
    // Once the targets are met, only a higher score is worth building for.
    bool gains = merit.gain.numerator > 0 || (study_has_goal(study) && !study_meets_targets(study));
    if (!gains || order < 0 || (order == 0 && (!limit->edits || price >= limit->price))) {
        arrfree(changes);
        return;
    }
    arrput(study->result->rate_lists, changes);
    search->best = merit;
    limit->changes = changes;
    limit->estimated = false;
    limit->price = price;
    arrfree(limit->edits);
    limit->edits = plan_edits(&search->plan);
    add_flushing(study, after, &limit->edits);
    text_copy(limit->plan_words, sizeof limit->plan_words, search->plan.words);
}

// Whether anything would have gone on to a section that was left out.
static bool spills_over(const design_study *study, const factory_analysis *after) {
    for (int part = 0; part < LENGTH(study->draft.parts); part++) {
        if (is_run(study, part) && section_ends_at(study, part) &&
            !is_run(study, wiring_output(&study->wiring, part, 0)->to)) {
            int end = analysis_part_at(study->data, after, study->result->parts[part].at);
            if (!after->settled || after->parts[end].status != MACHINE_IDLE) {
                return true;
            }
        }
    }
    return false;
}

static void begin_proof(design_study *study, bool by_clusters);

static void run_proof(design_study *study) {
    plan_search *search = study->planner;
    if (!study_cancelled(study) && analysis_step(search->proof)) {
        SCHEDULE(study, run_proof);
        return;
    }
    study->planning -= search->settling - search->proof->settling;
    factory_analysis *after = analysis_finish(search->proof);
    if (after && spills_over(study, after)) {
        begin_proof(study, true);
    } else if (after && after->settled && frees_the_stalled(study, after) &&
               power_short(after) <= power_short(study->result) &&
               count_faults(study, after) <= count_faults(study, study->result)) {
        keep_if_best(study, after);
    }
    analysis_free(after);
}

static void begin_proof(design_study *study, bool by_clusters) {
    plan_search *search = study->planner;
    floor_edit *edits = plan_edits(&search->plan);
    factory_design design = changed_design(study, edits, by_clusters);
    int64_t shifts = 0;
    bool settled = true;
    for (int part = 0; part < LENGTH(study->draft.parts); part++) {
        const cluster_outcome *outcome = &study->outcomes[study->findings[part].cluster];
        settled &= !is_run(study, part) || !outcome->shifts || outcome->settled;
        shifts = is_run(study, part) ? MAX(shifts, outcome->shifts) : shifts;
    }
    int64_t work = shifts * LENGTH(design.parts);
    study->planning -= LENGTH(study->draft.parts) + (int64_t)BUILDING_WORK * LENGTH(design.parts);
    if (work > 2 * study->planning) {
        study->result->searched = false;
    } else if (settled && LENGTH(edits) <= EDITS_MAX_IN_MESSAGE / 2 &&
               design_check(study->data, &design, NULL)) {
        int64_t effort = MIN(PROOF_EFFORT, study->planning / WORK_PER_EFFORT / 8 + 1);
        analysis_options options = {ENGINE_FAST, .rates_only = true,
                                    .effort = MAX(effort, 4 * work / WORK_PER_EFFORT)};
        search->proof = analysis_start(study->data, &design, options);
        search->settling = search->proof->settling;
        SCHEDULE(study, run_proof);
    }
    design_free(&design);
    arrfree(edits);
}

// Making plans.

static bool add_power(design_study *study, fix_plan *plan) {
    const fix_candidate *first = limit_of(study)->members;
    if (!study_power_lacking(study, plan_bill(plan)) ||
        FIND(member, first, member->cause == CAUSE_NO_POWER)) {
        return true;
    }
    return mend_power(plan, first->part);
}

static void try_plan(design_study *study) {
    plan_search *search = study->planner;
    fix_plan *plan = &search->plan;
    SCHEDULE(study, next_plan);
    if (!add_power(study, plan) || study_limit_passed(study, plan_bill(plan))) {
        return;
    }
    if (LENGTH(limit_of(study)->members) > 1) {
        plan_summarise(plan, plan->words, sizeof plan->words);
    }
    floor_edit *edits = plan_edits(plan);
    if (edits) {
        search->proofs++;
        // A jam is judged by all that it has stopped, wherever that is.
        begin_proof(study, FIND(member, limit_of(study)->members,
                                candidate_is_jam(member) || member->stalled));
    }
    arrfree(edits);
}

static bool may_go_on(design_study *study) {
    bool may = study->planning > study->planner->reserve && !study_cancelled(study);
    study->result->searched &= may;
    return may;
}

// A member that has run out of ways keeps to its last, and one that has none is left as it is.
static void next_way(design_study *study) {
    plan_search *search = study->planner;
    found_limit *limit = limit_of(study);
    if (!may_go_on(study)) {
        return;
    }
    if (search->member == LENGTH(limit->members)) {
        if (search->is_new) {
            try_plan(study);
        } else {
            limit->found_no_way = !limit->edits;
        }
        return;
    }
    const fix_candidate *member = &limit->members[search->member];
    bool is_new = search->ways[search->member] < mend_count(member);
    int way = is_new ? search->ways[search->member]++ : search->last[search->member];
    fix_plan tried = plan_copy(&search->plan);
    study->planning -= 1 + LENGTH(tried.built);
    bool built = way != NO_ID && mend_try(&tried, member, way);
    plan_free(built ? &search->plan : &tried);
    if (built) {
        search->plan = tried;
        search->last[search->member] = way;
        search->is_new |= is_new;
    }
    search->member += built || !is_new;
    SCHEDULE(study, next_way);
}

static void next_plan(design_study *study) {
    plan_search *search = study->planner;
    found_limit *limit = limit_of(study);
    bool is_enough = limit->edits && !is_lone_fault(limit) &&
                     search->best.worth >= study_merit(study, search->hoped).worth;
    plan_free(&search->plan);
    search->member = 0;
    search->is_new = false;
    if (!is_enough && search->proofs < (is_lone_fault(limit) ? MOST_JAM_PROOFS : MOST_PROOFS)) {
        SCHEDULE(study, next_way);
    } else {
        limit->found_no_way = !limit->edits;
    }
}

static void next_limit(design_study *study) {
    plan_search *search = study->planner;
    arrfree(search->ways);
    arrfree(search->last);
    plan_free(&search->plan);
    search->reserve = 0;
    if (++search->limit == LENGTH(study->limits) || !may_go_on(study)) {
        free(search->runs);
        free(search);
        return;
    }
    const found_limit *limit = limit_of(study);
    for (int i = 0; i < LENGTH(limit->members); i++) {
        arrput(search->ways, 0);
        arrput(search->last, NO_ID);
    }
    search->proofs = 0;
    search->reserve =
        study->planning - study->planning / MIN(LENGTH(study->limits) - search->limit, 3);
    search->hoped = limit->changes;
    search->best = study_merit(study, NULL);
    SCHEDULE(study, next_limit);
    if (!limit->estimated) {
        SCHEDULE(study, next_plan);
    }
}

void proofs_find(design_study *study) {
    // A puzzle's judge counts nothing from a line that never settles, so no gain could be exact.
    if (study->options.limits_only || (study_has_goal(study) && !study->result->settled)) {
        return;
    }
    study->planner = NEW(plan_search);
    *study->planner = (plan_search){
        .limit = -1, .plan.study = study, .runs = NEW_ARRAY(bool, study->section_count)};
    SCHEDULE(study, next_limit);
}
