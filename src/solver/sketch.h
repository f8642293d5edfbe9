// A layout in the making. It records where a plan's nodes stand, and how much flows across each
// edge of each tile. The parts follow from the flows: a tile with two ways out is a splitter, and a
// belt is as fast as its load needs. So laying or lifting a path is only adding or subtracting.
// All changes since sketch_commit can be undone.
#pragma once

#include "solver/plan.h"

enum {
    PRICE_UNIT = 256, // of a typical carrier, however the scores are weighed
    NO_PRICE = INT32_MAX / 4,
    SKETCH_MAX_PATH = 512,
};

typedef enum {
    USE_FREE,
    USE_HELPER,
    USE_TRACK,
    USE_NODE,
    USE_CARRIER,
    USE_ENTRANCE,
    USE_EXIT
} tile_use;

typedef struct {
    uint16_t out[DIR_COUNT];    // what leaves by each heading; from an entrance, underground
    uint8_t streams[DIR_COUNT]; // of those flows
    int32_t load;
    int16_t type; // the part that the sketch pays for here, or NO_ID
    uint8_t use;  // tile_use
    uint8_t shape;
    uint8_t stream;    // that it gives
    uint8_t ins, outs; // headings, as bits. What comes up from a tunnel is not among them
    uint8_t direct;    // the `ins` that come straight from a machine, and so must come from behind
    uint8_t span;      // either end of a tunnel: how far off the other is
    uint8_t node;
} sketch_tile;

typedef struct {
    int at; // its north-west tile, or NO_ID while it is lifted
    int dir, width, height;
    int32_t flow[PLAN_MAX_PORTS];
} sketch_node;

// What each part adds to the one number that a search brings down.
typedef struct {
    int64_t weights[SCORE_BALANCED]; // in 65,536ths of a price, for cost, footprint and power
    int32_t *of;                     // by type of part
} sketch_prices;

// All that a copy needs, beside its tiles.
typedef struct {
    int64_t used[SCORE_BALANCED]; // cost, footprint and power
    int64_t price;                // of all but the nodes
    sketch_node nodes[PLAN_MAX_NODES];
} sketch_state;

typedef struct {
    sketch_state state;
    sketch_tile *tiles;
} sketch_copy;

typedef struct {
    int at;
    sketch_tile was;
} sketch_change;

typedef struct {
    const solver_site *site;
    const solver_plan *plan;
    sketch_prices prices;
    dice *luck;
    int64_t work; // done so far, in about a hundredth of a microsecond

    sketch_state state, committed;
    sketch_tile *tiles;
    sketch_change *changes;
    int change_count;
    bool *changed;         // by tile
    uint32_t *walks, walk; // by tile, the last walk that came to it; and the one in hand
    bool spoilt;           // a path crossed itself, so only undoing will do
} sketch;

// One tile of a path, and how items leave it. A path starts on its giver, and ends beside its
// taker.
typedef struct {
    int at;
    uint8_t heading, use, span;
} path_step;

typedef struct {
    machine_id type; // NO_ID if it is fixed
    int shape;
    int price; // NO_PRICE if no part will do
} tile_form;

void sketch_open(sketch *draft, const solver_site *site, dice *luck);
void sketch_close(sketch *draft);
// Starts again with only the fixed nodes standing. The plan must outlast its use.
void sketch_reset(sketch *draft, const solver_plan *plan, const int64_t *weights);
void sketch_commit(sketch *draft);
void sketch_undo(sketch *draft);

void sketch_save(sketch *draft, sketch_copy *copy);       // into a zeroed copy, or over an old one
void sketch_load(sketch *draft, const sketch_copy *copy); // of the same plan, at any prices

// The cheapest part that does what the tile's flows ask, and trades nothing with other streams.
tile_form sketch_fit(const sketch *draft, int at, const sketch_tile *tile);
// Fits every changed tile to its neighbors. False if one can't be.
bool sketch_settle(sketch *draft);

// A negative amount lifts it.
void sketch_lay(sketch *draft, const path_step *path, int length, int stream, int amount);
// Lifts one of the paths that cross a tile, or all that is on it but a node.
void sketch_lift_path(sketch *draft, int at);
void sketch_clear(sketch *draft, int at);

// A node that the flow on a tile goes to, or comes from; NO_ID if it only goes round.
int sketch_follow(sketch *draft, int at, bool downstream);
// One that a standing node gives to, or takes from; or NO_ID.
int sketch_partner(sketch *draft, int node, bool downstream);

// Whether the ground suits a node there, whatever else the sketch has put on it.
bool sketch_suits(const sketch *draft, int node, int at, int dir);
// The way must be clear of other nodes. Any paths in it are lifted.
void sketch_put_node(sketch *draft, int node, int at, int dir);
void sketch_lift_node(sketch *draft, int node); // with its paths
void sketch_put_helper(sketch *draft, int at, machine_id type);

static inline int sketch_next(const sketch *draft, int at, int heading) {
    const sketch_tile *tile = &draft->tiles[at];
    return at + draft->site->step[heading] * (tile->use == USE_ENTRANCE ? tile->span : 1);
}

// Flows can go round in circles, so whatever follows them all must note where it has been.
static inline void sketch_begin_walk(sketch *draft) {
    draft->walk++;
}

// False if this walk has been here before.
static inline bool sketch_visit(sketch *draft, int at) {
    bool first = draft->walks[at] != draft->walk;
    draft->walks[at] = draft->walk;
    return first;
}

// What a port has yet to give or take, or 0 if that is only rounding.
static inline int sketch_open_amount(const sketch *draft, int node, int port) {
    int open = draft->plan->nodes[node].ports[port].amount - draft->state.nodes[node].flow[port];
    return open > RATE_SLACK ? open : 0;
}

// A node's edges: a tile of its own, and the heading that leads out of it there.
typedef struct {
    int at, heading;
} node_edge;

static inline int node_edge_count(const sketch_node *node) {
    return 2 * (node->width + node->height);
}

static inline node_edge node_edge_at(const solver_site *site, const sketch_node *node, int index) {
    int along = index / 2, far = index % 2;
    if (along < node->width) {
        return (node_edge){node->at + along + far * (node->height - 1) * site->stride,
                           far ? DIR_SOUTH : DIR_NORTH};
    }
    return (node_edge){node->at + (along - node->width) * site->stride + far * (node->width - 1),
                       far ? DIR_EAST : DIR_WEST};
}

// Its size when it faces that way.
static inline sketch_node node_posed(const sketch *draft, int node, int at, int dir) {
    const machine_def *type = &draft->site->data->machines[draft->plan->nodes[node].type];
    bool upright = is_upright(dir);
    return (sketch_node){at, dir, upright ? type->width : type->length,
                         upright ? type->length : type->width};
}

static inline int node_tile(const solver_site *site, const sketch_node *node, int index) {
    return node->at + index / node->width * site->stride + index % node->width;
}
