// The start of a shift, which is the only time that lines meet the rest of the world.
#include "factory/floor/site.h"

void warehouse_store(factory_warehouse *store, const content *data, item_id item, int64_t count) {
    int64_t space = warehouse_space_of(store, data, item),
            room = MAX(0, store->capacity - store->used);
    int64_t fits = count * space <= room ? count : room / space;
    if (store->capped) {
        fits = CLAMP_TO(store->cap[item] - store->stock[item], 0, fits);
    }
    store->stock[item] += fits;
    store->used += fits * space;
    store->scrapped[item] += count - fits;
}

void warehouse_deliver(factory_warehouse *store, const content *data, item_id item, int64_t count) {
    store->delivered[item] += count;
    warehouse_store(store, data, item, count);
}

// The only question that a shift's start puts to the warehouse. Routines rely on that.
static bool has_stock(const factory_floor *floor, const factory_warehouse *store, item_id item,
                      int64_t amount) {
    if (floor->site && floor->site->is_watched) {
        routine_note_question(floor->site, store, item, amount);
    }
    return store->stock[item] >= amount;
}

enum { RANK_NO_GENERATOR = 100 }; // lines that fuel a generator come before all of these

bool floor_condition_holds(const factory_floor *floor, const factory_warehouse *store,
                           part_condition condition) {
    if (condition.item == NO_ID || !floor->plot) {
        return true;
    }
    return condition.over ? has_stock(floor, store, condition.item, condition.amount + INT64_C(1))
                          : !has_stock(floor, store, condition.item, condition.amount);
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
            warehouse_deliver(store, floor->data, item, outbox->counts[item]);
            outbox->counts[item] = 0;
        }
    }
}

// Serving one line.

void warehouse_take(factory_warehouse *store, const content *data, item_id item, int64_t count) {
    store->stock[item] -= count;
    store->taken[item] += count;
    store->used -= count * warehouse_space_of(store, data, item);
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
            if (lacking == NO_ID &&
                !has_stock(entry->floor, store, tap->item, reserved[tap->item])) {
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
        bool enough = has_stock(floor, store, tap->item, floor->engine->reserved[tap->item] + need);
        warehouse_take(store, floor->data, tap->item, enough ? need : 0);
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
            warehouse_take(store, entry->floor->data, tap->item, needs[i]);
        }
    }
    for (int i = layout->size.plain_taps; i < layout->size.tap_count; i++) {
        if (open[i] && !is_required(&layout->taps[i], true)) {
            open[i] = serve_switch(entry, store, &layout->taps[i], needs[i]);
        }
    }
}

static void serve_taps_and_power(const queued_line *entry, factory_warehouse *store) {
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

// Most lines want nothing but power.
static inline void serve(const queued_line *entry, factory_warehouse *store) {
    const layout_sizes *size = &entry->line->layout->size;
    if (size->tap_count || size->generators) {
        serve_taps_and_power(entry, store);
        return;
    }
    bool has_power = entry->floor->spare_power >= size->power;
    entry->floor->spare_power -= has_power ? size->power : 0;
    entry->line->standing.waiting_for = NO_ID;
    entry->line->standing.status = has_power ? LINE_RUNNING : LINE_UNPOWERED;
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

void site_form_queue(factory_site *site) {
    int order = 0;
    for (int i = 0; i < site->floor_count; i++) {
        factory_floor *floor = site->floors[i];
        EACH_OF(line, floor->lines, floor->line_count) {
            int rank = (line->layout->size.generators ? 0 : RANK_NO_GENERATOR) - line->priority;
            site->queue[order] = site->lines[order] = (queued_line){floor, line, rank, order};
            order++;
        }
    }
    qsort(site->queue, (size_t)site->line_count, sizeof(queued_line), compare_queued);
}

static void note_stoppage(const queued_line *entry) {
    floor_line *line = entry->line;
    if (line->standing.since == NO_ID) {
        line->standing.since = entry->floor->tick;
    }
    for (int tap = 0; tap < line->layout->size.tap_count; tap++) {
        entry->floor->engine->reserved[line->layout->taps[tap].item] = 0;
    }
}

// Equals take turns: those that were served go to the back.
static void requeue(const factory_site *site) {
    queued_line *queue = site->queue, *served = site->served;
    for (int start = 0, end = 0, length = site->line_count; start < length; start = end) {
        int rank = queue[start].rank, kept = start, count = 0;
        for (; end < length && queue[end].rank == rank; end++) {
            line_standing *standing = &queue[end].line->standing;
            if (standing->status == LINE_RUNNING) {
                standing->since = NO_ID;
                served[count++] = queue[end];
            } else {
                note_stoppage(&queue[end]);
                standing->turn = kept;
                queue[kept++] = queue[end];
            }
        }
        for (int i = 0; i < count; i++) {
            served[i].line->standing.turn = kept + i;
            queue[kept + i] = served[i];
        }
    }
}

static void serve_queue(const factory_site *site, factory_warehouse *store) {
    const queued_line *queue = site->queue;
    int length = site->line_count, fuelling = 0;
    for (; fuelling < length && queue[fuelling].line->layout->size.generators; fuelling++) {
        serve(&queue[fuelling], store);
    }
    for (int i = 0; i < length; i++) {
        // A line with a generator gets a second try, on the power of the others.
        if (i >= fuelling || queue[i].line->standing.status == LINE_UNPOWERED) {
            serve(&queue[i], store);
        }
    }
    requeue(site);
}

void site_empty_chests(const factory_site *site, factory_warehouse *store) {
    for (int i = 0; i < site->floor_count; i++) {
        empty_chests(site->floors[i], store);
    }
}

void site_serve(factory_site *site, factory_warehouse *store) {
    for (int i = 0; i < site->floor_count; i++) {
        factory_floor *floor = site->floors[i];
        floor->spare_power = MAX(0, floor->free_power + floor->solar_power);
        if (floor->trains) {
            railway_start_shift(floor, store);
        }
    }
    serve_queue(site, store);
}
