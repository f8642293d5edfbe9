// The Chain at 80×24, on a real career. A test may put a forecast of its own in place of the
// world's.
#include "base/text.h"
#include "careers/clocks.h"
#include "protocol/wire.h"
#include "scenes/picture.h"
#include "support/headless.h"
#include "support/support.h"
#include "ui/core/guide.h"
#include "ui/play/career.h"
#include "widgets/backend.h"
#include "widgets/preferences.h"

static career_ui *playing;
static stage *on;
static headless *screen;
static json_t *(*receive_from_world)(game_link *self);
static json_t *forecast, *limits; // stand in for the world's, unless they are NULL

#define assert_shows(text) assert_contains(headless_text(screen), text)

static json_t *receive(game_link *self) {
    json_t *message = receive_from_world(self);
    json_t *events = json_object_get(message, "events");
    const char *name = wire_text(json_array_get(events, 0), "event");
    json_t *own = text_equal(name, "career.flow")          ? forecast
                  : text_equal(name, "career.bottlenecks") ? limits
                                                           : NULL;
    if (own) {
        json_array_set(events, 0, own);
    }
    return message;
}

static void frame(ui_context *ui, void *context) {
    (void)context;
    career_ui_frame(playing, ui);
}

static void wait_for(int milliseconds) {
    for (int waited = 0; waited < milliseconds; waited += 100) {
        clocks_run(100);
        headless_wait(screen, 100);
    }
}

static void press(ui_keycode key) {
    headless_press(screen, key);
    wait_for(300);
}

static void send_json(const char *text) {
    char *quoted = strdup(text);
    for (char *mark = quoted; (mark = strchr(mark, '\''));) {
        *mark = '"';
    }
    client_do(on->client, json_loads(quoted, 0, NULL));
    free(quoted);
    wait_for(200);
}

static void begin_with(const char *pack) {
    file_path rich = scratch_path("rich.yaml");
    assert_true(file_write(rich.text, pack, strlen(pack), NULL));
    const char *packs[] = {SOURCE_ROOT "/tests/careers/steady.yaml", rich.text};
    host_options options = {.packs = packs, .pack_count = 2, .seed = &(uint64_t){1}, .name = "Ada"};
    clocks_reset();
    game_link *link = live_host_open(&options, clocks_read, NULL);
    receive_from_world = link->receive;
    link->receive = receive;
    playing = career_ui_open(link, 0);
    on = career_ui_stage(playing);
    screen = headless_open((ui_app){frame}, 80, 24);
    wait_for(300);
}

static void begin(void) {
    begin_with("career: {cash: 10000000}");
}

static void lease(void) {
    send_json("{'event':'action.factory.lease','location':'Earth','plot':1}");
}

static void end(void) {
    headless_close(screen);
    assert_true(career_ui_close(playing, NULL));
    json_decref(forecast);
    json_decref(limits);
    forecast = limits = NULL;
}

// So many shelves, the first of Moon Salt, and 40 fleets that carry to them in turn.
static void forecast_shelves(int count) {
    flow_shelf shelves[10];
    flow_load loads[10];
    flow_fleet fleets[40];
    char names[10][16];
    for (int i = 0; i < count; i++) {
        text_format(names[i], sizeof names[i], i ? "Good %d" : "Moon Salt", i);
        item_label item = {names[i], names[i], 0xFFFFFF, "lump"};
        shelves[i] = (flow_shelf){item, 2, 1.375, .rate = 30, .supply = 48, .source = "Luna"};
        loads[i] = (flow_load){item, "Luna", "Earth", .carried = 12};
    }
    for (int i = 0; i < COUNT_OF(fleets); i++) {
        fleets[i] = (flow_fleet){"Carrier", .ships = 2, .loads = {&loads[i % count], .count = 1}};
    }
    forecast = ENCODE(career_flow, .ready = true, .current = true, .home = "Earth", .income = 60000,
                      .kitchen_income = 60000, .multiplier = 2, .fleets = {fleets, .count = 40},
                      .shelves = {shelves, .count = count});
}

static void set_limits(bottleneck_row *rows, int count, bool current) {
    json_decref(limits);
    limits = ENCODE(career_bottlenecks, .ready = true, .current = current,
                    .bottlenecks = {rows, .count = count});
}

static void show_me(const char *location, const char *commodity, bottleneck_place at) {
    set_limits(&(bottleneck_row){"machine", location, commodity, "Mend it.", .gain = 6000,
                                 .shelf = "Moon Salt", .at = at},
               1, true);
    press('#');
    wait_for(1500);
    assert_shows("+$100/s");
    press('g');
}

static bool is_selected(const char *text) {
    const draw_command *cell = headless_find(screen, text);
    assert_non_null(cell);
    draw_list drawing = ui_drawing(on->ui);
    for (int i = 0; i < drawing.count; i++) {
        const draw_command *row = &drawing.commands[i];
        if (row->kind == DRAW_SURFACE && row->surface.kind == SURFACE_ROW &&
            row->surface.selected && ui_encloses(row->box, cell->box)) {
            return true;
        }
    }
    return false;
}

TEST(the_tab_comes_with_the_first_plot_and_every_tab_keeps_its_key) {
    begin();
    assert_false(headless_sees(screen, "Chain"));
    lease();
    wait_for(1000);
    assert_shows("F1\nKitchen\n#\nChain\nF2\nMarket\n");
    assert_shows("F7\nCareer\n");
    end();
}

TEST(show_me_selects_the_very_thing_and_the_way_back_is_offered) {
    begin();
    forecast_shelves(1);
    lease();
    send_json("{'event':'action.fleet.supply_shelf','commodity':'Moon Salt','buy':'Scout'}");

    show_me("Earth", "",
            (bottleneck_place){"plot", .plot = 1, .has_plot = true, .x = 9, .has_x = true, .y = 12,
                               .has_y = true});
    const floor_picture *floor = drawn_floor(headless_find(screen, "[floor]"));
    assert_int_equal(floor->view.cursor.x, 9);
    assert_int_equal(floor->view.cursor.y, 12);
    assert_true(headless_click(screen, "Back to Chain"));
    assert_int_equal(on->tab, SCREEN_CHAIN);

    show_me("Earth", "", (bottleneck_place){"plot", .plot = 2, .has_plot = true});
    assert_true(is_selected("Earth 2"));

    show_me("Luna", "", (bottleneck_place){"fleet", .fleet = "Moon Salt Shelf"});
    assert_shows("Your fleets");
    press('o');
    assert_shows("Moon Salt Shelf");
    assert_false(is_selected("unload"));

    show_me("Luna", "",
            (bottleneck_place){"fleet", .fleet = "Moon Salt Shelf", .order = 2, .has_order = true});
    assert_true(is_selected("unload"));

    show_me(
        "Luna", "Moon Salt",
        (bottleneck_place){"market", .fleet = "Moon Salt Shelf", .order = 2, .has_order = true});
    assert_true(is_selected("unload"));

    show_me("Mars", "Red Honey", (bottleneck_place){"market"});
    assert_shows("Fly to Mars");

    show_me("Earth", "Moon Salt", (bottleneck_place){"warehouse"});
    assert_shows("Warehouse on Earth");

    show_me("Earth", "Moon Salt", (bottleneck_place){"shelf"});
    assert_int_equal(on->tab, SCREEN_KITCHEN);
    assert_shows("Reaching the shelf");
    press(UI_KEY_ESCAPE);

    show_me("Luna", "Moon Salt", (bottleneck_place){"fleet"});
    assert_true(on->shelf.open);
    assert_string_equal(on->shelf.commodity, "Moon Salt");
    end();
}

TEST(ten_shelves_and_forty_fleets_fit_and_each_step_tells_its_figures) {
    begin();
    forecast_shelves(10);
    bottleneck_row rows[] = {
        {"hold", "Luna", "Good 9", "First fix.", .gain = 60000, .shelf = "Good 9", .at = {"fleet"}},
        {"cap", "Earth", "Good 1", "Second fix.", .gain = 6000, .at = {"shelf"}}};
    set_limits(rows, 2, false);
    press('#');
    assert_shows("Updating");
    set_limits(rows, 2, true);
    wait_for(300);
    assert_false(headless_sees(screen, "Updating"));
    assert_shows("Moon Salt");
    assert_shows("Good 9");
    assert_shows("!4 fleets");
    assert_shows("8 ships, carrying 48");
    press('n');
    assert_shows("Second fix.");
    assert_shows("Good 1: Settles at level 2");
    press(UI_KEY_RIGHT);
    assert_shows("Kitchen: Earns +$1,000/s");
    assert_true(headless_click(screen, "Moon Salt"));
    wait_for(100);
    press('s');
    assert_string_equal(on->shelf.commodity, "Moon Salt");
    end();
}

TEST(a_limit_on_a_good_that_nothing_carries_gets_a_lane_and_leads_to_the_shipyard) {
    begin();
    forecast_shelves(1);
    set_limits(&(bottleneck_row){"no_fleet", "Earth", "Medicine", "Trade it.", .gain = 6000,
                                 .at = {"fleet"}},
               1, true);
    press('#');
    assert_shows("!No fleet");
    assert_shows("Nothing carries Medicine.");
    press('g');
    assert_shows("Mounts");
    end();
}

TEST(a_shelf_that_is_out_of_ground_comes_before_a_fix_that_gains_a_trifle) {
    begin();
    forecast_shelves(1);
    bottleneck_row rows[] = {
        {"hold", "Luna", "Moon Salt", "Add a ship.", .gain = 6000, .shelf = "Moon Salt"},
        {"unsold", "Earth", "Medicine", "Sell it.", .gain = 60},
        {"no_ground", "Luna", "Moon Salt", "Build better.", .shelf = "Moon Salt"}};
    set_limits(rows, COUNT_OF(rows), true);
    press('#');
    assert_shows("+$100/s · 10% more");
    press('n');
    assert_shows("Build better.");
    press('n');
    assert_shows("Sell it.");
    end();
}

static int first_good_x(void) {
    draw_list drawing = ui_drawing(on->ui);
    for (int i = 0; i < drawing.count; i++) {
        if (drawing.commands[i].kind == DRAW_ICON) {
            return drawing.commands[i].box.x;
        }
    }
    fail_msg("No good is on its way.");
    return 0;
}

TEST(goods_move_unless_motion_is_reduced) {
    begin();
    forecast_shelves(1);
    set_limits(NULL, 0, true);
    press('#');
    int x = first_good_x();
    wait_for(500);
    assert_int_not_equal(first_good_x(), x);
    ui_preferences(on->ui)->reduced_motion = true;
    wait_for(1100);
    x = first_good_x();
    wait_for(1000);
    assert_int_equal(first_good_x(), x);
    end();
}

TEST(show_me_names_the_ship_and_the_route) {
    begin();
    forecast_shelves(1);
    json_t *route =
        ENCODE(action_fleet_take_route, .commodity = "Grain", .from = "Earth", .to = "Mars");
    json_t *messages = json_pack("[o,O]", ENCODE(action_shipyard_buy, .type = "Freighter"), route);
    set_limits(&(bottleneck_row){"no_fleet", "Earth", "Grain", "Trade it.", .gain = 6000,
                                 .at = {"fleet"}, .messages = messages},
               1, true);
    press('#');
    press('g');
    assert_shows("Buy a Freighter. Take route (T) Grain, Earth → Mars.");
    assert_shows("A warehouse that has been talked into flying.");

    set_limits(&(bottleneck_row){"glut", "Earth", "Grain", "Switch.", .gain = 6000,
                                 .at = {"market", .fleet = "Mule", .has_order = true},
                                 .messages = json_pack("[o]", route)},
               1, true);
    press('#');
    wait_for(1500);
    press('g');
    assert_shows("Your fleets");
    assert_shows("Take route (T) Grain, Earth → Mars.");
    end();
}

TEST(the_next_step_follows_the_chosen_goal_to_a_recipe_in_whole_crafts) {
    begin();
    lease();
    send_json("{'event':'action.kitchen.next_tier'}");
    press(UI_KEY_ESCAPE);
    press('<');
    assert_true(headless_click(screen, "Honey crate"));
    wait_for(300);
    press('>');
    assert_shows("How to make Honey crate");
    for (int i = 0; i < 9 && !headless_sees(screen, "How to make Red Honey"); i++) {
        press(UI_KEY_RIGHT);
    }
    assert_shows("2 Red Honey");
    assert_shows("2 Nectar");
    end();
}

TEST(a_chosen_goal_is_followed_step_after_step_until_it_is_met) {
    begin();
    press('<');
    assert_true(headless_click(screen, "Empty jar to level 1"));
    wait_for(300);
    press('>');
    assert_shows("lease Earth 1");
    lease();
    wait_for(1000);
    assert_shows("one Empty jar line");
    clocks_run(100 * 1000);
    headless_wait(screen, 100 * 1000);
    assert_string_equal(on->goal, "shelf:empty_jar");
    client_do(on->client, json_deep_copy(json_array_get(guide_next_step(on)->messages, 0)));
    wait_for(300);
    clocks_run(180 * 1000);
    wait_for(1500);
    assert_string_equal(on->goal, "");
    end();
}

TEST(an_empty_plot_lists_the_recipes_that_run_there) {
    begin();
    lease();
    press(UI_KEY_F1 + 3);
    press('n');
    for (int i = 0; i < 10000 && headless_sees(screen, "Measuring"); i++) {
        wait_for(100);
    }
    assert_shows("1 Iron plate");
    end();
}

TEST(the_income_page_credits_the_shelves_and_leads_to_the_chain) {
    begin();
    lease();
    send_json("{'event':'query.factory.starter_line','commodity':'peanut_paste'}");
    wait_for(500);
    assert_shows("This line makes 20 a minute for $");
    press(' ');
    for (int second = 0; second < 90; second++) {
        clocks_run(1000);
        headless_wait(screen, 1000);
    }
    guide_turn_to(on, "Career", "Income");
    wait_for(1500);
    assert_shows("(×1.25)");
    assert_shows("20%");
    press('f');
    assert_int_equal(on->tab, SCREEN_CHAIN);
    end();
}

TEST(a_landing_leaves_a_builder_at_work_and_says_that_its_chapter_waits) {
    begin_with("career: {cash: 10000000}\ntier: {name: Honey Roast, opens: landing}");
    lease();
    send_json("{'event':'action.kitchen.next_tier'}");
    press(UI_KEY_ESCAPE);
    press(UI_KEY_F1 + 3);
    send_json("{'event':'action.ship.movement_attempt','destination':'Mars'}");
    send_json("{'event':'action.ship.rush'}");
    wait_for(1000);
    assert_false(headless_sees(screen, "Chapter 2:"));
    bool told = false;
    for (int back = 0; back < log_count(on->log); back++) {
        told |=
            text_starts_with(log_newest(on->log, back)->text, "Chapter 2 is waiting in the Story");
    }
    assert_true(told);
    press(usual_key(ACTION_CAREER_STORY));
    assert_shows("Chapter 2:");
    end();
}

static int64_t parts_built(void) {
    client_forget_answers(on->client);
    (void)ASK(on->client, query_factory_plots);
    wait_for(300);
    int64_t parts = 0;
    EACH_ROW(row, ASK(on->client, query_factory_plots)->plots) {
        parts += row->land.parts;
    }
    return parts;
}

TEST(one_key_builds_all_the_lines_that_are_advised) {
    begin();
    lease();
    send_json("{'event':'query.factory.starter_line','commodity':'peanut_paste'}");
    wait_for(500);
    press(' ');
    for (int second = 0; second < 300 && !headless_sees(screen, "as many as fit"); second++) {
        const json_t *to_send = guide_next_step(on)->messages;
        if (guide_next_step(on)->lines < 2 && json_array_size(to_send)) {
            client_do(on->client, json_deep_copy(json_array_get(to_send, 0)));
        }
        wait_for(1000);
        if (headless_sees(screen, "Chapter 2:")) {
            press(UI_KEY_ESCAPE);
        }
    }
    assert_shows("Build 2 lines, from $");
    assert_contains(guide_next_step(on)->detail, "for $10.01K.");
    assert_shows("from $10.01K each");
    assert_contains(guide_next_step(on)->text, "build (B) 2 more ");
    int64_t parts = parts_built();
    assert_true(parts > 0);
    press('h');
    wait_for(3000);
    assert_int_equal(parts_built(), parts + 2 * 5); // a miner, a machine, a chest and two belts
    end();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tab_comes_with_the_first_plot_and_every_tab_keeps_its_key),
        cmocka_unit_test(show_me_selects_the_very_thing_and_the_way_back_is_offered),
        cmocka_unit_test(ten_shelves_and_forty_fleets_fit_and_each_step_tells_its_figures),
        cmocka_unit_test(
            a_limit_on_a_good_that_nothing_carries_gets_a_lane_and_leads_to_the_shipyard),
        cmocka_unit_test(a_shelf_that_is_out_of_ground_comes_before_a_fix_that_gains_a_trifle),
        cmocka_unit_test(goods_move_unless_motion_is_reduced),
        cmocka_unit_test(show_me_names_the_ship_and_the_route),
        cmocka_unit_test(the_next_step_follows_the_chosen_goal_to_a_recipe_in_whole_crafts),
        cmocka_unit_test(a_chosen_goal_is_followed_step_after_step_until_it_is_met),
        cmocka_unit_test(an_empty_plot_lists_the_recipes_that_run_there),
        cmocka_unit_test(the_income_page_credits_the_shelves_and_leads_to_the_chain),
        cmocka_unit_test(a_landing_leaves_a_builder_at_work_and_says_that_its_chapter_waits),
        cmocka_unit_test(one_key_builds_all_the_lines_that_are_advised),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
