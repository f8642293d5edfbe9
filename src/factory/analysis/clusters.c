// Splitting a design into clusters that can be run apart. One repeat for a whole factory would take
// far too long to come round.
#include "base/array.h"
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

typedef struct cluster_finder {
    int *leaders;
    int64_t least_power;
    bool ever_unpowered;
} cluster_finder;

static void watch_power(design_study *study) {
    const factory_floor *floor = study->run.bench->floor;
    cluster_finder *finder = study->finder;
    int64_t supplied = floor->spare_power;
    for (int i = 0; i < floor->line_count; i++) {
        const floor_line *line = &floor->lines[i];
        supplied += line->standing.status == LINE_RUNNING ? line->layout->size.power : 0;
        finder->ever_unpowered |= line->standing.status == LINE_UNPOWERED;
    }
    finder->least_power = MIN(finder->least_power, supplied);
}

static void take_steady_power(design_study *study) {
    if (study->run.outcome.settled && !study->finder->ever_unpowered) {
        study->result->power_supplied = study->finder->least_power;
    }
    bench_free(study->run.bench);
    arrfree(study->run.outcome.delivered);
}

// What can be counted on: the least that there ever is, once the generators' lines have settled.
static void find_steady_power(design_study *study) {
    int count = LENGTH(study->draft.parts), *members = NULL;
    int *leaders = memory_copy(study->finder->leaders, (size_t)count * sizeof *leaders);
    int generator = join_all(&study->draft, leaders, is_generator, 0);
    for (int part = 0; generator != NO_ID && part < count; part++) {
        if (groups_leader(leaders, part) == groups_leader(leaders, generator)) {
            arrput(members, part);
        }
    }
    free(leaders);
    if (!members) {
        return;
    }
    cluster fuel = {members, LENGTH(members),
                    caps_for(&study->draft, &study->caps, members, LENGTH(members))};
    floor_draft draft = cluster_draft(study, &fuel);
    settle_begin(study, bench_of_draft(study->trial_engine, &draft, &fuel.caps),
                 MIN(ANALYSIS_MAX_SHIFTS, study->settling / 4 / fuel.count));
    study->run.each_shift = watch_power;
    SCHEDULE(study, settle_find_cycle, settle_prove, take_steady_power);
    arrfree(members);
}

static int64_t solar_power(const floor_draft *draft) {
    int64_t power = 0;
    for (int part = 0; part < LENGTH(draft->parts); part++) {
        bool shines =
            draft_type(draft, part)->kind == PART_SOLAR && !draft->parts[part].effect.forbidden;
        power += shines ? draft_type(draft, part)->power : 0;
    }
    return power;
}

static void list_cluster(design_study *study) {
    int count = LENGTH(study->draft.parts), *leaders = study->finder->leaders;
    study->caps.power_capped &= study->result->power > study->result->power_supplied;
    if (study->caps.power_capped) {
        join_all(&study->draft, leaders, has_to_do_with_power, 0);
    }
    int *keys = NEW_ARRAY(int, count), group_count = 0;
    for (int part = 0; part < count; part++) {
        int leader = groups_leader(leaders, part);
        keys[part] = leader == part ? group_count++ : keys[leader];
    }
    study->groups = groups_list(keys, count, group_count);
    study->section_count = group_count;
    free(keys);
    free(leaders);
    free(study->finder);
}

void clusters_find(design_study *study) {
    const floor_draft *draft = &study->draft;
    design_caps *caps = &study->caps;
    int *leaders = wiring_join_lines(draft, &study->wiring);
    join_rails(draft, leaders);
    for (int i = 0; i < caps->supply_count; i++) {
        join_all(draft, leaders, is_supply_of, caps->supplies[i].item);
    }
    study->finder = NEW(cluster_finder);
    *study->finder = (cluster_finder){leaders, INT64_MAX};
    study->result->power_supplied = NO_ID;
    SCHEDULE(study, list_cluster);
    if (caps->power_capped) {
        caps->power = (int32_t)MIN(INT32_MAX, caps->power + solar_power(draft));
        study->result->power_supplied = caps->power;
        SCHEDULE(study, find_steady_power);
    }
}

cluster cluster_at(const design_study *study, int index) {
    const int *first = study->groups.first, *members = study->groups.members + first[index];
    int count = first[index + 1] - first[index];
    return (cluster){members, count, caps_for(&study->draft, &study->caps, members, count)};
}

int cluster_member_number(const cluster *group, int part) {
    int number = BISECT(i, group->count, group->members[i] < part);
    assert(number < group->count && group->members[number] == part);
    return number;
}
