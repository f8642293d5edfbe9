// YAML as a tree that is safe to walk: every node knows its place, and duplicate keys, deep
// nesting, alias bombs and broken UTF-8 are refused. Scalars stay text until a reader asks.
#pragma once

#include "base/money.h"
#include "content/problems.h"

enum {
    YAML_MAX_BYTES = 4 * 1024 * 1024,
    YAML_MAX_DEPTH = 32,
    YAML_MAX_NODES = 500000, // with every alias written out
};

typedef enum { YAML_EMPTY, YAML_TEXT, YAML_LIST, YAML_MAP } yaml_kind;

typedef struct yaml_node {
    yaml_kind kind;
    file_place place;
    const char *text;               // without spaces around it; "" unless the kind is YAML_TEXT
    const struct yaml_node **items; // of a list, or a map's values
    const struct yaml_node **keys;  // of a map; each is YAML_TEXT
    int count;
    bool blank;     // empty because nothing was written, where ~ or null would say it on purpose
    bool cut_short; // by a comment that may be meant as text, as in `Tug #2`
} yaml_node;

// The tree lives in `pool`. `text` is UTF-8, as file_read_text gives it; `path` is for messages.
// Gives NULL and "path:line:column: cause" on bad input. An empty file is a YAML_EMPTY node.
const yaml_node *yaml_parse(arena *pool, const char *path, const char *text, reason *why);
// The same, but it reports a duplicate key and reads on.
const yaml_node *yaml_parse_all(arena *pool, const char *path, const char *text,
                                problem_list *problems);

// The value under a key, matched as text_same_name says. NULL if there is none, if it is empty,
// or if `map` is NULL or no map.
const yaml_node *yaml_get(const yaml_node *map, const char *key);

// "a list", "a set of keys and values", "nothing", or the text in quotes.
reason yaml_describe(const yaml_node *node);

// Sets `why` to "path:line:column: ...". `return YAML_REFUSE(why, node, "Too big.");`
PRINTF_LIKE(3) void yaml_explain(reason *why, const yaml_node *node, const char *format, ...);
#define YAML_REFUSE(...) (yaml_explain(__VA_ARGS__), false)

typedef struct {
    int64_t numerator, denominator; // in lowest terms; the denominator is positive
} yaml_fraction;

// Reads 12, -3.2, .5, 1e6, 1_000, 1,000,000 or 45/2 exactly. The reason leaves out the place, so
// pass it on with `YAML_REFUSE(why, node, "%s", why->text)`.
bool yaml_number(const yaml_node *node, yaml_fraction *out, reason *why);
// The same for a whole number, where 1,000 can only be a thousand.
bool yaml_whole_number(const yaml_node *node, int64_t *out, reason *why);
bool yaml_money(const yaml_node *node, money *out, reason *why); // a whole number past 64 bits
