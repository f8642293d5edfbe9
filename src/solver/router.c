#include "solver/router.h"

#include "base/heap.h"
#include "base/memory.h"

// A state is a tile and the heading by which items leave it, on the surface or into a tunnel.
enum { DIVES = DIR_COUNT, STATES_PER_TILE = 2 * DIR_COUNT, WORK_PER_STATE = 16 };

typedef struct {
    uint32_t search; // in which it was reached
    int32_t price;   // of the way on from here, without this tile
    int32_t next;    // the state after it, or NO_ID beside the taker
    uint16_t tiles;  // on the way on, as foam counts them
    bool done;
} route_state;

struct belt_router {
    sketch *draft;
    route_state *states;
    uint64_t *heap; // a growable array of estimates and states, least first
    uint32_t search;

    int32_t *cover; // by distance: the least that a straight way can cost
    int plain_load, most_load;

    // The search in hand.
    int stream, amount;
    int64_t budget;
    bool gives[PLAN_MAX_NODES];
    int left, top, right, bottom; // around the givers, and the belts that they feed
    uint32_t salt;                // breaks ties
};

static int longest_side(const solver_site *site) {
    return MAX(site->puzzle->map.width, site->puzzle->map.height) + 2;
}

belt_router *router_new(sketch *draft) {
    belt_router *router = NEW(belt_router);
    const solver_site *site = draft->site;
    router->draft = draft;
    router->states = NEW_ARRAY(route_state, site->tile_count * STATES_PER_TILE);

    router->cover = NEW_ARRAY(int32_t, longest_side(site));
    router->plain_load = UINT16_MAX;
    router->most_load = site->belt_count ? 0 : UINT16_MAX; // fixed belts may be all that there are
    for (int i = 0; i < site->belt_count; i++) {
        int load = MIN(site_capacity(site, site->belts[i]), UINT16_MAX);
        router->plain_load = MIN(router->plain_load, load);
        router->most_load = MAX(router->most_load, load);
    }
    return router;
}

void router_free(belt_router *router) {
    free(router->states);

    free(router->cover);
    arrfree(router->heap);
    free(router);
}

void router_reprice(belt_router *router) {
    const solver_site *site = router->draft->site;
    const int32_t *prices = router->draft->prices.of;
    int belt = site->belt_count ? NO_PRICE : 0;
    for (int i = 0; i < site->belt_count; i++) {
        belt = MIN(belt, prices[site->belts[i]]);
    }
    for (int far = 1; far < longest_side(site); far++) {
        router->cover[far] = router->cover[far - 1] + belt;
        if (site->reach) {
            int tunnel =
                prices[site->cheapest[PART_TUNNEL_IN]] + prices[site->cheapest[PART_TUNNEL_OUT]];
            router->cover[far] =
                MIN(router->cover[far], router->cover[MAX(0, far - site->reach - 1)] + tunnel);
        }
    }
}

// The givers.

static void include_tile(belt_router *router, int at) {
    const site_tile *tile = &router->draft->site->tiles[at];
    router->left = MIN(router->left, tile->x);
    router->right = MAX(router->right, tile->x);
    router->top = MIN(router->top, tile->y);
    router->bottom = MAX(router->bottom, tile->y);
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than the paths are long
static void include_downstream(belt_router *router, int at) {
    sketch *draft = router->draft;
    const sketch_tile *tile = &draft->tiles[at];
    include_tile(router, at);
    for (unsigned outs = tile->outs; outs; outs &= outs - 1) {
        int heading = __builtin_ctz(outs), next = sketch_next(draft, at, heading);
        if (tile->streams[heading] == router->stream && draft->tiles[next].use != USE_NODE &&
            sketch_visit(draft, next)) {
            include_downstream(router, next);
        }
    }
}

static int spare_at(const sketch *draft, int node, int stream, bool starts) {
    const plan_node *giver = &draft->plan->nodes[node];
    int port = plan_port_of(giver, stream, true);
    return port == NO_ID || giver->ports[port].starts != starts ||
                   draft->state.nodes[node].at == NO_ID
               ? 0
               : sketch_open_amount(draft, node, port);
}

// Gives the most that any one can spare.
static int find_givers(belt_router *router, int taker, bool starts) {
    const sketch *draft = router->draft;
    const solver_site *site = draft->site;
    int most = 0, region = site->tiles[draft->state.nodes[taker].at].region;
    sketch_begin_walk(router->draft);
    router->left = router->top = INT16_MAX;
    router->right = router->bottom = 0;
    for (int node = 0; node < draft->plan->node_count; node++) {
        const sketch_node *giver = &draft->state.nodes[node];
        int spare = spare_at(draft, node, router->stream, starts);
        router->gives[node] = spare && (site->tiles[giver->at].region == region ||
                                        draft->plan->streams[router->stream].track);
        for (int i = 0; router->gives[node] && i < giver->width * giver->height; i++) {
            include_downstream(router, node_tile(site, giver, i));
            most = MAX(most, spare);
        }
    }
    return most;
}

// The search.

static void reach_state(belt_router *router, int state, int price, int next, int tiles) {
    const sketch *draft = router->draft;
    route_state *reached = &router->states[state];
    if (reached->search == router->search && (reached->done || reached->price <= price)) {
        return;
    }
    const plan_stream *stream = &draft->plan->streams[router->stream];
    const site_tile *tile = &draft->site->tiles[state / STATES_PER_TILE];
    int across = MAX(0, MAX(router->left - tile->x, tile->x - router->right));
    int down = MAX(0, MAX(router->top - tile->y, tile->y - router->bottom));
    int rest = stream->track ? (across + down) * draft->prices.of[draft->site->cheapest[PART_TRACK]]
                             : router->cover[across] + router->cover[down];
    if (price + rest > router->budget ||
        (stream->foams && tiles + across + down > draft->site->foam->tiles)) {
        return;
    }
    *reached = (route_state){router->search, price, next, (uint16_t)tiles};
    // Of equal estimates, it follows the one that is furthest on, and then any.
    uint32_t luck = ((uint32_t)state * 2654435761U ^ router->salt) * 2246822519U >> 28;
    uint32_t estimate = (uint32_t)(price + rest + rest / 16) + luck;
    heap_push(&router->heap, (uint64_t)estimate << 32 | (uint32_t)state);
}

// A sorter gives each product by one side, and a buffer gives only ahead.
static bool node_can_give(const belt_router *router, const sketch_tile *tile, int heading,
                          int taker_shape) {
    const sketch *draft = router->draft;
    if (!router->gives[tile->node]) {
        return false;
    }
    if (draft->plan->streams[router->stream].track) {
        // A train needs a tile to stand on.
        return shape_kind(taker_shape) == PART_TRACK || !draft->plan->streams[router->stream].stops;
    }
    for (int side = 0; shape_kind(tile->shape) == PART_PRIORITY_SPLITTER && side < DIR_COUNT;
         side++) {
        if (tile->outs >> side & 1 &&
            (side == heading) != (tile->streams[side] == router->stream)) {
            return false;
        }
    }
    return draft->site->joins[tile->shape][taker_shape] >> heading & 1;
}

// Whether a path could leave this tile by that heading, as far as the tile alone can tell.
static bool can_leave(const belt_router *router, int at, int heading) {
    const sketch *draft = router->draft;
    const sketch_tile *tile = &draft->tiles[at];
    switch (tile->use) {
    case USE_FREE:
        return draft->plan->streams[router->stream].track ? draft->site->tiles[at].takes_track
                                                          : draft->site->tiles[at].carries;
    case USE_NODE:
        return router->gives[tile->node];
    case USE_CARRIER:
        return tile->stream == router->stream;
    case USE_EXIT:
        return tile->stream == router->stream && tile->outs >> heading & 1;
    default:
        return false;
    }
}

static int price_paid(const sketch *draft, const sketch_tile *tile) {
    return tile->type == NO_ID ? 0 : draft->prices.of[tile->type];
}

// The tile as it would be with this path leaving it.
static sketch_tile with_path(const belt_router *router, int at, int heading, tile_use use) {
    sketch_tile tile = router->draft->tiles[at];
    tile.use = tile.use == USE_FREE ? (uint8_t)use : tile.use;
    tile.stream = (uint8_t)router->stream;
    tile.outs |= (uint8_t)(1U << heading);
    tile.load += router->amount;
    return tile;
}

static void come_overland(belt_router *router, int state, tile_use use) {
    const sketch *draft = router->draft;
    const solver_site *site = draft->site;
    const route_state *here = &router->states[state];
    int at = state / STATES_PER_TILE, out = state % DIR_COUNT;
    const sketch_tile *now = &draft->tiles[at];
    sketch_tile tile = with_path(router, at, out, use);
    tile_form belt = {.price = NO_PRICE}; // which serves every way in but a machine's
    for (int turn = 0; turn < DIR_COUNT; turn++) {
        int in = (out + turn) % DIR_COUNT, from = at - site->step[in];
        if (in == reverse(out) || !can_leave(router, from, in)) {
            continue;
        }
        const sketch_tile *giver = &draft->tiles[from];
        bool from_node = giver->use == USE_NODE;
        bool direct = from_node && !part_kind_carries(shape_kind(giver->shape));
        tile.ins = (uint8_t)(now->ins | 1U << in);
        tile.direct = (uint8_t)(now->direct | (unsigned)direct << in);
        tile_form form = belt.price != NO_PRICE && !direct ? belt : sketch_fit(draft, at, &tile);
        if (form.price == NO_PRICE || (site->sideways && tile.use == USE_EXIT) ||
            (from_node && !node_can_give(router, giver, in, form.shape))) {
            continue;
        }
        belt = now->use == USE_FREE && shape_kind(form.shape) == PART_BELT ? form : belt;
        reach_state(router, from * STATES_PER_TILE + in,
                    here->price + MAX(0, form.price - price_paid(draft, now)), state,
                    here->tiles + 1);
    }
}

static void come_underground(belt_router *router, int state) {
    const sketch *draft = router->draft;
    const solver_site *site = draft->site;
    const route_state *here = &router->states[state];
    int at = state / STATES_PER_TILE, out = state % DIR_COUNT;
    const sketch_tile *now = &draft->tiles[at];
    sketch_tile exit = with_path(router, at, out, USE_EXIT);
    int price = sketch_fit(draft, at, &exit).price - price_paid(draft, now);
    if (price > router->budget) {
        return;
    }
    for (int span = 1; span <= site->reach; span++) {
        int from = at - span * site->step[out];
        const sketch_tile *tile = &draft->tiles[from];
        bool in_line = tile->use >= USE_ENTRANCE && tile->outs >> out & 1;
        bool may_dig = now->use == USE_FREE && tile->use == USE_FREE && site->tiles[from].open &&
                       (span > 1 || site->sideways);
        if (may_dig || (in_line && now->use == USE_EXIT)) {
            reach_state(router, from * STATES_PER_TILE + DIVES + out, here->price + price, state,
                        here->tiles + span);
        }
        if (in_line || site->tiles[from].stops_tunnels) {
            break;
        }
    }
}

static void expand(belt_router *router, int state) {
    const sketch *draft = router->draft;
    const solver_site *site = draft->site;
    int at = state / STATES_PER_TILE, next = router->states[state].next;
    tile_use use = (tile_use)draft->tiles[at].use;
    if (draft->plan->streams[router->stream].track) {
        come_overland(router, state, USE_TRACK);
        return;
    }
    if (state & DIVES) {
        come_overland(router, state, USE_ENTRANCE);
        return;
    }
    if (!site->sideways || !is_upright(state) || (next != NO_ID && next & DIVES)) {
        come_overland(router, state, USE_CARRIER);
    }
    if (site->reach && (use == USE_EXIT || (use == USE_FREE && site->tiles[at].open))) {
        come_underground(router, state);
    }
}

static void start_at(belt_router *router, int node) {
    const sketch *draft = router->draft;
    const solver_site *site = draft->site;
    const sketch_node *taker = &draft->state.nodes[node];
    bool only_behind = part_kind_carries(draft->plan->nodes[node].kind);
    for (int i = 0; i < node_edge_count(taker); i++) {
        node_edge edge = node_edge_at(site, taker, i);
        int from = edge.at + site->step[edge.heading], in = reverse(edge.heading);
        const sketch_tile *giver = &draft->tiles[from];
        if ((!only_behind || in == taker->dir) && can_leave(router, from, in) &&
            (giver->use != USE_NODE ||
             node_can_give(router, giver, in, draft->tiles[edge.at].shape))) {
            reach_state(router, from * STATES_PER_TILE + in, 0, NO_ID, 0);
        }
    }
}

static bool lay_found(belt_router *router, int state) {
    sketch *draft = router->draft;
    path_step path[SKETCH_MAX_PATH];
    int length = 0, giver = draft->tiles[state / STATES_PER_TILE].node;
    tile_use usual = draft->plan->streams[router->stream].track ? USE_TRACK : USE_CARRIER;
    for (; state != NO_ID && length < COUNT_OF(path); state = router->states[state].next) {
        int at = state / STATES_PER_TILE, heading = state % DIR_COUNT;
        path_step step = {at, (uint8_t)heading, draft->tiles[at].use};
        if (length && path[length - 1].use == USE_ENTRANCE) {
            step.use = USE_EXIT;
            step.span = (uint8_t)((at - path[length - 1].at) / draft->site->step[heading]);
            path[length - 1].span = step.span;
        } else if (step.use == USE_FREE) {
            step.use = (uint8_t)(state & DIVES ? USE_ENTRANCE : usual);
        }
        path[length++] = step;
    }
    if (state != NO_ID) {
        return false;
    }
    int port = plan_port_of(&draft->plan->nodes[giver], router->stream, true);
    sketch_lay(draft, path, length, router->stream,
               MIN(router->amount, sketch_open_amount(draft, giver, port)));
    return true;
}

bool router_feed(belt_router *router, int node, int port, int64_t budget) {
    sketch *draft = router->draft;
    const plan_port *wanted = &draft->plan->nodes[node].ports[port];
    router->search++;
    router->stream = wanted->stream;
    router->budget = MIN(budget, NO_PRICE / 2);
    router->salt = (uint32_t)roll(draft->luck, INT32_MAX);
    int spare = wanted->starts ? find_givers(router, node, true) : 0;
    spare = spare ? spare : find_givers(router, node, false);
    // Two slow belts may cost less than a fast one.
    int most = router->salt % 8 ? router->most_load : router->plain_load;
    router->amount = MIN(MIN(spare, most), sketch_open_amount(draft, node, port));
    draft->work += 2 * WORK_PER_STATE + draft->plan->node_count;
    arrsetlen(router->heap, 0U);
    if (router->amount) {
        start_at(router, node);
    }
    while (LENGTH(router->heap)) {
        int state = (int)(heap_pop(router->heap) & UINT32_MAX);
        if (router->states[state].done) {
            continue;
        }
        router->states[state].done = true;
        draft->work += WORK_PER_STATE;
        if (draft->tiles[state / STATES_PER_TILE].use == USE_NODE) {
            return lay_found(router, state);
        }
        expand(router, state);
    }
    return false;
}
