#include "bot/works/layout.h"

#include "bot/works/path.h"

#include <limits.h>

// In tiles of belt, for each part that covers ore which a later miner might want.
enum { COVERED_ORE_COST = 8 };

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
        floor_tile door = tile_toward(shifted(self->drawing.entries[input], at), DIR_WEST);
        if (is_fed(self, input) && ground_at(self->site, door) != GROUND_FREE) {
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
        cost += !digs && ground_deposit(self->site, part_tile(&part, 0)) != NO_ID ? COVERED_ORE_COST
                                                                                  : 0;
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

static void hold_doors(const placing *self, floor_tile at) {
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

static bool join_feeders(const placing *self, const kit *parts, floor_tile at) {
    for (int input = 0; input < ROW_MAX_INPUTS; input++) {
        if (!is_fed(self, input)) {
            continue;
        }
        floor_tile from = self->exits[self->spec->feeders[input]];
        floor_tile to = shifted(self->drawing.entries[input], at);
        ground_mark(self->site, from, GROUND_FREE);
        ground_mark(self->site, tile_toward(to, DIR_WEST), GROUND_FREE);
        if (!path_lay(self->site, parts, from, to,
                      row_input_rate(parts->rules, self->spec, input))) {
            return false;
        }
    }
    return true;
}

bool layout_chain(ground *site, const kit *parts, const chain *rows) {
    floor_tile exits[CHAIN_MAX_ROWS] = {{0}};
    bool fits = true;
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
            hold_doors(&row, at);
            fits = join_feeders(&row, parts, at);
        }
        arrfree(row.drawing.parts);
    }
    return fits;
}

// Panels go first where nothing else could, and then fill the plot from its far corner.
bool layout_panels(ground *site, machine_id panel, int count) {
    static const ground_use wanted[] = {GROUND_MARGIN, GROUND_FREE};
    int width = site->land->width;
    for (int pass = 0; pass < COUNT_OF(wanted); pass++) {
        for (int i = width * site->land->height - 1; i >= 0 && count > 0; i--) {
            factory_part part = part_make(panel, i % width, i / width, DIR_EAST);
            floor_tile tile = part_tile(&part, 0);
            if (ground_at(site, tile) == wanted[pass] && ground_deposit(site, tile) == NO_ID) {
                ground_add(site, &part);
                count--;
            }
        }
    }
    return count == 0;
}
