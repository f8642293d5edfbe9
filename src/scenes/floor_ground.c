#include "scenes/floor_ground.h"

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

static terrain terrain_of_world(const body_def *world) {
    static const struct {
        const char *world_look;
        terrain look;
    } likenesses[] = {
        {"continents", TERRAIN_FIELDS}, {"jungle", TERRAIN_FIELDS}, {"maria", TERRAIN_MOON},
        {"dusty", TERRAIN_DUNES},       {"banded", TERRAIN_CLOUDS}, {"ringed", TERRAIN_RINGS},
        {"tilted", TERRAIN_ICE},        {"stormy", TERRAIN_DEEP},   {"frosted", TERRAIN_NIGHT}};
    for (int i = 0; i < COUNT_OF(likenesses); i++) {
        if (text_equal(world->look, likenesses[i].world_look)) {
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
        ground.look = terrain_of_world(world);
    }
    ground.color = world ? world->color : 0;
    if (rules && rules->ground) {
        ground.plot = (ui_rect){0, 0, rules->width, rules->height};
        ground.tiles = rules->ground;
    }
    return ground;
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
