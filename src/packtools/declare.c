// Adds one line to an author's file, and leaves its comments and layout alone.
#include "packtools/lint.h"

#include "base/text.h"
#include "platform/files.h"

static const char TYPES_KEY[] = "commodity_type|commodity_types";

static const char *start_of_line(const char *text, int line) {
    for (; line > 1 && strchr(text, '\n'); line--) {
        text = strchr(text, '\n') + 1;
    }
    return text;
}

static const char *with_type(arena *pool, const char *text, const yaml_node *root,
                             const char *name) {
    const yaml_node *list = loader_value(root, TYPES_KEY);
    const char *line = start_of_line(text, list ? list->place.line : root->place.line);
    int indent = (int)strspn(line, " ");
    const char *bracket = line + strcspn(line, "[\n");
    if (!list) {
        return arena_format(pool, "%.*s%*scommodity_type:\n%*s  - {name: \"%s\"}\n\n%s",
                            (int)(line - text), text, indent, "", indent, "", name, line);
    }
    if (line[indent] != '-' && *bracket == '[') {
        return arena_format(pool, "%.*s[{name: \"%s\"}, %s", (int)(bracket - text), text, name,
                            bracket + 1);
    }
    return arena_format(pool, "%.*s%*s- {name: \"%s\"}\n%s", (int)(line - text), text, indent, "",
                        name, line);
}

static bool starts_with_type(const yaml_node *root, const char *name) {
    const yaml_node *list = loader_value(root, TYPES_KEY);
    const yaml_node *first =
        loader_list_length(list) ? yaml_get(loader_list_item(list, 0), "name") : NULL;
    return first && text_equal(first->text, name);
}

bool lint_declare_type(const unknown_type *type, reason *why) {
    const char *path = type->first_use.path;
    char *text = file_read_text(path, YAML_MAX_BYTES, why);
    arena pool = {0};
    const yaml_node *root = text ? yaml_parse(&pool, path, text, why) : NULL;
    bool written = false;
    if (root) {
        const char *edited = with_type(&pool, text, root, type->name);
        written = starts_with_type(yaml_parse(&pool, path, edited, NULL), type->name)
                      ? file_write(path, edited, strlen(edited), why)
                      : REFUSE(why,
                               "%s: its layout is too unusual to edit. List %s under "
                               "commodity_type yourself.",
                               path, type->name);
    }
    arena_free(&pool);
    free(text);
    return written;
}
