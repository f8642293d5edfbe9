// From a draft to a floor: finds its lines, and carries each part's state into its new place.
#include "factory/floor/compile.h"

static int8_t settle_priority(floor_draft *draft, const int *members, int count) {
    int8_t priority = 0;
    int latest = 0;
    for (int i = 0; i < count; i++) {
        const draft_part *entry = &draft->parts[members[i]];
        bool higher = entry->part.priority && (!priority || entry->part.priority > priority);
        if (entry->priority_edit > latest || (!latest && higher)) {
            priority = entry->part.priority;
            latest = entry->priority_edit;
        }
    }
    for (int i = 0; latest && i < count; i++) {
        draft->parts[members[i]].part.priority = priority;
    }
    return priority;
}

// A line stands still for the rest of the shift if any of its parts did.
static line_standing merge_standings(const floor_draft *draft, const int *members, int count) {
    line_standing merged = STANDING_NEW;
    for (int i = 0; i < count; i++) {
        line_standing standing = draft->parts[members[i]].standing;
        int32_t turn = MIN(merged.turn, standing.turn);
        if (standing.status != LINE_RUNNING &&
            (merged.status == LINE_RUNNING || standing.since < merged.since)) {
            merged = standing;
        }
        merged.turn = turn;
    }
    return merged;
}

// A new gate is shut until a shift starts, and a new machine may have something to start on.
static void start_cold(const floor_draft *draft, int part, const line_layout *layout,
                       const line_node *node, uint8_t *memory) {
    recipe_id id = draft->parts[part].part.recipe;
    if (node->flags & NODE_IS_GATE) {
        state_holder(memory, node)->shut = node->length;
    }
    const recipe_def *recipe = id == NO_ID ? NULL : &draft->data->recipes[id];
    for (int i = 0; recipe && recipe->primed && i < recipe->input_count; i++) {
        if (draft->data->items[recipe->inputs[i].item].half_made) {
            state_holder(memory, node)->inputs[i] =
                (uint16_t)(recipe->primed * layout->crafts[node->craft].inputs[i]);
        }
    }
}

static floor_line make_line(const line_compiler *compiler, floor_draft *draft, int *members,
                            int count) {
    floor_line line = {.layout = compile_line(compiler, members, count),
                       .standing = merge_standings(draft, members, count),
                       .priority = settle_priority(draft, members, count),
                       .clock = NO_ID};
    const line_layout *layout = line.layout;
    line.memory = memory_zeroed(1, (size_t)(layout->size.memory_bytes + layout->size.tap_count));
    for (int i = 0; i < count; i++) {
        const line_node *node = &layout->nodes[compiler->node_of[members[i]]];
        state_set_part(line.memory, node, i - (int)node->first_part,
                       draft->parts[members[i]].state);
        if (!draft->parts[members[i]].state) {
            start_cold(draft, members[i], layout, node, line.memory);
        }
    }
    engine_reserve(compiler->engine, line.layout);
    return line;
}

// Looks only among records used lately, which finds nearly all that can be shared.
enum { RECENT_RECORDS = 256 };

static uint32_t record_for(factory_floor *floor, const draft_part *entry, int *recent) {
    const factory_part *part = &entry->part;
    uint64_t mixed = (uint64_t)(part->type + 31 * (part->recipe + 31 * part->item) + entry->built);
    int *known = &recent[mixed % RECENT_RECORDS];
    const part_record *record = *known < LENGTH(floor->records) ? &floor->records[*known] : NULL;
    if (!record || record->paid != entry->paid || record->built != entry->built ||
        !part_same_settings(&record->settings, part)) {
        *known = LENGTH(floor->records);
        arrput(floor->records, ((part_record){*part, entry->paid, entry->built}));
    }
    return (uint32_t)*known;
}

static void store_parts(factory_floor *floor, const floor_draft *draft, const int *order) {
    int recent[RECENT_RECORDS] = {0};
    for (int stored = 0; stored < floor->part_count; stored++) {
        const draft_part *entry = &draft->parts[order[stored]];
        const machine_def *type = draft_type(draft, order[stored]);
        floor->parts[stored] =
            (stored_part){(int16_t)entry->part.x, (int16_t)entry->part.y,
                          record_for(floor, entry, recent) & 0x3fffffff, entry->part.dir & 3};
        floor->by_position[order[stored]] = stored;
        floor->longest_part = MAX(floor->longest_part, type->length);
        floor->widest_part = MAX(floor->widest_part, type->width);
        if (!part_kind_joins_lines(type->kind) && !entry->effect.forbidden) {
            floor->solar_power -= part_power_draw(type);
        }
        if (!floor->effects &&
            (floor->rules.count || entry->effect.forbidden || entry->effect.serves)) {
            floor->effects = NEW_ARRAY(part_effect, floor->part_count);
        }
        if (floor->effects) {
            floor->effects[stored] = entry->effect;
        }
        if (type->kind == PART_STATION) {
            arrput(floor->stations, ((floor_station){stored, entry->stock}));
        } else if (type->kind == PART_TRAIN) {
            for (int copy = 0; copy < MAX(1, entry->pretence.speed_up); copy++) {
                arrput(floor->trains, ((floor_train){.part = stored, .state = entry->train}));
            }
        }
    }
}

void floor_assemble(factory_floor *floor, floor_draft *draft) {
    draft_sort(draft);
    int count = LENGTH(draft->parts);
    floor_wiring wiring = wiring_of(draft);
    group_list groups = wiring_lines(draft, &wiring);
    line_compiler compiler = {draft, &wiring, floor->engine, NEW_ARRAY(int, count)};

    // The old lines hold the state that the draft borrows, and the layouts that the cache knows.
    factory_floor old = *floor;
    *floor = (factory_floor){.engine = old.engine,
                             .data = old.data,
                             .plot = old.plot,
                             .rules = draft->rules,
                             .infers_rules = draft->infers_rules,
                             .tick = old.tick,
                             .free_power = old.free_power,
                             .outbox = old.outbox,
                             .parts = NEW_ARRAY(stored_part, count),
                             .by_position = NEW_ARRAY(int32_t, count),
                             .lines = NEW_ARRAY(floor_line, groups.count - 1),
                             .part_count = count,
                             .line_count = groups.count - 1,
                             .parts_in_lines = groups.first[groups.count - 1]};
    for (int i = 0; i < floor->line_count; i++) {
        int first = groups.first[i];
        floor->lines[i] =
            make_line(&compiler, draft, groups.members + first, groups.first[i + 1] - first);
        floor->lines[i].first_part = first;
        floor->lines[i].ran = (int16_t)(floor->tick % SHIFT_TICKS);
    }
    store_parts(floor, draft, groups.members);
    railway_route(floor);
    if (!floor_rule(floor, RULE_FOAM)) {
        floor->outbox->collapsed = 0;
    }

    floor_release_parts(&old);
    free(compiler.node_of);
    groups_list_free(&groups);
    wiring_free(&wiring);
    draft_free(draft);
}
