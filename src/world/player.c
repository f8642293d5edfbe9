#include "world/player.h"

#include "base/amount.h"
#include "base/fixed.h"
#include "world/bank/bank.h"
#include "world/contracts/contracts.h"
#include "world/contracts/rival.h"
#include "world/effects.h"
#include "world/trade/warehouse.h"

bool player_is_busy(const player *captain) {
    return LENGTH(captain->plots) || FIND(group, captain->fleets, group->due) ||
           warehouse_has_surplus(captain) || contracts_any_open(captain) || rival_raid(captain);
}

const char *player_name(const player *captain) {
    return captain->name[0] ? captain->name : "Captain";
}

bool player_can_pay(const player *captain, money cost, const char *what, reason *why) {
    if (cost <= captain->cash) {
        return true;
    }
    return REFUSE(why, "%s costs %s; you are %s short.", what, format_price(cost).text,
                  format_price(cost - captain->cash).text);
}

void player_earn_from_sale(const world *game, player *captain, account_kind line, money amount) {
    player_earn(captain, line, amount);
    bank_take_share(game, captain, amount);
}

// The gauge is only ever given the world's own tick, which never goes back, so it can't fail.
static void expect_ok(energy_status status) {
    assert(status == ENERGY_OK);
    (void)status;
}

energy_reading player_energy(const world *game, const player *captain) {
    energy_reading reading = {0};
    expect_ok(energy_read(&captain->energy, game->tick, &reading));
    return reading;
}

bool player_has_energy(const world *game, const player *captain, int64_t needed, reason *why) {
    energy_reading reading = player_energy(game, captain);
    if (reading.current >= needed && !reading.debt) {
        return true;
    }
    return REFUSE(why, "That takes %" PRId64 " energy and you have %" PRId64 ". The next is in %s.",
                  needed, reading.current,
                  format_countdown(divide_up(reading.recover_in, TICKS_PER_SECOND)).text);
}

void player_use_energy(const world *game, player *captain, int64_t amount) {
    expect_ok(energy_use(&captain->energy, amount, game->tick, false));
}

// Forcing restarts the wait for the next point, so it is kept for when it is needed.
void player_overdraw_energy(const world *game, player *captain, int64_t amount) {
    bool short_of_it = !player_has_energy(game, captain, amount, NULL);
    expect_ok(energy_use(&captain->energy, amount, game->tick, short_of_it));
}

void player_refill_energy(const world *game, player *captain) {
    const tier_def *tier = &game->content->tiers[captain->kitchen.tier];
    int64_t before = captain->energy.max ? player_energy(game, captain).current : 0;
    int64_t most = tier->energy_max + effect_of(captain, EFFECT_ENERGY_MAX);
    int64_t ticks = (int64_t)tier->energy_seconds * TICKS_PER_SECOND * 100 /
                    (100 + effect_of(captain, EFFECT_ENERGY_SPEED));
    expect_ok(energy_init(&captain->energy, most, ticks, 1, 0));
    expect_ok(energy_set(&captain->energy, MAX(before, most), game->tick));
}

void player_give_bonus_energy(const world *game, player *captain, int64_t bonus) {
    int64_t level = MAX(player_energy(game, captain).current, captain->energy.max);
    expect_ok(energy_set(&captain->energy, level + bonus, game->tick));
}

void player_meet_goal(player *captain, goal_kind goal) {
    captain->goals_met |= INT64_C(1) << goal;
}

bool player_has_met(const player *captain, goal_kind goal) {
    return captain->goals_met >> goal & 1;
}
