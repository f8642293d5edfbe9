#include "protocol/chain/study.h"

#include "protocol/chain/fix.h"
#include "protocol/chain/flow.h"
#include "world/contracts/charters.h"
#include "world/contracts/rival.h"
#include "world/industry/plots.h"
#include "world/kitchen/ladder.h"
#include "world/state.h"

enum {
    MOST_ROUNDS = 4,      // of adding to one fix and trying it again
    ANALYSIS_EFFORT = 6,  // for each floor
    ALIKE_PERCENT = 3,    // gains this close are a tie
    WORTHWHILE = 1000000, // a gain below this part of income is rounding
};

typedef enum { STAGE_BASELINE, STAGE_OUTLOOK, STAGE_ANALYSIS, STAGE_FIXES, STAGE_DONE } study_stage;

struct chain_study {
    const content *lasting;       // the world's own
    content rules;                // the calm copy's
    world *start, *real;          // the second is never calmed
    factory_engine *start_engine; // runs nothing
    study_stage stage;
    arena text;

    forecast_run *run;
    forecast baseline, outlook;
    json_t *flow;

    int next_plot;
    design_study *analysing;
    plot_analysis *analyses;

    fix_aim *aims;
    int next_aim, round;
    bool must_make, is_proving;
    fix trial;      // its `game` is NULL between aims
    forecast tried; // of the trial so far
    bottleneck_row *found;
};

static void drop_floors(study_bench *self) {
    EACH(floor, self->floors) {
        floor_free(*floor);
    }
    arrfree(self->floors);
}

static void drop_analyses(plot_analysis **analyses) {
    EACH(studied, *analyses) {
        analysis_free(studied->analysis);
        design_free(&studied->design);
    }
    arrfree(*analyses);
}

void study_bench_free(study_bench *self) {
    drop_analyses(&self->analyses);
    drop_floors(self);
    engine_free(self->engine);
    self->engine = NULL;
}

// The new floors come first, so that the lines they share with the old stay in the cache.
static void furnish(study_bench *bench, const world *start, const content *lasting) {
    bench->engine = bench->engine ?: engine_new(lasting, ENGINE_FAST, bench->cache_bytes);
    factory_floor **floors = NULL;
    EACH(leased, start->players->plots) {
        arrput(floors, floor_copy(leased->floor, bench->engine));
    }
    drop_floors(bench);
    bench->floors = floors;
}

chain_study *study_start(const world *game, player_id id) {
    chain_study *self = NEW(chain_study);
    self->lasting = game->content;
    self->start_engine = engine_new(game->content, ENGINE_FAST, 0);
    self->start = state_copy_player(game, id, self->start_engine);
    charters_forget(self->start, self->start->players);
    rival_forget(self->start, self->start->players);
    return self;
}

static void stop_run(chain_study *self, forecast *into) {
    forecast_free(into);
    *into = forecast_finish(self->run);
    self->run = NULL;
}

static void drop_trial(chain_study *self) {
    state_free_copy(self->trial.game);
    json_decref(self->trial.messages);
    json_decref(self->trial.chore);
    self->trial = (fix){0};
}

void study_free(chain_study *self) {
    if (self->run) {
        stop_run(self, &self->tried);
    }
    if (self->analysing) {
        analysis_free(analysis_finish(self->analysing));
    }
    drop_trial(self);
    drop_analyses(&self->analyses);
    EACH(row, self->found) {
        json_decref((json_t *)row->messages);
        json_decref((json_t *)row->chore);
    }
    arrfree(self->aims);
    arrfree(self->found);
    forecast_free(&self->baseline);
    forecast_free(&self->outlook);
    forecast_free(&self->tried);
    json_decref(self->flow);
    state_free_copy(self->real);
    state_free_copy(self->start);
    engine_free(self->start_engine);
    arena_free(&self->text);
    free(self);
}

static void step_baseline(chain_study *self, study_bench *bench) {
    if (!self->run) {
        furnish(bench, self->start, self->lasting);
        self->real = state_copy_player(self->start, 0, self->start_engine);
        forecast_calm(self->start, &self->rules);
        self->run = forecast_start(self->start, bench->engine, 0, NULL);
    } else if (!forecast_step(self->run)) {
        world *settled = state_copy_player(forecast_world(self->run), 0, bench->engine);
        settled->content = &self->rules;
        stop_run(self, &self->baseline);
        self->flow = flow_describe(self->start, settled, &self->baseline);
        state_free_copy(settled);
        shelf_add_aims(&self->baseline, &self->aims);
        market_add_aims(self->start, &self->baseline, &self->aims);
        self->stage = STAGE_OUTLOOK;
    }
}

static void step_outlook(chain_study *self, study_bench *bench) {
    if (!self->run) {
        self->run = forecast_start_outlook(self->start, self->real, bench->engine, NULL);
    } else if (!forecast_step(self->run)) {
        stop_run(self, &self->outlook);
        self->stage = STAGE_ANALYSIS;
    }
}

// Unless the last study left one of the very same floor.
static void begin_analysis(chain_study *self, study_bench *bench, const plot *leased) {
    plot_analysis wanted = {leased->place, leased->number, ladder_tier(self->start->players),
                            floor_design(leased->floor)};
    plot_analysis *left =
        FIND(old, bench->analyses,
             old->analysis && old->place == wanted.place && old->number == wanted.number &&
                 old->tier == wanted.tier && design_equal(&old->design, &wanted.design));
    if (left) {
        wanted.analysis = left->analysis;
        left->analysis = NULL;
    } else {
        analysis_options options = {
            ENGINE_FAST, .effort = ANALYSIS_EFFORT, .tier = wanted.tier,
            .plot = &self->rules.places[leased->place].plots[leased->number - 1],
            .limits_only = true};
        self->analysing = analysis_start(&self->rules, &wanted.design, options);
    }
    arrput(self->analyses, wanted);
}

// Only the floors that feed a shelf are analysed.
static void step_analysis(chain_study *self, study_bench *bench) {
    const plot *plots = self->start->players->plots;
    if (self->next_plot == LENGTH(plots)) {
        self->stage = STAGE_FIXES;
        return;
    }
    const plot *leased = &plots[self->next_plot];
    if (self->analysing && !analysis_step(self->analysing)) {
        arrlast(self->analyses).analysis = analysis_finish(self->analysing);
        self->analysing = NULL;
    } else if (!self->analysing &&
               FIND(aim, self->aims,
                    aim->kind == AIM_SHELF && plots_makes(&self->rules, leased, aim->good.item))) {
        begin_analysis(self, bench, leased);
    }
    self->next_plot += !self->analysing;
}

static void begin_trial(chain_study *self, study_bench *bench) {
    world *copy = state_copy_player(self->start, 0, bench->engine);
    self->trial = (fix){copy,
                        copy->players,
                        &self->baseline,
                        self->analyses,
                        .messages = json_array(),
                        .text = &self->text};
    self->round = 0;
}

static void keep_trial(chain_study *self, money gain) {
    fix_aim aim = self->aims[self->next_aim];
    fix *trial = &self->trial;
    bottleneck_row row = trial->row;
    bool is_shelf = aim.kind == AIM_SHELF;
    row.fix = fix_words(trial, is_shelf ? shelf_outcome(trial, aim) : "earn more");
    row.shelf = is_shelf ? self->rules.items[aim.good.item].name : NULL;
    row.gain = gain;
    row.settles_in = self->is_proving ? OUTLOOK_WARM_UP_MINUTES
                                      : FORECAST_WARM_UP_MINUTES +
                                            (self->baseline.windows - 1) * FORECAST_WINDOW_MINUTES;
    row.shortfall = whole_rate(trial->shortfall);
    row.cost = gain ? MAX(trial->cost, 0) : 0;
    row.messages = gain ? json_incref(trial->messages) : json_array();
    row.chore = gain ? json_incref(trial->chore) : NULL;
    arrput(self->found, row);
}

// A shelf that buying won't lift gets a second trial, by making.
static void end_trial(chain_study *self, bool succeeded) {
    bool again = !succeeded && self->trial.has_bought;
    drop_trial(self);
    self->must_make = again;
    self->is_proving = false;
    self->next_aim += !again;
}

static void plan_round(chain_study *self, study_bench *bench) {
    fix_aim aim = self->aims[self->next_aim];
    fix *trial = &self->trial;
    memset(trial->added, 0, sizeof trial->added);
    bool planned =
        aim.kind == AIM_SHELF ? shelf_fix(trial, aim, !self->must_make) : market_fix(trial, aim);
    if (planned) {
        self->run =
            forecast_start(trial->game, bench->engine, self->baseline.windows, trial->chore);
        return;
    }
    bool no_ground = trial->row.kind && text_equal(trial->row.kind, "no_ground");
    if (no_ground) {
        keep_trial(self, 0);
    }
    end_trial(self, no_ground);
}

// That can pay just after a tier has cleared the upgrades, and is a loss once they are back.
static bool lowers_a_shelf(const chain_study *self) {
    return FIND(row, self->tried.shelves,
                row->level < self->baseline.shelves[row - self->tried.shelves].level);
}

static bool is_worthwhile(money gain, const forecast *before) {
    return gain > MAX(before->income, 0) / WORTHWHILE;
}

// What a fix earns at market may not last: piles run out, and the dispatcher may do as much
// unasked.
static void judge_proof(chain_study *self) {
    forecast proof = {0}; // `tried` still has to tell the shelf's outcome
    stop_run(self, &proof);
    money gain = proof.income - self->outlook.income;
    forecast_free(&proof);
    if (is_worthwhile(gain, &self->outlook)) {
        keep_trial(self, gain);
    }
    end_trial(self, true);
}

static void judge_round(chain_study *self, study_bench *bench) {
    fix_aim aim = self->aims[self->next_aim];
    stop_run(self, &self->tried);
    self->trial.flow = &self->tried;
    bool reached =
        aim.kind == AIM_SHELF ? shelf_has_reached(&self->tried, aim) : !lowers_a_shelf(self);
    if (!reached && aim.kind == AIM_SHELF && ++self->round < MOST_ROUNDS) {
        return;
    }
    money gain = self->tried.income - self->baseline.income;
    if (reached && is_worthwhile(gain, &self->baseline)) {
        if (aim.kind != AIM_SHELF || self->trial.takes_trader) {
            self->run = forecast_start_outlook(self->trial.game, self->real, bench->engine,
                                               self->trial.chore);
            self->is_proving = true;
            return;
        }
        keep_trial(self, gain);
    }
    end_trial(self, reached && gain > 0);
}

static int compare_gains(const void *left, const void *right) {
    const bottleneck_row *a = left, *b = right;
    if (a->gain != b->gain) {
        return a->gain > b->gain ? -1 : 1;
    }
    if (a->shortfall != b->shortfall) {
        return a->shortfall < b->shortfall ? -1 : 1;
    }
    return a->cost != b->cost ? (a->cost > b->cost) - (a->cost < b->cost) : strcmp(a->fix, b->fix);
}

// Each shelf's next level is worth the same but for its running costs. Such near ties are all
// promised the least of them, so that effort decides their order.
static void rank(bottleneck_row *rows) {
    int count = LENGTH(rows);
    if (count == 0) {
        return;
    }
    qsort(rows, (size_t)count, sizeof *rows, compare_gains);
    for (int first = 0, end = 0; first < count; first = end) {
        money least = rows[first].gain - rows[first].gain / 100 * ALIKE_PERCENT;
        end += BISECT(i, count - first, rows[first + i].gain >= least);
        for (int i = first; i < end; i++) {
            rows[i].gain = rows[end - 1].gain;
        }
    }
    qsort(rows, (size_t)count, sizeof *rows, compare_gains);
}

static void step_fixes(chain_study *self, study_bench *bench) {
    if (self->run) {
        if (forecast_step(self->run)) {
            return;
        }
        if (self->is_proving) {
            judge_proof(self);
        } else {
            judge_round(self, bench);
        }
    } else if (self->trial.game) {
        plan_round(self, bench);
    } else if (self->next_aim < LENGTH(self->aims)) {
        begin_trial(self, bench);
    } else {
        rank(self->found);
        drop_analyses(&bench->analyses);
        bench->analyses = self->analyses;
        self->analyses = NULL;
        self->stage = STAGE_DONE;
    }
}

bool study_step(chain_study *self, study_bench *bench) {
    if (self->stage == STAGE_BASELINE) {
        step_baseline(self, bench);
    } else if (self->stage == STAGE_OUTLOOK) {
        step_outlook(self, bench);
    } else if (self->stage == STAGE_ANALYSIS) {
        step_analysis(self, bench);
    } else if (self->stage == STAGE_FIXES) {
        step_fixes(self, bench);
    }
    return self->stage != STAGE_DONE;
}

json_t *study_take_flow(chain_study *self) {
    json_t *flow = self->flow;
    self->flow = NULL;
    return flow;
}

json_t *study_bottlenecks(const chain_study *self) {
    // Encoding takes the JSON in each row, and the answer outlives the study, on another thread.
    bottleneck_row *rows = NULL;
    EACH(row, self->found) {
        arrput(rows, *row);
        arrlast(rows).messages = json_deep_copy(row->messages);
        arrlast(rows).chore = json_deep_copy(row->chore);
    }
    json_t *answer =
        ENCODE(career_bottlenecks, .ready = true, .bottlenecks = {rows, .count = LENGTH(rows)});
    arrfree(rows);
    return answer;
}
