// Someone else's design, unpacked from its share code and set running in the background.
#pragma once

#include "challenge/rules.h"
#include "factory/bench.h"
#include "platform/worker.h"
#include "ui/editor/editor.h"

#include <stdatomic.h>

enum { EXHIBIT_MAX_BYTES = 4 << 20, EXHIBIT_MAX_PARTS = 20000, EXHIBIT_MAX_SIDE = 2000 };

typedef struct {
    const puzzle_book *book;
    const content *career;
    const puzzle_def *board; // that it is an entry for; or NULL, and the code names its rules
    char *code;
    worker *worker;
    atomic_bool cancel, finished;

    // The worker's until `finished`.
    int steps;
    reason refusal; // if set, there is nothing below
    design_rules rules;
    blueprint plan;        // as it came, naming its puzzle
    factory_design design; // as it runs
    const plot_def *map;   // or NULL, for open ground of this size
    int width, height;
    factory_engine *engine;
    test_bench *bench;

    floor_editor *editor; // for the screen to make; freed with the rest
} exhibit;

// What it is given must outlive it, but for the code.
exhibit *exhibit_open(const puzzle_book *book, const content *career, const puzzle_def *board,
                      const char *code);
// Waits for a step of its worker, so set `cancel` and see `finished` first. It may be NULL.
void exhibit_close(exhibit *self);
