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

// Taking off, and spending energy to land at once.
ui_button_spec ship_fly_button(const stage *on, const port_row *target);
void ship_fly(const stage *on, const char *port);
ui_button_spec ship_rush_button(const stage *on, ui_keycode key);
void ship_rush(const stage *on);

// Of goods that collapse in a hold: "12 Storm Foam, 8 on landing", or else "12 Grain".
const char *load_text(ui_context *ui, const char *title, int64_t quantity,
                      collapse_outlook outlook);
// The first such good in the captain's hold, or NULL.
const manifest_entry *ship_collapsing(const stage *on);
// A good's title, with the share that a route loses: "Storm Foam −35%".
const char *title_less_collapse(ui_context *ui, const char *title, int64_t percent);

// How an income divides among the three trades.

enum { TRADE_COUNT = 3 };

const char *income_trade_title(int trade);
const char *income_text(ui_context *ui, money_list income, int trade); // $12 (40%)
double income_share(money_list income, int trade); // none, for a trade that has lost money
// A meter for each trade, off the top.
void income_draw_shares(ui_context *ui, ui_rect *area, money_list income);
// In a sentence. The books count it under the kitchen, though factories and fleets earn it.
const char *income_of_shelves(const stage *on);

// The table of a shared world's richest players.

// `own` is the name to mark as the player's.
ui_table world_board_draw(ui_context *ui, ui_rect area, ui_table_state *state,
                          const world_board *board, const char *own);
