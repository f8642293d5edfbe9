// What might be holding a cluster back, and the change that would put each right.
#pragma once

#include "factory/analysis/study.h"

typedef enum {
    CAUSE_NO_POWER,
    CAUSE_SUPPLY_CAP,
    CAUSE_NOT_SET_UP, // no recipe, no item, or a train with nowhere to go
    CAUSE_NO_TRAIN,   // for a station that belts only lead into
    CAUSE_FORBIDDEN,  // by a world rule
    CAUSE_LOW_YIELD,  // too few beds, or too much heat
    CAUSE_COLLAPSE,   // of foam
    CAUSE_NO_BUFFER,  // for a season's burst
    CAUSE_NO_GATE,    // to keep room in a buffer while the season is out
    CAUSE_NO_INGREDIENT,
    CAUSE_NO_WAY_OUT,
    CAUSE_DEAD_END,
    CAUSE_WRONG_ITEM,
    CAUSE_MIXED_BELT,
    CAUSE_FULL_BELT,
    CAUSE_FULL_TRAIN,
    CAUSE_FULL_MACHINE,
    CAUSE_SHARES,     // a splitter gives one side too little
    CAUSE_SIDE_LOAD,  // a belt never has a gap for what waits at its side
    CAUSE_STANDSTILL, // a jam with none of the causes above
} candidate_cause;

typedef struct {
    candidate_cause cause;
    int part;
    int *parts; // an stb_ds array of all that the fix touches, `part` among them
    item_id item;
    uint8_t ingredients; // a bit for each that never comes
    part_side side;      // that a splitter should favour
    int likeness;        // how many like it come before it
} fix_candidate;

// An stb_ds array, likeliest first, with one of each sort before a second of any.
fix_candidate *candidates_find(const design_study *study, const cluster *group);
void candidates_free(fix_candidate *candidates);

// Where the items stop, in a cluster that is jammed. Its `part` is NO_ID if none are stuck.
fix_candidate candidate_standstill(const design_study *study, const cluster *group);

// A fault that is worth reporting even if mending it alone gains nothing.
bool candidate_is_fault(const fix_candidate *candidate);

// Whether there is a change that can be simulated.
bool candidate_has_fix(const fix_candidate *candidate);

// yields.c

// Whether anything may stand there, as far as the ground goes.
bool study_has_ground(const design_study *study, floor_tile tile);

// What would raise a machine's yield. Nothing can if `count` is 0 and it doesn't move away.
typedef struct {
    const rule_def *rule; // that holds it down
    machine_id helper;    // a bed or a cooler
    int wanted;           // more of those, for a full yield
    floor_tile tiles[8];  // that they can have
    int count;
    bool shared;     // one of those tiles touches another machine that wants one
    int in_the_way;  // with no tile free: a part that only passes by, on the one tile; or NO_ID
    bool moves_away; // with none at all: from the heat of others
} yield_plan;
yield_plan yield_plan_for(const design_study *study, int part);
void yield_plan_apply(const yield_plan *plan, floor_draft *draft, int part);

// fixes.c
machine_id first_of_kind(const content *data, part_kind kind); // or NO_ID
// Makes the change to a draft of the cluster, and to its caps.
void fix_apply(const design_study *study, const fix_candidate *candidate, floor_draft *draft,
               design_caps *caps);
// All but its gain and ties.
bottleneck fix_describe(const design_study *study, const cluster *group,
                        const fix_candidate *candidate);
