#include "bot/works/ventures.h"

#include "bot/trade/flows.h"
#include "bot/works/stores.h"

#include <math.h>

static const double WORTH_BUILDING = 0.004; // of income
static const double GOOD_PRICE = 0.75;      // of the best bid: a market that pays less is left out
static const double SALE_SHARE = 0.9;       // of a bid, that steady selling fetches
static const double FAR_IMPORT = 0.6;       // what each one from another world leaves of the gain
static const double SCIENCE_MINUTES = 5, DELIVERY_MINUTES = 15; // to make what is asked for
static const double SMALLEST_SHARE = 0.12;                      // of the most that a plot could use

enum { PLAN_EVERY_TICKS = TICKS_PER_MINUTE };

typedef struct {
    double rate, price;
} outlet;

static double unsold(const mind *self, item_id product) {
    double glut = 0;
    for (place_id place = 0; place < self->rules->place_count; place++) {
        glut += flows_at(self, place, product)->rates[FROM_GLUT];
    }
    return glut;
}

// Works without a supply can't be throttled, so they make only what the local market takes.
static outlet market_for(const mind *self, place_id here, item_id product, bool can_ship) {
    double best_bid = 0;
    for (place_id place = 0; place < self->rules->place_count; place++) {
        const stall *market = atlas_stall(self, place, product);
        best_bid = market->wanted ? MAX(best_bid, market->bid) : best_bid;
    }
    outlet found = {0};
    double takings = 0;
    for (place_id place = 0; place < self->rules->place_count; place++) {
        const stall *market = atlas_stall(self, place, product);
        if (place == here || (can_ship && market->wanted && market->bid > GOOD_PRICE * best_bid)) {
            double rate = MAX(flows_at(self, place, product)->rates[TO_MARKET], 0);
            found.rate += rate;
            takings += rate * market->bid;
        }
    }
    found.price = found.rate > 0 ? SALE_SHARE * takings / found.rate : 0;
    found.rate -= can_ship ? unsold(self, product) : 0;
    return found;
}

static double supply_left(const mind *self, item_id item) {
    double rate = 0;
    for (place_id place = 0; place < self->rules->place_count; place++) {
        const flow *here = flows_at(self, place, item);
        rate += here->for_stores[FROM_MARKET] - here->rates[TO_WAREHOUSE];
    }
    return rate;
}

// How much more of it research or the delivery calls for.
static double rate_asked(const mind *self, item_id product) {
    double in_time = CLAMP_TO(self->minutes_to_price / 2, SCIENCE_MINUTES, DELIVERY_MINUTES);
    double science = mind_lacks_science(self, product) ? (double)self->science[product].cost : 0;
    double rate = MAX(science / SCIENCE_MINUTES, (double)self->undelivered[product] / in_time);
    double made = estate_output(self, product, NO_ID);
    return rate > 1.5 * made ? rate - made : 0;
}

static void value_plan(const mind *self, const site *plot, double price, venture *idea) {
    works *line = &idea->plan.line;
    double trouble = 1;
    line->gain = line->rate * price;
    for (int i = 0; i < line->import_count; i++) {
        const import *input = &line->imports[i];
        line->gain -= input->rate * input->price;
        trouble *= atlas_stall(self, plot->place, input->item)->ask > 0 ? 1 : FAR_IMPORT;
    }
    double asked = rate_asked(self, line->product);
    double gain = mind_invests_in(self, BY_FACTORIES) ? line->gain : 0;
    if (asked > 0) {
        gain = MAX(gain, estate_gain(self, line) * MIN(line->rate / asked, 1));
    }
    idea->terms = (offer){idea->plan.cost + (plot->leased ? 0 : plot->price), gain * trouble,
                          .lasting = true, .take = ventures_build};
}

static void consider(mind *self, const venture *idea) {
    venture **best = &self->estate->planned;
    if (idea->terms.gain > WORTH_BUILDING * self->income &&
        offer_is_worthwhile(self, &idea->terms) &&
        (!*best || offer_rank(self, &idea->terms) < offer_rank(self, &(*best)->terms))) {
        *best = *best ?: NEW(venture);
        **best = *idea;
    }
}

static void try_product(mind *self, int index, item_id product) {
    const site *plot = &self->estate->sites[index];
    venture idea = {index};
    if (!stores_have_room(self, plot->place) ||
        !chain_plan_for(self, plot, product, 1, &idea.plan)) {
        return;
    }
    const works *one = &idea.plan.line;
    bool sells = mind_invests_in(self, BY_FACTORIES) && !self->science[product].cost;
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
        if (chain_plan_for(self, plot, product, rate, &idea.plan)) {
            value_plan(self, plot, market.price, &idea);
            consider(self, &idea);
        }
        rate = rate > step ? MAX(rate / 2, step) : 0;
    }
}

static bool might_pay(const mind *self, item_id product) {
    double most =
        atlas_stall(self, self->rules->career.home, product)->bid * kit_best_belt_rate(&self->kit);
    return rate_asked(self, product) > 0 ||
           (mind_invests_in(self, BY_FACTORIES) && most > WORTH_BUILDING * self->income);
}

void ventures_plan(mind *self) {
    estate *land = self->estate;
    free(land->planned);
    land->planned = NULL;
    land->planned_at = self->tick;
    for (recipe_id id = 0; id < self->rules->recipe_count; id++) {
        const recipe_def *recipe = &self->rules->recipes[id];
        if (self->kit.has_recipe[id] && recipe->output_count == 1 &&
            might_pay(self, recipe->outputs[0].item)) {
            for (int i = 0; i < LENGTH(land->sites); i++) {
                try_product(self, i, recipe->outputs[0].item);
            }
        }
    }
}

void ventures_review(mind *self) {
    if (self->estate->planned || self->tier == 1 ||
        self->tick >= self->estate->planned_at + PLAN_EVERY_TICKS) {
        ventures_plan(self);
    }
}

void ventures_add_offers(mind *self, offer **offers) {
    if (self->estate->planned) {
        arrput(*offers, self->estate->planned->terms);
    }
}
