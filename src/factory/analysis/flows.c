// Counting what passes between parts over one cycle, and so what each part is doing.
#include "factory/analysis/study.h"

// Rates are summed over the whole design, so its cycles must have a common multiple that fits.
#define MAX_COMMON_CYCLE (INT64_C(1) << 30)

typedef struct {
    int64_t running;
    bool unpowered, waited;
} line_watch;

typedef struct flow_meter {
    design_study *study;
    factory_floor *floor;
    const cluster_outcome *outcome;
    line_tally *tallies;
    line_watch *watches; // by line of the floor
    int *part_of;        // by stored part of the floor: its number in the design
} flow_meter;

static void watch_lines(design_study *study) {
    const factory_floor *floor = study->meter->floor;
    line_watch *watches = study->meter->watches;
    for (int i = 0; i < floor->line_count; i++) {
        line_standing standing = floor->lines[i].standing;
        watches[i].running += standing.status == LINE_RUNNING;
        watches[i].unpowered |= standing.status == LINE_UNPOWERED;
        watches[i].waited |= standing.status == LINE_WAITING;
    }
}

static void add_rate(item_rate **rates, item_rate added) {
    int place = 0;
    while (place < LENGTH(*rates) && (*rates)[place].item < added.item) {
        place++;
    }
    if (place < LENGTH(*rates) && (*rates)[place].item == added.item) {
        (*rates)[place].rate = fraction_add((*rates)[place].rate, added.rate);
        return;
    }
    INSERT(*rates, place, added);
}

static item_rate *keep(factory_analysis *result, item_rate *rates) {
    if (rates) {
        arrput(result->rate_lists, rates);
    }
    return rates;
}

// The sum of a part's inputs, or of its outputs.
static item_rate *sum_flows(const design_study *study, int part, bool inputs) {
    const floor_wiring *wiring = &study->wiring;
    int count = inputs ? wiring_input_count(wiring, part) : wiring_output_count(wiring, part);
    item_rate *sum = NULL;
    for (int i = 0; i < count; i++) {
        const part_wire *wire =
            inputs ? wiring_input(wiring, part, i) : wiring_output(wiring, part, i);
        item_rate *rates = study->result->flows[wire - wiring->wires].rates;
        if (count == 1) {
            return rates;
        }
        for (int item = 0; item < LENGTH(rates); item++) {
            add_rate(&sum, rates[item]);
        }
    }
    return keep(study->result, sum);
}

static void report_flows(const flow_meter *meter, int line_index, const line_node *node) {
    const design_study *study = meter->study;
    const int *parts =
        meter->part_of + meter->floor->lines[line_index].first_part + node->first_part;
    const int *first_output = study->wiring.first_output;
    int last = node_part_count(node) - 1;
    for (int output = 0; output < node->output_count; output++) {
        const item_tally *counts =
            meter->tallies[line_index].links[node->first_link + (uint32_t)output];
        item_rate *rates = NULL;
        for (int i = 0; i < LENGTH(counts); i++) {
            fraction rate = fraction_of(counts[i].count * SHIFTS_PER_MINUTE, meter->outcome->cycle);
            add_rate(&rates, (item_rate){counts[i].item, rate});
        }
        study->result->flows[first_output[parts[last]] + output].rates = keep(study->result, rates);
    }
    // Over a cycle, each tile of a run passes on what its last tile does.
    item_rate *passed = sum_flows(study, parts[last], false);
    for (int i = 0; i <= last; i++) {
        study->result->parts[parts[i]].rates = passed;
        if (i < last) {
            study->result->flows[first_output[parts[i]]].rates = passed;
        }
    }
}

static fraction use_of(const flow_meter *meter, const line_layout *layout, const line_node *node,
                       const node_tally *tally, const part_report *report) {
    if (node->kind == NODE_MACHINE) {
        fraction busy =
            fraction_of(tally->crafts * node->period, meter->outcome->cycle * SHIFT_TICKS);
        return fraction_divide(busy, study_working_share(meter->study, report));
    }
    fraction total = analysis_total(report->rates);
    if (node->kind != NODE_GENERATOR) {
        return fraction_multiply(total, fraction_of(node->period, TICKS_PER_MINUTE));
    }
    const line_craft *craft = &layout->crafts[node->craft];
    int fuel = 0;
    for (int i = 0; i < craft->input_count; i++) {
        fuel += craft->inputs[i];
    }
    return fraction_multiply(total, fraction_of(craft->shifts, MAX(1, fuel) * SHIFTS_PER_MINUTE));
}

static machine_status status_of(const line_node *node, const node_tally *tally,
                                const line_watch *watch, fraction running, fraction use,
                                const part_view *view) {
    bool crafts = node->kind == NODE_MACHINE || node->kind == NODE_GENERATOR;
    if (crafts && view->status == MACHINE_IDLE) {
        return MACHINE_IDLE;
    }
    bool stopped = watch->unpowered || watch->waited;
    if (stopped && (!crafts || watch->unpowered || fraction_compare(use, running) >= 0)) {
        return watch->unpowered ? MACHINE_UNPOWERED : MACHINE_STARVED;
    }
    if (node->kind == NODE_COOLER) {
        return view->effect.serves ? MACHINE_WORKING : MACHINE_IDLE;
    }
    if (crafts ? use.numerator >= use.denominator : use.numerator > 0) {
        return MACHINE_WORKING;
    }
    if (!crafts) {
        return view->item != NO_ID || view->outputs[0].count ? MACHINE_BLOCKED : MACHINE_IDLE;
    }
    bool blocked =
        tally->crafts ? tally->blocked > tally->starved : view->status == MACHINE_BLOCKED;
    return blocked ? MACHINE_BLOCKED : MACHINE_STARVED;
}

static void report_part(const flow_meter *meter, int position) {
    design_study *study = meter->study;
    const factory_floor *floor = meter->floor;
    int stored = floor->by_position[position], part = meter->part_of[stored];
    part_view view = floor_view_part(floor, position);
    if (view.line == NO_ID) {
        return;
    }
    const floor_line *line = &floor->lines[view.line];
    const line_node *node = layout_node_of(line->layout, stored - line->first_part);
    const node_tally *tally = &meter->tallies[view.line].nodes[node - line->layout->nodes];
    const line_watch *watch = &meter->watches[view.line];
    part_report *report = &study->result->parts[part];
    if (node->kind != NODE_RUN && node->kind != NODE_MACHINE && !node->output_count) {
        report->rates = sum_flows(study, part, true);
    }
    line_report *summary = &study->result->lines[report->line];
    summary->settled = meter->outcome->settled;
    summary->warm_up = meter->outcome->warm_up;
    summary->cycle = meter->outcome->settled ? meter->outcome->cycle : 0;
    summary->running = fraction_of(watch->running, meter->outcome->cycle);
    report->use = use_of(meter, line->layout, node, tally, report);
    report->status = status_of(node, tally, watch, summary->running, report->use, &view);

    part_finding *finding = &study->findings[part];
    finding->stuck = report->rates ? NO_ID : view.item;
    finding->unpowered = watch->unpowered;
    for (int i = 0; i < view.input_count; i++) {
        bool lacks = view.inputs[i].count < line->layout->crafts[node->craft].inputs[i];
        finding->lacking |= (uint8_t)(lacks << i);
    }
}

static void report_all(flow_meter *meter, const cluster *group) {
    const factory_floor *floor = meter->floor;
    for (int i = 0; i < floor->part_count; i++) {
        meter->part_of[floor->by_position[i]] = group->members[i];
    }
    for (int line = 0; line < floor->line_count; line++) {
        const line_layout *layout = floor->lines[line].layout;
        for (int node = 0; node < layout->size.node_count; node++) {
            report_flows(meter, line, &layout->nodes[node]);
        }
    }
    for (int i = 0; i < floor->part_count; i++) {
        report_part(meter, i);
    }
    for (int i = 0; i < LENGTH(floor->trains); i++) {
        int part = meter->part_of[floor->trains[i].part];
        meter->study->findings[part].lost_train = !floor->trains[i].routed;
        meter->study->result->parts[part].status =
            floor->trains[i].routed ? MACHINE_WORKING : MACHINE_IDLE;
    }
}

static void fit_cycle(design_study *study, cluster_outcome *outcome) {
    int64_t common =
        study->common_cycle * fraction_of(outcome->cycle, study->common_cycle).numerator;
    if (common <= MAX_COMMON_CYCLE) {
        study->common_cycle = common;
    } else {
        outcome->settled = false;
        outcome->cycle = study->shifts_averaged;
    }
}

static void start_meter(design_study *study) {
    factory_floor *floor = study->run.bench->floor;
    fit_cycle(study, &study->run.outcome);
    flow_meter *meter = study->meter = NEW(flow_meter);
    *meter = (flow_meter){study,
                          floor,
                          &study->run.outcome,
                          NEW_ARRAY(line_tally, floor->line_count),
                          NEW_ARRAY(line_watch, floor->line_count),
                          NEW_ARRAY(int, floor->part_count)};
    for (int i = 0; i < floor->line_count; i++) {
        const layout_sizes *size = &floor->lines[i].layout->size;
        meter->tallies[i] = (line_tally){NEW_ARRAY(node_tally, size->node_count),
                                         NEW_ARRAY(item_tally *, size->link_count)};
    }
    floor->tallies = meter->tallies;
    study->run.each_shift = watch_lines;
}

static void read_meter(design_study *study) {
    flow_meter *meter = study->meter;
    factory_floor *floor = meter->floor;
    floor->tallies = NULL;
    report_all(meter, &study->group);
    study->as_built = study->run.outcome;

    for (int i = 0; i < floor->line_count; i++) {
        for (int link = 0; link < floor->lines[i].layout->size.link_count; link++) {
            arrfree(meter->tallies[i].links[link]);
        }
        free(meter->tallies[i].links);
        free(meter->tallies[i].nodes);
    }
    free(meter->tallies);
    free(meter->watches);
    free(meter->part_of);
    free(meter);
    bench_free(study->run.bench);
}

void flows_measure(design_study *study, int64_t limit) {
    floor_draft draft = cluster_draft(study, &study->group);
    settle_begin(study, bench_of_draft(study->engine, &draft, &study->group.caps), limit);
    SCHEDULE(study, settle_find_cycle, start_meter, settle_prove, read_meter);
}
