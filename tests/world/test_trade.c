// Faults that other trading games have shipped, and the promises that ours makes about orders.
#include "careers/sitting.h"

// Prices hold still for a day, and goods keep, so that only trading moves anything.
#define STILL_PRICES "market: {step_seconds: 86400, news_percent: 0}\n"
#define BIG_HOLD "ship: [{type: Runabout, holdspace: 1000000}]\n"
#define VERY_RICH "career: {cash: 1000000000000}\n"
#define ORDER                                                                       \
    "{'event':'action.user.order','order':{'location':'Earth','commodity':'Grain'," \
    "'buy':%s,'hold_quantity':%" PRId64 ",'warehouse_quantity':%" PRId64 "}}"

static const json_t *row_of(sitting *game, const char *commodity) {
    return wire_find(ask(game, "market.%s.info", port_of(game)), "goods", "commodity", commodity);
}

static const char *random_port(sitting *game, dice *luck) {
    const json_t *ports = json_object_get(ask(game, "ship.destinations"), "destinations");
    int64_t last = (int64_t)json_array_size(ports) - 1;
    return json_string_value(json_array_get(ports, (size_t)roll(luck, 0, last)));
}

typedef struct {
    char name[64];
    int64_t stock; // 0 at a port that sells nothing
} good_on_sale;

static good_on_sale random_good(sitting *game, dice *luck) {
    const json_t *market = ask(game, "market.%s.info", port_of(game));
    good_on_sale chosen = {""};
    for (int i = 0, seen = 0; i < wire_count(market, "goods"); i++) {
        const json_t *row = wire_row(market, "goods", i);
        if (wire_int(row, "stock") && roll(luck, 0, seen++) == 0) {
            text_copy(chosen.name, sizeof chosen.name, wire_text(row, "commodity"));
            chosen.stock = wire_int(row, "stock");
        }
    }
    return chosen;
}

static void trade_in_pieces(sitting *game, dice *luck, const char *commodity, int64_t quantity) {
    for (int64_t left = imaxabs(quantity), piece = 0; left; left -= piece) {
        piece = roll(luck, 1, roll(luck, 0, 1) ? left : MIN(left, 3));
        assert_ok(trade(game, commodity, quantity < 0 ? -piece : piece));
    }
}

TEST(a_career_starts_at_earth_where_ten_of_the_cheapest_good_cost_under_600) {
    for (uint64_t seed = 0; seed < 12; seed++) {
        sitting *game = sit_down((setup){seed, .pack = "career: {cash: 599}"});
        assert_string_equal(port_of(game), "Earth");
        json_t *prices = json_object_get(ask(game, "market.Earth.info"), "prices");
        const char *cheapest = NULL;
        for (void *at = json_object_iter(prices); at; at = json_object_iter_next(prices, at)) {
            const char *name = json_object_iter_key(at);
            cheapest = !cheapest || wire_money(prices, name) < wire_money(prices, cheapest)
                           ? name
                           : cheapest;
        }
        assert_ok(trade(game, cheapest, 10));
        money left = cash_of(game);
        pass_seconds(game, YEAR);
        assert_money_equal(cash_of(game), left); // no debt and no upkeep
        stand_up(game);
    }
}

TEST(no_round_trip_at_one_port_pays) {
    dice luck = {1};
    sitting *game = sit_down((setup){1, .pack = VERY_RICH BIG_HOLD});
    for (int trip = 0; trip < 40; trip++) {
        fly_to(game, random_port(game, &luck));
        good_on_sale good = random_good(game, &luck);
        if (good.stock == 0) {
            continue;
        }
        int64_t quantity = roll(&luck, 1, trip % 2 ? good.stock : MIN(good.stock, 3));
        money before = cash_of(game);
        trade_in_pieces(game, &luck, good.name, quantity);
        money holding_goods = cash_of(game);
        trade_in_pieces(game, &luck, good.name, -quantity);
        assert_true(cash_of(game) < before);

        trade_in_pieces(game, &luck, good.name, quantity); // and the other way round
        assert_true(cash_of(game) < holding_goods);
        assert_ok(trade(game, good.name, -quantity));
    }
    stand_up(game);
}

TEST(fuel_cannot_be_sold_back_and_a_tow_brings_none) {
    sitting *game =
        sit_down((setup){.pack = "career: {cash: 1}\nship: [{type: Runabout, tank: 4}]"});
    fly_to(game, "Luna");
    assert_contains(refusal(game, "{'event':'action.ship.refuel','quantity':-1}"), "from 1 to");
    for (int hop = 0; hop < 3 && !text_equal(port_of(game), "Earth"); hop++) {
        int64_t fuel = wire_int(ask(game, "ship.info"), "fuel");
        fly_to(game, "Earth");
        assert_true(wire_int(ask(game, "ship.info"), "fuel") <= fuel && cash_of(game) <= 1);
    }
    stand_up(game);
}

TEST(splitting_an_order_never_helps) {
    dice luck = {2};
    sitting *whole = sit_down((setup){2, .pack = VERY_RICH BIG_HOLD});
    sitting *split = sit_down((setup){2, .pack = VERY_RICH BIG_HOLD});
    good_on_sale cargo = {""};
    for (int trip = 0; trip < 40; trip++) {
        const char *port = random_port(whole, &luck);
        fly_to(split, port);
        fly_to(whole, port);
        int64_t quantity = 0;
        if (trip % 2 == 0) {
            cargo = random_good(whole, &luck);
            quantity = cargo.stock = cargo.stock ? roll(&luck, 1, cargo.stock) : 0;
        } else {
            int64_t demand = wire_int(row_of(whole, cargo.name), "demand");
            quantity = -MIN(cargo.stock, demand);
        }
        money lead = cash_of(whole) - cash_of(split);
        assert_true(quantity == 0 || wire_bool(trade(whole, cargo.name, quantity), "ok"));
        trade_in_pieces(split, &luck, cargo.name, quantity);
        assert_true(cash_of(whole) - cash_of(split) >= lead);
    }
    stand_up(whole);
    stand_up(split);
}

TEST(an_outpost_cannot_absorb_a_huge_cargo_and_recovers_with_time) {
    sitting *game = sit_down((setup){.pack = VERY_RICH BIG_HOLD STILL_PRICES});
    int64_t cargo = wire_int(row_of(game, "Grain"), "stock");
    assert_ok(trade(game, "Grain", cargo));
    fly_to(game, "Pluto");
    int64_t demand = wire_int(row_of(game, "Grain"), "demand");
    money bid = wire_money(row_of(game, "Grain"), "bid");
    assert_true(demand > 0 && demand < cargo / 4);
    assert_contains(wire_text(trade(game, "Grain", -cargo), "error"), "wants only");
    assert_ok(trade(game, "Grain", -demand));
    assert_contains(wire_text(trade(game, "Grain", -1), "error"), "wants only 0");
    assert_true(wire_money(row_of(game, "Grain"), "bid") < bid);
    pass_seconds(game, HOUR);
    assert_int_equal(wire_int(row_of(game, "Grain"), "demand"), demand);
    assert_money_equal(wire_money(row_of(game, "Grain"), "bid"), bid);
    stand_up(game);
}

TEST(no_cash_and_no_fuel_is_never_a_dead_end) {
    sitting *game = sit_down((setup){.pack = RICH "ship: [{type: Runabout, tank: 1}]"});
    json_t *ports = json_deep_copy(json_object_get(ask(game, "ship.destinations"), "destinations"));
    for (size_t i = 0; i < json_array_size(ports); i++) {
        player *captain = &game->host->career.game->players[0];
        captain->cash = 1000000;
        fly_to(game, json_string_value(json_array_get(ports, i)));
        captain->cash = 0; // no command spends exactly all of it
        assert_int_equal(wire_int(ask(game, "ship.info"), "fuel"), 0);
        fly_to(game, "Earth");
        assert_string_equal(port_of(game), "Earth");
        must(game, "{'event':'action.kitchen.sell'}");
        assert_true(cash_of(game) > 0);
    }
    assert_true(json_array_size(ports) >= 15);
    json_decref(ports);
    stand_up(game);
}

// The refusal's number must work, and one more must not.
static void assert_names_the_most(sitting *game, const char *buy, int64_t asked, bool for_hold,
                                  const char *cause) {
    const char *why = refusal(game, ORDER, buy, for_hold ? asked : 0, for_hold ? 0 : asked);
    assert_contains(why, cause);
    assert_contains(why, "The most that would work is ");
    int64_t most = strtoll(strrchr(why, ' '), NULL, 10);
    assert_true(most > 0);
    refusal(game, ORDER, buy, for_hold ? most + 1 : 0, for_hold ? 0 : most + 1);
    must(game, ORDER, buy, for_hold ? most : 0, for_hold ? 0 : most);
}

TEST(a_refused_order_names_the_most_that_would_work) {
    static const struct {
        const char *pack;
        int64_t quantity;
        bool for_hold;
        const char *cause;
    } cases[] = {
        {RICH, 0, true, "for nothing"},
        {RICH, -5, true, "negative"},
        {RICH, -5, false, "negative"},
        {RICH, 51, true, "hold has space for only 50"},
        {RICH, 501, false, "warehouse has space for only 500"},
        {RICH BIG_HOLD, 999999, true, "in stock"},
        {RICH, INT64_C(1000000000000000000), true, "in stock"},
        {"career: {cash: 300}", 50, true, "short"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        sitting *game = sit_down((setup){.pack = cases[i].pack});
        assert_names_the_most(game, "true", cases[i].quantity, cases[i].for_hold, cases[i].cause);
        assert_names_the_most(game, "false", 1000000, cases[i].for_hold, "has only");
        stand_up(game);
    }
}

TEST(an_order_needs_the_ship_in_port_and_respects_its_limit) {
    sitting *game = sit_down((setup){.pack = RICH});
    assert_contains(refusal(game, "{'event':'action.user.order','order':{'location':'Earth',"
                                  "'commodity':'Grain','buy':true,'hold_quantity':5,'price':1}}"),
                    "over your limit of $1");
    must(game, "{'event':'action.ship.movement_attempt','destination':'Luna'}");
    assert_contains(wire_text(trade(game, "Grain", 1), "error"), "on its way to Luna");
    pass_seconds(game, MINUTE);
    assert_contains(refusal(game, ORDER, "true", INT64_C(1), INT64_C(0)), "at Luna, not Earth");
    stand_up(game);
}

static void follow_route(const char *pack, const char *perk, int rank) {
    sitting *game = sit_down((setup){3, .pack = pack});
    if (perk) {
        must(game, "{'event':'action.perk.choose','perk':'%s'}", perk);
    }
    json_t *route = json_deep_copy(wire_row(ask(game, "routes.info"), "routes", rank));
    assert_non_null(route);
    money before = cash_of(game);
    if (!text_equal(wire_text(route, "from"), "Earth")) {
        fly_to(game, wire_text(route, "from"));
    }
    assert_ok(trade(game, wire_text(route, "commodity"), wire_int(route, "quantity")));
    fly_to(game, wire_text(route, "to"));
    money unsold = cash_of(game);
    const json_t *sale = trade(game, wire_text(route, "commodity"), -wire_int(route, "quantity"));
    assert_ok(sale);
    formatted sold;
    text_format(sold.text, sizeof sold.text, "market.%s.sold", wire_text(route, "to"));
    assert_money_equal(wire_money(event_in(sale, sold.text), "total"), cash_of(game) - unsold);

    // The second leg starts a little later than it was planned for, and the planets have moved.
    money promised = wire_money(route, "profit");
    assert_in_range(cash_of(game) - before, promised - 10, promised + 10);
    assert_in_range(wire_int(sale, "tick") / TICKS_PER_SECOND, wire_int(route, "seconds") - 2,
                    wire_int(route, "seconds") + 2);
    json_decref(route);
    stand_up(game);
}

// With next to no tank, all the fuel that a route counts is paid for on the way.
TEST(a_route_pays_what_the_finder_promised) {
    for (int rank = 0; rank < 4; rank++) {
        follow_route(RICH STILL_PRICES "ship: [{type: Runabout, tank: 1}]", NULL, rank);
    }
    follow_route(RICH STILL_PRICES
                 "ship: [{type: Runabout, tank: 1}]\n"
                 "perk: {name: Knack, tier: 1, suits: trade, gives: {profit_bonus: 50}}",
                 "Knack", 0);
}

static const json_t *routes_of_good(const json_t *by_good, const char *commodity) {
    for (int i = 0; i < wire_count(by_good, "goods"); i++) {
        const json_t *good = wire_row(by_good, "goods", i);
        if (wire_find(good, "routes", "commodity", commodity)) {
            return good;
        }
    }
    return NULL;
}

TEST(routes_by_good_name_each_good_once_and_each_of_its_buyers_once) {
    static const char *const ports[] = {"Luna",  "Mars",    "Venus", "Mercury",
                                        "Ceres", "Jupiter", "Saturn"};
    sitting *game = sit_down((setup){3, .pack = RICH});
    for (int i = 0; i < COUNT_OF(ports); i++) {
        fly_to(game, ports[i]);
    }
    const json_t *all = ask(game, "routes.info");
    const json_t *by_good = ask(game, "routes.by_good");
    assert_true(wire_count(by_good, "goods") > 5);
    int most_buyers = 0;
    money last_best = MONEY_MAX;
    for (int i = 0; i < wire_count(by_good, "goods"); i++) {
        const json_t *good = wire_row(by_good, "goods", i);
        most_buyers = MAX(most_buyers, wire_count(good, "routes"));
        money last = last_best;
        last_best = wire_money(wire_row(good, "routes", 0), "profit_per_minute");
        for (int n = 0; n < wire_count(good, "routes"); n++) {
            const json_t *route = wire_row(good, "routes", n);
            assert_ptr_equal(routes_of_good(by_good, wire_text(route, "commodity")), good);
            assert_ptr_equal(wire_find(good, "routes", "to", wire_text(route, "to")), route);
            assert_true(wire_money(route, "profit_per_minute") <= last);
            last = wire_money(route, "profit_per_minute");
        }
    }
    assert_int_equal(most_buyers, 5);
    // No trade beats what is listed for its good and buyer, or else the good's last.
    for (int i = 0; i < wire_count(all, "routes"); i++) {
        const json_t *route = wire_row(all, "routes", i);
        const json_t *good = routes_of_good(by_good, wire_text(route, "commodity"));
        const json_t *listed =
            wire_find(good, "routes", "to", wire_text(route, "to")) ?: wire_row(good, "routes", 4);
        assert_true(wire_money(listed, "profit_per_minute") >=
                    wire_money(route, "profit_per_minute"));
    }
    stand_up(game);
}

TEST(a_route_leaves_cash_for_its_own_fuel) {
    for (int cash = 500; cash < 540; cash += 5) {
        char pack[256];
        text_format(pack, sizeof pack,
                    "career: {cash: %d}\n" STILL_PRICES "ship: [{type: Runabout, tank: 1}]", cash);
        follow_route(pack, NULL, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_career_starts_at_earth_where_ten_of_the_cheapest_good_cost_under_600),
        cmocka_unit_test(no_round_trip_at_one_port_pays),
        cmocka_unit_test(fuel_cannot_be_sold_back_and_a_tow_brings_none),
        cmocka_unit_test(splitting_an_order_never_helps),
        cmocka_unit_test(an_outpost_cannot_absorb_a_huge_cargo_and_recovers_with_time),
        cmocka_unit_test(no_cash_and_no_fuel_is_never_a_dead_end),
        cmocka_unit_test(a_refused_order_names_the_most_that_would_work),
        cmocka_unit_test(an_order_needs_the_ship_in_port_and_respects_its_limit),
        cmocka_unit_test(a_route_pays_what_the_finder_promised),
        cmocka_unit_test(routes_by_good_name_each_good_once_and_each_of_its_buyers_once),
        cmocka_unit_test(a_route_leaves_cash_for_its_own_fuel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
