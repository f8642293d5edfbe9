// The ways in which a candidate might be put right on the floor as it stands. They need only be
// plausible, since each is run before it is offered.
#include "base/array.h"
#include "base/text.h"
#include "factory/analysis/plan.h"

enum {
    MOST_BELTS = 16,                           // in one route
    MOST_FOLLOWED = 60,                        // parts along a belt
    NEARBY = 8,                                // tiles
    TWIN_PLACES = 2 * 4 * (1 + 2 + 3 + 4 + 5), // facing two ways, as far as five steps off
    MOST_PANELS = 24,
    SPLITTER_WAYS = (int)SIDE_COUNT * (int)DIR_COUNT, // to face it, and to set its first side
    FEEDERS = 3,                                      // of a belt
    FILTER_SITES = 4,                                 // belts before a jammed machine
};

// A second machine is tried everywhere with few belts, before anywhere with more, and with tunnels
// last of all.
static const int twin_belts[] = {2, 4, 8, MOST_BELTS, 6};

#define SAY(plan, ...) text_format((plan)->words, sizeof(plan)->words, __VA_ARGS__)

static const factory_part *part_of(const fix_plan *plan, int part) {
    return &plan->study->draft.parts[part].part;
}

static part_kind kind_of(const fix_plan *plan, int part) {
    return draft_type(&plan->study->draft, part)->kind;
}

static formatted name_at(const fix_plan *plan, floor_tile tile) {
    const factory_part *part = plan_at(plan, tile);
    formatted out;
    text_format(out.text, sizeof out.text, "the %s at %d,%d",
                title_in_sentence(plan->study->data->machines[part->type].title).text, part->x,
                part->y);
    return out;
}

static bool is_untouched(const fix_plan *plan, int part) {
    return plan_at(plan, part_tile(part_of(plan, part), 0)) == part_of(plan, part);
}

// The tiles around one, nearest first.
static floor_tile tile_near(floor_tile middle, int index) {
    int steps = 1;
    for (; index >= 4 * steps; steps++) {
        index -= 4 * steps;
    }
    part_dir dir = part_dir_turned(DIR_SOUTH, index / steps);
    floor_tile out = part_dir_step(dir), along = part_dir_step(part_dir_turned(dir, 1));
    int aside = index % steps;
    return (floor_tile){middle.x + out.x * (steps - aside) + along.x * aside,
                        middle.y + out.y * (steps - aside) + along.y * aside};
}

// An stb_ds array, in which a large part comes more than once.
static int *parts_near(const fix_plan *plan, int middle) {
    int *parts = NULL;
    for (int i = 0; i < 2 * NEARBY * (NEARBY + 1); i++) {
        int part = draft_at(&plan->study->draft, tile_near(part_tile(part_of(plan, middle), 0), i));
        if (part != NO_ID && part != middle && is_untouched(plan, part)) {
            arrput(parts, part);
        }
    }
    return parts;
}

static fraction flat_out(const content *data, const factory_part *machine, int count) {
    return fraction_of((int64_t)TICKS_PER_MINUTE * data->machines[machine->type].batch * count,
                       part_craft_ticks(data, machine->type, machine->recipe));
}

// Changing one part.

static bool put_kind(fix_plan *plan, int part, part_kind kind, part_dir dir, part_side first) {
    const factory_part *old = part_of(plan, part);
    factory_part new = part_make(study_type_of_kind(plan->study, kind), old->x, old->y, dir);
    if (new.type == NO_ID) {
        return false;
    }
    new.first = first;
    part_fill_defaults(plan->study->data, &new);
    return plan_put(plan, new);
}

static bool upgrade_one(fix_plan *plan, int part) {
    factory_part better = *part_of(plan, part);
    better.type = study_upgrade_of(plan->study, part);
    return is_untouched(plan, part) && study_may_build(plan->study, better.type) &&
           plan_put(plan, better);
}

static bool upgrade_all(fix_plan *plan, const fix_candidate *candidate) {
    int count = 0;
    EACH(part, candidate->parts) {
        count += upgrade_one(plan, *part);
    }
    if (count < LENGTH(candidate->parts)) {
        plan_summarise(plan, plan->words, sizeof plan->words);
    }
    return count;
}

static bool can_be_altered(const fix_plan *plan, int part) {
    return part != NO_ID && study_carries(plan->study, part) &&
           !part_kinds[kind_of(plan, part)].tunnel && is_untouched(plan, part);
}

static bool turn(fix_plan *plan, int part, part_dir dir) {
    if (!can_be_altered(plan, part) || part_of(plan, part)->dir == dir) {
        return false;
    }
    factory_part turned = *part_of(plan, part);
    turned.dir = dir;
    SAY(plan, "Turn %s to face %s.", name_at(plan, part_tile(&turned, 0)).text, part_dir_name(dir));
    return plan_put(plan, turned);
}

static int neighbor_across(const fix_plan *plan, int part, int edge, part_dir *outward) {
    const machine_def *type = draft_type(&plan->study->draft, part);
    part_edge side = part_edge_at(type, part_of(plan, part), edge);
    *outward = side.outward;
    return draft_at(&plan->study->draft, tile_toward(side.tile, side.outward));
}

// A neighbour that carries nothing was probably meant to, and laid the wrong way.
static bool turn_neighbor(fix_plan *plan, int part, int edge, stream_way way) {
    part_dir outward;
    int other = neighbor_across(plan, part, edge, &outward);
    return other != NO_ID && !plan->study->result->parts[other].rates &&
           turn(plan, other, way == DOWNSTREAM ? outward : part_dir_turned(outward, 2));
}

static bool set_splitter(fix_plan *plan, int part, part_dir dir, part_side first, item_id filter) {
    floor_tile at = part_tile(part_of(plan, part), 0);
    if (!can_be_altered(plan, part)) {
        return false;
    }
    char change[48] = "serve";
    if (kind_of(plan, part) != PART_PRIORITY_SPLITTER || part_of(plan, part)->dir != dir) {
        text_format(change, sizeof change, "a priority splitter facing %s, with",
                    part_dir_name(dir));
    }
    SAY(plan, "Make %s %s its %s side first%s%s.", name_at(plan, at).text, change,
        part_side_name(first), filter == NO_ID ? "" : ", filtered for ",
        filter == NO_ID ? "" : title_in_sentence(plan->study->data->items[filter].title).text);
    if (!put_kind(plan, part, PART_PRIORITY_SPLITTER, dir, first)) {
        return false;
    }
    arrlast(plan->built).filter = filter;
    return true;
}

static bool add_helpers(fix_plan *plan, int machine, int fewer) {
    yield_plan wanted = yield_plan_for(plan->study, machine);
    if (wanted.in_the_way != NO_ID || fewer >= wanted.count) {
        return false;
    }
    for (int i = 0; i < wanted.count - fewer; i++) {
        factory_part helper =
            part_make(wanted.helper, wanted.tiles[i].x, wanted.tiles[i].y, DIR_EAST);
        if (!plan_at(plan, wanted.tiles[i]) && !plan_put(plan, helper)) {
            return false;
        }
    }
    if (fewer) {
        plan_summarise(plan, plan->words, sizeof plan->words);
    }
    return true;
}

bool mend_power(fix_plan *plan, int near) {
    const design_study *study = plan->study;
    machine_id panel = study_type_of_kind(study, PART_SOLAR);
    int64_t lacking = study->result->power + plan_bill(plan).power - study->result->power_supplied;
    if (!study_may_build(study, panel) ||
        lacking > (int64_t)MOST_PANELS * study->data->machines[panel].power) {
        return false;
    }
    // From the outside in, to leave room for the belts of the next fix.
    for (int i = 2 * NEARBY * (NEARBY + 1) - 1; lacking > 0 && i >= 0; i--) {
        floor_tile tile = tile_near(part_tile(part_of(plan, near), 0), i);
        factory_part part = part_make(panel, tile.x, tile.y, DIR_EAST);
        bool on_ore =
            study->options.plot && plot_deposit_at(study->options.plot, tile.x, tile.y) != NO_ID;
        if (!on_ore && plan_has_room(plan, &part) && plan_put(plan, part)) {
            lacking -= study->data->machines[panel].power;
        }
    }
    return lacking <= 0;
}

// Leading an item somewhere.

typedef enum { TO_A_USER, TO_A_CHEST, TO_A_NEW_CHEST, DESTINATIONS } destination;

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
    const factory_part *last = part_of(plan, part);
    bool uses = kind_of(plan, part) == PART_STATION && last->item == item;
    for (int i = 0; last->recipe != NO_ID && i < study->data->recipes[last->recipe].input_count;
         i++) {
        uses |= study->data->recipes[last->recipe].inputs[i].item == item;
    }
    return kind == TO_A_USER ? uses : kind == TO_A_CHEST && kind_of(plan, part) == PART_CHEST;
}

// The request has its starts, which are at the part.
static bool lead_away(fix_plan *plan, route_request *request, int part, item_id item,
                      destination kind) {
    int *near = parts_near(plan, part);
    EACH(other, near) {
        if (study_carries(plan->study, *other) && plan->study->findings[*other].stuck != NO_ID) {
            continue;
        }
        if (is_destination(plan, *other, item, kind)) {
            route_end_at(plan, request, part_of(plan, *other));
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
            name_at(plan, laid.end).text);
    }
    return laid.found;
}

// What the machines behind a belt could put on it, or all that it can carry if that is less.
static fraction rate_behind(const fix_plan *plan, int part) {
    const design_study *study = plan->study;
    const factory_part *own = part_of(plan, part);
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

static bool lead_on(fix_plan *plan, int part, item_id item, destination kind) {
    if (part == NO_ID || !is_untouched(plan, part)) {
        return false;
    }
    route_request request = {.rate = rate_behind(plan, part)};
    floor_tile at = part_tile(part_of(plan, part), 0);
    if (kind_of(plan, part) == PART_BELT && !study_is_fixed(plan->study, part)) {
        arrput(request.starts, ((route_start){at, at, .relays = true}));
    } else {
        route_start_at(plan, &request, at, item_bit(item));
    }
    return lead_away(plan, &request, part, item, kind);
}

static bool lead_all_on(fix_plan *plan, const fix_candidate *jam, destination kind) {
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
                route_start_at(plan, &request, part_tile(part_of(plan, *source), 0), items);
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

static bool bring_ingredients(fix_plan *plan, int machine) {
    int *near = parts_near(plan, machine), belts = MOST_BELTS;
    plan->may_tunnel = true;
    bool fed =
        feed(plan, part_of(plan, machine), near, plan->study->findings[machine].reach, &belts);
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
            route_end_at(plan, &request, part_of(plan, *part));
        }
        laid_route laid = route_lay(plan, &request);
        *belts_left -= laid.belts;
        joined = laid.found && *belts_left >= 0;
    }
    arrfree(behind);
    arrfree(ahead);
    return joined;
}

static bool add_twin(fix_plan *plan, int machine, int way) {
    const machine_def *type = draft_type(&plan->study->draft, machine);
    factory_part twin = *part_of(plan, machine);
    int band = way / TWIN_PLACES, place = way % TWIN_PLACES, belts_left = twin_belts[band];
    floor_tile tile = tile_near(part_tile(&twin, 0), place / 2);
    plan->may_tunnel = band == COUNT_OF(twin_belts) - 1;
    twin.x = tile.x;
    twin.y = tile.y;
    twin.dir = part_dir_turned(twin.dir, place % 2);
    if ((place % 2 && type->length == type->width) || !study_may_build(plan->study, twin.type) ||
        !plan_has_room(plan, &twin) || !belt_in(plan, machine, &twin, &belts_left) ||
        (band && !plan->may_tunnel && twin_belts[band] - belts_left <= twin_belts[band - 1])) {
        return false;
    }
    copy_helpers(plan, machine, &twin);
    SAY(plan, "Add a second %s at %d,%d, and belt it in.", title_in_sentence(type->title).text,
        twin.x, twin.y);
    return true;
}

// Railways.

static cluster cluster_of(const fix_plan *plan, int part) {
    return cluster_at(plan->study, plan->study->findings[part].cluster);
}

static bool add_train(fix_plan *plan, int train) {
    const design_study *study = plan->study;
    int *near = parts_near(plan, train);
    const int *track = FIND(part, near,
                            kind_of(plan, *part) == PART_TRACK && !study_is_fixed(study, *part) &&
                                study->findings[*part].cluster == study->findings[train].cluster);
    factory_part twin = *part_of(plan, train);
    if (track) {
        twin.x = part_of(plan, *track)->x;
        twin.y = part_of(plan, *track)->y;
    }
    arrfree(near);
    return track && plan_put(plan, twin);
}

static bool set_stops_by_belts(fix_plan *plan, int train) {
    const design_study *study = plan->study;
    cluster group = cluster_of(plan, train);
    factory_part set = *part_of(plan, train);
    for (train_stop *stop = set.schedule; stop < set.schedule + set.stop_count; stop++) {
        int station = station_numbered(study, &group, stop->station);
        bool is_fed = wiring_input_count(&study->wiring, station);
        if (is_fed != (wiring_output_count(&study->wiring, station) > 0) &&
            stop->unload == is_fed) {
            stop->unload = !is_fed;
            text_append(plan->words, sizeof plan->words, "%sMake it %s at station %d.",
                        *plan->words ? " " : "", is_fed ? "load" : "unload", stop->station);
        }
    }
    return plan_put(plan, set);
}

static bool set_stations(fix_plan *plan, const fix_candidate *jam, bool with_its_like) {
    cluster group = cluster_of(plan, jam->part);
    bool done = true;
    for (const int *part = group.members; part < group.members + group.count; part++) {
        factory_part station = *part_of(plan, *part);
        if (*part == jam->part || (with_its_like && kind_of(plan, *part) == PART_STATION &&
                                   station.item == part_of(plan, jam->part)->item)) {
            station.item = jam->item;
            done &= plan_put(plan, station);
        }
    }
    if (with_its_like) {
        SAY(plan, "Set it to %s, and those that it sends to as well.",
            title_in_sentence(plan->study->data->items[jam->item].title).text);
    }
    return done;
}

// Jams on a mixed belt.

static int feeder_of(const fix_plan *plan, int part, int index) {
    const floor_wiring *wiring = &plan->study->wiring;
    return index < wiring_input_count(wiring, part) ? wiring_input(wiring, part, index)->from
                                                    : NO_ID;
}

// Sends one of the belts that join at the culprit elsewhere.
static bool divert_feeder(fix_plan *plan, const fix_candidate *jam, int way) {
    int feeder = feeder_of(plan, jam->culprit, way % FEEDERS);
    item_id item = feeder == NO_ID ? NO_ID : plan->study->findings[feeder].stuck;
    destination kind = (destination)(way / FEEDERS);
    if (item == NO_ID || kind_of(plan, feeder) != PART_BELT || !lead_on(plan, feeder, item, kind)) {
        return false;
    }
    if (jam->cause == CAUSE_MIXED_BELT && kind == TO_A_USER) {
        SAY(plan, "Give the %s a belt of its own.",
            title_in_sentence(plan->study->data->items[item].title).text);
    }
    return true;
}

static bool turn_joining(fix_plan *plan, const fix_candidate *jam, int way) {
    int site = way / DIR_COUNT;
    return turn(plan, site ? feeder_of(plan, jam->culprit, site - 1) : jam->culprit,
                (part_dir)(way % DIR_COUNT));
}

// A splitter takes only from behind, so it shuts out whatever joined at its sides.
static bool split_joining(fix_plan *plan, const fix_candidate *jam, int way) {
    part_dir dir = (part_dir)(way % DIR_COUNT);
    if (way < SPLITTER_WAYS) {
        return set_splitter(plan, jam->culprit, dir, (part_side)(way / DIR_COUNT), NO_ID);
    }
    if (!can_be_altered(plan, jam->culprit)) {
        return false;
    }
    SAY(plan, "Make %s a splitter that faces %s.",
        name_at(plan, part_tile(part_of(plan, jam->culprit), 0)).text, part_dir_name(dir));
    return put_kind(plan, jam->culprit, PART_SPLITTER, dir, SIDE_FRONT);
}

// A splitter won't wait for a gap in the belt at its side, but a merger there always has room.
static bool split_into_merger(fix_plan *plan, const fix_candidate *jam, int way) {
    part_dir dir = (part_dir)(way % DIR_COUNT);
    part_side first = (part_side)(way / DIR_COUNT);
    floor_tile tile =
        tile_toward(part_tile(part_of(plan, jam->culprit), 0), part_side_dir(dir, first));
    int belt = draft_at(&plan->study->draft, tile);
    if (!can_be_altered(plan, belt) || kind_of(plan, belt) != PART_BELT ||
        wiring_input_count(&plan->study->wiring, belt) < 2 || !split_joining(plan, jam, way)) {
        return false;
    }
    text_append(plan->words, sizeof plan->words, " Put a merger at %d,%d.", tile.x, tile.y);
    return put_kind(plan, belt, PART_MERGER, part_of(plan, belt)->dir, SIDE_FRONT);
}

static bool add_filter(fix_plan *plan, const fix_candidate *jam, int way) {
    const design_study *study = plan->study;
    int *after = study_follow(study, jam->culprit, DOWNSTREAM, item_bit(jam->item), FILTER_SITES);
    int site = way % FILTER_SITES < LENGTH(after) ? after[way % FILTER_SITES] : NO_ID;
    arrfree(after);
    way /= FILTER_SITES;
    if (jam->cause != CAUSE_WRONG_ITEM || site == NO_ID || kind_of(plan, site) != PART_BELT) {
        return false;
    }
    const factory_part *belt = part_of(plan, site);
    part_side side = way % 2 ? SIDE_LEFT : SIDE_RIGHT;
    floor_tile at = part_tile(belt, 0);
    route_request request = {.rate = rate_behind(plan, site)};
    if (!set_splitter(plan, site, belt->dir, side, jam->item)) {
        return false;
    }
    arrput(request.starts, ((route_start){tile_toward(at, part_side_dir(belt->dir, side)), at}));
    bool led = lead_away(plan, &request, site, jam->item, (destination)(way / 2));
    SAY(plan, "Sort it out with a priority splitter's filter at %d,%d, and lead it away.", at.x,
        at.y);
    return led;
}

// Tries each side first: with no filter, and with one for each of the jammed machine's ingredients.
static bool reset_splitter(fix_plan *plan, const fix_candidate *jam, int way) {
    const recipe_def *recipe = &plan->study->data->recipes[part_of(plan, jam->stalled[0])->recipe];
    int input = way / SIDE_COUNT - 1;
    return input < recipe->input_count &&
           set_splitter(plan, jam->culprit, part_of(plan, jam->culprit)->dir,
                        (part_side)(way % SIDE_COUNT),
                        input < 0 ? NO_ID : recipe->inputs[input].item);
}

// Which ways suit which cause.

static bool mend_upgrade(fix_plan *plan, const fix_candidate *candidate, int way) {
    (void)way;
    return upgrade_all(plan, candidate);
}

static bool mend_by_twin(fix_plan *plan, const fix_candidate *candidate, int way) {
    return candidate->cause == CAUSE_FULL_TRAIN ? add_train(plan, candidate->part)
                                                : add_twin(plan, candidate->part, way);
}

static bool mend_by_replacing(fix_plan *plan, const fix_candidate *candidate, int way) {
    (void)way;
    part_kind kind = candidate->cause == CAUSE_NO_BUFFER ? PART_BUFFER
                     : candidate->cause == CAUSE_NO_GATE ? PART_GATE
                     : candidate->cause == CAUSE_SHARES  ? PART_PRIORITY_SPLITTER
                                                         : PART_MERGER;
    return put_kind(plan, candidate->part, kind, part_of(plan, candidate->part)->dir,
                    candidate->side);
}

static bool mend_yield(fix_plan *plan, const fix_candidate *candidate, int way) {
    return add_helpers(plan, candidate->part, way);
}

static bool mend_shortage(fix_plan *plan, const fix_candidate *candidate, int way) {
    (void)way;
    const factory_analysis *now = plan->study->result;
    int before = LENGTH(plan->built);
    if (!mend_power(plan, candidate->part) || LENGTH(plan->built) == before) {
        return false;
    }
    const char *panel = plan->study->data->machines[arrlast(plan->built).type].title;
    SAY(plan, "Add %" PRId64 " power, with %s.", now->power - now->power_supplied,
        title_counted(panel, LENGTH(plan->built) - before).text);
    return true;
}

static bool mend_by_turning(fix_plan *plan, const fix_candidate *candidate, int edge) {
    return edge < part_edge_count(draft_type(&plan->study->draft, candidate->part)) &&
           turn_neighbor(plan, candidate->part, edge,
                         candidate->cause == CAUSE_NO_INGREDIENT ? UPSTREAM : DOWNSTREAM);
}

static bool mend_by_leading(fix_plan *plan, const fix_candidate *candidate, int way) {
    return lead_all_on(plan, candidate, (destination)way);
}

static bool mend_by_bringing(fix_plan *plan, const fix_candidate *candidate, int way) {
    (void)way;
    return bring_ingredients(plan, candidate->part);
}

static bool mend_railway(fix_plan *plan, const fix_candidate *candidate, int way) {
    return candidate->cause == CAUSE_STUCK_TRAIN ? set_stops_by_belts(plan, candidate->part)
                                                 : set_stations(plan, candidate, way);
}

#define CAUSE_BIT(cause) (1U << (cause))
enum {
    FULL = CAUSE_BIT(CAUSE_FULL_BELT) | CAUSE_BIT(CAUSE_FULL_TRAIN) | CAUSE_BIT(CAUSE_FULL_MACHINE),
    PLAIN = CAUSE_BIT(CAUSE_NO_BUFFER) | CAUSE_BIT(CAUSE_NO_GATE) | CAUSE_BIT(CAUSE_SHARES) |
            CAUSE_BIT(CAUSE_SIDE_LOAD),
    ENDS = CAUSE_BIT(CAUSE_NO_WAY_OUT) | CAUSE_BIT(CAUSE_DEAD_END),
    MIXES = CAUSE_BIT(CAUSE_WRONG_ITEM) | CAUSE_BIT(CAUSE_MIXED_BELT),
    MOST_EDGES = 12,
};

static const struct {
    unsigned causes;
    int ways;
    bool (*mend)(fix_plan *plan, const fix_candidate *candidate, int way);
} mends[] = {
    {FULL, 1, mend_upgrade},
    {CAUSE_BIT(CAUSE_FULL_MACHINE), COUNT_OF(twin_belts) * TWIN_PLACES, mend_by_twin},
    {CAUSE_BIT(CAUSE_FULL_TRAIN), 1, mend_by_twin},
    {PLAIN, 1, mend_by_replacing},
    {CAUSE_BIT(CAUSE_LOW_YIELD), COUNT_OF((yield_plan){0}.tiles), mend_yield},
    {CAUSE_BIT(CAUSE_NO_POWER), 1, mend_shortage},
    {CAUSE_BIT(CAUSE_STUCK_TRAIN), 1, mend_railway},
    {CAUSE_BIT(CAUSE_WRONG_STATION), 2, mend_railway},
    {ENDS | CAUSE_BIT(CAUSE_NO_INGREDIENT), MOST_EDGES, mend_by_turning},
    {ENDS | CAUSE_BIT(CAUSE_REFUSED), DESTINATIONS, mend_by_leading},
    {CAUSE_BIT(CAUSE_NO_INGREDIENT), 1, mend_by_bringing},
    {MIXES, (1 + FEEDERS) * DIR_COUNT, turn_joining},
    {MIXES, FEEDERS *DESTINATIONS, divert_feeder},
    {MIXES, SPLITTER_WAYS + DIR_COUNT, split_joining},
    {MIXES, (int)SIDE_COUNT *DIR_COUNT, split_into_merger},
    {MIXES, FILTER_SITES * 2 * DESTINATIONS, add_filter},
    {CAUSE_BIT(CAUSE_OVERFLOW) | CAUSE_BIT(CAUSE_UNMIXED),
     (1 + CONTENT_MAX_RECIPE_ITEMS) * SIDE_COUNT, reset_splitter},
};

int mend_count(const fix_candidate *candidate) {
    int count = 0;
    for (int i = 0; i < COUNT_OF(mends); i++) {
        count += mends[i].causes & CAUSE_BIT(candidate->cause) ? mends[i].ways : 0;
    }
    return count;
}

bool mend_try(fix_plan *plan, const fix_candidate *candidate, int way) {
    for (int i = 0; i < COUNT_OF(mends); i++) {
        if (!(mends[i].causes & CAUSE_BIT(candidate->cause))) {
            continue;
        }
        if (way < mends[i].ways) {
            return mends[i].mend(plan, candidate, way);
        }
        way -= mends[i].ways;
    }
    return false;
}
