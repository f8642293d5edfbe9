#include "protocol/wire.h"

#include "base/text.h"

void wire_put(json_t *object, const char *key, json_t *value) {
    json_object_set_new(object, key, value);
}

void wire_put_int(json_t *object, const char *key, int64_t value) {
    wire_put(object, key, json_integer(value));
}

void wire_put_bool(json_t *object, const char *key, bool value) {
    wire_put(object, key, json_boolean(value));
}

void wire_put_text(json_t *object, const char *key, const char *text) {
    wire_put(object, key, text ? json_string(text) : json_null());
}

json_t *wire_put_list(json_t *object, const char *key) {
    wire_put(object, key, json_array());
    return json_object_get(object, key);
}

json_t *wire_append_object(json_t *list) {
    json_array_append_new(list, json_object());
    return json_array_get(list, json_array_size(list) - 1);
}

money wire_to_money(const json_t *value) {
    money amount = json_integer_value(value);
    return !json_is_string(value) || money_parse(json_string_value(value), &amount) ? amount : 0;
}

money wire_money(const json_t *object, const char *key) {
    return wire_to_money(json_object_get(object, key));
}

int64_t wire_int(const json_t *object, const char *key) {
    return json_integer_value(json_object_get(object, key));
}

bool wire_bool(const json_t *object, const char *key) {
    return json_is_true(json_object_get(object, key));
}

const char *wire_text(const json_t *object, const char *key) {
    return json_string_value(json_object_get(object, key)) ?: "";
}

int wire_count(const json_t *object, const char *list) {
    return (int)json_array_size(json_object_get(object, list));
}

const json_t *wire_row(const json_t *object, const char *list, int index) {
    return json_array_get(json_object_get(object, list), (size_t)index);
}

const json_t *wire_find(const json_t *object, const char *list, const char *key, const char *text) {
    for (int i = 0; i < wire_count(object, list); i++) {
        if (text_equal(wire_text(wire_row(object, list, i), key), text)) {
            return wire_row(object, list, i);
        }
    }
    return NULL;
}
