#include "gallery/gallery.h"

#include <math.h>

enum { GOOD_COUNT = 40, HISTORY = 24, HOLD = 250 };

static const struct {
    const char *name;
    ui_icon icon;
} kinds[] = {
    {"Iron ore", {0x8793B5, "lump"}},
    {"Iron plate", {0xD5DDEC, "plate"}},
    {"Gear wheel", {0xB8C3DD, "gear"}},
    {"Copper cable", {0xFFBE85, "coil"}},
    {"Circuit", {0x46C98B, "chip"}},
    {"Ορεκτικό", {0xC98A3C, "jar"}},
    {"Coal", {0x2A2A30, "lump"}},
    {"Crates of something with a very long name", {0xC08A42, "crate"}},
};

static const char *name_of(ui_context *ui, int good) {
    return ui_format(ui, "%d %s", good + 1, kinds[good % COUNT_OF(kinds)].name);
}

static void recall_prices(int good, double prices[HISTORY]) {
    for (int i = 0; i < HISTORY; i++) {
        prices[i] = (20 + 7 * good) * (1 + 0.1 * sin(i / 4.0 + good) + 0.03 * sin(i * 1.7));
    }
}

static void draw_goods(ui_context *ui, ui_rect area, gallery *state) {
    static const ui_column columns[] = {{"Good", 16, 3},
                                        {"Price", 6, 1, UI_RIGHT},
                                        {"Normal", 6, 1, UI_RIGHT, 1},
                                        {"Trend", 10, 0, 0, 2},
                                        {"Best buyer", 14, 2, 0, 3}};
    ui_table table =
        ui_begin_table(ui, area, &state->goods, columns, COUNT_OF(columns), GOOD_COUNT);
    for (int row = table.first; row < table.end; row++) {
        double prices[HISTORY];
        recall_prices(row, prices);
        int change = (int)(100 * prices[HISTORY - 1] / (20 + 7 * row)) - 100;
        ui_icon_cell(&table, row, 0, kinds[row % COUNT_OF(kinds)].icon, 0, name_of(ui, row));
        ui_cell(&table, row, 1, UI_STRONG, "$%.0f", prices[HISTORY - 1]);
        ui_cell(&table, row, 2, change < 0 ? UI_GOOD : UI_BAD, "%+d%%", change);
        ui_rect trend = ui_cell_box(&table, row, 3);
        ui_chart(ui, ui_centered(trend, trend.width, ui_size(ui, 1, 18)),
                 (ui_chart_spec){prices, HISTORY, UI_INFO});
        ui_cell(&table, row, 4, UI_MUTED, "Luna, $%d", 30 + 8 * row);
    }
    state->ordering |= table.activated;
}

static void draw_order(ui_context *ui, gallery *state) {
    static const char *const sides[] = {"Buy", "Sell"};
    const ui_metrics *sizes = ui_sizes(ui);
    int spacing = ui_size(ui, 1, 0);
    ui_rect area = ui_begin_dialog(ui, name_of(ui, state->goods.selected), ui_size(ui, 40, 400),
                                   3 * (sizes->control + sizes->gap + spacing) + sizes->row);
    ui_choice(ui, ui_take_top(ui, &area, sizes->control), sides, 2, &state->side, 'b',
              "buy or sell");
    ui_cut_top(&area, spacing);
    ui_rect row = ui_take_top(ui, &area, sizes->control);
    ui_button_spec most = {"Most", 'm', "most"};
    if (ui_button(ui, ui_take_right(ui, &row, ui_button_width(ui, most)), most)) {
        state->quantity = HOLD;
    }
    ui_number_field(ui, row, &state->quantity, HOLD);
    ui_cut_top(&area, spacing);
    ui_pair(ui, &area, "Total", UI_STRONG, "%s", format_money(20 * state->quantity).text);
    bool placed = ui_button(ui, ui_cut_bottom(&area, sizes->control),
                            (ui_button_spec){"Place the order", UI_KEY_ENTER, .primary = true});
    if (placed) {
        ui_toast(ui, UI_GOOD, "%s %" PRId64 " of good %d.", sides[state->side], state->quantity,
                 state->goods.selected + 1);
    }
    state->ordering = !ui_end_dialog(ui) && !placed;
}

void gallery_market(ui_context *ui, ui_rect area, gallery *state) {
    ui_rect side = ui_take_right(ui, &area, ui_size(ui, 26, 344));
    draw_goods(ui, ui_panel(ui, area, "Earth's market"), state);

    double prices[HISTORY];
    recall_prices(state->goods.selected, prices);
    ui_rect chart = ui_take_top(ui, &side, side.height / 2);
    ui_chart(ui, ui_panel(ui, chart, name_of(ui, state->goods.selected)),
             (ui_chart_spec){prices, HISTORY, UI_INFO, false, 20 + 7 * state->goods.selected,
                             "normal", "1 h ago", "now"});
    side = ui_panel(ui, side, "Ship");
    ui_meter(ui, &side, "Hold", "40 / 250", UI_INFO, 0.16);
    ui_meter(ui, &side, "Fuel", "18 / 20", UI_GOOD, 0.9);
    state->ordering |=
        ui_button(ui, ui_cut_bottom(&side, ui_sizes(ui)->control), (ui_button_spec){"Trade", 't'});
    if (state->ordering) {
        draw_order(ui, state);
    }
}
