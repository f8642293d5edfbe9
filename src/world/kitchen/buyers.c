#include "world/kitchen/buyers.h"

#include "world/income.h"
#include "world/kitchen/kitchen.h"
#include "world/kitchen/ladder.h"

// An upgrade brings the next tier nearer only if it pays back before that tier would have been
// afforded. Any other is bought from cash beyond the tier's price, and only if it pays back soon.
buyer_plan buyers_plan(const world *game, const player *captain) {
    const content *data = game->content;
    const kitchen *room = &captain->kitchen;
    buyer_plan plan = {0};
    money payback = 0;
    for (upgrade which = 0; which < UPGRADE_COUNT; which++) {
        upgrade_offer offer = kitchen_offer(data, room, which);
        if (offer.available && !room->buyer_off[which] &&
            (!plan.exists || offer.payback_seconds < payback)) {
            plan = (buyer_plan){true, which, offer.price};
            payback = offer.payback_seconds;
        }
    }
    plan.cash =
        money_add(captain->reserve, money_scale_up(plan.price, 100, data->kitchen.buyer_percent));
    const tier_def *next = ladder_next(data, captain);
    money income = money_add(kitchen_steady_income(data, room), income_elsewhere(captain));
    if (next && money_multiply(payback, income) >= next->price - MAX(plan.cash, captain->cash)) {
        plan.cash = MAX(plan.cash, money_add(next->price, plan.price));
        plan.exists &= payback <= data->kitchen.buyer_payback_seconds;
    }
    plan.exists &= plan.cash < MONEY_MAX;
    return plan;
}

void buyers_look(const world *game, player *captain) {
    const content *data = game->content;
    kitchen *room = &captain->kitchen;
    buyer_plan plan = buyers_plan(game, captain);
    for (; plan.exists && captain->cash >= plan.cash; plan = buyers_plan(game, captain)) {
        kitchen_buy_levels(captain, plan.which, 1, plan.price);
    }
    room->buyers_due = 0;
    if (plan.exists && ladder_has(data, captain, AUTOMATION_TILL)) {
        money seconds = (plan.cash - captain->cash) / kitchen_income(data, room);
        int64_t most = (WORLD_MAX_TICK - game->tick) / TICKS_PER_SECOND + 1;
        room->buyers_due = game->tick + (int64_t)CLAMP_TO(seconds, 1, most) * TICKS_PER_SECOND;
    }
}

void buyers_wake(const world *game, player *captain) {
    if (ladder_has(game->content, captain, AUTOMATION_BUYERS)) {
        captain->kitchen.buyers_due = game->tick + 1;
    }
}

bool buyers_check_switch(const world *game, const player *captain, const command *wanted,
                         quote *out, reason *why) {
    (void)wanted, (void)out;
    return ladder_allows_automation(game->content, captain, AUTOMATION_BUYERS, "A buyer", why);
}

void buyers_apply_switch(world *game, player *captain, const command *wanted,
                         const quote *checked) {
    (void)game, (void)checked;
    for (int32_t which = 0; which < UPGRADE_COUNT; which++) {
        if (wanted->kitchen.upgrade == which || wanted->kitchen.upgrade == EVERY_UPGRADE) {
            captain->kitchen.buyer_off[which] = !wanted->kitchen.on;
        }
    }
}
