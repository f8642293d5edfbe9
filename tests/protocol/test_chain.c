// The Chain names each kind of limit where it is, and its fix really gains what it says.
#include "careers/clocks.h"
#include "careers/sitting.h"
#include "careers/top_fix.h"
#include "platform/worker.h"
#include "protocol/chain/fix.h"
#include "world/state.h"

#define SALT "Moon Salt"
#define HAULER "Moon Salt Shelf"
// A kitchen that is worth feeding, and the numbers that these tests count on.
#define PACK                                                                                     \
    "career: {cash: 1000000000}\n"                                                               \
    "commodity: [{name: Moon Salt, market_depth: 100000},\n"                                     \
    "  {name: brine, type: mineral, mean_price: 8}]\n"                                           \
    "kitchen: {price_each: 100000, pantry_seconds: 4, pantry_factor: 1.25, shelf_factor: 1.1,\n" \
    "  shelf_growth: 2, shelf_bought_levels: 2}\n"
// Salt from a plot that has no rule, where it can be made a level at a time.
#define PLAIN_LUNA                                                                               \
    "machine: [{name: brine_pan, cost: 250, power: 6, length: 3}]\n"                             \
    "recipe: [{name: brine, machine: miner, seconds: 2, outputs: brine},\n"                      \
    "  {name: plain_salt, machine: brine_pan, seconds: 6, inputs: brine, outputs: Moon Salt}]\n" \
    "location: [{name: Luna, plot: {price: 6000, width: 13, height: 14,\n"                       \
    "  deposit: {item: brine, x: 0, y: 0, width: 3, height: 14}}}]\n"

enum { TOLERANCE_PERCENT = 10 };

static world *world_of(sitting *game) {
    return game->host->career.game;
}

static const json_t *limit_of(sitting *game, const char *key, const char *value) {
    const json_t *row = wire_find(ask(game, "career.bottlenecks"), "bottlenecks", key, value);
    if (!row) {
        fail_msg("No bottleneck has the %s %s.", key, value);
    }
    return row;
}

static void assert_promise_is_kept(const world *game, const json_t *row) {
    fix_outcome outcome = top_fix_make(game, row);
    money error = outcome.gained - outcome.promised;
    assert_true(outcome.made && outcome.promised > 0);
    if (MAX(error, -error) > outcome.promised * TOLERANCE_PERCENT / 100) {
        fail_msg("\"%s\" promised %s and gained %s.", wire_text(row, "fix"),
                 format_money(outcome.promised).text, format_money(outcome.gained).text);
    }
}

static const json_t *expect(sitting *game, const char *good, const char *kind, const char *where,
                            const char *words) {
    const json_t *row = limit_of(game, "shelf", good);
    assert_contains(wire_text(row, "fix"), words);
    assert_string_equal(wire_text(row, "kind"), kind);
    assert_string_equal(wire_text(row, "location"), where);
    assert_promise_is_kept(world_of(game), row);
    return row;
}

static void make(sitting *game, const json_t *row) {
    assert_true(top_fix_send(world_of(game), row, NULL));
    pass_seconds(game, 25 * MINUTE);
}

static const json_t *shelf_in_flow(sitting *game, const char *good) {
    return wire_find(ask(game, "career.flow"), "shelves", "commodity", good);
}

static sitting *salt_at_level(int level) {
    sitting *game = sit_down((setup){.seed = 1, .pack = PACK PLAIN_LUNA});
    while (wire_int(shelf_in_flow(game, SALT), "level") < level) {
        make(game, limit_of(game, "shelf", SALT));
    }
    return game;
}

// Long enough for what is in stock to be gone.
static void run_down(sitting *game) {
    pass_seconds(game, 2 * HOUR);
}

TEST(a_new_career_is_led_from_nothing_to_buying_to_making) {
    sitting *game = sit_down((setup){.seed = 1, .pack = PACK});
    const json_t *row = expect(game, "peanut_paste", "no_source", "Earth", "Nothing makes");
    assert_string_equal(wire_text(row, "step"), "plot");
    assert_int_equal(wire_int(row, "plot"), 1);
    assert_int_equal(wire_int(row, "shortfall"), 15);
    make(game, expect(game, SALT, "no_fleet", "Luna", "No fleet brings Moon Salt home"));
    stand_up(game);

    game = salt_at_level(2);
    expect(game, SALT, "only_bought", "Luna", "it must be made");
    stand_up(game);
}

TEST(the_flow_agrees_with_the_career_and_asking_changes_nothing) {
    sitting *game = salt_at_level(3);
    formatted before = hash_of(game);
    ask(game, "career.bottlenecks");
    const json_t *flow = ask(game, "career.flow");
    assert_string_equal(hash_of(game).text, before.text);

    const json_t *room = ask(game, "kitchen.info");
    assert_int_equal(wire_int(wire_find(room, "shelves", "commodity", SALT), "level"), 3);
    assert_in_range(wire_money(flow, "kitchen_income") * 100 / wire_money(room, "income") / 60, 99,
                    100);
    const json_t *luna = wire_find(flow, "worlds", "location", "Luna");
    const json_t *load = wire_row(wire_find(flow, "fleets", "name", HAULER), "loads", 0);
    assert_int_equal(wire_int(wire_find(luna, "goods", "commodity", SALT), "made"), 60);
    assert_string_equal(wire_text(load, "from"), "Luna");
    assert_string_equal(wire_text(load, "to"), "Earth");
    assert_in_range(wire_int(wire_find(flow, "shelves", "commodity", SALT), "rate"), 54, 66);
    stand_up(game);
}

TEST(a_copy_runs_exactly_as_the_world_does) {
    sitting *game = salt_at_level(4);
    pass_ticks(game, 77); // into a shift
    factory_engine *engine = engine_new(world_of(game)->content, ENGINE_FAST, ENGINE_CACHE_BYTES);
    world *copy = state_copy_player(world_of(game), 0, engine);
    world_advance(copy, TICKS_PER_HOUR);
    world *second = state_copy_player(copy, 0, engine); // which shares the first one's cache
    state_free_copy(copy);
    world_advance(second, TICKS_PER_HOUR);
    pass_seconds(game, 2 * HOUR);
    assert_int_equal(state_hash(second), state_hash(world_of(game)));
    state_free_copy(second);
    engine_free(engine);
    stand_up(game);
}

TEST(a_world_whose_clock_has_run_out_still_answers) {
    sitting *game = sit_down((setup){.seed = 1});
    world_advance(world_of(game), WORLD_MAX_TICK - 1);
    assert_true(wire_bool(ask(game, "career.bottlenecks"), "ready"));
    stand_up(game);
}

TEST(the_largest_gain_comes_first_and_then_the_smallest_shortfall) {
    sitting *game = salt_at_level(3);
    make(game, limit_of(game, "shelf", "peanut_paste"));
    make(game, limit_of(game, "shelf", "empty_jar"));
    const json_t *list = ask(game, "career.bottlenecks");
    int ties = 0;
    for (int i = 1; i < wire_count(list, "bottlenecks"); i++) {
        const json_t *a = wire_row(list, "bottlenecks", i - 1),
                     *b = wire_row(list, "bottlenecks", i);
        bool tie = wire_money(a, "gain") == wire_money(b, "gain");
        assert_true(tie ? wire_int(a, "shortfall") <= wire_int(b, "shortfall")
                        : wire_money(a, "gain") > wire_money(b, "gain"));
        ties += tie;
    }
    assert_true(ties >= 2);
    stand_up(game);
}

#define ORDERS(...) \
    "{'event':'action.fleet.orders','fleet':'" HAULER "','orders':[" __VA_ARGS__ "]}"
#define ORDER(action, where, more) \
    "{'action':'" action "','location':'" where "','commodity':'" SALT "'" more "}"

// The fleet only loads, or the port would make up for whatever goes wrong.
static sitting *salt_from_floors(void) {
    sitting *game = salt_at_level(3);
    must(game, ORDERS(ORDER("load", "Luna", "") "," ORDER("unload", "Earth", "")));
    return game;
}

// Breaks a working supply of salt, and expects the Chain to say how.
static void after(const char *mishap, const char *kind, const char *where, const char *words) {
    sitting *game = salt_from_floors();
    must(game, mishap, 0);
    run_down(game);
    expect(game, SALT, kind, where, words);
    stand_up(game);
}

TEST(a_fleet_that_is_paused_or_has_wrong_orders_is_named) {
    after("{'event':'action.fleet.pause','fleet':'" HAULER "'}", "halted", "Luna", HAULER);
    after(ORDERS(ORDER("load", "Luna", "")), "order", "Luna", "never unloads");
    after(ORDERS(ORDER("load", "Luna", ",'quantity':5") "," ORDER("unload", "Earth", "")), "order",
          "Luna", "too low a limit");
}

TEST(what_holds_goods_back_or_takes_them_first_is_named) {
    after("{'event':'action.kitchen.shelf','commodity':'" SALT "','level':2}", "shelf_held",
          "Earth", "down to level 2");
    after("{'event':'action.warehouse.cap','location':'Luna','commodity':'" SALT "','quantity':5}",
          "cap", "Luna", "The cap of 5");
    after("{'event':'action.warehouse.standing_order','location':'Luna','commodity':'" SALT "'}",
          "standing_order", "Luna", "sells");
}

TEST(goods_that_are_set_aside_or_taken_elsewhere_are_named) {
    sitting *game = salt_from_floors();
    must(game, "{'event':'action.kitchen.shelf','commodity':'%s','level':0}", SALT);
    must(game,
         "{'event':'action.warehouse.cap','location':'Earth','commodity':'%s','quantity':2000}",
         SALT);
    run_down(game);
    must(game,
         "{'event':'action.warehouse.set_aside','location':'Earth','commodity':'%s','quantity':"
         "2000}",
         SALT);
    must(game, "{'event':'action.kitchen.shelf','commodity':'%s'}", SALT);
    expect(game, SALT, "set_aside", "Earth", "are set aside");
    stand_up(game);

    game = salt_from_floors();
    must(game, "{'event':'action.shipyard.buy','type':'Tug'}");
    const json_t *own = wire_row(ask(game, "fleet.info"), "fleets", 0);
    must(game, "{'event':'action.fleet.split','ships':[%d],'name':'Rival'}",
         (int)wire_int(wire_row(own, "ships", 1), "ship"));
    must(game, "{'event':'action.fleet.take_route','fleet':'Rival','kind':'sell','commodity':'" SALT
               "','from':'Luna','to':'Mars'}");
    run_down(game);
    const json_t *row = expect(game, SALT, "order", "Luna", "Rival takes Moon Salt away");
    assert_string_equal(wire_text(row, "fleet"), "Rival");
    stand_up(game);
}

static bool offers_salt(sitting *game) {
    const json_t *routes = must(game, "{'event':'query.fleet.routes','fleet':'Trader'}");
    return wire_find(wire_row(routes, "events", 0), "routes", "commodity", SALT);
}

// The dispatcher chooses among these routes, and would undo the fix.
TEST(no_trade_route_buys_what_a_shelf_counts_on) {
    sitting *game = sit_down((setup){.seed = 1, .pack = PACK});
    must(game, "{'event':'action.shipyard.buy','type':'Freighter'}");
    must(game, "{'event':'action.fleet.split','ships':[2],'name':'Trader'}");
    assert_true(offers_salt(game));
    must(game, "{'event':'action.fleet.supply_shelf','commodity':'%s','buy':'Tug'}", SALT);
    assert_false(offers_salt(game));
    stand_up(game);
}

TEST(with_no_room_for_a_fleet_a_shelf_takes_a_trader) {
    sitting *game = sit_down((setup){.seed = 1, .pack = PACK});
    const player *captain = world_of(game)->players;
    while (LENGTH(captain->fleets) < FLEETS_MAX) {
        pass_seconds(game, 20 * MINUTE); // for the yard to restock
        must(game, "{'event':'action.shipyard.buy','type':'Tug'}");
        const json_t *own = wire_row(ask(game, "fleet.info"), "fleets", 0);
        must(game, "{'event':'action.fleet.split','ships':[%d]}",
             (int)wire_int(wire_row(own, "ships", 1), "ship"));
        must(game,
             "{'event':'action.fleet.take_route','fleet':'%s','commodity':'Medicine',"
             "'from':'Earth','to':'Mars'}",
             arrlast(captain->fleets).name);
    }
    expect(game, SALT, "no_fleet", "Luna", "You have no room for another fleet");
    stand_up(game);
}

TEST(steps_that_bind_together_are_one_item) {
    sitting *game = salt_at_level(3);
    must(game, "{'event':'action.fleet.pause','fleet':'" HAULER "'}");
    must(game, "{'event':'action.kitchen.shelf','commodity':'" SALT "','level':0}");
    const json_t *row = expect(game, SALT, "shelf_held", "Earth", "is paused");
    assert_contains(wire_text(row, "fix"), "Together, removing that limit and setting it back");
    stand_up(game);
}

TEST(too_little_hold_says_how_much_is_carried) {
    sitting *game = salt_at_level(3);
    const json_t *fleets = ask(game, "fleet.info");
    for (int i = 1; i < wire_count(fleets, "fleets"); i++) {
        must(game, "{'event':'action.fleet.orders','fleet':'%s','orders':[]}",
             wire_text(wire_row(fleets, "fleets", i), "name"));
    }
    must(game, "{'event':'action.fleet.supply_shelf','commodity':'" SALT "','buy':'Scout'}");
    run_down(game);
    const json_t *row = expect(game, SALT, "hold", "Luna", "of the 60 a minute that Luna makes");
    assert_string_equal(wire_text(row, "step"), "fleet");
    assert_string_not_equal(wire_text(row, "fleet"), "");
    stand_up(game);
}

#define EDIT "{'event':'action.factory.edit','location':'Earth','plot':1,'edits':["
#define PASTE_LINE(machine)                                                                    \
    EDIT "{'build':{'type':'supply','item':'peanuts','x':4,'y':13,'dir':'east'}},"             \
         "{'build':{'type':'belt','x':5,'y':13,'dir':'east'}},"                                \
         "{'build':{'type':'" machine "','recipe':'peanut_paste','x':6,'y':13,'dir':'east'}}," \
         "{'build':{'type':'belt','x':8,'y':13,'dir':'east'}},"                                \
         "{'build':{'type':'chest','x':9,'y':13}}]}"

static sitting *with_paste_line(const char *pack) {
    sitting *game = sit_down((setup){.seed = 1, .pack = pack});
    must(game, "{'event':'action.factory.lease','location':'Earth'}");
    must(game, PASTE_LINE("assembler"));
    return game;
}

TEST(a_line_without_supply_or_power_is_shown_on_its_floor) {
    sitting *game = with_paste_line(PACK);
    const json_t *row = expect(game, "peanut_paste", "starved", "Earth", "waits for Peanuts");
    assert_int_equal(wire_int(row, "y"), 13);
    stand_up(game);

    game = with_paste_line(PACK "factory: {free_power: 1}\n");
    expect(game, "peanut_paste", "power", "Earth", "has 1 of the 2 power");
    stand_up(game);
}

TEST(a_slow_machine_is_named_by_the_floors_own_analysis) {
    sitting *game = sit_down(
        (setup){.seed = 1,
                .pack = PACK
                "recipe: [{name: peanut_paste, inputs: {peanuts: 1}, outputs: {peanut_paste: 1}}]\n"
                "location: [{name: Earth, plot: [{price: 1, width: 9, height: 4,\n"
                "  deposit: [{item: peanuts, x: 0, y: 0, width: 1, height: 1}]}]}]\n"});
    arrput(world_of(game)->players->milestones, ((milestone_mark){1000000}));
    must(game, "{'event':'action.factory.lease','location':'Earth'}");
    must(game,
         EDIT "{'build':{'type':'miner','x':0,'y':0,'dir':'east'}},"
              "{'build':{'type':'belt','x':1,'y':0,'dir':'east'}},"
              "{'build':{'type':'assembler','recipe':'peanut_paste','x':2,'y':0,'dir':'east'}},"
              "{'build':{'type':'belt','x':4,'y':0,'dir':'east'}},"
              "{'build':{'type':'chest','x':5,'y':0}}]}");
    const json_t *row = expect(game, "peanut_paste", "machine", "Earth", "assembler at capacity");
    assert_int_equal(wire_int(row, "x"), 2);

    // Its analysis serves the next study, but only while the floor is the same.
    pass_seconds(game, 1);
    assert_int_equal(wire_int(limit_of(game, "shelf", "peanut_paste"), "x"), 2);
    must(game, EDIT "{'move':{'x':5,'y':0,'to':{'x':6,'y':0}}},"
                    "{'move':{'x':4,'y':0,'to':{'x':5,'y':0}}},"
                    "{'move':{'x':2,'y':0,'to':{'x':3,'y':0}}},"
                    "{'build':{'type':'belt','x':2,'y':0}}]}");
    assert_int_equal(wire_int(limit_of(game, "shelf", "peanut_paste"), "x"), 3);
    stand_up(game);
}

TEST(a_shelf_with_no_ground_left_promises_nothing) {
    sitting *game = sit_down((setup){.seed = 1, .pack = PACK PLAIN_LUNA});
    const json_t *row;
    while (wire_money(row = limit_of(game, "shelf", SALT), "gain")) {
        make(game, row);
    }
    assert_string_equal(wire_text(row, "kind"), "no_ground");
    assert_int_equal(wire_count(row, "messages"), 0);
    stand_up(game);
}

TEST(goods_that_pile_up_and_fleets_that_idle_are_put_to_market) {
    sitting *game = sit_down((setup){.seed = 1, .pack = PACK});
    must(game, "{'event':'action.factory.lease','location':'Earth'}");
    lay_plate_line(game, 1);
    must(game, "{'event':'action.shipyard.buy','type':'Tug'}");
    must(game, "{'event':'action.fleet.split','ships':[2],'name':'Loafer'}");
    assert_string_equal(wire_text(limit_of(game, "kind", "unsold"), "commodity"), "iron_plate");
    assert_string_equal(wire_text(limit_of(game, "kind", "idle_fleet"), "fleet"), "Loafer");
    stand_up(game);
}

TEST(a_released_career_is_told_to_stock_its_pantry) {
    content *released = content_load_for_rules(1, NULL);
    world *game = world_create(released, 1);
    world_add_player(game, "");
    game->players->cash = 1000000;
    game->players->kitchen.levels[UPGRADE_PRICE_EACH] = 18;
    json_t *row = top_fix_of(game);
    assert_string_equal(wire_text(row, "kind"), "pantry");
    assert_promise_is_kept(game, row);
    json_decref(row);
    world_free(game);
    content_free(released);
}

static json_t *ask_live(game_link *link, const char *name) {
    link->send(link, json_pack("{ss}", "event", name));
    json_t *answer;
    while (!json_object_get(answer = link->receive(link), "ok")) {
        json_decref(answer);
    }
    assert_events_are_as_documented(answer);
    json_t *event = json_incref((json_t *)wire_row(answer, "events", 0));
    json_decref(answer);
    return event;
}

static bool is_current(game_link *link) {
    json_t *event = ask_live(link, "query.career.bottlenecks");
    bool current = wire_bool(event, "current");
    assert_true(!current || wire_count(event, "bottlenecks"));
    json_decref(event);
    return current;
}

TEST(the_game_never_waits_and_studies_again_only_after_a_change) {
    setenv("STARJAR_NO_THREADS", "1", true); // so that no work is done until the test allows it
    clocks_reset();
    game_link *link = live_host_open(&(host_options){.seed = &(uint64_t){1}}, clocks_read, NULL);
    assert_false(is_current(link));
    while (workers_run() == 0) {
    }
    assert_true(is_current(link));
    json_decref(ask_live(link, "action.kitchen.click"));
    assert_true(is_current(link));
    assert_int_equal(workers_run(), WORKER_IDLE);

    link->send(link, ENCODE(action_kitchen_shelf, .commodity = SALT, .has_level = true));
    json_decref(link->receive(link));
    assert_false(is_current(link));
    assert_true(link->close(link, NULL)); // with a study under way
    unsetenv("STARJAR_NO_THREADS");
}

TEST(goods_that_the_next_tier_waits_for_are_no_backlog) {
    static const char *const packs[] = {PACK "tier: {name: Honey Roast, delivery: {}}", PACK
                                        "tier: {name: Honey Roast, delivery: {iron_plate: 300}}"};
    for (int owed = 0; owed <= 1; owed++) {
        sitting *game = sit_down((setup){.seed = 1, .pack = packs[owed]});
        must(game, "{'event':'action.factory.lease','location':'Earth'}");
        lay_plate_line(game, 1);
        pass_seconds(game, MINUTE);
        const json_t *row =
            wire_find(ask(game, "career.bottlenecks"), "bottlenecks", "kind", "unsold");
        assert_int_equal(row == NULL, owed);
        stand_up(game);
    }
}

// Gives the plot that it would go on.
static int64_t ready_made_line(sitting *game, const char *good, bool build) {
    const json_t *line =
        event_in(must(game, "{'event':'query.factory.starter_line','commodity':'%s'}", good),
                 "factory.starter_line");
    char *edits = json_dumps(json_object_get(line, "edits"), JSON_COMPACT);
    if (build) {
        must(game, "{'event':'action.factory.edit','location':'Earth','edits':%s}", edits);
    }
    free(edits);
    return wire_int(line, "plot");
}

TEST(no_plot_is_leased_while_a_ready_made_line_fits_on_the_players_own) {
    sitting *game = sit_down((setup){.seed = 1, .pack = PACK});
    must(game, "{'event':'action.factory.lease','location':'Earth'}");
    for (int i = 0; i < 5; i++) {
        ready_made_line(game, "empty_jar", true);
        ready_made_line(game, "peanut_paste", true);
    }
    assert_int_equal(ready_made_line(game, "empty_jar", false), 1);
    assert_int_equal(wire_int(limit_of(game, "shelf", "empty_jar"), "plot"), 1);
    stand_up(game);
}

TEST(a_long_fix_tells_where_to_begin_and_of_lost_trade_once) {
    arena text = {0};
    fix plan = {.text = &text, .row.kind = "hold"};
    fleet trader = {.name = "Trader"};
    arrput(trader.orders, (fleet_order){0});
    for (const char *const *step = (const char *const[]){"a", "b", "c", NULL}; *step; step++) {
        fix_say(&plan, (limit){0}, *step, "It lacks %s.", *step);
        hauling_say_taken(&plan, &trader);
    }
    assert_string_equal(fix_words(&plan, "help"),
                        "It lacks a. Together, a, b and c would help. You have no room for another "
                        "fleet, so that counts the loss of several fleets' trade.");
    arrfree(trader.orders);
    arena_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_career_is_led_from_nothing_to_buying_to_making),
        cmocka_unit_test(the_flow_agrees_with_the_career_and_asking_changes_nothing),
        cmocka_unit_test(a_copy_runs_exactly_as_the_world_does),
        cmocka_unit_test(a_world_whose_clock_has_run_out_still_answers),
        cmocka_unit_test(the_largest_gain_comes_first_and_then_the_smallest_shortfall),
        cmocka_unit_test(a_fleet_that_is_paused_or_has_wrong_orders_is_named),
        cmocka_unit_test(what_holds_goods_back_or_takes_them_first_is_named),
        cmocka_unit_test(goods_that_are_set_aside_or_taken_elsewhere_are_named),
        cmocka_unit_test(a_slow_machine_is_named_by_the_floors_own_analysis),
        cmocka_unit_test(no_trade_route_buys_what_a_shelf_counts_on),
        cmocka_unit_test(with_no_room_for_a_fleet_a_shelf_takes_a_trader),
        cmocka_unit_test(steps_that_bind_together_are_one_item),
        cmocka_unit_test(too_little_hold_says_how_much_is_carried),
        cmocka_unit_test(a_line_without_supply_or_power_is_shown_on_its_floor),
        cmocka_unit_test(a_shelf_with_no_ground_left_promises_nothing),
        cmocka_unit_test(goods_that_pile_up_and_fleets_that_idle_are_put_to_market),
        cmocka_unit_test(a_released_career_is_told_to_stock_its_pantry),
        cmocka_unit_test(the_game_never_waits_and_studies_again_only_after_a_change),
        cmocka_unit_test(goods_that_the_next_tier_waits_for_are_no_backlog),
        cmocka_unit_test(no_plot_is_leased_while_a_ready_made_line_fits_on_the_players_own),
        cmocka_unit_test(a_long_fix_tells_where_to_begin_and_of_lost_trade_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
