#include "factory/analysis/study.h"

enum {
    LEAST_SHIFTS = 300, // every works gets these to settle in, however large the design
    CACHE_BYTES = 32 << 20,
    // With no effort given, exact rates matter more than trying every fix.
    REPORT_SETTLING_EFFORT = 20000,
    REPORT_SEARCHING_EFFORT = 2000,
};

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
                                             NULL}));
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

static bool has_a_line_or_train(const design_study *study, const works *group) {
    for (int i = 0; i < group->count; i++) {
        part_kind kind = draft_type(&study->draft, group->members[i])->kind;
        if (part_kind_joins_lines(kind) || kind == PART_TRAIN) {
            return true;
        }
    }
    return false;
}

static void study_works(design_study *study, const works_list *list, int64_t settling,
                        int64_t searching) {
    factory_analysis *result = study->result;
    int64_t parts_left = LENGTH(result->parts);
    for (int i = 0; i < list->groups.count && !study_cancelled(study); i++) {
        works group = works_at(study, list, i);
        if (has_a_line_or_train(study, &group)) {
            // One hard works may take half of what is left, so that those after it still get some.
            int64_t limit = CLAMP_TO(settling / 2 / group.count, LEAST_SHIFTS, ANALYSIS_MAX_SHIFTS);
            works_outcome outcome = flows_measure(study, &group, limit);
            settling -= outcome.shifts * group.count;
            result->settled &= outcome.settled;
            result->searched &= outcome.settled;
            if (outcome.settled && !study->options.rates_only) {
                int64_t share = searching * group.count / MAX(1, parts_left);
                searching -= bottlenecks_find(study, &group, &outcome, MIN(searching, 2 * share));
            }
            arrfree(outcome.delivered);
        }
        parts_left -= group.count;
    }
}

factory_analysis *analysis_run(const content *data, const factory_design *design,
                               analysis_options options) {
    factory_analysis *result = NEW(factory_analysis);
    result->settled = true;
    result->searched = !options.rates_only;
    design_study study = {.data = data,
                          .options = options,
                          .result = result,
                          .trial_engine = engine_new(data, ENGINE_FAST, CACHE_BYTES),
                          .draft = draft_of_design(data, design),
                          .findings = NEW_ARRAY(part_finding, LENGTH(design->parts)),
                          .common_cycle = SHIFTS_AVERAGED};
    study.engine = engine_new(data, options.engine, CACHE_BYTES);
    draft_sort(&study.draft);
    study.wiring = wiring_of(&study.draft);
    list_parts(&study);
    totals_of_design(&study);

    int64_t settling =
        WORK_PER_EFFORT * (options.effort ? 2 * options.effort : REPORT_SETTLING_EFFORT);
    int64_t searching =
        WORK_PER_EFFORT * (options.effort ? options.effort : REPORT_SEARCHING_EFFORT);
    works_list list = works_find(&study, &design->caps, settling / 4);
    study_works(&study, &list, settling, searching);
    if (study_cancelled(&study)) {
        analysis_free(result);
        result = NULL;
    } else {
        totals_of_items(&study);
        bottlenecks_sort(result);
    }

    groups_list_free(&list.groups);
    free(study.findings);
    wiring_free(&study.wiring);
    draft_free(&study.draft);
    engine_free(study.engine);
    engine_free(study.trial_engine);
    return result;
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
    int low = 0, high = LENGTH(analysis->parts);
    while (low < high) {
        int middle = (low + high) / 2;
        floor_tile start = analysis->parts[middle].at;
        if (start.y == at.y && start.x == at.x) {
            return middle;
        }
        if (start.y < at.y || (start.y == at.y && start.x < at.x)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return NO_ID;
}

static bool covers(const content *data, const part_report *report, floor_tile at) {
    factory_part part = part_make(report->type, report->at.x, report->at.y, report->dir);
    floor_tile far = part_tile(&part, data->machines[part.type].length - 1);
    return at.x <= far.x && at.y <= far.y;
}

// A screen asks this of every part in view, in every frame.
int analysis_part_at(const content *data, const factory_analysis *analysis, floor_tile at) {
    int index = part_starting_at(analysis, at);
    if (index != NO_ID) {
        return index;
    }
    int longest = 1;
    for (machine_id type = 0; type < data->machine_count; type++) {
        longest = MAX(longest, data->machines[type].length);
    }
    for (int back = 1; back < longest; back++) {
        for (int down = 0; down <= 1; down++) {
            index =
                part_starting_at(analysis, (floor_tile){at.x - back * !down, at.y - back * down});
            if (index != NO_ID && covers(data, &analysis->parts[index], at)) {
                return index;
            }
        }
    }
    return NO_ID;
}

static int first_flow_from(const factory_analysis *analysis, int part) {
    int low = 0, high = LENGTH(analysis->flows);
    while (low < high) {
        int middle = (low + high) / 2;
        if (analysis->flows[middle].from < part) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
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
