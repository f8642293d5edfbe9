#include "content/draft.h"

#include "base/text.h"

#include <stdarg.h>
#include <yaml.h>

enum { LINE_WIDTH = 100 };

yaml_node *draft_new(arena *pool, yaml_kind kind, file_place place) {
    yaml_node *node = ARENA_ARRAY(pool, yaml_node, 1);
    *node = (yaml_node){kind, place, ""};
    return node;
}

const yaml_node *draft_text(arena *pool, file_place place, const char *format, ...) {
    yaml_node *node = draft_new(pool, YAML_TEXT, place);
    va_list arguments;
    va_start(arguments, format);
    node->text = arena_format_list(pool, format, arguments);
    va_end(arguments);
    return node;
}

// An array is full when its length is 0 or a power of two.
static void push(arena *pool, const yaml_node ***array, int length, const yaml_node *node) {
    if ((length & (length - 1)) == 0) {
        const yaml_node **longer = ARENA_ARRAY(pool, const yaml_node *, MAX(2 * length, 1));
        for (int i = 0; i < length; i++) {
            longer[i] = (*array)[i];
        }
        *array = longer;
    }
    (*array)[length] = node;
}

void draft_append(arena *pool, yaml_node *list, const yaml_node *item) {
    push(pool, &list->items, list->count++, item);
}

void draft_set(arena *pool, yaml_node *map, const char *key, const yaml_node *value) {
    if (!value) {
        return;
    }
    for (int i = 0; i < map->count; i++) {
        if (text_same_name(map->keys[i]->text, key)) {
            map->items[i] = value;
            return;
        }
    }
    push(pool, &map->keys, map->count, draft_text(pool, value->place, "%s", key));
    draft_append(pool, map, value);
}

yaml_node *draft_child(arena *pool, yaml_node *map, const char *key, yaml_kind kind) {
    if (!yaml_get(map, key)) {
        draft_set(pool, map, key, draft_new(pool, kind, map->place));
    }
    return (yaml_node *)yaml_get(map, key);
}

yaml_node *draft_find(const yaml_node *list, const char *key, const char *text) {
    for (int i = 0; list && i < list->count; i++) {
        const yaml_node *name = yaml_get(list->items[i], key);
        if (name && text_same_name(name->text, text)) {
            return (yaml_node *)list->items[i];
        }
    }
    return NULL;
}

// The text came through the parser, so it is valid UTF-8, and only memory can fail.
static void emit(yaml_emitter_t *emitter, int made, yaml_event_t *event) {
    if (!made || !yaml_emitter_emit(emitter, event)) {
        abort();
    }
}

static void emit_node(yaml_emitter_t *emitter, const yaml_node *node) {
    bool flat = true;
    for (int i = 0; i < node->count; i++) {
        flat &= node->items[i]->kind == YAML_TEXT && !strchr(node->items[i]->text, '\n');
    }
    yaml_event_t event;
    if (node->kind == YAML_LIST) {
        emit(emitter,
             yaml_sequence_start_event_initialize(&event, NULL, NULL, true,
                                                  flat ? YAML_FLOW_SEQUENCE_STYLE
                                                       : YAML_BLOCK_SEQUENCE_STYLE),
             &event);
    } else if (node->kind == YAML_MAP) {
        emit(emitter,
             yaml_mapping_start_event_initialize(&event, NULL, NULL, true,
                                                 flat ? YAML_FLOW_MAPPING_STYLE
                                                      : YAML_BLOCK_MAPPING_STYLE),
             &event);
    } else {
        bool plain = !text_same_name(node->text, "null") && !text_equal(node->text, "~");
        bool lines = strchr(node->text, '\n');
        emit(emitter,
             yaml_scalar_event_initialize(
                 &event, NULL, NULL, (const yaml_char_t *)node->text, -1, plain, true,
                 lines ? YAML_LITERAL_SCALAR_STYLE : YAML_ANY_SCALAR_STYLE),
             &event);
        return;
    }
    for (int i = 0; i < node->count; i++) {
        if (node->kind == YAML_MAP) {
            emit_node(emitter, node->keys[i]);
        }
        emit_node(emitter, node->items[i]);
    }
    emit(emitter,
         node->kind == YAML_MAP ? yaml_mapping_end_event_initialize(&event)
                                : yaml_sequence_end_event_initialize(&event),
         &event);
}

static int take_output(void *out, unsigned char *bytes, size_t count) {
    long_text_add(out, (char *)bytes, count);
    return true;
}

void draft_write(const yaml_node *root, long_text *out) {
    yaml_emitter_t emitter;
    if (!yaml_emitter_initialize(&emitter)) {
        abort();
    }
    yaml_emitter_set_output(&emitter, take_output, out);
    yaml_emitter_set_unicode(&emitter, true);
    yaml_emitter_set_width(&emitter, LINE_WIDTH);
    yaml_event_t event;
    emit(&emitter, yaml_stream_start_event_initialize(&event, YAML_UTF8_ENCODING), &event);
    emit(&emitter, yaml_document_start_event_initialize(&event, NULL, NULL, NULL, true), &event);
    emit_node(&emitter, root);
    emit(&emitter, yaml_document_end_event_initialize(&event, true), &event);
    emit(&emitter, yaml_stream_end_event_initialize(&event), &event);
    yaml_emitter_delete(&emitter);
}
