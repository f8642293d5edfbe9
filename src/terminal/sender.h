// Bringing the terminal from one grid to the next, in few bytes.
//
// ncurses's own refresh goes in reading order and changes colour at nearly every cell of a floor,
// which takes several times as many. This sends all the cells of one style together.
#pragma once

#include "terminal/grid.h"

typedef struct {
    int colors; // 0 for none
    cell_grid shown;
} cell_sender;

// Through the current terminfo entry, to standard output. Gives the bytes sent.
size_t sender_show(cell_sender *sender, const cell_grid *grid);
void sender_forget(cell_sender *sender); // all of the next grid is sent
