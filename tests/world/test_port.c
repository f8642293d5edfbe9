// The port and the shipyard.
#include "careers/admiral.h"

#define TYCOON "career: {cash: 100000000000}\n"
#define DEAL(verb, rest) "{'event':'action.port." verb "','equipment':" rest "}"

static int64_t hold_of(sitting *game) {
    const json_t *ship = ask(game, "ship.info");
    return wire_int(ship, "free_space") + wire_int(ship, "filled_space");
}

TEST(a_module_that_holds_cargo_cannot_be_sold) {
    sitting *game = sit_down((setup){.pack = RICH});
    const json_t *answer = must(game, DEAL("buy", "'cargo_module','quantity':2"));
    assert_int_equal(wire_int(event_in(answer, "ship.equip.update"), "holdspace"), 80);
    trade(game, "Grain", 60);
    must(game, DEAL("sell", "'cargo_module'"));
    assert_contains(refusal(game, DEAL("sell", "'cargo_module'")), "free 10 space");
    assert_int_equal(hold_of(game), 65);
    assert_contains(refusal(game, DEAL("buy", "'cargo_module','quantity':4")), "room for 3 more");
    assert_contains(refusal(game, DEAL("sell", "'laser'")), "only 0");
    assert_contains(refusal(game, DEAL("buy", "'laser','quantity':-1")), "whole number");
    assert_contains(refusal(game, DEAL("buy", "'laser','ship':7")), "number 7");
    stand_up(game);
}

TEST(warehouse_space_is_local_and_cannot_be_sold_from_under_goods) {
    sitting *game = sit_down((setup){.pack = RICH});
    must(game, DEAL("buy", "'warehouse'"));
    assert_int_equal(wire_int(ask(game, "warehouse.Earth.info"), "capacity"), 1000);
    assert_int_equal(wire_int(ask(game, "warehouse.Mars.info"), "capacity"), 500);
    must(game, "{'event':'action.user.order','order':{'location':'Earth','commodity':'Grain',"
               "'buy':true,'warehouse_quantity':501}}");
    assert_contains(refusal(game, DEAL("sell", "'warehouse'")), "holds goods");
    stand_up(game);
}

TEST(the_last_ship_and_a_laden_one_cannot_be_sold) {
    sitting *game = sit_down((setup){.pack = RICH});
    assert_contains(refusal(game, "{'event':'action.shipyard.sell','ship':1}"), "last ship");
    buy_ship(game, "Tug", false);
    trade(game, "Grain", 100);
    assert_contains(refusal(game, "{'event':'action.shipyard.sell','ship':2}"), "holds cargo");
    must(game, "{'event':'action.shipyard.sell','ship':1}");
    assert_string_equal(wire_text(ask(game, "ship.info"), "ship_type"), "Tug");
    stand_up(game);
}

TEST(supply_is_limited_shared_and_comes_back) {
    static const char buy[] = "{'event':'action.shipyard.buy','type':'%s','quantity':%d}";
    sitting *game = sit_down((setup){.pack = RICH});
    must(game, "{'event':'action.user.login_attempt','username':'Ada'}");
    assert_contains(refusal(game, buy, "Cruiser", 1), "Earth doesn't build");
    assert_contains(refusal(game, buy, "Tugg", 1), "Did you mean Tug?");
    must(game, buy, "Tug", 3);
    must(game, "{'event':'action.user.login_attempt','username':'Bo'}");
    pass_seconds(game, 399);
    assert_contains(refusal(game, buy, "Tug", 1), "only 0 in stock");
    pass_seconds(game, 1);
    must(game, buy, "Tug", 1);
    stand_up(game);
}

static bool is_no_better(const json_t *ship, const json_t *other) {
    static const char *const more[] = {"holdspace", "weaponmount", "speed", "armor"};
    bool beaten = wire_money(other, "price") <= wire_money(ship, "price") &&
                  wire_money(other, "upkeep") <= wire_money(ship, "upkeep");
    for (int i = 0; i < COUNT_OF(more); i++) {
        beaten &= wire_int(other, more[i]) >= wire_int(ship, more[i]);
    }
    return beaten;
}

TEST(no_ship_beats_another_on_everything) {
    sitting *game = sit_down((setup){0});
    const json_t *yard = ask(game, "shipyard.info");
    int count = wire_count(yard, "ships");
    assert_true(count >= 6);
    for (int i = 0; i < count * count; i++) {
        assert_true(i / count == i % count || !is_no_better(wire_row(yard, "ships", i / count),
                                                            wire_row(yard, "ships", i % count)));
    }
    stand_up(game);
}

// Fuel is set aside, so only the prices are on trial.
static money spent_on_ships(sitting *game) {
    return -wire_money(wire_find(ask(game, "profit.info"), "accounts", "name", "ships"), "amount");
}

TEST(buying_anywhere_and_selling_back_anywhere_never_pays) {
    static const char *const wares[] = {"cargo_module", "laser", "warehouse"};
    sitting *game = sit_down((setup){.seed = 5, .pack = TYCOON});
    const content *data = game->host->career.content;
    dice luck = {1};
    int round_trips = 0;
    for (int round = 0; round < 120; round++) {
        money before = spent_on_ships(game);
        const char *ware = wares[roll(&luck, 0, 2)];
        const char *type = data->ship_types[roll(&luck, 0, data->ship_type_count - 1)].name;
        const json_t *bought = event_in(
            say(game, "{'event':'action.shipyard.buy','type':'%s'}", type), "fleet.update");
        int ship = bought ? (int)wire_int(wire_row(bought, "ships", 1), "ship") : 1;
        bool fitted = wire_bool(say(game, DEAL("buy", "'%s','ship':%d"), ware, ship), "ok");
        if (fitted && (!bought || text_equal(ware, "warehouse") || roll(&luck, 0, 1))) {
            money with_it = spent_on_ships(game);
            must(game, DEAL("sell", "'%s','ship':%d"), ware, ship);
            assert_true(spent_on_ships(game) < with_it);
        }
        const char *next = data->places[roll(&luck, 0, data->place_count - 1)].name;
        if (!text_equal(next, port_of(game))) {
            fly_to(game, next);
        }
        if (bought) {
            must(game, "{'event':'action.shipyard.sell','ship':%d}", ship);
        }
        round_trips += bought != NULL;
        assert_true(spent_on_ships(game) > before || (!bought && !fitted));
    }
    assert_true(round_trips > 30);
    stand_up(game);
}

TEST(ships_cost_upkeep_only_in_flight_and_the_first_costs_none) {
    sitting *game = sit_down((setup){.pack = RICH});
    fly_to(game, "Mars");
    assert_money_equal(cash_of(game), 1000000);
    buy_ship(game, "Freighter", false);
    money before = cash_of(game);
    pass_seconds(game, YEAR);
    assert_money_equal(cash_of(game), before);
    const json_t *way = wire_find(ask(game, "map.info"), "ports", "name", "Earth");
    money upkeep = wire_money(way, "upkeep");
    assert_money_equal(upkeep, (8000 * wire_int(way, "seconds") + HOUR - 1) / HOUR);
    fly_to(game, "Earth");
    assert_money_equal(cash_of(game), before - upkeep);
    stand_up(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_module_that_holds_cargo_cannot_be_sold),
        cmocka_unit_test(warehouse_space_is_local_and_cannot_be_sold_from_under_goods),
        cmocka_unit_test(the_last_ship_and_a_laden_one_cannot_be_sold),
        cmocka_unit_test(supply_is_limited_shared_and_comes_back),
        cmocka_unit_test(no_ship_beats_another_on_everything),
        cmocka_unit_test(buying_anywhere_and_selling_back_anywhere_never_pays),
        cmocka_unit_test(ships_cost_upkeep_only_in_flight_and_the_first_costs_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
