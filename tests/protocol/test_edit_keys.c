// Unknown keys in edits.
#include "careers/sitting.h"

#define EDIT(edit) "{'event':'action.factory.edit','location':'Earth','plot':1,'edits':[" edit "]}"

TEST(an_unknown_key_is_named) {
    sitting *game = sit_down((setup){1, .pack = RICH});
    must(game, "{'event':'action.factory.lease','location':'Earth','plot':1}");
    lay_plate_line(game, 1);
    assert_contains(refusal(game, EDIT("{'remov':{'x':3,'y':1}}")),
                    "Edit 1: An edit has no field \"remov\". Did you mean \"remove\"?");
    assert_contains(refusal(game, EDIT("{'priority':{'x':3,'y':1,'priorty':4}}")),
                    "\"priority\" must be a whole number");
    assert_contains(refusal(game, EDIT("{'build':{'type':'belt','x':9,'y':9,'dri':'west'}}")),
                    "no field \"dri\"");
    stand_up(game);
}

TEST(a_whole_entity_can_say_what_to_remove) {
    sitting *game = sit_down((setup){1, .pack = RICH});
    must(game, "{'event':'action.factory.lease','location':'Earth','plot':1}");
    lay_plate_line(game, 1);
    money before = cash_of(game);
    must(game, EDIT("{'remove':{'type':'belt','x':3,'y':1}}"));
    assert_true(cash_of(game) > before);
    stand_up(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_unknown_key_is_named),
        cmocka_unit_test(a_whole_entity_can_say_what_to_remove),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
