// Writes every picture that content can choose to one PNG: sprite_sheet FILE
#include "art/art.h"
#include "base/looks.h"
#include "scenes/jar_scene.h"

enum { WIDTH = 1280, HEIGHT = 3000, MARGIN = 20, CAPTION = 22 };

typedef struct {
    art_context *art;
    cairo_t *cairo;
    ui_rect last;
} sheet;

static void start_row(sheet *page) {
    page->last = (ui_rect){MARGIN, page->last.y + page->last.height + CAPTION + 6};
}

static ui_rect next_place(sheet *page, int width, int height, const char *name) {
    if (page->last.x + page->last.width + width > WIDTH - MARGIN) {
        start_row(page);
    }
    page->last = (ui_rect){page->last.x + page->last.width, page->last.y, width, height};
    art_font font = {11, 500};
    art_color(page->cairo, ui_tone_color(UI_MUTED), 1);
    art_write(page->art, page->cairo, font, name,
              ui_middle(page->last).x - art_text_width(page->art, font, name) / 2,
              page->last.y + height + CAPTION / 2.0);
    return page->last;
}

static void draw_part(sheet *page, const char *name, scene_part shown) {
    enum { TILE = 56 };
    shown.has_status = true;
    shown.status = MACHINE_WORKING;
    placed_part part = floor_place_part(&shown);
    int width = TILE * part.tiles.width;
    ui_rect place = next_place(page, width + 12, TILE + 12, name);
    art_part(page->art, page->cairo, ui_centered(place, width, TILE), &part, 200, 1);
}

static void draw_goods_and_machines(sheet *page) {
    for (const char *const *look = looks_of_items; *look; look++) {
        art_item(page->art, page->cairo, ui_centered(next_place(page, 65, 44, *look), 44, 44),
                 ui_shape_of((ui_icon){0, *look}), ui_color_by_name(*look));
    }
    start_row(page);
    for (const char *const *look = looks_of_machines; *look; look++) {
        draw_part(page, *look, (scene_part){PART_CRAFTER, .length = 2, .look = *look});
    }
    start_row(page);
    for (int i = 0; i < (int)PART_KIND_COUNT * DIR_COUNT; i++) {
        part_kind kind = (part_kind)(i / DIR_COUNT);
        draw_part(page, "", (scene_part){kind, .direction = (part_dir)(i % DIR_COUNT)});
    }
}

static void draw_ships_worlds_and_jars(sheet *page) {
    for (const char *const *look = looks_of_ships; *look; look++) {
        art_ship(page->art, page->cairo, next_place(page, 124, 68, *look),
                 ship_picture_of(*look, NULL, false));
    }
    start_row(page);
    for (const char *const *look = looks_of_worlds; *look; look++) {
        art_world(page->art, page->cairo, ui_middle(next_place(page, 137, 92, *look)), 36,
                  world_picture_of(NULL, NULL, *look, ui_color_by_name(*look)));
    }
    start_row(page);
    for (const char *const *look = looks_of_jars; *look; look++) {
        art_jar(page->art, page->cairo, next_place(page, 155, 170, *look),
                (jar_look){0xC98A3C, ui_color_by_name(*look), 0xFFF4DC, "STARJAR", "", *look}, 0);
    }
}

int main(int count, char **arguments) {
    if (count != 2) {
        fputs("Usage: sprite_sheet FILE.png\n", stderr);
        return 2;
    }
    cairo_surface_t *picture = cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
    sheet page = {art_open(), cairo_create(picture), {MARGIN, MARGIN}};
    art_color(page.cairo, ART_PANEL, 1);
    cairo_paint(page.cairo);
    draw_goods_and_machines(&page);
    start_row(&page);
    draw_ships_worlds_and_jars(&page);
    start_row(&page);

    cairo_surface_t *used = cairo_surface_create_for_rectangle(picture, 0, 0, WIDTH, page.last.y);
    cairo_status_t status = cairo_surface_write_to_png(used, arguments[1]);
    cairo_surface_destroy(used);
    cairo_destroy(page.cairo);
    cairo_surface_destroy(picture);
    art_close(page.art);
    return status != CAIRO_STATUS_SUCCESS;
}
