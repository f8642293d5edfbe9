#include "bot/trade/supply.h"

#include "bot/industry/expansion.h"
#include "bot/shelves.h"
#include "bot/trade/fleets.h"
#include "content/flights.h"
#include "content/formulas.h"

static const double RELIED_ON = 0.7; // of what a fleet carries now, as planets drift apart

enum { MOST_AT_ONCE = 3 };

static void set_fleet(const bot *self, known_shelf *shelf, int64_t hold, int64_t speed) {
    const content *rules = self->rules;
    course way = {(int64_t)seconds_between(self, shelf->source, rules->career.home)};
    int64_t flight_ticks = flight_along(rules, way, speed, 1, 0).ticks;
    int64_t lap = 2 * (flight_ticks + (int64_t)rules->fleet.turnaround_seconds * TICKS_PER_SECOND);
    double landed = (double)hold_share_left(rules, shelf->item, flight_ticks) / WHOLE_SHARE;
    shelf->hold = hold;
    shelf->speed = speed;
    shelf->lost = 1 - landed;
    shelf->carried = RELIED_ON * landed * (double)hold / rules->items[shelf->item].space *
                     TICKS_PER_MINUTE / (double)lap;
}

static void note_fleet(const bot *self, known_shelf *shelf, const fleet_update *state) {
    set_fleet(self, shelf, state->holdspace, state->speed);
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

static bool buy_ships(bot *self, const offer *chosen) {
    known_shelf *shelf = bot_shelf_of(self, chosen->shelf.item);
    place_id source = source_for(self, shelf);
    ship_type_id type = chosen->shelf.type;
    for (int bought = 0; bought < chosen->shelf.count; bought++) {
        if (!SEND(self, action_fleet_supply_shelf, .commodity = item_name(self, shelf->item),
                  .location = port_name(self, source), .fleet = *shelf->fleet ? shelf->fleet : NULL,
                  .buy = self->rules->ship_types[type].name)) {
            bot_note_sold_out(self, source, type);
            bot_note_sold_out(self, self->rules->career.home, type);
            return bought > 0;
        }
        const fleet_update *state = bot_next_event(self, &fleet_update_type);
        text_copy(shelf->fleet, sizeof shelf->fleet, state->status.name);
        shelf->source = source;
        note_fleet(self, shelf, state);
    }
    return true;
}

static offer ships_for(const bot *self, const known_shelf *shelf, place_id source,
                       ship_type_id type, int count) {
    const ship_type_def *def = &self->rules->ship_types[type];
    known_shelf grown = {shelf->item, .source = source};
    set_fleet(self, &grown, shelf->hold + (int64_t)count * def->holdspace,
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

static offer best_ships(const bot *self, const known_shelf *shelf, place_id source) {
    const content *rules = self->rules;
    offer best = {0};
    for (ship_type_id type = 0; type < rules->ship_type_count; type++) {
        bool on_sale =
            rules->ship_types[type].tier <= self->tier &&
            is_fast_enough(self, shelf->item, &rules->ship_types[type]) &&
            (bot_might_sell(self, rules->career.home, type) || bot_might_sell(self, source, type));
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
