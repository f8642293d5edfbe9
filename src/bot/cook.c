#include "bot/cook.h"

#include "bot/trade/atlas.h"

static const char *const upgrades[] = {"price_each", "batch_size", "batch_rate"};

enum { LOW_PANTRY_SECONDS = 480, PANTRIES_A_TRIP = 2 };

static int clicks_a_second(const mind *self) {
    return MIN(BOT_CLICKS_A_SECOND, self->rules->kitchen.clicks_per_second);
}

void cook_click(mind *self) {
    if (mind_do(self, "action.kitchen.click", "{s:i}", "count", clicks_a_second(self))) {
        self->report.clicks += clicks_a_second(self);
    }
}

// Batches a second. One who is mostly away can't count on clicks.
static double pace_of(const mind *self, double batch_rate) {
    return batch_rate +
           (self->strategy->sittings_a_day && self->tier > 1 ? 0 : clicks_a_second(self));
}

// Without the boost, which won't last.
static double income_of(const mind *self, const json_t *info) {
    const json_t *boost = json_object_get(info, "boost");
    double rate = heard_number(info, "batch_rate");
    return 60 * heard_number(info, "income") / rate * pace_of(self, rate) /
           (wire_int(boost, "seconds_left") ? heard_number(boost, "factor") : 1);
}

static bool buy_upgrade(mind *self, const offer *chosen) {
    return mind_do(self, "action.kitchen.upgrade", "{s:s}", "upgrade", upgrades[chosen->choice]);
}

void cook_add_offers(mind *self, offer **offers) {
    const json_t *info = mind_ask(self, "kitchen.info", "{}");
    self->kitchen_income = income_of(self, info);
    self->income = MAX(self->income, self->kitchen_income);
    for (int i = 0; i < COUNT_OF(upgrades) && mind_invests_in(self, BY_KITCHEN); i++) {
        double price = heard_number(json_object_get(info, "upgrade_prices"), upgrades[i]);
        double now = heard_number(info, upgrades[i]);
        double next =
            heard_number(json_object_get(json_object_get(info, "upgrades"), upgrades[i]), "next");
        double factor =
            i == UPGRADE_BATCH_RATE ? pace_of(self, next) / pace_of(self, now) : next / now;
        if (price > 0) {
            offer step = {price, self->kitchen_income * (factor - 1), .choice = i,
                          .take = buy_upgrade};
            arrput(*offers, step);
        }
    }
}

void cook_tend_pantry(mind *self) {
    self->pantry = (pantry_state){.ingredient = NO_ID};
    if (!mind_invests_in(self, BY_KITCHEN)) {
        return;
    }
    const json_t *info = mind_ask(self, "kitchen.info", "{}");
    const json_t *pantry = json_object_get(info, "pantry");
    if (!json_is_object(pantry)) {
        return;
    }
    double factor = heard_number(pantry, "factor");
    double plain = income_of(self, info) / (wire_int(pantry, "quantity") ? factor : 1);
    int64_t at_hand = wire_int(pantry, "can_add");
    int64_t seconds_each = wire_int(pantry, "seconds_each");
    int64_t seconds_left = wire_int(pantry, "seconds_left") + at_hand * seconds_each;
    item_id ingredient = heard_item(self, pantry);
    place_id seller = atlas_seller(self, ingredient, self->rules->career.home);
    self->pantry = (pantry_state){seller == NO_ID ? 0 : atlas_stall(self, seller, ingredient)->ask,
                                  plain * (factor - 1) * (double)seconds_each / 60, ingredient};
    if (seconds_left < LOW_PANTRY_SECONDS && seller != NO_ID) {
        double of_use = 60 * MAX(self->minutes_to_tier, 5) / (double)seconds_each;
        self->pantry.lacking = (int)MIN(PANTRIES_A_TRIP * heard_number(pantry, "capacity"), of_use);
    }
    if (at_hand) {
        mind_do(self, "action.kitchen.stock_pantry", "{}");
    }
}

// Energy is kept for flights, unless it would overflow or a new tier is about to refill it.
void cook_spend_energy(mind *self) {
    const kitchen_rules *rules = &self->rules->kitchen;
    const json_t *boost = json_object_get(mind_ask(self, "kitchen.info", "{}"), "boost");
    if (wire_int(boost, "seconds_left") > rules->boost_seconds / 2) {
        return;
    }
    const json_t *gauge = mind_ask(self, "energy.info", "{}");
    double energy = heard_number(gauge, "current");
    double boost_minutes = energy / MAX(rules->boost_energy, 1) * rules->boost_seconds / 60;
    if (energy >= rules->boost_energy &&
        (energy >= heard_number(gauge, "max") || self->minutes_to_tier < 2 * boost_minutes)) {
        mind_do(self, "action.kitchen.boost", "{}");
    }
}
