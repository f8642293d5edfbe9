#include "solver/solver.h"

#include "factory/blueprint.h"
#include "solver/attempt.h"

enum {
    WORK_PER_EFFORT = 100000,
    WORK_PER_PLAN = 1500,
    WORK_PER_PROSPECT = 12,
    FIRST_PLANS = 200,      // thought up before any is laid out
    PLANS_PER_ATTEMPT = 30, // and after each
    PLANS_BEFORE_GIVING_UP = 20000,
    LEAST_MOVES_PER_NODE = 60,
};

struct solver_search {
    solver_site *site;
    solver_options options;
    dice luck;
    solver_findings found;
    prospect_list prospects;
    layout_attempt *attempt;

    int plans_due, plans_bred;
    int prospect; // that is being laid out, or was last; or NO_ID
    score_kind goal;
    bool attempting;
    int64_t began_at, spent[SCORE_COUNT]; // work
    int stale[SCORE_COUNT];               // attempts since its best score last improved
    score_card best_before;               // as the attempt began
};

solver_search *solver_start(const content *data, const puzzle_def *puzzle, solver_options options) {
    solver_search *search = NEW(solver_search);
    search->site = site_new(data, puzzle);
    search->options = options;
    search->options.effort = CLAMP_TO(options.effort, 1, SOLVER_MAX_EFFORT);
    search->luck.seed = options.seed;
    search->prospects = (prospect_list){search->site, &search->found, &search->luck};
    search->attempt = attempt_new(search->site, &search->luck, &search->found);
    search->plans_due = FIRST_PLANS;
    search->prospect = NO_ID;
    return search;
}

void solver_free(solver_search *search) {
    if (search) {
        layout_attempt_free(search->attempt);
        prospects_free(&search->prospects);
        findings_free(&search->found);
        site_free(search->site);
        free(search);
    }
}

static int64_t *work_done(const solver_search *search) {
    return &search->attempt->draft.work;
}

static int64_t work_allowed(const solver_search *search) {
    return search->options.effort * WORK_PER_EFFORT;
}

// The one that is furthest behind with its share of the work.
static score_kind next_goal(const solver_search *search) {
    static const int shares[SCORE_COUNT] = {[SCORE_THROUGHPUT] = 4,
                                            [SCORE_COST] = 6,
                                            [SCORE_FOOTPRINT] = 5,
                                            [SCORE_POWER] = 1,
                                            [SCORE_BALANCED] = 3};
    score_kind next = SCORE_COST;
    for (score_kind goal = 0; goal < SCORE_COUNT; goal++) {
        if (search->spent[goal] * shares[next] < search->spent[next] * shares[goal]) {
            next = goal;
        }
    }
    return next;
}

// Attempts start short, to find something and to rank the plans, and lengthen for the favorites.
static int count_moves(const solver_search *search) {
    const solver_plan *plan = &search->attempt->plan;
    int trials = search->prospects.all[search->prospect].goals[search->goal].trials;
    int64_t nodes = plan->node_count;
    int64_t moves = (LEAST_MOVES_PER_NODE + 8 * nodes) * nodes * (1 + MIN(trials, 24));
    // A large plan needs far longer, so its attempts keep pace with the search as a whole.
    moves = MAX(moves, MIN(*work_done(search) / 1000 / 16, 12 * nodes * nodes * nodes));
    int64_t most = MIN(work_allowed(search) / 16, work_allowed(search) - *work_done(search)) / 1000;
    return (int)MAX(MIN(moves, most), LEAST_MOVES_PER_NODE * nodes);
}

static void begin_attempt(solver_search *search) {
    prospect_list *prospects = &search->prospects;
    search->goal = next_goal(search);
    search->began_at = *work_done(search);
    search->best_before = search->found.best;
    *work_done(search) += (int64_t)WORK_PER_PROSPECT * LENGTH(prospects->all);
    int chosen = prospects_choose(prospects, search->goal);
    search->plans_due = PLANS_PER_ATTEMPT;
    if (chosen == NO_ID) {
        // Its turn is forfeited, so that it has no hoard of work when a plan does turn up.
        search->spent[search->goal] += *work_done(search) / 30 + WORK_PER_EFFORT;
        return;
    }
    search->prospect = chosen;
    search->attempting =
        plan_of(search->site, &prospects->all[chosen].genes, &search->attempt->plan);
    assert(search->attempting);
    int64_t weights[SCORE_BALANCED] = {0};
    prospects_weigh(prospects, chosen, search->goal, weights);
    const kept_sketch *start =
        chance(&search->luck, 75) ? prospects_recall(prospects, chosen, search->goal) : NULL;
    layout_attempt_begin(search->attempt, weights, start, count_moves(search));
}

// A goal that has stopped improving is charged more for its work, and so gives way to the others.
static void charge_goal(solver_search *search) {
    score_kind goal = search->goal;
    bool same =
        !memcmp(&search->best_before.of[goal], &search->found.best.of[goal], sizeof(fraction));
    search->stale[goal] = same ? search->stale[goal] + 1 : 0;
    search->spent[goal] +=
        (*work_done(search) - search->began_at) * (10 + search->stale[goal]) / 10;
}

static void advance(solver_search *search) {
    if (search->attempting) {
        search->attempting = attempt_step(search->attempt);
        if (!search->attempting) {
            prospects_report(&search->prospects, search->prospect, search->goal,
                             &search->attempt->plan, attempt_result(search->attempt));
            charge_goal(search);
        }
    } else if (search->plans_due) {
        search->plans_due--;
        search->plans_bred++;
        prospects_breed(&search->prospects, chance(&search->luck, 80) ? search->prospect : NO_ID);
        *work_done(search) += WORK_PER_PLAN + LENGTH(search->prospects.all) / 4;
    } else {
        begin_attempt(search);
    }
}

static bool is_too_large(const solver_search *search) {
    const plot_def *map = &search->site->puzzle->map;
    return map->width * map->height > SOLVER_MAX_TILES;
}

static bool has_no_plan(const solver_search *search) {
    return !search->site->recipe_count ||
           (!LENGTH(search->prospects.all) && search->plans_bred >= PLANS_BEFORE_GIVING_UP);
}

static bool is_over(const solver_search *search) {
    int enough = search->options.enough;
    return *work_done(search) >= work_allowed(search) || is_too_large(search) ||
           has_no_plan(search) || (enough && LENGTH(search->found.front) >= enough);
}

bool solver_step(solver_search *search) {
    int64_t until = *work_done(search) + WORK_PER_EFFORT;
    while (!is_over(search) && *work_done(search) < until) {
        advance(search);
    }
    return !is_over(search);
}

int solver_progress(const solver_search *search) {
    return is_over(search) ? 1000 : (int)(*work_done(search) * 1000 / work_allowed(search));
}

int solver_found(const solver_search *search) {
    return LENGTH(search->found.cards);
}

reason solver_explain(const solver_search *search) {
    reason why;
    if (is_too_large(search)) {
        reason_set(&why, "The solver takes maps of up to %d tiles, and this one is larger.",
                   SOLVER_MAX_TILES);
    } else if (!LENGTH(search->prospects.all)) {
        reason_set(&why,
                   "The solver found no set of up to %d machines that meets the targets within "
                   "the limits.",
                   SOLVER_MAX_MACHINES);
    } else {
        reason_set(&why, "The solver found no solution in the time that it had. There may be one.");
    }
    return why;
}

const solver_solution *solver_front(const solver_search *search) {
    return search->found.front;
}

score_card solver_best(const solver_search *search) {
    assert(solver_found(search));
    return search->found.best;
}

bool solver_offer(solver_search *search, const factory_design *design, reason *why) {
    const solver_site *site = search->site;
    puzzle_verdict verdict;
    analysis_options options = {ENGINE_FAST, .rates_only = true};
    (void)judge_design(site->data, site->puzzle, design, options, &verdict);
    bool valid = verdict.valid || REFUSE(why, "%s", verdict.faults[0].text);
    if (valid) {
        factory_design prepared = judge_prepare(site->data, site->puzzle, design);
        findings_add(&search->found, &prepared, &verdict.scores, true);
        design_free(&prepared);
    }
    verdict_free(&verdict);
    return valid;
}

void solver_offer_pars(solver_search *search) {
    const puzzle_def *puzzle = search->site->puzzle;
    for (int i = 0; i < puzzle->par_count; i++) {
        const char *code = puzzle->pars[i].code;
        blueprint plan;
        if (code &&
            blueprint_from_text(search->site->data, code, BLUEPRINT_MAX_BYTES, &plan, NULL)) {
            (void)solver_offer(search, &plan.design, NULL);
            design_free(&plan.design);
        }
    }
}

void solver_set_standards(const solver_search *search, arena *pool, puzzle_def *puzzle) {
    findings_set_standards(&search->found, search->site->data, pool, puzzle);
}
