#include "factory/line/belt_run.h"

void belt_run_load(uint8_t *memory, const line_node *node) {
    const tile_cell *cells = state_cells(memory, node);
    belt_run *run = belt_run_of(memory, node);
    int length = node->length, count = 0;
    memset(run, 0, sizeof *run + (size_t)length * sizeof(run_slot));
    for (int tile = length - 1; tile >= 0; tile--) {
        if (cells[tile].item == NO_ID) {
            continue;
        }
        run->slots[count].item = cells[tile].item;
        run->slots[count].due =
            (int16_t)(cells[tile].wait + (length - 1 - tile) * (node->period - 1));
        // The tiles up to this one have room for `tile` more items before it must move.
        int held_up = count + tile + 1;
        run_slot *slot = &run->slots[held_up < length ? held_up : 0];
        slot->hold = (int16_t)MAX(slot->hold, cells[tile].wait + tile + 1);
        count++;
    }
    run->count = (uint8_t)count;
    run->ports.take_turn = cells[0].take_turn;
    run->ports.give_turn = cells[length - 1].give_turn;
    belt_run_time_entrance(run, node);
    belt_run_time_exit(run);
}

// The gate of the item `place` places behind the front one; 0 <= place < length.
static int16_t *gate_at(belt_run *run, int length, int place) {
    int slot = run->head + place;
    return &run->slots[slot < length ? slot : slot - length].gate;
}

// Follows the item `place` places from the front, which could first leave `tile` at `ready`, to
// where it is now. It leaves a tile when it is ready and the gap that it needs has come: the one
// that will reach the entrance `tile + 1` ticks later, for the item `tile + 1` places behind it.
static inline void follow_item(belt_run *run, const line_node *node, tile_cell *cells, int item,
                               int place, int tile, int ready, int now) {
    int length = node->length, last = length - 1 - place;
    for (; tile < last && ready < now; tile++) {
        int leaves = MAX(ready, *gate_at(run, length, place + tile + 1) - (tile + 1));
        if (leaves >= now) {
            break;
        }
        ready = leaves + node->period - 1;
    }
    cells[tile] = cell_make(item, MAX(0, ready - now), 0, 0);
}

void belt_run_unload(uint8_t *memory, const line_node *node, int now) {
    tile_cell *cells = state_cells(memory, node);
    belt_run *run = belt_run_of(memory, node);
    int length = node->length, place = -run->departed;

    // Items that were loaded set out from where they were, and hold up only those behind them.
    for (int tile = length - 1; tile >= 0; tile--) {
        tile_cell loaded = cells[tile];
        if (loaded.item == NO_ID) {
            continue;
        }
        cells[tile] = (tile_cell){.item = NO_ID};
        if (place >= 0) {
            follow_item(run, node, cells, loaded.item, place, tile, loaded.wait, now);
        }
        int held_up = place + tile + 1;
        if (held_up > 0 && held_up < length) {
            int16_t *gate = gate_at(run, length, held_up);
            *gate = (int16_t)MAX(*gate, loaded.wait + tile + 1);
        }
        place++;
    }
    for (place = MAX(place, 0); place < run->count; place++) {
        int index = run->head + place;
        const run_slot *slot = &run->slots[index < length ? index : index - length];
        int ready = slot->due - (length - 1) * (node->period - 1);
        follow_item(run, node, cells, slot->item, place, 0, ready, now);
    }
    tile_cell *last = &cells[length - 1];
    *cells = cell_make(cells->item, cells->wait, run->ports.take_turn, 0);
    *last = cell_make(last->item, last->wait, last->take_turn, run->ports.give_turn);
}
