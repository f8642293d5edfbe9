// The port: equipment for one of a fleet's ships, warehouse space, and repairs.
#include "ui/core/guide.h"
#include "ui/fleet/pages.h"

static const char *effect_of(ui_context *ui, const json_t *ware) {
    const char *kind = wire_text(ware, "equipment");
    return text_equal(kind, "laser")
               ? ui_format(ui, "costs %s/yr", money_text(ui, wire_money(ware, "upkeep")))
               : ui_format(ui, "+%" PRId64 " %s", wire_int(ware, "space"),
                           text_equal(kind, "warehouse") ? "here" : "hold");
}

static bool draw_wares(shop_page *self, ui_context *ui, const json_t *port, ui_rect area) {
    static const ui_column columns[] = {{"Equipment", 15, 2},       {"Each", 13, 2},
                                        {"Price", 7, 1, UI_RIGHT},  {"Resale", 7, 1, UI_RIGHT},
                                        {"Supply", 6, 1, UI_RIGHT}, {"You have", 8, 1, UI_RIGHT}};
    ui_table table = ui_begin_table(ui, area, &self->wares, columns, COUNT_OF(columns),
                                    wire_count(port, "equipment"));
    for (int i = table.first; i < table.end; i++) {
        const json_t *ware = wire_row(port, "equipment", i);
        bool fitted = !text_equal(wire_text(ware, "equipment"), "warehouse");
        ui_cell(&table, i, 0, UI_STRONG, "%s", wire_text(ware, "title"));
        ui_cell(&table, i, 1, UI_MUTED, "%s", effect_of(ui, ware));
        ui_cell(&table, i, 2, UI_STRONG, "%s", money_text(ui, wire_money(ware, "price")));
        ui_cell(&table, i, 3, UI_BODY, "%s", money_text(ui, wire_money(ware, "resale")));
        ui_cell(&table, i, 4, UI_BODY, "%" PRId64, wire_int(ware, "supply"));
        ui_cell(&table, i, 5, UI_BODY, "%" PRId64 "%s", wire_int(ware, "owned"),
                fitted ? ui_format(ui, " / %" PRId64, wire_int(ware, "slots")) : "");
    }
    return table.activated;
}

static void draw_ships(shop_page *self, const fleet_context *at, ui_rect box) {
    static const ui_column columns[] = {{"Ship", 12, 2},
                                        {"Hold", 6, 1, UI_RIGHT},
                                        {"Modules", 8, 1, UI_RIGHT},
                                        {"Lasers", 8, 1, UI_RIGHT},
                                        {"Armor", 10, 1, UI_RIGHT},
                                        {"Speed", 6, 1, UI_RIGHT}};
    ui_context *ui = at->on->ui;
    int count = wire_count(at->fleet, "ships");
    int step = count < 2                         ? 0
               : ui_key(ui, UI_KEY_LEFT, "ship") ? -1
                                                 : ui_key(ui, UI_KEY_RIGHT, "ship");
    self->ships.selected = (self->ships.selected + step + count) % MAX(count, 1);
    ui_table table = ui_begin_table(ui, ui_panel(ui, box, "The ship to fit"), &self->ships, columns,
                                    COUNT_OF(columns), count);
    for (int i = table.first; i < table.end; i++) {
        const json_t *ship = wire_row(at->fleet, "ships", i);
        bool damaged = wire_int(ship, "hull") < wire_int(ship, "armor");
        ui_cell(&table, i, 0, UI_STRONG, "%s", wire_text(ship, "type"));
        ui_cell(&table, i, 1, UI_BODY, "%s", count_text(ui, wire_int(ship, "holdspace")));
        ui_cell(&table, i, 2, UI_BODY, "%" PRId64 " / %" PRId64, wire_int(ship, "modules"),
                wire_int(ship, "module_slots"));
        ui_cell(&table, i, 3, UI_BODY, "%" PRId64 " / %" PRId64, wire_int(ship, "lasers"),
                wire_int(ship, "weaponmount"));
        ui_cell(&table, i, 4, damaged ? UI_BAD : UI_BODY, "%" PRId64 " / %" PRId64,
                wire_int(ship, "hull"), wire_int(ship, "armor"));
        ui_cell(&table, i, 5, UI_BODY, "%" PRId64, wire_int(ship, "speed"));
    }
}

// Where none can be dealt, asking for one brings the world's own reason.
static void draw_deal(shop_page *self, stage *on, const json_t *ship, const json_t *ware) {
    ui_context *ui = on->ui;
    deal_spec deal = {ui_format(ui, "%s: %s", wire_text(ship, "type"), wire_text(ware, "title")),
                      self->selling, wire_money(ware, self->selling ? "resale" : "price"),
                      wire_int(ware, self->selling ? "most_sell" : "most_buy"),
                      ui_format(ui, "You have %" PRId64 ". Each: %s.", wire_int(ware, "owned"),
                                effect_of(ui, ware))};
    self->dealing = deal.most && !deal_draw(on, &self->quantity, deal);
    if (!self->dealing && self->quantity) {
        client_do(on->client,
                  stage_message(self->selling ? "action.port.sell" : "action.port.buy",
                                "{s:s,s:I,s:I}", "equipment", wire_text(ware, "equipment"),
                                "quantity", (json_int_t)self->quantity, "ship",
                                (json_int_t)wire_int(ship, "ship")));
    }
}

void port_draw(shop_page *self, const fleet_context *at, ui_rect box) {
    stage *on = at->on;
    ui_context *ui = on->ui;
    const json_t *ship =
        wire_row(at->fleet, "ships", self->ships.selected) ?: wire_row(at->fleet, "ships", 0);
    const json_t *port = client_ask(on->client,
                                    stage_message("query.port.info", "{s:I}", "ship",
                                                  (json_int_t)wire_int(ship, "ship")),
                                    1)
                             .data;
    int height = 4 * ui_sizes(ui)->row + ui_sizes(ui)->control + ui_size(ui, 1, 20);
    const char *title = fleet_place_title(ui, at->fleet, "port");
    ui_rect area = ui_panel(ui, ui_take_top(ui, &box, ui_panel_height(ui, height)), title);
    ui_rect row = ui_cut_bottom(&area, ui_sizes(ui)->control);
    guide_select_row(on, "Port", &self->heeded, (named_rows){port, "equipment", "equipment"},
                     &self->wares);
    bool activated = draw_wares(self, ui, port, area);
    draw_ships(self, at, box);

    const json_t *ware = wire_row(port, "equipment", self->wares.selected);
    bool buying =
        button_in_row(ui, &row,
                      (ui_button_spec){"Buy", ACTION_FLEET_BUY, "buy", .primary = true}) ||
        activated;
    bool selling = button_in_row(ui, &row, (ui_button_spec){"Sell", ACTION_FLEET_SELL, "sell"});
    if (ware && (buying || selling)) {
        *self = (shop_page){self->wares, self->ships, true, selling, 1, self->heeded};
    }
    money repairs = wire_money(at->fleet, "repair_cost");
    ui_button_spec repair = {ui_format(ui, "Repair the fleet: %s", money_text(ui, repairs)),
                             ACTION_FLEET_REPAIR, "repair"};
    if (repairs && button_in_row(ui, &row, repair)) {
        client_do(on->client, fleet_message(at->fleet, stage_message("action.port.repair", "{}")));
    }
    if (self->dealing && ware) {
        draw_deal(self, on, ship, ware);
    }
}
