#include "scenes/portraits.h"

#include "base/hash.h"
#include "base/looks.h"
#include "base/text.h"
#include "scenes/picture.h"
#include "widgets/context.h"

#include <math.h>

ship_picture ship_picture_of(const char *type, const char *look, bool hostile) {
    static const char *const spares[2][4] = {{"tanker", "barge", "liner", "saucer"},
                                             {"cutter", "raider", "hulk", "corsair"}};
    type = type ? type : "runabout";
    int namesake = ui_look_index(looks_of_ships, type);
    int hull = ui_look_index(looks_of_ships, look);
    hull = hull >= 0 ? hull : namesake;
    bool borrowed = hull < 0;
    if (borrowed) {
        hull =
            ui_look_index(looks_of_ships, spares[hostile][hash_text(1, type) % COUNT_OF(*spares)]);
    }
    return (ship_picture){hull, hull == namesake ? 0 : ui_color_by_name(type), hostile,
                          .borrowed = borrowed, .leftward = hostile};
}

world_picture world_picture_of(const char *name, const char *type, const char *look,
                               uint32_t color) {
    static const char *const usual[][3] = {
        {"rocky", "cratered", "dusty"},     {"oceanic", "cracked", "stormy"},
        {"oxygen", "continents", "jungle"}, {"methane", "hazy", "clouded"},
        {"gas giant", "banded", "ringed"},  {"icy", "frosted", "cracked"},
        {"star", "clouded", "clouded"}};
    int kind = COUNT_OF(usual) - 1;
    while (kind > 0 && !(type && text_equal(type, usual[kind][0]))) {
        kind--;
    }
    int chosen = ui_look_index(looks_of_worlds, look);
    uint64_t hash = hash_text(0, name ? name : "");
    return chosen >= 0 ? (world_picture){chosen, color}
                       : (world_picture){ui_look_index(looks_of_worlds, usual[kind][1 + hash % 2]),
                                         color, 25 + (int)(hash / 2 % 310)};
}

void ui_ship_portrait(ui_context *ui, ui_rect *row, const char *type, const char *look) {
    if (!ui->display->cells) {
        scene_draw(ui, ui_cut_left(row, row->height * 5 / 3), 0, NULL,
                   (scene_picture){PICTURE_SHIP, .ship = ship_picture_of(type, look, false)});
        ui_cut_left(row, ui->sizes.space);
    }
}

person_sprites person_sprites_of(const char *face) {
    enum { MOODS = 5 };
#define PERSON(who)                                                                             \
    {                                                                                           \
        SPRITE_FACE_##who, SPRITE_BUST_##who, SPRITE_FIGURE_##who, {                            \
            SPRITE_##who##_CALM, SPRITE_##who##_CROSS, SPRITE_##who##_GLAD, SPRITE_##who##_SAD, \
                SPRITE_##who##_SURPRISED                                                        \
        }                                                                                       \
    }
    // In the order of looks_of_faces.
    static const struct {
        sprite_id round, bust, figure, expressions[MOODS];
    } people[] = {PERSON(GROUT), PERSON(MARGE), PERSON(PELL)};
#undef PERSON
    int index = ui_look_index(looks_of_faces, face);
    assert(index >= 0);
    int who = index / MOODS;
    return (person_sprites){people[who].round, people[who].bust, people[who].figure,
                            people[who].expressions[index % MOODS]};
}

bool ui_can_show_face(const ui_context *ui, const char *face) {
    return !ui->display->cells && ui_look_index(looks_of_faces, face) >= 0;
}

// `middle` is that of the face, and `scale` how many pixels there are to a unit of it.
static void draw_person(ui_context *ui, ui_rect box, const char *face, sprite_id id,
                        ui_point middle, double scale) {
    scene_draw(ui, box, 0, ui_format(ui, "[%s]", face),
               (scene_picture){PICTURE_SPRITE, .sprite = {id}});
    int half = (int)lround(50 * scale);
    ui_sprite(ui,
              (ui_rect){middle.x - half, middle.y - (int)lround(40 * scale), 2 * half, 2 * half},
              (sprite_look){person_sprites_of(face).expression});
}

void ui_face(ui_context *ui, ui_rect *row, int side, const char *face) {
    if (ui_can_show_face(ui, face)) {
        ui_rect box = ui_centered(ui_take_left(ui, row, side), side & ~1, side & ~1);
        draw_person(ui, box, face, person_sprites_of(face).round, ui_middle(box),
                    0.68 * MIN(box.width, box.height) / 100);
    }
}

void ui_bust(ui_context *ui, ui_rect box, const char *face) {
    if (ui_can_show_face(ui, face)) {
        draw_person(ui, box, face, person_sprites_of(face).bust, ui_middle(box),
                    1.24 * MIN(box.width / 200.0, box.height / 240.0));
    }
}
