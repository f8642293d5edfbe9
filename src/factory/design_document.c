#include "factory/design_document.h"

#include "base/long_text.h"
#include "base/memory.h"
#include "factory/design.h"

enum { BATCH_BYTES = 64 << 10 };

static bool refuse_size(reason *why) {
    return REFUSE(why, "The design is too large: the limits are %d entities and %d MB.",
                  DESIGN_MAX_PARTS, DESIGN_MAX_BYTES >> 20);
}

// Parsing takes hundreds of bytes for each value, so a text with too many is refused unread.
static bool check_size(const char *text, reason *why) {
    enum { MOST_VALUES = 8 * DESIGN_MAX_PARTS, MOST_GROUPS = DESIGN_MAX_PARTS + 100000 };
    size_t values = 0, groups = 0, length = 0;
    for (; text[length]; length++) {
        values += text[length] == ',';
        groups += text[length] == '{' || text[length] == '[';
    }
    return (length <= DESIGN_MAX_BYTES && values <= MOST_VALUES && groups <= MOST_GROUPS) ||
           refuse_size(why);
}

// Jansson names the token that it met, which doesn't tell someone typing what to change.
static const char *json_fault(const char *text, const json_error_t *error) {
    int at = error->position - 1;
    if (json_error_code(error) == json_error_null_character) {
        return "text can't hold \\u0000";
    }
    if (at < 0 || json_error_code(error) != json_error_invalid_syntax) {
        return error->text;
    }
    if (text[at] == '/' || text[at] == '#') {
        return "it can't have comments";
    }
    bool closes = text[at] == '}' || text[at] == ']';
    while (at > 0 && strchr(" \t\r\n", text[at - 1])) {
        at--;
    }
    return closes && at > 0 && text[at - 1] == ',' ? "remove the comma before this bracket"
                                                   : error->text;
}

json_t *design_parse(const char *text, reason *why) {
    if (!text[strspn(text, " \t\r\n")]) {
        reason_set(why, "It is empty. A design is a JSON object with a list of \"entities\".");
        return NULL;
    }
    if (!check_size(text, why)) {
        return NULL;
    }
    json_error_t error;
    json_t *root = json_loads(text, JSON_REJECT_DUPLICATES, &error);
    if (!root) {
        reason_set(why, "Line %d, column %d is not valid JSON: %s.", error.line, error.column,
                   json_fault(text, &error));
    }
    return root;
}

// Batches. Only the parser judges the syntax: if every piece is sound, so is the whole.

// Gives the next comma, bracket or opening quote, after the one at `at` and any text that it opens.
static const char *next_mark(const char *at) {
    if (*at == '"') {
        for (at++; *at && *at != '"'; at++) {
            at += *at == '\\' && at[1];
        }
    }
    at += *at != '\0';
    return at + strcspn(at, "\",[]{}");
}

static int depth_change(char mark) {
    return (mark == '[' || mark == '{') - (mark == ']' || mark == '}');
}

static const char *skip_spaces(const char *at) {
    return at + strspn(at, " \t\r\n");
}

// The bracket that opens the list, or NULL.
static const char *find_entities(const char *text) {
    static const char key[] = "\"entities\"";
    int depth = 0;
    for (const char *at = text; *at; at = next_mark(at)) {
        depth += depth_change(*at);
        if (depth == 1 && !strncmp(at, key, strlen(key))) {
            const char *colon = skip_spaces(at + strlen(key));
            if (*colon == ':' && *skip_spaces(colon + 1) == '[') {
                return skip_spaces(colon + 1);
            }
        }
    }
    return NULL;
}

// Returns how many entities there are. It makes no cuts if one batch would do, or the list never
// ends.
static int cut_entities(design_document *document) {
    const char *at = find_entities(document->text);
    int depth = 0, count = 1;
    for (; at && *at && (depth || !document->cuts); at = next_mark(at)) {
        size_t place = (size_t)(at - document->text);
        depth += depth_change(*at);
        bool between = depth == 1 && *at == ',';
        count += between;
        if (!document->cuts || !depth ||
            (between && place - arrlast(document->cuts) > BATCH_BYTES)) {
            arrput(document->cuts, place);
        }
    }
    if (depth || LENGTH(document->cuts) <= 2) {
        arrfree(document->cuts);
    }
    return count;
}

// Frees the text.
static json_t *parse_piece(long_text piece) {
    json_t *json = json_loadb(piece.text, piece.length, JSON_REJECT_DUPLICATES, NULL);
    free(piece.text);
    return json;
}

bool design_document_open(design_document *document, char *text, reason *why) {
    *document = (design_document){.text = text};
    if (!check_size(text, why) ||
        (cut_entities(document) > DESIGN_MAX_PARTS && !refuse_size(why))) {
        return false;
    }
    if (document->cuts) {
        long_text rest = {0};
        long_text_add(&rest, text, document->cuts[0] + 1);
        long_text_add(&rest, text + arrlast(document->cuts),
                      strlen(text + arrlast(document->cuts)));
        document->root = parse_piece(rest);
    }
    if (!document->root) {
        arrfree(document->cuts);
        document->root = design_parse(text, why);
    }
    return document->root;
}

void design_document_close(design_document *document) {
    json_decref(document->root);
    free(document->text);
    arrfree(document->cuts);
    *document = (design_document){0};
}

int design_document_batch_count(const design_document *document) {
    return document->cuts ? LENGTH(document->cuts) - 1 : 1;
}

json_t *design_document_batch(const design_document *document, int index, reason *why) {
    if (!document->cuts) {
        return json_incref(json_object_get(document->root, "entities"));
    }
    size_t start = document->cuts[index] + 1;
    long_text piece = {0};
    long_text_add(&piece, "[", 1);
    long_text_add(&piece, document->text + start, document->cuts[index + 1] - start);
    long_text_add(&piece, "]", 1);
    json_t *batch = parse_piece(piece);
    if (json_array_size(batch)) {
        return batch;
    }
    json_decref(batch);
    json_t *whole = design_parse(document->text, why); // to say where the fault is
    assert(!whole);
    json_decref(whole);
    return NULL;
}
