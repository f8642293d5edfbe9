// An analysis under way. Its state is all here and none on the stack, so that it can pause between
// any two stages.
#pragma once

#include "factory/analysis.h"
#include "factory/floor/draft.h"
#include "factory/floor/wiring.h"
#include "factory/line/table.h"

// Work is counted in shifts of one part, whatever the cache saves, so that it is the same on every
// engine and every computer.
enum { WORK_PER_EFFORT = 10000 };

enum { SHIFTS_AVERAGED = 120 }; // for a cluster that does not settle

// Lines that affect each other, through trains, a capped supply or a shortage of power, and so must
// be run together. Most clusters are a single line.
typedef struct {
    const int *members; // parts, in order of position
    int count;
    design_caps caps;
} cluster;

typedef struct {
    bool settled;
    int64_t warm_up, cycle; // shifts. If it did not settle, `cycle` is how many were averaged
    int64_t shifts;         // how many were run in all
    item_tally *delivered;  // in one cycle, less any targets that were supplied; an stb_ds array
} cluster_outcome;

// What a part had on it, or lacked, once its cluster had settled.
typedef struct {
    item_id stuck;   // on a belt or the like; or NO_ID
    uint8_t lacking; // a bit for each ingredient that a machine has too little of
    bool unpowered;  // its line stopped for power at some time
    bool lost_train; // a train with no way to its stations
    uint64_t reach;  // the items that could ever get to it, as item_bit has them
    int cluster;
    int section; // as trials.h has it. A cluster that is all one has its own number
} part_finding;

// The cluster that is on the bench.
typedef struct {
    test_bench *bench;
    cluster_outcome outcome;
    int64_t limit, shifts_proved;
    hash_table seen;
    arena sightings;
    uint8_t *picture;
    void (*each_shift)(design_study *study); // of the proof; may be NULL
} bench_run;

// A short piece of the analysis. It may schedule others, and loops by scheduling itself.
typedef void study_stage(design_study *study);

struct design_study {
    const content *data;
    analysis_options options;
    study_stage **stages; // a stack, with the next on top
    bool abandoned;
    factory_engine *engine, *trial_engine;
    floor_draft draft; // its parts are numbered as the result's are
    floor_wiring wiring;
    factory_analysis *result;
    part_finding *findings;  // by part
    int64_t shifts_averaged; // SHIFTS_AVERAGED, or more to make whole cycles of the seasons
    int64_t common_cycle;    // of all the clusters so far
    int64_t settling, searching, planning; // the work that is left for each
    design_caps given_caps;
    design_caps caps;  // clusters_find counts solar panels in, and uncaps power if there is enough
    group_list groups; // the members of each cluster
    int groups_begun, section_count;
    cluster group;                         // the latest of those
    cluster_outcome as_built;              // that one's, of `outcomes`
    cluster_outcome *outcomes;             // by cluster
    fraction levels[ANALYSIS_MAX_TARGETS]; // the throughput that each target would allow
    struct found_limit *limits;            // an stb_ds array
    bench_run run;

    struct cluster_finder *finder;
    struct flow_meter *meter;
    struct bottleneck_search *search;
    struct trial_runner *trials;
    struct plan_search *planner;
};

// A cancelled study still runs its stages, which skip their work and free what they hold.
static inline bool study_cancelled(const design_study *study) {
    return study->abandoned || (study->options.cancel && atomic_load(study->options.cancel));
}

// These stages run next, in this order, ahead of any scheduled earlier.
#define SCHEDULE(study, ...)                              \
    study_schedule(study, (study_stage *[]){__VA_ARGS__}, \
                   COUNT_OF(((study_stage *[]){__VA_ARGS__})))
void study_schedule(design_study *study, study_stage *const *stages, int count);

// analysis.c
// Of all time, how much a machine may work in: less than 1 if it has seasons.
fraction study_working_share(const design_study *study, const part_report *part);

// settle.c
// The cluster's parts, in the order of its members.
floor_draft cluster_draft(const design_study *study, const cluster *group);
// Takes the bench as `run`. The caller later frees it, and what the outcome has delivered.
void settle_begin(design_study *study, test_bench *bench, int64_t limit);
// Runs the bench until its state seems to repeat, for at most `limit` shifts.
study_stage settle_find_cycle;
// Runs one more cycle, to count what is delivered and to prove the repeat byte for byte.
study_stage settle_prove;

// clusters.c
study_stage clusters_find; // sets `groups`
cluster cluster_at(const design_study *study, int index);
int cluster_member_number(const cluster *group, int part);

// flows.c
// Schedules the settling of `group`, which sets `as_built` and reports its lines, parts and flows.
void flows_measure(design_study *study, int64_t limit);

// bottlenecks.c
// Schedules the search for `group`'s bottlenecks, whose work is taken from `searching`.
void bottlenecks_find(design_study *study, int64_t work);

// advice.c
study_stage advice_give; // turns `limits` into the result's bottlenecks

// terms.c
static inline bool study_has_goal(const design_study *study) {
    return study->options.terms.target_count;
}
bool study_is_target(const design_study *study, item_id item);
// Adds to `rates`, by item, what a chest takes, or takes off a target that a supply gives.
void study_count_delivery(const design_study *study, const part_report *part, int sign,
                          fraction *rates);
void study_set_levels(design_study *study); // once every cluster has been measured
// Whether more from it could bring the goal nearer.
bool study_wants_more_from(const design_study *study, const cluster *group);
