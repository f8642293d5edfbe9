// A pack being put together as a YAML tree. Values taken from other files keep their places, so
// the loader's complaints about a draft point at where each value came from.
#pragma once

#include "base/long_text.h"
#include "content/yaml.h"

// An empty list or map.
yaml_node *draft_new(arena *pool, yaml_kind kind, file_place place);
PRINTF_LIKE(3) const yaml_node *draft_text(arena *pool, file_place place, const char *format, ...);

void draft_append(arena *pool, yaml_node *list, const yaml_node *item);
// Replaces any value that the key had. A NULL value changes nothing.
void draft_set(arena *pool, yaml_node *map, const char *key, const yaml_node *value);
// The list or map under a key, made if it is not there.
yaml_node *draft_child(arena *pool, yaml_node *map, const char *key, yaml_kind kind);
// The map in a list whose `key` has this text, or NULL. `list` may be NULL.
yaml_node *draft_find(const yaml_node *list, const char *key, const char *text);

void draft_write(const yaml_node *root, long_text *out);
