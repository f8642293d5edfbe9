// The event engine's working memory, its form of a line, and its tallies.
#include "base/memory.h"
#include "factory/line/belt_run.h"
#include "factory/line/event.h"

// Its only taker, if the way there lets every item through; or NULL.
static const line_node *sole_taker(const line_layout *layout, const line_node *node) {
    const line_link *output = node_outputs(layout, node);
    bool sole =
        node->output_count == 1 && output->collapses == NO_ID && !(node->flags & NODE_HAS_FIRST);
    return sole ? &layout->nodes[output->node] : NULL;
}

static bool gives_alone(const line_layout *layout, const line_node *node, node_kind taker_kind) {
    const line_node *taker = sole_taker(layout, node);
    return taker && taker->kind == taker_kind && taker->input_count == 1;
}

static bool is_lone_machine(const line_layout *layout, const line_node *node) {
    bool lone = node->kind == NODE_MACHINE && gives_alone(layout, node, NODE_RUN);
    for (int i = 0; lone && i < node->input_count; i++) {
        const line_node *feeder = &layout->nodes[node_inputs(layout, node)[i].node];
        lone = feeder->kind == NODE_RUN && sole_taker(layout, feeder);
    }
    return lone;
}

static event_route route_of_run(const line_layout *layout, const line_node *node) {
    const line_node *taker = sole_taker(layout, node);
    return !taker                                  ? ROUTE_ANY
           : is_lone_machine(layout, taker)        ? ROUTE_LONE_FEEDER
           : gives_alone(layout, node, NODE_CHEST) ? ROUTE_LONE_RUN_TO_CHEST
           : gives_alone(layout, node, NODE_RUN)   ? ROUTE_LONE_RUN_TO_RUN
           : taker->kind == NODE_RUN               ? ROUTE_RUN_TO_RUN
           : taker->kind == NODE_BUFFER            ? ROUTE_RUN_TO_BUFFER
                                                   : ROUTE_ANY;
}

static event_route route_of(const line_layout *layout, const line_node *node) {
    const line_node *taker = sole_taker(layout, node);
    switch (node->kind) {
    case NODE_RUN:
        return route_of_run(layout, node);
    case NODE_BUFFER:
        return ROUTE_BUFFER;
    case NODE_MACHINE:
        return is_lone_machine(layout, node)      ? ROUTE_LONE_MACHINE
               : taker && taker->kind == NODE_RUN ? ROUTE_MACHINE_TO_RUN
                                                  : ROUTE_ANY;
    case NODE_SUPPLY:
        return gives_alone(layout, node, NODE_RUN) ? ROUTE_LONE_SUPPLY : ROUTE_ANY;
    default:
        return ROUTE_ANY;
    }
}

// One block, with the links after the actors.
static event_actor *cast_actors(const line_layout *layout) {
    size_t count = (size_t)layout->size.node_count, link_count = (size_t)layout->size.link_count;
    event_actor *actors = memory_zeroed(1, count * sizeof *actors + link_count * sizeof(void *));
    event_actor **links = (event_actor **)(actors + count);
    for (size_t i = 0; i < link_count; i++) {
        links[i] = &actors[layout->links[i].node];
    }
    for (size_t i = 0; i < count; i++) {
        const line_node *node = &layout->nodes[i];
        actors[i] = (event_actor){.links = links + node->first_link,
                                  .craft = layout_craft_of(layout, node),
                                  .route = (uint8_t)route_of(layout, node),
                                  .node = *node};
        if (node->output_count) {
            actors[i].taker = actors[i].links[0];
            actors[i].port = (unsigned)node_outputs(layout, node)->port & 0x7fU;
        }
    }
    return actors;
}

void event_reserve(event_wheel *wheel, line_layout *layout) {
    layout->actors = layout->actors ?: cast_actors(layout);
    if (layout->size.node_count <= wheel->node_capacity) {
        return;
    }
    int capacity = MAX(layout->size.node_count, 2 * wheel->node_capacity);
    event_free(wheel);
    wheel->node_capacity = capacity;
    wheel->contenders = NEW_ARRAY(event_actor *, capacity);
    wheel->contested = NEW_ARRAY(event_actor *, capacity);
    // After a NULL, each may be there twice: once on waking, and once on taking.
    wheel->last_starter = wheel->starters = NEW_ARRAY(event_actor *, 1 + 2 * capacity);
    wheel->offers = NEW_ARRAY(best_offer, capacity);
    for (int i = 0; i < capacity; i++) {
        wheel->offers[i].giver = NO_ID;
    }
}

void event_free(event_wheel *wheel) {
    free(wheel->contenders);
    free(wheel->contested);
    free(wheel->starters);
    free(wheel->offers);
    *wheel = (event_wheel){0};
}

void event_load(const line_layout *layout, uint8_t *memory) {
    for (int i = 0; i < layout->size.node_count; i++) {
        if (layout->nodes[i].kind == NODE_RUN) {
            belt_run_load(memory, &layout->nodes[i]);
        }
    }
}

void event_unload(const line_layout *layout, uint8_t *memory, int now) {
    for (int i = 0; i < layout->size.node_count; i++) {
        if (layout->nodes[i].kind == NODE_RUN) {
            belt_run_unload(memory, &layout->nodes[i], now);
        }
    }
    state_rebase_holders(layout, memory, now);
}

void event_tally_item(item_tally **counts, int item) {
    for (int i = 0; i < LENGTH(*counts); i++) {
        if ((*counts)[i].item == item) {
            (*counts)[i].count++;
            return;
        }
    }
    arrput(*counts, ((item_tally){item, 1}));
}

void event_tally_start(node_tally *tally, const line_craft *craft, const part_holder *holder,
                       bool started) {
    if (started) {
        tally->crafts++;
    } else if (holder->done_at == NEVER) {
        *(machine_has_room(craft, holder) ? &tally->starved : &tally->blocked) += 1;
    }
}
