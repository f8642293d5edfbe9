#include "bot/industry/chains.h"

#include "bot/trade/ports.h"

#include <math.h>

enum { DEEPEST = 8, BELTS_A_MACHINE = 5, BELTS_A_ROW = 10 };
static const double DEAR_PANEL_MINUTES = 0.1; // of income: below this, floor space matters more

typedef struct {
    const bot *owner;
    const part_catalog *parts;
    const known_plot *plot;
    chain_plan *plan;
} planner;

static bool has_deposit(const known_plot *plot, item_id item) {
    for (int i = 0; i < plot->floor.land->deposit_count; i++) {
        if (plot->floor.land->deposits[i].item == item) {
            return true;
        }
    }
    return false;
}

// A by-product would jam the next row, so only recipes with one product are used.
static recipe_id recipe_for(const planner *self, item_id item) {
    const content *rules = self->owner->rules;
    for (recipe_id id = 0; id < rules->recipe_count; id++) {
        const recipe_def *recipe = &rules->recipes[id];
        if (recipe->tier <= self->owner->tier && recipe->output_count == 1 &&
            recipe->outputs[0].item == item && recipe->input_count <= ROW_MAX_INPUTS &&
            (recipe->input_count || has_deposit(self->plot, item)) &&
            catalog_machine(self->parts, id, 1) != NO_ID) {
            return id;
        }
    }
    return NO_ID;
}

static bool is_made_from_deposits(const planner *self, item_id item, int depth) {
    recipe_id id = depth < DEEPEST ? recipe_for(self, item) : NO_ID;
    bool made = id != NO_ID;
    for (int i = 0; made && i < self->owner->rules->recipes[id].input_count; i++) {
        made =
            is_made_from_deposits(self, self->owner->rules->recipes[id].inputs[i].item, depth + 1);
    }
    return made;
}

static bool add_import(const planner *self, item_id item, double rate, place_id seller) {
    production_line *line = &self->plan->line;
    int at = 0;
    while (at < line->import_count && line->imports[at].item != item) {
        at++;
    }
    if (at == LINE_MAX_IMPORTS) {
        return false;
    }
    line->import_count = MAX(line->import_count, at + 1);
    line->imports[at] =
        (import){item, line->imports[at].rate + rate, market_at(self->owner, seller, item)->ask};
    return true;
}

static void count_cost(const planner *self, const row_spec *row) {
    const machine_def *types = self->parts->rules->machines;
    machine_id splitter = catalog_splitter(self->parts);
    double belt = splitter == NO_ID ? 0 : (double)types[splitter].cost;
    self->plan->cost += row->count * ((double)types[row->machine].cost + BELTS_A_MACHINE * belt) +
                        BELTS_A_ROW * belt;
}

static bool add_row(const planner *self, recipe_id id, double crafts, int depth);

static bool add_feeder(const planner *self, row_spec *row, int input, int depth) {
    const bot *owner = self->owner;
    item_id item = owner->rules->recipes[row->recipe].inputs[input].item;
    double rate = row_input_rate(owner->rules, row, input);
    place_id seller = bot_nearest_seller(owner, item, self->plot->place);
    recipe_id maker = recipe_for(self, item);
    self->plan->fullest = MAX(self->plan->fullest, rate / catalog_best_belt_rate(self->parts));
    if (seller != NO_ID && !is_made_from_deposits(self, item, depth)) {
        row->feeders[input] = NO_ID;
        return add_import(self, item, rate, seller);
    }
    if (maker == NO_ID ||
        !add_row(self, maker, rate / owner->rules->recipes[maker].outputs[0].count, depth + 1)) {
        return false;
    }
    row->feeders[input] = self->plan->rows.count - 1;
    return true;
}

static bool add_row(const planner *self, recipe_id id, double crafts, int depth) {
    const part_catalog *parts = self->parts;
    row_spec row = {id, catalog_machine(parts, id, crafts), .crafts = crafts,
                    .to_chest = depth == 0};
    if (depth == DEEPEST || row.machine == NO_ID) {
        return false;
    }
    row.count = (int)ceil(crafts / catalog_crafts(parts, row.machine, id) - 1e-6);
    for (int input = 0; input < parts->rules->recipes[id].input_count; input++) {
        if (!add_feeder(self, &row, input, depth)) {
            return false;
        }
    }
    chain *rows = &self->plan->rows;
    if (rows->count == CHAIN_MAX_ROWS) {
        return false;
    }
    rows->rows[rows->count++] = row;
    self->plan->fullest = MAX(self->plan->fullest,
                              row_output_rate(parts->rules, &row) / catalog_best_belt_rate(parts));
    count_cost(self, &row);
    return true;
}

bool bot_plan_chain(const bot *self, const known_plot *plot, item_id product, double rate,
                    chain_plan *out) {
    *out = (chain_plan){.line = {product, rate}};
    const part_catalog *parts = &self->industry->parts;
    planner maker = {self, parts, plot, out};
    recipe_id id = recipe_for(&maker, product);
    if (id == NO_ID || catalog_best_belt_rate(parts) == 0) {
        return false;
    }
    double each = self->rules->recipes[id].outputs[0].count;
    out->one_machine = each * catalog_crafts(parts, catalog_machine(parts, id, 0), id);
    if (!add_row(&maker, id, rate / each, 0)) {
        return false;
    }
    machine_id chest = catalog_cheapest(parts, PART_CHEST);
    double step = self->rules->factory.terminal_percent / 100.0;
    for (int i = 0; i <= out->line.import_count && chest != NO_ID; i++) {
        out->cost += (double)self->rules->machines[chest].cost * pow(step, plot->terminals + i);
    }
    return true;
}

static double panels_price(const machine_def *panel, int power) {
    return ceil((double)power / panel->power) * (double)panel->cost;
}

static machine_id choose_panel(const bot *self, int power) {
    const machine_def *types = self->rules->machines;
    double negligible = DEAR_PANEL_MINUTES * self->income;
    machine_id best = NO_ID;
    for (machine_id id = 0; id < self->rules->machine_count; id++) {
        if (!self->industry->parts.unlocked[id] || types[id].kind != PART_SOLAR ||
            types[id].power <= 0) {
            continue;
        }
        double price = MAX(panels_price(&types[id], power), negligible);
        double to_beat =
            best == NO_ID ? INFINITY : MAX(panels_price(&types[best], power), negligible);
        if (price < to_beat || (price == to_beat && types[id].power > types[best].power)) {
            best = id;
        }
    }
    return best;
}

static bool plan_generators(const bot *self, const known_plot *plot, int power, chain_plan *out) {
    const part_catalog *parts = &self->industry->parts;
    planner maker = {self, parts, plot, out};
    for (recipe_id id = 0; id < self->rules->recipe_count; id++) {
        const recipe_def *recipe = &self->rules->recipes[id];
        if (recipe->output_count || recipe->tier > self->tier || recipe->input_count != 1) {
            continue;
        }
        machine_id type = catalog_machine(parts, id, 0);
        if (type != NO_ID && is_made_from_deposits(&maker, recipe->inputs[0].item, 0)) {
            double count = ceil(1.1 * power / self->rules->machines[type].power);
            *out = (chain_plan){0};
            return add_row(&maker, id, count * catalog_crafts(parts, type, id), 0);
        }
    }
    return false;
}

static bool try_generators(const bot *self, ground *floor, const chain *rows) {
    ground trial = ground_copy(floor);
    bool fits = ground_add_chain(&trial, &self->industry->parts, rows);
    if (fits) {
        ground_add_all(floor, trial.parts);
    }

    ground_free(&trial);
    return fits;
}

bool bot_add_power(const bot *self, const known_plot *plot, ground *floor, int power) {
    if (power <= 0) {
        return true;
    }
    machine_id panel = choose_panel(self, power);
    const machine_def *type = panel == NO_ID ? NULL : &self->rules->machines[panel];
    double by_panels = type ? panels_price(type, power) : INFINITY;
    bool panels_will_do = type && by_panels < DEAR_PANEL_MINUTES * self->income &&
                          type->power * BELTS_A_ROW * BELTS_A_MACHINE > power;
    chain_plan burners;
    if (!panels_will_do && plan_generators(self, plot, power, &burners) &&
        burners.cost < by_panels && try_generators(self, floor, &burners.rows)) {
        return true;
    }
    return type && ground_add_panels(floor, panel, (power + type->power - 1) / type->power);
}
