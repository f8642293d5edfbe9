#include "world/income.h"

#include "world/kitchen/kitchen.h"
#include "world/kitchen/ladder.h"

// Goods count when they are paid for, since what lies unsold buys no tier.
money income_takings(const player *captain) {
    static const account_kind lines[] = {ACCOUNT_SALES, ACCOUNT_SCRAP,  ACCOUNT_LIFTING,
                                         ACCOUNT_FUEL,  ACCOUNT_UPKEEP, ACCOUNT_PIRATES};
    money total = captain->contract_totals.gain;
    for (int i = 0; i < COUNT_OF(lines); i++) {
        total += captain->accounts[lines[i]];
    }
    return CLAMP_TO(total - captain->spent_on_goods, -MONEY_MAX, MONEY_MAX);
}

// Past this, the takings are at their lowest whatever else has come in.
void income_count_spending(player *captain, money amount) {
    captain->spent_on_goods = MIN(captain->spent_on_goods + amount, 10 * MONEY_MAX);
}

static bool has_stood_at(const player *captain, money total) {
    return LENGTH(captain->takings) > INCOME_MINUTES &&
           !FIND(minute, captain->takings, minute->total != total);
}

bool income_close_minute(player *captain) {
    money total = income_takings(captain);
    if (has_stood_at(captain, total)) {
        return false;
    }
    arrput(captain->takings, (takings){total});
    if (LENGTH(captain->takings) > INCOME_MINUTES + 1) {
        arrdel(captain->takings, 0);
    }
    return true;
}

bool income_is_at_rest(const player *captain) {
    return has_stood_at(captain, income_takings(captain));
}

money income_elsewhere(const player *captain) {
    int64_t minutes = LENGTH(captain->takings) - 1;
    money gain = minutes > 0 ? captain->takings[minutes].total - captain->takings[0].total : 0;
    return gain > 0 ? gain / ((money)minutes * 60) : 0;
}

money income_total(const content *data, const player *captain) {
    return money_add(kitchen_income(data, &captain->kitchen), income_elsewhere(captain));
}

int64_t income_seconds_to_tier(const world *game, const player *captain) {
    return income_seconds_to_tier_at(game, captain, income_total(game->content, captain));
}

int64_t income_seconds_to_tier_at(const world *game, const player *captain, money income) {
    const tier_def *next = ladder_next(game->content, captain);
    if (!next) {
        return -1;
    }
    money lacking = MAX(next->price - kitchen_funds(game, captain), 0);
    return (int64_t)MIN((lacking + income - 1) / income, WORLD_MAX_TICK);
}
