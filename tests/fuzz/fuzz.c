#include "fuzz/fuzz.h"

#include "platform/paths.h"

#include <glob.h>
#include <signal.h>
#include <sys/time.h>

enum { MOST_SECONDS_AN_INPUT = 10, MOST_FILE_BYTES = 1 << 20 };

char **fuzz_seeds;

void fuzz_fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("FAILED: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    abort();
}

bool fuzz_refused(const char *explanation) {
    size_t size = strlen(explanation) + 1;
    char *safe = NEW_ARRAY(char, size);
    text_printable(safe, size, explanation);
    REQUIRE(*explanation, "A refusal gives no reason.");
    REQUIRE(text_equal(safe, explanation), "A refusal is not safe to print: %s", safe);
    free(safe);
    return false;
}

void fuzz_seed(const char *text) {
    if (strlen(text) <= FUZZ_MAX_BYTES) {
        arrput(fuzz_seeds, memory_copy_text(text));
    }
}

void fuzz_seed_json(json_t *value) {
    char *text = json_dumps(value, JSON_COMPACT);
    fuzz_seed(text);
    free(text);
    json_decref(value);
}

static char **read_files(const char *pattern) {
    glob_t found;
    REQUIRE(glob(path_format(SOURCE_ROOT "/%s", pattern).text, 0, NULL, &found) == 0,
            "No file matches %s.", pattern);
    char **texts = NULL;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        reason why;
        char *text = file_read_text(found.gl_pathv[i], MOST_FILE_BYTES, &why);
        REQUIRE(text, "%s", why.text);
        arrput(texts, text);
    }
    globfree(&found);
    return texts;
}

void fuzz_each_file(const char *pattern, void (*use)(const char *text)) {
    char **texts = read_files(pattern);
    for (int i = 0; i < LENGTH(texts); i++) {
        use(texts[i]);
        free(texts[i]);
    }
    arrfree(texts);
}

void fuzz_each_example(const char *language, void (*use)(const char *text)) {
    char fence[32];
    text_format(fence, sizeof fence, "```%s\n", language);
    char **pages = read_files("docs/*.md");
    for (int i = 0; i < LENGTH(pages); i++) {
        for (char *start = pages[i]; (start = strstr(start, fence));) {
            start += strlen(fence);
            char *end = strstr(start, "```");
            REQUIRE(end, "An example in the manual never ends.");
            *end = '\0';
            use(start);
            start = end + 1;
        }
        free(pages[i]);
    }
    arrfree(pages);
}

static void give_up(int number) {
    (void)number;
    abort();
}

void fuzz_start(void) {
    setenv("CMOCKA_TEST_ABORT", "1", 1); // for the helpers that the tests share
    json_object_seed(1);
    signal(SIGVTALRM, give_up);
    fuzz_prepare();
}

bool fuzz_run(const uint8_t *bytes, size_t size) {
    char *input = NEW_ARRAY(char, size + 1);
    memcpy(input, bytes, size);
    setitimer(ITIMER_VIRTUAL, &(struct itimerval){.it_value = {MOST_SECONDS_AN_INPUT}}, NULL);
    bool accepted = fuzz_try(input, size);
    setitimer(ITIMER_VIRTUAL, &(struct itimerval){0}, NULL);
    free(input);
    return accepted;
}
