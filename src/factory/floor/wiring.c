#include "factory/floor/wiring.h"

#include "factory/floor/effects.h"

enum { FROM_BEHIND, FROM_LEFT, FROM_RIGHT, FROM_AHEAD };

static int edge_index(const machine_def *type, const factory_part *part, part_edge wanted) {
    for (int index = 0;; index++) {
        part_edge edge = part_edge_at(type, part, index);
        if (edge.outward == wanted.outward && tile_key(edge.tile) == tile_key(wanted.tile)) {
            return index;
        }
    }
}

// What orders a part's inputs, for an item that moves onto `tile` heading `dir`.
static int side_entered(const floor_draft *draft, int taker, floor_tile tile, part_dir dir) {
    static const int by_turn[DIR_COUNT] = {FROM_BEHIND, FROM_LEFT, FROM_AHEAD, FROM_RIGHT};
    const factory_part *part = &draft->parts[taker].part;
    const machine_def *type = draft_type(draft, taker);
    return part_kind_carries(type->kind)
               ? by_turn[part_dir_turned(dir, -(int)part->dir)]
               : edge_index(type, part, (part_edge){tile, part_dir_turned(dir, 2)});
}

static part_facing facing_of(const floor_draft *draft, int index) {
    return (part_facing){draft_type(draft, index)->kind, draft->parts[index].part.dir};
}

// Without this, splitters and tunnel exits would make a staircase that no entrance is needed for.
bool wiring_passes_sideways(part_kind giver, part_kind taker, part_dir heading) {
    bool level = heading == DIR_EAST || heading == DIR_WEST;
    return taker != PART_TUNNEL_OUT &&
           (level || giver == PART_TUNNEL_OUT || taker == PART_TUNNEL_IN);
}

static bool wire_across(const floor_draft *draft, floor_wiring *wiring, int from, part_edge edge) {
    floor_tile tile = tile_toward(edge.tile, edge.outward);
    int to = draft_at(draft, tile);
    if (to == NO_ID || draft->parts[to].effect.forbidden) {
        return false;
    }
    part_facing giver = facing_of(draft, from), taker = facing_of(draft, to);
    if (draft->parts[to].pretence.belt_ticks && !part_kind_carries(giver.kind)) {
        taker.kind = PART_BELT;
    }
    bool joined = part_gives_to(giver, taker, edge.outward);
    if (draft->rules.count && plot_rule_of_kind(draft->data, &draft->rules, RULE_SIDEWAYS)) {
        joined &= wiring_passes_sideways(giver.kind, taker.kind, edge.outward);
    }
    if (joined) {
        arrput(wiring->wires, ((part_wire){from, to, side_entered(draft, to, tile, edge.outward)}));
    }
    return joined;
}

static bool wire_side(const floor_draft *draft, floor_wiring *wiring, int from, part_side side) {
    const factory_part *part = &draft->parts[from].part;
    part_edge edge = {part_tile(part, 0), part_side_dir(part->dir, side)};
    return wire_across(draft, wiring, from, edge);
}

static void wire_tunnel(const floor_draft *draft, floor_wiring *wiring, int from) {
    int exit = draft_tunnel_exit(draft, from);
    if (exit != NO_ID && !draft->parts[exit].effect.forbidden) {
        arrput(wiring->wires, ((part_wire){from, exit, FROM_BEHIND}));
    }
}

static void tie_neighbors(const floor_draft *draft, floor_wiring *wiring, int part) {
    const machine_def *type = draft_type(draft, part);
    const part_effect *effect = &draft->parts[part].effect;
    int buffer = type->kind == PART_GATE ? draft_gate_buffer(draft, part) : NO_ID;
    if (buffer != NO_ID) {
        arrput(wiring->ties, ((part_tie){part, buffer}));
    }
    for (int edge = 0; effect->coolers && edge < part_edge_count(type); edge++) {
        int other = draft_neighbor(draft, part, edge);
        if (other != NO_ID && draft_type(draft, other)->kind == PART_COOLER) {
            arrput(wiring->ties, ((part_tie){part, other}));
        }
    }
}

// Tries the edges by which it may give, in the order that it serves them.
static void wire_outputs(const floor_draft *draft, floor_wiring *wiring, int from) {
    const factory_part *part = &draft->parts[from].part;
    const machine_def *type = draft_type(draft, from);
    switch (part_kinds[type->kind].gives) {
    case GIVES_AHEAD:
        wire_side(draft, wiring, from, SIDE_FRONT);
        break;
    case GIVES_THREE_WAYS:
        wiring->has_first[from] = wire_side(draft, wiring, from, part->first) &&
                                  part_kinds[type->kind].settings & HAS_FIRST_SIDE;
        for (part_side side = 0; side < SIDE_COUNT; side++) {
            if (side != part->first) {
                wire_side(draft, wiring, from, side);
            }
        }
        break;
    case GIVES_UNDERGROUND:
        wire_tunnel(draft, wiring, from);
        break;
    case GIVES_TO_CARRIERS:
        for (int index = 0; index < part_edge_count(type); index++) {
            wire_across(draft, wiring, from, part_edge_at(type, part, index));
        }
        break;
    case GIVES_NOTHING:
        break;
    }
}

static void order_inputs(floor_wiring *wiring, int part_count) {
    part_wire *wires = wiring->wires;
    int *filled = NEW_ARRAY(int, part_count);
    for (int i = 0; i < LENGTH(wires); i++) {
        wiring->first_input[wires[i].to + 1]++;
    }
    for (int part = 0; part < part_count; part++) {
        wiring->first_input[part + 1] += wiring->first_input[part];
    }
    for (int i = 0; i < LENGTH(wires); i++) {
        int *inputs = wiring->inputs + wiring->first_input[wires[i].to];
        int port = filled[wires[i].to]++;
        for (; port > 0 && wires[inputs[port - 1]].side > wires[i].side; port--) {
            inputs[port] = inputs[port - 1];
            wires[inputs[port]].port = port;
        }
        inputs[port] = i;
        wires[i].port = port;
    }
    free(filled);
}

floor_wiring wiring_of(floor_draft *draft) {
    effects_settle(draft);
    int count = LENGTH(draft->parts);
    floor_wiring wiring = {.first_output = NEW_ARRAY(int, count + 1),
                           .first_input = NEW_ARRAY(int, count + 1),
                           .has_first = NEW_ARRAY(bool, count)};
    for (int part = 0; part < count; part++) {
        if (!draft->parts[part].effect.forbidden) {
            wire_outputs(draft, &wiring, part);
        }
        tie_neighbors(draft, &wiring, part);
        wiring.first_output[part + 1] = LENGTH(wiring.wires);
    }
    wiring.inputs = NEW_ARRAY(int, LENGTH(wiring.wires));
    order_inputs(&wiring, count);
    effects_trace_foam(draft, &wiring);
    return wiring;
}

void wiring_free(floor_wiring *wiring) {
    arrfree(wiring->wires);
    arrfree(wiring->ties);
    free(wiring->first_output);
    free(wiring->inputs);
    free(wiring->first_input);
    free(wiring->has_first);
}

int *wiring_join_lines(const floor_draft *draft, const floor_wiring *wiring) {
    int *leaders = groups_new(LENGTH(draft->parts));
    for (int i = 0; i < LENGTH(wiring->wires); i++) {
        groups_join(leaders, wiring->wires[i].from, wiring->wires[i].to);
    }
    for (int i = 0; i < LENGTH(wiring->ties); i++) {
        groups_join(leaders, wiring->ties[i].a, wiring->ties[i].b);
    }
    return leaders;
}

group_list wiring_lines(const floor_draft *draft, const floor_wiring *wiring) {
    int count = LENGTH(draft->parts);
    int *leaders = wiring_join_lines(draft, wiring);
    int *keys = NEW_ARRAY(int, count);
    int line_count = 0;
    for (int part = 0; part < count; part++) {
        int leader = groups_leader(leaders, part);
        keys[part] = !part_kind_joins_lines(draft_type(draft, part)->kind) ? NO_ID
                     : leader == part                                      ? line_count++
                                                                           : keys[leader];
    }
    for (int part = 0; part < count; part++) {
        keys[part] = keys[part] == NO_ID ? line_count : keys[part];
    }
    group_list lines = groups_list(keys, count, line_count + 1);
    free(keys);
    free(leaders);
    return lines;
}
