// The Chain in the terminal: a row for each lane, with arrows between its steps.
#include "ui/chain/internal.h"

typedef struct {
    ui_rect steps[STEP_INCOME], arrows[STEP_END];
} row_columns;

static row_columns columns_of(ui_rect row) {
    int spare = MAX(row.width - 80, 0) / 8;
    const int widths[] = {15 + spare, 17 + spare, 7};
    row_columns columns;
    for (int step = 0; step < STEP_END; step++) {
        columns.steps[step] = ui_cut_left(&row, widths[step]);
        ui_cut_left(&row, 1);
        columns.arrows[step] = ui_cut_left(&row, 3 + spare);
    }
    columns.steps[STEP_END] = row;
    return columns;
}

// The limit has a mark as well as its colour.
static void draw_node(chain_view *view, chain_node node, ui_rect box, ui_style style,
                      const char *name, const char *figure) {
    ui_context *ui = view->on->ui;
    ui_style tone = node_place(view, node, box);
    ui_cut_left(&box, 1);
    ui_span(ui, &box, UI_RIGHT | tone, "%s", figure);
    ui_text(ui, box, tone ? UI_STRONG | tone : style, "%s%s", tone ? "!" : "", name);
}

static void draw_arrow(const chain_view *view, const chain_lane *lane, ui_rect box, int64_t rate,
                       int piled) {
    ui_flow_arrow(view->on->ui, box, label_icon(lane->item), rate > 0, 3 * rate >= view->busiest,
                  piled);
}

static void draw_lane(chain_view *view, int index, ui_rect row) {
    ui_context *ui = view->on->ui;
    const chain_lane *lane = &view->lanes[index];
    row_columns at = columns_of(row);
    chain_node world = {index, STEP_WORLD};
    draw_node(view, world, at.steps[STEP_WORLD], UI_STRONG, node_name(view, world),
              count_text(ui, lane_supply(lane)));
    draw_arrow(view, lane, at.arrows[STEP_WORLD], lane_supply(lane),
               lane_pile(lane, at.arrows[STEP_WORLD].width - 1));
    chain_node fleet = {index, STEP_FLEET};
    const char *name = node_name(view, fleet);
    const char *carried = lane->fleets ? count_text(ui, lane->carried) : "";
    const char *both = ui_format(ui, " !%s %s", name, carried);
    if (lane->fleets && ui_text_width(ui, UI_BODY, both) > at.steps[STEP_FLEET].width) {
        name = counted_text(ui, lane->ships, "ship");
    }
    draw_node(view, fleet, at.steps[STEP_FLEET], lane->fleets ? UI_BODY : UI_MUTED, name, carried);
    ui_rect last = at.arrows[STEP_STOCK];
    if (lane->shelf) {
        const flow_good *stored = good_at(ROW(view->flow->worlds, 0), lane->item.commodity);
        draw_arrow(view, lane, at.arrows[STEP_FLEET], lane->shelf->supply, 0);
        draw_node(view, (chain_node){index, STEP_STOCK}, at.steps[STEP_STOCK], UI_BODY, "",
                  count_text(ui, stored->stock));
    } else {
        last.width += last.x - at.arrows[STEP_FLEET].x;
        last.x = at.arrows[STEP_FLEET].x;
    }
    draw_arrow(view, lane, last, lane->delivered, 0);
    chain_node end = {index, STEP_END};
    draw_node(view, end, at.steps[STEP_END], UI_STRONG, node_name(view, end),
              lane_end_figure(ui, lane));
}

static void draw_incomes(chain_view *view, ui_rect row) {
    ui_context *ui = view->on->ui;
    const career_flow *flow = view->flow;
    int last = LENGTH(view->lanes) - 1;
    if (view->lanes[0].shelf) {
        draw_node(view, (chain_node){0, STEP_INCOME}, ui_cut_right(&row, 30), UI_STRONG | UI_GOOD,
                  ui_format(ui, "Kitchen %s", multiplier_text(ui, flow->multiplier)),
                  earnings_text(ui, flow->kitchen_income));
        ui_cut_right(&row, 3);
    }
    if (!view->lanes[last].shelf) {
        draw_node(view, (chain_node){last, STEP_INCOME}, ui_cut_right(&row, 26),
                  UI_STRONG | gain_tone(flow->market_income), "Markets, net",
                  earnings_text(ui, flow->market_income));
    }
}

void rows_draw(chain_view *view, ui_rect area) {
    static const char *const titles[] = {"Made a minute", "Carried", "Stock",
                                         "Shelf, has/next level"};
    ui_context *ui = view->on->ui;
    row_columns heading = columns_of(ui_cut_top(&area, 1));
    for (int step = 0; step < COUNT_OF(titles); step++) {
        ui_text(ui, heading.steps[step], UI_CAPTION | UI_MUTED, " %s", titles[step]);
    }
    int count = LENGTH(view->lanes);
    int pitch = area.height > 2 * count ? 2 : 1;
    int shown = CLAMP_TO(area.height - 1, 1, count);
    int first = CLAMP_TO(view->selected.lane - shown / 2, 0, count - shown);
    for (int i = first; i < first + shown; i++) {
        ui_rect row = ui_cut_top(&area, pitch);
        draw_lane(view, i, ui_cut_top(&row, 1));
    }
    ui_rect row = ui_cut_top(&area, 1);
    if (shown < count) {
        ui_text(ui, row, UI_MUTED, " and %d more", count - shown);
    }
    draw_incomes(view, row);
}
