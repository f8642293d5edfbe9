// What is wrong with a set of files, gathered so that it can all be reported at once.
// A zeroed list is ready to use.
#pragma once

#include "base/arena.h"
#include "base/reason.h"

typedef struct {
    const char *path;
    int line, column; // from 1; both 0 for the file as a whole
} file_place;

typedef struct {
    file_place place;
    const char *message;
} problem;

enum { PROBLEMS_MAX = 1000 };

typedef struct {
    problem *items; // the first PROBLEMS_MAX, as a growable array
    int dropped;    // how many more there were
    arena pool;
} problem_list;

// The path and the message are copied, and made safe to print. A repeat is ignored.
PRINTF_LIKE(3) void problem_add(problem_list *list, file_place place, const char *format, ...);
int problem_count(const problem_list *list);
void problems_sort(problem_list *list); // by file, line and column
void problems_free(problem_list *list);

// "path:line:column: message"
reason problem_describe(const problem *found);
// The first problem, and how many more there are.
void problems_explain(const problem_list *list, reason *why);
// Every problem, one to a line.
void problems_print(const problem_list *list, FILE *out);
