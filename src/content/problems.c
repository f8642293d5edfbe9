#include "content/problems.h"

#include "base/text.h"

#include <stdarg.h>

static int compare_problems(const void *left, const void *right) {
    const problem *a = left;
    const problem *b = right;
    int order = strcmp(a->place.path, b->place.path);
    order = order ? order : a->place.line - b->place.line;
    order = order ? order : a->place.column - b->place.column;
    return order ? order : strcmp(a->message, b->message);
}

void problem_add(problem_list *list, file_place place, const char *format, ...) {
    if (LENGTH(list->items) == PROBLEMS_MAX) {
        list->dropped++;
        return;
    }
    reason message;
    va_list arguments;
    va_start(arguments, format);
    reason_set_list(&message, format, arguments);
    va_end(arguments);
    reason path;
    reason_set(&path, "%s", place.path);

    problem found = {{path.text, place.line, place.column}, message.text};
    for (int i = 0; i < LENGTH(list->items); i++) {
        if (compare_problems(&list->items[i], &found) == 0) {
            return;
        }
    }
    found.place.path = arena_format(&list->pool, "%s", path.text);
    found.message = arena_format(&list->pool, "%s", message.text);
    arrput(list->items, found);
}

int problem_count(const problem_list *list) {
    return LENGTH(list->items) + list->dropped;
}

void problems_sort(problem_list *list) {
    if (list->items) {
        qsort(list->items, (size_t)LENGTH(list->items), sizeof *list->items, compare_problems);
    }
}

void problems_free(problem_list *list) {
    arrfree(list->items);
    arena_free(&list->pool);
    list->dropped = 0;
}

reason problem_describe(const problem *found) {
    reason line;
    file_place place = found->place;
    if (place.line) {
        reason_set(&line, "%s:%d:%d: %s", place.path, place.line, place.column, found->message);
    } else {
        reason_set(&line, "%s: %s", place.path, found->message);
    }
    return line;
}

void problems_explain(const problem_list *list, reason *why) {
    assert(list->items);
    reason first = problem_describe(&list->items[0]);
    int more = problem_count(list) - 1;
    if (more) {
        text_append(first.text, sizeof first.text, " There %s %d more problem%s.",
                    more == 1 ? "is" : "are", more, more == 1 ? "" : "s");
    }
    reason_set(why, "%s", first.text);
}

void problems_print(const problem_list *list, FILE *out) {
    for (int i = 0; i < LENGTH(list->items); i++) {
        fprintf(out, "%s\n", problem_describe(&list->items[i]).text);
    }
    if (list->dropped) {
        fprintf(out, "There are more: only the first %d are shown.\n", PROBLEMS_MAX);
    }
}
