// What the factory tests share: content, designs drawn as text, and random floors.
#pragma once

#include "base/memory.h"
#include "factory/analysis.h"
#include "factory/bench.h"
#include "factory/edit.h"
#include "support/support.h"

// The base game, and a few parts and recipes that reach the corners of the rules.
const content *test_content(void);
// The same with one more pack laid over it. The caller frees it.
content *test_content_with(const char *yaml);

item_id item_named(const char *name);
machine_id type_named(const char *name);
plot_rules rules_named(const char *names); // parted by spaces

// Rows end in '\n'. These letters are known, and face east:
//   > v < ^  belt          e s w n  express belt   f  fast belt      ( )  tunnel
//   Y  splitter            P  priority splitter    G  merger         B  buffer      C  chest
//   M  iron miner          K  copper miner         S  iron smelter   Z  copper smelter
//   O  iron ore supply     I  iron plate supply    U  copper plate supply           =  track
// `legend` adds others, as a JSON object of entities by letter with ' for ". A '.' is empty, as the
// second tile of an assembler must be.
factory_design sketch(const char *rows, const char *legend);
// One entity, with ' for ".
factory_part entity(const char *json);

// The steady rate into chests, as a fraction.
formatted sketch_rate(const char *rows, const char *legend, const char *item);
factory_analysis *analyse(const factory_design *design);
json_t *report_of(const factory_analysis *analysis); // as it is written, and parsed again
formatted delivered_rate(const factory_analysis *analysis, const char *item);

typedef struct {
    int width, height;
    bool miners; // and generators: without them, nothing is made from nothing or burnt
    bool ruled;  // with gates, beds, coolers and wide machines
} random_plan;

enum { RANDOM_GROUND_SIDE = 16 };

// test_plot with some of the rules, and ground to suit them. No yield is lowered unless `wasteful`.
typedef struct {
    plot_def plot;
    char ground[RANDOM_GROUND_SIDE * RANDOM_GROUND_SIDE];
} random_land;
void random_land_fill(random_land *land, dice *source, bool wasteful);
// Builds as much of the design as the land allows.
factory_floor *build_what_fits(factory_engine *engine, const plot_def *plot,
                               const factory_design *design, int power, int64_t tick);

factory_part random_part(dice *source, random_plan plan, int x, int y);
// Chains of parts that wander and run into each other.
factory_design random_design(dice *source, random_plan plan);
// An edit that may well be refused.
floor_edit random_edit(dice *source, random_plan plan, const factory_floor *floor);

// Large enough for any test. There is iron ore under all of it but for coal in the row y = 30,
// and nothing from y = 40 down.
const plot_def *test_plot(void);
factory_floor *build_floor(factory_engine *engine, const factory_design *design, int power,
                           int64_t tick, factory_warehouse *store);
void edit_floor(factory_floor *floor, edit_kind kind, factory_part part, factory_warehouse *store);
part_view view_at(const factory_floor *floor, int x, int y);
line_view line_at(const factory_floor *floor, int x, int y);
void run_for(factory_floor *floor, factory_warehouse *store, int64_t ticks);

// A floor on the fast engine, with a warehouse of its own, built from a sketch at tick 0.
typedef struct {
    factory_engine *engine;
    factory_floor *floor;
    factory_warehouse store;
} test_site;
test_site *site_new(const char *rows, const char *legend, int power);
void site_free(test_site *site);
void site_stock(test_site *site, const char *item, int count); // adds to it
void site_run_shifts(test_site *site, int shifts);
