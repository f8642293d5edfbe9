#include "ui/factory/landing_pads.h"

#include "base/hash.h"
#include "base/text.h"

// A ship comes down in the last seconds of its flight, and lifts off in the first.
enum { DESCENT_TICKS = 4 * TICKS_PER_SECOND };
// An answer may still say that it flies for a moment after it has landed.
enum { LATEST_ANSWER_TICKS = 2 * TICKS_PER_SECOND };
enum { USUAL_CARGO = 0xF0524A, NO_PAD = -1 };

// Its first order there to take goods on or, if not `takes`, to give them up. NULL for none.
static const fleet_order_row *order_at(const fleet_update *fleet, const char *location,
                                       bool takes) {
    EACH_ROW(order, fleet->orders) {
        if (text_equal(order->location, location) &&
            takes == (text_equal(order->action, "buy") || text_equal(order->action, "load"))) {
            return order;
        }
    }
    return NULL;
}

static pad_state state_in_port(const fleet_update *fleet, const char *location) {
    if (!text_equal(fleet->status.state, "trading")) {
        return PAD_PARKED;
    }
    return order_at(fleet, location, true) && fleet->filled_space ? PAD_LOADING
           : order_at(fleet, location, false)                     ? PAD_UNLOADING
                                                                  : PAD_PARKED;
}

static scene_pad visit_of(const fleet_update *fleet, const char *location, int64_t tick) {
    bool from_here = text_equal(fleet->location, location);
    int64_t to_go = fleet->arrives - tick, gone = tick - fleet->departed;
    if (!*fleet->destination) {
        return (scene_pad){from_here ? state_in_port(fleet, location) : PAD_EMPTY};
    }
    if (from_here && gone < DESCENT_TICKS) {
        return (scene_pad){PAD_LEAVING, (double)MAX(gone, 0) / DESCENT_TICKS};
    }
    if (text_equal(fleet->destination, location) && to_go < DESCENT_TICKS &&
        to_go > -LATEST_ANSWER_TICKS) {
        return (scene_pad){PAD_LANDING, 1 - (double)MAX(to_go, 0) / DESCENT_TICKS};
    }
    return (scene_pad){PAD_EMPTY};
}

static void describe_ship(scene_pad *pad, const fleet_update *fleet) {
    const fleet_ship_row *flagship = fleet->ships.count ? &fleet->ships.rows[0] : NULL;
    pad->ship =
        ship_picture_of(flagship ? flagship->type : NULL, flagship ? flagship->look : NULL, false);
    pad->is_captains = text_equal(fleet->status.state, "captain");
    pad->filled = (double)fleet->filled_space / (double)MAX(fleet->holdspace, 1);
    pad->cargo_color = USUAL_CARGO;
    int64_t most = 0;
    EACH_ROW(cargo, fleet->cargo) {
        if (cargo->quantity > most) {
            most = cargo->quantity;
            pad->cargo_color = cargo->item.color;
        }
    }
}

static int pad_held_by(const landing_pads *self, uint64_t holder) {
    for (int i = 0; i < MOST_PADS; i++) {
        if (self->holders[i] == holder) {
            return i;
        }
    }
    return NO_PAD;
}

// First those that hold a pad already, and then the `newcomers`.
static void give_pads(landing_pads *self, const fleet_info *info, const char *location,
                      int64_t tick, bool newcomers) {
    EACH_ROW(fleet, info->fleets) {
        scene_pad visit = visit_of(fleet, location, tick);
        uint64_t holder = hash_text(0, fleet->status.name) | 1;
        int pad = pad_held_by(self, holder);
        pad = pad == NO_PAD && newcomers ? pad_held_by(self, 0) : pad;
        if (visit.state == PAD_EMPTY || pad == NO_PAD) {
            continue;
        }
        int64_t held_for = tick - self->free_at[pad];
        if (self->free_at[pad] && held_for < DESCENT_TICKS) {
            if (visit.state == PAD_LEAVING && !self->holders[pad]) {
                continue;
            }
            visit = (scene_pad){PAD_LANDING, (double)MAX(held_for, 0) / DESCENT_TICKS};
        }
        describe_ship(&visit, fleet);
        self->port.pads[pad] = visit;
        self->holders[pad] = holder;
        self->count = MAX(self->count, pad + 1);
    }
    for (int i = 0; i < MOST_PADS; i++) {
        if (self->port.pads[i].state == PAD_EMPTY && (newcomers || self->holders[i])) {
            self->holders[i] = 0;
            self->free_at[i] = tick;
        }
    }
}

void landing_pads_update(landing_pads *self, const fleet_info *info, const char *location,
                         int64_t tick) {
    int callers = 0;
    EACH_ROW(fleet, info->fleets) {
        callers += order_at(fleet, location, true) || order_at(fleet, location, false) ||
                   visit_of(fleet, location, tick).state != PAD_EMPTY;
    }
    self->count = CLAMP_TO(callers, MAX(self->count, 1), MOST_PADS);
    self->port = (floor_port){0};
    give_pads(self, info, location, tick, false);
    give_pads(self, info, location, tick, true);
}
