// Pages that are only read.
#include "ui/market/pages.h"

#include "ui/core/port_view.h"

// The news, and the message log in full.

static const char *effects_text(ui_context *ui, const story_row *story) {
    const char *text = story->bank;
    EACH_ROW(effect, story->effects.affects) {
        text = ui_format(ui, "%s%s%s %s", text, *text ? ", " : "", effect->goods,
                         text_equal(effect->adjustment_type, "percent")
                             ? ui_format(ui, "%+" PRId64 "%%", effect->adjustment - 100)
                             : signed_money_text(ui, effect->adjustment));
    }
    return text;
}

void news_draw(ui_table_state *state, stage *on, ui_rect box, ui_rect detail) {
    static const ui_column columns[] = {
        {"Port", 10, 0}, {"Prices", 24, 1}, {"Lasts", 5, 0, UI_RIGHT}, {"Story", 46, 4, 0, 1}};
    ui_context *ui = on->ui;
    const news_info *news = ASK(on->client, query_news_info);
    int count = news->stories.count;
    ui_rect area = ui_panel(ui, box, "News");
    if (count == 0) {
        ui_empty_note(ui, area,
                      news->stamp.arrived ? "A quiet day on every world. It won't last." : "");
        ui_panel(ui, detail, "Story");
        return;
    }
    // With no room for the stories, only the chosen one is told, below.
    int row =
        stage_is_wide(on) ? ui_size_or(ui, 2, 50, ui_is_narrow(ui) ? 24 : 50) : ui_sizes(ui)->row;
    ui_table table = ui_begin_tall_table(ui, area, state, columns, COUNT_OF(columns), count, row);
    for (int i = table.first; i < table.end; i++) {
        const story_row *story = ROW(news->stories, i);
        int64_t left = (story->news.ends - client_tick(on->client)) / TICKS_PER_SECOND;
        ui_cell(&table, i, 0, UI_STRONG, "%s", story->news.location);
        ui_wrapped_cell(&table, i, 1, UI_WARNING, effects_text(ui, story));
        ui_cell(&table, i, 2, UI_MUTED, "%s", countdown_text(ui, left));
        ui_wrapped_cell(&table, i, 3, UI_BODY, story->news.msg);
    }
    const story_row *story = ROW(news->stories, state->selected);
    const port_row *port =
        FIND_ROW(ASK(on->client, query_map_info)->ports, name, story->news.location);
    if (port && port_view_is_shown(on) && !ui_is_compact(ui)) {
        port_postcard_of(on, port, ui_take_left(ui, &detail, ui_size(ui, 0, 400)));
    }
    ui_rect about = ui_panel(ui, detail, story->news.location);
    ui_paragraph(ui, &about, UI_BODY, story->news.msg);
    ui_paragraph(ui, &about, UI_WARNING, effects_text(ui, story));
    if (*story->bank) {
        on->tab = ui_key(ui, ACTION_MARKET_GO, "go to the bank") || table.activated ? SCREEN_BANK
                                                                                    : on->tab;
    } else if (ui_key(ui, ACTION_MARKET_GO, "go there") || table.activated) {
        text_copy(on->suggested_port, sizeof on->suggested_port, story->news.location);
        on->tab = SCREEN_MAP;
    }
}

typedef struct {
    const log_entry *entry;
    const char *text;
    bool first;
} message_line;

// An array for the caller to free.
static message_line *wrap_messages(const stage *on, int width) {
    message_line *lines = NULL;
    for (int i = 0; i < log_count(on->log); i++) {
        const log_entry *entry = log_newest(on->log, i);
        const char **wrapped =
            ui_wrap(on->ui, width, UI_BODY,
                    ui_format(on->ui, "%s%s", severity_mark(entry->severity), entry->text));
        for (int n = 0; wrapped[n]; n++) {
            arrput(lines, ((message_line){entry, wrapped[n], n == 0}));
        }
    }
    return lines;
}

void messages_draw(ui_table_state *state, stage *on, ui_rect box) {
    static const ui_column columns[] = {{"Ago", 7, 0, UI_RIGHT}, {"Message", 30, 1}};
    ui_context *ui = on->ui;
    ui_rect area = ui_panel(ui, box, "Messages");
    if (log_count(on->log) == 0) {
        ui_empty_note(ui, area, "Nothing has happened yet.");
        return;
    }
    // Less the first column and a scrollbar.
    message_line *lines = wrap_messages(on, area.width - ui_size(ui, 9, 110));
    state->keeps_order = true; // a message may take several rows
    ui_table table = BEGIN_TABLE(ui, area, state, columns, LENGTH(lines));
    for (int i = table.first; lines && i < table.end; i++) {
        const log_entry *entry = lines[i].entry;
        if (lines[i].first) {
            ui_cell(&table, i, 0, UI_MUTED, "%s",
                    countdown_text(ui, (client_tick(on->client) - entry->tick) / TICKS_PER_SECOND));
        }
        ui_cell(&table, i, 1, entry->severity ? severity_tone(entry->severity) : UI_BODY, "%s",
                lines[i].text);
    }
    arrfree(lines);
}

// Profit and loss, beside recent orders or the totals by good.

static void draw_accounts(ui_context *ui, const profit_info *report, ui_rect box) {
    static const char *const trades[][2] = {
        {"kitchen", "Kitchen"}, {"trade", "Trade"}, {"factories", "Factories"}, {"banks", "Banks"}};
    ui_rect area = ui_panel(ui, box, "Profit and loss");
    ui_rect total = ui_cut_bottom(&area, ui_sizes(ui)->row);
    int lines = COUNT_OF(trades);
    EACH_ROW(line, report->accounts) {
        lines += line->amount != 0;
    }
    ui_need_height(ui, area, lines * ui_line_height(ui, UI_BODY));
    int row_height = CLAMP_TO(area.height / lines, ui_line_height(ui, UI_SMALL), ui_sizes(ui)->row);
    for (int trade = 0; trade < COUNT_OF(trades); trade++) {
        money profit = *ENTRY(report->profit_by_trade, trades[trade][0]);
        ui_rect row = ui_cut_top(&area, row_height);
        ui_span(ui, &row, UI_STRONG | UI_RIGHT | gain_tone(profit), "%s",
                signed_money_text(ui, profit));
        ui_span(ui, &row, UI_STRONG, "%s", trades[trade][1]);
        EACH_ROW(line, report->accounts) {
            if (line->amount && text_equal(line->trade, trades[trade][0])) {
                row = ui_cut_top(&area, row_height);
                ui_cut_left(&row, ui_size(ui, 1, 12));
                ui_span(ui, &row, UI_SMALL | UI_RIGHT, "%s", signed_money_text(ui, line->amount));
                ui_span(ui, &row, UI_SMALL | UI_MUTED, "%s", line->title);
            }
        }
    }
    ui_pair(ui, &total, "In all", UI_HEADING | gain_tone(report->profit), "%s",
            signed_money_text(ui, report->profit));
}

static const char *order_text(ui_context *ui, const past_order_row *order) {
    int64_t count = order->hold_quantity + order->warehouse_quantity;
    return ui_format(ui, "%s %s", order->buy ? "Bought" : "Sold", count_text(ui, count));
}

static void draw_orders(ledger_page *self, ui_context *ui, const profit_info *report,
                        ui_rect area) {
    ui_column columns[] = {{"Order", 10, 1},
                           {"Good", 10, 2},
                           {"At", 9, 1, 0, 2},
                           {"Total", 6, 1, UI_RIGHT, 1},
                           {"Profit", 7, 1, UI_RIGHT}};
    EACH_ROW(order, report->orders) {
        ui_widen_column(ui, &columns[0], false, order_text(ui, order));
        ui_widen_column(ui, &columns[1], false, order->item.title);
        ui_widen_column(ui, &columns[3], false, money_text(ui, order->total));
        ui_widen_column(ui, &columns[4], false, signed_money_text(ui, order->profit));
    }
    ui_table table = BEGIN_TABLE(ui, area, &self->table, columns, report->orders.count);
    for (int i = table.first; i < table.end; i++) {
        const past_order_row *order = ROW(report->orders, i);
        ui_cell(&table, i, 0, UI_BODY, "%s", order_text(ui, order));
        ui_cell(&table, i, 1, UI_STRONG, "%s", order->item.title);
        ui_cell(&table, i, 2, UI_MUTED, "%s", order->location);
        ui_cell(&table, i, 3, UI_BODY, "%s", money_text(ui, order->total));
        if (!order->buy) {
            ui_cell(&table, i, 4, gain_tone(order->profit), "%s",
                    signed_money_text(ui, order->profit));
        }
    }
}

static void draw_goods(ledger_page *self, ui_context *ui, const profit_info *report, ui_rect area) {
    ui_column columns[] = {
        {"Good", 12, 2},          {"Bought", 6, 1, UI_RIGHT, 1}, {"Made", 5, 1, UI_RIGHT, 2},
        {"Sold", 5, 1, UI_RIGHT}, {"Profit", 7, 1, UI_RIGHT},    {"Collapsed", 9, 0, UI_RIGHT}};
    bool any_collapsed = false;
    EACH_ROW(good, report->goods) {
        any_collapsed |= good->collapsed > 0;
        ui_widen_column(ui, &columns[0], true, good->item.title);
        ui_widen_column(ui, &columns[4], false, signed_money_text(ui, good->profit));
    }
    ui_table table = ui_begin_table(ui, area, &self->table, columns,
                                    COUNT_OF(columns) - !any_collapsed, report->goods.count);
    for (int i = table.first; i < table.end; i++) {
        const good_profit_row *good = ROW(report->goods, i);
        ui_icon_cell(&table, i, 0, label_icon(good->item), UI_STRONG, good->item.title);
        ui_cell(&table, i, 1, UI_BODY, "%s", count_text(ui, good->bought));
        ui_cell(&table, i, 2, UI_BODY, "%s", count_text(ui, good->made));
        ui_cell(&table, i, 3, UI_BODY, "%s", count_text(ui, good->sold));
        if (good->collapsed) {
            ui_cell(&table, i, 5, UI_WARNING, "%s", count_text(ui, good->collapsed));
        }
        ui_cell(&table, i, 4, gain_tone(good->profit), "%s", signed_money_text(ui, good->profit));
    }
}

void ledger_draw(ledger_page *self, stage *on, ui_rect box) {
    static const char *const lists[] = {"Recent orders", "By good"};
    ui_context *ui = on->ui;
    const profit_info *report = ASK(on->client, query_profit_info);
    if (stage_is_wide(on) || !self->by_good) { // whose columns need all of a narrow screen
        draw_accounts(ui, report, ui_left_pane(ui, &box, ui_size(ui, 33, 300), 200));
    }
    ui_rect area = ui_panel(ui, box, "Trading");
    // It shares its key with an action of the Routes page.
    ui_choice(ui, row_above(ui, &area), lists, 2, &self->by_good, ACTION_MARKET_TO_FLEET,
              "orders or goods");
    if (report->stamp.arrived &&
        (self->by_good ? report->goods.count : report->orders.count) == 0) {
        ui_empty_note(ui, area, "Nothing has been traded yet.");
    } else if (self->by_good) {
        draw_goods(self, ui, report, area);
    } else {
        draw_orders(self, ui, report, area);
    }
}
