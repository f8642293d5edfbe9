// A warehouse beside the hold: loading, unloading, setting aside and standing orders.
#pragma once

#include "content/content.h"
#include "ui/market/order_dialog.h"

typedef enum {
    STORE_NO_DIALOG,
    STORE_LOAD,
    STORE_UNLOAD,
    STORE_SET_ASIDE,
    STORE_STANDING_ORDER
} store_action;

typedef struct {
    store_action action;
    char port[128], commodity[128], title[128];
    int64_t quantity, most, min_price;
    bool has_order;
} store_dialog;

typedef struct {
    ui_table_state table;
    char anchor[128], port[128];
    store_dialog dialog;
    char advised[128]; // a good to select once it is listed
    int64_t heeded;
    // Goods in stock come first. They are noted once a visit, so that rows hold still.
    bool leads[CONTENT_MAX_ITEMS];
    char sorted_port[128];
    int64_t sorted_visit;
} warehouse_page;

void warehouse_draw(warehouse_page *self, stage *on, order_dialog *order, ui_rect box,
                    ui_rect detail);
