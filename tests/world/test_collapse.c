// Goods that collapse in a hold. Here they are Moon Salt and Socks, which are near home.
#include "careers/sitting.h"
#include "content/formulas.h"

#define FRAGILE(good, seconds) RICH "commodity: {name: " good ", hold_seconds: " #seconds "}\n"
#define TRANSFER \
    "{'event':'action.warehouse.transfer','location':'%s','commodity':'Socks','to_hold':%s}"
#define WORTH_FEEDING "kitchen: {price_each: 100000}\n"
#define BUY_SHIP "{'event':'action.shipyard.buy','type':'%s'}"
#define SUPPLY "{'event':'action.fleet.supply_shelf','commodity':'Moon Salt'}"

static const json_t *socks_in(sitting *game, const char *topic) {
    return json_object_get(json_object_get(ask(game, "%s", topic), "manifest"), "Socks");
}

static int64_t aboard(sitting *game) {
    return wire_int(socks_in(game, "ship.info"), "quantity");
}

TEST(the_share_left_halves_with_each_half_life) {
    item_def goods[] = {{.hold_seconds = 90}, {0}};
    content data = {.items = goods};
    static const int64_t shares[][2] = {{0, 1000000}, {1, 992328},   {45, 707107}, {89, 503866},
                                        {90, 500000}, {270, 125000}, {YEAR, 0}};
    for (int i = 0; i < COUNT_OF(shares); i++) {
        assert_int_equal(hold_share_left(&data, 0, shares[i][0] * TICKS_PER_SECOND), shares[i][1]);
        assert_int_equal(hold_share_left(&data, 1, shares[i][0] * TICKS_PER_SECOND), WHOLE_SHARE);
    }
}

TEST(what_will_land_is_foretold_and_what_collapsed_is_in_the_books) {
    sitting *game = sit_down((setup){.pack = FRAGILE("Socks", 20)});
    assert_ok(trade(game, "Socks", 40));
    money paid = 1000000 - cash_of(game);
    must(game, "{'event':'action.ship.movement_attempt','destination':'Mars'}");
    int64_t foretold = wire_int(socks_in(game, "ship.info"), "will_land");
    assert_in_range(foretold, 10, 25);
    const json_t *flight = json_object_get(ask(game, "ship.info"), "flight");
    const json_t *summary =
        event_in(pass_ticks(game, wire_int(flight, "arrives")), "clock.summary");
    int64_t lost = wire_int(wire_find(summary, "goods", "commodity", "Socks"), "collapsed");
    assert_in_range(aboard(game), foretold - 1, foretold + 1);
    assert_int_equal(lost + aboard(game), 40);

    pass_seconds(game, YEAR);
    const json_t *books = ask(game, "profit.info");
    assert_int_equal(wire_int(wire_find(books, "goods", "commodity", "Socks"), "collapsed"), 40);
    assert_money_equal(wire_money(wire_find(books, "accounts", "name", "collapse"), "amount") +
                           wire_money(wire_find(books, "accounts", "name", "lifting"), "amount"),
                       -paid);
    stand_up(game);
}

TEST(a_warehouse_keeps_it_and_reloading_saves_none) {
    int64_t left[2];
    for (int reloads = 0; reloads < 2; reloads++) {
        sitting *game = sit_down((setup){.pack = FRAGILE("Socks", 30)});
        assert_ok(trade(game, "Socks", 40));
        for (int i = 0; i < 90; i++) {
            pass_ticks(game, 2 * TICKS_PER_SECOND / 3);
            if (reloads) {
                must(game, TRANSFER, "Earth", "false");
                pass_seconds(game, HOUR);
                must(game, TRANSFER, "Earth", "true");
            }
        }
        left[reloads] = aboard(game);
        stand_up(game);
    }
    assert_in_range(left[0], 10, 11);
    assert_int_equal(left[1], left[0]);
}

TEST(time_in_pieces_collapses_the_same_in_fleets_and_the_captains_hold) {
    formatted hashes[2];
    for (int cut = 0; cut < 2; cut++) {
        sitting *game = sit_down((setup){.pack = FRAGILE("Moon Salt", 200)});
        must(game, BUY_SHIP, "Tug");
        must(game, SUPPLY);
        fly_to(game, "Luna");
        assert_ok(trade(game, "Moon Salt", 30));
        must(game, "{'event':'action.ship.movement_attempt','destination':'Mars'}");
        dice luck = {7};
        for (int64_t left = TICKS_PER_HOUR, piece; left; left -= piece) {
            piece = cut ? roll(&luck, 1, MIN(left, 500)) : left;
            pass_ticks(game, piece);
        }
        assert_true(wire_int(wire_row(ask(game, "fleet.info"), "fleets", 1), "collapsed") > 20);
        hashes[cut] = hash_of(game);
        stand_up(game);
    }
    assert_string_equal(hashes[0].text, hashes[1].text);
}

TEST(a_shelf_gets_the_fast_ship_which_loses_what_it_was_said_to_and_still_keeps_it_up) {
    sitting *game = sit_down((setup){.pack = FRAGILE("Moon Salt", 30)});
    const json_t *sources =
        event_in(must(game, "{'event':'query.fleet.shelf_sources','commodity':'Moon Salt'}"),
                 "fleet.shelf_sources");
    const json_t *luna = wire_row(sources, "sources", 0);
    int64_t percent = wire_int(wire_row(luna, "ships", 0), "collapse_percent");
    assert_string_equal(wire_text(wire_row(luna, "ships", 0), "buy"), "Clipper");
    must(game, BUY_SHIP, "Freighter");
    must(game, BUY_SHIP, "Clipper");
    const json_t *sent = event_in(must(game, SUPPLY), "fleet.update");
    assert_string_equal(wire_text(wire_row(sent, "ships", 0), "type"), "Clipper");
    assert_contains(wire_text(sent, "note"), "collapses on the way");

    pass_seconds(game, 2 * (int64_t)HOUR);
    const json_t *group = wire_row(ask(game, "fleet.info"), "fleets", 1);
    int64_t lost = wire_int(group, "collapsed");
    assert_in_range(percent, 8, 25);
    assert_in_range(100 * lost / (lost + wire_int(group, "delivered")), percent - 2, percent + 2);
    const json_t *salt = wire_find(ask(game, "kitchen.info"), "shelves", "commodity", "Moon Salt");
    assert_int_equal(wire_int(salt, "level"), 2);
    stand_up(game);
}

TEST(the_chain_buys_speed_only_for_goods_that_collapse) {
    for (int lasts = 0; lasts < 2; lasts++) {
        sitting *game = sit_down(
            (setup){.pack = lasts ? RICH WORTH_FEEDING : FRAGILE("Moon Salt", 30) WORTH_FEEDING});
        const json_t *limit =
            wire_find(ask(game, "career.bottlenecks"), "bottlenecks", "shelf", "Moon Salt");
        assert_string_equal(wire_text(limit, "kind"), "no_fleet");
        char *fix = json_dumps(limit, 0);
        assert_int_equal(strstr(fix, "Clipper") == NULL, lasts);
        free(fix);
        stand_up(game);
    }
}

TEST(no_route_is_offered_for_goods_that_would_not_last_it) {
    for (int lasts = 0; lasts < 2; lasts++) {
        sitting *game = sit_down((setup){.pack = lasts ? RICH : FRAGILE("Socks", 5)});
        must(game, BUY_SHIP, "Tug");
        assert_int_equal(!!wire_find(ask(game, "routes.info"), "routes", "commodity", "Socks"),
                         lasts);
        const json_t *routes = ask(game, "fleet.routes");
        assert_int_equal(wire_find(routes, "routes", "commodity", "Socks") != NULL, lasts);
        stand_up(game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_share_left_halves_with_each_half_life),
        cmocka_unit_test(what_will_land_is_foretold_and_what_collapsed_is_in_the_books),
        cmocka_unit_test(a_warehouse_keeps_it_and_reloading_saves_none),
        cmocka_unit_test(time_in_pieces_collapses_the_same_in_fleets_and_the_captains_hold),
        cmocka_unit_test(
            a_shelf_gets_the_fast_ship_which_loses_what_it_was_said_to_and_still_keeps_it_up),
        cmocka_unit_test(the_chain_buys_speed_only_for_goods_that_collapse),
        cmocka_unit_test(no_route_is_offered_for_goods_that_would_not_last_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
