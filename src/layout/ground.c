#include "layout/ground.h"

#include "factory/world_rules.h"

#include <limits.h>

// In tiles of plain belt. Covering ore costs, since a later miner might want it.
enum { TUNNEL_COST = 5, BELT_ON_ORE_COST = 3, ROW_ON_ORE_COST = 8 };

typedef enum {
    GROUND_FREE,
    GROUND_MARGIN,  // only a solar panel may stand here
    GROUND_BLOCKED, // by a panel or the ground itself. Anything may stand beside it
    GROUND_HELD,    // for a belt that is yet to be laid
    GROUND_PART,
    GROUND_TUNNEL,
} ground_use;

static size_t area_of(const plot_def *land) {
    return (size_t)land->width * (size_t)land->height;
}

ground ground_new(const content *rules, const plot_def *land) {
    ground site = {rules, land, NEW_ARRAY(uint8_t, area_of(land))};
    for (size_t i = 0; land->rules.ground && i < area_of(land); i++) {
        site.uses[i] = land->rules.ground[i] == GROUND_OPEN ? GROUND_FREE : GROUND_BLOCKED;
    }
    return site;
}

ground ground_copy(const ground *from) {
    return (ground){from->rules, from->land, memory_copy(from->uses, area_of(from->land))};
}

void ground_free(ground *self) {
    free(self->uses);
    arrfree(self->parts);
    *self = (ground){0};
}

static bool ground_contains(const ground *self, floor_tile tile) {
    return tile.x >= 0 && tile.y >= 0 && tile.x < self->land->width && tile.y < self->land->height;
}

static int ground_index(const ground *self, floor_tile tile) {
    return tile.y * self->land->width + tile.x;
}

// Beyond the edge is all margin.
static ground_use ground_at(const ground *self, floor_tile tile) {
    return ground_contains(self, tile) ? self->uses[ground_index(self, tile)] : GROUND_MARGIN;
}

static item_id ground_deposit(const ground *self, floor_tile tile) {
    return plot_deposit_at(self->land, tile.x, tile.y);
}

static void ground_mark(ground *self, floor_tile tile, ground_use use) {
    if (ground_contains(self, tile)) {
        self->uses[ground_index(self, tile)] = (uint8_t)use;
    }
}

static bool gives_sideways(part_kind kind) {
    return part_kinds[kind].gives == GIVES_TO_CARRIERS ||
           part_kinds[kind].gives == GIVES_THREE_WAYS;
}

static bool ground_fits(const ground *self, const factory_part *part) {
    const machine_def *type = &self->rules->machines[part->type];
    for (int i = 0; i < machine_area(type); i++) {
        floor_tile tile = part_covered_tile(type, part, i);
        if (ground_at(self, tile) != GROUND_FREE) {
            return false;
        }
        for (part_dir dir = 0; dir < DIR_COUNT && gives_sideways(type->kind); dir++) {
            if (ground_at(self, tile_toward(tile, dir)) >= GROUND_HELD) {
                return false;
            }
        }
    }
    return part_kinds[type->kind].ground != ON_DEPOSIT ||
           ground_deposit(self, part_tile(part, 0)) ==
               self->rules->recipes[part->recipe].outputs[0].item;
}

static void keep_clear(ground *self, floor_tile tile) {
    if (ground_at(self, tile) == GROUND_FREE) {
        ground_mark(self, tile, GROUND_MARGIN);
    }
}

// Another tunnel's end on top of this one would take its items.
static void keep_span_clear(ground *self, const factory_part *exit) {
    floor_tile tile = part_tile(exit, 0);
    for (int i = 0; i < self->rules->machines[exit->type].capacity; i++) {
        tile = tile_toward(tile, part_dir_turned(exit->dir, 2));
        if (ground_at(self, tile) == GROUND_TUNNEL) {
            return;
        }
        keep_clear(self, tile);
    }
}

static void ground_add(ground *self, const factory_part *part) {
    const machine_def *type = &self->rules->machines[part->type];
    ground_use use = part_kinds[type->kind].tunnel ? GROUND_TUNNEL
                     : type->kind == PART_SOLAR    ? GROUND_BLOCKED
                                                   : GROUND_PART;
    for (int i = 0; i < machine_area(type); i++) {
        floor_tile tile = part_covered_tile(type, part, i);
        ground_mark(self, tile, use);
        for (part_dir dir = 0; dir < DIR_COUNT && gives_sideways(type->kind); dir++) {
            keep_clear(self, tile_toward(tile, dir));
        }
    }
    if (type->kind == PART_TUNNEL_OUT) {
        keep_span_clear(self, part);
    }
    arrput(self->parts, *part);
}

void ground_add_all(ground *self, const factory_part *parts) {
    for (int i = 0; i < LENGTH(parts); i++) {
        ground_add(self, &parts[i]);
    }
}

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

static void reach(search *self, floor_tile tile, arrival way) {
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
               (ground_deposit(self->site, from) == NO_ID ? 1 : BELT_ON_ORE_COST);
    floor_tile tile = tile_toward(from, dir);
    reach(self, tile, (arrival){cost, from, dir});
    if (ground_at(self->site, tile) == GROUND_FREE) {
        return;
    }
    for (int span = 2; span <= self->longest_span; span++) {
        if (ground_at(self->site, tile) == GROUND_TUNNEL) {
            return;
        }
        tile = tile_toward(tile, dir);
        if (ground_at(self->site, tile) == GROUND_FREE) {
            reach(self, tile_toward(tile, dir),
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

static bool lay_found(const search *self, const part_catalog *parts, floor_tile start,
                      double rate) {
    machine_id tunnel_in = catalog_cheapest(parts, PART_TUNNEL_IN);
    machine_id tunnel_out = catalog_cheapest(parts, PART_TUNNEL_OUT);
    machine_id belt = catalog_belt(parts, rate);
    bool laid = true;
    for (floor_tile tile = self->goal; laid && !same_tile(tile, start);) {
        const arrival *way = arrival_at(self, tile);
        floor_tile exit = tile_toward(tile, part_dir_turned(way->dir, 2));
        laid = lay_part(self->site, way->span ? tunnel_in : belt, way->from, way->dir) &&
               (!way->span || lay_part(self->site, tunnel_out, exit, way->dir));
        tile = way->from;
    }
    return laid;
}

// Lays a belt by the cheapest way, under whatever is in it, from a free tile to the belt at `to`,
// which heads east.
static bool lay_path(ground *site, const part_catalog *parts, floor_tile from, floor_tile to,
                     double rate) {
    machine_id tunnel = catalog_cheapest(parts, PART_TUNNEL_IN);
    bool can_tunnel = tunnel != NO_ID && catalog_cheapest(parts, PART_TUNNEL_OUT) != NO_ID;
    search self = {site, to, can_tunnel ? site->rules->machines[tunnel].capacity + 1 : 0,
                   NEW_ARRAY(arrival, site->land->width * site->land->height)};
    const arrival *best = arrival_at(&self, to);
    reach(&self, from, (arrival){1, from, DIR_EAST});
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

typedef struct {
    ground *site;
    const row_spec *spec;
    row_drawing drawing;
    const floor_tile *exits; // of the rows before it
    bool leads_on;           // to a later row
} placing;

static floor_tile shifted(floor_tile tile, floor_tile by) {
    return (floor_tile){tile.x + by.x, tile.y + by.y};
}

static factory_part shifted_part(const placing *self, int index, floor_tile by) {
    factory_part part = self->drawing.parts[index];
    part.x += by.x;
    part.y += by.y;
    return part;
}

static bool is_fed(const placing *self, int input) {
    return input < self->site->rules->recipes[self->spec->recipe].input_count &&
           self->spec->feeders[input] != NO_ID;
}

// Rows keep near those that feed them, and otherwise pack towards the north-west.
static int distance_cost(const placing *self, floor_tile at) {
    int cost = 0;
    bool fed = false;
    for (int input = 0; input < ROW_MAX_INPUTS; input++) {
        if (is_fed(self, input)) {
            floor_tile from = self->exits[self->spec->feeders[input]];
            floor_tile to = shifted(self->drawing.entries[input], at);
            cost += abs(to.x - 1 - from.x) + abs(to.y - from.y);
            fed = true;
        }
    }
    return fed ? cost : at.x + at.y;
}

static bool has_open_ends(const placing *self, floor_tile at) {
    for (int input = 0; input < ROW_MAX_INPUTS; input++) {
        floor_tile inlet = tile_toward(shifted(self->drawing.entries[input], at), DIR_WEST);
        if (is_fed(self, input) && ground_at(self->site, inlet) != GROUND_FREE) {
            return false;
        }
    }
    return !self->leads_on || ground_at(self->site, shifted(self->drawing.exit, at)) == GROUND_FREE;
}

// INT_MAX if the row doesn't fit there, or would cost no less than `to_beat`.
static int cost_at(const placing *self, floor_tile at, int to_beat) {
    int cost = distance_cost(self, at);
    for (int i = 0; i < LENGTH(self->drawing.parts) && cost < to_beat; i++) {
        factory_part part = shifted_part(self, i, at);
        if (!ground_fits(self->site, &part)) {
            return INT_MAX;
        }
        bool digs = self->site->rules->machines[part.type].kind == PART_MINER;
        bool covers_ore = !digs && ground_deposit(self->site, part_tile(&part, 0)) != NO_ID;
        cost += covers_ore ? ROW_ON_ORE_COST : 0;
    }
    return cost < to_beat && has_open_ends(self, at) ? cost : INT_MAX;
}

static bool find_place(const placing *self, floor_tile *out) {
    int best = INT_MAX;
    for (int y = 0; y < self->site->land->height; y++) {
        for (int x = 0; x < self->site->land->width; x++) {
            floor_tile at = {x, y};
            int cost = ground_at(self->site, at) == GROUND_FREE ? cost_at(self, at, best) : INT_MAX;
            if (cost < best) {
                best = cost;
                *out = at;
            }
        }
    }
    return best < INT_MAX;
}

static void hold_ends(const placing *self, floor_tile at) {
    for (int input = 0; input < ROW_MAX_INPUTS; input++) {
        if (is_fed(self, input)) {
            floor_tile entry = shifted(self->drawing.entries[input], at);
            ground_mark(self->site, tile_toward(entry, DIR_WEST), GROUND_HELD);
        }
    }
    if (self->leads_on) {
        ground_mark(self->site, shifted(self->drawing.exit, at), GROUND_HELD);
    }
}

static bool join_feeders(const placing *self, const part_catalog *parts, floor_tile at) {
    for (int input = 0; input < ROW_MAX_INPUTS; input++) {
        if (!is_fed(self, input)) {
            continue;
        }
        floor_tile from = self->exits[self->spec->feeders[input]];
        floor_tile to = shifted(self->drawing.entries[input], at);
        ground_mark(self->site, from, GROUND_FREE);
        ground_mark(self->site, tile_toward(to, DIR_WEST), GROUND_FREE);
        if (!lay_path(self->site, parts, from, to,
                      row_input_rate(parts->rules, self->spec, input))) {
            return false;
        }
    }
    return true;
}

bool ground_add_chain(ground *site, const part_catalog *parts, const chain *rows) {
    floor_tile exits[CHAIN_MAX_ROWS] = {{0}};
    bool fits = !site->land->rules.count;
    for (int i = 0; i < rows->count && fits; i++) {
        placing row = {site, &rows->rows[i], .exits = exits, .leads_on = i + 1 < rows->count};
        floor_tile at = {0};
        fits = row_draw(parts, row.spec, &row.drawing) && find_place(&row, &at);
        if (fits) {
            for (int part = 0; part < LENGTH(row.drawing.parts); part++) {
                factory_part placed = shifted_part(&row, part, at);
                ground_add(site, &placed);
            }
            exits[i] = shifted(row.drawing.exit, at);
            hold_ends(&row, at);
            fits = join_feeders(&row, parts, at);
        }
        arrfree(row.drawing.parts);
    }
    return fits;
}

static bool panel_fits(const ground *site, const factory_part *panel) {
    const machine_def *type = &site->rules->machines[panel->type];
    for (int i = 0; i < machine_area(type); i++) {
        floor_tile tile = part_covered_tile(type, panel, i);
        if (!ground_contains(site, tile) || ground_at(site, tile) > GROUND_MARGIN ||
            ground_deposit(site, tile) != NO_ID) {
            return false;
        }
    }
    return part_obeys_rules(site->rules, &site->land->rules, panel, NULL);
}

// Panels go first where nothing else could, and then fill the plot from its far corner.
bool ground_add_panels(ground *site, machine_id panel, int count) {
    static const ground_use wanted[] = {GROUND_MARGIN, GROUND_FREE};
    int width = site->land->width;
    for (int pass = 0; pass < COUNT_OF(wanted); pass++) {
        for (int i = width * site->land->height - 1; i >= 0 && count > 0; i--) {
            factory_part part = part_make(panel, i % width, i / width, DIR_EAST);
            if (ground_at(site, part_tile(&part, 0)) == wanted[pass] && panel_fits(site, &part)) {
                ground_add(site, &part);
                count--;
            }
        }
    }
    return count == 0;
}
