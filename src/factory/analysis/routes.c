// The shortest belt between two parts that picks up nothing from any other on its way. It tunnels
// only if there is no way above ground.
#include "base/array.h"
#include "factory/analysis/plan.h"

enum { WORK_PER_TILE = 6 }; // as against one shift of one part

typedef struct {
    floor_tile tile;
    int start;    // in the request's
    int previous; // step, or NO_ID
    int belts;    // so far, with this one
    bool is_exit; // of a tunnel, whose entrance is the previous step
} route_step;

typedef struct {
    fix_plan *plan;
    const route_request *request;
    machine_id belt, splitter, chest;
    machine_id entrance, exit; // NO_ID while it keeps above ground
    route_step *steps;
    tile_map reached, surfaced[DIR_COUNT]; // by a belt, and by a tunnel heading that way
    bool built;                            // or tried to: either way the plan has changed
} route_search;

static const machine_def *type_of(const fix_plan *plan, const factory_part *part) {
    return &plan->study->data->machines[part->type];
}

// The cheapest that is fast enough, or else the fastest.
static machine_id belt_for(const design_study *study, fraction rate) {
    machine_id best = NO_ID;
    bool best_will_do = false;
    for (machine_id id = 0; id < study->data->machine_count; id++) {
        const machine_def *type = &study->data->machines[id];
        if (type->kind != PART_BELT || !study_may_build(study, id)) {
            continue;
        }
        bool will_do =
            fraction_compare(fraction_of(TICKS_PER_MINUTE, type->period_ticks), rate) >= 0;
        if (best == NO_ID ||
            (best_will_do ? will_do && type->cost < study->data->machines[best].cost
                          : type->period_ticks < study->data->machines[best].period_ticks)) {
            best = id;
            best_will_do = will_do;
        }
    }
    return best;
}

// A priority splitter leaves the old way as it was, and neither unmixes a belt nor slows a repeat.
static machine_id tapping_splitter(const design_study *study) {
    machine_id type = study_type_of_kind(study, PART_PRIORITY_SPLITTER);
    type = study_may_build(study, type) ? type : study_type_of_kind(study, PART_SPLITTER);
    return study_may_build(study, type) ? type : NO_ID;
}

// The edges by which a part of one tile would be fed, each as 1 << part_dir.
static unsigned fed_from(const fix_plan *plan, const factory_part *part) {
    unsigned edges = 0;
    for (part_dir dir = 0; dir < DIR_COUNT; dir++) {
        const factory_part *other = plan_at(plan, tile_toward(part_tile(part, 0), dir));
        edges |= other && plan_joins(plan, other, part, part_dir_turned(dir, 2)) ? 1U << dir : 0;
    }
    return edges;
}

static bool can_be_tapped(const fix_plan *plan, const factory_part *belt) {
    int standing = draft_at(&plan->study->draft, part_tile(belt, 0));
    return fed_from(plan, belt) == 1U << part_dir_turned(belt->dir, 2) &&
           (standing == NO_ID || !study_is_fixed(plan->study, standing)) &&
           tapping_splitter(plan->study) != NO_ID;
}

void route_start_at(const fix_plan *plan, route_request *request, floor_tile tile, uint64_t items) {
    const factory_part *part = plan_at(plan, tile);
    if (!part) {
        return;
    }
    const machine_def *type = type_of(plan, part);
    bool taps = type->kind == PART_BELT && can_be_tapped(plan, part);
    for (int i = 0; i < part_edge_count(type); i++) {
        part_edge edge = part_edge_at(type, part, i);
        // Its own choice of outlets is left to the wiring rule, in may_lay.
        bool to_the_side = (edge.outward ^ part->dir) & 1;
        arrput(request->starts, ((route_start){tile_toward(edge.tile, edge.outward), edge.tile,
                                               .taps = taps && to_the_side, .items = items}));
    }
}

void route_end_at(const fix_plan *plan, route_request *request, const factory_part *part) {
    const machine_def *type = type_of(plan, part);
    for (int i = 0; i < machine_area(type); i++) {
        tile_map_set(&request->ends, part_covered_tile(type, part, i), 0);
    }
}

static factory_part giver_of(const route_search *search, const route_start *start) {
    const factory_part *part = plan_at(search->plan, start->from);
    return start->taps ? part_make(search->splitter, part->x, part->y, part->dir) : *part;
}

static bool is_end(const route_search *search, const factory_part *giver, floor_tile tile,
                   part_dir heading) {
    const factory_part *taker = plan_at(search->plan, tile);
    return taker && tile_map_get(&search->request->ends, tile) != NO_ID &&
           plan_joins(search->plan, giver, taker, heading);
}

// Whether the belt would be fed by what comes before it, and by nothing else.
static bool may_lay(const route_search *search, const route_step *step, const factory_part *belt) {
    const fix_plan *plan = search->plan;
    const route_start *start = &search->request->starts[step->start];
    if (!study_fits(plan->study, belt)) {
        return false;
    }
    if (step->previous != NO_ID) {
        // A belt that is laid again will point only where the route does.
        unsigned edges = fed_from(plan, belt);
        for (part_dir dir = 0; start->relays && dir < DIR_COUNT; dir++) {
            if (tile_key(tile_toward(step->tile, dir)) == tile_key(start->tile)) {
                edges &= ~(1U << dir);
            }
        }
        return !edges;
    }
    if (start->relays) {
        return fed_from(plan, belt) == fed_from(plan, plan_at(plan, step->tile));
    }
    factory_part giver = giver_of(search, start);
    part_dir heading = tile_direction(start->from, step->tile);
    return plan_joins(plan, &giver, belt, heading) &&
           !(fed_from(plan, belt) & ~(1U << part_dir_turned(heading, 2)));
}

static bool takes_new_chest(const route_search *search, floor_tile belt, part_dir dir) {
    floor_tile tile = tile_toward(belt, dir);
    if (!search->request->ends_in_new_chest ||
        !study_may_build(search->plan->study, search->chest)) {
        return false;
    }
    factory_part chest = part_make(search->chest, tile.x, tile.y, DIR_EAST);
    return plan_has_room(search->plan, &chest) &&
           !(fed_from(search->plan, &chest) & ~(1U << part_dir_turned(dir, 2)));
}

// `last` is the step that leads into `end`, or NO_ID if the start itself does.
static laid_route build(route_search *search, int last, const route_start *start, floor_tile end) {
    fix_plan *plan = search->plan;
    laid_route laid = {true, last == NO_ID ? 0 : search->steps[last].belts, end, start->items};
    search->built = true;
    if (!plan_at(plan, end)) {
        laid.found &= plan_put(plan, part_make(search->chest, end.x, end.y, DIR_EAST));
    }
    if (start->taps) {
        laid.found &= plan_put(plan, giver_of(search, start));
    }
    bool dives = false;
    for (floor_tile ahead = end; last != NO_ID; last = search->steps[last].previous) {
        floor_tile tile = search->steps[last].tile;
        const factory_part *old = plan_at(plan, tile);
        machine_id type = dives                         ? search->entrance
                          : search->steps[last].is_exit ? search->exit
                          : old                         ? old->type
                                                        : search->belt;
        factory_part part = part_make(type, tile.x, tile.y, tile_direction(tile, ahead));
        laid.found &= (old && old->type == type && old->dir == part.dir) || plan_put(plan, part);
        dives = search->steps[last].is_exit;
        ahead = tile;
    }
    return laid;
}

static bool is_on_route(const route_search *search, int step, floor_tile tile) {
    while (step != NO_ID && tile_key(search->steps[step].tile) != tile_key(tile)) {
        step = search->steps[step].previous;
    }
    return step != NO_ID;
}

// Adds each exit that an entrance on the step's tile would pair with.
static void dive(route_search *search, int index, part_dir dir) {
    route_step step = search->steps[index];
    const fix_plan *plan = search->plan;
    factory_part entrance = part_make(search->entrance, step.tile.x, step.tile.y, dir);
    if (step.is_exit || step.belts >= search->request->most_belts ||
        !may_lay(search, &step, &entrance)) {
        return;
    }
    floor_tile tile = step.tile;
    for (int gap = 0; gap <= type_of(plan, &entrance)->capacity; gap++) {
        tile = tile_toward(tile, dir);
        const factory_part *other = plan_at(plan, tile);
        if (other && other->dir == dir && part_kinds[type_of(plan, other)->kind].tunnel) {
            return;
        }
        if (!other && tile_map_get(&search->surfaced[dir], tile) == NO_ID &&
            !is_on_route(search, index, tile)) {
            tile_map_set(&search->surfaced[dir], tile, 0);
            arrput(search->steps, ((route_step){tile, step.start, index, step.belts + 1, true}));
        }
    }
}

static laid_route take_step(route_search *search, int index) {
    route_step step = search->steps[index];
    search->plan->study->planning -= WORK_PER_TILE;
    for (part_dir dir = 0; dir < DIR_COUNT; dir++) {
        if (step.is_exit && dir != tile_direction(search->steps[step.previous].tile, step.tile)) {
            continue;
        }
        if (search->entrance != NO_ID) {
            dive(search, index, dir);
        }
        factory_part belt =
            part_make(step.is_exit ? search->exit : search->belt, step.tile.x, step.tile.y, dir);
        floor_tile next = tile_toward(step.tile, dir);
        if (is_on_route(search, index, next) || !may_lay(search, &step, &belt)) {
            continue;
        }
        if (is_end(search, &belt, next, dir) || takes_new_chest(search, step.tile, dir)) {
            return build(search, index, &search->request->starts[step.start], next);
        }
        if (!plan_at(search->plan, next) && tile_map_get(&search->reached, next) == NO_ID &&
            step.belts < search->request->most_belts) {
            tile_map_set(&search->reached, next, 0);
            arrput(search->steps, ((route_step){next, step.start, index, step.belts + 1}));
        }
    }
    return (laid_route){0};
}

static laid_route begin(route_search *search, int index) {
    const route_start *start = &search->request->starts[index];
    if (start->relays || !plan_at(search->plan, start->tile)) {
        arrput(search->steps, ((route_step){start->tile, index, NO_ID, 1}));
        return (laid_route){0};
    }
    factory_part giver = giver_of(search, start);
    return is_end(search, &giver, start->tile, tile_direction(start->from, start->tile))
               ? build(search, NO_ID, start, start->tile)
               : (laid_route){0};
}

static laid_route search_once(route_search *search) {
    laid_route laid = {0};
    for (int i = 0; !search->built && i < LENGTH(search->request->starts); i++) {
        laid = begin(search, i);
    }
    for (int i = 0; search->belt != NO_ID && !search->built && i < LENGTH(search->steps); i++) {
        laid = take_step(search, i);
    }
    arrfree(search->steps);
    tile_map_free(&search->reached);
    for (part_dir dir = 0; dir < DIR_COUNT; dir++) {
        tile_map_free(&search->surfaced[dir]);
    }
    return laid;
}

laid_route route_lay(fix_plan *plan, route_request *request) {
    const design_study *study = plan->study;
    route_search search = {.plan = plan,
                           .request = request,
                           .belt = belt_for(study, request->rate),
                           .splitter = tapping_splitter(study),
                           .chest = study_type_of_kind(study, PART_CHEST),
                           .entrance = NO_ID};
    laid_route laid = search_once(&search);
    search.entrance = study_type_of_kind(study, PART_TUNNEL_IN);
    search.exit = study_type_of_kind(study, PART_TUNNEL_OUT);
    if (!search.built && plan->may_tunnel && study_may_build(study, search.entrance) &&
        study_may_build(study, search.exit)) {
        laid = search_once(&search);
    }
    arrfree(request->starts);
    tile_map_free(&request->ends);
    return laid;
}
