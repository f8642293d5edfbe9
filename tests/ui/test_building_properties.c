// Undo, turning and flipping, over seeded runs of edits.
#include "sandbox.h"

enum { STEPS = 130 };

// Each is one step of undo at most, and leaves nothing in hand.
static void act_at_random(sandbox *box, dice *source) {
    static const char *const actions[] = {"1 >>>~",
                                          "1 __<<~",
                                          "1 ^^>~",
                                          "1 <<<_~",
                                          "11 >_>~",
                                          "2 ~",
                                          "3 ~",
                                          "33 ~",
                                          "4r ~",
                                          "5 ~",
                                          "6 ~",
                                          "7 ~",
                                          "7r ~",
                                          "8 ~~~",
                                          "9 ~",
                                          "0 >>~",
                                          "r",
                                          "r",
                                          "x",
                                          "u",
                                          "v>>__\b",
                                          "v>>__u~",
                                          "v>>_x~",
                                          "i ~",
                                          "v>>_q> ~~",
                                          "v>_qr_ ~~",
                                          "v>>qf^ ~~",
                                          "ir ~",
                                          "v<<^^\nf_ ~",
                                          "q> ~~~",
                                          "e\n_\n~~",
                                          "e______\n^\n~~",
                                          "e______\n__\n~~"};
    sandbox_keys_at(box, (int)roll(source, 1, 9), (int)roll(source, 1, 7),
                    actions[roll(source, 0, COUNT_OF(actions) - 1)]);
    sandbox_keys(box, "~~~");
    sandbox_run(box, (int)roll(source, 0, 9));
}

TEST(undo_and_redo_pass_through_every_layout) {
    for (uint64_t seed = 1; seed <= 2; seed++) {
        dice source = {seed};
        sandbox *box = sandbox_open(80, 22);
        box->site.charged = false;
        factory_design layouts[STEPS + 1] = {design_copy(editor_design(box->editor))};
        for (int made = 0; made < STEPS;) {
            act_at_random(box, &source);
            if (!design_equal(&layouts[made], editor_design(box->editor))) {
                layouts[++made] = design_copy(editor_design(box->editor));
            }
        }
        for (int step = STEPS - 1; step >= 0; step--) {
            sandbox_keys(box, "z");
            assert_true(design_equal(&layouts[step], editor_design(box->editor)));
        }
        assert_int_equal(floor_part_count(box->site.floor), 0);
        for (int step = 1; step <= STEPS; step++) {
            sandbox_keys(box, "y");
            assert_true(design_equal(&layouts[step], editor_design(box->editor)));
        }
        for (int step = 0; step <= STEPS; step++) {
            design_free(&layouts[step]);
        }
        sandbox_close(box);
    }
}

static factory_part *add(const content *data, factory_design *design, const char *type,
                         floor_tile at, part_dir dir) {
    arrput(design->parts, part_make(content_find_machine(data, type, NULL), at.x, at.y, dir));
    return &arrlast(design->parts);
}

// Ore runs east, and each splitter feeds a branch of machines to the north or the south.
static factory_design random_works(const content *data, dice *source) {
    static const char *const belts[] = {"belt", "fast_belt", "express_belt"};
    factory_design design = {0};
    floor_tile main_line = {0};
    add(data, &design, "miner", main_line, DIR_EAST)->recipe =
        content_find_recipe(data, "iron_ore", NULL);
    for (int64_t branches = roll(source, 2, 5); branches > 0; branches--) {
        main_line.x++;
        add(data, &design, belts[roll(source, 0, 2)], main_line, DIR_EAST);
        main_line.x++;
        part_side side = roll(source, 0, 1) ? SIDE_LEFT : SIDE_RIGHT;
        bool even = roll(source, 0, 2) == 0;
        add(data, &design, even ? "splitter" : "priority_splitter", main_line, DIR_EAST)->first =
            even ? SIDE_FRONT : side;
        part_dir dir = part_side_dir(DIR_EAST, side);
        floor_tile at = tile_toward(main_line, dir);
        add(data, &design, "belt", at, dir);
        add(data, &design, "smelter", at = tile_toward(at, dir), dir)->recipe =
            content_find_recipe(data, "iron_plate", NULL);
        add(data, &design, "belt", at = tile_toward(at, dir), dir);
        if (roll(source, 0, 1)) {
            floor_tile near = tile_toward(at, dir);
            at = tile_toward(near, dir);
            add(data, &design, "assembler", dir == DIR_SOUTH ? near : at, dir)->recipe =
                content_find_recipe(data, "gear_wheel", NULL);
            add(data, &design, "belt", at = tile_toward(at, dir), dir);
        }
        add(data, &design, "chest", tile_toward(at, dir), dir);
    }
    design_move_to_origin(data, &design);
    return design;
}

static void assert_same_rates(const factory_analysis *a, const factory_analysis *b) {
    assert_int_equal(LENGTH(a->items), LENGTH(b->items));
    for (int i = 0; i < LENGTH(a->items); i++) {
        assert_int_equal(fraction_compare(a->items[i].delivered, b->items[i].delivered), 0);
    }
    assert_int_equal(fraction_compare(a->use, b->use), 0);
}

TEST(a_design_survives_turning_and_flipping) {
    sandbox *box = sandbox_open(80, 22);
    const content *data = box->data;
    analysis_options options = {ENGINE_FAST, .rates_only = true};
    for (uint64_t seed = 1; seed <= 20; seed++) {
        factory_design original = random_works(data, &(dice){seed});
        factory_analysis *wanted = analysis_run(data, &original, options);
        assert_true(wanted->efficiency.numerator > 0);
        factory_design design = design_copy(&original);
        for (int move = 1; move <= 10; move++) { // all eight ways, and back to the first
            (move % 5 ? design_turn : design_flip)(data, &design);
            design_move_to_origin(data, &design);
            assert_true(design_check(data, &design, NULL));
            factory_analysis *got = analysis_run(data, &design, options);
            assert_same_rates(wanted, got);
            analysis_free(got);
            assert_int_equal(design_equal(&design, &original), move == 4 || move == 10);
        }
        analysis_free(wanted);
        design_free(&design);
        design_free(&original);
    }
    sandbox_close(box);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(undo_and_redo_pass_through_every_layout),
        cmocka_unit_test(a_design_survives_turning_and_flipping),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
