#include "fixture.h"

#include "base/text.h"

puzzle_book *shipped_book(void) {
    reason why;
    puzzle_book *book = puzzle_book_load(SOURCE_ROOT "/" BOOK_FOLDER, &why);
    if (!book) {
        fail_msg("%s", why.text);
    }
    return book;
}

static void write_text(const char *name, const char *text) {
    assert_true(file_write(scratch_path(name).text, text, strlen(text), NULL));
}

puzzle_book *book_with(int version, const char *challenge, reason *why) {
    assert_true(file_make_folders(scratch_path("workshop/challenges").text, why));
    char *basics = file_read_text(SOURCE_ROOT "/" BOOK_FOLDER "/basics.yaml", YAML_MAX_BYTES, why);
    char top[128];
    text_format(top, sizeof top, "version: %d\ncommodity_type: [ore, fuel, metal, component]\n",
                version);
    write_text("workshop/basics.yaml", basics);
    write_text("workshop/workshop.yaml", top);
    write_text("workshop/challenges/test.yaml", challenge);
    free(basics);
    return puzzle_book_load(scratch_path("workshop").text, why);
}

factory_design design_with(const puzzle_book *book, const char *entities) {
    arena pool = {0};
    char *text = arena_format(&pool, "{'format': 1, 'entities': [%s]}", entities);
    for (char *quote = strchr(text, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    factory_design design;
    reason why;
    if (!design_from_text(book->data, text, &design, &why)) {
        fail_msg("%s", why.text);
    }
    arena_free(&pool);
    return design;
}

puzzle_verdict verdict_on(const puzzle_book *book, const puzzle_def *puzzle,
                          const factory_design *design) {
    puzzle_verdict verdict;
    assert_true(judge_design(book->data, puzzle, design,
                             (analysis_options){ENGINE_FAST, .rates_only = true}, &verdict));
    return verdict;
}
