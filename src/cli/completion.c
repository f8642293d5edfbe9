#include "cli/completion.h"

#include "base/arena.h"
#include "base/memory.h"
#include "base/text.h"
#include "challenge/book.h"
#include "challenge/daily/days.h"
#include "platform/clock.h"

#include <ctype.h>

// One thing in a usage line: `--seed N`, `--json`, `DESIGN`, or `encode|decode`.
typedef struct {
    const char *flag;  // NULL for an argument that stands alone
    const char *value; // NULL for a switch
} usage_term;

static usage_term *read_usage(arena *pool, const char *usage) {
    usage_term *terms = NULL;
    bool awaits_value = false;
    for (const char *at = usage; *at;) {
        int length = (int)strcspn(at, " \n[]");
        const char *word = arena_format(pool, "%.*s", length, at);
        bool is_name = isalpha((unsigned char)*word);
        if (*word == '-') {
            arrput(terms, ((usage_term){word}));
        } else if (is_name && awaits_value) {
            arrlast(terms).value = word;
        } else if (is_name) {
            arrput(terms, ((usage_term){NULL, word}));
        }
        at += length;
        awaits_value = *word == '-' && *at == ' ';
        at += *at != '\0';
    }
    return terms;
}

static bool is_choice(const char *value) {
    return islower((unsigned char)*value);
}

static bool is_file(const char *value) {
    static const char *const names[] = {"FILE", "PATH", "DIR", "DESIGN", "SAVE"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        if (text_starts_with(value, names[i])) {
            return true;
        }
    }
    return false;
}

static void offer(const char *typed, const char *word, const char *description) {
    if (text_starts_with(word, typed)) {
        printf("%s%s%s\n", word, *description ? "\t" : "", description);
    }
}

static void offer_challenges(const char *typed) {
    reason why;
    puzzle_book *book = puzzle_book_load(NULL, &why);
    for (int i = 0; book && i < LENGTH(book->challenges); i++) {
        offer(typed, book->challenges[i].id, book->challenges[i].title);
    }
    offer(typed, day_id(day_at(clock_calendar_ms())).text, "Today's puzzle");
    puzzle_book_free(book);
}

static int offer_values(arena *pool, const char *typed, const char *value) {
    if (text_equal(value, "ID")) {
        offer_challenges(typed);
    }
    for (const char *at = value; is_choice(at);) {
        int length = (int)strcspn(at, "|");
        offer(typed, arena_format(pool, "%.*s", length, at), "");
        at += length + (at[length] == '|');
    }
    return is_file(value) ? EXIT_COMPLETE_FILES : EXIT_SUCCESS;
}

// What the flag of this name takes, or NULL.
static const char *value_after(const usage_term *terms, const char *word) {
    for (int i = 0; i < LENGTH(terms); i++) {
        if (terms[i].flag && text_equal(terms[i].flag, word)) {
            return terms[i].value;
        }
    }
    return NULL;
}

static bool has_argument(const usage_term *terms, int count, char **words) {
    for (int i = 0; i < count; i += value_after(terms, words[i]) ? 2 : 1) {
        if (words[i][0] != '-') {
            return true;
        }
    }
    return false;
}

// A usage line's first argument and its choices of action come first. Only files may follow them.
static int offer_arguments(arena *pool, const usage_term *terms, bool is_first, const char *typed) {
    bool leads = true;
    int status = EXIT_SUCCESS;
    for (int i = 0; i < LENGTH(terms); i++) {
        const char *value = terms[i].value;
        if (!terms[i].flag) {
            if (is_first ? leads || is_choice(value) : is_file(value)) {
                status = offer_values(pool, typed, value);
            }
            leads = false;
        }
    }
    return status;
}

int complete_arguments(const char *usage, int count, char **words) {
    arena pool = {0};
    usage_term *terms = read_usage(&pool, usage);
    const char *typed = words[count - 1];
    const char *value = count > 1 ? value_after(terms, words[count - 2]) : NULL;
    int status = EXIT_SUCCESS;
    if (value) {
        status = offer_values(&pool, typed, value);
    } else if (*typed == '-') {
        for (int i = 0; i < LENGTH(terms); i++) {
            if (terms[i].flag) {
                offer(typed, terms[i].flag, "");
            }
        }
        offer(typed, "--help", "");
    } else {
        status = offer_arguments(&pool, terms, !has_argument(terms, count - 1, words), typed);
    }
    arrfree(terms);
    arena_free(&pool);
    return status;
}

int complete_command_line(const cli_command *const *commands, int count, char **words) {
    bool named = words[0][0] != '-';
    if (!named && count == 1) {
        offer(words[0], "--version", "");
    }
    for (int i = 0; commands[i]; i++) {
        if (named && count == 1) {
            offer(words[0], commands[i]->name, commands[i]->summary);
        } else if (text_equal(commands[i]->name, named ? words[0] : "play")) {
            return complete_arguments(commands[i]->arguments, count - named, words + named);
        }
    }
    return EXIT_SUCCESS;
}
