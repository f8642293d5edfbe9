// The kinds of part and their traits, which part_kinds.def lists. Packs make machines of them.
#pragma once

#include "base/base.h"

typedef enum {
#define PART_KIND(id, ...) id,
#include "content/part_kinds.def"
#undef PART_KIND
    PART_KIND_COUNT
} part_kind;

// How the engines run a part. Cells, junctions and buffers are the carriers.
typedef enum {
    ROLE_NONE,     // it is in no line
    ROLE_CELL,     // one tile's worth of belt
    ROLE_JUNCTION, // serves its sides in turn, from a short queue
    ROLE_BUFFER,   // a queue as long as its capacity
    ROLE_MACHINE,
    ROLE_COOLER, // passes nothing, but draws its power with the line of the machines that it cools
    // Each of these has one kind, which the shift and the analysis name.
    ROLE_GENERATOR,
    ROLE_SUPPLY,
    ROLE_CHEST,
    ROLE_STATION,
} part_role;

enum { TAKES_BEHIND = 1, TAKES_SIDES = 2, TAKES_AHEAD = 4, TAKES_ALL_ROUND = 7 };

typedef enum {
    GIVES_NOTHING,
    GIVES_AHEAD,
    GIVES_THREE_WAYS,  // ahead, left and right
    GIVES_UNDERGROUND, // to a tunnel's exit
    GIVES_TO_CARRIERS, // by any edge, to one that points away from it
} part_outlet;

enum {
    HAS_RECIPE = 1 << 0,
    HAS_ITEM = 1 << 1,
    HAS_CONDITION = 1 << 2,
    HAS_FILTER = 1 << 3,
    HAS_FIRST_SIDE = 1 << 4,
    HAS_OPTIONAL = 1 << 5,
    HAS_NUMBER = 1 << 6,
    HAS_SCHEDULE = 1 << 7,
    HAS_LEVEL = 1 << 8, // a condition with no item, on the buffer beside it
};

// The hotbar's slots, in order.
typedef enum {
    FAMILY_BELT,
    FAMILY_TUNNEL,
    FAMILY_SPLITTER,
    FAMILY_MERGER,
    FAMILY_MINER,
    FAMILY_SMELTER,
    FAMILY_ASSEMBLER, // crafters that run a long machine's recipes
    FAMILY_CHEST,
    FAMILY_POWER,
    FAMILY_TRAINS,
    FAMILY_COUNT
} part_family;

enum { PART_LABELS = 3 };

typedef struct {
    part_role role;
    unsigned takes; // a sum of TAKES_
    part_outlet gives;
    unsigned settings; // a sum of HAS_
    enum { ON_ANY_GROUND, ON_DEPOSIT } ground;
    bool any_size; // a pack may make it larger than a tile
    bool gives_power;
    bool tunnel; // either end; its capacity is its reach
    bool rail;   // trains run over it
    bool flat;   // laid in runs, and drawn under items and trains
    part_family family;
    const char *labels[PART_LABELS]; // in the terminal, shortest first, unless it is flat
} part_traits;

extern const part_traits part_kinds[PART_KIND_COUNT];
extern const char *const part_kind_names[]; // ends in NULL

static inline bool part_kind_has_recipe(part_kind kind) {
    return part_kinds[kind].settings & HAS_RECIPE;
}

// Whether it has one item on its way across its tile.
static inline bool part_kind_shows_one(part_kind kind) {
    return part_kinds[kind].role == ROLE_CELL || part_kinds[kind].role == ROLE_JUNCTION;
}

static inline bool part_kind_carries(part_kind kind) {
    return part_kind_shows_one(kind) || part_kinds[kind].role == ROLE_BUFFER;
}

static inline bool part_kind_joins_lines(part_kind kind) {
    return part_kinds[kind].role != ROLE_NONE;
}

static inline bool part_kind_is_rail(part_kind kind) {
    return part_kinds[kind].rail;
}
