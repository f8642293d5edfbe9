// The eight worlds of the base game are eight puzzles: care pays on each, and no answer travels.
#include "base/array.h"
#include "factory/plot_layout.h"
#include "factory/world_rules.h"
#include "workshop.h"

enum { READY_MADE, CAREFUL, MOST_TILES = 1024 };

// The rates are those of the first plot.
static const struct {
    const char *name;
    rule_kind kind;
    const char *ready_made, *careful;
} worlds[] = {
    {"Luna", RULE_DOMES, "40", "160"},        {"Mars", RULE_BEDS, "40", "153"},
    {"Jupiter", RULE_FOAM, "60", "120"},      {"Saturn", RULE_ISLANDS, "40", "160"},
    {"Uranus", RULE_SIDEWAYS, "75/2", "150"}, {"Neptune", RULE_HEAT, "32", "160"},
    {"Pluto", RULE_SEASONS, "184/5", "140"},  {"Bramble", RULE_HEDGES, "40", "160"},
};

static content *data;

static const place_def *place_of(int world) {
    place_id id = content_find_place(data, worlds[world].name, NULL);
    assert_int_not_equal(id, NO_ID);
    return &data->places[id];
}

static plot_layout layout_of(const plot_def *land, int index) {
    plot_layout layout;
    reason why;
    assert_true(index < land->layout_count);
    if (!plot_layout_read(data, land, index, &layout, &why)) {
        fail_msg("%s", why.text);
    }
    return layout;
}

static fraction twice(fraction rate) {
    return fraction_add(rate, rate);
}

TEST(on_every_plot_care_makes_at_least_twice_the_ready_made_line) {
    for (int world = 0; world < COUNT_OF(worlds); world++) {
        const place_def *place = place_of(world);
        assert_true(place->plot_count >= 2);
        for (const plot_def *land = place->plots; land < place->plots + place->plot_count; land++) {
            assert_non_null(plot_rule_of_kind(data, &land->rules, worlds[world].kind));
            plot_layout ready = layout_of(land, READY_MADE), careful = layout_of(land, CAREFUL);
            assert_int_equal(ready.product, data->tiers[world].ingredient);
            assert_int_equal(careful.product, ready.product);
            assert_true(MAX(ready.tier, careful.tier) <= land->tier);
            assert_true(fraction_compare(careful.rate, twice(ready.rate)) >= 0);
            if (land == place->plots) {
                assert_string_equal(fraction_exact(ready.rate).text, worlds[world].ready_made);
                assert_string_equal(fraction_exact(careful.rate).text, worlds[world].careful);
            }
            for (int i = CAREFUL + 1; i < land->layout_count; i++) {
                plot_layout later = layout_of(land, i);
                assert_true(fraction_compare(later.rate, careful.rate) > 0);
                plot_layout_free(&later);
            }
            plot_layout_free(&ready);
            plot_layout_free(&careful);
        }
    }
}

// A layout abroad. As it is, it fails for its recipes, and with the host's machines for their
// sizes, which says nothing of the puzzle. So it keeps its machines, and the host's rule is made to
// be about them. It also gets ore and landing pad under every tile, and all the power that it
// wants.

// The kind of machine that it has most of stands for the hive, the press or the vine.
static machine_id commonest_machine(const plot_layout *layout) {
    machine_id commonest = NO_ID;
    int most = 0;
    EACH(part, layout->parts) {
        int count = 0;
        EACH(other, layout->parts) {
            count += other->type == part->type && part->recipe != NO_ID;
        }
        if (count > most) {
            most = count;
            commonest = data->machines[part->type].runs;
        }
    }
    return commonest;
}

static factory_design parts_that_fit(const plot_def *land, const factory_design *design,
                                     floor_tile by) {
    factory_design kept = {.caps.rules = land->rules};
    EACH(drawn, design->parts) {
        factory_part part = *drawn;
        part.x += by.x;
        part.y += by.y;
        if (part_within_plot(data, land, &part, NULL) &&
            part_obeys_rules(data, &land->rules, &part, NULL)) {
            arrput(kept.parts, part);
        }
    }
    return kept;
}

// Of every place, turn and mirror image, the one that loses the fewest parts.
static factory_design best_fit(const plot_def *land, const plot_layout *layout) {
    factory_design design = design_copy(&(factory_design){.parts = layout->parts}), best = {0};
    for (int pose = 1; pose <= 2 * DIR_COUNT; pose++) {
        design_move_to_origin(data, &design);
        grid_rect bounds = design_bounds(data, &design);
        floor_tile spare = {land->width - bounds.width, land->height - bounds.height};
        for (int y = MIN(0, spare.y); y <= MAX(0, spare.y); y++) {
            for (int x = MIN(0, spare.x); x <= MAX(0, spare.x); x++) {
                factory_design kept = parts_that_fit(land, &design, (floor_tile){x, y});
                if (LENGTH(kept.parts) > LENGTH(best.parts)) {
                    design_free(&best);
                    best = kept;
                } else {
                    design_free(&kept);
                }
            }
        }
        (pose == DIR_COUNT ? design_flip : design_turn)(data, &design);
    }
    design_free(&design);
    return best;
}

static fraction rate_abroad(const plot_layout *layout, const plot_def *home, const plot_def *host) {
    plot_def land = *host;
    char ground[MOST_TILES];
    assert_true(land.width * land.height <= MOST_TILES);
    for (int i = 0; i < land.width * land.height; i++) {
        ground[i] = host->rules.ground[i] == GROUND_OPEN ? GROUND_PAD : host->rules.ground[i];
    }
    land.rules.ground = ground;

    rule_def *rule = (rule_def *)&data->rules[host->rules.ids[0]], as_shipped = *rule;
    if (host != home) {
        rule->machine = commonest_machine(layout);
        rule->item = layout->product;
        land.rules.ids[land.rules.count++] = home->rules.ids[0]; // which its recipes need
    }
    factory_design design = best_fit(&land, layout);
    factory_analysis *analysis =
        analysis_run(data, &design, (analysis_options){ENGINE_FAST, .rates_only = true});
    const item_report *made = FIND(row, analysis->items, row->item == layout->product);
    fraction rate = made ? fraction_add(made->delivered, made->estimated) : FRACTION_ZERO;
    analysis_free(analysis);
    design_free(&design);
    *rule = as_shipped;
    return rate;
}

TEST(the_best_layout_of_each_world_makes_at_most_half_as_much_on_any_other) {
    for (int from = 0; from < COUNT_OF(worlds); from++) {
        const plot_def *home = place_of(from)->plots;
        plot_layout best = layout_of(home, home->layout_count - 1);
        // The move itself loses nothing.
        assert_int_equal(fraction_compare(rate_abroad(&best, home, home), best.rate), 0);
        for (int to = 0; to < COUNT_OF(worlds); to++) {
            fraction rate =
                to == from ? FRACTION_ZERO : rate_abroad(&best, home, place_of(to)->plots);
            if (fraction_compare(twice(rate), best.rate) > 0) {
                fail_msg("%s's layout makes %s of its %s on %s", worlds[from].name,
                         fraction_decimal(rate).text, fraction_decimal(best.rate).text,
                         worlds[to].name);
            }
        }
        plot_layout_free(&best);
    }
}

// A train of 200 is the limit only on a very long line, so this one carries 12, at 6 tiles a shift.
static formatted rate_across(const char *rows, const char *ground) {
    factory_design design =
        sketch(rows, "{'1':{'type':'station','station':1,'item':'iron_ore'},"
                     "'2':{'type':'station','station':2,'item':'iron_ore'},"
                     "'T':{'type':'cart','schedule':[{'station':1,'action':'load'},"
                     "{'station':2,'action':'unload'}]}}");
    design.caps.rules = rules_named("islands");
    design.caps.rules.ground = ground;
    design.caps.rules.width = (int)strlen(ground);
    design.caps.rules.height = 1;
    factory_analysis *analysis = analyse(&design);
    assert_true(analysis->settled);
    formatted rate = delivered_rate(analysis, "iron_ore");
    analysis_free(analysis);
    design_free(&design);
    return rate;
}

TEST(a_gap_is_crossed_at_the_rate_of_its_trains_and_by_nothing_else) {
    assert_string_equal(rate_across("Oe1T====2eC", "=..~~~~~..=").text, "60");
    assert_string_equal(rate_across("Oe1T==========2eC", "=..~~~~~~~~~~~..=").text, "30");
    assert_string_equal(rate_across("Oe1TT=========2eC", "=..~~~~~~~~~~~..=").text, "60");
    assert_string_equal(rate_across("Oe1T====2eC", "=..~~~~~~.=").text, "0"); // a station too far
    assert_string_equal(rate_across("O(.)C", "=...=").text, "240");
    assert_string_equal(rate_across("O(.)C", "=.~.=").text, "0");
    assert_string_equal(rate_across("OeeeC", "=.~.=").text, "0");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_every_plot_care_makes_at_least_twice_the_ready_made_line),
        cmocka_unit_test(the_best_layout_of_each_world_makes_at_most_half_as_much_on_any_other),
        cmocka_unit_test(a_gap_is_crossed_at_the_rate_of_its_trains_and_by_nothing_else),
    };
    data = content_load(NULL, 0, NULL);
    assert(data);
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    content_free(data);
    return failed;
}
