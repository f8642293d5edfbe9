// Planets, moons and gates, from assets/art/worlds.svg.
#include "art/art.h"
#include "art/sprites.h"
#include "base/hash.h"

enum { RADIUS = 50, REACH = 2, DUSK = 0x6A2450 }; // rings reach to twice the radius

// In the order of looks_of_worlds.
static const struct {
    sprite_id surface;
    bool has_air;
} plans[] = {
    {SPRITE_WORLD_BANDED},       {SPRITE_WORLD_CLOUDED, true}, {SPRITE_WORLD_CONTINENTS, true},
    {SPRITE_WORLD_CRACKED},      {SPRITE_WORLD_CRATERED},      {SPRITE_WORLD_DUSTY},
    {SPRITE_WORLD_FROSTED},      {SPRITE_WORLD_GATE, true},    {SPRITE_WORLD_HAZY, true},
    {SPRITE_WORLD_JUNGLE, true}, {SPRITE_WORLD_MARIA},         {SPRITE_WORLD_MOLTEN, true},
    {SPRITE_WORLD_RINGED},       {SPRITE_WORLD_RUBBLE},        {SPRITE_WORLD_STORMY, true},
    {SPRITE_WORLD_SWIRLED},      {SPRITE_WORLD_TILTED, true},
};

// About the origin.
static void put(cairo_t *cairo, sprite_id id, uint32_t color) {
    ui_point size = art_sprite_size(id);
    sprite_look look = {id,
                        {color, ui_mix_colors(color, DUSK, 0.32),
                         ui_mix_colors(color, ART_CREAM, 0.55), ui_mix_colors(color, DUSK, 0.15)}};
    art_draw_sprite(cairo, look, -size.x / 2.0, -size.y / 2.0);
}

static void sketch_world(cairo_t *cairo, art_context *art, ui_point size, const void *subject) {
    (void)art;
    const world_picture *world = subject;
    sprite_id surface = plans[world->look].surface;
    bool ringed = surface == SPRITE_WORLD_RINGED;
    bool has_rings = ringed || surface == SPRITE_WORLD_TILTED;
    bool is_rock = surface == SPRITE_WORLD_RUBBLE;
    double unit = size.x / (2.0 * REACH * RADIUS);
    cairo_translate(cairo, size.x / 2.0, size.y / 2.0);
    cairo_scale(cairo, unit, unit);
    if (plans[world->look].has_air) {
        art_circle(cairo, 0, 0, 1.1 * RADIUS);
        art_color(cairo, ui_mix_colors(world->color, ART_WHITE, 0.4), 0.22);
        cairo_fill(cairo);
    }
    if (has_rings) {
        put(cairo, ringed ? SPRITE_WORLD_RINGS_FAR : SPRITE_WORLD_HOOP_FAR, world->color);
    }
    // Bands must lie along the rings, so those worlds can only be upside down.
    int degrees = is_rock ? 0 : has_rings ? 180 * (world->turn > 0) : world->turn;
    cairo_save(cairo);
    cairo_rotate(cairo, degrees * M_PI / 180);
    put(cairo, surface, world->color);
    cairo_restore(cairo);
    if (surface != SPRITE_WORLD_GATE) {
        put(cairo, is_rock ? SPRITE_WORLD_RUBBLE_SHADE : SPRITE_WORLD_SHADE, 0);
    }
    if (has_rings) {
        put(cairo, ringed ? SPRITE_WORLD_RINGS_NEAR : SPRITE_WORLD_HOOP_NEAR, world->color);
    }
}

void art_world(art_context *art, cairo_t *cairo, ui_point at, int radius, world_picture world) {
    int reach = REACH * MAX(radius, 1);
    art_stamp(art, cairo, (ui_rect){at.x - reach, at.y - reach, 2 * reach, 2 * reach},
              (art_sprite){sketch_world, &world, hash_bytes(0, &world, sizeof world)}, 1);
}
