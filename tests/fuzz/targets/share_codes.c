// Pasted text with a share code somewhere in it, or what follows the # of a link.
#include "challenge/daily/days.h"
#include "challenge/links.h"
#include "factory/share_code.h"
#include "fuzz/fuzz.h"

enum { MOST_JSON_BYTES = 4096, MAIL_COLUMNS = 60 };

static void seed_as_sent(const char *json) {
    char *code = share_code_encode(json);
    fuzz_seed(code);

    static char text[FUZZ_MAX_BYTES];
    text_copy(text, sizeof text, "On Monday, Ada wrote:\r\n");
    for (size_t at = 0; at < strlen(code); at += MAIL_COLUMNS) {
        text_append(text, sizeof text, "> %.*s\r\n", MAIL_COLUMNS, code + at);
    }
    text_append(text, sizeof text, "\r\nSJ1 codes are short!\r\n");
    fuzz_seed(text);

    text_format(text, sizeof text, "Try `%s`, or:\n```json\n%s```\n", code, json);
    fuzz_seed(text);
    fuzz_seed(strstr(text, "```"));
    free(code);
}

void fuzz_prepare(void) {
    fuzz_each_file("tests/solutions/*/compact.json", seed_as_sent);
    fuzz_each_file("tests/solutions/long-haul/*.json", seed_as_sent);
    fuzz_seed("puzzle=daily-2027-01-31");
}

static void try_as_link(const char *fragment) {
    link_target link;
    reason why = {0};
    int day, again;
    if (!link_read(fragment, &link, &why) ||
        (link.puzzle && day_is_meant(link.puzzle) && !day_from_id(link.puzzle, &day, &why))) {
        (void)fuzz_refused(why.text);
    } else if (link.puzzle && day_from_id(link.puzzle, &day, NULL)) {
        REQUIRE(day_from_id(day_id(day).text, &again, NULL) && again == day,
                "A day's id does not give it back: %s", link.puzzle);
    }
}

bool fuzz_try(const char *input, size_t size) {
    (void)size;
    try_as_link(input);
    reason why = {0};
    char *json = share_code_unwrap(input, MOST_JSON_BYTES, &why);
    if (!json) {
        return fuzz_refused(why.text);
    }
    // Anything else might be unwrapped further, and the JSON parser refuses it.
    if (json[strspn(json, " \n")] == '{' && strlen(json) <= MOST_JSON_BYTES) {
        char *code = share_code_encode(json);
        char *again = share_code_unwrap(code, MOST_JSON_BYTES, &why);
        REQUIRE(again && text_equal(again, json), "A code does not give back its text: %s", code);
        free(again);
        free(code);
    }
    free(json);
    return true;
}
