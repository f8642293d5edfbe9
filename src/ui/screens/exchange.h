// The Market tab: prices, the warehouse, routes, news and reports, each a page of its own.
#pragma once

#include "ui/screens/market.h"
#include "ui/screens/reports.h"
#include "ui/screens/warehouse.h"

typedef enum {
    PAGE_PRICES,
    PAGE_WAREHOUSE,
    PAGE_ROUTES,
    PAGE_NEWS,
    PAGE_LEDGER,
    PAGE_MESSAGES,
    PAGE_COUNT
} exchange_page;

typedef struct {
    exchange_page page;
    market_page market;
    warehouse_page warehouse;
    ledger_page ledger;
    order_dialog order;
    ui_table_state routes, news, messages;
} exchange_screen;

void exchange_draw(exchange_screen *self, stage *on, ui_rect body);
