// Running one line, on whichever engine its floor has.
#include "factory/floor/inside.h"

// Storing states that never come round again only slows a line down and crowds out the others.
enum { MISSES_TO_GIVE_UP = 16384, SHIFTS_GIVEN_UP = 8 * MISSES_TO_GIVE_UP };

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

static void leave_cache(floor_line *line) {
    if (line->cached) {
        memcpy(line->memory, line->cached->bytes, (size_t)line->layout->size.state_bytes);
        line->cached = NULL;
    }
}

static void come_to_rest(floor_line *line) {
    if (line->clock != NO_ID) {
        event_unload(line->layout, line->memory, line->clock);
        line->clock = NO_ID;
    }
}

// Runs the line in its own memory up to `until` ticks into the shift. Its exits are left to post.
static void run_line(const factory_floor *floor, floor_line *line, int until) {
    factory_engine *engine = floor->engine;
    leave_cache(line);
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
              floor->tallies ? &floor->tallies[line - floor->lines] : NULL);
    line->clock = (int16_t)(line->clock + ticks);
}

void line_catch_up(const factory_floor *floor, floor_line *line) {
    if (line->standing.status == LINE_RUNNING) {
        run_line(floor, line, (int)(floor->tick % SHIFT_TICKS));
        post_exits(floor, line);
    }
    leave_cache(line);
    come_to_rest(line);
}

void floor_catch_up(const factory_floor *floor) {
    for (int i = 0; i < floor->line_count; i++) {
        line_catch_up(floor, &floor->lines[i]);
    }
}

const uint8_t *line_state_between_shifts(floor_line *line) {
    come_to_rest(line);
    return line->cached ? line->cached->bytes : line->memory;
}

static void flush_cache(factory_engine *engine) {
    for (int i = 0; i < LENGTH(engine->floors); i++) {
        for (int line = 0; line < engine->floors[i]->line_count; line++) {
            leave_cache(&engine->floors[i]->lines[line]);
        }
    }
    cache_clear(&engine->cache);
    engine->cache.use.flushes++;
}

static void run_and_remember(factory_floor *floor, floor_line *line) {
    shift_cache *cache = &floor->engine->cache;
    if (!cache_has_room(cache, line->layout)) {
        flush_cache(floor->engine);
    }
    cached_state *from = line->cached;
    run_line(floor, line, SHIFT_TICKS);
    come_to_rest(line);
    line->cached = cache_state(cache, line->layout, line->memory);
    if (from) {
        cache_add_step(cache, line->layout, from, line_open_taps(line), line->cached,
                       &floor->engine->exits);
    }
    cache->use.misses++;
    line->misses = line->misses + 1 < MISSES_TO_GIVE_UP ? line->misses + 1 : -SHIFTS_GIVEN_UP;
}

static bool follow_step(factory_floor *floor, floor_line *line) {
    const cached_step *step = cache_step(line->layout, line->cached, line_open_taps(line));
    if (!step) {
        return false;
    }
    line->cached = step->to;
    line->misses = 0;
    for (int i = 0; i < step->exit_count; i++) {
        post_exit(floor, line, step->exits[i].item, step->exits[i].count);
    }
    floor->engine->cache.use.hits++;
    return true;
}

void floor_end_shift(factory_floor *floor) {
    const shift_cache *cache = &floor->engine->cache;
    bool caching = cache->limit && !floor->tallies;
    for (int i = 0; i < floor->line_count; i++) {
        floor_line *line = &floor->lines[i];
        if (line->standing.status == LINE_RUNNING &&
            !(caching && line->cached && follow_step(floor, line))) {
            if (caching && line->misses >= 0 && cache_can_hold(cache, line->layout)) {
                run_and_remember(floor, line);
            } else {
                run_line(floor, line, SHIFT_TICKS);
                line->misses += line->misses < 0;
            }
            post_exits(floor, line);
        }
        line->ran = NO_ID;
    }
}
