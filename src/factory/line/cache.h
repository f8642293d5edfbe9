// The cache of whole shifts. For one shift a line is a pure function of its state and its open
// taps, so each state is stored once, with a step to the next for each way the taps have stood.
#pragma once

#include "base/arena.h"
#include "factory/engine.h"
#include "factory/line/rules.h"

typedef struct cached_state cached_state;

typedef struct cached_step {
    cached_state *to;
    struct cached_step *other; // from the same state, with other taps open
    const uint8_t *open;       // of the taps that are not plain
    int exit_count;
    item_count exits[]; // `item` is an exit's number
} cached_step;

struct cached_state {
    table_entry entry;
    uint64_t layout; // its serial
    uint8_t *bytes;
    cached_step *steps;
    int64_t power;   // as state_needs gives them
    int32_t needs[]; // by tap
};

typedef struct {
    hash_table states;
    arena steps; // and states but for their bytes, so that following steps touches little memory
    size_t limit;
    engine_cache_use use;
} shift_cache;

// Whether a state and a step of this layout are sure to fit: now, or in the cache when empty.
bool cache_has_room(const shift_cache *cache, const line_layout *layout);
bool cache_can_hold(const shift_cache *cache, const line_layout *layout);
void cache_clear(shift_cache *cache);

uint64_t cache_hash(const line_layout *layout, const uint8_t *memory);
// Finds or adds the state, which is at rest.
cached_state *cache_state(shift_cache *cache, const line_layout *layout, uint8_t *memory);
void cache_add_step(shift_cache *cache, const line_layout *layout, cached_state *from,
                    const uint8_t *open, cached_state *to, const line_exits *exits);

static inline const cached_step *cache_step(const line_layout *layout, const cached_state *from,
                                            const uint8_t *open) {
    size_t switches = (size_t)(layout->size.tap_count - layout->size.plain_taps);
    const cached_step *step = from->steps;
    while (step && switches && memcmp(step->open, open + layout->size.plain_taps, switches) != 0) {
        step = step->other;
    }
    return step;
}
