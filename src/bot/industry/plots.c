#include "bot/industry/plots.h"

#include "bot/runs.h"
#include "bot/trade/ports.h"
#include "content/formulas.h"
#include "factory/edit.h"
#include "layout/lines.h"

#include <math.h>

// Shares of income. Research is for good, and nothing goes on without the delivery.
static const double SCIENCE_WORTH = 0.1, DELIVERY_WORTH = 0.3, SHELF_WORTH = 0.1;

enum { DEEPEST = 8, MISFIT_TICKS = 8 * TICKS_PER_MINUTE };
enum { PLENTY = 3 }; // times what the dearest research costs

void bot_free_plots(bot *self) {
    for (int i = 0; i < LENGTH(self->industry->plots); i++) {
        known_plot *plot = &self->industry->plots[i];
        for (int j = 0; j < LENGTH(plot->lines); j++) {
            arrfree(plot->lines[j].parts);
        }
        EACH(layout, plot->layouts) {
            plot_layout_free(layout);
        }
        arrfree(plot->layouts);
        arrfree(plot->lines);
        arrfree(plot->power_parts);
        ground_free(&plot->floor);
    }
    arrfree(self->industry->plots);
}

static void forget_misfits(const bot *self, known_plot *plot) {
    memset(plot->too_much, 0, (size_t)self->rules->item_count * sizeof *plot->too_much);
}

static void update_catalog(bot *self) {
    part_catalog *parts = &self->industry->parts;
    bool grew = false;
    for (machine_id type = 0; type < self->rules->machine_count; type++) {
        bool is_banned = part_kinds[self->rules->machines[type].kind].family == FAMILY_SPLITTER &&
                         bot_has_effect(self, EFFECT_NO_SPLITTERS);
        bool has = !is_banned && self->rules->machines[type].tier <= self->tier &&
                   bot_has_researched(self, self->rules->machines[type].opened_by) &&
                   !milestone_needed(self->rules, type, self->milestone_rate);
        grew |= has && !parts->unlocked[type];
        parts->unlocked[type] = has;
    }
    for (recipe_id id = 0; id < self->rules->recipe_count; id++) {
        parts->runnable[id] = self->rules->recipes[id].tier <= self->tier &&
                              bot_has_researched(self, self->rules->recipes[id].opened_by) &&
                              catalog_machine(parts, id, 0) != NO_ID;
    }
    // Lines that were in the way may have lost their worth by now.
    if (grew || self->tick >= self->industry->misfits_since + MISFIT_TICKS) {
        self->industry->misfits_since = self->tick;
        for (int i = 0; i < LENGTH(self->industry->plots); i++) {
            forget_misfits(self, &self->industry->plots[i]);
        }
    }
}

static void note_plot(bot *self, const plot_outline *row) {
    known_plot plot = {port_named(self, row->location), (int)row->plot, (double)row->price};
    for (int i = 0; i < LENGTH(self->industry->plots); i++) {
        const known_plot *known = &self->industry->plots[i];
        if (known->place == plot.place && known->number == plot.number) {
            return;
        }
    }
    plot.floor = ground_new(self->rules, &self->rules->places[plot.place].plots[plot.number - 1]);
    for (int i = 0; i < plot.floor.land->layout_count; i++) {
        plot_layout layout;
        if (plot_layout_read(self->rules, plot.floor.land, i, &layout, NULL)) {
            arrput(plot.layouts, layout);
        }
    }
    plot.too_much = ARENA_ARRAY(&self->memory, double, self->rules->item_count);
    arrput(self->industry->plots, plot);
}

void bot_review_plots(bot *self) {
    bot_industry *industry = self->industry;
    int seen = 0;
    for (place_id place = 0; place < self->rules->place_count; place++) {
        seen += self->ports[place].seen;
    }
    update_catalog(self);
    if (industry->opened != bot_opened(self) || industry->ports_seen != seen) {
        const factory_plots *list = ASK(self, query_factory_plots);
        EACH_ROW(row, list->plots) {
            if (!*row->locked) {
                note_plot(self, &row->land);
            }
        }
        industry->opened = bot_opened(self);
        industry->ports_seen = seen;
    }
}

double bot_line_gain(const bot *self, const production_line *line) {
    const science_need *science = &self->science[line->product];
    double share = line->for_shelf                           ? SHELF_WORTH
                   : self->undelivered[line->product] > 0    ? DELIVERY_WORTH
                   : science->stock < PLENTY * science->cost ? SCIENCE_WORTH
                                                             : 0;
    bool sells = invests_in(self, BY_FACTORIES);
    return MAX(sells ? line->gain : 0, share * self->income);
}

double bot_output(const bot *self, item_id product, place_id place) {
    double rate = 0;
    for (int i = 0; i < LENGTH(self->industry->plots); i++) {
        const known_plot *plot = &self->industry->plots[i];
        for (int j = 0; j < LENGTH(plot->lines) && (place == NO_ID || plot->place == place); j++) {
            rate += plot->lines[j].product == product ? plot->lines[j].rate : 0;
        }
    }
    return rate;
}

static bool is_dug(const bot *self, const known_plot *plot, item_id item, int depth) {
    recipe_id id =
        depth < DEEPEST ? lines_recipe(&self->industry->parts, plot->floor.land, item) : NO_ID;
    bool made = id != NO_ID;
    for (int i = 0; made && i < self->rules->recipes[id].input_count; i++) {
        made = is_dug(self, plot, self->rules->recipes[id].inputs[i].item, depth + 1);
    }
    return made;
}

bool bot_makes_from_deposits(const bot *self, const known_plot *plot, item_id item) {
    return is_dug(self, plot, item, 0);
}

int bot_free_power(const bot *self) {
    return self->rules->factory.free_power + self->effects.of[EFFECT_POWER];
}

// An estimate on the safe side: the world rounds each step up.
double bot_price_parts(const bot *self, const known_plot *plot, const factory_part *parts) {
    double step = self->rules->factory.terminal_percent / 100.0;
    double price = 0;
    for (int i = 0, terminals = plot->terminals; i < LENGTH(parts); i++) {
        const machine_def *type = &self->rules->machines[parts[i].type];
        price += (double)type->cost * (part_is_terminal(type) ? 1.05 * pow(step, terminals++) : 1);
    }
    return price;
}

int bot_power_draw(const bot *self, const factory_part *parts) {
    int power = 0;
    for (int i = 0; i < LENGTH(parts); i++) {
        power += part_power_draw(&self->rules->machines[parts[i].type]);
    }
    return power;
}

// Builds or removes them all.
static bool edit(bot *self, known_plot *plot, edit_kind kind, const factory_part *parts) {
    json_t *edits = json_array();
    int terminals = 0, sign = kind == EDIT_BUILD ? 1 : -1;
    for (int i = 0; i < LENGTH(parts); i++) {
        json_array_append_new(edits, edit_to_json(self->rules, &(floor_edit){kind, parts[i]}));
        terminals += part_is_terminal(&self->rules->machines[parts[i].type]);
    }
    if (!SEND(self, action_factory_edit, .location = port_name(self, plot->place),
              .plot = plot->number, .edits = edits)) {
        return false;
    }
    plot->terminals += sign * terminals;
    plot->power_draw += sign * bot_power_draw(self, parts);
    return true;
}

bool bot_build(bot *self, known_plot *plot, const factory_part *parts) {
    if (!plot->leased && SEND(self, action_factory_lease, .location = port_name(self, plot->place),
                              .plot = plot->number)) {
        plot->leased = true;
        plot->price = 0;
        self->report.first_plot =
            self->report.first_plot == NEVER ? self->tick : self->report.first_plot;
    }
    bool built = plot->leased && edit(self, plot, EDIT_BUILD, parts);
    if (built) {
        ground_add_all(&plot->floor, parts);
    }
    return built;
}

void bot_remove_line(bot *self, known_plot *plot, int index) {
    edit(self, plot, EDIT_REMOVE, plot->lines[index].parts);
    arrfree(plot->lines[index].parts);
    arrdel(plot->lines, (size_t)index);

    const plot_def *land = plot->floor.land;
    ground_free(&plot->floor);
    plot->floor = ground_new(self->rules, land);
    ground_add_all(&plot->floor, plot->power_parts);
    for (int i = 0; i < LENGTH(plot->lines); i++) {
        ground_add_all(&plot->floor, plot->lines[i].parts);
    }
    forget_misfits(self, plot);
}
