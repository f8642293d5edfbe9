// The Chain on bots' careers, at every tier: how soon it answers, and whether really making its top
// fix yields the promised gain. `bench_host_chain SEEDS [STRATEGY]` also prints every fix.
#include "bot/bot.h"
#include "careers/top_fix.h"
#include "factory/view.h"
#include "host/host.h"
#include "platform/clock.h"
#include "protocol/chain/study.h"
#include "protocol/wire.h"
#include "world/kitchen/ladder.h"

#include <math.h>

enum { SEEDS = 3, MOST_HOURS = 30, MOST_FIXES = 30, TARGET_MS = 1000, TOLERANCE_PERCENT = 15 };
static const int minutes_into_tier[] = {4, 25};

typedef struct {
    int looks, fixes, kept;
    double promised, gained; // summed, as percentages of income
    double worst_error, slowest_ms, longest_step_ms, longest_copy_ms;
} tier_figures;

typedef struct {
    host *game;
    bool verbose;
    int32_t tier;
    int looks; // in this tier
    tier_figures *figures;
} watched_bot;

static double ms_since(int64_t start_ns) {
    return (double)(clock_cpu_ns() - start_ns) / 1e6;
}

// With a cold cache, which is the worst case.
static double time_study(const world *game, tier_figures *figures) {
    study_bench bench = {.cache_bytes = ENGINE_CACHE_BYTES};
    int64_t start = clock_cpu_ns();
    chain_study *study = study_start(game, 0);
    figures->longest_copy_ms = MAX(figures->longest_copy_ms, ms_since(start));
    for (bool more = true; more;) {
        int64_t began = clock_cpu_ns();
        more = study_step(study, &bench);
        double step_ms = ms_since(began);
        figures->longest_step_ms = MAX(figures->longest_step_ms, step_ms);
    }
    double taken = ms_since(start);
    figures->slowest_ms = MAX(figures->slowest_ms, taken);
    study_free(study);
    study_bench_free(&bench);
    return taken;
}

static void look(const watched_bot *self) {
    const world *game = self->game->career.game;
    tier_figures *figures = &self->figures[game->players->kitchen.tier];
    figures->looks++;
    double taken = time_study(game, figures);
    json_t *row = top_fix_of(game);
    fix_outcome outcome = row ? top_fix_make(game, row) : (fix_outcome){0};
    double error =
        outcome.made ? 100 * ((double)outcome.gained / (double)outcome.promised - 1) : 100;
    if (row) {
        double income = (double)MAX(outcome.income, 1);
        figures->fixes++;
        figures->promised += 100 * (double)outcome.promised / income;
        figures->gained += 100 * (double)outcome.gained / income;
        figures->kept += fabs(error) <= TOLERANCE_PERCENT;
        figures->worst_error =
            fabs(error) > fabs(figures->worst_error) ? error : figures->worst_error;
    }
    if (self->verbose) {
        printf("tier %d, minute %" PRId64 ", %.0f ms: %+.0f%% off %s (%.1f%%), after %" PRId64
               " min. %s%s\n",
               self->tier, game->tick / TICKS_PER_MINUTE, taken, error,
               format_money(outcome.promised).text,
               100 * (double)outcome.promised / (double)MAX(outcome.income, 1), outcome.minutes,
               row ? wire_text(row, "fix") : "No fix.", outcome.made ? "" : outcome.refusal.text);
    }
    json_decref(row);
}

static json_t *answer(void *context, const json_t *message) {
    watched_bot *self = context;
    const world *game = self->game->career.game;
    if (self->tier != ladder_tier(game->players)) {
        self->tier = ladder_tier(game->players);
        self->looks = 0;
    }
    int64_t minutes = (game->tick - ladder_bought_at(game->players, self->tier)) / TICKS_PER_MINUTE;
    if (self->looks < COUNT_OF(minutes_into_tier) && minutes >= minutes_into_tier[self->looks]) {
        self->looks++;
        look(self);
    }
    return session_answer(&self->game->session, message);
}

// A larger empire than any bot builds: the finished one, with the top fix made over and over.
static void grow(world *game, tier_figures *figures) {
    int made = 0, parts = 0;
    for (json_t *row; made < MOST_FIXES && (row = top_fix_of(game)); json_decref(row)) {
        made += top_fix_send(game, row, NULL) ? 1 : MOST_FIXES;
    }
    EACH(leased, game->players->plots) {
        parts += floor_part_count(leased->floor);
    }
    printf("Grown to %d fleets, and %d parts on %d plots: %.0f ms\n", LENGTH(game->players->fleets),
           parts, LENGTH(game->players->plots), time_study(game, figures));
}

static void play(const char *strategy, uint64_t seed, watched_bot watched) {
    reason why;
    bot_report report;
    watched.game = script_host_open(&(host_options){.seed = &seed}, &why);
    if (!watched.game || !bot_play(bot_find_strategy(strategy), (bot_link){&watched, answer},
                                   MOST_HOURS * 3600, &report, &why)) {
        fprintf(stderr, "%s\n", why.text);
        exit(EXIT_FAILURE);
    }
    // A bot stops as it buys the last tier, whose upgrades are then left to the buyers.
    world_advance(watched.game->career.game, minutes_into_tier[0] * TICKS_PER_MINUTE);
    watched.tier = ladder_tier(watched.game->career.game->players);
    look(&watched);
    if (seed == 1) {
        grow(watched.game->career.game, &watched.figures[watched.tier - 1]);
    }
    bot_report_free(&report);
    script_host_close(watched.game, NULL);
}

static bool measure(const char *strategy, int seeds, bool verbose) {
    tier_figures figures[CONTENT_MAX_TIERS] = {{0}};
    for (int seed = 1; seed <= seeds; seed++) {
        play(strategy, (uint64_t)seed, (watched_bot){.verbose = verbose, .figures = figures});
    }
    printf("%-8s tier  looks  fixes  promised      got  within %d%%  worst   answer  longest step  "
           "copy\n",
           strategy, TOLERANCE_PERCENT);
    bool in_time = true;
    for (const tier_figures *tier = figures; tier < figures + CONTENT_MAX_TIERS; tier++) {
        if (tier->looks) {
            printf("%13td %6d %6d %+8.1f%% %+7.1f%% %11d %+5.0f%% %5.0f ms %10.1f ms %5.2f ms\n",
                   tier - figures + 1, tier->looks, tier->fixes,
                   tier->promised / MAX(tier->fixes, 1), tier->gained / MAX(tier->fixes, 1),
                   tier->kept, tier->worst_error, tier->slowest_ms, tier->longest_step_ms,
                   tier->longest_copy_ms);
            in_time &= tier->slowest_ms <= TARGET_MS;
        }
    }
    return in_time;
}

int main(int argc, char **argv) {
    int64_t seeds = SEEDS;
    if ((argc > 1 && !text_to_int(argv[1], &seeds)) || (argc > 2 && !bot_find_strategy(argv[2]))) {
        fprintf(stderr, "Usage: %s [SEEDS [STRATEGY]]\n", argv[0]);
        return EXIT_FAILURE;
    }
    bool in_time = measure(argc > 2 ? argv[2] : "mixed", (int)seeds, argc > 1);
    if (argc <= 2) {
        in_time &= measure("guided", (int)seeds, argc > 1);
    }
    printf("Target: every answer within %d ms. %s\n", TARGET_MS, in_time ? "Met." : "Missed.");
    return in_time ? EXIT_SUCCESS : EXIT_FAILURE;
}
