#include "bot/kitchen.h"

#include "bot/runs.h"
#include "bot/trade/ports.h"
#include "content/formulas.h"

static const double TRIFLE_MINUTES = 0.1; // of income: what Max may spend without a thought
static const double BUYERS_PAYBACK_SECONDS = 30;

enum { CLICKS_A_SECOND = 5, LOW_PANTRY_SECONDS = 480, PANTRIES_A_TRIP = 2 };

static bool has(const bot *self, automation which) {
    return automation_is_open(self->rules, which,
                              bot_has_effect(self, EFFECT_AUTOMATION) ? self->rules->tier_count
                                                                      : self->tier);
}

static int clicks_a_second(const bot *self) {
    int last_tier = self->strategy->last_tier_clicked;
    return last_tier && self->tier > last_tier
               ? 0
               : MIN(CLICKS_A_SECOND, self->rules->kitchen.clicks_per_second);
}

void bot_click(bot *self) {
    if (clicks_a_second(self) && SEND(self, action_kitchen_click, .count = clicks_a_second(self))) {
        self->report.clicks += clicks_a_second(self);
    }
}

void bot_sell_jars(bot *self) {
    if (!has(self, AUTOMATION_TILL)) {
        SEND(self, action_kitchen_sell);
    }
}

// Batches a second. One who is mostly away can't count on clicks of their own.
static double pace_of(const bot *self, double batch_rate) {
    if (has(self, AUTOMATION_HANDS)) {
        return batch_rate + self->rules->kitchen.clicks_per_second;
    }
    return batch_rate +
           (self->strategy->sessions_a_day && self->tier > 1 ? 0 : clicks_a_second(self));
}

// Without the boost, which won't last.
static double income_of(const bot *self, const kitchen_info *kitchen) {
    double rate = (double)kitchen->batch_rate;
    return 60 * (double)kitchen->income / (rate + (double)kitchen->clicks.hands) *
           pace_of(self, rate) / (kitchen->boost.seconds_left ? (double)kitchen->boost.factor : 1);
}

static bool buy_upgrade(bot *self, const offer *chosen) {
    return SEND(self, action_kitchen_upgrade, .upgrade = chosen->upgrade.name,
                .max = chosen->upgrade.max);
}

void bot_offer_upgrades(bot *self, offer **offers) {
    const kitchen_info *kitchen = ASK(self, query_kitchen_info);
    const money values[] = {kitchen->price_each, kitchen->batch_size, kitchen->batch_rate};
    self->kitchen_income = income_of(self, kitchen);
    self->income = MAX(self->income, self->kitchen_income);
    for (upgrade which = 0; which < UPGRADE_COUNT && invests_in(self, BY_KITCHEN); which++) {
        double price = (double)kitchen->upgrade_prices.rows[which].price;
        double now = (double)values[which], next = (double)kitchen->upgrades.rows[which].next;
        double factor =
            which == UPGRADE_BATCH_RATE ? pace_of(self, next) / pace_of(self, now) : next / now;
        if (price > 0) {
            arrput(*offers,
                   ((offer){price, self->kitchen_income * (factor - 1), .take = buy_upgrade,
                            .upgrade = {kitchen->upgrades.keys[which],
                                        (double)kitchen->upgrades.rows[which].max_price <
                                            TRIFLE_MINUTES * self->income}}));
        }
    }
}

void bot_stock_pantry(bot *self) {
    self->pantry = (pantry_need){.ingredient = NO_ID};
    const kitchen_info *kitchen =
        invests_in(self, BY_KITCHEN) ? ASK(self, query_kitchen_info) : NULL;
    if (!kitchen || !kitchen->has_pantry || kitchen->shelf_rules.automatic) {
        return;
    }
    const pantry_status *pantry = &kitchen->pantry;
    double factor = pantry->factor, seconds_each = (double)pantry->seconds_each;
    double plain = income_of(self, kitchen) / (pantry->quantity ? factor : 1);
    int64_t seconds_left = pantry->seconds_left + pantry->can_add * pantry->seconds_each;
    item_id ingredient = item_of(self, pantry->item);
    place_id seller = bot_nearest_seller(self, ingredient, self->rules->career.home);
    self->pantry = (pantry_need){seller == NO_ID ? 0 : market_at(self, seller, ingredient)->ask,
                                 plain * (factor - 1) * seconds_each / 60, ingredient};
    if (seconds_left < LOW_PANTRY_SECONDS && seller != NO_ID) {
        double of_use = 60 * MAX(self->minutes_to_tier, 5) / seconds_each;
        self->pantry.lacking = (int)MIN(PANTRIES_A_TRIP * (double)pantry->capacity, of_use);
    }
    if (pantry->can_add) {
        SEND(self, action_kitchen_stock_pantry);
    }
}

// Energy is kept for flights, unless it would overflow or a new tier is about to refill it.
void bot_spend_energy(bot *self) {
    const kitchen_rules *rules = &self->rules->kitchen;
    if (ASK(self, query_kitchen_info)->boost.seconds_left > rules->boost_seconds / 2) {
        return;
    }
    const energy_info *energy = ASK(self, query_energy_info);
    double boost_minutes =
        (double)energy->current / MAX(rules->boost_energy, 1) * rules->boost_seconds / 60;
    if (energy->current >= rules->boost_energy &&
        (energy->current >= energy->max || self->minutes_to_tier < 2 * boost_minutes)) {
        SEND(self, action_kitchen_boost);
    }
}

void bot_review_buyers(bot *self, bool leaving) {
    if (!has(self, AUTOMATION_BUYERS)) {
        return;
    }
    const kitchen_info *kitchen = ASK(self, query_kitchen_info);
    for (upgrade which = 0; which < UPGRADE_COUNT; which++) {
        const upgrade_row *row = &kitchen->upgrades.rows[which];
        bool on = invests_in(self, BY_KITCHEN) &&
                  (leaving || (double)row->payback_seconds < BUYERS_PAYBACK_SECONDS);
        if (on != row->buyer) {
            SEND(self, action_kitchen_buyer, .upgrade = kitchen->upgrades.keys[which], .on = on);
        }
    }
}
