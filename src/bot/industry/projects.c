#include "bot/industry/projects.h"

#include "bot/industry/warehouses.h"
#include "bot/shelves.h"
#include "bot/trade/fleets.h"
#include "layout/lines.h"

#include <math.h>

static const double WORTH_BUILDING = 0.004; // of income
static const double GOOD_PRICE = 0.75;      // of the best bid: a market that pays less is left out
static const double SALE_SHARE = 0.9;       // of a bid, that steady selling fetches
static const double FAR_IMPORT = 0.6;       // what each one from another world leaves of the gain
static const double SCIENCE_MINUTES = 5, DELIVERY_MINUTES = 15; // to make what is asked for
static const double SMALLEST_SHARE = 0.12;                      // of the most that a plot could use
static const double OUTWORN = 0.15; // of a new line's gain: what earns less makes way for it
static const double DEAR_PANEL_MINUTES = 0.1; // of income: below this, floor space matters more

enum { DEEPEST = 8, BELTS_A_MACHINE = 5, BELTS_A_ROW = 10, PLAN_EVERY_TICKS = TICKS_PER_MINUTE };

typedef struct {
    const bot *owner;
    const part_catalog *parts;
    const known_plot *plot;
    chain_plan *plan;
} planner;

static recipe_id recipe_for(const planner *self, item_id item) {
    return lines_recipe(self->parts, self->plot->floor.land, item);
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
    if (seller != NO_ID && !bot_makes_from_deposits(owner, self->plot, item)) {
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

// Works out the rows that make a product on a plot: from its own deposits where it can, and
// otherwise from what ships can buy. False if something that it needs can't be had.
static bool plan_chain(const bot *self, const known_plot *plot, item_id product, double rate,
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
        if (parts->runnable[id] && !recipe->output_count && recipe->input_count == 1 &&
            bot_makes_from_deposits(self, plot, recipe->inputs[0].item)) {
            machine_id type = catalog_machine(parts, id, 0);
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

// Adds generators or panels for so much power, whichever is cheaper and fits.
static bool add_power(const bot *self, const known_plot *plot, ground *floor, int power) {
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

static void plan_project(bot *self);

// Gives the plot's ground with the new parts, those for power coming after `line_parts` others.
// Supplies have no conditions: a long row that runs on while one opens and shuts never repeats a
// state, and would make every catch-up ten times as slow.
static bool draw(const bot *self, const known_plot *plot, ground *floor, int *line_parts) {
    ground_free(floor);
    *floor = ground_copy(&plot->floor);
    if (!ground_add_chain(floor, &self->industry->parts, &self->project->plan.rows)) {
        return false;
    }
    *line_parts = LENGTH(floor->parts);
    int spare_power = bot_free_power(self) - plot->power_draw;
    return add_power(self, plot, floor, bot_power_draw(self, floor->parts) - spare_power);
}

// False if there are none.
static bool remove_outworn_lines(bot *self, known_plot *plot) {
    int before = LENGTH(plot->lines);
    for (int i = before - 1; i >= 0; i--) {
        if (!plot->lines[i].for_shelf &&
            bot_line_gain(self, &plot->lines[i]) < OUTWORN * self->project->terms.gain) {
            bot_remove_line(self, plot, i);
        }
    }
    return LENGTH(plot->lines) < before;
}

static bool pay_and_build(bot *self, known_plot *plot, const factory_part *parts, int line_parts) {
    self->project->terms.cost = bot_price_parts(self, plot, parts) + plot->price;
    if (self->project->terms.cost > self->cash || !bot_build(self, plot, parts)) {
        return false;
    }
    production_line line = self->project->plan.line;
    for (int i = 0; i < LENGTH(parts); i++) {
        factory_part **list = i < line_parts ? &line.parts : &plot->power_parts;
        arrput(*list, parts[i]);
    }
    arrput(plot->lines, line);
    return true;
}

static bool build_project(bot *self, const offer *chosen) {
    (void)chosen;
    known_plot *plot = &self->industry->plots[self->project->plot];
    ground floor = {0};
    int line_parts = 0;
    bool fits = draw(self, plot, &floor, &line_parts) ||
                (remove_outworn_lines(self, plot) && draw(self, plot, &floor, &line_parts));
    bool built = fits && pay_and_build(self, plot, floor.parts, line_parts);
    ground_free(&floor);
    if (!fits) {
        plot->too_much[self->project->plan.line.product] = self->project->plan.line.rate;
    }
    if (built) {
        bot_review_fleets(self);
        bot_review_warehouses(self);
    }
    if (built || !fits) {
        plan_project(self);
    }
    return built;
}

typedef struct {
    double rate, price;
} outlet;

// Lines without a supply can't be throttled, so they make only what the local market takes.
static outlet market_for(const bot *self, place_id here, item_id product, bool can_ship) {
    double best_bid = 0, unsold = 0;
    for (place_id place = 0; place < self->rules->place_count; place++) {
        const known_market *market = market_at(self, place, product);
        best_bid = market->wanted ? MAX(best_bid, market->bid) : best_bid;
        unsold += flow_at(self, place, product)->rates[FROM_GLUT];
    }
    outlet found = {0};
    double takings = 0;
    for (place_id place = 0; place < self->rules->place_count; place++) {
        const known_market *market = market_at(self, place, product);
        if (place == here || (can_ship && market->wanted && market->bid > GOOD_PRICE * best_bid)) {
            double rate = MAX(flow_at(self, place, product)->rates[TO_MARKET], 0);
            found.rate += rate;
            takings += rate * market->bid;
        }
    }
    found.price = found.rate > 0 ? SALE_SHARE * takings / found.rate : 0;
    found.rate -= can_ship ? unsold : 0;
    return found;
}

static double supply_left(const bot *self, item_id item) {
    double rate = 0;
    for (place_id place = 0; place < self->rules->place_count; place++) {
        const flow *here = flow_at(self, place, item);
        rate += here->for_warehouses[FROM_MARKET] - here->rates[TO_WAREHOUSE];
    }
    return rate;
}

// How much more of it research or the delivery calls for.
static double rate_asked(const bot *self, item_id product) {
    double in_time = CLAMP_TO(self->minutes_to_price / 2, SCIENCE_MINUTES, DELIVERY_MINUTES);
    science_need need = self->science[product];
    double science = need.stock < need.cost ? (double)need.cost : 0;
    double rate = MAX(science / SCIENCE_MINUTES, (double)self->undelivered[product] / in_time);
    double made = bot_output(self, product, NO_ID);
    return rate > 1.5 * made ? rate - made : 0;
}

static void consider(bot *self, const known_plot *plot, double price, project *idea) {
    production_line *line = &idea->plan.line;
    double trouble = 1;
    line->gain = line->rate * price;
    for (int i = 0; i < line->import_count; i++) {
        const import *input = &line->imports[i];
        line->gain -= input->rate * input->price;
        trouble *= market_at(self, plot->place, input->item)->ask > 0 ? 1 : FAR_IMPORT;
    }
    double asked = rate_asked(self, line->product);
    double gain = invests_in(self, BY_FACTORIES) ? line->gain : 0;
    if (asked > 0) {
        gain = MAX(gain, bot_line_gain(self, line) * MIN(line->rate / asked, 1));
    }
    idea->terms = (offer){idea->plan.cost + plot->price, gain * trouble, .lasting = true,
                          .take = build_project};
    if (idea->terms.gain > WORTH_BUILDING * self->income &&
        bot_prefers(self, &idea->terms, &self->project->terms)) {
        *self->project = *idea;
    }
}

static void try_product(bot *self, int index, item_id product) {
    const known_plot *plot = &self->industry->plots[index];
    project idea = {index, .planned_at = self->tick};
    if (!bot_warehouse_has_room(self, plot->place) || plot->layouts ||
        !plan_chain(self, plot, product, 1, &idea.plan)) {
        return;
    }
    const production_line *one = &idea.plan.line;
    bool sells = invests_in(self, BY_FACTORIES) && !self->science[product].cost;
    outlet market = sells ? market_for(self, plot->place, product, one->import_count) : (outlet){0};
    double step = idea.plan.one_machine;
    double asked = ceil(rate_asked(self, product) / step) * step;
    double most = MIN(MAX(market.rate, asked), 1 / idea.plan.fullest);
    for (int i = 0; i < one->import_count; i++) {
        most = MIN(most, supply_left(self, one->imports[i].item) / one->imports[i].rate);
    }
    double limit = plot->too_much[product] > 0 ? plot->too_much[product] : INFINITY;
    most = MIN(most, 0.75 * limit);
    for (double rate = most; rate >= MAX(SMALLEST_SHARE * most, MIN(step / 2, 5));) {
        rate = rate > step ? floor(rate / step + 1e-6) * step : rate;
        if (plan_chain(self, plot, product, rate, &idea.plan)) {
            consider(self, plot, market.price, &idea);
        }
        rate = rate > step ? MAX(rate / 2, step) : 0;
    }
}

static bool might_pay(const bot *self, item_id product) {
    double most = market_at(self, self->rules->career.home, product)->bid *
                  catalog_best_belt_rate(&self->industry->parts);
    return rate_asked(self, product) > 0 ||
           (invests_in(self, BY_FACTORIES) && most > WORTH_BUILDING * self->income);
}

static void plan_project(bot *self) {
    *self->project = (project){.planned_at = self->tick};
    for (recipe_id id = 0; id < self->rules->recipe_count; id++) {
        const recipe_def *recipe = &self->rules->recipes[id];
        if (recipe->tier <= self->tier && recipe->output_count == 1 &&
            !bot_shelf_of(self, recipe->outputs[0].item) &&
            might_pay(self, recipe->outputs[0].item)) {
            for (int i = 0; i < LENGTH(self->industry->plots); i++) {
                try_product(self, i, recipe->outputs[0].item);
            }
        }
    }
}

void bot_review_project(bot *self) {
    if (self->project->terms.gain > 0 || self->tier == 1 ||
        self->tick >= self->project->planned_at + PLAN_EVERY_TICKS) {
        plan_project(self);
    }
}
