#include "ui/market/pages.h"

#include "ui/core/guide.h"
#include "ui/core/port_view.h"
#include "ui/core/summaries.h"

static int64_t held(const market_row *good) {
    return good->hold + good->warehouse;
}

static money shown_price(const market_row *good) {
    return good->has_ask ? good->ask : good->bid;
}

int market_percent_over_normal(const market_row *good) {
    money normal = MAX(good->normal, 1);
    return (int)MIN((shown_price(good) - normal) * 100 / normal, 9999);
}

// What can be sold here, then what can be bought, then what is wanted, then the rest.
// What a later tier opens comes just after the goods on sale.
static int rank(const market_row *good) {
    return good->has_ask ? 1 : held(good) ? 0 : *good->locked ? 2 : good->wanted ? 3 : 4;
}

// By the normal price, so that rows don't trade places as prices move.
static int by_rank(const void *left, const void *right) {
    const market_row *a = *(const market_row *const *)left;
    const market_row *b = *(const market_row *const *)right;
    money dearer = a->normal - b->normal;
    if (rank(a) != rank(b)) {
        return rank(a) - rank(b);
    }
    return dearer ? (dearer > 0 ? 1 : -1) : strcmp(a->item.title, b->item.title);
}

// Few stalls show at once, so what is only stored here waits until after what is on sale.
static int by_stall(const void *left, const void *right) {
    const market_row *a = *(const market_row *const *)left;
    const market_row *b = *(const market_row *const *)right;
    int later = !(a->has_ask || a->hold) - !(b->has_ask || b->hold);
    return later ? later : by_rank(left, right);
}

static void list_goods(market_page *self, const market_info *market,
                       int (*order)(const void *, const void *), goods_list *out) {
    out->count = MIN(market->goods.count, CONTENT_MAX_ITEMS);
    for (int i = 0; i < out->count; i++) {
        out->rows[i] = ROW(market->goods, i);
    }
    qsort(out->rows, (size_t)out->count, sizeof out->rows[0], order);
    for (int i = 0; i < out->count; i++) {
        if (text_equal(out->rows[i]->item.commodity, self->selected)) {
            self->table.selected = i;
        }
    }
}

static const market_row *note_selected(market_page *self, const market_info *market,
                                       const goods_list *goods) {
    if (goods->count == 0) {
        return ROW(market->goods, -1);
    }
    const market_row *selected = goods->rows[self->table.selected];
    text_copy(self->selected, sizeof self->selected, selected->item.commodity);
    return selected;
}

static const char *best_buyer_text(ui_context *ui, const market_row *good) {
    return ui_format(ui, "%s %s", money_text(ui, good->best_bid), good->best_buyer);
}

static void draw_row(const ui_table *table, int i, const market_row *good) {
    ui_context *ui = table->ui;
    int percent = market_percent_over_normal(good);
    bool favours_us = good->has_ask ? percent < 0 : percent > 0;
    ui_style faint = rank(good) == 2 || rank(good) == 4 ? UI_MUTED : UI_BODY;

    ui_icon_cell(table, i, 0, label_icon(good->item), rank(good) < 2 ? UI_STRONG : faint,
                 good->item.title);
    if (*good->locked) {
        ui_cell(table, i, 9, UI_MUTED, "at tier %" PRId64, good->tier);
        return;
    }
    if (good->has_ask) {
        ui_cell(table, i, 1, UI_STRONG, "%s", price_text(ui, good->ask));
        ui_cell(table, i, 4, UI_MUTED, "%s", count_text(ui, good->stock));
    }
    ui_cell(table, i, 2, faint, "%s", money_text(ui, good->bid));
    ui_cell(table, i, 3,
            abs(percent) < 5 ? UI_MUTED
            : favours_us     ? UI_GOOD
                             : UI_BAD,
            "%+d%%%s", percent, good->in_news ? "!" : "");
    ui_cell(table, i, 5, UI_MUTED, "%s", count_text(ui, good->demand));
    if (good->hold) {
        ui_cell(table, i, 6, UI_STRONG, "%s", count_text(ui, good->hold));
    }
    if (good->warehouse) {
        ui_cell(table, i, 7, UI_STRONG, "%s", count_text(ui, good->warehouse));
    }
    if (held(good) && good->own_make) {
        ui_cell(table, i, 8, UI_MUTED, "made");
    } else if (held(good)) {
        ui_cell(table, i, 8, UI_BODY, "%s", money_text(ui, good->price_paid));
    }
    if (*good->best_buyer) {
        ui_cell(table, i, 9,
                rank(good) < 2 && good->best_bid > shown_price(good) ? UI_GOOD : UI_MUTED, "%s",
                best_buyer_text(ui, good));
    }
}

// Names get the width that they need. Where that leaves too little, empty columns go first.
static void fit_columns(ui_context *ui, const goods_list *goods, ui_column columns[]) {
    enum { GOOD, HOLD = 6, STORE, PAID, BEST_BUYER };
    for (int i = 0; i < goods->count; i++) {
        const market_row *good = goods->rows[i];
        ui_widen_column(ui, &columns[GOOD], true, good->item.title);
        ui_widen_column(ui, &columns[BEST_BUYER], false, best_buyer_text(ui, good));
        columns[HOLD].expendable = good->hold ? 0 : columns[HOLD].expendable;
        columns[STORE].expendable = good->warehouse ? 0 : columns[STORE].expendable;
        columns[PAID].expendable = held(good) ? 1 : columns[PAID].expendable;
    }
}

static const market_row *draw_table(market_page *self, ui_context *ui, const market_info *market,
                                    ui_rect area, bool *activated) {
    ui_column columns[] = {
        {"Good", 15, 3},
        {"Buy", 6, 1, UI_RIGHT},
        {"Sell", 6, 1, UI_RIGHT},
        {"Norm", 5, 1, UI_RIGHT},
        {"Stock", 5, 1, UI_RIGHT, 2},
        {"Wants", 5, 1, UI_RIGHT, 6},
        {"Hold", 4, 1, UI_RIGHT, 3},
        {"Store", 5, 1, UI_RIGHT, 5},
        {"Paid", 6, 1, UI_RIGHT, 4},
        {"Best buyer", 13, 3, UI_RIGHT},
    };
    goods_list goods;
    list_goods(self, market, by_rank, &goods);
    fit_columns(ui, &goods, columns);
    ui_table table = BEGIN_TABLE(ui, area, &self->table, columns, goods.count);
    for (int i = table.first; i < table.end; i++) {
        draw_row(&table, i, goods.rows[i]);
    }
    *activated = table.activated;
    return note_selected(self, market, &goods);
}

static ui_rect draw_facts(stage *on, const market_info *market, const market_row *good,
                          ui_rect box) {
    ui_context *ui = on->ui;
    ui_rect area = ui_panel(ui, box, good->item.title);
    if (stage_is_wide(on) && !ui_is_narrow(ui)) {
        ui_rect facts = ui_take_right(ui, &area, area.width * 38 / 100);
        ui_cut_right(&area, ui_size(ui, 2, 12));
        if (good->in_news) {
            ui_paragraph(ui, &facts, UI_SMALL | UI_WARNING, ui_format(ui, "! %s", market->news));
        } else {
            ui_pair(ui, &facts, "Kind", UI_BODY, "%s", good->category);
            ui_pair(ui, &facts, "Space each", UI_BODY, "%" PRId64, good->space);
            ui_pair(ui, &facts, "Normal here", UI_BODY, "%s", money_text(ui, good->normal));
        }
    }
    return area;
}

static void draw_history(const market_page *self, stage *on, const market_info *market,
                         const market_row *good, ui_rect area) {
    ui_context *ui = on->ui;
    if (*good->locked) {
        ui_empty_note(ui, area, good->locked);
        return;
    }
    if (!market->goods.count || text_equal(market->source, "almanac")) {
        ui_empty_note(ui, area, market->goods.count ? "Visit this port to see its history." : "");
        return;
    }
    const market_history *history =
        ASK(on->client, query_market_history, .location = self->port, .commodity = self->selected);
    double prices[128];
    int count = MIN(history->prices.count, COUNT_OF(prices));
    for (int i = 0; i < count; i++) {
        prices[i] = (double)history->prices.rows[i];
    }
    ui_chart(ui, area,
             (ui_chart_spec){
                 prices, count, UI_ACCENT, false, (double)history->normal,
                 ui_format(ui, "normal %s", money_text(ui, history->normal)),
                 ui_format(ui, "%s before", duration_text(ui, count * history->step_seconds)),
                 count ? money_text(ui, history->prices.rows[count - 1]) : NULL});
}

static void look_at(market_page *self, const char *port) {
    text_copy(self->port, sizeof self->port, port);
    self->selected[0] = '\0';
    self->table = (ui_table_state){0};
}

static void step_port(market_page *self, stage *on, int step) {
    port_row_list ports = ASK_EVERY(on->client, 0, query_map_info)->ports;
    int shown = ROW_INDEX(ports, name, self->port);
    if (step && shown >= 0) {
        look_at(self, ports.rows[(shown + step + ports.count) % ports.count].name);
    }
}

static const char *title_of(const market_page *self, stage *on, const market_info *market) {
    if (text_equal(market->source, "visit")) {
        int64_t ago = (client_tick(on->client) - market->seen) / TICKS_PER_SECOND;
        return ui_format(on->ui, "%s, as seen %s ago", self->port, duration_text(on->ui, ago));
    }
    return ui_format(on->ui, text_equal(market->source, "almanac") ? "%s, from the almanac" : "%s",
                     self->port);
}

static void draw_trade_buttons(market_page *self, stage *on, order_dialog *order,
                               const market_row *good, bool activated, ui_rect *row) {
    ui_context *ui = on->ui;
    bool here = text_equal(ship_docked_at(on), self->port);
    if (!here) {
        ui_button_spec go = {ui_format(ui, "Fly to %s", self->port), ACTION_MARKET_GO, "go there"};
        go.refusal = *ship_docked_at(on) ? NULL : "Trading needs a ship in port";
        if (ui_key(ui, ACTION_MARKET_BUY, NULL) || ui_key(ui, ACTION_MARKET_SELL, NULL)) {
            ui_toast(ui, UI_WARNING, "Your ship must be at %s to trade there.", self->port);
        }
        if (button_in_row(ui, row, go) || activated) {
            text_copy(on->suggested_port, sizeof on->suggested_port, self->port);
            on->tab = SCREEN_MAP;
        }
    } else if (*good->item.commodity) {
        ui_button_spec buy = {"Buy", ACTION_MARKET_BUY, "buy",
                              good->has_ask ? NULL : "Not sold here", .primary = true};
        if (*good->locked) {
            buy.refusal = ui_format(ui, "Opens at tier %" PRId64, good->tier);
            activated = false;
        }
        ui_button_spec sell = {"Sell", ACTION_MARKET_SELL, "sell",
                               held(good) ? NULL : "None to sell", .primary = true};
        if (stage_selling_ban(on)) {
            sell.refusal = "No port buys";
            activated &= good->has_ask;
        }
        bool buying = button_in_row(ui, row, buy);
        bool selling = button_in_row(ui, row, sell);
        if (buying || selling || activated) {
            order_dialog_open(order, self->port, good, selling || (activated && !good->has_ask));
        }
    }
}

static void draw_port_buttons(market_page *self, stage *on, ui_rect row) {
    ui_context *ui = on->ui;
    ui_button_spec previous = {"Previous", UI_KEY_LEFT, "other ports"};
    ui_button_spec next = {"Next port", UI_KEY_RIGHT, "other ports"};
    if (ui_is_narrow(ui)) {
        previous.label = "←";
        next.label = "Port →";
    }
    ui_cut_left(&row, row.width - ui_button_width(ui, previous) - ui_button_width(ui, next) -
                          ui_sizes(ui)->space);
    int step = -button_in_row(ui, &row, previous);
    step_port(self, on, step + button_in_row(ui, &row, next));
}

// A landing counts as turning to the page, since what is to be done there only shows then.
static void select_next_step(market_page *self, stage *on) {
    if (!*ship_docked_at(on)) {
        self->advised_visit = 0;
        return;
    }
    const career_next_step *step = guide_fresh_step(on, "Prices", &self->advised_visit);
    if (step) {
        look_at(self, self->anchor);
        text_copy(self->selected, sizeof self->selected, step->subject);
    }
}

static void choose_port(market_page *self, stage *on) {
    if (!text_equal(self->anchor, ship_next_port(on))) {
        text_copy(self->anchor, sizeof self->anchor, ship_next_port(on));
        look_at(self, self->anchor);
    }
    select_next_step(self, on);
    const screen_target *target = stage_take_target(on, SCREEN_MARKET, "Prices");
    if (target) {
        look_at(self, target->location);
        text_copy(self->selected, sizeof self->selected, target->subject);
    }
}

void market_draw(market_page *self, stage *on, order_dialog *order, ui_rect box, ui_rect detail) {
    ui_context *ui = on->ui;
    choose_port(self, on);
    const market_info *market = ASK(on->client, query_market_info, .location = self->port);
    ui_rect area = ui_panel(ui, box, title_of(self, on, market));
    ui_rect buttons = row_below(ui, &area);
    bool activated = false;
    const market_row *good = draw_table(self, ui, market, area, &activated);
    draw_history(self, on, market, good, draw_facts(on, market, good, detail));
    draw_trade_buttons(self, on, order, good, activated, &buttons);
    draw_port_buttons(self, on, buttons);
}

// As stalls. These are heights, in pixels.

enum { CARDS = 164, STALLS = 208, PHONE_SKY = 164, PHONE_STALLS = 160 };

// Of the compact layout, above the stalls. A phone on its side has none to spare.
static int sky_height(const ui_context *ui) {
    return ui_size(ui, 0, ui_screen(ui).height < ui_size(ui, 0, 500) ? 48 : PHONE_SKY);
}

// The stalls stand before the quay, with their awnings just over its edge.
void market_draw_port(market_page *self, stage *on, ui_rect body) {
    ui_context *ui = on->ui;
    choose_port(self, on);
    ui_rect whole = ui_page_whole(ui, body);
    int shown = ui_is_compact(ui) ? sky_height(ui) + ui_size(ui, 0, 66)
                                  : whole.height - ui_size(ui, 0, CARDS + STALLS - 8);
    port_view_draw_any(on, self->port, whole, whole.height - shown);
}

static void draw_port_name(market_page *self, stage *on, const market_info *market, ui_rect row) {
    ui_context *ui = on->ui;
    int side = ui_target_size(ui, 0, 36);
    int step = -ui_button(ui, ui_cut_left(&row, side), BUTTON("←"));
    step += ui_button(ui, ui_cut_right(&row, side), BUTTON("→"));
    row = ui_inset(row, ui_size(ui, 0, 4), 0);
    ui_tight_panel(ui, row, NULL);
    const char *title = title_of(self, on, market);
    bool fits = ui_text_width(ui, UI_STRONG, title) < row.width;
    ui_text(ui, row, (fits ? UI_STRONG : UI_SMALL_STRONG) | UI_CENTER, "%s", title);
    step_port(self, on, step + step_by_arrows(ui, "other ports"));
}

void market_draw_stalls(market_page *self, stage *on, order_dialog *order, ui_rect body,
                        ui_rect corner) {
    ui_context *ui = on->ui;
    const market_info *market = ASK(on->client, query_market_info, .location = self->port);
    goods_list goods;
    list_goods(self, market, by_stall, &goods);
    int gap = ui_sizes(ui)->gap;
    int card = ui_size(ui, 0, CARDS);
    int stalls = ui_size(
        ui, 0,
        ui_is_narrow(ui) || sky_height(ui) < ui_size(ui, 0, PHONE_SKY) ? PHONE_STALLS : STALLS);
    if (ui_is_compact(ui)) {
        int cards = (ui_is_narrow(ui) ? 3 : 1) * (card + gap);
        ui_need_height(ui, body, sky_height(ui) + stalls + cards + gap);
        corner = (ui_rect){body.x, body.y, body.width, ui_sizes(ui)->control};
        corner = ui_cut_right(&corner, ui_size(ui, 0, 290));
        ui_cut_top(&body, sky_height(ui));
    } else {
        ui_cut_top(&body, body.height - ui_size(ui, 0, STALLS + 14) - card);
    }
    bool activated = stalls_draw(ui, ui_cut_top(&body, stalls), &self->table, &goods);
    ui_cut_top(&body, ui_size(ui, 0, 6));
    ui_cut_bottom(&body, ui_size_or(ui, 0, 8, 0));
    const market_row *good = note_selected(self, market, &goods);

    ui_rect (*share)(const ui_context *, ui_rect, int, int) =
        ui_is_narrow(ui) ? ui_grid_row : ui_grid_column;
    ui_rect deal = ui_card(ui, share(ui, body, 0, 3), NULL);
    ui_rect buttons = ui_cut_bottom(&deal, ui_sizes(ui)->control);
    deal_draw_facts(ui, market, good, deal);
    draw_trade_buttons(self, on, order, good, activated, &buttons);
    hold_draw(on, &goods, share(ui, body, 1, 3));
    draw_history(self, on, market, good, ui_card(ui, share(ui, body, 2, 3), "Its price here"));
    draw_port_name(self, on, market, corner);
}
