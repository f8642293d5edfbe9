#include "world/achievements/achievements.h"

#include "world/achievements/measures.h"

static bool is_met(const world *game, const player *captain, const achievement_def *def) {
    for (int i = 0; i < def->condition_count; i++) {
        if (!condition_holds(game, captain, &def->conditions[i])) {
            return false;
        }
    }
    return true;
}

// The list stays in the content's order, so it doesn't show which of two came first.
static void judge(const world *game, player *captain, bool by_time) {
    const content *data = game->content;
    int next = 0;
    for (achievement_id id = 0; id < data->achievement_count; id++) {
        const achievement_def *def = &data->achievements[id];
        if (next < LENGTH(captain->trophies) && captain->trophies[next].achievement == id) {
            next++;
        } else if ((def->comes_with_time || !by_time) && is_met(game, captain, def)) {
            arrput(captain->trophies, (trophy){id});
            achievements_put_in_order(captain);
            next++;
        }
    }
}

void achievements_after_command(const world *game, player *captain) {
    judge(game, captain, false);
}

void achievements_after_time(const world *game, player *captain) {
    judge(game, captain, true);
}

achievement_set achievements_earned(const player *captain) {
    achievement_set set = {0};
    EACH(won, captain->trophies) {
        set.bits[won->achievement / 64] |= UINT64_C(1) << won->achievement % 64;
    }
    return set;
}

// Nobody is half way to the second tier for being on the first.
static int64_t start_of(const condition_def *wanted) {
    measure_kind kind = wanted->measure;
    bool from_one = kind == MEASURE_TIER || kind == MEASURE_RUN || kind == MEASURE_SHIPS;
    return from_one && wanted->at_least > 1;
}

achievement_progress achievement_progress_of(const world *game, const player *captain,
                                             const achievement_def *def) {
    achievement_progress least = {.permille = INT32_MAX};
    bool missed = false;
    for (int i = 0; i < def->condition_count; i++) {
        const condition_def *wanted = &def->conditions[i];
        int64_t value = measure_of(game, captain, wanted);
        missed |= value > wanted->at_most && measure_table[wanted->measure].changes & MEASURE_LASTS;
        int64_t goal = wanted->at_least, start = start_of(wanted);
        value = MIN(value, goal);
        int32_t permille = goal ? (int32_t)(1000 * (value - start) / (goal - start)) : INT32_MAX;
        if (permille < least.permille) {
            least = (achievement_progress){value, goal, permille};
        }
    }
    least.missed = missed;
    return least;
}

bool achievements_put_in_order(player *captain) {
    achievement_set set = achievements_earned(captain);
    int count = 0;
    for (achievement_id id = 0; id < CONTENT_MAX_ACHIEVEMENTS; id++) {
        if (achievement_is_in(&set, id)) {
            captain->trophies[count++].achievement = id;
        }
    }
    return count == LENGTH(captain->trophies);
}
