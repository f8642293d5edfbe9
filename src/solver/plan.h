// What must be placed and joined: a roster's machines, with the supplies, chests, sorters, buffers
// and stations that they need. These are its nodes. Each gives and takes streams at known rates,
// and which giver feeds which taker is left to the router.
#pragma once

#include "solver/roster.h"

enum {
    PLAN_MAX_NODES = 80,
    PLAN_MAX_PORTS = 6,
    PLAN_MAX_STREAMS = 128,
    PLAN_MAX_APPETITE = 400,
    STREAM_NONE = 0, // unlike every other
};

// What may share a belt: one item between two steps, a machine's two products, or all that is
// bound only for chests. The track between two stations is routed as a stream too.
typedef struct {
    item_id item; // or NO_ID if it is a mixture
    bool foams, track;
    uint8_t stops; // of the train that stands on this track, from its first station on; or 0
} plan_stream;

typedef struct {
    int32_t amount;
    uint8_t stream;
    bool gives;
    bool starts; // a starter gives only to the ports that close its loop
} plan_port;

// Who is served first, where a splitter can choose.
typedef enum { RANK_GENERATOR, RANK_LOOP, RANK_MACHINE, RANK_CHEST } node_rank;

typedef struct {
    machine_id type;
    part_kind kind;
    recipe_id recipe;
    item_id item;           // a station's, or the deposit that a miner needs
    int fixed;              // in the puzzle's fixed parts, or NO_ID
    int station;            // its number: odd to load, and the next to unload
    int yield;              // percent, which beds or coolers must give it
    const rule_def *yields; // or NULL
    node_rank rank;
    int appetite;  // the most that it could take, as a percentage of what it is meant to
    uint8_t gives; // the stream on every belt that leads away from it
    int port_count;
    plan_port ports[PLAN_MAX_PORTS];
} plan_node;

typedef struct {
    int64_t rate;
    plan_node nodes[PLAN_MAX_NODES];
    plan_stream streams[PLAN_MAX_STREAMS];
    int node_count, stream_count;
    bool has_yields, has_starter;

    int64_t bare[SCORE_BALANCED];  // cost, footprint and power of the nodes, trains and fixed parts
    int64_t least[SCORE_BALANCED]; // the same, with a hopeful count of beds and coolers
    int links;                     // ports to be joined, as a measure of the belts to come
    uint64_t key;                  // equal for plans that are alike
    uint64_t family;               // equal for those with the same recipes and trains
} solver_plan;

// False if the genes give no plan, or one that can't keep within the puzzle's limits.
bool plan_of(const solver_site *site, const roster_genes *genes, solver_plan *out);

// The index of a node's port, or NO_ID.
static inline int plan_port_of(const plan_node *node, int stream, bool gives) {
    for (int i = 0; i < node->port_count; i++) {
        if (node->ports[i].stream == stream && node->ports[i].gives == gives) {
            return i;
        }
    }
    return NO_ID;
}

// Adds a part's cost, footprint and power to the totals, or takes them away.
void measures_add(int64_t *totals, const machine_def *type, int count);
