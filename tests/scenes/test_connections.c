// The picture of a floor shows the connections that the engine makes, and no others.
#include "factory/bench.h"
#include "scenes/floor_picture.h"
#include "scenes/part_looks.h"
#include "support/support.h"

enum { SIDE = 10, FLOORS = 300 };

// Crowded, with every type that the content has. Half are belts, so that there is much to join.
static factory_design random_design(const content *data, dice *source) {
    factory_design design = {0};
    for (int i = 0; i < SIDE * SIDE; i++) {
        machine_id type = roll(source, 0, 1) ? content_find_machine(data, "belt", NULL)
                                             : (machine_id)roll(source, 0, data->machine_count - 1);
        arrput(design.parts, part_make(type, i % SIDE, i / SIDE, (part_dir)roll(source, 0, 3)));
        reason why;
        if (!design_check(data, &design, &why)) {
            (void)arrpop(design.parts);
        }
    }
    return design;
}

static floor_picture picture_of(const content *data, const factory_floor *floor, arena *memory) {
    int count = floor_part_count(floor);
    scene_part *parts = ARENA_ARRAY(memory, scene_part, count);
    for (int i = 0; i < count; i++) {
        part_view live = floor_view_part(floor, i);
        parts[i] = scene_live_part_of(data, &live);
    }
    floor_picture picture = {{.visible = {0, 0, 2 * SIDE, 2 * SIDE}}};
    floor_fill_picture(&picture, &(floor_scene){.parts = parts, .part_count = count}, memory);
    assert_int_equal(picture.part_count, count);
    return picture;
}

static void expect_same_joins(const factory_floor *floor, int index, const placed_part *shown) {
    part_view live = floor_view_part(floor, index);
    // What passes between a tunnel's ends is out of sight.
    unsigned ahead = 1U << live.part.dir, behind = 1U << part_dir_turned(live.part.dir, 2);
    unsigned fed_from = live.fed_from & ~(shown->kind == PART_TUNNEL_OUT ? behind : 0);
    unsigned feeds = live.feeds & ~(shown->kind == PART_TUNNEL_IN ? ahead : 0);
    assert_int_equal(shown->feeds, fed_from);
    if (!part_kind_is_rail(shown->kind)) {
        assert_int_equal(shown->joins, fed_from | feeds);
    }
    floor_tile next = tile_toward(part_tile(&live.part, 0), live.part.dir);
    bool faces_a_part = floor_part_at(floor, next.x, next.y) != NO_ID;
    assert_int_equal(shown->dead_end, shown->kind == PART_BELT && faces_a_part && !feeds);
}

TEST(picture_and_engine_agree_on_any_floor) {
    reason why;
    content *base = content_load(NULL, 0, &why);
    assert_non_null(base);
    content_source *sources = NULL;
    for (int i = 0; i < base->source_count; i++) {
        arrput(sources, base->sources[i]);
    }
    arrput(sources,
           ((content_source){"test", "test.yaml",
                             "machine: [{name: sluice, kind: gate}, {name: planter, kind: bed},"
                             " {name: fan, kind: cooler}, {name: vat, length: 3, width: 2}]"}));
    content *data = content_from_sources(sources, LENGTH(sources), &why);
    assert_non_null(data);
    arrfree(sources);
    content_free(base);
    factory_engine *engine = engine_new(data, ENGINE_REFERENCE, 0);
    dice source = {18};
    bool met[PART_KIND_COUNT] = {0};
    for (int round = 0; round < FLOORS; round++) {
        factory_design design = random_design(data, &source);
        test_bench *bench = bench_new(engine, &design);
        arena memory = {0};
        floor_picture picture = picture_of(data, bench->floor, &memory);
        for (int i = 0; i < picture.part_count; i++) {
            expect_same_joins(bench->floor, i, &picture.parts[i]);
            met[data->machines[design.parts[i].type].kind] = true;
        }
        arena_free(&memory);
        bench_free(bench);
        design_free(&design);
    }
    for (part_kind kind = 0; kind < PART_KIND_COUNT; kind++) {
        assert_true(met[kind]);
        assert_true(part_kinds[kind].flat || part_kinds[kind].labels[PART_LABELS - 1]);
    }
    engine_free(engine);
    content_free(data);
}

TEST(a_belt_joins_the_side_of_a_merger_but_not_of_a_splitter) {
    scene_part parts[] = {{PART_BELT, {0, 0}},
                          {PART_SPLITTER, {1, 0}, DIR_SOUTH},
                          {PART_BELT, {3, 0}},
                          {PART_MERGER, {4, 0}, DIR_SOUTH}};
    floor_picture picture = {{.visible = {0, 0, 5, 1}}};
    arena memory = {0};
    floor_fill_picture(&picture, &(floor_scene){.parts = parts, .part_count = 4}, &memory);
    assert_true(picture.parts[0].dead_end);
    assert_int_equal(picture.parts[1].joins, 0);
    assert_false(picture.parts[2].dead_end);
    assert_int_equal(picture.parts[3].joins, 1 << DIR_WEST);
    arena_free(&memory);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(picture_and_engine_agree_on_any_floor),
        cmocka_unit_test(a_belt_joins_the_side_of_a_merger_but_not_of_a_splitter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
