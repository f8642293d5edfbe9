// Ships from the side, as assets/art/ships.svg has them.
#include "art/art.h"
#include "art/sprites.h"
#include "base/hash.h"

enum { BODY = 0xF7E6C4, PIRATE_BODY = 0x8C7CA4, PLUM = 0x4A2050, WRECK = 0x6A5E7C };

// In the order of looks_of_ships.
static const struct {
    sprite_id sprite;
    uint32_t livery;
} hulls[] = {
    {SPRITE_HULL_ARK, 0x58B98B},       {SPRITE_HULL_BARGE, 0x8FAF5A},
    {SPRITE_HULL_CARRIER, 0xF2B13E},   {SPRITE_HULL_CLIPPER, 0xF27BC0},
    {SPRITE_HULL_CORSAIR, 0xC2306B},   {SPRITE_HULL_CORVETTE, 0x4A90E8},
    {SPRITE_HULL_CRUISER, 0x6A7CE0},   {SPRITE_HULL_CUTTER, 0xE0762D},
    {SPRITE_HULL_FREIGHTER, 0xE0644F}, {SPRITE_HULL_GALLEON, 0xF5C542},
    {SPRITE_HULL_HULK, 0xC8644B},      {SPRITE_HULL_IRONCLAD, 0xB8604E},
    {SPRITE_HULL_LINER, 0xE8554E},     {SPRITE_HULL_RAIDER, 0xF0525D},
    {SPRITE_HULL_RUNABOUT, 0xD64541},  {SPRITE_HULL_SAUCER, 0xB073E8},
    {SPRITE_HULL_SCOUT, 0x3EBB90},     {SPRITE_HULL_SKIFF, 0xF0525D},
    {SPRITE_HULL_TANKER, 0x5FC4D8},    {SPRITE_HULL_TUG, 0xF0B83A},
};

void art_draw_ship(cairo_t *cairo, ship_picture ship) {
    uint32_t livery = ship.livery ? ship.livery : hulls[ship.hull].livery;
    uint32_t body =
        ui_mix_colors(ship.hostile ? PIRATE_BODY : BODY, livery, ship.borrowed ? 0.5 : 0);
    livery = ui_mix_colors(livery, WRECK, ship.disabled ? 0.8 : 0);
    body = ship.disabled ? WRECK : body;
    sprite_look hull = {
        hulls[ship.hull].sprite,
        {livery, ui_mix_colors(livery, PLUM, 0.3), body, ui_mix_colors(body, PLUM, 0.25)}};
    ui_point frame = art_sprite_size(hull.id);
    cairo_save(cairo);
    cairo_scale(cairo, 104.0 / frame.x, 104.0 / frame.x);
    cairo_translate(cairo, -frame.x / 2.0, -frame.y / 2.0);
    if (!ship.disabled && !ship.parked) {
        art_draw_sprite(cairo, (sprite_look){SPRITE_SHIP_FLAME}, 0, 0);
    }
    if (!ship.disabled && ship.hostile) {
        art_draw_sprite(cairo, (sprite_look){SPRITE_PIRATE_FLAG}, 0, 0);
    }
    art_draw_sprite(cairo, hull, 0, 0);
    cairo_restore(cairo);
}

static void sketch_ship(cairo_t *cairo, art_context *art, ui_point size, const void *subject) {
    (void)art;
    const ship_picture *ship = subject;
    double unit = MIN(size.x / 104.0, size.y / 60.0);
    cairo_translate(cairo, size.x / 2.0, size.y / 2.0);
    cairo_scale(cairo, ship->leftward ? -unit : unit, unit);
    cairo_rotate(cairo, ship->dive * M_PI / 180);
    if (ship->disabled) {
        cairo_rotate(cairo, 0.25);
        cairo_scale(cairo, 0.8, 0.8);
    }
    art_draw_ship(cairo, *ship);
}

void art_ship(art_context *art, cairo_t *cairo, ui_rect box, ship_picture ship) {
    if (!ui_is_empty(box)) {
        art_stamp(art, cairo, box,
                  (art_sprite){sketch_ship, &ship, hash_bytes(0, &ship, sizeof ship)}, 1);
    }
}
