// Running one line, on whichever engine its floor has.
#include "factory/floor/inside.h"

enum {
    MISSES_TO_OUTLINE = 256, // most lines have settled by then
    HITS_TO_FORGIVE = 64,    // in a row. A few prove nothing: copies in step take turns to miss
    LONGEST_REPEAT = 1024,   // in shifts: a line that takes longer stays with outlines
    // Storing outlines that never come round again slows a line down, and crowds out the others.
    MISSES_TO_GIVE_UP = 4096,
    SHIFTS_GIVEN_UP = 32 * MISSES_TO_GIVE_UP,
};

static void post_exit(const factory_floor *floor, const floor_line *line, int exit, int count) {
    if (exit < EXIT_COLLAPSED) {
        floor_post(floor, exit, count);
    } else if (exit == EXIT_COLLAPSED) {
        floor->outbox->collapsed += count;
    } else {
        int part = line->first_part + line->layout->taps[exit - EXIT_FIRST_TAP].part;
        floor_station_of(floor, part)->stock += count;
    }
}

static void post_exits(const factory_floor *floor, const floor_line *line) {
    line_exits *exits = &floor->engine->exits;
    for (int i = 0; i < exits->used_count; i++) {
        post_exit(floor, line, exits->used[i], exits->counts[exits->used[i]]);
        exits->counts[exits->used[i]] = 0;
    }
    exits->used_count = 0;
}

void line_leave_cache(floor_line *line) {
    if (line->cached) {
        memcpy(line->memory, line->cached->bytes, (size_t)line->layout->size.state_bytes);
    } else if (line->outline) {
        outline_fill_in(line->layout, line->outline->bytes, line->memory);
    }
    line->cached = line->outline = NULL;
}

static void come_to_rest(floor_line *line) {
    if (line->clock != NO_ID) {
        event_unload(line->layout, line->memory, line->clock);
        line->clock = NO_ID;
    }
}

// Runs the line in its own memory up to `until` ticks into the shift. Its exits are left to post.
static void run_line(const factory_floor *floor, floor_line *line, int until, bool *touched) {
    factory_engine *engine = floor->engine;
    line_leave_cache(line);
    if (line->ran == NO_ID) {
        state_begin_shift(line->layout, line->memory, line_open_taps(line));
        line->ran = 0;
    }
    int ticks = until - line->ran;
    line->ran = (int16_t)until;
    if (ticks == 0) {
        return;
    }
    if (engine->kind == ENGINE_REFERENCE && !floor->tallies) {
        come_to_rest(line);
        reference_run(line->layout, line->memory, ticks, engine->wheel.offers, &engine->exits);
        return;
    }
    if (line->clock > CLOCK_LIMIT) {
        come_to_rest(line);
    }
    if (line->clock == NO_ID) {
        event_load(line->layout, line->memory);
        line->clock = 0;
    }
    event_run(&engine->wheel, line->layout, line->memory, line->clock, ticks, &engine->exits,
              (event_watch){floor->tallies ? &floor->tallies[line - floor->lines] : NULL, touched});
    line->clock = (int16_t)(line->clock + ticks);
}

void line_catch_up(const factory_floor *floor, floor_line *line) {
    site_disturb(floor);
    if (line->standing.status == LINE_RUNNING) {
        run_line(floor, line, (int)(floor->tick % SHIFT_TICKS), NULL);
        post_exits(floor, line);
    }
    line_leave_cache(line);
    come_to_rest(line);
}

void floor_catch_up(const factory_floor *floor) {
    for (int i = 0; i < floor->line_count; i++) {
        line_catch_up(floor, &floor->lines[i]);
    }
}

const uint8_t *line_state_between_shifts(floor_line *line) {
    come_to_rest(line);
    if (line->outline) {
        outline_fill_in(line->layout, line->outline->bytes, line->memory);
    }
    return line->cached ? line->cached->bytes : line->memory;
}

static void flush_cache(factory_engine *engine) {
    for (int i = 0; i < LENGTH(engine->floors); i++) {
        site_disturb(engine->floors[i]);
        for (int line = 0; line < engine->floors[i]->line_count; line++) {
            line_leave_cache(&engine->floors[i]->lines[line]);
        }
    }
    cache_clear(&engine->cache);
    engine->cache.use.flushes++;
}

// Whole shifts, through the cache.

static void post_step(const factory_floor *floor, const floor_line *line, const cached_step *step) {
    for (int i = 0; i < step->exit_count; i++) {
        post_exit(floor, line, step->exits[i].item, step->exits[i].count);
    }
    floor->engine->cache.use.hits++;
}

// Returns the step that it adds, or NULL if the shift did not start in the cache.
static const cached_step *run_and_remember(factory_floor *floor, floor_line *line) {
    shift_cache *cache = &floor->engine->cache;
    const line_layout *layout = line->layout;
    if (!cache_has_room(cache, layout)) {
        flush_cache(floor->engine);
    }
    bool outlines = line->habit.method == USES_OUTLINES;
    cached_state *from = outlines ? line->outline : line->cached, *to;
    line_leave_cache(line);
    run_line(floor, line, SHIFT_TICKS,
             from && outlines ? cache_watch(cache, layout, line->memory) : NULL);
    come_to_rest(line);
    if (outlines) {
        to = line->outline = cache_outline(cache, layout, line->memory);
    } else {
        to = line->cached = cache_state(cache, layout, line->memory);
    }
    const cached_step *step = from ? cache_add_step(cache, layout, from, line_open_taps(line), to,
                                                    line->memory, &floor->engine->exits)
                                   : NULL;
    post_exits(floor, line);
    cache->use.misses++;
    line->habit.misses++;
    return step;
}

static inline bool follow_state(factory_floor *floor, floor_line *line) {
    const cached_step *step = cache_step(line->layout, line->cached, line_open_taps(line));
    if (step) {
        line->cached = step->to;
        if (line->habit.misses > 0 && ++line->habit.shifts == HITS_TO_FORGIVE) {
            line->habit.misses = 0;
        }
        post_step(floor, line, step);
    }
    return step;
}

static const cached_step *follow_outline(factory_floor *floor, floor_line *line) {
    const cached_step *step =
        cache_outline_step(line->layout, line->outline, line_open_taps(line), line->memory);
    if (step) {
        line->outline = step->to;
        line->habit.misses -= line->habit.misses > 0;
        hidden_change_apply(step->hidden, line->memory);
        post_step(floor, line, step);
    }
    return step;
}

static void run_by_outlines(factory_floor *floor, floor_line *line) {
    line_habit *habit = &line->habit;
    shift_cache *cache = &floor->engine->cache;
    // While it stood still, its site may have had its whole state stored.
    if (line->cached && cache_has_room(cache, line->layout)) {
        line_leave_cache(line);
        line->outline = cache_outline(cache, line->layout, line->memory);
    }
    const cached_step *step = line->outline ? follow_outline(floor, line) : NULL;
    step = step ?: run_and_remember(floor, line);
    habit->shifts++;
    habit->drift += step ? step->hidden->drift : 0;
    if (step && !habit->drift) { // it repeats after all, so the states of one cycle will do
        *habit = (line_habit){USES_STATES, .misses = -habit->shifts - 1};
    } else if (habit->misses >= MISSES_TO_GIVE_UP) {
        *habit = (line_habit){USES_NO_CACHE};
    } else if (!step || habit->shifts == LONGEST_REPEAT) {
        *habit = (line_habit){USES_OUTLINES, habit->misses};
    }
}

static void run_shift(factory_floor *floor, floor_line *line) {
    const shift_cache *cache = &floor->engine->cache;
    line_habit *habit = &line->habit;
    bool fits = cache->limit && (line_known(line) || cache_can_hold(cache, line->layout));
    if (!fits || floor->tallies || habit->method == USES_NO_CACHE) {
        run_line(floor, line, SHIFT_TICKS, NULL);
        post_exits(floor, line);
        if (habit->method == USES_NO_CACHE && ++habit->shifts == SHIFTS_GIVEN_UP) {
            *habit = (line_habit){USES_OUTLINES};
        }
    } else if (habit->method == USES_OUTLINES) {
        run_by_outlines(floor, line);
    } else {
        run_and_remember(floor, line);
        habit->shifts = 0;
        if (habit->misses > MISSES_TO_OUTLINE) {
            *habit = (line_habit){USES_OUTLINES};
        }
    }
}

inline void line_end_shift(factory_floor *floor, floor_line *line) {
    if (line->standing.status == LINE_RUNNING &&
        !(line->cached && !floor->tallies && follow_state(floor, line))) {
        run_shift(floor, line);
    }
    line->ran = NO_ID;
}

void floor_end_shift(factory_floor *floor) {
    for (int i = 0; i < floor->line_count; i++) {
        line_end_shift(floor, &floor->lines[i]);
    }
}
