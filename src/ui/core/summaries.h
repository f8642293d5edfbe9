// Figures that several screens show.
#pragma once

#include "ui/core/stage.h"

// The ship and the money, at a glance.

int ship_panel_height(const stage *on);
void ship_panel_draw(stage *on, ui_rect box);

// Where the ship is docked, or "" in flight.
const char *ship_docked_at(const stage *on);
// Where it is docked, or else bound.
const char *ship_next_port(const stage *on);

// How an income divides among the three trades.

enum { TRADE_COUNT = 3 };

const char *income_trade_title(int trade);
const char *income_text(ui_context *ui, money_list income, int trade); // $12 (40%)
// A meter for each trade, off the top.
void income_draw_shares(ui_context *ui, ui_rect *area, money_list income);

// The table of a shared world's richest players.

// `own` is the name to mark as the player's.
ui_table world_board_draw(ui_context *ui, ui_rect area, ui_table_state *state,
                          const world_board *board, const char *own);
