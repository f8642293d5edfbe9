#include "layout/lines.h"

#include "base/array.h"

#include <math.h>

enum { DEEPEST = 8, MOST_TRIES = 48, FEW_PANELS = 12 };
static const double SLACK = 1e-6;
static const double SHRINK = 0.75; // of a line that doesn't fit

typedef struct {
    const part_catalog *parts;
    const plot_def *land;
    const bool *brought;
    chain rows;
    item_flow inputs[CHAIN_MAX_ROWS * ROW_MAX_INPUTS];
    int input_count;
    double busiest; // lane, in items a minute
} line_plan;

static bool has_deposit(const plot_def *land, item_id item) {
    for (int i = 0; i < land->deposit_count; i++) {
        if (land->deposits[i].item == item) {
            return true;
        }
    }
    return false;
}

recipe_id lines_recipe(const part_catalog *parts, const plot_def *land, item_id item) {
    for (recipe_id id = 0; id < parts->rules->recipe_count && !land->rules.count; id++) {
        const recipe_def *recipe = &parts->rules->recipes[id];
        if (parts->runnable[id] && recipe->rule == NO_ID && recipe->output_count == 1 &&
            recipe->outputs[0].item == item && recipe->input_count <= ROW_MAX_INPUTS &&
            (recipe->input_count || has_deposit(land, item))) {
            return id;
        }
    }
    return NO_ID;
}

static bool uses_deposits(const part_catalog *parts, const plot_def *land, item_id item,
                          int depth) {
    recipe_id id = depth < DEEPEST ? lines_recipe(parts, land, item) : NO_ID;
    if (id == NO_ID) {
        return false;
    }
    const recipe_def *recipe = &parts->rules->recipes[id];
    bool uses = recipe->input_count == 0;
    for (int i = 0; !uses && i < recipe->input_count; i++) {
        uses = uses_deposits(parts, land, recipe->inputs[i].item, depth + 1);
    }
    return uses;
}

bool lines_use_deposits(const part_catalog *parts, const plot_def *land, item_id item) {
    return uses_deposits(parts, land, item, 0);
}

static bool is_supplied(const line_plan *self, item_id item) {
    return lines_recipe(self->parts, self->land, item) == NO_ID ||
           (self->brought[item] && !lines_use_deposits(self->parts, self->land, item));
}

static bool add_row(line_plan *self, item_id item, double rate, int depth) {
    const content *rules = self->parts->rules;
    recipe_id id = depth < DEEPEST ? lines_recipe(self->parts, self->land, item) : NO_ID;
    if (id == NO_ID) {
        return false;
    }
    const recipe_def *recipe = &rules->recipes[id];
    double crafts = rate / recipe->outputs[0].count;
    row_spec row = {id, catalog_machine(self->parts, id, crafts), .crafts = crafts,
                    .to_chest = depth == 0};
    if (row.machine == NO_ID) {
        return false;
    }
    row.count = (int)ceil(crafts / catalog_crafts(self->parts, row.machine, id) - SLACK);
    self->busiest = MAX(self->busiest, rate);
    for (int i = 0; i < recipe->input_count; i++) {
        item_flow input = {recipe->inputs[i].item, row_input_rate(rules, &row, i)};
        bool supplied = is_supplied(self, input.item);
        if (supplied ? self->input_count == COUNT_OF(self->inputs)
                     : !add_row(self, input.item, input.rate, depth + 1)) {
            return false;
        }
        row.feeders[i] = supplied ? NO_ID : self->rows.count - 1;
        if (supplied) {
            self->inputs[self->input_count++] = input;
            self->busiest = MAX(self->busiest, input.rate);
        }
    }
    if (self->rows.count == CHAIN_MAX_ROWS) {
        return false;
    }
    self->rows.rows[self->rows.count++] = row;
    return true;
}

// The cheapest of which a few will do, or else the strongest.
static machine_id choose_panel(const part_catalog *parts, int64_t power) {
    const machine_def *types = parts->rules->machines;
    machine_id best = NO_ID;
    for (machine_id id = 0; id < parts->rules->machine_count; id++) {
        if (!parts->unlocked[id] || types[id].kind != PART_SOLAR || types[id].power <= 0) {
            continue;
        }
        bool will_do = (int64_t)types[id].power * FEW_PANELS >= power;
        if (best == NO_ID || ((int64_t)types[best].power * FEW_PANELS >= power
                                  ? will_do && types[id].cost < types[best].cost
                                  : types[id].power > types[best].power)) {
            best = id;
        }
    }
    return best;
}

bool lines_add_power(ground *site, const part_catalog *parts, int64_t power) {
    if (power <= 0) {
        return true;
    }
    machine_id panel = choose_panel(parts, power);
    return panel != NO_ID &&
           ground_add_panels(site, panel,
                             (int)ceil((double)power / parts->rules->machines[panel].power));
}

static int64_t power_drawn(const ground *site) {
    int64_t drawn = 0;
    EACH(part, site->parts) {
        drawn += part_power_draw(&site->rules->machines[part->type]);
    }
    return drawn;
}

static bool try_line(ground *site, const line_plan *plan, int64_t *spare_power) {
    ground trial = ground_copy(site);
    bool fits = ground_add_chain(&trial, plan->parts, &plan->rows) &&
                lines_add_power(&trial, plan->parts, power_drawn(&trial) - *spare_power);
    if (fits) {
        ground_add_all(site, trial.parts);
        *spare_power -= power_drawn(&trial);
    }
    ground_free(&trial);
    return fits;
}

static void add_inputs(item_flow **inputs, const line_plan *plan) {
    for (int i = 0; i < plan->input_count; i++) {
        item_flow *known = FIND(input, *inputs, input->item == plan->inputs[i].item);
        if (known) {
            known->rate += plan->inputs[i].rate;
        } else {
            arrput(*inputs, plan->inputs[i]);
        }
    }
}

double lines_add(ground *site, const part_catalog *parts, line_request wanted, item_flow **inputs) {
    const line_plan blank = {parts, site->land, wanted.brought};
    line_plan plan = blank;
    if (catalog_best_belt_rate(parts) == 0 || !add_row(&plan, wanted.product, 1, 0)) {
        return 0;
    }
    double most = catalog_best_belt_rate(parts) / plan.busiest; // that one belt feeds
    double least = most; // that one of the slowest machines makes
    EACH_OF(row, plan.rows.rows, plan.rows.count) {
        least = MIN(least, catalog_crafts(parts, row->machine, row->recipe) / row->crafts);
    }
    double made = 0;
    for (int tries = 0; tries < MOST_TRIES && made + SLACK < wanted.rate; tries++) {
        double rate = MIN(most, least * ceil((wanted.rate - made) / least - SLACK));
        plan = blank;
        if (add_row(&plan, wanted.product, rate, 0) && try_line(site, &plan, &wanted.spare_power)) {
            made += rate;
            add_inputs(inputs, &plan);
        } else if (rate > least + SLACK) {
            most = least * MAX(floor(SHRINK * rate / least), 1);
        } else {
            break;
        }
    }
    return made;
}
