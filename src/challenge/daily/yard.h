// A layout in the making, and the cheapest ways to lay belts across it.
#pragma once

#include "challenge/daily/site.h"
#include "factory/design.h"

enum { YARD_MAX_MACHINES = 48, YARD_TILE_COST = 10, YARD_NO_WAY = INT16_MAX };
enum { YARD_SEVERAL = -2 };

typedef struct {
    bool blocked, built; // by the ground; by a part
    bool stops_tunnels;
    uint8_t tunnels; // that end here or pass under: 1 for east and west, 2 for north and south
    uint8_t toll;    // on top of a tile's cost, where something else may need the tile
    part_facing part;
    int16_t machine; // that stands here, or NO_ID

    // For a part that carries.
    int16_t item, load;
    int16_t from, to;      // the machines at the ends of all that it carries, or YARD_SEVERAL
    int16_t before, after; // tiles along its first way, or NO_ID
} yard_tile;

// It holds no pointer to itself, so a copy can be tried out and thrown away.
typedef struct {
    const content *data;
    const day_site *site;
    bool sideways;
    int tunnel_cost, tunnel_reach;
    yard_tile tiles[SITE_MAX_TILES];
    factory_part machines[YARD_MAX_MACHINES]; // all that don't carry: the site's fixed parts first
    int machine_count;
} yard;

void yard_open(yard *self, const content *data, const day_site *site, const plot_rules *rules);
bool yard_is_free(const yard *self, floor_tile tile);
// False, with no change, if it doesn't fit or would be joined to a belt that is there.
bool yard_put(yard *self, const factory_part *machine);
// Makes the tiles around a machine dearer, or cheap again.
void yard_toll(yard *self, int machine, int change);

// A flow of one item, a minute, to one machine.
typedef struct {
    int to;
    item_id item;
    int rate;
} yard_need;

// For each tile and direction, the cheapest way to meet a need that begins with a part there.
typedef struct {
    yard_need need;
    struct yard_step {
        int16_t cost;
        int8_t reach; // to the tunnel's exit; 0 for a belt
        int8_t then;  // which way the next part faces, or NO_ID at the end
    } steps[SITE_MAX_TILES][DIR_COUNT];
} yard_ways;

void yard_find_ways(const yard *self, yard_need need, yard_ways *out);
// Of the cheapest from a machine that is not there yet, or YARD_NO_WAY.
int yard_cost_from(const yard *self, const yard_ways *ways, const factory_part *machine);
// Lays the cheapest way from a machine, or from a splitter put into one of its belts. After a
// failure the yard is of no further use.
bool yard_join(yard *self, const yard_ways *ways, int from, int rate);

// With the slowest of the plan's belts that will do on each tile. Free it with design_free.
factory_design yard_design(const yard *self, const day_plan *plan);
