#include "factory/floor/site.h"

static void site_free(factory_site *site) {
    routine_free(site);
    for (int i = 0; i < site->floor_count; i++) {
        site->floors[i]->site = NULL;
    }
    free(site->floors);
    free(site->lines);
    free(site->queue);
    free(site->served);
    arrfree(site->goods);
    free(site);
}

void floor_leave_site(const factory_floor *floor) {
    if (floor->site) {
        site_free(floor->site);
    }
}

void site_disturb(const factory_floor *floor) {
    if (floor->site) {
        routine_leave(floor->site);
    }
}

static factory_site *site_new(factory_floor *const *floors, int count) {
    factory_site *site = NEW(factory_site);
    site->engine = floors[0]->engine;
    site->floors = NEW_ARRAY(factory_floor *, count);
    site->floor_count = count;
    for (int i = 0; i < count; i++) {
        assert(floors[i]->engine == site->engine && floors[i]->tick == floors[0]->tick);
        floor_leave_site(floors[i]);
        floors[i]->site = site;
        site->floors[i] = floors[i];
        site->line_count += floors[i]->line_count;
    }
    site->lines = NEW_ARRAY(queued_line, site->line_count);
    site->queue = NEW_ARRAY(queued_line, site->line_count);
    site->served = NEW_ARRAY(queued_line, site->line_count);
    site_form_queue(site);
    return site;
}

factory_site *site_of(factory_floor *const *floors, int count) {
    factory_site *site = floors[0]->site;
    bool is_same = site && site->floor_count == count;
    for (int i = 0; is_same && i < count; i++) {
        is_same = site->floors[i] == floors[i];
    }
    return is_same ? site : site_new(floors, count);
}

// What lies on a floor already, and what its parts are set to draw, to watch or to make.
static void count_goods(const factory_floor *floor, int64_t counts[CONTENT_MAX_ITEMS]) {
    floor_count_items(floor, counts);
    EACH(record, floor->records) {
        const factory_part *part = &record->settings;
        if (part->item != NO_ID) {
            counts[part->item]++;
        }
        if (part->condition.item != NO_ID) {
            counts[part->condition.item]++;
        }
        const recipe_def *made = part->recipe == NO_ID ? NULL : &floor->data->recipes[part->recipe];
        for (int i = 0; made && i < made->output_count; i++) {
            counts[made->outputs[i].item]++;
        }
    }
}

const item_id *site_goods(factory_site *site) {
    if (!site->goods) {
        int64_t counts[CONTENT_MAX_ITEMS] = {0};
        for (int i = 0; i < site->floor_count; i++) {
            count_goods(site->floors[i], counts);
        }
        arrsetcap(site->goods, 1U);
        for (item_id item = 0; item < site->engine->data->item_count; item++) {
            if (counts[item]) {
                arrput(site->goods, item);
            }
        }
    }
    return site->goods;
}

const item_id *floor_goods(factory_floor *const *floors, int count) {
    return site_goods(site_of(floors, count));
}

void site_set_tick(const factory_site *site, int64_t tick) {
    for (int i = 0; i < site->floor_count; i++) {
        site->floors[i]->tick = tick;
    }
}

void floor_start_shift(factory_floor *floor, factory_warehouse *store) {
    assert(floor->tick % SHIFT_TICKS == 0);
    for (int i = 0; i < floor->line_count; i++) {
        floor->lines[i].ran = NO_ID;
    }
    factory_site *site = site_of(&floor, 1);
    site_empty_chests(site, store);
    site_serve(site, store);
}

static void run_plain_shift(factory_site *site, factory_warehouse *store, int64_t tick) {
    for (int i = 0; i < site->floor_count; i++) {
        floor_end_shift(site->floors[i]);
    }
    site_set_tick(site, tick);
    site_empty_chests(site, store);
    site_serve(site, store);
}

void floor_advance(factory_floor *const *floors, int count, factory_warehouse *store,
                   int64_t until) {
    if (count == 0) {
        return;
    }
    assert(floors[0]->tick <= until);
    int64_t shift = floors[0]->tick / SHIFT_TICKS, last = until / SHIFT_TICKS;
    if (shift < last) {
        factory_site *site = site_of(floors, count);
        while (shift < last) {
            int64_t done = routine_run(site, store, last - shift);
            if (!done) {
                run_plain_shift(site, store, (shift + 1) * SHIFT_TICKS);
            }
            shift += MAX(done, 1);
            routine_notice_shift(site);
        }
        routine_show(site);
    }
    for (int i = 0; i < count; i++) {
        floors[i]->tick = until;
    }
}
