// Someone else's design, unpacked from its share code in the background, and then shown running.
#pragma once

#include "challenge/custom/custom.h"
#include "challenge/daily/daily.h"
#include "challenge/rules.h"
#include "factory/bench.h"
#include "platform/worker.h"
#include "ui/editor/editor.h"

#include <stdatomic.h>

typedef struct {
    const puzzle_book *book;
    const content *career;
    const puzzle_def *board; // that it is an entry for; or NULL, and the code names its rules
    char *code;
    worker *worker;
    atomic_bool cancel, finished;

    // The worker's until `finished`.
    daily_maker *making;
    int steps;
    reason refusal;              // if set, there is nothing below
    custom_challenge *challenge; // if the code is one; the design is then its fixed parts
    design_rules rules;
    blueprint plan;        // as it came, naming its puzzle
    factory_design design; // as it runs
    const plot_def *map;   // or NULL, for open ground of this size
    int width, height;
    factory_engine *engine;
    test_bench *bench;

    floor_editor *editor; // made when it is first drawn
} design_preview;

// What it is given must outlive it, but for the code.
design_preview *preview_open(const puzzle_book *book, const content *career,
                             const puzzle_def *board, const char *code);
// Waits for a step of its worker. It may be NULL.
void preview_close(design_preview *self);

// Zeroed, it runs at the usual speed.
typedef struct {
    bool paused;
    int speed; // a power of 4
    int64_t clock_ms;
} playback;

// It must have finished, and have a bench.
void preview_draw(design_preview *self, playback *play, ui_context *ui, ui_rect box);
// Pause and the speed, off the left of a row.
void playback_draw_buttons(playback *play, ui_context *ui, ui_rect *row);
