// A fix as parts on tiles: changes laid over the design, which itself is never touched.
#pragma once

#include "factory/analysis/candidates.h"

typedef struct {
    design_study *study;
    factory_part *built; // stb_ds arrays. One that has since given way has the type NO_ID
    int *removed;        // of the design's parts
    tile_map tiles;      // where it differs from the design: an index in `built`, or CLEARED
    char words[240];     // "" if it does just what the candidate's remedy says
    bool may_tunnel;     // in the routes that are laid next
} fix_plan;

fix_plan plan_copy(const fix_plan *plan);
void plan_free(fix_plan *plan);

// What would stand there, or NULL. It lasts until the plan changes.
const factory_part *plan_at(const fix_plan *plan, floor_tile tile);
bool plan_has_room(const fix_plan *plan, const factory_part *part); // on ground that suits it
// In place of whatever is under it. False if the terms or the ground forbid it.
bool plan_put(fix_plan *plan, factory_part part);
// Whether items would pass from one part to the other, which it touches toward `heading`.
bool plan_joins(const fix_plan *plan, const factory_part *giver, const factory_part *taker,
                part_dir heading);

part_bill plan_bill(const fix_plan *plan);
floor_edit *plan_edits(const fix_plan *plan); // NULL if it changes nothing
// "Build a smelter and 2 belts, and turn a belt."
void plan_summarise(const fix_plan *plan, char *words, size_t size);

#define SAY(plan, ...) text_format((plan)->words, sizeof(plan)->words, __VA_ARGS__)

// These take one of the design's parts, as it is without the plan.
static inline const factory_part *plan_part(const fix_plan *plan, int part) {
    return &plan->study->draft.parts[part].part;
}

static inline part_kind plan_kind(const fix_plan *plan, int part) {
    return draft_type(&plan->study->draft, part)->kind;
}

bool plan_leaves(const fix_plan *plan, int part); // untouched

enum { NEARBY_TILES = 2 * 8 * (8 + 1) };            // within eight steps
floor_tile tile_near(floor_tile middle, int index); // the tiles around one, nearest first
// An stb_ds array, in which a large part comes more than once.
int *plan_parts_near(const fix_plan *plan, int middle);
formatted plan_name_at(const fix_plan *plan, floor_tile tile); // the belt at 3,4

// routes.c: laying belts over free tiles.

// Where a route may begin: with a belt on `tile`, or with no belt if one of its ends is there.
typedef struct {
    floor_tile tile;
    floor_tile from; // the neighbour that feeds it
    bool taps;       // that is a belt, which must become a splitter
    bool relays;     // instead, `tile` has a belt already, which may be turned
    uint64_t items;  // that it would bring
} route_start;

typedef struct {
    route_start *starts; // an stb_ds array
    tile_map ends;       // the tiles of the parts that it may lead into
    bool ends_in_new_chest;
    fraction rate; // that its belts must carry
    int most_belts;
} route_request;

// Adds the ways in which a route could take items from the part that would stand on the tile.
void route_start_at(const fix_plan *plan, route_request *request, floor_tile tile, uint64_t items);
void route_end_at(const fix_plan *plan, route_request *request, const factory_part *part);

typedef struct {
    bool found;
    int belts;
    floor_tile end;
    uint64_t items;
} laid_route;
// Lays the shortest, and frees the request.
laid_route route_lay(fix_plan *plan, route_request *request);

// belting.c: choosing where routes begin and end. Each is false if there is no way.

typedef enum { TO_A_USER, TO_A_CHEST, TO_A_NEW_CHEST, DESTINATIONS } destination;

enum {
    FEEDERS = 3,                               // of a belt
    TWIN_BANDS = 5,                            // ever more belts
    TWIN_PLACES = 2 * 4 * (1 + 2 + 3 + 4 + 5), // in each: facing two ways, as far as five steps off
};

// What the machines behind a belt could put on it, or all that it can carry if that is less.
fraction rate_behind(const fix_plan *plan, int part);
// The request has its starts, which are at the part.
bool lead_away(fix_plan *plan, route_request *request, int part, item_id item, destination kind);
bool lead_on(fix_plan *plan, int part, item_id item, destination kind);
bool lead_all_on(fix_plan *plan, const fix_candidate *jam, destination kind);
bool bring_ingredients(fix_plan *plan, int machine);
bool add_twin(fix_plan *plan, int machine, int way);

// mends.c: the ways in which each candidate might be put right, likeliest first.

int mend_count(const fix_candidate *candidate);
// False if that way can't be built, and then the plan is only fit to be freed.
bool mend_try(fix_plan *plan, const fix_candidate *candidate, int way);
// Adds solar panels near the part, until the floor has the power for all that it would draw.
bool mend_power(fix_plan *plan, int near);
