#include "content/yaml.h"

#include "base/text.h"

#include <ctype.h>
#include <stdarg.h>
#include <strings.h>
#include <utf8proc.h>
#include <yaml.h>

enum { MAX_ANCHORS = 1000, MAX_KEYS = 1500 };

typedef struct {
    const char *name;
    const yaml_node *node;
    int nodes, depth; // what it comes to when written out
} anchor;

typedef struct {
    yaml_parser_t parser;
    yaml_event_t event;
    arena *pool;
    const char *path, *text;
    problem_list *problems;
    anchor *anchors;
    int nodes, deepest;
    const char *cursor; // only ever moves on through the text
    yaml_mark_t cursor_mark;
} reader;

static file_place place_of_mark(const reader *in, yaml_mark_t mark) {
    return (file_place){in->path, (int)mark.line + 1, (int)mark.column + 1};
}

static file_place place_of_byte(const reader *in, size_t offset) {
    file_place place = {in->path, 1, 1};
    for (size_t i = 0; i < offset && in->text[i]; i++) {
        place.line += in->text[i] == '\n';
        place.column = in->text[i] == '\n' ? 1 : place.column + ((in->text[i] & 0xC0) != 0x80);
    }
    return place;
}

static void report_syntax(reader *in) {
    const yaml_parser_t *parser = &in->parser;
    const char *cause = parser->problem ? parser->problem : "it can't be read";
    if (parser->error == YAML_READER_ERROR) {
        problem_add(in->problems, place_of_byte(in, parser->problem_offset),
                    "This is not plain UTF-8 text (%s). Save the file as UTF-8.", cause);
        return;
    }
    reason advice = {""};
    if (strstr(cause, "tab") || strstr(cause, "cannot start any token")) {
        reason_set(&advice,
                   " Indent with spaces, not tabs, and quote text that starts with a sign.");
    } else if (strstr(cause, "mapping values")) {
        reason_set(&advice, " Check the indentation, and quote text that holds a colon.");
    } else if (parser->context && parser->context_mark.line != parser->problem_mark.line) {
        reason_set(&advice, " This is %s that starts on line %zu.", parser->context,
                   parser->context_mark.line + 1);
    }
    problem_add(in->problems, place_of_mark(in, parser->problem_mark), "Not valid YAML: %s.%s",
                cause, advice.text);
}

static bool next_event(reader *in) {
    yaml_event_delete(&in->event);
    if (!yaml_parser_parse(&in->parser, &in->event)) {
        report_syntax(in);
        return false;
    }
    return true;
}

static bool within_limits(reader *in, file_place place, int nodes, int depth) {
    in->nodes += nodes;
    in->deepest = MAX(in->deepest, depth);
    if (depth > YAML_MAX_DEPTH) {
        problem_add(in->problems, place, "Nested too deeply: the limit is %d levels.",
                    YAML_MAX_DEPTH);
    } else if (in->nodes > YAML_MAX_NODES) {
        problem_add(in->problems, place,
                    "Too many values: the limit is %d, with every alias written out.",
                    YAML_MAX_NODES);
    }
    return depth <= YAML_MAX_DEPTH && in->nodes <= YAML_MAX_NODES;
}

// Accents are composed, since one system stores them apart and another doesn't.
static char *copy_trimmed(arena *pool, const char *text) {
    const char *wide = text;
    while (*wide && !(*wide & 0x80)) {
        wide++;
    }
    char *composed = *wide ? (char *)utf8proc_NFC((const uint8_t *)text) : NULL;
    text = composed ? composed : text;
    text += strspn(text, " \t\n");
    size_t length = strlen(text);
    while (length && strchr(" \t\n", text[length - 1])) {
        length--;
    }
    char *copy = arena_text(pool, text, length);
    free(composed);
    return copy;
}

static const char *text_at(reader *in, yaml_mark_t mark) {
    yaml_mark_t *at = &in->cursor_mark;
    while (*in->cursor &&
           (at->line < mark.line || (at->line == mark.line && at->column < mark.column))) {
        at->line += *in->cursor == '\n';
        at->column = *in->cursor == '\n' ? 0 : at->column + 1;
        do {
            in->cursor++;
        } while ((*in->cursor & 0xC0) == 0x80);
    }
    return in->cursor;
}

static void read_scalar(reader *in, yaml_node *node) {
    const char *text = copy_trimmed(in->pool, (char *)in->event.data.scalar.value);
    bool plain = in->event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
    bool null = plain && (text_equal(text, "~") || text_same_name(text, "null"));
    const char *rest = text_at(in, in->event.end_mark);
    node->blank = plain && !*text;
    node->cut_short = plain && text_starts_with(rest, " #") && isdigit((unsigned char)rest[2]);
    if (*text && !null) {
        node->kind = YAML_TEXT;
        node->text = text;
    }
}

static const yaml_node *read_alias(reader *in, file_place place, int depth) {
    const char *name = (char *)in->event.data.alias.anchor;
    for (int i = LENGTH(in->anchors) - 1; i >= 0; i--) {
        const anchor *known = &in->anchors[i];
        if (text_equal(known->name, name)) {
            return within_limits(in, place, known->nodes, depth + known->depth) ? known->node
                                                                                : NULL;
        }
    }
    problem_add(in->problems, place, "The alias *%s needs a finished &%s before it.", name, name);
    return NULL;
}

static int find_key(const yaml_node *map, const char *key) {
    for (int i = 0; i < map->count; i++) {
        if (text_same_name(map->keys[i]->text, key)) {
            return i;
        }
    }
    return -1;
}

// `<<: *defaults` supplies the keys that the map leaves out.
static void inherit(yaml_node *map, const yaml_node *from) {
    for (int i = 0; i < from->count && map->count < MAX_KEYS; i++) {
        if (from->kind == YAML_LIST) {
            inherit(map, from->items[i]);
        } else if (find_key(map, from->keys[i]->text) < 0) {
            arrput(map->keys, from->keys[i]);
            arrput(map->items, from->items[i]);
            map->count++;
        }
    }
}

static const yaml_node *read_node(reader *in, int depth);

static bool read_pair(reader *in, yaml_node *map, const yaml_node **inherited, int depth) {
    const yaml_node *key = read_node(in, depth);
    const yaml_node *value = key && next_event(in) ? read_node(in, depth) : NULL;
    if (!value) {
        return false;
    }
    int earlier = find_key(map, key->text);
    if (map->count == MAX_KEYS) {
        problem_add(in->problems, key->place, "Too many keys: the limit is %d.", MAX_KEYS);
        return false;
    }
    if (key->kind != YAML_TEXT) {
        problem_add(in->problems, key->place, "A key must be a word, not %s.",
                    yaml_describe(key).text);
    } else if (text_equal(key->text, "<<") && value->count && !*inherited) {
        *inherited = value;
    } else if (earlier >= 0 && map->keys) {
        problem_add(in->problems, key->place, "Duplicate key '%s': it is already on line %d.",
                    key->text, map->keys[earlier]->place.line);
    } else {
        arrput(map->keys, key);
        arrput(map->items, value);
        map->count++;
    }
    return true;
}

static const yaml_node **move_to_pool(arena *pool, const yaml_node **nodes) {
    const yaml_node **kept = ARENA_ARRAY(pool, const yaml_node *, LENGTH(nodes));
    for (int i = 0; i < LENGTH(nodes); i++) {
        kept[i] = nodes[i];
    }
    arrfree(nodes);
    return kept;
}

static bool read_children(reader *in, yaml_node *node, int depth) {
    const yaml_node *inherited = NULL;
    bool good = next_event(in);
    while (good && in->event.type != YAML_SEQUENCE_END_EVENT &&
           in->event.type != YAML_MAPPING_END_EVENT) {
        if (node->kind == YAML_MAP) {
            good = read_pair(in, node, &inherited, depth);
        } else {
            const yaml_node *item = read_node(in, depth);
            arrput(node->items, item);
            node->count++;
            good = item != NULL;
        }
        good = good && next_event(in);
    }
    if (good && inherited) {
        inherit(node, inherited);
    }
    node->keys = move_to_pool(in->pool, node->keys);
    node->items = move_to_pool(in->pool, node->items);
    return good;
}

static const yaml_char_t *anchor_name(const yaml_event_t *event) {
    return event->type == YAML_SCALAR_EVENT           ? event->data.scalar.anchor
           : event->type == YAML_SEQUENCE_START_EVENT ? event->data.sequence_start.anchor
                                                      : event->data.mapping_start.anchor;
}

// Reads the node that starts at the present event.
static const yaml_node *read_node(reader *in, int depth) {
    file_place place = place_of_mark(in, in->event.start_mark);
    if (in->event.type == YAML_ALIAS_EVENT) {
        return read_alias(in, place, depth);
    }
    const yaml_char_t *name = anchor_name(&in->event);
    if (name && LENGTH(in->anchors) >= MAX_ANCHORS) {
        problem_add(in->problems, place, "Too many anchors: the limit is %d.", MAX_ANCHORS);
        return NULL;
    }
    yaml_node *node = ARENA_ARRAY(in->pool, yaml_node, 1);
    *node = (yaml_node){.place = place, .text = ""};
    anchor named = {name ? arena_format(in->pool, "%s", name) : NULL, node, in->nodes};
    int deepest_outside = in->deepest;
    in->deepest = 0;
    if (!within_limits(in, place, 1, depth)) {
        return NULL;
    }
    if (in->event.type == YAML_SCALAR_EVENT) {
        read_scalar(in, node);
    } else {
        node->kind = in->event.type == YAML_MAPPING_START_EVENT ? YAML_MAP : YAML_LIST;
        if (!read_children(in, node, depth + 1)) {
            return NULL;
        }
    }
    if (named.name) {
        named.nodes = in->nodes - named.nodes;
        named.depth = in->deepest - depth;
        arrput(in->anchors, named);
    }
    in->deepest = MAX(in->deepest, deepest_outside);
    return node;
}

static const yaml_node *read_stream(reader *in) {
    yaml_node *empty = ARENA_ARRAY(in->pool, yaml_node, 1);
    *empty = (yaml_node){.place = {in->path, 1, 1}, .text = ""};
    const yaml_node *root = empty;
    while (next_event(in)) {
        if (in->event.type == YAML_STREAM_END_EVENT) {
            return root;
        }
        if (in->event.type != YAML_DOCUMENT_START_EVENT) {
            continue;
        }
        const yaml_node *document = next_event(in) ? read_node(in, 0) : NULL;
        if (!document) {
            return NULL;
        }
        if (document->kind != YAML_EMPTY && root != empty) {
            problem_add(in->problems, document->place,
                        "A second YAML document starts here. Give it a file of its own.");
            return NULL;
        }
        root = document->kind == YAML_EMPTY ? root : document;
    }
    return NULL;
}

// Copying from a web page or a chat leaves no-break spaces, code fences, and lines of only tabs.
// No line or column moves.
static char *without_paste_marks(const char *text) {
    char *clean = NEW_ARRAY(char, strlen(text) + 1);
    char *end = clean;
    while (*text) {
        const char *line_end = text + strcspn(text, "\n");
        if (text_starts_with(text, "```") || text + strspn(text, " \t") == line_end) {
            text = line_end;
        }
        for (; text < line_end; text++) {
            bool no_break = text[0] == '\xC2' && text[1] == '\xA0';
            text += no_break;
            *end++ = no_break ? ' ' : *text;
        }
        if (*text) {
            *end++ = *text++;
        }
    }
    return clean;
}

static bool ends_with(const char *text, const char *end, const char *suffix) {
    size_t length = strlen(suffix);
    return (size_t)(end - text) >= length && strncasecmp(end - length, suffix, length) == 0;
}

// To YAML, `color: #FF8800` is no color and a comment. Without the # it is what its author meant.
static void uncomment_colors(char *text) {
    for (char *colon = strchr(text, ':'); colon; colon = strchr(colon + 1, ':')) {
        char *sign = colon + 1 + strspn(colon + 1, " \t");
        if (*sign != '#' || strspn(sign + 1, "0123456789abcdefABCDEF") != 6 ||
            !(ends_with(text, colon, "color") || ends_with(text, colon, "colour"))) {
            continue;
        }
        const char *after = sign + 7, *next = after + strspn(after, " \t");
        if (strchr("\n,}", *next) || (*next == '#' && next > after)) {
            *sign = ' ';
        }
    }
}

const yaml_node *yaml_parse_all(arena *pool, const char *path, const char *text,
                                problem_list *problems) {
    reader in = {.pool = pool, .problems = problems};
    in.path = arena_format(pool, "%s", path);
    if (strlen(text) > YAML_MAX_BYTES) {
        problem_add(problems, (file_place){path}, "Larger than the limit of %d MB.",
                    YAML_MAX_BYTES >> 20);
        return NULL;
    }
    if (!yaml_parser_initialize(&in.parser)) {
        abort(); // out of memory
    }
    char *clean = without_paste_marks(text);
    uncomment_colors(clean);
    in.text = in.cursor = clean;
    yaml_parser_set_input_string(&in.parser, (const unsigned char *)clean, strlen(clean));
    const yaml_node *root = read_stream(&in);
    yaml_event_delete(&in.event);
    yaml_parser_delete(&in.parser);
    arrfree(in.anchors);
    free(clean);
    return root;
}

const yaml_node *yaml_parse(arena *pool, const char *path, const char *text, reason *why) {
    problem_list problems = {0};
    const yaml_node *root = yaml_parse_all(pool, path, text, &problems);
    if (problem_count(&problems)) {
        problems_explain(&problems, why);
        root = NULL;
    }
    problems_free(&problems);
    return root;
}

const yaml_node *yaml_get(const yaml_node *map, const char *key) {
    int index = map && map->kind == YAML_MAP ? find_key(map, key) : -1;
    return index < 0 || map->items[index]->kind == YAML_EMPTY ? NULL : map->items[index];
}

reason yaml_describe(const yaml_node *node) {
    static const char *const kinds[] = {
        [YAML_EMPTY] = "nothing", [YAML_LIST] = "a list", [YAML_MAP] = "a set of keys and values"};
    char start[61];
    text_copy(start, sizeof start, node->text);
    reason words;
    if (node->kind == YAML_TEXT) {
        reason_set(&words, "'%s%s'", start, text_equal(start, node->text) ? "" : "...");
    } else {
        reason_set(&words, "%s", kinds[node->kind]);
    }
    return words;
}

void yaml_explain(reason *why, const yaml_node *node, const char *format, ...) {
    reason message;
    va_list arguments;
    va_start(arguments, format);
    reason_set_list(&message, format, arguments);
    va_end(arguments);
    reason_set(why, "%s", problem_describe(&(problem){node->place, message.text}).text);
}
