#include "bot/trade/supply.h"

#include "bot/industry/expansion.h"
#include "bot/trade/fleets.h"
#include "content/flights.h"
#include "content/formulas.h"

static const double RELIED_ON = 0.7;       // of what a fleet carries now, as planets drift apart
static const double TRIFLE_MINUTES = 0.02; // of income

enum { MOST_AT_ONCE = 3 };

shuttle bot_shuttle(const bot *self, item_id item, place_id from, place_id to, int64_t hold,
                    int64_t speed) {
    const content *rules = self->rules;
    course way = {(int64_t)seconds_between(self, from, to)};
    int64_t ticks = flight_along(rules, way, speed, 1, 0).ticks;
    double minutes =
        2 * ((double)ticks / TICKS_PER_MINUTE + rules->fleet.turnaround_seconds / 60.0);
    double landed = (double)hold_share_left(rules, item, ticks) / WHOLE_SHARE;
    return (shuttle){minutes, 1 - landed,
                     RELIED_ON * landed * (double)hold / rules->items[item].space / minutes};
}

static void note_fleet(const bot *self, known_shelf *shelf, const fleet_update *state) {
    shelf->hold = state->holdspace;
    shelf->speed = state->speed;
    shuttle trip = bot_shuttle(self, shelf->item, shelf->source, self->rules->career.home,
                               shelf->hold, shelf->speed);
    shelf->carried = trip.carried;
    shelf->lost = trip.lost;
}

void bot_review_supply(bot *self, const fleet_info *info) {
    EACH(shelf, self->shelves) {
        if (*shelf->fleet) {
            note_fleet(self, shelf,
                       ROW(info->fleets, ROW_INDEX(info->fleets, status.name, shelf->fleet)));
        }
    }
}

// NO_ID for a good that it would rather make at home, or that no other port sells.
static place_id source_for(const bot *self, const known_shelf *shelf) {
    place_id home = self->rules->career.home;
    if (*shelf->fleet) {
        return shelf->source;
    }
    if (invests_in(self, BY_FACTORIES) &&
        FIND(plot, self->industry->plots,
             plot->place == home && bot_can_expand(self, plot, shelf->item))) {
        return NO_ID;
    }
    place_id seller = bot_nearest_seller(self, shelf->item, home);
    return seller == home ? NO_ID : seller;
}

const fleet_update *bot_buy_for_shelf(bot *self, item_id item, place_id source, const char *fleet,
                                      ship_type_id type) {
    if (SEND(self, action_fleet_supply_shelf, .commodity = item_name(self, item),
             .location = port_name(self, source), .fleet = fleet,
             .buy = self->rules->ship_types[type].name)) {
        return bot_next_event(self, &fleet_update_type);
    }
    bot_note_sold_out(self, source, type);
    bot_note_sold_out(self, self->rules->career.home, type);
    return NULL;
}

static bool buy_ships(bot *self, const offer *chosen) {
    known_shelf *shelf = bot_shelf_of(self, chosen->shelf.item);
    place_id source = source_for(self, shelf);
    for (int bought = 0; bought < chosen->shelf.count; bought++) {
        const fleet_update *state = bot_buy_for_shelf(
            self, shelf->item, source, *shelf->fleet ? shelf->fleet : NULL, chosen->shelf.type);
        if (!state) {
            return bought > 0;
        }
        text_copy(shelf->fleet, sizeof shelf->fleet, state->status.name);
        shelf->source = source;
        note_fleet(self, shelf, state);
    }
    return true;
}

static offer ships_for(const bot *self, const known_shelf *shelf, place_id source,
                       ship_type_id type, int count) {
    const ship_type_def *def = &self->rules->ship_types[type];
    shuttle grown = bot_shuttle(self, shelf->item, source, self->rules->career.home,
                                shelf->hold + (int64_t)count * def->holdspace,
                                MIN(shelf->speed ?: def->speed_percent, def->speed_percent));
    double made = (1 - grown.lost) * bot_output(self, shelf->item, source);
    double supply = MIN(grown.carried, MAX(made, bot_shelf_bought_rate(self)));
    double bought = MAX(supply - MAX(made, bot_shelf_supply(self, shelf)), 0);
    double running = bought * market_at(self, source, shelf->item)->ask +
                     (double)def->upkeep * count * 60 / self->rules->career.year_seconds;
    return (offer){(double)(def->mean_price + def->standard_deviation) * count,
                   bot_shelf_gain(self, shelf, supply) - running, .lasting = true,
                   .take = buy_ships, .shelf = {shelf->item, type, count}};
}

// A fleet flies at its slowest ship's speed for good, so what collapses waits for the fastest.
static bool is_fast_enough(const bot *self, item_id item, const ship_type_def *ship) {
    const content *rules = self->rules;
    bool beaten = false;
    for (ship_type_id type = 0; type < rules->ship_type_count; type++) {
        const ship_type_def *other = &rules->ship_types[type];
        beaten |= other->tier <= rules->items[item].tier &&
                  other->speed_percent > ship->speed_percent &&
                  shipyard_builds(rules, rules->career.home, type);
    }
    return !rules->items[item].hold_seconds || !beaten;
}

bool bot_ship_suits(const bot *self, item_id item, place_id source, ship_type_id type) {
    const ship_type_def *ship = &self->rules->ship_types[type];
    return ship->tier <= self->tier && is_fast_enough(self, item, ship) &&
           (bot_might_sell(self, self->rules->career.home, type) ||
            bot_might_sell(self, source, type));
}

// A fleet has few places, so none goes to a ship smaller than one that costs a trifle.
static int64_t smallest_hold(const bot *self, item_id item, place_id source) {
    int64_t hold = 0;
    for (ship_type_id type = 0; type < self->rules->ship_type_count; type++) {
        const ship_type_def *ship = &self->rules->ship_types[type];
        if ((double)ship->mean_price < TRIFLE_MINUTES * self->income &&
            bot_ship_suits(self, item, source, type)) {
            hold = MAX(hold, ship->holdspace);
        }
    }
    return hold;
}

static offer best_ships(const bot *self, const known_shelf *shelf, place_id source) {
    const content *rules = self->rules;
    int64_t smallest = smallest_hold(self, shelf->item, source);
    offer best = {0};
    for (ship_type_id type = 0; type < rules->ship_type_count; type++) {
        bool on_sale = rules->ship_types[type].holdspace >= smallest &&
                       bot_ship_suits(self, shelf->item, source, type);
        for (int count = 1; on_sale && count <= MIN(MOST_AT_ONCE, rules->ship_types[type].supply);
             count++) {
            offer ships = ships_for(self, shelf, source, type, count);
            best = bot_prefers(self, &ships, &best) ? ships : best;
        }
    }
    return best;
}

void bot_offer_supply(const bot *self, offer **offers) {
    if (!invests_in(self, BY_KITCHEN) && !invests_in(self, BY_FACTORIES)) {
        return;
    }
    EACH(shelf, self->shelves) {
        place_id source = source_for(self, shelf);
        if (source != NO_ID) {
            arrput(*offers, best_ships(self, shelf, source));
        }
    }
}
