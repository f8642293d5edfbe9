// Unknown keys in edits: refused in a new message, and passed over in a journal.
#include "careers/sitting.h"
#include "protocol/session.h"

#define EDIT(edit) "{'event':'action.factory.edit','location':'Earth','plot':1,'edits':[" edit "]}"

TEST(an_unknown_key_is_named) {
    sitting *game = sit_down((setup){1, .pack = RICH});
    must(game, "{'event':'action.factory.lease','location':'Earth','plot':1}");
    lay_plate_line(game, 1);
    assert_contains(refusal(game, EDIT("{'remov':{'x':3,'y':1}}")),
                    "Edit 1: An edit has no field \"remov\". Did you mean \"remove\"?");
    assert_contains(refusal(game, EDIT("{'remove':{'x':3,'y':1,'width':4}}")),
                    "Edit 1: \"remove\" has no field \"width\". Use x or y.");
    assert_contains(refusal(game, EDIT("{'priority':{'x':3,'y':1,'priorty':4}}")),
                    "Did you mean \"priority\"?");
    assert_contains(refusal(game, EDIT("{'build':{'type':'belt','x':9,'y':9,'dri':'west'}}")),
                    "no field \"dri\"");
    stand_up(game);
}

TEST(a_journal_with_one_still_replays) {
    sitting *game = sit_down((setup){1, .pack = RICH});
    must(game, "{'event':'action.factory.lease','location':'Earth','plot':1}");
    lay_plate_line(game, 1);
    money before = cash_of(game);
    json_t *message =
        json_pack("{ss ss si s[{s{si si ss}}]}", "event", "action.factory.edit", "location",
                  "Earth", "plot", 1, "edits", "remove", "x", 3, "y", 1, "type", "belt");
    assert_true(session_replay(game->host->session.game, 0, message, NULL));
    assert_true(cash_of(game) > before);
    json_decref(message);
    stand_up(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_unknown_key_is_named),
        cmocka_unit_test(a_journal_with_one_still_replays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
