// Renders everything that content can choose or has chosen, and finds no two pictures alike.
#include "art/art.h"
#include "base/looks.h"
#include "base/memory.h"
#include "base/text.h"
#include "challenge/book.h"
#include "platform/paths.h"
#include "scenes/part_looks.h"
#include "support/support.h"

// A pixel differs if a channel does by CLEARLY, and two pictures if LEAST_PIXELS of theirs do.
enum { SIZE = 48, CLEARLY = 24, LEAST_PIXELS = 40 };
static const ui_rect whole = {0, 0, SIZE, SIZE};

// Fontconfig keeps its memory until the process ends.
const char *__lsan_default_suppressions(void);
const char *__lsan_default_suppressions(void) {
    return "leak:libfontconfig.so";
}

typedef struct {
    const char *name;
    cairo_surface_t *picture;
} sprite;

static art_context *art;
static sprite *sprites;
static cairo_t *pen;

static cairo_t *begin(const char *name) {
    cairo_destroy(pen);
    arrput(sprites, ((sprite){name, cairo_image_surface_create(CAIRO_FORMAT_RGB24, SIZE, SIZE)}));
    pen = cairo_create(arrlast(sprites).picture);
    return pen;
}

static int differing_pixels(const sprite *a, const sprite *b) {
    const uint8_t *first = cairo_image_surface_get_data(a->picture);
    const uint8_t *second = cairo_image_surface_get_data(b->picture);
    int count = 0;
    for (int i = 0; i < 4 * SIZE * SIZE && count < LEAST_PIXELS; i += 4) {
        count += abs(first[i] - second[i]) > CLEARLY ||
                 abs(first[i + 1] - second[i + 1]) > CLEARLY ||
                 abs(first[i + 2] - second[i + 2]) > CLEARLY;
    }
    return count;
}

static void expect_all_distinct(int least_count) {
    assert_in_range(LENGTH(sprites), least_count, INT32_MAX);
    begin("nothing at all");
    int alike = 0;
    for (int i = 0; i < LENGTH(sprites); i++) {
        for (int j = i + 1; j < LENGTH(sprites); j++) {
            if (differing_pixels(&sprites[i], &sprites[j]) < LEAST_PIXELS) {
                print_error("%s looks like %s\n", sprites[i].name, sprites[j].name);
                alike++;
            }
        }
        cairo_surface_destroy(sprites[i].picture);
    }
    arrfree(sprites);
    assert_int_equal(alike, 0);
}

static void draw_part(const char *name, scene_part part, int time_ms) {
    placed_part placed = floor_place_part(&part);
    placed.tiles.width = placed.tiles.height = 1;
    const ui_rect under_its_steam = {4, 10, 38, 38};
    art_part(art, begin(name), part.has_status ? under_its_steam : whole, &placed, time_ms, 1);
}

static void draw_world(const char *name, world_picture world) {
    art_world(art, begin(name), ui_middle(whole), SIZE / 3, world);
}

TEST(every_look_has_a_picture_of_its_own_even_in_one_color) {
    const uint32_t color = 0xC98A3C;
    for (const char *const *look = looks_of_items; *look; look++) {
        art_item(art, begin(*look), whole, ui_shape_of((ui_icon){color, *look}), color);
    }
    for (const char *const *look = looks_of_machines; *look; look++) {
        draw_part(*look, (scene_part){PART_CRAFTER, .look = *look, .trim = color}, 0);
    }
    for (const char *const *look = looks_of_ships; *look; look++) {
        art_ship(art, begin(*look), whole, ship_picture_of("One name", *look, false));
    }
    for (const char *const *look = looks_of_worlds; *look; look++) {
        draw_world(*look, world_picture_of(NULL, NULL, *look, color));
    }
    for (const char *const *look = looks_of_jars; *look; look++) {
        art_jar(art, begin(*look), whole, (jar_look){color, color, color, "", "", *look}, 0);
    }
    expect_all_distinct(100);
}

TEST(every_machine_moves_while_it_works_and_only_then) {
    for (const char *const *look = looks_of_machines; *look; look++) {
        for (int i = 0; i < 4; i++) {
            machine_status status = i < 2 ? MACHINE_WORKING : MACHINE_STARVED;
            draw_part(
                *look,
                (scene_part){PART_CRAFTER, .has_status = true, .status = status, .look = *look},
                i % 2 * 170);
        }
        if (differing_pixels(&sprites[0], &sprites[1]) < 10) {
            fail_msg("%s stands still", *look);
        }
        assert_int_equal(differing_pixels(&sprites[2], &sprites[3]), 0);
        while (LENGTH(sprites)) {
            cairo_surface_destroy(arrpop(sprites).picture);
        }
    }
    arrfree(sprites);
}

static void draw_content(const content *data) {
    for (int i = 0; i < data->item_count; i++) {
        art_item(art, begin(data->items[i].name), whole, ui_shape_of(item_icon(data, i)),
                 data->items[i].color);
    }
    for (int i = 0; i < data->machine_count; i++) {
        factory_part part = part_make(i, 0, 0, DIR_EAST);
        draw_part(data->machines[i].name, scene_part_of(data, &part), 0);
    }
    for (const ship_type_def *ship = data->ship_types;
         ship < data->ship_types + data->ship_type_count; ship++) {
        art_ship(art, begin(ship->name), whole, ship_picture_of(ship->name, ship->look, false));
    }
    for (const pirate_def *ship = data->pirates; ship < data->pirates + data->pirate_count;
         ship++) {
        art_ship(art, begin(ship->name), whole, ship_picture_of(ship->name, ship->look, true));
    }
    for (const body_def *body = data->bodies; body < data->bodies + data->body_count; body++) {
        draw_world(body->name, world_picture_of(body->name, body->type, body->look, body->color));
    }
    for (const tier_def *tier = data->tiers; tier < data->tiers + data->tier_count; tier++) {
        art_jar(
            art, begin(tier->name), whole,
            (jar_look){tier->butter_color, tier->lid_color, tier->label_color, "", "", tier->look},
            0);
    }
}

static void expect_distinct_content(content *data, const reason *why, int least_count) {
    if (!data) {
        fail_msg("%s", why->text);
        return;
    }
    draw_content(data);
    expect_all_distinct(least_count);
    content_free(data);
}

TEST(no_two_things_in_the_game_look_alike) {
    reason why;
    expect_distinct_content(content_load(NULL, 0, &why), &why, 150);
}

TEST(nor_in_the_workshop) {
    reason why;
    puzzle_book *book = puzzle_book_load(file_shipped("content/workshop").text, &why);
    assert_non_null(book);
    draw_content(book->data);
    expect_all_distinct(50);
    puzzle_book_free(book);
}

TEST(nor_do_the_things_of_a_pack_that_gives_no_looks) {
    static const char pack[] =
        "commodity: [{name: Spoons, type: metal, mean_price: 9}]\n"
        "machine: [{name: spoon_press}, {name: fork_press, length: 2}, {name: silk_belt, kind: "
        "belt}]\n"
        "ship: [{type: Punt, mean_price: 900, holdspace: 5}]\n"
        "system: [{name: Vega, planetoid: [{name: Lyre, type: oxygen}, {name: Harp}]}]\n";
    file_path path = scratch_path("pack.yaml");
    reason why;
    assert_true(file_write(path.text, pack, strlen(pack), &why));
    expect_distinct_content(content_load((const char *[]){path.text}, 1, &why), &why, 150);
}

// At the size that they have on a belt, and all of one colour, as they may be to the colour-blind.
static void expect_goods_distinct_by_shape(const content *data) {
    const ui_rect on_a_belt = {0, 0, 26, 26};
    for (int i = 0; i < data->item_count; i++) {
        ui_shape shape = ui_shape_of(item_icon(data, i));
        const char *name = ui_shape_name(shape);
        // The tiers' crates share one shape. Their numerals, whose pixels depend on the font,
        // differ.
        if (!text_starts_with(name, "case") || text_equal(name, "case1")) {
            art_item(art, begin(data->items[i].name), on_a_belt, shape, 0xC0C0C0);
        }
    }
    expect_all_distinct(30);
}

TEST(goods_differ_in_shape_and_look_the_same_in_the_workshop) {
    reason why;
    content *career = content_load(NULL, 0, &why);
    puzzle_book *book = puzzle_book_load(file_shipped("content/workshop").text, &why);
    if (!career || !book) {
        fail_msg("%s", why.text);
        return;
    }
    expect_goods_distinct_by_shape(career);
    expect_goods_distinct_by_shape(book->data);
    int shared = 0;
    for (int i = 0; i < career->item_count; i++) {
        for (int j = 0; j < book->data->item_count; j++) {
            if (text_equal(career->items[i].name, book->data->items[j].name)) {
                assert_string_equal(career->items[i].shape, book->data->items[j].shape);
                assert_int_equal(career->items[i].color, book->data->items[j].color);
                shared++;
            }
        }
    }
    assert_in_range(shared, 20, INT32_MAX);
    puzzle_book_free(book);
    content_free(career);
}

TEST(the_manual_lists_every_look) {
    static const char *const *const lists[] = {
        looks_of_items,   looks_of_machines, looks_of_ships, looks_of_worlds,  looks_of_jars,
        looks_of_grounds, looks_of_ports,    looks_of_faces, looks_of_visitors};
    char *manual = file_read_text(SOURCE_ROOT "/docs/packs.md", 1 << 20, NULL);
    assert_non_null(manual);
    for (int i = 0; manual && i < COUNT_OF(lists); i++) {
        for (const char *const *look = lists[i]; *look; look++) {
            char quoted[64];
            text_format(quoted, sizeof quoted, "`%s`", *look);
            if (!strstr(manual, quoted)) {
                fail_msg("docs/packs.md lacks %s", quoted);
            }
        }
    }
    free(manual);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_look_has_a_picture_of_its_own_even_in_one_color),
        cmocka_unit_test(every_machine_moves_while_it_works_and_only_then),
        cmocka_unit_test(no_two_things_in_the_game_look_alike),
        cmocka_unit_test(nor_in_the_workshop),
        cmocka_unit_test(nor_do_the_things_of_a_pack_that_gives_no_looks),
        cmocka_unit_test(goods_differ_in_shape_and_look_the_same_in_the_workshop),
        cmocka_unit_test(the_manual_lists_every_look),
    };
    art = art_open();
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    cairo_destroy(pen);
    art_close(art);
    return failed;
}
