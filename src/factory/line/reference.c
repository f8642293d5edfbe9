#include "factory/line/rules.h"

typedef struct {
    const line_layout *layout;
    uint8_t *memory;
    best_offer *offers; // by the node that they are made to
    line_exits *exits;
    int now;
} reference;

static holder_part part_of(const reference *line, const line_node *node) {
    return (holder_part){node->kind, node, layout_craft_of(line->layout, node),
                         state_holder(line->memory, node)};
}

static int item_ready(const reference *line, const line_node *node) {
    if (node->kind == NODE_RUN) {
        const tile_cell *cell = state_cells(line->memory, node);
        return cell->wait ? NO_ID : cell->item;
    }
    const part_holder *holder = state_holder(line->memory, node);
    return holder->ports.give_at > line->now ? NO_ID : holder_offer(part_of(line, node));
}

static bool can_take(const reference *line, const line_node *node, int item) {
    if (node->kind == NODE_RUN) {
        const tile_cell *cell = state_cells(line->memory, node);
        return cell->item == NO_ID && !cell->wait;
    }
    const part_holder *holder = state_holder(line->memory, node);
    return holder->ports.take_at <= line->now &&
           holder_wants(line->layout, part_of(line, node), item);
}

static int give_turn(const reference *line, const line_node *node) {
    return node->kind == NODE_RUN ? state_cells(line->memory, node)->give_turn
                                  : state_holder(line->memory, node)->ports.give_turn;
}

static int take_turn(const reference *line, const line_node *node) {
    return node->kind == NODE_RUN ? state_cells(line->memory, node)->take_turn
                                  : state_holder(line->memory, node)->ports.take_turn;
}

// Offers the node's item to the first output in turn that can take it, if there is one.
static bool offer(reference *line, int giver) {
    const line_node *node = &line->layout->nodes[giver];
    int item = item_ready(line, node);
    for (int attempt = 0; item != NO_ID && attempt < node->output_count; attempt++) {
        int output = output_to_try(node, give_turn(line, node), attempt);
        line_link link = node_outputs(line->layout, node)[output];
        const line_node *taker = &line->layout->nodes[link.node];
        if (output_allows(node, output, item) && can_take(line, taker, item)) {
            int rank = input_rank(taker, take_turn(line, taker), link.port);
            best_offer *best = &line->offers[link.node];
            if (best->giver == NO_ID || rank < best->rank) {
                *best = (best_offer){giver, output, rank};
            }
            return true;
        }
    }
    return false;
}

static void pass_item(reference *line, const line_node *giver, int output) {
    line_link link = node_outputs(line->layout, giver)[output];
    const line_node *taker = &line->layout->nodes[link.node];
    int item = item_ready(line, giver);

    uint8_t turn = give_turn_after(giver, give_turn(line, giver), output);
    if (giver->kind == NODE_RUN) {
        tile_cell *cell = state_cells(line->memory, giver);
        *cell = cell_make(NO_ID, 1, cell->take_turn, turn); // it was full when the tick began
    } else {
        part_holder *holder = state_holder(line->memory, giver);
        holder_give(part_of(line, giver), line->now);
        holder->ports.give_turn = turn;
    }

    if (link.collapses == item) {
        exits_add(line->exits, EXIT_COLLAPSED, 1);
        return;
    }
    turn = turn_after(link.port, taker->input_count);
    if (taker->kind == NODE_RUN) {
        tile_cell *cell = state_cells(line->memory, taker);
        *cell = cell_make(item, taker->period - 1, turn, cell->give_turn);
    } else {
        part_holder *holder = state_holder(line->memory, taker);
        holder_take(part_of(line, taker), item, line->now, line->exits);
        holder->ports.take_turn = turn;
    }
}

// All offer at once, and each part takes its best offer. Returns whether any was turned down.
static bool pass_round(reference *line) {
    int count = line->layout->size.node_count, unmet = 0;
    for (int i = 0; i < count; i++) {
        unmet += offer(line, i);
    }
    for (int i = 0; unmet && i < count; i++) {
        best_offer *best = &line->offers[i];
        if (best->giver != NO_ID) {
            pass_item(line, &line->layout->nodes[best->giver], best->output);
            best->giver = NO_ID;
            unmet--;
        }
    }
    return unmet > 0;
}

static void run_tick(reference *line) {
    const line_layout *layout = line->layout;
    const line_node *end = layout->nodes + layout->size.node_count;
    for (const line_node *node = layout->nodes; node < end; node++) {
        if (node->kind == NODE_MACHINE && state_holder(line->memory, node)->done_at == line->now) {
            machine_finish(node, &layout->crafts[node->craft], state_holder(line->memory, node),
                           line->exits);
        }
    }
    while (pass_round(line)) {
        // Those turned down try their other sides.
    }
    for (const line_node *node = layout->nodes; node < end; node++) {
        if (node->kind == NODE_MACHINE) {
            machine_start(node, &layout->crafts[node->craft], state_holder(line->memory, node),
                          line->now);
        } else if (node->kind == NODE_RUN && state_cells(line->memory, node)->wait) {
            state_cells(line->memory, node)->wait--;
        }
    }
}

void reference_run(const line_layout *layout, uint8_t *memory, int ticks, best_offer *offers,
                   line_exits *exits) {
    assert(layout->size.node_count == layout->size.part_count);
    for (int i = 0; i < layout->size.node_count; i++) {
        offers[i].giver = NO_ID;
    }
    reference line = {layout, memory, offers, exits, 0};
    for (; line.now < ticks; line.now++) {
        run_tick(&line);
    }
    state_rebase_holders(layout, memory, ticks);
}
