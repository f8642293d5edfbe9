// World rules and hand-shaped ground, as data. factory/world_rules.h applies them to parts.
#pragma once

#include "base/base.h"

typedef int32_t rule_id;

typedef enum {
    RULE_DOMES,    // nothing stands in the vacuum between domes
    RULE_BEDS,     // a machine yields by the flower beds that touch it
    RULE_FOAM,     // a good collapses after so many tiles
    RULE_ISLANDS,  // only track crosses the gaps
    RULE_SIDEWAYS, // only tunnels carry north and south
    RULE_HEAT,     // no sun, and machines lower each other's yield unless they are cooled
    RULE_SEASONS,  // a machine works for only a part of each cycle
    RULE_HEDGES,   // nothing stands on a hedge, or passes under it
    RULE_KIND_COUNT
} rule_kind;
extern const char *const rule_kind_names[]; // ends in NULL

enum { FULL_YIELD = 100 }; // yields, heat and cooling are percentages

typedef struct {
    const char *name, *title, *about;
    const char *goal; // what a good layout does about it, as an order; may be empty
    rule_kind kind;
    int32_t machine; // beds, heat, seasons: the hive, press or vine, and those that run its recipes
    int32_t least_yield;                          // beds, heat
    int32_t bed_yield;                            // beds
    int32_t own_heat, heat, heat_range, cooling;  // heat
    int32_t item, tiles;                          // foam
    int32_t season_seconds, season_cycle_seconds; // seasons
} rule_def;

// Each is the character that a pack draws it with.
typedef enum {
    GROUND_OPEN = '.',
    GROUND_PAD = '=', // the landing pad
    GROUND_ROCK = '#',
    GROUND_VACUUM = '_',
    GROUND_GAP = '~',
    GROUND_HEDGE = '%',
} ground_kind;

// All that a plot asks of the parts on it. Zeroed, it asks nothing.
typedef struct {
    rule_id ids[RULE_KIND_COUNT]; // at most one of each kind
    int count;
    const char *ground; // a ground_kind for each tile, row by row; NULL if all of it is open
    int32_t width, height;
} plot_rules;

static inline ground_kind plot_ground_at(const plot_rules *rules, int x, int y) {
    bool drawn = rules->ground && MIN(x, y) >= 0 && x < rules->width && y < rules->height;
    return drawn ? (ground_kind)rules->ground[y * rules->width + x] : GROUND_OPEN;
}

struct content;
// NULL if there is none of that kind.
const rule_def *plot_rule_of_kind(const struct content *data, const plot_rules *rules,
                                  rule_kind kind);
// The name of the first, or NULL if there are none.
const char *plot_rule_name(const struct content *data, const plot_rules *rules);
bool plot_has_rule(const plot_rules *rules, rule_id rule);
// False, with no change, if there is another of its kind already.
bool plot_add_rule(const struct content *data, plot_rules *rules, rule_id rule);
// The kind of rule that such ground belongs to, or RULE_KIND_COUNT if any plot may have it.
rule_kind ground_rule_kind(ground_kind ground);
