#include "bot/trade/atlas.h"

#include <math.h>

enum { CHART_EVERY_TICKS = 10 * TICKS_PER_MINUTE, FULL_TURN = 65536 };
static const double NO_WAY = 1e9;

atlas *atlas_new(const content *rules) {
    atlas *self = NEW(atlas);
    self->stalls = NEW_ARRAY(stall, rules->place_count * rules->item_count);
    self->seen = NEW_ARRAY(bool, rules->place_count);
    self->seconds = NEW_ARRAY(double, rules->place_count * rules->place_count);
    return self;
}

void atlas_free(atlas *self) {
    free(self->stalls);
    free(self->seen);
    free(self->seconds);
    free(self);
}

static void read_port(mind *self, place_id place) {
    const json_t *market = mind_ask_port(self, "market", place);
    double spread = self->rules->market.spread_permille / 1000.0;
    for (int i = 0; i < wire_count(market, "goods"); i++) {
        const json_t *row = wire_row(market, "goods", i);
        stall *known = (stall *)atlas_stall(self, place, heard_item(self, row));
        double normal = heard_number(row, "normal");
        double demand = heard_number(row, "demand");
        if (*wire_text(row, "locked")) {
            *known = (stall){0};
        } else if (heard_number(row, "ask") > 0) {
            *known = (stall){normal, normal * (1 - spread) / (1 + spread),
                             (heard_number(row, "stock") + demand) / 2};
            known->bid = MIN(known->bid, 1.2 * heard_number(row, "bid"));
        } else {
            *known = (stall){0, normal, MAX(demand, known->depth), wire_bool(row, "wanted")};
        }
    }
    self->atlas->seen[place] = true;
}

typedef struct {
    double x, y; // in astronomical units
} position;

static position position_of(const mind *self, const json_t *map, place_id place) {
    position at = {0, 0};
    for (body_id body = self->rules->places[place].body; body != NO_ID;
         body = self->rules->bodies[body].parent) {
        const json_t *row = wire_row(map, "bodies", body);
        double angle = 2 * M_PI * heard_number(row, "angle") / FULL_TURN;
        at.x += heard_number(row, "orbit_radius") / 1000 * cos(angle);
        at.y += heard_number(row, "orbit_radius") / 1000 * sin(angle);
    }
    return at;
}

static double hop_seconds(const mind *self, const json_t *map, place_id from, place_id to) {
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

static void chart(mind *self, const json_t *map) {
    int ports = self->rules->place_count;
    double *seconds = self->atlas->seconds;
    for (int i = 0; i < ports * ports; i++) {
        seconds[i] = i / ports == i % ports ? 0 : hop_seconds(self, map, i / ports, i % ports);
    }
    for (place_id gate = 0; gate < ports; gate++) {
        for (int i = 0; i < ports * ports && self->rules->places[gate].jump_count; i++) {
            double by_gate =
                atlas_seconds(self, i / ports, gate) + atlas_seconds(self, gate, i % ports);
            seconds[i] = MIN(seconds[i], by_gate);
        }
    }
    self->atlas->charted = self->tick;
}

void atlas_update(mind *self) {
    atlas *known = self->atlas;
    bool new_tier = known->tier != self->tier;
    if (!new_tier && self->tick < known->charted + CHART_EVERY_TICKS) {
        return;
    }
    json_t *map = json_incref((json_t *)mind_ask(self, "map.info", "{}"));
    chart(self, map);
    for (place_id place = 0; place < self->rules->place_count; place++) {
        if (wire_bool(wire_row(map, "ports", place), "seen") && (new_tier || !known->seen[place])) {
            read_port(self, place);
        }
    }
    known->tier = self->tier;
    json_decref(map);
}

void atlas_note_visit(mind *self, place_id place) {
    if (!self->atlas->seen[place]) {
        read_port(self, place);
    }
}

double atlas_rate(const mind *self, const stall *market) {
    return market->depth * 60 / self->rules->market.refill_seconds;
}

place_id atlas_seller(const mind *self, item_id item, place_id near) {
    place_id best = NO_ID;
    for (place_id place = 0; place < self->rules->place_count; place++) {
        if (atlas_stall(self, place, item)->ask > 0 &&
            (best == NO_ID || atlas_seconds(self, near, place) < atlas_seconds(self, near, best))) {
            best = place;
        }
    }
    return best;
}

// The first tier's goods are everywhere, and near home are all that a newcomer needs.
static bool is_of_interest(const mind *self, const place_weight *weights, int count) {
    for (int i = 0; i < count; i++) {
        item_id item = weights[i].goods.item;
        int tier = item == NO_ID ? 0 : self->rules->items[item].tier;
        if (tier > 1 && tier <= self->tier) {
            return true;
        }
    }
    return false;
}

place_id atlas_port_to_see(const mind *self, place_id from) {
    place_id best = NO_ID;
    for (place_id place = 0; place < self->rules->place_count; place++) {
        const place_def *port = &self->rules->places[place];
        double nearest = best == NO_ID ? NO_WAY : atlas_seconds(self, from, best);
        if (!self->atlas->seen[place] && atlas_seconds(self, from, place) < nearest &&
            (is_of_interest(self, port->production, port->production_count) ||
             is_of_interest(self, port->consumption, port->consumption_count))) {
            best = place;
        }
    }
    return best;
}
