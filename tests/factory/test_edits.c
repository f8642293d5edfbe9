// Building on a running floor, what it costs, what screens see, and saves.
#include "workshop.h"

static floor_edit building(const char *type, int x, int y) {
    return (floor_edit){EDIT_BUILD, part_make(type_named(type), x, y, DIR_EAST)};
}

static floor_edit removing(int x, int y) {
    return (floor_edit){EDIT_REMOVE, {.x = x, .y = y}};
}

static floor_edit moving(int x, int y, int to_x, int to_y) {
    return (floor_edit){EDIT_MOVE, {.x = to_x, .y = to_y, .dir = DIR_COUNT}, {x, y}};
}

static edit_quote quote_for(const test_site *site, floor_edit edit) {
    edit_quote quote;
    assert_true(floor_check_edits(site->floor, &edit, 1, &quote, NULL));
    return quote;
}

static reason refusal(const test_site *site, const floor_edit *edits, int count) {
    uint64_t before = floor_hash(site->floor);
    edit_quote quote;
    reason why;
    assert_false(floor_check_edits(site->floor, edits, count, &quote, &why));
    assert_int_equal(floor_hash(site->floor), before);
    return why;
}

TEST(a_bad_edit_is_refused_with_its_whole_batch) {
    test_site *site = site_new("M>A.", "{'A':{'type':'assembler'}}", 10);
    floor_edit turned = {EDIT_CHANGE, view_at(site->floor, 2, 0).part},
               copper = building("miner", 9, 9);
    turned.part.dir = DIR_SOUTH;
    copper.part.recipe = content_find_recipe(test_content(), "copper_ore", NULL);
    const struct {
        floor_edit edit;
        const char *why;
    } cases[] = {{building("belt", 3, 0), "Assembler is in the way at 3,0"},
                 {building("belt", 2, 1), "Belt is in the way at 2,1"},
                 {building("assembler", 63, 5), "64,5 is off the plot"},
                 {building("belt", -1, 5), "off the plot"},
                 {building("belt", INT32_MAX, 5), "x and y must be"},
                 {building("miner", 5, 50), "needs a deposit"},
                 {copper, "is Iron ore"},
                 {removing(9, 9), "Nothing stands at 9,9"},
                 {removing(65536, INT32_MIN), "Nothing stands"},
                 {moving(9, 9, 8, 8), "Nothing stands at 9,9"},
                 {moving(3, 0, 1, 1), "Belt is in the way at 2,1"},
                 {moving(0, 0, 5, 50), "needs a deposit"},
                 {moving(1, 0, 64, 0), "off the plot"},
                 {turned, "Belt is in the way at 2,1"},
                 {{EDIT_CHANGE, building("belt", 0, 0).part}, "can't change its type"},
                 {{EDIT_PRIORITY, {.priority = 10}}, "A priority is from -9 to 9"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        floor_edit batch[] = {building("belt", 2, 1), cases[i].edit};
        reason why = refusal(site, batch, 2);
        assert_contains(why.text, cases[i].why);
    }
    site_free(site);
}

TEST(a_move_is_free_and_keeps_settings_contents_and_refund) {
    test_site *site = site_new("M>B>S", NULL, 10);
    site_run_shifts(site, 100);
    part_view buffer = view_at(site->floor, 2, 0), smelter = view_at(site->floor, 4, 0);
    floor_edit swap[] = {moving(2, 0, 4, 0), moving(4, 0, 2, 0)};
    edit_quote quote;
    assert_true(floor_check_edits(site->floor, swap, 2, &quote, NULL));
    assert_true(quote.cost == 0 && quote.refund == 0 && !quote.overloads);
    floor_apply_edits(site->floor, swap, 2, &site->store);
    assert_int_equal(view_at(site->floor, 4, 0).stored, 100);
    assert_true(view_at(site->floor, 4, 0).refund == buffer.refund);
    assert_true(view_at(site->floor, 2, 0).refund == smelter.refund);
    assert_int_equal(view_at(site->floor, 2, 0).part.recipe, smelter.part.recipe);
    assert_int_equal(site->store.returned[item_named("iron_ore")], 0);

    floor_edit to_coal = moving(0, 0, 3, 30);
    floor_apply_edits(site->floor, &to_coal, 1, &site->store);
    part_view miner = view_at(site->floor, 3, 30);
    assert_int_equal(miner.outputs[0].item, item_named("coal"));
    assert_int_equal(miner.outputs[0].count, 0); // its iron has not turned into coal
    site_free(site);
}

TEST(a_move_travels_as_json_and_a_bad_one_is_named) {
    static const char *const cases[][2] = {
        {"[{\"move\":{\"x\":1,\"y\":2,\"to\":{\"x\":3,\"y\":4,\"dir\":\"west\"}}}]"},
        {"[{\"move\":{\"x\":1,\"y\":2,\"to\":{\"x\":3,\"y\":4}}}]"},
        {"[{\"move\":{\"x\":1,\"y\":2}}]", "\"to\""},
        {"[{\"move\":{\"x\":1,\"y\":2,\"to\":{\"x\":3,\"y\":4,\"recipe\":1}}}]", "recipe"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        json_t *sent = json_loads(cases[i][0], 0, NULL);
        reason why = {""};
        floor_edit *edits = edits_from_json(test_content(), sent, &why);
        json_t *again = edits_to_json(test_content(), edits);
        assert_int_equal(json_equal(sent, again), !cases[i][1]);
        assert_contains(why.text, cases[i][1] ? cases[i][1] : "");
        json_decref(sent);
        json_decref(again);
        arrfree(edits);
    }
}

TEST(a_miner_takes_the_deposit_under_it) {
    test_site *site = site_new("", NULL, 10);
    edit_floor(site->floor, EDIT_BUILD, building("miner", 3, 30).part, &site->store);
    assert_int_equal(view_at(site->floor, 3, 30).outputs[0].item, item_named("coal"));
    site_free(site);
}

TEST(taking_down_returns_all_for_a_minute_and_then_three_quarters) {
    test_site *site = site_new("A.", "{'A':{'type':'assembler'}}", 10);
    run_for(site->floor, &site->store, TICKS_PER_MINUTE);
    assert_money_equal(quote_for(site, removing(1, 0)).refund, 100);
    run_for(site->floor, &site->store, 1);
    assert_money_equal(quote_for(site, removing(1, 0)).refund, 75);
    site_free(site);
}

TEST(each_further_chest_costs_more_and_no_order_of_edits_pays) {
    test_site *site = site_new("", NULL, 10);
    money spent = 0, last = 0;
    for (int x = 0; x < 5; x++) {
        money price = quote_for(site, building(x % 2 ? "supply" : "chest", x, 9)).cost;
        assert_true(price > last &&
                    price == floor_price(site->floor, type_named(x % 2 ? "supply" : "chest")));
        edit_floor(site->floor, EDIT_BUILD, building(x % 2 ? "supply" : "chest", x, 9).part,
                   &site->store);
        spent += last = price;
    }
    dice source = {7};
    for (int step = 0; step < 300; step++) {
        int x = (int)roll(&source, 0, 7);
        floor_edit edit =
            floor_part_at(site->floor, x, 9) == NO_ID ? building("chest", x, 9) : removing(x, 9);
        edit_quote quote = quote_for(site, edit);
        floor_apply_edits(site->floor, &edit, 1, &site->store);
        run_for(site->floor, &site->store, step < 200 ? 1 : 1000);
        spent += quote.cost - quote.refund;
        assert_true(spent >= 0);
    }
    site_free(site);
}

TEST(a_part_that_would_overload_the_plot_is_warned_of_and_stops_only_its_own_line) {
    test_site *site = site_new("M>S>C", NULL, 4);
    run_for(site->floor, &site->store, 100);
    assert_false(quote_for(site, building("miner", 0, 5)).overloads);
    assert_true(quote_for(site, building("smelter", 0, 5)).overloads);
    edit_floor(site->floor, EDIT_BUILD, building("smelter", 0, 5).part, &site->store);
    assert_false(quote_for(site, building("belt", 9, 9)).overloads);
    assert_int_equal(line_at(site->floor, 0, 0).status, LINE_RUNNING);
    assert_int_equal(line_at(site->floor, 0, 5).status, LINE_UNPOWERED);
    site_free(site);
}

TEST(what_a_part_held_goes_to_the_warehouse) {
    test_site *site = site_new("M>B>S", NULL, 10);
    site_run_shifts(site, 100);
    assert_int_equal(view_at(site->floor, 2, 0).stored, 100);
    assert_int_equal(view_at(site->floor, 4, 0).status, MACHINE_BLOCKED);
    edit_floor(site->floor, EDIT_REMOVE, removing(2, 0).part, &site->store);
    edit_floor(site->floor, EDIT_CHANGE,
               entity("{'type':'smelter','x':4,'y':0,'recipe':'copper_plate'}"), &site->store);
    assert_int_equal(site->store.stock[item_named("iron_ore")], 102);
    assert_int_equal(site->store.stock[item_named("iron_plate")], 2);
    assert_int_equal(site->store.delivered[item_named("iron_ore")], 0);
    site_free(site);
}

TEST(a_priority_outlasts_edits_to_its_line) {
    test_site *site = site_new("M>>>", NULL, 10);
    edit_floor(site->floor, EDIT_PRIORITY, (factory_part){.x = 1, .priority = -2}, &site->store);
    edit_floor(site->floor, EDIT_BUILD, building("chest", 4, 0).part, &site->store);
    edit_floor(site->floor, EDIT_REMOVE, removing(1, 0).part, &site->store);
    assert_int_equal(line_at(site->floor, 0, 0).priority, -2);
    assert_int_equal(line_at(site->floor, 4, 0).priority, -2);
    site_free(site);
}

TEST(a_screen_sees_items_move_and_where_they_came_from) {
    test_site *site = site_new("M>v\n"
                               "M>>YC\n"
                               "...S",
                               NULL, 10);
    run_for(site->floor, &site->store, 60);
    assert_int_equal(view_at(site->floor, 0, 0).progress, 500);
    run_for(site->floor, &site->store, 60 + 29);
    part_view belt = view_at(site->floor, 1, 0);
    assert_true(belt.item == item_named("iron_ore") && belt.progress == 500 &&
                belt.from == DIR_WEST);
    run_for(site->floor, &site->store, 60);
    assert_int_equal(view_at(site->floor, 2, 1).from, DIR_WEST);
    run_for(site->floor, &site->store, 60);
    belt = view_at(site->floor, 2, 1);
    assert_int_equal(belt.from, DIR_NORTH);
    assert_int_equal(belt.fed_from, 1 << DIR_WEST | 1 << DIR_NORTH);
    assert_int_equal(view_at(site->floor, 3, 1).feeds, 1 << DIR_EAST | 1 << DIR_SOUTH);
    assert_int_equal(view_at(site->floor, 3, 2).fed_from, 1 << DIR_NORTH);
    site_free(site);
}

static int64_t count_all(const factory_floor *floor) {
    int64_t counts[CONTENT_MAX_ITEMS] = {0}, total = 0;
    floor_count_items(floor, counts);
    for (int i = 0; i < CONTENT_MAX_ITEMS; i++) {
        total += counts[i];
    }
    return total;
}

TEST(a_save_loads_under_retuned_content_and_loses_nothing) {
    test_site *site = site_new("M>B>S>>>", NULL, 10);
    run_for(site->floor, &site->store, 40 * SHIFT_TICKS + 77);
    json_t *saved = floor_to_json(site->floor);
    content *retuned = test_content_with("machine:\n"
                                         "  - {name: belt, period_ticks: 10, cost: 9}\n"
                                         "  - {name: buffer, capacity: 5}\n"
                                         "recipe:\n"
                                         "  - {name: iron_plate, seconds: 1, inputs: {coal: 1}}\n");
    factory_engine *engine = engine_new(retuned, ENGINE_FAST, ENGINE_CACHE_BYTES);
    factory_floor *floor = floor_from_json(engine, test_plot(), 10, saved, NULL);
    assert_non_null(floor);
    assert_int_equal(count_all(floor), count_all(site->floor));
    assert_int_equal(view_at(floor, 2, 0).stored, 5);
    assert_money_equal(view_at(floor, 1, 0).refund, 3);
    run_for(floor, &site->store, SHIFT_TICKS);
    assert_in_range(site->store.stock[item_named("iron_ore")], 95, 100);

    reason why;
    json_t *part = json_object_get(json_array_get(json_object_get(saved, "parts"), 4), "part");
    json_object_set_new(part, "recipe", json_string("mithril"));
    assert_null(floor_from_json(engine, test_plot(), 10, saved, &why));
    assert_contains(why.text, "Part 5");
    assert_contains(why.text, "mithril");
    assert_null(floor_from_json(engine, test_plot(), 10, NULL, &why));
    json_decref(saved);
    floor_free(floor);
    engine_free(engine);
    content_free(retuned);
    site_free(site);
}

static void damage(dice *source, json_t *saved) {
    static const char *const keys[] = {
        "item",    "wait",     "take_turn", "give_turn", "take_wait", "give_wait", "inputs",
        "outputs", "burning",  "done_in",   "tray",      "open",      "stock",     "queue",
        "stop",    "on_round", "travelled", "line",      "paid",      "built"};
    static const char *const values[] = {"0",
                                         "1",
                                         "2",
                                         "7",
                                         "255",
                                         "360",
                                         "720",
                                         "-1",
                                         "99999999",
                                         "1e300",
                                         "\"coal\"",
                                         "[\"coal\",\"coal\",\"coal\"]",
                                         "{\"iron_ore\":999999,\"iron_plate\":70000}",
                                         "{\"status\":\"waiting\",\"waiting_for\":\"coal\"}"};
    json_t *parts = json_object_get(saved, "parts");
    json_t *part =
        json_array_get(parts, (size_t)roll(source, 0, (int64_t)json_array_size(parts) - 1));
    const char *key = keys[roll(source, 0, COUNT_OF(keys) - 1)];
    json_object_set_new(
        part, key,
        json_loads(values[roll(source, 0, COUNT_OF(values) - 1)], JSON_DECODE_ANY, NULL));
}

// Damage is kept whenever it loads, so it builds up into states that play could never reach.
TEST(a_damaged_save_is_refused_or_runs_alike_on_every_engine) {
    factory_engine *engines[] = {engine_new(test_content(), ENGINE_REFERENCE, 0),
                                 engine_new(test_content(), ENGINE_EVENT, 0)};
    int refused = 0;
    for (uint64_t seed = 0; seed < 6; seed++) {
        dice source = {seed};
        factory_warehouse store = {0};
        factory_design design = random_design(&source, (random_plan){9, 5, true});
        factory_floor *floor = build_floor(engines[1], &design, 100, 0, &store);
        json_t *saved = floor_to_json(floor);
        floor_free(floor);
        design_free(&design);
        for (int step = 0; step < 250; step++) {
            json_t *damaged = json_deep_copy(saved);
            damage(&source, damaged);
            floor = floor_from_json(engines[1], test_plot(), 100, damaged, NULL);
            refused += !floor;
            json_decref(floor ? saved : damaged);
            saved = floor ? damaged : saved;
            floor_free(floor);
        }
        uint64_t hashes[2];
        for (int i = 0; i < 2; i++) {
            store = (factory_warehouse){0};
            floor = floor_from_json(engines[i], test_plot(), 100, saved, NULL);
            run_for(floor, &store, 800);
            hashes[i] = floor_hash(floor);
            floor_free(floor);
        }
        assert_int_equal(hashes[0], hashes[1]);
        json_decref(saved);
    }
    assert_in_range(refused, 100, 1400);
    engine_free(engines[0]);
    engine_free(engines[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bad_edit_is_refused_with_its_whole_batch),
        cmocka_unit_test(a_move_is_free_and_keeps_settings_contents_and_refund),
        cmocka_unit_test(a_move_travels_as_json_and_a_bad_one_is_named),
        cmocka_unit_test(a_miner_takes_the_deposit_under_it),
        cmocka_unit_test(taking_down_returns_all_for_a_minute_and_then_three_quarters),
        cmocka_unit_test(each_further_chest_costs_more_and_no_order_of_edits_pays),
        cmocka_unit_test(
            a_part_that_would_overload_the_plot_is_warned_of_and_stops_only_its_own_line),
        cmocka_unit_test(what_a_part_held_goes_to_the_warehouse),
        cmocka_unit_test(a_priority_outlasts_edits_to_its_line),
        cmocka_unit_test(a_screen_sees_items_move_and_where_they_came_from),
        cmocka_unit_test(a_save_loads_under_retuned_content_and_loses_nothing),
        cmocka_unit_test(a_damaged_save_is_refused_or_runs_alike_on_every_engine),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
