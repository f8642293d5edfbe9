// Really making the Chain's top fix, on a bot's career, yields what it promised.
// bench/host/chain.c does the same over whole careers and several seeds.
#include "bot/bot.h"
#include "careers/sitting.h"
#include "careers/top_fix.h"
#include "world/kitchen/ladder.h"

enum { TOLERANCE_PERCENT = 15, MINUTES_INTO_TIER = 4, TIERS = 3 };

typedef struct {
    sitting *game;
    int32_t tiers_tried;
} watch;

static void try_top_fix(const world *game) {
    json_t *row = top_fix_of(game);
    assert_non_null(row);
    fix_outcome outcome = top_fix_make(game, row);
    money error = outcome.gained - outcome.promised;
    if (!outcome.made || MAX(error, -error) > outcome.promised * TOLERANCE_PERCENT / 100) {
        fail_msg("Tier %d: \"%s\" promised %s and gained %s. %s", ladder_tier(game->players),
                 wire_text(row, "fix"), format_money(outcome.promised).text,
                 format_money(outcome.gained).text, outcome.made ? "" : outcome.refusal.text);
    }
    json_decref(row);
}

static json_t *answer(void *context, const json_t *message) {
    watch *self = context;
    const world *game = self->game->host->career.game;
    int32_t tier = ladder_tier(game->players);
    if (tier > self->tiers_tried && self->tiers_tried < TIERS &&
        game->tick - ladder_bought_at(game->players, tier) >=
            MINUTES_INTO_TIER * TICKS_PER_MINUTE) {
        self->tiers_tried = tier;
        try_top_fix(game);
    }
    return session_answer(&self->game->host->session, message);
}

TEST(the_top_fix_keeps_its_promise_in_each_of_the_first_tiers) {
    watch self = {sit_down((setup){.seed = 1, .as_shipped = true})};
    bot_report report;
    reason why;
    assert_true(bot_play(bot_find_strategy("mixed"), (bot_link){&self, answer}, 50 * MINUTE,
                         &report, &why));
    assert_int_equal(self.tiers_tried, TIERS);
    bot_report_free(&report);
    stand_up(self.game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_top_fix_keeps_its_promise_in_each_of_the_first_tiers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
