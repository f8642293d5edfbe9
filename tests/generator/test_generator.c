#include "base/text.h"
#include "factory/plot_layout.h"
#include "generator/generator.h"
#include "support/support.h"

enum { SEEDS = 6 };

static content *base, *systems[SEEDS];

static int set_up(void **state) {
    (void)state;
    base = content_load(NULL, 0, NULL);
    for (int seed = 0; seed < SEEDS; seed++) {
        systems[seed] = content_for_run(base, base, (uint64_t)seed, NULL);
        assert_non_null(systems[seed]);
    }
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    for (int seed = 0; seed < SEEDS; seed++) {
        content_free(systems[seed]);
    }
    content_free(base);
    return 0;
}

static void assert_new_words(const char *text) {
    for (place_id id = 0; id < base->place_count; id++) {
        if (strstr(text, base->places[id].name)) {
            fail_msg("%s is in: %s", base->places[id].name, text);
        }
    }
    assert_null(strstr(text, "{world}"));
}

static void nothing_speaks_of_the_old_worlds(void **state) {
    (void)state;
    for (int seed = 0; seed < SEEDS; seed++) {
        const content *data = systems[seed];
        assert_int_equal(data->place_count, base->place_count);
        for (place_id id = 0; id < data->place_count; id++) {
            assert_new_words(data->places[id].name);
            assert_new_words(data->places[id].about);
        }
        for (int i = 0; i < data->tier_count; i++) {
            assert_new_words(data->tiers[i].story);
            assert_new_words(data->tiers[i].summons);
        }
        for (int i = 0; i < data->goal_count; i++) {
            assert_new_words(data->goals[i].name);
            assert_new_words(data->goals[i].hint);
        }
        for (machine_id id = 0; id < data->machine_count; id++) {
            assert_new_words(data->machines[id].about);
        }
    }
}

static void prices_follow_the_new_order(void **state) {
    (void)state;
    for (int seed = 0; seed < SEEDS; seed++) {
        const content *data = systems[seed];
        int moved = 0;
        for (int i = 0; i < data->tier_count; i++) {
            const tier_def *tier = &data->tiers[i], *old = &base->tiers[i];
            moved += tier->ingredient != old->ingredient;
            assert_true(tier->price == old->price);
            assert_int_equal(data->items[tier->ingredient].tier, i + 1);
            assert_int_equal(data->recipes[content_recipe_for(data, tier->ingredient)].tier, i + 1);
            assert_int_equal(data->recipes[content_recipe_for(data, tier->crate)].tier, i + 1);
            assert_true(data->items[tier->ingredient].mean_price ==
                        base->items[old->ingredient].mean_price);
            assert_true(data->items[tier->crate].mean_price == base->items[old->crate].mean_price);
            assert_true(data->places[tier->world].plots[0].price ==
                        base->places[old->world].plots[0].price);
        }
        assert_true(moved >= 2);
    }
}

static int64_t output_of(const content *data, const place_def *world) {
    int64_t output = 0;
    for (const plot_def *land = world->plots; land < world->plots + world->plot_count; land++) {
        for (int i = 0; i < land->layout_count; i++) {
            plot_layout layout;
            if (plot_layout_read(data, land, i, &layout, NULL)) {
                output += (int64_t)fraction_scaled(layout.rate, 100);
                plot_layout_free(&layout);
            }
        }
    }
    return output;
}

static int count_tiles(const plot_def *land, rule_kind kind) {
    int count = 0;
    for (const char *tile = land->rules.ground; *tile; tile++) {
        count += ground_rule_kind((ground_kind)*tile) == kind;
    }
    return count;
}

// A spoiling good has not a tile to spare, and barriers stand on every plot.
static void second_rules_bind(void **state) {
    (void)state;
    int seen[RULE_KIND_COUNT] = {0};
    for (int seed = 0; seed < SEEDS; seed++) {
        const content *data = systems[seed];
        for (int i = 0; i < data->tier_count; i++) {
            const place_def *world = &data->places[data->tiers[i].world];
            if (world->plots[0].rules.count < 2) {
                continue;
            }
            rule_def *second = (rule_def *)&data->rules[world->plots[0].rules.ids[1]];
            seen[second->kind]++;
            if (second->kind == RULE_FOAM) {
                int64_t output = output_of(data, world);
                second->tiles--;
                assert_true(output_of(data, world) < output);
                second->tiles++;
            }
            for (int plot = 0; plot < world->plot_count && second->kind != RULE_FOAM; plot++) {
                assert_true(count_tiles(&world->plots[plot], second->kind) >= 4);
            }
        }
    }
    assert_true(seen[RULE_FOAM] && seen[RULE_HEDGES] && seen[RULE_ISLANDS]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_speaks_of_the_old_worlds),
        cmocka_unit_test(prices_follow_the_new_order),
        cmocka_unit_test(second_rules_bind),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
