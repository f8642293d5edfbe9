// How each part of the world's state maps to a table. For state.h's functions, and a save's SQL.
#pragma once

#include "world/world.h"

typedef enum {
    COLUMN_BOOL,
    COLUMN_INT32,
    COLUMN_INT64,
    COLUMN_MONEY,
    COLUMN_BITS, // a uint64_t, as decimal text
    COLUMN_NAME,
    COLUMN_PLACE,
    COLUMN_PLACE_OR_NONE,
    COLUMN_ITEM,
    COLUMN_SHIP_TYPE,
    COLUMN_BANK,
    COLUMN_RESEARCH,
    COLUMN_PERK,
    COLUMN_HEIRLOOM,
    COLUMN_ACHIEVEMENT,
    COLUMN_HANDICAP_OR_NONE,
    COLUMN_BUCKETS, // an output_history's, as a JSON list
    COLUMN_PLAN,    // a list of parts, as JSON
    COLUMN_FLOOR,   // comes after the columns that say which plot it is on
} column_type;

// The others are stored as text.
static inline bool column_is_integer(column_type type) {
    return type == COLUMN_BOOL || type == COLUMN_INT32 || type == COLUMN_INT64;
}

typedef struct {
    const char *name; // NULL ends a list
    column_type type;
    size_t offset;
    int64_t min, max; // for integers; money has only a min, of 0 or else none
} state_column;

typedef struct {
    const char *name;
    const state_column *columns;
    bool per_player;
    size_t offset;     // in the world, or in a player
    size_t row_size;   // of a growable array's rows; 0 where there is one struct
    bool sorted;       // by good_at
    bool bookkeeping;  // left out of the hash
    bool outlasts_run; // it is the player's, and goes with them into a new world
    // For rows that belong to a row in one of the player's lists, which `offset` is then within.
    struct {
        const char *column; // holds that row's index; NULL if there is no such list
        size_t offset, row_size;
    } parent;
} state_table;

// The first is the world's own row, and the second its players. Each refers only to earlier ones.
extern const state_table state_tables[];
extern const int state_table_count;

// The rows of one table that belong to the world, to one player, or to one row of a player's list.
typedef struct {
    player_id player;
    int parent;
    char *at; // the struct, or the pointer to the growable array
} table_part;
table_part *table_parts(const world *game, const state_table *table); // as a growable array
