// The bot that only follows the next step shows that the advice leads somewhere, and can be done.
#include "bot/bot.h"
#include "careers/sitting.h"

typedef struct {
    session player;
    json_t *last_tiers; // by message
} watch;

static void ignore_command(void *context, player_id sender, const json_t *message) {
    (void)context, (void)sender, (void)message;
}

static bool advance(void *context, int64_t ticks, reason *why) {
    (void)why;
    world_advance(context, ticks);
    return true;
}

static json_t *answer(void *context, const json_t *message) {
    watch *self = context;
    json_t *reply = session_answer(&self->player, message);
    if (!wire_bool(reply, "ok")) {
        fail_msg("%s was refused: %s", wire_text(message, "event"), wire_text(reply, "error"));
    }
    wire_put_int(self->last_tiers, wire_text(message, "event"),
                 session_player(&self->player)->kitchen.tier + 1);
    return reply;
}

// Gives, by message, the last tier on which it was sent.
static json_t *play(content *data, uint64_t seed, int64_t seconds, bot_report *report) {
    world *game = world_create(data, seed);
    watch self = {.last_tiers = json_object()};
    session_start(&self.player, game, world_add_player(game, "Ada"),
                  (session_host){game, ignore_command, advance});
    assert_true(bot_play(bot_find_strategy("guided"), (bot_link){&self, answer}, seconds, report,
                         &(reason){""}));
    session_end(&self.player);
    world_free(game);
    content_free(data);
    return self.last_tiers;
}

TEST(it_gets_on_and_leaves_each_chore_to_its_automation) {
    bot_report report;
    static const char fourth[] =
        "tier: {name: Extra Crunchy, price: 4000000000, trade_scale: 900000,\n"
        "  factory_scale: 1000000, delivery: {storm_crate: 150}}";
    file_path path = scratch_path("pack.yaml");
    assert_true(file_write(path.text, fourth, strlen(fourth), NULL));
    const char *packs[] = {SOURCE_ROOT "/tests/careers/steady.yaml", path.text};
    json_t *last_tier = play(content_load(packs, 2, NULL), 2, 75 * MINUTE, &report);
    assert_true(LENGTH(report.tiers) >= 4);
    assert_int_equal(wire_int(last_tier, "action.kitchen.sell"), 1);
    assert_int_equal(wire_int(last_tier, "action.kitchen.upgrade"), 3);
    assert_int_equal(wire_int(last_tier, "action.kitchen.stock_pantry"), 0);
    assert_true(wire_int(last_tier, "action.fleet.supply_shelf") >= 4);
    json_decref(last_tier);
    bot_report_free(&report);
}

TEST(it_borrows_for_a_tier_and_sells_outgrown_traders) {
    bot_report report;
    json_t *last_tier = play(content_load(NULL, 0, NULL), 1, 330 * MINUTE, &report);
    assert_true(wire_int(last_tier, "action.bank.transaction") >= 2);
    assert_true(wire_int(last_tier, "action.shipyard.sell") >= 4);
    json_decref(last_tier);
    bot_report_free(&report);
}

TEST(it_finishes_a_career_of_the_first_edition) {
    bot_report report;
    json_t *last_tier = play(content_load_for_rules(1, NULL), 2, DAY, &report);
    assert_true(report.finished);
    assert_true(wire_int(last_tier, "action.kitchen.sell") >= 7);
    assert_true(wire_int(last_tier, "action.kitchen.stock_pantry") >= 7);
    assert_int_equal(wire_int(last_tier, "action.fleet.supply_shelf"), 0);
    assert_int_equal(wire_int(last_tier, "action.bank.transaction"), 0);
    assert_int_equal(wire_int(last_tier, "action.shipyard.sell"), 0);
    json_decref(last_tier);
    bot_report_free(&report);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_gets_on_and_leaves_each_chore_to_its_automation),
        cmocka_unit_test(it_borrows_for_a_tier_and_sells_outgrown_traders),
        cmocka_unit_test(it_finishes_a_career_of_the_first_edition),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
