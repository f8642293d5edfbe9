// Typed messages. Each is a C struct with a description of its members, and these functions turn
// any such struct into JSON and back. schema.h makes both from the lists in messages/*.def.
#pragma once

#include "base/arena.h"
#include "base/money.h"

#include <jansson.h>

#define LOCATION_IN_NAME "{location}"

typedef enum {
    VALUE_INT,
    VALUE_MONEY, // text on the wire, since JSON readers lose digits
    VALUE_REAL,  // for showing; whatever must be exact is money or a fraction in text
    VALUE_BOOL,
    VALUE_TEXT,
    VALUE_COLOR,
    VALUE_JSON, // has a format of its own, as a floor's state does
    VALUE_RECORD,
    VALUE_WRAPPER, // a record of one member, written as just that member
} value_kind;

typedef enum {
    MEMBER_PLAIN,
    MEMBER_LIST,
    MEMBER_MAP,      // an object whose keys are data, such as names of goods
    MEMBER_INLINE,   // a record whose fields stand among its owner's
    MEMBER_IN_NAME,  // the {location} in the message's name
    MEMBER_NULLABLE, // null, unless its has_ flag is set
    MEMBER_OPTIONAL, // left out, unless its has_ flag is set
    MEMBER_OPTIONAL_INLINE,
    MEMBER_NONZERO, // left out when it is 0, false or empty
    MEMBER_SHAPE_COUNT
} member_shape;

typedef struct value_type value_type;

typedef struct {
    const char *name; // NULL ends a list
    const char *about;
    const value_type *type;
    member_shape shape;
    size_t offset, flag_offset;
} record_member;

struct value_type {
    value_kind kind;
    size_t size;
    const record_member *(*members)(void);
    const char *name, *about; // of a whole message; otherwise NULL
    const char *tag;          // of a record: its name in C
};

extern const value_type INT_type, MONEY_type, REAL_type, BOOL_type, TEXT_type, COLOR_type,
    JSON_type;

// Takes the values of JSON members. NULL text becomes null.
json_t *record_encode(const value_type *type, const void *record);
json_t *record_name(const value_type *type, const void *record); // of a message, with its place
// What is absent or null becomes 0, false, "" or empty, so a screen can draw before its data
// arrives. The result points into `json`, which may be NULL, and into the pool.
void *record_decode(arena *pool, const value_type *type, const json_t *json);

// Whether a message's name fits a pattern, and if so what stands for its {location}.
bool message_name_fits(const char *pattern, const char *name, const char **place, size_t *length);
bool message_is(const value_type *type, const json_t *message);

// A list or a map. Only a map has keys.
#define LIST_OF(type)      \
    struct {               \
        type *rows;        \
        const char **keys; \
        int count;         \
    }

// Each gives a new zeroed row, which may move when the next is added.
#define ADD_ROW(pool, list) ADD_ENTRY(pool, list, NULL)
#define ADD_ENTRY(pool, map, key) \
    ((__typeof__((map).rows))record_add_row(pool, &(map), sizeof *(map).rows, key))
void *record_add_row(arena *pool, void *list, size_t row_size, const char *key);

// NOLINTBEGIN(bugprone-macro-parentheses): `row` is declared
#define EACH_ROW(row, list) \
    for (const __typeof__(*(list).rows) *row = (list).rows; ROWS_LEFT(row, list); (row)++)
// NOLINTEND(bugprone-macro-parentheses)
#define ROWS_LEFT(row, list) ((list).count > 0 && (row) < (list).rows + (list).count)

// The first row whose text member is `text`: its index or -1, and the row or NULL.
#define ROW_INDEX(list, member, text) \
    record_find_row(&(list), sizeof *(list).rows, offsetof(__typeof__(*(list).rows), member), text)
#define FIND_ROW(list, member, text)                                                    \
    ((const __typeof__(*(list).rows) *)record_row_or_null(&(list), sizeof *(list).rows, \
                                                          ROW_INDEX(list, member, text)))
int record_find_row(const void *list, size_t row_size, size_t offset, const char *text);
const void *record_row_or_null(const void *list, size_t row_size, int index);

// A decoded list ends with a blank row, which these give for an index or a key that it lacks.
#define ROW(list, index) (&(list).rows[record_row_or_blank(&(list), index)])
#define ENTRY(map, key) ROW(map, record_find_key(&(map), key))
int record_row_or_blank(const void *list, int index);
int record_find_key(const void *map, const char *key); // or -1
