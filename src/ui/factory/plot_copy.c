#include "ui/factory/plot_copy.h"

#include "base/memory.h"
#include "factory/edit_json.h"
#include "factory/plan.h"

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
    json_decref(self->answer);
    floor_free(self->floor);
    engine_free(self->engine);
    free(self);
}

static const plot_def *land_of(const plot_copy *self) {
    return &self->data->places[self->place].plots[self->number - 1];
}

static json_t *about_plot(const plot_copy *self, const char *name) {
    return stage_message(name, "{s:s,s:i}", "location", self->data->places[self->place].name,
                         "plot", self->number);
}

static void read_store(plot_copy *self) {
    const json_t *stock = json_object_get(self->answer, "stock");
    self->store = (factory_warehouse){wire_int(self->answer, "capacity"),
                                      wire_int(self->answer, "filled_space")};
    for (item_id item = 0; item < self->data->item_count; item++) {
        self->store.stock[item] = wire_int(stock, self->data->items[item].name);
    }
}

static void read_plan(plot_copy *self) {
    arrsetlen(self->bots.waiting, 0U);
    for (int i = 0; i < wire_count(self->answer, "planned"); i++) {
        factory_part part;
        if (part_from_json(self->data, wire_row(self->answer, "planned", i), &part, NULL)) {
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

static void take_answer(plot_copy *self, view seen) {
    json_decref(self->answer);
    self->answer = json_incref((json_t *)seen.data);
    self->serial = seen.serial;
    self->answer_tick = seen.tick;
    floor_free(self->floor);
    self->floor =
        floor_from_json(self->engine, land_of(self), (int)wire_int(seen.data, "free_power"),
                        json_object_get(seen.data, "state"), NULL);
    read_store(self);
    read_plan(self);
    for (int i = 0; self->floor && i < LENGTH(self->unanswered);) {
        const sent_edits *sent = &self->unanswered[i];
        if (view_awaits(seen, sent->serial) && anticipate(self, sent)) {
            i++;
        } else {
            forget_edits(self, i);
        }
    }
}

// Gives the record of it, which is kept until an answer includes it.
static sent_edits *send_edits(plot_copy *self, const char *name, const floor_edit *edits,
                              int count) {
    json_t *message = about_plot(self, name);
    json_t *list = count ? wire_put_list(message, "edits") : NULL;
    sent_edits sent = {0};
    for (int i = 0; i < count; i++) {
        json_array_append_new(list, edit_to_json(self->data, &edits[i]));
        arrput(sent.edits, edits[i]);
    }
    sent.serial = client_do(self->on->client, message);
    arrput(self->unanswered, sent);
    return &arrlast(self->unanswered);
}

static void apply(void *owner, const floor_edit *edits, int count, money cost) {
    plot_copy *self = owner;
    send_edits(self, "action.factory.edit", edits, count);
    client_expect(self->on->client, EXPECT_CASH, -cost);
    floor_apply_edits(self->floor, edits, count, &self->store);
    self->quiet_until = ui_now(self->on->ui) + QUIET_MS;
}

static void order_bots(void *owner, bot_order order, const floor_edit *edits) {
    plot_copy *self = owner;
    const char *name = order == BOTS_BUILD ? "action.factory.plan" : "action.factory.cancel_plan";
    sent_edits *sent = send_edits(self, name, edits, LENGTH(edits));
    sent->to_bots = true;
    sent->order = order;
    anticipate(self, sent);
    self->quiet_until = 0;
}

static const char *scrap_warning(const plot_copy *self) {
    const json_t *scrapped = json_object_get(self->answer, "scrapped");
    int64_t total = 0;
    for (item_id item = 0; item < self->data->item_count; item++) {
        total += wire_int(scrapped, self->data->items[item].name) + self->store.scrapped[item];
    }
    // A shift's delivery may fail to fit while a little room is left.
    bool full = self->store.used * 100 >= self->store.capacity * 99;
    return full && total ? ui_format(self->on->ui, "The warehouse is full: %s sold as scrap",
                                     count_text(self->on->ui, total))
                         : NULL;
}

// Other plots, fleets and orders all change the stock that a shift starts with.
static bool is_answer_of_this_shift(const plot_copy *self) {
    return self->answer_tick / SHIFT_TICKS >= client_tick(self->on->client) / SHIFT_TICKS;
}

editor_site plot_copy_update(plot_copy *self, stage *on) {
    self->on = on;
    if (ui_now(on->ui) < self->quiet_until) {
        ui_wake_in(on->ui, self->quiet_until - ui_now(on->ui));
    } else {
        int seconds = is_answer_of_this_shift(self) ? ASK_SECONDS : 1;
        view seen = client_ask(on->client, about_plot(self, "query.factory.floor"), seconds);
        if (seen.data && seen.serial != self->serial) {
            take_answer(self, seen);
        }
    }
    // After a long look at another tab, a fresh answer comes sooner than catching up would.
    int64_t now = client_tick(on->client);
    if (!self->floor || now - floor_tick(self->floor) > TICKS_PER_MINUTE) {
        return (editor_site){0};
    }
    floor_advance(&self->floor, 1, &self->store, MAX(now, floor_tick(self->floor)));

    self->bots.order = order_bots;
    const json_t *locked = json_object_get(self->answer, "locked");
    return (editor_site){.floor = self->floor,
                         .plot = land_of(self),
                         .running = true,
                         .apply = apply,
                         .owner = self,
                         .charged = true,
                         .cash = stage_cash(on),
                         .locked = locked,
                         .tier = (int)wire_int(self->answer, "tier"),
                         .target =
                             (double)wire_int(json_object_get(self->answer, "milestone"), "rate"),
                         .store = &self->store,
                         .unconfirmed = !is_answer_of_this_shift(self),
                         .warning = scrap_warning(self),
                         .bots = json_object_get(locked, "construction_bots") ? NULL : &self->bots};
}
