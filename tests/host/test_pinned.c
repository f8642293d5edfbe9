// One career on the base content, whose ending is pinned. `./check ports` builds this under gcc
// and clang, at -O0 and -O2, so any rule that leans on the compiler shows here.
//
// The hash moves with the rules, the base content and the random player's moves. If you meant to
// change one, paste in the hash that the failure prints; for rules, raise WORLD_RULES_VERSION too.
#include "careers/random_player.h"

#define PINNED_HASH "773334418ff76dfc"

TEST(a_fixed_career_ends_in_the_pinned_state) {
    sitting *game = sit_down((setup){.seed = 1, .pack = RANDOM_PLAY_PACK});
    tape played = play_at_random(game, 1, 600);
    pass_seconds(game, DAY);
    assert_string_equal(hash_of(game).text, PINNED_HASH);
    tape_free(&played);
    stand_up(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fixed_career_ends_in_the_pinned_state),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
