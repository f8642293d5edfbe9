#include "factory/line/state.h"

#include "factory/line/rules.h"

size_t state_part_bytes(const line_node *node) {
    if (node->kind == NODE_RUN) {
        return sizeof(tile_cell);
    }
    size_t places = node->kind == NODE_BUFFER ? node->length : node->kind == NODE_MACHINE;
    return sizeof(part_holder) + places * sizeof(int16_t);
}

static uint8_t fit_turn(int turn, int count) {
    return (uint8_t)(turn < count ? turn : 0);
}

static int turn_takers(const line_node *node) {
    return node->output_count - !!(node->flags & NODE_HAS_FIRST);
}

static tile_cell fit_cell(const line_node *node, int index, const tile_cell *old) {
    if (!old) {
        return cell_make(NO_ID, 0, 0, 0);
    }
    return cell_make(old->item, old->item == NO_ID ? 0 : MIN(old->wait, node->period - 1),
                     index == 0 ? fit_turn(old->take_turn, node->input_count) : 0,
                     index == node->length - 1 ? fit_turn(old->give_turn, turn_takers(node)) : 0);
}

static void set_holder(part_holder *holder, const line_node *node, const part_holder *old) {
    memset(holder, 0, state_part_bytes(node));
    holder->done_at = NEVER;
    if (!old) {
        return;
    }
    *holder = *old;
    holder->ports.take_turn = fit_turn(old->ports.take_turn, node->input_count);
    holder->ports.give_turn = fit_turn(old->ports.give_turn, turn_takers(node));
    bool bursts = node->flags & (NODE_TAKES_IN_BURSTS | NODE_GIVES_IN_BURSTS);
    int longest_wait = node->period * (bursts ? PART_BURST : 1);
    holder->ports.take_at = (int16_t)MIN(old->ports.take_at, longest_wait);
    holder->ports.give_at = (int16_t)MIN(old->ports.give_at, longest_wait);
    if (old->done_at != NEVER) {
        holder->done_at = (int16_t)MIN(old->done_at, node->period);
    }
    if (node->kind == NODE_BUFFER) {
        assert(old->queued <= node->length);
        memcpy(holder->queue, old->queue, old->queued * sizeof(int16_t));
    } else if (node->kind == NODE_MACHINE) {
        *machine_carry(holder) = (int16_t)machine_carried(old);
    }
}

void state_set_part(uint8_t *memory, const line_node *node, int index, const void *old) {
    if (node->kind == NODE_RUN) {
        state_cells(memory, node)[index] = fit_cell(node, index, old);
    } else {
        set_holder(state_holder(memory, node), node, old);
    }
}

static bool has_tray(const line_node *node) {
    return (node->kind == NODE_SUPPLY || node->kind == NODE_STATION) && node->item != NO_ID;
}

int64_t state_needs(const line_layout *layout, uint8_t *memory, int32_t *amounts) {
    int64_t power = 0;
    if (!layout->size.tap_count && !layout->size.generators) {
        return power;
    }
    for (int tap = 0; tap < layout->size.tap_count; tap++) {
        amounts[tap] = tap == layout->size.season_tap;
    }
    for (int i = 0; i < layout->size.node_count; i++) {
        const line_node *node = &layout->nodes[i];
        if (has_tray(node)) {
            amounts[node->tap] += MAX(0, node->length - state_holder(memory, node)->tray);
            if (node->kind == NODE_STATION && node->input_count) {
                amounts[node->tap + 1] = SHIFT_TICKS / node->period;
            }
        } else if (node->kind == NODE_GENERATOR) {
            const line_craft *craft = &layout->crafts[node->craft];
            const part_holder *holder = state_holder(memory, node);
            power += holder->burning > 1 || machine_has_inputs(craft, holder) ? craft->power : 0;
        }
    }
    return power;
}

static void stoke(const line_craft *craft, part_holder *holder) {
    if (holder->burning) {
        holder->burning--;
    }
    if (!holder->burning && machine_has_inputs(craft, holder)) {
        machine_use_inputs(craft, holder);
        holder->burning = craft->shifts;
    }
}

static bool gate_opens(const line_layout *layout, uint8_t *memory, const line_node *gate) {
    if (gate->buffer == NO_ID) {
        return false;
    }
    int held = state_holder(memory, &layout->nodes[gate->buffer])->queued;
    return gate->flags & NODE_OPENS_OVER ? held > gate->level : held < gate->level;
}

void state_begin_shift(const line_layout *layout, uint8_t *memory, const uint8_t *open) {
    if (!layout->size.tap_count && !layout->size.generators && !layout->size.gates) {
        return;
    }
    for (int i = 0; i < layout->size.node_count; i++) {
        const line_node *node = &layout->nodes[i];
        if (has_tray(node)) {
            part_holder *holder = state_holder(memory, node);
            if (node->tap < layout->size.plain_taps || open[node->tap]) {
                holder->tray = MAX(holder->tray, node->length);
            }
            holder->open = node->kind == NODE_STATION && open[node->tap + 1];
        } else if (node->kind == NODE_GENERATOR) {
            stoke(&layout->crafts[node->craft], state_holder(memory, node));
        } else if (node->flags & NODE_IS_GATE) {
            state_holder(memory, node)->shut = gate_opens(layout, memory, node) ? 0 : node->length;
        } else if (node->kind == NODE_MACHINE && node->tap != NO_ID) {
            state_holder(memory, node)->inputs[SEASON_INPUT] = open[node->tap] ? SEASON_SUPPLY : 0;
        }
    }
}

void state_rebase_holders(const line_layout *layout, uint8_t *memory, int now) {
    for (int i = 0; i < layout->size.node_count; i++) {
        if (layout->nodes[i].kind == NODE_RUN) {
            continue;
        }
        part_holder *holder = state_holder(memory, &layout->nodes[i]);
        holder->ports.take_at = (int16_t)MAX(0, holder->ports.take_at - now);
        holder->ports.give_at = (int16_t)MAX(0, holder->ports.give_at - now);
        if (holder->done_at != NEVER) {
            holder->done_at = (int16_t)(holder->done_at - now);
        }
    }
}
