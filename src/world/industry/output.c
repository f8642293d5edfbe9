#include "world/industry/output.h"

#include "content/formulas.h"
#include "factory/view.h"
#include "world/achievements/deeds.h"
#include "world/achievements/measures.h"
#include "world/listing.h"
#include "world/player.h"
#include "world/trade/goods_rows.h"

enum { ALL_BUCKETS = OUTPUT_SCALES * OUTPUT_BUCKETS };

const milestone_mark *milestone_reached(const player *captain, const milestone_def *milestone) {
    return FIND(row, captain->milestones, row->rate >= milestone->rate);
}

const milestone_def *milestone_next(const content *data, const player *captain) {
    const milestone_def *next = NULL;
    for (int i = 0; i < data->milestone_count; i++) {
        const milestone_def *milestone = &data->milestones[i];
        if (!milestone_reached(captain, milestone) && (!next || milestone->rate < next->rate)) {
            next = milestone;
        }
    }
    return next;
}

const milestone_def *milestone_for_part(const content *data, const player *captain,
                                        machine_id type) {
    int64_t reached = 0;
    for (int i = 0; i < LENGTH(captain->milestones); i++) {
        reached = MAX(reached, captain->milestones[i].rate);
    }
    return milestone_needed(data, type, reached);
}

const milestone_def *milestone_for_bots(const content *data, const player *captain) {
    for (int i = 0; i < data->milestone_count; i++) {
        if (data->milestones[i].unlocks_bots && !milestone_reached(captain, &data->milestones[i])) {
            return &data->milestones[i];
        }
    }
    return NULL;
}

bool milestone_allows(const world *game, const player *captain, const floor_edit *edits,
                      reason *why) {
    const content *data = game->content;
    for (int i = 0; i < LENGTH(edits); i++) {
        const milestone_def *needed = edits[i].kind == EDIT_BUILD
                                          ? milestone_for_part(data, captain, edits[i].part.type)
                                          : NULL;
        if (needed) {
            return REFUSE(why, "%s unlocks when your factories make %d items a minute.",
                          data->machines[edits[i].part.type].title, needed->rate);
        }
    }
    return true;
}

// Adds the most that a plot's machines could make in a minute, by the player's rows of output.
static void add_capacity(const world *game, const player *captain, const plot *leased,
                         int64_t *capacities) {
    const content *data = game->content;
    factory_design built = floor_design(leased->floor);
    EACH(part, built.parts) {
        const recipe_def *recipe = part->recipe == NO_ID ? NULL : &data->recipes[part->recipe];
        for (int i = 0; recipe && i < recipe->output_count; i++) {
            const output_history *history =
                output_find(game, captain, (good_at){leased->place, recipe->outputs[i].item});
            if (history) {
                capacities[history - captain->outputs] +=
                    (int64_t)recipe->outputs[i].count * data->machines[part->type].batch *
                    TICKS_PER_MINUTE / part_craft_ticks(data, part->type, part->recipe);
            }
        }
    }
    design_free(&built);
}

// Bought goods let out of a buffer look like output for a minute. No more counts than the machines
// on that world could have made.
static int64_t provably_made(const world *game, const player *captain) {
    int64_t *capacities = NEW_ARRAY(int64_t, LENGTH(captain->outputs));
    EACH(leased, captain->plots) {
        add_capacity(game, captain, leased, capacities);
    }
    int64_t total = 0;
    for (int i = 0; i < LENGTH(captain->outputs); i++) {
        total += MIN(output_net(&captain->outputs[i]), capacities[i]);
    }
    free(capacities);
    return total;
}

static bool milestone_is_met(const world *game, const player *captain, const milestone_def *def) {
    condition_def wanted = condition_at_least(MEASURE_RATE, def->rate);
    return condition_holds(game, captain, &wanted);
}

// `made` is the net output of the minute just closed. Proof is slow, so it is sought only for a new
// record or a milestone.
static void award_milestones(const world *game, player *captain, int64_t made) {
    const milestone_def *next = milestone_next(game->content, captain);
    if (made <= captain->deeds.claimed_rate && (!next || made < next->rate)) {
        return;
    }
    captain->deeds.claimed_rate = MAX(captain->deeds.claimed_rate, made);
    deeds_record(captain, MEASURE_RATE, provably_made(game, captain));
    for (; next && milestone_is_met(game, captain, next);
         next = milestone_next(game->content, captain)) {
        arrput(captain->milestones, ((milestone_mark){next->rate, game->tick}));
        player_give_bonus_energy(game, captain, next->energy);
    }
}

// All time is kept in buckets that double in width whenever they would run out.
static int64_t bucket_ticks(output_scale scale, int64_t tick) {
    static const int64_t fixed[] = {SHIFT_TICKS, TICKS_PER_MINUTE, 10 * TICKS_PER_MINUTE};
    if (scale != SCALE_ALL_TIME) {
        return fixed[scale];
    }
    uint64_t spans = (uint64_t)MAX(tick - 1, 0) / (TICKS_PER_MINUTE * OUTPUT_BUCKETS);
    return (int64_t)TICKS_PER_MINUTE << (spans ? 64 - __builtin_clzll(spans) : 0);
}

// A bucket holds the ticks after its start, up to and including its end.
static int64_t bucket_of(int64_t tick, int64_t width) {
    return MAX(tick - 1, 0) / width;
}

static void halve(int64_t *buckets) {
    for (int i = 0; i < OUTPUT_BUCKETS; i++) {
        buckets[i] = i < OUTPUT_BUCKETS / 2 ? buckets[2 * i] + buckets[2 * i + 1] : 0;
    }
}

// Where an instant falls on every scale.
typedef struct {
    int64_t tick;
    int64_t buckets[OUTPUT_SCALES];
    int64_t widened_after; // the tick after which all time has its present width
} moment;

static moment moment_at(int64_t tick) {
    moment now = {tick};
#pragma GCC unroll 4 // so that most divisions are by a constant
    for (output_scale scale = 0; scale <= SCALE_ALL_TIME; scale++) {
        now.buckets[scale] = bucket_of(tick, bucket_ticks(scale, tick));
    }
    int64_t width = bucket_ticks(SCALE_ALL_TIME, tick);
    now.widened_after = width > TICKS_PER_MINUTE ? width * OUTPUT_BUCKETS / 2 : -1;
    return now;
}

static int64_t *bucket_at(output_history *history, output_scale scale, int64_t bucket) {
    return &history->buckets[scale][(uint64_t)bucket % OUTPUT_BUCKETS];
}

// Scales finer than `finest` are left as they are.
static void scroll_to(output_history *history, const moment *now, output_scale finest) {
#pragma GCC unroll 3
    for (output_scale scale = 0; scale < SCALE_ALL_TIME; scale++) {
        int64_t last = now->buckets[scale];
        int64_t from = bucket_of(history->tick, bucket_ticks(scale, now->tick));
        for (int64_t i = MAX(from, last - OUTPUT_BUCKETS); scale >= finest && i < last; i++) {
            *bucket_at(history, scale, i + 1) = 0;
        }
    }
    if (history->tick <= now->widened_after) {
        for (int64_t width = bucket_ticks(SCALE_ALL_TIME, history->tick);
             now->tick > width * OUTPUT_BUCKETS; width *= 2) {
            halve(history->buckets[SCALE_ALL_TIME]);
        }
    }
    history->tick = now->tick;
}

// The shifts' buckets are kept only near the end of an advance. Earlier ones would scroll away.
static output_scale finest_kept(const world *game) {
    bool is_early = game->tick < game->horizon - OUTPUT_BUCKETS * SHIFT_TICKS - TICKS_PER_MINUTE;
    return is_early ? SCALE_MINUTES : SCALE_SHIFTS;
}

output_history *output_find(const world *game, const player *captain, good_at good) {
    return GOODS_FIND_AGAIN(captain->outputs, good, &listing_memo_of(game, good)->output_row);
}

int64_t output_next_sample(const world *game, int64_t tick) {
    return finest_kept(game) == SCALE_SHIFTS
               ? MIN(tick - tick % SHIFT_TICKS + SHIFT_TICKS, game->tick)
               : game->tick;
}

void output_record(const world *game, player *captain, good_at good, int64_t delivered,
                   int64_t taken, int64_t tick) {
    if (!delivered && !taken) {
        return;
    }
    output_history *history =
        output_find(game, captain, good) ?: GOODS_OBTAIN(captain->outputs, good);
    // Warehouses change only as a shift starts, so this is when it happened, wherever the cut fell.
    moment then = moment_at(MAX(tick - tick % SHIFT_TICKS, history->tick));
    output_scale finest = finest_kept(game);
    scroll_to(history, &then, finest);
    history->taken += taken;
    for (output_scale scale = finest; scale <= SCALE_ALL_TIME; scale++) {
        *bucket_at(history, scale, then.buckets[scale]) += delivered;
    }
}

void output_close_minute(const world *game, player *captain) {
    int64_t made = 0;
    moment now = moment_at(game->tick);
    output_scale finest = finest_kept(game);
    EACH(history, captain->outputs) {
        if (history->tick != now.tick) {
            scroll_to(history, &now, finest);
        }
        int64_t delivered = *bucket_at(history, SCALE_MINUTES, now.buckets[SCALE_MINUTES]);
        history->since = history->minutes_up ? history->since : game->tick / TICKS_PER_MINUTE;
        history->minutes_up += delivered > 0;
        history->best_minute = MAX(history->best_minute, output_net(history));
        made += output_net(history);
    }
    award_milestones(game, captain, made);
    for (int i = 0; i < LENGTH(captain->outputs); i++) {
        captain->outputs[i].taken = 0;
    }
}

int64_t output_net(const output_history *history) {
    int64_t minute = bucket_of(history->tick, TICKS_PER_MINUTE) % OUTPUT_BUCKETS;
    return MAX(history->buckets[SCALE_MINUTES][minute] - history->taken, 0);
}

static int64_t delivered_this_minute(const world *game, const output_history *history) {
    bool is_current = history && history->tick > game->tick - TICKS_PER_MINUTE;
    int64_t minute = bucket_of(game->tick, TICKS_PER_MINUTE) % OUTPUT_BUCKETS;
    return is_current ? history->buckets[SCALE_MINUTES][minute] : 0;
}

// Of what supplies took, so much must have gone into the goods that this world's chests got.
static int64_t provably_used(const world *game, const player *captain, good_at good) {
    const content *data = game->content;
    int64_t used = 0;
    for (recipe_id id = 0; id < data->recipe_count; id++) {
        const recipe_def *recipe = &data->recipes[id];
        for (int i = 0; i < recipe->input_count && recipe->output_count; i++) {
            item_count product = recipe->outputs[0];
            if (recipe->inputs[i].item != good.item ||
                content_recipe_for(data, product.item) != id) {
                continue;
            }
            const output_history *history =
                GOODS_FIND(captain->outputs, ((good_at){good.place, product.item}));
            int64_t net = history ? delivered_this_minute(game, history) - history->taken : 0;
            used += MAX(net, 0) * recipe->inputs[i].count / product.count;
        }
    }
    return used;
}

static int64_t lying_on_floors(const player *captain, good_at good) {
    int64_t counts[CONTENT_MAX_ITEMS] = {0};
    EACH(leased, captain->plots) {
        if (leased->place == good.place) {
            floor_count_items(leased->floor, counts);
        }
    }
    return counts[good.item];
}

// What supplies take is lent to the floors until it is used or comes back, and only deliveries
// beyond that are new.
static int64_t count_made(const world *game, const player *captain, output_history *history) {
    int64_t delivered = delivered_this_minute(game, history);
    int64_t used = delivered && history->taken ? provably_used(game, captain, history->key) : 0;
    history->lent = MAX(history->lent + history->taken - used, 0);
    // Counting a floor is slow, and matters only when a debt would outlast this minute.
    if (delivered > history->taken - used && history->lent > delivered) {
        history->lent = MIN(history->lent, delivered + lying_on_floors(captain, history->key));
    }
    int64_t returned = MIN(history->lent, delivered);
    history->lent -= returned;
    return delivered - returned;
}

int64_t output_count_made(const world *game, player *captain, item_id item) {
    int64_t made = 0;
    EACH(history, captain->outputs) {
        made += history->key.item == item ? count_made(game, captain, history) : 0;
    }
    return made;
}

output_series output_read(const world *game, const output_history *history, output_scale scale) {
    output_history now = *history;
    moment present = moment_at(game->tick);
    scroll_to(&now, &present, SCALE_SHIFTS);
    output_series series = {bucket_ticks(scale, game->tick)};
    int64_t finished = game->tick / series.bucket_ticks;
    for (int64_t i = MAX(finished - OUTPUT_BUCKETS + 1, 0); i < finished; i++) {
        series.counts[series.count++] = now.buckets[scale][i % OUTPUT_BUCKETS];
    }
    return series;
}

// From the first minute that had any.
static int64_t recent_average(const world *game, const output_history *history) {
    enum { RECENT_MINUTES = 10 };
    output_series minutes = output_read(game, history, SCALE_MINUTES);
    int64_t total = 0;
    int counted = 0;
    for (int i = MAX(minutes.count - RECENT_MINUTES, 0); i < minutes.count; i++) {
        total += minutes.counts[i];
        counted += total > 0;
    }
    return total / MAX(counted, 1);
}

// In the minute's worth of shifts that ended so many minutes ago.
static int64_t minute_before(const output_series *shifts, int minutes) {
    int end = shifts->count - minutes * SHIFTS_PER_MINUTE;
    int64_t total = 0;
    for (int i = MAX(end - SHIFTS_PER_MINUTE, 0); i < end; i++) {
        total += shifts->counts[i];
    }
    return total;
}

int64_t output_rate_now(const world *game, const player *captain, good_at good) {
    enum { MINUTES = (OUTPUT_BUCKETS - 1) / SHIFTS_PER_MINUTE, LEAST_SHIFTS = 2, ALIKE = 16 };
    const output_history *history = GOODS_FIND(captain->outputs, good);
    if (!history) {
        return 0;
    }
    output_series shifts = output_read(game, history, SCALE_SHIFTS);
    for (int i = 1; i < MINUTES; i++) {
        if (minute_before(&shifts, i) > 2 * minute_before(&shifts, i - 1)) {
            return recent_average(game, history);
        }
    }
    // A first shift is only partly worked, so it doesn't count.
    int first = 0;
    while (first < shifts.count && !shifts.counts[first]) {
        first++;
    }
    int since = shifts.count - first - 1;
    int64_t latest = minute_before(&shifts, 0);
    if (since < 0) {
        return recent_average(game, history);
    }
    if (since < SHIFTS_PER_MINUTE) {
        return (latest - shifts.counts[first]) * SHIFTS_PER_MINUTE / MAX(since, LEAST_SHIFTS);
    }
    // Minutes that differ only by where they cut a craft are averaged, to keep the figure still.
    int64_t total = latest;
    int counted = 1;
    while (counted < MIN(MINUTES, since / SHIFTS_PER_MINUTE) &&
           llabs(minute_before(&shifts, counted) - latest) <= latest / ALIKE + 2) {
        total += minute_before(&shifts, counted++);
    }
    return total / counted;
}

json_t *output_buckets_to_json(const int64_t *buckets) {
    json_t *list = json_array();
    for (int i = 0; i < ALL_BUCKETS; i++) {
        json_array_append_new(list, json_integer(buckets[i]));
    }
    return list;
}

bool output_buckets_from_text(const char *text, int64_t *buckets) {
    json_t *list = json_loads(text, 0, NULL);
    bool sound = json_array_size(list) == ALL_BUCKETS;
    for (size_t i = 0; sound && i < ALL_BUCKETS; i++) {
        buckets[i] = json_integer_value(json_array_get(list, i));
        sound = buckets[i] >= 0 && buckets[i] <= INT64_MAX / ALL_BUCKETS / TICKS_PER_MINUTE;
    }
    json_decref(list);
    return sound;
}
