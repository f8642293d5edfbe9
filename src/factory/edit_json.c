#include "factory/edit_json.h"

#include "base/memory.h"
#include "factory/fields.h"

static const char *const verbs[] = {
    [EDIT_BUILD] = "build",
    [EDIT_REMOVE] = "remove",
    [EDIT_CHANGE] = "change",
    [EDIT_PRIORITY] = "priority",
    NULL,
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
    return json_pack("{s:o}", verbs[edit->kind], body);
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

static bool read_body(const content *data, const json_t *body, floor_edit *out, reason *why) {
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
            out->kind = (edit_kind)kind;
            return read_body(data, body, out, why);
        }
    }
    return REFUSE(why, "It must be an object with one key: build, change, remove or priority.");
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
