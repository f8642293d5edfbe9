#include "world/achievements/measures.h"

#include "world/kitchen/kitchen.h"
#include "world/kitchen/ladder.h"
#include "world/runs/runs.h"

// The sum, or the highest, of a figure over a list's rows.
#define SUM(row, list, figure) \
    ({                         \
        int64_t sum = 0;       \
        EACH(row, list) {      \
            sum += (figure);   \
        }                      \
        sum;                   \
    })
#define HIGHEST(row, list, figure)                     \
    ({                                                 \
        int64_t highest = 0;                           \
        EACH(row, list) {                              \
            highest = MAX(highest, (int64_t)(figure)); \
        }                                              \
        highest;                                       \
    })

static bool matches(int32_t wanted, int32_t id) {
    return wanted == NO_ID || wanted == id;
}

// Counts how many different ids it is shown.
typedef struct {
    uint64_t seen[CONTENT_MAX_ITEMS / 64];
} id_set;

static bool is_new_to(id_set *set, int32_t id) {
    bool was_seen = set->seen[id / 64] >> id % 64 & 1;
    set->seen[id / 64] |= UINT64_C(1) << id % 64;
    return !was_seen;
}

static int64_t kinds_sold(const player *captain) {
    id_set goods = {0};
    return SUM(row, captain->totals, row->sold && is_new_to(&goods, row->key.item));
}

static int64_t kinds_made(const player *captain) {
    id_set goods = {0};
    return SUM(row, captain->outputs, row->best_minute && is_new_to(&goods, row->key.item));
}

static int64_t ship_kinds(const player *captain) {
    id_set types = {0};
    int64_t count = 0;
    EACH(group, captain->fleets) {
        count += SUM(ship, group->ships, is_new_to(&types, ship->type));
    }
    return count;
}

static int64_t lasers_of(const fleet *group) {
    return SUM(ship, group->ships, ship->lasers);
}

static int64_t worlds_leased(const player *captain) {
    id_set places = {0};
    return SUM(leased, captain->plots, is_new_to(&places, leased->place));
}

static int64_t tasks_done(const content *data, const player *captain) {
    int64_t count = 0;
    for (int i = 0; i < MIN(LENGTH(captain->rungs), data->tier_count); i++) {
        count += data->tiers[i].step_count && captain->rungs[i].steps >= data->tiers[i].step_count;
    }
    return count;
}

static bool is_at_a_fork(const content *data, research_id which) {
    return data->research[which].instead_of != NO_ID;
}

static int64_t perk_ways(const content *data, const player *captain) {
    id_set ways = {0};
    return SUM(kept, captain->perks, is_new_to(&ways, (int32_t)data->perks[kept->perk].suits));
}

static int64_t perks_that_suit(const content *data, const player *captain, way_of_play way) {
    return SUM(kept, captain->perks, data->perks[kept->perk].suits == way);
}

static int64_t handicaps_beaten(const content *data, const player *captain, handicap_id wanted) {
    int64_t count = 0;
    for (handicap_id id = 0; id < data->handicap_count; id++) {
        count +=
            matches(wanted, id) && (FIND(left, captain->runs.past, left->handicap == id) ||
                                    (captain->runs.handicap == id && !ladder_next(data, captain)));
    }
    return count;
}

static money of_goods(const player *captain, const condition_def *wanted, size_t member) {
    money total = 0;
    EACH(row, captain->totals) {
        if (matches(wanted->good, row->key.item)) {
            total += *(const int64_t *)((const char *)row + member);
        }
    }
    return total;
}

// Each of these three leaves the measures that it lacks to the one above it.

static int64_t of_choices(const world *game, const player *captain, const condition_def *wanted) {
    const content *data = game->content;
    switch (wanted->measure) {
    case MEASURE_RESEARCH:
        return LENGTH(captain->discoveries);
    case MEASURE_RESEARCH_LEVEL:
        return HIGHEST(row, captain->discoveries, row->level);
    case MEASURE_FORKS:
        return SUM(row, captain->discoveries, is_at_a_fork(data, row->research));
    case MEASURE_PERKS:
        return LENGTH(captain->perks);
    case MEASURE_PERK_WAYS:
        return perk_ways(data, captain);
    case MEASURE_PERKS_ALIKE:
        return HIGHEST(row, captain->perks,
                       perks_that_suit(data, captain, data->perks[row->perk].suits));
    case MEASURE_BANKS_SAVED_WITH:
        return SUM(held, captain->bank_accounts, held->deposit > 0);
    case MEASURE_BANKS_OWED:
        return SUM(held, captain->bank_accounts, held->loan > 0);
    case MEASURE_LOANS_OVERDUE:
        return SUM(held, captain->bank_accounts, held->loan > 0 && held->due <= game->tick);
    case MEASURE_CONTRACTS_FILLED:
        return captain->contract_totals.filled;
    case MEASURE_CONTRACTS_MISSED:
        return captain->contract_totals.missed;
    case MEASURE_CONTRACTS_OPEN:
        return SUM(terms, captain->contracts, terms->state == CONTRACT_OPEN);
    case MEASURE_RIVAL_BEATEN:
        return captain->rival.beaten;
    case MEASURE_WINS:
        return captain->fights.won;
    case MEASURE_BASES:
        return SUM(base, captain->bases, base->falls > 0);
    case MEASURE_FALLS_OF_A_BASE:
        return HIGHEST(base, captain->bases, base->falls);
    case MEASURE_RUN:
        return runs_number(captain);
    case MEASURE_HEIRLOOMS:
        return LENGTH(captain->runs.heirlooms);
    default:
        assert(wanted->measure == MEASURE_HANDICAPS);
        return handicaps_beaten(data, captain, wanted->handicap);
    }
}

static int64_t of_ships_and_plots(const world *game, const player *captain,
                                  const condition_def *wanted) {
    switch (wanted->measure) {
    case MEASURE_PORTS:
        return LENGTH(captain->visits);
    case MEASURE_FLIGHTS:
        return captain->voyages;
    case MEASURE_STANDING_ORDERS:
        return LENGTH(captain->standing_orders);
    case MEASURE_SHIPS:
        return SUM(group, captain->fleets, LENGTH(group->ships));
    case MEASURE_SHIPS_BOUGHT:
        return captain->ships_bought - 1; // the first was left to them
    case MEASURE_SHIP_KINDS:
        return ship_kinds(captain);
    case MEASURE_LARGEST_FLEET:
        return HIGHEST(group, captain->fleets, LENGTH(group->ships));
    case MEASURE_LASERS:
        return SUM(group, captain->fleets, lasers_of(group));
    case MEASURE_FLEETS_WITH_ORDERS:
        return SUM(group, captain->fleets, LENGTH(group->orders) > 0);
    case MEASURE_PLOTS:
        return LENGTH(captain->plots);
    case MEASURE_WORLDS:
        return worlds_leased(captain);
    case MEASURE_BUILT:
        return SUM(row, captain->deeds.built, matches(wanted->part, row->kind) ? row->count : 0);
    default:
        return of_choices(game, captain, wanted);
    }
}

static money of_kitchen_and_goods(const world *game, const player *captain,
                                  const condition_def *wanted) {
    switch (wanted->measure) {
    case MEASURE_TIER:
        return ladder_tier(captain);
    case MEASURE_MINUTES:
        return (game->tick - ladder_bought_at(captain, 1)) / TICKS_PER_MINUTE;
    case MEASURE_TASKS:
        return tasks_done(game->content, captain);
    case MEASURE_CLICKS:
        return captain->kitchen.clicks;
    case MEASURE_CLICK_RECORD:
        return captain->kitchen.click_record;
    case MEASURE_JARS:
        return captain->kitchen.jars_made;
    case MEASURE_UPGRADES:
        return kitchen_levels_bought(&captain->kitchen);
    case MEASURE_BOUGHT:
        return of_goods(captain, wanted, offsetof(good_totals, bought));
    case MEASURE_SOLD:
        return of_goods(captain, wanted, offsetof(good_totals, sold));
    case MEASURE_SCRAPPED:
        return of_goods(captain, wanted, offsetof(good_totals, scrapped));
    case MEASURE_MADE:
        return of_goods(captain, wanted, offsetof(good_totals, made));
    case MEASURE_COLLAPSED:
        return of_goods(captain, wanted, offsetof(good_totals, collapsed));
    case MEASURE_KINDS_SOLD:
        return kinds_sold(captain);
    case MEASURE_KINDS_MADE:
        return kinds_made(captain);
    case MEASURE_BEST_MINUTE:
        return HIGHEST(row, captain->outputs,
                       matches(wanted->good, row->key.item) ? row->best_minute : 0);
    default:
        return of_ships_and_plots(game, captain, wanted);
    }
}

int64_t measure_of(const world *game, const player *captain, const condition_def *wanted) {
    money value = (int)wanted->measure < DEED_COUNT ? captain->deeds.of[wanted->measure]
                                                    : of_kitchen_and_goods(game, captain, wanted);
    return (int64_t)CLAMP_TO(value, 0, CONDITION_MAX);
}

bool condition_holds(const world *game, const player *captain, const condition_def *wanted) {
    int64_t value = measure_of(game, captain, wanted);
    return value >= wanted->at_least && value <= wanted->at_most;
}
