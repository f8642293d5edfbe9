#include "bot/trade/ports.h"

#include "content/flights.h"
#include "content/formulas.h"

enum { MEASURE_EVERY_TICKS = 10 * TICKS_PER_MINUTE };
static const double NO_WAY = 1e9;

// The share by which each unit bought raises the price of the next.
static double slope_of(const market_rules *rules, int64_t depth) {
    return (double)(impact_area(rules, depth, 1, 1) - impact_area(rules, depth, 0, 1)) /
           (double)impact_area_scale(depth);
}

void bot_read_port(bot *self, place_id place) {
    const market_info *market = ASK(self, query_market_info, .location = port_name(self, place));
    double spread = self->rules->market.spread_permille / 1000.0;
    EACH_ROW(row, market->goods) {
        known_market *known = &self->ports[place].markets[item_of(self, row->item)];
        double normal = (double)row->normal;
        if (*row->locked) {
            *known = (known_market){0};
        } else if (row->ask > 0) {
            double bid = MIN(normal * (1 - spread) / (1 + spread), 1.2 * (double)row->bid);
            *known = (known_market){normal, bid, (double)(row->stock + row->demand) / 2};
        } else {
            *known = (known_market){0, normal, MAX((double)row->demand, known->depth), row->wanted};
        }
        known->slope = slope_of(&self->rules->market, MAX((int64_t)known->depth, 1));
    }
    self->ports[place].seen = true;
}

static void measure_distances(bot *self) {
    int count = self->rules->place_count;
    for (place_id from = 0; from < count; from++) {
        for (place_id to = 0; to < count; to++) {
            int64_t seconds = orbit_course(self->rules, from, to, self->tick).seconds;
            self->ports[from].seconds[to] = seconds < 0 ? NO_WAY : (double)seconds;
        }
    }
    self->distances_at = self->tick;
}

void bot_review_ports(bot *self) {
    bool more_open = self->ports_opened != bot_opened(self);
    if (!more_open && self->tick < self->distances_at + MEASURE_EVERY_TICKS) {
        return;
    }
    const map_info *map = ASK(self, query_map_info);
    measure_distances(self);
    for (place_id place = 0; place < map->ports.count; place++) {
        if (map->ports.rows[place].seen && (more_open || !self->ports[place].seen)) {
            bot_read_port(self, place);
        }
    }
    self->ports_opened = bot_opened(self);
}

place_id bot_nearest_seller(const bot *self, item_id item, place_id from) {
    place_id best = NO_ID;
    for (place_id place = 0; place < self->rules->place_count; place++) {
        if (market_at(self, place, item)->ask > 0 && is_nearer(self, from, place, best)) {
            best = place;
        }
    }
    return best;
}

// The first tier's goods are everywhere, and near home are all that a newcomer needs.
static bool is_of_interest(const bot *self, const place_weight *weights, int count) {
    for (int i = 0; i < count; i++) {
        item_id item = weights[i].goods.item;
        int tier = item == NO_ID ? 0 : self->rules->items[item].tier;
        if (tier > 1 && tier <= self->tier) {
            return true;
        }
    }
    return false;
}

place_id bot_port_to_see(const bot *self, place_id from) {
    place_id best = NO_ID;
    for (place_id place = 0; place < self->rules->place_count; place++) {
        const place_def *port = &self->rules->places[place];
        double nearest = best == NO_ID ? NO_WAY : seconds_between(self, from, best);
        if (!self->ports[place].seen && seconds_between(self, from, place) < nearest &&
            (is_of_interest(self, port->production, port->production_count) ||
             is_of_interest(self, port->consumption, port->consumption_count))) {
            best = place;
        }
    }
    return best;
}
