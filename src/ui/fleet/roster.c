// The list of fleets: what each earns, and what the selected one is doing.
#include "scenes/portraits.h"
#include "ui/fleet/pages.h"

static ui_style state_tone(const char *state) {
    return text_equal(state, "waiting")                                  ? UI_WARNING
           : text_equal(state, "paused") || text_equal(state, "laid up") ? UI_BAD
           : text_equal(state, "idle") || text_equal(state, "captain")   ? UI_MUTED
                                                                         : UI_GOOD;
}

static void draw_row(const ui_table *table, int i, const fleet_update *fleet) {
    ui_context *ui = table->ui;
    const char *state = fleet->status.state;
    const char *destination = fleet->destination;
    money per_hour = fleet->profit_per_hour;
    const fleet_ship_row *flagship = ROW(fleet->ships, 0);
    ui_rect name = ui_cell_box(table, i, 0);
    ui_ship_portrait(ui, &name, flagship->type, flagship->look);
    ui_text(ui, name, UI_STRONG, "%s", fleet->status.name);
    ui_cell(table, i, 1, state_tone(state), "%s", fleet_is_own(fleet) ? "with you" : state);
    ui_cell(table, i, 2, UI_BODY, "%s%s", *destination ? "→ " : "",
            *destination ? destination : fleet->location);
    if (fleet->seconds) {
        ui_cell(table, i, 3, UI_MUTED, "%s", countdown_text(ui, fleet->seconds));
    }
    ui_cell(table, i, 4, UI_BODY, "%s / %s", count_text(ui, fleet->filled_space),
            count_text(ui, fleet->holdspace));
    if (fleet->has_profit_per_hour) {
        ui_cell(table, i, 5, UI_STRONG | gain_tone(per_hour), "%s",
                signed_money_text(ui, per_hour));
    } else if (fleet->orders.count && !fleet->paused) {
        ui_cell(table, i, 5, UI_MUTED, "first lap");
    }
}

static const char *joined(ui_context *ui, const char *list, const char *between, const char *next) {
    return ui_format(ui, "%s%s%s", list, *list ? between : "", next);
}

static void draw_lists(ui_context *ui, const fleet_update *fleet, ui_rect area) {
    const char *ships = "", *stops = "", *cargo = "";
    EACH_ROW(ship, fleet->ships) {
        ships = joined(ui, ships, ", ", ship->type);
    }
    EACH_ROW(order, fleet->orders) {
        if (!*stops || !text_equal(order->location, order[-1].location)) {
            stops = joined(ui, stops, " → ", order->location);
        }
    }
    EACH_ROW(load, fleet->cargo) {
        cargo = joined(ui, cargo, ", ",
                       ui_format(ui, "%s %s", count_text(ui, load->quantity), load->item.title));
    }
    ui_pair(ui, &area, "Ships", UI_BODY, "%s", *ships ? ships : "none");
    ui_pair(ui, &area, "Stops", UI_BODY, "%s", *stops ? stops : "none");
    ui_pair(ui, &area, "Cargo", UI_BODY, "%s", *cargo ? cargo : "none");
}

static const char *advice(const fleet_context *at) {
    if (at->fleet->orders.count) {
        return "";
    }
    if (at->info->can_take_route) {
        return " Press {fleet_route} to put a ship to work.";
    }
    if (at->fleet->ships.count > 1) {
        return ""; // it has one to spare, once it is in port and unladen
    }
    return " A ship from the Shipyard ({fleet_shipyard}) could trade for you.";
}

static void draw_details(const fleet_context *at, ui_rect area) {
    ui_context *ui = at->on->ui;
    const fleet_update *fleet = at->fleet;
    ui_rect words = ui_cut_top(&area, ui_size(ui, 2, 44));
    ui_paragraph(ui, &words,
                 UI_STRONG | (fleet_is_own(fleet) ? 0 : state_tone(fleet->status.state)),
                 ui_format(ui, "%s%s", fleet->status.msg, ui_with_page_keys(ui, advice(at))));
    ui_rect right = ui_cut_right(&area, ui_size(ui, 26, 300));
    ui_cut_right(&area, ui_size(ui, 3, 48));
    draw_lists(ui, fleet, area);
    ui_pair(ui, &right, "Upkeep in flight", UI_BODY, "%s/yr", money_text(ui, fleet->upkeep));
    if (!fleet_is_own(fleet)) {
        money profit = fleet->profit;
        ui_pair(ui, &right, "Profit so far", UI_STRONG | gain_tone(profit), "%s",
                signed_money_text(ui, profit));
        ui_pair(ui, &right, "Delivered", UI_BODY, "%s", count_text(ui, fleet->delivered));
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
    if (at->fleet->orders.count == 0) {
        return;
    }
    if (at->fleet->paused) {
        if (button_in_row(ui, &row, (ui_button_spec){"Resume", ACTION_FLEET_PAUSE, "resume"})) {
            SEND(at->on->client, action_fleet_resume, .fleet = at->fleet->status.name);
        }
    } else if (button_in_row(ui, &row, (ui_button_spec){"Pause", ACTION_FLEET_PAUSE, "pause"})) {
        SEND(at->on->client, action_fleet_pause, .fleet = at->fleet->status.name);
    }
}

void roster_draw(const fleet_context *at, ui_rect box) {
    static const ui_column columns[] = {
        {"Fleet", 16, 3},         {"State", 8, 1},           {"Where", 11, 2},
        {"Next", 7, 1, UI_RIGHT}, {"Hold", 13, 1, UI_RIGHT}, {"An hour", 9, 1, UI_RIGHT},
    };
    ui_context *ui = at->on->ui;
    const fleet_info *info = at->info;
    const ui_metrics *sizes = ui_sizes(ui);
    ui_rect details = ui_take_bottom(
        ui, &box, ui_panel_height(ui, ui_size(ui, 2, 56) + 3 * sizes->row + sizes->control));
    money per_hour = 0;
    EACH_ROW(fleet, info->fleets) {
        per_hour += fleet->profit_per_hour;
    }
    const char *title =
        per_hour ? ui_format(ui, "Your fleets: %s an hour", signed_money_text(ui, per_hour))
                 : "Your fleets";
    ui_table table = ui_begin_table(ui, ui_panel(ui, box, title), at->roster, columns,
                                    COUNT_OF(columns), info->fleets.count);
    for (int i = table.first; i < table.end; i++) {
        draw_row(&table, i, ROW(info->fleets, i));
    }
    if (table.activated) {
        *at->page = FLEET_PAGE_ORDERS;
    }
    details = ui_panel(ui, details, at->fleet->status.name);
    draw_buttons(at, ui_cut_bottom(&details, sizes->control));
    draw_details(at, details);
}
