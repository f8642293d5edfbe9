#include "solver/prospects.h"

#include "base/array.h"

enum {
    MOST_PROSPECTS = 4000,
    WHOLE = 10000, // shares are in these
};

void prospects_free(prospect_list *list) {
    for (int goal = 0; goal < SCORE_COUNT; goal++) {
        EACH(kept, list->kept[goal]) {
            free(kept->sketch.tiles);
        }
        arrfree(list->kept[goal]);
    }
    arrfree(list->all);
    arrfree(list->families);
}

static int family_of(prospect_list *list, uint64_t key) {
    const prospect_family *known = FIND(family, list->families, family->key == key);
    if (known) {
        return (int)(known - list->families);
    }
    prospect_family family = {key};
    for (int goal = 0; goal < SCORE_COUNT; goal++) {
        family.leaders[goal] = NO_ID;
    }
    arrput(list->families, family);
    return LENGTH(list->families) - 1;
}

// Once the list is full, a new plan takes the place of one that has never been tried.
static void add_prospect(prospect_list *list, const prospect *added) {
    if (LENGTH(list->all) < MOST_PROSPECTS) {
        arrput(list->all, *added);
        return;
    }
    prospect *old = &list->all[roll(list->luck, MOST_PROSPECTS)];
    int trials = 0;
    for (int goal = 0; goal < SCORE_COUNT; goal++) {
        trials += old->goals[goal].trials;
    }
    *old = trials ? *old : *added;
}

void prospects_breed(prospect_list *list, int parent) {
    prospect added = {parent == NO_ID ? genes_random(list->site, list->luck)
                                      : list->all[parent].genes};
    if (parent != NO_ID) {
        genes_mutate(list->site, &added.genes, list->luck);
    }
    solver_plan plan;
    if (!plan_of(list->site, &added.genes, &plan) || FIND(old, list->all, old->key == plan.key)) {
        return;
    }
    added.key = plan.key;
    added.family = family_of(list, plan.family);
    added.links = plan.links;
    added.rate = plan.rate;
    memcpy(added.least, plan.least, sizeof plan.least);
    add_prospect(list, &added);
}

// Worth.

static int64_t best_rate(const prospect_list *list) {
    return fraction_scaled(list->found->best.of[SCORE_THROUGHPUT], RATE_UNIT);
}

// Throughput and power are settled by the plan, so for those goals it has only to fit.
static bool could_improve(const prospect_list *list, const prospect *plan, score_kind goal) {
    if (!LENGTH(list->found->cards)) {
        return true;
    }
    if (goal == SCORE_THROUGHPUT) {
        return plan->rate > best_rate(list) + RATE_SLACK;
    }
    return goal == SCORE_BALANCED || plan->least[goal] < list->found->best.of[goal].numerator;
}

// Lower is better, and only figures for the same goal compare.
static int64_t badness(const prospect_list *list, const prospect *plan, score_kind goal,
                       const int64_t *used) {
    const int64_t *limits = list->site->puzzle->limits;
    int64_t strain = 0, excess = 0, balanced = 0;
    for (int kind = SCORE_COST; kind < SCORE_BALANCED; kind++) {
        if (limits[kind]) {
            int64_t share = used[kind] * WHOLE / limits[kind];
            strain = kind == SCORE_POWER && share <= WHOLE ? strain : MAX(strain, share);
            excess += MAX(0, share - WHOLE);
            balanced += limits[kind] * WHOLE / MAX(used[kind], 1);
        }
    }
    strain += limits[SCORE_FOOTPRINT] ? 0 : used[SCORE_FOOTPRINT] * WHOLE / list->site->tile_count;
    strain += (int64_t)plan->links * (WHOLE / 250); // a small plan is sooner laid out well
    if (!LENGTH(list->found->cards)) {
        return strain;
    }
    switch (goal) {
    case SCORE_THROUGHPUT:
        return strain + excess - plan->rate * (WHOLE / 5) / best_rate(list);
    case SCORE_POWER:
        return strain + excess +
               used[goal] * WHOLE / MAX(1, list->found->best.of[SCORE_POWER].numerator);
    case SCORE_BALANCED:
        balanced += 2 * plan->rate * WHOLE / RATE_UNIT / puzzle_total_target(list->site->puzzle);
        return 8 * MIN(excess, WHOLE) - balanced;
    default:
        return used[goal] * (WHOLE + 2 * MIN(excess, WHOLE)) + strain / 16;
    }
}

// What its belts may come to, going by the best of its family.
static int64_t guess_belts(const prospect_list *list, const prospect *plan, score_kind goal,
                           int kind) {
    const prospect_family *family = &list->families[plan->family];
    if (family->leaders[goal] != NO_ID) {
        const prospect *leader = &list->all[family->leaders[goal]];
        int64_t belts = leader->goals[goal].used[kind] - leader->least[kind];
        return belts * WHOLE * (plan->links + 4) / (leader->links + 4);
    }
    const solver_site *site = list->site;
    int64_t belt[SCORE_BALANCED] = {0};
    if (site->cheapest[PART_BELT] != NO_ID) {
        measures_add(belt, &site->data->machines[site->cheapest[PART_BELT]], plan->links + 4);
    }
    return belt[kind] * WHOLE * (kind == SCORE_COST ? 3 : 1) * (3 + family->failures) / 4;
}

static int64_t outlook(prospect_list *list, const prospect *plan, score_kind goal) {
    int trials = plan->goals[goal].trials;
    int64_t used[SCORE_BALANCED] = {0};
    int64_t percent = 100 - 150 / (6 + trials) + roll(list->luck, 16);
    for (int kind = SCORE_COST; kind < SCORE_BALANCED; kind++) {
        int64_t guess = guess_belts(list, plan, goal, kind);
        int64_t seen = plan->goals[goal].works
                           ? (plan->goals[goal].used[kind] - plan->least[kind]) * WHOLE
                           : guess * (6 + trials) / 4;
        int64_t belts = (2 * guess + trials * seen) / (2 + trials);
        used[kind] = plan->least[kind] + belts * percent / 100 / WHOLE;
    }
    // Others deserve a turn once one has had many.
    int64_t worth = badness(list, plan, goal, used);
    int permille =
        plan->goals[goal].works ? trials * (goal == SCORE_FOOTPRINT ? 4 : 1) / 2 : 30 * trials;
    permille += 20 * MIN(list->families[plan->family].failures, 50);
    // While the likeliest keep failing, it looks further afield.
    permille += roll(list->luck, 1 + 40 * MIN(list->failures[goal], 12));
    return worth + llabs(worth) * permille / 1000;
}

int prospects_choose(prospect_list *list, score_kind goal) {
    int best = NO_ID;
    int64_t least = INT64_MAX;
    EACH(plan, list->all) {
        int64_t worth = could_improve(list, plan, goal) ? outlook(list, plan, goal) : INT64_MAX;
        if (worth < least) {
            least = worth;
            best = (int)(plan - list->all);
        }
    }
    return best;
}

// A typical carrier is taken to be halfway between a belt and a splitter.
static int64_t typical_cost(const solver_site *site) {
    machine_id belt = site->cheapest[PART_BELT], splitter = site->cheapest[PART_SPLITTER];
    money plain = belt == NO_ID ? 1 : site->data->machines[belt].cost;
    return (int64_t)MAX(
        1, (plain + (splitter == NO_ID ? plain : site->data->machines[splitter].cost)) / 2);
}

// The share of a typical carrier's price that is for its tile and not for its cost.
static int64_t footprint_share(prospect_list *list, const prospect *plan, score_kind goal) {
    const int64_t *limits = list->site->puzzle->limits;
    int64_t cost = typical_cost(list->site), used[SCORE_BALANCED], room[SCORE_BALANCED];
    for (int kind = SCORE_COST; kind < SCORE_BALANCED; kind++) {
        used[kind] = plan->goals[goal].works
                         ? plan->goals[goal].used[kind]
                         : plan->least[kind] + guess_belts(list, plan, goal, kind) / WHOLE;
        used[kind] = MAX(used[kind], 1);
        room[kind] = limits[kind] ? limits[kind] - plan->least[kind] + 1 : 100 * used[kind];
    }
    bool searching = !LENGTH(list->found->cards);
    if (goal == SCORE_COST && !searching) {
        bool cramped = limits[SCORE_FOOTPRINT] && used[SCORE_FOOTPRINT] >= limits[SCORE_FOOTPRINT];
        return cramped ? roll(list->luck, WHOLE * 2 / 3) : WHOLE / 50;
    }
    if (goal == SCORE_FOOTPRINT && !searching) {
        return WHOLE * 98 / 100;
    }
    int64_t for_cost = cost * WHOLE * 100 / room[SCORE_COST];
    int64_t for_tile = (int64_t)WHOLE * 100 / room[SCORE_FOOTPRINT];
    if (goal == SCORE_BALANCED && !searching) {
        for_cost = cost * limits[SCORE_COST] * WHOLE / used[SCORE_COST] * 100 / used[SCORE_COST];
        for_tile =
            limits[SCORE_FOOTPRINT] * WHOLE * 100 / used[SCORE_FOOTPRINT] / used[SCORE_FOOTPRINT];
    }
    return (for_tile + 1) * WHOLE / (for_cost + for_tile + 2);
}

void prospects_weigh(prospect_list *list, int index, score_kind goal, int64_t *weights) {
    int64_t share = footprint_share(list, &list->all[index], goal), unit = PRICE_UNIT << 16;
    weights[SCORE_FOOTPRINT] = unit * share / WHOLE;
    weights[SCORE_COST] = unit * (WHOLE - share) / WHOLE / typical_cost(list->site);
    weights[SCORE_POWER] = goal == SCORE_POWER ? unit / 4 : goal == SCORE_BALANCED ? unit / 16 : 0;
}

// Sketches.

const kept_sketch *prospects_recall(prospect_list *list, int index, score_kind goal) {
    const kept_sketch *own = FIND(kept, list->kept[goal], kept->prospect == index);
    if (own && chance(list->luck, 85)) {
        return own;
    }
    const kept_sketch *picked = NULL;
    int total = 0;
    for (int other = 0; other < SCORE_COUNT; other++) {
        EACH(kept, list->kept[other]) {
            const prospect *plan = &list->all[kept->prospect];
            int weight = kept->prospect == index                                        ? 200
                         : plan->family != list->all[index].family                      ? 1
                         : kept->prospect == list->families[plan->family].leaders[goal] ? 100
                                                                                        : 4;
            total += weight;
            picked = roll(list->luck, total) < weight ? kept : picked;
        }
    }
    return picked;
}

static int64_t badness_seen(const prospect_list *list, int index, score_kind goal) {
    const prospect *plan = &list->all[index];
    return badness(list, plan, goal, plan->goals[goal].used);
}

// In place of the prospect's own, or else of the worst.
static void keep_sketch(prospect_list *list, int index, score_kind goal, const solver_plan *plan,
                        const sketch_copy *best) {
    kept_sketch *slot = FIND(kept, list->kept[goal], kept->prospect == index);
    if (!slot && LENGTH(list->kept[goal]) < PROSPECTS_MAX_KEPT) {
        slot = arraddnptr(list->kept[goal], 1);
        slot->sketch.tiles = NULL;
    } else if (!slot) {
        int64_t worst = INT64_MIN;
        EACH(kept, list->kept[goal]) {
            bool stale = !could_improve(list, &list->all[kept->prospect], goal);
            int64_t bad = badness_seen(list, kept->prospect, goal) + (stale ? INT32_MAX : 0);
            slot = bad > worst ? kept : slot;
            worst = MAX(worst, bad);
        }
    }
    assert(slot);
    free(slot->sketch.tiles);
    size_t size = (size_t)list->site->tile_count * sizeof(sketch_tile);
    *slot = (kept_sketch){index, *plan, {best->state, memory_copy(best->tiles, size)}};
}

void prospects_report(prospect_list *list, int index, score_kind goal, const solver_plan *plan,
                      const sketch_copy *best) {
    prospect *tried = &list->all[index];
    prospect_family *family = &list->families[tried->family];
    tried->goals[goal].trials++;
    list->failures[goal] = best ? 0 : list->failures[goal] + 1;
    family->failures = best ? 0 : family->failures + 1;
    if (!best) {
        return;
    }
    if (!tried->goals[goal].works ||
        badness(list, tried, goal, best->state.used) <= badness_seen(list, index, goal)) {
        tried->goals[goal].works = true;
        memcpy(tried->goals[goal].used, best->state.used, sizeof best->state.used);
        keep_sketch(list, index, goal, plan, best);
    } else if (!FIND(kept, list->kept[goal], kept->prospect == index)) {
        keep_sketch(list, index, goal, plan, best);
    }
    int *leader = &family->leaders[goal];
    if (*leader == NO_ID || badness_seen(list, index, goal) < badness_seen(list, *leader, goal)) {
        *leader = index;
    }
}
