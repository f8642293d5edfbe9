// The pages of the Fleet tab. Each is about one fleet, given as its row in fleet.info.
#pragma once

#include "ui/core/picker.h"
#include "ui/fleet/order_editor.h"

typedef enum {
    FLEET_PAGE_ROSTER,
    FLEET_PAGE_ORDERS,
    FLEET_PAGE_FORMATION,
    FLEET_PAGE_PORT,
    FLEET_PAGE_SHIPYARD,
    FLEET_PAGE_FIGHTS,
    FLEET_PAGE_COUNT
} fleet_page;

typedef enum {
    ROSTER_NO_DIALOG,
    ROSTER_ROUTE,
    ROSTER_SPLIT,
    ROSTER_MERGE,
    ROSTER_SEND,
    ROSTER_RENAME,
} roster_dialog_kind;

typedef struct {
    roster_dialog_kind kind;
    ui_table_state table;
    ui_field name;
    unsigned ticked; // a bit for each ship to split off
} roster_dialog;

// What the pages share.
typedef struct {
    stage *on;
    view fleets;
    const json_t *fleet;
    ui_table_state *roster; // its selection is the fleet
    fleet_page *page;
    roster_dialog *dialog;
} fleet_context;

bool fleet_is_own(const json_t *fleet); // the captain flies with it
// A message with this fleet's name as its `fleet`.
json_t *fleet_message(const json_t *fleet, json_t *message);
// Like "The shipyard at Mars", which says so if the fleet has flown on.
const char *fleet_place_title(ui_context *ui, const json_t *fleet, const char *what);

void roster_draw(const fleet_context *at, ui_rect box);
void roster_dialog_open(const fleet_context *at, roster_dialog_kind kind);
void roster_dialog_draw(const fleet_context *at);

typedef struct {
    ui_table_state table;
    order_editor editor;
    json_t *sent; // the list that was last sent, until the world shows it
    int64_t serial;
} orders_page;
void orders_draw(orders_page *self, const fleet_context *at, ui_rect box);

typedef struct {
    bool opened;
    int cursor;
    int64_t lifted; // a ship's number, or 0
    int foe;        // which of the ports with pirates
} formation_page;
void formation_draw(formation_page *self, const fleet_context *at, ui_rect box);

typedef struct {
    ui_table_state wares, ships;
    bool dealing, selling;
    int64_t quantity;
    int64_t heeded;
} shop_page;
void port_draw(shop_page *self, const fleet_context *at, ui_rect box);
void shipyard_draw(shop_page *self, const fleet_context *at, ui_rect box);
