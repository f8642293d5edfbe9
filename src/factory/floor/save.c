// A floor's whole state as JSON. Whatever is 0 or empty is left out.
#include "base/hash.h"
#include "factory/fields.h"
#include "factory/floor/draft.h"

static void put_cell(const content *data, json_t *json, const tile_cell *cell) {
    field_put_item(data, json, "item", cell->item);
    field_put_int(json, "wait", cell->wait);
    field_put_int(json, "take_turn", cell->take_turn);
    field_put_int(json, "give_turn", cell->give_turn);
}

static json_t *counts_to_json(const content *data, const item_count *items, int item_total,
                              const uint16_t *counts) {
    json_t *json = json_object();
    for (int i = 0; i < item_total; i++) {
        field_put_int(json, data->items[items[i].item].name, counts[i]);
    }
    return json;
}

static void put_holder(const content *data, json_t *json, const draft_part *entry) {
    const part_holder *holder = entry->state;
    part_kind kind = data->machines[entry->part.type].kind;
    field_put_int(json, "take_wait", holder->ports.take_at);
    field_put_int(json, "give_wait", holder->ports.give_at);
    field_put_int(json, "take_turn", holder->ports.take_turn);
    field_put_int(json, "give_turn", holder->ports.give_turn);
    if (entry->part.recipe != NO_ID) {
        const recipe_def *recipe = &data->recipes[entry->part.recipe];
        field_put_group(json, "inputs",
                        counts_to_json(data, recipe->inputs, recipe->input_count, holder->inputs));
        field_put_group(
            json, "outputs",
            counts_to_json(data, recipe->outputs, recipe->output_count, holder->outputs));
        field_put_int(json, "burning", kind == PART_GENERATOR ? holder->burning : 0);
        if (part_kinds[kind].role == ROLE_MACHINE) {
            field_put_int(json, "carry", machine_carried(holder));
            field_put_int(json, "season",
                          recipe->input_count > SEASON_INPUT ? 0 : holder->inputs[SEASON_INPUT]);
        }
        if (holder->done_at != NEVER) {
            json_object_set_new(json, "done_in", json_integer(holder->done_at));
        }
    } else if (entry->part.item != NO_ID) {
        field_put_int(json, "tray", holder->tray);
        field_put_int(json, "open", holder->open);
        field_put_int(json, "stock", entry->stock);
    } else if (part_queue_size(&data->machines[entry->part.type])) {
        json_t *queue = json_array();
        for (int i = 0; i < holder->queued; i++) {
            json_array_append_new(queue, json_string(data->items[holder->queue[i]].name));
        }
        field_put_group(json, "queue", queue);
        field_put_int(json, "shut", holder->shut != 0);
    }
}

static void put_train(const content *data, json_t *json, const train_state *train) {
    field_put_int(json, "stop", train->stop);
    field_put_int(json, "on_round", train->on_round);
    if (train->travelled != NO_ID) {
        json_object_set_new(json, "travelled", json_integer(train->travelled));
    }
    field_put_item(data, json, "item", train->cargo.item);
    field_put_int(json, "stock", train->cargo.count);
}

// How a line stands is kept with its first part.
static json_t *standing_to_json(const content *data, line_standing standing) {
    json_t *json =
        json_pack("{ss si}", "status", line_status_name(standing.status), "turn", standing.turn);
    field_put_item(data, json, "waiting_for", standing.waiting_for);
    if (standing.status != LINE_RUNNING) {
        json_object_set_new(json, "since", json_integer(standing.since));
    }
    return json;
}

static json_t *saved_part(const factory_floor *floor, int index) {
    const content *data = floor->data;
    int stored = floor->by_position[index], line = floor_line_of(floor, stored);
    draft_part entry = draft_part_of(floor, stored);
    json_t *json = json_pack("{so ss}", "part", part_to_json(data, &entry.part), "paid",
                             format_digits(entry.paid).text);
    field_put_int(json, "built", entry.built);
    const machine_def *type = floor_type(floor, stored);
    if (part_is_cell(type)) {
        put_cell(data, json, entry.state);
    } else if (entry.state) {
        put_holder(data, json, &entry);
    } else if (type->kind == PART_TRAIN) {
        put_train(data, json, &entry.train);
    }
    if (line != NO_ID && floor->lines[line].first_part == stored) {
        json_object_set_new(json, "line", standing_to_json(data, entry.standing));
    }
    return json;
}

static json_t *saved_header(const factory_floor *floor) {
    floor_catch_up(floor);
    json_t *json = json_pack("{si sI}", "format", 1, "tick", (json_int_t)floor->tick);
    json_t *chests = json_object();
    for (item_id item = 0; item < floor->data->item_count; item++) {
        field_put_int(chests, floor->data->items[item].name, floor->outbox->counts[item]);
    }
    field_put_group(json, "in_chests", chests);
    field_put_int(json, "collapsed", floor->outbox->collapsed);
    return json;
}

json_t *floor_to_json(const factory_floor *floor) {
    json_t *json = saved_header(floor), *parts = json_array();
    for (int i = 0; i < floor->part_count; i++) {
        json_array_append_new(parts, saved_part(floor, i));
    }
    json_object_set_new(json, "parts", parts);
    return json;
}

static uint64_t hash_and_release(uint64_t hash, json_t *json) {
    char *text = json_dumps(json, JSON_COMPACT | JSON_SORT_KEYS);
    hash = hash_text(hash, text);
    free(text);
    json_decref(json);
    return hash;
}

uint64_t floor_hash(const factory_floor *floor) {
    uint64_t hash = hash_and_release(0, saved_header(floor));
    for (int i = 0; i < floor->part_count; i++) {
        hash = hash_and_release(hash, saved_part(floor, i));
    }
    return hash;
}
