#include "solver/site.h"

#include "base/memory.h"
#include "factory/floor/wiring.h"
#include "factory/world_rules.h"

static void read_ground(solver_site *site) {
    const plot_def *map = &site->puzzle->map;
    for (int at = 0; at < site->tile_count; at++) {
        int x = at % site->stride - 1, y = at / site->stride - 1;
        bool on_map = site_tile_at(site, x, y) != NO_ID;
        ground_kind ground = plot_ground_at(&map->rules, x, y);
        bool open = on_map && (ground == GROUND_OPEN || ground == GROUND_PAD);
        site->tiles[at] =
            (site_tile){.x = (int16_t)x,
                        .y = (int16_t)y,
                        .deposit = (int16_t)(open ? plot_deposit_at(map, x, y) : NO_ID),
                        .fixed = NO_ID,
                        .open = open,
                        .carries = open,
                        .takes_track = open || ground == GROUND_GAP,
                        .stops_tunnels = !on_map || ground == GROUND_GAP || ground == GROUND_HEDGE};
    }
}

static void read_fixed(solver_site *site) {
    for (int i = 0; i < site->puzzle->fixed_count; i++) {
        const factory_part *part = &site->puzzle->fixed[i];
        const machine_def *type = &site->data->machines[part->type];
        for (int n = 0; n < machine_area(type); n++) {
            floor_tile at = part_covered_tile(type, part, n);
            site_tile *tile = &site->tiles[site_tile_at(site, at.x, at.y)];
            tile->fixed = (int16_t)i;
            tile->open = false;
            tile->carries = part_kind_carries(type->kind) && !part_kinds[type->kind].tunnel;
            tile->takes_track = type->kind == PART_TRACK;
        }
    }
}

// What stops a tunnel stops a belt too. Where no tunnels are on offer, so does fixed track.
static bool parts_regions(const solver_site *site, const site_tile *tile) {
    return tile->stops_tunnels || (!site->reach && !tile->open && tile->takes_track);
}

static void find_regions(solver_site *site) {
    int *waiting = NULL;
    for (int start = 0; start < site->tile_count; start++) {
        if (site->tiles[start].region || parts_regions(site, &site->tiles[start])) {
            continue;
        }
        site->region_count++;
        arrput(waiting, start);
        while (LENGTH(waiting)) {
            int at = arrpop(waiting);
            site_tile *tile = &site->tiles[at];
            if (tile->region || parts_regions(site, tile)) {
                continue;
            }
            tile->region = (int16_t)site->region_count;
            for (int dir = 0; dir < DIR_COUNT; dir++) {
                arrput(waiting, at + site->step[dir]);
            }
        }
    }
    arrfree(waiting);
}

static void read_parts(solver_site *site) {
    const machine_def *machines = site->data->machines;
    for (int kind = 0; kind < PART_KIND_COUNT; kind++) {
        site->cheapest[kind] = NO_ID;
        site->faces[kind] = (1U << DIR_COUNT) - 1;
    }
    for (int i = 0; i < site->puzzle->part_count; i++) {
        machine_id type = site->puzzle->parts[i];
        part_kind kind = machines[type].kind;
        machine_id *cheapest = &site->cheapest[kind];
        if (*cheapest == NO_ID || machines[type].cost < machines[*cheapest].cost) {
            *cheapest = type;
        }
        if ((kind == PART_BELT || kind == PART_MERGER) && site->belt_count < SITE_MAX_BELTS) {
            site->belts[site->belt_count++] = type;
        }
    }
    if (site->cheapest[PART_TUNNEL_IN] != NO_ID && site->cheapest[PART_TUNNEL_OUT] != NO_ID) {
        site->reach = machines[site->cheapest[PART_TUNNEL_IN]].capacity + 1;
    }
    for (part_kind kind = 0; site->sideways && kind < PART_KIND_COUNT; kind++) {
        if (part_kind_carries(kind)) {
            site->faces[kind] = part_kinds[kind].tunnel ? 1U << DIR_NORTH | 1U << DIR_SOUTH
                                                        : 1U << DIR_EAST | 1U << DIR_WEST;
        }
    }
}

static uint8_t headings_joined(const solver_site *site, int from, int to) {
    part_facing giver = {shape_kind(from), (part_dir)shape_dir(from)};
    part_facing taker = {shape_kind(to), (part_dir)shape_dir(to)};
    unsigned headings = 0;
    for (part_dir heading = 0; heading < DIR_COUNT; heading++) {
        bool joined = part_gives_to(giver, taker, heading) &&
                      (!site->sideways || wiring_passes_sideways(giver.kind, taker.kind, heading));
        headings |= (unsigned)joined << heading;
    }
    return (uint8_t)headings;
}

int site_find_item(const solver_site *site, item_id id) {
    for (int i = 0; i < site->item_count; i++) {
        if (site->items[i].id == id) {
            return i;
        }
    }
    return NO_ID;
}

static int add_item(solver_site *site, item_id id) {
    if (site_find_item(site, id) == NO_ID && site->item_count < SITE_MAX_ITEMS) {
        site->items[site->item_count++].id = id;
    }
    return site_find_item(site, id);
}

static void read_supplies(solver_site *site) {
    const puzzle_def *puzzle = site->puzzle;
    for (int i = 0; i < puzzle->fixed_count; i++) {
        const factory_part *part = &puzzle->fixed[i];
        bool supplies = site->data->machines[part->type].kind == PART_SUPPLY && part->item != NO_ID;
        int item = supplies ? add_item(site, part->item) : NO_ID;
        if (item != NO_ID) {
            const item_count *cap = design_supply_cap(&puzzle->caps, part->item);
            int64_t most = site->items[item].supplied + site_capacity(site, part->type);
            site->items[item].supplied = cap ? MIN(most, (int64_t)cap->count * RATE_UNIT) : most;
        }
    }
}

static void list_sizes(const solver_site *site, site_recipe *recipe) {
    for (int i = 0; i < site->puzzle->part_count && recipe->size_count < SITE_MAX_SIZES; i++) {
        machine_id type = site->puzzle->parts[i];
        if (!part_can_run(site->data, type, recipe->id)) {
            continue;
        }
        int at = recipe->size_count++;
        int64_t crafts = site_crafts(site, recipe, type);
        for (; at && site_crafts(site, recipe, recipe->sizes[at - 1]) < crafts; at--) {
            recipe->sizes[at] = recipe->sizes[at - 1];
        }
        recipe->sizes[at] = type;
    }
}

// Machines that start with ingredients of their own can make the rest of a loop.
static bool can_add_recipe(const solver_site *site, recipe_id id) {
    const recipe_def *def = &site->data->recipes[id];
    bool can = site->recipe_count < SITE_MAX_RECIPES && def->output_count <= 2 &&
               site->item_count + def->input_count + def->output_count <= SITE_MAX_ITEMS;
    for (int i = 0; i < site->recipe_count; i++) {
        can &= site->recipes[i].id != id;
    }
    for (int i = 0; i < def->input_count; i++) {
        can &= def->primed || site_find_item(site, def->inputs[i].item) != NO_ID;
    }
    return can && puzzle_can_run(site->data, site->puzzle, id);
}

static void add_recipe(solver_site *site, recipe_id id) {
    const content *data = site->data;
    const plot_rules *rules = &site->puzzle->map.rules;
    const recipe_def *def = &data->recipes[id];
    const rule_def *beds = rule_for_machine(data, rules, RULE_BEDS, def->machine);
    site_recipe *recipe = &site->recipes[site->recipe_count++];
    *recipe = (site_recipe){.id = id,
                            .input_count = def->input_count,
                            .output_count = def->output_count,
                            .kind = data->machines[def->machine].kind,
                            .yields = beds ? beds
                                           : rule_for_machine(data, rules, RULE_HEAT, def->machine),
                            .seasons = rule_for_machine(data, rules, RULE_SEASONS, def->machine)};
    for (int i = 0; i < def->input_count; i++) {
        recipe->inputs[i] =
            (site_amount){add_item(site, def->inputs[i].item), def->inputs[i].count};
    }
    for (int i = 0; i < def->output_count; i++) {
        item_count output = def->outputs[i];
        recipe->outputs[i] = (site_amount){add_item(site, output.item), output.count};
    }
    for (int i = 0; recipe->kind == PART_MINER && i < LENGTH(site->ore); i++) {
        recipe->room += site->tiles[site->ore[i]].deposit == def->outputs[0].item;
    }
    list_sizes(site, recipe);
}

static void read_recipes(solver_site *site) {
    for (int known = NO_ID; known != site->recipe_count;) {
        known = site->recipe_count;
        for (recipe_id id = 0; id < site->data->recipe_count; id++) {
            if (can_add_recipe(site, id)) {
                add_recipe(site, id);
            }
        }
    }
    for (int i = 0; i < site->puzzle->target_count; i++) {
        int item = add_item(site, site->puzzle->targets[i].item);
        if (item != NO_ID) {
            site->items[item].target = site->puzzle->targets[i].count;
        }
    }
}

solver_site *site_new(const content *data, const puzzle_def *puzzle) {
    solver_site *site = NEW(solver_site);
    site->data = data;
    site->puzzle = puzzle;
    site->stride = puzzle->map.width + 2;
    site->tile_count = site->stride * (puzzle->map.height + 2);
    site->tiles = NEW_ARRAY(site_tile, site->tile_count);
    site->sideways = plot_rule_of_kind(data, &puzzle->map.rules, RULE_SIDEWAYS);
    site->foam = plot_rule_of_kind(data, &puzzle->map.rules, RULE_FOAM);
    for (part_dir dir = 0; dir < DIR_COUNT; dir++) {
        site->step[dir] = part_dir_step(dir).y * site->stride + part_dir_step(dir).x;
    }
    for (int from = 0; from < SHAPE_COUNT; from++) {
        for (int to = 0; to < SHAPE_COUNT; to++) {
            site->joins[from][to] = headings_joined(site, from, to);
        }
    }
    read_parts(site);
    read_ground(site);
    read_fixed(site);
    find_regions(site);
    for (int at = 0; at < site->tile_count; at++) {
        if (site->tiles[at].open && site->tiles[at].deposit != NO_ID) {
            arrput(site->ore, at);
        }
    }
    read_supplies(site);
    read_recipes(site);
    return site;
}

void site_free(solver_site *site) {
    free(site->tiles);
    arrfree(site->ore);
    free(site);
}

int site_gain(const site_recipe *recipe, int item) {
    int gain = 0;
    for (int i = 0; i < recipe->output_count; i++) {
        gain += recipe->outputs[i].item == item ? recipe->outputs[i].count : 0;
    }
    for (int i = 0; i < recipe->input_count; i++) {
        gain -= recipe->inputs[i].item == item ? recipe->inputs[i].count : 0;
    }
    return gain;
}

int64_t site_crafts(const solver_site *site, const site_recipe *recipe, machine_id type) {
    int64_t crafts = (int64_t)site->data->machines[type].batch * TICKS_PER_MINUTE * RATE_UNIT /
                     part_craft_ticks(site->data, type, recipe->id);
    const rule_def *seasons = recipe->seasons;
    return seasons ? crafts * seasons->season_seconds / seasons->season_cycle_seconds : crafts;
}

machine_id site_helper(const solver_site *site, const rule_def *rule) {
    return site->cheapest[rule->kind == RULE_BEDS ? PART_BED : PART_COOLER];
}
