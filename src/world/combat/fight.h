// Meeting pirates: the ambush, the answer, and what it costs or wins.
// The captain is asked, and the flight goes on meanwhile; a fleet follows its standing order.
#pragma once

#include "world/combat/battle.h"
#include "world/command.h"

// Called as the captain takes off.
void fight_lay_ambush(const world *game, player *captain);
bool fight_awaits_answer(const world *game, const player *captain);
// The two sides of the ambush that awaits an answer.
battlefield fight_field(const world *game, const player *captain);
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
