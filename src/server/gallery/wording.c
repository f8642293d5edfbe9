#include "server/gallery/wording.h"

#include "base/names.h"
#include "base/text.h"

#include <utf8proc.h>

static bool starts_character(char byte) {
    return ((uint8_t)byte & 0xC0) != 0x80;
}

static int wording_length(const char *text) {
    int length = 0;
    for (; *text; text++) {
        length += starts_character(*text);
    }
    return length;
}

const char *wording_cut(arena *pool, const char *text, int characters) {
    if (wording_length(text) <= characters) {
        return text;
    }
    int size = 0;
    for (int seen = 0; (seen += starts_character(text[size])) < characters;) {
        size++;
    }
    return arena_format(pool, "%.*s…", size, text);
}

const char *wording_player(arena *pool, const char *username, const char *display_name) {
    return player_needs_handle(username, display_name)
               ? arena_format(pool, "%s%s @%s%s", player_shown_name(display_name).text,
                              direction_mark(display_name), username, direction_mark(username))
               : arena_format(pool, "%s%s", username, direction_mark(username));
}

static char *mapped(arena *pool, const char *text, utf8proc_option_t options) {
    uint8_t *result = NULL;
    utf8proc_map((const uint8_t *)text, 0, &result, UTF8PROC_NULLTERM | UTF8PROC_STABLE | options);
    char *copy = arena_format(pool, "%s", result ? (const char *)result : "");
    free(result);
    return copy;
}

static char *trimmed(char *text) {
    text += strspn(text, " \n");
    for (char *end = strchr(text, '\0'); end > text && strchr(" \n", end[-1]); end--) {
        end[-1] = '\0';
    }
    return text;
}

static bool is_printable(arena *pool, const char *line, size_t size) {
    const char *given = arena_text(pool, line, size);
    char *shown = ARENA_ARRAY(pool, char, size + 8);
    text_printable(shown, size + 8, given);
    return text_equal(shown, given);
}

static const char *checked(arena *pool, char *text, const char *what, int most, bool many_lines,
                           reason *why) {
    for (char *tab = text; (tab = strchr(tab, '\t'));) {
        *tab = ' ';
    }
    text = trimmed(text);
    if (wording_length(text) > most) {
        reason_set(why, "%s may have up to %d characters, and this has %d.", what, most,
                   wording_length(text));
        return NULL;
    }
    for (const char *line = text; *line;) {
        size_t size = strcspn(line, many_lines ? "\n" : "");
        if (!is_printable(pool, line, size)) {
            reason_set(why, "%s can't hold control characters.", what);
            return NULL;
        }
        line += size + (line[size] != '\0');
    }
    return text;
}

const char *wording_name(arena *pool, const char *typed, reason *why) {
    return checked(pool, mapped(pool, typed, UTF8PROC_COMPOSE), "A name", GALLERY_MAX_NAME, false,
                   why);
}

const char *wording_description(arena *pool, const char *typed, reason *why) {
    return checked(pool, mapped(pool, typed, UTF8PROC_COMPOSE | UTF8PROC_NLF2LF), "A description",
                   GALLERY_MAX_DESCRIPTION, true, why);
}

const char *wording_tag(arena *pool, const char *typed, reason *why) {
    char *tag = mapped(pool, typed, UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD);
    return checked(pool, tag, "A tag", GALLERY_MAX_TAG, false, why);
}

bool wording_has_tag(arena *pool, const char *tags, const char *tag) {
    return strstr(arena_format(pool, "\n%s", tags), arena_format(pool, "\n%s\n", tag)) != NULL;
}

const char *wording_add_tag(arena *pool, const char *tags, const char *tag) {
    return tag && *tag && !wording_has_tag(pool, tags, tag)
               ? arena_format(pool, "%s%s\n", tags, tag)
               : tags;
}

const char *wording_folded(arena *pool, const char *text) {
    return mapped(pool, text,
                  UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK);
}

static const char *pattern_of(arena *pool, const char *word, size_t size) {
    char *pattern = ARENA_ARRAY(pool, char, 2 * size + 3), *end = pattern;
    *end++ = '%';
    for (size_t i = 0; i < size; i++) {
        if (strchr("%_!", word[i])) {
            *end++ = '!';
        }
        *end++ = word[i];
    }
    *end = '%';
    return pattern;
}

bool wording_patterns(arena *pool, const char *search, const char *patterns[GALLERY_MAX_WORDS],
                      reason *why) {
    static const char spaces[] = " \t\r\n";
    if (wording_length(search) > GALLERY_MAX_SEARCH) {
        return REFUSE(why, "A search may have up to %d characters.", GALLERY_MAX_SEARCH);
    }
    const char *rest = wording_folded(pool, search);
    for (int i = 0; i < GALLERY_MAX_WORDS; i++) {
        rest += strspn(rest, spaces);
        size_t size = strcspn(rest, spaces);
        patterns[i] = pattern_of(pool, rest, size);
        rest += size;
    }
    return !rest[strspn(rest, spaces)] ||
           REFUSE(why, "A search may have up to %d words.", GALLERY_MAX_WORDS);
}
