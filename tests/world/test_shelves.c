// Shelves: their levels, what they take, and whom they share it with.
#include "careers/sitting.h"
#include "world/trade/holdings.h"

#define EDIT(edits) "{'event':'action.factory.edit','location':'Earth','edits':[" edits "]}"
#define LIMIT "{'event':'action.kitchen.shelf','commodity':'%s','level':%d}"
#define STOCK "{'event':'action.kitchen.stock_pantry'}"
#define PLATE "iron_plate"
#define SALT "Moon Salt"

// A plate line makes 20 a minute, and five fit.
#define PLATE_SHELF(more) RICH "kitchen: {shelf_goods: [iron_plate]" more "}\n"
#define ANY_SOURCE ", shelf_bought_levels: 10"

static const json_t *shelf_of(sitting *game, const char *commodity) {
    const json_t *info = ask(game, "kitchen.info");
    for (int i = 0; i < wire_count(info, "shelves"); i++) {
        if (text_equal(wire_text(wire_row(info, "shelves", i), "commodity"), commodity)) {
            return wire_row(info, "shelves", i);
        }
    }
    return NULL;
}

static int64_t level_of(sitting *game, const char *commodity) {
    return wire_int(shelf_of(game, commodity), "level");
}

static int64_t rate_of(sitting *game, const char *commodity, const char *key) {
    return (int64_t)json_number_value(json_object_get(shelf_of(game, commodity), key));
}

static sitting *with_plate_lines(const char *pack, int lines) {
    sitting *game = sit_down((setup){.pack = pack});
    must(game, "{'event':'action.factory.lease','location':'Earth'}");
    for (int row = 1; row <= lines; row++) {
        lay_plate_line(game, row);
    }
    return game;
}

// Takes 20 plates a minute.
static void lay_gear_line(sitting *game, int row) {
    must(game,
         EDIT("{'build':{'type':'supply','x':14,'y':%d,'item':'iron_plate'}},"
              "{'build':{'type':'belt','x':15,'y':%d}},"
              "{'build':{'type':'assembler','x':16,'y':%d,'recipe':'gear_wheel'}},"
              "{'build':{'type':'belt','x':18,'y':%d}},"
              "{'build':{'type':'chest','x':19,'y':%d}}"),
         row, row, row, row, row);
}

static good_at at_home(sitting *game, const char *commodity) {
    const content *data = game->host->career.content;
    return (good_at){data->career.home, content_find_item(data, commodity, NULL)};
}

// As a fleet would unload it.
static void deliver(sitting *game, const char *commodity, int64_t quantity) {
    world *played = game->host->career.game;
    holdings_add(played, played->players, at_home(game, commodity),
                 (lot){quantity, 0, played->tick});
}

static int64_t stored(sitting *game, const char *commodity) {
    return holdings_quantity(game->host->career.game->players, at_home(game, commodity));
}

static int64_t summed(const json_t *answer, const char *commodity, const char *key) {
    const json_t *summary = event_in(answer, "clock.summary");
    for (int i = 0; i < wire_count(summary, "goods"); i++) {
        if (text_equal(wire_text(wire_row(summary, "goods", i), "commodity"), commodity)) {
            return wire_int(wire_row(summary, "goods", i), key);
        }
    }
    return 0;
}

// Looks three times a minute, and at odd moments.
static void assert_holds_level(sitting *game, const char *commodity, int level, int seconds) {
    const world *played = game->host->career.game;
    item_id item = at_home(game, commodity).item;
    for (int left = seconds; left > 0; left -= 19) {
        world_advance(game->host->career.game, MIN(left, 19) * TICKS_PER_SECOND);
        const shelf *row = FIND(each, played->players->kitchen.shelves, each->item == item);
        if (row->level != level) {
            fail_msg("Level %d, not %d, at second %" PRId64 ".", row->level, level,
                     played->tick / TICKS_PER_SECOND);
        }
    }
}

TEST(the_first_paste_line_adds_a_quarter_within_a_minute_whenever_it_is_built) {
    for (int start = 0; start < MINUTE; start += 7) {
        sitting *game = with_plate_lines(RICH, 0);
        pass_seconds(game, 10 * MINUTE + start);
        must(game, EDIT("{'build':{'type':'miner','x':13,'y':2,'recipe':'peanuts'}},"
                        "{'build':{'type':'belt','x':14,'y':2}},"
                        "{'build':{'type':'assembler','x':15,'y':2,'recipe':'peanut_paste'}},"
                        "{'build':{'type':'belt','x':17,'y':2}},"
                        "{'build':{'type':'chest','x':18,'y':2}}"));
        const json_t *rise = event_in(pass_seconds(game, 40), "kitchen.shelf_level");
        assert_int_equal(wire_int(rise, "level"), 1);
        assert_money_equal(wire_money(event_in(pass_seconds(game, 400), "clock.summary"), "jars"),
                           500);
        assert_holds_level(game, "peanut_paste", 1, HOUR);
        stand_up(game);
    }
}

TEST(a_shelf_settles_at_the_highest_level_that_its_lines_keep_up) {
    static const int levels[] = {0, 1, 2, 3, 3, 3};
    for (int lines = 1; lines <= 5; lines++) {
        sitting *game = with_plate_lines(PLATE_SHELF(""), lines);
        pass_seconds(game, levels[lines] > 2 ? 12 * MINUTE : 4 * MINUTE);
        assert_holds_level(game, PLATE, levels[lines], 9 * HOUR);
        assert_int_equal(rate_of(game, PLATE, "made"), 20 * lines);
        assert_int_equal(rate_of(game, PLATE, "arriving"), 20 * lines);
        stand_up(game);
    }
}

TEST(a_shelf_says_when_it_needs_only_time) {
    sitting *game = with_plate_lines(PLATE_SHELF(""), 4);
    pass_seconds(game, 6 * MINUTE);
    assert_int_equal(level_of(game, PLATE), 2);
    assert_true(wire_bool(shelf_of(game, PLATE), "rising"));
    pass_seconds(game, 10 * MINUTE);
    assert_int_equal(level_of(game, PLATE), 3);
    assert_false(wire_bool(shelf_of(game, PLATE), "rising"));
    stand_up(game);
}

TEST(a_supply_of_exactly_the_first_rate_keeps_it_up_and_a_trickle_runs_in_long_spells) {
    sitting *game = with_plate_lines(PLATE_SHELF(", pantry_seconds: 3"), 1);
    pass_seconds(game, MINUTE);
    assert_holds_level(game, PLATE, 1, HOUR);
    stand_up(game);

    game = with_plate_lines(PLATE_SHELF(", pantry_seconds: 2"), 1);
    pass_seconds(game, 5 * MINUTE);
    int changes = 0;
    for (int step = 0; step < 180; step++) {
        changes += event_in(pass_seconds(game, 20), "kitchen.shelf_level") != NULL;
    }
    assert_in_range(changes, 2, 12);
    stand_up(game);
}

TEST(multipliers_multiply_and_outlast_a_tier) {
    sitting *game = with_plate_lines(PLATE_SHELF(""), 4);
    pass_seconds(game, 15 * MINUTE);
    deliver(game, SALT, 100);
    must(game, STOCK);
    must(game, "{'event':'action.kitchen.next_tier'}");
    assert_string_equal(wire_text(shelf_of(game, PLATE), "rate"), "60");
    assert_string_equal(wire_text(shelf_of(game, PLATE), "next_rate"), "120");
    assert_true(wire_bool(shelf_of(game, "Red Honey"), "weakest"));
    assert_int_equal(wire_int(ask(game, "kitchen.info"), "shelves_to_find"), 6);
    // 1.25 × 1.1 × 1.1 × 1.25 is 121/64.
    assert_money_equal(wire_money(event_in(pass_seconds(game, 320), "clock.summary"), "jars"), 605);
    stand_up(game);
}

TEST(loads_that_come_minutes_apart_hold_a_level_even_beside_a_standing_order) {
    static const struct {
        int lap, a_minute, level;
    } cases[] = {{300, 20, 1}, {450, 45, 2}, {610, 100, 3}, {840, 26, 1}, {900, 150, 4}};
    for (int i = 0; i < 2 * COUNT_OF(cases); i++) {
        sitting *game = sit_down((setup){.pack = PLATE_SHELF(ANY_SOURCE)});
        if (i % 2) {
            must(game, "{'event':'action.warehouse.standing_order','location':'Earth',"
                       "'commodity':'Moon Salt','sell':true}");
        }
        for (int laps = 0; laps < 30; laps++) {
            deliver(game, SALT, cases[i / 2].lap * cases[i / 2].a_minute / MINUTE);
            if (laps < 3) {
                pass_seconds(game, cases[i / 2].lap);
            } else {
                assert_holds_level(game, SALT, cases[i / 2].level, cases[i / 2].lap);
            }
        }
        stand_up(game);
    }
}

TEST(uneven_loads_just_short_of_a_level_mislead_a_shelf_at_most_once) {
    for (uint64_t seed = 1; seed <= 4; seed++) {
        sitting *game = sit_down((setup){.pack = PLATE_SHELF(ANY_SOURCE)});
        dice luck = {seed};
        int changes = 0;
        for (int loads = 0; loads < 200; loads++) {
            deliver(game, SALT, 150); // 50 a minute
            bool changed =
                event_in(pass_seconds(game, roll(&luck, 140, 220)), "kitchen.shelf_level");
            changes += changed && loads > 5;
        }
        assert_in_range(changes, 0, 2);
        assert_int_equal(level_of(game, SALT), 2);
        stand_up(game);
    }
}

// A freighter brings it from a pile on Luna, to a small cap at home.
static sitting *with_salt_fleet(void) {
    sitting *game = sit_down((setup){.pack = PLATE_SHELF(ANY_SOURCE)});
    world *played = game->host->career.game;
    good_at on_luna = {content_find_place(played->content, "Luna", NULL), at_home(game, SALT).item};
    holdings_add(played, played->players, on_luna, (lot){500000});
    must(game, "{'event':'action.warehouse.cap','location':'Earth','commodity':'Moon "
               "Salt','quantity':300}");
    must(game, "{'event':'action.shipyard.buy','type':'Freighter'}");
    must(game, "{'event':'action.fleet.split','ships':[2]}");
    must(game,
         "{'event':'action.fleet.orders','fleet':'%s','orders':["
         "{'location':'Luna','action':'load','commodity':'Moon Salt'},"
         "{'location':'Earth','action':'unload','commodity':'Moon Salt'}]}",
         played->players->fleets[1].name);
    return game;
}

TEST(a_shelf_rises_when_a_full_warehouse_hides_what_its_fleet_could_bring) {
    sitting *game = with_salt_fleet();
    world *played = game->host->career.game;
    must(game, LIMIT, SALT, 1);
    pass_seconds(game, HOUR);
    assert_in_range(rate_of(game, SALT, "arriving"), 10, 20);
    must(game, LIMIT, SALT, 3);
    pass_seconds(game, 15 * MINUTE);
    assert_holds_level(game, SALT, 3, 9 * HOUR);

    // It also comes back by itself after the fleet has been held up.
    played->players->fleets[1].due += 20 * TICKS_PER_MINUTE;
    pass_seconds(game, 20 * MINUTE);
    assert_true(level_of(game, SALT) < 3);
    pass_seconds(game, 40 * MINUTE);
    assert_holds_level(game, SALT, 3, HOUR);
    stand_up(game);
}

TEST(a_fleet_just_short_of_a_level_misleads_a_shelf_once_however_much_piles_up) {
    sitting *game = with_salt_fleet();
    const player *captain = game->host->career.game->players;
    const shelf *salt = FIND(row, captain->kitchen.shelves, row->item == at_home(game, SALT).item);
    pass_seconds(game, 6 * HOUR);
    assert_true(salt->fell_short);
    int level = salt->level;
    assert_true(level > 0);
    for (int hours = 0; hours < 12; hours++) {
        must(game, "{'event':'action.kitchen.boost'}");
        assert_holds_level(game, SALT, level, HOUR);
    }
    stand_up(game);
}

TEST(research_into_room_enlarges_shelves_and_raises_the_price_of_a_jar) {
    sitting *game = sit_down((setup){
        .pack =
            "kitchen: {price_each: 100}\n"
            "research: [{name: Racks, effect: pantry, amount: 50, levels: 1, cost: {Grain: 1}}]"});
    deliver(game, "Grain", 1);
    must(game, "{'event':'action.research.buy','research':'Racks'}");
    assert_int_equal(wire_int(shelf_of(game, SALT), "capacity"), 200);
    assert_money_equal(wire_money(ask(game, "kitchen.info"), "income"), 102);
    stand_up(game);
}

TEST(a_hoard_gives_two_levels_and_then_the_kitchen_is_at_rest) {
    sitting *game = sit_down((setup){.pack = RICH});
    deliver(game, SALT, 6000);
    pass_seconds(game, 3 * MINUTE);
    assert_holds_level(game, SALT, 2, 3 * HOUR);
    assert_string_equal(wire_text(shelf_of(game, SALT), "held_by"), "output");
    assert_false(wire_bool(event_in(pass_seconds(game, 99 * (int64_t)YEAR), "clock.summary"),
                           "pantry_ran_out"));
    assert_int_equal(wire_int(shelf_of(game, SALT), "level"), 0);
    assert_int_equal(stored(game, SALT), 0);
    stand_up(game);
}

TEST(bought_goods_do_not_count_as_made_by_going_round_or_waiting_in_buffers) {
    sitting *game = with_plate_lines(PLATE_SHELF(", pantry_seconds: 20"), 0);
    must(game, LIMIT, PLATE, 0);
    deliver(game, PLATE, 1500);
    must(game, EDIT("{'build':{'type':'supply','x':14,'y':1,'item':'iron_plate'}},"
                    "{'build':{'type':'buffer','x':15,'y':1}},"
                    "{'build':{'type':'buffer','x':16,'y':1}},"
                    "{'build':{'type':'smelter','x':15,'y':4,'recipe':'iron_plate'}}"));
    pass_seconds(game, 40 * MINUTE);
    assert_in_range(stored(game, PLATE), 1200, 1300);
    must(game, EDIT("{'remove':{'x':14,'y':1}},{'build':{'type':'chest','x':17,'y':1}}"));
    assert_true(summed(pass_seconds(game, 8 * MINUTE), PLATE, "made") >= 200);
    assert_int_equal(rate_of(game, PLATE, "made"), 0);

    must(game, EDIT("{'build':{'type':'supply','x':14,'y':1,'item':'iron_plate'}}"));
    must(game, LIMIT, PLATE, 10);
    pass_seconds(game, 5 * MINUTE);
    assert_holds_level(game, PLATE, 2, HOUR);
    assert_int_equal(rate_of(game, PLATE, "made"), 0);
    stand_up(game);
}

TEST(floors_at_home_get_what_they_need_up_to_half_and_all_that_the_shelf_leaves) {
    static const struct {
        int plate_lines, gear_lines, level, gears_an_hour;
    } cases[] = {{4, 1, 3, 600}, {4, 5, 2, 1500}, {2, 4, 1, 750}, {3, 1, 2, 600}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        sitting *game =
            with_plate_lines(PLATE_SHELF("") "factory: {free_power: 100, warehouse_space: 90000}",
                             cases[i].plate_lines);
        pass_seconds(game, i % 2 * 20 * MINUTE); // the shelf may have had it all to itself
        for (int row = 1; row <= cases[i].gear_lines; row++) {
            lay_gear_line(game, row);
        }
        pass_seconds(game, 40 * MINUTE);
        assert_holds_level(game, PLATE, cases[i].level, 2 * HOUR);
        assert_in_range(summed(pass_seconds(game, HOUR), "gear_wheel", "made"),
                        cases[i].gears_an_hour - 20, cases[i].gears_an_hour + 20);
        assert_in_range(rate_of(game, PLATE, "made"), 20 * cases[i].plate_lines - 4,
                        20 * cases[i].plate_lines);
        stand_up(game);
    }
}

TEST(a_standing_order_sells_what_the_shelf_leaves) {
    sitting *game = with_plate_lines(PLATE_SHELF(""), 2);
    must(game, "{'event':'action.warehouse.standing_order','location':'Earth',"
               "'commodity':'iron_plate','sell':true}");
    pass_seconds(game, 30 * MINUTE);
    assert_holds_level(game, PLATE, 2, HOUR);
    assert_int_equal(summed(pass_seconds(game, HOUR), PLATE, "sold"), 600);
    stand_up(game);
}

TEST(a_shelf_leaves_what_is_set_aside_or_owed_to_the_next_tier) {
    sitting *game =
        sit_down((setup){.pack = RICH "tier: [{name: Honey Roast, delivery: {Moon Salt: 40}}]"});
    deliver(game, SALT, 100);
    must(game, "{'event':'action.warehouse.set_aside','location':'Earth',"
               "'commodity':'Moon Salt','quantity':25}");
    pass_seconds(game, HOUR);
    assert_int_equal(stored(game, SALT), 65);
    assert_string_equal(wire_text(shelf_of(game, SALT), "held_by"), "reserve");
    assert_contains(refusal(game, STOCK), "delivery is waiting");
    must(game, "{'event':'action.kitchen.next_tier'}");
    pass_seconds(game, HOUR);
    assert_int_equal(stored(game, SALT), 25);
    stand_up(game);
}

TEST(stocking_by_hand_succeeds_after_the_shelf_has_filled_itself) {
    sitting *game = sit_down((setup){0});
    deliver(game, SALT, 50);
    pass_seconds(game, MINUTE);
    assert_int_equal(stored(game, SALT), 0);
    const json_t *goals = ask(game, "user.info");
    bool met = false;
    for (int i = 0; i < wire_count(goals, "goals"); i++) {
        met |= wire_bool(wire_row(goals, "goals", i), "met");
    }
    assert_true(met);
    assert_int_equal(wire_int(event_in(must(game, STOCK), "kitchen.pantry_stocked"), "quantity"),
                     0);
    assert_int_equal(wire_int(json_object_get(ask(game, "kitchen.info"), "pantry"), "seconds_left"),
                     200);
    stand_up(game);
}

TEST(a_limit_holds_a_shelf_down_and_nonsense_is_refused) {
    sitting *game = with_plate_lines(PLATE_SHELF(""), 4);
    pass_seconds(game, 15 * MINUTE);
    assert_contains(refusal(game, LIMIT, PLATE, 11), "to 10");
    assert_contains(refusal(game, LIMIT, PLATE, -1), "level");
    assert_contains(refusal(game, LIMIT, "Red Honey", 1), "no shelf for Red Honey");
    must(game, LIMIT, PLATE, 1);
    assert_holds_level(game, PLATE, 1, HOUR);
    must(game, LIMIT, PLATE, 0);
    int64_t held = wire_int(shelf_of(game, PLATE), "quantity");
    assert_holds_level(game, PLATE, 0, HOUR);
    assert_int_equal(wire_int(shelf_of(game, PLATE), "quantity"), held);
    must(game, "{'event':'action.kitchen.shelf','commodity':'iron_plate'}");
    pass_seconds(game, MINUTE);
    assert_int_equal(level_of(game, PLATE), 3);
    stand_up(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_paste_line_adds_a_quarter_within_a_minute_whenever_it_is_built),
        cmocka_unit_test(a_shelf_settles_at_the_highest_level_that_its_lines_keep_up),
        cmocka_unit_test(
            a_supply_of_exactly_the_first_rate_keeps_it_up_and_a_trickle_runs_in_long_spells),
        cmocka_unit_test(a_shelf_says_when_it_needs_only_time),
        cmocka_unit_test(multipliers_multiply_and_outlast_a_tier),
        cmocka_unit_test(loads_that_come_minutes_apart_hold_a_level_even_beside_a_standing_order),
        cmocka_unit_test(uneven_loads_just_short_of_a_level_mislead_a_shelf_at_most_once),
        cmocka_unit_test(a_shelf_rises_when_a_full_warehouse_hides_what_its_fleet_could_bring),
        cmocka_unit_test(a_fleet_just_short_of_a_level_misleads_a_shelf_once_however_much_piles_up),
        cmocka_unit_test(research_into_room_enlarges_shelves_and_raises_the_price_of_a_jar),
        cmocka_unit_test(a_hoard_gives_two_levels_and_then_the_kitchen_is_at_rest),
        cmocka_unit_test(bought_goods_do_not_count_as_made_by_going_round_or_waiting_in_buffers),
        cmocka_unit_test(
            floors_at_home_get_what_they_need_up_to_half_and_all_that_the_shelf_leaves),
        cmocka_unit_test(a_standing_order_sells_what_the_shelf_leaves),
        cmocka_unit_test(a_shelf_leaves_what_is_set_aside_or_owed_to_the_next_tier),
        cmocka_unit_test(stocking_by_hand_succeeds_after_the_shelf_has_filled_itself),
        cmocka_unit_test(a_limit_holds_a_shelf_down_and_nonsense_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
