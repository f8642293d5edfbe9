// The start of a shift, which is the only time that lines meet the rest of the world.
#include "factory/floor.h"
#include "factory/floor/inside.h"

static int64_t space_of(const factory_warehouse *store, const content *data, item_id item) {
    return store->capped && data->items[item].bin ? 0 : data->items[item].space;
}

void warehouse_store(factory_warehouse *store, const content *data, item_id item, int64_t count) {
    int64_t space = space_of(store, data, item), room = MAX(0, store->capacity - store->used);
    int64_t fits = count * space <= room ? count : room / space;
    if (store->capped) {
        fits = CLAMP_TO(store->cap[item] - store->stock[item], 0, fits);
    }
    store->stock[item] += fits;
    store->used += fits * space;
    store->scrapped[item] += count - fits;
}

enum { RANK_NO_GENERATOR = 100 }; // lines that fuel a generator come before all of these

bool floor_condition_holds(const factory_floor *floor, const factory_warehouse *store,
                           part_condition condition) {
    if (condition.item == NO_ID || !floor->plot) {
        return true;
    }
    int64_t stock = store->stock[condition.item];
    return condition.over ? stock > condition.amount : stock < condition.amount;
}

static void empty_chests(factory_floor *floor, factory_warehouse *store) {
    struct floor_outbox *outbox = floor->outbox;
    if (outbox->collapsed) {
        store->lost[floor_rule(floor, RULE_FOAM)->item] += outbox->collapsed;
        outbox->collapsed = 0;
    }
    for (int word = 0; 64 * word < floor->data->item_count; word++) {
        for (; outbox->filled[word]; outbox->filled[word] &= outbox->filled[word] - 1) {
            item_id item = 64 * word + __builtin_ctzll(outbox->filled[word]);
            store->delivered[item] += outbox->counts[item];
            warehouse_store(store, floor->data, item, outbox->counts[item]);
            outbox->counts[item] = 0;
        }
    }
}

// Serving one line.

static void take_stock(const content *data, factory_warehouse *store, item_id item, int count) {
    store->stock[item] -= count;
    store->taken[item] += count;
    store->used -= count * space_of(store, data, item);
}

static bool is_required(const line_tap *tap, bool open) {
    return tap->kind == TAP_PLAIN || (tap->kind == TAP_SUPPLY && open && !tap->optional);
}

// Sets aside all that the line must have, and returns an item of which there is too little, or
// NO_ID. A line that waits keeps its claim, or smaller lines after it would starve it for ever.
static item_id reserve_stock(const queued_line *entry, const factory_warehouse *store,
                             const int32_t *needs) {
    const line_layout *layout = entry->line->layout;
    int64_t *reserved = entry->floor->engine->reserved;
    uint8_t *open = line_open_taps(entry->line);
    item_id lacking = NO_ID;
    for (int i = 0; i < layout->size.tap_count; i++) {
        const line_tap *tap = &layout->taps[i];
        if (tap->kind != TAP_PLAIN) {
            part_condition condition = {tap->condition_item, tap->condition_amount,
                                        tap->condition_over};
            open[i] = needs[i] && floor_condition_holds(entry->floor, store, condition);
        }
        if (needs[i] && is_required(tap, open[i])) {
            reserved[tap->item] += needs[i];
            if (lacking == NO_ID && reserved[tap->item] > store->stock[tap->item]) {
                lacking = tap->item;
            }
        }
    }
    return lacking;
}

// A tap that the line can run without gives a whole shift's worth or nothing.
static bool serve_switch(const queued_line *entry, factory_warehouse *store, const line_tap *tap,
                         int need) {
    factory_floor *floor = entry->floor;
    if (tap->kind == TAP_SUPPLY) {
        bool enough = store->stock[tap->item] - floor->engine->reserved[tap->item] >= need;
        take_stock(floor->data, store, tap->item, enough ? need : 0);
        return enough;
    }
    if (tap->kind == TAP_SEASON) {
        return rule_in_season(floor_rule(floor, RULE_SEASONS), floor->tick);
    }
    floor_station *station = floor_station_of(floor, entry->line->first_part + tap->part);
    if (tap->kind == TAP_STATION_IN) {
        return station->stock + need <= floor_type(floor, station->part)->capacity;
    }
    bool enough = station->stock >= need;
    station->stock -= enough ? need : 0;
    return enough;
}

static void fill_trays(const queued_line *entry, factory_warehouse *store, const int32_t *needs) {
    const line_layout *layout = entry->line->layout;
    uint8_t *open = line_open_taps(entry->line);
    for (int i = 0; i < layout->size.tap_count; i++) {
        const line_tap *tap = &layout->taps[i];
        if (is_required(tap, open[i])) {
            entry->floor->engine->reserved[tap->item] -= needs[i];
            take_stock(entry->floor->data, store, tap->item, needs[i]);
        }
    }
    for (int i = layout->size.plain_taps; i < layout->size.tap_count; i++) {
        if (open[i] && !is_required(&layout->taps[i], true)) {
            open[i] = serve_switch(entry, store, &layout->taps[i], needs[i]);
        }
    }
}

static void serve(const queued_line *entry, factory_warehouse *store) {
    factory_floor *floor = entry->floor;
    floor_line *line = entry->line;
    const cached_state *known = line_known(line);
    const int32_t *needs = known ? known->needs : floor->engine->needs;
    int64_t generated =
        known ? known->power : state_needs(line->layout, line->memory, floor->engine->needs);
    int64_t spare = floor->spare_power + generated - line->layout->size.power;
    item_id lacking = spare < 0 ? NO_ID : reserve_stock(entry, store, needs);
    line->standing.waiting_for = (int16_t)lacking;
    line->standing.status = spare < 0          ? LINE_UNPOWERED
                            : lacking != NO_ID ? LINE_WAITING
                                               : LINE_RUNNING;
    if (line->standing.status == LINE_RUNNING) {
        floor->spare_power = spare;
        fill_trays(entry, store, needs);
    }
}

// The queue.

static int compare_queued(const void *left, const void *right) {
    const queued_line *a = left, *b = right;
    int32_t a_turn = a->line->standing.turn, b_turn = b->line->standing.turn;
    if (a->rank != b->rank) {
        return a->rank - b->rank;
    }
    return a_turn != b_turn ? (a_turn > b_turn) - (a_turn < b_turn) : a->order - b->order;
}

static void form_queue(factory_engine *engine, factory_floor *const *floors, int count) {
    arrsetlen(engine->served, 0U);
    for (int i = 0; i < count; i++) {
        for (int index = 0; index < floors[i]->line_count; index++) {
            floor_line *line = &floors[i]->lines[index];
            int rank = (line->layout->size.generators ? 0 : RANK_NO_GENERATOR) - line->priority;
            queued_line entry = {floors[i], line, rank, LENGTH(engine->served)};
            arrput(engine->served, entry);
        }
    }
    size_t length = arrlenu(engine->served);
    arrsetlen(engine->queue, length);
    for (size_t i = 0; i < length; i++) {
        engine->queue[i] = engine->served[i];
    }
    if (length) {
        qsort(engine->queue, length, sizeof(queued_line), compare_queued);
    }
}

// Equals take turns: those that were served go to the back.
static void requeue(factory_engine *engine) {
    queued_line *queue = engine->queue;
    int length = LENGTH(queue);
    for (int start = 0, end = 0; start < length; start = end) {
        int rank = queue[start].rank, kept = start, served = 0;
        for (; end < length && queue[end].rank == rank; end++) {
            if (queue[end].line->standing.status == LINE_RUNNING) {
                engine->served[served++] = queue[end];
            } else {
                queue[kept++] = queue[end];
            }
        }
        memcpy(queue + kept, engine->served, (size_t)served * sizeof *queue);
    }
}

static void note_stoppages(factory_engine *engine, int64_t tick) {
    for (int i = 0; i < LENGTH(engine->queue); i++) {
        floor_line *line = engine->queue[i].line;
        if (line->standing.status == LINE_RUNNING) {
            continue;
        }
        line->standing.since = line->standing.since == NO_ID ? tick : line->standing.since;
        for (int tap = 0; tap < line->layout->size.tap_count; tap++) {
            engine->reserved[line->layout->taps[tap].item] = 0;
        }
    }
}

static void serve_queue(factory_engine *engine, factory_warehouse *store, int64_t tick) {
    const queued_line *queue = engine->queue;
    int length = LENGTH(queue), fuelling = 0;
    for (; fuelling < length && queue[fuelling].line->layout->size.generators; fuelling++) {
        serve(&queue[fuelling], store);
    }
    bool all_run = true;
    for (int i = 0; i < length; i++) {
        line_standing *standing = &queue[i].line->standing;
        // A line with a generator gets a second try, on the power of the others.
        if (i >= fuelling || standing->status == LINE_UNPOWERED) {
            serve(&queue[i], store);
        }
        if (standing->status == LINE_RUNNING) {
            standing->since = NO_ID;
        } else {
            all_run = false;
        }
    }
    if (!all_run) {
        note_stoppages(engine, tick);
        requeue(engine);
    }
}

static void start_shift(factory_floor *const *floors, int count, factory_warehouse *store) {
    for (int i = 0; i < count; i++) {
        empty_chests(floors[i], store);
        floors[i]->spare_power = MAX(0, floors[i]->free_power + floors[i]->solar_power);
    }
    for (int i = 0; i < count; i++) {
        if (floors[i]->trains) {
            railway_start_shift(floors[i], store);
        }
    }
    serve_queue(floors[0]->engine, store, floors[0]->tick);
}

static void remember_turns(factory_engine *engine) {
    for (int i = 0; i < LENGTH(engine->queue); i++) {
        engine->queue[i].line->standing.turn = i;
    }
}

void floor_start_shift(factory_floor *floor, factory_warehouse *store) {
    assert(floor->tick % SHIFT_TICKS == 0);
    for (int i = 0; i < floor->line_count; i++) {
        floor->lines[i].ran = NO_ID;
    }
    form_queue(floor->engine, &floor, 1);
    start_shift(&floor, 1, store);
    remember_turns(floor->engine);
}

void floor_advance(factory_floor *const *floors, int count, factory_warehouse *store,
                   int64_t until) {
    if (count == 0) {
        return;
    }
    factory_engine *engine = floors[0]->engine;
    int64_t from = floors[0]->tick, next = from - from % SHIFT_TICKS + SHIFT_TICKS;
    for (int i = 0; i < count; i++) {
        assert(floors[i]->engine == engine && floors[i]->tick == from && from <= until);
    }
    if (next <= until) {
        form_queue(engine, floors, count);
        for (; next <= until; next += SHIFT_TICKS) {
            for (int i = 0; i < count; i++) {
                floor_end_shift(floors[i]);
                floors[i]->tick = next;
            }
            start_shift(floors, count, store);
        }
        remember_turns(engine);
    }
    for (int i = 0; i < count; i++) {
        floors[i]->tick = until;
    }
}
