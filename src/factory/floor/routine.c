// Skipping the shifts that a site has been through before.
//
// A *pose* is how all of a site's lines, stations and trains stand once a shift has started. Sites
// that have settled go round very few. A *stride* leads from one pose to another so many shifts
// later. It holds the sum of what was delivered and taken, and for each good the range of stock
// over which all the questions that were put to the warehouse have the same answers. Strides of one
// shift are made by watching shift.c at work, so no rule is repeated here. Two that follow each
// other are joined into one, so a settled site costs the same for a month as for a few shifts.
//
// A line that asks for nothing and is slow to repeat would only multiply the poses. It is *loose*:
// it is run at every shift, beside strides of one shift for the rest.
#include "base/hash.h"
#include "factory/floor/site.h"

enum {
    FIRST_REVIEW = 16, // shifts; each later one waits four times as long
    UNSETTLED_REVIEW = 1 << 10,
    LONGEST_REVIEW = 1 << 16,
    SHARED_PERIOD = 120,    // lines stay in the poses if they all repeat within it
    LENGTH_CLASSES = 16,    // of strides, each with a list of its own
    STRIDES_OF_A_CLASS = 8, // from one pose
    CACHE_SHARE = 8,        // all of an engine's routines may take this fraction of its cache again
    SITE_SHARE = 2,         // and one site this fraction of that
};
#define ANY_STOCK (INT64_C(1) << 61)

typedef struct {
    int64_t delivered, taken, lost;
    // These take it that all that is delivered finds room.
    int64_t peak;        // the most that the stock rises above where it began
    int64_t least, most; // of the stock at the beginning
    item_id item;
    bool is_asked;
} good_flow;

typedef struct {
    int32_t line;
    int64_t shifts_ago; // when the stride ends
} stoppage;

typedef struct pose pose;

typedef struct stride {
    struct stride *next;                 // from the same pose
    const struct stride *first, *second; // its halves, unless it is of one shift
    pose *to;
    int64_t shifts;
    bool is_proven; // it has been of use
    int flow_count;
    int stoppage_count;  // lines that stopped on the way, and stand still at the end
    stoppage *stoppages; // in the order of the lines
    good_flow flows[];   // of the goods that it moves or asks about
} stride;

typedef struct {
    int32_t floor;
    item_id item; // NO_ID for foam that collapsed
    int64_t count;
} posting;

typedef struct {
    cached_state *cached; // NULL for a loose line
    int32_t turn;
    int16_t waiting_for, status;
} line_pose;

struct pose {
    table_entry entry;
    stride *strides[LENGTH_CLASSES];
    posting *postings; // what the shift brings to the chests; NULL until it has been run
    int posting_count;
    line_pose lines[]; // and then the fittings
};

struct site_routine {
    hash_table poses;
    arena memory;
    size_t bytes, pose_bytes;
    uint8_t *sketch; // room for one pose's lines and fittings
    bool *is_loose;  // by line
    int *loose;      // an stb_ds array of those lines
    bool has_fittings;
    int good_count;
    good_flow *draft; // of the stride being made, by the site's goods
    int64_t *taken;   // the warehouse's totals when the shift being watched began

    pose *at;      // NULL while the floors are not known to be in one
    pose *shown;   // the one that the floors' own members are in
    int64_t shift; // that the site has reached

    int64_t flushes; // of the cache, when the poses were made
    int64_t replayed, learned;
    int64_t review_in, review_wait;
    int period; // that a line's own must divide, or it is loose
    bool is_resting;
};

static void *allocate(factory_site *site, size_t bytes) {
    site->routine->bytes += bytes;
    site->engine->routine_bytes += bytes;
    return arena_zeroed(&site->routine->memory, 1, bytes);
}

// Whether more than so many quarters of its room are used, or of the room for all routines.
static bool is_over(const factory_site *site, size_t quarters) {
    size_t limit = site->engine->cache.limit / CACHE_SHARE / 4 * quarters;
    return site->engine->routine_bytes > limit || site->routine->bytes > limit / SITE_SHARE;
}

static bool is_full(const factory_site *site) {
    return is_over(site, 4);
}

static bool is_stale(const factory_site *site) {
    return site->routine->flushes != site->engine->cache.use.flushes;
}

// Poses.

typedef struct {
    uint8_t *bytes; // NULL only to measure
    size_t size;
    bool restores;
} pose_cursor;

static void copy_member(pose_cursor *cursor, void *member, size_t size) {
    if (cursor->bytes) {
        uint8_t *kept = cursor->bytes + cursor->size;
        memcpy(cursor->restores ? member : kept, cursor->restores ? kept : member, size);
    }
    cursor->size += size;
}
#define COPY_MEMBER(cursor, member) copy_member(cursor, &(member), sizeof(member))

// All of a pose but its lines' states: taps, stations, trains and the time of year.
static size_t copy_fittings(const factory_site *site, pose_cursor cursor) {
    for (int i = 0; i < site->floor_count; i++) {
        factory_floor *floor = site->floors[i];
        EACH_OF(line, floor->lines, floor->line_count) {
            const layout_sizes *size = &line->layout->size;
            if (size->tap_count > size->plain_taps) {
                copy_member(&cursor, line_open_taps(line) + size->plain_taps,
                            (size_t)(size->tap_count - size->plain_taps));
            }
            if (size->season_tap != NO_ID) {
                int64_t date = rule_date(floor_rule(floor, RULE_SEASONS), floor->tick);
                COPY_MEMBER(&cursor, date);
            }
        }
        EACH(station, floor->stations) {
            COPY_MEMBER(&cursor, station->stock);
        }
        EACH(train, floor->trains) {
            COPY_MEMBER(&cursor, train->state.stop);
            COPY_MEMBER(&cursor, train->state.on_round);
            COPY_MEMBER(&cursor, train->state.travelled);
            COPY_MEMBER(&cursor, train->state.cargo);
        }
    }
    return cursor.size;
}

void routine_show(factory_site *site) {
    site_routine *self = site->routine;
    if (!self || !self->at || self->at == self->shown) {
        return;
    }
    for (int i = 0; i < site->line_count; i++) {
        floor_line *line = site->lines[i].line;
        const line_pose *posed = &self->at->lines[i];
        line->cached = posed->cached ?: line->cached;
        if (line->standing.turn != posed->turn) {
            site->queue[posed->turn] = site->lines[i];
        }
        line->standing =
            (line_standing){posed->status == LINE_RUNNING ? NO_ID : line->standing.since,
                            posed->turn, posed->waiting_for, (uint8_t)posed->status};
    }
    if (self->has_fittings) {
        uint8_t *fittings = (uint8_t *)(self->at->lines + site->line_count);
        copy_fittings(site, (pose_cursor){fittings, .restores = true});
    }
    self->shown = self->at;
}

void routine_leave(factory_site *site) {
    if (site->routine) {
        routine_show(site);
        site->routine->at = site->routine->shown = NULL;
    }
}

// A line that stands still is not put back in the cache by running.
static bool bring_into_cache(shift_cache *cache, floor_line *line) {
    bool may = line->habit.method == USES_STATES || line->standing.status != LINE_RUNNING;
    if (!line->cached && may && cache_has_room(cache, line->layout)) {
        line_leave_cache(line);
        line->cached = cache_state(cache, line->layout, (uint8_t *)line_state_between_shifts(line));
    }
    return line->cached;
}

// Of floors whose shift has just started. NULL if some line is not in the cache.
static pose *find_pose(factory_site *site) {
    site_routine *self = site->routine;
    line_pose *lines = (line_pose *)self->sketch;
    for (int i = 0; i < site->line_count; i++) {
        floor_line *line = site->lines[i].line;
        if (!self->is_loose[i] && !bring_into_cache(&site->engine->cache, line)) {
            return NULL;
        }
        lines[i].cached = self->is_loose[i] ? NULL : line->cached;
        lines[i].turn = line->standing.turn;
        lines[i].waiting_for = line->standing.waiting_for;
        lines[i].status = line->standing.status;
    }
    copy_fittings(site, (pose_cursor){(uint8_t *)(lines + site->line_count)});
    uint64_t hash = hash_bytes(0, lines, self->pose_bytes);
    for (table_entry *entry = table_chain(&self->poses, hash); entry; entry = entry->next) {
        if (entry->hash == hash && !memcmp(((pose *)entry)->lines, lines, self->pose_bytes)) {
            return (pose *)entry;
        }
    }
    pose *added = allocate(site, sizeof *added + self->pose_bytes);
    memcpy(added->lines, lines, self->pose_bytes);
    table_add(&self->poses, &added->entry, hash);
    return added;
}

// Strides.

static stride **strides_of(pose *from, int64_t shifts) {
    int index = shifts <= SHIFTS_PER_MINUTE ? (int)shifts : __builtin_ctzll((uint64_t)shifts) + 7;
    return &from->strides[index % LENGTH_CLASSES];
}

static int good_index(const factory_site *site, item_id item) {
    int index = BISECT(i, site->routine->good_count, site->goods[i] < item);
    assert(index < site->routine->good_count && site->goods[index] == item);
    return index;
}

static void clear_draft(const factory_site *site) {
    for (int i = 0; i < site->routine->good_count; i++) {
        site->routine->draft[i] =
            (good_flow){.least = -ANY_STOCK, .most = ANY_STOCK, .item = site->goods[i]};
    }
}

// With the flows of the draft, which it spoils.
static stride *add_stride(factory_site *site, pose *from, int64_t shifts, int most_stoppages) {
    good_flow *draft = site->routine->draft;
    int count = 0;
    EACH_OF(flow, draft, site->routine->good_count) {
        if (flow->delivered || flow->taken || flow->lost || flow->is_asked) {
            draft[count++] = *flow;
        }
    }
    size_t flows = (size_t)count * sizeof *draft;
    stride *added =
        allocate(site, sizeof *added + flows + (size_t)most_stoppages * sizeof(stoppage));
    *added = (stride){*strides_of(from, shifts), .shifts = shifts, .flow_count = count,
                      .stoppages = (stoppage *)((char *)added->flows + flows)};
    memcpy(added->flows, draft, flows);
    *strides_of(from, shifts) = added;
    return added;
}

static void arrive(factory_site *site, stride *taken) {
    site_routine *self = site->routine;
    self->shift += taken->shifts;
    self->replayed += taken->shifts;
    site->engine->cache.use.skipped += taken->shifts;
    site->engine->cache.use.strides++;
    self->at = taken->to;
    self->shown = taken->stoppage_count ? NULL : self->shown;
    taken->is_proven = true;
    for (int i = 0; i < taken->stoppage_count; i++) {
        const stoppage *stop = &taken->stoppages[i];
        site->lines[stop->line].line->standing.since =
            (self->shift - stop->shifts_ago) * SHIFT_TICKS;
    }
}

// Deliveries can be made in one if each good meets only its own cap, or else none finds any space.
// A good that lines ask about must meet no limit at all, or their answers would depend on when.
static bool stride_holds(const factory_site *site, const stride *self,
                         const factory_warehouse *store) {
    const content *data = site->engine->data;
    int64_t needed = 0, freed = 0, smallest = INT64_MAX;
    EACH_OF(flow, self->flows, self->flow_count) {
        item_id item = flow->item;
        int64_t stock = store->stock[item], space = warehouse_space_of(store, data, item);
        if (flow->is_asked && (stock < flow->least || stock > flow->most)) {
            return false;
        }
        freed += flow->taken * space;
        if (!flow->delivered) {
            continue;
        }
        int64_t rise = store->capped ? MIN(flow->peak, store->cap[item] - stock) : flow->peak;
        if (flow->is_asked && rise < flow->peak) {
            return false;
        }
        if (space && (flow->is_asked || rise > 0)) {
            needed += rise * space;
            smallest = MIN(smallest, flow->is_asked ? INT64_MIN : space);
        }
    }
    int64_t room = store->capacity - store->used;
    return needed <= room || room + freed < smallest;
}

static void take_all(const factory_site *site, const stride *self, factory_warehouse *store) {
    EACH_OF(flow, self->flows, self->flow_count) {
        warehouse_take(store, site->engine->data, flow->item, flow->taken);
    }
}

static stride *take_stride(factory_site *site, factory_warehouse *store, int64_t shifts) {
    stride *found = *strides_of(site->routine->at, shifts);
    while (found && (found->shifts != shifts || !stride_holds(site, found, store))) {
        found = found->next;
    }
    if (!found) {
        return NULL;
    }
    take_all(site, found, store);
    EACH_OF(flow, found->flows, found->flow_count) {
        warehouse_deliver(store, site->engine->data, flow->item, flow->delivered);
        store->lost[flow->item] += flow->lost;
    }
    arrive(site, found);
    return found;
}

static good_flow join_flows(const good_flow *a, const good_flow *b) {
    int64_t change = a->delivered - a->taken;
    return (good_flow){a->delivered + b->delivered,
                       a->taken + b->taken,
                       a->lost + b->lost,
                       MAX(a->peak, change + b->peak),
                       MAX(a->least, b->least - change),
                       MIN(a->most, b->most - change),
                       a->item,
                       a->is_asked || b->is_asked};
}

static void extend_draft(const factory_site *site, const stride *next) {
    EACH_OF(flow, next->flows, next->flow_count) {
        good_flow *so_far = &site->routine->draft[good_index(site, flow->item)];
        *so_far = join_flows(so_far, flow);
    }
}

static void join_stoppages(stride *both) {
    const stride *a = both->first, *b = both->second;
    for (int i = 0, j = 0; i < a->stoppage_count || j < b->stoppage_count;) {
        int32_t earlier = i < a->stoppage_count ? a->stoppages[i].line : INT32_MAX;
        int32_t later = j < b->stoppage_count ? b->stoppages[j].line : INT32_MAX;
        if (later <= earlier) {
            both->stoppages[both->stoppage_count++] = b->stoppages[j++];
        } else if (both->to->lines[earlier].status != LINE_RUNNING) {
            both->stoppages[both->stoppage_count++] =
                (stoppage){earlier, a->stoppages[i].shifts_ago + b->shifts};
        }
        i += earlier <= later;
    }
}

static stride *join(factory_site *site, pose *from, const stride *first, const stride *second) {
    if (!first || !second || !first->is_proven || !second->is_proven) {
        return NULL;
    }
    int64_t shifts = first->shifts + second->shifts;
    int others = 0;
    for (stride *known = *strides_of(from, shifts); known; known = known->next, others++) {
        if (known->first == first && known->second == second) {
            return known;
        }
    }
    // Single shifts matter more, so long strides leave room for them.
    if (others >= STRIDES_OF_A_CLASS || is_over(site, 3)) {
        return NULL;
    }
    clear_draft(site);
    extend_draft(site, first);
    extend_draft(site, second);
    stride *both = add_stride(site, from, shifts, first->stoppage_count + second->stoppage_count);
    both->first = first;
    both->second = second;
    both->to = second->to;
    join_stoppages(both);
    return both;
}

// One shift.

void routine_note_question(factory_site *site, const factory_warehouse *store, item_id item,
                           int64_t amount) {
    int index = good_index(site, item);
    good_flow *flow = &site->routine->draft[index];
    int64_t threshold = amount + store->taken[item] - site->routine->taken[index] - flow->delivered;
    flow->is_asked = true;
    if (store->stock[item] >= amount) {
        flow->least = MAX(flow->least, threshold);
    } else {
        flow->most = MIN(flow->most, threshold - 1);
    }
}

static void run_loose_lines(const factory_site *site, const pose *from) {
    EACH(index, site->routine->loose) {
        const queued_line *entry = &site->lines[*index];
        entry->line->standing.status = (uint8_t)from->lines[*index].status;
        line_end_shift(entry->floor, entry->line);
    }
}

static void run_posed_lines(factory_site *site) {
    routine_leave(site);
    for (int i = 0; i < site->line_count; i++) {
        if (!site->routine->is_loose[i]) {
            line_end_shift(site->lines[i].floor, site->lines[i].line);
        }
    }
}

// Moves all that is in the floors' outboxes to the pose.
static void collect_postings(factory_site *site, pose *from) {
    posting *found = NULL;
    for (int i = 0; i < site->floor_count; i++) {
        struct floor_outbox *outbox = site->floors[i]->outbox;
        EACH(item, site->goods) {
            if (outbox->counts[*item]) {
                arrput(found, ((posting){i, *item, outbox->counts[*item]}));
            }
            outbox->counts[*item] = 0;
        }
        if (outbox->collapsed) {
            arrput(found, ((posting){i, NO_ID, outbox->collapsed}));
        }
        outbox->collapsed = 0;
        memset(outbox->filled, 0, sizeof outbox->filled);
    }
    if (!from->postings) {
        from->postings = allocate(site, arrlenu(found) * sizeof *found);
        EACH(sent, found) {
            from->postings[from->posting_count++] = *sent;
        }
    }
    arrfree(found);
}

static void deliver(const factory_site *site, const pose *from, factory_warehouse *store) {
    EACH_OF(sent, from->postings, from->posting_count) {
        if (sent->item == NO_ID) {
            site->floors[sent->floor]->outbox->collapsed += sent->count;
        } else {
            floor_post(site->floors[sent->floor], sent->item, sent->count);
        }
    }
    site_empty_chests(site, store);
}

static void start_watching(factory_site *site, const pose *from, const factory_warehouse *store) {
    site_routine *self = site->routine;
    clear_draft(site);
    for (int i = 0; i < self->good_count; i++) {
        self->taken[i] = store->taken[site->goods[i]];
    }
    EACH_OF(sent, from->postings, from->posting_count) {
        if (sent->item == NO_ID) {
            item_id foam = floor_rule(site->floors[sent->floor], RULE_FOAM)->item;
            self->draft[good_index(site, foam)].lost += sent->count;
        } else {
            good_flow *flow = &self->draft[good_index(site, sent->item)];
            flow->peak = flow->delivered += sent->count;
        }
    }
    site->is_watched = true;
}

static bool has_stopped(const pose *before, const pose *after, int line) {
    return before->lines[line].status == LINE_RUNNING && after->lines[line].status != LINE_RUNNING;
}

// Serves the lines by the rules, and keeps what that came to as a stride.
static stride *learn_shift(factory_site *site, pose *from, factory_warehouse *store) {
    site_routine *self = site->routine;
    site_set_tick(site, ++self->shift * SHIFT_TICKS);
    start_watching(site, from, store);
    site_serve(site, store);
    site->is_watched = false;
    self->learned++;
    self->at = self->shown = is_stale(site) || is_full(site) ? NULL : find_pose(site);
    if (!self->at) {
        return NULL;
    }
    int stopped = 0;
    for (int i = 0; i < site->line_count; i++) {
        stopped += has_stopped(from, self->at, i);
    }
    for (int i = 0; i < self->good_count; i++) {
        self->draft[i].taken = store->taken[site->goods[i]] - self->taken[i];
    }
    stride *learned = add_stride(site, from, 1, stopped);
    learned->to = self->at;
    for (int i = 0; i < site->line_count; i++) {
        if (has_stopped(from, self->at, i)) {
            learned->stoppages[learned->stoppage_count++] = (stoppage){i};
        }
    }
    return learned;
}

// Once its deliveries have been made, whether or not they found room.
static bool answers_hold(const stride *self, const factory_warehouse *store) {
    EACH_OF(flow, self->flows, self->flow_count) {
        int64_t stock = store->stock[flow->item] - flow->delivered;
        if (flow->is_asked && (stock < flow->least || stock > flow->most)) {
            return false;
        }
    }
    return true;
}

static stride *run_shift(factory_site *site, factory_warehouse *store) {
    site_routine *self = site->routine;
    pose *from = self->at;
    if (!from->postings) {
        run_posed_lines(site);
        collect_postings(site, from);
    }
    bool lines_have_run = !self->at;
    run_loose_lines(site, from); // which may empty the cache, and so end the routine
    deliver(site, from, store);
    for (stride *known = self->at ? *strides_of(from, 1) : NULL; known; known = known->next) {
        if (known->shifts == 1 && answers_hold(known, store)) {
            take_all(site, known, store);
            arrive(site, known);
            return known;
        }
    }
    if (!lines_have_run) {
        run_posed_lines(site);
        collect_postings(site, from);
    }
    return learn_shift(site, from, store);
}

// Gives the stride that it took, if it has one. It stops short if it loses track of the pose.
static stride *run_shifts(factory_site *site, factory_warehouse *store, int64_t shifts) {
    if (shifts == 1) {
        return run_shift(site, store);
    }
    pose *from = site->routine->at;
    stride *whole = take_stride(site, store, shifts);
    if (whole) {
        return whole;
    }
    const stride *first = run_shifts(site, store, shifts / 2);
    const stride *second = site->routine->at ? run_shifts(site, store, shifts - shifts / 2) : NULL;
    return join(site, from, first, second);
}

// Deciding what is worth remembering.

static void forget(factory_site *site) {
    site_routine *self = site->routine;
    routine_leave(site);
    table_free(&self->poses);
    arena_free(&self->memory);
    site->engine->routine_bytes -= self->bytes;
    self->bytes = 0;
    self->replayed = self->learned = 0;
    self->flushes = site->engine->cache.use.flushes;
}

static bool is_loose(const factory_floor *floor, const floor_line *line, int period) {
    if (line->layout->size.tap_count || line->layout->size.generators) {
        return false;
    }
    if (line->standing.status != LINE_RUNNING &&
        floor->tick - line->standing.since >= FIRST_REVIEW / 2 * SHIFT_TICKS) {
        return false;
    }
    const cached_state *state = line->cached;
    for (int shifts = 1; shifts <= period && state && state->steps; shifts++) {
        state = state->steps->to;
        if (state == line->cached) {
            return period % shifts != 0;
        }
    }
    return true;
}

static void review(factory_site *site) {
    site_routine *self = site->routine;
    routine_show(site);
    bool has_changed = false;
    arrsetlen(self->loose, 0U);
    for (int i = 0; i < site->line_count; i++) {
        bool loose = is_loose(site->lines[i].floor, site->lines[i].line, self->period);
        has_changed |= loose != self->is_loose[i];
        self->is_loose[i] = loose;
        if (loose) {
            arrput(self->loose, i);
        }
    }
    if (has_changed) {
        forget(site);
    }
    self->is_resting = false;
    self->review_wait = MIN(4 * self->review_wait, has_changed ? UNSETTLED_REVIEW : LONGEST_REVIEW);
    self->review_in = self->review_wait;
}

// With no room for more, it starts afresh if it has been of use. If not, it waits for the next
// review, and then keeps only lines that never change in its poses.
static void start_afresh(factory_site *site) {
    site_routine *self = site->routine;
    self->is_resting = is_full(site) && self->replayed <= 4 * self->learned;
    self->period = self->is_resting ? 1 : self->period;
    forget(site);
}

static site_routine *routine_new(factory_site *site) {
    site_routine *self = NEW(site_routine);
    size_t fittings = copy_fittings(site, (pose_cursor){0});
    self->has_fittings = fittings > 0;
    self->pose_bytes = (size_t)site->line_count * sizeof(line_pose) + fittings;
    self->sketch = memory_zeroed(1, self->pose_bytes);
    self->is_loose = NEW_ARRAY(bool, site->line_count);
    self->good_count = LENGTH(site_goods(site));
    self->draft = NEW_ARRAY(good_flow, self->good_count);
    self->taken = NEW_ARRAY(int64_t, self->good_count);
    self->flushes = site->engine->cache.use.flushes;
    self->review_in = self->review_wait = FIRST_REVIEW;
    self->period = SHARED_PERIOD;
    self->is_resting = true;
    return self;
}

void routine_free(factory_site *site) {
    site_routine *self = site->routine;
    if (self) {
        self->at = NULL; // its floors are up to date, or gone
        forget(site);
        free(self->sketch);
        free(self->is_loose);
        arrfree(self->loose);
        free(self->draft);
        free(self->taken);
        free(self);
    }
}

// A floor that is watched, or analysed, goes a shift at a time and never gains a routine.
int64_t routine_run(factory_site *site, factory_warehouse *store, int64_t shifts) {
    if (!site->routine) {
        if (shifts == 1 || !site->engine->cache.limit || site->floors[0]->tallies) {
            return 0;
        }
        site->routine = routine_new(site);
    }
    site_routine *self = site->routine;
    int64_t began = site->floors[0]->tick / SHIFT_TICKS;
    if (!self->at) {
        self->review_in--;
        return 0;
    }
    self->shift = began;
    if (LENGTH(self->loose)) {
        while (self->at && self->shift < began + MIN(shifts, self->review_in)) {
            run_shift(site, store);
        }
    } else {
        bool is_short = shifts <= SHIFTS_PER_MINUTE;
        run_shifts(site, store,
                   is_short ? shifts : INT64_C(1) << (63 - __builtin_clzll((uint64_t)shifts)));
    }
    site_set_tick(site, self->shift * SHIFT_TICKS);
    self->review_in -= self->shift - began;
    return self->shift - began;
}

void routine_notice_shift(factory_site *site) {
    site_routine *self = site->routine;
    if (!self) {
        return;
    }
    if (self->review_in <= 0) {
        review(site);
    }
    if (self->at || self->is_resting) {
        return;
    }
    if (is_stale(site) || is_full(site)) {
        start_afresh(site);
    }
    self->at = self->shown = self->is_resting ? NULL : find_pose(site);
    self->is_resting = !self->at;
}
