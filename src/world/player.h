// What every part of the rules does to a player: charging, paying and ticking off goals.
#pragma once

#include "world/world.h"

const char *player_name(const player *captain);
// Whether they have anything that must be stepped minute by minute.
bool player_is_busy(const player *captain);

// `what` starts a sentence: "This upgrade costs $400; you are $12 short."
bool player_can_pay(const player *captain, money cost, const char *what, reason *why);
bool player_has_energy(const world *game, const player *captain, int64_t needed, reason *why);

// Enters a gain or loss in goods, for which no cash moves.
static inline void player_book(player *captain, account_kind line, money amount) {
    captain->accounts[line] = money_add(captain->accounts[line], amount);
}
// Moves cash, and enters it in the accounts. Income is positive.
static inline void player_earn(player *captain, account_kind line, money amount) {
    captain->cash = money_add(captain->cash, amount);
    player_book(captain, line, amount);
}
// The same for the proceeds of a sale, of which an overdue loan takes its share.
void player_earn_from_sale(const world *game, player *captain, account_kind line, money amount);

void player_use_energy(const world *game, player *captain, int64_t amount);
void player_overdraw_energy(const world *game, player *captain, int64_t amount); // into debt
energy_reading player_energy(const world *game, const player *captain);
// A full gauge of the size that the kitchen's tier gives. A bonus over that is kept.
void player_refill_energy(const world *game, player *captain);
// Fills the gauge, and adds to it above the maximum.
void player_give_bonus_energy(const world *game, player *captain, int64_t bonus);

void player_meet_goal(player *captain, goal_kind goal);
bool player_has_met(const player *captain, goal_kind goal);
