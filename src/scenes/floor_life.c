// What moves on a floor and is no part of its factory: the weather, and ships at the pads.
#include "scenes/floor_picture.h"

#include "base/hash.h"
#include "widgets/context.h"

#include <math.h>

// The weather. Each mote shows for a few seconds, drifts, and fades, to start again elsewhere.

// Sizes are in pixels of the design, and speeds in those a second.
typedef struct {
    sprite_id sprite;
    uint32_t color;
    int count; // in a window of the design's size; 0 ends a list
    ui_point size, speed;
    int sway, life_ms;
    double opacity;
    double rest; // how many times its life it waits before it shows again
} mote_kind;

enum { MOST_MOTE_KINDS = 3, WEATHER_FRAME_MS = 32, DESIGN_AREA = 1280 * 720 };

#define CLOUD_SHADOWS {SPRITE_WEATHER_CLOUD_SHADOW, 0, 2, {420, 238}, {7, 2}, 0, 50000, 0.35}
#define METEORS {SPRITE_WEATHER_METEOR, 0xFFF4DC, 1, {110, 50}, {520, 210}, 0, 800, 0.9, 6}
#define SNOW(count, east) {SPRITE_WEATHER_FLAKE, 0xFFFFFF, count, {7, 7}, {east, 34}, 12, 6000, 0.8}
#define HAZE(color, east) {SPRITE_WEATHER_HAZE, color, 4, {240, 60}, {east, 0}, 0, 9000, 0.7}

static const mote_kind weathers[BIOME_COUNT][MOST_MOTE_KINDS] = {
    [TERRAIN_CLOUDS] = {HAZE(0xFFF0DC, 26),
                        {SPRITE_WEATHER_LIGHTNING, 0xFFE08A, 1, {72, 88}, {0, 0}, 0, 900, 0.8, 7}},
    [TERRAIN_DEEP] =
        {{SPRITE_WEATHER_FALLING_GEM, 0x9CE8FF, 16, {10, 28}, {0, 130}, 0, 2200, 0.85}},
    [TERRAIN_DUNES] = {HAZE(0xF7BC84, 46),
                       {SPRITE_WEATHER_FLAKE, 0xFFD8A8, 16, {4, 4}, {110, 8}, 8, 3000, 0.8}},
    [TERRAIN_FIELDS] = {CLOUD_SHADOWS,
                        {SPRITE_WEATHER_PETAL, 0xFFF4DC, 7, {9, 9}, {36, 16}, 14, 7000, 0.9},
                        {SPRITE_WEATHER_GULL, 0, 2, {27, 15}, {48, -14}, 6, 11000, 0.9, 1}},
    [TERRAIN_GARDEN] = {CLOUD_SHADOWS,
                        {SPRITE_WEATHER_PETAL, 0xF8A0D0, 14, {11, 11}, {24, 22}, 18, 7000, 0.95}},
    [TERRAIN_ICE] = {{SPRITE_WEATHER_GUST, 0xFFFFFF, 10, {120, 12}, {380, 0}, 0, 1500, 0.7},
                     SNOW(14, 240)},
    [TERRAIN_MOON] = {METEORS},
    [TERRAIN_NIGHT] = {{SPRITE_WEATHER_FIREFLY, 0xFFE08A, 10, {22, 22}, {4, -6}, 20, 5000, 0.9},
                       SNOW(14, -6)},
    [TERRAIN_PLAIN] = {METEORS,
                       {SPRITE_WEATHER_FIREFLY, 0xFFC070, 8, {12, 12}, {10, -14}, 6, 4000, 0.7}},
    [TERRAIN_RINGS] = {METEORS,
                       {SPRITE_WEATHER_FIREFLY, 0xC8F0FF, 16, {13, 13}, {-26, 18}, 0, 5000, 0.9}},
    [BIOME_SULPHUR] = {HAZE(0xF4F0A0, 18),
                       {SPRITE_WEATHER_FLAKE, 0xF4F890, 10, {6, 6}, {6, -26}, 8, 4000, 0.8}},
    [BIOME_FLOES] = {CLOUD_SHADOWS, SNOW(26, 22)},
    [BIOME_LAKES] = {HAZE(0xFFC878, 12),
                     {SPRITE_WEATHER_RAINDROP, 0xFFE4B0, 22, {9, 24}, {-48, 170}, 0, 1600, 0.7}},
    [BIOME_LAVA] = {HAZE(0x2E1A2C, 20),
                    {SPRITE_WEATHER_FIREFLY, 0xFF8A3D, 18, {14, 14}, {10, -44}, 10, 3000, 0.95}},
    [BIOME_RUBBLE] = {METEORS, {SPRITE_WEATHER_FLAKE, 0xD8D0C8, 10, {6, 6}, {8, -5}, 3, 9000, 0.7}},
};

typedef struct {
    ui_rect box;
    double scale;
    double x, y; // how far the camera has carried the weather, in pixels
    int64_t now;
} weather_view;

static double chance(int mote, int64_t life, uint64_t purpose) {
    return (uint16_t)random_at(0, purpose, (uint64_t)mote, life) / 65536.0;
}

// Within the box and a mote's length round it.
static float wrapped(double at, int start, int length, double size) {
    double room = length + size;
    return (float)(start - size / 2 + at - room * floor(at / room));
}

// False while it rests.
static bool place_mote(const weather_view *view, const mote_kind *kind, int mote,
                       placed_prop *out) {
    int64_t period = (int64_t)(kind->life_ms * (1 + kind->rest));
    int64_t time = view->now + (int64_t)(chance(mote, 0, 0) * (double)period), life = time / period;
    double age = (double)(time % period) / kind->life_ms;
    double travel = age * kind->life_ms / 1000 * (0.7 + 0.6 * chance(mote, life, 1));
    double turn = travel * 1.7 + mote, scale = view->scale;
    double x = chance(mote, life, 2) * view->box.width + view->x +
               scale * (kind->speed.x * travel + kind->sway * sin(turn));
    double y = chance(mote, life, 3) * view->box.height + view->y +
               scale * (kind->speed.y * travel + kind->sway * cos(turn * 0.7) / 2);
    double width = kind->size.x * scale, height = kind->size.y * scale;
    // In steps, so that a slow one is painted again only when it has moved.
    double fade = round(16 * MIN(4 * MIN(age, 1 - age), 1)) / 16;
    *out = (placed_prop){wrapped(x, view->box.x, view->box.width, width),
                         wrapped(y, view->box.y, view->box.height, height),
                         (float)width,
                         (float)height,
                         {kind->sprite, {kind->color}},
                         (float)(fade * kind->opacity)};
    return fade > 0;
}

static void add_weather(ui_context *ui, ui_rect box, floor_picture *picture) {
    const mote_kind *kinds = weathers[floor_biome(&picture->ground)];
    double tile = floor_tile_pixels(&picture->view), scale = ui->display->scale;
    // It goes with the middle of the view, so that it pans with the ground but doesn't zoom.
    weather_view view = {box, scale,
                         (picture->view.origin.x - ui_middle(box).x) / tile * 24 * scale,
                         (picture->view.origin.y - ui_middle(box).y) / tile * 24 * scale, ui->now};
    double share = MIN(box.width / scale * box.height / scale / DESIGN_AREA, 1);
    int most = 0;
    for (int i = 0; i < MOST_MOTE_KINDS; i++) {
        most += kinds[i].count;
    }
    placed_prop *motes = ARENA_ARRAY(&ui->memory, placed_prop, most);
    for (int i = 0; i < MOST_MOTE_KINDS; i++) {
        for (int mote = 0; mote < kinds[i].count * share; mote++) {
            picture->weather_count +=
                place_mote(&view, &kinds[i], 100 * i + mote, &motes[picture->weather_count]);
        }
    }
    picture->weather = motes;
    if (most) {
        ui_animate_every(ui, WEATHER_FRAME_MS);
    }
}

// Ships. Places are in the units of assets/art/pad.svg, from the middle of the pad.

enum { UNITS_TO_A_TILE = 60, HOLD_CRATES = 6, DUST_PUFFS = 8, MOST_PAD_PROPS = 24 };
enum { CRATE_TRIP_MS = 1600 };

typedef struct {
    placed_prop *props;
    int count;
    double x, y; // of the pad, in tiles
} pad_draft;

static void add_prop(pad_draft *draft, sprite_look look, double x, double y, ui_point size,
                     double opacity) {
    draft->props[draft->count++] = (placed_prop){(float)(draft->x + x / UNITS_TO_A_TILE),
                                                 (float)(draft->y + y / UNITS_TO_A_TILE),
                                                 (float)size.x / UNITS_TO_A_TILE,
                                                 (float)size.y / UNITS_TO_A_TILE,
                                                 look,
                                                 (float)CLAMP_TO(opacity, 0, 1)};
}

static sprite_look painted(sprite_id id, uint32_t color) {
    return (sprite_look){
        id, {ui_mix_colors(color, 0xFFF4DC, 0.25), ui_mix_colors(color, 0x2A0C24, 0.18)}};
}

static uint32_t livery_of(ship_picture ship, bool is_captains) {
    static const uint32_t liveries[] = {0x3F8FD8, 0x2FA890, 0x8E62C8, 0xE8862E, 0x6AA83E};
    return is_captains   ? 0xF0524A
           : ship.livery ? ship.livery
                         : liveries[ship.hull % COUNT_OF(liveries)];
}

static void add_dust(pad_draft *draft, double height, int64_t now) {
    for (int i = 0; i < DUST_PUFFS && height < 0.4; i++) {
        double age = fmod((double)(now % 60000) / 600 + i * 0.37, 1),
               angle = 2 * M_PI * i / DUST_PUFFS;
        double far = 60 + 90 * age;
        add_prop(draft, (sprite_look){SPRITE_PAD_DUST, {0xEADCD8}}, far * cos(angle),
                 60 + far * sin(angle) / 2, (ui_point){64, 48},
                 (1 - age) * (1 - height / 0.4) * MIN(30 * height, 0.8));
    }
}

// A drone carries a crate between the loader and the hold, and flies back for another.
static void add_drone(pad_draft *draft, const scene_pad *pad, int64_t now) {
    double trip = (double)(now % CRATE_TRIP_MS) / CRATE_TRIP_MS;
    double along = (1 - cos(2 * M_PI * trip)) / 2;
    double x = -136 * (1 - along), y = 6 + 30 * along - 46 * sin(M_PI * along);
    if ((trip < 0.5) == (pad->state == PAD_LOADING)) {
        add_prop(draft, painted(SPRITE_PAD_CRATE, pad->cargo_color), x, y, (ui_point){28, 28}, 1);
    }
    add_prop(draft, (sprite_look){SPRITE_PAD_DRONE}, x, y - 24, (ui_point){56, 32}, 1);
}

static void add_ship(pad_draft *draft, const scene_pad *pad, int64_t now, bool still) {
    static const ui_point ship_size = {224, 256};
    double height = still                       ? 0
                    : pad->state == PAD_LANDING ? 1 - pad->progress
                    : pad->state == PAD_LEAVING ? pad->progress
                                                : 0;
    double rise = 520 * height * height, opacity = 4 * (1 - height);
    add_prop(draft, (sprite_look){SPRITE_PAD_SHIP_SHADOW}, 18 + rise / 4, 18 + rise / 12, ship_size,
             1 - height);
    if (height > 0) {
        add_dust(draft, height, now);
        double flicker = 0.8 + 0.2 * sin((double)(now % 60000) / 25);
        for (int side = -1; side <= 1; side += 2) {
            add_prop(draft, (sprite_look){SPRITE_PAD_FLAME}, side * 81, 152 - rise,
                     (ui_point){64, 128}, MIN(opacity, 1) * MIN(12 * height, flicker));
        }
    }
    add_prop(draft, painted(SPRITE_PAD_SHIP, livery_of(pad->ship, pad->is_captains)), 0, -rise,
             ship_size, opacity);
    for (int i = 0; i < HOLD_CRATES; i++) {
        ui_point at = {i % 2 ? 15 : -14, 26 + i / 2 * 19};
        if (HOLD_CRATES - i <= ceil(pad->filled * HOLD_CRATES)) {
            add_prop(draft, painted(SPRITE_PAD_CRATE, pad->cargo_color), at.x, at.y - rise,
                     (ui_point){28, 28}, opacity);
        }
    }
    if (!still && (pad->state == PAD_LOADING || pad->state == PAD_UNLOADING)) {
        add_drone(draft, pad, now);
    }
}

static void add_ships(ui_context *ui, ui_rect box, floor_picture *picture, const floor_port *port) {
    int pads = MIN(picture->ground.pads, MOST_PADS);
    pad_draft draft = {ARENA_ARRAY(&ui->memory, placed_prop, pads * MOST_PAD_PROPS)};
    static const int north_to_south[MOST_PADS] = {2, 0, 1}; // the nearer rises over the farther
    for (int turn = 0; turn < MOST_PADS; turn++) {
        int i = north_to_south[turn];
        const scene_pad *pad = &port->pads[i];
        ui_rect tiles = floor_pad_tiles(&picture->ground, i);
        ui_rect airspace = {tiles.x - 2, tiles.y - 14, tiles.width + 7, tiles.height + 17};
        if (i >= pads || pad->state == PAD_EMPTY ||
            !ui_intersect(floor_screen_box(&picture->view, airspace), box)) {
            continue;
        }
        draft.x = tiles.x + tiles.width / 2.0;
        draft.y = tiles.y + tiles.height / 2.0;
        add_ship(&draft, pad, ui->now, picture->view.still);
        if (pad->state != PAD_PARKED) {
            ui_animate(ui);
        }
    }
    picture->props = draft.props;
    picture->prop_count = draft.count;
}

void floor_enliven(ui_context *ui, ui_rect box, floor_picture *picture, const floor_scene *scene) {
    if (ui->display->cells) {
        return;
    }
    picture->view.shows_icons = true;
    add_ships(ui, box, picture, &scene->port);
    if (!picture->view.still) {
        add_weather(ui, box, picture);
    }
}
