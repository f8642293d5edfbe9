#include "solver/placing.h"

#include "base/memory.h"

enum { WORK_PER_GUESS = 14, MOST_GUESSES = 60, OTHER_REGION = 40 };

// The tiles between two nodes along each axis: -1 where they overlap.
static grid_point gap_between(const solver_site *site, const sketch_node *a, const sketch_node *b) {
    const site_tile *p = &site->tiles[a->at], *q = &site->tiles[b->at];
    return (grid_point){MAX(-1, MAX(q->x - p->x - a->width, p->x - q->x - b->width)),
                        MAX(-1, MAX(q->y - p->y - a->height, p->y - q->y - b->height))};
}

int place_distance(const sketch *draft, int a, int b) {
    const solver_site *site = draft->site;
    const sketch_node *nodes = draft->state.nodes;
    grid_point gap = gap_between(site, &nodes[a], &nodes[b]);
    bool apart = site->tiles[nodes[a].at].region != site->tiles[nodes[b].at].region;
    return gap.x + gap.y + 1 + (apart ? OTHER_REGION : 0);
}

// Nodes.

typedef struct {
    int node, port; // the port is that of the node being placed
} partner;

typedef struct {
    partner all[PLAN_MAX_NODES];
    int count;
} partner_list;

// Those that stand, and have what it wants or want what it has.
static void find_partners(const sketch *draft, int node, partner_list *partners) {
    const plan_node *placed = &draft->plan->nodes[node];
    partners->count = 0;
    for (int port = 0; port < placed->port_count; port++) {
        plan_port own = placed->ports[port];
        for (int other = 0; other < draft->plan->node_count; other++) {
            int match = plan_port_of(&draft->plan->nodes[other], own.stream, !own.gives);
            if (match != NO_ID && draft->state.nodes[other].at != NO_ID &&
                sketch_open_amount(draft, other, match) && partners->count < PLAN_MAX_NODES) {
                partners->all[partners->count++] = (partner){other, port};
            }
        }
    }
}

// About how many tiles of belt would join them.
static int belts_between(const sketch *draft, const sketch_node *posed, int node, partner with) {
    const solver_site *site = draft->site;
    const sketch_node *other = &draft->state.nodes[with.node];
    const plan_node *planned = &draft->plan->nodes[node];
    grid_point gap = gap_between(site, posed, other);
    int tiles = gap.x + gap.y + 1;
    if (draft->plan->streams[planned->ports[with.port].stream].track) {
        return tiles / 4;
    }
    if (site->tiles[posed->at].region != site->tiles[other->at].region) {
        return tiles + OTHER_REGION;
    }
    bool may_touch =
        part_kind_carries(planned->kind) || part_kind_carries(draft->plan->nodes[with.node].kind);
    return tiles || may_touch ? tiles + (MIN(gap.x, gap.y) >= 0) : 4;
}

// How bad a place looks, or NO_PRICE if another node is there.
static int rate_place(const sketch *draft, int node, const sketch_node *posed,
                      const partner_list *partners) {
    int badness = 0, nearest[PLAN_MAX_PORTS] = {0};
    for (int i = 0; i < posed->width * posed->height; i++) {
        const sketch_tile *tile = &draft->tiles[node_tile(draft->site, posed, i)];
        if (tile->use == USE_NODE) {
            return NO_PRICE;
        }
        badness += tile->use != USE_FREE;
    }
    for (int i = 0; i < partners->count; i++) {
        int *least = &nearest[partners->all[i].port];
        int tiles = 1 + belts_between(draft, posed, node, partners->all[i]);
        *least = *least ? MIN(*least, tiles) : tiles;
    }
    for (int port = 0; port < PLAN_MAX_PORTS; port++) {
        badness += nearest[port];
    }
    return badness;
}

typedef struct {
    int x, y, dir;
} spot;

// A little way out from one edge of a partner, or beside a belt that the partner feeds.
static spot spot_near(sketch *draft, int node, partner with) {
    static const int gaps[] = {1, 1, 1, 1, 1, 1, 1, 0, 0, 2, 2, 2, 3, 3, 4, 6};
    static const int asides[] = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, -1, 1, -1, 2, -2};
    const solver_site *site = draft->site;
    const sketch_node *other = &draft->state.nodes[with.node];
    node_edge edge = node_edge_at(site, other, roll(draft->luck, node_edge_count(other)));
    int bits = roll(draft->luck, 1 << 12), gap = gaps[bits & 15], aside = asides[bits >> 4 & 15];
    if (draft->plan->streams[draft->plan->nodes[node].ports[with.port].stream].track) {
        gap = 1 + roll(draft->luck, MAX(site->puzzle->map.width, site->puzzle->map.height));
    }
    int dir = bits >> 8 & 3;
    if (part_kind_carries(draft->plan->nodes[node].kind) && bits >> 10) {
        gap = MAX(0, gap - 1);
        dir =
            draft->plan->nodes[node].ports[with.port].gives ? reverse(edge.heading) : edge.heading;
    }
    floor_tile out = part_dir_step((part_dir)edge.heading);
    const site_tile *from = &site->tiles[edge.at];
    sketch_node posed = node_posed(draft, node, 0, dir);
    spot found = {from->x + out.x * (gap + 1) + out.y * aside,
                  from->y + out.y * (gap + 1) + out.x * aside, dir};
    found.x -= out.x ? (out.x < 0) * (posed.width - 1) : roll(draft->luck, posed.width);
    found.y -= out.y ? (out.y < 0) * (posed.height - 1) : roll(draft->luck, posed.height);
    return found;
}

static spot spot_anywhere(sketch *draft, int node) {
    const solver_site *site = draft->site;
    const plan_node *planned = &draft->plan->nodes[node];
    int at = planned->kind == PART_MINER ? site->ore[roll(draft->luck, LENGTH(site->ore))]
                                         : roll(draft->luck, site->tile_count);
    return (spot){site->tiles[at].x, site->tiles[at].y, roll(draft->luck, DIR_COUNT)};
}

// Beside a belt of one of its streams, which it might share.
static spot spot_by_belt(sketch *draft, int node) {
    const solver_site *site = draft->site;
    const plan_node *planned = &draft->plan->nodes[node];
    int stream = planned->ports[roll(draft->luck, planned->port_count)].stream;
    int at = roll(draft->luck, site->tile_count);
    for (int left = MIN(site->tile_count, 400); left; left--) {
        if (draft->tiles[at].use >= USE_CARRIER && draft->tiles[at].stream == stream) {
            break;
        }
        at = (at + 37) % site->tile_count;
    }
    spot found = {site->tiles[at].x, site->tiles[at].y, roll(draft->luck, DIR_COUNT)};
    sketch_node posed = node_posed(draft, node, 0, found.dir);
    found.x += roll(draft->luck, posed.width + 4) - posed.width - 1;
    found.y += roll(draft->luck, posed.height + 4) - posed.height - 1;
    draft->work += WORK_PER_GUESS;
    return found;
}

// The best of a few guesses. How many is left to chance, so that odd places get their turn.
bool place_node(sketch *draft, int node) {
    partner_list partners;
    find_partners(draft, node, &partners);
    int wanted = 1 << roll(draft->luck, 5), least = NO_PRICE;
    int anywhere = draft->plan->nodes[node].kind == PART_MINER ? 50 : 6;
    bool by_belt = partners.count && chance(draft->luck, 12);
    sketch_node best = {0};
    for (int guess = 0; wanted && guess < MOST_GUESSES; guess++) {
        spot tried;
        if (!partners.count || chance(draft->luck, anywhere) || guess > MOST_GUESSES * 2 / 3) {
            tried = spot_anywhere(draft, node);
        } else if (by_belt) {
            tried = spot_by_belt(draft, node);
            wanted = MIN(wanted, 2);
        } else {
            tried = spot_near(draft, node, partners.all[roll(draft->luck, partners.count)]);
        }
        int at = site_tile_at(draft->site, tried.x, tried.y);
        draft->work += WORK_PER_GUESS;
        if (!sketch_suits(draft, node, at, tried.dir)) {
            continue;
        }
        sketch_node posed = node_posed(draft, node, at, tried.dir);
        int badness = rate_place(draft, node, &posed, &partners);
        wanted -= badness != NO_PRICE;
        if (badness < least) {
            least = badness;
            best = posed;
        }
    }
    if (least != NO_PRICE) {
        sketch_put_node(draft, node, best.at, best.dir);
    }
    return least != NO_PRICE && !draft->spoilt;
}

bool place_lifted(sketch *draft) {
    int lifted[PLAN_MAX_NODES], count = 0;
    for (int node = 0; node < draft->plan->node_count; node++) {
        if (draft->state.nodes[node].at == NO_ID) {
            lifted[count++] = node;
        }
    }
    while (count) {
        int pick = roll(draft->luck, count);
        partner_list partners = {.count = 0};
        for (int tries = 1; tries < count; tries++, pick = (pick + 1) % count) {
            find_partners(draft, lifted[pick], &partners);
            if (partners.count || draft->plan->nodes[lifted[pick]].kind == PART_MINER) {
                break;
            }
        }
        if (!place_node(draft, lifted[pick])) {
            return false;
        }
        lifted[pick] = lifted[--count];
    }
    return true;
}

bool place_by_force(sketch *draft, int node, int x, int y, int dir) {
    int at = site_tile_at(draft->site, x, y);
    if (draft->spoilt || !sketch_suits(draft, node, at, dir)) {
        return false;
    }
    sketch_node posed = node_posed(draft, node, at, dir);
    for (int i = 0; i < posed.width * posed.height && !draft->spoilt; i++) {
        const sketch_tile *tile = &draft->tiles[node_tile(draft->site, &posed, i)];
        if (tile->use == USE_NODE) {
            sketch_lift_node(draft, tile->node);
        }
    }
    sketch_put_node(draft, node, at, dir);
    return !draft->spoilt;
}

// Beds and coolers.

static int beside_edge(const sketch *draft, int node, int index) {
    node_edge edge = node_edge_at(draft->site, &draft->state.nodes[node], index);
    return edge.at + draft->site->step[edge.heading];
}

static part_kind helper_kind(const plan_node *node) {
    return node->yields->kind == RULE_BEDS ? PART_BED : PART_COOLER;
}

// Negative if it has more than it needs.
static int helpers_lacking(const sketch *draft, int node) {
    const plan_node *planned = &draft->plan->nodes[node];
    const sketch_node *nodes = draft->state.nodes;
    int near = 0;
    for (int other = 0; planned->yields->kind == RULE_HEAT && other < draft->plan->node_count;
         other++) {
        if (other != node && draft->plan->nodes[other].yields == planned->yields) {
            grid_point gap = gap_between(draft->site, &nodes[node], &nodes[other]);
            near += MAX(gap.x, gap.y) < planned->yields->heat_range;
        }
    }
    int lacking = roster_helpers(planned->yields, planned->yield, near);
    for (int i = 0; i < node_edge_count(&nodes[node]); i++) {
        const sketch_tile *tile = &draft->tiles[beside_edge(draft, node, i)];
        lacking -= tile->use == USE_HELPER && shape_kind(tile->shape) == helper_kind(planned);
    }
    return lacking;
}

// The nodes that a helper on this tile would serve.
static int list_served(const sketch *draft, int at, part_kind kind, int *served) {
    int count = 0;
    for (int dir = 0; dir < DIR_COUNT; dir++) {
        const sketch_tile *tile = &draft->tiles[at + draft->site->step[dir]];
        const plan_node *node = &draft->plan->nodes[tile->node];
        if (tile->use == USE_NODE && node->yields && helper_kind(node) == kind) {
            served[count++] = tile->node;
        }
    }
    return count;
}

// On the free tile where it does most good.
static bool add_helper(sketch *draft, int node, int *lacking) {
    const plan_node *planned = &draft->plan->nodes[node];
    machine_id type = site_helper(draft->site, planned->yields);
    int edges = node_edge_count(&draft->state.nodes[node]), first = roll(draft->luck, edges);
    int best = NO_ID, most = 0, served[DIR_COUNT];
    for (int i = 0; i < edges && type != NO_ID; i++) {
        int at = beside_edge(draft, node, (first + i) % edges), good = 0;
        if (draft->tiles[at].use != USE_FREE || !draft->site->tiles[at].open) {
            continue;
        }
        for (int n = list_served(draft, at, helper_kind(planned), served); n--;) {
            good += lacking[served[n]] > 0 ? 4 : 1;
        }
        best = good > most ? at : best;
        most = MAX(most, good);
    }
    if (best != NO_ID) {
        sketch_put_helper(draft, best, type);
        for (int n = list_served(draft, best, helper_kind(planned), served); n--;) {
            lacking[served[n]]--;
        }
    }
    draft->work += 3 * (int64_t)edges;
    return best != NO_ID;
}

static void drop_if_spare(sketch *draft, int at, int *lacking) {
    if (draft->tiles[at].use != USE_HELPER || draft->site->tiles[at].fixed != NO_ID) {
        return;
    }
    int served[DIR_COUNT],
        count = list_served(draft, at, shape_kind(draft->tiles[at].shape), served);
    for (int n = 0; n < count; n++) {
        if (lacking[served[n]] >= 0) {
            return;
        }
    }
    sketch_clear(draft, at);
    for (int n = 0; n < count; n++) {
        lacking[served[n]]++;
    }
}

void place_helpers(sketch *draft, int *lacking) {
    const solver_plan *plan = draft->plan;

    for (int node = 0; node < plan->node_count; node++) {
        lacking[node] = plan->nodes[node].yields ? helpers_lacking(draft, node) : 0;
    }
    for (int node = 0; node < plan->node_count; node++) {
        while (lacking[node] > 0 && add_helper(draft, node, lacking)) {
        }
    }
    for (int node = 0; node < plan->node_count; node++) {
        for (int i = 0; lacking[node] < 0 && i < node_edge_count(&draft->state.nodes[node]); i++) {
            drop_if_spare(draft, beside_edge(draft, node, i), lacking);
        }
    }
    // One that a lifted node left behind touches a changed tile.
    for (int i = 0, count = draft->change_count; i < count; i++) {
        for (int dir = 0; draft->changes[i].was.use == USE_NODE && dir < DIR_COUNT; dir++) {
            drop_if_spare(draft, draft->changes[i].at + draft->site->step[dir], lacking);
        }
    }
    draft->work += 8 * (int64_t)plan->node_count;
}
