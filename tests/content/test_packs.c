// Laying packs over the base game, and the defaults for what they leave out.
#include "base/text.h"
#include "content/yaml.h"
#include "packs.h"

static const char PLAIN_PACK[] = SOURCE_ROOT "/tests/packtools/packs/plain.yaml";

TEST(a_pack_overrides_field_by_field) {
    content *data =
        load_pack("commodity: {name: grain, mean_price: 5000}\n"
                  "market: {spread_permille: 77}\n"
                  "location: {name: Earth, mining: 1, production: {Nickel: 3, Socks: 0}}");
    const item_def *grain = item_named(data, "Grain");
    assert_string_equal(grain->name, "Grain");
    assert_int_equal(grain->mean_price, 5000);
    assert_int_equal(grain->standard_deviation, 400);
    assert_string_equal(data->categories[grain->category].name, "crop");
    assert_int_equal(data->market.spread_permille, 77);
    assert_true(data->market.impact_permille > 0);

    const place_def *earth = place_named(data, "Earth");
    assert_int_equal(earth->ratings[RATING_MINING], 1);
    assert_int_equal(production_of(data, earth, "Nickel"), 3);
    assert_int_equal(production_of(data, earth, "Socks"), 0);
    assert_true(production_of(data, earth, "Grain") > 0 && earth->plot_count > 0);
    content_free(data);
}

TEST(the_last_pack_wins_and_the_hash_follows_the_text) {
    const char *packs[] = {"career: {cash: 1}", "career: {cash: 2}", NULL};
    content *both = try_packs(packs, NULL);
    content *first = load_pack(packs[0]);
    content *copy = content_from_sources(both->sources, both->source_count, NULL);
    assert_int_equal(both->career.cash, 2);
    assert_int_not_equal(both->hash, first->hash);
    assert_int_equal(both->hash, copy->hash);
    content_free(both);
    content_free(first);
    content_free(copy);
}

TEST(a_plain_pack_gets_orbits_markets_and_a_way_in) {
    content *data = content_load((const char *[]){PLAIN_PACK}, 1, NULL);
    const place_def *harbor = place_named(data, "Harbor");
    const place_def *works = place_named(data, "Anvil Works");
    assert_true(data->bodies[harbor->body].orbit_radius > data->bodies[works->body].orbit_radius);
    assert_true(harbor->ratings[RATING_AGRICULTURE] > works->ratings[RATING_AGRICULTURE]);
    assert_string_equal(data->places[works->jumps[0]].name, "Sol Gate");
    assert_int_equal(place_named(data, "Sol Gate")->jump_count, 2);
    assert_int_equal(data->banks[data->bank_count - 1].system, harbor->system);
    assert_int_equal(item_named(data, "Dried Kelp")->depreciation_permille, 3);

    // The base game's Luna keeps its name.
    assert_int_equal(place_named(data, "Luna")->system, 0);
    assert_int_equal(place_named(data, "Vegan Luna")->system, harbor->system);

    const char *goods[] = {"Dried Kelp", "Tin", "Pocket Watches"};
    for (int i = 0; i < COUNT_OF(goods); i++) {
        int sellers = 0;
        for (place_id id = 0; id < data->place_count; id++) {
            sellers += production_of(data, &data->places[id], goods[i]) > 0;
            assert_true(data->places[id].production_count > 0);
        }
        assert_in_range(sellers, 1, 4);
    }
    content_free(data);
}

TEST(a_commodity_that_nobody_sells_is_sold_at_home) {
    content *data = load_pack("commodity: [{name: Tea, type: food, mean_price: 90}]");
    assert_true(production_of(data, place_named(data, "Earth"), "Tea") > 0);
    content_free(data);
}

TEST(two_systems_may_share_names) {
    content *data =
        load_pack("system:\n"
                  "- {name: A, possessive: Alpha, location: [{name: Gate, jump: Beta Gate}],\n"
                  "   commodity: [{name: Tea, type: food, mean_price: 9}, {name: Ink, type: fuel, "
                  "mean_price: 5}]}\n"
                  "- {name: B, possessive: Beta, location: [Gate],\n"
                  "   commodity: [{name: Tea, type: food, mean_price: 9}, {name: Ink, type: fuel, "
                  "mean_price: 7}]}");
    assert_string_equal(data->places[place_named(data, "Beta Gate")->jumps[0]].name, "Alpha Gate");
    assert_int_equal(content_find_item(data, "Beta Tea", NULL), NO_ID);
    assert_int_equal(item_named(data, "Ink")->mean_price, 5);
    assert_int_equal(item_named(data, "Beta Ink")->mean_price, 7);
    content_free(data);
}

TEST(settlers_sell_a_little_from_home) {
    content *data = load_pack("location: {name: Pluto, population_origin: Tau Ceti}");
    assert_int_equal(production_of(data, place_named(data, "Pluto"), "Star Jam"), 1);
    content_free(data);
}

TEST(an_effect_takes_what_it_lacks_from_its_event) {
    content *data =
        load_pack("event: {msg: Rain., adjustment: 80, adjustment_type: percent,\n"
                  "        affects: [Grain, metal, {commodity_name: Socks, adjustment: 150}]}");
    const news_def *news = &data->news[data->news_count - 1];
    assert_int_equal(news->effect_count, 3);
    assert_string_equal(data->items[news->effects[0].goods.item].name, "Grain");
    assert_string_equal(data->categories[news->effects[1].goods.category].name, "metal");
    assert_int_equal(news->effects[1].adjustment, 80);
    assert_true(news->effects[2].percent && news->effects[2].adjustment == 150);
    content_free(data);
}

TEST(a_recipe_may_bring_its_own_machine_and_product) {
    content *data = load_pack("commodity: {name: iron_plate, mean_price: 50}\n"
                              "machine: [{name: press, speed: 1.5}]\n"
                              "recipe: [{name: pot, machine: press, seconds: 4.5, inputs: "
                              "{iron_plate: 4}, outputs: {cooking_pot: 2}}]");
    assert_int_equal(data->recipes[content_find_recipe(data, "pot", NULL)].ticks, 270);
    assert_string_equal(item_named(data, "cooking_pot")->title, "Cooking pot");
    assert_int_equal(item_named(data, "cooking_pot")->mean_price, 150);
    assert_int_equal(production_of(data, place_named(data, "Earth"), "cooking_pot"), 0);
    content_free(data);
}

TEST(faults_name_their_place_and_cause) {
    const char *cases[][2] = {
        {"market: {spread_permille: 0}",
         "1.yaml:1:27: spread_permille: Must be from 1 to 500, not 0."},
        {"commodity: {name: Grain, mean_price: 12abc}",
         "1:38: mean_price: Expected a number, not '12abc'."},
        {"commodity: {name: Grain, depreciation_rate: -0.01}", "Must be from 0 to 100"},
        {"commodity: {name: Grain, standard_deviation: 999}", "Can't be more than the mean_price"},
        {"commodity: {name: Grain, mean_prise: 1}",
         "1:26: Unknown key 'mean_prise' in this commodity. Did you mean mean_price?"},
        {"commodity: {name: Tea, type: food}", "1:19: This commodity needs 'mean_price'."},
        {"commodity: {name: Grain, type: fod}",
         "No commodity type is called 'fod'. Did you mean food?"},
        {"commodity: [{name: Grain}, {name: GRAIN}]",
         "1:35: Duplicate commodity 'GRAIN': it is already at 1.yaml:1."},
        {"commodity: {name: \"a\\e[2J\"}", "A name can't hold"},
        {"commodity: {name: Grain, color: red}", "Expected six hex digits"},
        {"ship: []\nships: [Runabout]", "2:1: Duplicate key 'ships'"},
        {"commodity_type: {name: food, parent: crop}", "round in a circle"},
        {"location: {name: Earth, type: dom}", "Unknown type 'dom'. Did you mean dome?"},
        {"location: {name: Earth, place: Kiln}",
         "No planetoid or moon in this system is called 'Kiln'."},
        {"location: {name: Earth, jump: Mars}", "A jump must lead to another system"},
        {"location: {name: Earth, production: {food: 1}}", "No commodity is called 'food'."},
        {"location: {name: Earth, plot: {price: 1, width: 9, height: 9, deposit: {item: coal, x: "
         "9, y: 0}}}",
         "reaches outside its plot"},
        {"planetoid: {name: Luna, moon: [Speck]}", "A moon can't have moons"},
        {"event: {msg: Hm.}", "entries under 'affects'"},
        {"event: {msg: Hm., commodity_name: Grain, adjustment: -5, adjustment_type: percent}",
         "A percent must be from 1"},
        {"recipe: {name: circuit, seconds: 5}", "circuit must take 1, 2, 3, 4, 6 or 12 seconds"},
        {"recipe: {name: circuit, machine: belt}", "belt runs no recipes"},
        {"recipe: {name: circuit, outputs: {circiut: 1}}", "Did you mean circuit?"},
        {"machine: {name: belt, period_ticks: 7}", "period_ticks: Must be"},
        {"machine: {name: buffer, capacity: 5000}", "at most 4096"},
        {"cargo: []", "run starjar import"},
        {"rule: {name: r, kind: fome, about: A.}", "1:23: Unknown kind"},
        {"rule: {name: r, kind: foam, about: A.}", "A rule of the kind foam needs 'item'."},
        {"rule: {name: r, kind: foam, about: A., item: coal, tiles: 0}",
         "1:59: tiles: Must be from 1 to 30"},
        {"rule: {name: r, kind: domes, about: A., tiles: 3}", "has no use for this"},
        {"rule: {name: r, kind: beds, about: A., machine: belt}", "Must name a miner or crafter"},
        {"rule: {name: r, kind: seasons, about: A., machine: miner, season_seconds: 600}",
         "longer than the season"},
        {"recipe: {name: iron_plate, primed: 1}", "half_made input"},
        {"machine: {name: chest, width: 2}", "larger than one tile"},
        {"location: {name: Earth, plot: {price: 1, rule: nope, ground: ..=}}", "1:48: "},
        {"location: {name: Earth, plot: {price: 1, width: 9}}", "This plot needs 'height'."},
        {"location: {name: Earth, plot: {price: 1, ground: ... ..}}", "Row 2 is not as long"},
        {"location: {name: Earth, plot: {price: 1, ground: ... .x.}}", "Row 2, column 2 is none"},
        {"location: {name: Earth, plot: {price: 1, ground: .~.}}", "a rule of the kind islands"},
        {"rule: {name: r, kind: domes, about: A.}\n"
         "location: {name: Earth, plot: {price: 1, rule: r, ground: ._.}}",
         "needs a landing pad"},
        {"just words", "1.yaml:1:1: This file needs keys and values"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_pack_refused(cases[i][0], cases[i][1]);
    }
}

TEST(a_pack_is_a_file_or_a_folder_however_it_was_saved) {
    file_path folder = scratch_path("pack/more");
    assert_true(file_make_folders(folder.text, NULL));
    reason why;
    assert_null(content_load((const char *[]){folder.text}, 1, &why));
    assert_contains(why.text, "more: This folder has no .yaml or .yml files.");

    const char windows[] = "\xFF\xFE"
                           "C\0A\0R\0E\0E\0R\0:\0\r\0\n\0 \0c\0a\0s\0h\0:\0 \0007\0 \0";
    assert_true(
        file_write(scratch_path("pack/more/A.YML").text, windows, sizeof windows - 1, NULL));
    assert_true(file_write(scratch_path("pack/._A.yaml").text, "\0\1", 2, NULL));
    assert_true(file_write(scratch_path("pack/notes.txt").text, "[", 1, NULL));
    folder = scratch_path("pack");
    content *data = content_load((const char *[]){folder.text, folder.text}, 2, NULL);
    assert_int_equal(data->career.cash, 7);
    assert_string_equal(data->sources[0].pack, "base");
    assert_true(text_starts_with(data->sources[0].path, "content/base/"));
    content_free(data);
}

// Whatever happens to a pack, it loads or is refused with a place, and the sanitisers stay quiet.
TEST(a_damaged_pack_never_crashes) {
    char *original = file_read_text(PLAIN_PACK, YAML_MAX_BYTES, NULL);
    size_t size = strlen(original);
    dice source = {.seed = 5};
    for (int round = 0; round < 60; round++) {
        char *text = memory_copy_text(original);
        for (int64_t edits = roll(&source, 1, 3); edits > 0; edits--) {
            text[roll(&source, 0, (int64_t)size - 1)] = "x9 -:#[{\n"[roll(&source, 0, 8)];
        }
        reason why;
        content *data = try_packs((const char *[]){text, NULL}, &why);
        assert_true(data || text_starts_with(why.text, "1.yaml:"));
        content_free(data);
        free(text);
    }
    free(original);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pack_overrides_field_by_field),
        cmocka_unit_test(the_last_pack_wins_and_the_hash_follows_the_text),
        cmocka_unit_test(a_plain_pack_gets_orbits_markets_and_a_way_in),
        cmocka_unit_test(a_commodity_that_nobody_sells_is_sold_at_home),
        cmocka_unit_test(two_systems_may_share_names),
        cmocka_unit_test(settlers_sell_a_little_from_home),
        cmocka_unit_test(an_effect_takes_what_it_lacks_from_its_event),
        cmocka_unit_test(a_recipe_may_bring_its_own_machine_and_product),
        cmocka_unit_test(faults_name_their_place_and_cause),
        cmocka_unit_test(a_pack_is_a_file_or_a_folder_however_it_was_saved),
        cmocka_unit_test(a_damaged_pack_never_crashes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
