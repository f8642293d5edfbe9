// What each kind of holder does, and whose turn it is. The engines share these rules, and differ
// in how they carry items along belts and in when they look at a part.
#pragma once

#include "factory/line/state.h"

// The event engine's inner loop is one function, specialised by the compiler for each kind of node.
#ifdef STARJAR_LIBFUZZER // Clang takes minutes to instrument so much inlined code
#define HOT static inline
#else
#define HOT static inline __attribute__((always_inline))
#endif
#define ASSUME(fact) ((fact) ? (void)0 : __builtin_unreachable())

// What has left a line since it was last asked: items by id, foam that collapsed, and then
// stations' intake by tap.
enum { EXIT_COLLAPSED = CONTENT_MAX_ITEMS, EXIT_FIRST_TAP };

typedef struct {
    int32_t *counts; // by exit
    int32_t *used;   // the exits whose count is not 0
    int used_count;
} line_exits;

HOT void exits_add(line_exits *exits, int exit, int count) {
    if (!exits->counts[exit]) {
        exits->used[exits->used_count++] = exit;
    }
    exits->counts[exit] += count;
}

// Turns.

HOT uint8_t turn_after(int index, int count) {
    return (uint8_t)(index + 1 < count ? index + 1 : 0);
}

// The output that a node tries on its `attempt`th try, from 0.
HOT int output_to_try(const line_node *node, int give_turn, int attempt) {
    int favoured = !!(node->flags & NODE_HAS_FIRST);
    if (attempt < favoured) {
        return 0;
    }
    int output = attempt + give_turn;
    return output < node->output_count ? output : output - node->output_count + favoured;
}

HOT bool output_allows(const line_node *node, int output, int item) {
    return output > 0 || !(node->flags & NODE_HAS_FIRST) || node->item == NO_ID ||
           node->item == item;
}

// The turn moves on only when an item passes, and not for the favoured side.
HOT uint8_t give_turn_after(const line_node *node, int give_turn, int output) {
    int favoured = !!(node->flags & NODE_HAS_FIRST);
    return output < favoured ? (uint8_t)give_turn
                             : turn_after(output - favoured, node->output_count - favoured);
}

// Of the inputs that offer an item in one tick, the one with the lowest rank passes.
HOT int input_rank(const line_node *node, int take_turn, int input) {
    bool passed_over = node->flags & NODE_TAKES_IN_TURN && input < take_turn;
    return passed_over ? input + node->input_count : input;
}

// Machines. Their buffers hold two crafts.

HOT bool machine_has_room_for(const line_craft *craft, const part_holder *holder, int input) {
    return holder->inputs[input] < 2 * craft->inputs[input];
}

// Which ingredient it has room for `item` as, or NO_ID.
HOT int machine_room(const line_craft *craft, const part_holder *holder, int item) {
    for (int i = 0; i < craft->input_count; i++) {
        if (craft->input_items[i] == item) {
            return machine_has_room_for(craft, holder, i) ? i : NO_ID;
        }
    }
    return NO_ID;
}

// The four counts of a machine's inputs, or outputs, are worked on at once. Each is under 2^15.
HOT uint64_t counts_read(const uint16_t *counts) {
    static_assert(CONTENT_MAX_RECIPE_ITEMS == 4, "the counts fill one word");
    uint64_t all;
    memcpy(&all, counts, sizeof all);
    return all;
}

HOT void counts_write(uint16_t *counts, uint64_t all) {
    memcpy(counts, &all, sizeof all);
}

HOT bool counts_cover(const uint16_t *counts, const uint16_t *lesser) {
    const uint64_t top_bits = UINT64_C(0x8000800080008000);
    return (((counts_read(counts) | top_bits) - counts_read(lesser)) & top_bits) == top_bits;
}

HOT bool machine_has_inputs(const line_craft *craft, const part_holder *holder) {
    return counts_cover(holder->inputs, craft->inputs) && craft->shifts;
}

HOT bool machine_has_room(const line_craft *craft, const part_holder *holder) {
    return counts_cover(craft->outputs, holder->outputs);
}

HOT void machine_use_inputs(const line_craft *craft, part_holder *holder) {
    counts_write(holder->inputs, counts_read(holder->inputs) - counts_read(craft->inputs));
}

HOT bool machine_can_start(const line_craft *craft, const part_holder *holder) {
    return holder->done_at == NEVER && machine_has_room(craft, holder) &&
           machine_has_inputs(craft, holder);
}

HOT bool machine_start(const line_node *node, const line_craft *craft, part_holder *holder,
                       int now) {
    if (!machine_can_start(craft, holder)) {
        return false;
    }
    machine_use_inputs(craft, holder);
    holder->done_at = (int16_t)(now + node->period);
    return true;
}

// Whether this craft gives its products. What a yield leaves over is carried to the next.
HOT bool machine_yields(const line_craft *craft, part_holder *holder) {
    int earned = machine_carried(holder) + FULL_YIELD - craft->waste;
    *machine_carry(holder) = (int16_t)(earned % FULL_YIELD);
    return earned >= FULL_YIELD;
}

HOT void machine_finish(const line_node *node, const line_craft *craft, part_holder *holder,
                        line_exits *exits) {
    holder->done_at = NEVER;
    if (craft->waste && !machine_yields(craft, holder)) {
        return;
    }
    if (!(node->flags & NODE_DRAINED)) {
        counts_write(holder->outputs, counts_read(holder->outputs) + counts_read(craft->outputs));
        return;
    }
    for (int i = 0; i < craft->output_count; i++) {
        exits_add(exits, craft->output_items[i], craft->outputs[i]);
    }
}

// Which product leaves next, or NO_ID.
HOT int machine_next_output(const part_holder *holder) {
    if (holder->outputs[0]) {
        return 0;
    }
    if (!counts_read(holder->outputs)) {
        return NO_ID;
    }
    int output = 1;
    while (!holder->outputs[output]) {
        output++;
    }
    return output;
}

// Holders of every kind. Each takes at most one item in a tick, and gives at most one.

typedef struct {
    node_kind kind; // the node's, given apart so that it can be a constant
    const line_node *node;
    const line_craft *craft;
    part_holder *holder;
} holder_part;

// The item that it would give once ports.give_at has come, or NO_ID.
HOT int holder_offer(holder_part part) {
    const line_node *node = part.node;
    const part_holder *holder = part.holder;
    switch (part.kind) {
    case NODE_MACHINE: {
        int output = machine_next_output(holder);
        return output == NO_ID ? NO_ID : part.craft->output_items[output];
    }
    case NODE_BUFFER:
        return holder->queued ? holder->queue[0] : NO_ID;
    case NODE_SUPPLY:
    case NODE_STATION:
        return holder->tray ? node->item : NO_ID;
    default:
        return NO_ID;
    }
}

// Whether it would take the item once ports.take_at has come.
HOT bool holder_wants(const line_layout *layout, holder_part part, int item) {
    const line_node *node = part.node;
    const part_holder *holder = part.holder;
    switch (part.kind) {
    case NODE_MACHINE:
    case NODE_GENERATOR:
        return machine_room(part.craft, holder, item) != NO_ID || node->flags & NODE_SWALLOWS;
    case NODE_BUFFER:
        return holder->queued + holder->shut < node->length;
    case NODE_STATION:
        return holder->open && item == node->item;
    default:
        return part.kind == NODE_CHEST && !layout->items[item].half_made;
    }
}

// When a chest or supply may pass its next item, having passed one now.
HOT int16_t pace_burst(const line_node *node, int16_t *finished_at, int now) {
    *finished_at = (int16_t)(MAX(*finished_at, now) + node->period);
    return (int16_t)MAX(now + 1, *finished_at - (PART_BURST - 1) * node->period);
}

HOT void holder_give(holder_part part, int now) {
    const line_node *node = part.node;
    part_holder *holder = part.holder;
    if (part.kind == NODE_MACHINE) {
        int output = machine_next_output(holder);
        assert(output != NO_ID);
        holder->outputs[output]--;
        holder->ports.give_at = (int16_t)(now + 1);
        return;
    }
    bool bursts = node->flags & NODE_GIVES_IN_BURSTS;
    holder->ports.give_at = (int16_t)(now + node->period);
    if (part.kind != NODE_BUFFER) {
        if (bursts) {
            holder->ports.give_at = pace_burst(node, &holder->ports.take_at, now);
        }
        holder->tray--;
        return;
    }
    if (bursts) { // but the newest item must still have its time on the tile
        int crossed_at = holder->queued == 2 ? holder->ports.take_at - 1 : 0;
        holder->ports.give_at = (int16_t)MAX(now + 1, crossed_at);
    }
    if (holder->queued-- == node->length) { // it was full when the tick began
        holder->ports.take_at = (int16_t)MAX(holder->ports.take_at, now + 1);
    }
    memmove(holder->queue, holder->queue + 1, holder->queued * sizeof(int16_t));
    holder->queue[holder->queued] = 0;
}

HOT void holder_take(holder_part part, int item, int now, line_exits *exits) {
    const line_node *node = part.node;
    part_holder *holder = part.holder;
    if (part.kind == NODE_MACHINE || part.kind == NODE_GENERATOR) {
        int input = machine_room(part.craft, holder, item);
        if (input != NO_ID) {
            holder->inputs[input]++;
        }
        holder->ports.take_at = (int16_t)(now + 1);
        return;
    }
    bool bursts = node->flags & NODE_TAKES_IN_BURSTS;
    holder->ports.take_at = (int16_t)(now + (bursts ? 1 : node->period));
    if (part.kind != NODE_BUFFER) {
        if (bursts) {
            holder->ports.take_at = pace_burst(node, &holder->ports.give_at, now);
        }
        exits_add(exits, part.kind == NODE_CHEST ? item : EXIT_FIRST_TAP + node->tap, 1);
        return;
    }
    if (!holder->queued) {
        holder->ports.give_at = (int16_t)MAX(holder->ports.give_at, now + node->period - 1);
    }
    holder->queue[holder->queued++] = (int16_t)item;
}

// The reference engine: every part, every tick. It is the definition that the others must match.
typedef struct {
    int32_t giver, output, rank; // `giver` is NO_ID while nothing is on offer
} best_offer;

// Runs a line, whose runs are all one tile long, from rest to rest. `offers` is room for one a
// node.
void reference_run(const line_layout *layout, uint8_t *memory, int ticks, best_offer *offers,
                   line_exits *exits);
