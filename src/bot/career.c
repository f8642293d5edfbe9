#include "bot/career.h"

#include "bot/industry/plots.h"
#include "bot/perks.h"
#include "bot/record.h"

static const double DELIVERY_LEAD_MINUTES = 60, LONGEST_DELIVERY_MINUTES = 15;

enum { LATE_TICKS = 2 * TICKS_PER_MINUTE };

bool bot_delivery_is_due(const bot *self) {
    return !invests_in(self, BY_FACTORIES) || self->strategy->sessions_a_day ||
           self->minutes_to_price < DELIVERY_LEAD_MINUTES;
}

bool bot_delivery_is_late(const bot *self) {
    return self->tick > self->short_until + LATE_TICKS;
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
    self->short_until = next->funds < next->price ? self->tick : self->short_until;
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
    EACH_ROW(row, info->research) {
        int64_t packs = 0;
        EACH_ROW(cost, row->cost) {
            science_need *need = &self->science[item_of(self, cost->item)];
            if (!*row->locked && row->level < row->levels) {
                *need = (science_need){MAX(need->cost, cost->needed), cost->stock};
            }
            packs += cost->needed;
        }
        if (row->can_buy && bot_takes_way(self, row) && packs < fewest_packs) {
            cheapest = row->name;
            fewest_packs = packs;
        }
    }
    if (!cheapest || !SEND(self, action_research_buy, .research = cheapest)) {
        return false;
    }
    research_id bought = content_find_research(self->rules, cheapest, NULL);
    self->researched[bought] = true;
    bot_note_effects(self, &self->rules->research[bought].gives);
    return true;
}

void bot_buy_research(bot *self) {
    while (invests_in(self, BY_FACTORIES) && buy_cheapest_research(self)) {
        self->report.research_levels++;
        bot_note_purchase(self);
    }
}
