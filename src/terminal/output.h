// Taking over the terminal through ncurses, and showing a grid on it.
#pragma once

#include "base/reason.h"
#include "terminal/grid.h"

typedef struct terminal_output terminal_output;

// Also sets what the grid may use: `ascii`, `console` and `rich`.
terminal_output *output_open(cell_grid *grid, reason *why);
void output_close(terminal_output *output);

// Hands the terminal back to the shell, and takes it again.
void output_leave(void);
void output_return(void);

// Asks the terminal to put the text on the clipboard, by OSC 52. It never says whether it did.
void output_copy(const char *text);

ui_point output_resize(terminal_output *output); // gives the new size
// Sends only what differs from the last grid, and gives the bytes that it took.
size_t output_show(terminal_output *output, const cell_grid *grid);

// Holds what a terminal is sent to a rate that a slow link can carry, by leaving out frames.

enum { PACE_BYTES_PER_SECOND = 17000 };

typedef struct {
    int64_t busy_until; // when the link will have carried all that it was given
    int64_t eager_until;
} link_pace;

// What follows a key or a click is never held back, nor counted.
void pace_note_input(link_pace *pace, int64_t now_ms);
void pace_note_sent(link_pace *pace, int64_t now_ms, size_t bytes);
int64_t pace_next_frame_ms(const link_pace *pace);
