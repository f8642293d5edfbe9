// Achievements: sets of conditions that a player has once met all together. They pay nothing, and
// are the player's for good.
//
// All are judged after each command. One that time alone can earn is also judged as an advance
// ends. Its conditions, once met, hold until the next command, so where time was cut makes no
// difference, and a month costs no more than a tick. For the same reason no date is kept.
#pragma once

#include "world/world.h"

void achievements_after_command(const world *game, player *captain);
void achievements_after_time(const world *game, player *captain);

typedef struct {
    uint64_t bits[CONTENT_MAX_ACHIEVEMENTS / 64];
} achievement_set;
achievement_set achievements_earned(const player *captain);

static inline bool achievement_is_in(const achievement_set *set, achievement_id id) {
    return set->bits[id / 64] >> id % 64 & 1;
}

// Of one that is not yet earned.
typedef struct {
    int64_t value, goal; // of the condition that is furthest from being met
    int32_t permille;    // of the way there, from where a career starts
    bool missed;         // it has passed a limit, and so must wait for another run
} achievement_progress;
achievement_progress achievement_progress_of(const world *game, const player *captain,
                                             const achievement_def *def);

// Sorts the earned as the content lists them. False if one is there twice.
bool achievements_put_in_order(player *captain);
