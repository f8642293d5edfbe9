#include "world/combat/odds.h"

#include "base/hash.h"
#include "world/combat/pirates.h"
#include "world/fleet/fleet.h"

money odds_repairs(const content *data, const vessel *ships, const battlefield *after) {
    money cost = 0;
    for (int i = 0; i < LENGTH(ships); i++) {
        const fighter *fought = &after->sides[SIDE_OURS][ships[i].cell];
        vessel hurt = ships[i];
        hurt.damage = fought->armor - fought->hull;
        cost += vessel_repair_cost(data, &hurt) - vessel_repair_cost(data, &ships[i]);
    }
    return cost;
}

odds odds_of(const content *data, const vessel *ships, const battlefield *band, int32_t danger,
             bool fleeing) {
    odds sum = {0};
    for (int trial = 0; trial < ODDS_TRIALS; trial++) {
        uint64_t dice = hash_int(0, trial);
        battlefield field = band ? *band : (battlefield){0};
        if (!band) {
            pirates_muster(data, danger, dice, &field);
        }
        battle_line_up(data, ships, &field);
        fight_outcome outcome = battle_run(&data->combat, &field, fleeing, dice, NULL);
        sum.percents[outcome] += 100;
        sum.plunder_permille += battle_plunder_permille(&data->combat, &field, outcome);
        sum.loot += battle_loot(&field, outcome);
        sum.repairs += odds_repairs(data, ships, &field);
    }
    for (int outcome = 0; outcome < OUTCOME_COUNT; outcome++) {
        sum.percents[outcome] /= ODDS_TRIALS;
    }
    sum.plunder_permille /= ODDS_TRIALS;
    sum.loot /= ODDS_TRIALS;
    sum.repairs /= ODDS_TRIALS;
    return sum;
}
