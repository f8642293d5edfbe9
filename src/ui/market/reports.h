// Pages that are only read: the news, profit and loss, and the message log.
#pragma once

#include "ui/core/stage.h"

void news_draw(ui_table_state *state, stage *on, ui_rect box, ui_rect detail);
void messages_draw(ui_table_state *state, stage *on, ui_rect box);

typedef struct {
    int by_good; // 0 or 1, as ui_choice keeps it
    ui_table_state table;
} ledger_page;

void ledger_draw(ledger_page *self, stage *on, ui_rect box);
