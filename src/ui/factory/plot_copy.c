#include "ui/factory/plot_copy.h"

#include "scenes/sprites.h"

enum { CACHE_BYTES = 8 << 20, ASK_SECONDS = 6, QUIET_MS = 400 };

plot_copy *plot_copy_new(const content *data, place_id place, int number) {
    plot_copy *self = NEW(plot_copy);
    self->data = data;
    self->engine = engine_new(data, ENGINE_FAST, CACHE_BYTES);
    self->place = place;
    self->number = number;
    return self;
}

static void forget_edits(plot_copy *self, int index) {
    arrfree(self->unanswered[index].edits);
    arrdel(self->unanswered, (size_t)index);
}

void plot_copy_free(plot_copy *self) {
    if (!self) {
        return;
    }
    while (LENGTH(self->unanswered)) {
        forget_edits(self, 0);
    }
    arrfree(self->unanswered);
    arrfree(self->bots.waiting);
    arena_free(&self->texts);
    floor_free(self->floor);
    engine_free(self->engine);
    free(self);
}

static const plot_def *land_of(const plot_copy *self) {
    return &self->data->places[self->place].plots[self->number - 1];
}

static const char *location_of(const plot_copy *self) {
    return self->data->places[self->place].name;
}

static void read_store(plot_copy *self, const factory_floor_info *seen) {
    self->store = (factory_warehouse){seen->capacity, seen->filled_space, .capped = true};
    for (item_id item = 0; item < self->data->item_count; item++) {
        const char *name = self->data->items[item].name;
        int cap = record_find_key(&seen->caps, name);
        self->store.stock[item] = *ENTRY(seen->stock, name);
        self->store.cap[item] = cap < 0 ? INT64_MAX / 2 : *ROW(seen->caps, cap);
        self->store.scrapped[item] = *ENTRY(seen->scrapped, name);
    }
}

static void read_progress(plot_copy *self, const factory_floor_info *seen) {
    arena_free(&self->texts);
    self->locked = ARENA_ARRAY(&self->texts, const char *, self->data->machine_count);
    for (machine_id type = 0; type < self->data->machine_count; type++) {
        const char *lock = *ENTRY(seen->locked, self->data->machines[type].name);
        self->locked[type] = *lock ? arena_text(&self->texts, lock, strlen(lock)) : NULL;
    }
    self->locked_recipes = ARENA_ARRAY(&self->texts, const char *, self->data->recipe_count);
    for (recipe_id id = 0; id < self->data->recipe_count; id++) {
        const char *lock = *ENTRY(seen->locked_recipes, self->data->recipes[id].name);
        self->locked_recipes[id] = *lock ? arena_text(&self->texts, lock, strlen(lock)) : NULL;
    }
    self->has_bots = !**ENTRY(seen->locked, "construction_bots");
    self->tier = (int)seen->tier;
    self->target = seen->milestone.rate;
}

static void read_plan(plot_copy *self, const json_t *planned) {
    arrsetlen(self->bots.waiting, 0U);
    for (size_t i = 0; i < json_array_size(planned); i++) {
        factory_part part;
        if (part_from_json(self->data, json_array_get(planned, i), &part, NULL)) {
            arrput(self->bots.waiting, part);
        }
    }
}

static bool try_edits(plot_copy *self, const floor_edit *edits) {
    edit_quote quote;
    bool fit = floor_check_edits(self->floor, edits, LENGTH(edits), &quote, NULL);
    if (fit) {
        floor_apply_edits(self->floor, edits, LENGTH(edits), &self->store);
    }
    return fit;
}

// Does to the copy what the world will do. What the bots build at once shows with its answer.
static bool anticipate(plot_copy *self, const sent_edits *sent) {
    if (!sent->to_bots) {
        return try_edits(self, sent->edits);
    }
    if (sent->order == BOTS_STOP) {
        arrfree(self->bots.waiting);
    } else if (sent->order == BOTS_CALL_OFF) {
        plan_drop(&self->bots.waiting, sent->edits);
        floor_edit *built = plan_already_built(self->floor, sent->edits);
        if (built) {
            try_edits(self, built);
        }
        arrfree(built);
    }
    for (int i = 0; sent->order == BOTS_BUILD && i < LENGTH(sent->edits); i++) {
        arrput(self->bots.waiting, sent->edits[i].part);
    }
    return true;
}

static void take_answer(plot_copy *self, const factory_floor_info *seen) {
    self->answer = seen->stamp;
    floor_free(self->floor);
    self->floor =
        floor_from_json(self->engine, land_of(self), (int)seen->free_power, seen->state, NULL);
    read_store(self, seen);
    read_progress(self, seen);
    read_plan(self, seen->planned);
    for (int i = 0; self->floor && i < LENGTH(self->unanswered);) {
        const sent_edits *sent = &self->unanswered[i];
        if (client_awaits(self->on->client, seen->stamp, sent->serial) && anticipate(self, sent)) {
            i++;
        } else {
            forget_edits(self, i);
        }
    }
}

// The record of it is kept until an answer includes it.
static void send_edits(plot_copy *self, sent_edits sent, const floor_edit *edits, int count) {
    json_t *list = count ? json_array() : NULL;
    for (int i = 0; i < count; i++) {
        json_array_append_new(list, edit_to_json(self->data, &edits[i]));
        arrput(sent.edits, edits[i]);
    }
    client *link = self->on->client;
    const char *at = location_of(self);
    if (!sent.to_bots) {
        sent.serial =
            SEND(link, action_factory_edit, .location = at, .plot = self->number, .edits = list);
    } else if (sent.order == BOTS_BUILD) {
        sent.serial =
            SEND(link, action_factory_plan, .location = at, .plot = self->number, .edits = list);
    } else {
        sent.serial = SEND(link, action_factory_cancel_plan, .location = at, .plot = self->number,
                           .edits = list);
    }
    arrput(self->unanswered, sent);
}

static void apply(void *owner, const floor_edit *edits, int count, money cost) {
    plot_copy *self = owner;
    send_edits(self, (sent_edits){0}, edits, count);
    client_expect(self->on->client, EXPECT_CASH, -cost);
    floor_apply_edits(self->floor, edits, count, &self->store);
    self->quiet_until = ui_now(self->on->ui) + QUIET_MS;
}

static void order_bots(void *owner, bot_order order, const floor_edit *edits) {
    plot_copy *self = owner;
    send_edits(self, (sent_edits){.to_bots = true, .order = order}, edits, LENGTH(edits));
    anticipate(self, &arrlast(self->unanswered));
    self->quiet_until = 0;
}

// A shift's delivery may fail to fit while a little room is left.
static bool is_nearly(int64_t amount, int64_t limit) {
    return amount >= limit - limit / 100;
}

static const char *scrap_warning(const plot_copy *self) {
    ui_context *ui = self->on->ui;
    const factory_warehouse *store = &self->store;
    int64_t total = 0;
    item_id capped = NO_ID;
    for (item_id item = 0; item < self->data->item_count; item++) {
        total += self->data->items[item].bin ? 0 : store->scrapped[item];
        if (store->scrapped[item] && is_nearly(store->stock[item], store->cap[item])) {
            capped = item;
        }
    }
    if (total && is_nearly(store->used, store->capacity)) {
        return ui_format(ui, "The warehouse is full: %s sold as scrap", count_text(ui, total));
    }
    return capped == NO_ID
               ? NULL
               : ui_format(ui, "%s is at its cap: %s scrapped", self->data->items[capped].title,
                           count_text(ui, store->scrapped[capped]));
}

// Other plots, fleets and orders all change the stock that a shift starts with.
static bool is_answer_of_this_shift(const plot_copy *self) {
    return self->answer.tick / SHIFT_TICKS >= client_tick(self->on->client) / SHIFT_TICKS;
}

editor_site plot_copy_update(plot_copy *self, stage *on) {
    self->on = on;
    if (ui_now(on->ui) < self->quiet_until) {
        ui_wake_in(on->ui, self->quiet_until - ui_now(on->ui));
    } else {
        int seconds = is_answer_of_this_shift(self) ? ASK_SECONDS : 1;
        const factory_floor_info *seen =
            ASK_EVERY(on->client, seconds, query_factory_floor, .location = location_of(self),
                      .plot = self->number);
        if (seen->stamp.arrived && seen->stamp.serial != self->answer.serial) {
            take_answer(self, seen);
        }
    }
    if (ui_has_pictures(on->ui)) {
        landing_pads_update(&self->pads, ASK(on->client, query_fleet_info), location_of(self),
                            client_tick(on->client));
    }
    // After a long look at another tab, a fresh answer comes sooner than catching up would.
    int64_t now = client_tick(on->client);
    if (!self->floor || now - floor_tick(self->floor) > TICKS_PER_MINUTE) {
        return (editor_site){0};
    }
    floor_advance(&self->floor, 1, &self->store, MAX(now, floor_tick(self->floor)));

    self->bots.order = order_bots;
    return (editor_site){.floor = self->floor,
                         .plot = land_of(self),
                         .running = true,
                         .apply = apply,
                         .owner = self,
                         .charged = true,
                         .cash = stage_cash(on),
                         .locked = self->locked,
                         .locked_recipes = self->locked_recipes,
                         .tier = self->tier,
                         .target = (double)self->target,
                         .store = &self->store,
                         .unconfirmed = !is_answer_of_this_shift(self),
                         .warning = scrap_warning(self),
                         .port = self->pads.port,
                         .pads = self->pads.count,
                         .bots = self->has_bots ? &self->bots : NULL};
}
