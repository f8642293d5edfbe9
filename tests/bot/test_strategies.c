// Bots play the game as shipped, through a link that checks and records what they send.
#include "base/memory.h"
#include "base/text.h"
#include "bot/bot.h"
#include "careers/sitting.h"

typedef struct {
    sitting *game;
    json_t *sent;
    int64_t *clicks; // the tick of each
    bot_report report;
} watch;

static json_t *answer(void *context, const json_t *message) {
    watch *self = context;
    json_t *reply = session_answer(&self->game->host->session, message);
    json_array_append_new(self->sent, json_deep_copy(message));
    if (text_equal(wire_text(message, "event"), "action.kitchen.click")) {
        for (int64_t i = 0; i < MAX(wire_int(message, "count"), 1); i++) {
            arrput(self->clicks, wire_int(reply, "tick"));
        }
    }
    return reply;
}

static const char *const EARLY_TIERS =
    "career: {cash: 50000}\ntier: [{name: Honey Roast, price: 60000}]\n";

static sitting *new_career(const char *pack) {
    return sit_down((setup){.seed = 1, .pack = pack, .as_shipped = true});
}

static watch play(const char *strategy, int64_t seconds, const char *pack) {
    watch self = {new_career(pack), json_array()};
    reason why;
    assert_true(bot_play(bot_find_strategy(strategy), (bot_link){&self, answer}, seconds,
                         &self.report, &why));

    assert_int_equal(LENGTH(self.clicks), self.report.clicks);
    for (int i = 5; i < LENGTH(self.clicks); i++) {
        assert_true(self.clicks[i] - self.clicks[i - 5] >= TICKS_PER_SECOND);
    }
    return self;
}

static void stop_playing(watch *self) {
    bot_report_free(&self->report);
    arrfree(self->clicks);
    json_decref(self->sent);
    stand_up(self->game);
}

static int count_sent(const watch *self, const char *event) {
    int count = 0;
    for (size_t i = 0; i < json_array_size(self->sent); i++) {
        count += text_equal(wire_text(json_array_get(self->sent, i), "event"), event);
    }
    return count;
}

TEST(mixed_opens_at_the_intended_pace_and_reports_what_the_game_says) {
    watch bot = play("mixed", 65 * MINUTE, NULL);
    assert_true(LENGTH(bot.report.tiers) >= 3);
    assert_in_range(bot.report.tiers[1].began, 5 * TICKS_PER_MINUTE, 12 * TICKS_PER_MINUTE);
    assert_in_range(bot.report.first_trade, 0, 3 * TICKS_PER_MINUTE);
    assert_in_range(bot.report.first_plot, 0, 15 * TICKS_PER_MINUTE);
    assert_true(bot.report.fleets > 0 && bot.report.parts > 0 && bot.report.research_levels > 0);

    // A supply that opens and shuts would keep its row out of the engine's cache.
    char *sent = json_dumps(bot.sent, JSON_COMPACT);
    assert_contains(sent, "\"supply\"");
    assert_null(strstr(sent, "\"condition\""));
    free(sent);

    const json_t *info = ask(bot.game, "career.info");
    assert_int_equal(wire_int(info, "tier"), LENGTH(bot.report.tiers));
    for (income_source kind = 0; kind < INCOME_SOURCES; kind++) {
        money total = 0;
        for (int i = 0; i < LENGTH(bot.report.tiers); i++) {
            total += bot.report.tiers[i].income[kind];
        }
        assert_true(total > 0);
        assert_money_equal(total,
                           wire_money(json_object_get(info, "income"), income_source_names[kind]));
    }
    stop_playing(&bot);
}

TEST(mixed_raises_shelves_past_what_ports_supply_and_they_outlast_an_absence) {
    watch bot = play("mixed", 70 * MINUTE, NULL);
    const tier_report *last = &arrlast(bot.report.tiers);
    const json_t *before = json_object_get(ask(bot.game, "kitchen.info"), "shelves");
    assert_int_equal(LENGTH(last->shelves), json_array_size(before));
    int levels = 0;
    for (int i = 0; i < LENGTH(last->shelves); i++) {
        const shelf_report *row = &last->shelves[i];
        assert_int_equal(row->level, wire_int(json_array_get(before, (size_t)i), "level"));
        assert_true(row->level > 2 || row->tier > 3);
        levels += row->level;
    }
    assert_true(last->markets > 0 && last->jars > 0);

    // Foam gets that high only after a landing, with honey shipped in and fast ships.
    assert_string_equal(last->shelves[4].commodity, "Storm Foam");

    say_line(bot.game, "{\"event\":\"action.clock.advance\",\"seconds\":7200}");
    const json_t *after = json_object_get(ask(bot.game, "kitchen.info"), "shelves");
    int64_t kept = 0;
    for (size_t i = 0; i < json_array_size(after); i++) {
        kept += wire_int(json_array_get(after, i), "level");
    }
    assert_true(5 * kept >= 4 * levels);
    stop_playing(&bot);
}

TEST(mixed_lands_on_a_new_world_and_does_its_task) {
    const char *pack =
        "career: {cash: 50000}\n"
        "tier: [{name: Honey Roast, price: 60000, trade_scale: 40, factory_scale: 100}]\n";
    watch bot = play("mixed", 10 * MINUTE, pack);
    const json_t *story = ask(bot.game, "story.info");
    assert_int_equal(LENGTH(bot.report.tiers), 2);
    assert_true(json_is_null(json_object_get(story, "landing")));
    assert_true(json_is_null(json_object_get(story, "task")));
    stop_playing(&bot);
}

TEST(hands_off_stops_clicking_at_the_second_tier) {
    watch bot = play("hands_off", 8 * MINUTE, EARLY_TIERS);
    assert_true(LENGTH(bot.report.tiers) >= 2);
    int64_t bought = bot.report.tiers[1].began;
    assert_true(bought < 7 * TICKS_PER_MINUTE);
    assert_int_equal(arrlast(bot.clicks), bought);
    stop_playing(&bot);
}

TEST(mixed_stocks_a_pantry_that_is_filled_by_hand) {
    const char *pack = "kitchen: {shelf_minutes: 0, shelf_levels: 1, shelf_goods: [],\n"
                       "          shelves_last: false, pantry_seconds: 20, pantry_factor: 2}\n";
    watch bot = play("mixed", 8 * MINUTE, pack);
    assert_true(count_sent(&bot, "action.kitchen.stock_pantry") > 0);
    assert_int_equal(count_sent(&bot, "action.fleet.supply_shelf"), 0);
    stop_playing(&bot);
}

TEST(a_bots_messages_alone_make_the_same_career) {
    watch bot = play("mixed", 8 * MINUTE, NULL);
    sitting *script = new_career(NULL);
    for (size_t i = 0; i < json_array_size(bot.sent); i++) {
        char *line = json_dumps(json_array_get(bot.sent, i), JSON_COMPACT);
        say_line(script, line);
        free(line);
    }
    assert_string_equal(hash_of(script).text, hash_of(bot.game).text);
    stand_up(script);
    stop_playing(&bot);
}

TEST(single_trade_bots_invest_in_their_own_trade_alone) {
    static const struct {
        const char *strategy;
        bool upgrades, ships, plots;
    } cases[] = {
        {"kitchen", .upgrades = true}, {"trader", .ships = true}, {"industrialist", .plots = true}};
    // Money to spend, and no tier in reach whose delivery would call for the other trades.
    const char *pack = "career: {cash: 200000}\ntier: [{name: Honey Roast, price: 900000000}]\n";
    for (int i = 0; i < COUNT_OF(cases); i++) {
        watch bot = play(cases[i].strategy, 3 * MINUTE, pack);
        assert_int_equal(count_sent(&bot, "action.kitchen.upgrade") > 0, cases[i].upgrades);
        assert_int_equal(count_sent(&bot, "action.factory.lease") > 0, cases[i].plots);
        // An industrialist may buy ships, to carry for its factories.
        if (!cases[i].plots) {
            assert_int_equal(count_sent(&bot, "action.shipyard.buy") > 0, cases[i].ships);
        }
        stop_playing(&bot);
    }
}

TEST(casual_plays_ten_minutes_in_eight_hours_and_is_no_poorer_for_leaving) {
    watch bot = play("casual", 8 * HOUR + MINUTE, NULL);
    assert_int_equal(LENGTH(bot.clicks), 5 * 11 * MINUTE);
    assert_int_equal(arrlast(bot.clicks) / TICKS_PER_HOUR, 8);
    assert_int_equal(bot.report.absences, 1);
    assert_true(bot.report.worst_absence >= 1);
    stop_playing(&bot);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mixed_opens_at_the_intended_pace_and_reports_what_the_game_says),
        cmocka_unit_test(mixed_raises_shelves_past_what_ports_supply_and_they_outlast_an_absence),
        cmocka_unit_test(mixed_lands_on_a_new_world_and_does_its_task),
        cmocka_unit_test(hands_off_stops_clicking_at_the_second_tier),
        cmocka_unit_test(mixed_stocks_a_pantry_that_is_filled_by_hand),
        cmocka_unit_test(a_bots_messages_alone_make_the_same_career),
        cmocka_unit_test(single_trade_bots_invest_in_their_own_trade_alone),
        cmocka_unit_test(casual_plays_ten_minutes_in_eight_hours_and_is_no_poorer_for_leaving),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
