#include "scenes/floor_ground.h"

#include "base/array.h"
#include "base/hash.h"
#include "base/looks.h"
#include "base/text.h"
#include "widgets/style.h"

static const terrain terrain_of_rule[RULE_KIND_COUNT] = {
    [RULE_DOMES] = TERRAIN_MOON,    [RULE_BEDS] = TERRAIN_DUNES,   [RULE_FOAM] = TERRAIN_CLOUDS,
    [RULE_ISLANDS] = TERRAIN_RINGS, [RULE_SIDEWAYS] = TERRAIN_ICE, [RULE_HEAT] = TERRAIN_DEEP,
    [RULE_SEASONS] = TERRAIN_NIGHT, [RULE_HEDGES] = TERRAIN_GARDEN};

// NULL for a puzzle's map, which is on no world.
static const body_def *world_of(const content *data, const plot_def *plot) {
    EACH_OF(place, data->places, data->place_count) {
        for (int i = 0; i < place->plot_count; i++) {
            if (&place->plots[i] == plot && place->body != NO_ID) {
                return &data->bodies[place->body];
            }
        }
    }
    return NULL;
}

// Each biome's open ground, and the look and colour of the world that it is drawn for.
static const struct {
    uint32_t color;
    const char *world_looks;
    uint32_t world_color;
} biomes[BIOME_COUNT] = {
    [TERRAIN_BENCH] = {0x1C1226, ""},
    [TERRAIN_CLOUDS] = {0x66849F, " banded swirled ", 0xDDB184},
    [TERRAIN_DEEP] = {0x192674, " stormy ", 0x5B7FE8},
    [TERRAIN_DUNES] = {0xC4663F, " dusty ", 0xE0704A},
    [TERRAIN_FIELDS] = {0x84BA5A, " continents jungle ", 0x5DA9E9},
    [TERRAIN_GARDEN] = {0xD3C288, ""},
    [TERRAIN_ICE] = {0x80D4D0, " tilted ", 0x9FE0E0},
    [TERRAIN_MOON] = {0x9697AE, " maria ", 0xD5D8DE},
    [TERRAIN_NIGHT] = {0x352A68, " frosted ", 0xCDB8A5},
    [TERRAIN_PLAIN] = {0x9C8882, " cratered ", 0xB5A79A},
    [TERRAIN_RINGS] = {0xD8ECF8, " ringed ", 0xE8D49A},
    [BIOME_SULPHUR] = {0xD2AE6C, " clouded ", 0xE8C98A},
    [BIOME_FLOES] = {0xC8D8EA, " cracked ", 0xCFE0E8},
    [BIOME_LAKES] = {0xBC8546, " hazy ", 0xE0A040},
    [BIOME_LAVA] = {0x633C41, " molten ", 0xF0683C},
    [BIOME_RUBBLE] = {0x8B8388, " rubble ", 0x9C968C},
};

static int biome_of_world(const char *look) {
    char word[32];
    text_format(word, sizeof word, " %s ", look ? look : "");
    for (int biome = 0; biome < BIOME_COUNT; biome++) {
        if (strstr(biomes[biome].world_looks, word)) {
            return biome;
        }
    }
    return TERRAIN_PLAIN;
}

// A puzzle's map is on no world, but what has ore in it is no bench either.
static int biome_of_map(uint32_t seed) {
    static const int choices[] = {BIOME_SULPHUR, TERRAIN_DUNES, TERRAIN_FIELDS, BIOME_LAKES,
                                  BIOME_FLOES};
    return choices[seed % COUNT_OF(choices)];
}

static void set_biome(floor_ground *ground, int biome) {
    ground->look = biome < TERRAIN_COUNT ? (terrain)biome : TERRAIN_PLAIN;
    ground->plain_biome = biome < TERRAIN_COUNT ? 0 : biome;
}

static uint32_t seed_of(const plot_def *plot, const body_def *world) {
    uint64_t seed =
        hash_int(hash_int(hash_text(0, world ? world->name : ""), plot->width), plot->height);
    return (uint32_t)hash_int(seed, plot->deposit_count ? plot->deposits[0].y : 0);
}

floor_ground floor_ground_of(const content *data, const plot_def *plot, const plot_rules *rules) {
    floor_ground ground = {TERRAIN_BENCH};
    const body_def *world = plot ? world_of(data, plot) : NULL;
    int chosen = plot ? ui_look_index(looks_of_grounds, plot->look) : -1;
    rules = plot ? &plot->rules : rules;
    if (plot) {
        ground.plot = (ui_rect){0, 0, plot->width, plot->height};
        ground.seed = seed_of(plot, world);
    }
    int biome = chosen >= 0             ? chosen
                : rules && rules->count ? (int)terrain_of_rule[data->rules[rules->ids[0]].kind]
                : world                 ? biome_of_world(world->look)
                : plot && plot->deposit_count ? biome_of_map(ground.seed)
                                              : TERRAIN_BENCH;
    set_biome(&ground, biome);
    ground.color = world ? world->color : 0;
    if (rules && rules->ground) {
        ground.plot = (ui_rect){0, 0, rules->width, rules->height};
        ground.tiles = rules->ground;
    }
    return ground;
}

floor_ground floor_ground_of_port(const char *kind_name, const char *world_look, uint32_t color) {
    int rule = ui_look_index(rule_kind_names, kind_name);
    floor_ground ground = {.color = color};
    set_biome(&ground, rule >= 0 ? (int)terrain_of_rule[rule] : biome_of_world(world_look));
    return ground;
}

ui_place floor_ground_sound(const floor_ground *ground) {
    static const ui_soundscape sounds[TERRAIN_COUNT] = {
        [TERRAIN_CLOUDS] = SOUNDSCAPE_CLOUDS, [TERRAIN_DEEP] = SOUNDSCAPE_DEEP,
        [TERRAIN_DUNES] = SOUNDSCAPE_DUNES,   [TERRAIN_FIELDS] = SOUNDSCAPE_FIELDS,
        [TERRAIN_GARDEN] = SOUNDSCAPE_GARDEN, [TERRAIN_ICE] = SOUNDSCAPE_ICE,
        [TERRAIN_MOON] = SOUNDSCAPE_MOON,     [TERRAIN_NIGHT] = SOUNDSCAPE_NIGHT,
        [TERRAIN_PLAIN] = SOUNDSCAPE_PORT,    [TERRAIN_RINGS] = SOUNDSCAPE_RINGS};
    return (ui_place){sounds[ground->look], ground->color};
}

enum { PAD_SIDE = 4, PAD_GAP = 1 };

// The first is level with the plot's middle, and the others lie south and north of it in turn.
ui_rect floor_pad_tiles(const floor_ground *ground, int pad) {
    ui_rect plot = ground->plot;
    int place = pad % 2 ? (pad + 1) / 2 : -pad / 2;
    return (ui_rect){plot.x + plot.width + PAD_GAP,
                     plot.y + (plot.height - PAD_SIDE) / 2 + place * (PAD_SIDE + 1), PAD_SIDE,
                     PAD_SIDE};
}

ui_rect floor_extent(const floor_ground *ground) {
    ui_rect all = ground->plot;
    for (int i = 0; i < ground->pads; i++) {
        ui_rect pad = floor_pad_tiles(ground, i);
        int top = MIN(all.y, pad.y), bottom = MAX(all.y + all.height, pad.y + pad.height);
        all = (ui_rect){all.x, top, pad.x + pad.width - all.x, bottom - top};
    }
    return all;
}

ground_kind floor_ground_at(const floor_ground *ground, ui_point tile) {
    ui_rect plot = ground->plot;
    return ground->tiles && ui_contains(plot, tile)
               ? (ground_kind)ground->tiles[(tile.y - plot.y) * plot.width + tile.x - plot.x]
               : GROUND_OPEN;
}

int floor_biome(const floor_ground *ground) {
    return ground->look == TERRAIN_PLAIN && ground->plain_biome ? ground->plain_biome
                                                                : (int)ground->look;
}

uint32_t floor_ground_tint(const floor_ground *ground, uint32_t color) {
    enum { MOST_SHIFT = 36 };
    uint32_t usual = biomes[floor_biome(ground)].world_color, tinted = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        int change = ((int)(ground->color >> shift & 0xFF) - (int)(usual >> shift & 0xFF)) * 3 / 5;
        int channel = (int)(color >> shift & 0xFF) + CLAMP_TO(change, -MOST_SHIFT, MOST_SHIFT);
        tinted |= (uint32_t)CLAMP_TO(channel, 8, 0xFF) << shift;
    }
    return ground->color && usual ? tinted : color;
}

uint32_t floor_ground_color(const floor_ground *ground) {
    return floor_ground_tint(ground, biomes[floor_biome(ground)].color);
}
