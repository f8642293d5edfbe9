#include "bot/career.h"

#include "bot/industry/plots.h"
#include "bot/trade/ports.h"

static const double DELIVERY_LEAD_MINUTES = 60, LONGEST_DELIVERY_MINUTES = 15;

enum { CLICKS_A_SECOND = 5, LOW_PANTRY_SECONDS = 480, PANTRIES_A_TRIP = 2 };

static int clicks_a_second(const bot *self) {
    return MIN(CLICKS_A_SECOND, self->rules->kitchen.clicks_per_second);
}

void bot_click(bot *self) {
    if (SEND(self, action_kitchen_click, .count = clicks_a_second(self))) {
        self->report.clicks += clicks_a_second(self);
    }
}

// Batches a second. One who is mostly away can't count on clicks.
static double pace_of(const bot *self, double batch_rate) {
    return batch_rate +
           (self->strategy->sessions_a_day && self->tier > 1 ? 0 : clicks_a_second(self));
}

// Without the boost, which won't last.
static double income_of(const bot *self, const kitchen_info *kitchen) {
    double rate = (double)kitchen->batch_rate;
    return 60 * (double)kitchen->income / rate * pace_of(self, rate) /
           (kitchen->boost.seconds_left ? (double)kitchen->boost.factor : 1);
}

static bool buy_upgrade(bot *self, const offer *chosen) {
    return SEND(self, action_kitchen_upgrade, .upgrade = chosen->upgrade);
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
                            .upgrade = kitchen->upgrades.keys[which]}));
        }
    }
}

void bot_stock_pantry(bot *self) {
    self->pantry = (pantry_need){.ingredient = NO_ID};
    const kitchen_info *kitchen =
        invests_in(self, BY_KITCHEN) ? ASK(self, query_kitchen_info) : NULL;
    if (!kitchen || !kitchen->has_pantry) {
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

bool bot_delivery_is_due(const bot *self) {
    return !invests_in(self, BY_FACTORIES) || self->strategy->sessions_a_day ||
           self->minutes_to_price < DELIVERY_LEAD_MINUTES;
}

const career_info *bot_read_career(bot *self) {
    const career_info *career = ASK(self, query_career_info);
    bot_report *report = &self->report;
    for (int i = 0; i < career->history.count; i++) {
        const tier_history_row *row = &career->history.rows[i];
        if (i == LENGTH(report->tiers)) {
            arrput(report->tiers, (tier_report){.began = row->tick});
        }
        tier_report *tier = &report->tiers[i];
        text_copy(tier->name, sizeof tier->name, row->name);
        tier->ended = i + 1 < career->history.count ? row[1].tick : self->tick;
        for (income_source source = 0; source < INCOME_SOURCES; source++) {
            tier->income[source] = *ENTRY(row->income, income_source_names[source]);
        }
    }
    report->wealth = career->wealth;
    report->finished = !career->has_next;
    self->tier = (int)career->tier;
    return career;
}

// The kitchen's income is known exactly. The rest comes in lumps, so it is averaged.
static void estimate_income(bot *self, const career_info *career) {
    income_sample now = {(double)self->tick / TICKS_PER_MINUTE};
    for (income_source source = BY_TRADE; source < INCOME_SOURCES; source++) {
        now.earned += (double)*ENTRY(career->income, income_source_names[source]);
    }
    income_sample *then = &self->samples[self->sample_count++ % INCOME_SAMPLES];
    self->income = self->kitchen_income +
                   MAX(now.earned - then->earned, 0) / MAX(now.minutes - then->minutes, 1);
    *then = now;
}

// Notes what is still to deliver, and how long the tier will take. True if some of it is at hand.
static bool estimate_wait(bot *self, const tier_progress *next) {
    bool at_hand = false;
    self->minutes_to_tier = self->minutes_to_price =
        MAX((double)next->price - (double)next->funds, 0) / MAX(self->income, 1);
    memset(self->undelivered, 0, sizeof self->undelivered);
    EACH_ROW(row, next->delivery) {
        item_id item = item_of(self, row->item);
        int64_t left = self->undelivered[item] = row->needed - row->delivered;
        double minutes = (double)left / MAX(bot_output(self, item, NO_ID), 1);
        self->minutes_to_tier = MAX(self->minutes_to_tier, MIN(minutes, LONGEST_DELIVERY_MINUTES));
        at_hand |= left > 0 && row->at_hand > 0;
    }
    return at_hand;
}

bool bot_review_career(bot *self) {
    const career_info *career = bot_read_career(self);
    estimate_income(self, career);
    bool can_deliver = estimate_wait(self, &career->next);
    if (career->next.can_buy && SEND(self, action_kitchen_next_tier)) {
        bot_note_purchase(self);
        self->kitchen_income = 0;
        bot_review_career(self);
        return true;
    }
    if (can_deliver && bot_delivery_is_due(self)) {
        SEND(self, action_career_deliver);
    }
    return false;
}

// Research costs no cash, so it takes the cheapest first.
static bool buy_cheapest_research(bot *self) {
    const research_info *info = ASK(self, query_research_info);
    const char *cheapest = NULL;
    int64_t fewest_packs = INT64_MAX;
    memset(self->science, 0, sizeof self->science);
    self->research_power = 0;
    EACH_ROW(row, info->research) {
        if (text_equal(row->effect, content_effect_names[EFFECT_POWER])) {
            self->research_power += (int)(row->amount * row->level);
        }
        int64_t packs = 0;
        EACH_ROW(cost, row->cost) {
            science_need *need = &self->science[item_of(self, cost->item)];
            if (!*row->locked && row->level < row->levels) {
                *need = (science_need){MAX(need->cost, cost->needed), cost->stock};
            }
            packs += cost->needed;
        }
        if (row->can_buy && packs < fewest_packs) {
            cheapest = row->name;
            fewest_packs = packs;
        }
    }
    return cheapest && SEND(self, action_research_buy, .research = cheapest);
}

void bot_buy_research(bot *self) {
    while (invests_in(self, BY_FACTORIES) && buy_cheapest_research(self)) {
        self->report.research_levels++;
        bot_note_purchase(self);
    }
}
