#include "challenge/daily/daily.h"

#include "base/text.h"
#include "challenge/daily/builder.h"
#include "challenge/judge.h"
#include "factory/blueprint.h"
#include "factory/world_rules.h"

enum {
    TRIES_A_PROOF = 16,
    SITES_A_PLAN = 4,
    SITES_UNWORN = 20, // after which their walls wear away
    WEAR_A_SITE = 5,   // percent
    MOST_SITES = 128,
    MOST_MENDINGS = 400,
    JUDGE_STEPS_AT_ONCE = 16,
    SLACK_PERCENT = 115, // of a limit, over the most that a proof uses
};

typedef enum { PROOF_THRIFTY, PROOF_COMPACT, PROOF_BRISK, PROOF_COUNT } proof_kind;

struct daily_maker {
    const puzzle_book *book;
    int day;
    day_theme theme;
    bool done, proven;

    int sites; // drawn so far
    uint64_t seed;
    day_plan plan;
    day_site site;
    puzzle_def puzzle;
    arena pool;

    proof_kind proving;
    int tries; // at that one, on this site
    factory_design designs[PROOF_COUNT];
    puzzle_par pars[PROOF_COUNT];
    factory_design tried;
    puzzle_trial *trial; // of `tried`, or NULL
    puzzle_verdict verdict;
};

daily_heading daily_heading_of(const puzzle_book *book, int day) {
    daily_heading heading = {""};
    day_theme theme;
    if (theme_of_day(book->data, &book->stock, day, &theme)) {
        text_format(heading.title, sizeof heading.title, "%s %s", theme.order->title,
                    theme.ground->title);
        heading.rules = theme.rules;
    }
    return heading;
}

// The site, and the puzzle that it makes.

// The week grows harder. A day that keeps failing asks for less.
static int machines_wanted(const daily_maker *self) {
    static const int by_weekday[WEEK_DAYS] = {5, 6, 7, 8, 9, 10, 11};
    int wanted = by_weekday[day_of_week(self->day)] - self->sites / SITES_A_PLAN;
    return plot_rule_of_kind(self->book->data, &self->theme.rules, RULE_SIDEWAYS) ? wanted - 2
                                                                                  : wanted;
}

static int room_wanted(const daily_maker *self) {
    enum { BASE_ROOM = 36, MORE_EACH_TIME = 10 };
    const content *data = self->book->data;
    int room = BASE_ROOM + MORE_EACH_TIME * (self->sites % SITES_A_PLAN);
    for (int i = 0; i < self->plan.stage_count; i++) {
        const plan_stage *stage = &self->plan.stages[i];
        bool attended = rule_for_machine(data, &self->theme.rules, RULE_BEDS, stage->machine) ||
                        rule_for_machine(data, &self->theme.rules, RULE_HEAT, stage->machine);
        room += stage_tiles(data, stage) +
                (attended ? stage->count * part_edge_count(&data->machines[stage->machine]) : 0);
    }
    return room;
}

static void set_out_puzzle(daily_maker *self) {
    const day_site *site = &self->site;
    const day_plan *plan = &self->plan;
    plot_rules rules = self->theme.rules;
    rules.ground = site->ground;
    rules.width = site->width;
    rules.height = site->height;
    recipe_id *recipes = ARENA_ARRAY(&self->pool, recipe_id, plan->stage_count);
    for (int i = 0; i < plan->stage_count; i++) {
        recipes[i] = plan->stages[plan->stage_count - 1 - i].recipe;
    }
    self->puzzle = (puzzle_def){.challenge = true,
                                .map = {.width = site->width,
                                        .height = site->height,
                                        .deposits = site->deposits,
                                        .deposit_count = site->deposit_count,
                                        .rules = rules},
                                .fixed = site->fixed,
                                .fixed_count = site->fixed_count,
                                .parts = plan->parts,
                                .part_count = plan->part_count,
                                .recipes = recipes,
                                .recipe_count = plan->stage_count,
                                .caps.rules = rules,
                                .target_count = plan->target_count};
    memcpy(self->puzzle.targets, plan->targets, sizeof plan->targets);
}

static void draw_site(daily_maker *self) {
    const content *data = self->book->data;
    self->seed = hash_int(hash_int(hash_text(0, "daily"), self->day), self->sites);
    if (self->sites % SITES_A_PLAN == 0) {
        self->plan =
            plan_choose(data, &self->book->stock, &self->theme, self->seed, machines_wanted(self));
    }
    int worn = MAX(self->sites - SITES_UNWORN, 0) * WEAR_A_SITE;
    bool drawn = site_draw(data, &self->theme, &self->plan, self->seed, room_wanted(self), worn,
                           &self->site);
    set_out_puzzle(self);
    self->sites++;
    self->proving = PROOF_THRIFTY;
    self->tries = drawn ? 0 : TRIES_A_PROOF;
}

// The proofs.

static fraction score_of(const daily_maker *self, proof_kind proof, score_kind kind) {
    return self->pars[proof].scores.of[kind];
}

// Half as much again, in whole steps, and more than the other two came to.
static void aim_higher(const daily_maker *self, day_plan *plan) {
    fraction total = fraction_of(puzzle_total_target(&self->puzzle), 1);
    for (int i = 0; i < plan->target_count; i++) {
        item_count *target = &plan->targets[i];
        const plan_stage *last = plan_stage_making(self->book->data, plan, target->item);
        int step = plan_rate_step(self->book->data, last->recipe);
        int asked = target->count;
        for (proof_kind other = 0; other < PROOF_BRISK; other++) {
            fraction reached = fraction_divide(score_of(self, other, SCORE_THROUGHPUT), total);
            while (2 * target->count + step <= 3 * asked ||
                   fraction_compare(fraction_of(target->count, asked), reached) <= 0) {
                target->count += step;
            }
        }
    }
}

static void mix_in_large_machines(const content *data, day_plan *plan, uint64_t seed) {
    day_plan fewest = *plan;
    (void)plan_equip(data, &fewest, MACHINES_FEWEST);
    for (int i = 0; i < plan->stage_count; i++) {
        plan->stages[i] = (day_dice(seed, "large", i, 0, 1) ? &fewest : plan)->stages[i];
    }
}

static void try_building(daily_maker *self, proof_kind proof) {
    const content *data = self->book->data;
    day_plan plan = self->plan;
    if (proof == PROOF_BRISK) {
        aim_higher(self, &plan);
    }
    uint64_t seed = hash_int(hash_int(self->seed, self->proving), self->tries++);
    int elbow_room = 6 + 2 * ((self->tries - 1) % TRIES_A_PROOF);
    design_free(&self->tried);
    bool carried =
        plan_equip(data, &plan, proof == PROOF_THRIFTY ? MACHINES_PLAIN : MACHINES_FEWEST);
    if (self->proving == PROOF_COUNT) {
        mix_in_large_machines(data, &plan, seed);
    }
    if (carried && builder_try(data, &self->theme.rules, &self->site, &plan, proof == PROOF_COMPACT,
                               elbow_room, seed, &self->tried)) {
        analysis_options quickly = {ENGINE_FAST, .rates_only = true};
        self->trial = judge_start(data, &self->puzzle, &self->tried, quickly, &self->verdict);
    }
}

// Positive if the design being tried is the better.
static int against(const daily_maker *self, proof_kind other, score_kind kind) {
    return score_compare(kind, self->verdict.scores.of[kind], score_of(self, other, kind));
}

// Compact is the smallest and Brisk the fastest. No price is looked at until the site is settled,
// so that repricing moves no day's ground.
static bool earns_its_name(const daily_maker *self) {
    switch (self->proving) {
    case PROOF_THRIFTY:
        return true;
    case PROOF_COMPACT:
        return against(self, PROOF_THRIFTY, SCORE_FOOTPRINT) > 0;
    case PROOF_BRISK:
        return against(self, PROOF_COMPACT, SCORE_FOOTPRINT) < 0 &&
               against(self, PROOF_COMPACT, SCORE_THROUGHPUT) > 0 &&
               against(self, PROOF_THRIFTY, SCORE_THROUGHPUT) > 0;
    default: // a second Thrifty
        return against(self, PROOF_THRIFTY, SCORE_COST) > 0 &&
               against(self, PROOF_COMPACT, SCORE_FOOTPRINT) < 0 &&
               against(self, PROOF_BRISK, SCORE_THROUGHPUT) < 0;
    }
}

static void set_limits(daily_maker *self) {
    static const int64_t round[SCORE_BALANCED] = {
        [SCORE_COST] = 100, [SCORE_FOOTPRINT] = 5, [SCORE_POWER] = 5};
    for (score_kind kind = SCORE_COST; kind < SCORE_BALANCED; kind++) {
        int64_t most = 0;
        for (proof_kind proof = 0; proof < PROOF_COUNT; proof++) {
            most = MAX(most, score_of(self, proof, kind).numerator);
        }
        self->puzzle.limits[kind] = (most * SLACK_PERCENT / 100 / round[kind] + 1) * round[kind];
    }
}

static void keep_proof(daily_maker *self) {
    proof_kind proof = self->proving == PROOF_COUNT ? PROOF_THRIFTY : self->proving;
    design_free(&self->designs[proof]);
    self->designs[proof] = design_copy(&self->tried);
    self->pars[proof].scores = self->verdict.scores;
    if (self->proving == PROOF_BRISK) {
        set_limits(self);
    }
    if (self->proving != PROOF_COUNT) {
        self->proving++;
        self->tries = 0;
    }
}

static void go_on_judging(daily_maker *self) {
    for (int i = 0; self->trial && i < JUDGE_STEPS_AT_ONCE; i++) {
        if (!judge_step(self->trial)) {
            (void)judge_finish(self->trial);
            self->trial = NULL;
            if (self->verdict.valid && earns_its_name(self)) {
                keep_proof(self);
            }
            verdict_free(&self->verdict);
        }
    }
}

// Now and then its belts cost so much that it is not the cheapest. It is built again, with some
// large machines, but the puzzle stays as it is.
static bool thrifty_needs_mending(const daily_maker *self) {
    int64_t others = MIN(score_of(self, PROOF_COMPACT, SCORE_COST).numerator,
                         score_of(self, PROOF_BRISK, SCORE_COST).numerator);
    return score_of(self, PROOF_THRIFTY, SCORE_COST).numerator >= others &&
           self->tries < MOST_MENDINGS;
}

// The finishing touches.

static void set_pars(daily_maker *self) {
    static const char *const names[PROOF_COUNT] = {"Thrifty", "Compact", "Brisk"};
    for (proof_kind proof = 0; proof < PROOF_COUNT; proof++) {
        puzzle_par *par = &self->pars[proof];
        blueprint plan = {self->designs[proof]};
        char *code = blueprint_to_code(self->book->data, &plan);
        par->name = names[proof];
        par->code = arena_format(&self->pool, "%s", code);
        puzzle_balance(&self->puzzle, &par->scores);
        free(code);
    }
    self->puzzle.pars = self->pars;
    self->puzzle.par_count = PROOF_COUNT;
}

// "With plain machines, the target takes: Miner × 2 for Iron ore, Smelter × 3 for Iron plate."
static const char *list_machines(daily_maker *self, const char *opening, machine_choice choice) {
    const content *data = self->book->data;
    day_plan plan = self->plan;
    (void)plan_equip(data, &plan, choice);
    const char *words = opening;
    for (int i = plan.stage_count - 1; i >= 0; i--) {
        const plan_stage *stage = &plan.stages[i];
        words = arena_format(&self->pool, "%s %s × %d for %s%s", words,
                             data->machines[stage->machine].title, stage->count,
                             data->items[data->recipes[stage->recipe].outputs[0].item].title,
                             i ? "," : ".");
    }
    return words;
}

static void write_texts(daily_maker *self) {
    enum { HINT_COUNT = 2, MACHINES_A_GRADE = 4 };
    puzzle_def *puzzle = &self->puzzle;
    const day_theme *theme = &self->theme;
    puzzle->id = arena_format(&self->pool, "%s", day_id(self->day).text);
    puzzle->title = arena_format(&self->pool, "%s", daily_heading_of(self->book, self->day).title);
    puzzle->brief = arena_format(&self->pool, "Today's order is from %s. %s %s\n",
                                 theme->client->who, theme->order->about, theme->ground->about);
    puzzle->lesson = "";
    int trouble = plan_machine_count(&self->plan) + self->plan.stage_count + 2 * theme->rules.count;
    puzzle->difficulty = CLAMP_TO(trouble / MACHINES_A_GRADE, 1, 5);
    puzzle->hints = ARENA_ARRAY(&self->pool, const char *, HINT_COUNT);
    puzzle->hints[0] =
        list_machines(self, "Plain machines cost least. The target takes", MACHINES_PLAIN);
    puzzle->hints[1] = list_machines(self, "To save room, try", MACHINES_FEWEST);
    puzzle->hint_count = HINT_COUNT;
}

daily_maker *daily_start(const puzzle_book *book, int day) {
    daily_maker *self = NEW(daily_maker);
    self->book = book;
    self->day = day;
    self->tries = TRIES_A_PROOF;
    self->done = !theme_of_day(book->data, &book->stock, day, &self->theme);
    return self;
}

bool daily_step(daily_maker *self) {
    if (self->done) {
        return false;
    }
    if (self->trial) {
        go_on_judging(self);
    } else if (self->proving == PROOF_COUNT && thrifty_needs_mending(self)) {
        try_building(self, PROOF_THRIFTY);
    } else if (self->proving == PROOF_COUNT) {
        set_pars(self);
        write_texts(self);
        self->done = self->proven = true;
    } else if (self->tries < TRIES_A_PROOF) {
        try_building(self, self->proving);
    } else if (self->sites < MOST_SITES) {
        draw_site(self);
    } else {
        self->done = true;
    }
    return !self->done;
}

const puzzle_def *daily_puzzle(const daily_maker *self, reason *why) {
    assert(self->done);
    if (!self->proven) {
        reason_set(why, "The workshop's daily/stock.yaml makes no solvable puzzle for %s.",
                   day_text(self->day).text);
    }
    return self->proven ? &self->puzzle : NULL;
}

void daily_free(daily_maker *self) {
    if (!self) {
        return;
    }
    if (self->trial && judge_finish(self->trial)) {
        verdict_free(&self->verdict);
    }
    for (proof_kind proof = 0; proof < PROOF_COUNT; proof++) {
        design_free(&self->designs[proof]);
    }
    design_free(&self->tried);
    arena_free(&self->pool);
    free(self);
}

bool daily_prepare(const puzzle_book *book, const char *id, daily_maker **making) {
    int day;
    if (!*making && day_from_id(id, &day, NULL) && !puzzle_book_held(book, id)) {
        *making = daily_start(book, day);
    }
    if (*making && !daily_step(*making)) {
        if ((*making)->proven) {
            (void)puzzle_book_add(book, &(*making)->puzzle);
        }
        daily_free(*making);
        *making = NULL;
    }
    return *making != NULL;
}

const puzzle_def *daily_fetch(const puzzle_book *book, const char *id, reason *why) {
    int day;
    if (!day_is_meant(id) || !day_from_id(id, &day, why)) {
        return NULL;
    }
    daily_maker *maker = daily_start(book, day);
    while (daily_step(maker)) {
    }
    const puzzle_def *made = daily_puzzle(maker, why);
    made = made ? puzzle_book_add(book, made) : NULL;
    daily_free(maker);
    return made;
}
