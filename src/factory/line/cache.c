#include "factory/line/cache.h"

#include "base/hash.h"

// What an allocation may cost beyond its size: padding, and a state's share of the table.
enum { OVERHEAD_BYTES = 32 };

// From one outline. Trying more would be slower than running the shift.
enum { MOST_STEPS = 256 };

void cache_free(shift_cache *cache) {
    cache_clear(cache);
    arrfree(cache->before);
    arrfree(cache->drawn);
    arrfree(cache->change);
    arrfree(cache->touched);
}

static size_t state_header_bytes(const line_layout *layout) {
    return sizeof(cached_state) + (size_t)layout->size.tap_count * sizeof(int32_t);
}

static size_t step_bytes(const line_layout *layout, int exit_count) {
    return sizeof(cached_step) + (size_t)exit_count * sizeof(item_count) +
           (size_t)(layout->size.tap_count - layout->size.plain_taps);
}

static size_t most_bytes(const line_layout *layout) {
    int exits = MIN(CONTENT_MAX_ITEMS, SHIFT_TICKS * layout->size.node_count);
    return state_header_bytes(layout) + (size_t)layout->size.state_bytes +
           step_bytes(layout, exits + layout->size.tap_count) + hidden_change_most_bytes(layout) +
           4 * OVERHEAD_BYTES;
}

bool cache_has_room(const shift_cache *cache, const line_layout *layout) {
    return cache->use.bytes + most_bytes(layout) <= cache->limit;
}

bool cache_can_hold(const shift_cache *cache, const line_layout *layout) {
    return most_bytes(layout) <= cache->limit;
}

void cache_clear(shift_cache *cache) {
    for (size_t i = 0; i < cache->states.chain_count; i++) {
        for (table_entry *entry = cache->states.chains[i]; entry; entry = entry->next) {
            free(((cached_state *)entry)->bytes);
        }
    }
    table_free(&cache->states);
    arena_free(&cache->steps);
    cache->use.bytes = 0;
}

static size_t charge(shift_cache *cache, size_t bytes) {
    cache->use.bytes += bytes + OVERHEAD_BYTES;
    cache->use.peak_bytes = MAX(cache->use.peak_bytes, cache->use.bytes);
    return bytes;
}

uint64_t cache_hash(const line_layout *layout, const uint8_t *memory) {
    return hash_bytes(0, memory, (size_t)layout->size.state_bytes) + layout->serial;
}

static cached_state *find_or_add(shift_cache *cache, const line_layout *layout, uint8_t *memory,
                                 bool is_outline) {
    size_t size = (size_t)layout->size.state_bytes;
    uint64_t hash = cache_hash(layout, memory);
    for (table_entry *entry = table_chain(&cache->states, hash); entry; entry = entry->next) {
        cached_state *known = (cached_state *)entry;
        if (entry->hash == hash && known->layout == layout->serial &&
            known->is_outline == is_outline && !memcmp(known->bytes, memory, size)) {
            return known;
        }
    }
    cached_state *state = arena_zeroed(&cache->steps, 1, charge(cache, state_header_bytes(layout)));
    state->layout = layout->serial & INT64_MAX;
    state->is_outline = is_outline;
    state->bytes = memory_copy(memory, charge(cache, size));
    state->power = state_needs(layout, memory, state->needs);
    table_add(&cache->states, &state->entry, hash);
    return state;
}

cached_state *cache_state(shift_cache *cache, const line_layout *layout, uint8_t *memory) {
    return find_or_add(cache, layout, memory, false);
}

cached_state *cache_outline(shift_cache *cache, const line_layout *layout, const uint8_t *memory) {
    arrsetlen(cache->drawn, (size_t)layout->size.state_bytes);
    outline_draw(layout, memory, cache->drawn);
    return find_or_add(cache, layout, cache->drawn, true);
}

bool *cache_watch(shift_cache *cache, const line_layout *layout, const uint8_t *memory) {
    arrsetlen(cache->before, (size_t)layout->size.state_bytes);
    arrsetlen(cache->touched, (size_t)layout->size.node_count);
    memcpy(cache->before, memory, (size_t)layout->size.state_bytes);
    return memset(cache->touched, false, (size_t)layout->size.node_count);
}

static const hidden_change *keep_change(shift_cache *cache, const line_layout *layout,
                                        outlined_state before, outlined_state after) {
    arrsetlen(cache->change, hidden_change_most_bytes(layout) / sizeof *cache->change);
    size_t size =
        hidden_change_find(layout, before, after, cache->touched, (hidden_change *)cache->change);
    return memcpy(arena_zeroed(&cache->steps, 1, charge(cache, size)), cache->change, size);
}

const cached_step *cache_add_step(shift_cache *cache, const line_layout *layout, cached_state *from,
                                  const uint8_t *open, cached_state *to, const uint8_t *memory,
                                  const line_exits *exits) {
    cached_step *step =
        arena_zeroed(&cache->steps, 1, charge(cache, step_bytes(layout, exits->used_count)));
    step->to = to;
    step->exit_count = exits->used_count;
    for (int i = 0; i < exits->used_count; i++) {
        step->exits[i] = (item_count){exits->used[i], exits->counts[exits->used[i]]};
    }
    step->open = memcpy(step->exits + step->exit_count, open + layout->size.plain_taps,
                        (size_t)(layout->size.tap_count - layout->size.plain_taps));
    if (from->is_outline) {
        step->hidden = keep_change(cache, layout, (outlined_state){cache->before, from->bytes},
                                   (outlined_state){memory, to->bytes});
    }
    step->other = from->steps;
    from->steps = step;
    return step;
}

// The latest to be used comes first, and the stalest are dropped.
const cached_step *cache_outline_step(const line_layout *layout, cached_state *from,
                                      const uint8_t *open, const uint8_t *memory) {
    cached_step **link = &from->steps;
    for (int tried = 0; *link && tried < MOST_STEPS; tried++, link = &(*link)->other) {
        cached_step *step = *link;
        if (hidden_change_fits(step->hidden, memory) && step_has_taps(step, layout, open)) {
            *link = step->other;
            step->other = from->steps;
            from->steps = step;
            return step;
        }
    }
    *link = NULL;
    return NULL;
}
