// Finding the repeat in a bench's state from which exact rates follow.
#include "base/hash.h"
#include "factory/analysis/study.h"

floor_draft cluster_draft(const design_study *study, const cluster *group) {
    floor_draft draft = {.data = study->data, .rules = study->draft.rules, .settled = true};
    arrsetcap(draft.parts, (size_t)group->count);
    for (int i = 0; i < group->count; i++) {
        draft_add_sound(&draft, study->draft.parts[group->members[i]]);
    }
    return draft;
}

static void add_bytes(uint8_t **picture, const void *bytes, size_t size) {
    if (size) {
        memcpy(arraddnptr(*picture, size), bytes, size);
    }
}

static void add_number(uint8_t **picture, int64_t number) {
    add_bytes(picture, &number, sizeof number);
}

static void add_line(uint8_t **picture, floor_line *line, bool in_full) {
    const line_layout *layout = line->layout;
    const uint8_t *state = line_state_between_shifts(line);
    if (in_full) {
        add_bytes(picture, state, (size_t)layout->size.state_bytes);
    } else {
        add_number(picture,
                   (int64_t)(line->cached ? line->cached->entry.hash : cache_hash(layout, state)));
    }
    add_number(picture, line->standing.turn);
    add_number(picture, line->standing.status);
    if (line->standing.status == LINE_RUNNING) {
        add_bytes(picture, line_open_taps(line), (size_t)layout->size.tap_count);
    }
}

// All that the bench's future depends on, just as a shift starts.
static void take_picture(const test_bench *bench, bool in_full, uint8_t **picture) {
    const factory_floor *floor = bench->floor;
    arrsetlen(*picture, 0U);
    for (int i = 0; i < floor->line_count; i++) {
        add_line(picture, &floor->lines[i], in_full);
        if (floor->lines[i].layout->size.season_tap != NO_ID) {
            int cycle = floor_rule(floor, RULE_SEASONS)->season_cycle_seconds;
            add_number(picture, floor->tick / TICKS_PER_SECOND % cycle);
        }
    }
    for (int i = 0; i < LENGTH(floor->stations); i++) {
        add_number(picture, floor->stations[i].stock);
    }
    for (int i = 0; i < LENGTH(floor->trains); i++) {
        const train_state *train = &floor->trains[i].state;
        int64_t numbers[] = {train->stop, train->on_round, train->travelled, train->cargo.item,
                             train->cargo.count};
        add_bytes(picture, numbers, sizeof numbers);
    }
    for (int i = 0; i < bench->caps.supply_count; i++) {
        item_count cap = bench->caps.supplies[i];
        add_number(picture, bench->store.stock[cap.item]);
        add_number(picture, floor->tick / SHIFT_TICKS * cap.count % SHIFTS_PER_MINUTE);
    }
    add_number(picture, floor->line_count);
}

typedef struct {
    table_entry entry;
    int64_t shift;
} sighting;

static const sighting *find_sighting(const hash_table *seen, uint64_t hash) {
    const table_entry *entry = table_chain(seen, hash);
    while (entry && entry->hash != hash) {
        entry = entry->next;
    }
    return (const sighting *)entry;
}

void settle_begin(design_study *study, test_bench *bench, int64_t limit) {
    study->run = (bench_run){bench, {.cycle = study->shifts_averaged}, limit};
}

void settle_find_cycle(design_study *study) {
    bench_run *run = &study->run;
    cluster_outcome *outcome = &run->outcome;
    if (outcome->shifts <= run->limit && !study_cancelled(study)) {
        take_picture(run->bench, false, &run->picture);
        uint64_t hash = hash_bytes(0, run->picture, arrlenu(run->picture));
        const sighting *earlier = find_sighting(&run->seen, hash);
        if (!earlier) {
            sighting *now = ARENA_ARRAY(&run->sightings, sighting, 1);
            now->shift = outcome->shifts++;
            table_add(&run->seen, &now->entry, hash);
            bench_advance(run->bench, SHIFT_TICKS);
            SCHEDULE(study, settle_find_cycle);
            return;
        }
        outcome->settled = true;
        outcome->warm_up = earlier->shift;
        outcome->cycle = outcome->shifts - earlier->shift;
    }
    arrfree(run->picture);
    arena_free(&run->sightings);
    table_free(&run->seen);
}

static void run_cycle(design_study *study) {
    bench_run *run = &study->run;
    if (run->shifts_proved++ < run->outcome.cycle && !study_cancelled(study)) {
        if (run->each_shift) {
            run->each_shift(study);
        }
        bench_advance(run->bench, SHIFT_TICKS);
        SCHEDULE(study, run_cycle);
    }
}

static void end_proof(design_study *study) {
    cluster_outcome *outcome = &study->run.outcome;
    uint8_t *before = study->run.picture, *after = NULL;
    take_picture(study->run.bench, true, &after);
    outcome->settled = outcome->settled && before && after && arrlenu(before) == arrlenu(after) &&
                       !memcmp(before, after, arrlenu(before));
    outcome->shifts += outcome->cycle;
    const factory_warehouse *store = &study->run.bench->store;
    for (item_id item = 0; item < study->data->item_count; item++) {
        int64_t count =
            store->delivered[item] - (study_is_target(study, item) ? store->taken[item] : 0);
        if (count) {
            arrput(outcome->delivered, ((item_tally){item, count}));
        }
    }
    arrfree(study->run.picture);
    arrfree(after);
}

void settle_prove(design_study *study) {
    factory_warehouse *store = &study->run.bench->store;
    memset(store->delivered, 0, (size_t)study->data->item_count * sizeof *store->delivered);
    memset(store->taken, 0, (size_t)study->data->item_count * sizeof *store->taken);
    take_picture(study->run.bench, true, &study->run.picture);
    SCHEDULE(study, run_cycle, end_proof);
}
