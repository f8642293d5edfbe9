#include "challenge/daily/yard.h"

#include "base/heap.h"
#include "base/memory.h"

enum { DEPOSIT_TOLL = 12, SPLITTER_COST = 15 };

static int index_of(const yard *self, floor_tile tile) {
    return tile.y * self->site->width + tile.x;
}

static floor_tile tile_at(const yard *self, int index) {
    return (floor_tile){index % self->site->width, index / self->site->width};
}

static int tile_count(const yard *self) {
    return self->site->width * self->site->height;
}

static floor_tile tile_along(floor_tile from, part_dir dir, int tiles) {
    static const floor_tile steps[DIR_COUNT] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    return (floor_tile){from.x + steps[dir].x * tiles, from.y + steps[dir].y * tiles};
}

static bool is_level(part_dir dir) {
    return dir == DIR_EAST || dir == DIR_WEST;
}

static uint8_t axis_of(part_dir dir) {
    return is_level(dir) ? 1 : 2;
}

// NULL where nothing is built.
static const yard_tile *built_at(const yard *self, floor_tile tile) {
    const yard_tile *found =
        site_contains(self->site, tile) ? &self->tiles[index_of(self, tile)] : NULL;
    return found && found->built ? found : NULL;
}

bool yard_is_free(const yard *self, floor_tile tile) {
    return site_contains(self->site, tile) && !self->tiles[index_of(self, tile)].blocked &&
           !self->tiles[index_of(self, tile)].built;
}

// How many neighbours would give to such a part.
static int count_givers(const yard *self, floor_tile tile, part_facing part) {
    int count = 0;
    for (part_dir heading = 0; heading < DIR_COUNT; heading++) {
        const yard_tile *other = built_at(self, tile_along(tile, heading, -1));
        count += other && part_gives_to(other->part, part, heading);
    }
    return count;
}

static int count_takers(const yard *self, floor_tile tile, part_facing part) {
    int count = 0;
    for (part_dir heading = 0; heading < DIR_COUNT; heading++) {
        const yard_tile *other = built_at(self, tile_along(tile, heading, 1));
        count += other && part_gives_to(part, other->part, heading);
    }
    return count;
}

bool yard_put(yard *self, const factory_part *machine) {
    const machine_def *type = &self->data->machines[machine->type];
    part_facing part = {type->kind, machine->dir};
    bool fits = self->machine_count < YARD_MAX_MACHINES;
    for (int i = 0; fits && i < machine_area(type); i++) {
        floor_tile tile = part_covered_tile(type, machine, i);
        fits = yard_is_free(self, tile) && !count_givers(self, tile, part) &&
               !count_takers(self, tile, part);
    }
    for (int i = 0; fits && i < machine_area(type); i++) {
        yard_tile *tile = &self->tiles[index_of(self, part_covered_tile(type, machine, i))];
        tile->built = true;
        tile->part = part;
        tile->machine = (int16_t)self->machine_count;
    }
    if (fits) {
        self->machines[self->machine_count++] = *machine;
    }
    return fits;
}

void yard_toll(yard *self, int machine, int change) {
    const factory_part *part = &self->machines[machine];
    const machine_def *type = &self->data->machines[part->type];
    for (int i = 0; i < part_edge_count(type); i++) {
        part_edge edge = part_edge_at(type, part, i);
        floor_tile beside = tile_along(edge.tile, edge.outward, 1);
        if (site_contains(self->site, beside)) {
            yard_tile *tile = &self->tiles[index_of(self, beside)];
            tile->toll = (uint8_t)(tile->toll + change);
        }
    }
}

void yard_open(yard *self, const content *data, const day_site *site, const plot_rules *rules) {
    *self = (yard){data, site, plot_rule_of_kind(data, rules, RULE_SIDEWAYS) != NULL};
    for (int i = 0; i < tile_count(self); i++) {
        bool dug = site_deposit_at(site, tile_at(self, i)) != NO_ID;
        self->tiles[i] =
            (yard_tile){.blocked = site->ground[i] != GROUND_OPEN && site->ground[i] != GROUND_PAD,
                        .stops_tunnels = site->ground[i] == GROUND_HEDGE,
                        .toll = dug ? DEPOSIT_TOLL : 0,
                        .machine = NO_ID};
    }
    for (int i = 0; i < site->fixed_count; i++) {
        (void)yard_put(self, &site->fixed[i]);
    }
}

// The search runs backward from the machine in need, cheapest first.

typedef struct {
    const yard *yard;
    yard_ways *ways;
    uint64_t *heap; // an stb_ds array of cost, tile and direction. No two are equal
    bool left[SITE_MAX_TILES][DIR_COUNT]; // a way is known for what leaves that tile that way
} way_search;

enum { PLACE_COUNT = SITE_MAX_TILES * DIR_COUNT };

static void offer_step(way_search *search, floor_tile tile, part_dir dir, int cost, int reach,
                       int then) {
    int index = index_of(search->yard, tile);
    struct yard_step *step = &search->ways->steps[index][dir];
    cost += search->yard->tiles[index].toll;
    if (cost < step->cost) {
        *step = (struct yard_step){(int16_t)cost, (int8_t)reach, (int8_t)then};
        heap_push(&search->heap, (uint32_t)(cost * PLACE_COUNT + index * DIR_COUNT + (int)dir));
    }
}

static bool can_tunnel_under(const yard *self, floor_tile tile, part_dir dir) {
    const yard_tile *over =
        site_contains(self->site, tile) ? &self->tiles[index_of(self, tile)] : NULL;
    return over && !over->stops_tunnels && !(over->tunnels & axis_of(dir));
}

// What could stand at `tile` and give toward `dir`: a belt, or the exit of a tunnel.
static void offer_leaving(way_search *search, floor_tile tile, part_dir dir, int cost, int then) {
    const yard *self = search->yard;
    if (!yard_is_free(self, tile) || search->left[index_of(self, tile)][dir]) {
        return;
    }
    search->left[index_of(self, tile)][dir] = true;
    if (!self->sideways || is_level(dir)) {
        offer_step(search, tile, dir, cost + YARD_TILE_COST, 0, then);
    }
    if ((self->sideways && is_level(dir)) || !can_tunnel_under(self, tile, dir) ||
        count_givers(self, tile, (part_facing){PART_TUNNEL_OUT, dir})) {
        return;
    }
    cost += self->tunnel_cost + self->tiles[index_of(self, tile)].toll;
    for (int reach = 1;
         reach <= self->tunnel_reach && can_tunnel_under(self, tile_along(tile, dir, -reach), dir);
         reach++) {
        if (yard_is_free(self, tile_along(tile, dir, -reach))) {
            offer_step(search, tile_along(tile, dir, -reach), dir, cost, reach, then);
        }
    }
}

static void offer_feeding(way_search *search, floor_tile tile, part_facing part, int cost,
                          int then) {
    for (part_dir heading = 0; heading < DIR_COUNT; heading++) {
        if (part_gives_to((part_facing){PART_BELT, heading}, part, heading)) {
            offer_leaving(search, tile_along(tile, heading, -1), heading, cost, then);
        }
    }
}

// A way ends at the machine, or in the side of a belt that takes that item only there.
static bool is_an_end(const yard *self, const yard_tile *tile, yard_need need) {
    if (!tile->built || tile->machine != NO_ID) {
        return tile->machine == need.to;
    }
    bool joins = tile->part.kind == PART_BELT && tile->to == need.to && tile->item == need.item;
    for (const yard_tile *on = tile; joins && on->after != NO_ID; on = &self->tiles[on->after]) {
        joins = self->tiles[on->after].load + need.rate <= PLAN_MAX_FLOW;
    }
    return joins && tile->load + need.rate <= PLAN_MAX_FLOW;
}

void yard_find_ways(const yard *self, yard_need need, yard_ways *out) {
    way_search search = {self, out};
    out->need = need;
    for (int i = 0; i < tile_count(self) * DIR_COUNT; i++) {
        out->steps[i / DIR_COUNT][i % DIR_COUNT].cost = YARD_NO_WAY;
    }
    for (int i = 0; i < tile_count(self); i++) {
        if (is_an_end(self, &self->tiles[i], need)) {
            offer_feeding(&search, tile_at(self, i), self->tiles[i].part, 0, NO_ID);
        }
    }
    while (LENGTH(search.heap)) {
        int key = (int)heap_pop(search.heap), cost = key / PLACE_COUNT;
        int index = key % PLACE_COUNT / DIR_COUNT, dir = key % DIR_COUNT;
        part_facing belt = {PART_BELT, (part_dir)dir};
        // A part that something gives to can only be the first of a way.
        if (cost == out->steps[index][dir].cost &&
            !count_givers(self, tile_at(self, index), belt)) {
            offer_feeding(&search, tile_at(self, index), belt, cost, dir);
        }
    }
    arrfree(search.heap);
}

// Laying a way.

typedef struct {
    int cost;
    part_edge edge; // that the way leaves by
} way_start;

static void offer_start(const yard *self, const yard_ways *ways, part_edge edge, int givers,
                        int extra, way_start *best) {
    floor_tile first = tile_along(edge.tile, edge.outward, 1);
    if (!yard_is_free(self, first)) {
        return;
    }
    int cost = ways->steps[index_of(self, first)][edge.outward].cost + extra;
    if (cost < best->cost &&
        count_givers(self, first, (part_facing){PART_BELT, edge.outward}) == givers) {
        *best = (way_start){cost, edge};
    }
}

static way_start start_at_machine(const yard *self, const yard_ways *ways,
                                  const factory_part *machine, bool built) {
    const machine_def *type = &self->data->machines[machine->type];
    way_start best = {YARD_NO_WAY};
    for (int i = 0; i < part_edge_count(type); i++) {
        offer_start(self, ways, part_edge_at(type, machine, i), built, 0, &best);
    }
    return best;
}

int yard_cost_from(const yard *self, const yard_ways *ways, const factory_part *machine) {
    return start_at_machine(self, ways, machine, false).cost;
}

static void offer_splitting(const yard *self, const yard_ways *ways, int index, way_start *best) {
    const yard_tile *tile = &self->tiles[index];
    floor_tile at = tile_at(self, index);
    part_facing splitter = {PART_PRIORITY_SPLITTER, tile->part.dir};
    bool already = tile->part.kind == PART_PRIORITY_SPLITTER;
    bool straight =
        tile->before == NO_ID || tile->before == index_of(self, tile_along(at, tile->part.dir, -1));
    if (!already &&
        (tile->part.kind != PART_BELT || !straight || count_takers(self, at, splitter) != 1)) {
        return;
    }
    for (int turn = 1; turn < DIR_COUNT; turn += 2) {
        offer_start(self, ways, (part_edge){at, part_dir_turned(splitter.dir, turn)}, already,
                    already ? 0 : SPLITTER_COST, best);
    }
}

// Gives the tile's index, or NO_ID if the way has crossed itself.
static int lay(yard *self, floor_tile at, part_facing part, yard_tile like) {
    if (!yard_is_free(self, at)) {
        return NO_ID;
    }
    int index = index_of(self, at);
    like.built = true;
    like.part = part;
    like.tunnels = self->tiles[index].tunnels;
    self->tiles[index] = like;
    if (like.before != NO_ID && self->tiles[like.before].after == NO_ID &&
        self->tiles[like.before].part.kind != PART_PRIORITY_SPLITTER) {
        self->tiles[like.before].after = (int16_t)index;
    }
    return index;
}

static int lay_tunnel(yard *self, floor_tile at, part_dir dir, int reach, yard_tile like) {
    for (int i = 0; i <= reach; i++) {
        if (!can_tunnel_under(self, tile_along(at, dir, i), dir)) {
            return NO_ID;
        }
        self->tiles[index_of(self, tile_along(at, dir, i))].tunnels |= axis_of(dir);
    }
    like.before = (int16_t)lay(self, at, (part_facing){PART_TUNNEL_IN, dir}, like);
    return like.before == NO_ID
               ? NO_ID
               : lay(self, tile_along(at, dir, reach), (part_facing){PART_TUNNEL_OUT, dir}, like);
}

// `like` has all but the place and the kind of each part.
static bool lay_way(yard *self, const yard_ways *ways, part_edge from, yard_tile like) {
    floor_tile at = tile_along(from.tile, from.outward, 1);
    for (int facing = (int)from.outward; facing != NO_ID;) {
        part_dir dir = (part_dir)facing;
        struct yard_step step = ways->steps[index_of(self, at)][dir];
        if (count_givers(self, at, (part_facing){PART_BELT, dir}) != 1) {
            return false;
        }
        like.before = (int16_t)(step.reach ? lay_tunnel(self, at, dir, step.reach, like)
                                           : lay(self, at, (part_facing){PART_BELT, dir}, like));
        if (like.before == NO_ID) {
            return false;
        }
        at = tile_along(at, dir, step.reach + 1);
        facing = (int)step.then;
    }
    int joined = self->tiles[index_of(self, at)].machine == NO_ID ? index_of(self, at) : NO_ID;
    self->tiles[like.before].after = (int16_t)joined;
    for (; joined != NO_ID; joined = self->tiles[joined].after) {
        self->tiles[joined].load = (int16_t)(self->tiles[joined].load + like.load);
        self->tiles[joined].from = YARD_SEVERAL;
    }
    return true;
}

bool yard_join(yard *self, const yard_ways *ways, int from, int rate) {
    way_start start = start_at_machine(self, ways, &self->machines[from], true);
    for (int i = 0; i < tile_count(self); i++) {
        const yard_tile *tile = &self->tiles[i];
        if (tile->built && tile->machine == NO_ID && tile->from == from) {
            offer_splitting(self, ways, i, &start);
        }
    }
    if (start.cost == YARD_NO_WAY) {
        return false;
    }
    int split = index_of(self, start.edge.tile);
    split = self->tiles[split].machine == NO_ID ? split : NO_ID;
    if (split != NO_ID) {
        self->tiles[split].part.kind = PART_PRIORITY_SPLITTER;
    }
    for (int i = split; i != NO_ID; i = self->tiles[i].before) {
        self->tiles[i].load = (int16_t)(self->tiles[i].load + rate);
        self->tiles[i].to = YARD_SEVERAL;
    }
    return lay_way(self, ways, start.edge,
                   (yard_tile){.machine = NO_ID,
                               .item = (int16_t)ways->need.item,
                               .load = (int16_t)rate,
                               .from = (int16_t)from,
                               .to = (int16_t)ways->need.to,
                               .before = (int16_t)split,
                               .after = NO_ID});
}

factory_design yard_design(const yard *self, const day_plan *plan) {
    const machine_def *types = self->data->machines;
    factory_design design = {0};
    for (int i = 0; i < self->machine_count; i++) {
        arrput(design.parts, self->machines[i]);
    }
    for (int i = 0; i < tile_count(self); i++) {
        const yard_tile *tile = &self->tiles[i];
        if (!tile->built || tile->machine != NO_ID) {
            continue;
        }
        machine_id type = plan_part(self->data, plan, tile->part.kind);
        while (types[type].upgrade != NO_ID &&
               tile->load * types[type].period_ticks > TICKS_PER_MINUTE) {
            type = types[type].upgrade;
        }
        floor_tile at = tile_at(self, i);
        arrput(design.parts, part_make(type, at.x, at.y, tile->part.dir));
    }
    return design;
}
