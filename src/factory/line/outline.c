#include "factory/line/outline.h"

#include "factory/line/rules.h"

// No item, count, wait or pair of turns has either value. Of a hidden count, the second says that
// it is full, or that it is the next to leave.
enum { HIDDEN = 0xfffc, HIDDEN_MARKED = HIDDEN + 1, WORD = sizeof(uint16_t) };

static bool is_hidden(uint16_t word) {
    return (word | 1) == HIDDEN_MARKED;
}

static void hide(void *word, bool marked) {
    state_set_word(word, 0, marked ? HIDDEN_MARKED : HIDDEN);
}

// Drawing.

static void hide_cell_turns(tile_cell *cell) {
    hide(&cell->item + 1, false);
}

// Its items, if it has any, are queued at its end.
static bool run_sleeps(const line_node *node, const tile_cell *cells) {
    for (int tile = 0; tile < node->length; tile++) {
        if (cells[tile].wait ||
            (tile > 0 && cells[tile].item == NO_ID && cells[tile - 1].item != NO_ID)) {
            return false;
        }
    }
    return true;
}

static void outline_run(const line_node *node, tile_cell *cells) {
    int last = node->length - 1;
    if (!run_sleeps(node, cells)) {
        return;
    }
    for (int tile = 1; tile < last && cells[last].item != NO_ID; tile++) {
        hide(&cells[tile].item, false);
    }
    if (node->input_count > 1) {
        hide_cell_turns(&cells[0]);
    }
    if (node->output_count > 1) {
        hide_cell_turns(&cells[last]);
    }
}

// The season may come with the next shift, so it counts as being there.
static bool machine_may_start(const line_node *node, const line_craft *craft,
                              const part_holder *actual) {
    part_holder holder = *actual;
    if (node->tap != NO_ID) {
        holder.inputs[SEASON_INPUT] = SEASON_SUPPLY;
    }
    return machine_can_start(craft, &holder);
}

static void outline_machine(const line_craft *craft, part_holder *holder) {
    int next = machine_next_output(holder);
    for (int i = 0; i < craft->input_count; i++) {
        hide(&holder->inputs[i], !machine_has_room_for(craft, holder, i));
    }
    for (int i = 0; next != NO_ID && i < craft->output_count; i++) {
        hide(&holder->outputs[i], i == next);
    }
    if (craft->waste) {
        hide(machine_carry(holder), false);
    }
}

static void outline_queue(const line_node *node, part_holder *holder) {
    hide(&holder->queued, holder->queued == node->length);
    for (int place = 1; place < node->length; place++) {
        hide(&holder->queue[place], false);
    }
}

static void outline_holder(const line_layout *layout, const line_node *node, part_holder *holder) {
    if (holder->ports.take_at || holder->ports.give_at || holder->done_at != NEVER) {
        return;
    }
    if (node->kind == NODE_MACHINE) {
        if (machine_may_start(node, &layout->crafts[node->craft], holder)) {
            return;
        }
        outline_machine(&layout->crafts[node->craft], holder);
    } else if (node->kind == NODE_BUFFER && holder->queued && !layout->size.gates) {
        outline_queue(node, holder); // a gate would count it without touching it
    }
    if (node->input_count > 1 || node->output_count > 1) {
        hide(&holder->ports.take_turn, false); // and give_turn
    }
}

void outline_draw(const line_layout *layout, const uint8_t *state, uint8_t *outline) {
    memcpy(outline, state, (size_t)layout->size.state_bytes);
    for (int i = 0; i < layout->size.node_count; i++) {
        const line_node *node = &layout->nodes[i];
        if (node->kind == NODE_RUN) {
            outline_run(node, state_cells(outline, node));
        } else {
            outline_holder(layout, node, state_holder(outline, node));
        }
    }
}

static inline void fill_in_words(const uint8_t *restrict outline, uint8_t *restrict memory,
                                 uint32_t size) {
    for (uint32_t at = 0; at < size; at += WORD) {
        uint16_t word = state_word(outline, at), held = state_word(memory, at);
        state_set_word(memory, at, is_hidden(word) ? held : word);
    }
}

// Analysis does this at every shift. With blocks of a fixed size, the compiler uses vectors.
void outline_fill_in(const line_layout *layout, const uint8_t *outline, uint8_t *memory) {
    enum { BLOCK = 16 };
    uint32_t size = (uint32_t)layout->size.state_bytes, at = 0;
    for (; at + BLOCK <= size; at += BLOCK) {
        fill_in_words(outline + at, memory + at, BLOCK);
    }
    fill_in_words(outline + at, memory + at, size - at);
}

// Changes.

size_t hidden_change_most_bytes(const line_layout *layout) {
    return sizeof(hidden_change) + (size_t)layout->size.state_bytes / WORD * sizeof(hidden_word);
}

// A word's part in a sum over the whole state.
static uint32_t weigh(uint32_t at, uint16_t word) {
    uint64_t mixed = ((uint64_t)at << 16 | word) * UINT64_C(0x9e3779b97f4a7c15);
    return (uint32_t)((mixed ^ mixed >> 32) * UINT64_C(0xd6e8feb86659fd93) >> 32);
}

static hidden_word word_between(outlined_state before, outlined_state after, uint32_t at) {
    return (hidden_word){at, state_word(before.state, at), state_word(after.state, at)};
}

size_t hidden_change_find(const line_layout *layout, outlined_state before, outlined_state after,
                          const bool *touched, hidden_change *change) {
    uint32_t size = (uint32_t)layout->size.state_bytes;
    int count = 0, last = layout->size.node_count - 1;
    for (int i = 0; i <= last; i++) {
        uint32_t end = i < last ? layout->nodes[i + 1].state : size;
        for (uint32_t at = layout->nodes[i].state; touched[i] && at < end; at += WORD) {
            if (is_hidden(state_word(before.outline, at))) {
                change->words[count++] = word_between(before, after, at);
            }
        }
    }
    change->read_count = count;
    change->drift = 0;
    for (uint32_t at = 0; at < size; at += WORD) {
        hidden_word word = word_between(before, after, at);
        if (word.was != word.becomes) {
            change->drift += weigh(at, word.becomes) - weigh(at, word.was);
        }
        if (is_hidden(state_word(after.outline, at)) &&
            !is_hidden(state_word(before.outline, at))) {
            change->words[count++] = word;
        }
    }
    change->count = count;
    return sizeof *change + (size_t)count * sizeof(hidden_word);
}
