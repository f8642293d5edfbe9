// Tracing a jam back from where things stand still to what is at fault.
#include "base/array.h"
#include "factory/analysis/candidates.h"

enum { MOST_TRACED = 400 }; // parts

uint64_t wire_items(const design_study *study, const part_wire *wire) {
    const factory_part *part = &study->draft.parts[wire->from].part;
    if (study_carries(study, wire->from)) {
        bool filtered = part->filter != NO_ID && study->wiring.has_first[wire->from] &&
                        wire == wiring_output(&study->wiring, wire->from, 0);
        return study->findings[wire->from].reach & (filtered ? item_bit(part->filter) : UINT64_MAX);
    }
    uint64_t items = item_bit(part->item);
    for (int i = 0; part->recipe != NO_ID && i < study->data->recipes[part->recipe].output_count;
         i++) {
        items |= item_bit(study->data->recipes[part->recipe].outputs[i].item);
    }
    return items;
}

void study_spread_items(const design_study *study, const cluster *group) {
    const floor_wiring *wiring = &study->wiring;
    int *pending = NULL;
    for (int i = 0; i < group->count; i++) {
        arrput(pending, group->members[i]);
    }
    while (LENGTH(pending)) {
        int part = arrpop(pending);
        for (int i = 0; i < wiring_output_count(wiring, part); i++) {
            const part_wire *wire = wiring_output(wiring, part, i);
            uint64_t *reach = &study->findings[wire->to].reach;
            uint64_t sent = wire_items(study, wire);
            if (sent & ~*reach) {
                *reach |= sent;
                arrput(pending, wire->to);
            }
        }
    }
    arrfree(pending);
}

int *study_follow(const design_study *study, int part, stream_way way, uint64_t items, int most) {
    const floor_wiring *wiring = &study->wiring;
    int *found = NULL;
    tile_map seen = {0};
    tile_map_set(&seen, study->result->parts[part].at, part);
    for (int next = -1; next < LENGTH(found) && LENGTH(found) < most; next++) {
        int here = next < 0 ? part : found[next];
        int count = next >= 0 && !study_carries(study, here) ? 0
                    : way == UPSTREAM                        ? wiring_input_count(wiring, here)
                                                             : wiring_output_count(wiring, here);
        for (int i = 0; i < count; i++) {
            const part_wire *wire =
                way == UPSTREAM ? wiring_input(wiring, here, i) : wiring_output(wiring, here, i);
            int other = way == UPSTREAM ? wire->from : wire->to;
            floor_tile at = study->result->parts[other].at;
            if (wire_items(study, wire) & items && tile_map_get(&seen, at) == NO_ID) {
                tile_map_set(&seen, at, other);
                arrput(found, other);
            }
        }
    }
    tile_map_free(&seen);
    return found;
}

static void add_once(int **parts, int part) {
    if (!FIND(known, *parts, *known == part)) {
        arrput(*parts, part);
    }
}

void jams_list_stalled(const design_study *study, fix_candidate *jam) {
    int *behind = study_follow(study, arrlast(jam->parts), UPSTREAM, UINT64_MAX, MOST_TRACED);
    EACH(part, behind) {
        const part_report *report = &study->result->parts[*part];
        if (report->recipe != NO_ID && !report->use.numerator) {
            add_once(&jam->stalled, *part);
        }
    }
    arrfree(behind);
}

// Machines.

// All that one culprit has jammed make one candidate, since one fix frees them all.
static fix_candidate *jam_by(fix_candidate **found, candidate_cause cause, int culprit, int part,
                             item_id item) {
    fix_candidate *jam = FIND(each, *found,
                              each->cause == cause && each->culprit == culprit &&
                                  (each->item == item || cause == CAUSE_UNMIXED));
    if (!jam) {
        arrput(*found, candidate_new(cause, part, item));
        jam = &arrlast(*found);
        jam->culprit = culprit;
    }
    add_once(&jam->parts, part);
    return jam;
}

// `behind` is what leads to a machine that the item has jammed.
static bool has_overflowed(const design_study *study, int part, item_id item, const int *behind) {
    int sorted = study->wiring.has_first[part] ? wiring_output(&study->wiring, part, 0)->to : NO_ID;
    return study->draft.parts[part].part.filter == item && !FIND(each, behind, *each == sorted);
}

static bool has_unmixed(const design_study *study, int part, item_id item, uint64_t lacking) {
    bool sends_it = false, sends_the_rest = false;
    for (int i = 0; i < wiring_output_count(&study->wiring, part); i++) {
        item_id stuck = study->findings[wiring_output(&study->wiring, part, i)->to].stuck;
        sends_it |= stuck == item;
        sends_the_rest |= (item_bit(stuck) & lacking) != 0;
    }
    return draft_type(&study->draft, part)->kind == PART_SPLITTER && sends_it && sends_the_rest;
}

// The belt brings what the machine wants, but `stuck` is at its head.
static void blame_mixing(const design_study *study, const part_wire *wire, bool is_ingredient,
                         uint64_t wanted, fix_candidate **found) {
    item_id stuck = study->findings[wire->from].stuck;
    int *behind = study_follow(study, wire->to, UPSTREAM, item_bit(stuck), MOST_TRACED);
    const int *splitter = FIND(part, behind,
                               is_ingredient ? has_unmixed(study, *part, stuck, wanted)
                                             : has_overflowed(study, *part, stuck, behind));
    fix_candidate *jam;
    if (splitter && is_ingredient) {
        jam = jam_by(found, CAUSE_UNMIXED, *splitter, *splitter, stuck);
    } else if (splitter) {
        jam = jam_by(found, CAUSE_OVERFLOW, *splitter, wire->to, stuck);
        jam->part = *splitter;
    } else {
        int joining = wire->from;
        EACH(part, behind) {
            bool mixed = study_carries(study, *part) && study->findings[*part].reach & wanted;
            joining = mixed ? *part : joining;
        }
        jam = jam_by(found, is_ingredient ? CAUSE_MIXED_BELT : CAUSE_WRONG_ITEM, joining, wire->to,
                     stuck);
    }
    add_once(&jam->stalled, wire->to);
    arrfree(behind);
}

void jams_check_machine(const design_study *study, int machine, fix_candidate **found) {
    const part_report *report = &study->result->parts[machine];
    const recipe_def *recipe = &study->data->recipes[report->recipe];
    uint64_t needed = 0, lacking = 0;
    for (int i = 0; i < recipe->input_count; i++) {
        needed |= item_bit(recipe->inputs[i].item);
        lacking |= study->findings[machine].lacking >> i & 1 ? item_bit(recipe->inputs[i].item) : 0;
    }
    for (int i = 0; i < wiring_input_count(&study->wiring, machine); i++) {
        const part_wire *wire = wiring_input(&study->wiring, machine, i);
        item_id stuck = study->findings[wire->from].stuck;
        bool is_ingredient = item_bit(stuck) & needed;
        uint64_t wanted = is_ingredient ? lacking : needed;
        if (stuck == NO_ID ||
            (is_ingredient && (report->use.numerator || item_bit(stuck) & lacking))) {
            continue;
        }
        if (wire_items(study, wire) & wanted) {
            blame_mixing(study, wire, is_ingredient, wanted, found);
        } else if (!is_ingredient && wiring_output_count(&study->wiring, wire->from) == 1) {
            jams_list_stalled(study, jam_by(found, CAUSE_REFUSED, machine, wire->from, stuck));
        }
    }
}

// Railways.

static void blame_station(int station, int bringer, item_id item, fix_candidate **found) {
    if (!FIND(each, *found, each->cause == CAUSE_WRONG_STATION && each->part == station)) {
        jam_by(found, CAUSE_WRONG_STATION, bringer, station, item);
    }
}

bool jams_check_station(const design_study *study, int station, fix_candidate **found) {
    item_id item = study->draft.parts[station].part.item;
    for (int i = 0; i < wiring_input_count(&study->wiring, station); i++) {
        int belt = wiring_input(&study->wiring, station, i)->from;
        item_id stuck = study->findings[belt].stuck;
        if (stuck != NO_ID && !(study->findings[station].reach & item_bit(item))) {
            blame_station(station, belt, stuck, found);
            return true;
        }
    }
    return false;
}

int station_numbered(const design_study *study, const cluster *group, int number) {
    for (int i = 0; i < group->count; i++) {
        if (study->draft.parts[group->members[i]].part.station == number) {
            return group->members[i];
        }
    }
    return NO_ID;
}

bool jams_check_train(const design_study *study, const cluster *group, int train,
                      fix_candidate **found) {
    const factory_part *part = &study->draft.parts[train].part;
    uint64_t loaded = 0, unloaded = 0;
    item_id cargo = NO_ID;
    int last_unloading = NO_ID;
    bool loads_at_belts = false, unloads_at_belts = false;
    for (int i = 0; i < part->stop_count; i++) {
        int station = station_numbered(study, group, part->schedule[i].station);
        item_id item = station == NO_ID ? NO_ID : study->draft.parts[station].part.item;
        if (item == NO_ID) {
            return false; // which is reported for itself
        }
        bool is_fed = wiring_input_count(&study->wiring, station);
        if (part->schedule[i].unload) {
            unloaded |= item_bit(item);
            unloads_at_belts |= is_fed;
            last_unloading = station;
        } else {
            loaded |= item_bit(item);
            loads_at_belts |= is_fed;
            cargo = item;
        }
    }
    if (!loaded || !unloaded || (unloads_at_belts && !loads_at_belts)) {
        arrput(*found, candidate_new(CAUSE_STUCK_TRAIN, train, NO_ID));
        return true;
    }
    if (loaded & unloaded) {
        return false;
    }
    // A loading station that its own belt disagrees with is the one at fault.
    bool blamed = false;
    for (int i = 0; i < part->stop_count; i++) {
        int station = station_numbered(study, group, part->schedule[i].station);
        blamed |= !part->schedule[i].unload && jams_check_station(study, station, found);
    }
    if (!blamed) {
        blame_station(last_unloading, train, cargo, found);
    }
    return true;
}
