// A puzzle being worked on: its running floor, the verdict on it, and its saving.
// A draft is saved over itself. A solution never is: changing one begins a draft, which becomes a
// solution once it is valid and no other is as good.
#pragma once

#include "challenge/records.h"
#include "factory/bench.h"
#include "ui/editor/editor.h"
#include "ui/editor/jobs.h"

typedef struct {
    puzzle_records *records;
    const content *data;
    const puzzle_def *puzzle;

    factory_engine *engine;
    test_bench *bench;
    floor_editor *editor;
    const char **locked; // by machine
    int speed;           // game seconds to one of the player's
    int64_t clock_ms;

    judge_job *judging;     // NULL when the verdict is that of the floor as it is
    puzzle_verdict verdict; // zeroed before the first
    bool edited, unsaved, cursor_placed;
    int64_t edited_ms, retry_ms;

    char *code;                // of the kept solution that the floor came from, or NULL
    char copy_name[NAME_SIZE]; // if set, the next save leaves that one alone and takes this name
    reason error;              // why the last save failed; empty if it did not
} puzzle_attempt;

// The game time that has passed on a screen's clock, which it moves on to `now_ms`.
int64_t ticks_since(int64_t *clock_ms, int64_t now_ms);

// With the newest solution on the floor, or else the puzzle's start.
puzzle_attempt *attempt_open(puzzle_records *records);
// It does not save, and may be NULL.
void attempt_free(puzzle_attempt *self);

// Call it in every frame. True, with the news, when it has just kept a new valid solution.
bool attempt_update(puzzle_attempt *self, ui_context *ui, bool in_view, record_news *news);
// At once, judged or not. On failure the reason is in `error`.
bool attempt_save(puzzle_attempt *self);
// The index of the kept solution that is on the floor, or NO_ID.
int attempt_solution(const puzzle_attempt *self);

// Another kept solution that is as good on every score as the valid design on the floor, or NULL.
const kept_solution *attempt_outdone_by(const puzzle_attempt *self);

// These save the floor first, and leave it as it is if they fail.
bool attempt_resume(puzzle_attempt *self, int solution, reason *why);
// Begins a new solution from a design. Parts that are off the map, or in a fixed part's way, are
// left out and counted.
bool attempt_begin(puzzle_attempt *self, const factory_design *design, int *left_out, reason *why);
