// The list of fleets: what each earns, and what the selected one is doing.
#include "scenes/portraits.h"
#include "ui/fleet/pages.h"

static ui_style state_tone(const char *state) {
    return text_equal(state, "waiting")                                  ? UI_WARNING
           : text_equal(state, "paused") || text_equal(state, "laid up") ? UI_BAD
           : text_equal(state, "idle") || text_equal(state, "captain")   ? UI_MUTED
                                                                         : UI_GOOD;
}

static void draw_row(const ui_table *table, int i, const json_t *fleet) {
    ui_context *ui = table->ui;
    const char *state = wire_text(fleet, "state");
    const char *destination = wire_text(fleet, "destination");
    money per_hour = wire_money(fleet, "profit_per_hour");
    const json_t *flagship = wire_row(fleet, "ships", 0);
    ui_rect name = ui_cell_box(table, i, 0);
    ui_ship_portrait(ui, &name, wire_text(flagship, "type"), wire_text(flagship, "look"));
    ui_text(ui, name, UI_STRONG, "%s", wire_text(fleet, "name"));
    ui_cell(table, i, 1, state_tone(state), "%s", fleet_is_own(fleet) ? "with you" : state);
    ui_cell(table, i, 2, UI_BODY, "%s%s", *destination ? "→ " : "",
            *destination ? destination : wire_text(fleet, "location"));
    if (wire_int(fleet, "seconds")) {
        ui_cell(table, i, 3, UI_MUTED, "%s", countdown_text(ui, wire_int(fleet, "seconds")));
    }
    ui_cell(table, i, 4, UI_BODY, "%s / %s", count_text(ui, wire_int(fleet, "filled_space")),
            count_text(ui, wire_int(fleet, "holdspace")));
    if (*wire_text(fleet, "profit_per_hour")) {
        ui_cell(table, i, 5, UI_STRONG | gain_tone(per_hour), "%s",
                signed_money_text(ui, per_hour));
    } else if (wire_count(fleet, "orders") && !wire_bool(fleet, "paused")) {
        ui_cell(table, i, 5, UI_MUTED, "first lap");
    }
}

static const char *listed(ui_context *ui, const json_t *fleet, const char *list, const char *key,
                          const char *between) {
    char text[512] = "";
    const char *last = "";
    for (int i = 0; i < wire_count(fleet, list); i++) {
        const json_t *row = wire_row(fleet, list, i);
        bool is_stop = text_equal(key, "location");
        if (!is_stop || !text_equal(wire_text(row, key), last)) {
            int64_t quantity = is_stop ? 0 : wire_int(row, "quantity");
            last = wire_text(row, key);
            text_append(text, sizeof text, "%s%s%s%s", i ? between : "",
                        quantity ? count_text(ui, quantity) : "", quantity ? " " : "", last);
        }
    }
    return ui_format(ui, "%s", *text ? text : "none");
}

static const char *advice(const fleet_context *at) {
    if (wire_count(at->fleet, "orders")) {
        return "";
    }
    if (wire_bool(at->fleets.data, "can_take_route")) {
        return " Press {fleet_route} to put a ship to work.";
    }
    if (wire_count(at->fleet, "ships") > 1) {
        return ""; // it has one to spare, once it is in port and unladen
    }
    return " A ship from the Shipyard ({fleet_shipyard}) could trade for you.";
}

static void draw_details(const fleet_context *at, ui_rect area) {
    ui_context *ui = at->on->ui;
    const json_t *fleet = at->fleet;
    ui_rect words = ui_cut_top(&area, ui_size(ui, 2, 44));
    ui_paragraph(ui, &words,
                 UI_STRONG | (fleet_is_own(fleet) ? 0 : state_tone(wire_text(fleet, "state"))),
                 ui_format(ui, "%s%s", wire_text(fleet, "msg"), ui_with_page_keys(ui, advice(at))));
    ui_rect right = ui_cut_right(&area, ui_size(ui, 26, 300));
    ui_cut_right(&area, ui_size(ui, 3, 48));
    ui_pair(ui, &area, "Ships", UI_BODY, "%s", listed(ui, fleet, "ships", "type", ", "));
    ui_pair(ui, &area, "Stops", UI_BODY, "%s", listed(ui, fleet, "orders", "location", " → "));
    ui_pair(ui, &area, "Cargo", UI_BODY, "%s", listed(ui, fleet, "cargo", "title", ", "));
    ui_pair(ui, &right, "Upkeep in flight", UI_BODY, "%s/yr",
            money_text(ui, wire_money(fleet, "upkeep")));
    if (!fleet_is_own(fleet)) {
        money profit = wire_money(fleet, "profit");
        ui_pair(ui, &right, "Profit so far", UI_STRONG | gain_tone(profit), "%s",
                signed_money_text(ui, profit));
        ui_pair(ui, &right, "Delivered", UI_BODY, "%s",
                count_text(ui, wire_int(fleet, "delivered")));
    }
}

static void draw_buttons(const fleet_context *at, ui_rect row) {
    static const struct {
        ui_button_spec button;
        roster_dialog_kind dialog;
        bool not_for_own;
    } openers[] = {
        {{"Take route", ACTION_FLEET_ROUTE, "take route", .primary = true}, ROSTER_ROUTE},
        {{"Split", ACTION_FLEET_SELL, "split"}, ROSTER_SPLIT},
        {{"Rename", ACTION_FLEET_REPAIR, "rename"}, ROSTER_RENAME},
        {{"Merge", ACTION_FLEET_MERGE, "merge"}, ROSTER_MERGE, true},
        {{"Send", ACTION_FLEET_SEND, "send"}, ROSTER_SEND, true},
    };
    ui_context *ui = at->on->ui;
    for (int i = 0; i < COUNT_OF(openers); i++) {
        if (!(openers[i].not_for_own && fleet_is_own(at->fleet)) &&
            button_in_row(ui, &row, openers[i].button)) {
            roster_dialog_open(at, openers[i].dialog);
        }
    }
    bool paused = wire_bool(at->fleet, "paused");
    if (wire_count(at->fleet, "orders") &&
        button_in_row(ui, &row,
                      (ui_button_spec){paused ? "Resume" : "Pause", ACTION_FLEET_PAUSE,
                                       paused ? "resume" : "pause"})) {
        client_do(at->on->client,
                  fleet_message(
                      at->fleet,
                      stage_message(paused ? "action.fleet.resume" : "action.fleet.pause", "{}")));
    }
}

void roster_draw(const fleet_context *at, ui_rect box) {
    static const ui_column columns[] = {
        {"Fleet", 16, 3},         {"State", 8, 1},           {"Where", 11, 2},
        {"Next", 7, 1, UI_RIGHT}, {"Hold", 13, 1, UI_RIGHT}, {"An hour", 9, 1, UI_RIGHT},
    };
    ui_context *ui = at->on->ui;
    const json_t *info = at->fleets.data;
    const ui_metrics *sizes = ui_sizes(ui);
    ui_rect details = ui_take_bottom(
        ui, &box, ui_panel_height(ui, ui_size(ui, 2, 56) + 3 * sizes->row + sizes->control));
    money per_hour = 0;
    for (int i = 0; i < wire_count(info, "fleets"); i++) {
        per_hour += wire_money(wire_row(info, "fleets", i), "profit_per_hour");
    }
    const char *title =
        per_hour ? ui_format(ui, "Your fleets: %s an hour", signed_money_text(ui, per_hour))
                 : "Your fleets";
    ui_table table = ui_begin_table(ui, ui_panel(ui, box, title), at->roster, columns,
                                    COUNT_OF(columns), wire_count(info, "fleets"));
    for (int i = table.first; i < table.end; i++) {
        draw_row(&table, i, wire_row(info, "fleets", i));
    }
    if (table.activated) {
        *at->page = FLEET_PAGE_ORDERS;
    }
    details = ui_panel(ui, details, wire_text(at->fleet, "name"));
    draw_buttons(at, ui_cut_bottom(&details, sizes->control));
    draw_details(at, details);
}
