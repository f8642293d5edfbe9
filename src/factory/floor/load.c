// Reads what save.c writes, trusting none of it. The content may have changed since: items that a
// part no longer has a place for go into the chests, and so to the warehouse.
#include "factory/fields.h"
#include "factory/floor/compile.h"

enum { MAX_TIMER = 2 * SHIFT_TICKS, MAX_QUEUE = UINT16_MAX, MAX_STOCK = 100000000 };
#define MAX_TICK (INT64_MAX / 4)

typedef struct {
    factory_floor *floor;
    const content *data;
    arena states;
    reason why;
} floor_loader;

static bool read_int(floor_loader *loader, const json_t *json, const char *key, int most,
                     int *out) {
    return field_int(json, key, 0, most, out, &loader->why);
}

static bool read_cell(floor_loader *loader, const json_t *json, draft_part *entry) {
    int item = NO_ID, wait = 0, take_turn = 0, give_turn = 0;
    bool read = field_item(loader->data, json, "item", &item, &loader->why) &&
                read_int(loader, json, "wait", MAX_TIMER, &wait) &&
                read_int(loader, json, "take_turn", 2, &take_turn) &&
                read_int(loader, json, "give_turn", 2, &give_turn);
    tile_cell *cell = ARENA_ARRAY(&loader->states, tile_cell, 1);
    *cell = cell_make(item, wait, take_turn, give_turn);
    entry->state = cell;
    return read;
}

// Fills a machine's inputs or outputs, each to at most `crafts` crafts' worth.
static bool read_buffers(floor_loader *loader, const json_t *json, const char *key,
                         const int16_t *items, const uint16_t *per_craft, int crafts,
                         uint16_t *counts) {
    item_count *saved = NULL;
    bool read = field_counts(loader->data, json, key, &saved, &loader->why);
    for (int i = 0; i < LENGTH(saved); i++) {
        for (int slot = 0; slot < CONTENT_MAX_RECIPE_ITEMS; slot++) {
            if (per_craft[slot] && items[slot] == saved[i].item) {
                int fits = MIN(saved[i].count, crafts * per_craft[slot] - counts[slot]);
                counts[slot] = (uint16_t)(counts[slot] + fits);
                saved[i].count -= fits;
            }
        }
        floor_post(loader->floor, saved[i].item, saved[i].count);
    }
    arrfree(saved);
    return read;
}

static bool read_machine(floor_loader *loader, const json_t *json, const factory_part *part,
                         part_holder *holder) {
    line_craft craft = compile_craft(loader->data, part->type, part->recipe);
    int done_in = NEVER, burning = 0, carry = 0, season = 0;
    if (loader->data->machines[part->type].kind == PART_GENERATOR) {
        if (!read_int(loader, json, "burning", MAX_TIMER / SHIFT_TICKS, &burning)) {
            return false;
        }
        holder->burning = (uint16_t)MIN(burning, craft.shifts);
    } else if (!read_int(loader, json, "done_in", MAX_TIMER, &done_in) ||
               !read_int(loader, json, "carry", FULL_YIELD - 1, &carry) ||
               !read_int(loader, json, "season", SEASON_SUPPLY, &season)) {
        return false;
    }
    *machine_carry(holder) = (int16_t)carry;
    holder->inputs[SEASON_INPUT] = (uint16_t)(craft.input_count > SEASON_INPUT ? 0 : season);
    holder->done_at = (int16_t)done_in;
    return read_buffers(loader, json, "inputs", craft.input_items, craft.inputs, 2,
                        holder->inputs) &&
           read_buffers(loader, json, "outputs", craft.output_items, craft.outputs,
                        done_in == NEVER ? 2 : 1, holder->outputs);
}

static bool read_queue(floor_loader *loader, const json_t *json, int capacity,
                       part_holder *holder) {
    const json_t *queue = NULL;
    if (!field_array(json, "queue", MAX_QUEUE, &queue, &loader->why)) {
        return false;
    }
    for (size_t i = 0; i < json_array_size(queue); i++) {
        const char *name = json_string_value(json_array_get(queue, i));
        item_id item = content_find_item(loader->data, name ? name : "", &loader->why);
        if (item == NO_ID) {
            return false;
        }
        if (holder->queued < capacity) {
            holder->queue[holder->queued++] = (int16_t)item;
        } else {
            floor_post(loader->floor, item, 1);
        }
    }
    return true;
}

static bool read_holder(floor_loader *loader, const json_t *json, draft_part *entry) {
    const machine_def *type = &loader->data->machines[entry->part.type];
    size_t places = (size_t)part_queue_size(type);
    part_holder *holder =
        arena_zeroed(&loader->states, 1, sizeof *holder + MAX(places, 1U) * sizeof(int16_t));
    int take_wait = 0, give_wait = 0, take_turn = 0, give_turn = 0, tray = 0, open = 0;
    if (!read_int(loader, json, "take_wait", MAX_TIMER, &take_wait) ||
        !read_int(loader, json, "give_wait", MAX_TIMER, &give_wait) ||
        !read_int(loader, json, "take_turn", UINT8_MAX, &take_turn) ||
        !read_int(loader, json, "give_turn", UINT8_MAX, &give_turn)) {
        return false;
    }
    holder->ports = (node_ports){(int16_t)take_wait, (int16_t)give_wait, (uint8_t)take_turn,
                                 (uint8_t)give_turn};
    holder->done_at = NEVER;
    entry->state = holder;
    if (entry->part.recipe != NO_ID) {
        return read_machine(loader, json, &entry->part, holder);
    }
    if (entry->part.item == NO_ID) {
        int shut = 0;
        if (!read_int(loader, json, "shut", type->kind == PART_GATE, &shut)) {
            return false;
        }
        holder->shut = (uint16_t)(shut ? places : 0);
        return !places || read_queue(loader, json, (int)places, holder);
    }
    bool station = type->kind == PART_STATION;
    bool read = read_int(loader, json, "tray", SHIFT_TICKS, &tray) &&
                read_int(loader, json, "open", station, &open) &&
                read_int(loader, json, "stock", station ? MAX_STOCK : 0, &entry->stock);
    holder->tray = (uint16_t)tray;
    holder->open = (uint16_t)open;
    return read;
}

static bool read_train(floor_loader *loader, const json_t *json, draft_part *entry) {
    train_state *train = &entry->train;
    int on_round = 0;
    if (!read_int(loader, json, "on_round", 1, &on_round) ||
        !read_int(loader, json, "stop", on_round ? MAX(0, entry->part.stop_count - 1) : 0,
                  &train->stop) ||
        !read_int(loader, json, "travelled", DESIGN_MAX_TRACK * SHIFT_TICKS, &train->travelled) ||
        !field_item(loader->data, json, "item", &train->cargo.item, &loader->why) ||
        !read_int(loader, json, "stock", MAX_STOCK, &train->cargo.count)) {
        return false;
    }
    train->on_round = on_round;
    return (train->cargo.item == NO_ID) == (train->cargo.count == 0) ||
           REFUSE(&loader->why, "A train's cargo needs both an \"item\" and a \"stock\".");
}

static bool read_standing(floor_loader *loader, const json_t *json, line_standing *standing) {
    static const char *const keys[] = {"status", "turn", "waiting_for", "since", NULL};
    const char *const statuses[] = {line_status_name(LINE_RUNNING), line_status_name(LINE_WAITING),
                                    line_status_name(LINE_UNPOWERED), NULL};
    int status = LINE_RUNNING, item = NO_ID;
    int64_t since = loader->floor->tick;
    if (!json) {
        return true;
    }
    if (!field_only(json, "A line", keys, &loader->why) ||
        !field_choice(json, "status", statuses, &status, &loader->why) ||
        !read_int(loader, json, "turn", INT32_MAX, &standing->turn) ||
        !field_item(loader->data, json, "waiting_for", &item, &loader->why) ||
        !field_int64(json, "since", 0, loader->floor->tick, &since, &loader->why)) {
        return false;
    }
    standing->status = (uint8_t)status;
    standing->waiting_for = (int16_t)item;
    standing->since = status == LINE_RUNNING ? NO_ID : since;
    return (status == LINE_WAITING) == (item != NO_ID) ||
           REFUSE(&loader->why, "A line has \"waiting_for\" when it is waiting, and only then.");
}

static bool read_part(floor_loader *loader, const json_t *json, floor_draft *draft) {
    static const char *const keys[] = {
        "part",      "paid",      "built",     "line",   "item",    "wait",     "take_turn",
        "give_turn", "take_wait", "give_wait", "inputs", "outputs", "burning",  "done_in",
        "tray",      "open",      "stock",     "queue",  "stop",    "on_round", "travelled",
        "carry",     "season",    "shut",      NULL};
    draft_part entry = draft_part_new((factory_part){0}, 0, 0);
    const char *paid = "0";
    if (!field_only(json, "A saved part", keys, &loader->why) ||
        !part_from_json(loader->data, field_get(json, "part"), &entry.part, &loader->why) ||
        !field_text(json, "paid", &paid, &loader->why) ||
        !field_int64(json, "built", 0, loader->floor->tick, &entry.built, &loader->why) ||
        !read_standing(loader, field_get(json, "line"), &entry.standing)) {
        return false;
    }
    if (!money_parse(paid, &entry.paid) || entry.paid < 0) {
        return REFUSE(&loader->why, "\"paid\" must be a number of dollars.");
    }
    const machine_def *type = &loader->data->machines[entry.part.type];
    part_kind kind = type->kind;
    bool read = part_is_cell(type) ? read_cell(loader, json, &entry)
                : part_kind_joins_lines(kind)
                    ? read_holder(loader, json, &entry)
                    : kind != PART_TRAIN || read_train(loader, json, &entry);
    return read && draft_add(draft, loader->floor->plot, &entry, &loader->why);
}

static bool read_floor(floor_loader *loader, const json_t *state, floor_draft *draft) {
    static const char *const keys[] = {"format", "tick", "in_chests", "collapsed", "parts", NULL};
    const json_t *parts = NULL;
    item_count *chests = NULL;
    int format = 1, collapsed = 0;
    bool read = field_only(state, "A floor", keys, &loader->why) &&
                field_int(state, "format", 1, 1, &format, &loader->why) &&
                field_int64(state, "tick", 0, MAX_TICK, &loader->floor->tick, &loader->why) &&
                field_array(state, "parts", DESIGN_MAX_PARTS, &parts, &loader->why) &&
                read_int(loader, state, "collapsed", INT32_MAX, &collapsed) &&
                field_counts(loader->data, state, "in_chests", &chests, &loader->why);
    loader->floor->outbox->collapsed = collapsed;
    for (int i = 0; i < LENGTH(chests); i++) {
        floor_post(loader->floor, chests[i].item, chests[i].count);
    }
    arrfree(chests);
    if (read && (!parts || !field_get(state, "tick"))) {
        return REFUSE(&loader->why, "A floor needs a \"tick\" and its \"parts\".");
    }
    for (size_t i = 0; read && i < json_array_size(parts); i++) {
        read = read_part(loader, json_array_get(parts, i), draft) ||
               REFUSE(&loader->why, "Part %zu of the floor: %s", i + 1, loader->why.text);
    }
    return read;
}

factory_floor *floor_from_json(factory_engine *engine, const plot_def *plot, int free_power,
                               const json_t *state, reason *why) {
    floor_loader loader = {floor_new(engine, plot, free_power, 0), engine->data};
    floor_draft draft = {.data = engine->data, .rules = loader.floor->rules};
    if (read_floor(&loader, state, &draft)) {
        floor_assemble(loader.floor, &draft);
    } else {
        reason_set(why, "%s", loader.why.text);
        draft_free(&draft);
        floor_free(loader.floor);
        loader.floor = NULL;
    }
    arena_free(&loader.states);
    return loader.floor;
}
