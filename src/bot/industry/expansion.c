#include "bot/industry/expansion.h"

#include "bot/trade/ports.h"
#include "layout/lines.h"

bool bot_can_expand(const bot *self, const known_plot *plot, item_id product) {
    return plot->layouts ? FIND(layout, plot->layouts, layout->product == product) != NULL
                         : bot_makes_from_deposits(self, plot, product);
}

static bool makes_way(const bot *self, const expansion *plan, const production_line *line) {
    if (plan->layout) {
        return true;
    }
    return plan->outworn > 0 && (line->for_shelf ? line->product == plan->product
                                                 : bot_line_gain(self, line) < plan->outworn);
}

static expansion lay_out(const bot *self, expansion plan, double wanted) {
    const known_plot *plot = &self->industry->plots[plan.plot];
    ground floor = ground_new(self->rules, plot->floor.land);
    ground_add_all(&floor, plot->power_parts);
    double lost = 0;
    EACH(line, plot->lines) {
        if (!makes_way(self, &plan, line)) {
            ground_add_all(&floor, line->parts);
        } else if (line->product == plan.product) {
            lost += line->rate;
        }
    }
    int spare_power = bot_free_power(self) - bot_power_draw(self, floor.parts);
    arrfree(floor.parts);

    const bool none_brought[CONTENT_MAX_ITEMS] = {false};
    item_flow *inputs = NULL;
    plan.rate =
        lines_add(&floor, &self->industry->parts,
                  (line_request){plan.product, wanted + lost, none_brought, spare_power}, &inputs);
    plan.added = plan.rate - lost;
    plan.cost = plot->price + bot_price_parts(self, plot, floor.parts);
    plan.parts = floor.parts;
    floor.parts = NULL;
    ground_free(&floor);
    arrfree(inputs);
    return plan;
}

static double as_rate(fraction exact) {
    return (double)exact.numerator / (double)exact.denominator;
}

static bool can_build(const bot *self, const plot_layout *layout) {
    return layout->tier <= self->tier && LENGTH(layout->supplied) <= LINE_MAX_IMPORTS &&
           !FIND(part, layout->parts, !self->industry->parts.unlocked[part->type]);
}

// The first that adds enough, or else the one that adds most.
static expansion choose_layout(const bot *self, expansion plan, double wanted) {
    const known_plot *plot = &self->industry->plots[plan.plot];
    double lost =
        LENGTH(plot->lines) && plot->lines->product == plan.product ? plot->lines->rate : 0;
    EACH(layout, plot->layouts) {
        double rate = as_rate(layout->rate);
        if (plan.added < MIN(wanted, rate - lost) && layout->product == plan.product &&
            can_build(self, layout)) {
            plan.layout = layout;
            plan.rate = rate;
            plan.added = rate - lost;
            plan.cost = plot->price + (double)layout->cost;
        }
    }
    for (int i = 0; plan.layout && i < LENGTH(plan.layout->parts); i++) {
        arrput(plan.parts, plan.layout->parts[i]);
    }
    return plan;
}

expansion bot_plan_expansion(const bot *self, int plot, item_id product, double wanted,
                             double outworn) {
    if (self->industry->plots[plot].layouts) {
        return choose_layout(self, (expansion){plot, product}, wanted);
    }
    expansion beside = lay_out(self, (expansion){plot, product}, wanted);
    if (beside.added >= wanted || !LENGTH(self->industry->plots[plot].lines)) {
        return beside;
    }
    expansion anew = lay_out(self, (expansion){plot, product, .outworn = outworn}, wanted);
    bool rebuilds = anew.added > beside.added;
    expansion_free(rebuilds ? &beside : &anew);
    return rebuilds ? anew : beside;
}

bool bot_expand(bot *self, const expansion *plan) {
    known_plot *plot = &self->industry->plots[plan->plot];
    for (int i = LENGTH(plot->lines) - 1; i >= 0; i--) {
        if (makes_way(self, plan, &plot->lines[i])) {
            bot_remove_line(self, plot, i);
        }
    }
    if (!bot_build(self, plot, plan->parts)) {
        return false;
    }
    production_line line = {plan->product, plan->rate, .for_shelf = true};
    EACH(part, plan->parts) {
        arrput(line.parts, *part);
    }
    for (int i = 0; plan->layout && i < LENGTH(plan->layout->supplied); i++) {
        item_rate input = plan->layout->supplied[i];
        place_id seller = bot_nearest_seller(self, input.item, plot->place);
        line.imports[line.import_count++] =
            (import){input.item, as_rate(input.rate),
                     seller == NO_ID ? 0 : market_at(self, seller, input.item)->ask};
    }
    arrput(plot->lines, line);
    return true;
}

void expansion_free(expansion *plan) {
    arrfree(plan->parts);
}
