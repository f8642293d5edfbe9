// The Career tab's Research page: the tree, one branch at a time.
#pragma once

#include "ui/core/stage.h"

typedef struct {
    int branch;
    ui_tree_state tree;
    int64_t advised_visit;
} research_page;

// Gives a kind of science whose making the player wants to see, or NULL.
const char *research_page_draw(research_page *self, stage *on, ui_rect body);
