#include "factory/stops.h"

#include "factory/floor/inside.h"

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
