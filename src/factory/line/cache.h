// The cache of whole shifts. For one shift a line is a pure function of its state and its open
// taps, so each state is stored once, with a step to the next for each way the taps have stood.
// Outlines are stored as states are, with a step for each way the hidden words have stood too.
#pragma once

#include "base/arena.h"
#include "factory/engine.h"
#include "factory/line/outline.h"
#include "factory/line/rules.h"

typedef struct cached_state cached_state;

typedef struct cached_step {
    cached_state *to;
    struct cached_step *other;   // from the same state
    const uint8_t *open;         // of the taps that are not plain
    const hidden_change *hidden; // NULL unless it is between outlines
    int exit_count;
    item_count exits[]; // `item` is an exit's number
} cached_step;

struct cached_state {
    table_entry entry;
    uint64_t layout : 63; // its serial
    uint64_t is_outline : 1;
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

    // Working memory for outlines, in stb_ds arrays.
    uint8_t *before, *drawn;
    uint32_t *change;
    bool *touched;
} shift_cache;

void cache_free(shift_cache *cache);

// Whether a state and a step of this layout are sure to fit: now, or in the cache when empty.
bool cache_has_room(const shift_cache *cache, const line_layout *layout);
bool cache_can_hold(const shift_cache *cache, const line_layout *layout);
void cache_clear(shift_cache *cache);

uint64_t cache_hash(const line_layout *layout, const uint8_t *memory);
// Each finds or adds the state, which is at rest, or its outline.
cached_state *cache_state(shift_cache *cache, const line_layout *layout, uint8_t *memory);
cached_state *cache_outline(shift_cache *cache, const line_layout *layout, const uint8_t *memory);

// Before a shift from an outline: notes the state, and gives a cleared mark for each node.
bool *cache_watch(shift_cache *cache, const line_layout *layout, const uint8_t *memory);
// After a shift, which has left `memory` at rest.
const cached_step *cache_add_step(shift_cache *cache, const line_layout *layout, cached_state *from,
                                  const uint8_t *open, cached_state *to, const uint8_t *memory,
                                  const line_exits *exits);

static inline bool step_has_taps(const cached_step *step, const line_layout *layout,
                                 const uint8_t *open) {
    size_t switches = (size_t)(layout->size.tap_count - layout->size.plain_taps);
    return !switches || !memcmp(step->open, open + layout->size.plain_taps, switches);
}

static inline const cached_step *cache_step(const line_layout *layout, const cached_state *from,
                                            const uint8_t *open) {
    const cached_step *step = from->steps;
    while (step && !step_has_taps(step, layout, open)) {
        step = step->other;
    }
    return step;
}

// The step from an outline that suits the hidden words in `memory`, or NULL.
const cached_step *cache_outline_step(const line_layout *layout, cached_state *from,
                                      const uint8_t *open, const uint8_t *memory);
