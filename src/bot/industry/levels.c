#include "bot/industry/levels.h"

#include "bot/industry/expansion.h"
#include "bot/industry/warehouses.h"
#include "bot/shelves.h"

static const double OUTWORN = 0.3; // of a level's gain: what earns less makes way for it

// A good that can be made at home needs no fleet. Any other is made where its fleet calls.
static bool is_site(const bot *self, const known_shelf *shelf, const known_plot *plot) {
    return plot->place == (*shelf->fleet ? shelf->source : self->rules->career.home) &&
           bot_can_expand(self, plot, shelf->item);
}

static void free_plan(expansion *steps) {
    EACH(step, steps) {
        expansion_free(step);
    }
    arrfree(steps);
}

static double next_rate(const bot *self, const known_shelf *shelf) {
    double made = bot_output(self, shelf->item, NO_ID) / bot_shelf_to_make(shelf, 1);
    return bot_shelf_next_rate(self, MAX(made, *shelf->fleet ? bot_shelf_bought_rate(self) : 0));
}

// The fleet can be enlarged once there is more to carry.
static double level_gain(const bot *self, const known_shelf *shelf) {
    return bot_shelf_gain(self, shelf, next_rate(self, shelf));
}

// Gives what the level would cost, or 0 if the plots can't hold it. Free the steps either way.
static double plan_level(const bot *self, const known_shelf *shelf, expansion **steps) {
    double wanted =
        bot_shelf_to_make(shelf, next_rate(self, shelf)) - bot_output(self, shelf->item, NO_ID);
    double cost = 0;
    for (int i = 0; i < LENGTH(self->industry->plots) && wanted > 0; i++) {
        if (!is_site(self, shelf, &self->industry->plots[i])) {
            continue;
        }
        expansion step = bot_plan_expansion(self, i, shelf->item, wanted,
                                            MAX(OUTWORN * level_gain(self, shelf), 1));
        if (step.added > 0) {
            wanted -= step.added;
            cost += step.cost;
            arrput(*steps, step);
        } else {
            expansion_free(&step);
        }
    }
    return wanted > 0 ? 0 : cost;
}

static void price_level(const bot *self, known_shelf *shelf) {
    expansion *steps = NULL;
    shelf->level_cost = plan_level(self, shelf, &steps);
    free_plan(steps);
}

void bot_review_levels(bot *self) {
    for (int i = 0; i < LENGTH(self->shelves) && invests_in(self, BY_FACTORIES); i++) {
        price_level(self, &self->shelves[i]);
    }
}

static bool build_level(bot *self, const offer *chosen) {
    known_shelf *shelf = bot_shelf_of(self, chosen->shelf.item);
    expansion *steps = NULL;
    double cost = plan_level(self, shelf, &steps);
    bool built = cost > 0 && cost <= self->cash;
    EACH(step, steps) {
        built = built && bot_expand(self, step);
    }
    free_plan(steps);
    price_level(self, shelf);
    if (built) {
        bot_review_warehouses(self);
    }
    return built;
}

void bot_offer_levels(const bot *self, offer **offers) {
    EACH(shelf, self->shelves) {
        if (shelf->level_cost > 0) {
            arrput(*offers, ((offer){shelf->level_cost, level_gain(self, shelf), .lasting = true,
                                     .take = build_level, .shelf = {shelf->item}}));
        }
    }
}
