#include "scenes/floor_ground.h"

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
    for (const place_def *place = data->places; place < data->places + data->place_count; place++) {
        for (int i = 0; i < place->plot_count; i++) {
            if (&place->plots[i] == plot && place->body != NO_ID) {
                return &data->bodies[place->body];
            }
        }
    }
    return NULL;
}

static terrain terrain_of_world(const char *look) {
    static const struct {
        const char *world_look;
        terrain look;
    } likenesses[] = {
        {"continents", TERRAIN_FIELDS}, {"jungle", TERRAIN_FIELDS}, {"maria", TERRAIN_MOON},
        {"dusty", TERRAIN_DUNES},       {"banded", TERRAIN_CLOUDS}, {"ringed", TERRAIN_RINGS},
        {"tilted", TERRAIN_ICE},        {"stormy", TERRAIN_DEEP},   {"frosted", TERRAIN_NIGHT}};
    for (int i = 0; i < COUNT_OF(likenesses); i++) {
        if (text_equal(look, likenesses[i].world_look)) {
            return likenesses[i].look;
        }
    }
    return TERRAIN_PLAIN;
}

floor_ground floor_ground_of(const content *data, const plot_def *plot, const plot_rules *rules) {
    floor_ground ground = {TERRAIN_BENCH};
    const body_def *world = plot ? world_of(data, plot) : NULL;
    int chosen = plot ? ui_look_index(looks_of_grounds, plot->look) : -1;
    rules = plot ? &plot->rules : rules;
    if (chosen >= 0) {
        ground.look = (terrain)chosen;
    } else if (rules && rules->count) {
        ground.look = terrain_of_rule[data->rules[rules->ids[0]].kind];
    } else if (world) {
        ground.look = terrain_of_world(world->look);
    }
    ground.color = world ? world->color : 0;
    if (plot) {
        ground.plot = (ui_rect){0, 0, plot->width, plot->height};
        uint64_t seed = hash_text(0, world ? world->name : "");
        ground.seed = (uint32_t)hash_int(hash_int(seed, plot->width), plot->height);
    }
    if (rules && rules->ground) {
        ground.plot = (ui_rect){0, 0, rules->width, rules->height};
        ground.tiles = rules->ground;
    }
    return ground;
}

enum { PAD_SIDE = 6, PAD_GAP = 2 };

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

floor_ground floor_ground_of_port(const char *kind_name, const char *world_look, uint32_t color) {
    int rule = ui_look_index(rule_kind_names, kind_name);
    return (floor_ground){.look = rule >= 0 ? terrain_of_rule[rule] : terrain_of_world(world_look),
                          .color = color};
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

ground_kind floor_ground_at(const floor_ground *ground, ui_point tile) {
    ui_rect plot = ground->plot;
    return ground->tiles && ui_contains(plot, tile)
               ? (ground_kind)ground->tiles[(tile.y - plot.y) * plot.width + tile.x - plot.x]
               : GROUND_OPEN;
}

uint32_t floor_ground_color(const floor_ground *ground) {
    static const uint32_t colors[TERRAIN_COUNT] = {
        [TERRAIN_BENCH] = 0x1C1226, [TERRAIN_CLOUDS] = 0x66849F, [TERRAIN_DEEP] = 0x152066,
        [TERRAIN_DUNES] = 0xC4663F, [TERRAIN_FIELDS] = 0x84BA5A, [TERRAIN_GARDEN] = 0xD3C288,
        [TERRAIN_ICE] = 0x80D4D0,   [TERRAIN_MOON] = 0x9697AE,   [TERRAIN_NIGHT] = 0x30265E,
        [TERRAIN_PLAIN] = 0x4E4058, [TERRAIN_RINGS] = 0xD8ECF8};
    bool tinted = ground->look == TERRAIN_PLAIN && ground->color;
    return ui_mix_colors(colors[ground->look], ground->color, tinted ? 0.36 : 0);
}
