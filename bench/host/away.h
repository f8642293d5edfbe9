// What the benchmarks of time away share.
#pragma once

#include "base/array.h"
#include "base/text.h"
#include "factory/design.h"
#include "platform/clock.h"
#include "platform/paths.h"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { ROW_SPLITTERS = 24 };
#define MONTH_TICKS (INT64_C(30) * 24 * TICKS_PER_HOUR)

static reason why;

static inline void require(bool condition) {
    if (!condition) {
        fprintf(stderr, "%s\n", why.text);
        exit(EXIT_FAILURE);
    }
}

static inline factory_part part_named(const content *data, const char *type, const char *recipe,
                                      int x, int y, part_dir dir) {
    factory_part part = part_make(content_find_machine(data, type, &why), x, y, dir);
    part.recipe = recipe ? content_find_recipe(data, recipe, &why) : NO_ID;
    require(part.type != NO_ID && (!recipe || part.recipe != NO_ID));
    return part;
}

// One drill starves a chain of even splitters, which then counts in binary and never repeats.
static inline factory_design splitter_row(const content *data, const char *ore, const char *plate) {
    factory_design row = {0};
    arrput(row.parts, part_named(data, "drill", ore, 0, 0, DIR_EAST));
    arrput(row.parts, part_named(data, "fast_belt", NULL, 1, 0, DIR_EAST));
    for (int x = 2; x < 2 + ROW_SPLITTERS; x++) {
        arrput(row.parts, part_named(data, "splitter", NULL, x, 0, DIR_EAST));
        arrput(row.parts, part_named(data, "smelter", plate, x, 1, DIR_EAST));
        arrput(row.parts, part_named(data, "fast_belt", NULL, x, 2, DIR_SOUTH));
        arrput(row.parts, part_named(data, "fast_belt", NULL, x, 3, DIR_EAST));
    }
    arrput(row.parts, part_named(data, "chest", NULL, 2 + ROW_SPLITTERS, 3, DIR_EAST));
    return row;
}

static inline void shell(file_path line) {
    require(system(line.text) == 0 || REFUSE(&why, "This failed: %s", line.text));
}

static inline file_path save_named(const char *name) {
    return file_beside_program(path_format("away/%s.starjar", name).text);
}

// Each has a process of its own, so that its peak memory is its own.
static inline bool is_child(void) {
    fflush(stdout);
    int status = 0;
    pid_t child = fork();
    require(child == 0 || (waitpid(child, &status, 0) == child && status == 0));
    return child == 0;
}

// A copy of one of catch_up.c's cases, which makes it if need be.
static inline void copy_case(const char *name, const char *to) {
    file_path save = save_named(name);
    if (!file_exists(save.text)) {
        shell(path_format("'%s' %s 1 >/dev/null", file_beside_program("bench_host_catch_up").text,
                          name));
    }
    shell(path_format("rm -rf '%s'* && mkdir -p '%s' && cp '%s' '%s'", to, path_folder(to).text,
                      save.text, to));
}

static inline long peak_megabytes(void) {
    struct rusage used;
    getrusage(RUSAGE_SELF, &used);
    return used.ru_maxrss / 1024;
}

static inline double seconds_since(int64_t start_ns) {
    return (double)(clock_cpu_ns() - start_ns) / 1e9;
}
