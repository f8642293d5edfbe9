// Pirates' bases, their hoards and bounties, and a captain's orders in a fight.
#include "careers/admiral.h"

#define BASES                                                                                 \
    "career: {cash: 100000000}\n"                                                             \
    "ship: [{type: Cruiser, industry: 1}]\n"                                                  \
    "pirate: [{name: Skiff, loot: 0}, {name: Cutter, loot: 0},\n"                             \
    "  {name: Fort, fort: true, armor: 14, lasers: 2}]\n"                                     \
    "combat: {ambush_percent: 100, order_seconds: 60, cleared_seconds: 2700, bounty: 1000,\n" \
    "  rebuilt_percent: 50, storm_energy: 2, band_percent: 20, aimed_percent: 200,\n"         \
    "  charge_turn_deals: 200, evade_broadside_takes: 25}\n"
#define STORM "{'event':'action.fight.storm','location':'Ceres'}"
#define ANSWER(answer) "{'event':'action.fight.answer','answer':'" answer "'}"
#define ORDER "{'event':'action.fight.order','order':'%s'}"

enum { TOLL = 40 * 640 * 12 / 100, BOUNTY = 2 * 1000 };

// With a cargo of medicine, and an armed escort of that type if one is named.
static sitting *set_out(uint64_t seed, const char *escort) {
    sitting *game = sit_down((setup){.seed = seed, .pack = BASES});
    trade(game, "Medicine", 40);
    if (escort) {
        buy_ship(game, escort, true);
    }
    return game;
}

static const json_t *base_at_ceres(sitting *game) {
    const json_t *base = wire_row(ask(game, "fight.bases"), "bases", 0);
    assert_string_equal(wire_text(base, "location"), "Ceres");
    return base;
}

static int64_t fights_of(sitting *game) {
    return wire_int(ask(game, "fight.info"), "count");
}

static const json_t *storm(sitting *game) {
    must(game, STORM);
    return event_in(must(game, ANSWER("fight")), "fight.ended");
}

static const json_t *meet_pirates(sitting *game, const char *port) {
    const json_t *answer =
        must(game, "{'event':'action.ship.movement_attempt','destination':'%s'}", port);
    int64_t seconds = wire_int(event_in(answer, "ship.departed"), "seconds");
    return event_in(pass_seconds(game, seconds / 2), "fight.ambush");
}

TEST(a_fallen_base_gives_back_its_tolls_and_clears_its_lanes_until_it_is_rebuilt_stronger) {
    sitting *game = set_out(1, "Cruiser");
    fly_to(game, "Ceres");
    assert_money_equal(wire_money(base_at_ceres(game), "hoard"), TOLL);
    money before = cash_of(game);
    const json_t *ended = storm(game);
    assert_string_equal(wire_text(ended, "outcome"), "won");
    assert_money_equal(cash_of(game), before + TOLL + BOUNTY);
    assert_contains(refusal(game, STORM), "rebuilt in 45 min");
    fly_to(game, "Earth");
    assert_int_equal(fights_of(game), 2);

    pass_seconds(game, HOUR);
    const json_t *guards =
        event_in(must(game, "{'event':'query.fight.base','location':'Ceres'}"), "fight.base");
    int forts = 0;
    for (int i = 0; i < wire_count(guards, "pirates"); i++) {
        const json_t *ship = wire_row(guards, "pirates", i);
        forts += text_equal(wire_text(ship, "type"), "Fort") && wire_int(ship, "armor") == 42;
    }
    assert_int_equal(forts, 1);
    fly_to(game, "Ceres");
    assert_int_equal(fights_of(game), 3);
    stand_up(game);
}

TEST(a_band_carries_a_share_of_the_hoard_and_of_the_bounty) {
    sitting *game = set_out(1, "Cruiser");
    fly_to(game, "Ceres");
    meet_pirates(game, "Earth");
    const json_t *ended = event_in(must(game, ANSWER("fight")), "fight.ended");
    assert_money_equal(wire_money(ended, "loot"), TOLL / 5);
    assert_money_equal(wire_money(ended, "bounty"), BOUNTY / 5);
    assert_money_equal(wire_money(base_at_ceres(game), "bounty"), BOUNTY - BOUNTY / 5);
    stand_up(game);
}

TEST(a_storming_is_refused_with_the_reason) {
    sitting *game = set_out(1, NULL);
    assert_contains(refusal(game, "{'event':'action.fight.storm','location':'Earth'}"),
                    "no pirate base at Earth");
    assert_contains(refusal(game, STORM), "not Ceres");
    assert_contains(refusal(game, ORDER, "fire"), "No pirates");
    fly_to(game, "Ceres");
    assert_contains(refusal(game, STORM), "None of the ships with you can fire");
    stand_up(game);
}

TEST(a_captain_who_leaves_a_storming_is_back_in_port_once_the_crew_has_fought) {
    sitting *game = set_out(1, "Cruiser");
    fly_to(game, "Ceres");
    must(game, STORM);
    must(game, ORDER, "aim");
    assert_contains(refusal(game, ANSWER("pay")), "too late to pay");
    assert_string_equal(wire_text(event_in(pass_seconds(game, HOUR), "fight.ended"), "outcome"),
                        "won");
    must(game, "{'event':'action.ship.movement_attempt','destination':'Earth'}");
    stand_up(game);
}

// Gives the fight's end. A captain who `reads` the pirates answers their moves; another only fires.
static const json_t *command_storming(sitting *game, bool reads) {
    const json_t *answer = must(game, STORM);
    while (!event_in(answer, "fight.ended")) {
        const json_t *choice = json_object_get(event_in(answer, "fight.ambush"), "choice");
        const char *move = reads ? wire_text(choice, "move") : "";
        answer = must(game, ORDER,
                      text_equal(move, "turn")        ? "charge"
                      : text_equal(move, "broadside") ? "evade"
                                                      : "fire");
    }
    return event_in(answer, "fight.ended");
}

TEST(ordering_fire_is_the_crews_own_fight_and_reading_the_pirates_does_better) {
    int wins[3] = {0};
    for (uint64_t seed = 1; seed <= 12; seed++) {
        money repairs[3];
        for (int way = 0; way < 3; way++) {
            sitting *game = set_out(seed, "Corvette");
            must(game, "{'event':'action.port.buy','equipment':'laser'}");
            buy_ship(game, "Scout", true);
            fly_to(game, "Ceres");
            const json_t *ended = way ? command_storming(game, way == 2) : storm(game);
            wins[way] += text_equal(wire_text(ended, "outcome"), "won");
            repairs[way] = wire_money(ended, "repairs");
            stand_up(game);
        }
        assert_money_equal(repairs[0], repairs[1]);
    }
    assert_int_equal(wins[0], wins[1]);
    assert_true(wins[2] > wins[0]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_fallen_base_gives_back_its_tolls_and_clears_its_lanes_until_it_is_rebuilt_stronger),
        cmocka_unit_test(a_band_carries_a_share_of_the_hoard_and_of_the_bounty),
        cmocka_unit_test(a_storming_is_refused_with_the_reason),
        cmocka_unit_test(a_captain_who_leaves_a_storming_is_back_in_port_once_the_crew_has_fought),
        cmocka_unit_test(ordering_fire_is_the_crews_own_fight_and_reading_the_pirates_does_better),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
