#include "factory/floor/effects.h"

int draft_neighbor(const floor_draft *draft, int index, int edge) {
    part_edge side = part_edge_at(draft_type(draft, index), &draft->parts[index].part, edge);
    return draft_at(draft, tile_toward(side.tile, side.outward));
}

// The nearest exit that faces the same way, unless another entrance is nearer to it.
int draft_tunnel_exit(const floor_draft *draft, int entrance) {
    const factory_part *part = &draft->parts[entrance].part;
    floor_tile tile = part_tile(part, 0);
    for (int gap = 0; gap <= draft_type(draft, entrance)->capacity; gap++) {
        tile = tile_toward(tile, part->dir);
        int other = draft_at(draft, tile);
        if (other != NO_ID && draft->parts[other].part.dir == part->dir &&
            part_kinds[draft_type(draft, other)->kind].tunnel) {
            return draft_type(draft, other)->kind == PART_TUNNEL_OUT ? other : NO_ID;
        }
    }
    return NO_ID;
}

int draft_gate_buffer(const floor_draft *draft, int gate) {
    static const int edges[] = {3, 1, 0, 2};
    for (int i = 0; i < COUNT_OF(edges); i++) {
        int other = draft_neighbor(draft, gate, edges[i]);
        if (other != NO_ID && draft_type(draft, other)->kind == PART_BUFFER) {
            return other;
        }
    }
    return NO_ID;
}

static int tiles_between(const factory_part *a, const factory_part *b) {
    return abs(a->x - b->x) + abs(a->y - b->y);
}

static bool check_tunnel(const floor_draft *draft, int entrance, reason *why) {
    const factory_part *part = &draft->parts[entrance].part;
    int exit = draft_tunnel_exit(draft, entrance);
    floor_tile tile = part_tile(part, 0);
    for (int i = 1; exit != NO_ID && i < tiles_between(part, &draft->parts[exit].part); i++) {
        tile = tile_toward(tile, part->dir);
        ground_kind ground = plot_ground_at(&draft->rules, tile.x, tile.y);
        if (ground == GROUND_GAP || ground == GROUND_HEDGE) {
            return REFUSE(
                why, "A tunnel can't pass the %s at %d,%d. %s",
                ground == GROUND_GAP ? "gap" : "hedge", tile.x, tile.y,
                plot_rule_of_kind(draft->data, &draft->rules, ground_rule_kind(ground))->about);
        }
    }
    return true;
}

bool draft_part_allowed(const floor_draft *draft, int index, reason *why) {
    return part_obeys_rules(draft->data, &draft->rules, &draft->parts[index].part, why) &&
           (!draft->rules.ground || draft_type(draft, index)->kind != PART_TUNNEL_IN ||
            check_tunnel(draft, index, why));
}

// Neighbours. Beds and coolers are one tile, so each is met at one edge only.

static part_dir edge_dir(const floor_draft *draft, int index, int edge) {
    return part_edge_at(draft_type(draft, index), &draft->parts[index].part, edge).outward;
}

static uint8_t serve_with(floor_draft *draft, int machine, part_kind kind) {
    uint8_t count = 0;
    for (int edge = 0; edge < part_edge_count(draft_type(draft, machine)); edge++) {
        int other = draft_neighbor(draft, machine, edge);
        if (other != NO_ID && draft_type(draft, other)->kind == kind) {
            draft->parts[other].effect.serves++;
            draft->parts[other].effect.links |=
                (uint8_t)(1U << part_dir_turned(edge_dir(draft, machine, edge), 2));
            count++;
        }
    }
    return count;
}

static uint16_t count_presses_near(const floor_draft *draft, int press, const rule_def *rule) {
    grid_rect box = part_bounds(draft->data, &draft->parts[press].part);
    floor_tile low = {box.x - rule->heat_range, box.y - rule->heat_range};
    uint16_t count = 0;
    for (int y = low.y; y < box.y + box.height + rule->heat_range; y++) {
        for (int x = low.x; x < box.x + box.width + rule->heat_range; x++) {
            int other = draft_at(draft, (floor_tile){x, y});
            if (other == NO_ID || other == press ||
                draft_type(draft, other)->runs != rule->machine) {
                continue;
            }
            // Each counts at the first of its tiles that is in range.
            const factory_part *part = &draft->parts[other].part;
            if (x == MAX(part->x, low.x) && y == MAX(part->y, low.y)) {
                count++;
            }
        }
    }
    return count;
}

void effects_settle_yield(const floor_draft *draft, part_effect *effect) {
    int yield = FULL_YIELD;
    if (effect->wants_beds) {
        yield =
            rule_bed_yield(plot_rule_of_kind(draft->data, &draft->rules, RULE_BEDS), effect->beds);
    }
    if (effect->runs_hot) {
        const rule_def *heat = plot_rule_of_kind(draft->data, &draft->rules, RULE_HEAT);
        effect->heat = (uint16_t)rule_heat(heat, effect->presses_near, effect->coolers);
        yield = MIN(yield, rule_heat_yield(heat, effect->heat));
    }
    effect->waste = (uint8_t)(FULL_YIELD - yield);
}

static void settle_machine(floor_draft *draft, int index) {
    const content *data = draft->data;
    machine_id type = draft->parts[index].part.type;
    part_effect *effect = &draft->parts[index].effect;
    const rule_def *heat = rule_for_machine(data, &draft->rules, RULE_HEAT, type);
    if (rule_for_machine(data, &draft->rules, RULE_BEDS, type)) {
        effect->wants_beds = true;
        effect->beds = serve_with(draft, index, PART_BED);
    }
    if (heat) {
        effect->runs_hot = true;
        effect->coolers = serve_with(draft, index, PART_COOLER);
        effect->presses_near = count_presses_near(draft, index, heat);
    }
    effects_settle_yield(draft, effect);
    effect->seasonal = rule_for_machine(data, &draft->rules, RULE_SEASONS, type) != NULL;
}

static void settle_gate(floor_draft *draft, int gate) {
    draft_part *entry = &draft->parts[gate];
    int buffer = draft_gate_buffer(draft, gate);
    if (buffer != NO_ID) {
        entry->effect.serves = 1;
        entry->effect.links =
            (uint8_t)(1U << tile_direction(part_tile(&entry->part, 0),
                                           part_tile(&draft->parts[buffer].part, 0)));
    }
}

static void settle_tunnel(floor_draft *draft, int entrance) {
    draft_part *entry = &draft->parts[entrance];
    int exit = draft_tunnel_exit(draft, entrance);
    if (exit != NO_ID && !entry->effect.forbidden) {
        entry->effect.tunnel_tiles = draft->parts[exit].effect.tunnel_tiles =
            (uint8_t)MIN(tiles_between(&entry->part, &draft->parts[exit].part), UINT8_MAX);
    }
}

void effects_settle(floor_draft *draft) {
    for (int i = 0; !draft->settled && i < LENGTH(draft->parts); i++) {
        draft_part *entry = &draft->parts[i];
        const part_traits *traits = &part_kinds[draft_type(draft, i)->kind];
        if (entry->removed || (!draft->rules.count && !draft->rules.ground && !traits->settings)) {
            continue;
        }
        entry->effect.forbidden = !draft_part_allowed(draft, i, NULL);
        if (traits->role == ROLE_MACHINE) {
            settle_machine(draft, i);
        } else if (traits->settings & HAS_LEVEL) {
            settle_gate(draft, i);
        } else if (traits->gives == GIVES_UNDERGROUND) {
            settle_tunnel(draft, i);
        }
    }
    draft->settled = true;
}

// Foam. Items have no age of their own, so each part gets the set of distances that foam could
// have come to it, a bit for each. A wire collapses all its foam if any would go too far.

static bool gives_fresh(const floor_draft *draft, int index, item_id foam) {
    const factory_part *part = &draft->parts[index].part;
    const recipe_def *recipe = part->recipe == NO_ID ? NULL : &draft->data->recipes[part->recipe];
    bool gives = part->item == foam;
    for (int i = 0; recipe && i < recipe->output_count; i++) {
        gives |= recipe->outputs[i].item == foam;
    }
    return gives;
}

static bool may_carry(const floor_draft *draft, const floor_wiring *wiring, const part_wire *wire,
                      item_id foam) {
    item_id filter = draft->parts[wire->from].part.filter;
    bool filtered = wiring->has_first[wire->from] && wire == wiring_output(wiring, wire->from, 0);
    return part_kind_carries(draft_type(draft, wire->to)->kind) &&
           (!filtered || filter == NO_ID || filter == foam);
}

static int wire_length(const floor_draft *draft, const part_wire *wire) {
    const draft_part *to = &draft->parts[wire->to];
    if (to->pretence.keeps_foam) {
        return 0;
    }
    return draft_type(draft, wire->from)->kind == PART_TUNNEL_IN
               ? tiles_between(&draft->parts[wire->from].part, &to->part)
               : 1;
}

void effects_trace_foam(floor_draft *draft, floor_wiring *wiring) {
    const rule_def *rule = plot_rule_of_kind(draft->data, &draft->rules, RULE_FOAM);
    if (!rule) {
        return;
    }
    uint64_t *distances = NEW_ARRAY(uint64_t, LENGTH(draft->parts));
    uint64_t fresh = (UINT64_C(2) << rule->tiles) - 1;
    int *pending = NULL;
    for (int i = 0; i < LENGTH(draft->parts); i++) {
        draft->parts[i].effect.foam_tile = 0;
        draft->parts[i].effect.collapses = false;
        if (gives_fresh(draft, i, rule->item)) {
            distances[i] = 1;
            arrput(pending, i);
        }
    }
    while (LENGTH(pending)) {
        int from = arrpop(pending);
        for (int i = wiring->first_output[from]; i < wiring->first_output[from + 1]; i++) {
            part_wire *wire = &wiring->wires[i];
            if (!may_carry(draft, wiring, wire, rule->item)) {
                continue;
            }
            uint64_t arriving = distances[from] << wire_length(draft, wire);
            part_effect *effect = &draft->parts[wire->to].effect;
            effect->foam_tile = (uint8_t)MAX(effect->foam_tile, 63 - __builtin_clzll(arriving));
            if (arriving & ~fresh) {
                wire->collapses = effect->collapses = true;
            }
            if (arriving & fresh & ~distances[wire->to]) {
                distances[wire->to] |= arriving & fresh;
                arrput(pending, wire->to);
            }
        }
    }
    arrfree(pending);
    free(distances);
}
