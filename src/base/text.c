#include "base/text.h"

#include <errno.h>
#include <stdarg.h>
#include <utf8proc.h>

enum { GUESS_MAX_BYTES = 64 };

// Reads one character and steps past it. A broken byte reads as -1.
static int32_t next_character(const char **text) {
    int32_t character = -1;
    utf8proc_ssize_t length =
        utf8proc_iterate((const uint8_t *)*text, (utf8proc_ssize_t)strnlen(*text, 4), &character);
    *text += length > 0 ? length : 1;
    return length > 0 ? character : -1;
}

static void drop_cut_character(char *text) {
    char *start = text + strlen(text);
    while (start > text && (start[-1] & 0xC0) == 0x80) {
        start--;
    }
    const char *last = start > text ? start - 1 : text;
    if (start > text && next_character(&last) < 0) {
        start[-1] = '\0';
    }
}

static void format_into(char *out, size_t size, const char *format, va_list arguments) {
    assert(size > 0);
    if ((size_t)vsnprintf(out, size, format, arguments) >= size) {
        drop_cut_character(out);
    }
}

void text_format(char *out, size_t size, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    format_into(out, size, format, arguments);
    va_end(arguments);
}

void text_append(char *out, size_t size, const char *format, ...) {
    size_t used = strlen(out);
    va_list arguments;
    va_start(arguments, format);
    format_into(out + used, size - used, format, arguments);
    va_end(arguments);
}

void text_copy(char *out, size_t size, const char *text) {
    assert(size > 0);
    size_t length = strnlen(text, size - 1);
    bool is_cut = text[length];
    memmove(out, text, length);
    out[length] = '\0';
    if (is_cut) {
        drop_cut_character(out);
    }
}

// Direction overrides count too: they would reorder the text around them.
static bool is_control(int32_t character) {
    return character < 0x20 || (character >= 0x7F && character <= 0x9F) ||
           (character >= 0x2028 && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

void text_printable(char *out, size_t size, const char *text) {
    size_t used = 0;
    while (*text) {
        const char *start = text;
        bool replaced = is_control(next_character(&text));
        size_t length = replaced ? 1 : (size_t)(text - start);
        if (used + length >= size) {
            break;
        }
        memcpy(out + used, replaced ? "?" : start, length);
        used += length;
    }
    out[used] = '\0';
}

bool text_equal(const char *a, const char *b) {
    return strcmp(a, b) == 0;
}

bool text_starts_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

// Not tolower(), which depends on the locale.
static int lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

static const char *skip_separators(const char *text) {
    while (*text == ' ' || *text == '_' || *text == '-' || *text == '\t') {
        text++;
    }
    return text;
}

bool text_same_name(const char *a, const char *b) {
    // Most names that are compared differ in their first letter.
    if (*a >= 'a' && *b >= 'a' && *a != *b) {
        return false;
    }
    for (;; a++, b++) {
        a = skip_separators(a);
        b = skip_separators(b);
        if (lower(*a) != lower(*b) || !*a) {
            return *a == *b;
        }
    }
}

bool text_to_int(const char *text, int64_t *out) {
    const char *digits = text + (*text == '-' || *text == '+');
    if (!*digits || digits[strspn(digits, "0123456789")]) {
        return false;
    }
    errno = 0;
    int64_t value = strtoll(text, NULL, 10);
    if (errno) {
        return false;
    }
    *out = value;
    return true;
}

// Counts insertions, deletions, changes and swaps of neighbours.
static int edit_distance(const char *a, int a_length, const char *b, int b_length) {
    int cost[GUESS_MAX_BYTES + 1][GUESS_MAX_BYTES + 1] = {{0}};
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            int best = cost[i - 1][j - 1] + (lower(a[i - 1]) != lower(b[j - 1]));
            best = MIN(best, MIN(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                best = MIN(best, cost[i - 2][j - 2] + 1);
            }
            cost[i][j] = best;
        }
    }
    return cost[a_length][b_length];
}

void text_guess_offer(text_guess *guess, const char *candidate) {
    int typed_length = (int)strnlen(guess->typed, GUESS_MAX_BYTES);
    int length = (int)strnlen(candidate, GUESS_MAX_BYTES);
    int tolerance = CLAMP_TO(typed_length / 4, 1, 3);
    if (abs(typed_length - length) > tolerance) {
        return;
    }
    int distance = edit_distance(guess->typed, typed_length, candidate, length);
    if (distance <= tolerance && (!guess->best || distance < guess->distance)) {
        guess->best = candidate;
        guess->distance = distance;
    }
}

bool text_player_name(char out[NAME_SIZE], const char *typed, reason *why) {
    const char *start = NULL;
    const char *end = NULL;
    int characters = 0;
    int counted = 0;
    bool visible = false;
    while (*typed) {
        const char *here = typed;
        int32_t character = next_character(&typed);
        if (is_control(character)) {
            return REFUSE(why, "A name can't hold control characters or broken UTF-8.");
        }
        bool space = utf8proc_category(character) == UTF8PROC_CATEGORY_ZS;
        start = start || space ? start : here;
        counted += start != NULL;
        if (!space) {
            end = typed;
            characters = counted;
            visible |= utf8proc_charwidth(character) > 0;
        }
    }
    if (!visible || characters > NAME_MAX_CHARACTERS) {
        return REFUSE(why, "A name needs 1 to %d characters; this one has %d.", NAME_MAX_CHARACTERS,
                      visible ? characters : 0);
    }
    text_format(out, NAME_SIZE, "%.*s", (int)(end - start), start);
    return true;
}
