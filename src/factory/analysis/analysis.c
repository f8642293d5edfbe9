#include "base/array.h"
#include "factory/analysis/study.h"
#include "factory/floor/compile.h"

// Figures for the whole design: what it costs, and how each item's making and using balance.

static void totals_of_design(design_study *study) {
    factory_analysis *result = study->result;
    for (int part = 0; part < LENGTH(study->draft.parts); part++) {
        const machine_def *type = draft_type(&study->draft, part);
        result->cost = money_add(result->cost, type->cost);
        result->footprint += machine_area(type);
        result->power += MAX(0, part_power_draw(type));
    }
}

static void add_to(fraction *total, fraction amount) {
    *total = fraction_add(*total, amount);
}

fraction study_working_share(const design_study *study, const part_report *part) {
    const rule_def *rule = plot_rule_of_kind(study->data, &study->draft.rules, RULE_SEASONS);
    return part->effect.seasonal ? fraction_of(rule->season_seconds, rule->season_cycle_seconds)
                                 : fraction_of(1, 1);
}

static void count_machine(const design_study *study, const part_report *part, item_report *items) {
    const content *data = study->data;
    const recipe_def *recipe = &data->recipes[part->recipe];
    int ticks = part_craft_ticks(data, part->type, part->recipe);
    fraction crafts = fraction_multiply(
        fraction_of((int64_t)TICKS_PER_MINUTE * data->machines[part->type].batch, ticks),
        study_working_share(study, part));
    int64_t yield = effect_yield(&part->effect);
    for (int i = 0; i < recipe->input_count; i++) {
        fraction most = fraction_multiply(crafts, fraction_of(recipe->inputs[i].count, 1));
        add_to(&items[recipe->inputs[i].item].can_use, most);
        add_to(&items[recipe->inputs[i].item].used, fraction_multiply(most, part->use));
    }
    for (int i = 0; i < recipe->output_count; i++) {
        fraction most =
            fraction_multiply(crafts, fraction_of(yield * recipe->outputs[i].count, FULL_YIELD));
        add_to(&items[recipe->outputs[i].item].can_make, most);
        // The ceiling is at a full yield, so what is wasted counts against the efficiency.
        add_to(
            &items[recipe->outputs[i].item].ceiling,
            fraction_multiply(
                crafts, fraction_of((FULL_YIELD - yield) * recipe->outputs[i].count, FULL_YIELD)));
        add_to(&items[recipe->outputs[i].item].made, fraction_multiply(most, part->use));
    }
}

static void count_part(const design_study *study, int index, item_report *items) {
    const part_report *part = &study->result->parts[index];
    part_kind kind = study->data->machines[part->type].kind;
    item_id supplied = kind == PART_SUPPLY ? study->draft.parts[index].part.item : NO_ID;
    if (part->recipe != NO_ID) {
        count_machine(study, part, items);
    } else if (supplied != NO_ID) {
        int tray = compile_tray_size(&study->draft, &study->wiring, index);
        add_to(&items[supplied].can_make, fraction_of((int64_t)tray * SHIFTS_PER_MINUTE, 1));
        add_to(&items[supplied].made, analysis_total(part->rates));
    }
    for (int i = 0; kind == PART_CHEST && i < LENGTH(part->rates); i++) {
        item_report *item = &items[part->rates[i].item];
        add_to(study->result->lines[part->line].settled ? &item->delivered : &item->estimated,
               part->rates[i].rate);
    }
}

static fraction mean_use(const factory_analysis *result) {
    fraction sum = FRACTION_ZERO;
    int machines = 0;
    for (int i = 0; i < LENGTH(result->parts); i++) {
        if (result->parts[i].recipe != NO_ID) {
            add_to(&sum, result->parts[i].use);
            machines++;
        }
    }
    return fraction_divide(sum, fraction_of(MAX(1, machines), 1));
}

static void totals_of_items(design_study *study) {
    factory_analysis *result = study->result;
    item_report *items = NEW_ARRAY(item_report, study->data->item_count);
    const fraction zero = FRACTION_ZERO;
    for (item_id item = 0; item < study->data->item_count; item++) {
        items[item] = (item_report){item, zero, zero, zero, zero, zero, zero, zero, zero};
    }
    for (int part = 0; part < LENGTH(result->parts); part++) {
        count_part(study, part, items);
    }
    fraction reached = zero, possible = zero;
    EACH_OF(item, items, study->data->item_count) {
        fraction arrives = fraction_add(item->delivered, item->estimated);
        if (item->can_use.numerator) {
            item->surplus = fraction_subtract(item->can_make, item->can_use);
        }
        fraction wasted = item->ceiling;
        item->ceiling = zero;
        if (arrives.numerator || !item->can_use.numerator) {
            item->ceiling = fraction_subtract(fraction_add(item->can_make, wasted), item->used);
            // An average can take in what was made before it began.
            item->ceiling = fraction_compare(item->ceiling, arrives) < 0 ? arrives : item->ceiling;
            add_to(&reached, arrives);
            add_to(&possible, item->ceiling);
        }
        if (item->can_make.numerator || item->can_use.numerator) {
            arrput(result->items, *item);
        }
    }
    result->efficiency = possible.numerator ? fraction_divide(reached, possible) : zero;
    result->use = mean_use(result);
    free(items);
}

// Running the stages, and reading the result.

enum {
    LEAST_SHIFTS = 300, // every cluster gets these to settle in, however large the design
    CACHE_BYTES = 32 << 20,
    // With no effort given, exact rates matter more than trying every fix.
    REPORT_SETTLING_EFFORT = 20000,
    REPORT_SEARCHING_EFFORT = 2000,
};

static void wire_parts(design_study *study) {
    draft_sort(&study->draft);
    study->wiring = wiring_of(&study->draft);
}

static void list_parts(design_study *study) {
    factory_analysis *result = study->result;
    const floor_draft *draft = &study->draft;
    for (int i = 0; i < LENGTH(draft->parts); i++) {
        const factory_part *part = &draft->parts[i].part;
        arrput(result->parts, ((part_report){{part->x, part->y},
                                             part->dir,
                                             part->type,
                                             part->recipe,
                                             NO_ID,
                                             MACHINE_WORKING,
                                             FRACTION_ZERO,
                                             NULL,
                                             draft->parts[i].effect}));
        study->findings[i] = (part_finding){.stuck = NO_ID};
    }
    for (int i = 0; i < LENGTH(study->wiring.wires); i++) {
        const part_wire *wire = &study->wiring.wires[i];
        arrput(result->flows, ((flow_report){wire->from, wire->to, NULL}));
    }
    group_list lines = wiring_lines(draft, &study->wiring);
    for (int line = 0; result->parts && line < lines.count - 1; line++) {
        const int *members = lines.members + lines.first[line];
        int count = lines.first[line + 1] - lines.first[line];
        for (int i = 0; i < count; i++) {
            result->parts[members[i]].line = line;
        }
        arrput(result->lines, ((line_report){.anchor = result->parts[members[0]].at,
                                             .part_count = count,
                                             .running = FRACTION_ZERO}));
    }
    groups_list_free(&lines);
}

static bool has_a_line_or_train(const design_study *study, const cluster *group) {
    for (int i = 0; i < group->count; i++) {
        part_kind kind = draft_type(&study->draft, group->members[i])->kind;
        if (part_kind_joins_lines(kind) || kind == PART_TRAIN) {
            return true;
        }
    }
    return false;
}

static void keep_outcome(design_study *study) {
    study->outcomes[study->groups_begun - 1] = study->as_built;
    study->settling -= study->as_built.shifts * study->group.count;
    study->result->settled &= study->as_built.settled;
    study->result->searched &= study->as_built.settled;
}

static bool take_next_cluster(design_study *study) {
    if (study->groups_begun == study->groups.count || study_cancelled(study)) {
        return false;
    }
    study->group = cluster_at(study, study->groups_begun++);
    return true;
}

static void measure_next_cluster(design_study *study) {
    study->outcomes = study->outcomes ?: NEW_ARRAY(cluster_outcome, study->groups.count);
    if (!take_next_cluster(study)) {
        return;
    }
    for (int i = 0; i < study->group.count; i++) {
        part_finding *finding = &study->findings[study->group.members[i]];
        finding->section = finding->cluster = study->groups_begun - 1;
    }
    SCHEDULE(study, measure_next_cluster);
    if (has_a_line_or_train(study, &study->group)) {
        // One hard cluster may take half of what is left, so that those after it still get some.
        int64_t limit = study->settling / 2 / study->group.count;
        SCHEDULE(study, keep_outcome);
        flows_measure(study, CLAMP_TO(limit, LEAST_SHIFTS, ANALYSIS_MAX_SHIFTS));
    }
}

static void search_next_cluster(design_study *study) {
    if (!take_next_cluster(study)) {
        return;
    }
    SCHEDULE(study, search_next_cluster);
    study->as_built = study->outcomes[study->groups_begun - 1];
    if (study->as_built.settled || (study->as_built.shifts && !study->options.limits_only)) {
        int64_t parts_left =
            LENGTH(study->result->parts) - study->groups.first[study->groups_begun - 1];
        int64_t share = study->searching * study->group.count / MAX(1, parts_left);
        bottlenecks_find(study, MIN(study->searching, 2 * share));
    }
}

// The search waits for every rate, since a puzzle's score depends on them all.
static void sum_up(design_study *study) {
    if (study_cancelled(study)) {
        return;
    }
    totals_of_items(study);
    if (!study->options.rates_only) {
        study->groups_begun = 0;
        SCHEDULE(study, study_set_levels, search_next_cluster, advice_give);
    }
}

// Each takes a stage of its own, since a full cache is slow to free.
static void free_engine(design_study *study) {
    engine_free(study->engine);
}

static void free_trial_engine(design_study *study) {
    engine_free(study->trial_engine);
}

void study_schedule(design_study *study, study_stage *const *stages, int count) {
    while (count--) {
        arrput(study->stages, stages[count]);
    }
}

static int64_t shifts_to_average(const floor_draft *draft) {
    const rule_def *rule = plot_rule_of_kind(draft->data, &draft->rules, RULE_SEASONS);
    int64_t cycle = rule ? rule->season_cycle_seconds * TICKS_PER_SECOND / SHIFT_TICKS : 1;
    return (SHIFTS_AVERAGED + cycle - 1) / cycle * cycle;
}

design_study *analysis_start(const content *data, const factory_design *design,
                             analysis_options options) {
    design_study *study = NEW(design_study);
    *study = (design_study){
        .data = data,
        .options = options,
        .engine = engine_new(data, options.engine, CACHE_BYTES),
        .trial_engine = engine_new(data, ENGINE_FAST, CACHE_BYTES),
        .draft = draft_of_design(data, design),
        .result = NEW(factory_analysis),
        .findings = NEW_ARRAY(part_finding, LENGTH(design->parts)),
        .settling =
            WORK_PER_EFFORT * (options.effort ? 2 * options.effort : REPORT_SETTLING_EFFORT),
        .searching = WORK_PER_EFFORT * (options.effort ? options.effort : REPORT_SEARCHING_EFFORT),
        .given_caps = design->caps,
        .caps = design->caps};
    study->planning = study->searching;
    study->common_cycle = study->shifts_averaged = shifts_to_average(&study->draft);
    study->result->settled = true;
    study->result->searched = !options.rates_only;
    SCHEDULE(study, wire_parts, list_parts, totals_of_design, clusters_find, measure_next_cluster,
             sum_up, free_engine, free_trial_engine);
    return study;
}

bool analysis_step(design_study *study) {
    if (LENGTH(study->stages)) {
        arrpop(study->stages)(study);
    }
    return LENGTH(study->stages);
}

factory_analysis *analysis_finish(design_study *study) {
    study->abandoned = LENGTH(study->stages);
    while (analysis_step(study)) {
    }
    factory_analysis *result = study->result;
    if (study_cancelled(study)) {
        analysis_free(result);
        result = NULL;
    }
    arrfree(study->stages);
    for (int i = 0; study->outcomes && i < study->groups.count; i++) {
        arrfree(study->outcomes[i].delivered);
    }
    free(study->outcomes);
    groups_list_free(&study->groups);
    free(study->findings);
    wiring_free(&study->wiring);
    draft_free(&study->draft);
    free(study);
    return result;
}

factory_analysis *analysis_run(const content *data, const factory_design *design,
                               analysis_options options) {
    design_study *study = analysis_start(data, design, options);
    while (analysis_step(study)) {
    }
    return analysis_finish(study);
}

void analysis_free(factory_analysis *analysis) {
    if (!analysis) {
        return;
    }
    for (int i = 0; i < LENGTH(analysis->rate_lists); i++) {
        arrfree(analysis->rate_lists[i]);
    }
    for (int i = 0; i < LENGTH(analysis->bottlenecks); i++) {
        arrfree(analysis->bottlenecks[i].parts);
        arrfree(analysis->bottlenecks[i].ties);
        arrfree(analysis->bottlenecks[i].edits);
    }
    arrfree(analysis->rate_lists);
    arrfree(analysis->bottlenecks);
    arrfree(analysis->items);
    arrfree(analysis->parts);
    arrfree(analysis->flows);
    arrfree(analysis->lines);
    free(analysis);
}

fraction analysis_total(const item_rate *rates) {
    fraction total = FRACTION_ZERO;
    for (int i = 0; i < LENGTH(rates); i++) {
        total = fraction_add(total, rates[i].rate);
    }
    return total;
}

static int part_starting_at(const factory_analysis *analysis, floor_tile at) {
    const part_report *parts = analysis->parts;
    int found = BISECT(i, LENGTH(parts),
                       parts[i].at.y < at.y || (parts[i].at.y == at.y && parts[i].at.x < at.x));
    return found < LENGTH(parts) && parts[found].at.y == at.y && parts[found].at.x == at.x ? found
                                                                                           : NO_ID;
}

static bool covers(const content *data, const part_report *report, floor_tile at) {
    factory_part part = part_make(report->type, report->at.x, report->at.y, report->dir);
    return part_covers(data, &part, at);
}

// A screen asks this of every part in view, in every frame.
int analysis_part_at(const content *data, const factory_analysis *analysis, floor_tile at) {
    int index = part_starting_at(analysis, at);
    if (index != NO_ID) {
        return index;
    }
    int longest = 1, widest = 1;
    for (machine_id type = 0; type < data->machine_count; type++) {
        longest = MAX(longest, data->machines[type].length);
        widest = MAX(widest, data->machines[type].width);
    }
    longest = MAX(longest, widest);
    for (int up = 0; up < longest; up++) {
        for (int back = !up; back < (up < widest ? longest : widest); back++) {
            index = part_starting_at(analysis, (floor_tile){at.x - back, at.y - up});
            if (index != NO_ID && covers(data, &analysis->parts[index], at)) {
                return index;
            }
        }
    }
    return NO_ID;
}

static int first_flow_from(const factory_analysis *analysis, int part) {
    return BISECT(i, LENGTH(analysis->flows), analysis->flows[i].from < part);
}

int *analysis_trace(const factory_analysis *analysis, int from, int to) {
    const flow_report *flows = analysis->flows;
    int *reached_by = NEW_ARRAY(int, LENGTH(analysis->parts)); // a flow's index, plus 1
    int *queue = NULL, *steps = NULL;
    arrput(queue, from);
    for (int i = 0; i < LENGTH(queue) && !reached_by[to]; i++) {
        int flow = first_flow_from(analysis, queue[i]);
        for (; flow < LENGTH(flows) && flows[flow].from == queue[i]; flow++) {
            if (!reached_by[flows[flow].to]) {
                reached_by[flows[flow].to] = flow + 1;
                arrput(queue, flows[flow].to);
            }
        }
    }
    arrsetlen(queue, 0U);
    for (int part = to; reached_by[part] && (part != from || !LENGTH(queue));) {
        arrput(queue, reached_by[part] - 1);
        part = flows[reached_by[part] - 1].from;
    }
    while (LENGTH(queue)) {
        int step = arrpop(queue);
        arrput(steps, step);
    }
    arrfree(queue);
    free(reached_by);
    return steps;
}
