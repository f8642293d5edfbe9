// The fixed names of the messages, and what bad ones get.
#include "careers/sitting.h"

// The fields are separated by spaces.
static void assert_carries(const json_t *answer, const char *name, const char *fields) {
    const json_t *event = event_in(answer, name);
    if (!event) {
        fail_msg("There was no %s.", name);
    }
    char words[256];
    text_copy(words, sizeof words, fields);
    for (char *rest = words; rest;) {
        const char *field = strsep(&rest, " ");
        const json_t *value = json_object_get(event, field);
        if (!value || json_is_null(value)) {
            fail_msg("%s has no %s.", name, field);
        }
    }
}

TEST(the_user_and_query_events_keep_their_names_and_fields) {
    static const struct {
        const char *message, *event, *fields;
    } cases[] = {
        {"{'event':'action.user.login_attempt','username':'','password':''}", "user.login_failure",
         "msg"},
        {"{'event':'action.user.login_attempt','username':'Ada','password':'x'}",
         "user.login_success", "username"},
        {"{'event':'action.user.login_attempt','username':'Ada'}", "ship.equip.update",
         "holdspace"},
        {"{'event':'query.user.info','username':'Ada'}", "user.info", "username cash location"},
        {"{'event':'query.ship.info'}", "ship.info", "ship_type free_space filled_space manifest"},
        {"{'event':'query.cargo.info'}", "ship.cargo", "manifest"},
        {"{'event':'query.market.Earth.info'}", "market.Earth.info", "prices"},
        {"{'event':'query.warehouse.Earth.info'}", "warehouse.Earth.info", "manifest"},
        {"{'event':'query.kitchen.info'}", "kitchen.info",
         "tier jars price_each batch_size upgrade_prices"},
        {"{'event':'query.bank.info'}", "bank.info", "banks"},
        {"{'event':'query.world.hash'}", "world.hash", "hash"},
        {"{'event':'action.ship.movement_attempt','destination':'Narnia'}", "ship.movement_failure",
         "msg"},
    };
    sitting *game = sit_down((setup){0});
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_carries(say(game, cases[i].message, 0), cases[i].event, cases[i].fields);
    }
    stand_up(game);
}

TEST(the_ship_and_market_events_keep_their_names_and_fields) {
    sitting *game = sit_down((setup){.pack = RICH});
    assert_carries(trade(game, "Grain", 0), "user.order_failure", "msg");
    const json_t *answer = trade(game, "Grain", 10);
    assert_carries(answer, "market.Earth.purchased", "commodity quantity");
    assert_carries(answer, "market.Earth.update", "commodity price");
    assert_carries(answer, "ship.cargo.update", "amount_left free_space filled_hold");
    assert_carries(answer, "user.cash.update", "new_cash old_cash");
    must(game, "{'event':'action.ship.movement_attempt','destination':'Luna'}");
    answer = pass_seconds(game, HOUR);
    assert_carries(answer, "ship.moved", "new_location old_location");
    assert_carries(answer, "ship.destinations", "destinations");
    assert_carries(answer, "market.event", "location commodity price msg");
    assert_carries(trade(game, "Grain", -10), "market.Luna.sold", "commodity quantity");
    stand_up(game);
}

TEST(a_bad_message_gets_its_reason_and_changes_nothing) {
    static const struct {
        const char *message, *reason;
    } cases[] = {
        {"", "This line is blank"},
        {"sell", "not JSON"},
        {"{'event':'action.kitchen.sell'} {}", "not JSON"},
        {"{'event':'action.kitchen.click','count':1,'count':2}", "duplicate"},
        {"{'event':'\xff'}", "not JSON"},
        {"[]", "an object with an \"event\""},
        {"{'event':7}", "an object with an \"event\""},
        {"{'event':'action.kitchen.clik'}", "Did you mean action.kitchen.click?"},
        {"{'event':'user.cash.update','new_cash':'9'}", "No message is called"},
        {"{'event':'query.market.Narnia.info'}", "No place is called Narnia."},
        {"{'event':'action.kitchen.click','cuont':2}", "has no field \"cuont\""},
        {"{'event':'action.kitchen.click','count':-1}", "whole number from 1"},
        {"{'event':'action.kitchen.click','count':1.5}", "whole number"},
        {"{'event':'action.kitchen.click','count':1e300}", "whole number"},
        {"{'event':'action.kitchen.click','count':'12abc'}", "whole number"},
        {"{'event':'action.kitchen.click','count':99999999999999999999}", "too large"},
        {"{'event':'action.kitchen.click','id':[]}", "\"id\" must be"},
        {"{'event':'action.kitchen.upgrade'}", "needs \"upgrade\""},
        {"{'event':'action.kitchen.upgrade','upgrade':'luck'}", "price_each, batch_size"},
        {"{'event':'action.clock.advance','seconds':-1}", "from 0 to"},
        {"{'event':'action.clock.advance','seconds':1e18}", "from 0 to"},
        {"{'event':'action.clock.advance','seconds':'soon'}", "from 0 to"},
        {"{'event':'action.user.order','order':3}", "must be an object"},
        {"{'event':'action.user.order','order':{'location':'Earth','commodity':'Grian'}}", "Grain"},
        {"{'event':'action.user.login_attempt','username':'  '}", "24"},
        {"{'event':'action.user.login_attempt','username':'abcdefghijklmnopqrstuvwxy'}", "24"},
        {"{'event':'action.user.login_attempt','username':'A\\u001b[2J'}", "control"},
    };
    sitting *game = sit_down((setup){.pack = RICH});
    formatted before = hash_of(game);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *why = refusal(game, cases[i].message, 0);
        assert_contains(why, cases[i].reason);
    }
    assert_string_equal(hash_of(game).text, before.text);
    stand_up(game);
}

TEST(a_name_may_be_in_any_script) {
    static const char *const names[] = {"花生酱", "Ægir O’Neill", "فستق", "🥜", "'); DROP TABLE;"};
    file_path save = scratch_path("names");
    for (int i = 0; i < COUNT_OF(names); i++) {
        sitting *game = sit_down((setup){.save = save.text});
        if (i) {
            assert_string_equal(wire_text(ask(game, "user.info"), "username"), names[i - 1]);
        }
        must(game, "{'event':'action.user.login_attempt','username':'%s'}", names[i]);
        stand_up(game);
    }
}

TEST(an_id_is_echoed_and_cannot_be_used_for_another_command) {
    sitting *game = sit_down((setup){0});
    assert_string_equal(wire_text(must(game, "{'event':'action.kitchen.click','id':'a'}"), "id"),
                        "a");
    assert_contains(refusal(game, "{'event':'action.kitchen.sell','id':'a'}"), "already used");
    stand_up(game);
}

TEST(topics_choose_the_news_but_never_the_answers) {
    sitting *game = sit_down((setup){0});
    must(game, "{'event':'action.topic.unsubscribe','topic':'*'}");
    assert_int_equal(wire_count(pass_seconds(game, HOUR), "events"), 1);
    assert_non_null(ask(game, "market.Earth.info"));
    must(game, "{'event':'action.topic.subscribe','topic':'market.*.update'}");
    const json_t *answer = pass_seconds(game, HOUR);
    assert_non_null(event_in(answer, "market.Earth.update"));
    assert_null(event_in(answer, "market.event"));
    stand_up(game);
}

TEST(as_many_topics_can_be_named_as_the_limit_says) {
    sitting *game = sit_down((setup){0});
    for (int i = 0; i < SESSION_MAX_TOPICS; i++) {
        must(game, "{'event':'action.topic.subscribe','topic':'t%d'}", i);
    }
    assert_contains(refusal(game, "{'event':'action.topic.subscribe','topic':'more'}"), "32");
    stand_up(game);
}

TEST(the_summary_of_a_century_is_of_bounded_size) {
    sitting *game = sit_down((setup){0});
    const content *data = game->host->career.content;
    int events = wire_count(pass_seconds(game, 100 * (int64_t)YEAR), "events");
    assert_in_range(events, 1, data->place_count + data->item_count + data->bank_count);
    stand_up(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_user_and_query_events_keep_their_names_and_fields),
        cmocka_unit_test(the_ship_and_market_events_keep_their_names_and_fields),
        cmocka_unit_test(a_bad_message_gets_its_reason_and_changes_nothing),
        cmocka_unit_test(a_name_may_be_in_any_script),
        cmocka_unit_test(an_id_is_echoed_and_cannot_be_used_for_another_command),
        cmocka_unit_test(as_many_topics_can_be_named_as_the_limit_says),
        cmocka_unit_test(topics_choose_the_news_but_never_the_answers),
        cmocka_unit_test(the_summary_of_a_century_is_of_bounded_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
