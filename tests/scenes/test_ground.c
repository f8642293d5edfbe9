// Which ground a floor is shown on, and what its picture says of the rules.
#include "base/array.h"
#include "base/looks.h"
#include "base/text.h"
#include "factory/bench.h"
#include "platform/paths.h"
#include "scenes/floor_picture.h"
#include "scenes/part_looks.h"
#include "support/support.h"

static content *data;

static const char *look_of(const content *from, const char *place_name) {
    const place_def *place = &from->places[content_find_place(from, place_name, NULL)];
    return looks_of_grounds[floor_ground_of(from, &place->plots[0], NULL).look];
}

TEST(each_world_has_its_ground_and_a_pack_may_choose_another) {
    static const char *const expected[][2] = {
        {"Earth", "fields"},   {"Luna", "moon"},    {"Mars", "dunes"},   {"Jupiter", "clouds"},
        {"Saturn", "rings"},   {"Uranus", "ice"},   {"Neptune", "deep"}, {"Pluto", "night"},
        {"Bramble", "garden"}, {"Mercury", "plain"}};
    for (int i = 0; i < COUNT_OF(expected); i++) {
        assert_string_equal(look_of(data, expected[i][0]), expected[i][1]);
    }
    assert_int_equal(floor_ground_of(data, NULL, NULL).look, TERRAIN_BENCH);
    assert_null(looks_of_grounds[TERRAIN_COUNT]);

    static const char pack[] =
        "location: [{name: Mercury, plot: [{price: 9, width: 8, height: 8, look: night}]}]\n";
    file_path path = scratch_path("pack.yaml");
    reason why;
    assert_true(file_write(path.text, pack, strlen(pack), &why));
    content *packed = content_load((const char *[]){path.text}, 1, &why);
    assert_string_equal(packed ? look_of(packed, "Mercury") : why.text, "night");
    content_free(packed);
}

TEST(no_two_worlds_have_the_same_ground) {
    floor_ground *seen = NULL;
    for (const place_def *place = data->places; place < data->places + data->place_count; place++) {
        if (!place->plot_count) {
            continue;
        }
        floor_ground own = floor_ground_of(data, &place->plots[0], NULL);
        bool is_shared = FIND(other, seen, floor_ground_color(other) == floor_ground_color(&own));
        assert_string_equal(is_shared ? place->name : "", "");
        arrput(seen, own);
    }
    assert_in_range(LENGTH(seen), 15, data->place_count);
    arrfree(seen);
}

// A test bench under the rule of that kind.
typedef struct {
    factory_engine *engine;
    factory_design design;
    test_bench *bench;
} trial;

static trial start(rule_kind kind, const char *entities) {
    trial self = {engine_new(data, ENGINE_FAST, 1 << 20)};
    char text[1024];
    text_format(text, sizeof text, "{\"entities\": [%s]}", entities);
    for (char *quote = text; (quote = strchr(quote, '\'')) != NULL;) {
        *quote = '"';
    }
    reason why;
    if (!design_from_text(data, text, &self.design, &why)) {
        fail_msg("%s", why.text);
    }
    for (rule_id rule = 0; rule < data->rule_count; rule++) {
        if (data->rules[rule].kind == kind) {
            plot_add_rule(data, &self.design.caps.rules, rule);
        }
    }
    self.bench = bench_new(self.engine, &self.design);
    return self;
}

static void finish(trial *self) {
    bench_free(self->bench);
    design_free(&self->design);
    engine_free(self->engine);
}

static placed_part shown_at(const trial *self, int x, int y) {
    const factory_floor *floor = self->bench->floor;
    part_view live = floor_view_part(floor, floor_part_at(floor, x, y));
    scene_part part = scene_live_part_of(data, &live);
    return floor_place_part(&part);
}

TEST(a_bed_points_at_the_hives_that_it_serves_and_is_bare_with_none) {
    trial self = start(RULE_BEDS, "{'type':'hive','x':0,'y':0}, {'type':'flower_bed','x':2,'y':1},"
                                  "{'type':'hive','x':2,'y':2}, {'type':'flower_bed','x':9,'y':9}");
    placed_part hive = shown_at(&self, 0, 0), bed = shown_at(&self, 2, 1);
    assert_int_equal(bed.rule.links, 1U << DIR_WEST | 1U << DIR_SOUTH);
    assert_false(bed.resting);
    assert_true(shown_at(&self, 9, 9).resting);
    assert_int_equal(hive.rule.yield_by, YIELD_BY_BEDS);
    assert_true(floor_shows_yield(&hive));
    assert_string_equal(hive.name, "Hive");
    finish(&self);
}

TEST(both_ends_of_a_tunnel_know_its_run_and_a_gate_its_buffer) {
    trial self =
        start(RULE_DOMES, "{'type':'tunnel_in','x':1,'y':0}, {'type':'tunnel_out','x':4,'y':0},"
                          "{'type':'tunnel_in','x':1,'y':2}, {'type':'gate','x':1,'y':5},"
                          "{'type':'buffer','x':1,'y':6}, {'type':'buffer','x':2,'y':5}");
    placed_part exit = shown_at(&self, 4, 0);
    assert_int_equal(shown_at(&self, 1, 0).rule.tunnel_tiles, 3);
    assert_int_equal(floor_tunnel_tile(&exit, exit.rule.tunnel_tiles).x, 1);
    assert_int_equal(shown_at(&self, 1, 2).rule.tunnel_tiles, 0);
    assert_int_equal(shown_at(&self, 1, 5).rule.links, 1U << DIR_SOUTH);
    finish(&self);
}

TEST(the_countdown_runs_to_the_turn_of_the_season) {
    static const struct {
        int second, left;
        bool in_flower;
    } moments[] = {
        {0, 60, true}, {59, 1, true}, {60, 240, false}, {299, 1, false}, {300, 60, true}};
    trial self = start(RULE_SEASONS, "{'type':'belt','x':0,'y':0}");
    for (int i = 0; i < COUNT_OF(moments); i++) {
        bench_advance(self.bench, (int64_t)moments[i].second * TICKS_PER_SECOND -
                                      floor_tick(self.bench->floor));
        scene_season season = scene_season_of(data, self.bench->floor);
        assert_int_equal(season.in_flower, moments[i].in_flower);
        assert_int_equal(season.seconds_left, moments[i].left);
    }
    finish(&self);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_world_has_its_ground_and_a_pack_may_choose_another),
        cmocka_unit_test(no_two_worlds_have_the_same_ground),
        cmocka_unit_test(a_bed_points_at_the_hives_that_it_serves_and_is_bare_with_none),
        cmocka_unit_test(both_ends_of_a_tunnel_know_its_run_and_a_gate_its_buffer),
        cmocka_unit_test(the_countdown_runs_to_the_turn_of_the_season),
    };
    data = content_load(NULL, 0, NULL);
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    content_free(data);
    return failed;
}
