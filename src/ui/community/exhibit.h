// Someone else's design, unpacked from its share code and set running on a worker thread.
#pragma once

#include "challenge/puzzle.h"
#include "factory/bench.h"
#include "factory/blueprint.h"
#include "ui/factory/editor.h"

#include <pthread.h>
#include <stdatomic.h>

enum { EXHIBIT_MAX_BYTES = 4 << 20, EXHIBIT_MAX_PARTS = 20000, EXHIBIT_MAX_SIDE = 2000 };

typedef struct {
    const content *data, *library_data;
    const puzzle_def *puzzle; // or NULL, for the test bench
    char *code;
    pthread_t thread;
    atomic_bool cancel, finished;

    // The thread's until `finished`.
    reason refusal; // if set, there is nothing below
    factory_design design;
    int width, height;
    factory_engine *engine;
    test_bench *bench;
    blueprint for_library; // in its own content
    reason library_refusal;

    floor_editor *editor; // for the screen to make; freed with the rest
} exhibit;

// What it is given must outlive it, but for the code.
exhibit *exhibit_open(const content *data, const puzzle_def *puzzle, const content *library_data,
                      const char *code);
// Waits for its thread, so set `cancel` and see `finished` first. It may be NULL.
void exhibit_close(exhibit *self);
