// A run of tiles as a ring of times, so that an item costs the same however far it travels.
//
// On n tiles of period T, an item leaves no sooner than n(T - 1) after it entered, and T after the
// last one left. It enters no sooner than T after the last one entered, and n after the item n
// places ahead left, since a gap travels back one tile a tick.
#pragma once

#include "factory/line/rules.h"

// Items are numbered in order from the front, and item k uses slot k mod n.
typedef struct {
    int16_t item;
    int16_t due;  // when it could leave the run, with nothing in its way
    int16_t gate; // when the gap left by the slot's last item reaches the entrance
    int16_t hold; // the same for the gap that an item found part-way along will leave
} run_slot;

typedef struct {
    node_ports ports;          // take_at is NEVER while it is full, and give_at while it is empty
    int16_t next_in, next_out; // T after the last item entered, and left
    uint16_t departed;
    uint8_t head, count;
    run_slot slots[];
} belt_run;

// The longest run whose times fit.
static inline int belt_run_max_length(int period) {
    return MIN(250, (NEVER - CLOCK_LIMIT - 2 * SHIFT_TICKS) / period);
}

// From end to end, with nothing in the way.
HOT int belt_run_ticks(const line_node *node) {
    return node->length * (node->period - 1);
}

static inline belt_run *belt_run_of(uint8_t *memory, const line_node *node) {
    return (belt_run *)(memory + node->ports);
}

static inline run_slot *belt_run_tail(belt_run *run, const line_node *node) {
    int tail = run->head + run->count;
    return &run->slots[tail < node->length ? tail : tail - node->length];
}

HOT void belt_run_time_entrance(belt_run *run, const line_node *node) {
    const run_slot *slot = belt_run_tail(run, node);
    int opens = MAX(run->next_in, MAX(slot->gate, slot->hold));
    run->ports.take_at = (int16_t)(run->count < node->length ? opens : NEVER);
}

HOT void belt_run_time_exit(belt_run *run) {
    int due = MAX(run->next_out, run->slots[run->head].due);
    run->ports.give_at = (int16_t)(run->count ? due : NEVER);
}

HOT void belt_run_take(belt_run *run, const line_node *node, int item, int now) {
    run_slot *slot = belt_run_tail(run, node);
    slot->item = (int16_t)item;
    slot->due = (int16_t)(now + belt_run_ticks(node));
    run->next_in = (int16_t)(now + node->period);
    if (run->count++ == 0) {
        belt_run_time_exit(run);
    }
    belt_run_time_entrance(run, node);
}

HOT void belt_run_give(belt_run *run, const line_node *node, int now) {
    run->slots[run->head].gate = (int16_t)(now + node->length);
    run->head = (uint8_t)(run->head + 1 < node->length ? run->head + 1 : 0);
    run->departed++;
    run->next_out = (int16_t)(now + node->period);
    if (run->count-- == node->length) {
        belt_run_time_entrance(run, node);
    }
    belt_run_time_exit(run);
}

// From the node's cells, at time 0.
void belt_run_load(uint8_t *memory, const line_node *node);
// Back to the cells, which must be as they were loaded. The ring is spent afterwards.
void belt_run_unload(uint8_t *memory, const line_node *node, int now);
