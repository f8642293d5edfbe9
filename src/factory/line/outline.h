// A state's outline: the state, less what its sleeping nodes hold.
//
// A starved row of even splitters counts in binary, so its state doesn't repeat. But the count is
// kept by parts that are nearly always asleep, in their turns and half-filled trays, and a shift
// wakes only a few of them. With those words hidden, what is left soon repeats.
//
// A node sleeps while no time is running in it. Its neighbors can then tell only what it offers
// and what it has room for, and the outline keeps those. So a shift is a pure function of the
// outline, the open taps, and the hidden words of the nodes that it touches.
#pragma once

#include "factory/line/state.h"

// Writes the outline of a state at rest. It is as long as the state.
void outline_draw(const line_layout *layout, const uint8_t *state, uint8_t *outline);
// Makes a whole state of `memory`, in which only the words that the outline hides need be right.
void outline_fill_in(const line_layout *layout, const uint8_t *outline, uint8_t *memory);

typedef struct {
    uint32_t at; // in the state
    uint16_t was, becomes;
} hidden_word;

// What one shift does to the hidden words.
typedef struct {
    uint32_t drift; // over several shifts these add up to 0 if the whole state has come round
    int read_count; // the words that it depends on, which come first
    int count;      // with those that it only hides
    hidden_word words[];
} hidden_change;

typedef struct {
    const uint8_t *state, *outline;
} outlined_state;

// Room enough for any change to this layout.
size_t hidden_change_most_bytes(const line_layout *layout);
// Works out the change, given which nodes the shift `touched`. Returns its size in bytes.
size_t hidden_change_find(const line_layout *layout, outlined_state before, outlined_state after,
                          const bool *touched, hidden_change *change);

static inline uint16_t state_word(const uint8_t *memory, uint32_t at) {
    uint16_t word;
    memcpy(&word, memory + at, sizeof word);
    return word;
}

static inline void state_set_word(uint8_t *memory, uint32_t at, uint16_t word) {
    memcpy(memory + at, &word, sizeof word);
}

static inline bool hidden_change_fits(const hidden_change *change, const uint8_t *memory) {
    for (int i = 0; i < change->read_count; i++) {
        if (state_word(memory, change->words[i].at) != change->words[i].was) {
            return false;
        }
    }
    return true;
}

static inline void hidden_change_apply(const hidden_change *change, uint8_t *memory) {
    for (int i = 0, count = change->count; i < count; i++) {
        state_set_word(memory, change->words[i].at, change->words[i].becomes);
    }
}
