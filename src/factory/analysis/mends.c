// The ways in which a candidate might be put right on the floor as it stands. They need only be
// plausible, since each is run before it is offered.
#include "base/array.h"
#include "base/text.h"
#include "factory/analysis/plan.h"

enum {
    MOST_PANELS = 24,
    SPLITTER_WAYS = (int)SIDE_COUNT * (int)DIR_COUNT, // to face it, and to set its first side
    FILTER_SITES = 4,                                 // belts before a jammed machine
};

// Changing one part.

static bool put_kind(fix_plan *plan, int part, part_kind kind, part_dir dir, part_side first) {
    const factory_part *old = plan_part(plan, part);
    factory_part new = part_make(study_type_of_kind(plan->study, kind), old->x, old->y, dir);
    if (new.type == NO_ID) {
        return false;
    }
    new.first = first;
    part_fill_defaults(plan->study->data, &new);
    return plan_put(plan, new);
}

static bool upgrade_one(fix_plan *plan, int part) {
    factory_part better = *plan_part(plan, part);
    better.type = study_upgrade_of(plan->study, part);
    return plan_leaves(plan, part) && study_may_build(plan->study, better.type) &&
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
           !part_kinds[plan_kind(plan, part)].tunnel && plan_leaves(plan, part);
}

static bool turn(fix_plan *plan, int part, part_dir dir) {
    if (!can_be_altered(plan, part) || plan_part(plan, part)->dir == dir) {
        return false;
    }
    factory_part turned = *plan_part(plan, part);
    turned.dir = dir;
    SAY(plan, "Turn %s to face %s.", plan_name_at(plan, part_tile(&turned, 0)).text,
        part_dir_name(dir));
    return plan_put(plan, turned);
}

static int neighbor_across(const fix_plan *plan, int part, int edge, part_dir *outward) {
    const machine_def *type = draft_type(&plan->study->draft, part);
    part_edge side = part_edge_at(type, plan_part(plan, part), edge);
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
    floor_tile at = part_tile(plan_part(plan, part), 0);
    if (!can_be_altered(plan, part)) {
        return false;
    }
    char change[48] = "serve";
    if (plan_kind(plan, part) != PART_PRIORITY_SPLITTER || plan_part(plan, part)->dir != dir) {
        text_format(change, sizeof change, "a priority splitter facing %s, with",
                    part_dir_name(dir));
    }
    SAY(plan, "Make %s %s its %s side first%s%s.", plan_name_at(plan, at).text, change,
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
    for (int i = NEARBY_TILES - 1; lacking > 0 && i >= 0; i--) {
        floor_tile tile = tile_near(part_tile(plan_part(plan, near), 0), i);
        factory_part part = part_make(panel, tile.x, tile.y, DIR_EAST);
        bool on_ore =
            study->options.plot && plot_deposit_at(study->options.plot, tile.x, tile.y) != NO_ID;
        if (!on_ore && plan_has_room(plan, &part) && plan_put(plan, part)) {
            lacking -= study->data->machines[panel].power;
        }
    }
    return lacking <= 0;
}

// Railways.

static cluster cluster_of(const fix_plan *plan, int part) {
    return cluster_at(plan->study, plan->study->findings[part].cluster);
}

static bool add_train(fix_plan *plan, int train) {
    const design_study *study = plan->study;
    int *near = plan_parts_near(plan, train);
    const int *track = FIND(part, near,
                            plan_kind(plan, *part) == PART_TRACK && !study_is_fixed(study, *part) &&
                                study->findings[*part].cluster == study->findings[train].cluster);
    factory_part twin = *plan_part(plan, train);
    if (track) {
        twin.x = plan_part(plan, *track)->x;
        twin.y = plan_part(plan, *track)->y;
    }
    arrfree(near);
    return track && plan_put(plan, twin);
}

static bool set_stops_by_belts(fix_plan *plan, int train) {
    const design_study *study = plan->study;
    cluster group = cluster_of(plan, train);
    factory_part set = *plan_part(plan, train);
    EACH_OF(stop, set.schedule, set.stop_count) {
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
    EACH_OF(part, group.members, group.count) {
        factory_part station = *plan_part(plan, *part);
        if (*part == jam->part || (with_its_like && plan_kind(plan, *part) == PART_STATION &&
                                   station.item == plan_part(plan, jam->part)->item)) {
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
    if (item == NO_ID || plan_kind(plan, feeder) != PART_BELT ||
        !lead_on(plan, feeder, item, kind)) {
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
        plan_name_at(plan, part_tile(plan_part(plan, jam->culprit), 0)).text, part_dir_name(dir));
    return put_kind(plan, jam->culprit, PART_SPLITTER, dir, SIDE_FRONT);
}

// A splitter won't wait for a gap in the belt at its side, but a merger there always has room.
static bool split_into_merger(fix_plan *plan, const fix_candidate *jam, int way) {
    part_dir dir = (part_dir)(way % DIR_COUNT);
    part_side first = (part_side)(way / DIR_COUNT);
    floor_tile tile =
        tile_toward(part_tile(plan_part(plan, jam->culprit), 0), part_side_dir(dir, first));
    int belt = draft_at(&plan->study->draft, tile);
    if (!can_be_altered(plan, belt) || plan_kind(plan, belt) != PART_BELT ||
        wiring_input_count(&plan->study->wiring, belt) < 2 || !split_joining(plan, jam, way)) {
        return false;
    }
    text_append(plan->words, sizeof plan->words, " Put a merger at %d,%d.", tile.x, tile.y);
    return put_kind(plan, belt, PART_MERGER, plan_part(plan, belt)->dir, SIDE_FRONT);
}

static bool add_filter(fix_plan *plan, const fix_candidate *jam, int way) {
    const design_study *study = plan->study;
    int *after = study_follow(study, jam->culprit, DOWNSTREAM, item_bit(jam->item), FILTER_SITES);
    int site = way % FILTER_SITES < LENGTH(after) ? after[way % FILTER_SITES] : NO_ID;
    arrfree(after);
    way /= FILTER_SITES;
    if (jam->cause != CAUSE_WRONG_ITEM || site == NO_ID || plan_kind(plan, site) != PART_BELT) {
        return false;
    }
    const factory_part *belt = plan_part(plan, site);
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
    const recipe_def *recipe =
        &plan->study->data->recipes[plan_part(plan, jam->stalled[0])->recipe];
    int input = way / SIDE_COUNT - 1;
    return input < recipe->input_count &&
           set_splitter(plan, jam->culprit, plan_part(plan, jam->culprit)->dir,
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
    return put_kind(plan, candidate->part, kind, plan_part(plan, candidate->part)->dir,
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
    {CAUSE_BIT(CAUSE_FULL_MACHINE), TWIN_BANDS *TWIN_PLACES, mend_by_twin},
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
