// Ships, worlds and people, each by itself. They are for the window, and take no room in cells.
#pragma once

#include "scenes/sprites.h"

// With no padding or pointers, so that they can be hashed as bytes.
typedef struct {
    int hull;        // in looks_of_ships
    uint32_t livery; // 0 for the hull's own
    int hostile, disabled;
    int borrowed; // content chose no hull for it, so it is painted all over
    int leftward, parked;
    int dive; // in degrees, with its nose down
} ship_picture;

typedef struct {
    int look; // in looks_of_worlds
    uint32_t color;
    int turn; // of its surface, in degrees
} world_picture;

// Where content gives no `look`, a ship goes by its type's name and a world by its type and name.
ship_picture ship_picture_of(const char *type, const char *look, bool hostile);
world_picture world_picture_of(const char *name, const char *type, const char *look,
                               uint32_t color);

// It cuts its place off the left of `row`, by the row's height.
void ui_ship_portrait(ui_context *ui, ui_rect *row, const char *type, const char *look);

// A person is drawn with no eyes or mouth, and the expression goes over that.
typedef struct {
    sprite_id round, bust, figure, expression;
} person_sprites;
person_sprites person_sprites_of(const char *face); // which is one of looks_of_faces

// One of looks_of_faces, as large as fits. The round one is cut off the left of `row`, by `side`,
// and neither takes any room unless it can be shown.
bool ui_can_show_face(const ui_context *ui, const char *face);
void ui_face(ui_context *ui, ui_rect *row, int side, const char *face);
void ui_bust(ui_context *ui, ui_rect box, const char *face);
