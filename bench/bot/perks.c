// What each perk is worth to each strategy. For each seed, `mixed` plays to each tier once. There
// the process forks for every perk and strategy, and the copy plays that tier alone for a while.
// SEEDS says how many seeds; 20 unless it is given.
#include "base/text.h"
#include "bot/bot.h"
#include "host/host.h"
#include "platform/paths.h"
#include "protocol/schema.h"
#include "world/wealth.h"

#include <math.h>
#include <sys/wait.h>
#include <unistd.h>

enum { TRIAL_MINUTES = 30, STRATEGIES = 5, MOST_PERKS = 256, MOST_SECONDS = 24 * 3600 };
static const char *const strategy_names[STRATEGIES] = {"mixed", "kitchen", "trader",
                                                       "industrialist", "casual"};

// A bot stops at the last tier, so there must be one more.
static const char extra_tier[] =
    "tier: [{name: Beyond, price: 1_000_000_000_000_000_000_000_000_000_000, multiplier: 1,\n"
    "        energy_max: 1, energy_seconds: 1}]\n";

typedef struct {
    host *game;
    bot_strategy strategy;
    double (*log_earned)[STRATEGIES]; // by perk, summed over the seeds
    bool is_over;
    struct {
        int report_to; // a pipe; 0 in the first process
        int64_t ends_at;
    } trial;
} experiment;

static void require(bool condition, const char *complaint) {
    if (!condition) {
        fprintf(stderr, "%s\n", complaint);
        exit(EXIT_FAILURE);
    }
}

static json_t *say(experiment *self, json_t *message) {
    json_t *answer = session_answer(&self->game->session, message);
    json_decref(message);
    return answer;
}

// One who plays in sessions goes away until the next.
static void end_trial(experiment *self) {
    if (self->strategy.sessions_a_day) {
        json_decref(say(self, ENCODE(action_kitchen_buyer, .on = true)));
        world_advance(self->game->career.game, 24 * TICKS_PER_HOUR / self->strategy.sessions_a_day);
    }
    const player *captain = self->game->career.game->players;
    double earned = 0;
    for (trade_kind trade = 0; trade < TRADE_COUNT; trade++) {
        earned += (double)wealth_earned_on(captain, captain->kitchen.tier + 1, trade);
    }
    _exit(write(self->trial.report_to, &earned, sizeof earned) != sizeof earned);
}

// Tries a perk with every strategy at once. True in a copy, which has taken up its strategy.
static bool fork_trials(experiment *self, perk_id perk) {
    int ends[STRATEGIES][2];
    for (int i = 0; i < STRATEGIES; i++) {
        require(pipe(ends[i]) == 0, "There is no pipe to be had.");
        if (fork() == 0) {
            self->strategy = *bot_find_strategy(strategy_names[i]);
            int64_t minutes = self->strategy.minutes_a_session ?: TRIAL_MINUTES;
            self->trial.report_to = ends[i][1];
            self->trial.ends_at = self->game->career.game->tick + minutes * TICKS_PER_MINUTE;
            return true;
        }
        close(ends[i][1]);
    }
    for (int i = 0; i < STRATEGIES; i++) {
        double earned = 0;
        require(read(ends[i][0], &earned, sizeof earned) == sizeof earned, "A trial failed.");
        close(ends[i][0]);
        wait(NULL);
        self->log_earned[perk][i] += log(MAX(earned, 1));
    }
    return false;
}

static json_t *answer(void *context, const json_t *message) {
    experiment *self = context;
    const world *game = self->game->career.game;
    const content *data = game->content;
    if (self->trial.report_to) {
        if (game->tick >= self->trial.ends_at) {
            end_trial(self);
        }
        if (MESSAGE_IS(action_kitchen_next_tier, message)) {
            return json_pack("{s:b}", "ok", false);
        }
    } else if (MESSAGE_IS(action_perk_choose, message)) {
        int32_t tier = game->players->kitchen.tier + 1;
        for (perk_id perk = 0; perk < data->perk_count; perk++) {
            if (data->perks[perk].tier == tier && fork_trials(self, perk)) {
                return say(self, ENCODE(action_perk_choose, .perk = data->perks[perk].name));
            }
        }
        self->is_over = tier == data->tier_count - 1;
    } else if (self->is_over && MESSAGE_IS(query_career_info, message)) {
        json_t *told = session_answer(&self->game->session, message);
        json_object_set_new(json_array_get(json_object_get(told, "events"), 0), "next",
                            json_null());
        return told; // so the bot takes its career as finished
    }
    return session_answer(&self->game->session, message);
}

// Against the best perk of its tier, as a geometric mean.
static double share_of_best(const experiment *self, perk_id perk, int strategy, int seeds) {
    const content *data = self->game->career.game->content;
    double own = self->log_earned[perk][strategy], best = own;
    for (perk_id other = 0; other < data->perk_count; other++) {
        if (data->perks[other].tier == data->perks[perk].tier) {
            best = MAX(best, self->log_earned[other][strategy]);
        }
    }
    return exp((own - best) / seeds);
}

static void print_table(const experiment *self, int seeds) {
    const content *data = self->game->career.game->content;
    printf(
        "Earned in a tier's first %d minutes (casual: one session and absence), as a percentage\n"
        "of the tier's best perk, marked *. Seeds: %d.\n\nTier Perk           ",
        TRIAL_MINUTES, seeds);
    for (int i = 0; i < STRATEGIES; i++) {
        printf("%14s", strategy_names[i]);
    }
    for (perk_id perk = 0; perk < data->perk_count; perk++) {
        printf("\n%4d %-15s", data->perks[perk].tier, data->perks[perk].name);
        int wins = 0;
        for (int i = 0; i < STRATEGIES; i++) {
            double share = share_of_best(self, perk, i, seeds);
            wins += share >= 1;
            printf("%13.0f%c", 100 * share, share >= 1 ? '*' : ' ');
        }
        printf("  %s", wins == 0            ? "MISS: never best"
                       : wins == STRATEGIES ? "MISS: always best"
                                            : "pass");
    }
    printf("\n");
}

int main(void) {
    static double log_earned[MOST_PERKS][STRATEGIES];
    int seeds = (int)strtol(getenv("SEEDS") ?: "20", NULL, 10);
    require(seeds > 0, "SEEDS must be a number above 0.");
    file_path pack = file_beside_program("extra-tier.yaml");
    FILE *out = fopen(pack.text, "w");
    require(out && fputs(extra_tier, out) >= 0 && fclose(out) == 0, "The pack can't be written.");
    for (uint64_t seed = 1; seed <= (uint64_t)seeds; seed++) {
        reason why;
        host_options options = {
            .packs = &(const char *){pack.text}, .pack_count = 1, .seed = &seed};
        experiment self = {script_host_open(&options, &why), *bot_find_strategy("mixed"),
                           log_earned};
        require(self.game, why.text);
        bot_report report;
        require(bot_play(&self.strategy, (bot_link){&self, answer}, MOST_SECONDS, &report, &why),
                why.text);
        require(self.is_over && !self.trial.report_to, "The bot did not reach the last tier.");
        bot_report_free(&report);
        if (seed == (uint64_t)seeds) {
            print_table(&self, seeds);
        }
        require(script_host_close(self.game, &why), why.text);
    }
    return remove(pack.text);
}
