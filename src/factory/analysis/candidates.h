// What might be holding a cluster back, and the change that would put each right.
#pragma once

#include "factory/analysis/study.h"

typedef enum {
    CAUSE_NO_POWER,
    CAUSE_SUPPLY_CAP,
    CAUSE_NOT_SET_UP,    // no recipe, no item, or a train with nowhere to go
    CAUSE_NO_TRAIN,      // for a station that belts only lead into
    CAUSE_STUCK_TRAIN,   // its schedule can never move anything
    CAUSE_WRONG_STATION, // set to another item than comes to it
    CAUSE_FORBIDDEN,     // by a world rule
    CAUSE_LOW_YIELD,     // too few beds, or too much heat
    CAUSE_COLLAPSE,      // of foam
    CAUSE_NO_BUFFER,     // for a season's burst
    CAUSE_NO_GATE,       // to keep room in a buffer while the season is out
    CAUSE_NO_INGREDIENT,
    CAUSE_NO_WAY_OUT,
    CAUSE_DEAD_END,
    CAUSE_REFUSED,    // belts end at a machine that wants nothing that they bring
    CAUSE_WRONG_ITEM, // in among those that a machine wants
    CAUSE_OVERFLOW,   // likewise, past the filter that was meant to take it out
    CAUSE_MIXED_BELT,
    CAUSE_UNMIXED, // a splitter deals a mixed belt's items to different sides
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
    int *parts;   // an stb_ds array of all that the fix touches, `part` among them
    int *stalled; // likewise, the machines that a jam has stopped
    int culprit;  // of a jam: where its item gets in, or is turned away; or NO_ID
    item_id item;
    uint8_t ingredients; // a bit for each that never comes
    part_side side;      // that a splitter should favour
    int likeness;        // how many like it come before it
} fix_candidate;

// An stb_ds array, likeliest first, with one of each sort before a second of any.
fix_candidate *candidates_find(const design_study *study, const cluster *group);
void candidates_free(fix_candidate *candidates);

fix_candidate candidate_new(candidate_cause cause, int part, item_id item);
fix_candidate candidate_copy(const fix_candidate *candidate);

// Where the items stop, in a cluster that is jammed. Its `part` is NO_ID if none are stuck.
fix_candidate candidate_standstill(const design_study *study, const cluster *group);

// A fault that is worth reporting even if mending it alone gains nothing.
bool candidate_is_fault(const fix_candidate *candidate);

// Whether there is a change that can be simulated.
bool candidate_has_fix(const fix_candidate *candidate);

bool candidate_is_jam(const fix_candidate *candidate);

// What a search has proved: one candidate, or several that tie.
typedef struct found_limit {
    fix_candidate *members;
    item_rate *changes; // the result's. NULL for a fault that gained nothing
    bool estimated;

    floor_edit *edits; // that are proved to bring `changes`
    money price;
    char plan_words[240]; // "" if they do just what the fix says
    bool found_no_way;    // to make it in place, though every way was tried
} found_limit;

// jams.c

// Sets of items have a bit for each id, mod 64.
static inline uint64_t item_bit(item_id item) {
    return item == NO_ID ? 0 : UINT64_C(1) << item % 64;
}
static inline bool study_carries(const design_study *study, int part) {
    return part_kind_carries(draft_type(&study->draft, part)->kind);
}
// What a part could ever send along one of its wires.
uint64_t wire_items(const design_study *study, const part_wire *wire);
void study_spread_items(const design_study *study, const cluster *group); // sets each `reach`

// The parts on the belts that could bring a part these items, or take them away, with those at the
// belts' far ends. An stb_ds array, nearest first.
typedef enum { UPSTREAM, DOWNSTREAM } stream_way;
int *study_follow(const design_study *study, int part, stream_way way, uint64_t items, int most);

// These add to `found`. The last two are false if nothing is wrong.
void jams_check_machine(const design_study *study, int machine, fix_candidate **found);
bool jams_check_station(const design_study *study, int station, fix_candidate **found);
bool jams_check_train(const design_study *study, const cluster *group, int train,
                      fix_candidate **found);
void jams_list_stalled(const design_study *study, fix_candidate *jam);
int station_numbered(const design_study *study, const cluster *group, int number); // or NO_ID

// terms.c

bool study_may_build(const design_study *study, machine_id type);
// The first that may be built, or else the first; or NO_ID.
machine_id study_type_of_kind(const design_study *study, part_kind kind);
bool study_is_fixed(const design_study *study, int part);
// Whether anything may stand there, as far as the ground goes.
bool study_has_ground(const design_study *study, floor_tile tile);
// Whether the part may, whatever stands there now.
bool study_fits(const design_study *study, const factory_part *part);

// What some parts add to a design's scores.
typedef struct {
    money cost;
    int64_t footprint, power;
} part_bill;
void bill_add(part_bill *bill, const machine_def *type, int count);
// The puzzle's limit that it would pass, such as "cost"; or NULL.
const char *study_limit_passed(const design_study *study, part_bill bill);
int64_t study_power_lacking(const design_study *study, part_bill bill); // or 0
// Whether there is the power for it, or more could be built.
bool study_can_power(const design_study *study, part_bill bill);

// What a change in the rates is good for.
typedef struct {
    fraction gain;   // as a bottleneck has it
    fraction weight; // likewise. In a puzzle, it counts the targets that are short or hold it back
    money worth;     // by which two fixes of one limit are compared; not above 0 if it is no better
} change_merit;
// A rate as a whole number, since a late tier's prices would overflow a fraction.
money rate_to_worth(fraction rate);
change_merit study_merit(const design_study *study, const item_rate *changes);
// Whether it is better, and by no means short of a limit in the same cluster.
bool study_is_progress(const design_study *study, const cluster *group, const item_rate *changes);
bool study_is_held_back_by(const design_study *study, int target);
bool study_meets_targets(const design_study *study);

// yields.c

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

enum { BELT_LANES = 3 }; // what "more belts side by side" is taken to mean
int raised_cap(int cap);
bool fed_by_machine(const design_study *study, int part);
// NO_ID unless there is a better part that can do this one's job.
machine_id study_upgrade_of(const design_study *study, int part);
// Makes the change to a draft of the cluster, or of a section of it, and to its caps.
void fix_apply(const design_study *study, const fix_candidate *candidate, floor_draft *draft,
               design_caps *caps);

// wording.c

typedef struct {
    bottleneck_kind kind;
    char title[96];
    char cause[280];  // may be ""
    char remedy[280]; // if it is priced, it has no full stop
    bool priced;
    part_bill bill;     // the least that it takes
    machine_id upgrade; // or NO_ID
    const char *bar;    // why a puzzle rules it out, such as "it is fixed"; or NULL
} fix_wording;
fix_wording fix_describe(const design_study *study, const fix_candidate *candidate);
// A title as it reads inside a sentence.
formatted title_in_sentence(const char *title);
formatted title_counted(const char *title, int count); // a belt, 2 belts

// proofs.c
study_stage proofs_find; // gives `limits` their edits, in order
