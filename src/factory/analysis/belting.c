// Mends that need new belts: leading an item away, bringing one, and belting in a second machine.
#include "base/array.h"
#include "base/text.h"
#include "factory/analysis/plan.h"

enum {
    MOST_BELTS = 16,    // in one route
    MOST_FOLLOWED = 60, // parts along a belt
};

// A second machine is tried everywhere with few belts, before anywhere with more, and with tunnels
// last of all.
static const int twin_belts[TWIN_BANDS] = {2, 4, 8, MOST_BELTS, 6};

static fraction flat_out(const content *data, const factory_part *machine, int count) {
    return fraction_of((int64_t)TICKS_PER_MINUTE * data->machines[machine->type].batch * count,
                       part_craft_ticks(data, machine->type, machine->recipe));
}

// Leading an item somewhere.

static bool is_destination(const fix_plan *plan, int part, item_id item, destination kind) {
    const design_study *study = plan->study;
    if (study_carries(study, part) && study->findings[part].reach & ~item_bit(item)) {
        return false;
    }
    for (int steps = 0; steps < MOST_FOLLOWED && study_carries(study, part) &&
                        wiring_output_count(&study->wiring, part);
         steps++) {
        part = wiring_output(&study->wiring, part, 0)->to;
    }
    const factory_part *last = plan_part(plan, part);
    bool uses = plan_kind(plan, part) == PART_STATION && last->item == item;
    for (int i = 0; last->recipe != NO_ID && i < study->data->recipes[last->recipe].input_count;
         i++) {
        uses |= study->data->recipes[last->recipe].inputs[i].item == item;
    }
    return kind == TO_A_USER ? uses : kind == TO_A_CHEST && plan_kind(plan, part) == PART_CHEST;
}

bool lead_away(fix_plan *plan, route_request *request, int part, item_id item, destination kind) {
    int *near = plan_parts_near(plan, part);
    EACH(other, near) {
        if (study_carries(plan->study, *other) && plan->study->findings[*other].stuck != NO_ID) {
            continue;
        }
        if (is_destination(plan, *other, item, kind)) {
            route_end_at(plan, request, plan_part(plan, *other));
        }
    }
    arrfree(near);
    request->ends_in_new_chest = kind == TO_A_NEW_CHEST;
    request->most_belts = MOST_BELTS;
    plan->may_tunnel = true;
    laid_route laid = route_lay(plan, request);
    if (laid.found && kind == TO_A_NEW_CHEST) {
        SAY(plan, "Lead the %s on to a new chest at %d,%d.",
            title_in_sentence(plan->study->data->items[item].title).text, laid.end.x, laid.end.y);
    } else if (laid.found) {
        SAY(plan, "Lead the %s on to %s.",
            title_in_sentence(plan->study->data->items[item].title).text,
            plan_name_at(plan, laid.end).text);
    }
    return laid.found;
}

fraction rate_behind(const fix_plan *plan, int part) {
    const design_study *study = plan->study;
    const factory_part *own = plan_part(plan, part);
    if (own->recipe != NO_ID) {
        return flat_out(study->data, own, study->data->recipes[own->recipe].outputs[0].count);
    }
    fraction rate = fraction_of(TICKS_PER_MINUTE, draft_type(&study->draft, part)->period_ticks);
    int *behind = study_follow(study, part, UPSTREAM, UINT64_MAX, FEEDERS);
    EACH(other, behind) {
        int period = draft_type(&study->draft, *other)->period_ticks;
        bool slower = study_carries(study, *other) &&
                      fraction_compare(fraction_of(TICKS_PER_MINUTE, period), rate) < 0;
        rate = slower ? fraction_of(TICKS_PER_MINUTE, period) : rate;
    }
    arrfree(behind);
    return rate;
}

bool lead_on(fix_plan *plan, int part, item_id item, destination kind) {
    if (part == NO_ID || !plan_leaves(plan, part)) {
        return false;
    }
    route_request request = {.rate = rate_behind(plan, part)};
    floor_tile at = part_tile(plan_part(plan, part), 0);
    if (plan_kind(plan, part) == PART_BELT && !study_is_fixed(plan->study, part)) {
        arrput(request.starts, ((route_start){at, at, .relays = true}));
    } else {
        route_start_at(plan, &request, at, item_bit(item));
    }
    return lead_away(plan, &request, part, item, kind);
}

bool lead_all_on(fix_plan *plan, const fix_candidate *jam, destination kind) {
    int count = 0;
    EACH(part, jam->parts) {
        count += lead_on(plan, *part, jam->item, kind);
    }
    return count;
}

// Bringing a machine its ingredients.

// `sources` are the parts that it may be taken from. `has` is the items that come already.
static bool feed(fix_plan *plan, const factory_part *machine, const int *sources, uint64_t has,
                 int *belts_left) {
    const design_study *study = plan->study;
    const recipe_def *recipe = &study->data->recipes[machine->recipe];
    for (int i = 0; i < recipe->input_count; i++) {
        uint64_t item = item_bit(recipe->inputs[i].item);
        if (has & item) {
            continue;
        }
        route_request request = {.rate = flat_out(study->data, machine, recipe->inputs[i].count),
                                 .most_belts = *belts_left};
        EACH(source, sources) {
            uint64_t items = wire_items(study, &(part_wire){.from = *source});
            if (items & item) {
                route_start_at(plan, &request, part_tile(plan_part(plan, *source), 0), items);
            }
        }
        route_end_at(plan, &request, machine);
        laid_route laid = route_lay(plan, &request);
        *belts_left -= laid.belts;
        has |= laid.items;
        if (!laid.found || *belts_left < 0) {
            return false;
        }
    }
    return true;
}

bool bring_ingredients(fix_plan *plan, int machine) {
    int *near = plan_parts_near(plan, machine), belts = MOST_BELTS;
    plan->may_tunnel = true;
    bool fed =
        feed(plan, plan_part(plan, machine), near, plan->study->findings[machine].reach, &belts);
    arrfree(near);
    return fed;
}

// A second machine.

static bool has_only_these_neighbors(const fix_plan *plan, const factory_part *twin,
                                     const int *behind, const int *ahead) {
    const machine_def *type = &plan->study->data->machines[twin->type];
    for (int i = 0; i < part_edge_count(type); i++) {
        part_edge edge = part_edge_at(type, twin, i);
        floor_tile tile = tile_toward(edge.tile, edge.outward);
        const factory_part *other = plan_at(plan, tile);
        int standing = draft_at(&plan->study->draft, tile);
        if (other && ((plan_joins(plan, twin, other, edge.outward) &&
                       !FIND(part, ahead, *part == standing)) ||
                      (plan_joins(plan, other, twin, part_dir_turned(edge.outward, 2)) &&
                       !FIND(part, behind, *part == standing)))) {
            return false;
        }
    }
    return true;
}

static void copy_helpers(fix_plan *plan, int machine, const factory_part *twin) {
    const part_effect *effect = &plan->study->draft.parts[machine].effect;
    const machine_def *type = &plan->study->data->machines[twin->type];
    machine_id helper = study_type_of_kind(plan->study, effect->beds ? PART_BED : PART_COOLER);
    int wanted = MAX(effect->beds, effect->coolers);
    for (int i = 0; wanted && i < part_edge_count(type); i++) {
        part_edge edge = part_edge_at(type, twin, i);
        floor_tile tile = tile_toward(edge.tile, edge.outward);
        const factory_part *other = plan_at(plan, tile);
        wanted -= other ? other->type == helper
                        : plan_put(plan, part_make(helper, tile.x, tile.y, DIR_EAST));
    }
}

static bool belt_in(fix_plan *plan, int machine, const factory_part *twin, int *belts_left) {
    const design_study *study = plan->study;
    int *behind = study_follow(study, machine, UPSTREAM, UINT64_MAX, MOST_FOLLOWED);
    int *ahead = study_follow(study, machine, DOWNSTREAM, UINT64_MAX, MOST_FOLLOWED);
    bool joined = has_only_these_neighbors(plan, twin, behind, ahead) && plan_put(plan, *twin) &&
                  feed(plan, twin, behind, 0, belts_left);
    if (joined) {
        route_request request = {.rate = rate_behind(plan, machine), .most_belts = *belts_left};
        route_start_at(plan, &request, part_tile(twin, 0), 0);
        EACH(part, ahead) {
            route_end_at(plan, &request, plan_part(plan, *part));
        }
        laid_route laid = route_lay(plan, &request);
        *belts_left -= laid.belts;
        joined = laid.found && *belts_left >= 0;
    }
    arrfree(behind);
    arrfree(ahead);
    return joined;
}

bool add_twin(fix_plan *plan, int machine, int way) {
    const machine_def *type = draft_type(&plan->study->draft, machine);
    factory_part twin = *plan_part(plan, machine);
    int band = way / TWIN_PLACES, place = way % TWIN_PLACES, belts_left = twin_belts[band];
    floor_tile tile = tile_near(part_tile(&twin, 0), place / 2);
    plan->may_tunnel = band == TWIN_BANDS - 1;
    twin.x = tile.x;
    twin.y = tile.y;
    twin.dir = part_dir_turned(twin.dir, place % 2);
    if ((place % 2 && type->length == type->width) || !study_may_build(plan->study, twin.type) ||
        !plan_has_room(plan, &twin) || !belt_in(plan, machine, &twin, &belts_left) ||
        (band && !plan->may_tunnel && twin_belts[band] - belts_left <= twin_belts[band - 1])) {
        return false;
    }
    copy_helpers(plan, machine, &twin);
    SAY(plan, "Add another %s at %d,%d, and belt it in.", title_in_sentence(type->title).text,
        twin.x, twin.y);
    return true;
}
