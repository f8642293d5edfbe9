// A late joiner makes a living, though established fleets have been draining the best routes.
#include "world/fleet/fleet.h"
#include "world/fleet/shipyard.h"
#include "world/state.h"
#include "world/trade/market.h"
#include "world/trade/routes.h"
#include "world/wealth.h"
#include "world_fixture.h"

enum { VETERANS = 4, MINUTES_PLAYED = 20 };

static void launch_freighter(world *game, player *captain, const char *name) {
    fleet *convoy = fleet_add(captain, name, game->content->career.home);
    shipyard_launch(game, captain, convoy, content_find_ship_type(game->content, "Freighter", NULL),
                    0);
}

static void add_fleet(world *game, player_id owner, const route *wanted) {
    player *captain = &game->players[owner];
    formatted name = format_digits(LENGTH(captain->fleets));
    launch_freighter(game, captain, name.text);
    command take = {
        COMMAND_FLEET_ROUTE, owner,
        .fleet = {name.text, .item = wanted->item, .from = wanted->from, .to = wanted->to}};
    quote terms;
    reason why;
    assert_true(command_check(game, &take, &terms, &why));
    command_apply(game, &take, &terms);
}

// Each of them puts a freighter on every route that the game would suggest to a beginner.
static void establish_veterans(test_world *room) {
    world *game = room->state.game;
    for (player_id id = 0; id < VETERANS; id++) {
        test_world_ask(room, format_digits(id).text, "user.info");
        game->players[id].cash = 100000000;
        route best[ROUTES_KEPT];
        int count = routes_find(game, &game->players[id], best);
        assert_true(count >= 10);
        for (int i = 0; i < count; i++) {
            add_fleet(game, id, &best[i]);
        }
    }
}

static void fly(test_world *room, const char *port) {
    if (!text_equal(wire_text(test_world_ask(room, "Late", "user.info"), "location"), port)) {
        const json_t *answer = test_world_say(
            room, "Late", "{'event':'action.ship.movement_attempt','destination':'%s'}", port);
        assert_ok(answer);
        test_world_round(room, 1000 * wire_int(event_in(answer, "ship.departed"), "seconds"));
    }
}

static void trade_most(test_world *room, const char *port, const char *good, bool buy) {
    char topic[100];
    text_format(topic, sizeof topic, "market.%s.info", port);
    const json_t *row = wire_find(test_world_ask(room, "Late", topic), "goods", "commodity", good);
    int64_t most = wire_int(json_object_get(row, "most"), buy ? "buy_hold" : "sell_hold");
    if (most) {
        assert_ok(test_world_trade(room, "Late", good, buy ? most : -most));
    }
}

static void run_kitchen(test_world *room) {
    test_world_say(room, "Late", "{'event':'action.kitchen.sell'}");
    for (int kind = 0; kind < 3; kind++) {
        static const char *const upgrades[] = {"price_each", "batch_size", "batch_rate"};
        test_world_say(room, "Late", "{'event':'action.kitchen.upgrade','upgrade':'%s'}",
                       upgrades[kind]);
    }
}

// Takes the suggested route, if there is one, without a single click.
static void take_turn(test_world *room) {
    const json_t *best = wire_row(test_world_ask(room, "Late", "routes.info"), "routes", 0);
    if (best) {
        fly(room, wire_text(best, "from"));
        trade_most(room, wire_text(best, "from"), wire_text(best, "commodity"), true);
        fly(room, wire_text(best, "to"));
        trade_most(room, wire_text(best, "to"), wire_text(best, "commodity"), false);
    }
    test_world_round(room, 10000);
}

typedef struct {
    money wealth, from_trade;
    int64_t laps; // of the veterans' fleets
} living;

static living join_late(bool crowded) {
    test_world *room = test_world_open("");
    if (crowded) {
        establish_veterans(room);
    }
    test_world_round(room, 3 * 3600000);
    const world *game = room->state.game;
    int64_t end = game->tick + (int64_t)MINUTES_PLAYED * TICKS_PER_MINUTE;
    money start =
        wire_money(json_object_get(test_world_ask(room, "Late", "world.board"), "you"), "wealth");
    while (game->tick < end) {
        run_kitchen(room);
        take_turn(room);
    }
    const player *late = &arrlast(game->players);
    living made = {wealth_of(game, late) - start, wealth_earned(late, TRADE_SHIPPING)};
    for (const player *veteran = game->players; veteran < late; veteran++) {
        for (int i = 1; i < LENGTH(veteran->fleets); i++) {
            made.laps += veteran->fleets[i].laps;
        }
    }
    print_message("%s: wealth up %s, trade %s, laps %d\n", crowded ? "crowded" : "alone",
                  format_money(made.wealth).text, format_money(made.from_trade).text,
                  (int)made.laps);
    test_world_close(room);
    return made;
}

TEST(a_late_joiner_still_makes_a_living) {
    living alone = join_late(false);
    living crowded = join_late(true);
    assert_true(crowded.laps > 1000);
    assert_true(crowded.from_trade < alone.from_trade);
    assert_true(crowded.from_trade > 0);
    assert_true(crowded.wealth > alone.wealth / 4);
}

static int64_t grain_stock(test_world *room, const char *who) {
    const json_t *info = test_world_ask(room, who, "market.Earth.info");
    return wire_int(wire_find(info, "goods", "commodity", "Grain"), "stock");
}

TEST(fleets_leave_a_quarter_of_a_shared_market_for_those_who_come_in_person) {
    test_world *room = test_world_open(
        "career: {cash: 100000000}\ncommodity: [{name: Grain, market_depth: 20}]\n");
    int64_t full = grain_stock(room, "Early");
    assert_int_equal(grain_stock(room, "Late"), full);
    world *game = room->state.game;
    launch_freighter(game, game->players, "Greedy");
    assert_ok(test_world_say(room, "Early",
                             "{'event':'action.fleet.orders','fleet':'Greedy','orders':["
                             "{'location':'Earth','action':'buy','commodity':'Grain','wait':true},"
                             "{'location':'Luna','action':'sell','commodity':'Grain'}]}"));
    test_world_round(room, 60000);
    assert_in_range(grain_stock(room, "Late"), full / 4, full / 2);
    assert_ok(test_world_trade(room, "Late", "Grain", full / 4));
    test_world_close(room);
}

static int64_t salt_stock(const world *game) {
    const tier_def *first = game->content->tiers;
    market stall = market_now(game, (good_at){first->world, first->ingredient});
    return market_stock(&stall);
}

TEST(an_ingredient_is_stocked_for_every_player_and_stays_so_after_loading) {
    test_world *room = test_world_open("");
    int64_t grain = grain_stock(room, "First");
    int64_t for_one = salt_stock(room->state.game);
    grain_stock(room, "Second");
    assert_int_equal(grain_stock(room, "Third"), grain);
    assert_true(for_one > 0);
    assert_int_equal(salt_stock(room->state.game), 3 * for_one);

    json_t *state = state_export(room->state.game);
    world *loaded = state_import(room->state.game->content, state, NULL);
    assert_int_equal(salt_stock(loaded), 3 * for_one);
    world_free(loaded);
    json_decref(state);
    test_world_close(room);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_late_joiner_still_makes_a_living),
        cmocka_unit_test(fleets_leave_a_quarter_of_a_shared_market_for_those_who_come_in_person),
        cmocka_unit_test(an_ingredient_is_stocked_for_every_player_and_stays_so_after_loading),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
