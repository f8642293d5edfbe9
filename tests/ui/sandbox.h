// The editor over a local copy of Earth's first plot, on a screen with no terminal.
#pragma once

#include "base/memory.h"
#include "support/headless.h"
#include "support/support.h"
#include "ui/editor/editor.h"

typedef struct {
    const content *data;
    factory_engine *engine;
    factory_warehouse store;
    editor_site site; // a test may change it
    floor_editor *editor;
    headless *screen;
    int rows_above; // the editor, as a notice would take them
} sandbox;

// The cursor starts at 3,3, on the eastern edge of the iron.
sandbox *sandbox_open(int columns, int rows);
sandbox *sandbox_open_on(const content *data, const plot_def *plot, int power, int columns,
                         int rows);
void sandbox_show_in_window(sandbox *box); // at 1280×720, in place of the terminal
void sandbox_close(sandbox *box);

// Presses each character's key; < > ^ _ are the arrows, '\n' Enter, '\b' Delete and '~' Escape.
void sandbox_keys(sandbox *box, const char *keys);
void sandbox_keys_at(sandbox *box, int x, int y, const char *keys);
// Waits for the analysis of the floor as it is.
const factory_analysis *sandbox_measure(sandbox *box);
void sandbox_run(sandbox *box, int seconds);

factory_part sandbox_part(const sandbox *box, int x, int y);
const char *sandbox_type(const sandbox *box, int x, int y); // "" on an empty tile
const char *sandbox_recipe(const sandbox *box, int x, int y);
formatted sandbox_rate(sandbox *box, const char *item);

#define assert_sees(box, text) assert_contains(headless_text((box)->screen), text)
