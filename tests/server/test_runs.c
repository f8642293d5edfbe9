// The server's replay of a career that goes from run to run.
#include "careers/sitting.h"
#include "server/ranked/replay.h"

typedef struct {
    sitting *game;
    json_t *commands; // since the last check
    checked_career checked;
} ranked_play;

static void play(ranked_play *self, const char *line) {
    json_t *message = json_loads(line, 0, NULL);
    assert_ok(say_line(self->game, line));
    json_array_append_new(self->commands, json_pack("{s:I,s:o}", "tick",
                                                    (json_int_t)self->game->host->career.game->tick,
                                                    "message", message));
}

static void finish_in(ranked_play *self, int seconds) {
    pass_seconds(self->game, seconds);
    for (int tier = 2; tier <= 8; tier++) {
        play(self, "{\"event\":\"action.kitchen.next_tier\"}");
    }
}

// The hash that is sent makes the server refuse any state but the game's own.
static void check(ranked_play *self, const content *base) {
    history_mark from = self->checked.mark;
    json_t *body =
        json_pack("{s:I,s:s,s:I,s:s,s:o}", "sequence", (json_int_t)from.sequence, "history",
                  from.history.text, "tick", (json_int_t)self->game->host->career.game->tick,
                  "hash", hash_of(self->game).text, "commands", self->commands);
    journal_upload upload;
    checked_career reached;
    reason why = {""};
    atomic_bool stopping = false;
    assert_true(upload_read(body, &upload, NULL));
    replay_result result =
        replay_upload(base, self->checked.state, from, &upload, &stopping, &reached, &why);
    assert_string_equal(why.text, "");
    assert_int_equal(result, REPLAY_WHOLE);
    checked_career_free(&self->checked);
    *self = (ranked_play){self->game, json_array(), reached};
    json_decref(body);
}

TEST(the_server_follows_the_game_across_runs) {
    setup terms = {.seed = 5, .pack = QUICK_LADDER};
    sitting *first = sit_down(terms);
    const content *base = first->host->career.content;
    ranked_play self = {sit_down(terms), json_array(), replay_begin(base, terms.seed, "")};

    finish_in(&self, 50);
    play(&self, "{\"event\":\"action.career.new_run\",\"handicap\":\"One Plot\"}");
    play(&self, "{\"event\":\"action.career.buy_heirloom\",\"heirloom\":\"Biscuit Tin\"}");
    pass_seconds(self.game, 10);
    check(&self, base);
    assert_int_equal(LENGTH(self.checked.tier_ticks), 8);
    assert_int_equal(self.checked.wealth_tick, 50 * TICKS_PER_SECOND);
    assert_int_equal(self.checked.quickest.number, 0);
    assert_string_equal(history_board(self.game->host->career.content).text,
                        history_board(base).text);

    finish_in(&self, 20);
    play(&self, "{\"event\":\"action.career.new_run\"}");
    finish_in(&self, 40);
    check(&self, base);
    assert_null(self.checked.tier_ticks);
    assert_int_equal(self.checked.quickest.number, 2);
    assert_int_equal(self.checked.quickest.ticks, 30 * TICKS_PER_SECOND);
    assert_string_equal(self.checked.quickest.handicap, "One Plot");

    checked_career_free(&self.checked);
    json_decref(self.commands);
    stand_up(self.game);
    stand_up(first);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_server_follows_the_game_across_runs)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
