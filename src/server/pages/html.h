// Builds HTML in which only our own literals can be markup: whatever fills a %s is escaped, so it
// is safe as text or in a quoted attribute.
#pragma once

#include "base/arena.h"
#include "base/long_text.h"

// Zeroed, it is empty.
typedef struct {
    long_text markup;
} html;

// The format must be a literal, or this won't compile. It takes %s, %d, PRId64, %.1f and %%.
#define html_add(out, ...) html_add_literal(out, "" __VA_ARGS__)
PRINTF_LIKE(2) void html_add_literal(html *out, const char *format, ...);
void html_free(html *out);

// Text as one segment of a path, or one value in a query.
const char *url_part(arena *pool, const char *text);
// Adds name=value to an address's query, unless the value is NULL or empty.
const char *url_with(arena *pool, const char *url, const char *name, const char *value);
