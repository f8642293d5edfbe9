#include "factory/line/cache.h"

#include "base/hash.h"

// What an allocation may cost beyond its size: padding, and a state's share of the table.
enum { OVERHEAD_BYTES = 32 };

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
           step_bytes(layout, exits + layout->size.tap_count) + 3 * OVERHEAD_BYTES;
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

cached_state *cache_state(shift_cache *cache, const line_layout *layout, uint8_t *memory) {
    size_t size = (size_t)layout->size.state_bytes;
    uint64_t hash = cache_hash(layout, memory);
    for (table_entry *entry = table_chain(&cache->states, hash); entry; entry = entry->next) {
        cached_state *known = (cached_state *)entry;
        if (entry->hash == hash && known->layout == layout->serial &&
            !memcmp(known->bytes, memory, size)) {
            return known;
        }
    }
    cached_state *state = arena_zeroed(&cache->steps, 1, charge(cache, state_header_bytes(layout)));
    state->layout = layout->serial;
    state->bytes = memory_copy(memory, charge(cache, size));
    state->power = state_needs(layout, memory, state->needs);
    table_add(&cache->states, &state->entry, hash);
    return state;
}

void cache_add_step(shift_cache *cache, const line_layout *layout, cached_state *from,
                    const uint8_t *open, cached_state *to, const line_exits *exits) {
    cached_step *step =
        arena_zeroed(&cache->steps, 1, charge(cache, step_bytes(layout, exits->used_count)));
    step->to = to;
    step->exit_count = exits->used_count;
    for (int i = 0; i < exits->used_count; i++) {
        step->exits[i] = (item_count){exits->used[i], exits->counts[exits->used[i]]};
    }
    step->open = memcpy(step->exits + step->exit_count, open + layout->size.plain_taps,
                        (size_t)(layout->size.tap_count - layout->size.plain_taps));
    step->other = from->steps;
    from->steps = step;
}
