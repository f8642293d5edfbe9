// A few turns of fire between two formations. It is a pure function of them and its dice, so the
// same code settles a fight, plays it again for a screen, and works out the odds.
//
// Each ship fires down its own lane, or the nearest one with an enemy, and aims better from
// further forward. The foremost enemy there stops its `cover` share of volleys; the rest pass to
// the ship behind. Both sides fire at once.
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

// Fleeing ships hold their fire, and try to escape before each turn. `log` may be NULL.
fight_outcome battle_run(const combat_rules *rules, battlefield *field, bool fleeing, uint64_t dice,
                         battle_log *log);

// Of the cargo, afterwards: pirates who are not beaten rob the disabled ships.
int32_t battle_plunder_permille(const combat_rules *rules, const battlefield *field,
                                fight_outcome outcome);
money battle_loot(const battlefield *field, fight_outcome outcome);

// Replaces the pirates' side with a band of this rating.
void pirates_assemble(const content *data, int32_t danger, uint64_t dice, battlefield *field);

enum { ODDS_TRIALS = 200 };

// Found by playing a fight many times, with dice that the real one won't use.
typedef struct {
    int32_t percents[OUTCOME_COUNT];
    // Means.
    int32_t plunder_permille;
    money loot, repairs;
} odds;

// Against this band, or with NULL, against all the bands of a rating.
odds odds_of(const content *data, const vessel *ships, const battlefield *band, int32_t danger,
             bool fleeing);

// What it would cost to mend the damage that this battle has done to these ships.
money odds_repairs(const content *data, const vessel *ships, const battlefield *after);
