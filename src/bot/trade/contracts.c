#include "bot/trade/contracts.h"

static const double SAFE_SHARE = 0.85;   // of the time allowed, that a lot may take
static const double LEAST_MINUTES = 0.3; // of income, that is worth a signing
// Of income, that it ties up. Early in a tier, cash grows faster in upgrades than in any contract.
static const double MOST_MINUTES = 0.7;

enum { LOOK_TICKS = TICKS_PER_MINUTE, WATCH_TICKS = 3 * TICKS_PER_MINUTE };

static bool take_contract(bot *self, const offer *chosen) {
    int64_t number = chosen->contract;
    *self->contract = (offer){0};
    self->contracts_due = self->tick;
    return SEND(self, action_contract_accept, .contract = number, .with_fleet = true);
}

// The margin on the goods is no gain, since its traders would have had that. And a reward that
// comes after the next tier is worth next to nothing.
static offer weigh(const bot *self, const contract_row *row) {
    const charter_row *plan = &row->charter;
    double minutes = MAX((double)plan->seconds / 60, 1);
    double gain = (double)(MIN(row->reward - plan->cost, row->bonus) - plan->forgone);
    bool is_safe = row->has_charter && plan->in_time &&
                   (double)(row->stake + plan->cost) <= MOST_MINUTES * self->income &&
                   minutes <= MIN(SAFE_SHARE * (double)row->minutes, self->minutes_to_tier);
    return (offer){(double)row->stake,
                   is_safe && gain > LEAST_MINUTES * self->income ? gain / minutes : 0,
                   (double)plan->cost, .take = take_contract, .contract = row->contract};
}

void bot_review_contracts(bot *self) {
    if (!has_habit(self, HABIT_CONTRACTS) || !invests_in(self, BY_TRADE) ||
        !self->rules->contracts.tier || self->tier < self->rules->contracts.tier ||
        self->tick < self->contracts_due) {
        return;
    }
    const contracts_info *info = ASK(self, query_contracts_info);
    self->contracts_due = info->signings ? self->tick + LOOK_TICKS : info->next_signing;
    *self->contract = (offer){0};
    EACH_ROW(row, info->offers) {
        offer terms = weigh(self, row);
        if (info->signings && bot_prefers(self, &terms, self->contract)) {
            *self->contract = terms;
        }
    }
}

// A quota of units at the deeper cut, against all that it would sell at hers until she leaves.
void bot_answer_rival(bot *self) {
    if (!self->rules->rival.tier || self->tier < self->rules->rival.tier) {
        return;
    }
    const rival_info *rival = ASK(self, query_rival_info);
    const raid_row *raid = &rival->raid;
    if (!rival->has_raid || raid->undercut || self->tick < raid->lands + WATCH_TICKS) {
        return;
    }
    double to_come = (double)raid->sold * (double)(raid->leaves - self->tick) /
                     (double)(self->tick - raid->lands);
    if ((double)(raid->quota * raid->undercut_percent) < to_come * (double)raid->cut_percent) {
        SEND(self, action_rival_answer, .answer = "undercut");
    }
}
