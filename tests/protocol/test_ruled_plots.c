// Ready-made lines, the next step and the Chain, on a plot that has a rule and layouts.
#include "careers/top_fix.h"
#include "follower.h"

#define PART(type, x, y, more) "{\"type\":\"" type "\",\"x\":" #x ",\"y\":" #y more "}"
// It makes 40 Tea a minute.
#define ROW_AT(y)                                                                         \
    PART("supply", 0, y, ",\"item\":\"Grain\"")                                           \
    "," PART("belt", 1, y, "") "," PART("teapot", 2, y, ",\"recipe\":\"brew\"") "," PART( \
        "belt", 3, y, "") "," PART("chest", 4, y, "")
#define LAYOUT(parts) "'{\"format\":1,\"entities\":[" parts "]}'"
#define TEA_PACK(tea)                                                                              \
    "career: {cash: 100000000}\n"                                                                  \
    "tier: [{name: Honey Roast, price: 100000000000000}]\n"                                        \
    "kitchen: {price_each: 100000, shelf_goods: [Tea]}\n"                                          \
    "commodity: [{name: Tea, type: crop, mean_price: 90, bin: 6000" tea                            \
    "}, {name: Grain, market_depth: 100000}]\n"                                                    \
    "rule: [{name: bubbles, kind: domes, about: Only tunnels join the domes.}]\n"                  \
    "machine: [{name: teapot, batch: 4}]\n"                                                        \
    "recipe: [{name: brew, machine: teapot, seconds: 6, inputs: Grain, outputs: Tea, rule: "       \
    "bubbles}]\n"                                                                                  \
    "location:\n"                                                                                  \
    "  - name: Mercury\n"                                                                          \
    "    plot:\n"                                                                                  \
    "      - {price: 10, tier: 1, rule: bubbles, ground: \"=...=_\\n=...=_\\n=...=_\\n=...=_\",\n" \
    "         layouts: [" LAYOUT(ROW_AT(0)) ", " LAYOUT(ROW_AT(0) "," ROW_AT(1)) "]}\n"

#define READY_MADE "{'event':'query.factory.ready_made','location':'Mercury'}"

static sitting *on_leased_plot(const char *pack) {
    sitting *game = sit_down((setup){.seed = 1, .pack = pack});
    fly_to(game, "Mercury");
    must(game, "{'event':'action.factory.lease','location':'Mercury'}");
    return game;
}

static const json_t *ready_made(sitting *game) {
    return event_in(must(game, READY_MADE), "factory.ready_made");
}

static int64_t level_of_tea(sitting *game) {
    return wire_int(wire_find(ask(game, "kitchen.info"), "shelves", "commodity", "Tea"), "level");
}

TEST(the_ready_made_line_is_the_first_layout_and_only_for_an_empty_plot) {
    sitting *game = on_leased_plot(TEA_PACK(""));
    const json_t *offer = ready_made(game);
    assert_int_equal(wire_int(offer, "rate"), 40);
    assert_int_equal(wire_int(wire_find(offer, "supplied", "commodity", "Grain"), "rate"), 40);
    const json_t *line =
        event_in(must(game, "{'event':'query.factory.starter_line','commodity':'Tea'}"),
                 "factory.starter_line");
    assert_true(json_equal(json_object_get(line, "edits"), json_object_get(offer, "edits")));

    char *edits = json_dumps(json_object_get(offer, "edits"), JSON_COMPACT);
    const json_t *built =
        must(game, "{'event':'action.factory.edit','location':'Mercury','edits':%s}", edits);
    assert_money_equal(wire_money(event_in(built, "factory.edited"), "cost"),
                       wire_money(offer, "cost"));
    assert_contains(wire_text(ready_made(game), "refusal"), "you have built there");
    assert_int_equal(wire_count(ready_made(game), "edits"), 0);
    assert_contains(refusal(game, "{'event':'query.factory.ready_made','location':'Earth'}"),
                    "Earth 1 has no ready-made line");
    assert_contains(
        refusal(game, "{'event':'query.factory.ready_made','location':'Mercury','plot':2}"),
        "Mercury has no plot 2");
    free(edits);
    stand_up(game);
}

TEST(one_with_a_locked_part_says_what_unlocks_it) {
    sitting *game =
        on_leased_plot(TEA_PACK("") "milestone: [{name: Tea Time, rate: 77, unlocks: [teapot]}]\n");
    assert_contains(wire_text(ready_made(game), "refusal"),
                    "Teapot unlocks when your factories make 77");
    stand_up(game);
}

TEST(no_row_is_offered_on_a_ruled_plot) {
    sitting *game = on_leased_plot(TEA_PACK(""));
    assert_contains(
        refusal(game, "{'event':'query.factory.starter_line','commodity':'gear_wheel'}"),
        "Lease a plot first");
    stand_up(game);
}

// Rock leaves one place for it, and it runs only if its supplies reach it.
TEST(a_row_keeps_off_rock_and_makes_room_for_a_wide_machine) {
    sitting *game =
        sit_down((setup){.seed = 1,
                         .pack = RICH "commodity: [{name: Chai, type: crop, mean_price: 90}]\n"
                                      "machine: [{name: urn, width: 3, length: 2}]\n"
                                      "recipe: [{name: chai, machine: urn, seconds: 6, inputs: "
                                      "[Grain, peanuts, Coffee], outputs: Chai}]\n"
                                      "location: [{name: Earth, plot: {price: 1, ground: \""
                                      "#########\\n###.#####\\n###.#####\\n#......##\\n###..####"
                                      "\\n###..####\\n###.#####\\n###.#####\"}}]\n"});
    must(game, "{'event':'action.factory.lease','location':'Earth'}");
    const json_t *line =
        event_in(must(game, "{'event':'query.factory.starter_line','commodity':'Chai'}"),
                 "factory.starter_line");
    char *edits = json_dumps(json_object_get(line, "edits"), JSON_COMPACT);
    must(game, "{'event':'action.factory.edit','location':'Earth','edits':%s}", edits);
    static const char *const inputs[] = {"Grain", "peanuts", "Coffee"};
    for (int i = 0; i < COUNT_OF(inputs); i++) {
        must(game,
             "{'event':'action.user.order','order':{'location':'Earth','commodity':'%s','buy':true,"
             "'warehouse_quantity':20}}",
             inputs[i]);
    }
    pass_seconds(game, 5 * MINUTE);
    const json_t *floor =
        event_in(must(game, "{'event':'query.factory.floor','location':'Earth'}"), "factory.floor");
    assert_true(wire_int(json_object_get(floor, "made"), "Chai") >= 10);
    free(edits);
    stand_up(game);
}

static sitting *with_tea_at_level_2(const char *pack) {
    sitting *game = sit_down((setup){.seed = 1, .pack = pack});
    for (int turn = 0; level_of_tea(game) < 2; turn++) {
        json_t *step = follow_next_step(game);
        if (turn > 600) {
            fail_msg("Stuck at: %s", wire_text(step, "text"));
        }
        json_decref(step);
    }
    pass_seconds(game, 30 * MINUTE);
    return game;
}

// No port sells Tea, so it was made from Grain that was shipped in, and then brought home.
TEST(the_next_step_leads_to_a_supplied_line_and_its_shelf) {
    sitting *game = with_tea_at_level_2(TEA_PACK(""));
    assert_int_equal(level_of_tea(game), 2);
    stand_up(game);
}

static const json_t *limit_of_tea(sitting *game) {
    const json_t *row = wire_find(ask(game, "career.bottlenecks"), "bottlenecks", "shelf", "Tea");
    assert_non_null(row);
    return row;
}

static void make_fix(sitting *game, const char *words) {
    const json_t *row = limit_of_tea(game);
    assert_contains(wire_text(row, "fix"), words);
    assert_true(top_fix_send(game->host->career.game, row, NULL));
    pass_seconds(game, HOUR);
}

TEST(the_chain_says_how_much_a_plot_could_make_and_no_more_than_it_can_prove) {
    sitting *game = sit_down((setup){.seed = 1, .pack = TEA_PACK("")});
    make_fix(game, "Plot 1 on Mercury is there to lease, and could make 40 a minute.");
    assert_int_equal(level_of_tea(game), 2);
    make_fix(game, "could make 80 a minute with a careful layout.");
    assert_int_equal(level_of_tea(game), 3);
    const json_t *row = limit_of_tea(game);
    assert_string_equal(wire_text(row, "kind"), "no_ground");
    assert_int_equal(wire_count(row, "messages"), 0);
    stand_up(game);
}

// Too much of the 40 collapses for the 30 of level 2 to arrive.
TEST(the_chain_makes_up_for_what_collapses_on_the_way) {
    sitting *game = sit_down((setup){.seed = 1, .pack = TEA_PACK(", hold_seconds: 25")});
    make_fix(game, "could make 40 a minute.");
    assert_int_equal(level_of_tea(game), 1);
    make_fix(game, "collapses on the way home");
    assert_int_equal(level_of_tea(game), 2);
    stand_up(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ready_made_line_is_the_first_layout_and_only_for_an_empty_plot),
        cmocka_unit_test(one_with_a_locked_part_says_what_unlocks_it),
        cmocka_unit_test(no_row_is_offered_on_a_ruled_plot),
        cmocka_unit_test(a_row_keeps_off_rock_and_makes_room_for_a_wide_machine),
        cmocka_unit_test(the_next_step_leads_to_a_supplied_line_and_its_shelf),
        cmocka_unit_test(the_chain_says_how_much_a_plot_could_make_and_no_more_than_it_can_prove),
        cmocka_unit_test(the_chain_makes_up_for_what_collapses_on_the_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
