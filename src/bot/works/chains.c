#include "bot/works/chains.h"

#include "bot/trade/atlas.h"

#include <math.h>

enum { DEEPEST = 8, BELTS_A_MACHINE = 5, BELTS_A_ROW = 10 };
static const double DEAR_PANEL_MINUTES = 0.1; // of income: below this, floor space matters more

typedef struct {
    const mind *bot;
    const site *plot;
    chain_plan *plan;
} planner;

static bool has_deposit(const site *plot, item_id item) {
    for (int i = 0; i < plot->floor.land->deposit_count; i++) {
        if (plot->floor.land->deposits[i].item == item) {
            return true;
        }
    }
    return false;
}

// A by-product would jam the next row, so only recipes with one product are used.
static recipe_id recipe_for(const planner *self, item_id item) {
    const content *rules = self->bot->rules;
    for (recipe_id id = 0; id < rules->recipe_count; id++) {
        const recipe_def *recipe = &rules->recipes[id];
        if (self->bot->kit.has_recipe[id] && recipe->output_count == 1 &&
            recipe->outputs[0].item == item && recipe->input_count <= ROW_MAX_INPUTS &&
            (recipe->input_count || has_deposit(self->plot, item)) &&
            kit_machine(&self->bot->kit, id, 1) != NO_ID) {
            return id;
        }
    }
    return NO_ID;
}

static bool is_home_grown(const planner *self, item_id item, int depth) {
    recipe_id id = depth < DEEPEST ? recipe_for(self, item) : NO_ID;
    bool grown = id != NO_ID;
    for (int i = 0; grown && i < self->bot->rules->recipes[id].input_count; i++) {
        grown = is_home_grown(self, self->bot->rules->recipes[id].inputs[i].item, depth + 1);
    }
    return grown;
}

static bool add_import(const planner *self, item_id item, double rate, place_id seller) {
    works *line = &self->plan->line;
    int at = 0;
    while (at < line->import_count && line->imports[at].item != item) {
        at++;
    }
    if (at == WORKS_MAX_IMPORTS) {
        return false;
    }
    line->import_count = MAX(line->import_count, at + 1);
    line->imports[at] =
        (import){item, line->imports[at].rate + rate, atlas_stall(self->bot, seller, item)->ask};
    return true;
}

static void count_cost(const planner *self, const row_spec *row) {
    const mind *bot = self->bot;
    const machine_def *type = &bot->rules->machines[row->machine];
    machine_id splitter = kit_splitter(&bot->kit);
    double belt = splitter == NO_ID ? 0 : (double)bot->rules->machines[splitter].cost;
    self->plan->cost +=
        row->count * ((double)type->cost + BELTS_A_MACHINE * belt) + BELTS_A_ROW * belt;
}

static bool add_row(const planner *self, recipe_id id, double crafts, int depth);

static bool add_feeder(const planner *self, row_spec *row, int input, int depth) {
    const mind *bot = self->bot;
    item_id item = bot->rules->recipes[row->recipe].inputs[input].item;
    double rate = row_input_rate(bot->rules, row, input);
    place_id seller = atlas_seller(bot, item, self->plot->place);
    recipe_id maker = recipe_for(self, item);
    self->plan->fullest = MAX(self->plan->fullest, rate / kit_best_belt_rate(&bot->kit));
    if (seller != NO_ID && !is_home_grown(self, item, depth)) {
        row->feeders[input] = NO_ID;
        return add_import(self, item, rate, seller);
    }
    if (maker == NO_ID ||
        !add_row(self, maker, rate / bot->rules->recipes[maker].outputs[0].count, depth + 1)) {
        return false;
    }
    row->feeders[input] = self->plan->rows.count - 1;
    return true;
}

static bool add_row(const planner *self, recipe_id id, double crafts, int depth) {
    const kit *parts = &self->bot->kit;
    row_spec row = {id, kit_machine(parts, id, crafts), .crafts = crafts, .to_chest = depth == 0};
    if (depth == DEEPEST || row.machine == NO_ID) {
        return false;
    }
    row.count = (int)ceil(crafts / kit_crafts(parts, row.machine, id) - 1e-6);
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
    self->plan->fullest =
        MAX(self->plan->fullest, row_output_rate(parts->rules, &row) / kit_best_belt_rate(parts));
    count_cost(self, &row);
    return true;
}

bool chain_plan_for(const mind *self, const site *plot, item_id product, double rate,
                    chain_plan *out) {
    *out = (chain_plan){.line = {product, rate}};
    planner maker = {self, plot, out};
    recipe_id id = recipe_for(&maker, product);
    if (id == NO_ID || kit_best_belt_rate(&self->kit) == 0) {
        return false;
    }
    double each = self->rules->recipes[id].outputs[0].count;
    out->one_machine = each * kit_crafts(&self->kit, kit_machine(&self->kit, id, 0), id);
    if (!add_row(&maker, id, rate / each, 0)) {
        return false;
    }
    machine_id chest = kit_part(&self->kit, PART_CHEST);
    double step = self->rules->factory.terminal_percent / 100.0;
    for (int i = 0; i <= out->line.import_count && chest != NO_ID; i++) {
        out->cost += (double)self->rules->machines[chest].cost * pow(step, plot->terminals + i);
    }
    return true;
}

static double panels_price(const machine_def *panel, int power) {
    return ceil((double)power / panel->power) * (double)panel->cost;
}

static machine_id choose_panel(const mind *self, int power) {
    const machine_def *types = self->rules->machines;
    double trifle = DEAR_PANEL_MINUTES * self->income;
    machine_id best = NO_ID;
    for (machine_id id = 0; id < self->rules->machine_count; id++) {
        if (!self->kit.has_part[id] || types[id].kind != PART_SOLAR || types[id].power <= 0) {
            continue;
        }
        double price = MAX(panels_price(&types[id], power), trifle);
        double to_beat = best == NO_ID ? INFINITY : MAX(panels_price(&types[best], power), trifle);
        if (price < to_beat || (price == to_beat && types[id].power > types[best].power)) {
            best = id;
        }
    }
    return best;
}

static bool plan_generators(const mind *self, const site *plot, int power, chain_plan *out) {
    planner maker = {self, plot, out};
    for (recipe_id id = 0; id < self->rules->recipe_count; id++) {
        const recipe_def *recipe = &self->rules->recipes[id];
        if (recipe->output_count || !self->kit.has_recipe[id] || recipe->input_count != 1) {
            continue;
        }
        machine_id type = kit_machine(&self->kit, id, 0);
        if (type != NO_ID && is_home_grown(&maker, recipe->inputs[0].item, 0)) {
            double count = ceil(1.1 * power / self->rules->machines[type].power);
            *out = (chain_plan){0};
            return add_row(&maker, id, count * kit_crafts(&self->kit, type, id), 0);
        }
    }
    return false;
}

static bool try_generators(const mind *self, ground *floor, const chain *rows) {
    ground trial = ground_copy(floor);
    bool fits = layout_chain(&trial, &self->kit, rows);
    for (int i = 0; i < LENGTH(trial.parts) && fits; i++) {
        ground_add(floor, &trial.parts[i]);
    }
    ground_free(&trial);
    return fits;
}

bool chain_add_power(const mind *self, const site *plot, ground *floor, int power) {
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
    return type && layout_panels(floor, panel, (power + type->power - 1) / type->power);
}
