// The Chain in the compact layout: a card for each lane, with its steps side by side.
#include "ui/chain/internal.h"

static void draw_node(chain_view *view, chain_node node, ui_rect box, const char *figure) {
    ui_context *ui = view->on->ui;
    ui_style tone = node_place(view, node, box);
    box = ui_centered(box, box.width - ui_size(ui, 0, 4), 2 * ui_line_height(ui, UI_SMALL));
    ui_text(ui, ui_cut_top(&box, box.height / 2), UI_SMALL_STRONG | UI_CENTER | tone, "%s%s",
            tone ? "! " : "", node_name(view, node));
    ui_text(ui, box, UI_SMALL | UI_CENTER | (tone ?: UI_MUTED), "%s", figure);
}

static void draw_arrow(ui_context *ui, ui_rect *row, int64_t rate) {
    ui_text(ui, ui_cut_left(row, ui_size(ui, 0, 16)), UI_CENTER | (rate > 0 ? UI_GOOD : UI_MUTED),
            rate > 0 ? "→" : "·");
}

int cards_height(const ui_context *ui) {
    return ui_size(ui, 0, 54);
}

void cards_draw_lane(chain_view *view, int index, ui_rect box) {
    ui_context *ui = view->on->ui;
    const chain_lane *lane = &view->lanes[index];
    ui_panel(ui, box, NULL);
    ui_rect row = ui_inset(box, ui_size(ui, 0, 6), ui_size(ui, 0, 5));
    ui_item_icon(ui, &row, label_icon(lane->item));
    int width = (row.width - 2 * ui_size(ui, 0, 16)) * 3 / 10;
    draw_node(view, (chain_node){index, STEP_WORLD}, ui_cut_left(&row, width),
              count_text(ui, lane_supply(lane)));
    draw_arrow(ui, &row, lane_supply(lane));
    draw_node(view, (chain_node){index, STEP_FLEET}, ui_cut_left(&row, width),
              lane->fleets ? count_text(ui, lane->carried) : "");
    draw_arrow(ui, &row, lane->delivered);
    draw_node(view, (chain_node){index, STEP_END}, row, lane_end_figure(ui, lane));
}

void cards_draw_incomes(chain_view *view, ui_rect row) {
    ui_context *ui = view->on->ui;
    int last = LENGTH(view->lanes) - 1;
    bool both = view->lanes[0].shelf && !view->lanes[last].shelf;
    ui_panel(ui, row, NULL);
    row = ui_inset(row, ui_size(ui, 0, 6), ui_size(ui, 0, 5));
    if (view->lanes[0].shelf) {
        draw_node(view, (chain_node){0, STEP_INCOME}, ui_grid_column(ui, row, 0, 1 + both),
                  earnings_text(ui, view->flow->kitchen_income));
    }
    if (!view->lanes[last].shelf) {
        draw_node(view, (chain_node){last, STEP_INCOME}, ui_grid_column(ui, row, both, 1 + both),
                  earnings_text(ui, view->flow->market_income));
    }
}
