// Each effect changes what it says: the same career is played with it and without, and measured.
#include "careers/sitting.h"
#include "world/kitchen/kitchen.h"
#include "world/kitchen/research.h"
#include "world/trade/holdings.h"
#include "world/trade/market.h"

#define NEXT_TIER "{'event':'action.kitchen.next_tier'}"
#define BOOST "{'event':'action.kitchen.boost'}"
#define LEASE "{'event':'action.factory.lease','location':'Earth','plot':1}"
#define FLY "{'event':'action.ship.movement_attempt','destination':'%s'}"

static world *world_of(sitting *game) {
    return game->host->career.game;
}

static player *captain_of(sitting *game) {
    return world_of(game)->players;
}

static money in_kitchen(sitting *game, const char *record, const char *field) {
    const json_t *info = ask(game, "kitchen.info");
    return wire_money(record ? json_object_get(info, record) : info, field);
}

static money in_own_fleet(sitting *game, const char *field) {
    return wire_money(wire_row(ask(game, "fleet.info"), "fleets", 0), field);
}

static void upgrade_by(sitting *game, const char *which, int count) {
    must(game, "{'event':'action.kitchen.upgrade','upgrade':'%s','count':%d}", which, count);
}

static void receive(sitting *game, place_id place, const char *good, int64_t count, money cost) {
    item_id item = content_find_item(world_of(game)->content, good, NULL);
    holdings_add(world_of(game), captain_of(game), (good_at){place, item},
                 (lot){count, cost, world_of(game)->tick});
}

static place_id home_of(sitting *game) {
    return world_of(game)->content->career.home;
}

// The kitchen.

static money jar_price(sitting *game) {
    upgrade_by(game, "price_each", 8);
    return in_kitchen(game, NULL, "price_each");
}

static money price_with_two_ships(sitting *game) {
    must(game, "{'event':'action.shipyard.buy','type':'Tug','quantity':2}");
    must(game, "{'event':'action.shipyard.sell','ship':3}");
    return jar_price(game);
}

static money price_with_a_plot(sitting *game) {
    upgrade_by(game, "price_each", 8);
    must(game, LEASE);
    return in_kitchen(game, NULL, "price_each");
}

static money shelf_room(sitting *game) {
    return in_kitchen(game, "pantry", "capacity");
}

static money upgrade_price(sitting *game) {
    money before = cash_of(game);
    upgrade_by(game, "batch_size", 1);
    return before - cash_of(game);
}

static money batch_on_next_tier(sitting *game) {
    upgrade_by(game, "batch_size", 5);
    must(game, NEXT_TIER);
    return in_kitchen(game, NULL, "batch_size");
}

static money highest_rate(sitting *game) {
    must(game, "{'event':'action.kitchen.upgrade','upgrade':'batch_rate','max':true}");
    return in_kitchen(game, NULL, "batch_rate");
}

static money jars_after(sitting *game, int64_t seconds) {
    pass_seconds(game, seconds);
    return captain_of(game)->kitchen.jars_made;
}

static money jars_in_100_seconds(sitting *game) {
    return jars_after(game, 100);
}

// Any command starts the wait again.
static money jars_in_two_absences(sitting *game) {
    pass_seconds(game, 15 * MINUTE);
    must(game, LEASE);
    return jars_after(game, 15 * MINUTE);
}

static money jars_from_clicks(sitting *game) {
    must(game, "{'event':'action.kitchen.click','count':10}");
    return jars_after(game, 10);
}

static money jars_with_a_boost(sitting *game) {
    must(game, BOOST);
    return jars_after(game, 100);
}

static money jars_after_a_rush(sitting *game) {
    must(game, FLY, "Luna");
    must(game, "{'event':'action.ship.rush'}");
    return jars_after(game, 100);
}

static money full_gauge(sitting *game) {
    return wire_int(ask(game, "energy.info"), "current");
}

static money energy_regained(sitting *game) {
    for (int i = 0; i < 10; i++) {
        must(game, BOOST);
    }
    pass_seconds(game, 10 * MINUTE);
    return full_gauge(game);
}

// In thousandths, with Moon Salt's shelf at that level and the other two empty.
static money multiplier_at(sitting *game, int level) {
    must(game, "{'event':'action.kitchen.shelf','commodity':'Moon Salt','level':%d}", level);
    receive(game, home_of(game), "Moon Salt", 3000, 0);
    pass_seconds(game, 5 * MINUTE);
    return captain_of(game)->kitchen.multiplier / 1000000;
}

static money first_level(sitting *game) {
    return multiplier_at(game, 1);
}

static money second_level(sitting *game) {
    return multiplier_at(game, 2);
}

// Trade.

static money speed(sitting *game) {
    return in_own_fleet(game, "speed");
}

static money hold(sitting *game) {
    return in_own_fleet(game, "holdspace");
}

static money hold_with_modules(sitting *game) {
    must(game, "{'event':'action.port.buy','equipment':'cargo_module','quantity':2}");
    return hold(game);
}

static money upkeep(sitting *game) {
    must(game, "{'event':'action.shipyard.buy','type':'Tug'}");
    return in_own_fleet(game, "upkeep");
}

static money seconds_in_port(sitting *game) {
    must(game, "{'event':'action.shipyard.buy','type':'Tug'}");
    must(game, "{'event':'action.fleet.split','ships':[2],'name':'Two'}");
    must(game, "{'event':'action.fleet.orders','fleet':'Two','orders':["
               "{'action':'buy','location':'Luna','commodity':'Moon Salt'},"
               "{'action':'unload','location':'Earth','commodity':'Moon Salt'}]}");
    const fleet *flying = &captain_of(game)->fleets[1];
    while (flying->voyage.destination == NO_ID) {
        pass_ticks(game, 1);
    }
    pass_ticks(game, flying->due - world_of(game)->tick);
    return (flying->due - world_of(game)->tick) / TICKS_PER_SECOND;
}

// As a percentage of its price, after ten years.
static money old_ships_worth(sitting *game) {
    money before = cash_of(game);
    must(game, "{'event':'action.shipyard.buy','type':'Tug'}");
    money price = before - cash_of(game);
    pass_seconds(game, 10 * HOUR);
    before = cash_of(game);
    must(game, "{'event':'action.shipyard.sell','ship':2}");
    return ((cash_of(game) - before) * 100 + price / 2) / price;
}

static money age_of_prices(sitting *game) {
    pass_seconds(game, 100);
    return 100 - wire_int(ask(game, "market.Luna.info"), "seen") / TICKS_PER_SECOND;
}

static money knows_pluto(sitting *game) {
    return json_is_integer(json_object_get(ask(game, "market.Pluto.info"), "seen"));
}

// The cash for ten of a good that cost $1 each, as a percentage of what the port's market pays.
static money takings_for(sitting *game, const char *good) {
    receive(game, IN_HOLD, good, 10, 10);
    good_at sold = {captain_of(game)->ship.port,
                    content_find_item(world_of(game)->content, good, NULL)};
    market stall = market_now(world_of(game), sold);
    money paid = market_revenue(&stall, 10, FULL_VALUE);
    money before = cash_of(game);
    assert_ok(trade(game, good, -10));
    return ((cash_of(game) - before) * 100 + paid / 2) / paid;
}

static money takings_for_medicine(sitting *game) {
    return takings_for(game, "Medicine");
}

static money takings_for_crates(sitting *game) {
    fly_to(game, "Mercury");
    return takings_for(game, "regular_crate");
}

// As a percentage of the cargo's mean price.
static money toll(sitting *game) {
    receive(game, IN_HOLD, "Medicine", 40, 0);
    must(game, FLY, "Crumb");
    pass_ticks(game, captain_of(game)->ship.ambush - world_of(game)->tick);
    money before = cash_of(game);
    must(game, "{'event':'action.fight.answer','answer':'pay'}");
    const content *data = world_of(game)->content;
    return (before - cash_of(game)) * 100 /
           (40 * data->items[content_find_item(data, "Medicine", NULL)].mean_price);
}

// Factories.

static money on_floor(sitting *game, const char *field) {
    must(game, LEASE);
    return wire_int(ask(game, "factory.floor','location':'Earth"), field);
}

static money free_power(sitting *game) {
    return on_floor(game, "free_power");
}

static money storage(sitting *game) {
    return on_floor(game, "capacity");
}

static money storage_elsewhere(sitting *game) {
    return wire_int(ask(game, "warehouse.Luna.info"), "capacity");
}

static money scrap_in_a_minute(sitting *game) {
    must(game, LEASE);
    must(game, "{'event':'action.warehouse.cap','location':'Earth','commodity':'iron_plate','"
               "quantity':0}");
    lay_plate_line(game, 1);
    pass_seconds(game, 2 * MINUTE);
    money before = cash_of(game);
    pass_seconds(game, MINUTE);
    return cash_of(game) - before;
}

// The next tier is bought with exactly so many.
static money crates_to_deliver(sitting *game) {
    must(game, NEXT_TIER);
    receive(game, home_of(game), "honey_crate", 60, 0);
    must(game, NEXT_TIER);
    return 60 - research_stock(captain_of(game),
                               content_find_item(world_of(game)->content, "honey_crate", NULL));
}

static money science_spent(sitting *game) {
    receive(game, home_of(game), "Socks", 40, 0);
    must(game, "{'event':'action.research.buy','research':'Gadgets'}");
    return 40 - research_stock(captain_of(game),
                               content_find_item(world_of(game)->content, "Socks", NULL));
}

static const struct {
    effect_kind kind;
    int amount;
    money (*measure)(sitting *game);
    int without, with;
    const char *pack;
} cases[] = {
    {EFFECT_JAR_PRICE, 100, jar_price, 55, 110},
    {EFFECT_PRICE_PER_SHIP, 50, price_with_two_ships, 55, 110},
    {EFFECT_PRICE_PER_PLOT, 20, price_with_a_plot, 55, 66},
    {EFFECT_PANTRY, 50, shelf_room, 150, 200},
    {EFFECT_UPGRADE_PRICE, -30, upgrade_price, 200, 140},
    {EFFECT_KEPT_LEVELS, 3, batch_on_next_tier, 1, 5},
    {EFFECT_BATCH_RATE_CAP, 2, highest_rate, 10, 12},
    {EFFECT_HANDS, 4, jars_in_100_seconds, 2100, 2500, "kitchen: {hands_tier: 1}"},
    {EFFECT_CLICK_POWER, 50, jars_from_clicks, 20, 25},
    {EFFECT_SLOW_COOKING, 50, jars_in_two_absences, 1800, 2100},
    {EFFECT_BOOST_SECONDS, 20, jars_with_a_boost, 160, 180},
    {EFFECT_BOOST_FACTOR, 1, jars_with_a_boost, 160, 220},
    {EFFECT_RUSH_BOOST, 1, jars_after_a_rush, 100, 160},
    {EFFECT_ENERGY_MAX, 3, full_gauge, 10, 13},
    {EFFECT_ENERGY_SPEED, 100, energy_regained, 2, 4},
    {EFFECT_EMPTY_SHELF, 10, first_level, 1250, 1512},
    {EFFECT_FIRST_SHELF, 5, first_level, 1250, 1300},
    {EFFECT_SHELF_BONUS, 10, second_level, 1375, 1500},
    {EFFECT_SPEED, 20, speed, 100, 120},
    {EFFECT_HOLD, 20, hold, 50, 60},
    {EFFECT_MODULE_SPACE, 5, hold_with_modules, 80, 90},
    {EFFECT_UPKEEP, -50, upkeep, 1500, 750},
    {EFFECT_TURNAROUND, -60, seconds_in_port, 40, 16},
    {EFFECT_AGELESS_SHIPS, 1, old_ships_worth, 64, 80},
    {EFFECT_LIVE_PRICES, 1, age_of_prices, 100, 0},
    {EFFECT_ATLAS, 1, knows_pluto, false, true},
    {EFFECT_PROFIT_BONUS, 20, takings_for_medicine, 100, 120},
    {EFFECT_DANGER_PAY, 6, takings_for_medicine, 100, 118, "location: [{name: Earth, pirates: 3}]"},
    {EFFECT_CRATE_BONUS, 50, takings_for_crates, 100, 150},
    {EFFECT_TOLL, 100, toll, 12, 24, "combat: {ambush_percent: 100}"},
    {EFFECT_POWER, 25, free_power, 30, 55},
    {EFFECT_WAREHOUSE, 700, storage, 2500, 3200},
    {EFFECT_PORT_STORAGE, 100, storage_elsewhere, 500, 600},
    {EFFECT_SCRAP, 50, scrap_in_a_minute, 96, 144},
    {EFFECT_DELIVERY, 25, crates_to_deliver, 60, 45},
    {EFFECT_SCIENCE_COST, -25, science_spent, 40, 30,
     "research: {name: Gadgets, cost: {Socks: 40}}"},
};

static int measure_with(int index, int amount) {
    char pack[512];
    text_format(pack, sizeof pack,
                "career: {cash: 1000000000}\n"
                "perk: {name: Knack, tier: 1, suits: risk, gives: {%s: %d}}\n%s",
                effect_names[cases[index].kind], amount, cases[index].pack ?: "");
    sitting *game = sit_down((setup){.seed = 1, .pack = pack});
    must(game, "{'event':'action.perk.choose','perk':'Knack'}");
    money figure = cases[index].measure(game);
    stand_up(game);
    return (int)figure;
}

TEST(each_effect_changes_what_it_says) {
    int wrong = 0;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        int without = measure_with(i, 0), with = measure_with(i, cases[i].amount);
        if (without != cases[i].without || with != cases[i].with) {
            print_error("%s: %d became %d\n", effect_names[cases[i].kind], without, with);
            wrong++;
        }
    }
    assert_int_equal(wrong, 0);
}

static void assert_has_cases(const effect_set *gives) {
    effect_set untested = *gives;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        untested.of[cases[i].kind] = 0;
    }
    assert_string_equal(effects_describe(&untested).text, "");
}

TEST(every_effect_of_a_perk_or_of_research_is_tested_above) {
    content *data = content_load(NULL, 0, NULL);
    for (perk_id id = 0; id < data->perk_count; id++) {
        assert_has_cases(&data->perks[id].gives);
    }
    for (research_id id = 0; id < data->research_count; id++) {
        assert_has_cases(&data->research[id].gives);
    }
    content_free(data);
}

TEST(no_bonus_pays_for_buying_goods_and_selling_them_back) {
    sitting *game = sit_down((setup){
        .pack = RICH
        "perk: {name: Knack, tier: 1, suits: risk, gives: {profit_bonus: 200, crate_bonus: 200}}\n"
        "location: [{name: Earth, production: {regular_crate: 5}}]"});
    must(game, "{'event':'action.perk.choose','perk':'Knack'}");
    static const char *const goods[] = {"Medicine", "regular_crate"};
    for (int i = 0; i < COUNT_OF(goods); i++) {
        money before = cash_of(game);
        assert_ok(trade(game, goods[i], 10));
        for (int unit = 0; unit < 10; unit++) {
            assert_ok(trade(game, goods[i], -1));
        }
        assert_true(cash_of(game) < before);
    }
    stand_up(game);
}

TEST(dollars_and_seconds_are_written_as_elsewhere) {
    effect_set gives = {.of = {[EFFECT_START_CASH] = 250000, [EFFECT_TIER_BOOST] = 900}};
    assert_string_equal(effects_describe(&gives).text,
                        "Starting cash +$250K. Boost with each tier +15 min");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dollars_and_seconds_are_written_as_elsewhere),
        cmocka_unit_test(each_effect_changes_what_it_says),
        cmocka_unit_test(every_effect_of_a_perk_or_of_research_is_tested_above),
        cmocka_unit_test(no_bonus_pays_for_buying_goods_and_selling_them_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
