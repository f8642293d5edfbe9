// The pieces of a flow diagram: ribbons with goods on them, and the nodes that they join.
#pragma once

#include "scenes/jar_scene.h"
#include "scenes/portraits.h"

// It runs level from `from`, bends between the two x's, and runs level again to `to`.
// With no padding or pointers, so that it can be hashed as bytes.
typedef struct {
    ui_point from, to;
    int bend_start, bend_end;
    int width; // 0 for a dotted line, along which nothing flows
    uint32_t color;
} flow_ribbon;

typedef struct {
    const flow_ribbon *ribbons;
    int count;
} flow_picture;

// For the window.

// A night sky with the ribbons on it. They are copied.
void ui_flow_ribbons(ui_context *ui, ui_rect box, const flow_ribbon *ribbons, int count);
// Goods that travel along a ribbon, unless the player has reduced motion.
void ui_flow_goods(ui_context *ui, const flow_ribbon *ribbon, ui_icon icon);
// A heap of up to ten goods, whose lowest row ends at `corner`.
void ui_flow_pile(ui_context *ui, ui_point corner, int side, int count, ui_icon icon);
void ui_flow_icon(ui_context *ui, ui_rect box, ui_icon icon);
void ui_flow_world(ui_context *ui, ui_point at, int radius, world_picture world, int plots);
void ui_flow_jar(ui_context *ui, ui_rect box, jar_look look);

// For the terminal: an arrow that is double if `heavy`, with one good on it or a backlog.
void ui_flow_arrow(ui_context *ui, ui_rect box, ui_icon icon, bool flows, bool heavy, int piled);

// For both.

// A card that is outlined in the tone, unless that is UI_PLAIN.
void ui_flow_card(ui_context *ui, ui_rect box, ui_style tone);

typedef enum { NODE_LEFT_ALONE, NODE_CLICKED, NODE_OPENED } node_input;
// Call it before drawing the node's face. The selected one is outlined in the tone, and a click
// opens it.
node_input ui_flow_node(ui_context *ui, ui_rect box, ui_style tone, bool selected);
