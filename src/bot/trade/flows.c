#include "bot/trade/flows.h"

#include "bot/progress.h"
#include "bot/works/estate.h"

static const double GLUT_SHARE = 0.25;  // of the local price: about what its ingredients cost
static const double STOCK_MINUTES = 8;  // of a works' ingredients
static const double INPUTS_SHARE = 0.2; // of a warehouse, for any one ingredient
static const double DELIVERY_MINUTES = 5;
static const double CALM_MINUTES = 0.5; // of income: the least that finishing a delivery is worth
static const double HURRY_MINUTES = 12; // before the next tier, when crates at any price will do

flows *flows_new(const content *rules) {
    flows *self = NEW(flows);
    self->all = NEW_ARRAY(flow, rules->place_count * rules->item_count);
    for (place_id place = 0; place < rules->place_count; place++) {
        arrput(self->sources, NULL);
    }
    return self;
}

void flows_free(flows *self) {
    for (int i = 0; i < LENGTH(self->sources); i++) {
        arrfree(self->sources[i]);
    }
    arrfree(self->sources);
    free(self->all);
    free(self);
}

static void add_works(mind *self, const site *plot, const works *line) {
    if (!self->science[line->product].cost) {
        flows_at(self, plot->place, line->product)->rates[FROM_WORKS] += line->rate;
    }
    for (int i = 0; i < line->import_count; i++) {
        const import *input = &line->imports[i];
        flow *here = flows_at(self, plot->place, input->item);
        here->rates[TO_WAREHOUSE] += input->rate;
        here->worth = MAX(here->worth, input->price + estate_gain(self, line) / line->import_count /
                                                          input->rate);
        here->target = MIN(here->target + input->rate * STOCK_MINUTES,
                           INPUTS_SHARE * estate_warehouse(self, plot->place));
    }
}

static void add_delivery(mind *self, item_id item) {
    place_id home = self->rules->career.home;
    flow *here = flows_at(self, home, item);
    double left = (double)self->undelivered[item];
    double price = atlas_stall(self, home, item)->bid;
    bool hurry = self->minutes_to_price < HURRY_MINUTES;
    here->rates[TO_WAREHOUSE] += MAX(left / DELIVERY_MINUTES, MIN(left, 20));
    here->worth = hurry ? MAX(4 * price, self->income * DELIVERY_MINUTES / left)
                        : MAX(1.5 * price, self->income * CALM_MINUTES / left);
    here->target += left;
}

// What is made here serves what is needed here first, and then the local market.
static void settle(mind *self, place_id place, item_id item) {
    double *rates = flows_at(self, place, item)->rates;
    const stall *market = atlas_stall(self, place, item);
    double used = MIN(rates[FROM_WORKS], rates[TO_WAREHOUSE]);
    double spare = rates[FROM_WORKS] - used;
    double capacity = atlas_rate(self, market);
    rates[TO_WAREHOUSE] -= used;
    rates[FROM_WORKS] = MIN(spare, capacity);
    rates[FROM_GLUT] = spare - rates[FROM_WORKS];
    rates[FROM_MARKET] = market->ask > 0 ? capacity : 0;
    memcpy(flows_at(self, place, item)->for_stores, rates, TO_MARKET * sizeof *rates);
    rates[TO_MARKET] = capacity - rates[FROM_WORKS];
    if (market->ask > 0 || spare > 0) {
        arrput(self->flows->sources[place], item);
    }
}

void flows_reset(mind *self) {
    const content *rules = self->rules;
    memset(self->flows->all, 0, (size_t)(rules->place_count * rules->item_count) * sizeof(flow));
    for (int i = 0; i < LENGTH(self->estate->sites); i++) {
        const site *plot = &self->estate->sites[i];
        for (int j = 0; j < LENGTH(plot->works); j++) {
            add_works(self, plot, &plot->works[j]);
        }
    }
    for (item_id item = 0; item < rules->item_count; item++) {
        if (self->undelivered[item] > 0 && progress_delivery_is_due(self)) {
            add_delivery(self, item);
        }
    }
    for (place_id place = 0; place < rules->place_count; place++) {
        arrsetlen(self->flows->sources[place], 0U);
        for (item_id item = 0; item < rules->item_count && self->atlas->seen[place]; item++) {
            settle(self, place, item);
        }
    }
}

double flows_left(const mind *self, const haul *carried) {
    const flow *from = flows_at(self, carried->from, carried->item);
    return MIN((carried->sink == TO_WAREHOUSE ? from->for_stores : from->rates)[carried->source],
               flows_at(self, carried->to, carried->item)->rates[carried->sink]);
}

void flows_book(mind *self, const haul *carried, int sign) {
    flow *from = flows_at(self, carried->from, carried->item);
    from->rates[carried->source] -= sign * carried->rate;
    from->for_stores[carried->source] -= carried->sink == TO_WAREHOUSE ? sign * carried->rate : 0;
    flows_at(self, carried->to, carried->item)->rates[carried->sink] -= sign * carried->rate;
}

double flows_price(const mind *self, place_id place, item_id item, flow_end end) {
    const stall *market = atlas_stall(self, place, item);
    switch (end) {
    case FROM_MARKET:
        return market->ask;
    case FROM_GLUT:
        return GLUT_SHARE * market->bid;
    case TO_WAREHOUSE:
        return flows_at(self, place, item)->worth;
    default:
        return market->bid;
    }
}
