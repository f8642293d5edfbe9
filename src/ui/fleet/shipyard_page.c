// The shipyard: every kind of ship side by side, buying them, and selling a fleet's own.
#include "base/memory.h"
#include "scenes/portraits.h"
#include "ui/core/guide.h"
#include "ui/fleet/pages.h"

static bool draw_types(shop_page *self, stage *on, const json_t *yard, ui_rect area) {
    static const ui_column columns[] = {{"Ship", 11, 2},
                                        {"Hold", 5, 1, UI_RIGHT},
                                        {"Mounts", 6, 1, UI_RIGHT},
                                        {"Speed", 5, 1, UI_RIGHT},
                                        {"Armor", 5, 1, UI_RIGHT},
                                        {"Cover", 5, 1, UI_RIGHT, 1},
                                        {"Upkeep", 7, 1, UI_RIGHT},
                                        {"Price", 7, 1, UI_RIGHT},
                                        {"Supply", 6, 1, UI_RIGHT}};
    ui_context *ui = on->ui;
    ui_table table = ui_begin_table(ui, area, &self->wares, columns, COUNT_OF(columns),
                                    wire_count(yard, "ships"));
    for (int i = table.first; i < table.end; i++) {
        const json_t *type = wire_row(yard, "ships", i);
        bool locked = *wire_text(type, "locked");
        bool here = wire_bool(type, "built_here") && !locked;
        ui_style tone = here ? UI_PLAIN : UI_MUTED;
        ui_rect name = ui_cell_box(&table, i, 0);
        ui_ship_portrait(ui, &name, wire_text(type, "type"), wire_text(type, "look"));
        ui_text(ui, name, UI_STRONG | tone, "%s", wire_text(type, "type"));
        ui_cell(&table, i, 1, tone, "%s", count_text(ui, wire_int(type, "holdspace")));
        ui_cell(&table, i, 2, tone, "%" PRId64, wire_int(type, "weaponmount"));
        ui_cell(&table, i, 3, tone, "%" PRId64, wire_int(type, "speed"));
        ui_cell(&table, i, 4, tone, "%" PRId64, wire_int(type, "armor"));
        ui_cell(&table, i, 5, tone, "%" PRId64 "%%", wire_int(type, "cover"));
        ui_cell(&table, i, 6, tone, "%s", money_text(ui, wire_money(type, "upkeep")));
        ui_cell(&table, i, 7, UI_STRONG | (wire_int(type, "most_buy") ? UI_GOOD : tone), "%s",
                money_text(ui, wire_money(type, "price")));
        ui_cell(&table, i, 8, tone, "%s",
                locked ? ui_format(ui, "tier %" PRId64, wire_int(type, "tier"))
                : here ? count_text(ui, wire_int(type, "supply"))
                       : "–");
    }
    return table.activated;
}

static void draw_about(ui_context *ui, const json_t *type, ui_rect area) {
    const char *yards = list_text(ui, type, "built_at");
    if (type) {
        ui_ship_portrait(ui, &area, wire_text(type, "type"), wire_text(type, "look"));
    }
    ui_cut_top(&area, ui_size(ui, 0, 18));
    ui_line(ui, &area, UI_BODY, "%s", wire_text(type, "about"));
    if (*wire_text(type, "locked")) {
        ui_line(ui, &area, UI_SMALL | UI_WARNING, "%s.", wire_text(type, "locked"));
    } else if (wire_bool(type, "built_here")) {
        ui_line(ui, &area, UI_SMALL | UI_MUTED,
                "Takes %" PRId64 " modules. Resells for %" PRId64
                "%%. Upkeep is for a year in flight.",
                wire_int(type, "module_slots"), wire_int(type, "resale_percent"));
    } else if (type) {
        ui_line(ui, &area, UI_SMALL | UI_WARNING, "Built at %s.", *yards ? yards : "no port");
    }
}

// Where none can be bought, asking for one brings the world's own reason.
static void draw_purchase(shop_page *self, const fleet_context *at, const json_t *type) {
    ui_context *ui = at->on->ui;
    deal_spec deal = {
        wire_text(type, "type"), false, wire_money(type, "price"), wire_int(type, "most_buy"),
        ui_format(ui, "It joins %s. Upkeep: %s a year in flight.", wire_text(at->fleet, "name"),
                  money_text(ui, wire_money(type, "upkeep")))};
    self->dealing = deal.most && !deal_draw(at->on, &self->quantity, deal);
    if (!self->dealing && self->quantity) {
        client_do(at->on->client,
                  fleet_message(at->fleet, stage_message("action.shipyard.buy", "{s:s,s:I}", "type",
                                                         wire_text(type, "type"), "quantity",
                                                         (json_int_t)self->quantity)));
    }
}

static void draw_sale(shop_page *self, const fleet_context *at) {
    ui_context *ui = at->on->ui;
    picker_row *rows = NULL;
    for (int i = 0; i < wire_count(at->fleet, "ships"); i++) {
        const json_t *ship = wire_row(at->fleet, "ships", i);
        arrput(rows, ((picker_row){ui_format(ui, "%s: hold %" PRId64 ", lasers %" PRId64,
                                             wire_text(ship, "type"), wire_int(ship, "holdspace"),
                                             wire_int(ship, "lasers")),
                                   money_text(ui, wire_money(ship, "resale"))}));
    }
    int chosen = picker_draw(
        ui, &self->ships,
        (picker_spec){"Sell a ship, with its equipment", "Sell", "", rows, LENGTH(rows)});
    arrfree(rows);
    self->dealing = chosen == PICKER_OPEN;
    if (chosen >= 0) {
        client_do(at->on->client, stage_message("action.shipyard.sell", "{s:I}", "ship",
                                                (json_int_t)wire_int(
                                                    wire_row(at->fleet, "ships", chosen), "ship")));
    }
}

void shipyard_draw(shop_page *self, const fleet_context *at, ui_rect box) {
    stage *on = at->on;
    ui_context *ui = on->ui;
    const json_t *yard =
        client_ask(on->client, fleet_message(at->fleet, stage_message("query.shipyard.info", "{}")),
                   1)
            .data;
    ui_rect area = ui_panel(ui, box, fleet_place_title(ui, at->fleet, "shipyard"));
    ui_rect row = ui_take_bottom(ui, &area, ui_sizes(ui)->control);
    ui_rect about = ui_take_bottom(ui, &area, ui_size(ui, 2, 76));
    guide_select_row(on, "Shipyard", &self->heeded, (named_rows){yard, "ships", "type"},
                     &self->wares);
    bool activated = draw_types(self, on, yard, area);
    const json_t *type = wire_row(yard, "ships", self->wares.selected);
    draw_about(ui, type, about);
    bool buying =
        button_in_row(ui, &row,
                      (ui_button_spec){"Buy", ACTION_FLEET_BUY, "buy", .primary = true}) ||
        activated;
    bool selling =
        button_in_row(ui, &row, (ui_button_spec){"Sell a ship", ACTION_FLEET_SELL, "sell"});
    if (wire_bool(at->fleets.data, "can_take_route") &&
        button_in_row(
            ui, &row,
            (ui_button_spec){"Put it to work: take a route", ACTION_FLEET_ROUTE, "take route"})) {
        roster_dialog_open(at, ROSTER_ROUTE);
        at->roster->selected = 0; // the route is for the spare ship, and not for a fleet at work
        *at->page = FLEET_PAGE_ROSTER;
    }
    if (type && (buying || selling)) {
        *self = (shop_page){self->wares, {0}, true, selling, 1, self->heeded};
    }
    if (self->dealing && self->selling) {
        draw_sale(self, at);
    } else if (self->dealing && type) {
        draw_purchase(self, at, type);
    }
}
