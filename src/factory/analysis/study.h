// An analysis under way.
#pragma once

#include "factory/analysis.h"
#include "factory/floor/bench_draft.h"
#include "factory/floor/wiring.h"

// Work is counted in shifts of one part, whatever the cache saves, so that it is the same on every
// engine and every computer.
enum { WORK_PER_EFFORT = 10000 };

enum { SHIFTS_AVERAGED = 120 }; // for a works that does not settle

// Lines that affect each other, through trains, a capped supply or a shortage of power, and so must
// be run together. Most works are a single line.
typedef struct {
    const int *members; // parts, in order of position
    int count;
    design_caps caps;
} works;

typedef struct {
    bool settled;
    int64_t warm_up, cycle; // shifts. If it did not settle, `cycle` is how many were averaged
    int64_t shifts;         // how many were run in all
    item_tally *delivered;  // in one cycle; an stb_ds array
} works_outcome;

// What a part had on it, or lacked, once its works had settled.
typedef struct {
    item_id stuck;   // on a belt or the like; or NO_ID
    uint8_t lacking; // a bit for each ingredient that a machine has too little of
    bool unpowered;  // its line stopped for power at some time
    bool lost_train; // a train with no way to its stations
} part_finding;

typedef struct {
    const content *data;
    analysis_options options;
    factory_engine *engine, *trial_engine;
    floor_draft draft; // its parts are numbered as the result's are
    floor_wiring wiring;
    factory_analysis *result;
    part_finding *findings; // by part
    int64_t common_cycle;   // of all the works so far
} design_study;

static inline bool study_cancelled(const design_study *study) {
    return study->options.cancel && atomic_load(study->options.cancel);
}

// settle.c
// The works' parts, in the order of its members.
floor_draft works_draft(const design_study *study, const works *group);
// Runs the bench until its state seems to repeat, for at most `limit` shifts.
works_outcome settle_find_cycle(const design_study *study, test_bench *bench, int64_t limit);
// Runs one more cycle, to count what is delivered and to prove the repeat byte for byte.
// `each_shift` may be NULL.
void settle_prove(const design_study *study, test_bench *bench, works_outcome *outcome,
                  void (*each_shift)(const factory_floor *, void *), void *context);

// works.c
typedef struct {
    group_list groups;
    design_caps caps; // with solar panels counted in, and power uncapped if there is always enough
} works_list;
works_list works_find(design_study *study, const design_caps *caps, int64_t work);
works works_at(const design_study *study, const works_list *list, int index);

// flows.c
// Settles a works, and fills in the reports of its lines, parts and flows.
works_outcome flows_measure(design_study *study, const works *group, int64_t limit);

// totals.c
void totals_of_design(design_study *study);
void totals_of_items(design_study *study);

// bottlenecks.c
// Adds the works' bottlenecks to the result, and returns the work that it took.
int64_t bottlenecks_find(design_study *study, const works *group, const works_outcome *as_built,
                         int64_t work);
void bottlenecks_sort(factory_analysis *result);
