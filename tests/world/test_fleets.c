// Fleets and their standing orders.
#include "careers/admiral.h"
#include "world/fleet/prospects.h"
#include "world/state.h"

#define TO_FLEET(verb, rest) "{'event':'action.fleet." verb "','fleet':" rest "}"

static sitting *with_tug(const char *pack) {
    sitting *game = sit_down((setup){.seed = 1, .pack = pack});
    launch_fleet(game, "Mule", "Tug");
    return game;
}

static void expect_state(sitting *game, const char *state, const char *words) {
    const json_t *mule = fleet_named(game, "Mule");
    assert_contains(wire_text(mule, "msg"), words);
    assert_string_equal(wire_text(mule, "state"), state);
}

static const char *error_of(const json_t *answer) {
    assert_false(wire_bool(answer, "ok"));
    return wire_text(answer, "error");
}

TEST(one_message_turns_a_route_into_a_fleet_that_earns_what_it_says) {
    static const char take[] =
        "{'event':'action.fleet.take_route','commodity':'%s','from':'%s','to':'%s'}";
    sitting *game = sit_down((setup){.seed = 1, .pack = RICH});
    assert_contains(refusal(game, take, "Grain", "Earth", "Mars"), "second ship");
    buy_ship(game, "Tug", false);
    const json_t *best = wire_row(ask(game, "routes.info"), "routes", 0);
    must(game, take, wire_text(best, "commodity"), wire_text(best, "from"), wire_text(best, "to"));
    pass_seconds(game, 3 * HOUR);
    const json_t *summary = event_in(pass_seconds(game, 2 * HOUR), "clock.summary");
    money earned = wire_money(wire_row(summary, "fleets", 0), "profit") / 2;
    money said = wire_money(wire_row(ask(game, "fleet.info"), "fleets", 1), "profit_per_hour");
    assert_true(earned > 15000);
    assert_in_range(said * 100 / earned, 85, 115);
    assert_string_equal(wire_text(ask(game, "ship.info"), "ship_type"), "Runabout");
    stand_up(game);
}

TEST(fleets_split_take_names_and_merge_with_their_cargo) {
    sitting *game = with_tug(RICH);
    assert_contains(refusal(game, "{'event':'action.fleet.split','ships':[1]}"), "at least one");
    assert_contains(refusal(game, "{'event':'action.fleet.split','ships':[1,2]}"), "one fleet");
    assert_contains(refusal(game, TO_FLEET("rename", "'Mule','name':'butter knife'")), "already");
    assert_contains(refusal(game, TO_FLEET("merge", "'Mole'")), "No fleet of yours is called Mole");
    assert_ok(
        say_orders(game, "Mule", "Earth buy Grain 'quantity':70; Mars sell Grain 'price':999"));
    pass_seconds(game, 5 * MINUTE);
    assert_contains(refusal(game, TO_FLEET("merge", "'Mule'")), "not at Mars");
    must(game, TO_FLEET("send", "'Mule','destination':'Earth'"));
    pass_seconds(game, 5 * MINUTE);
    must(game, TO_FLEET("rename", "'Mule','name':' Çelik '"));
    must(game, TO_FLEET("merge", "'Çelik'"));
    assert_int_equal(wire_int(ask(game, "ship.info"), "filled_space"), 70);
    assert_contains(refusal(game, "{'event':'action.fleet.split','ships':[2]}"), "holds cargo");
    stand_up(game);
}

TEST(orders_that_cannot_work_are_refused_with_the_reason) {
    static const char *const cases[][2] = {
        {"Earth buy Grain; Narnia sell Grain", "Order 2: No place is called Narnia."},
        {"Earth buy Grane", "No good is called Grane."},
        {"Earth steal Grain", "buy, sell, load or unload"},
        {"Mars buy Grain", "Mars doesn't sell Grain"},
        {"Earth buy Grain; Pluto sell Grain", "not been to Pluto"},
        {"Earth buy Grain 'quantity':-5", "whole number"},
        {"Earth load Grain 'price':5", "Only buying and selling"},
        {"Earth buy Grain 'prise':5", "no field \"prise\""},
    };
    sitting *game = with_tug(RICH);
    formatted before = hash_of(game);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(error_of(say_orders(game, "Mule", cases[i][0])), cases[i][1]);
    }
    assert_contains(error_of(say_orders(game, "Butter Knife", "Earth buy Grain")), "yourself");
    assert_string_equal(hash_of(game).text, before.text);
    stand_up(game);
}

TEST(a_waiting_fleet_says_why_and_costs_nothing) {
    sitting *game = with_tug(RICH);
    money before = cash_of(game);
    assert_ok(say_orders(game, "Mule", "Earth buy Grain 'price':2; Mars sell Grain"));
    pass_seconds(game, HOUR);
    expect_state(game, "waiting", "for Grain, and the limit is $2.");
    assert_ok(say_orders(game, "Mule", "Earth load glass; Luna unload glass"));
    pass_seconds(game, HOUR);
    expect_state(game, "waiting", "The warehouse at Earth is out of Glass.");
    assert_money_equal(cash_of(game), before);
    assert_ok(say_orders(game, "Mule", "Earth buy Grain; Luna unload Grain"));
    pass_seconds(game, HOUR);
    expect_state(game, "waiting", "Grain is at its cap in the warehouse at Luna.");
    assert_int_equal(stored_at(game, "Luna", "Grain"), 125);
    fly_to(game, "Luna");
    must(game, "{'event':'action.user.order','order':{'location':'Luna','commodity':'glass',"
               "'buy':true,'warehouse_quantity':300}}");
    must(game, "{'event':'action.warehouse.cap','location':'Luna','commodity':'Grain',"
               "'quantity':500}");
    pass_seconds(game, HOUR);
    expect_state(game, "waiting", "The warehouse at Luna is full.");
    assert_int_equal(stored_at(game, "Luna", "Grain"), 200);
    stand_up(game);
}

TEST(no_unit_is_bought_over_the_limit) {
    sitting *game = with_tug(RICH);
    const json_t *prices = json_object_get(ask(game, "market.Earth.info"), "prices");
    int limit = (int)wire_money(prices, "Medicine") + 20;
    char orders[128];
    text_format(orders, sizeof orders, "Earth buy Medicine 'price':%d; Mars sell Medicine", limit);
    assert_ok(say_orders(game, "Mule", orders));
    pass_ticks(game, 1);
    const json_t *load = wire_row(fleet_named(game, "Mule"), "cargo", 0);
    assert_in_range(wire_int(load, "quantity"), 10, 119);
    prices = json_object_get(ask(game, "market.Earth.info"), "prices");
    assert_in_range(wire_money(prices, "Medicine"), limit + 1, limit + 2);
    stand_up(game);
}

TEST(a_fleet_links_factories_on_two_worlds) {
    sitting *game = with_tug(RICH "location: {name: Luna, plot: {price: 1, width: 16, height: 4}}");
    must(game, "{'event':'action.factory.lease','location':'Earth'}");
    lay_plate_line(game, 1);
    must(game, "{'event':'action.factory.lease','location':'Luna'}");
    must(game, "{'event':'action.factory.edit','location':'Luna','edits':["
               "{'build':{'type':'supply','x':8,'y':1,'item':'iron_plate'}},"
               "{'build':{'type':'belt','x':9,'y':1}},"
               "{'build':{'type':'assembler','x':10,'y':1,'recipe':'gear_wheel'}},"
               "{'build':{'type':'belt','x':12,'y':1}},{'build':{'type':'chest','x':13,'y':1}}]}");
    pass_seconds(game, 2 * MINUTE);
    must(game, "{'event':'action.warehouse.set_aside','location':'Earth',"
               "'commodity':'iron_plate','quantity':20}");
    assert_ok(say_orders(game, "Mule",
                         "Earth load iron_plate 'wait':true; Luna unload iron_plate; "
                         "Luna load gear_wheel; Earth unload gear_wheel"));
    pass_seconds(game, 1);
    expect_state(game, "waiting", "out of Iron plate");
    assert_int_equal(wire_int(ask(game, "warehouse.Earth.info"), "transshipment"), 0);
    pass_seconds(game, HOUR);
    assert_in_range(stored_at(game, "Earth", "gear_wheel"), 400, 600); // of 600 that the ore allows
    stand_up(game);
}

TEST(an_order_that_can_no_longer_be_carried_out_pauses_its_fleet) {
    file_path save = scratch_path("changed");
    sitting *game = sit_down((setup){1, save.text, RICH});
    launch_fleet(game, "Mule", "Tug");
    assert_ok(say_orders(game, "Mule", "Earth buy Socks; Mars sell Socks"));
    stand_up(game);
    game =
        sit_down((setup){1, save.text, RICH "location: [{name: Earth, production: {Socks: 0}}]"});
    const json_t *news = event_in(pass_seconds(game, HOUR), "fleet.paused");
    assert_string_equal(wire_text(news, "msg"), "Earth doesn't sell Socks.");
    expect_state(game, "paused", "doesn't sell");
    assert_false(world_is_busy(game->host->career.game));
    stand_up(game);
}

TEST(a_fleet_that_keeps_losing_money_pauses) {
    sitting *game = with_tug(RICH);
    assert_ok(say_orders(game, "Mule", "Mars buy Potatoes; Mars sell Potatoes"));
    pass_seconds(game, HOUR);
    expect_state(game, "paused", "lost money on 10 laps");
    stand_up(game);
}

// The worst orders there are: fuel burned to carry goods in a circle, through pirates.
TEST(thirty_days_away_ruin_no_one) {
    static const char *const stances[] = {"fight", "flee", "pay"};
    for (int i = 0; i < COUNT_OF(stances); i++) {
        sitting *game = with_tug("career: {cash: 200000}\nlocation: [{name: Mars, pirates: 9}]\n");
        assert_ok(say_orders(game, "Mule",
                             "Earth load Socks; Earth buy Socks; Mars unload Socks; "
                             "Mars load Socks; Earth unload Socks"));
        must(game, TO_FLEET("stance", "'Mule','stance':'%s'"), stances[i]);
        money left_with = cash_of(game);
        const json_t *summary = event_in(pass_seconds(game, 30 * DAY), "clock.summary");
        assert_true(wire_int(json_object_get(summary, "fights"), "count") > 0);
        assert_in_range(cash_of(game), left_with / 2, left_with * 6 / 10);
        assert_int_equal(wire_count(fleet_named(game, "Mule"), "ships"), 1);
        assert_contains(wire_text(fleet_named(game, "Mule"), "msg"), "Fleets leave you");
        must(game, "{'event':'action.kitchen.sell'}");
        summary = event_in(pass_seconds(game, 10 * MINUTE), "clock.summary");
        assert_true(wire_money(wire_row(summary, "fleets", 0), "profit") != 0); // at work again
        stand_up(game);
    }
}

static sitting *busy_world(void) {
    sitting *game =
        sit_down((setup){.seed = 3, .pack = RICH "location: [{name: Mars, pirates: 2}]\n"});
    for (int i = 0; i < 2; i++) {
        must(game, "{'event':'action.user.login_attempt','username':'%s'}", i ? "Ada" : "Bo");
        must(game, "{'event':'action.factory.lease','location':'Earth'}");
        lay_plate_line(game, 1);
        launch_fleet(game, "Mule", "Tug");
        assert_ok(say_orders(game, "Mule", "Earth load iron_plate; Luna sell iron_plate"));
        must(game, "{'event':'action.fleet.split','ships':[%d,%d],'name':'Convoy'}",
             buy_ship(game, "Corvette", true), buy_ship(game, "Freighter", false));
        assert_ok(say_orders(game, "Convoy", "Earth buy Coffee 'quantity':40; Mars sell Coffee"));
        must(game, TO_FLEET("stance", "'Convoy','stance':'%s'"), i ? "fight" : "flee");
    }
    return game;
}

static size_t state_bytes(const world *game) {
    json_t *state = state_export(game);
    json_object_del(state, "output"); // factories' history, which fills a fixed number of buckets
    size_t bytes = json_dumpb(state, NULL, 0, JSON_COMPACT);
    json_decref(state);
    return bytes;
}

TEST(time_in_pieces_equals_time_at_once_with_fleets_fights_and_factories) {
    sitting *once = busy_world();
    sitting *pieces = busy_world();
    dice luck = {1};
    for (int64_t left = (int64_t)DAY * TICKS_PER_SECOND; left;) {
        int64_t piece = roll(&luck, 1, roll(&luck, 0, 3) ? 4000 : TICKS_PER_HOUR);
        piece = MIN(left, piece);
        pass_ticks(pieces, piece);
        left -= piece;
    }
    const json_t *summary = event_in(pass_seconds(once, DAY), "clock.summary");
    assert_true(wire_int(json_object_get(summary, "fights"), "won") > 10);
    assert_true(wire_int(wire_find(summary, "fleets", "name", "Mule"), "delivered") > 1000);
    assert_string_equal(hash_of(pieces).text, hash_of(once).text);

    size_t after_a_day = state_bytes(once->host->career.game);
    pass_seconds(once, 5 * DAY);
    assert_true(state_bytes(once->host->career.game) < after_a_day * 105 / 100);
    stand_up(once);
    stand_up(pieces);
}

TEST(an_impossible_fleet_in_a_save_is_refused) {
    static const struct {
        const char *table, *column;
        int row, value;
    } faults[] = {{"fleet", "next_order", 1, 2},  {"fleet", "due", 0, 99999},
                  {"fleet", "due", 1, 1},         {"vessel", "fleet", 1, 9},
                  {"vessel", "fleet", 1, 0},      {"vessel", "cell", 0, 9},
                  {"vessel", "number", 1, 1},     {"ship", "answer_by", 0, 5},
                  {"fleet_order", "action", 0, 4}};
    sitting *game = busy_world();
    pass_seconds(game, 10);
    for (int i = -1; i < COUNT_OF(faults); i++) {
        json_t *state = state_export(game->host->career.game);
        if (i >= 0) {
            wire_put_int((json_t *)wire_row(state, faults[i].table, faults[i].row),
                         faults[i].column, faults[i].value);
        }
        world *loaded = state_import(game->host->career.content, state, &(reason){0});
        assert_int_equal(loaded != NULL, i < 0);
        world_free(loaded);
        json_decref(state);
    }
    stand_up(game);
}

TEST(the_first_orders_tick_off_a_goal) {
    sitting *game = with_tug(RICH);
    const json_t *goal = wire_row(ask(game, "user.info"), "goals", 7);
    assert_string_equal(wire_text(goal, "name"), "Ship salt from Luna");
    must(game, TO_FLEET("orders", "'Mule','orders':[]"));
    assert_false(wire_bool(wire_row(ask(game, "user.info"), "goals", 7), "met"));
    assert_ok(say_orders(game, "Mule", "Earth buy Grain; Luna sell Grain"));
    assert_true(wire_bool(wire_row(ask(game, "user.info"), "goals", 7), "met"));
    stand_up(game);
}

TEST(orders_that_lead_nowhere_are_blamed_for_what_they_lack) {
    static const char *const cases[][2] = {
        {"Earth buy Grain; Earth buy Socks; Luna sell Socks",
         "The hold is full of Grain, which no order sells"},
        {"Earth buy Grain; Luna unload Socks", "The hold is full of Grain, which no order sells"},
        {"Earth buy Grain 'quantity':10", "It has its Grain aboard, which no order sells"},
        {"Luna sell Socks", "No order brings Socks aboard."},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        sitting *game = with_tug(RICH);
        assert_ok(say_orders(game, "Mule", cases[i][0]));
        pass_seconds(game, HOUR);
        expect_state(game, "waiting", cases[i][1]);
        stand_up(game);
    }
}

TEST(a_reason_that_is_over_is_told_as_past) {
    sitting *game = with_tug(RICH);
    assert_ok(say_orders(game, "Mule", "Earth load iron_plate; Luna unload iron_plate"));
    pass_seconds(game, 1);
    expect_state(game, "waiting", "The warehouse at Earth is out of Iron plate.");
    must(game, "{'event':'action.factory.lease','location':'Earth'}");
    lay_plate_line(game, 1);
    pass_seconds(game, 50);
    assert_true(stored_at(game, "Earth", "iron_plate") > 0);
    expect_state(game, "waiting", "Earth ran out of stored Iron plate.");
    must(game, TO_FLEET("send", "'Mule','destination':'Mars'"));
    assert_string_equal(wire_text(fleet_named(game, "Mule"), "msg"), "Leaving for Mars.");
    stand_up(game);
}

TEST(the_reason_that_no_ship_is_free_fits_the_ships_that_there_are) {
    sitting *game = with_tug(RICH);
    assert_string_equal(wire_text(ask(game, "fleet.info"), "route_refusal"), "");
    assert_ok(say_orders(game, "Mule", "Earth buy Grain; Luna sell Grain"));
    assert_contains(refusal(game, "{'event':'query.fleet.routes'}"), "other ships all have orders");
    buy_ship(game, "Tug", false);
    must(game, "{'event':'action.ship.movement_attempt','destination':'Luna'}");
    assert_contains(wire_text(ask(game, "fleet.info"), "route_refusal"), "Wait until it lands");
    stand_up(game);
}

TEST(each_route_is_listed_once_under_the_load_that_gains_more) {
    sitting *game = with_tug(RICH);
    const world *played = game->host->career.game;
    fleet_rating ships = fleet_rate(played->content, &played->players->fleets[1]);
    prospect found[PROSPECTS_KEPT];
    int count = prospects_find(played, played->players, &ships, NULL, found);
    int round_trips = 0;
    for (const prospect *one = found; one < found + count; one++) {
        round_trips += one->back != NO_ID;
        assert_true(one->back == NO_ID || one->gain_out >= one->gain_back);
        for (const prospect *other = found; other < one; other++) {
            assert_false(other->item == one->item && other->from == one->from &&
                         other->to == one->to);
        }
    }
    assert_true(round_trips >= 3);
    stand_up(game);
}

TEST(a_route_takes_no_return_load_that_is_a_trifle_beside_its_own) {
    static const char *const packs[] = {
        RICH "commodity: {name: Red Honey, mean_price: 100000}\n",
        RICH "commodity: {name: Red Honey, mean_price: 100000}\nfleet: {return_percent: 0}"};
    for (int i = 0; i < COUNT_OF(packs); i++) {
        sitting *game = with_tug(packs[i]);
        must(game, "{'event':'action.kitchen.next_tier'}");
        must(game,
             TO_FLEET("take_route", "'Mule','commodity':'Red Honey','from':'Mars','to':'Earth'"));
        assert_int_equal(wire_count(fleet_named(game, "Mule"), "orders"), i ? 4 : 2);
        stand_up(game);
    }
}

TEST(a_large_sale_counts_in_the_hourly_figure_before_its_lap_is_over) {
    fleet mule = {.laps = 3, .profit = 100, .lap_end = {4 * TICKS_PER_MINUTE, 100}};
    world *game = NEW(world);
    game->tick = 5 * TICKS_PER_MINUTE;
    money rate = 0;
    assert_true(fleet_profit_per_hour(game, &mule, &rate));
    assert_money_equal(rate, 1500);
    mule.profit = 60000;
    assert_true(fleet_profit_per_hour(game, &mule, &rate));
    assert_money_equal(rate, 600000);
    free(game);
}

TEST(the_income_shown_holds_steady_while_a_fleet_buys_and_sells) {
    sitting *game = sit_down((setup){.seed = 1, .pack = RICH});
    buy_ship(game, "Tug", false);
    const json_t *best = wire_row(ask(game, "routes.info"), "routes", 0);
    must(game, "{'event':'action.fleet.take_route','commodity':'%s','from':'%s','to':'%s'}",
         wire_text(best, "commodity"), wire_text(best, "from"), wire_text(best, "to"));
    pass_seconds(game, HOUR);
    money before = cash_of(game), promised = 0;
    money shown = wire_money(ask(game, "income.info"), "income");
    for (int minute = 0; minute < 120; minute++) {
        pass_seconds(game, MINUTE);
        money last = shown;
        shown = wire_money(ask(game, "income.info"), "income");
        assert_in_range(shown, last - last / 5, last + last / 5);
        promised += (shown - 1) * MINUTE; // nobody sells the kitchen's jars
    }
    assert_in_range(100 * promised / (cash_of(game) - before), 85, 115);
    stand_up(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_message_turns_a_route_into_a_fleet_that_earns_what_it_says),
        cmocka_unit_test(fleets_split_take_names_and_merge_with_their_cargo),
        cmocka_unit_test(orders_that_cannot_work_are_refused_with_the_reason),
        cmocka_unit_test(a_waiting_fleet_says_why_and_costs_nothing),
        cmocka_unit_test(no_unit_is_bought_over_the_limit),
        cmocka_unit_test(a_fleet_links_factories_on_two_worlds),
        cmocka_unit_test(an_order_that_can_no_longer_be_carried_out_pauses_its_fleet),
        cmocka_unit_test(a_fleet_that_keeps_losing_money_pauses),
        cmocka_unit_test(thirty_days_away_ruin_no_one),
        cmocka_unit_test(time_in_pieces_equals_time_at_once_with_fleets_fights_and_factories),
        cmocka_unit_test(an_impossible_fleet_in_a_save_is_refused),
        cmocka_unit_test(the_first_orders_tick_off_a_goal),
        cmocka_unit_test(orders_that_lead_nowhere_are_blamed_for_what_they_lack),
        cmocka_unit_test(a_reason_that_is_over_is_told_as_past),
        cmocka_unit_test(the_reason_that_no_ship_is_free_fits_the_ships_that_there_are),
        cmocka_unit_test(each_route_is_listed_once_under_the_load_that_gains_more),
        cmocka_unit_test(a_route_takes_no_return_load_that_is_a_trifle_beside_its_own),
        cmocka_unit_test(a_large_sale_counts_in_the_hourly_figure_before_its_lap_is_over),
        cmocka_unit_test(the_income_shown_holds_steady_while_a_fleet_buys_and_sells),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
