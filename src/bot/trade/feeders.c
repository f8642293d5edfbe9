#include "bot/trade/feeders.h"

#include "bot/industry/plots.h"
#include "bot/trade/supply.h"

#include <math.h>

static const double LOAD_MINUTES = 10, STOCK_MINUTES = 20; // of what the chains take
static const double ROOM_TO_GROW = 2.5;                    // for a second plot and better machines

bool bot_feeds(const bot *self, item_id item) {
    const known_shelf *shelf = bot_shelf_of(self, item);
    return shelf && *shelf->fleet;
}

// The shelf's own fleet may have just emptied the warehouse, and then the port makes up the load.
static void give_orders(bot *self, feeder *fleet) {
    const char *good = item_name(self, fleet->item);
    const char *from = port_name(self, bot_shelf_of(self, fleet->item)->source);
    int64_t load = llround(ceil(LOAD_MINUTES * fleet->rate));
    fleet_order_row orders[] = {
        {from, "load", good, .quantity = load, .has_quantity = true},
        {from, "buy", good, .quantity = load, .has_quantity = true},
        {port_name(self, fleet->to), "unload", good,
         .quantity = llround(ceil(STOCK_MINUTES * fleet->rate)), .has_quantity = true},
    };
    if (SEND(self, action_fleet_orders, .fleet = fleet->fleet,
             .orders = {.rows = orders, .count = COUNT_OF(orders)})) {
        fleet->ordered = fleet->rate;
    }
}

static void note_import(bot *self, place_id to, const import *input) {
    feeder *known = FIND(row, self->feeders, row->item == input->item && row->to == to);
    if (known) {
        known->rate += input->rate;
    } else {
        arrput(self->feeders, ((feeder){input->item, to, .rate = input->rate}));
    }
}

void bot_review_feeders(bot *self) {
    EACH(fleet, self->feeders) {
        fleet->rate = 0;
    }
    EACH(plot, self->industry->plots) {
        EACH(line, plot->lines) {
            for (int i = 0; line->for_shelf && i < line->import_count; i++) {
                if (bot_feeds(self, line->imports[i].item)) {
                    note_import(self, plot->place, &line->imports[i]);
                }
            }
        }
    }
    EACH(fleet, self->feeders) {
        if (*fleet->fleet && fleet->rate > fleet->ordered) {
            give_orders(self, fleet);
        }
    }
}

// Only the command for a shelf's fleet buys a ship where the captain has none.
static bool buy_feeder(bot *self, const offer *chosen) {
    feeder *fleet = &self->feeders[chosen->feeder.index];
    const fleet_update *state = bot_buy_for_shelf(
        self, fleet->item, bot_shelf_of(self, fleet->item)->source, NULL, chosen->feeder.type);
    if (state) {
        text_copy(fleet->fleet, sizeof fleet->fleet, state->status.name);
        give_orders(self, fleet);
    }
    return state;
}

// A faster ship is worth a little more, as it gets the chain going sooner.
static offer ship_for(const bot *self, const feeder *fleet, place_id from, ship_type_id type) {
    const ship_type_def *ship = &self->rules->ship_types[type];
    shuttle trip =
        bot_shuttle(self, fleet->item, from, fleet->to, ship->holdspace, ship->speed_percent);
    double worth = bot_line_gain(self, &(production_line){fleet->item, .for_shelf = true});
    double share = MIN(trip.carried / (ROOM_TO_GROW * fleet->rate), 1);
    return (offer){(double)(ship->mean_price + ship->standard_deviation),
                   worth * share * STOCK_MINUTES / (STOCK_MINUTES + trip.minutes), .lasting = true,
                   .take = buy_feeder, .feeder = {(int)(fleet - self->feeders), type}};
}

void bot_offer_feeders(const bot *self, offer **offers) {
    EACH(fleet, self->feeders) {
        if (*fleet->fleet || fleet->rate == 0) {
            continue;
        }
        place_id from = bot_shelf_of(self, fleet->item)->source;
        offer best = {0};
        for (ship_type_id type = 0; type < self->rules->ship_type_count; type++) {
            offer ship = ship_for(self, fleet, from, type);
            if (bot_ship_suits(self, fleet->item, from, type) && bot_prefers(self, &ship, &best)) {
                best = ship;
            }
        }
        arrput(*offers, best);
    }
}
