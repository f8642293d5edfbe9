// Caps, fleets that supply shelves, and the dispatcher.
#include "careers/admiral.h"

#define CAP(port, good, rest) \
    "{'event':'action.warehouse.cap','location':'" port "','commodity':'" good "'" rest "}"
#define SUPPLY(rest) "{'event':'action.fleet.supply_shelf','commodity':'Moon Salt'" rest "}"
#define DISPATCHER(rest) "{'event':'action.fleet.dispatcher'," rest "}"
#define CAPPED \
    RICH "market: {cap_percent: 25, warehouse_space: 500}\nfactory: {warehouse_space: 2000}\n"
// Iron plates stand in for a shelf's good, since one short line makes them.
#define BINNED_PLATES "commodity: {name: iron_plate, bin: 3000, scrap: false}\n"
// Any line on Luna's first plot can dig salt, 30 a minute.
#define DUG_SALT                                                                      \
    "recipe: {name: dug_salt, machine: miner, seconds: 2, outputs: {Moon Salt: 1}}\n" \
    "location: {name: Luna, plot: [{price: 1, width: 12, height: 12,\n"               \
    "  deposit: [{item: Moon Salt, x: 0, y: 0, width: 1, height: 12}]}]}\n"
#define DISPATCHED RICH "kitchen: {dispatcher_tier: 1}\n"

static sitting *making_plates(const char *pack) {
    sitting *game = sit_down((setup){.seed = 1, .pack = pack});
    must(game, "{'event':'action.factory.lease','location':'Earth'}");
    lay_plate_line(game, 1);
    return game;
}

static void store(sitting *game, const char *good, int quantity) {
    must(game,
         "{'event':'action.user.order','order':{'location':'%s','commodity':'%s','buy':true,"
         "'warehouse_quantity':%d}}",
         port_of(game), good, quantity);
}

static money scrap_in(sitting *game, int64_t seconds) {
    return wire_money(event_in(pass_seconds(game, seconds), "clock.summary"), "scrap");
}

TEST(a_good_stops_at_its_cap_and_the_rest_is_scrap) {
    sitting *game = making_plates(CAPPED);
    assert_true(scrap_in(game, 3 * HOUR) > 0);
    assert_int_equal(stored_at(game, "Earth", "iron_plate"), 625);
    must(game, "{'event':'action.warehouse.set_aside','location':'Earth','commodity':'iron_plate',"
               "'quantity':100}");
    must(game, CAP("Earth", "iron_plate", ",'quantity':900"));
    pass_seconds(game, HOUR);
    assert_int_equal(stored_at(game, "Earth", "iron_plate"), 900);
    must(game, CAP("Earth", "iron_plate", ""));
    pass_seconds(game, HOUR);
    assert_int_equal(stored_at(game, "Earth", "iron_plate"), 900); // nothing stored is lost
    const json_t *caps = json_object_get(ask(game, "warehouse.Earth.info"), "caps");
    assert_int_equal(wire_int(json_object_get(caps, "iron_plate"), "cap"), 625);
    stand_up(game);
}

TEST(without_a_default_cap_one_good_fills_the_warehouse) {
    sitting *game = making_plates(RICH "market: {cap_percent: 0}");
    pass_seconds(game, 9 * HOUR);
    assert_int_equal(stored_at(game, "Earth", "iron_plate"),
                     wire_int(ask(game, "warehouse.Earth.info"), "capacity"));
    stand_up(game);
}

TEST(a_bin_fills_in_a_full_warehouse_and_its_overflow_fetches_nothing) {
    sitting *game = making_plates(CAPPED BINNED_PLATES);
    for (int i = 0; i < 5; i++) {
        store(game, "Grain", 500);
        pass_seconds(game, 10 * MINUTE);
    }
    assert_money_equal(scrap_in(game, 9 * HOUR), 0);
    assert_int_equal(stored_at(game, "Earth", "iron_plate"), 3625);
    assert_int_equal(wire_int(ask(game, "warehouse.Earth.info"), "filled_space"), 2500);
    stand_up(game);
}

TEST(what_is_on_a_part_that_is_taken_down_is_kept_whatever_the_cap) {
    sitting *game = making_plates(CAPPED);
    must(game, CAP("Earth", "iron_plate", ",'quantity':0"));
    must(game, "{'event':'action.factory.edit','location':'Earth','edits':["
               "{'remove':{'x':7,'y':1}},{'build':{'type':'buffer','x':7,'y':1}}]}");
    pass_seconds(game, HOUR);
    must(game, "{'event':'action.factory.edit','location':'Earth','edits':["
               "{'remove':{'x':7,'y':1}}]}");
    assert_in_range(stored_at(game, "Earth", "iron_plate"), 100, 101);
    stand_up(game);
}

TEST(caps_that_make_no_sense_are_refused) {
    sitting *game = sit_down((setup){.seed = 1, .pack = CAPPED});
    formatted before = hash_of(game);
    assert_contains(refusal(game, CAP("Earth", "Grain", ",'quantity':501")), "more than 500 Grain");
    assert_contains(refusal(game, CAP("Earth", "Grain", ",'quantity':-1")), "quantity");
    assert_contains(refusal(game, CAP("Earth", "Grain", "")), "no cap on Grain");
    assert_contains(refusal(game, CAP("Earth", "Grane", ",'quantity':1")), "Grane");
    assert_contains(refusal(game, CAP("Pluto", "Grain", ",'quantity':1")), "Pluto");
    assert_string_equal(hash_of(game).text, before.text);
    stand_up(game);
}

TEST(the_base_game_has_a_bin_for_every_ingredient_and_delivery) {
    content *data = content_load(NULL, 0, NULL);
    for (const tier_def *tier = data->tiers; tier < data->tiers + data->tier_count; tier++) {
        assert_true(data->items[tier->ingredient].bin > 0);
        assert_false(data->items[tier->ingredient].sells_as_scrap);
        assert_false(data->items[tier->crate].sells_as_scrap);
        for (int i = 0; i < tier->delivery_count; i++) {
            assert_true(data->items[tier->delivery[i].item].bin >= tier->delivery[i].count);
        }
    }
    content_free(data);
}

static const json_t *salt_source(sitting *game) {
    const json_t *answer =
        must(game, "{'event':'query.fleet.shelf_sources','commodity':'Moon Salt'}");
    return wire_row(event_in(answer, "fleet.shelf_sources"), "sources", 0);
}

static int64_t delivered_a_minute(sitting *game, int64_t seconds) {
    const json_t *summary = event_in(pass_seconds(game, seconds), "clock.summary");
    return wire_int(wire_row(summary, "fleets", 0), "delivered") * MINUTE / seconds;
}

static void dig_salt(sitting *game, int from_row, int to_row) {
    for (int y = from_row; y < to_row; y++) {
        must(game,
             "{'event':'action.factory.edit','location':'Luna','edits':["
             "{'build':{'type':'miner','x':0,'y':%d,'recipe':'dug_salt'}},"
             "{'build':{'type':'belt','x':1,'y':%d}},{'build':{'type':'chest','x':2,'y':%d}}]}",
             y, y, y);
    }
}

TEST(with_no_ship_it_says_what_to_buy_and_buys_it_for_the_price_quoted) {
    sitting *game = sit_down((setup){.seed = 1, .pack = RICH});
    assert_contains(refusal(game, SUPPLY("")), "from the Shipyard at Earth would do, for $");
    const json_t *source = salt_source(game), *offer = wire_row(source, "ships", 0);
    assert_string_equal(wire_text(source, "location"), "Luna");
    money left = cash_of(game) - wire_money(offer, "price");
    must(game, SUPPLY(",'buy':'%s'"), wire_text(offer, "buy"));
    assert_money_equal(cash_of(game), left);
    assert_string_equal(wire_text(fleet_named(game, "Moon Salt Shelf"), "duty"), "shelf");
    stand_up(game);
}

TEST(a_shelf_that_cannot_be_supplied_is_refused_with_the_reason) {
    sitting *game = sit_down((setup){.seed = 1, .pack = "career: {cash: 100}"});
    assert_contains(refusal(game, SUPPLY(",'location':'Mars'")), "Mars doesn't sell Moon Salt");
    assert_contains(refusal(game, SUPPLY(",'location':'Earth'")), "needs no fleet");
    assert_contains(refusal(game, SUPPLY(",'fleet':'Butter Knife'")), "yourself");
    assert_contains(refusal(game, SUPPLY(",'buy':'Tug'")), "short");
    assert_contains(refusal(game, SUPPLY(",'buy':'Barge'")), "opens with");
    assert_contains(refusal(game, "{'event':'action.fleet.supply_shelf','commodity':'Grain'}"),
                    "no shelf for Grain");
    assert_contains(refusal(game, "{'event':'action.fleet.supply_shelf','commodity':'Red Honey'}"),
                    "opens with");
    stand_up(game);
}

TEST(a_shelf_fleet_buys_for_days_through_a_full_warehouse_with_an_old_load_aboard) {
    sitting *game = sit_down((setup){.seed = 1, .pack = "career: {cash: 100000000}"});
    launch_fleet(game, "Mule", "Tug");
    store(game, "Grain", 500);
    assert_ok(say_orders(game, "Mule", "Earth buy Grain; Luna unload Grain"));
    pass_seconds(game, HOUR); // so that it is full of Grain that neither warehouse will take
    must(game, SUPPLY(",'fleet':'Mule'"));
    pass_seconds(game, 3 * DAY);
    assert_in_range(delivered_a_minute(game, 4 * HOUR), 29, 30);
    assert_in_range(stored_at(game, "Earth", "Moon Salt"), 1, 700); // and it hoards none
    assert_string_equal(wire_text(fleet_named(game, "Mule"), "trouble"), "");
    stand_up(game);
}

TEST(a_shelf_fleet_follows_a_factory_that_grows_and_can_grow_with_it) {
    sitting *game = sit_down((setup){.seed = 1, .pack = RICH DUG_SALT});
    must(game, "{'event':'action.factory.lease','location':'Luna'}");
    must(game, SUPPLY(",'buy':'Tug'"));
    dig_salt(game, 0, 4);
    pass_seconds(game, 20 * MINUTE);
    assert_int_equal(wire_int(salt_source(game), "made"), 120);
    assert_string_equal(wire_text(fleet_named(game, "Moon Salt Shelf"), "trouble"), "too small");
    int64_t said = wire_int(salt_source(game), "carried");
    assert_in_range(delivered_a_minute(game, HOUR), said - 3, said + 3);

    const json_t *offer = wire_row(salt_source(game), "ships", 0);
    must(game, SUPPLY(",'fleet':'%s','buy':'%s'"), wire_text(offer, "fleet"),
         wire_text(offer, "buy"));
    pass_seconds(game, 9 * HOUR);
    assert_in_range(delivered_a_minute(game, 4 * HOUR), 118, 122);
    assert_string_equal(wire_text(fleet_named(game, "Moon Salt Shelf"), "trouble"), "");
    stand_up(game);
}

TEST(a_shelf_fleet_buys_nothing_for_a_standing_order_to_sell) {
    sitting *game = sit_down((setup){.seed = 1, .pack = RICH});
    must(game,
         "{'event':'action.warehouse.standing_order','location':'Earth','commodity':'Moon Salt'}");
    must(game, SUPPLY(",'buy':'Tug'"));
    pass_seconds(game, HOUR);
    assert_in_range(delivered_a_minute(game, 2 * HOUR), 28, 32);
    stand_up(game);
}

TEST(a_shelf_fleet_leaves_what_is_set_aside) {
    sitting *game = sit_down((setup){.seed = 1, .pack = RICH});
    fly_to(game, "Luna");
    store(game, "Moon Salt", 90);
    must(game, "{'event':'action.warehouse.set_aside','location':'Luna','commodity':'Moon Salt',"
               "'quantity':40}");
    must(game, SUPPLY(",'buy':'Tug'"));
    pass_seconds(game, HOUR);
    assert_int_equal(stored_at(game, "Luna", "Moon Salt"), 40);
    stand_up(game);
}

// Grain is the cheapest good there is.
static sitting *on_a_poor_route(const char *pack) {
    sitting *game = sit_down((setup){.seed = 1, .pack = pack});
    launch_fleet(game, "Mule", "Tug");
    must(game,
         "{'event':'action.fleet.take_route','commodity':'Grain','from':'Earth','to':'Mars'}");
    return game;
}

static const char *main_load(sitting *game, const char *name) {
    return wire_text(wire_row(fleet_named(game, name), "orders", 0), "commodity");
}

static const json_t *first_fleet_over(sitting *game, int64_t seconds) {
    return wire_row(event_in(pass_seconds(game, seconds), "clock.summary"), "fleets", 0);
}

TEST(the_dispatcher_moves_a_fleet_to_earn_more_says_so_and_then_leaves_it) {
    sitting *left = on_a_poor_route(DISPATCHED), *moved = on_a_poor_route(DISPATCHED);
    must(left, DISPATCHER("'on':false"));
    assert_contains(wire_text(first_fleet_over(moved, HOUR), "dispatched"), "dispatcher moved it");
    assert_contains(wire_text(fleet_named(moved, "Mule"), "note"), "dispatcher moved it");
    const json_t *with = first_fleet_over(moved, 3 * DAY),
                 *without = first_fleet_over(left, 3 * DAY);
    assert_string_equal(wire_text(with, "dispatched"), "");
    assert_string_equal(main_load(left, "Mule"), "Grain");
    assert_true(wire_money(with, "profit") > wire_money(without, "profit") * 3 / 2);
    stand_up(left);
    stand_up(moved);
}

TEST(the_dispatcher_takes_other_fleets_only_when_they_are_handed_over) {
    sitting *game = on_a_poor_route(DISPATCHED);
    must(game, DISPATCHER("'on':false,'fleet':'Mule'"));
    launch_fleet(game, "Scribe", "Tug");
    assert_ok(say_orders(game, "Scribe", "Earth buy Grain; Mars sell Grain"));
    must(game, SUPPLY(",'buy':'Tug'"));
    pass_seconds(game, 2 * HOUR);
    assert_string_equal(main_load(game, "Mule"), "Grain");
    assert_string_equal(main_load(game, "Scribe"), "Grain");
    assert_string_equal(wire_text(fleet_named(game, "Moon Salt Shelf"), "duty"), "shelf");
    must(game, DISPATCHER("'on':true,'fleet':'Scribe'"));
    assert_string_not_equal(main_load(game, "Scribe"), "Grain");
    assert_contains(refusal(game, DISPATCHER("'on':true,'fleet':'Scribe'")), "already");
    stand_up(game);
}

TEST(there_is_no_dispatcher_before_its_tier) {
    sitting *game = on_a_poor_route(RICH "kitchen: {dispatcher_tier: 2}");
    assert_contains(refusal(game, DISPATCHER("'on':true")), "opens with Honey Roast");
    pass_seconds(game, 2 * HOUR);
    assert_string_equal(main_load(game, "Mule"), "Grain");
    stand_up(game);
}

TEST(a_fleet_that_paused_for_losing_is_put_back_to_work_by_a_new_dispatcher) {
    sitting *game = on_a_poor_route(RICH "kitchen: {dispatcher_tier: 2}\n"
                                         "ship: {type: Tug, upkeep: 300000}");
    pass_seconds(game, 5 * HOUR);
    assert_string_equal(wire_text(fleet_named(game, "Mule"), "trouble"), "losing");
    assert_true(wire_bool(fleet_named(game, "Mule"), "paused"));
    must(game, "{'event':'action.kitchen.next_tier'}");
    assert_true(wire_money(first_fleet_over(game, 5 * HOUR), "profit") > 0);
    assert_string_equal(wire_text(fleet_named(game, "Mule"), "trouble"), "");
    stand_up(game);
}

TEST(one_answer_to_pirates_can_be_set_for_all_fleets_and_those_to_come) {
    sitting *game = sit_down((setup){.seed = 1, .pack = RICH});
    launch_fleet(game, "Old", "Tug");
    must(game, "{'event':'action.fleet.stance','stance':'flee','all':true}");
    launch_fleet(game, "New", "Tug");
    assert_string_equal(wire_text(fleet_named(game, "Old"), "stance"), "flee");
    assert_string_equal(wire_text(fleet_named(game, "New"), "stance"), "flee");
    stand_up(game);
}

#define PLATES_OWED "tier: {name: Honey Roast, delivery: {iron_plate: 300}}\n"

TEST(fleets_and_standing_orders_leave_what_the_next_tier_is_waiting_for) {
    for (int by_fleet = 0; by_fleet <= 1; by_fleet++) {
        sitting *game = making_plates(RICH PLATES_OWED);
        launch_fleet(game, "Mule", "Tug");
        if (by_fleet) {
            assert_ok(say_orders(game, "Mule", "Earth load iron_plate; Luna unload iron_plate"));
        } else {
            must(game, "{'event':'action.warehouse.standing_order','location':'Earth',"
                       "'commodity':'iron_plate'}");
        }
        pass_seconds(game, 10 * MINUTE);
        assert_in_range(stored_at(game, "Earth", "iron_plate"), 190, 200);
        const char *status = wire_text(fleet_named(game, "Mule"), "msg");
        assert_true(!by_fleet || strstr(status, "keeps the first 300"));
        pass_seconds(game, 15 * MINUTE);
        assert_in_range(stored_at(game, "Earth", "iron_plate"), 300, 400);
        stand_up(game);
    }
}

TEST(content_that_keeps_no_deliveries_lets_a_fleet_take_them) {
    sitting *game = making_plates("career: {cash: 1000000, keeps_deliveries: false}\n" PLATES_OWED);
    launch_fleet(game, "Mule", "Tug");
    assert_ok(say_orders(game, "Mule", "Earth load iron_plate; Luna unload iron_plate"));
    pass_seconds(game, 10 * MINUTE);
    assert_true(stored_at(game, "Luna", "iron_plate") > 100);
    stand_up(game);
}

TEST(a_source_tells_what_its_floors_make_now_and_a_held_shelf_needs_no_more_hold) {
    sitting *game = sit_down((setup){.seed = 1, .pack = RICH DUG_SALT});
    must(game, "{'event':'action.factory.lease','location':'Luna'}");
    must(game, SUPPLY(",'buy':'Tug'"));
    dig_salt(game, 0, 1);
    pass_seconds(game, 30);
    assert_int_equal(wire_int(salt_source(game), "made"), 30);
    pass_seconds(game, 10 * MINUTE);
    dig_salt(game, 1, 4);
    pass_seconds(game, 80);
    assert_int_equal(wire_int(salt_source(game), "made"), 120);
    assert_string_equal(wire_text(fleet_named(game, "Moon Salt Shelf"), "trouble"), "too small");
    must(game, "{'event':'action.kitchen.shelf','commodity':'Moon Salt','level':2}");
    assert_string_equal(wire_text(fleet_named(game, "Moon Salt Shelf"), "trouble"), "");
    stand_up(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_good_stops_at_its_cap_and_the_rest_is_scrap),
        cmocka_unit_test(without_a_default_cap_one_good_fills_the_warehouse),
        cmocka_unit_test(a_bin_fills_in_a_full_warehouse_and_its_overflow_fetches_nothing),
        cmocka_unit_test(what_is_on_a_part_that_is_taken_down_is_kept_whatever_the_cap),
        cmocka_unit_test(caps_that_make_no_sense_are_refused),
        cmocka_unit_test(the_base_game_has_a_bin_for_every_ingredient_and_delivery),
        cmocka_unit_test(with_no_ship_it_says_what_to_buy_and_buys_it_for_the_price_quoted),
        cmocka_unit_test(a_shelf_that_cannot_be_supplied_is_refused_with_the_reason),
        cmocka_unit_test(
            a_shelf_fleet_buys_for_days_through_a_full_warehouse_with_an_old_load_aboard),
        cmocka_unit_test(a_shelf_fleet_follows_a_factory_that_grows_and_can_grow_with_it),
        cmocka_unit_test(a_shelf_fleet_buys_nothing_for_a_standing_order_to_sell),
        cmocka_unit_test(a_shelf_fleet_leaves_what_is_set_aside),
        cmocka_unit_test(the_dispatcher_moves_a_fleet_to_earn_more_says_so_and_then_leaves_it),
        cmocka_unit_test(the_dispatcher_takes_other_fleets_only_when_they_are_handed_over),
        cmocka_unit_test(there_is_no_dispatcher_before_its_tier),
        cmocka_unit_test(a_fleet_that_paused_for_losing_is_put_back_to_work_by_a_new_dispatcher),
        cmocka_unit_test(one_answer_to_pirates_can_be_set_for_all_fleets_and_those_to_come),
        cmocka_unit_test(fleets_and_standing_orders_leave_what_the_next_tier_is_waiting_for),
        cmocka_unit_test(content_that_keeps_no_deliveries_lets_a_fleet_take_them),
        cmocka_unit_test(
            a_source_tells_what_its_floors_make_now_and_a_held_shelf_needs_no_more_hold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
