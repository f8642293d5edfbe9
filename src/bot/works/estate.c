#include "bot/works/estate.h"

#include "bot/trade/atlas.h"

#include <math.h>

// Shares of income. Research is for good, and nothing goes on without the delivery.
static const double SCIENCE_WORTH = 0.1, DELIVERY_WORTH = 0.3;

enum { MISFIT_TICKS = 8 * TICKS_PER_MINUTE };
enum { PLENTY = 3 }; // times what the dearest research costs

void estate_free(estate *self) {
    for (int i = 0; i < LENGTH(self->sites); i++) {
        site *plot = &self->sites[i];
        for (int j = 0; j < LENGTH(plot->works); j++) {
            arrfree(plot->works[j].parts);
        }
        arrfree(plot->works);
        arrfree(plot->power_parts);
        ground_free(&plot->floor);
        free(plot->too_much);
    }
    arrfree(self->sites);
    arrfree(self->surplus_orders);
    free(self->warehouses);
    free(self->planned);
    free(self);
}

static bool awaits_milestone(const mind *self, machine_id type) {
    for (int i = 0; i < self->rules->milestone_count; i++) {
        const milestone_def *milestone = &self->rules->milestones[i];
        for (int j = 0; j < milestone->unlock_count && !self->milestones[i]; j++) {
            if (milestone->unlocks[j] == type) {
                return true;
            }
        }
    }
    return false;
}

static void forget_misfits(const mind *self, site *plot) {
    memset(plot->too_much, 0, (size_t)self->rules->item_count * sizeof *plot->too_much);
}

static void update_kit(mind *self) {
    bool grew = false;
    for (machine_id type = 0; type < self->rules->machine_count; type++) {
        bool has = self->rules->machines[type].tier <= self->tier && !awaits_milestone(self, type);
        grew |= has && !self->kit.has_part[type];
        self->kit.has_part[type] = has;
    }
    for (recipe_id recipe = 0; recipe < self->rules->recipe_count; recipe++) {
        self->kit.has_recipe[recipe] = self->rules->recipes[recipe].tier <= self->tier;
    }
    // Works that were in the way may have lost their worth by now.
    if (grew || self->tick >= self->estate->misfits_since + MISFIT_TICKS) {
        self->estate->misfits_since = self->tick;
        for (int i = 0; i < LENGTH(self->estate->sites); i++) {
            forget_misfits(self, &self->estate->sites[i]);
        }
    }
}

static void note_plot(mind *self, const json_t *row) {
    site plot = {heard_place(self, row, "location"), (int)wire_int(row, "plot"),
                 heard_number(row, "price")};
    for (int i = 0; i < LENGTH(self->estate->sites); i++) {
        const site *known = &self->estate->sites[i];
        if (known->place == plot.place && known->number == plot.number) {
            return;
        }
    }
    plot.floor = ground_new(self->rules, &self->rules->places[plot.place].plots[plot.number - 1]);
    plot.too_much = NEW_ARRAY(double, self->rules->item_count);
    plot.spare_power = plot.free_power = self->rules->factory.free_power;
    arrput(self->estate->sites, plot);
}

void estate_update(mind *self) {
    estate *land = self->estate;
    int seen = 0;
    for (place_id place = 0; place < self->rules->place_count; place++) {
        seen += self->atlas->seen[place];
    }
    land->warehouses = land->warehouses ?: NEW_ARRAY(store_room, self->rules->place_count);
    update_kit(self);
    if (land->tier != self->tier || land->ports_seen != seen) {
        const json_t *list = mind_ask(self, "factory.plots", "{}");
        for (int i = 0; i < wire_count(list, "plots"); i++) {
            if (!*wire_text(wire_row(list, "plots", i), "locked")) {
                note_plot(self, wire_row(list, "plots", i));
            }
        }
        land->tier = self->tier;
        land->ports_seen = seen;
    }
}

double estate_warehouse(const mind *self, place_id place) {
    const content *rules = self->rules;
    return MAX(self->estate->warehouses[place].capacity,
               (double)(rules->market.warehouse_space + rules->factory.warehouse_space));
}

double estate_gain(const mind *self, const works *line) {
    const science_need *science = &self->science[line->product];
    double share = self->undelivered[line->product] > 0      ? DELIVERY_WORTH
                   : science->stock < PLENTY * science->cost ? SCIENCE_WORTH
                                                             : 0;
    bool sells = mind_invests_in(self, BY_FACTORIES);
    return MAX(sells ? line->gain : 0, share * self->income);
}

double estate_output(const mind *self, item_id product, place_id place) {
    double rate = 0;
    for (int i = 0; i < LENGTH(self->estate->sites); i++) {
        const site *plot = &self->estate->sites[i];
        for (int j = 0; j < LENGTH(plot->works) && (place == NO_ID || plot->place == place); j++) {
            rate += plot->works[j].product == product ? plot->works[j].rate : 0;
        }
    }
    return rate;
}

bool estate_lease(mind *self, site *plot) {
    plot->leased = mind_do(self, "action.factory.lease", "{s:s,s:i}", "location",
                           mind_port(self, plot->place), "plot", plot->number);
    if (plot->leased && self->report.first_plot == NEVER) {
        self->report.first_plot = self->tick;
    }
    return plot->leased;
}

static bool is_terminal(const machine_def *type) {
    return type->kind == PART_SUPPLY || type->kind == PART_CHEST;
}

double estate_price_parts(const mind *self, const site *plot, const factory_part *parts) {
    double step = self->rules->factory.terminal_percent / 100.0;
    double price = 0;
    for (int i = 0, terminals = plot->terminals; i < LENGTH(parts); i++) {
        const machine_def *type = &self->rules->machines[parts[i].type];
        price += (double)type->cost * (is_terminal(type) ? 1.05 * pow(step, terminals++) : 1);
    }
    return price;
}

static void count_parts(const mind *self, site *plot, const factory_part *parts, int sign) {
    for (int i = 0; i < LENGTH(parts); i++) {
        const machine_def *type = &self->rules->machines[parts[i].type];
        plot->terminals += sign * is_terminal(type);
        plot->spare_power -= sign * part_power_draw(type);
    }
}

static void lay_out(site *plot, const factory_part *parts) {
    for (int i = 0; i < LENGTH(parts); i++) {
        ground_add(&plot->floor, &parts[i]);
    }
}

static bool edit(mind *self, const site *plot, json_t *edits) {
    return mind_do(self, "action.factory.edit", "{s:s,s:i,s:o}", "location",
                   mind_port(self, plot->place), "plot", plot->number, "edits", edits);
}

bool estate_build(mind *self, site *plot, const factory_part *parts) {
    json_t *edits = json_array();
    for (int i = 0; i < LENGTH(parts); i++) {
        wire_put(wire_append_object(edits), "build", part_to_json(self->rules, &parts[i]));
    }
    if (!edit(self, plot, edits)) {
        return false;
    }
    count_parts(self, plot, parts, 1);
    lay_out(plot, parts);
    return true;
}

void estate_raze(mind *self, site *plot, int index) {
    factory_part *parts = plot->works[index].parts;
    json_t *edits = json_array();
    for (int i = 0; i < LENGTH(parts); i++) {
        json_array_append_new(
            edits, json_pack("{s:{s:i,s:i}}", "remove", "x", parts[i].x, "y", parts[i].y));
    }
    edit(self, plot, edits);
    count_parts(self, plot, parts, -1);
    arrfree(parts);
    arrdel(plot->works, (size_t)index);

    const plot_def *land = plot->floor.land;
    ground_free(&plot->floor);
    plot->floor = ground_new(self->rules, land);
    lay_out(plot, plot->power_parts);
    for (int i = 0; i < LENGTH(plot->works); i++) {
        lay_out(plot, plot->works[i].parts);
    }
    forget_misfits(self, plot);
}

bool estate_clear(mind *self, site *plot, double least_gain) {
    int before = LENGTH(plot->works);
    for (int i = before - 1; i >= 0; i--) {
        if (estate_gain(self, &plot->works[i]) < least_gain) {
            estate_raze(self, plot, i);
        }
    }
    return LENGTH(plot->works) < before;
}
