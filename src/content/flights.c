#include "content/flights.h"

#include "base/fixed.h"

enum { UNITS_PER_AU = 1000 };

typedef struct {
    int64_t x, y;
} position;

int64_t orbit_angle(const content *data, body_id body, int64_t tick) {
    const body_def *def = &data->bodies[body];
    int64_t start = (int64_t)def->orbit_start * FIXED_ONE / 360;
    return (start + fixed_phase(tick, def->orbit_seconds * TICKS_PER_SECOND)) & (FIXED_ONE - 1);
}

static position position_of(const content *data, body_id body, int64_t tick) {
    position at = {0, 0};
    for (; body != NO_ID; body = data->bodies[body].parent) {
        int64_t angle = orbit_angle(data, body, tick);
        at.x += data->bodies[body].orbit_radius * fixed_cosine(&data->sines, angle) / FIXED_ONE;
        at.y += data->bodies[body].orbit_radius * fixed_sine(&data->sines, angle) / FIXED_ONE;
    }
    return at;
}

// Under steady thrust, time grows with the root of the distance.
static int64_t hop_seconds(const content *data, place_id from, place_id to, int64_t tick) {
    if (from == to) {
        return 0;
    }
    position a = position_of(data, data->places[from].body, tick);
    position b = position_of(data, data->places[to].body, tick);
    int64_t distance = integer_root((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
    int64_t root = integer_root(distance * UNITS_PER_AU);
    return data->travel.dock_seconds +
           divide_up(root * data->travel.seconds_per_root, UNITS_PER_AU);
}

static void offer(course *known, course other) {
    if (known->seconds < 0 || other.seconds < known->seconds) {
        *known = other;
    }
}

static void offer_steps_from(const content *data, place_id here, place_id to, int64_t tick,
                             course *best) {
    const place_def *port = &data->places[here];
    course so_far = best[here];
    for (place_id next = 0; next < data->place_count; next++) {
        const place_def *other = &data->places[next];
        if (other->system == port->system && (next == to || other->jump_count)) {
            offer(&best[next], (course){so_far.seconds + hop_seconds(data, here, next, tick),
                                        so_far.jumps, so_far.first_gate});
        }
    }
    for (int i = 0; i < port->jump_count; i++) {
        offer(&best[port->jumps[i]],
              (course){so_far.seconds + data->travel.jump_seconds, so_far.jumps + 1,
                       so_far.jumps ? so_far.first_gate : here});
    }
}

// Dijkstra's search, over the gates.
course orbit_course(const content *data, place_id from, place_id to, int64_t tick) {
    if (data->places[from].system == data->places[to].system) {
        return (course){hop_seconds(data, from, to, tick), 0, NO_ID};
    }
    course best[CONTENT_MAX_PLACES];
    bool done[CONTENT_MAX_PLACES] = {false};
    for (place_id place = 0; place < CONTENT_MAX_PLACES; place++) {
        best[place] = (course){place == from ? 0 : -1, 0, NO_ID};
    }
    for (place_id here = from; here != NO_ID && here != to;) {
        done[here] = true;
        offer_steps_from(data, here, to, tick, best);
        here = NO_ID;
        for (place_id next = 0; next < data->place_count; next++) {
            if (!done[next] && best[next].seconds >= 0 &&
                (here == NO_ID || best[next].seconds < best[here].seconds)) {
                here = next;
            }
        }
    }
    return best[to];
}

flight flight_along(const content *data, course way, int64_t speed_percent, int64_t ships,
                    money yearly_upkeep) {
    if (way.seconds < 0) {
        return (flight){way, .ticks = -1};
    }
    int64_t seconds = MAX(divide_up(way.seconds * 100, speed_percent), 1);
    return (flight){way, seconds * TICKS_PER_SECOND,
                    divide_up(way.seconds, data->travel.seconds_per_fuel) * ships,
                    money_scale_up(yearly_upkeep, seconds, data->career.year_seconds)};
}

// From half as dear again where there is no industry, to half price where there is most.
int64_t travel_fuel_price(const content *data, place_id place) {
    int32_t industry = data->places[place].ratings[RATING_INDUSTRY];
    return divide_up(data->travel.fuel_price * (3 * CONTENT_MAX_RATING - 2 * industry),
                     2 * CONTENT_MAX_RATING);
}
