// The promises that the game's own content makes.
#include "base/text.h"
#include "content/formulas.h"
#include "packs.h"

static content *base;

static int load_base(void **unused __attribute__((unused))) {
    base = load_pack("");
    return 0;
}

static int free_base(void **unused __attribute__((unused))) {
    content_free(base);
    return 0;
}

TEST(there_is_a_solar_system_and_another) {
    const char *ports[] = {"Mercury", "Venus",  "Earth",  "Luna",    "Mars",
                           "Jupiter", "Saturn", "Uranus", "Neptune", "Pluto"};
    for (int i = 0; i < COUNT_OF(ports); i++) {
        const place_def *port = place_named(base, ports[i]);
        assert_string_equal(port->name, ports[i]);
        assert_string_equal(base->bodies[port->body].name, ports[i]);
    }
    assert_true(base->place_count >= 16 && base->item_count >= 30 && base->news_count >= 40);
    const place_def *far_gate = &base->places[place_named(base, "Sol Gate")->jumps[0]];
    assert_string_equal(base->systems[far_gate->system].name, "Tau Ceti");
    assert_string_equal(base->places[far_gate->jumps[0]].name, "Sol Gate");
    assert_string_equal(base->bodies[base->bodies[place_named(base, "Luna")->body].parent].name,
                        "Earth");
}

TEST(names_are_forgiving_and_slips_get_a_guess) {
    reason why;
    assert_string_equal(item_named(base, " Iron Plate")->name, "iron_plate");
    assert_int_equal(content_find_place(base, "Narnia", &why), NO_ID);
    assert_string_equal(why.text, "No place is called Narnia.");
    assert_int_equal(content_find_place(base, "Marz", &why), NO_ID);
    assert_string_equal(why.text, "No place is called Marz. Did you mean Mars?");
    assert_int_equal(content_find_machine(base, "smeltr", &why), NO_ID);
    assert_string_equal(why.text, "No part is called smeltr. Did you mean smelter?");
}

TEST(a_type_covers_everything_under_it) {
    item_id grain = content_find_item(base, "Grain", NULL);
    item_filter food = {NO_ID, base->categories[base->items[grain].category].parent};
    assert_true(content_filter_matches(base, food, grain));
    assert_true(content_filter_matches(base, food, content_find_item(base, "Star Jam", NULL)));
    assert_false(content_filter_matches(base, food, content_find_item(base, "coal", NULL)));
    assert_int_equal(base->categories[base->items[grain].category].made_by, RATING_AGRICULTURE);
}

static int64_t distance_to_seller(const char *item) {
    int64_t nearest = INT64_MAX;
    for (place_id id = 0; id < base->place_count; id++) {
        const body_def *body = &base->bodies[base->places[id].body];
        body = body->parent == NO_ID ? body : &base->bodies[body->parent];
        if (production_of(base, &base->places[id], item)) {
            nearest = MIN(nearest, body->orbit_radius + body->system * INT64_C(1000000));
        }
    }
    return nearest;
}

static int count_words(const char *text) {
    int words = 0;
    for (; *text; text++) {
        words += *text == ' ' || *text == '\n';
    }
    return words;
}

TEST(pirates_work_the_lane_to_saturn) {
    int32_t danger =
        pirates_danger(base, content_find_place(base, "Saturn", NULL), base->career.home);
    assert_in_range(pirates_ambush_percent(base, danger), 20, 100);
}

TEST(each_tier_sends_you_farther_and_has_a_chapter) {
    assert_int_equal(base->tier_count, 8);
    int64_t last_distance = 0;
    for (int i = 0; i < base->tier_count; i++) {
        const char *ingredient = base->items[base->tiers[i].ingredient].name;
        assert_int_equal(production_of(base, place_named(base, "Earth"), ingredient), 0);
        assert_in_range(distance_to_seller(ingredient), last_distance + 1, INT64_MAX - 1);
        last_distance = distance_to_seller(ingredient);
        assert_true(i == 0 || base->tiers[i].price > base->tiers[i - 1].price);

        int words = count_words(base->tiers[i].story);
        for (int step = 0; step < base->tiers[i].step_count; step++) {
            words += count_words(base->tiers[i].steps[step].story);
        }
        assert_in_range(words, 120, 200);
        assert_in_range(base->tiers[i].step_count, 2, 5);
        assert_int_equal(base->tiers[i].opens_on_landing, i > 0);
    }
}

TEST(the_checklist_has_short_goals_and_no_kind_twice) {
    int64_t kinds = 0;
    assert_true(base->goal_count > 0);
    for (int i = 0; i < base->goal_count; i++) {
        assert_false(kinds >> base->goals[i].kind & 1);
        kinds |= INT64_C(1) << base->goals[i].kind;
        assert_in_range(strlen(base->goals[i].name), 1, 24);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(there_is_a_solar_system_and_another),
        cmocka_unit_test(names_are_forgiving_and_slips_get_a_guess),
        cmocka_unit_test(a_type_covers_everything_under_it),
        cmocka_unit_test(pirates_work_the_lane_to_saturn),
        cmocka_unit_test(each_tier_sends_you_farther_and_has_a_chapter),
        cmocka_unit_test(the_checklist_has_short_goals_and_no_kind_twice),
    };
    return cmocka_run_group_tests(tests, load_base, free_base);
}
