#include "bot/works/path.h"

enum { TUNNEL_COST = 5, DEPOSIT_COST = 3 }; // in tiles of plain belt

// How a tile is best reached: from a belt at `from`, or a tunnel that starts there.
typedef struct {
    int cost; // 0 until it is reached
    floor_tile from;
    part_dir dir;
    int span; // from entrance to exit; 0 for a belt
} arrival;

typedef struct {
    ground *site;
    floor_tile goal;
    int longest_span;
    arrival *arrivals;
    floor_tile *queue;
} search;

static bool same_tile(floor_tile a, floor_tile b) {
    return a.x == b.x && a.y == b.y;
}

static arrival *arrival_at(const search *self, floor_tile tile) {
    return &self->arrivals[ground_index(self->site, tile)];
}

static void offer(search *self, floor_tile tile, arrival way) {
    bool is_goal = same_tile(tile, self->goal);
    if (is_goal ? way.dir == DIR_WEST : ground_at(self->site, tile) != GROUND_FREE) {
        return;
    }
    arrival *known = arrival_at(self, tile);
    if (known->cost == 0 || way.cost < known->cost) {
        *known = way;
        if (!is_goal) {
            arrput(self->queue, tile);
        }
    }
}

static void spread(search *self, floor_tile from, part_dir dir) {
    int cost = arrival_at(self, from)->cost +
               (ground_deposit(self->site, from) == NO_ID ? 1 : DEPOSIT_COST);
    floor_tile tile = tile_toward(from, dir);
    offer(self, tile, (arrival){cost, from, dir});
    if (ground_at(self->site, tile) == GROUND_FREE) {
        return;
    }
    for (int span = 2; span <= self->longest_span; span++) {
        if (ground_at(self->site, tile) == GROUND_TUNNEL) {
            return;
        }
        tile = tile_toward(tile, dir);
        if (ground_at(self->site, tile) == GROUND_FREE) {
            offer(self, tile_toward(tile, dir),
                  (arrival){cost + span + TUNNEL_COST, from, dir, span});
        }
    }
}

static bool lay_part(ground *site, machine_id type, floor_tile tile, part_dir dir) {
    factory_part part = part_make(type, tile.x, tile.y, dir);
    if (!ground_fits(site, &part)) {
        return false; // the way crosses itself
    }
    ground_add(site, &part);
    return true;
}

static bool lay_found(const search *self, const kit *parts, floor_tile start, double rate) {
    bool laid = true;
    for (floor_tile tile = self->goal; laid && !same_tile(tile, start);) {
        const arrival *way = arrival_at(self, tile);
        floor_tile exit = tile_toward(tile, part_dir_turned(way->dir, 2));
        laid = way->span
                   ? lay_part(self->site, kit_part(parts, PART_TUNNEL_IN), way->from, way->dir) &&
                         lay_part(self->site, kit_part(parts, PART_TUNNEL_OUT), exit, way->dir)
                   : lay_part(self->site, kit_belt(parts, rate), way->from, way->dir);
        tile = way->from;
    }
    return laid;
}

bool path_lay(ground *site, const kit *parts, floor_tile from, floor_tile to, double rate) {
    machine_id tunnel = kit_part(parts, PART_TUNNEL_IN);
    bool can_tunnel = tunnel != NO_ID && kit_part(parts, PART_TUNNEL_OUT) != NO_ID;
    search self = {site, to, can_tunnel ? site->rules->machines[tunnel].capacity + 1 : 0,
                   NEW_ARRAY(arrival, site->land->width * site->land->height)};
    const arrival *best = arrival_at(&self, to);
    offer(&self, from, (arrival){1, from, DIR_EAST});
    for (int next = 0; next < LENGTH(self.queue); next++) {
        floor_tile tile = self.queue[next];
        arrival here = *arrival_at(&self, tile);
        for (part_dir dir = 0; dir < DIR_COUNT && (!best->cost || here.cost < best->cost); dir++) {
            if (dir != part_dir_turned(here.dir, 2)) {
                spread(&self, tile, dir);
            }
        }
    }
    bool laid = best->cost && lay_found(&self, parts, from, rate);
    free(self.arrivals);
    arrfree(self.queue);
    return laid;
}
