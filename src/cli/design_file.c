#include "cli/design_file.h"

#include "base/text.h"
#include "factory/fields.h"
#include "platform/files.h"

static bool name_the_file(const char *path, reason *why) {
    return REFUSE(why, "%s: %s", text_equal(path, "-") ? "Standard input" : path, why->text);
}

bool design_file_open(design_file *file, const char *path, const char *challenge,
                      const char **packs, reason *why) {
    *file = (design_file){0};
    char *text = file_read_text(path, DESIGN_MAX_BYTES, why);
    if (!text) {
        return false;
    }
    file->root = blueprint_parse(text, DESIGN_MAX_BYTES, why);
    free(text);
    const char *named = "";
    if (!file->root || !field_text(file->root, "challenge", &named, why)) {
        return name_the_file(path, why);
    }
    if (challenge || *named) {
        file->book = puzzle_book_load(NULL, why);
    } else {
        file->career = puzzle_book_tool_content(packs, LENGTH(packs), why);
    }
    if ((!file->book && !file->career) ||
        (challenge && !puzzle_book_find(file->book, challenge, why))) {
        return false;
    }
    return (rules_named(file->book, file->career, challenge ? challenge : named, &file->rules,
                        why) &&
            blueprint_from_json(file->rules.data, file->root, &file->plan, why)) ||
           name_the_file(path, why);
}

void design_file_close(design_file *file) {
    json_decref(file->root);
    design_free(&file->plan.design);
    puzzle_book_free(file->book);
    content_free(file->career);
}
