// Where a fleet buys and sells ships and their equipment.
#include "scenes/fleet_scene.h"
#include "scenes/sprites.h"
#include "ui/core/guide.h"
#include "ui/core/port_view.h"
#include "ui/fleet/pages.h"

// The port: equipment for one of a fleet's ships, warehouse space, and repairs.

static const char *effect_of(ui_context *ui, const equipment_row *ware) {
    const char *kind = ware->equipment;
    return text_equal(kind, "laser") ? ui_format(ui, "costs %s/yr", money_text(ui, ware->upkeep))
                                     : ui_format(ui, "+%" PRId64 " %s", ware->space,
                                                 text_equal(kind, "warehouse") ? "here" : "hold");
}

static bool draw_wares(shop_page *self, ui_context *ui, const port_info *port, ui_rect area) {
    static const ui_column columns[] = {{"Equipment", 15, 2},       {"Each", 13, 2},
                                        {"Price", 7, 1, UI_RIGHT},  {"Resale", 7, 1, UI_RIGHT},
                                        {"Supply", 6, 1, UI_RIGHT}, {"You have", 8, 1, UI_RIGHT}};
    ui_table table = BEGIN_TABLE(ui, area, &self->wares, columns, port->equipment.count);
    for (int i = table.first; i < table.end; i++) {
        const equipment_row *ware = ROW(port->equipment, i);
        bool fitted = !text_equal(ware->equipment, "warehouse");
        ui_cell(&table, i, 0, UI_STRONG, "%s", ware->title);
        ui_cell(&table, i, 1, UI_MUTED, "%s", effect_of(ui, ware));
        ui_cell(&table, i, 2, UI_STRONG, "%s", price_text(ui, ware->price));
        ui_cell(&table, i, 3, UI_BODY, "%s", money_text(ui, ware->resale));
        ui_cell(&table, i, 4, UI_BODY, "%" PRId64, ware->supply);
        ui_cell(&table, i, 5, UI_BODY, "%" PRId64 "%s", ware->owned,
                fitted ? ui_format(ui, " / %" PRId64, ware->slots) : "");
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
    int count = at->fleet->ships.count;
    int step = count < 2                         ? 0
               : ui_key(ui, UI_KEY_LEFT, "ship") ? -1
                                                 : ui_key(ui, UI_KEY_RIGHT, "ship");
    self->ships.selected = (self->ships.selected + step + count) % MAX(count, 1);
    ui_table table =
        BEGIN_TABLE(ui, ui_panel(ui, box, "The ship to fit"), &self->ships, columns, count);
    for (int i = table.first; i < table.end; i++) {
        const fleet_ship_row *ship = ROW(at->fleet->ships, i);
        bool damaged = ship->hull < ship->armor;
        ui_cell(&table, i, 0, UI_STRONG, "%s", ship->type);
        ui_cell(&table, i, 1, UI_BODY, "%s", count_text(ui, ship->holdspace));
        ui_cell(&table, i, 2, UI_BODY, "%" PRId64 " / %" PRId64, ship->modules, ship->module_slots);
        ui_cell(&table, i, 3, UI_BODY, "%" PRId64 " / %" PRId64, ship->lasers, ship->weaponmount);
        ui_cell(&table, i, 4, damaged ? UI_BAD : UI_BODY, "%" PRId64 " / %" PRId64, ship->hull,
                ship->armor);
        ui_cell(&table, i, 5, UI_BODY, "%" PRId64, ship->speed);
    }
}

// Where none can be dealt, asking for one brings the world's own reason.
static void draw_deal(shop_page *self, stage *on, const fleet_ship_row *ship,
                      const equipment_row *ware) {
    ui_context *ui = on->ui;
    deal_spec deal = {
        ui_format(ui, "%s: %s", ship->type, ware->title), self->selling,
        self->selling ? ware->resale : ware->price,
        self->selling ? ware->most_sell : ware->most_buy,
        ui_format(ui, "You have %" PRId64 ". Each: %s.", ware->owned, effect_of(ui, ware))};
    self->dealing = deal.most && !deal_draw(on, &self->quantity, deal);
    if (self->dealing || !self->quantity) {
        return;
    }
    if (self->selling) {
        SEND(on->client, action_port_sell, .equipment = ware->equipment, .quantity = self->quantity,
             .ship = ship->ship);
    } else {
        SEND(on->client, action_port_buy, .equipment = ware->equipment, .quantity = self->quantity,
             .ship = ship->ship);
    }
}

void port_draw(shop_page *self, const fleet_context *at, ui_rect box) {
    stage *on = at->on;
    ui_context *ui = on->ui;
    const fleet_ship_row *ship = ROW(
        at->fleet->ships, self->ships.selected < at->fleet->ships.count ? self->ships.selected : 0);
    const port_info *port = ASK(on->client, query_port_info, .ship = ship->ship);
    fleet_draw_hangar(at, ship, fleet_picture_pane(ui, &box));
    int height = 4 * ui_sizes(ui)->row + ui_sizes(ui)->control + ui_size(ui, 1, 20);
    const char *title = fleet_place_title(ui, at->fleet, "port");
    ui_rect area = ui_panel(ui, ui_top_pane(ui, &box, ui_panel_height(ui, height)), title);
    ui_rect row =
        ui_is_compact(ui) ? row_below(ui, &area) : ui_cut_bottom(&area, ui_sizes(ui)->control);
    const career_next_step *step =
        port->stamp.arrived ? guide_fresh_step(on, "Port", &self->advised_visit) : NULL;
    int advised = step ? ROW_INDEX(port->equipment, equipment, step->subject) : -1;
    self->wares.selected = advised >= 0 ? advised : self->wares.selected;
    bool activated = draw_wares(self, ui, port, area);
    draw_ships(self, at, box);

    const equipment_row *ware = ROW(port->equipment, self->wares.selected);
    bool buying =
        button_in_row(ui, &row, BUTTON("Buy", ACTION_FLEET_BUY, "buy", .primary = true)) ||
        activated;
    bool selling = button_in_row(ui, &row, BUTTON("Sell", ACTION_FLEET_SELL, "sell"));
    if (port->stamp.arrived && (buying || selling)) {
        *self = (shop_page){self->wares, self->ships, true, selling, 1, self->advised_visit};
    }
    money repairs = at->fleet->repair_cost;
    ui_button_spec repair = {ui_format(ui, "Repair the fleet: %s", price_text(ui, repairs)),
                             ACTION_FLEET_REPAIR, "repair"};
    if (repairs && button_in_row(ui, &row, repair)) {
        SEND(on->client, action_port_repair, .fleet = at->fleet->status.name);
    }
    if (self->dealing && port->stamp.arrived) {
        draw_deal(self, on, ship, ware);
    }
}

// The shipyard: every kind of ship side by side, buying them, and selling a fleet's own.

static bool draw_types(shop_page *self, stage *on, const shipyard_info *yard, ui_rect area) {
    const ui_column columns[] = {{"Ship", ui_has_pictures(on->ui) ? 15 : 11, 2},
                                 {"Hold", 5, 1, UI_RIGHT},
                                 {"Mounts", 6, 1, UI_RIGHT},
                                 {"Speed", 5, 1, UI_RIGHT},
                                 {"Armor", 5, 1, UI_RIGHT},
                                 {"Cover", 5, 1, UI_RIGHT, 1},
                                 {"Upkeep", 7, 1, UI_RIGHT},
                                 {"Price", 7, 1, UI_RIGHT},
                                 {"Supply", 6, 1, UI_RIGHT}};
    ui_context *ui = on->ui;
    ui_table table = BEGIN_TABLE(ui, area, &self->wares, columns, yard->ships.count);
    for (int i = table.first; i < table.end; i++) {
        const shipyard_row *type = ROW(yard->ships, i);
        bool locked = *type->locked;
        bool here = type->built_here && !locked;
        ui_style tone = here ? UI_PLAIN : UI_MUTED;
        ui_rect name = ui_cell_box(&table, i, 0);
        ui_ship_portrait(ui, &name, type->type, type->look);
        ui_text(ui, name, UI_STRONG | tone, "%s", type->type);
        ui_sort_by_text(&table, i, 0, type->type);
        ui_cell(&table, i, 1, tone, "%s", count_text(ui, type->holdspace));
        ui_cell(&table, i, 2, tone, "%" PRId64, type->weaponmount);
        ui_cell(&table, i, 3, tone, "%" PRId64, type->speed);
        ui_cell(&table, i, 4, tone, "%" PRId64, type->armor);
        ui_cell(&table, i, 5, tone, "%" PRId64 "%%", type->cover);
        ui_cell(&table, i, 6, tone, "%s", money_text(ui, type->upkeep));
        ui_cell(&table, i, 7, UI_STRONG | (type->most_buy ? UI_GOOD : tone), "%s",
                price_text(ui, type->price));
        ui_cell(&table, i, 8, tone, "%s",
                locked ? ui_format(ui, "tier %" PRId64, type->tier)
                : here ? count_text(ui, type->supply)
                       : "–");
    }
    return table.activated;
}

static void draw_about(ui_context *ui, const shipyard_row *type, ui_rect area) {
    const char *yards = names_text(ui, type->built_at);
    ui_line(ui, &area, UI_BODY, "%s", type->about);
    if (*type->locked) {
        ui_line(ui, &area, UI_SMALL | UI_WARNING, "%s.", type->locked);
    } else if (type->built_here) {
        ui_line(ui, &area, UI_SMALL | UI_MUTED,
                "Takes %" PRId64 " modules. Resells for %" PRId64
                "%%. Upkeep is for a year in flight.",
                type->module_slots, type->resale_percent);
    } else {
        ui_line(ui, &area, UI_SMALL | UI_WARNING, "Built at %s.", *yards ? yards : "no port");
    }
}

// Where none can be bought, asking for one brings the world's own reason.
static void draw_purchase(shop_page *self, const fleet_context *at, const shipyard_row *type) {
    ui_context *ui = at->on->ui;
    deal_spec deal = {type->type, false, type->price, type->most_buy,
                      ui_format(ui, "It joins %s. Upkeep: %s a year in flight.",
                                at->fleet->status.name, money_text(ui, type->upkeep))};
    self->dealing = deal.most && !deal_draw(at->on, &self->quantity, deal);
    if (!self->dealing && self->quantity) {
        SEND(at->on->client, action_shipyard_buy, .type = type->type, .quantity = self->quantity,
             .fleet = at->fleet->status.name);
    }
}

static void draw_sale(shop_page *self, const fleet_context *at) {
    ui_context *ui = at->on->ui;
    picker_row *rows = NULL;
    EACH_ROW(ship, at->fleet->ships) {
        arrput(rows, ((picker_row){ui_format(ui, "%s: hold %" PRId64 ", lasers %" PRId64,
                                             ship->type, ship->holdspace, ship->lasers),
                                   money_text(ui, ship->resale)}));
    }
    int chosen = picker_draw(
        ui, &self->ships,
        (picker_spec){"Sell a ship, with its equipment", "Sell", "", rows, LENGTH(rows)});
    arrfree(rows);
    self->dealing = chosen == DIALOG_OPEN;
    if (chosen >= 0) {
        SEND(at->on->client, action_shipyard_sell, .ship = ROW(at->fleet->ships, chosen)->ship);
    }
}

void shipyard_draw(shop_page *self, const fleet_context *at, ui_rect box) {
    stage *on = at->on;
    ui_context *ui = on->ui;
    const shipyard_info *yard =
        ASK(on->client, query_shipyard_info, .fleet = at->fleet->status.name);
    ui_rect hangar = fleet_picture_pane(ui, &box);
    ui_rect area = ui_panel(ui, box, fleet_place_title(ui, at->fleet, "shipyard"));
    ui_rect row = row_below(ui, &area);
    ui_rect about = ui_bottom_pane(ui, &area, ui_size(ui, 2, 42));
    const career_next_step *step =
        yard->stamp.arrived ? guide_fresh_step(on, "Shipyard", &self->advised_visit) : NULL;
    int advised = step ? ROW_INDEX(yard->ships, type, step->subject) : -1;
    char *wanted = on->shown.target.ship_type;
    if (on->shown.active && *wanted && ROW_INDEX(yard->ships, type, wanted) >= 0) {
        advised = ROW_INDEX(yard->ships, type, wanted);
        *wanted = '\0';
    }
    self->wares.selected = advised >= 0 ? advised : self->wares.selected;
    bool activated = draw_types(self, on, yard, area);
    const shipyard_row *type = yard->ships.count ? ROW(yard->ships, self->wares.selected) : NULL;
    if (type) {
        draw_about(ui, type, about);
        ui_hangar(ui, hangar,
                  &(hangar_look){type->type, type->look, world_of_port(on, at->fleet->location),
                                 .hold = {0, type->holdspace}, .modules = {0, type->module_slots},
                                 .lasers = {0, type->weaponmount}, .for_sale = true});
    }
    const char *ban = stage_ship_ban(on);
    if (ban) {
        ui_text(ui, row, UI_WARNING, "%s", ban);
        return;
    }
    bool buying =
        button_in_row(ui, &row, BUTTON("Buy", ACTION_FLEET_BUY, "buy", .primary = true)) ||
        activated;
    bool selling = button_in_row(ui, &row, BUTTON("Sell a ship", ACTION_FLEET_SELL, "sell"));
    if (at->info->can_take_route && !stage_selling_ban(on) &&
        button_in_row(ui, &row,
                      BUTTON("Put it to work: take a route", ACTION_FLEET_ROUTE, "take route"))) {
        roster_dialog_open(at, ROSTER_ROUTE);
        at->roster->selected = 0; // the route is for the spare ship, and not for a fleet at work
        *at->page = FLEET_PAGE_ROSTER;
    }
    if (type && (buying || selling)) {
        *self = (shop_page){self->wares, {0}, true, selling, 1, self->advised_visit};
    }
    if (self->dealing && self->selling) {
        draw_sale(self, at);
    } else if (self->dealing && type) {
        draw_purchase(self, at, type);
    }
}
