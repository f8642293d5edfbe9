#include "solver/anneal.h"

#include "base/memory.h"
#include "solver/placing.h"

enum { WORK_PER_MOVE = 40, MOST_MOVED = 5, FINE = 10 * PRICE_UNIT, ARREARS = PRICE_UNIT / 2 };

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

// Whether it has a port for its own product that a starter has to do with.
static bool has_start(const plan_node *node, bool gives) {
    int port = plan_port_of(node, node->gives, gives);
    return port != NO_ID && node->ports[port].starts;
}

static void flood_node(sketch *draft, int node, int **waiting) {
    const sketch_node *stands = &draft->state.nodes[node];
    for (int i = 0; i < stands->width * stands->height; i++) {
        arrput(*waiting, node_tile(draft->site, stands, i));
    }
}

// Machines that take their own product, and that nothing from the starter ever reaches.
static int count_unstarted(sketch *draft) {
    const solver_plan *plan = draft->plan;
    int unstarted = 0, *waiting = NULL;
    bool started[PLAN_MAX_NODES] = {0};
    for (int node = 0; node < plan->node_count; node++) {
        unstarted += has_start(&plan->nodes[node], false);
        if (has_start(&plan->nodes[node], true)) {
            flood_node(draft, node, &waiting);
        }
    }
    sketch_begin_walk(draft);
    while (LENGTH(waiting)) {
        int at = arrpop(waiting);
        for (unsigned outs = sketch_visit(draft, at) ? draft->tiles[at].outs : 0; outs;
             outs &= outs - 1) {
            int next = sketch_next(draft, at, __builtin_ctz(outs)), node = draft->tiles[next].node;
            if (draft->tiles[next].use != USE_NODE) {
                arrput(waiting, next);
            } else if (!started[node] && has_start(&plan->nodes[node], false)) {
                started[node] = true;
                unstarted--;
                flood_node(draft, node, &waiting);
            }
        }
    }
    arrfree(waiting);
    return unstarted;
}

// Mending.

typedef struct {
    int node, port;
} open_port;

// In any order, but for those that a starter must feed and the urgent ones, which come first.
static int list_open_ports(const annealer *state, open_port *ports) {
    sketch *draft = state->draft;
    int count = 0, early = 0;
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
    for (int i = 0; i < count; i++) {
        open_port port = ports[i];
        if (draft->plan->nodes[port.node].ports[port.port].starts || port.node == state->urgent) {
            ports[i] = ports[early];
            ports[early++] = port;
        }
    }
    return count;
}

// The nearest node that could give the port more, or NO_ID.
static int nearest_giver(const sketch *draft, open_port wanting, int *distance) {
    int nearest = NO_ID, stream = draft->plan->nodes[wanting.node].ports[wanting.port].stream;
    *distance = 0;
    for (int node = 0; node < draft->plan->node_count; node++) {
        int port = plan_port_of(&draft->plan->nodes[node], stream, true);
        if (port != NO_ID && sketch_open_amount(draft, node, port)) {
            int tiles = place_distance(draft, node, wanting.node);
            if (nearest == NO_ID || tiles < *distance) {
                nearest = node;
                *distance = tiles;
            }
        }
    }
    return nearest;
}

// It is less if the port is nearly content or nearly joined, so that there is a slope to follow.
static int64_t fine_for(const annealer *state, open_port wanting) {
    const sketch *draft = state->draft;
    int distance, amount = draft->plan->nodes[wanting.node].ports[wanting.port].amount;
    nearest_giver(draft, wanting, &distance);
    return FINE + (int64_t)FINE * sketch_open_amount(draft, wanting.node, wanting.port) / amount +
           (int64_t)distance * 2 * PRICE_UNIT + state->arrears[wanting.node][wanting.port];
}

typedef struct {
    int faults;
    int64_t fines;
    int needy, needs;
} fault_tally;

// False as soon as the energy is sure to pass `most`.
static bool join_port(annealer *state, open_port port, int64_t most, fault_tally *tally) {
    sketch *draft = state->draft;
    while (sketch_open_amount(draft, port.node, port.port)) {
        int64_t budget = most - sketch_energy(draft) - tally->fines;
        if (budget < 0 || draft->spoilt) {
            return false;
        }
        if (!router_feed(state->router, port.node, port.port, budget)) {
            tally->faults++;
            tally->fines += budget < FINE ? FINE : fine_for(state, port);
            break;
        }
    }
    return !draft->spoilt;
}

static void tend_yields(annealer *state, fault_tally *tally) {
    int lacking[PLAN_MAX_NODES], needy = 0;
    place_helpers(state->draft, lacking);
    for (int node = 0; node < state->draft->plan->node_count; node++) {
        if (lacking[node] > 0) {
            tally->faults++;
            tally->fines += (int64_t)lacking[node] * (FINE / 2 + state->helper_arrears[node]);
            if (!roll(state->draft->luck, ++needy)) {
                tally->needy = node;
                tally->needs = lacking[node];
            }
        }
    }
}

// Joins all that is open. False if that leaves the energy over `most`.
static bool mend(annealer *state, int64_t most, fault_tally *tally) {
    sketch *draft = state->draft;
    open_port ports[PLAN_MAX_NODES * PLAN_MAX_PORTS];
    int count = list_open_ports(state, ports);
    if (draft->plan->has_yields && chance(draft->luck, 50)) {
        tend_yields(state, &(fault_tally){0}); // beds and coolers get first choice of the ground
    }
    for (int i = 0; i < count; i++) {
        if (!join_port(state, ports[i], most, tally)) {
            return false;
        }
    }
    if (draft->plan->has_yields) {
        tend_yields(state, tally);
    }
    int unstarted = draft->plan->has_starter ? count_unstarted(draft) : 0;
    tally->faults += unstarted;
    tally->fines += (int64_t)unstarted * FINE;
    return sketch_energy(draft) + tally->fines <= most + PRICE_UNIT && sketch_settle(draft) &&
           sketch_energy(draft) + tally->fines <= most;
}

static bool keep_or_undo(annealer *state, bool made, int64_t most) {
    sketch *draft = state->draft;
    fault_tally tally = {0};
    if (!made || draft->spoilt || !place_lifted(draft) || !mend(state, most, &tally)) {
        sketch_undo(draft);
        return false;
    }
    sketch_commit(draft);
    state->faults = tally.faults;
    state->needy = tally.needy;
    state->needs = tally.needs;
    state->energy = sketch_energy(draft) + tally.fines;
    return true;
}

static void prepare(annealer *state) {
    router_reprice(state->router);
    state->urgent = NO_ID;
    state->needs = 0;
    memset(state->arrears, 0, sizeof state->arrears);
    memset(state->helper_arrears, 0, sizeof state->helper_arrears);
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

static bool can_move(const sketch *draft, int node) {
    return node != NO_ID && draft->plan->nodes[node].fixed == NO_ID;
}

static int pick_partner(sketch *draft, int node) {
    bool downstream = chance(draft->luck, 45);
    int partner = sketch_partner(draft, node, downstream);
    return partner == NO_ID ? sketch_partner(draft, node, !downstream) : partner;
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

// Lifts the paths on a random way from one node to another.
static bool clear_way(sketch *draft, int from, int to) {
    const solver_site *site = draft->site;
    const sketch_node *nodes = draft->state.nodes;
    node_edge start =
        node_edge_at(site, &nodes[from], roll(draft->luck, node_edge_count(&nodes[from])));
    node_edge end = node_edge_at(site, &nodes[to], roll(draft->luck, node_edge_count(&nodes[to])));
    int at = start.at + site->step[start.heading], goal = end.at + site->step[end.heading];
    for (;;) {
        if (draft->tiles[at].use != USE_NODE) {
            sketch_clear(draft, at);
        }
        if (at == goal) {
            return true;
        }
        int across = site->tiles[goal].x - site->tiles[at].x;
        int down = site->tiles[goal].y - site->tiles[at].y;
        at += roll(draft->luck, abs(across) + abs(down)) < abs(across)
                  ? compare_numbers(across, 0)
                  : compare_numbers(down, 0) * site->stride;
    }
}

// Charges a port that is short, and makes it the urgent one. Gives a node that is in the case: the
// port's own, one that could feed it, or one joined to either.
static int pick_debtor(annealer *state, int *giver) {
    sketch *draft = state->draft;
    open_port ports[PLAN_MAX_NODES * PLAN_MAX_PORTS];
    int count = list_open_ports(state, ports);
    if (state->needs && (!count || chance(draft->luck, 50))) {
        state->helper_arrears[state->needy] += ARREARS / 8;
        state->energy += (int64_t)state->needs * (ARREARS / 8);
        return state->needy;
    }
    if (!count) {
        return NO_ID;
    }
    int distance;
    state->arrears[ports->node][ports->port] += ARREARS;
    state->energy += ARREARS;
    state->urgent = ports->node;
    *giver = nearest_giver(draft, *ports, &distance);
    int node = *giver != NO_ID && chance(draft->luck, 50) ? *giver : ports->node;
    return chance(draft->luck, 25) ? pick_partner(draft, node) : node;
}

bool anneal_move(annealer *state, int heat) {
    static const struct {
        int share;
        bool (*make)(sketch *draft, int node);
    } moves[] = {{38, relocate},     {22, nudge},      {4, swap},
                 {9, scatter_group}, {9, shift_group}, {18, thin_out}};
    sketch *draft = state->draft;
    int giver = NO_ID, move = 0;
    state->urgent = NO_ID;
    int node = state->faults && chance(draft->luck, 70) ? pick_debtor(state, &giver) : NO_ID;
    node = node == NO_ID ? roll(draft->luck, draft->plan->node_count) : node;
    for (int pick = roll(draft->luck, 100); pick >= moves[move].share; move++) {
        pick -= moves[move].share;
    }
    draft->work += WORK_PER_MOVE + 3 * draft->plan->node_count;
    bool made = giver != NO_ID && chance(draft->luck, 25) ? clear_way(draft, giver, state->urgent)
                : can_move(draft, node)                   ? moves[move].make(draft, node)
                                                          : thin_out(draft, node);
    bool kept = keep_or_undo(state, made, state->energy + allowance(draft->luck, heat));
    return kept;
}
