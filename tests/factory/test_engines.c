// The engines agree, time in pieces equals time at once, saves change nothing, items are conserved.
#include "base/array.h"
#include "base/hash.h"
#include "base/text.h"
#include "factory/floor/inside.h"
#include "workshop.h"

enum { FLOORS = 2, TINY_CACHE = 8000 };

// One world: floors that share a warehouse, and a way of running them.
typedef struct {
    factory_engine *engine;
    factory_floor *floors[FLOORS];
    factory_warehouse store;
    const plot_def *plot;
    int power;
    bool restless; // it runs in small pieces, is looked at, and is saved and loaded
    bool outlined; // its lines use outlines from the start, even if they repeat
} world_copy;

// STARJAR_SOAK=N multiplies the number of seeds.
static int seeds(int usual) {
    int64_t factor = 1;
    const char *soak = getenv("STARJAR_SOAK");
    return usual * (int)(soak && text_to_int(soak, &factor) ? factor : 1);
}

static void reload(world_copy *world, int index) {
    json_t *saved = floor_to_json(world->floors[index]);
    reason why;
    factory_floor *loaded = floor_from_json(world->engine, world->plot, world->power, saved, &why);
    if (!loaded) {
        fail_msg("%s", why.text);
    }
    floor_free(world->floors[index]);
    world->floors[index] = loaded;
    json_decref(saved);
}

static void insist_on_outlines(factory_floor *floor) {
    for (int i = 0; i < floor->line_count; i++) {
        floor->lines[i].habit = (line_habit){USES_OUTLINES};
    }
}

static void advance(world_copy *world, dice *whim, int64_t until) {
    while (world->outlined && floor_tick(world->floors[0]) < until) {
        for (int i = 0; i < FLOORS; i++) {
            insist_on_outlines(world->floors[i]);
        }
        int64_t next = (floor_tick(world->floors[0]) / SHIFT_TICKS + 1) * SHIFT_TICKS;
        floor_advance(world->floors, FLOORS, &world->store, MIN(next, until));
    }
    for (int piece = 0; world->restless && piece < 3; piece++) {
        int64_t now = floor_tick(world->floors[0]);
        floor_advance(world->floors, FLOORS, &world->store, roll(whim, now, until));
        int index = (int)roll(whim, 0, FLOORS - 1);
        if (!roll(whim, 0, 7)) {
            reload(world, index);
        }
        for (int part = 0; part < floor_part_count(world->floors[index]); part += 7) {
            assert_in_range(floor_view_part(world->floors[index], part).progress, 0, 1000);
        }
    }
    floor_advance(world->floors, FLOORS, &world->store, until);
}

static void expect_same(const world_copy *a, const world_copy *b, uint64_t seed) {
    for (int i = 0; i < FLOORS; i++) {
        json_t *left = floor_to_json(a->floors[i]), *right = floor_to_json(b->floors[i]);
        const json_t *parts = json_object_get(left, "parts");
        for (size_t part = 0; part < json_array_size(parts); part++) {
            json_t *ours = json_array_get(parts, part);
            json_t *theirs = json_array_get(json_object_get(right, "parts"), part);
            if (!json_equal(ours, theirs)) {
                fail_msg("Seed %" PRIu64 ": %s differs from %s", seed, json_dumps(ours, 0),
                         json_dumps(theirs, 0));
            }
        }
        assert_true(json_equal(left, right));
        json_decref(left);
        json_decref(right);
    }
    assert_memory_equal(&a->store, &b->store, sizeof a->store);
}

static void change_stock(factory_warehouse *store, dice source) {
    static const char *const names[] = {"iron_ore", "iron_plate", "copper_plate", "copper_cable"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        item_id item = item_named(names[i]);
        int64_t stock = roll(&source, 0, 3) ? roll(&source, 0, 3000) : roll(&source, 0, 30);
        store->used += (stock - store->stock[item]) * test_content()->items[item].space;
        store->stock[item] = stock;
    }
}

static void edit_all(world_copy *worlds, int count, dice *source, random_plan plan) {
    int index = (int)roll(source, 0, FLOORS - 1);
    // Drawn from the first world alone, since looking at a floor takes it off the cache's path.
    floor_edit edit = random_edit(source, plan, worlds[0].floors[index]);
    edit_quote quote;
    if (floor_check_edits(worlds[0].floors[index], &edit, 1, &quote, NULL)) {
        for (int i = 0; i < count; i++) {
            floor_apply_edits(worlds[i].floors[index], &edit, 1, &worlds[i].store);
        }
    }
}

static void open_worlds(world_copy *worlds, int count, dice *source, random_plan plan,
                        random_land *land) {
    if (plan.ruled) {
        random_land_fill(land, source, plan.miners);
    }
    int power = (int)(roll(source, 0, 2) ? 1000 : roll(source, 2, 30));
    int64_t tick = roll(source, 0, 1000), capacity = roll(source, 0, 3) ? 1000000 : 4000;
    for (int index = 0; index < FLOORS; index++) {
        factory_design design = random_design(source, plan);
        for (int i = 0; i < count; i++) {
            worlds[i].power = power;
            worlds[i].store.capacity = capacity;
            worlds[i].plot = plan.ruled ? &land->plot : test_plot();
            worlds[i].floors[index] =
                plan.ruled ? build_what_fits(worlds[i].engine, &land->plot, &design, power, tick)
                           : build_floor(worlds[i].engine, &design, power, tick, &worlds[i].store);
        }
        design_free(&design);
    }
}

static void close_world(world_copy *world) {
    for (int i = 0; i < FLOORS; i++) {
        floor_free(world->floors[i]);
    }
    engine_free(world->engine);
}

// How often the rules were at work, to show that the random floors reach them.
typedef struct {
    int64_t collapsed, wasteful, cooled, resting, open_gates, shut_gates;
} rule_sightings;

static void look_for_rules(const factory_floor *floor, rule_sightings *seen) {
    for (int i = 0; i < floor_part_count(floor); i++) {
        part_view view = floor_view_part(floor, i);
        bool gate = view.part.type == type_named("sluice");
        bool working = view.status == MACHINE_WORKING;
        seen->wasteful += working && view.effect.waste && view.effect.beds;
        seen->cooled += working && view.effect.coolers;
        seen->resting += view.effect.seasonal && view.resting && view.inputs[0].count;
        seen->open_gates += gate && !view.resting && view.stored;
        seen->shut_gates += gate && view.resting;
    }
}

static rule_sightings expect_engines_to_agree(bool ruled) {
    int64_t hits = 0, flushes = 0, delivered = 0;
    rule_sightings seen = {0};
    for (uint64_t seed = 0; seed < (uint64_t)seeds(ruled ? 18 : 12); seed++) {
        const content *data = test_content();
        dice source = {seed}, whim = {~seed};
        random_plan plan = {14, 10, true, ruled};
        random_land land;
        world_copy worlds[] = {
            {engine_new(data, ENGINE_REFERENCE, 0)},
            {engine_new(data, ENGINE_EVENT, 0)},
            {engine_new(data, ENGINE_FAST, ENGINE_CACHE_BYTES)},
            {engine_new(data, ENGINE_FAST, TINY_CACHE)},
            {engine_new(data, ENGINE_FAST, ENGINE_CACHE_BYTES), .restless = true},
            {engine_new(data, ENGINE_FAST, ENGINE_CACHE_BYTES), .outlined = true}};
        open_worlds(worlds, COUNT_OF(worlds), &source, plan, &land);
        for (int step = 0; step < 12; step++) {
            int64_t ticks = step == 7 ? 50 * SHIFT_TICKS : roll(&source, 1, step % 2 ? 200 : 3000);
            int64_t until = floor_tick(worlds[0].floors[0]) + ticks;
            for (int i = 0; i < COUNT_OF(worlds); i++) {
                change_stock(&worlds[i].store, (dice){seed, 1000 * step});
                advance(&worlds[i], &whim, until);
                if (i > 0 && step % 4 == 3) {
                    expect_same(&worlds[0], &worlds[i], seed);
                }
            }
            look_for_rules(worlds[0].floors[0], &seen);
            look_for_rules(worlds[0].floors[1], &seen);
            for (int edits = (int)roll(&source, 0, 3); edits > 0; edits--) {
                edit_all(worlds, COUNT_OF(worlds), &source, plan);
            }
        }
        assert_int_equal(floor_hash(worlds[0].floors[0]), floor_hash(worlds[2].floors[0]));
        assert_in_range(engine_cache_report(worlds[3].engine).peak_bytes, 0, TINY_CACHE);
        seen.collapsed += worlds[0].store.lost[item_named("iron_ore")];
        hits += engine_cache_report(worlds[2].engine).hits;
        flushes += engine_cache_report(worlds[3].engine).flushes;
        delivered += worlds[0].store.delivered[item_named("iron_plate")];
        for (int i = 0; i < COUNT_OF(worlds); i++) {
            close_world(&worlds[i]);
        }
    }
    assert_in_range(hits, 1000, INT64_MAX);
    assert_in_range(flushes, 10, INT64_MAX);
    assert_in_range(delivered, 1000, INT64_MAX);
    return seen;
}

TEST(the_engines_agree_on_random_floors_with_edits_and_a_tiny_cache) {
    assert_int_equal(expect_engines_to_agree(false).collapsed, 0);
}

TEST(the_engines_agree_under_every_rule) {
    rule_sightings seen = expect_engines_to_agree(true);
    assert_in_range(seen.collapsed, 100, INT64_MAX);
    assert_true(seen.wasteful && seen.cooled && seen.resting);
    assert_true(seen.open_gates && seen.shut_gates);
}

// Some goods are near their caps, and the warehouse may be near full.
static void change_limits(factory_warehouse *store, dice source) {
    store->capped = roll(&source, 0, 2);
    for (item_id item = 0; item < test_content()->item_count; item++) {
        store->cap[item] =
            store->stock[item] + roll(&source, -5, roll(&source, 0, 1) ? 200 : 90000);
    }
    store->capacity = store->used + roll(&source, -20, roll(&source, 0, 2) ? 1000000 : 300);
}

// Floors that go a shift at a time never skip any.
static void advance_plainly(world_copy *world, int64_t until) {
    while (floor_tick(world->floors[0]) < until) {
        floor_advance(world->floors, FLOORS, &world->store,
                      MIN(floor_tick(world->floors[0]) + SHIFT_TICKS, until));
    }
}

static void expect_only_listed_goods(world_copy *world, const factory_warehouse *before) {
    const item_id *goods = floor_goods(world->floors, FLOORS);
    for (item_id item = 0; item < test_content()->item_count; item++) {
        bool is_touched = world->store.delivered[item] != before->delivered[item] ||
                          world->store.taken[item] != before->taken[item];
        assert_true(!is_touched || FIND(listed, goods, *listed == item));
    }
}

static engine_cache_use skip_and_step(uint64_t seed) {
    enum { SMALL_CACHE = 200000, STEPS = 120 };
    const content *data = test_content();
    dice source = {seed};
    random_plan plan = {8, 6, true, .ruled = seed % 2};
    random_land land;
    world_copy worlds[] = {{engine_new(data, ENGINE_FAST, ENGINE_CACHE_BYTES)},
                           {engine_new(data, ENGINE_FAST, ENGINE_CACHE_BYTES)},
                           {engine_new(data, ENGINE_FAST, SMALL_CACHE)}};
    open_worlds(worlds, COUNT_OF(worlds), &source, plan, &land);
    for (int step = 0; step < STEPS; step++) {
        int64_t shifts = roll(&source, 0, 19) ? SHIFTS_PER_MINUTE : 300;
        int64_t until = floor_tick(worlds[0].floors[0]) + roll(&source, 1, shifts * SHIFT_TICKS);
        bool restocks = step == 0 || !roll(&source, 0, 5), looks = !roll(&source, 0, 29);
        factory_warehouse before = worlds[1].store;
        for (int i = 0; i < COUNT_OF(worlds); i++) {
            if (restocks) {
                change_stock(&worlds[i].store, (dice){seed, 1000 * step});
                change_limits(&worlds[i].store, (dice){~seed, 1000 * step});
            }
            if (i == 0) {
                advance_plainly(&worlds[i], until);
                continue;
            }
            floor_advance(worlds[i].floors, FLOORS, &worlds[i].store, until);
            assert_int_equal(hash_bytes(0, &worlds[0].store, sizeof before),
                             hash_bytes(0, &worlds[i].store, sizeof before));
            if (looks || step == STEPS - 1) {
                expect_same(&worlds[0], &worlds[i], seed);
            }
        }
        expect_only_listed_goods(&worlds[1], &before);
        if (step == STEPS / 2) {
            edit_all(worlds, COUNT_OF(worlds), &source, plan);
        }
    }
    assert_int_equal(engine_cache_report(worlds[0].engine).skipped, 0);
    engine_cache_use use = engine_cache_report(worlds[1].engine);
    for (int i = 0; i < COUNT_OF(worlds); i++) {
        close_world(&worlds[i]);
    }
    return use;
}

TEST(skipping_shifts_equals_stepping_through_them) {
    int64_t skipped = 0, strides = 0;
    for (uint64_t seed = 0; seed < (uint64_t)seeds(16); seed++) {
        engine_cache_use use = skip_and_step(seed);
        skipped += use.skipped;
        strides += use.strides;
    }
    assert_in_range(strides, 1000, skipped * 3 / 4);
}

TEST(a_settled_floor_skips_a_year_in_a_few_strides) {
    enum { MINUTES = 365 * 24 * 60 };
    factory_design design = sketch("M>S>C\n.....\nO>S>C", NULL);
    factory_engine *engine = engine_new(test_content(), ENGINE_FAST, ENGINE_CACHE_BYTES);
    test_bench *bench = bench_new(engine, &design);
    bench_advance(bench, 10 * TICKS_PER_MINUTE);
    int64_t before = bench_delivered(bench, item_named("iron_plate"));
    bench_advance(bench, (int64_t)MINUTES * TICKS_PER_MINUTE);
    assert_int_equal(bench_delivered(bench, item_named("iron_plate")) - before, 40 * MINUTES);
    engine_cache_use use = engine_cache_report(engine);
    assert_in_range(use.strides + use.hits + use.misses, 1, 1000);
    bench_free(bench);
    engine_free(engine);
    design_free(&design);
}

TEST(lines_that_took_turns_in_skipped_shifts_know_when_they_last_stopped) {
    test_site *site = site_new("M>C\n...\nM>C", NULL, 1);
    for (int i = 0; i < 5; i++) {
        run_for(site->floor, &site->store, 120 * SHIFT_TICKS);
    }
    assert_true(engine_cache_report(site->engine).skipped > 0);
    floor_set_free_power(site->floor, 0);
    run_for(site->floor, &site->store, SHIFT_TICKS);
    assert_int_equal(line_at(site->floor, 0, 0).stopped_ticks +
                         line_at(site->floor, 0, 2).stopped_ticks,
                     SHIFT_TICKS);
    site_free(site);
}

// An edit can leave items anywhere on a belt, with any wait, so the rings must take any such state.
TEST(a_long_belt_agrees_from_any_state) {
    static const char *const types[] = {"belt", "express_belt", "blur_belt", "slow_belt"};
    for (uint64_t seed = 0; seed < (uint64_t)seeds(60); seed++) {
        dice source = {seed};
        const char *type = types[seed % COUNT_OF(types)];
        int length = (int)roll(&source, 1, seed % 3 ? 30 : 300),
            fullness = (int)roll(&source, 1, 9);
        json_t *parts = json_array();
        for (int x = 0; x < length; x++) {
            json_t *part = json_pack("{s{ss si si}}", "part", "type", type, "x", x + 1, "y", 0);
            if (roll(&source, 0, 8) < fullness) {
                json_object_set_new(part, "item", json_string(x % 3 ? "coal" : "circuit"));
                json_object_set_new(part, "wait",
                                    json_integer(roll(&source, 0, 1) * roll(&source, 0, 59)));
            }
            json_array_append_new(parts, part);
        }
        json_array_append_new(parts, json_pack("{s{ss si si ss} si}", "part", "type", "supply", "x",
                                               0, "y", 0, "item", "iron_ore", "tray", 24));
        json_array_append_new(parts,
                              json_pack("{s{ss si si}}", "part", "type", types[roll(&source, 0, 3)],
                                        "x", length + 1, "y", 0));
        json_array_append_new(
            parts, json_pack("{s{ss si si}}", "part", "type", "chest", "x", length + 2, "y", 0));
        json_t *saved = json_pack("{si so}", "tick", 0, "parts", parts);
        uint64_t hashes[2];
        int64_t ticks = roll(&source, 1, seed % 5 ? 100 : 1000);
        for (engine_kind kind = ENGINE_REFERENCE; kind <= ENGINE_EVENT; kind++) {
            factory_engine *engine = engine_new(test_content(), kind, 0);
            factory_floor *floor = floor_from_json(engine, NULL, 0, saved, NULL);
            factory_warehouse store = {0};
            store.stock[item_named("iron_ore")] = 1000;
            run_for(floor, &store, ticks);
            hashes[kind] = floor_hash(floor);
            floor_free(floor);
            engine_free(engine);
        }
        assert_int_equal(hashes[0], hashes[1]);
        json_decref(saved);
    }
}

// A chain that feeds machines, whose goods are gathered below. It may be starved or choked.
static factory_design random_row(dice *source) {
    static const char *const feeds[][3] = {
        {"M>", "Sv", "Sv"}, {"Of", "Sv", "vv"}, {"I>", "A.", "A."}, {"U>", "D.", "D."},
        {"If", "A.", "vv"}, {"M>", "vv", "vv"}, {"Ue", "D.", "Hv"}};
    const char *const *feed = feeds[roll(source, 0, COUNT_OF(feeds) - 1)];
    char rows[5][24] = {"", "..", "..", "..", ".."};
    memcpy(rows[0], feed[0], 2);
    const char *gatherers = roll(source, 0, 1) ? "GGGGh" : "fffG>";
    int end = (int)roll(source, 8, 16);
    for (int x = 2; x < end; x++) {
        const char *branch = feed[roll(source, 1, 2)];
        rows[0][x] = "YYYYYYYYPh"[roll(source, 0, 9)];
        rows[1][x] = branch[0];
        rows[2][x] = branch[1];
        rows[3][x] = 'v';
        rows[4][x] = gatherers[roll(source, 0, 4)];
    }
    char text[sizeof rows + 8];
    text_format(text, sizeof text, "%s\n%s\n%s\n%s\n%s%cC", rows[0], rows[1], rows[2], rows[3],
                rows[4], "fl"[roll(source, 0, 1)]);
    return sketch(text, "{'A': {'type': 'assembler', 'dir': 'south', 'recipe': 'gear_wheel'},"
                        " 'D': {'type': 'assembler', 'dir': 'south', 'recipe': 'copper_cable'},"
                        " 'H': {'type': 'hopper', 'dir': 'south'}, 'h': {'type': 'hopper'},"
                        " 'l': {'type': 'slow_belt'}}");
}

typedef struct {
    uint64_t hash;
    int64_t delivered;
    engine_cache_use cache;
    cache_method method; // of its first line
} bench_result;

static bench_result run_design(const factory_design *design, engine_kind kind, int shifts,
                               bool outlined) {
    factory_engine *engine = engine_new(test_content(), kind, ENGINE_CACHE_BYTES);
    test_bench *bench = bench_new(engine, design);
    for (int shift = 0; shift < shifts; shift++) {
        if (outlined) {
            insist_on_outlines(bench->floor);
        }
        bench_advance(bench, SHIFT_TICKS);
    }
    bench_result result = {floor_hash(bench->floor), .cache = engine_cache_report(engine),
                           .method = bench->floor->lines[0].habit.method};
    for (item_id item = 0; item < test_content()->item_count; item++) {
        result.delivered += bench_delivered(bench, item) * (item + 1);
    }
    bench_free(bench);
    engine_free(engine);
    return result;
}

// The reference is too slow for long runs, so for most of them `event` stands in for it.
TEST(outlines_agree_on_starved_and_choked_rows) {
    int64_t hits = 0;
    for (uint64_t seed = 0; seed < (uint64_t)seeds(32); seed++) {
        factory_design design = random_row(&(dice){seed});
        int shifts = seed % 8 ? 400 : 100;
        bench_result right =
            run_design(&design, seed % 8 ? ENGINE_EVENT : ENGINE_REFERENCE, shifts, false);
        bench_result ours = run_design(&design, ENGINE_FAST, shifts, true);
        if (ours.hash != right.hash || ours.delivered != right.delivered) {
            fail_msg("Seed %" PRIu64 " differs", seed);
        }
        hits += ours.cache.hits;
        design_free(&design);
    }
    assert_in_range(hits, 5000, INT64_MAX);
}

static void disturb_part(dice *source, floor_line *line) {
    const line_layout *layout = line->layout;
    const line_node *node = &layout->nodes[roll(source, 0, layout->size.node_count - 1)];
    if (node->kind == NODE_RUN) {
        int tile = (int)roll(source, 0, node->length - 1), turn = (int)roll(source, 0, 1);
        tile_cell cell = cell_make(roll(source, 0, 1) ? NO_ID : item_named("iron_ore"), 0, turn, 0);
        state_set_part(line->memory, node, tile, &cell);
        return;
    }
    part_holder *holder = state_holder(line->memory, node);
    holder->ports.give_turn = 0;
    if (node->kind == NODE_BUFFER) {
        holder->queued = (uint16_t)roll(source, 0, node->length);
        for (int i = 0; i < node->length; i++) {
            holder->queue[i] = (int16_t)(i < holder->queued ? item_named("iron_ore") : 0);
        }
    } else if (node->kind == NODE_MACHINE && holder->done_at == NEVER) {
        const line_craft *craft = &layout->crafts[node->craft];
        for (int i = 0; i < CONTENT_MAX_RECIPE_ITEMS; i++) {
            int most = i < craft->input_count ? 2 * craft->inputs[i] : 0;
            holder->inputs[i] = (uint16_t)roll(source, 0, most);
            holder->outputs[i] = (uint16_t)roll(source, 0, 2 * craft->outputs[i]);
        }
    }
}

// Ends a shift on two copies of the floor with a part disturbed in each line: one from outlines,
// and one on the `plain` engine.
static void expect_outlines_to_tell(const factory_floor *floor, factory_engine *plain,
                                    dice *source) {
    factory_floor *ours = floor_copy(floor, floor->engine);
    for (floor_line *line = ours->lines; line < ours->lines + ours->line_count; line++) {
        line_leave_cache(line);
        disturb_part(source, line);
        line->outline = cache_outline(&ours->engine->cache, line->layout, line->memory);
    }
    insist_on_outlines(ours);
    factory_floor *right = floor_copy(ours, plain);
    floor_end_shift(ours);
    floor_end_shift(right);
    for (int i = 0; i < ours->line_count; i++) {
        assert_memory_equal(line_state_between_shifts(&ours->lines[i]),
                            line_state_between_shifts(&right->lines[i]),
                            (size_t)ours->lines[i].layout->size.state_bytes);
    }
    floor_free(ours);
    floor_free(right);
}

TEST(an_outline_hides_nothing_that_a_shift_would_notice_without_touching_it) {
    int64_t hits = 0;
    for (uint64_t seed = 0; seed < (uint64_t)seeds(30); seed++) {
        dice source = {seed};
        random_land land;
        factory_engine *plain = engine_new(test_content(), ENGINE_EVENT, 0);
        world_copy world = {engine_new(test_content(), ENGINE_FAST, ENGINE_CACHE_BYTES)};
        open_worlds(&world, 1, &source, (random_plan){14, 10, true, true}, &land);
        change_stock(&world.store, source);
        floor_advance(world.floors, FLOORS, &world.store, 60 * SHIFT_TICKS);
        int64_t hits_before = engine_cache_report(world.engine).hits;
        for (int trial = 0; trial < 60; trial++) {
            expect_outlines_to_tell(world.floors[trial % FLOORS], plain, &source);
        }
        hits += engine_cache_report(world.engine).hits - hits_before;
        close_world(&world);
        engine_free(plain);
    }
    assert_in_range(hits, 1000, INT64_MAX);
}

TEST(a_row_that_counts_in_binary_is_cached_and_stays_exact) {
    enum { SHIFTS = 5000 };
    factory_design design = sketch("M>YYYYYYYYYYYYYYYYYYYYC\n..CCCCCCCCCCCCCCCCCCCC", NULL);
    bench_result fast = run_design(&design, ENGINE_FAST, SHIFTS, false);
    assert_int_equal(fast.hash, run_design(&design, ENGINE_EVENT, SHIFTS, false).hash);
    assert_int_equal(fast.method, USES_OUTLINES);
    assert_in_range(fast.cache.misses, 1, 500);
    design_free(&design);
}

TEST(a_row_that_repeats_after_all_goes_back_to_whole_states) {
    factory_design design = sketch("M>YYYYYYYYYC\n..CCCCCCCCC", NULL); // in 512 shifts
    assert_int_equal(run_design(&design, ENGINE_FAST, 500, false).method, USES_OUTLINES);
    bench_result fast = run_design(&design, ENGINE_FAST, 2000, false);
    assert_int_equal(fast.method, USES_STATES);
    assert_int_equal(fast.hash, run_design(&design, ENGINE_EVENT, 2000, false).hash);
    design_free(&design);
}

// In iron and copper, which no recipe on these floors makes or destroys.
static void weigh(const int64_t *counts, int64_t sign, int64_t weights[2]) {
    static const struct {
        const char *item;
        int iron, copper;
    } masses[] = {{"iron_ore", 1, 0},     {"iron_plate", 1, 0},   {"gear_wheel", 2, 0},
                  {"copper_plate", 0, 2}, {"copper_cable", 0, 1}, {"circuit", 1, 3},
                  {"mash", 1, 0}};
    for (int i = 0; i < COUNT_OF(masses); i++) {
        weights[0] += sign * counts[item_named(masses[i].item)] * masses[i].iron;
        weights[1] += sign * counts[item_named(masses[i].item)] * masses[i].copper;
    }
}

TEST(items_are_conserved_through_edits_saves_and_shortages) {
    int64_t collapsed = 0, taken = 0;
    for (uint64_t seed = 0; seed < (uint64_t)seeds(30); seed++) {
        dice source = {seed / 2}, whim = {~seed};
        random_plan plan = {14, 10, false, .ruled = seed % 2};
        random_land land;
        world_copy world = {engine_new(test_content(), ENGINE_FAST, TINY_CACHE), .restless = true};
        open_worlds(&world, 1, &source, plan, &land);
        for (int step = 0; step < 30; step++) {
            change_stock(&world.store, (dice){seed, 1000 * step});
            advance(&world, &whim, floor_tick(world.floors[0]) + roll(&source, 1, 2000));
            edit_all(&world, 1, &source, plan);
            int64_t held[CONTENT_MAX_ITEMS] = {0}, weights[2] = {0};
            for (int i = 0; i < FLOORS; i++) {
                floor_count_items(world.floors[i], held);
            }
            weigh(held, 1, weights);
            weigh(world.store.delivered, 1, weights);
            weigh(world.store.returned, 1, weights);
            weigh(world.store.lost, 1, weights);
            weigh(world.store.taken, -1, weights);
            assert_int_equal(weights[0], 0);
            assert_int_equal(weights[1], 0);
        }
        taken += world.store.taken[item_named("iron_ore")];
        collapsed += world.store.lost[item_named("iron_ore")];
        close_world(&world);
    }
    assert_in_range(collapsed, 100, INT64_MAX);
    assert_in_range(taken, 1000, INT64_MAX);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_engines_agree_on_random_floors_with_edits_and_a_tiny_cache),
        cmocka_unit_test(the_engines_agree_under_every_rule),
        cmocka_unit_test(skipping_shifts_equals_stepping_through_them),
        cmocka_unit_test(a_settled_floor_skips_a_year_in_a_few_strides),
        cmocka_unit_test(lines_that_took_turns_in_skipped_shifts_know_when_they_last_stopped),
        cmocka_unit_test(a_long_belt_agrees_from_any_state),
        cmocka_unit_test(outlines_agree_on_starved_and_choked_rows),
        cmocka_unit_test(an_outline_hides_nothing_that_a_shift_would_notice_without_touching_it),
        cmocka_unit_test(a_row_that_counts_in_binary_is_cached_and_stays_exact),
        cmocka_unit_test(a_row_that_repeats_after_all_goes_back_to_whole_states),
        cmocka_unit_test(items_are_conserved_through_edits_saves_and_shortages),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
