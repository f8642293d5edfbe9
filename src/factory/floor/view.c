#include "base/array.h"
#include "factory/floor/draft.h"
#include "factory/floor/inside.h"

const char *machine_status_name(machine_status status) {
    static const char *const names[] = {"working", "starved", "blocked", "unpowered", "idle"};
    return names[status];
}

const char *line_status_name(line_status status) {
    static const char *const names[] = {"running", "waiting", "unpowered"};
    return names[status];
}

const plot_rules *floor_rules(const factory_floor *floor) {
    return &floor->rules;
}

int floor_part_count(const factory_floor *floor) {
    return floor->part_count;
}

static uint32_t key_at(const factory_floor *floor, int position) {
    return tile_key(floor_place(floor, floor->by_position[position]));
}

static int part_starting_at(const factory_floor *floor, floor_tile tile) {
    int found = BISECT(i, floor->part_count, key_at(floor, i) < tile_key(tile));
    return found < floor->part_count && key_at(floor, found) == tile_key(tile) ? found : NO_ID;
}

int floor_part_at(const factory_floor *floor, int x, int y) {
    floor_tile tile = {x, y};
    int longest = MAX(floor->longest_part, floor->widest_part);
    for (int up = 0; tile_within_limits(tile) && up < longest; up++) {
        // No part is long both ways.
        for (int back = 0; back < (up < floor->widest_part ? longest : floor->widest_part);
             back++) {
            int index = part_starting_at(floor, (floor_tile){x - back, y - up});
            if (index == NO_ID) {
                continue;
            }
            factory_part part = floor_part(floor, floor->by_position[index]);
            if (part_covers(floor->data, &part, tile)) {
                return index;
            }
        }
    }
    return NO_ID;
}

// The way that items head as they pass between two joined parts.
static part_dir heading(const factory_floor *floor, int from, int to) {
    part_outlet outlet = part_kinds[floor_type(floor, from)->kind].gives;
    if (outlet != GIVES_THREE_WAYS) {
        return (part_dir)floor->parts[outlet == GIVES_TO_CARRIERS ? to : from].dir;
    }
    floor_tile start = floor_place(floor, from);
    factory_part taker = floor_part(floor, to);
    floor_tile far = part_far_tile(floor->data, &taker);
    return tile_direction(
        start, (floor_tile){CLAMP_TO(start.x, taker.x, far.x), CLAMP_TO(start.y, taker.y, far.y)});
}

static void view_edges(const factory_floor *floor, const floor_line *line, const line_node *node,
                       int stored, int last_input, part_view *view) {
    const line_layout *layout = line->layout;
    int index = stored - line->first_part - (int)node->first_part;
    bool first = index == 0, last = index == node_part_count(node) - 1;
    for (int i = 0; i < (first ? node->input_count : 1); i++) {
        const line_node *giver = first ? &layout->nodes[node_inputs(layout, node)[i].node] : NULL;
        int from = giver ? line->first_part + (int)giver->first_part + node_part_count(giver) - 1
                         : stored - 1;
        part_dir edge = part_dir_turned(heading(floor, from, stored), 2);
        view->fed_from |= (uint8_t)(1 << edge);
        view->from = i == 0 || i == last_input || last_input < 0 ? edge : view->from;
    }
    for (int i = 0; i < (last ? node->output_count : 1); i++) {
        int to = last ? line->first_part +
                            (int)layout->nodes[node_outputs(layout, node)[i].node].first_part
                      : stored + 1;
        view->feeds |= (uint8_t)(1 << heading(floor, stored, to));
    }
}

static void view_machine(const line_layout *layout, const line_node *node,
                         const part_holder *holder, int shift_tick, part_view *view) {
    const line_craft *craft = &layout->crafts[node->craft];
    view->input_count = craft->input_count;
    view->output_count = craft->output_count;
    for (int i = 0; i < craft->input_count; i++) {
        view->inputs[i] = (item_count){craft->input_items[i], holder->inputs[i]};
    }
    for (int i = 0; i < craft->output_count; i++) {
        view->outputs[i] = (item_count){craft->output_items[i], holder->outputs[i]};
    }
    view->resting = node->tap != NO_ID && !holder->inputs[SEASON_INPUT];
    if (!craft->shifts) {
        view->status = MACHINE_IDLE;
    } else if (node->kind == NODE_GENERATOR) {
        int burnt = MAX(0, craft->shifts - holder->burning) * SHIFT_TICKS + shift_tick;
        view->status = holder->burning ? MACHINE_WORKING : MACHINE_STARVED;
        view->progress = holder->burning ? 1000 * burnt / (craft->shifts * SHIFT_TICKS) : 0;
    } else if (holder->done_at != NEVER) {
        view->progress = 1000 - 1000 * holder->done_at / node->period;
    } else if (!machine_has_room(craft, holder)) {
        view->status = MACHINE_BLOCKED;
    } else if (!machine_has_inputs(craft, holder)) {
        view->status = MACHINE_STARVED;
    }
}

static void view_holder(const line_node *node, const part_holder *holder, part_view *view) {
    if (node->kind == NODE_BUFFER) {
        view->stored = holder->queued;
        view->resting = holder->shut != 0;
        view->item = holder->queued ? holder->queue[0] : NO_ID;
        int wait = MIN(holder->ports.give_at, node->period);
        view->progress = holder->queued ? 1000 - 1000 * wait / node->period : 0;
        view->status = holder->queued == 0              ? MACHINE_IDLE
                       : holder->queued == node->length ? MACHINE_BLOCKED
                                                        : MACHINE_WORKING;
    } else if (node->kind == NODE_COOLER) {
        view->status = view->effect.serves ? MACHINE_WORKING : MACHINE_IDLE;
    } else if (node->kind == NODE_CHEST) {
        view->status = node->input_count ? MACHINE_WORKING : MACHINE_IDLE;
    } else if (node->item == NO_ID || node->input_count + node->output_count == 0) {
        view->status = MACHINE_IDLE;
    } else {
        view->outputs[view->output_count++] = (item_count){node->item, holder->tray};
        bool dry = node->kind == NODE_STATION && !holder->tray && view->stored < node->length;
        view->status = node->input_count && !holder->open ? MACHINE_BLOCKED
                       : dry                              ? MACHINE_STARVED
                                                          : MACHINE_WORKING;
    }
}

part_view floor_view_part(const factory_floor *floor, int index) {
    int stored = floor->by_position[index];
    draft_part entry = draft_part_of(floor, stored);
    part_view view = {.part = entry.part,
                      .line = floor_line_of(floor, stored),
                      .refund = floor_refund(floor, entry.paid, entry.built),
                      .item = NO_ID,
                      .from = part_dir_turned(entry.part.dir, 2),
                      .stored = entry.stock,
                      .effect = floor->effects ? floor->effects[stored] : (part_effect){0}};
    if (view.line == NO_ID) {
        return view;
    }
    const floor_line *line = &floor->lines[view.line];
    const line_node *node = layout_node_of(line->layout, stored - line->first_part);
    int take_turn = 0;
    if (node->kind == NODE_RUN) {
        const tile_cell *cell = entry.state;
        take_turn = cell->take_turn;
        view.item = cell->item;
        view.progress = cell->item == NO_ID ? 0 : 1000 - 1000 * cell->wait / node->period;
        view.status = cell->item == NO_ID ? MACHINE_IDLE : MACHINE_WORKING;
    } else if (node->kind == NODE_MACHINE || node->kind == NODE_GENERATOR) {
        view_machine(line->layout, node, entry.state, (int)(floor->tick % SHIFT_TICKS), &view);
    } else {
        const part_holder *holder = entry.state;
        take_turn = node->kind == NODE_BUFFER ? holder->ports.take_turn : 0;
        view_holder(node, holder, &view);
    }
    view_edges(floor, line, node, stored, take_turn - 1, &view);
    if (line->standing.status != LINE_RUNNING && view.status != MACHINE_IDLE) {
        view.status = line->standing.status == LINE_WAITING ? MACHINE_STARVED : MACHINE_UNPOWERED;
    }
    return view;
}

int floor_line_count(const factory_floor *floor) {
    return floor->line_count;
}

line_view floor_view_line(const factory_floor *floor, int index) {
    const floor_line *line = &floor->lines[index];
    bool running = line->standing.status == LINE_RUNNING;
    return (line_view){.anchor = floor_place(floor, line->first_part),
                       .part_count = line->layout->size.part_count,
                       .priority = line->priority,
                       .power = line->layout->size.power,
                       .status = (line_status)line->standing.status,
                       .waiting_for = line->standing.waiting_for,
                       .stopped_ticks = running ? 0 : floor->tick - line->standing.since};
}

int64_t line_power_given(const floor_line *line) {
    const line_layout *layout = line->layout;
    int64_t power = 0;
    for (int i = 0; layout->size.generators && i < layout->size.node_count; i++) {
        const line_node *node = &layout->nodes[i];
        if (node->kind == NODE_GENERATOR && state_holder(line->memory, node)->burning) {
            power += layout->crafts[node->craft].power;
        }
    }
    return power;
}

power_view floor_view_power(const factory_floor *floor) {
    power_view power = {.supplied = MAX(0, floor->free_power + floor->solar_power)};
    for (int i = 0; i < floor->line_count; i++) {
        floor_line *line = &floor->lines[i];
        power.wanted += line->layout->size.power;
        if (line->standing.status != LINE_RUNNING) {
            continue;
        }
        power.used += line->layout->size.power;
        if (line->layout->size.generators) {
            line_catch_up(floor, line);
            power.supplied += line_power_given(line);
        }
    }
    return power;
}

factory_design floor_design(const factory_floor *floor) {
    factory_design design = {.caps.rules = floor->rules};
    design.caps.power_capped = floor->free_power != AMPLE_POWER;
    design.caps.power =
        design.caps.power_capped ? (int32_t)MIN(floor->free_power, CONTENT_MAX_QUANTITY) : 0;
    arrsetcap(design.parts, (size_t)floor->part_count);
    for (int i = 0; i < floor->part_count; i++) {
        arrput(design.parts, floor_part(floor, floor->by_position[i]));
    }
    return design;
}

void floor_count_items(const factory_floor *floor, int64_t counts[CONTENT_MAX_ITEMS]) {
    item_count *contents = NULL;
    for (int stored = 0; stored < floor->part_count; stored++) {
        draft_part entry = draft_part_of(floor, stored);
        draft_part_contents(floor->data, &entry, &contents);
    }
    for (int i = 0; i < LENGTH(contents); i++) {
        counts[contents[i].item] += contents[i].count;
    }
    for (item_id item = 0; item < floor->data->item_count; item++) {
        counts[item] += floor->outbox->counts[item];
    }
    if (floor->outbox->collapsed) {
        counts[floor_rule(floor, RULE_FOAM)->item] += floor->outbox->collapsed;
    }
    arrfree(contents);
}

// A supply is stopped once it has missed a refill, and given out what was in its tray.
static void add_shut_parts(const factory_floor *floor, const factory_warehouse *store, int index,
                           floor_stop **stops) {
    floor_line *line = &floor->lines[index];
    const line_layout *layout = line->layout;
    for (const line_node *node = layout->nodes;
         layout->size.tap_count && node < layout->nodes + layout->size.node_count; node++) {
        if ((node->kind != NODE_SUPPLY && node->kind != NODE_STATION) || node->item == NO_ID) {
            continue;
        }
        int stored = line->first_part + (int)node->first_part;
        const factory_part *part = floor_settings(floor, stored);
        floor_stop stop = {STOP_CONDITION, index, floor_place(floor, stored), part->condition.item};
        if (floor_condition_holds(floor, store, part->condition)) {
            bool is_new = floor->records[floor->parts[stored].record].built / SHIFT_TICKS ==
                          floor->tick / SHIFT_TICKS;
            bool runs_on = part->optional || (is_new && node->kind == NODE_SUPPLY);
            if (!runs_on || store->stock[part->item] >= node->length) {
                continue;
            }
            stop.cause = STOP_RAN_OUT;
            stop.item = part->item;
        }
        line_catch_up(floor, line);
        if (node->kind == NODE_STATION ||
            (!line_open_taps(line)[node->tap] && !state_holder(line->memory, node)->tray)) {
            arrput(*stops, stop);
        }
    }
}

floor_stop *floor_stops(const factory_floor *floor, const factory_warehouse *store) {
    floor_stop *stops = NULL;
    for (int i = 0; i < floor->line_count; i++) {
        line_view line = floor_view_line(floor, i);
        if (line.status != LINE_RUNNING) {
            stop_cause cause = line.status == LINE_UNPOWERED ? STOP_NO_POWER : STOP_NO_STOCK;
            arrput(stops,
                   ((floor_stop){cause, i, line.anchor, line.waiting_for, line.stopped_ticks}));
        } else if (store) {
            add_shut_parts(floor, store, i, &stops);
        }
    }
    return stops;
}
