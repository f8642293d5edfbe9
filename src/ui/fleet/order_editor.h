// The dialog in which one of a fleet's standing orders is written.
#pragma once

#include "ui/core/stage.h"

typedef struct {
    bool open;
    int index;   // of the order in its list
    bool adding; // it goes in at that index, and replaces nothing
    char port[NAME_SIZE], commodity[NAME_SIZE];
    int action;
    int64_t quantity, limit; // 0 for none
    bool wait;
    ui_table_state ports, goods;
} order_editor;

// Starts from an order as fleet.info gives it.
void order_editor_open(order_editor *self, const json_t *order, int index, bool adding);
// Gives the order when the player accepts it, and otherwise NULL.
json_t *order_editor_draw(order_editor *self, stage *on);

// The order in words, such as "until 120 are aboard, at $30 or less".
const char *order_terms(ui_context *ui, const json_t *order);
