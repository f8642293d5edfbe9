#include "factory/floor/compile.h"

#include "factory/floor/effects.h"
#include "factory/line/belt_run.h"

typedef struct {
    line_compiler from;
    const int *members;
    layout_sizes size;
    line_node *nodes; // stb_ds arrays
    line_link *links;
    line_craft *crafts;
    line_tap *taps;
} layout_draft;

static int period_of(const floor_draft *draft, int index) {
    const draft_part *entry = &draft->parts[index];
    if (entry->pretence.belt_ticks) {
        return entry->pretence.belt_ticks;
    }
    int ticks = entry->part.recipe == NO_ID
                    ? draft_type(draft, index)->period_ticks
                    : part_craft_ticks(draft->data, entry->part.type, entry->part.recipe);
    return MAX(2, ticks / MAX(1, entry->pretence.speed_up));
}

// The part that carries straight on from this one, with no fork, join or change of speed; or NO_ID.
static int next_in_run(const line_compiler *compiler, int part) {
    const floor_draft *draft = compiler->draft;
    if (wiring_output_count(compiler->wiring, part) != 1) {
        return NO_ID;
    }
    const part_wire *wire = wiring_output(compiler->wiring, part, 0);
    int next = wire->to;
    bool plain = !wire->collapses && part_is_cell(draft_type(draft, part)) &&
                 part_is_cell(draft_type(draft, next)) &&
                 wiring_input_count(compiler->wiring, next) == 1 &&
                 period_of(draft, part) == period_of(draft, next);
    return plain ? next : NO_ID;
}

static bool starts_run(const line_compiler *compiler, int part) {
    return wiring_input_count(compiler->wiring, part) != 1 ||
           next_in_run(compiler, wiring_input(compiler->wiring, part, 0)->from) == NO_ID;
}

static void order_members(const line_compiler *compiler, int *members, int count) {
    int *by_position = memory_copy(members, (size_t)count * sizeof *members);
    int placed = 0;
    for (int i = 0; i < count; i++) {
        int part = starts_run(compiler, by_position[i]) ? by_position[i] : NO_ID;
        for (; part != NO_ID; part = next_in_run(compiler, part)) {
            members[placed++] = part;
        }
    }
    // A line in which no run starts is one closed loop.
    for (int part = by_position[0]; placed < count; part = next_in_run(compiler, part)) {
        members[placed++] = part;
    }
    free(by_position);
}

line_craft compile_craft(const content *data, machine_id type, recipe_id recipe_index) {
    line_craft craft = {0};
    if (recipe_index == NO_ID) {
        return craft;
    }
    const machine_def *machine = &data->machines[type];
    const recipe_def *recipe = &data->recipes[recipe_index];
    int times = machine->batch;
    craft.shifts = 1;
    if (machine->kind == PART_GENERATOR) {
        int ticks = part_craft_ticks(data, type, recipe_index);
        times *= MAX(1, SHIFT_TICKS / ticks) + (ticks < SHIFT_TICKS && SHIFT_TICKS % ticks);
        craft.shifts = (uint16_t)MAX(1, ticks / SHIFT_TICKS);
        craft.power = machine->power;
    }
    craft.input_count = (uint8_t)recipe->input_count;
    craft.output_count = (uint8_t)recipe->output_count;
    for (int i = 0; i < recipe->input_count; i++) {
        craft.input_items[i] = (int16_t)recipe->inputs[i].item;
        craft.inputs[i] = (uint16_t)MIN(recipe->inputs[i].count * times, INT16_MAX / 2);
    }
    for (int i = 0; i < recipe->output_count; i++) {
        craft.output_items[i] = (int16_t)recipe->outputs[i].item;
        craft.outputs[i] = (uint16_t)(recipe->outputs[i].count * times);
    }
    return craft;
}

static uint16_t craft_index(layout_draft *layout, const draft_part *entry) {
    line_craft craft =
        compile_craft(layout->from.draft->data, entry->part.type, entry->part.recipe);
    for (int i = 0; i < craft.input_count; i++) {
        craft.inputs[i] = entry->pretence.free_inputs >> i & 1 ? 0 : craft.inputs[i];
    }
    craft.waste = entry->effect.waste;
    if (entry->effect.seasonal && craft.shifts) {
        craft.inputs[SEASON_INPUT] = 1;
    }
    for (int i = 0; i < LENGTH(layout->crafts); i++) {
        if (!memcmp(&layout->crafts[i], &craft, sizeof craft)) {
            return (uint16_t)i;
        }
    }
    arrput(layout->crafts, craft);
    return (uint16_t)(LENGTH(layout->crafts) - 1);
}

// What the belts that lead from it can carry in a shift.
static int outlet_size(const floor_draft *draft, const floor_wiring *wiring, int part) {
    int size = 0;
    for (int i = 0; i < wiring_output_count(wiring, part); i++) {
        size += SHIFT_TICKS / period_of(draft, wiring_output(wiring, part, i)->to);
    }
    return size;
}

int compile_tray_size(const floor_draft *draft, const floor_wiring *wiring, int part) {
    return MIN(outlet_size(draft, wiring, part), SHIFT_TICKS / period_of(draft, part));
}

static node_kind node_kind_of(const machine_def *type) {
    static const node_kind by_role[] = {
        [ROLE_CELL] = NODE_RUN,       [ROLE_JUNCTION] = NODE_BUFFER,
        [ROLE_BUFFER] = NODE_BUFFER,  [ROLE_MACHINE] = NODE_MACHINE,
        [ROLE_COOLER] = NODE_COOLER,  [ROLE_GENERATOR] = NODE_GENERATOR,
        [ROLE_SUPPLY] = NODE_SUPPLY,  [ROLE_CHEST] = NODE_CHEST,
        [ROLE_STATION] = NODE_STATION};
    return by_role[part_kinds[type->kind].role];
}

static uint8_t burst_flags(const line_compiler *from, int part, const line_node *node) {
    bool takes = node->kind == NODE_BUFFER || node->kind == NODE_CHEST;
    // A supply that its belts outrun would only empty its tray early, and cheat the slowest.
    // A filter's burst would overflow to the wrong side while its own was still busy.
    bool filtered = node->kind == NODE_BUFFER && node->item != NO_ID;
    bool gives = (node->kind == NODE_BUFFER && !filtered) ||
                 (node->kind == NODE_SUPPLY &&
                  outlet_size(from->draft, from->wiring, part) <= SHIFT_TICKS / node->period);
    if (PART_BURST * node->period > SHIFT_TICKS) {
        return 0;
    }
    return takes && node->input_count > 1    ? NODE_TAKES_IN_BURSTS
           : gives && node->output_count > 1 ? NODE_GIVES_IN_BURSTS
                                             : 0;
}

static void add_node(layout_draft *layout, int first, int length) {
    const line_compiler *from = &layout->from;
    int head = layout->members[first], tail = layout->members[first + length - 1];
    const draft_part *entry = &from->draft->parts[head];
    const machine_def *type = draft_type(from->draft, head);
    line_node node = {.kind = (uint8_t)node_kind_of(type),
                      .first_part = (uint32_t)first,
                      .state = (uint32_t)layout->size.state_bytes,
                      .tap = NO_ID,
                      .period = (uint16_t)period_of(from->draft, head),
                      .length = (uint16_t)length,
                      .item = (int16_t)MAX(entry->part.item, entry->part.filter),
                      .flags = entry->pretence.node_flags,
                      .input_count = (uint8_t)wiring_input_count(from->wiring, head),
                      .output_count = (uint8_t)wiring_output_count(from->wiring, tail)};
    if (node.kind != NODE_RUN) {
        node.flags |= NODE_TAKES_IN_TURN | burst_flags(from, head, &node);
    }
    if (from->wiring->has_first[tail]) {
        node.flags |= NODE_HAS_FIRST;
    }
    if (node.kind == NODE_BUFFER) {
        node.length = (uint16_t)part_queue_size(type);
    } else if (node.kind == NODE_SUPPLY || node.kind == NODE_STATION) {
        node.length = (uint16_t)compile_tray_size(from->draft, from->wiring, head);
    } else if (part_kind_has_recipe(type->kind)) {
        node.craft = craft_index(layout, entry);
    }
    node.ports = node.state;
    layout->size.state_bytes += (int)state_part_bytes(&node) * length;
    layout->size.generators += node.kind == NODE_GENERATOR;
    for (int i = first; i < first + length; i++) {
        from->node_of[layout->members[i]] = LENGTH(layout->nodes);
        layout->size.power += MAX(0, part_power_draw(draft_type(from->draft, layout->members[i])));
    }
    arrput(layout->nodes, node);
}

static void add_nodes(layout_draft *layout) {
    const line_compiler *from = &layout->from;
    const int *members = layout->members;
    for (int first = 0, length; first < layout->size.part_count; first += length) {
        int longest = from->engine->kind == ENGINE_REFERENCE
                          ? 1
                          : belt_run_max_length(period_of(from->draft, members[first]));
        length = 1;
        while (length < MIN(longest, layout->size.part_count - first) &&
               next_in_run(from, members[first + length - 1]) != NO_ID) {
            length++;
        }
        add_node(layout, first, length);
    }
}

static item_id foam_of(const floor_draft *draft) {
    return plot_rule_of_kind(draft->data, &draft->rules, RULE_FOAM)->item;
}

static void link_node(layout_draft *layout, line_node *node) {
    const line_compiler *from = &layout->from;
    const int *parts = layout->members + node->first_part;
    int tail = parts[node_part_count(node) - 1];
    node->first_link = (uint32_t)LENGTH(layout->links);
    for (int i = 0; i < node->output_count; i++) {
        const part_wire *wire = wiring_output(from->wiring, tail, i);
        int16_t collapsing = (int16_t)(wire->collapses ? foam_of(from->draft) : NO_ID);
        arrput(layout->links,
               ((line_link){from->node_of[wire->to], (int16_t)wire->port, collapsing}));
    }
    for (int i = 0; i < node->input_count; i++) {
        const part_wire *wire = wiring_input(from->wiring, parts[0], i);
        arrput(layout->links, ((line_link){from->node_of[wire->from], (int16_t)i, NO_ID}));
    }
    if (node->kind == NODE_RUN) {
        node->ports = (uint32_t)layout->size.memory_bytes;
        layout->size.memory_bytes += (int64_t)(sizeof(belt_run) + node->length * sizeof(run_slot));
    }
}

static const factory_part *part_of(const layout_draft *layout, const line_node *node) {
    return &layout->from.draft->parts[layout->members[node->first_part]].part;
}

static void add_plain_tap(layout_draft *layout, line_node *node) {
    const factory_part *part = part_of(layout, node);
    if (node->kind != NODE_SUPPLY || part->item == NO_ID || part->optional ||
        part->condition.item != NO_ID) {
        return;
    }
    node->tap = 0;
    while (node->tap < LENGTH(layout->taps) && layout->taps[node->tap].item != part->item) {
        node->tap++;
    }
    if (node->tap == LENGTH(layout->taps)) {
        arrput(layout->taps, ((line_tap){.kind = TAP_PLAIN, .item = part->item}));
    }
}

static void add_other_taps(layout_draft *layout, line_node *node) {
    const factory_part *part = part_of(layout, node);
    if (part->item == NO_ID || node->tap != NO_ID) {
        return;
    }
    line_tap tap = {TAP_STATION_OUT, part->item, (int32_t)node->first_part, NO_ID, 0, 0, 0};
    node->tap = LENGTH(layout->taps);
    if (node->kind == NODE_STATION) {
        arrput(layout->taps, tap);
        tap.kind = TAP_STATION_IN;
    } else {
        tap.kind = TAP_SUPPLY;
        tap.condition_item = part->condition.item;
        tap.condition_amount = part->condition.amount;
        tap.condition_over = part->condition.over;
        tap.optional = part->optional;
    }
    arrput(layout->taps, tap);
}

// All of a line's seasonal machines share one tap.
static void add_season_tap(layout_draft *layout, line_node *node) {
    if (node->kind != NODE_MACHINE ||
        !layout->from.draft->parts[layout->members[node->first_part]].effect.seasonal ||
        part_of(layout, node)->recipe == NO_ID) {
        return;
    }
    if (layout->size.season_tap == NO_ID) {
        layout->size.season_tap = LENGTH(layout->taps);
        arrput(layout->taps, ((line_tap){.kind = TAP_SEASON, .condition_item = NO_ID}));
    }
    node->tap = layout->size.season_tap;
}

static void link_gate(layout_draft *layout, line_node *node) {
    const line_compiler *from = &layout->from;
    int gate = layout->members[node->first_part];
    if (draft_type(from->draft, gate)->kind != PART_GATE) {
        return;
    }
    part_condition level = part_of(layout, node)->condition;
    int buffer = draft_gate_buffer(from->draft, gate);
    node->flags |= NODE_IS_GATE | (level.over ? NODE_OPENS_OVER : 0);
    node->level = (uint16_t)MIN(level.amount, UINT16_MAX);
    node->buffer = buffer == NO_ID ? NO_ID : from->node_of[buffer];
    layout->size.gates++;
}

line_layout *compile_line(const line_compiler *compiler, int *members, int count) {
    order_members(compiler, members, count);
    layout_draft layout = {
        .from = *compiler, .members = members, .size = {.part_count = count, .season_tap = NO_ID}};
    add_nodes(&layout);
    layout.size.memory_bytes = layout.size.state_bytes;
    for (int i = 0; i < LENGTH(layout.nodes); i++) {
        link_node(&layout, &layout.nodes[i]);
        add_plain_tap(&layout, &layout.nodes[i]);
    }
    layout.size.plain_taps = LENGTH(layout.taps);
    for (int i = 0; i < LENGTH(layout.nodes); i++) {
        add_other_taps(&layout, &layout.nodes[i]);
        add_season_tap(&layout, &layout.nodes[i]);
        link_gate(&layout, &layout.nodes[i]);
    }
    layout.size.node_count = LENGTH(layout.nodes);
    layout.size.link_count = LENGTH(layout.links);
    layout.size.craft_count = LENGTH(layout.crafts);
    layout.size.tap_count = LENGTH(layout.taps);
    line_layout *shared = layout_share(&compiler->engine->layouts,
                                       &(line_layout){.size = layout.size,
                                                      .nodes = layout.nodes,
                                                      .links = layout.links,
                                                      .crafts = layout.crafts,
                                                      .taps = layout.taps,
                                                      .items = compiler->draft->data->items});
    arrfree(layout.nodes);
    arrfree(layout.links);
    arrfree(layout.crafts);
    arrfree(layout.taps);
    return shared;
}
