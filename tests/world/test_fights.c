// Pirates, and what can be done about them.
#include "base/hash.h"
#include "careers/admiral.h"
#include "world/combat/battle.h"

#define ALWAYS RICH "combat: {ambush_percent: 100}\n"
#define ANSWER(answer) "{'event':'action.fight.answer','answer':'" answer "'}"

static int64_t take_off(sitting *game, const char *port) {
    const json_t *answer =
        must(game, "{'event':'action.ship.movement_attempt','destination':'%s'}", port);
    return wire_int(event_in(answer, "ship.departed"), "seconds");
}

// With cargo aboard. Gives the ambush.
static const json_t *meet_pirates(sitting *game, const char *port) {
    const json_t *ambush = event_in(pass_seconds(game, take_off(game, port) / 2), "fight.ambush");
    assert_non_null(ambush);
    return ambush;
}

static sitting *laden(uint64_t seed) {
    sitting *game = sit_down((setup){.seed = seed, .pack = ALWAYS});
    trade(game, "Medicine", 40);
    return game;
}

static void place_ship(sitting *game, int ship, int lane, int rank) {
    must(game, "{'event':'action.fleet.formation','ship':%d,'lane':%d,'rank':%d}", ship, lane,
         rank);
}

TEST(no_pirates_among_the_inner_worlds_or_for_an_empty_hold) {
    static const char *const inner[] = {"Mercury", "Venus", "Luna", "Mars", "Earth"};
    sitting *game = laden(1);
    for (int i = 0; i < COUNT_OF(inner); i++) {
        fly_to(game, inner[i]);
    }
    trade(game, "Medicine", -39);
    fly_to(game, "Crumb");
    assert_int_equal(wire_int(ask(game, "fight.info"), "count"), 0);
    assert_contains(refusal(game, ANSWER("fight")), "No pirates");
    stand_up(game);
}

TEST(a_captain_who_does_not_answer_lands_on_time_by_the_standing_order) {
    sitting *game = laden(1);
    const json_t *answer = pass_seconds(game, take_off(game, "Ceres"));
    assert_non_null(event_in(answer, "ship.moved"));
    assert_string_equal(wire_text(event_in(answer, "fight.ended"), "outcome"), "paid");
    assert_money_equal(wire_money(event_in(answer, "fight.ended"), "toll"), 40 * 640 * 12 / 100);
    stand_up(game);
}

TEST(stalling_wins_time_once_and_an_answer_ends_it) {
    sitting *game = laden(1);
    meet_pirates(game, "Ceres");
    assert_contains(refusal(game, "{'event':'action.ship.rush'}"), "Pirates block");
    assert_contains(refusal(game, "{'event':'action.fleet.formation','ship':1,'lane':1,'rank':1}"),
                    "too late");
    must(game, "{'event':'action.fight.stall'}");
    pass_seconds(game, 100);
    must(game, "{'event':'action.fight.stall'}");
    assert_in_range(wire_int(json_object_get(ask(game, "fight.info"), "ambush"), "seconds"), 1, 20);
    assert_non_null(event_in(must(game, ANSWER("pay")), "ship.moved"));
    stand_up(game);
}

TEST(fleeing_overdraws_energy_down_to_a_limit) {
    sitting *game =
        sit_down((setup){.pack = RICH "combat: {ambush_percent: 100, flee_energy: 7}\n"});
    trade(game, "Medicine", 50);
    for (int i = 0; i < 2; i++) {
        meet_pirates(game, i ? "Earth" : "Ceres");
        must(game, ANSWER("flee"));
        pass_seconds(game, MINUTE);
    }
    assert_int_equal(wire_int(ask(game, "energy.info"), "debt"), 4);
    meet_pirates(game, "Ceres");
    assert_contains(refusal(game, ANSWER("flee")), "can't owe more than 4");
    stand_up(game);
}

TEST(losing_costs_cargo_and_repairs_but_never_the_ship) {
    sitting *game = laden(1);
    meet_pirates(game, "Pluto");
    const json_t *ended = event_in(must(game, ANSWER("fight")), "fight.ended");
    assert_string_equal(wire_text(ended, "outcome"), "lost");
    assert_money_equal(wire_money(ended, "repairs"), 1200);
    pass_seconds(game, HOUR);
    assert_int_equal(wire_int(ask(game, "ship.info"), "filled_space"), 20);
    money before = cash_of(game);
    must(game, "{'event':'action.port.repair'}");
    assert_money_equal(cash_of(game), before - 1200);
    assert_contains(refusal(game, "{'event':'action.port.repair'}"), "not damaged");
    stand_up(game);
}

static int64_t damage_in_turns(const json_t *report, bool ours) {
    int64_t damage = 0;
    for (int turn = 0; turn < wire_count(report, "turns"); turn++) {
        const json_t *volleys = wire_row(report, "turns", turn);
        for (size_t i = 0; i < json_array_size(volleys); i++) {
            const json_t *shot = json_array_get(volleys, i);
            damage += wire_bool(shot, "ours") == ours ? wire_int(shot, "damage") : 0;
        }
    }
    return damage;
}

static int64_t sum_of(const json_t *holder, const char *list, const char *key) {
    int64_t sum = 0;
    for (int i = 0; i < wire_count(holder, list); i++) {
        sum += wire_int(wire_row(holder, list, i), key);
    }
    return sum;
}

TEST(the_odds_come_true_and_the_turns_add_up_to_the_result) {
    enum { FIGHTS = 150 };
    sitting *game =
        sit_down((setup){.pack = "career: {cash: 9000000}\n"
                                 "combat: {ambush_percent: 100, plunder_percent: 0}\n"});
    buy_ship(game, "Corvette", true);
    trade(game, "Medicine", 40);
    int64_t promised = 0;
    for (int i = 1; i <= FIGHTS; i++) {
        const json_t *ambush = meet_pirates(game, i % 2 ? "Uranus" : "Earth");
        promised += wire_int(json_object_get(ambush, "fight"), "won");
        must(game, ANSWER("fight"));
        const json_t *report =
            event_in(must(game, "{'event':'query.fight.report','number':%d}", i), "fight.report");
        const json_t *own = fleet_named(game, "Butter Knife");
        assert_int_equal(damage_in_turns(report, false),
                         sum_of(own, "ships", "armor") - sum_of(own, "ships", "hull"));
        assert_int_equal(damage_in_turns(report, true) == sum_of(report, "pirates", "hull"),
                         wire_money(report, "loot") > 0);
        pass_seconds(game, 10 * MINUTE);
        say(game, "{'event':'action.port.repair'}");
    }
    int64_t won = wire_int(ask(game, "fight.info"), "won");
    assert_in_range(won, 10, FIGHTS - 10);
    assert_in_range(won, promised / 100 - 10, promised / 100 + 10);
    assert_contains(refusal(game, "{'event':'query.fight.report','number':1}"), "last 10");
    stand_up(game);
}

// The same ships meet the same pirates for a day: only their places differ.
static const json_t *convoy_after_a_day(sitting **game, bool guarded) {
    *game = sit_down((setup){.pack = "career: {cash: 90000000}\ncombat: {ambush_percent: 100}\n"
                                     "location: [{name: Mars, pirates: 4}]\n"});
    int first = buy_ship(*game, "Corvette", true);
    int second = buy_ship(*game, "Corvette", true);
    int freighter = buy_ship(*game, "Freighter", false);
    must(*game, "{'event':'action.fleet.split','ships':[%d,%d,%d],'name':'Convoy'}", first, second,
         freighter);
    place_ship(*game, first, guarded ? 2 : 1, guarded ? 1 : 3);
    place_ship(*game, second, guarded ? 2 : 3, guarded ? 2 : 3);
    place_ship(*game, freighter, 2, guarded ? 3 : 1);
    must(*game, "{'event':'action.fleet.stance','fleet':'Convoy','stance':'fight'}");
    assert_ok(say_orders(*game, "Convoy", "Earth buy Socks; Mars sell Socks"));
    return json_object_get(event_in(pass_seconds(*game, DAY), "clock.summary"), "fights");
}

TEST(a_summary_names_the_fleet_that_was_robbed) {
    sitting *game = sit_down((setup){.pack = RICH "combat: {ambush_percent: 100}\n"
                                                  "location: [{name: Mars, pirates: 4}]\n"});
    launch_fleet(game, "Mule", "Tug");
    assert_ok(say_orders(game, "Mule", "Earth buy Socks; Mars sell Socks"));
    assert_string_equal(
        wire_text(event_in(pass_seconds(game, HOUR), "clock.summary"), "most_robbed"), "Mule");
    stand_up(game);
}

TEST(formation_matters) {
    int64_t percent_won[2];
    for (int guarded = 0; guarded < 2; guarded++) {
        sitting *game = NULL;
        const json_t *fights = convoy_after_a_day(&game, guarded);
        assert_true(wire_int(fights, "count") > 300);
        percent_won[guarded] = 100 * wire_int(fights, "won") / wire_int(fights, "count");
        stand_up(game);
    }
    print_message("Won %" PRId64 "%% with escorts in front, and %" PRId64 "%% with them behind.\n",
                  percent_won[1], percent_won[0]);
    assert_true(percent_won[1] > percent_won[0] + 20);
}

static int64_t odds_near(sitting *game, const char *port, const char *answer, const char *key) {
    const json_t *chances =
        event_in(must(game, "{'event':'query.fight.odds','location':'%s'}", port), "fight.odds");
    return wire_int(json_object_get(chances, answer), key);
}

TEST(armor_shields_the_ship_behind_it_and_speed_decides_escape) {
    sitting *game = sit_down((setup){.pack = "career: {cash: 9000000}\n"});
    fly_to(game, "Venus");
    int64_t alone = odds_near(game, "Titan", "flee", "escaped");
    int wall = buy_ship(game, "Ironclad", false);
    place_ship(game, wall, 2, 1);
    assert_true(odds_near(game, "Titan", "fight", "plunder_permille") < 60);
    place_ship(game, wall, 2, 3);
    assert_true(odds_near(game, "Titan", "fight", "plunder_permille") > 250);
    buy_ship(game, "Scout", false);
    must(game, "{'event':'action.shipyard.sell','ship':1}");
    must(game, "{'event':'action.shipyard.sell','ship':%d}", wall);
    assert_true(odds_near(game, "Titan", "flee", "escaped") > alone + 20);
    stand_up(game);
}

TEST(banking_the_cash_buys_no_free_quick_or_safe_tow) {
    sitting *game = sit_down((setup){.seed = 1,
                                     .pack = "career: {cash: 90000}\ncombat: {ambush_percent: "
                                             "100}\nship: [{type: Runabout, tank: 1}]"});
    trade(game, "Medicine", 40);
    fly_to(game, "Ceres");
    const json_t *syndicate = wire_row(ask(game, "bank.info"), "banks", 0);
    assert_true(wire_bool(syndicate, "open"));
    money banked = cash_of(game);
    must(game, "{'event':'action.bank.transaction','bank':'The "
               "Syndicate','kind':'deposit','amount':90000,'or_less':true}");
    assert_money_equal(cash_of(game), 0);
    int64_t seconds = take_off(game, "Earth");
    assert_money_equal(cash_of(game), 0);
    assert_true(wire_money(wire_row(ask(game, "bank.info"), "banks", 0), "deposit") < banked);
    assert_contains(refusal(game, "{'event':'action.ship.rush'}"), "tow can't be rushed");
    assert_non_null(event_in(pass_seconds(game, seconds), "fight.ended"));
    assert_string_equal(port_of(game), "Earth");
    stand_up(game);
}

// Six heavy guns face a frail screen, so most of their power is wasted.
TEST(a_forecast_is_the_mean_and_range_of_what_turns_really_do) {
    enum { FIGHTS = 3000 };
    content *data = content_load(NULL, 0, NULL);
    const combat_rules *rules = &data->combat;
    battlefield field = {.aimed = true};
    for (int cell = 0; cell < 6; cell++) {
        field.sides[SIDE_OURS][cell] = (fighter){"Ours", 30, 30, 6, 60};
        field.sides[SIDE_PIRATES][cell] = (fighter){"Theirs", 40, cell % 3 ? 40 : 5, 4, 70};
    }
    int32_t percent = battle_exchange(rules, &field, TACTIC_FIRE, 0).deals;
    damage_forecast told = battle_forecast(rules, &field, SIDE_OURS, percent);
    int64_t sum = 0, within = 0;
    for (int seed = 1; seed <= FIGHTS; seed++) {
        battlefield after = field;
        battle_follow(rules, &after, battle_add_order((battle_orders){0}, TACTIC_FIRE),
                      hash_int(7, seed), NULL);
        int32_t dealt = 0;
        for (int cell = 0; cell < GRID_CELLS; cell++) {
            dealt += field.sides[SIDE_PIRATES][cell].hull - after.sides[SIDE_PIRATES][cell].hull;
        }
        sum += dealt;
        within += dealt >= told.low && dealt <= told.high;
    }
    assert_in_range(sum / FIGHTS, told.mean - 2, told.mean + 2);
    assert_in_range(100 * within / FIGHTS, 85, 98);
    assert_true(2 * battle_mean_damage(rules, &field, SIDE_OURS, percent) > 3 * sum / FIGHTS);
    content_free(data);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_pirates_among_the_inner_worlds_or_for_an_empty_hold),
        cmocka_unit_test(a_captain_who_does_not_answer_lands_on_time_by_the_standing_order),
        cmocka_unit_test(stalling_wins_time_once_and_an_answer_ends_it),
        cmocka_unit_test(fleeing_overdraws_energy_down_to_a_limit),
        cmocka_unit_test(losing_costs_cargo_and_repairs_but_never_the_ship),
        cmocka_unit_test(the_odds_come_true_and_the_turns_add_up_to_the_result),
        cmocka_unit_test(a_summary_names_the_fleet_that_was_robbed),
        cmocka_unit_test(formation_matters),
        cmocka_unit_test(armor_shields_the_ship_behind_it_and_speed_decides_escape),
        cmocka_unit_test(banking_the_cash_buys_no_free_quick_or_safe_tow),
        cmocka_unit_test(a_forecast_is_the_mean_and_range_of_what_turns_really_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
