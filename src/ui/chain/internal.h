// The Chain shows the empire as lanes. A lane follows one good from its world, by its fleets, to
// its shelf or its markets. Each step of a lane is a node, which the player can select.
#pragma once

#include "scenes/flow_scene.h"
#include "ui/core/stage.h"

typedef enum {
    STEP_WORLD,
    STEP_FLEET,
    STEP_STOCK, // at home; only a shelf's lane has it
    STEP_END,   // the shelf, or the markets
    STEP_INCOME,
    STEP_COUNT
} lane_step;

typedef struct {
    int lane;
    lane_step step;
} chain_node;

typedef struct {
    item_label item;
    const flow_shelf *shelf;   // NULL in a lane to markets
    int goods;                 // more than 1 in the last lane, if it stands for all the rest
    const char *source;        // where most of it comes from, or could
    const flow_world *world;   // the same, or NULL if the forecast leaves that world out
    const flow_fleet *fleet;   // that carries most, or NULL
    const flow_market *market; // that pays most, or NULL
    int fleets, ships;
    int64_t made, bought, backlog, carried, delivered; // a minute
    money revenue;
} chain_lane;

typedef struct {
    stage *on;
    const career_flow *flow;
    const kitchen_info *kitchen;
    chain_lane *lanes; // an stb_ds array: shelves first
    int64_t busiest;   // the highest rate of one good
    chain_node selected;
    chain_node limit; // its lane is -1 for none
    // What the player did to a node in this frame.
    node_input input;
    chain_node clicked;
} chain_view;

// lanes.c

// The limit on the card, which may be NULL, gets a lane even if none of its good flows yet.
void lanes_build(chain_view *view, bottleneck_row_list limits, const bottleneck_row *limit);
int64_t lane_supply(const chain_lane *lane);                        // made or bought
bool lane_is_local(const chain_view *view, const chain_lane *lane); // so it needs no fleet
int lane_pile(const chain_lane *lane, int most); // its backlog as goods; 0 for a trifle
const flow_good *good_at(const flow_world *world, const char *commodity); // blank, never NULL
chain_node node_of_limit(const chain_view *view, const bottleneck_row *limit);

// nodes.c

const char *earnings_text(ui_context *ui, money a_minute);
const char *node_name(const chain_view *view, chain_node node);
const char *node_figures(const chain_view *view, chain_node node);   // in sentences
const char *lane_end_figure(ui_context *ui, const chain_lane *lane); // in a few characters
screen_target node_target(const chain_view *view, chain_node node);
screen_target limit_target(const bottleneck_row *limit);
bool node_is_limit(const chain_view *view, chain_node node);
// Whether the two are drawn as one, as the kitchen is for every shelf.
bool nodes_coincide(const chain_view *view, chain_node a, chain_node b);
// Marks it if it is selected, and notes a click. Gives UI_BAD for the limit, or else UI_PLAIN.
ui_style node_place(chain_view *view, chain_node node, ui_rect box);

// The window's picture, which keeps clear of the limit's card, and the terminal's rows.
void diagram_draw(chain_view *view, ui_rect sky, ui_rect area, ui_rect card);
ui_rect diagram_card_column(ui_rect area);
void rows_draw(chain_view *view, ui_rect area);

// The compact layout's cards.
int cards_height(const ui_context *ui);
void cards_draw_lane(chain_view *view, int index, ui_rect box);
void cards_draw_incomes(chain_view *view, ui_rect row);
