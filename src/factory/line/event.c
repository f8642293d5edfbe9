#include "factory/line/event.h"

#include "base/memory.h"
#include "factory/line/belt_run.h"

// The inner loop is one function, so that all of this can stay in registers.
#define HOT static inline __attribute__((always_inline))

typedef struct {
    line_layout layout;
    uint8_t *memory;
    event_wheel *wheel;
    int16_t *wake_at;
    line_exits *exits;
    line_tally *tally;
    int start, now, end;
    int entry_count, contender_count, starter_count;
} event_line;

HOT node_ports *ports_of(const event_line *line, const line_node *node) {
    return (node_ports *)(line->memory + node->ports);
}

// Scheduling. Waking a node needlessly does no harm, so a wake is only ever brought forward.

static void grow_entries(event_wheel *wheel) {
    wheel->entry_capacity = MAX(256, 2 * wheel->entry_capacity);
    wheel->entries =
        memory_resize(wheel->entries, (size_t)wheel->entry_capacity * sizeof(wheel_entry));
}

HOT void wake(event_line *line, int index, int time) {
    if (time >= line->wake_at[index]) { // never later than the end of this call
        return;
    }
    line->wake_at[index] = (int16_t)time;
    event_wheel *wheel = line->wheel;
    unsigned tick = (unsigned)(time - line->start);
    int entry = ++line->entry_count;
    if (entry >= wheel->entry_capacity) {
        grow_entries(wheel);
    }
    wheel->entries[entry] = (wheel_entry){index, wheel->first[tick]};
    wheel->first[tick] = entry;
    wheel->busy[tick / 64] |= UINT64_C(1) << tick % 64;
}

HOT int item_offered(const event_line *line, const line_node *node) {
    if (node->kind == NODE_RUN) {
        const belt_run *run = belt_run_of(line->memory, node);
        return run->count ? run->slots[run->head].item : NO_ID;
    }
    return holder_offer(&line->layout, node, state_holder(line->memory, node));
}

// When an output could take the item, or NEVER if something else must happen first.
HOT int output_opens(const event_line *line, const line_node *node, int output, int item) {
    const line_node *taker = &line->layout.nodes[node_outputs(&line->layout, node)[output].node];
    bool wanted = output_allows(node, output, item) &&
                  (taker->kind == NODE_RUN ||
                   holder_wants(&line->layout, taker, state_holder(line->memory, taker), item));
    return wanted ? ports_of(line, taker)->take_at : NEVER;
}

// Wakes the node when it could next give an item, which is not before `soonest`.
HOT void plan_giving(event_line *line, int index, int soonest) {
    const line_node *node = &line->layout.nodes[index];
    int time = MAX(soonest, ports_of(line, node)->give_at);
    if (time >= line->wake_at[index]) {
        return;
    }
    int item = item_offered(line, node), opens = NEVER;
    for (int output = 0; item != NO_ID && output < node->output_count; output++) {
        opens = MIN(opens, output_opens(line, node, output, item));
    }
    wake(line, index, MAX(time, opens));
}

HOT void made_room(event_line *line, const line_node *node) {
    const line_link *inputs = node_inputs(&line->layout, node);
    for (int i = 0; i < node->input_count; i++) {
        plan_giving(line, inputs[i].node, line->now + 1);
    }
}

// Moving items.

static void tally_item(item_tally **counts, int item) {
    for (int i = 0; i < LENGTH(*counts); i++) {
        if ((*counts)[i].item == item) {
            (*counts)[i].count++;
            return;
        }
    }
    arrput(*counts, ((item_tally){item, 1}));
}

HOT void give_item(event_line *line, const line_node *node, int output) {
    bool was_full;
    if (node->kind == NODE_RUN) {
        belt_run *run = belt_run_of(line->memory, node);
        was_full = run->count == node->length;
        belt_run_give(run, node, line->now);
    } else {
        part_holder *holder = state_holder(line->memory, node);
        was_full = node->kind == NODE_BUFFER && holder->queued == node->length;
        holder_give(&line->layout, node, holder, line->now);
    }
    if (node->output_count > 1) {
        node_ports *ports = ports_of(line, node);
        ports->give_turn = give_turn_after(node, ports->give_turn, output);
    }
    if (was_full) {
        made_room(line, node);
    }
}

HOT void take_item(event_line *line, line_link link, int item) {
    const line_node *node = &line->layout.nodes[link.node];
    bool was_empty;
    if (node->kind == NODE_RUN) {
        belt_run *run = belt_run_of(line->memory, node);
        was_empty = run->count == 0;
        belt_run_take(run, node, item, line->now);
    } else {
        part_holder *holder = state_holder(line->memory, node);
        was_empty = node->kind == NODE_BUFFER && holder->queued == 0;
        holder_take(&line->layout, node, holder, item, line->now, line->exits);
        if (node->kind == NODE_MACHINE && holder->done_at == NEVER) {
            line->wheel->starters[line->starter_count++] = link.node;
        }
    }
    if (node->input_count > 1) {
        ports_of(line, node)->take_turn = turn_after(link.port, node->input_count);
    }
    if (was_empty) {
        plan_giving(line, link.node, line->now + 1);
    }
}

HOT void pass_item(event_line *line, const line_node *node, int output, int item) {
    if (line->tally) {
        tally_item(&line->tally->links[node->first_link + (uint32_t)output], item);
    }
    give_item(line, node, output);
    take_item(line, node_outputs(&line->layout, node)[output], item);
}

// The first output in turn that can take the item now, or NO_ID.
HOT int choose_output(const event_line *line, const line_node *node, int item) {
    const node_ports *ports = ports_of(line, node);
    if (item == NO_ID || ports->give_at > line->now) {
        return NO_ID;
    }
    for (int attempt = 0; attempt < node->output_count; attempt++) {
        int output = output_to_try(node, ports->give_turn, attempt);
        if (output_opens(line, node, output, item) <= line->now) {
            return output;
        }
    }
    return NO_ID;
}

// One round among the contenders, as in the reference engine. Those with nowhere left to try drop
// out, and that includes the last round's winners.
HOT void settle_contests(event_line *line) {
    event_wheel *wheel = line->wheel;
    int staying = 0, contested = 0;
    for (int i = 0; i < line->contender_count; i++) {
        int index = wheel->contenders[i];
        const line_node *node = &line->layout.nodes[index];
        int output = choose_output(line, node, item_offered(line, node));
        if (output == NO_ID) {
            plan_giving(line, index, line->now + 1);
            continue;
        }
        wheel->contenders[staying++] = index;
        line_link link = node_outputs(&line->layout, node)[output];
        const line_node *taker = &line->layout.nodes[link.node];
        int rank = input_rank(taker, ports_of(line, taker)->take_turn, link.port);
        best_offer *best = &wheel->offers[link.node];
        if (best->giver == NO_ID) {
            wheel->contested[contested++] = link.node;
        }
        if (best->giver == NO_ID || rank < best->rank) {
            *best = (best_offer){index, output, rank};
        }
    }
    line->contender_count = staying;
    for (int i = 0; i < contested; i++) {
        best_offer *best = &wheel->offers[wheel->contested[i]];
        const line_node *node = &line->layout.nodes[best->giver];
        pass_item(line, node, best->output, item_offered(line, node));
        best->giver = NO_ID;
    }
}

// A tick.

HOT void visit(event_line *line, int index) {
    const line_node *node = &line->layout.nodes[index];
    line->wake_at[index] = (int16_t)line->end;
    if (node->kind == NODE_MACHINE) {
        part_holder *holder = state_holder(line->memory, node);
        if (holder->done_at == line->now) {
            machine_finish(node, &line->layout.crafts[node->craft], holder, line->exits);
        }
        if (holder->done_at == NEVER) {
            line->wheel->starters[line->starter_count++] = index;
        } else {
            wake(line, index, holder->done_at);
        }
    }
    int item = item_offered(line, node);
    int output = choose_output(line, node, item);
    if (output != NO_ID) {
        int taker = node_outputs(&line->layout, node)[output].node;
        if (line->layout.nodes[taker].input_count > 1) {
            line->wheel->contenders[line->contender_count++] = index;
            return;
        }
        pass_item(line, node, output, item);
    }
    plan_giving(line, index, line->now + 1);
}

static void tally_start(node_tally *tally, const line_craft *craft, const part_holder *holder,
                        bool started) {
    if (started) {
        tally->crafts++;
    } else if (holder->done_at == NEVER) {
        *(machine_has_room(craft, holder) ? &tally->starved : &tally->blocked) += 1;
    }
}

HOT void start_machines(event_line *line) {
    for (int i = 0; i < line->starter_count; i++) {
        int index = line->wheel->starters[i];
        const line_node *node = &line->layout.nodes[index];
        const line_craft *craft = &line->layout.crafts[node->craft];
        part_holder *holder = state_holder(line->memory, node);
        bool started = machine_start(node, craft, holder, line->now);
        if (started) {
            wake(line, index, holder->done_at);
            made_room(line, node);
        }
        if (line->tally) {
            tally_start(&line->tally->nodes[index], craft, holder, started);
        }
    }
    line->starter_count = 0;
}

HOT void run_tick(event_line *line, int entry) {
    for (; entry; entry = line->wheel->entries[entry].next) {
        int index = line->wheel->entries[entry].node;
        if (line->wake_at[index] == line->now) {
            visit(line, index);
        }
    }
    while (line->contender_count) {
        settle_contests(line);
    }
    start_machines(line);
}

HOT void plan_node(event_line *line, int index) {
    const line_node *node = &line->layout.nodes[index];
    line->wake_at[index] = (int16_t)line->end;
    if (node->kind == NODE_MACHINE) {
        const part_holder *holder = state_holder(line->memory, node);
        const line_craft *craft = &line->layout.crafts[node->craft];
        bool starts = holder->done_at == NEVER && machine_has_room(craft, holder) &&
                      machine_has_inputs(craft, holder);
        wake(line, index, starts ? line->now : holder->done_at);
    }
    plan_giving(line, index, line->now);
}

void event_run(event_wheel *wheel, const line_layout *layout, uint8_t *memory, int now, int ticks,
               line_exits *exits, line_tally *tally) {
    assert(ticks <= SHIFT_TICKS && layout->size.node_count <= wheel->node_capacity);
    event_line line = {*layout, memory, wheel, wheel->wake_at, exits, tally, now, now, now + ticks};
    for (int i = 0; i < layout->size.node_count; i++) {
        plan_node(&line, i);
    }
    for (int word = 0; word < COUNT_OF(wheel->busy); word++) {
        while (wheel->busy[word]) {
            int tick = 64 * word + __builtin_ctzll(wheel->busy[word]);
            int entry = wheel->first[tick];
            wheel->busy[word] &= wheel->busy[word] - 1;
            wheel->first[tick] = 0;
            line.now = now + tick;
            run_tick(&line, entry);
        }
    }
}
