#include "server/pages/html.h"

#include "base/text.h"

#include <ctype.h>

static void append_escaped(html *out, const char *text) {
    static const char special[] = "&<>\"'";
    static const char *const entities[] = {"&amp;", "&lt;", "&gt;", "&quot;", "&#39;"};
    for (; *text; text++) {
        const char *found = strchr(special, *text);
        if (found) {
            long_text_add(&out->markup, entities[found - special],
                          strlen(entities[found - special]));
        } else {
            long_text_add(&out->markup, text, 1);
        }
    }
}

static bool take(const char **format, const char *conversion) {
    bool found = text_starts_with(*format, conversion);
    *format += found ? strlen(conversion) : 0;
    return found;
}

void html_add_literal(html *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    while (*format) {
        char number[320] = "";
        if (take(&format, "%s")) {
            append_escaped(out, va_arg(arguments, const char *));
        } else if (take(&format, "%d")) {
            snprintf(number, sizeof number, "%d", va_arg(arguments, int));
        } else if (take(&format, "%" PRId64)) {
            snprintf(number, sizeof number, "%" PRId64, va_arg(arguments, int64_t));
        } else if (take(&format, "%.1f")) {
            snprintf(number, sizeof number, "%.1f", va_arg(arguments, double));
        } else if (take(&format, "%%")) {
            long_text_add(&out->markup, "%", 1);
        } else {
            size_t plain = strcspn(format, "%");
            if (plain == 0) {
                abort(); // a conversion that is not listed above
            }
            long_text_add(&out->markup, format, plain);
            format += plain;
        }
        long_text_add(&out->markup, number, strlen(number));
    }
    va_end(arguments);
}

void html_free(html *out) {
    free(out->markup.text);
    *out = (html){0};
}

const char *url_part(arena *pool, const char *text) {
    char *part = ARENA_ARRAY(pool, char, 3 * strlen(text) + 1), *end = part;
    for (; *text; text++) {
        unsigned char byte = (unsigned char)*text;
        bool plain = byte < 0x80 && (isalnum(byte) || strchr("-_.~", byte));
        end += snprintf(end, 4, plain ? "%c" : "%%%02X", byte);
    }
    return part;
}

const char *url_with(arena *pool, const char *url, const char *name, const char *value) {
    if (!value || !*value) {
        return url;
    }
    return arena_format(pool, "%s%c%s=%s", url, strchr(url, '?') ? '&' : '?', name,
                        url_part(pool, value));
}
