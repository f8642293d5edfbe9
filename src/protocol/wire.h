// JSON by key, for what has no list in schema.h: envelopes, journals and stored rows. The readers
// give 0, "" or false for what is absent.
#pragma once

#include "base/money.h"

#include <jansson.h>

void wire_put(json_t *object, const char *key, json_t *value); // takes the value
void wire_put_int(json_t *object, const char *key, int64_t value);
void wire_put_bool(json_t *object, const char *key, bool value);
void wire_put_text(json_t *object, const char *key, const char *text); // NULL gives null
// Each adds an empty container and lends it out to be filled.
json_t *wire_put_list(json_t *object, const char *key);
json_t *wire_append_object(json_t *list);

money wire_to_money(const json_t *value); // from text or an integer
money wire_money(const json_t *object, const char *key);
int64_t wire_int(const json_t *object, const char *key);
bool wire_bool(const json_t *object, const char *key);
const char *wire_text(const json_t *object, const char *key);
int wire_count(const json_t *object, const char *list);
const json_t *wire_row(const json_t *object, const char *list, int index);
// The first row of a list whose `key` is this text, or NULL.
const json_t *wire_find(const json_t *object, const char *list, const char *key, const char *text);
