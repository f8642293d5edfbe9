// A site is the floors that share a warehouse. It holds their queue of lines and their routine, and
// lasts until one of them is rebuilt. Nothing in it is state: the floors have all of that.
#pragma once

#include "base/array.h"
#include "factory/floor/inside.h"

typedef struct {
    factory_floor *floor;
    floor_line *line;
    int rank;  // lines that are served in turn have the same
    int order; // among the site's lines; breaks ties between those that have never had a turn
} queued_line;

typedef struct site_routine site_routine;

struct factory_site {
    factory_engine *engine;
    factory_floor **floors;
    queued_line *lines;          // floor by floor
    queued_line *queue, *served; // the same lines in their turn, and room to shuffle them
    int floor_count, line_count;
    item_id *goods; // an stb_ds array, listed when first wanted

    site_routine *routine; // NULL until the site has run for some time
    bool is_watched;       // the routine wants to know what is asked of the stock
};

// site.c
factory_site *site_of(factory_floor *const *floors, int count);
const item_id *site_goods(factory_site *site);
void site_set_tick(const factory_site *site, int64_t tick);

// shift.c: the rules of a shift's start, in the order in which they apply.
void site_empty_chests(const factory_site *site, factory_warehouse *store);
void site_serve(factory_site *site, factory_warehouse *store);

void site_form_queue(factory_site *site);

void warehouse_deliver(factory_warehouse *store, const content *data, item_id item, int64_t count);
void warehouse_take(factory_warehouse *store, const content *data, item_id item, int64_t count);
static inline int64_t warehouse_space_of(const factory_warehouse *store, const content *data,
                                         item_id item) {
    return store->capped && data->items[item].bin ? 0 : data->items[item].space;
}

// routine.c
// Runs at least one shift and at most `shifts` from the routine, and gives how many. Gives 0 if the
// next must be run plainly.
int64_t routine_run(factory_site *site, factory_warehouse *store, int64_t shifts);
// After each shift or run of them, however it was run.
void routine_notice_shift(factory_site *site);
// Brings the floors up to date with the routine.
void routine_show(factory_site *site);
// The same, before their lines change in a way that it doesn't follow.
void routine_leave(factory_site *site);
void routine_free(factory_site *site);
// The shift being started would have gone otherwise, had the stock's answer to this been another.
void routine_note_question(factory_site *site, const factory_warehouse *store, item_id item,
                           int64_t amount);
