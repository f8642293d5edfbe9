// What a design makes once it has settled, and what holds it back. Rates are exact, per minute.
// Analysis is a pure function with an engine of its own, so it may run on any thread.
#pragma once

#include "factory/edit.h"
#include "factory/fraction.h"
#include "factory/view.h"

#include <stdatomic.h>

enum {
    ANALYSIS_MAX_SHIFTS = 288000, // 20 days: a line with no repeat by then "never settles"
    ANALYSIS_MAX_TARGETS = 8,
    ANALYSIS_SCREEN_EFFORT = 1600, // for a player who is waiting
};

// What the player may build, and is aiming for. Zeroed, that is anything, and more of everything.
// What it points to must outlast the analysis.
typedef struct {
    int width, height; // of a floor that is no plot; 0 for no edges
    bool lists_parts;  // only those in `parts` can be built
    const machine_id *parts;
    const factory_part *fixed; // must stay as they are
    int part_count, fixed_count;

    // A puzzle. With targets, a gain is the rise in its throughput, and the caps are for good.
    item_count targets[ANALYSIS_MAX_TARGETS];
    int target_count;
    int64_t most_cost, most_footprint, most_power; // 0 for no limit
    bool busy;                                     // every machine must work all the time
} advice_terms;

typedef struct {
    engine_kind engine;
    bool rates_only;           // skip the search for bottlenecks, which is most of the work
    int64_t effort;            // about a millisecond each. 0 suits a report
    const atomic_bool *cancel; // may be NULL; set it from another thread to give up
    // What the advice must keep to. Each may be left zeroed.
    int tier;             // it proposes no machine of a later one
    const plot_def *plot; // whose deposits a miner needs; it must outlast the analysis
    advice_terms terms;
    bool limits_only; // name the limits that it can prove, with no edits and no estimates
} analysis_options;

// Every array below is an stb_ds array: count it with LENGTH.

typedef struct {
    item_id item;
    fraction rate;
} item_rate;

typedef struct {
    floor_tile at;
    part_dir dir;
    machine_id type;
    recipe_id recipe;
    int line;              // in `lines`, or NO_ID
    machine_status status; // what it is when it is not working, unless it always works
    fraction use;          // of its capacity, from 0 to 1
    item_rate *rates;      // what it passes on; for a chest, what it takes. Belts share theirs
    part_effect effect;    // a seasonal machine's `use` is of its season
} part_report;

typedef struct {
    int from, to; // in `parts`
    item_rate *rates;
} flow_report;

typedef struct {
    floor_tile anchor;
    int part_count;
    bool settled;           // if not, its parts' figures are averages and not exact
    int64_t warm_up, cycle; // in shifts: before the repeat, and its length
    fraction running;       // the share of shifts in which it runs
} line_report;

typedef struct {
    item_id item;
    fraction delivered; // to chests, by settled lines
    fraction estimated; // to chests, by the others
    fraction ceiling;   // with all that makes it flat out, at full yield; 0 but for a product
    fraction made, used;
    fraction can_make, can_use; // with every machine and supply flat out
    fraction surplus; // can_make - can_use if machines use it: over- or under-produced. Else 0
} item_report;

typedef enum {
    BOTTLENECK_STARVED,
    BOTTLENECK_BLOCKED,
    BOTTLENECK_MACHINE,
    BOTTLENECK_BELT,
    BOTTLENECK_POWER,
    BOTTLENECK_RATIO,
    BOTTLENECK_RULE,
} bottleneck_kind;
const char *bottleneck_kind_name(bottleneck_kind kind); // throughput_limited

// One limit, or several that tie and must all go.
typedef struct {
    floor_tile at;
    floor_tile *ties; // the others that tie with it, or that it has jammed
    bottleneck_kind kind;
    bool is_jam;        // something stands still for good
    fraction gain;      // more items a minute, or more throughput, found by simulating the fix
    bool estimated;     // from averages, since the line is slow to repeat
    fraction weight;    // for its rank: the gain, with whatever else the fix frees
    item_id item;       // that gains, or NO_ID if none or several do
    item_rate *changes; // to each item delivered; a fix may trade spare ore for plates
    char title[96], fix[640];
    machine_id upgrade; // if the fix is to put this in place of `parts`; or NO_ID
    int *parts;         // all that the fix touches, in `parts`

    // Where the fix can be made in place. The design was run with them, so the gain is exact.
    floor_edit *edits;
    money price; // the rise in `cost`, which `fix` then leaves out
} bottleneck;

typedef struct {
    bool settled;             // every line did
    bool searched;            // every likely bottleneck was tried within the effort allowed
    money cost;               // at list prices
    int64_t footprint, power; // tiles stood on, and rated draw
    int64_t power_supplied;   // that can be counted on; NO_ID if power is not capped
    fraction efficiency;      // delivered over the ceiling, all products together
    fraction use;             // the mean over machines
    item_report *items;
    part_report *parts; // by y and then x, as on a floor
    flow_report *flows; // every step from a part to the next, in order of `from`
    line_report *lines;
    bottleneck *bottlenecks; // jams first, and then by gain
    char impasse[200];       // in a puzzle: what holds it back that no fix here can mend; or ""
    item_rate **rate_lists;  // owns the lists of rates above, which may be shared
} factory_analysis;

// The design must have passed design_check; its caps apply. NULL if it was cancelled.
factory_analysis *analysis_run(const content *data, const factory_design *design,
                               analysis_options options);
void analysis_free(factory_analysis *analysis);

// The same in short steps, each about one shift of the lines that run together. The design is
// copied. analysis_step is false once none is left; analysis_finish before then cancels.
typedef struct design_study design_study;
design_study *analysis_start(const content *data, const factory_design *design,
                             analysis_options options);
bool analysis_step(design_study *study);
factory_analysis *analysis_finish(design_study *study); // frees the study

// The fix in words, with its price.
typedef struct {
    char text[720];
} bottleneck_text;
bottleneck_text bottleneck_priced_fix(const bottleneck *limit);
// What to say of an analysis with no bottlenecks, as a sentence.
const char *analysis_all_clear(const factory_analysis *analysis);

fraction analysis_total(const item_rate *rates);
int analysis_part_at(const content *data, const factory_analysis *analysis, floor_tile at);
// The steps of the shortest way between two parts, as indices into `flows`, or NULL if there is
// none. The caller frees it with arrfree.
int *analysis_trace(const factory_analysis *analysis, int from, int to);

// Whether the step is from a belt to one like it, with no change of rate. Lists leave these out.
bool analysis_flow_is_plain(const content *data, const factory_analysis *analysis, int flow);

// Writes its JSON a piece at a time, since a large design's would not fit in memory. `trace` is as
// analysis_trace gives it, and `more` has further fields; each may be NULL.
void analysis_write_json(const content *data, const factory_analysis *analysis, const int *trace,
                         json_t *more, json_dump_callback_t write, void *to);
