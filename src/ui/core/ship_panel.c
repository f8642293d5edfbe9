#include "ui/core/ship_panel.h"

static const json_t *captain(const stage *on) {
    return client_view(on->client, "query.user.info").data;
}

const char *ship_docked_at(const stage *on) {
    return *wire_text(captain(on), "destination") ? "" : wire_text(captain(on), "location");
}

const char *ship_next_port(const stage *on) {
    return *ship_docked_at(on) ? ship_docked_at(on) : wire_text(captain(on), "destination");
}

int ship_panel_height(const stage *on) {
    return ui_panel_height(on->ui, (stage_is_wide(on) ? 8 : 6) * ui_sizes(on->ui)->row);
}

// Cash is always in the top bar, so it is what a narrow panel leaves out.
static void draw_money(stage *on, ui_rect *area) {
    ui_context *ui = on->ui;
    const json_t *info = client_view(on->client, "query.bank.info").data;
    money deposits = 0;
    money loans = 0;
    for (int i = 0; i < wire_count(info, "banks"); i++) {
        deposits += wire_money(wire_row(info, "banks", i), "deposit");
        loans += wire_money(wire_row(info, "banks", i), "loan");
    }
    if (stage_is_wide(on)) {
        ui_pair(ui, area, "Cash", UI_STRONG | UI_GOOD, "%s", money_text(ui, stage_cash(on)));
        ui_pair(ui, area, "Bank", UI_STRONG, "%s", money_text(ui, deposits));
        ui_pair(ui, area, "Loans", loans ? UI_STRONG | UI_WARNING : UI_STRONG, "%s",
                money_text(ui, loans));
    } else {
        ui_pair(ui, area, ui_format(ui, "Bank %s", money_text(ui, deposits)),
                loans ? UI_WARNING : UI_MUTED, "owe %s", money_text(ui, loans));
    }
}

void ship_panel_draw(stage *on, ui_rect box) {
    ui_context *ui = on->ui;
    view seen = client_view(on->client, "query.ship.info");
    const json_t *ship = seen.data;
    const json_t *flight = json_object_get(ship, "flight");
    const json_t *store = wire_find(client_view(on->client, "query.warehouse.list").data,
                                    "warehouses", "location", ship_next_port(on));
    int64_t filled = wire_int(ship, "filled_space");

    ui_rect area = ui_panel(ui, box, wire_text(ship, "name"));
    if (json_is_object(flight)) {
        ui_pair(ui, &area, ui_format(ui, "To %s", wire_text(flight, "destination")),
                UI_STRONG | UI_INFO, "%s", duration_text(ui, wire_int(flight, "seconds")));
    } else {
        ui_pair(ui, &area, wire_text(ship, "ship_type"), UI_STRONG, "at %s",
                wire_text(ship, "location"));
    }
    ui_pair(ui, &area, "Hold", UI_STRONG, "%s / %s",
            count_text(ui, filled + view_expected(seen, EXPECT_CARGO)),
            count_text(ui, filled + wire_int(ship, "free_space")));
    ui_pair(ui, &area, "Fuel", UI_STRONG, "%" PRId64 " / %" PRId64, wire_int(ship, "fuel"),
            wire_int(ship, "tank"));
    ui_pair(ui, &area, "Store", UI_STRONG, "%s / %s",
            count_text(ui, wire_int(store, "filled_space")),
            count_text(ui, wire_int(store, "capacity")));
    ui_pair(ui, &area, "Set aside", UI_STRONG, "%s",
            count_text(ui, wire_int(store, "transshipment")));
    draw_money(on, &area);
}
