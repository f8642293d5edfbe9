// A player's own challenge, as pasted or published.
#include "challenge/book.h"
#include "challenge/custom/outline.h"
#include "factory/share_code.h"
#include "fuzz/fuzz.h"

static puzzle_book *book;

static void seed_from_design(const char *text) {
    factory_design design;
    challenge_outline outline;
    reason why;
    REQUIRE(design_from_text(book->data, text, &design, &why) &&
                outline_open(book->data, book->data, &design, &outline, &why),
            "%s", why.text);
    factory_analysis *analysis =
        analysis_run(book->data, &outline.design, (analysis_options){ENGINE_FAST, true});
    REQUIRE(outline_suggest_goals(book->data, &outline, analysis, &why), "%s", why.text);
    char *code = outline_code(book->data, &outline);
    char *json = share_code_unwrap(code, CUSTOM_MAX_BYTES, &why);
    fuzz_seed(json);
    free(json);
    free(code);
    analysis_free(analysis);
    outline_free(&outline);
    design_free(&design);
}

void fuzz_prepare(void) {
    reason why;
    book = puzzle_book_load(NULL, &why);
    REQUIRE(book, "%s", why.text);
    fuzz_each_file("tests/challenge/custom/*.json", fuzz_seed);
    fuzz_each_file("tests/solutions/hot-metal/*.json", seed_from_design);
}

bool fuzz_try(const char *input, size_t size) {
    (void)size;
    reason why = {0};
    custom_challenge *read = custom_read(book->data, input, &why);
    if (!read) {
        return fuzz_refused(why.text);
    }
    custom_challenge *again = custom_read(book->data, read->code, &why);
    REQUIRE(again && text_equal(again->puzzle.id, read->puzzle.id) && custom_is_id(read->puzzle.id),
            "A challenge's own code does not give it back: %s", read->code);
    if (!custom_prove(book->data, read, &why)) {
        (void)fuzz_refused(why.text);
    }
    custom_free(again);
    custom_free(read);
    return true;
}
