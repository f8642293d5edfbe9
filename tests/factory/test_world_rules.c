// Each world rule and the parts that come with them, on floors small enough to work out by hand.
#include "base/array.h"
#include "base/text.h"
#include "workshop.h"

static const char legend[] =
    "{'H':{'type':'skep','recipe':'swarming'}, 'b':{'type':'planter'}, 'c':{'type':'fan'},"
    "'D':{'type':'tunnel_in','dir':'south'}, 'd':{'type':'tunnel_out','dir':'south'},"
    "'V':{'type':'vat','recipe':'budding'}, 'W':{'type':'vat','recipe':'mashing'},"
    "'F':{'type':'priority_splitter','filter':'mash','first':'right'},"
    "'o':{'type':'sluice','condition':{'over':20}}, 'u':{'type':'sluice','condition':{'under':5}},"
    "'Q':{'type':'quarry'}}";

static factory_design ruled(const char *rules, const char *rows) {
    factory_design design = sketch(rows, legend);
    design.caps.rules = rules_named(rules);
    return design;
}

static formatted rate_of(const factory_design *design, const char *item) {
    factory_analysis *analysis = analyse(design);
    assert_true(analysis->settled);
    formatted rate = delivered_rate(analysis, item);
    analysis_free(analysis);
    return rate;
}

static formatted rate(const char *rules, const char *rows, const char *item) {
    factory_design design = ruled(rules, rows);
    formatted found = rate_of(&design, item);
    design_free(&design);
    return found;
}

#define EXPECT_RATE(rules, rows, item, wanted) \
    assert_string_equal(rate(rules, rows, item).text, wanted)

static void expect_bottleneck(const char *rules, const char *rows, const char *title,
                              const char *gain) {
    factory_design design = ruled(rules, rows);
    factory_analysis *analysis = analyse(&design);
    const bottleneck *found = analysis->bottlenecks;
    while (found < analysis->bottlenecks + LENGTH(analysis->bottlenecks) &&
           found->kind != BOTTLENECK_RULE) {
        found++;
    }
    assert_true(found < analysis->bottlenecks + LENGTH(analysis->bottlenecks));
    assert_string_equal(found->title, title);
    assert_string_equal(fraction_exact(found->gain).text, gain);
    analysis_free(analysis);
    design_free(&design);
}

// A plot of one row of ground, over iron ore.
typedef struct {
    plot_def plot;
    test_site site;
} ruled_site;

static ruled_site *open_site(const char *rules, const char *ground) {
    ruled_site *self = NEW(ruled_site);
    self->plot = *test_plot();
    self->plot.rules = rules_named(rules);
    self->plot.rules.ground = ground;
    self->plot.rules.width = ground ? (int32_t)strlen(ground) : 0;
    self->plot.rules.height = 1;
    self->site.engine = engine_new(test_content(), ENGINE_FAST, ENGINE_CACHE_BYTES);
    self->site.floor = floor_new(self->site.engine, &self->plot, 100, 0);
    self->site.store.capacity = INT32_MAX;
    return self;
}

static void close_site(ruled_site *self) {
    floor_free(self->site.floor);
    engine_free(self->site.engine);
    free(self);
}

static void build(ruled_site *self, const char *rows) {
    factory_design design = sketch(rows, legend);
    for (int i = 0; i < LENGTH(design.parts); i++) {
        edit_floor(self->site.floor, EDIT_BUILD, design.parts[i], &self->site.store);
    }
    design_free(&design);
}

static void expect_refusal(const ruled_site *self, const char *json, const char *words) {
    edit_quote quote;
    reason why;
    floor_edit edit = {EDIT_BUILD, entity(json)};
    assert_false(floor_check_edits(self->site.floor, &edit, 1, &quote, &why));
    if (!strstr(why.text, words)) {
        fail_msg("\"%s\" lacks \"%s\"", why.text, words);
    }
}

TEST(a_wide_machine_works_by_every_edge_whichever_way_it_is_turned) {
    factory_design design = ruled("", ".CC.\n.^^.\n.Q.>C\n...>C\n.vv\n.CC");
    for (int turn = 0; turn < 8; turn++) {
        factory_analysis *analysis = analyse(&design);
        assert_int_equal(analysis->footprint, 16);
        for (int i = 0; i < LENGTH(analysis->parts); i++) {
            if (analysis->parts[i].type == type_named("chest")) {
                assert_string_equal(fraction_exact(analysis->parts[i].rates[0].rate).text, "5");
            }
        }
        analysis_free(analysis);
        (turn == 3 ? design_flip : design_turn)(test_content(), &design);
        assert_true(design_check(test_content(), &design, NULL));
    }
    design_free(&design);
}

TEST(a_wide_machine_covers_its_tiles) {
    ruled_site *self = open_site("", NULL);
    edit_floor(self->site.floor, EDIT_BUILD, entity("{'type':'vat','x':1,'y':1,'dir':'north'}"),
               &self->site.store);
    for (int i = 0; i < 25; i++) {
        int x = i % 5, y = i / 5;
        bool covered = x >= 1 && x <= 2 && y >= 1 && y <= 3;
        assert_int_equal(floor_part_at(self->site.floor, x, y), covered ? 0 : NO_ID);
    }
    expect_refusal(self, "{'type':'belt','x':2,'y':3}", "Vat is in the way at 2,3.");
    expect_refusal(self, "{'type':'skep','x':63,'y':5}", "off the plot");
    expect_refusal(self, "{'type':'quarry','x':5,'y':29}", "5,30 has another");
    close_site(self);
}

TEST(only_tunnels_join_domes_and_only_the_pad_takes_chests) {
    ruled_site *self = open_site("bubbles", "..___.=#");
    expect_refusal(self, "{'type':'belt','x':2,'y':0}", "at 2,0. Build in the domes.");
    expect_refusal(self, "{'type':'track','x':2,'y':0}", "outside the domes");
    expect_refusal(self, "{'type':'assembler','x':1,'y':0}", "at 2,0");
    expect_refusal(self, "{'type':'belt','x':7,'y':0}", "Rock");
    expect_refusal(self, "{'type':'chest','x':5,'y':0}", "landing pad");
    expect_refusal(self, "{'type':'supply','x':5,'y':0}", "landing pad");
    build(self, "M(...)C");
    factory_design design = floor_design(self->site.floor);
    assert_string_equal(rate_of(&design, "iron_ore").text, "30");
    design_free(&design);
    close_site(self);
}

TEST(no_tunnel_passes_a_gap_or_a_hedge) {
    ruled_site *self = open_site("floes maze", "..~.=..%.");
    build(self, "M(......)");
    expect_refusal(self, "{'type':'tunnel_out','x':3,'y':0}", "gap at 2,0. Only trains cross.");
    expect_refusal(self, "{'type':'tunnel_in','x':6,'y':0}", "hedge at 7,0. Keep off");
    expect_refusal(self, "{'type':'station','x':2,'y':0}", "over the gap");
    expect_refusal(self, "{'type':'track','x':7,'y':0}", "on the hedge");
    build(self, "..=");
    close_site(self);

    // Taking down the nearer exit leaves the entrance facing the farther one.
    self = open_site("maze", "...%.=");
    build(self, "M().)C");
    edit_floor(self->site.floor, EDIT_REMOVE, entity("{'type':'belt','x':2,'y':0}"),
               &self->site.store);
    site_run_shifts(&self->site, 10);
    assert_int_equal(self->site.store.delivered[item_named("iron_ore")], 0);
    assert_true(view_at(self->site.floor, 1, 0).effect.forbidden);
    factory_design design = floor_design(self->site.floor);
    assert_string_equal(rate_of(&design, "iron_ore").text, "0");
    design_free(&design);
    close_site(self);
}

TEST(a_hive_yields_by_the_beds_that_touch_it) {
    EXPECT_RATE("meadow", "H.>C", "iron_ore", "3");
    EXPECT_RATE("meadow", "b..b\nbH.>C\n...b", "iron_ore", "12"); // corners don't touch
    EXPECT_RATE("meadow", ".bb\nbH.>C\nb..b\n.bb", "iron_ore", "30");
    EXPECT_RATE("meadow", "H.>C\n\nbb\nH.>C", "iron_ore", "24");
    EXPECT_RATE("meadow", "H.>C\n..b", "iron_ore", "15/2");
    EXPECT_RATE("", "H.>C", "iron_ore", "3"); // the bench takes the rule from the recipe
    EXPECT_RATE("maze", "H.>C", "iron_ore", "0");
    expect_bottleneck("meadow", "H.>C\n\nbb", "Skep touches only 2 beds", "18");
    expect_bottleneck("maze", "H.>C", "Skep breaks a rule", "0");
}

static const bottleneck *titled(const factory_analysis *analysis, const char *title) {
    return FIND(limit, analysis->bottlenecks, strstr(limit->title, title));
}

// The ground has rows of equal length, each ended by '\n'. Gives the fix, as it is worded when
// there are no edits for it, and then its gain.
static const char *advice(const char *rules, const char *ground, const char *rows,
                          const char *title) {
    static char words[600];
    char tiles[256] = "";
    factory_design design = ruled(rules, rows);
    plot_rules *land = &design.caps.rules;
    for (const char *row = ground; row && *row; row += land->width + 1, land->height++) {
        land->width = (int32_t)strcspn(row, "\n");
        text_append(tiles, sizeof tiles, "%.*s", land->width, row);
        land->ground = tiles;
    }
    factory_analysis *analysis =
        analysis_run(test_content(), &design, (analysis_options){ENGINE_FAST, .limits_only = true});
    const bottleneck *limit = titled(analysis, title);
    text_format(words, sizeof words, "%s +%s", limit ? limit->fix : "None.",
                limit ? fraction_exact(limit->gain).text : "0");
    analysis_free(analysis);
    design_free(&design);
    return words;
}

TEST(advice_on_yields_counts_only_the_beds_and_coolers_that_there_is_ground_for) {
    const char *fix = advice("meadow", "...=\n..##\n..##\n", "H.>C", "touches no beds");
    assert_contains(fix, "There is room for 2 more");
    assert_contains(fix, "+9");
    EXPECT_RATE("meadow", "H.>C\n\nbb", "iron_ore", "12"); // 3 without them
    assert_contains(advice("meadow", "...=\n..##\n", "H.>C", "beds"), "None.");
    assert_contains(advice("meadow", "...=\n..##\n", "H.>C", "busy, but yields 10%"),
                    "another skep");

    fix = advice("meadow", "...=\n..##\n.###\n", "H.>C\n\n>", "touches no beds");
    assert_contains(fix, "Lead the belt at 0,2 another way");
    assert_contains(fix, "+9/2");

    fix = advice("swelter", "=...=\n#####\n=...=\n", "O>S>C\n\nO>S>C", "runs hot");
    assert_contains(fix, "move it more than 3 tiles from the others. +4");
}

TEST(a_burst_that_backs_up_wants_a_buffer) {
    const char *fix = advice("spring", NULL, "M>>S>C", "backs up in season");
    assert_contains(fix, "in place of this belt");
    assert_contains(fix, "+1");
    EXPECT_RATE("spring", "M>>S>C", "iron_plate", "5");
    EXPECT_RATE("spring", "M>BS>C", "iron_plate", "6");
    assert_contains(advice("spring", NULL, "M>BS>C", "backs up in season"), "None.");
}

TEST(a_belt_that_is_full_only_in_season_is_a_bottleneck) {
    const char *rows = "M>>>>C\nM>^\nM>^";
    const char *fix = advice("spring", NULL, rows, "Belt at capacity");
    assert_contains(fix, "to the fast belt");
    assert_contains(fix, "+26/5");
    EXPECT_RATE("spring", rows, "iron_ore", "64/5");
    EXPECT_RATE("spring", "M>fffC\nM>^\nM>^", "iron_ore", "18");
}

TEST(advice_proposes_nothing_that_a_rule_or_the_ground_forbids) {
    assert_contains(
        advice("bubbles", "..._.=\n", "M>>", "leads nowhere"),
        "Only a tunnel crosses what lies ahead. Lead it on to a chest on the landing pad.");
    assert_contains(advice("bubbles", "........_=\n.........=\n", "M>W..>>>", "Belt leads nowhere"),
                    "Only a tunnel crosses what lies ahead. It is half made");
    assert_contains(advice("floes", "...~.=\n", "M>>", "leads nowhere"), "Only a train");
    assert_contains(advice("maze", "...%.=\n", "M>>", "leads nowhere"), "round the hedge");
    assert_contains(advice("tilt", NULL, "M", "no way out"), "east or west, or a tunnel");
    assert_contains(advice("bubbles", "=...=\n", "O>S>C", "at capacity"), "No ground is free");
    assert_contains(advice("bubbles", "=...=.\n", "O>S>C", "at capacity"), "Add another");

    factory_design design = ruled("swelter", "O>S>C");
    design.caps.power_capped = true;
    factory_analysis *analysis = analyse(&design);
    assert_string_equal(titled(analysis, "power")->fix,
                        "Add 2 power, with a generator that is kept fed.");
    analysis_free(analysis);
    design_free(&design);
}

TEST(foam_collapses_on_its_seventh_tile) {
    EXPECT_RATE("froth", "M>>>>>>C", "iron_ore", "30");
    EXPECT_RATE("froth", "M>>>>>>>C", "iron_ore", "0");
    EXPECT_RATE("froth", "M(....)C", "iron_ore", "30");
    EXPECT_RATE("froth", "M>(....)C", "iron_ore", "0");
    EXPECT_RATE("froth", "M>>>B>>>C", "iron_ore", "0");
    EXPECT_RATE("froth", "M>>>>>>S>>>>>>>C", "iron_plate", "20");
    EXPECT_RATE("froth", "I>>>>>>>C", "iron_plate", "60");
    EXPECT_RATE("froth", "M>>>>>>>C\n......^\n......M", "iron_ore", "0"); // the longer way counts
    expect_bottleneck("froth", "M>>>>>>>>>C", "Iron ore collapses", "30");

    ruled_site *self = open_site("froth", "........=");
    expect_refusal(self, "{'type':'station','x':0,'y':0,'item':'iron_ore'}", "can't go by train");
    build(self, "M>>>>>>>C");
    site_run_shifts(&self->site, 10);
    int64_t held[CONTENT_MAX_ITEMS] = {0};
    floor_count_items(self->site.floor, held);
    assert_int_equal(self->site.store.lost[item_named("iron_ore")] + held[item_named("iron_ore")],
                     29);
    part_effect fourth = view_at(self->site.floor, 4, 0).effect;
    assert_int_equal(effect_tiles_left(test_content(), &self->plot.rules, &fourth), 2);
    assert_true(view_at(self->site.floor, 7, 0).effect.collapses);
    close_site(self);
}

TEST(only_tunnels_carry_north_and_south) {
    EXPECT_RATE("tilt", "M>D\n\nC<d\n", "iron_ore", "0");
    EXPECT_RATE("tilt", "M>D\n\n..d\n.C<", "iron_ore", "30");
    EXPECT_RATE("tilt", "M>Y\n..D\n..d\n..G>C", "iron_ore", "30");
    EXPECT_RATE("", "M>Y\n..>C", "iron_ore", "30");
    EXPECT_RATE("tilt", "M>Y\n..>C", "iron_ore", "0");
    EXPECT_RATE("tilt", "M>d\n..>C", "iron_ore", "0");
    ruled_site *self = open_site("tilt", NULL);
    expect_refusal(self, "{'type':'belt','x':0,'y':0,'dir':'north'}", "north here. Belts run");
    expect_refusal(self, "{'type':'buffer','x':0,'y':0,'dir':'south'}", "can't face south");
    expect_refusal(self, "{'type':'tunnel_in','x':0,'y':0}", "can't face east");
    expect_refusal(self, "{'type':'track','x':0,'y':0}", "No railway");
    build(self, ">");
    floor_edit turn = {EDIT_CHANGE, entity("{'type':'belt','x':0,'y':0,'dir':'south'}")};
    assert_false(floor_check_edits(self->site.floor, &turn, 1, &(edit_quote){0}, NULL));
    close_site(self);
}

TEST(a_primed_loop_starts_itself_and_its_half_made_goods_stay_on_the_floor) {
    static const char loop[] = "V..eFeC\n....s\n..nww";
    assert_string_not_equal(rate("", loop, "coal").text, "0");
    EXPECT_RATE("", "O>W..>C", "mash", "0");
    ruled_site *self = open_site("", NULL);
    expect_refusal(self, "{'type':'supply','x':0,'y':0,'item':'mash'}", "half made");
    expect_refusal(self, "{'type':'skep','x':0,'y':0,'recipe':'swarming'}", "the rule is Meadow");
    build(self, "V");
    edit_floor(self->site.floor, EDIT_REMOVE, entity("{'type':'vat','x':2,'y':1}"),
               &self->site.store);
    assert_int_equal(self->site.store.stock[item_named("mash")], 0);
    assert_int_equal(self->site.store.lost[item_named("mash")], 1);
    close_site(self);
}

TEST(heat_lowers_yields_unless_powered_coolers_draw_it_off) {
    EXPECT_RATE("swelter", "O>S>C", "iron_plate", "12");
    EXPECT_RATE("swelter", "..c\nO>S>C\n..c", "iron_plate", "20");
    EXPECT_RATE("swelter", "O>S>C\n\n\nO>S>C", "iron_plate", "16");
    EXPECT_RATE("swelter", "O>S>C\n\n\n\nO>S>C", "iron_plate", "24");
    EXPECT_RATE("swelter", "O>S>C\n..c\nO>S>C", "iron_plate", "24");
    expect_bottleneck("swelter", "O>S>C", "Smelter runs hot", "8");

    factory_design design = ruled("swelter", "..c\nO>S>C\n..c");
    design.caps.power_capped = true;
    design.caps.power = 7; // of 8
    arrput(design.parts, entity("{'type':'solar','x':9,'y':9}"));
    assert_string_equal(rate_of(&design, "iron_plate").text, "0");
    design_free(&design);
    ruled_site *self = open_site("swelter", NULL);
    expect_refusal(self, "{'type':'solar','x':0,'y':0}", "no sun");
    close_site(self);
}

TEST(a_vine_works_one_minute_in_five_and_a_month_of_it_is_cached) {
    EXPECT_RATE("spring", "M>C", "iron_ore", "6");
    EXPECT_RATE("spring", "M>B>S>C", "iron_plate", "6");
    EXPECT_RATE("spring", "M>S>C", "iron_plate", "24/5"); // 19 in season, and 5 that wait
    ruled_site *self = open_site("spring", "..=");
    build(self, "M>C");
    site_run_shifts(&self->site, 30);
    assert_true(view_at(self->site.floor, 0, 0).resting);
    site_run_shifts(&self->site, 20);
    assert_false(view_at(self->site.floor, 0, 0).resting);
    int64_t before = self->site.store.delivered[item_named("iron_ore")];
    site_run_shifts(&self->site, 30 * 24 * 60 * SHIFTS_PER_MINUTE);
    assert_int_equal(self->site.store.delivered[item_named("iron_ore")] - before, 30 * 24 * 60 * 6);
    assert_in_range(engine_cache_report(self->site.engine).misses, 1, 50);
    close_site(self);
}

TEST(a_gate_follows_the_buffer_beside_it) {
    ruled_site *self = open_site("", NULL);
    build(self, "M>B\n\n\nM>B\nM>o>C\n\nM>uB\n\nM>o>C");
    site_run_shifts(&self->site, 5);
    assert_true(view_at(self->site.floor, 2, 4).resting);
    assert_int_equal(self->site.store.delivered[item_named("iron_ore")], 0);
    assert_int_equal(view_at(self->site.floor, 2, 4).line, view_at(self->site.floor, 2, 3).line);
    site_run_shifts(&self->site, 20);
    assert_false(view_at(self->site.floor, 2, 4).resting);
    assert_true(self->site.store.delivered[item_named("iron_ore")] > 0);
    assert_in_range(view_at(self->site.floor, 3, 6).stored, 5, 8);
    assert_true(view_at(self->site.floor, 2, 8).resting); // it has no buffer
    close_site(self);
}

TEST(a_ghost_has_the_effect_that_it_will_have_when_built) {
    ruled_site *self = open_site("meadow froth", NULL);
    build(self, "bb\n\n..>>");
    factory_part ghosts[] = {entity("{'type':'skep','x':0,'y':1,'recipe':'swarming'}"),
                             entity("{'type':'belt','x':4,'y':2}")};
    static const char *const words[] = {"Touches 2 beds. Yields 40%.",
                                        "Iron ore lasts 3 more tiles."};
    part_effect effects[COUNT_OF(ghosts)];
    floor_preview(self->site.floor, ghosts, COUNT_OF(ghosts), effects);
    for (int i = 0; i < COUNT_OF(ghosts); i++) {
        edit_floor(self->site.floor, EDIT_BUILD, ghosts[i], &self->site.store);
        part_effect built = view_at(self->site.floor, ghosts[i].x, ghosts[i].y).effect;
        const plot_rules *rules = floor_rules(self->site.floor);
        assert_string_equal(
            effect_describe(test_content(), rules, ghosts[i].type, &effects[i]).text, words[i]);
        assert_string_equal(effect_describe(test_content(), rules, ghosts[i].type, &built).text,
                            words[i]);
    }
    close_site(self);
}

TEST(a_bench_with_no_rules_follows_the_recipes_on_it) {
    factory_engine *engine = engine_new(test_content(), ENGINE_FAST, 0);
    test_bench *bench = bench_new(engine, &(factory_design){0});
    factory_part hive = entity("{'type':'skep','x':0,'y':0,'recipe':'swarming'}");
    edit_floor(bench->floor, EDIT_BUILD, hive, &bench->store);
    assert_int_equal(view_at(bench->floor, 1, 1).effect.waste, 90);
    edit_floor(bench->floor, EDIT_REMOVE, hive, &bench->store);
    assert_int_equal(floor_rules(bench->floor)->count, 0);
    bench_free(bench);
    engine_free(engine);
}

TEST(a_design_carries_its_rules_and_its_gates) {
    factory_design design = ruled("froth maze", "M>oB"), copy;
    json_t *json = design_to_json(test_content(), &design);
    assert_true(design_from_json(test_content(), json, &copy, NULL));
    assert_true(design_equal(&design, &copy));
    assert_int_equal(copy.caps.rules.count, 2);
    json_decref(json);
    design_free(&design);
    design_free(&copy);
    static const char *const bad[][2] = {
        {"{\"caps\":{\"rules\":[\"frith\"]},\"entities\":[]}", "Did you mean froth?"},
        {"{\"caps\":{\"rules\":[\"spring\",\"blink\"]},\"entities\":[]}", "only one rule"},
        {"{\"entities\":[{\"type\":\"sluice\",\"x\":0,\"y\":0,\"condition\":{\"under\":0}}]}",
         "from 1"},
        {"{\"entities\":[{\"type\":\"sluice\",\"x\":0,\"y\":0,\"condition\":{\"item\":\"coal\","
         "\"over\":0}}]}",
         "counts the buffer"}};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        reason why;
        assert_false(design_from_text(test_content(), bad[i][0], &copy, &why));
        assert_non_null(strstr(why.text, bad[i][1]));
    }
}

TEST(a_pack_draws_ground_and_deposits) {
    content *data = test_content_with("location:\n"
                                      "  name: Earth\n"
                                      "  plot:\n"
                                      "    price: 1\n"
                                      "    rule: [maze, floes]\n"
                                      "    legend: {c: coal, i: iron_ore}\n"
                                      "    ground: |\n"
                                      "      #cc%=\n"
                                      "      iccc~\n");
    const plot_def *plot = &data->places[content_find_place(data, "Earth", NULL)].plots[0];
    assert_true(plot->width == 5 && plot->height == 2 && plot->rules.count == 2);
    assert_string_equal(plot->rules.ground, "#..%=....~");
    for (int i = 0; i < 10; i++) {
        char mark = "#cc%=iccc~"[i];
        item_id ore = mark == 'c'   ? item_named("coal")
                      : mark == 'i' ? item_named("iron_ore")
                                    : NO_ID;
        assert_int_equal(plot_deposit_at(plot, i % 5, i / 5), ore);
    }
    content_free(data);
}

TEST(a_part_that_faces_the_wrong_way_is_named_as_the_cause) {
    assert_contains(advice("bubbles", NULL, "Mv\n.>C", "no way out"),
                    "Turn the belt at 1,0 to face east, and take its iron ore to a chest. +30");
    assert_contains(advice("bubbles", NULL, "M>W..v", "no way out"),
                    "Turn the belt at 5,0 to face east, and take its mash to a machine that uses");
    assert_contains(
        advice("bubbles", NULL, "M>><>C", "leads nowhere"),
        "The belt ahead faces the wrong way to take its iron ore. Turn that to face east");
    // One that is in use is left alone.
    assert_contains(advice("bubbles", NULL, "O>>C\n.M", "no way out"), "Lay a belt");
}

TEST(no_gain_is_promised_in_goods_that_no_chest_takes) {
    assert_contains(advice("bubbles", NULL, "M>W", "no way out"), "a machine that uses it. +0");
}

TEST(machines_that_are_placed_alike_are_promised_the_same) {
    factory_design design = ruled("swelter", "O>S>C\n....^\nO>S>^");
    factory_analysis *analysis = analyse(&design);
    int hot = 0;
    EACH(limit, analysis->bottlenecks) {
        if (limit->kind != BOTTLENECK_RULE) {
            continue;
        }
        hot++;
        assert_contains(limit->fix, "serves its neighbor too");
        assert_string_equal(fraction_exact(limit->gain).text, "12"); // 8, and 4 next door
    }
    assert_int_equal(hot, 2);
    analysis_free(analysis);
    design_free(&design);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wide_machine_works_by_every_edge_whichever_way_it_is_turned),
        cmocka_unit_test(a_wide_machine_covers_its_tiles),
        cmocka_unit_test(only_tunnels_join_domes_and_only_the_pad_takes_chests),
        cmocka_unit_test(no_tunnel_passes_a_gap_or_a_hedge),
        cmocka_unit_test(a_hive_yields_by_the_beds_that_touch_it),
        cmocka_unit_test(foam_collapses_on_its_seventh_tile),
        cmocka_unit_test(only_tunnels_carry_north_and_south),
        cmocka_unit_test(a_primed_loop_starts_itself_and_its_half_made_goods_stay_on_the_floor),
        cmocka_unit_test(heat_lowers_yields_unless_powered_coolers_draw_it_off),
        cmocka_unit_test(a_vine_works_one_minute_in_five_and_a_month_of_it_is_cached),
        cmocka_unit_test(a_gate_follows_the_buffer_beside_it),
        cmocka_unit_test(a_ghost_has_the_effect_that_it_will_have_when_built),
        cmocka_unit_test(a_bench_with_no_rules_follows_the_recipes_on_it),
        cmocka_unit_test(a_design_carries_its_rules_and_its_gates),
        cmocka_unit_test(a_pack_draws_ground_and_deposits),
        cmocka_unit_test(
            advice_on_yields_counts_only_the_beds_and_coolers_that_there_is_ground_for),
        cmocka_unit_test(a_burst_that_backs_up_wants_a_buffer),
        cmocka_unit_test(advice_proposes_nothing_that_a_rule_or_the_ground_forbids),
        cmocka_unit_test(a_belt_that_is_full_only_in_season_is_a_bottleneck),
        cmocka_unit_test(a_part_that_faces_the_wrong_way_is_named_as_the_cause),
        cmocka_unit_test(no_gain_is_promised_in_goods_that_no_chest_takes),
        cmocka_unit_test(machines_that_are_placed_alike_are_promised_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
