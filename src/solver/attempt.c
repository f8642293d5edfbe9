#include "solver/attempt.h"

#include "base/memory.h"
#include "solver/placing.h"

enum {
    HOT = PRICE_UNIT * 18 / 10,
    WARM = PRICE_UNIT * 4 / 10,
    COLD = PRICE_UNIT * 15 / 100,
    FEW_NODES = 16,
    CHECKS = 6,
    MOST_FAILURES = 8,
    LEAST_MOVES_PER_CHECK = 150,
    MOST_TRIAL_STEPS = 1200, // a design that takes longer to settle is passed over
    BUILD_TRIES = 20,
    MOST_WORK_PER_MOVE = 3000, // a longer one counts as several
    WORK_PER_TRIAL_PART = 250,
    WORK_PER_PART_SHIFT = 14,
};

layout_attempt *attempt_new(const solver_site *site, dice *luck, solver_findings *found) {
    layout_attempt *attempt = NEW(layout_attempt);
    sketch_open(&attempt->draft, site, luck);
    attempt->annealing = (annealer){&attempt->draft, router_new(&attempt->draft)};
    attempt->found = found;
    return attempt;
}

// True if the engine ran it to the end.
static bool end_trial(layout_attempt *attempt) {
    bool finished = judge_finish(attempt->trial);
    attempt->trial = NULL;
    return finished;
}

void layout_attempt_free(layout_attempt *attempt) {
    if (attempt->trial && end_trial(attempt)) {
        verdict_free(&attempt->verdict);
    }
    design_free(&attempt->design);
    router_free(attempt->annealing.router);
    sketch_close(&attempt->draft);
    free(attempt->best.tiles);
    free(attempt->proven.tiles);
    free(attempt->paused.tiles);
    free(attempt);
}

// Starting.

static bool does_same_job(const plan_node *a, const plan_node *b) {
    return a->kind == b->kind && a->recipe == b->recipe && a->item == b->item &&
           a->station % 2 == b->station % 2 && b->fixed == NO_ID;
}

// Puts each node where one with the same job stood: first those of the same type, then the others.
static void borrow_places(sketch *draft, const kept_sketch *lender) {
    bool lent[PLAN_MAX_NODES] = {0};
    for (int turn = 0; turn < 2 * draft->plan->node_count; turn++) {
        int node = turn % draft->plan->node_count, first = roll(draft->luck, PLAN_MAX_NODES);
        const plan_node *planned = &draft->plan->nodes[node];
        for (int i = 0; i < lender->plan.node_count && draft->state.nodes[node].at == NO_ID; i++) {
            int other = (first + i) % lender->plan.node_count;
            const plan_node *old = &lender->plan.nodes[other];
            const sketch_node *stood = &lender->sketch.state.nodes[other];
            if (!lent[other] && does_same_job(planned, old) &&
                (turn != node || planned->type == old->type)) {
                const site_tile *tile = &draft->site->tiles[stood->at];
                lent[other] = true;
                place_by_force(draft, node, tile->x, tile->y, stood->dir);
            }
        }
    }
}

static void note_best(layout_attempt *attempt) {
    if (!attempt->annealing.faults && attempt->annealing.energy < attempt->best_energy) {
        attempt->best_energy = attempt->annealing.energy;
        sketch_save(&attempt->draft, &attempt->best);
    }
}

static void prove(layout_attempt *attempt) {
    sketch_save(&attempt->draft, &attempt->proven);
    attempt->proven_energy = attempt->best_energy;
}

static int moves_per_check(const layout_attempt *attempt) {
    return MAX(LEAST_MOVES_PER_CHECK, attempt->moves / CHECKS);
}

void layout_attempt_begin(layout_attempt *attempt, const int64_t *weights, const kept_sketch *start,
                          int moves) {
    sketch *draft = &attempt->draft;
    sketch_reset(draft, &attempt->plan, weights);
    attempt->best_energy = attempt->proven_energy = INT64_MAX;
    attempt->moves = moves;
    attempt->restless = false;
    attempt->moves_made = attempt->failures = 0;
    attempt->next_check = moves_per_check(attempt);
    // A large plan that has melted takes too long to set again.
    int hottest = attempt->plan.node_count > FEW_NODES ? HOT / 2 : HOT;
    attempt->heat = hottest - roll(draft->luck, start ? hottest - WARM : hottest / 3);
    if (start && start->plan.key == attempt->plan.key) {
        attempt->plan = start->plan;
        sketch_load(draft, &start->sketch);
        anneal_resume(&attempt->annealing);
        note_best(attempt);
        prove(attempt);
        return;
    }
    for (int tries = 0; tries < BUILD_TRIES; tries++) {
        if (start && tries < BUILD_TRIES / 2) {
            borrow_places(draft, start);
        }
        if (anneal_build(&attempt->annealing)) {
            note_best(attempt);
            return;
        }
    }
    attempt->moves = 0;
}

// Judging.

static uint64_t hash_design(const factory_design *design, int64_t rate) {
    uint64_t hash = (uint64_t)rate;
    for (int i = 0; i < LENGTH(design->parts); i++) {
        const factory_part *part = &design->parts[i];
        int32_t fields[] = {part->type,   part->x,      part->y,       (int32_t)part->dir,
                            part->recipe, part->filter, part->station, (int32_t)part->first};
        for (int n = 0; n < COUNT_OF(fields); n++) {
            hash = hash * 1000003 + (uint32_t)fields[n];
        }
    }
    return hash_int(0, (int64_t)hash) & ~UINT64_C(1);
}

static uint64_t *memory_of(layout_attempt *attempt) {
    return &attempt->judged[attempt->design_hash / 2 % ATTEMPT_MEMORY];
}

static void end_check(layout_attempt *attempt, bool works) {
    sketch *draft = &attempt->draft;
    if (works) {
        prove(attempt);
    }
    attempt->best_energy = attempt->proven_energy;
    if (works || attempt->proven_energy == INT64_MAX) {
        sketch_load(draft, &attempt->paused);
    } else {
        sketch_load(draft, &attempt->proven);
        anneal_resume(&attempt->annealing);
    }
    // After a failure it looks again sooner, so as to lose less. After many, the plan is at fault.
    int worth = (int)((draft->work - attempt->check_began) / MOST_WORK_PER_MOVE); // in moves
    attempt->next_check =
        attempt->moves_made + moves_per_check(attempt) / (works ? 1 : 3) + 2 * worth;
    attempt->failures = works ? 0 : attempt->failures + 1;
    if (attempt->failures == MOST_FAILURES) {
        attempt->moves_made = attempt->moves;
    }
}

// Starts on the next way of setting the splitters that has not been judged before.
static void try_styles(layout_attempt *attempt) {
    const solver_site *site = attempt->draft.site;
    for (; attempt->style < FIRST_STYLE_COUNT; attempt->style++) {
        design_free(&attempt->design);
        attempt->design = sketch_draw(&attempt->draft, attempt->style);
        attempt->design_hash = hash_design(&attempt->design, attempt->plan.rate);
        if (*memory_of(attempt) == (attempt->design_hash | 1)) {
            end_check(attempt, true);
            return;
        }
        if (*memory_of(attempt) != attempt->design_hash) {
            analysis_options options = {ENGINE_EVENT, .rates_only = true};
            attempt->trial =
                judge_start(site->data, site->puzzle, &attempt->design, options, &attempt->verdict);
            attempt->trial_steps = 0;
            attempt->draft.work += (int64_t)WORK_PER_TRIAL_PART * LENGTH(attempt->design.parts);
            return;
        }
    }
    end_check(attempt, false);
}

// One that only breaks a limit is still worth improving.
static bool bears_out_plan(const layout_attempt *attempt) {
    const puzzle_verdict *verdict = &attempt->verdict;
    int64_t rate = fraction_scaled(verdict->scores.of[SCORE_THROUGHPUT], RATE_UNIT);
    bool works = rate + RATE_SLACK >= attempt->plan.rate;
    for (int i = 0; i < LENGTH(verdict->faults); i++) {
        works &= verdict->faults[i].kind == FAULT_LIMIT;
    }
    return works;
}

static void run_trial(layout_attempt *attempt) {
    attempt->draft.work += (int64_t)WORK_PER_PART_SHIFT * LENGTH(attempt->design.parts);
    if (attempt->trial_steps++ < MOST_TRIAL_STEPS && judge_step(attempt->trial)) {
        return;
    }
    bool works = false;
    if (end_trial(attempt)) {
        works = bears_out_plan(attempt);
        if (attempt->verdict.valid) {
            findings_add(attempt->found, &attempt->design, &attempt->verdict.scores, false);
        }
        verdict_free(&attempt->verdict);
    } else {
        attempt->restless = true;
    }
    *memory_of(attempt) = attempt->design_hash | works;
    if (works) {
        end_check(attempt, true);
    } else {
        attempt->style++;
        try_styles(attempt);
    }
}

static void begin_check(layout_attempt *attempt, bool last) {
    attempt->check_began = attempt->draft.work;
    sketch_save(&attempt->draft, &attempt->paused);
    sketch_load(&attempt->draft, &attempt->best);
    attempt->style = attempt->restless && !last ? FIRST_BY_CHANCE : FIRST_AS_PRICED;
    try_styles(attempt);
}

static void make_move(layout_attempt *attempt) {
    int64_t left = attempt->moves - attempt->moves_made, before = attempt->draft.work;
    if (anneal_move(&attempt->annealing,
                    COLD + (int)((attempt->heat - COLD) * left / attempt->moves))) {
        note_best(attempt);
    }
    attempt->moves_made += 1 + (int)((attempt->draft.work - before) / MOST_WORK_PER_MOVE);
}

bool attempt_step(layout_attempt *attempt) {
    bool over = attempt->moves_made >= attempt->moves;
    if (attempt->trial) {
        run_trial(attempt);
    } else if ((over || attempt->moves_made >= attempt->next_check) &&
               attempt->best_energy < attempt->proven_energy) {
        begin_check(attempt, over);
    } else if (!over) {
        make_move(attempt);
    } else {
        return false;
    }
    return true;
}

const sketch_copy *attempt_result(const layout_attempt *attempt) {
    return attempt->proven_energy == INT64_MAX ? NULL : &attempt->proven;
}
