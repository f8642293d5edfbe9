// The route finder: the best trades among the prices that the player has seen.
#pragma once

#include "ui/market/order_dialog.h"

void routes_draw(ui_table_state *state, stage *on, order_dialog *order, ui_rect box,
                 ui_rect detail);
// The command that gives a row of routes.info to a fleet with no orders, or to a spare ship.
json_t *routes_fleet_message(const json_t *route);
