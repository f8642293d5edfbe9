#include "solver/plan.h"

#include "base/array.h"
#include "base/memory.h"

enum { MOST_FLOW = 240 * RATE_UNIT }; // through one sorter or station

typedef struct {
    const solver_site *site;
    const roster_genes *genes;
    const machine_roster *roster;
    solver_plan *plan;
    bool failed;
    plan_node spare_node; // stands in once the plan is full

    // By item. Its makers give one stream and its users take another, if trains or buffers are
    // between them. Machines that work in season have a stream of their own.
    struct {
        int made, used, made_in_season, used_in_season;
        int64_t demand; // of machines
        int returned;   // the stream in which it comes back as a by-product, if that is kept apart

    } items[SITE_MAX_ITEMS];
    int goods; // the stream of all that only chests take
    int stations;
    plan_node *last_station;
    plan_stream *last_train; // the track that it stands on
} plan_work;

void measures_add(int64_t *totals, const machine_def *type, int count) {
    totals[SCORE_COST] += (int64_t)type->cost * count;
    totals[SCORE_FOOTPRINT] += (int64_t)machine_area(type) * count;
    totals[SCORE_POWER] += part_kinds[type->kind].gives_power ? 0 : (int64_t)type->power * count;
}

static int add_stream(plan_work *work, int item) {
    solver_plan *plan = work->plan;
    if (plan->stream_count == PLAN_MAX_STREAMS) {
        work->failed = true;
        return STREAM_NONE;
    }
    item_id id = item == NO_ID ? NO_ID : work->site->items[item].id;
    plan->streams[plan->stream_count] =
        (plan_stream){id, .foams = work->site->foam && work->site->foam->item == id};
    return plan->stream_count++;
}

static plan_node *add_node(plan_work *work, machine_id type, int fixed) {
    solver_plan *plan = work->plan;
    work->failed |= type == NO_ID || plan->node_count == PLAN_MAX_NODES;
    plan_node *node = work->failed ? &work->spare_node : &plan->nodes[plan->node_count++];
    *node = (plan_node){.type = type,
                        .kind = type == NO_ID ? PART_BELT : work->site->data->machines[type].kind,
                        .recipe = NO_ID,
                        .item = NO_ID,
                        .fixed = fixed,
                        .rank = RANK_MACHINE,
                        .appetite = PLAN_MAX_APPETITE};
    return node;
}

static plan_port *add_port(plan_work *work, plan_node *node, int stream, bool gives,
                           int64_t amount) {
    int index = plan_port_of(node, stream, gives);
    if (index == NO_ID) {
        work->failed |= node->port_count == PLAN_MAX_PORTS;
        index = work->failed ? 0 : node->port_count++;
        node->ports[index] = (plan_port){.stream = (uint8_t)stream, .gives = gives};
    }
    work->failed |= amount > INT32_MAX / PLAN_MAX_NODES;
    node->ports[index].amount += work->failed ? 0 : (int32_t)amount;
    if (gives && node->kind != PART_PRIORITY_SPLITTER && !work->plan->streams[stream].track) {
        node->gives = (uint8_t)stream;
    }
    return &node->ports[index];
}

static int64_t in_season(const rule_def *seasons, int64_t amount) {
    return seasons ? amount * seasons->season_cycle_seconds / seasons->season_seconds : amount;
}

static int64_t crafts_begun(const roster_machine *machine) {
    return machine->crafts * FULL_YIELD / MAX(machine->yield, 1);
}

static void add_streams(plan_work *work) {
    const solver_site *site = work->site;
    for (int i = 0; i < work->roster->count; i++) {
        const roster_machine *machine = &work->roster->machines[i];
        const site_recipe *recipe = &site->recipes[machine->recipe];
        for (int n = 0; n < recipe->input_count; n++) {
            work->items[recipe->inputs[n].item].demand +=
                crafts_begun(machine) * recipe->inputs[n].count;
        }
    }
    int64_t delivered = 0;
    for (int item = 0; item < site->item_count; item++) {
        delivered += work->roster->delivered[item];
    }
    add_stream(work, NO_ID); // STREAM_NONE
    work->goods = add_stream(work, NO_ID);
    int chests = 0;
    for (int i = 0; i < site->puzzle->fixed_count; i++) {
        chests += site->data->machines[site->puzzle->fixed[i].type].kind == PART_CHEST;
    }
    for (int item = 0; item < site->item_count; item++) {
        bool wanted = work->items[item].demand || work->roster->delivered[item];
        // A miner's spare ore, or a supply's, would take the place of other goods.
        int maker = work->genes->items[item].maker;
        bool exact = maker != NO_ID && site->recipes[maker].kind != PART_MINER &&
                     !site->recipes[maker].seasons && !site->items[item].supplied;
        bool shares = wanted && !work->items[item].demand && exact && chests == 1 && !site->foam &&
                      !work->genes->items[item].rides && delivered > work->roster->delivered[item];
        work->items[item].made = shares ? work->goods : wanted ? add_stream(work, item) : 0;
        work->items[item].used = work->items[item].made;
    }
}

static void add_station(plan_work *work, int item, int stream, int64_t amount) {
    const solver_site *site = work->site;
    plan_node *station = add_node(work, site->cheapest[PART_STATION], NO_ID);
    station->item = site->items[item].id;
    station->station = ++work->stations;
    bool unloads = station->station % 2 == 0;
    bool calls =
        work->genes->one_train && work->last_train && work->last_train->stops < PART_MAX_STOPS;
    add_port(work, station, stream, unloads, amount);
    if (unloads || calls) {
        int track = add_stream(work, NO_ID);
        work->plan->streams[track].track = true;
        add_port(work, work->last_station, track, true, RATE_UNIT);
        add_port(work, station, track, false, RATE_UNIT);
        if (calls) {
            work->last_train->stops++;
        } else {
            work->last_train = &work->plan->streams[track];
            work->last_train->stops = 2;
            measures_add(work->plan->bare, &site->data->machines[site->cheapest[PART_TRAIN]], 1);
            measures_add(work->plan->bare, &site->data->machines[site->cheapest[PART_TRACK]], -1);
        }
        work->plan->family = hash_int(work->plan->family, 2 * item + calls);
    }
    work->last_station = station;
}

static void add_railway(plan_work *work, int item) {
    int64_t left = work->items[item].demand + work->roster->delivered[item];
    int from = work->items[item].used, to = add_stream(work, item);
    work->items[item].used = to;
    for (; left > RATE_SLACK && !work->failed; left -= MOST_FLOW) {
        add_station(work, item, from, MIN(left, MOST_FLOW));
        add_station(work, item, to, MIN(left, MOST_FLOW));
    }
}

// Buffers turn a season's burst into a steady flow, or the other way about.
typedef struct {
    const rule_def *seasons;
    int steady, burst; // streams
    bool product;      // the burst goes in
    plan_node *last;
    int64_t room; // in the last
} buffer_bank;

// It starts another buffer sooner than share one machine's flow between two.
static void add_to_bank(plan_work *work, buffer_bank *bank, int64_t amount) {
    machine_id type = work->site->cheapest[PART_BUFFER];
    int64_t holds = type == NO_ID ? 0 : work->site->data->machines[type].capacity;
    int idle_seconds = MAX(1, bank->seasons->season_cycle_seconds - bank->seasons->season_seconds);
    while (amount > 0 && !work->failed) {
        if (amount > bank->room) {
            bank->last = add_node(work, type, NO_ID);
            bank->room = holds * RATE_UNIT * 60 / idle_seconds;
        }
        int64_t share = MIN(amount, bank->room);
        add_port(work, bank->last, bank->steady, bank->product, share);
        add_port(work, bank->last, bank->burst, !bank->product, in_season(bank->seasons, share));
        amount -= share;
        bank->room -= share;
    }
}

// What comes back as a by-product has buffers of its own, or fresh supplies would shut it out.
static void add_intake(plan_work *work, const roster_machine *team, int count, site_amount input) {
    const solver_site *site = work->site;
    int burst = work->items[input.item].used_in_season = add_stream(work, input.item);
    buffer_bank fresh = {site->recipes[team->recipe].seasons, work->items[input.item].used, burst};
    buffer_bank returned = fresh;
    int64_t returns = 0;
    for (int i = 0; i < site->recipe_count; i++) {
        bool gives_back =
            site->recipes[i].output_count > 1 && site_gain(&site->recipes[i], input.item) > 0;
        returns +=
            gives_back ? work->roster->crafts[i] * site_gain(&site->recipes[i], input.item) : 0;
    }
    if (returns) {
        returned.steady = work->items[input.item].returned = add_stream(work, input.item);
    }
    for (int i = 0; i < count; i++) {
        int64_t amount = team[i].crafts * input.count, reused = MIN(amount, returns);
        add_to_bank(work, &returned, reused);
        add_to_bank(work, &fresh, amount - reused);
        returns -= reused;
    }
}

static void add_seasons(plan_work *work, const roster_machine *team, int count) {
    const site_recipe *recipe = &work->site->recipes[team->recipe];
    for (int i = 0; i < recipe->input_count; i++) {
        add_intake(work, team, count, recipe->inputs[i]);
    }
    work->failed |= recipe->output_count != 1;
    site_amount output = recipe->outputs[0];
    int burst = work->items[output.item].made_in_season = add_stream(work, output.item);
    buffer_bank bank = {recipe->seasons, work->items[output.item].made, burst, .product = true};
    for (int i = 0; i < count; i++) {
        add_to_bank(work, &bank, team[i].crafts * output.count);
    }
}

// Gives the stream that a recipe's machines put out, after adding the sorters that part it.
static int add_sorters(plan_work *work, const roster_machine *team, int count) {
    const site_recipe *recipe = &work->site->recipes[team->recipe];
    if (!recipe->output_count) {
        return STREAM_NONE;
    }
    int first = work->items[recipe->outputs[0].item].made;
    if (recipe->output_count == 1 || first == work->items[recipe->outputs[1].item].made) {
        return recipe->seasons ? work->items[recipe->outputs[0].item].made_in_season : first;
    }
    int mixed = add_stream(work, NO_ID), each = recipe->outputs[0].count + recipe->outputs[1].count;
    plan_node *sorter = NULL;
    for (int i = 0; i < count; i++) {
        if (!sorter || work->genes->recipes[team->recipe].sorted_apart ||
            sorter->ports[0].amount + team[i].crafts * each > MOST_FLOW) {
            sorter = add_node(work, work->site->cheapest[PART_PRIORITY_SPLITTER], NO_ID);
            sorter->recipe = recipe->id;
        }
        add_port(work, sorter, mixed, false, team[i].crafts * each);
        for (int n = 0; n < 2; n++) {
            site_amount output = recipe->outputs[n];
            int returned = work->items[output.item].returned;
            add_port(work, sorter, returned ? returned : work->items[output.item].made, true,
                     team[i].crafts * output.count);
        }
    }
    return mixed;
}

// Whether its product comes back as one of its ingredients, at once or through one other recipe.
static bool feeds_a_loop(const plan_work *work, const site_recipe *recipe) {
    bool loops = false;
    for (int i = 0; i < work->site->recipe_count && recipe->output_count; i++) {
        const site_recipe *other = &work->site->recipes[i];
        bool takes = other == recipe || site_gain(other, recipe->outputs[0].item) < 0;
        for (int n = 0; work->roster->crafts[i] && takes && n < recipe->input_count; n++) {
            loops |= site_gain(other, recipe->inputs[n].item) > 0;
        }
    }
    return loops;
}

static void add_machine(plan_work *work, const roster_machine *machine, int product) {
    const site_recipe *recipe = &work->site->recipes[machine->recipe];
    plan_node *node = add_node(work, machine->type, machine->fixed);
    node->recipe = recipe->id;
    node->yields = recipe->yields;
    node->yield = machine->yield;
    node->appetite = (int)MIN(machine->most * 100 / MAX(machine->crafts, 1), PLAN_MAX_APPETITE);
    node->rank = recipe->kind == PART_GENERATOR ? RANK_GENERATOR
                 : feeds_a_loop(work, recipe)   ? RANK_LOOP
                                                : RANK_MACHINE;
    for (int i = 0; i < recipe->input_count; i++) {
        site_amount input = recipe->inputs[i];
        int stream =
            recipe->seasons ? work->items[input.item].used_in_season : work->items[input.item].used;
        int64_t amount = in_season(recipe->seasons, crafts_begun(machine) * input.count);
        add_port(work, node, stream, false, amount)->starts = site_gain(recipe, input.item) > 0;
    }
    // A miner may give all that it can, which leaves the router a choice.
    bool mines = recipe->kind == PART_MINER;
    int64_t crafts = mines && recipe->output_count == 1 ? machine->most : machine->crafts;
    for (int i = 0; i < recipe->output_count; i++) {
        int64_t amount = in_season(recipe->seasons, crafts * recipe->outputs[i].count);
        add_port(work, node, product, true, amount)->starts = machine->starter;
    }
    node->item = mines ? work->site->items[recipe->outputs[0].item].id : NO_ID;
    work->plan->has_yields |= recipe->yields != NULL;
    work->plan->has_starter |= machine->starter;
    work->failed |= work->site->puzzle->busy && recipe->output_count &&
                    machine->crafts + RATE_SLACK < machine->most;
}

static void add_machines(plan_work *work) {
    const machine_roster *roster = work->roster;
    for (int first = 0, count; first < roster->count; first += count) {
        const roster_machine *team = &roster->machines[first];
        for (count = 1; first + count < roster->count && team[count].recipe == team->recipe;) {
            count++;
        }
        if (work->site->recipes[team->recipe].seasons) {
            add_seasons(work, team, count);
        }
        int product = add_sorters(work, team, count);
        for (int i = 0; i < count; i++) {
            add_machine(work, &team[i], product);
        }
    }
    for (int i = 0; i < roster->solar_panels && !work->failed; i++) {
        add_node(work, work->site->cheapest[PART_SOLAR], NO_ID);
    }
}

static void add_fixed(plan_work *work) {
    const solver_site *site = work->site;
    int64_t brought[SITE_MAX_ITEMS] = {0};
    for (int i = 0; i < site->puzzle->fixed_count; i++) {
        const factory_part *part = &site->puzzle->fixed[i];
        const machine_def *type = &site->data->machines[part->type];
        measures_add(work->plan->bare, type, 1);
        bool hired = false;
        for (int n = 0; n < work->roster->count; n++) {
            hired |= work->roster->machines[n].fixed == i;
        }
        if (hired || part_kind_carries(type->kind) || part_kinds[type->kind].role == ROLE_COOLER ||
            !part_kind_joins_lines(type->kind)) {
            continue;
        }
        plan_node *node = add_node(work, part->type, i);
        node->rank = RANK_CHEST;
        int item = type->kind == PART_SUPPLY ? site_find_item(site, part->item) : NO_ID;
        if (item != NO_ID && work->items[item].made) {
            int64_t amount =
                MIN(site_capacity(site, part->type), site->items[item].supplied - brought[item]);
            brought[item] += amount;
            add_port(work, node, work->items[item].made, true, amount);
        }
    }
}

static int64_t chest_room(const plan_work *work, const plan_node *chest) {
    int64_t room = site_capacity(work->site, chest->type);
    for (int i = 0; i < chest->port_count; i++) {
        room -= chest->ports[i].amount;
    }
    return room;
}

// Each item goes to the chest that its gene names, and what won't fit there to the next.
static void fill_chests(plan_work *work) {
    solver_plan *plan = work->plan;
    plan_node *chests[PLAN_MAX_NODES];
    int count = 0;
    for (int i = 0; i < plan->node_count; i++) {
        if (plan->nodes[i].kind == PART_CHEST) {
            chests[count++] = &plan->nodes[i];
        }
    }
    for (int item = 0; item < work->site->item_count; item++) {
        int64_t left = work->roster->delivered[item];
        for (int tried = 0; left > 0 && !work->failed; tried++) {
            if (tried >= count) {
                chests[count] = add_node(work, work->site->cheapest[PART_CHEST], NO_ID);
                chests[count++]->rank = RANK_CHEST;
            }
            plan_node *chest = chests[(work->genes->items[item].chest + tried) % count];
            int64_t share = work->failed ? 0 : MIN(left, chest_room(work, chest));
            if (share) {
                add_port(work, chest, work->items[item].used, false, share);
            }
            left -= share;
        }
    }
}

static void sum_up(const solver_site *site, solver_plan *plan) {
    int64_t halves[SCORE_BALANCED] = {0};
    plan->key = hash_int(0, plan->rate);
    for (int i = 0; i < plan->node_count; i++) {
        const plan_node *node = &plan->nodes[i];
        measures_add(plan->bare, &site->data->machines[node->type], node->fixed == NO_ID);
        if (node->yields && site_helper(site, node->yields) != NO_ID) {
            measures_add(halves, &site->data->machines[site_helper(site, node->yields)],
                         roster_helpers(node->yields, node->yield, 0));
        }
        uint64_t key = (uint64_t)node->type << 16 ^ (uint64_t)node->recipe;
        for (int n = 0; n < node->port_count; n++) {
            key = key * 1000003 + (uint64_t)node->ports[n].amount * 131 + node->ports[n].stream;
        }
        plan->key = hash_int(plan->key, (int64_t)key);
        plan->links += node->port_count;
    }
    for (int kind = SCORE_COST; kind < SCORE_BALANCED; kind++) {
        plan->least[kind] = plan->bare[kind] + halves[kind] / 2;
    }
}

static bool within_limits(const solver_site *site, const solver_plan *plan) {
    const int64_t *limits = site->puzzle->limits;
    bool within = true;
    for (int kind = SCORE_COST; kind < SCORE_BALANCED; kind++) {
        int64_t belts = kind == SCORE_FOOTPRINT ? plan->links / 4 : 0;
        within &= !limits[kind] || plan->least[kind] + belts <= limits[kind];
    }
    return within;
}

// The regions in which a node could stand, as bits. Those past the last bit share it.
static uint64_t regions_for(const solver_site *site, const plan_node *node) {
    if (node->fixed != NO_ID) {
        const factory_part *part = &site->puzzle->fixed[node->fixed];
        return UINT64_C(1) << MIN(site->tiles[site_tile_at(site, part->x, part->y)].region, 63);
    }
    uint64_t regions = node->kind == PART_MINER ? 0 : UINT64_MAX;
    for (int i = 0; node->kind == PART_MINER && i < LENGTH(site->ore); i++) {
        const site_tile *tile = &site->tiles[site->ore[i]];
        regions |= (uint64_t)(tile->deposit == node->item) << MIN(tile->region, 63);
    }
    return regions;
}

// Nodes that are joined by belts must share a region, so a plan with too few trains is hopeless.
static bool has_trains_enough(const solver_site *site, const solver_plan *plan) {
    uint64_t by_node[PLAN_MAX_NODES] = {0}, by_stream[PLAN_MAX_STREAMS];
    memset(by_stream, UINT8_MAX, sizeof by_stream);
    for (int i = 0; i < plan->node_count; i++) {
        by_node[i] = regions_for(site, &plan->nodes[i]);
    }
    for (int turn = 0; turn < plan->node_count * plan->stream_count; turn++) {
        const plan_node *node = &plan->nodes[turn % plan->node_count];
        uint64_t *regions = &by_node[turn % plan->node_count];
        EACH_OF(port, node->ports, node->port_count) {
            if (!plan->streams[port->stream].track) {
                *regions = by_stream[port->stream] &= *regions;
            }
        }
        if (!*regions) {
            return false;
        }
    }
    return true;
}

bool plan_of(const solver_site *site, const roster_genes *genes, solver_plan *out) {
    machine_roster roster;
    if (!roster_of(site, genes, &roster)) {
        return false;
    }
    *out = (solver_plan){.rate = roster.rate};
    plan_work work = {site, genes, &roster, out};
    add_streams(&work);
    for (int item = 0; item < site->item_count; item++) {
        for (int ride = 0; work.items[item].made && ride < genes->items[item].rides; ride++) {
            add_railway(&work, item);
        }
    }
    for (int i = 0; i < site->recipe_count; i++) {
        out->family = roster.crafts[i] > 1 ? hash_int(out->family, i) : out->family;
    }
    add_machines(&work);
    add_fixed(&work);
    fill_chests(&work);

    sum_up(site, out);
    return !work.failed && work.stations <= PART_MAX_STATION && within_limits(site, out) &&
           (site->region_count == 1 || !site_has_railway(site) || has_trains_enough(site, out));
}
