// Parts, and edits to them, as JSON.
#include "base/memory.h"
#include "factory/edit.h"
#include "factory/fields.h"
#include "factory/part.h"

static const char *const actions[] = {"load", "unload", NULL};

static json_t *schedule_to_json(const factory_part *part) {
    json_t *schedule = json_array();
    for (int i = 0; i < part->stop_count; i++) {
        train_stop stop = part->schedule[i];
        json_array_append_new(schedule, json_pack("{si ss sb}", "station", stop.station, "action",
                                                  actions[stop.unload], "wait", stop.wait));
    }
    return schedule;
}

json_t *part_to_json(const content *data, const factory_part *part) {
    json_t *entity = json_pack("{ss si si}", "type", data->machines[part->type].name, "x", part->x,
                               "y", part->y);
    if (part->dir != DIR_EAST) {
        json_object_set_new(entity, "dir", json_string(part_dir_name(part->dir)));
    }
    if (part->recipe != NO_ID) {
        json_object_set_new(entity, "recipe", json_string(data->recipes[part->recipe].name));
    }
    field_put_item(data, entity, "item", part->item);
    field_put_item(data, entity, "filter", part->filter);
    if (part->first != SIDE_FRONT) {
        json_object_set_new(entity, "first", json_string(part_side_name(part->first)));
    }
    if (part->condition.item != NO_ID || part_has_level(part)) {
        json_t *condition = json_object();
        field_put_item(data, condition, "item", part->condition.item);
        json_object_set_new(condition, part->condition.over ? "over" : "under",
                            json_integer(part->condition.amount));
        json_object_set_new(entity, "condition", condition);
    }
    if (part->optional) {
        json_object_set_new(entity, "optional", json_true());
    }
    field_put_int(entity, "priority", part->priority);
    field_put_int(entity, "station", part->station);
    field_put_group(entity, "schedule", schedule_to_json(part));
    return entity;
}

static bool read_condition(const content *data, const json_t *json, machine_id type,
                           part_condition *out, reason *why) {
    static const char *const keys[] = {"item", "under", "over", NULL};
    if (!json) {
        return true;
    }
    if (!field_only(json, "A condition", keys, why)) {
        return false;
    }
    out->over = field_get(json, "over") != NULL;
    bool gate = data->machines[type].kind == PART_GATE;
    if ((!gate && !field_get(json, "item")) || out->over == (field_get(json, "under") != NULL)) {
        return REFUSE(why, "A condition needs %sone of \"under\" and \"over\".",
                      gate ? "" : "an \"item\", and ");
    }
    return field_item(data, json, "item", &out->item, why) &&
           field_int(json, out->over ? "over" : "under", gate && !out->over,
                     (int)CONTENT_MAX_QUANTITY, &out->amount, why);
}

static bool read_schedule(const json_t *entity, factory_part *out, reason *why) {
    static const char *const keys[] = {"station", "action", "wait", NULL};
    const json_t *schedule = NULL;
    if (!field_array(entity, "schedule", PART_MAX_STOPS, &schedule, why)) {
        return false;
    }
    for (size_t i = 0; i < json_array_size(schedule); i++) {
        const json_t *stop = json_array_get(schedule, i);
        int station = 0, action = NO_ID;
        bool wait = true;
        if (!field_only(stop, "A stop", keys, why) ||
            !field_int(stop, "station", 1, PART_MAX_STATION, &station, why) ||
            !field_choice(stop, "action", actions, &action, why) ||
            !field_bool(stop, "wait", &wait, why)) {
            return false;
        }
        if (!station || action == NO_ID) {
            return REFUSE(why, "Stop %zu needs a \"station\" and an \"action\".", i + 1);
        }
        out->schedule[out->stop_count++] = (train_stop){(uint8_t)station, action == 1, wait};
    }
    return true;
}

static bool read_names(const content *data, const json_t *entity, factory_part *out, reason *why) {
    const char *type = NULL, *recipe = NULL;
    if (!field_text(entity, "type", &type, why) || !field_text(entity, "recipe", &recipe, why)) {
        return false;
    }
    if (!type || !field_get(entity, "x") || !field_get(entity, "y")) {
        return REFUSE(why, "It needs a \"type\", an \"x\" and a \"y\".");
    }
    out->type = content_find_machine(data, type, why);
    if (out->type == NO_ID) {
        return false;
    }
    out->recipe = recipe ? content_find_recipe(data, recipe, why) : NO_ID;
    return (!recipe || out->recipe != NO_ID) && field_item(data, entity, "item", &out->item, why) &&
           field_item(data, entity, "filter", &out->filter, why);
}

static bool read_dir(const json_t *entity, int *dir, reason *why) {
    const char *const dirs[] = {part_dir_name(DIR_EAST), part_dir_name(DIR_SOUTH),
                                part_dir_name(DIR_WEST), part_dir_name(DIR_NORTH), NULL};
    return field_choice(entity, "dir", dirs, dir, why);
}

bool part_from_json(const content *data, const json_t *entity, factory_part *out, reason *why) {
    static const char *const keys[] = {"type",     "x",       "y",        "dir",      "recipe",
                                       "item",     "filter",  "first",    "optional", "condition",
                                       "priority", "station", "schedule", "note",     NULL};
    const char *const sides[] = {part_side_name(SIDE_FRONT), part_side_name(SIDE_LEFT),
                                 part_side_name(SIDE_RIGHT), NULL};
    int dir = DIR_EAST, first = SIDE_FRONT, priority = 0, station = 0;
    *out = part_make(NO_ID, 0, 0, DIR_EAST);
    if (!field_only(entity, "An entity", keys, why) || !read_names(data, entity, out, why) ||
        !field_int(entity, "x", -PART_MAX_COORDINATE, PART_MAX_COORDINATE, &out->x, why) ||
        !field_int(entity, "y", -PART_MAX_COORDINATE, PART_MAX_COORDINATE, &out->y, why) ||
        !read_dir(entity, &dir, why) || !field_choice(entity, "first", sides, &first, why) ||
        !field_bool(entity, "optional", &out->optional, why) ||
        !field_int(entity, "priority", -PART_MAX_PRIORITY, PART_MAX_PRIORITY, &priority, why) ||
        !field_int(entity, "station", 1, PART_MAX_STATION, &station, why) ||
        !read_condition(data, field_get(entity, "condition"), out->type, &out->condition, why) ||
        !read_schedule(entity, out, why)) {
        return false;
    }
    out->dir = (part_dir)dir;
    out->first = (part_side)first;
    out->priority = (int8_t)priority;
    out->station = (uint8_t)station;
    return part_check(data, out, why);
}

// Edits.

static const char *const verbs[] = {
    [EDIT_BUILD] = "build",       [EDIT_REMOVE] = "remove", [EDIT_CHANGE] = "change",
    [EDIT_PRIORITY] = "priority", [EDIT_MOVE] = "move",     NULL,
};

static bool carries_entity(edit_kind kind) {
    return kind == EDIT_BUILD || kind == EDIT_CHANGE;
}

json_t *edit_to_json(const content *data, const floor_edit *edit) {
    json_t *body = carries_entity(edit->kind)
                       ? part_to_json(data, &edit->part)
                       : json_pack("{s:i,s:i}", "x", edit->part.x, "y", edit->part.y);
    if (edit->kind == EDIT_PRIORITY) {
        json_object_set_new(body, "priority", json_integer(edit->part.priority));
    }
    if (edit->kind == EDIT_MOVE) {
        if (edit->part.dir != DIR_COUNT) {
            json_object_set_new(body, "dir", json_string(part_dir_name(edit->part.dir)));
        }
        body = json_pack("{s:i,s:i,s:o}", "x", edit->from.x, "y", edit->from.y, "to", body);
    }
    return json_pack("{s:o}", verbs[edit->kind], body);
}

json_t *edits_to_json(const content *data, const floor_edit *edits) {
    json_t *list = json_array();
    for (int i = 0; i < LENGTH(edits); i++) {
        json_array_append_new(list, edit_to_json(data, &edits[i]));
    }
    return list;
}

static bool read_whole(const json_t *body, const char *key, int32_t limit, int32_t *out,
                       reason *why) {
    const json_t *value = json_object_get(body, key);
    json_int_t number = json_integer_value(value);
    if (!json_is_integer(value) || number < -limit || number > limit) {
        return REFUSE(why, "\"%s\" must be a whole number from -%d to %d.", key, limit, limit);
    }
    *out = (int32_t)number;
    return true;
}

static bool read_move(const json_t *body, floor_edit *out, reason *why) {
    static const char *const keys[] = {"x", "y", "to", NULL};
    static const char *const place_keys[] = {"x", "y", "dir", NULL};
    const json_t *to = json_object_get(body, "to");
    int dir = DIR_COUNT;
    out->part = part_make(NO_ID, 0, 0, DIR_EAST);
    bool read = field_only(body, "A move", keys, why) &&
                read_whole(body, "x", PART_MAX_COORDINATE, &out->from.x, why) &&
                read_whole(body, "y", PART_MAX_COORDINATE, &out->from.y, why) &&
                field_only(to, "A move's \"to\"", place_keys, why) &&
                read_whole(to, "x", PART_MAX_COORDINATE, &out->part.x, why) &&
                read_whole(to, "y", PART_MAX_COORDINATE, &out->part.y, why) &&
                read_dir(to, &dir, why);
    out->part.dir = (part_dir)dir;
    return read;
}

static bool read_body(const content *data, const json_t *body, floor_edit *out, reason *why) {
    if (out->kind == EDIT_MOVE) {
        return read_move(body, out, why);
    }
    if (carries_entity(out->kind)) {
        return part_from_json(data, body, &out->part, why);
    }
    int32_t priority = 0;
    out->part = part_make(NO_ID, 0, 0, DIR_EAST);
    bool read = read_whole(body, "x", PART_MAX_COORDINATE, &out->part.x, why) &&
                read_whole(body, "y", PART_MAX_COORDINATE, &out->part.y, why) &&
                (out->kind == EDIT_REMOVE ||
                 read_whole(body, "priority", PART_MAX_PRIORITY, &priority, why));
    out->part.priority = (int8_t)priority;
    return read;
}

static bool edit_from_json(const content *data, const json_t *entry, floor_edit *out, reason *why) {
    if (json_is_object(entry) && !field_only(entry, "An edit", verbs, why)) {
        return false;
    }
    for (int kind = 0; verbs[kind] && json_object_size(entry) == 1; kind++) {
        const json_t *body = json_object_get(entry, verbs[kind]);
        if (body) {
            *out = (floor_edit){(edit_kind)kind};
            return read_body(data, body, out, why);
        }
    }
    return REFUSE(why,
                  "It must be an object with one key: build, change, move, remove or priority.");
}

floor_edit *edits_from_json(const content *data, const json_t *list, reason *why) {
    size_t count = json_array_size(list);
    if (count == 0 || count > EDITS_MAX_IN_MESSAGE) {
        reason_set(why, "A message takes 1 to %d edits.", EDITS_MAX_IN_MESSAGE);
        return NULL;
    }
    floor_edit *edits = NULL;
    for (size_t i = 0; i < count; i++) {
        reason cause;
        if (!edit_from_json(data, json_array_get(list, i), arraddnptr(edits, 1), &cause)) {
            reason_set(why, "Edit %zu: %s", i + 1, cause.text);
            arrfree(edits);
            break;
        }
    }
    return edits;
}
