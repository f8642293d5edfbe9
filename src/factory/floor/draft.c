#include "factory/floor/draft.h"

draft_part draft_part_new(factory_part part, money paid, int64_t built) {
    return (draft_part){
        .part = part, .paid = paid, .built = built, .standing = STANDING_NEW, .train = TRAIN_NEW};
}

draft_part draft_part_of(const factory_floor *floor, int stored) {
    const part_record *record = &floor->records[floor->parts[stored].record];
    draft_part entry = draft_part_new(floor_part(floor, stored), record->paid, record->built);
    int line_index = floor_line_of(floor, stored);
    if (line_index != NO_ID) {
        floor_line *line = &floor->lines[line_index];
        line_catch_up(floor, line);
        int part = stored - line->first_part;
        const line_node *node = layout_node_of(line->layout, part);
        entry.state = state_cells(line->memory, node) + (part - (int)node->first_part);
        entry.standing = line->standing;
    }
    part_kind kind = floor_type(floor, stored)->kind;
    if (kind == PART_STATION) {
        entry.stock = floor_station_of(floor, stored)->stock;
    }
    for (int i = 0; kind == PART_TRAIN && i < LENGTH(floor->trains); i++) {
        entry.train = floor->trains[i].part == stored ? floor->trains[i].state : entry.train;
    }
    return entry;
}

static void add_contents(item_count **contents, item_id item, int count) {
    if (item != NO_ID && count) {
        arrput(*contents, ((item_count){item, count}));
    }
}

void draft_part_contents(const content *data, const draft_part *entry, item_count **contents) {
    const machine_def *type = &data->machines[entry->part.type];
    add_contents(contents, entry->train.cargo.item, entry->train.cargo.count);
    add_contents(contents, entry->part.item, entry->stock);
    if (!entry->state) {
        return;
    }
    if (part_is_cell(type)) {
        add_contents(contents, ((const tile_cell *)entry->state)->item, 1);
        return;
    }
    const part_holder *holder = entry->state;
    add_contents(contents, entry->part.item, holder->tray);
    for (int i = 0; part_queue_size(type) && i < holder->queued; i++) {
        add_contents(contents, holder->queue[i], 1);
    }
    if (entry->part.recipe != NO_ID) {
        const recipe_def *recipe = &data->recipes[entry->part.recipe];
        int under_way = holder->done_at == NEVER ? 0 : type->batch;
        for (int i = 0; i < recipe->input_count; i++) {
            add_contents(contents, recipe->inputs[i].item,
                         holder->inputs[i] + under_way * recipe->inputs[i].count);
        }
        for (int i = 0; i < recipe->output_count; i++) {
            add_contents(contents, recipe->outputs[i].item, holder->outputs[i]);
        }
    }
}

floor_draft draft_of(const factory_floor *floor) {
    floor_draft draft = {
        .data = floor->data, .rules = floor->rules, .infers_rules = floor->infers_rules};
    arrsetcap(draft.parts, (size_t)floor->part_count + 16);
    for (int i = 0; i < floor->part_count; i++) {
        draft_add_sound(&draft, draft_part_of(floor, floor->by_position[i]));
    }
    return draft;
}

floor_draft draft_of_design(const content *data, const factory_design *design) {
    floor_draft draft = {
        .data = data, .rules = design->caps.rules, .infers_rules = !design->caps.rules.count};
    arrsetcap(draft.parts, arrlenu(design->parts));
    for (int i = 0; i < LENGTH(design->parts); i++) {
        factory_part part = design->parts[i];
        part_fit_miner(data, NULL, &part, NULL);
        part_fill_defaults(data, &part);
        draft_add_sound(&draft, draft_part_new(part, 0, 0));
    }
    draft_infer_rules(&draft);
    return draft;
}

void draft_infer_rules(floor_draft *draft) {
    if (!draft->infers_rules || !draft->data->rule_count) {
        return;
    }
    draft->rules.count = 0;
    for (int i = 0; i < LENGTH(draft->parts); i++) {
        recipe_id recipe = draft->parts[i].removed ? NO_ID : draft->parts[i].part.recipe;
        if (recipe != NO_ID && draft->data->recipes[recipe].rule != NO_ID) {
            plot_add_rule(draft->data, &draft->rules, draft->data->recipes[recipe].rule);
        }
    }
}

void draft_free(floor_draft *draft) {
    arrfree(draft->parts);
    tile_map_free(&draft->tiles);
}

int draft_at(const floor_draft *draft, floor_tile tile) {
    int index = tile_map_get(&draft->tiles, tile);
    return index == NO_ID || draft->parts[index].removed ? NO_ID : index;
}

static void claim_tiles(floor_draft *draft, int index) {
    const machine_def *type = draft_type(draft, index);
    for (int i = 0; i < machine_area(type); i++) {
        tile_map_set(&draft->tiles, part_covered_tile(type, &draft->parts[index].part, i), index);
    }
}

bool draft_add(floor_draft *draft, const plot_def *plot, const draft_part *entry, reason *why) {
    const machine_def *type = &draft->data->machines[entry->part.type];
    if (!part_within_plot(draft->data, plot, &entry->part, why)) {
        return false;
    }
    for (int i = 0; i < machine_area(type); i++) {
        floor_tile tile = part_covered_tile(type, &entry->part, i);
        int other = draft_at(draft, tile);
        if (other != NO_ID) {
            return REFUSE(why, "%s is in the way at %d,%d.", draft_type(draft, other)->title,
                          tile.x, tile.y);
        }
    }
    if (!design_count_part(&draft->census, type->kind, 1, why)) {
        return false;
    }
    arrput(draft->parts, *entry);
    claim_tiles(draft, LENGTH(draft->parts) - 1);
    return true;
}

void draft_add_sound(floor_draft *draft, draft_part entry) {
    design_count_part(&draft->census, draft->data->machines[entry.part.type].kind, 1, NULL);
    arrput(draft->parts, entry);
    claim_tiles(draft, LENGTH(draft->parts) - 1);
}

void draft_remove(floor_draft *draft, int index) {
    draft->parts[index].removed = true;
    design_count_part(&draft->census, draft_type(draft, index)->kind, -1, NULL);
}

static int compare_keys(const void *a, const void *b) {
    uint64_t left = *(const uint64_t *)a, right = *(const uint64_t *)b;
    return (left > right) - (left < right);
}

void draft_sort(floor_draft *draft) {
    uint64_t *keys = NEW_ARRAY(uint64_t, LENGTH(draft->parts));
    size_t count = 0;
    bool sorted = true;
    for (int i = 0; i < LENGTH(draft->parts); i++) {
        const draft_part *entry = &draft->parts[i];
        keys[count] = (uint64_t)tile_key(part_tile(&entry->part, 0)) << 32 | (uint32_t)i;
        sorted &= !entry->removed && (count == 0 || keys[count - 1] < keys[count]);
        count += !entry->removed;
    }
    if (!sorted) {
        qsort(keys, count, sizeof *keys, compare_keys);
        floor_draft fresh = *draft;
        fresh.parts = NULL;
        fresh.tiles = (tile_map){0};
        arrsetcap(fresh.parts, count);
        for (size_t i = 0; i < count; i++) {
            arrput(fresh.parts, draft->parts[(uint32_t)keys[i]]);
            claim_tiles(&fresh, (int)i);
        }
        draft_free(draft);
        *draft = fresh;
    }
    free(keys);
}
