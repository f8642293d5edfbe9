// A tree of boxes that grows from left to right, with one of them selected.
#pragma once

#include "widgets/ui.h"

typedef struct {
    int parent; // the index of an earlier node, or -1
    const char *sign, *label;
    const char *note; // beside the label, where there is room
    ui_style tone;
    bool lit;            // the line that leads to it
    const void *subject; // for its picture
} ui_tree_node;

// Kept by the caller; it starts zeroed.
typedef struct {
    int selected;
    int first_row, first_column;
    int followed; // one more than the selection that was last brought into view
} ui_tree_state;

typedef void (*ui_tree_painter)(ui_context *ui, ui_rect box, const void *subject);

// Arrows and clicks select. True when Enter is pressed. In pixels, each node has a picture.
bool ui_tree(ui_context *ui, ui_rect box, ui_tree_state *state, const ui_tree_node *nodes,
             int count, ui_tree_painter draw_picture);
