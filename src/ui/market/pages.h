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

// The same as stalls, over the port. The corner is what the pages' tabs leave of their row.
void market_draw_port(market_page *self, stage *on, ui_rect body);
void market_draw_stalls(market_page *self, stage *on, order_dialog *order, ui_rect body,
                        ui_rect corner);

typedef struct {
    const market_row *rows[CONTENT_MAX_ITEMS];
    int count;
} goods_list;

// Of what the port asks, or pays if it doesn't sell the good.
int market_percent_over_normal(const market_row *good);
bool stalls_draw(ui_context *ui, ui_rect box, ui_table_state *state,
                 const goods_list *goods); // true if one is activated
void deal_draw_facts(ui_context *ui, const market_info *market, const market_row *good,
                     ui_rect area);
void hold_draw(stage *on, const goods_list *goods, ui_rect box);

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
    ui_table_state results;
    bool shows_results;
    int64_t chosen, abandoning; // contracts' numbers
    int64_t visit;
    bool as_table; // which the terminal always has
} contracts_page;

enum { CONTRACTS_VIEW_KEY = 'a' };

// The corner is what the pages' tabs leave of their row, and the scene is for the port.
void contracts_draw(contracts_page *self, stage *on, ui_rect scene, ui_rect box, ui_rect corner);
bool contracts_show_port(const contracts_page *self, const stage *on);
void port_page_draw(contracts_page *self, stage *on, const contracts_info *info, ui_rect scene,
                    ui_rect box, ui_rect corner);

// What the table and the cards share.
typedef struct {
    const char *text;
    ui_style tone;
} verdict;

verdict contract_verdict(const stage *on, const contract_row *row, bool active);
const char *contract_amount_text(ui_context *ui, const contract_row *row);
const char *contract_time_text(const stage *on, const contract_row *row, bool active);
const char *contracts_title(const stage *on, const contracts_info *info);
const char *contracts_absence_text(ui_context *ui, const contracts_info *info);
ui_button_spec contract_take_button(const contract_row *row);
ui_button_spec contract_crewed_button(const contract_row *row, const char *label);
ui_button_spec contract_fleet_button(const contract_row *row, const char *label);
ui_button_spec contract_deliver_button(const contract_row *row, const char *label);
void contract_take(stage *on, const contract_row *row, bool with_fleet);

// The rival, over the table: off the top, if there is anything to show.
void rival_draw(stage *on, ui_rect *box);
// And at the port. Her speech has no height until she flies, and her bust stands on its column's
// foot.
int rival_speech_height(const stage *on, int width, bool with_face);
void rival_draw_speech(stage *on, ui_rect box, bool with_face);
void rival_draw_bust(stage *on, ui_rect column);

const rival_answers *rival_ask_costs(const stage *on);
void contract_dialogs_draw(contracts_page *self, stage *on, const contracts_info *info);

// Pages that are only read: the news, profit and loss, and the message log.
void news_draw(ui_table_state *state, stage *on, ui_rect box, ui_rect detail);
void messages_draw(ui_table_state *state, stage *on, ui_rect box);

typedef struct {
    int by_good; // 0 or 1, as ui_choice keeps it
    ui_table_state table;
} ledger_page;

void ledger_draw(ledger_page *self, stage *on, ui_rect box);
