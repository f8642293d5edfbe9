// A few turns of fire between two formations. It is a pure function of them and its dice, so the
// same code settles a fight, plays it again for a screen, and works out the odds.
//
// Each ship fires down its own lane, or the nearest one with an enemy, and aims better from
// further forward. The foremost enemy there stops its `cover` share of volleys; the rest pass to
// the ship behind. Both sides fire at once.
//
// A captain's order changes a turn's damage, by how it meets the pirates' move. To fire changes
// nothing, so a fight without orders is one in which every order is to fire.
#pragma once

#include "content/formulas.h"
#include "world/world.h"

typedef enum { SIDE_OURS, SIDE_PIRATES, BATTLE_SIDES } battle_side;

typedef struct {
    const char *name;    // NULL for an empty cell
    int32_t armor, hull; // disabled at a hull of 0
    int32_t lasers, cover_percent, speed_percent;
    int64_t hold; // ours
    int64_t loot; // a pirate's
    const char *look;
} fighter;

typedef struct {
    fighter sides[BATTLE_SIDES][GRID_CELLS];
    int32_t turn; // those fought so far
    bool aimed;   // our last was spent aiming
} battlefield;

typedef struct {
    int32_t turn; // from 0
    battle_side side;
    int32_t from, to, damage;
} volley;

typedef struct {
    volley volleys[CONTENT_MAX_TURNS * BATTLE_SIDES * GRID_CELLS];
    int count, turns;
} battle_log;

// Replaces our side with these ships.
void battle_line_up(const content *data, const vessel *ships, battlefield *field);

pirate_move battle_move(uint64_t dice, int32_t turn);
// For the next turn, if the pirates make that move.
damage_percents battle_exchange(const combat_rules *rules, const battlefield *field, tactic chosen,
                                pirate_move move);
// The mean power of a side's volleys, at that percent. What exceeds a target's hull is wasted.
int64_t battle_mean_damage(const combat_rules *rules, const battlefield *field, battle_side side,
                           int32_t percent);
// The hull that they would really take off. Nine turns in ten fall from `low` to `high`.
typedef struct {
    int32_t mean, low, high;
} damage_forecast;
damage_forecast battle_forecast(const combat_rules *rules, const battlefield *field,
                                battle_side side, int32_t percent);

tactic battle_order_at(battle_orders orders, int32_t turn);
battle_orders battle_add_order(battle_orders orders, tactic chosen);
// Plays the turns that were ordered. False if the fight is then over.
bool battle_follow(const combat_rules *rules, battlefield *field, battle_orders orders,
                   uint64_t dice, battle_log *log);

// Plays the rest, without orders.
// Fleeing ships hold their fire, and try to escape before each turn. `log` may be NULL.
fight_outcome battle_run(const combat_rules *rules, battlefield *field, bool fleeing, uint64_t dice,
                         battle_log *log);

// Of the cargo, afterwards: pirates who are not beaten rob the disabled ships.
int32_t battle_plunder_permille(const combat_rules *rules, const battlefield *field,
                                fight_outcome outcome);
money battle_loot(const battlefield *field, fight_outcome outcome);

// Replaces the pirates' side with a band of this rating.
void pirates_assemble(const content *data, int32_t danger, uint64_t dice, battlefield *field);

// The same with a base's fort and guards, which are stronger for each time that it has fallen.
void pirates_garrison(const content *data, place_id place, int32_t falls, battlefield *field);

enum { ODDS_TRIALS = 200 };

// Found by playing a fight many times, with dice that the real one won't use.
typedef struct {
    int32_t percents[OUTCOME_COUNT];
    // Means.
    int32_t plunder_permille;
    money loot, repairs;
} odds;

// From this field as it stands, or with NULL, against all the bands of a rating.
odds odds_of(const content *data, const vessel *ships, const battlefield *band, int32_t danger,
             bool fleeing);

// What it would cost to mend the damage that this battle has done to these ships.
money odds_repairs(const content *data, const vessel *ships, const battlefield *after);
