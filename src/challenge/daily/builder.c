#include "challenge/daily/builder.h"

#include "base/array.h"
#include "factory/world_rules.h"

enum {
    PLACES_TRIED = 24,
    CHEAP_TUNNEL = 2 * YARD_TILE_COST + 2,
    DEAR_TUNNEL = 8 * YARD_TILE_COST,
    FARTHEST_PULL = 110, // percent
};

typedef struct {
    const content *data;
    const plot_rules *rules;
    const day_plan *plan;
    uint64_t seed;
    int scatter; // the most that chance adds to the cost of a place
    int toll;    // beside a machine, which keeps room for its belts
    yard built;
    int made[YARD_MAX_MACHINES];    // a minute, that each has promised
    int waiting[YARD_MAX_MACHINES]; // for so many belts
    yard_ways ways;
} builder;

static floor_tile beside(const machine_def *type, const factory_part *part, int edge) {
    part_edge at = part_edge_at(type, part, edge);
    return tile_toward(at.tile, at.outward);
}

// Beds and coolers.

static int count_beside(const yard *built, const factory_part *part, part_kind kind) {
    const machine_def *type = &built->data->machines[part->type];
    int count = 0;
    for (int i = 0; i < part_edge_count(type); i++) {
        floor_tile at = beside(type, part, i);
        const yard_tile *tile =
            site_contains(built->site, at) ? &built->tiles[at.y * built->site->width + at.x] : NULL;
        count += tile && tile->built && tile->part.kind == kind;
    }
    return count;
}

static int count_presses_near(const yard *built, const factory_part *press, int range) {
    grid_rect own = part_bounds(built->data, press);
    int count = 0;
    for (int i = 0; i < built->machine_count; i++) {
        const factory_part *other = &built->machines[i];
        grid_rect its = part_bounds(built->data, other);
        count += other != press && other->recipe == press->recipe &&
                 its.x < own.x + own.width + range && own.x < its.x + its.width + range &&
                 its.y < own.y + own.height + range && own.y < its.y + its.height + range;
    }
    return count;
}

// The kind of part that it lacks for a full yield, or PART_KIND_COUNT.
static part_kind lacking(const builder *self, const yard *built, const factory_part *part) {
    const rule_def *beds = rule_for_machine(self->data, self->rules, RULE_BEDS, part->type);
    const rule_def *heat = rule_for_machine(self->data, self->rules, RULE_HEAT, part->type);
    if (beds && rule_bed_yield(beds, count_beside(built, part, PART_BED)) < FULL_YIELD) {
        return PART_BED;
    }
    return heat && rule_heat(heat, count_presses_near(built, part, heat->heat_range),
                             count_beside(built, part, PART_COOLER))
               ? PART_COOLER
               : PART_KIND_COUNT;
}

static bool attend(const builder *self, yard *built, int machine) {
    const factory_part *part = &built->machines[machine];
    const machine_def *type = &self->data->machines[part->type];
    int edges = part_edge_count(type), first = day_dice(self->seed, "edge", machine, 0, edges - 1);
    part_kind kind = lacking(self, built, part);
    for (int i = 0; i < edges && kind != PART_KIND_COUNT; i++) {
        floor_tile at = beside(type, part, (first + i) % edges);
        factory_part helper =
            part_make(plan_part(self->data, self->plan, kind), at.x, at.y, DIR_EAST);
        if (helper.type != NO_ID && yard_put(built, &helper)) {
            kind = lacking(self, built, part);
        }
    }
    return kind == PART_KIND_COUNT;
}

// Choosing a machine's place.

// How far the item has to come from where its chain begins: on average, if that is several places.
static int distance_of(const builder *self, item_id item, floor_tile to) {
    const day_site *site = self->built.site;
    for (int i = 0; i < site->fixed_count; i++) {
        if (site->fixed[i].item == item) {
            return tiles_apart(to, part_tile(&site->fixed[i], 0));
        }
    }
    for (int i = 0; i < site->deposit_count; i++) {
        const deposit_def *ore = &site->deposits[i];
        if (ore->item == item) {
            return tiles_apart(to, (floor_tile){ore->x + ore->width / 2, ore->y + ore->height / 2});
        }
    }
    const recipe_def *recipe =
        &self->data->recipes[plan_stage_making(self->data, self->plan, item)->recipe];
    int sum = 0;
    for (int i = 0; i < recipe->input_count; i++) {
        sum += distance_of(self, recipe->inputs[i].item, to);
    }
    return sum / MAX(recipe->input_count, 1);
}

// Whether a belt or a tunnel's exit on this tile could be fed from anywhere.
static bool has_approach(const yard *built, part_edge edge) {
    floor_tile tile = tile_toward(edge.tile, edge.outward), behind = tile;
    bool open = false;
    for (int i = 0; i < built->tunnel_reach; i++) {
        behind = tile_toward(behind, edge.outward);
        open |= yard_is_free(built, behind);
    }
    for (int turn = 1; turn < DIR_COUNT && !built->sideways; turn += 2) {
        open |= yard_is_free(built, tile_toward(tile, part_dir_turned(edge.outward, turn)));
    }
    return open && yard_is_free(built, tile);
}

// Whether each machine still has a side for every ingredient that it waits for.
static bool all_can_be_fed(const builder *self, const yard *built) {
    for (int machine = 0; machine < built->machine_count; machine++) {
        const factory_part *part = &built->machines[machine];
        const machine_def *type = &self->data->machines[part->type];
        int wanted = self->waiting[machine] - (machine == self->ways.need.to);
        for (int i = 0; wanted > 0 && i < part_edge_count(type); i++) {
            wanted -= has_approach(built, part_edge_at(type, part, i));
        }
        if (wanted > 0) {
            return false;
        }
    }
    return true;
}

static int cost_of_place(const builder *self, const factory_part *part, int pull) {
    const yard *built = &self->built;
    const machine_def *type = &self->data->machines[part->type];
    const recipe_def *recipe = &self->data->recipes[part->recipe];
    int cost = 0;
    for (int i = 0; i < machine_area(type); i++) {
        floor_tile at = part_covered_tile(type, part, i);
        if (!yard_is_free(built, at) ||
            (type->kind == PART_MINER &&
             site_deposit_at(built->site, at) != self->ways.need.item)) {
            return YARD_NO_WAY;
        }
        cost += 2 * built->tiles[at.y * built->site->width + at.x].toll;
    }
    for (int i = 0; i < recipe->input_count; i++) {
        int tiles = distance_of(self, recipe->inputs[i].item, part_tile(part, 0));
        cost += tiles * YARD_TILE_COST * pull / 100;
    }
    return cost + yard_cost_from(built, &self->ways, part);
}

// Each key is a cost, and then a place: a tile, and which way the machine lies.
enum { PLACE_COUNT = 2 * SITE_MAX_TILES };

static factory_part part_in_place(const builder *self, const plan_stage *stage, int place) {
    int width = self->built.site->width;
    factory_part part = part_make(stage->machine, place / 2 % width, place / 2 / width,
                                  place % 2 ? DIR_SOUTH : DIR_EAST);
    part.recipe = stage->recipe;
    return part;
}

static int by_number(const void *a, const void *b) {
    return compare_numbers(*(const int *)a, *(const int *)b);
}

// An stb_ds array of keys, best first.
static int *rank_places(const builder *self, const plan_stage *stage) {
    const machine_def *type = &self->data->machines[stage->machine];
    const rule_def *foam = plot_rule_of_kind(self->data, self->rules, RULE_FOAM);
    // Toward its ingredients, unless what it makes can't travel.
    int pull =
        foam && foam->item == self->ways.need.item
            ? 0
            : day_dice(self->seed, "pull", (int)(stage - self->plan->stages), 20, FARTHEST_PULL);
    uint64_t seed = hash_int(self->seed, self->built.machine_count);
    int *keys = NULL, places = 2 * self->built.site->width * self->built.site->height;
    for (int place = 0; place < places; place += type->length == type->width ? 2 : 1) {
        factory_part part = part_in_place(self, stage, place);
        int cost = cost_of_place(self, &part, pull);
        if (cost < YARD_NO_WAY) {
            cost += (int)(hash_int(seed, place) % (uint64_t)self->scatter);
            arrput(keys, cost * PLACE_COUNT + place);
        }
    }
    if (keys) {
        qsort(keys, arrlenu(keys), sizeof *keys, by_number);
    }
    return keys;
}

static bool try_place(const builder *self, yard *built, const factory_part *part, int rate) {
    int machine = built->machine_count;
    bool good = yard_put(built, part) && yard_join(built, &self->ways, machine, rate);
    for (int i = 0; good && i <= machine; i++) {
        good = built->machines[i].recipe != part->recipe || attend(self, built, i);
    }
    return good && all_can_be_fed(self, built);
}

// Gives the new machine, or NO_ID.
static int add_machine(builder *self, const plan_stage *stage, int rate) {
    int added = NO_ID, next = self->built.machine_count;
    if (next == YARD_MAX_MACHINES) {
        return NO_ID;
    }
    self->waiting[next] = self->data->recipes[stage->recipe].input_count;
    int *keys = rank_places(self, stage);
    for (int i = 0; added == NO_ID && i < MIN(LENGTH(keys), PLACES_TRIED); i++) {
        factory_part part = part_in_place(self, stage, keys[i] % PLACE_COUNT);
        yard tried = self->built;
        if (try_place(self, &tried, &part, rate)) {
            added = next;
            self->built = tried;
            yard_toll(&self->built, added, self->waiting[added] ? self->toll : 0);
        }
    }
    arrfree(keys);
    return added;
}

// Meeting needs.

static void stop_waiting(builder *self, int machine) {
    if (--self->waiting[machine] == 0) {
        yard_toll(&self->built, machine, -self->toll);
    }
}

// An stb_ds array: what the chest and the machines so far want of the item.
static yard_need *needs_for(const builder *self, item_id item) {
    yard_need *needs = NULL;
    int chest = self->built.site->fixed_count - 1;
    for (int i = 0; i < self->plan->target_count; i++) {
        if (self->plan->targets[i].item == item) {
            arrput(needs, ((yard_need){chest, item, self->plan->targets[i].count}));
        }
    }
    for (int i = 0; i < self->built.machine_count; i++) {
        recipe_id id = self->built.machines[i].recipe;
        for (int n = 0; id != NO_ID && n < self->data->recipes[id].input_count; n++) {
            const recipe_def *recipe = &self->data->recipes[id];
            int each = recipe->outputs[0].count, used = self->made[i] * recipe->inputs[n].count;
            if (recipe->inputs[n].item == item) {
                arrput(needs, ((yard_need){i, item, (used + each - 1) / each}));
            }
        }
    }
    return needs;
}

static bool try_sharing(builder *self, int giver, int rate) {
    yard tried = self->built;
    bool joined = yard_join(&tried, &self->ways, giver, rate) && all_can_be_fed(self, &tried);
    if (joined) {
        self->built = tried;
    }
    return joined;
}

// `giver` is the supply, or the stage's newest machine, which is used up before another is added.
static bool meet(builder *self, const plan_stage *stage, yard_need need, int *giver) {
    int most = stage ? machine_output(self->data, stage->machine, stage->recipe) : PLAN_MAX_FLOW;
    while (need.rate > 0) {
        int spare = *giver == NO_ID ? 0 : most - self->made[*giver];
        int rate = MIN(need.rate, spare ? spare : most);
        yard_find_ways(&self->built, (yard_need){need.to, need.item, rate}, &self->ways);
        if (!spare) {
            *giver = stage ? add_machine(self, stage, rate) : NO_ID;
        }
        if (spare ? !try_sharing(self, *giver, rate) : *giver == NO_ID) {
            return false;
        }
        self->made[*giver] += rate;
        need.rate -= rate;
    }
    stop_waiting(self, need.to);
    return true;
}

static bool provide(builder *self, item_id item, int giver) {
    const plan_stage *stage = plan_stage_making(self->data, self->plan, item);
    yard_need *needs = needs_for(self, item);
    int count = LENGTH(needs), first = day_dice(self->seed, "first", count, 0, 99);
    bool met = true;
    if (!stage) {
        stop_waiting(self, giver);
    }
    for (int i = 0; met && i < count; i++) {
        met = meet(self, stage, needs[(first + i) % count], &giver);
    }
    arrfree(needs);
    return met;
}

bool builder_try(const content *data, const plot_rules *rules, const day_site *site,
                 const day_plan *plan, bool small, int elbow_room, uint64_t seed,
                 factory_design *out) {
    builder *self = NEW(builder);
    *self = (builder){data, rules, plan, seed, day_dice(seed, "scatter", 0, 5, 40), elbow_room};
    yard_open(&self->built, data, site, rules);
    self->built.tunnel_cost = small ? CHEAP_TUNNEL : DEAR_TUNNEL;
    self->built.tunnel_reach = data->machines[plan_part(data, plan, PART_TUNNEL_IN)].capacity + 1;
    for (int i = 0; i < site->fixed_count; i++) {
        self->waiting[i] = i < site->fixed_count - 1 ? 1 : plan->target_count;
        yard_toll(&self->built, i, self->toll);
    }
    bool built = true;
    for (int i = 0; built && i < plan->stage_count; i++) {
        built = provide(self, data->recipes[plan->stages[i].recipe].outputs[0].item, NO_ID);
    }
    for (int i = 0; built && i < site->fixed_count - 1; i++) {
        built = provide(self, site->fixed[i].item, i);
    }
    if (built) {
        *out = yard_design(&self->built, plan);
    }
    free(self);
    return built;
}
