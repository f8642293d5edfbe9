// Reading and writing the fields of JSON objects. A field that is absent or null leaves `out`
// alone.
#pragma once

#include "content/content.h"

#include <jansson.h>

// NULL if absent or null.
const json_t *field_get(const json_t *object, const char *key);

// Refuses anything but an object, and any key that is not in `known`, which ends in NULL.
bool field_only(const json_t *object, const char *what, const char *const *known, reason *why);

bool field_int64(const json_t *object, const char *key, int64_t low, int64_t high, int64_t *out,
                 reason *why);
bool field_int(const json_t *object, const char *key, int low, int high, int *out, reason *why);
bool field_bool(const json_t *object, const char *key, bool *out, reason *why);
bool field_text(const json_t *object, const char *key, const char **out, reason *why);
bool field_array(const json_t *object, const char *key, int most, const json_t **out, reason *why);
// A list whose every element is text.
bool field_names(const json_t *object, const char *key, int most, const json_t **out, reason *why);
// The index of the value among `names`, which ends in NULL.
bool field_choice(const json_t *object, const char *key, const char *const *names, int *out,
                  reason *why);
bool field_item(const content *data, const json_t *object, const char *key, item_id *out,
                reason *why);
// An object of counts by item name, appended to an stb_ds array.
bool field_counts(const content *data, const json_t *object, const char *key, item_count **out,
                  reason *why);

// These leave out 0, NO_ID, and an empty object or array.
void field_put_int(json_t *object, const char *key, int64_t value);
void field_put_item(const content *data, json_t *object, const char *key, item_id item);
void field_put_group(json_t *object, const char *key, json_t *group);
