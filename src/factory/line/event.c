#include "factory/line/event.h"

#include "factory/line/belt_run.h"

typedef struct {
    line_layout layout;
    uint8_t *memory;
    event_wheel *wheel;
    int16_t *wake_at;
    line_exits *exits;
    line_tally *tally;
    bool *touched;
    int start, now, end;
    int entry_count, contender_count, starter_count;
} event_line;

HOT node_ports *ports_of(const event_line *line, const line_node *node) {
    return (node_ports *)(line->memory + node->ports);
}

// A copy with facts that the caller has checked, so that the compiler drops the other cases.
HOT line_node known_as(const line_node *node, node_kind kind) {
    line_node copy = *node;
    copy.kind = (uint8_t)kind;
    return copy;
}

// Scheduling. Waking a node needlessly does no harm, so a wake is only ever brought forward.

HOT void wake(event_line *line, int index, int time) {
    if (time >= line->wake_at[index]) { // which is never later than the end of this call
        return;
    }
    line->wake_at[index] = (int16_t)time;
    event_wheel *wheel = line->wheel;
    unsigned tick = (unsigned)(time - line->start);
    int entry = ++line->entry_count;
    if (__builtin_expect(entry >= wheel->entry_capacity, false)) {
        event_grow_entries(wheel);
    }
    wheel->entries[entry] = (wheel_entry){index, wheel->first[tick]};
    wheel->first[tick] = entry;
    wheel->busy[tick / 64] |= UINT64_C(1) << tick % 64;
}

// Only meaningful for a run once its give_at has been seen not to be NEVER.
HOT int item_offered(const event_line *line, const line_node *node) {
    if (node->kind == NODE_RUN) {
        const belt_run *run = belt_run_of(line->memory, node);
        return run->slots[run->head].item;
    }
    return holder_offer(&line->layout, node, state_holder(line->memory, node));
}

// When the node could take the item, or NEVER if something else must happen first.
HOT int opens_to(const event_line *line, const line_node *node, int item) {
    bool wanted = node->kind == NODE_RUN ||
                  holder_wants(&line->layout, node, state_holder(line->memory, node), item);
    return wanted ? ports_of(line, node)->take_at : NEVER;
}

HOT int output_opens(const event_line *line, const line_node *node, int output, int item) {
    const line_node *taker = &line->layout.nodes[node_outputs(&line->layout, node)[output].node];
    return output_allows(node, output, item) ? opens_to(line, taker, item) : NEVER;
}

// When the node could next give an item, from `soonest`; or `limit`, if not before then.
HOT int giving_time(const event_line *line, const line_node *node, int soonest, int limit) {
    int time = MAX(soonest, ports_of(line, node)->give_at);
    int item = time < limit ? item_offered(line, node) : NO_ID;
    for (int output = 0; item != NO_ID && output < node->output_count; output++) {
        int opens = output_opens(line, node, output, item);
        limit = MIN(limit, MAX(time, opens));
    }
    return limit;
}

HOT void plan_giving(event_line *line, int index, const line_node *node) {
    wake(line, index, giving_time(line, node, line->now + 1, line->wake_at[index]));
}

HOT void made_room(event_line *line, const line_node *node) {
    const line_link *inputs = node_inputs(&line->layout, node);
    for (int i = 0; i < node->input_count; i++) {
        const line_node *giver = &line->layout.nodes[inputs[i].node];
        int time = MAX(line->now + 1, ports_of(line, giver)->give_at);
        int item = time < line->wake_at[inputs[i].node] ? item_offered(line, giver) : NO_ID;
        if (item != NO_ID) {
            int opens = opens_to(line, node, item);
            wake(line, inputs[i].node, MAX(time, opens));
        }
    }
}

// Moving items.

HOT void touch(const event_line *line, int index) {
    if (line->touched) {
        line->touched[index] = true;
    }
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
        holder_give(node, holder, line->now);
    }
    if (node->output_count > 1) {
        node_ports *ports = ports_of(line, node);
        ports->give_turn = give_turn_after(node, ports->give_turn, output);
    }
    if (was_full) {
        made_room(line, node);
    }
}

HOT void take_item(event_line *line, line_link link, const line_node *node, int item) {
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
        plan_giving(line, link.node, node);
    }
}

HOT void pass_item(event_line *line, const line_node *node, int output, int item) {
    if (__builtin_expect(line->tally != NULL, false)) {
        event_tally_item(&line->tally->links[node->first_link + (uint32_t)output], item);
    }
    give_item(line, node, output);
    line_link link = node_outputs(&line->layout, node)[output];
    const line_node *taker = &line->layout.nodes[link.node];
    touch(line, link.node);
    if (__builtin_expect(link.collapses == item, false)) {
        exits_add(line->exits, EXIT_COLLAPSED, 1);
    } else if (taker->kind == NODE_RUN) {
        line_node run = known_as(taker, NODE_RUN);
        take_item(line, link, &run, item);
    } else {
        take_item(line, link, taker, item);
    }
}

// The first output in turn that can take the node's item now, or NO_ID.
HOT int choose_output(const event_line *line, const line_node *node, int *item) {
    const node_ports *ports = ports_of(line, node);
    *item = ports->give_at > line->now ? NO_ID : item_offered(line, node);
    for (int attempt = 0; *item != NO_ID && attempt < node->output_count; attempt++) {
        int output = node->output_count == 1 ? 0 : output_to_try(node, ports->give_turn, attempt);
        if (output_opens(line, node, output, *item) <= line->now) {
            return output;
        }
    }
    return NO_ID;
}

// Whether another node could yet offer the taker an item in this tick.
HOT bool may_be_contested(const event_line *line, const line_node *taker) {
    if (taker->input_count == 1) {
        return false;
    }
    bool rival = line->contender_count > 0;
    for (int i = 0; i < taker->input_count; i++) {
        rival |= line->wake_at[node_inputs(&line->layout, taker)[i].node] == line->now;
    }
    return rival;
}

// One round among the contenders, as in the reference engine. Those with nowhere left to try drop
// out, and that includes the last round's winners.
HOT void settle_contests(event_line *line) {
    event_wheel *wheel = line->wheel;
    int staying = 0, contested = 0;
    for (int i = 0; i < line->contender_count; i++) {
        int index = wheel->contenders[i], item;
        const line_node *node = &line->layout.nodes[index];
        int output = choose_output(line, node, &item);
        if (output == NO_ID) {
            plan_giving(line, index, node);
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

HOT void try_start(event_line *line, int index, const line_node *node) {
    const line_craft *craft = &line->layout.crafts[node->craft];
    part_holder *holder = state_holder(line->memory, node);
    bool started = machine_start(node, craft, holder, line->now);
    if (started) {
        wake(line, index, holder->done_at);
        made_room(line, node);
    }
    if (__builtin_expect(line->tally != NULL, false)) {
        event_tally_start(&line->tally->nodes[index], craft, holder, started);
    }
}

HOT void visit(event_line *line, int index, const line_node *node) {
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
    int item, output = choose_output(line, node, &item);
    if (output != NO_ID) {
        touch(line, index);
        int taker = node_outputs(&line->layout, node)[output].node;
        if (may_be_contested(line, &line->layout.nodes[taker])) {
            line->wheel->contenders[line->contender_count++] = index;
            return;
        }
        pass_item(line, node, output, item);
    }
    plan_giving(line, index, node);
}

HOT void visit_as(event_line *line, int index, node_kind kind, int output_count) {
    line_node node = known_as(&line->layout.nodes[index], kind);
    node.output_count = (uint8_t)output_count;
    node.flags &= output_count == 1 ? (uint8_t)~NODE_HAS_FIRST : UINT8_MAX;
    visit(line, index, &node);
}

HOT void run_tick(event_line *line, int entry) {
    do {
        int index = line->wheel->entries[entry].node;
        const line_node *node = &line->layout.nodes[index];
        entry = line->wheel->entries[entry].next;
        if (line->wake_at[index] != line->now) {
            continue;
        }
        if (node->kind == NODE_RUN && node->output_count == 1 && node->item == NO_ID) {
            visit_as(line, index, NODE_RUN, 1);
        } else if (node->kind == NODE_RUN && node->output_count == 2) {
            visit_as(line, index, NODE_RUN, 2);
        } else if (node->kind == NODE_MACHINE && node->output_count == 1) {
            visit_as(line, index, NODE_MACHINE, 1);
        } else {
            visit(line, index, node);
        }
    } while (entry);
    while (line->contender_count) {
        settle_contests(line);
    }
    while (line->starter_count) {
        int index = line->wheel->starters[--line->starter_count];
        line_node machine = known_as(&line->layout.nodes[index], NODE_MACHINE);
        try_start(line, index, &machine);
    }
}

HOT int first_wake(const event_line *line, const line_node *node) {
    int time = line->end;
    if (node->kind == NODE_MACHINE) {
        const part_holder *holder = state_holder(line->memory, node);
        const line_craft *craft = &line->layout.crafts[node->craft];
        bool starts = holder->done_at == NEVER && machine_has_room(craft, holder) &&
                      machine_has_inputs(craft, holder);
        time = starts ? line->now : MIN(time, holder->done_at);
    }
    return node->output_count ? giving_time(line, node, line->now, time) : time;
}

void event_run(event_wheel *wheel, const line_layout *layout, uint8_t *memory, int now, int ticks,
               line_exits *exits, event_watch watch) {
    assert(ticks <= SHIFT_TICKS && layout->size.node_count <= wheel->node_capacity);
    event_line line = {*layout,       memory, wheel, wheel->wake_at, exits, watch.tally,
                       watch.touched, now,    now,   now + ticks};
    for (int i = 0; i < line.layout.size.node_count; i++) {
        line.wake_at[i] = (int16_t)line.end;
        wake(&line, i, first_wake(&line, &line.layout.nodes[i]));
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
