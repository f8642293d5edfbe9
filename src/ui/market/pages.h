// The Market tab's pages.
#pragma once

#include "ui/core/stage.h"

// The order dialog. It opens at the most that would work, so buying the most or selling all is two
// keys.

typedef struct {
    bool open;
    char port[128], commodity[128];
    int selling, in_warehouse; // each 0 or 1, as ui_choice keeps them
    int64_t quantity;
    bool at_most; // the quantity follows the most, which moves with prices and cash
} order_dialog;

void order_dialog_open(order_dialog *self, const char *port, const market_row *good, bool selling);
void order_dialog_draw(order_dialog *self, stage *on);

// A port's prices, with the history of the selected good.
typedef struct {
    ui_table_state table;
    char anchor[128];   // the ship's port, when the page was last shown
    char port[128];     // the one being looked at
    char selected[128]; // by name, since rows move as cargo comes and goes
    int64_t advised_visit;
} market_page;

void market_draw(market_page *self, stage *on, order_dialog *order, ui_rect box, ui_rect detail);

// A warehouse beside the hold: loading, unloading, setting aside, standing orders and caps.
typedef enum {
    STORE_NO_DIALOG,
    STORE_LOAD,
    STORE_UNLOAD,
    STORE_SET_ASIDE,
    STORE_STANDING_ORDER,
    STORE_CAP
} store_action;

typedef struct {
    store_action action;
    char port[128], commodity[128], title[128];
    int64_t quantity, most;
    money min_price;
    bool can_clear; // there is a standing order, or a cap that the player chose
} store_dialog;

typedef struct {
    ui_table_state table;
    char anchor[128], port[128];
    store_dialog dialog;
    char advised[128]; // a good to select once it is listed
    int64_t advised_visit;
    // Goods in stock come first. They are noted once a visit, so that rows hold still.
    bool leads[CONTENT_MAX_ITEMS];
    char sorted_port[128];
    int64_t sorted_visit;
} warehouse_page;

void warehouse_draw(warehouse_page *self, stage *on, order_dialog *order, ui_rect box,
                    ui_rect detail);

// The route finder: the best trades among the prices that the player has seen.
typedef struct {
    ui_table_state table;
    char good[128], buyer[128]; // the buyer that the player turned to; by name, since ranks change
} routes_page;

void routes_draw(routes_page *self, stage *on, order_dialog *order, ui_rect box, ui_rect detail);

// Contracts, and the ports' offers.
typedef struct {
    ui_table_state table;
    int64_t chosen, abandoning; // contracts' numbers
    int64_t visit;
} contracts_page;

void contracts_draw(contracts_page *self, stage *on, ui_rect box);
void rival_draw(stage *on, ui_rect *box); // off the top, if there is anything to show

// Pages that are only read: the news, profit and loss, and the message log.
void news_draw(ui_table_state *state, stage *on, ui_rect box, ui_rect detail);
void messages_draw(ui_table_state *state, stage *on, ui_rect box);

typedef struct {
    int by_good; // 0 or 1, as ui_choice keeps it
    ui_table_state table;
} ledger_page;

void ledger_draw(ledger_page *self, stage *on, ui_rect box);
