#include "solver/anneal.h"

#include "solver/placing.h"

enum { WORK_PER_MOVE = 40, MOST_MOVED = 5 };

// Energy.

static int64_t sketch_energy(const sketch *draft) {
    const int64_t *limits = draft->site->puzzle->limits, *used = draft->state.used;
    int64_t energy = draft->state.price;
    for (int kind = SCORE_COST; kind < SCORE_BALANCED; kind++) {
        if (limits[kind] && used[kind] > limits[kind]) {
            // A tile over the limit is fined as one part, and so is a like share of the others.
            int64_t tiles = kind == SCORE_FOOTPRINT ? limits[kind] : 2 * used[SCORE_FOOTPRINT];
            energy +=
                PRICE_UNIT / 2 + (used[kind] - limits[kind]) * tiles * PRICE_UNIT / limits[kind];
        }
    }
    return energy;
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than the paths are long
static void spread_start(const sketch *draft, int at, bool *started, int depth) {
    const sketch_tile *tile = &draft->tiles[at];
    for (unsigned outs = depth < SKETCH_MAX_PATH / 8 ? tile->outs : 0; outs; outs &= outs - 1) {
        int next = sketch_next(draft, at, __builtin_ctz(outs));
        if (draft->tiles[next].use == USE_NODE) {
            started[draft->tiles[next].node] = true;
        } else {
            spread_start(draft, next, started, depth + 1);
        }
    }
}

// Machines that take their own product, and that nothing from the starter ever reaches.
static int count_unstarted(const sketch *draft) {
    const solver_plan *plan = draft->plan;
    bool started[PLAN_MAX_NODES] = {0}, spread[PLAN_MAX_NODES] = {0};
    int waiting = 0;
    for (bool more = true; more;) {
        more = false;
        waiting = 0;
        for (int node = 0; node < plan->node_count; node++) {
            const plan_node *planned = &plan->nodes[node];
            const sketch_node *stands = &draft->state.nodes[node];
            int in = plan_port_of(planned, planned->gives, false);
            int out = plan_port_of(planned, planned->gives, true);
            bool loops = in != NO_ID && planned->ports[in].starts;
            bool runs = loops ? started[node] : out != NO_ID && planned->ports[out].starts;
            waiting += loops && !runs;
            for (int i = 0; runs && !spread[node] && i < stands->width * stands->height; i++) {
                spread_start(draft, node_tile(draft->site, stands, i), started, 0);
                more = true;
            }
            spread[node] = runs;
        }
    }
    return waiting;
}

// Mending.

typedef struct {
    int node, port;
} open_port;

// In any order, but those that a starter must feed come first.
static int list_open_ports(sketch *draft, open_port *ports) {
    int count = 0, starters = 0;
    for (int node = 0; node < draft->plan->node_count; node++) {
        const plan_node *planned = &draft->plan->nodes[node];
        for (int port = 0; port < planned->port_count; port++) {
            if (!planned->ports[port].gives && sketch_open_amount(draft, node, port)) {
                int at = roll(draft->luck, count + 1);
                ports[count++] = ports[at];
                ports[at] = (open_port){node, port};
            }
        }
    }
    for (int i = 0; draft->plan->has_starter && i < count; i++) {
        open_port port = ports[i];
        if (draft->plan->nodes[port.node].ports[port.port].starts) {
            ports[i] = ports[starters];
            ports[starters++] = port;
        }
    }
    return count;
}

// Joins all that is open. False as soon as the energy is sure to pass `most`.
static bool mend(annealer *state, int64_t most, int *faults) {
    sketch *draft = state->draft;
    open_port ports[PLAN_MAX_NODES * PLAN_MAX_PORTS];
    int count = list_open_ports(draft, ports);
    *faults = 0;
    if (draft->plan->has_yields && chance(draft->luck, 50)) {
        place_helpers(draft);
    }
    for (int i = 0; i < count; i++) {
        while (sketch_open_amount(draft, ports[i].node, ports[i].port)) {
            int64_t budget = most - sketch_energy(draft) - *faults * state->fine;
            if (budget < 0 || draft->spoilt) {
                return false;
            }
            if (!router_feed(state->router, ports[i].node, ports[i].port,
                             MIN(budget, state->fine))) {
                ++*faults;
                break;
            }
        }
    }
    if (draft->spoilt || sketch_energy(draft) + *faults * state->fine > most + 4 * PRICE_UNIT) {
        return false;
    }
    *faults += draft->plan->has_yields ? place_helpers(draft) : 0;
    *faults += draft->plan->has_starter ? count_unstarted(draft) : 0;
    return sketch_settle(draft) && sketch_energy(draft) + *faults * state->fine <= most;
}

static bool keep_or_undo(annealer *state, bool made, int64_t most) {
    sketch *draft = state->draft;
    int faults;
    if (!made || draft->spoilt || !place_lifted(draft) || !mend(state, most, &faults)) {
        sketch_undo(draft);
        return false;
    }
    sketch_commit(draft);
    state->faults = faults;
    state->energy = sketch_energy(draft) + faults * state->fine;
    return true;
}

static void prepare(annealer *state) {
    const plot_def *map = &state->draft->site->puzzle->map;
    router_reprice(state->router);
    state->fine = (int64_t)(map->width + map->height) * PRICE_UNIT * 3 / 2;
}

bool anneal_build(annealer *state) {
    prepare(state);
    return keep_or_undo(state, true, INT32_MAX);
}

void anneal_resume(annealer *state) {
    prepare(state);
    state->faults = 0;
    state->energy = sketch_energy(state->draft);
}

// Moves.

static bool is_short(const sketch *draft, int node) {
    const plan_node *planned = &draft->plan->nodes[node];
    bool open = false;
    for (int port = 0; port < planned->port_count; port++) {
        open |= sketch_open_amount(draft, node, port) && planned->kind != PART_SUPPLY;
    }
    return open;
}

// While there are faults, it favors the nodes that have them.
static int pick_node(const annealer *state) {
    sketch *draft = state->draft;
    int node = roll(draft->luck, draft->plan->node_count);
    for (int tries = state->faults ? 3 : 0; tries && !is_short(draft, node); tries--) {
        node = roll(draft->luck, draft->plan->node_count);
    }
    return node;
}

static bool can_move(const sketch *draft, int node) {
    return node != NO_ID && draft->plan->nodes[node].fixed == NO_ID;
}

// One that it gives to or takes from, or NO_ID.
static int pick_partner(sketch *draft, int node) {
    const sketch_node *stands = &draft->state.nodes[node];
    int edges = node_edge_count(stands), first = roll(draft->luck, edges);
    for (int i = 0; i < edges; i++) {
        node_edge edge = node_edge_at(draft->site, stands, (first + i) % edges);
        bool gives = draft->tiles[edge.at].outs >> edge.heading & 1;
        if (gives || draft->tiles[edge.at].ins >> reverse(edge.heading) & 1) {
            return sketch_follow(draft, edge.at + draft->site->step[edge.heading], gives);
        }
    }
    return NO_ID;
}

// The node and some that are joined to it, none of them fixed.
static int pick_group(sketch *draft, int node, int *group) {
    int count = 0, wanted = 2 + roll(draft->luck, MOST_MOVED - 1);
    group[count++] = node;
    for (int tries = 0; tries < wanted && count < wanted; tries++) {
        int other = pick_partner(draft, group[roll(draft->luck, count)]);
        bool fresh = can_move(draft, other);
        for (int i = 0; i < count; i++) {
            fresh &= group[i] != other;
        }
        group[count] = other;
        count += fresh;
    }
    return count;
}

// Lifts a path or two from around a node.
static bool thin_out(sketch *draft, int node) {
    const solver_site *site = draft->site;
    const sketch_node *stands = &draft->state.nodes[node];
    int before = draft->change_count, margin = 1 + roll(draft->luck, 3);
    for (int tries = 3 * margin + roll(draft->luck, 8); tries; tries--) {
        int x = site->tiles[stands->at].x - margin + roll(draft->luck, stands->width + 2 * margin);
        int y = site->tiles[stands->at].y - margin + roll(draft->luck, stands->height + 2 * margin);
        int at = site_tile_at(site, x, y);
        if (at != NO_ID && draft->tiles[at].use == USE_HELPER) {
            sketch_clear(draft, at);
        } else if (at != NO_ID) {
            sketch_lift_path(draft, at);
        }
    }
    return draft->change_count > before;
}

static bool relocate(sketch *draft, int node) {
    sketch_lift_node(draft, node);
    bool placed = !draft->spoilt && place_node(draft, node);
    if (placed && chance(draft->luck, 20)) {
        thin_out(draft, node);
    }
    return placed;
}

static bool nudge(sketch *draft, int node) {
    sketch_node was = draft->state.nodes[node];
    const site_tile *tile = &draft->site->tiles[was.at];
    int dir = chance(draft->luck, 35) ? roll(draft->luck, DIR_COUNT) : was.dir;
    int x = tile->x + roll(draft->luck, 3) - 1;
    int y = tile->y + roll(draft->luck, 3) - 1;
    if (!sketch_suits(draft, node, site_tile_at(draft->site, x, y), dir)) {
        return false;
    }
    sketch_lift_node(draft, node);
    return place_by_force(draft, node, x, y, dir);
}

static bool swap(sketch *draft, int node) {
    int other = roll(draft->luck, draft->plan->node_count);
    if (other == node || !can_move(draft, other)) {
        return false;
    }
    sketch_node a = draft->state.nodes[node], b = draft->state.nodes[other];
    const site_tile *tiles = draft->site->tiles;
    if (!sketch_suits(draft, node, b.at, b.dir) || !sketch_suits(draft, other, a.at, a.dir)) {
        return false;
    }
    sketch_lift_node(draft, node);
    sketch_lift_node(draft, other);
    return place_by_force(draft, node, tiles[b.at].x, tiles[b.at].y, b.dir) &&
           place_by_force(draft, other, tiles[a.at].x, tiles[a.at].y, a.dir);
}

static bool scatter_group(sketch *draft, int node) {
    int group[MOST_MOVED];
    for (int count = pick_group(draft, node, group); count--;) {
        sketch_lift_node(draft, group[count]);
    }
    return true;
}

static bool shift_group(sketch *draft, int node) {
    int group[MOST_MOVED], count = pick_group(draft, node, group);
    floor_tile step = part_dir_step((part_dir)roll(draft->luck, DIR_COUNT));
    int far = chance(draft->luck, 80) ? 1 : 2 + roll(draft->luck, 4);
    for (int i = 0; i < count; i++) {
        sketch_lift_node(draft, group[i]);
    }
    for (int i = 0; i < count; i++) {
        const sketch_node *was = &draft->committed.nodes[group[i]];
        const site_tile *tile = &draft->site->tiles[was->at];
        // One that can't go there stays lifted, and is placed afresh.
        place_by_force(draft, group[i], tile->x + far * step.x, tile->y + far * step.y, was->dir);
    }
    return true;
}

// heat × -ln(a random fraction), with the logarithm in straight pieces.
static int64_t allowance(dice *luck, int heat) {
    uint32_t draw = (uint32_t)roll(luck, INT32_MAX) | 1;
    int zeros = __builtin_clz(draw);
    int64_t halvings = (int64_t)zeros * 256 - (draw << zeros >> 23 & 255); // in 256ths
    return heat * halvings * 177 / 65536;
}

bool anneal_move(annealer *state, int heat) {
    static const struct {
        int share;
        bool (*make)(sketch *draft, int node);
    } moves[] = {{35, relocate},      {18, nudge},       {5, swap},
                 {15, scatter_group}, {10, shift_group}, {17, thin_out}};
    sketch *draft = state->draft;
    int node = pick_node(state), move = 0;
    for (int pick = roll(draft->luck, 100); pick >= moves[move].share; move++) {
        pick -= moves[move].share;
    }
    draft->work += WORK_PER_MOVE + 3 * draft->plan->node_count;
    bool made = can_move(draft, node) ? moves[move].make(draft, node) : thin_out(draft, node);
    return keep_or_undo(state, made, state->energy + allowance(draft->luck, heat));
}
