#include "ui/factory/plot_copy.h"

#include "base/memory.h"
#include "factory/edit_json.h"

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
    arrfree(self->planned);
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
    arrsetlen(self->planned, 0U);
    for (int i = 0; i < wire_count(self->answer, "planned"); i++) {
        factory_part part;
        if (part_from_json(self->data, wire_row(self->answer, "planned", i), &part, NULL)) {
            arrput(self->planned, part);
        }
    }
}

static void take_answer(plot_copy *self, view seen) {
    json_decref(self->answer);
    self->answer = json_incref((json_t *)seen.data);
    self->serial = seen.serial;
    floor_free(self->floor);
    self->floor =
        floor_from_json(self->engine, land_of(self), (int)wire_int(seen.data, "free_power"),
                        json_object_get(seen.data, "state"), NULL);
    read_store(self);
    read_plan(self);
    for (int i = 0; self->floor && i < LENGTH(self->unanswered);) {
        const sent_edits *sent = &self->unanswered[i];
        edit_quote quote;
        if (view_awaits(seen, sent->serial) &&
            floor_check_edits(self->floor, sent->edits, LENGTH(sent->edits), &quote, NULL)) {
            floor_apply_edits(self->floor, sent->edits, LENGTH(sent->edits), &self->store);
            i++;
        } else {
            forget_edits(self, i);
        }
    }
}

static int64_t send_edits(const plot_copy *self, const char *name, const floor_edit *edits,
                          int count) {
    json_t *message = about_plot(self, name);
    json_t *list = wire_put_list(message, "edits");
    for (int i = 0; i < count; i++) {
        json_array_append_new(list, edit_to_json(self->data, &edits[i]));
    }
    return client_do(self->on->client, message);
}

static void apply(void *owner, const floor_edit *edits, int count, money cost) {
    plot_copy *self = owner;
    sent_edits sent = {send_edits(self, "action.factory.edit", edits, count)};
    client_expect(self->on->client, "cash", -cost);
    for (int i = 0; i < count; i++) {
        arrput(sent.edits, edits[i]);
    }
    arrput(self->unanswered, sent);
    floor_apply_edits(self->floor, edits, count, &self->store);
    self->quiet_until = ui_now(self->on->ui) + QUIET_MS;
}

static void plan(void *owner, const floor_edit *builds, int count) {
    plot_copy *self = owner;
    if (count) {
        send_edits(self, "action.factory.plan", builds, count);
    } else {
        client_do(self->on->client, about_plot(self, "action.factory.cancel_plan"));
    }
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

editor_site plot_copy_update(plot_copy *self, stage *on) {
    self->on = on;
    if (ui_now(on->ui) < self->quiet_until) {
        ui_wake_in(on->ui, self->quiet_until - ui_now(on->ui));
    } else {
        view seen = client_ask(on->client, about_plot(self, "query.factory.floor"), ASK_SECONDS);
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
                         .warning = scrap_warning(self),
                         .plan = json_object_get(locked, "construction_bots") ? NULL : plan,
                         .planned = self->planned,
                         .planned_count = LENGTH(self->planned)};
}
