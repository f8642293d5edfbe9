// Splitting a design into works that can be run apart. One repeat for a whole factory would take
// far too long to come round.
#include "factory/analysis/study.h"

static void join_rails(const floor_draft *draft, int *leaders) {
    for (int part = 0; part < LENGTH(draft->parts); part++) {
        for (part_dir dir = DIR_EAST;
             dir <= DIR_SOUTH && part_kind_is_rail(draft_type(draft, part)->kind); dir++) {
            int next = draft_at(draft, tile_toward(part_tile(&draft->parts[part].part, 0), dir));
            if (next != NO_ID && part_kind_is_rail(draft_type(draft, next)->kind)) {
                groups_join(leaders, part, next);
            }
        }
    }
}

static bool is_supply_of(const floor_draft *draft, int part, int item) {
    return draft_type(draft, part)->kind == PART_SUPPLY && draft->parts[part].part.item == item;
}

static bool is_generator(const floor_draft *draft, int part, int unused) {
    (void)unused;
    return draft_type(draft, part)->kind == PART_GENERATOR;
}

static bool has_to_do_with_power(const floor_draft *draft, int part, int unused) {
    (void)unused;
    const machine_def *type = draft_type(draft, part);
    return type->power && type->kind != PART_SOLAR;
}

// Returns one of those joined, or NO_ID.
static int join_all(const floor_draft *draft, int *leaders,
                    bool (*belongs)(const floor_draft *, int part, int detail), int detail) {
    int first = NO_ID;
    for (int part = 0; part < LENGTH(draft->parts); part++) {
        if (belongs(draft, part, detail)) {
            first = first == NO_ID ? part : first;
            groups_join(leaders, first, part);
        }
    }
    return first;
}

// The caps on what these parts draw.
static design_caps caps_for(const floor_draft *draft, const design_caps *all, const int *members,
                            int count) {
    design_caps caps = {.power_capped = all->power_capped, .power = all->power};
    for (int cap = 0; cap < all->supply_count; cap++) {
        int i = 0;
        while (i < count && !is_supply_of(draft, members[i], all->supplies[cap].item)) {
            i++;
        }
        if (i < count) {
            caps.supplies[caps.supply_count++] = all->supplies[cap];
        }
    }
    return caps;
}

typedef struct {
    int64_t least;
    bool ever_unpowered;
} power_watch;

static void watch_power(const factory_floor *floor, void *context) {
    power_watch *watch = context;
    int64_t supplied = floor->spare_power;
    for (int i = 0; i < floor->line_count; i++) {
        const floor_line *line = &floor->lines[i];
        supplied += line->standing.status == LINE_RUNNING ? line->layout->size.power : 0;
        watch->ever_unpowered |= line->standing.status == LINE_UNPOWERED;
    }
    watch->least = MIN(watch->least, supplied);
}

// What can be counted on: the least that there ever is, once the generators' lines have settled.
static int64_t steady_power(const design_study *study, const int *shared_leaders,
                            const design_caps *caps, int64_t work) {
    int count = LENGTH(study->draft.parts), *members = NULL;
    int *leaders = memory_copy(shared_leaders, (size_t)count * sizeof *leaders);
    int generator = join_all(&study->draft, leaders, is_generator, 0);
    for (int part = 0; generator != NO_ID && part < count; part++) {
        if (groups_leader(leaders, part) == groups_leader(leaders, generator)) {
            arrput(members, part);
        }
    }
    free(leaders);
    if (!members) {
        return caps->power;
    }
    works fuel = {members, LENGTH(members),
                  caps_for(&study->draft, caps, members, LENGTH(members))};
    floor_draft draft = works_draft(study, &fuel);
    test_bench *bench = bench_of_draft(study->trial_engine, &draft, &fuel.caps);
    works_outcome outcome =
        settle_find_cycle(study, bench, MIN(ANALYSIS_MAX_SHIFTS, work / fuel.count));
    power_watch watch = {INT64_MAX};
    settle_prove(study, bench, &outcome, watch_power, &watch);
    bench_free(bench);
    arrfree(outcome.delivered);
    arrfree(members);
    return outcome.settled && !watch.ever_unpowered ? watch.least : caps->power;
}

static int64_t solar_power(const floor_draft *draft) {
    int64_t power = 0;
    for (int part = 0; part < LENGTH(draft->parts); part++) {
        power += draft_type(draft, part)->kind == PART_SOLAR ? draft_type(draft, part)->power : 0;
    }
    return power;
}

works_list works_find(design_study *study, const design_caps *caps, int64_t work) {
    const floor_draft *draft = &study->draft;
    int count = LENGTH(draft->parts), *leaders = groups_new(count);
    for (int i = 0; i < LENGTH(study->wiring.wires); i++) {
        groups_join(leaders, study->wiring.wires[i].from, study->wiring.wires[i].to);
    }
    join_rails(draft, leaders);
    for (int i = 0; i < caps->supply_count; i++) {
        join_all(draft, leaders, is_supply_of, caps->supplies[i].item);
    }

    works_list list = {.caps = *caps};
    factory_analysis *result = study->result;
    result->power_supplied = NO_ID;
    if (caps->power_capped) {
        list.caps.power = (int32_t)MIN(INT32_MAX, caps->power + solar_power(draft));
        result->power_supplied = steady_power(study, leaders, &list.caps, work);
        list.caps.power_capped = result->power > result->power_supplied;
    }
    if (list.caps.power_capped) {
        join_all(draft, leaders, has_to_do_with_power, 0);
    }

    int *keys = NEW_ARRAY(int, count), group_count = 0;
    for (int part = 0; part < count; part++) {
        int leader = groups_leader(leaders, part);
        keys[part] = leader == part ? group_count++ : keys[leader];
    }
    list.groups = groups_list(keys, count, group_count);
    free(keys);
    free(leaders);
    return list;
}

works works_at(const design_study *study, const works_list *list, int index) {
    const int *first = list->groups.first, *members = list->groups.members + first[index];
    int count = first[index + 1] - first[index];
    return (works){members, count, caps_for(&study->draft, &list->caps, members, count)};
}
