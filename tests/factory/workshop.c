#include "workshop.h"

#include "base/long_text.h"
#include "base/text.h"

static const char extras[] =
    "machine:\n"
    "  - {name: kiln, cost: 900, power: 5, length: 3, batch: 3}\n"
    "  - {name: slow_belt, kind: belt, cost: 1, period_ticks: 180}\n"
    "  - {name: blur_belt, kind: belt, cost: 90, period_ticks: 2}\n"
    "  - {name: hopper, kind: buffer, cost: 9, capacity: 2}\n"
    "  - {name: cart, kind: train, cost: 90, period_ticks: 60, capacity: 12}\n"
    "  - {name: sluice, kind: gate}\n"
    "  - {name: planter, kind: bed}\n"
    "  - {name: fan, kind: cooler, power: 3}\n"
    "  - {name: skep, length: 2, width: 2}\n"
    "  - {name: vat, length: 3, width: 2, power: 1}\n"
    "  - {name: quarry, kind: miner, length: 2, width: 2, runs: miner}\n"
    "commodity:\n"
    "  - {name: mash, type: ore, mean_price: 5, half_made: true}\n"
    "rule:\n"
    "  - {name: bubbles, kind: domes, about: Build in the domes.}\n"
    "  - {name: meadow, kind: beds, machine: skep, about: Skeps need beds.}\n"
    "  - {name: froth, kind: foam, item: iron_ore, about: Ore lasts six tiles.}\n"
    "  - {name: floes, kind: islands, about: Only trains cross.}\n"
    "  - {name: tilt, kind: sideways, about: Belts run east and west.}\n"
    "  - {name: swelter, kind: heat, machine: smelter, about: Smelters run hot.}\n"
    "  - {name: spring, kind: seasons, machine: miner, about: One minute in five.}\n"
    "  - {name: blink, kind: seasons, machine: smelter, season_seconds: 12, cycle_seconds: 36,\n"
    "     about: One third of the time.}\n"
    "  - {name: maze, kind: hedges, about: Keep off the hedges.}\n"
    "recipe:\n"
    "  - {name: swarming, machine: skep, seconds: 2, outputs: {iron_ore: 1}, rule: meadow}\n"
    "  - {name: mashing, machine: vat, seconds: 1, inputs: {iron_ore: 1}, outputs: {mash: 1}}\n"
    "  - {name: budding, machine: vat, seconds: 2, inputs: {mash: 1},\n"
    "     outputs: {mash: 1, coal: 1}, primed: 1}\n"
    "  - {name: cracking, machine: kiln, seconds: 12, inputs: {iron_plate: 3},\n"
    "     outputs: {iron_ore: 1, gear_wheel: 1}}\n"
    "  - {name: burn_ore, machine: generator, seconds: 12, inputs: {iron_ore: 1}}\n";

content *test_content_with(const char *yaml) {
    reason why;
    content *base = content_load(NULL, 0, &why);
    assert_non_null(base);
    content_source *sources = NULL;
    for (int i = 0; i < base->source_count; i++) {
        arrput(sources, base->sources[i]);
    }
    arrput(sources, ((content_source){"extras", "extras.yaml", extras}));
    if (yaml) {
        arrput(sources, ((content_source){"test", "test.yaml", yaml}));
    }
    content *data = content_from_sources(sources, LENGTH(sources), &why);
    if (!data) {
        fail_msg("%s", why.text);
    }
    arrfree(sources);
    content_free(base);
    return data;
}

const content *test_content(void) {
    static content *data;
    if (!data) {
        data = test_content_with(NULL);
    }
    return data;
}

item_id item_named(const char *name) {
    item_id item = content_find_item(test_content(), name, NULL);
    assert_int_not_equal(item, NO_ID);
    return item;
}

machine_id type_named(const char *name) {
    machine_id type = content_find_machine(test_content(), name, NULL);
    assert_int_not_equal(type, NO_ID);
    return type;
}

plot_rules rules_named(const char *names) {
    plot_rules rules = {0};
    for (rule_id id = 0; id < test_content()->rule_count; id++) {
        char word[128], padded[256];
        text_format(word, sizeof word, " %s ", test_content()->rules[id].name);
        text_format(padded, sizeof padded, " %s ", names);
        assert_true(!strstr(padded, word) || plot_add_rule(test_content(), &rules, id));
    }
    return rules;
}

static json_t *parse(const char *quoted) {
    char *text = memory_copy_text(quoted);
    for (char *c = text; *c; c++) {
        *c = *c == '\'' ? '"' : *c;
    }
    json_t *json = json_loads(text, 0, NULL);
    free(text);
    assert_non_null(json);
    return json;
}

static factory_part read_entity(const json_t *json) {
    factory_part part;
    reason why;
    if (!part_from_json(test_content(), json, &part, &why)) {
        fail_msg("%s", why.text);
    }
    return part;
}

factory_part entity(const char *json) {
    json_t *parsed = parse(json);
    factory_part part = read_entity(parsed);
    json_decref(parsed);
    return part;
}

static const char letters[] =
    "{'>':{'type':'belt'}, 'v':{'type':'belt','dir':'south'}, '<':{'type':'belt','dir':'west'},"
    "'^':{'type':'belt','dir':'north'}, 'f':{'type':'fast_belt'}, 'e':{'type':'express_belt'},"
    "'s':{'type':'express_belt','dir':'south'}, 'w':{'type':'express_belt','dir':'west'},"
    "'n':{'type':'express_belt','dir':'north'}, '(':{'type':'tunnel_in'}, "
    "')':{'type':'tunnel_out'},"
    "'Y':{'type':'splitter'}, 'P':{'type':'priority_splitter'}, 'G':{'type':'merger'},"
    "'B':{'type':'buffer'}, 'C':{'type':'chest'}, '=':{'type':'track'},"
    "'M':{'type':'miner','recipe':'iron_ore'}, 'K':{'type':'miner','recipe':'copper_ore'},"
    "'S':{'type':'smelter','recipe':'iron_plate'}, 'Z':{'type':'smelter','recipe':'copper_plate'},"
    "'O':{'type':'supply','item':'iron_ore'}, 'I':{'type':'supply','item':'iron_plate'},"
    "'U':{'type':'supply','item':'copper_plate'}}";

factory_design sketch(const char *rows, const char *legend) {
    json_t *known = parse(letters);
    json_object_update_new(known, parse(legend ? legend : "{}"));
    factory_design design = {0};
    for (int x = 0, y = 0; *rows; rows++) {
        if (*rows != '\n' && *rows != '.') {
            json_t *json = json_object_getn(known, rows, 1);
            assert_non_null(json);
            json_object_set_new(json, "x", json_integer(x));
            json_object_set_new(json, "y", json_integer(y));
            arrput(design.parts, read_entity(json));
        }
        y += *rows == '\n';
        x = *rows == '\n' ? 0 : x + 1;
    }
    json_decref(known);
    reason why;
    if (!design_check(test_content(), &design, &why)) {
        fail_msg("%s", why.text);
    }
    return design;
}

const plot_def *test_plot(void) {
    static deposit_def deposits[2];
    static const plot_def plot = {0, 64, 64, deposits, COUNT_OF(deposits)};
    deposits[0] = (deposit_def){item_named("coal"), 0, 30, 64, 1};
    deposits[1] = (deposit_def){item_named("iron_ore"), 0, 0, 64, 40};
    return &plot;
}

static void apply(factory_floor *floor, const floor_edit *edits, int count,
                  factory_warehouse *store) {
    edit_quote quote;
    reason why;
    if (!floor_check_edits(floor, edits, count, &quote, &why)) {
        fail_msg("%s", why.text);
    }
    floor_apply_edits(floor, edits, count, store);
}

factory_floor *build_floor(factory_engine *engine, const factory_design *design, int power,
                           int64_t tick, factory_warehouse *store) {
    factory_floor *floor = floor_new(engine, test_plot(), power, tick);
    floor_edit *edits = NULL;
    for (int i = 0; i < LENGTH(design->parts); i++) {
        arrput(edits, ((floor_edit){EDIT_BUILD, design->parts[i]}));
    }
    apply(floor, edits, LENGTH(edits), store);
    arrfree(edits);
    return floor;
}

void edit_floor(factory_floor *floor, edit_kind kind, factory_part part, factory_warehouse *store) {
    apply(floor, &(floor_edit){kind, part}, 1, store);
}

part_view view_at(const factory_floor *floor, int x, int y) {
    int index = floor_part_at(floor, x, y);
    assert_int_not_equal(index, NO_ID);
    return floor_view_part(floor, index);
}

line_view line_at(const factory_floor *floor, int x, int y) {
    return floor_view_line(floor, view_at(floor, x, y).line);
}

void run_for(factory_floor *floor, factory_warehouse *store, int64_t ticks) {
    floor_advance(&floor, 1, store, floor_tick(floor) + ticks);
}

factory_analysis *analyse(const factory_design *design) {
    return analysis_run(test_content(), design, (analysis_options){ENGINE_FAST});
}

static int keep_bytes(const char *bytes, size_t count, void *text) {
    long_text_add(text, bytes, count);
    return 0;
}

json_t *report_of(const factory_analysis *analysis) {
    long_text text = {0};
    analysis_write_json(test_content(), analysis, NULL, NULL, keep_bytes, &text);
    json_t *report = json_loads(text.text, JSON_REJECT_DUPLICATES, NULL);
    assert_non_null(report);
    free(text.text);
    return report;
}

formatted delivered_rate(const factory_analysis *analysis, const char *item) {
    for (int i = 0; i < LENGTH(analysis->items); i++) {
        if (analysis->items[i].item == item_named(item)) {
            return fraction_exact(analysis->items[i].delivered);
        }
    }
    return fraction_exact(FRACTION_ZERO);
}

formatted sketch_rate(const char *rows, const char *legend, const char *item) {
    factory_design design = sketch(rows, legend);
    factory_analysis *analysis =
        analysis_run(test_content(), &design, (analysis_options){ENGINE_FAST, true});
    assert_true(analysis->settled);
    formatted rate = delivered_rate(analysis, item);
    analysis_free(analysis);
    design_free(&design);
    return rate;
}

test_site *site_new(const char *rows, const char *legend, int power) {
    test_site *site = NEW(test_site);
    factory_design design = sketch(rows, legend);
    site->engine = engine_new(test_content(), ENGINE_FAST, ENGINE_CACHE_BYTES);
    site->store.capacity = 1000000;
    site->floor = build_floor(site->engine, &design, power, 0, &site->store);
    design_free(&design);
    return site;
}

void site_free(test_site *site) {
    floor_free(site->floor);
    engine_free(site->engine);
    free(site);
}

void site_stock(test_site *site, const char *item, int count) {
    warehouse_store(&site->store, test_content(), item_named(item), count);
}

void site_run_shifts(test_site *site, int shifts) {
    run_for(site->floor, &site->store, (int64_t)shifts * SHIFT_TICKS);
}
