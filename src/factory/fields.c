#include "factory/fields.h"

#include "base/memory.h"
#include "base/text.h"

const json_t *field_get(const json_t *object, const char *key) {
    const json_t *value = json_object_get(object, key);
    return json_is_null(value) ? NULL : value;
}

static int find_name(const char *const *names, const char *name,
                     bool (*same)(const char *, const char *)) {
    for (int i = 0; names[i]; i++) {
        if (same(names[i], name)) {
            return i;
        }
    }
    return NO_ID;
}

static bool refuse_name(const char *const *names, const char *typed, const char *start,
                        reason *why) {
    char list[256] = "";
    text_guess guess = {.typed = typed};
    for (int i = 0; names[i]; i++) {
        text_guess_offer(&guess, names[i]);
        text_append(list, sizeof list, "%s%s",
                    i == 0         ? ""
                    : names[i + 1] ? ", "
                                   : " or ",
                    names[i]);
    }
    return guess.best ? REFUSE(why, "%s Did you mean \"%s\"?", start, guess.best)
                      : REFUSE(why, "%s Use %s.", start, list);
}

bool field_only(const json_t *object, const char *what, const char *const *known, reason *why) {
    if (!json_is_object(object)) {
        return REFUSE(why, "%s must be an object, in { }.", what);
    }
    const char *key;
    const json_t *value;
    json_object_foreach((json_t *)object, key, value) {
        if (find_name(known, key, text_equal) == NO_ID) {
            char start[160];
            text_format(start, sizeof start, "%s has no field \"%.60s\".", what, key);
            return refuse_name(known, key, start, why);
        }
    }
    return true;
}

// Some tools write 3 as 3.0 or "3". The rules have no floating point, so that is read as text.
static bool whole_number(const json_t *value, int64_t *out) {
    if (json_is_integer(value)) {
        *out = json_integer_value(value);
        return true;
    }
    if (json_is_string(value)) {
        return text_to_int(json_string_value(value), out);
    }
    char text[32] = "";
    size_t length =
        json_is_real(value) ? json_dumpb(value, text, sizeof text - 1, JSON_ENCODE_ANY) : 0;
    if (length < 3 || length >= sizeof text || !text_equal(text + length - 2, ".0")) {
        return false;
    }
    text[length - 2] = '\0';
    return text_to_int(text, out);
}

bool field_int64(const json_t *object, const char *key, int64_t low, int64_t high, int64_t *out,
                 reason *why) {
    const json_t *value = field_get(object, key);
    int64_t number;
    if (!value) {
        return true;
    }
    if (!whole_number(value, &number) || number < low || number > high) {
        return REFUSE(why, "\"%s\" must be a whole number from %" PRId64 " to %" PRId64 ".", key,
                      low, high);
    }
    *out = number;
    return true;
}

bool field_int(const json_t *object, const char *key, int low, int high, int *out, reason *why) {
    int64_t number = *out;
    bool read = field_int64(object, key, low, high, &number, why);
    *out = (int)number;
    return read;
}

bool field_bool(const json_t *object, const char *key, bool *out, reason *why) {
    const json_t *value = field_get(object, key);
    if (value && !json_is_boolean(value)) {
        return REFUSE(why, "\"%s\" must be true or false.", key);
    }
    *out = value ? json_is_true(value) : *out;
    return true;
}

bool field_text(const json_t *object, const char *key, const char **out, reason *why) {
    const json_t *value = field_get(object, key);
    if (value && !json_is_string(value)) {
        return REFUSE(why, "\"%s\" must be text, in quotes.", key);
    }
    *out = value ? json_string_value(value) : *out;
    return true;
}

bool field_array(const json_t *object, const char *key, int most, const json_t **out, reason *why) {
    const json_t *value = field_get(object, key);
    if (value && (!json_is_array(value) || json_array_size(value) > (size_t)most)) {
        return REFUSE(why, "\"%s\" must be a list, in [ ], of at most %d.", key, most);
    }
    *out = value ? value : *out;
    return true;
}

bool field_names(const json_t *object, const char *key, int most, const json_t **out, reason *why) {
    if (!field_array(object, key, most, out, why)) {
        return false;
    }
    for (size_t i = 0; i < json_array_size(*out); i++) {
        if (!json_is_string(json_array_get(*out, i))) {
            return REFUSE(why, "\"%s\" must be a list of names.", key);
        }
    }
    return true;
}

bool field_choice(const json_t *object, const char *key, const char *const *names, int *out,
                  reason *why) {
    const json_t *value = field_get(object, key);
    if (!value) {
        return true;
    }
    const char *name = json_is_string(value) ? json_string_value(value) : NULL;
    int found = name ? find_name(names, name, text_same_name) : NO_ID;
    if (found == NO_ID) {
        char start[160];
        text_format(start, sizeof start, "\"%s\" can't be %.60s.", key, name ? name : "that");
        return refuse_name(names, name ? name : "", start, why);
    }
    *out = found;
    return true;
}

bool field_item(const content *data, const json_t *object, const char *key, item_id *out,
                reason *why) {
    const char *name = NULL;
    if (!field_text(object, key, &name, why)) {
        return false;
    }
    *out = name ? content_find_item(data, name, why) : *out;
    return !name || *out != NO_ID;
}

bool field_counts(const content *data, const json_t *object, const char *key, item_count **out,
                  reason *why) {
    const json_t *counts = field_get(object, key), *value;
    if (counts && (!json_is_object(counts) || json_object_size(counts) > CONTENT_MAX_ITEMS)) {
        return REFUSE(why, "\"%s\" must be an object, in { }, with a number for each item.", key);
    }
    const char *name;
    json_object_foreach((json_t *)counts, name, value) {
        item_count entry = {content_find_item(data, name, why), 0};
        if (entry.item == NO_ID ||
            !field_int(counts, name, 0, (int)CONTENT_MAX_QUANTITY, &entry.count, why)) {
            return false;
        }
        if (!json_is_null(value)) {
            arrput(*out, entry);
        }
    }
    return true;
}

void field_put_int(json_t *object, const char *key, int64_t value) {
    if (value) {
        json_object_set_new(object, key, json_integer(value));
    }
}

void field_put_item(const content *data, json_t *object, const char *key, item_id item) {
    if (item != NO_ID) {
        json_object_set_new(object, key, json_string(data->items[item].name));
    }
}

void field_put_group(json_t *object, const char *key, json_t *group) {
    if (json_object_size(group) || json_array_size(group)) {
        json_object_set(object, key, group);
    }
    json_decref(group);
}
