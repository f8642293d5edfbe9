#include "protocol/record.h"

#include "base/format.h"
#include "base/text.h"
#include "protocol/wire.h"

const value_type INT_type = {VALUE_INT, sizeof(int64_t)};
const value_type MONEY_type = {VALUE_MONEY, sizeof(money)};
const value_type BOOL_type = {VALUE_BOOL, sizeof(bool)};
const value_type TEXT_type = {VALUE_TEXT, sizeof(const char *)};
const value_type REAL_type = {VALUE_REAL, sizeof(double)};
const value_type COLOR_type = {VALUE_COLOR, sizeof(uint32_t)};
const value_type JSON_type = {VALUE_JSON, sizeof(json_t *)};

// Every list has this layout, but a type of its own, so it is copied and never cast.
typedef LIST_OF(char) any_list;

static any_list list_at(const void *list) {
    any_list copy;
    memcpy(&copy, list, sizeof copy);
    return copy;
}

static void *with_room_for_more(arena *pool, const void *items, size_t count, size_t size) {
    void *larger = arena_zeroed(pool, MAX(2 * count, 1), size);
    return count ? memcpy(larger, items, count * size) : larger;
}

void *record_add_row(arena *pool, void *list, size_t row_size, const char *key) {
    any_list grown = list_at(list);
    size_t count = (size_t)grown.count++;
    if ((count & (count - 1)) == 0) { // its room is a power of two
        grown.rows = with_room_for_more(pool, grown.rows, count, row_size);
        grown.keys = key ? with_room_for_more(pool, grown.keys, count, sizeof key) : NULL;
    }
    if (key) {
        grown.keys[count] = key;
    }
    memcpy(list, &grown, sizeof grown);
    return grown.rows + count * row_size;
}

int record_find_row(const void *list, size_t row_size, size_t offset, const char *text) {
    any_list all = list_at(list);
    for (int i = 0; i < all.count; i++) {
        if (text_equal(*(const char **)(all.rows + (size_t)i * row_size + offset), text)) {
            return i;
        }
    }
    return -1;
}

const void *record_row_or_null(const void *list, size_t row_size, int index) {
    return index < 0 ? NULL : list_at(list).rows + (size_t)index * row_size;
}

int record_row_or_blank(const void *list, int index) {
    int count = list_at(list).count;
    return index >= 0 && index < count ? index : count;
}

int record_find_key(const void *map, const char *key) {
    any_list all = list_at(map);
    for (int i = 0; i < all.count; i++) {
        if (text_equal(all.keys[i], key)) {
            return i;
        }
    }
    return -1;
}

// A place's name may itself hold dots, so it is whatever lies between the fixed ends.
bool message_name_fits(const char *pattern, const char *name, const char **place, size_t *length) {
    const char *hole = strchr(pattern, *LOCATION_IN_NAME);
    *place = name;
    *length = 0;
    if (!hole) {
        return text_equal(pattern, name);
    }
    const char *tail = hole + strlen(LOCATION_IN_NAME);
    size_t head = (size_t)(hole - pattern);
    size_t whole = strlen(name);
    if (whole <= head + strlen(tail) || strncmp(name, pattern, head) != 0 ||
        !text_equal(name + whole - strlen(tail), tail)) {
        return false;
    }
    *place = name + head;
    *length = whole - head - strlen(tail);
    return true;
}

bool message_is(const value_type *type, const json_t *message) {
    const char *place = NULL;
    size_t length = 0;
    return message_name_fits(type->name, wire_text(message, "event"), &place, &length);
}

static bool is_zero(const value_type *type, const char *value) {
    if (type->kind == VALUE_TEXT) {
        const char *text = *(const char *const *)value;
        return !text || !*text;
    }
    return value[0] == 0 && memcmp(value, value + 1, type->size - 1) == 0;
}

static json_t *encode_member(const record_member *member, const char *record);
static void encode_members(const value_type *type, const char *record, json_t *object);

// A whole number is written as one, for readers that take no other.
static json_t *encode_real(double value) {
    bool is_whole = value > INT32_MIN && value < INT32_MAX && value == (int32_t)value;
    return is_whole ? json_integer((int32_t)value) : json_real(value);
}

static json_t *encode_value(const value_type *type, const void *value) {
    switch (type->kind) {
    case VALUE_INT:
        return json_integer(*(const int64_t *)value);
    case VALUE_MONEY:
        return json_string(format_digits(*(const money *)value).text);
    case VALUE_REAL:
        return encode_real(*(const double *)value);
    case VALUE_BOOL:
        return json_boolean(*(const bool *)value);
    case VALUE_TEXT:
        return json_string(*(const char *const *)value) ?: json_null();
    case VALUE_COLOR:
        return json_sprintf("#%06" PRIX32, *(const uint32_t *)value);
    case VALUE_JSON:
        return *(json_t *const *)value ?: json_null();
    case VALUE_WRAPPER:
        return encode_member(type->members(), value);
    case VALUE_RECORD:
        break;
    }
    json_t *object = json_object();
    encode_members(type, value, object);
    return object;
}

static json_t *encode_list(const record_member *member, any_list list) {
    json_t *all = member->shape == MEMBER_MAP ? json_object() : json_array();
    for (size_t i = 0; i < (size_t)list.count; i++) {
        json_t *row = encode_value(member->type, list.rows + i * member->type->size);
        if (member->shape == MEMBER_MAP) {
            json_object_set_new(all, list.keys[i], row);
        } else {
            json_array_append_new(all, row);
        }
    }
    return all;
}

// NULL if it is not to be written under its name.
static json_t *encode_member(const record_member *member, const char *record) {
    const char *value = record + member->offset;
    switch (member->shape) {
    case MEMBER_LIST:
    case MEMBER_MAP:
        return encode_list(member, list_at(value));
    case MEMBER_NULLABLE:
        return record[member->flag_offset] ? encode_value(member->type, value) : json_null();
    case MEMBER_OPTIONAL:
        return record[member->flag_offset] ? encode_value(member->type, value) : NULL;
    case MEMBER_NONZERO:
        return is_zero(member->type, value) ? NULL : encode_value(member->type, value);
    case MEMBER_PLAIN:
        return encode_value(member->type, value);
    default:
        return NULL;
    }
}

static void encode_members(const value_type *type, const char *record, json_t *object) {
    for (const record_member *member = type->members(); member->name; member++) {
        json_t *value = encode_member(member, record);
        if (value) {
            json_object_set_new_nocheck(object, member->name, value);
        } else if (member->shape == MEMBER_INLINE ||
                   (member->shape == MEMBER_OPTIONAL_INLINE && record[member->flag_offset])) {
            encode_members(member->type, record + member->offset, object);
        }
    }
}

json_t *record_name(const value_type *type, const void *record) {
    const char *hole = strchr(type->name, *LOCATION_IN_NAME);
    if (!hole) {
        return json_string_nocheck(type->name);
    }
    const record_member *first = type->members();
    assert(first->shape == MEMBER_IN_NAME);
    return json_sprintf("%.*s%s%s", (int)(hole - type->name), type->name,
                        *(const char *const *)((const char *)record + first->offset),
                        hole + strlen(LOCATION_IN_NAME));
}

json_t *record_encode(const value_type *type, const void *record) {
    json_t *object = json_object();
    if (type->name) {
        json_object_set_new_nocheck(object, "event", record_name(type, record));
    }
    encode_members(type, record, object);
    return object;
}

static void decode_member(arena *pool, const record_member *member, const json_t *json,
                          char *record);
static void decode_members(arena *pool, const value_type *type, const json_t *object, char *record);

static void decode_value(arena *pool, const value_type *type, const json_t *json, void *value) {
    const char *text = json_string_value(json) ?: "";
    switch (type->kind) {
    case VALUE_INT:
        *(int64_t *)value = json_integer_value(json);
        break;
    case VALUE_MONEY:
        *(money *)value = wire_to_money(json);
        break;
    case VALUE_REAL:
        *(double *)value = json_number_value(json);
        break;
    case VALUE_BOOL:
        *(bool *)value = json_is_true(json);
        break;
    case VALUE_TEXT:
        *(const char **)value = text;
        break;
    case VALUE_COLOR:
        *(uint32_t *)value = *text == '#' ? (uint32_t)strtoul(text + 1, NULL, 16) : 0;
        break;
    case VALUE_JSON:
        *(json_t **)value = json_is_null(json) ? NULL : (json_t *)json;
        break;
    case VALUE_WRAPPER:
        decode_member(pool, type->members(), json, value);
        break;
    case VALUE_RECORD:
        decode_members(pool, type, json, value);
        break;
    }
}

static any_list decode_list(arena *pool, const record_member *member, json_t *json) {
    bool is_map = member->shape == MEMBER_MAP;
    size_t count = is_map ? json_object_size(json) : json_array_size(json);
    size_t size = member->type->size;
    any_list list = {arena_zeroed(pool, count + 1, size),
                     is_map ? ARENA_ARRAY(pool, const char *, count) : NULL, (int)count};
    void *entry = json_object_iter(json);
    for (size_t i = 0; i < count; i++, entry = json_object_iter_next(json, entry)) {
        if (is_map) {
            list.keys[i] = json_object_iter_key(entry);
        }
        decode_value(pool, member->type,
                     is_map ? json_object_iter_value(entry) : json_array_get(json, i),
                     list.rows + i * size);
    }
    decode_value(pool, member->type, NULL, list.rows + count * size);
    return list;
}

static const char *place_in_name(arena *pool, const value_type *type, const json_t *message) {
    const char *place = NULL;
    size_t length = 0;
    message_name_fits(type->name, wire_text(message, "event"), &place, &length);
    return arena_text(pool, place, length);
}

static void decode_member(arena *pool, const record_member *member, const json_t *json,
                          char *record) {
    void *value = record + member->offset;
    if (member->shape == MEMBER_LIST || member->shape == MEMBER_MAP) {
        any_list list = decode_list(pool, member, (json_t *)json);
        memcpy(value, &list, sizeof list);
    } else {
        decode_value(pool, member->type, json, value);
    }
    if (member->flag_offset) {
        *(bool *)(record + member->flag_offset) = json && !json_is_null(json);
    }
}

static bool has_any_member(const value_type *type, const json_t *object) {
    const record_member *member = type->members();
    while (member->name && !json_object_get(object, member->name)) {
        member++;
    }
    return member->name;
}

static void decode_members(arena *pool, const value_type *type, const json_t *object,
                           char *record) {
    for (const record_member *member = type->members(); member->name; member++) {
        if (member->shape == MEMBER_IN_NAME) {
            *(const char **)(record + member->offset) = place_in_name(pool, type, object);
        } else if (member->shape == MEMBER_INLINE) {
            decode_member(pool, member, object, record);
        } else if (member->shape == MEMBER_OPTIONAL_INLINE) {
            decode_member(pool, member, has_any_member(member->type, object) ? object : NULL,
                          record);
        } else {
            decode_member(pool, member, json_object_get(object, member->name), record);
        }
    }
}

void *record_decode(arena *pool, const value_type *type, const json_t *json) {
    void *record = arena_zeroed(pool, 1, type->size);
    decode_members(pool, type, json, record);
    return record;
}
