// What each tier opens and asks for, what research buys, and the ready-made lines.
#include "careers/sitting.h"

#define NEXT_TIER "{'event':'action.kitchen.next_tier'}"
#define DELIVER "{'event':'action.career.deliver'}"
#define LEASE "{'event':'action.factory.lease','location':'Earth','plot':%d}"
#define RESEARCH "{'event':'action.research.buy','research':'%s'}"
#define STARTER_LINE "{'event':'query.factory.starter_line','commodity':'%s','product':'%s'}"
#define VERY_RICH "career: {cash: 1000000000000}\n"
#define SOCKS_FOR_TIER_2 "tier: {name: Honey Roast, delivery: {Socks: 30}}\n"
#define GADGETS(effect, amount)                                                           \
    "research: {name: Gadgets, effect: " effect ", amount: " amount ", levels: 2, cost: " \
    "{Socks: 5}}\n"

static const json_t *owed(sitting *game) {
    return wire_row(json_object_get(ask(game, "career.info"), "next"), "delivery", 0);
}

static void store(sitting *game, const char *commodity, int quantity) {
    must(game,
         "{'event':'action.user.order','order':{'location':'%s','commodity':'%s','buy':true,"
         "'warehouse_quantity':%d}}",
         port_of(game), commodity, quantity);
}

static int64_t stored(sitting *game, const char *commodity) {
    const json_t *manifest = json_object_get(ask(game, "warehouse.Earth.info"), "manifest");
    return wire_int(json_object_get(manifest, commodity), "quantity");
}

static const json_t *say_quoted(sitting *game, const char *message) {
    char line[256];
    text_copy(line, sizeof line, message);
    for (char *mark = line; (mark = strchr(mark, '\''));) {
        *mark = '"';
    }
    return say_line(game, line);
}

TEST(a_tier_opens_its_goods_ships_plots_machines_and_research) {
    sitting *game = sit_down(
        (setup){.pack = VERY_RICH
                "commodity: {name: Socks, tier: 2, mean_price: 5}\n"
                "ship: {type: Tug, tier: 2}\n"
                "research: {name: Gadgets, tier: 2, effect: hold, amount: 1, cost: {Socks: 1}}\n"});
    static const char *const closed[] = {
        "{'event':'action.user.order','order':{'location':'Earth','commodity':'Socks','buy':true,'"
        "hold_quantity':1}}",
        "{'event':'action.shipyard.buy','type':'Tug'}",
        "{'event':'action.factory.edit','location':'Earth','edits':[{'build':{'type':'honey_"
        "roaster','x':9,'y':1}}]}",
        "{'event':'action.factory.edit','location':'Earth','edits':[{'build':{'type':'assembler','"
        "x':9,'y':3,'recipe':'red_science'}}]}",
        "{'event':'action.research.buy','research':'Gadgets'}"};
    must(game, LEASE, 1);
    for (int i = 0; i < COUNT_OF(closed); i++) {
        assert_contains(wire_text(say_quoted(game, closed[i]), "error"),
                        "opens with Honey Roast, tier 2");
    }
    must(game, NEXT_TIER);
    for (int i = 0; i < COUNT_OF(closed); i++) {
        assert_ok(say_quoted(game, closed[i]));
    }
    assert_contains(refusal(game, LEASE, 4), "opens with Storm Whipped, tier 3");
    stand_up(game);
}

TEST(a_tiers_scales_multiply_what_it_opens) {
    sitting *game = sit_down(
        (setup){.pack = VERY_RICH "tier: {name: Honey Roast, trade_scale: 7, factory_scale: 11}\n"
                                  "machine: {name: honey_roaster, cost: 100}\n"
                                  "ship: {type: Tug, tier: 2, mean_price: 1000, "
                                  "standard_deviation: 0, holdspace: 120, upkeep: 30}\n"});
    const json_t *tug = wire_find(ask(game, "shipyard.info"), "ships", "type", "Tug");
    assert_money_equal(wire_money(tug, "upkeep"), 210);
    must(game, NEXT_TIER);
    assert_money_equal(wire_money(wire_row(ask(game, "career.chain"), "steps", 0), "machine_cost"),
                       1100);
    stand_up(game);
}

TEST(a_delivery_is_made_in_parts_at_home_and_takes_no_more_than_is_owed) {
    sitting *game = sit_down((setup){.pack = RICH SOCKS_FOR_TIER_2});
    assert_contains(refusal(game, NEXT_TIER), "needs 30 more Socks delivered to Earth");
    assert_contains(refusal(game, DELIVER), "Bring Socks to Earth");
    assert_ok(trade(game, "Socks", 12));
    fly_to(game, "Luna");
    assert_contains(refusal(game, DELIVER), "Bring Socks to Earth");
    fly_to(game, "Earth");
    const json_t *done = event_in(must(game, DELIVER), "career.delivered");
    assert_int_equal(wire_int(done, "quantity"), 12);
    assert_false(wire_bool(done, "complete"));
    assert_contains(refusal(game, NEXT_TIER), "18 more");

    store(game, "Socks", 25);
    fly_to(game, "Luna");
    assert_int_equal(wire_int(owed(game), "delivered"), 12);
    assert_int_equal(wire_int(owed(game), "at_hand"), 18);
    must(game, NEXT_TIER);
    assert_int_equal(stored(game, "Socks"), 7);
    assert_int_equal(wire_int(owed(game), "delivered"), 0);
    stand_up(game);
}

TEST(goods_that_are_set_aside_are_not_delivered_or_researched) {
    sitting *game = sit_down((setup){.pack = RICH SOCKS_FOR_TIER_2 GADGETS("hold", "10")});
    store(game, "Socks", 30);
    must(game, "{'event':'action.warehouse.set_aside','location':'Earth','commodity':'Socks','"
               "quantity':26}");
    assert_contains(refusal(game, NEXT_TIER), "26 more");
    assert_contains(refusal(game, RESEARCH, "Gadgets"), "takes 5 Socks, and you have 4");
    stand_up(game);
}

TEST(each_level_of_research_costs_double_and_no_money) {
    sitting *game = sit_down((setup){.pack = RICH GADGETS("hold", "10")});
    store(game, "Socks", 14);
    money cash = cash_of(game);
    must(game, RESEARCH, "Gadgets");
    assert_money_equal(cash_of(game), cash);
    assert_contains(refusal(game, RESEARCH, "Gadgets"), "takes 10 Socks, and you have 9");
    assert_ok(trade(game, "Socks", 3));
    must(game, RESEARCH, "Gadgets");
    const json_t *own = wire_row(ask(game, "fleet.info"), "fleets", 0);
    assert_int_equal(wire_int(own, "holdspace"), 60);
    assert_int_equal(wire_int(own, "filled_space") + stored(game, "Socks"), 2);
    assert_contains(refusal(game, RESEARCH, "Gadgets"), "highest level");
    stand_up(game);
}

static money measure(sitting *game, const char *effect) {
    if (text_equal(effect, "jar_price")) {
        return wire_money(ask(game, "kitchen.info"), "price_each");
    }
    if (text_equal(effect, "pantry")) {
        return wire_int(json_object_get(ask(game, "kitchen.info"), "pantry"), "capacity");
    }
    if (text_equal(effect, "speed")) {
        return wire_int(wire_row(ask(game, "fleet.info"), "fleets", 0), "speed");
    }
    const json_t *floor =
        event_in(must(game, "{'event':'query.factory.floor','location':'Earth'}"), "factory.floor");
    return wire_int(floor, text_equal(effect, "power") ? "free_power" : "capacity");
}

TEST(research_has_its_effect_and_outlasts_a_new_tier_and_a_reload) {
    static const struct {
        const char *effect, *pack;
        int gain; // on the second tier
    } cases[] = {{"jar_price", RICH GADGETS("jar_price", "100"), 10},
                 {"pantry", RICH GADGETS("pantry", "50"), 50},
                 {"speed", RICH GADGETS("speed", "20"), 20},
                 {"power", RICH GADGETS("power", "25"), 25},
                 {"warehouse", RICH GADGETS("warehouse", "700"), 700}};
    sitting *plain = sit_down((setup){.pack = RICH});
    must(plain, LEASE, 1);
    must(plain, NEXT_TIER);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        file_path save = scratch_path(cases[i].effect);
        sitting *game = sit_down((setup){.save = save.text, .pack = cases[i].pack});
        must(game, LEASE, 1);
        store(game, "Socks", 5);
        must(game, RESEARCH, "Gadgets");
        must(game, NEXT_TIER);
        stand_up(game);
        game = sit_down((setup){.save = save.text});
        assert_money_equal(measure(game, cases[i].effect) - measure(plain, cases[i].effect),
                           cases[i].gain);
        stand_up(game);
    }
    stand_up(plain);
}

TEST(income_is_told_by_trade_and_by_tier) {
    sitting *game = sit_down((setup){.pack = RICH});
    pass_seconds(game, 100);
    must(game, NEXT_TIER);
    pass_seconds(game, 7);
    must(game, "{'event':'action.kitchen.sell'}");
    const json_t *info = ask(game, "career.info");
    for (int i = 0; i < 2; i++) {
        const json_t *tier = wire_row(info, "history", i);
        assert_int_equal(wire_int(tier, "tick"), i * 100 * TICKS_PER_SECOND);
        assert_money_equal(wire_money(json_object_get(tier, "income"), "kitchen"), i ? 70 : 100);
        assert_money_equal(wire_money(json_object_get(tier, "income"), "factories"), 0);
    }
    assert_money_equal(wire_money(json_object_get(info, "income"), "kitchen"), 170);
    assert_money_equal(wire_money(json_object_get(info, "invested"), "kitchen"), 100000);
    stand_up(game);
}

TEST(the_last_tier_ends_the_story_and_play_goes_on) {
    sitting *game =
        sit_down((setup){.pack = RICH "tier: [{name: Storm Whipped, price: 1, delivery: {}}, "
                                      "{name: Extra Crunchy, price: 1, delivery: {}},\n"
                                      "  {name: Cocoa Swirl, price: 1, delivery: {}}, {name: "
                                      "Diamond Smooth, price: 1, delivery: {}},\n"
                                      "  {name: Midnight Vanilla, price: 1, delivery: {}}, {name: "
                                      "Starjar, price: 1, delivery: {}}]\n"});
    for (int tier = 2; tier < 8; tier++) {
        assert_null(event_in(must(game, NEXT_TIER), "career.ending"));
    }
    assert_true(json_is_null(json_object_get(ask(game, "career.info"), "finished")));
    pass_seconds(game, 90);
    assert_int_equal(wire_int(event_in(must(game, NEXT_TIER), "career.ending"), "seconds"), 90);
    assert_int_equal(wire_int(ask(game, "career.info"), "finished"), 90 * TICKS_PER_SECOND);
    assert_contains(refusal(game, DELIVER), "No delivery is owed");
    assert_false(wire_bool(say(game, NEXT_TIER), "ok"));
    pass_seconds(game, 5);
    must(game, "{'event':'action.kitchen.sell'}");
    stand_up(game);
}

// False once it takes another plot.
static bool build_starter_line(sitting *game, const char *item, const char *product) {
    const json_t *line = event_in(must(game, STARTER_LINE, item, product), "factory.starter_line");
    if (!wire_bool(line, "leased")) {
        return false;
    }
    char *edits = json_dumps(json_object_get(line, "edits"), JSON_COMPACT);
    const json_t *built = event_in(
        must(game,
             "{'event':'action.factory.edit','location':'Earth','plot':%" PRId64 ",'edits':%s}",
             wire_int(line, "plot"), edits),
        "factory.edited");
    assert_money_equal(wire_money(built, "cost"), wire_money(line, "cost"));
    assert_false(wire_bool(built, "overloads"));
    free(edits);
    return true;
}

TEST(starter_lines_fill_a_plot_and_each_runs_at_full_rate_on_its_own_power) {
    sitting *game = sit_down((setup){.pack = RICH "factory: {free_power: 3}\n"});
    assert_contains(refusal(game, STARTER_LINE, "coal", "coal"), "Lease a plot first");
    must(game, LEASE, 1);
    assert_contains(refusal(game, STARTER_LINE, "Socks", "Socks"), "No machine makes Socks");
    assert_contains(refusal(game, STARTER_LINE, "honey_crate", "honey_crate"), "tier 2");
    assert_contains(refusal(game, STARTER_LINE, "stone", "stone"), "has a free deposit");
    assert_true(build_starter_line(game, "iron_ore", "iron_ore"));
    assert_true(build_starter_line(game, "iron_ore", "iron_ore"));
    for (int i = 0; i < 3; i++) {
        assert_true(build_starter_line(game, "iron_plate", "iron_plate"));
    }
    pass_seconds(game, 2 * MINUTE);
    int64_t before = stored(game, "iron_plate");
    pass_seconds(game, 5 * MINUTE);
    assert_int_equal(stored(game, "iron_plate") - before, 5 * 60);
    int more = 0;
    while (build_starter_line(game, "circuit", "circuit")) {
        more++;
    }
    assert_in_range(more, 1, 8);
    stand_up(game);
}

TEST(a_line_that_feeds_another_stops_when_there_is_plenty) {
    sitting *game = sit_down((setup){.pack = RICH});
    must(game, LEASE, 1);
    assert_true(build_starter_line(game, "iron_ore", "gear_wheel"));
    assert_true(build_starter_line(game, "iron_plate", "gear_wheel"));
    pass_seconds(game, 20 * MINUTE);
    assert_in_range(stored(game, "iron_plate"), 200, 215);
    stand_up(game);
}

TEST(a_loan_hastens_a_tier_only_if_it_is_not_due_first) {
    for (int far = 0; far < 2; far++) {
        sitting *game =
            sit_down((setup){.pack = far ? RICH "tier: [{name: Honey Roast, price: 2000000}]\n"
                                         : RICH "tier: [{name: Honey Roast, price: 1000500}]\n"});
        const json_t *loan =
            event_in(must(game, "{'event':'query.bank.loan','bank':'The Syndicate','amount':1000}"),
                     "bank.loan");
        assert_int_equal(wire_int(loan, "seconds_sooner") > 0, !far);
        assert_int_equal(wire_int(loan, "seconds_later"), far ? wire_int(loan, "cost_seconds") : 0);
        stand_up(game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tier_opens_its_goods_ships_plots_machines_and_research),
        cmocka_unit_test(a_tiers_scales_multiply_what_it_opens),
        cmocka_unit_test(a_delivery_is_made_in_parts_at_home_and_takes_no_more_than_is_owed),
        cmocka_unit_test(goods_that_are_set_aside_are_not_delivered_or_researched),
        cmocka_unit_test(each_level_of_research_costs_double_and_no_money),
        cmocka_unit_test(research_has_its_effect_and_outlasts_a_new_tier_and_a_reload),
        cmocka_unit_test(income_is_told_by_trade_and_by_tier),
        cmocka_unit_test(the_last_tier_ends_the_story_and_play_goes_on),
        cmocka_unit_test(starter_lines_fill_a_plot_and_each_runs_at_full_rate_on_its_own_power),
        cmocka_unit_test(a_line_that_feeds_another_stops_when_there_is_plenty),
        cmocka_unit_test(a_loan_hastens_a_tier_only_if_it_is_not_due_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
