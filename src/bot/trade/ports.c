#include "bot/trade/ports.h"

#include "base/fixed.h"

#include <math.h>

enum { MEASURE_EVERY_TICKS = 10 * TICKS_PER_MINUTE };
static const double NO_WAY = 1e9;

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
    }
    self->ports[place].seen = true;
}

typedef struct {
    double x, y; // in astronomical units
} position;

static position position_of(const bot *self, const map_info *map, place_id place) {
    position at = {0, 0};
    for (body_id body = self->rules->places[place].body; body != NO_ID;
         body = self->rules->bodies[body].parent) {
        const body_row *row = ROW(map->bodies, body);
        double angle = 2 * M_PI * (double)row->angle / FIXED_ONE;
        at.x += (double)row->orbit_radius / 1000 * cos(angle);
        at.y += (double)row->orbit_radius / 1000 * sin(angle);
    }
    return at;
}

// An estimate of the world's flight time, which is rounded up at each step.
static double hop_seconds(const bot *self, const map_info *map, place_id from, place_id to) {
    const content *rules = self->rules;
    const place_def *port = &rules->places[from];
    for (int i = 0; i < port->jump_count; i++) {
        if (port->jumps[i] == to) {
            return rules->travel.jump_seconds;
        }
    }
    if (port->system != rules->places[to].system) {
        return NO_WAY;
    }
    position a = position_of(self, map, from), b = position_of(self, map, to);
    return rules->travel.dock_seconds +
           rules->travel.seconds_per_root * sqrt(hypot(a.x - b.x, a.y - b.y));
}

static void measure_distances(bot *self, const map_info *map) {
    int count = self->rules->place_count;
    for (place_id from = 0; from < count; from++) {
        for (place_id to = 0; to < count; to++) {
            self->ports[from].seconds[to] = from == to ? 0 : hop_seconds(self, map, from, to);
        }
    }
    for (place_id gate = 0; gate < count; gate++) {
        for (place_id from = 0; from < count && self->rules->places[gate].jump_count; from++) {
            double *seconds = self->ports[from].seconds;
            for (place_id to = 0; to < count; to++) {
                seconds[to] = MIN(seconds[to], seconds[gate] + seconds_between(self, gate, to));
            }
        }
    }
    self->distances_at = self->tick;
}

void bot_review_ports(bot *self) {
    bool new_tier = self->ports_tier != self->tier;
    if (!new_tier && self->tick < self->distances_at + MEASURE_EVERY_TICKS) {
        return;
    }
    const map_info *map = ASK(self, query_map_info);
    measure_distances(self, map);
    for (place_id place = 0; place < map->ports.count; place++) {
        if (map->ports.rows[place].seen && (new_tier || !self->ports[place].seen)) {
            bot_read_port(self, place);
        }
    }
    self->ports_tier = self->tier;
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
