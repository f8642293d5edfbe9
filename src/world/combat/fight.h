// Meeting pirates: the ambush, the answer, and what it costs or wins.
// The captain is asked, and the flight goes on meanwhile; a fleet follows its standing order.
// To storm a base is a flight from its port to the same port, which meets the garrison at once.
#pragma once

#include "world/combat/battle.h"
#include "world/command.h"

// Called as the captain takes off.
void fight_lay_ambush(const world *game, player *captain);
bool fight_awaits_answer(const world *game, const player *captain);

// The fight that awaits an answer, after the turns that have been ordered.
typedef struct {
    battlefield field;
    pirate_move move, next_move;
} pending_fight;
pending_fight fight_pending(const world *game, const player *captain, battle_log *log);
bool fight_is_storming(const voyage *trip);
bool fight_is_under_way(const voyage *trip); // it is too late to pay
void fight_by_standing_order(world *game, player *captain);

// Called as any other fleet ends a flight.
void fight_on_the_way(world *game, player *captain, fleet *self);

money fight_toll(const world *game, const player *captain, const fleet *self);
bool fight_allows(const world *game, const player *captain, const fleet *self, stance answer,
                  reason *why);
// The standing order, or the next best if that can't be paid for.
stance fight_standing_answer(const world *game, const player *captain, const fleet *self);

// Gives the two sides as they began, and fills `log` with their turns.
battlefield fight_replay(const content *data, const fight_report *report, battle_log *log);
