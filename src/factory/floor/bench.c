#include "factory/floor/draft.h"

#define ENDLESS (INT64_C(1) << 50)

// The most that all its supplies could take in one shift.
static int64_t appetite(const factory_floor *floor, item_id item) {
    int64_t total = 0;
    for (int i = 0; i < floor->line_count; i++) {
        const line_layout *layout = floor->lines[i].layout;
        for (int node = 0; layout->size.tap_count && node < layout->size.node_count; node++) {
            const line_node *supply = &layout->nodes[node];
            total += supply->kind == NODE_SUPPLY && supply->item == item ? supply->length : 0;
        }
    }
    return total;
}

// A capped item trickles in. It piles up only as far as is any use, so that the state can repeat.
static void restock(test_bench *bench, int64_t shift) {
    int64_t phase = shift % SHIFTS_PER_MINUTE;
    for (int i = 0; i < bench->caps.supply_count; i++) {
        item_count cap = bench->caps.supplies[i];
        int64_t share =
            cap.count * (phase + 1) / SHIFTS_PER_MINUTE - cap.count * phase / SHIFTS_PER_MINUTE;
        int64_t *stock = &bench->store.stock[cap.item];
        *stock = MIN(*stock, 2 * appetite(bench->floor, cap.item)) + share;
    }
}

test_bench *bench_of_draft(factory_engine *engine, floor_draft *draft, const design_caps *caps) {
    test_bench *bench = NEW(test_bench);
    bench->caps = *caps;
    bench->floor = floor_new(engine, NULL, 0, 0);
    bench->floor->free_power = caps->power_capped ? caps->power : AMPLE_POWER;

    floor_assemble(bench->floor, draft);

    // With no room, nothing that reaches a chest comes back out of a supply.
    bench->store.capacity = INT64_MIN / 2;
    for (item_id item = 0; item < engine->data->item_count; item++) {
        bench->store.stock[item] = design_supply_cap(caps, item) ? 0 : ENDLESS;
    }
    restock(bench, 0);
    floor_start_shift(bench->floor, &bench->store);
    return bench;
}

test_bench *bench_new(factory_engine *engine, const factory_design *design) {
    floor_draft draft = draft_of_design(engine->data, design);
    return bench_of_draft(engine, &draft, &design->caps);
}

void bench_free(test_bench *bench) {
    if (bench) {
        floor_free(bench->floor);
        free(bench);
    }
}

void bench_advance(test_bench *bench, int64_t ticks) {
    int64_t until = bench->floor->tick + ticks;
    int64_t shift = bench->floor->tick / SHIFT_TICKS + 1;
    for (; bench->caps.supply_count && shift * SHIFT_TICKS <= until; shift++) {
        restock(bench, shift);
        floor_advance(&bench->floor, 1, &bench->store, shift * SHIFT_TICKS);
    }
    floor_advance(&bench->floor, 1, &bench->store, until);
}

int64_t bench_delivered(const test_bench *bench, item_id item) {
    if (bench->floor->tick % SHIFT_TICKS) {
        floor_catch_up(bench->floor);
    }
    return bench->store.delivered[item] + bench->floor->outbox->counts[item];
}
