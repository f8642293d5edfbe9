// The map: moving orbits, what each flight takes, and the flight itself.
#include "content/content.h"
#include "scenes/portraits.h"
#include "ui/core/ship_panel.h"
#include "ui/core/tab.h"
#include "ui/map/map_chart.h"

typedef struct {
    char selected[128]; // a port; the map shows its system
    ui_table_state table;
} map_screen;

static void choose(map_screen *self, const json_t *port) {
    text_copy(self->selected, sizeof self->selected, wire_text(port, "name"));
}

static const json_t *nearest_port(const json_t *map, const char *system) {
    const json_t *nearest = NULL;
    for (int i = 0; i < wire_count(map, "ports"); i++) {
        const json_t *port = wire_row(map, "ports", i);
        int64_t seconds = wire_int(port, "seconds") ?: INT64_MAX;
        if (text_equal(wire_text(port, "system"), system) &&
            (!nearest || seconds < (wire_int(nearest, "seconds") ?: INT64_MAX))) {
            nearest = port;
        }
    }
    return nearest;
}

static const json_t *selected_port(map_screen *self, stage *on, const json_t *map) {
    if (*on->suggested_port || *on->advised_port) {
        text_copy(self->selected, sizeof self->selected,
                  *on->suggested_port ? on->suggested_port : on->advised_port);
        on->suggested_port[0] = on->advised_port[0] = '\0';
    }
    const json_t *port = wire_find(map, "ports", "name", self->selected);
    if (!port) {
        port = nearest_port(
            map, wire_text(wire_find(map, "ports", "name", ship_next_port(on)), "system"));
        choose(self, port);
    }
    return port;
}

static bool draw_ports(map_screen *self, stage *on, const json_t *map, const json_t *target,
                       ui_rect area) {
    static const ui_column columns[] = {
        {"Port", 12, 1}, {"Time", 5, 0, UI_RIGHT}, {"Fuel", 5, 0, UI_RIGHT}};
    ui_context *ui = on->ui;
    const json_t *ports[CONTENT_MAX_PLACES];
    int count = 0;
    for (int i = 0; i < MIN(wire_count(map, "ports"), CONTENT_MAX_PLACES); i++) {
        const json_t *port = wire_row(map, "ports", i);
        if (text_equal(wire_text(port, "system"), wire_text(target, "system"))) {
            self->table.selected = port == target ? count : self->table.selected;
            ports[count++] = port;
        }
    }
    ui_table table = ui_begin_table(ui, area, &self->table, columns, COUNT_OF(columns), count);
    for (int i = table.first; i < MIN(table.end, count); i++) {
        ui_cell(&table, i, 0, wire_bool(ports[i], "seen") ? UI_STRONG : UI_MUTED, "%s",
                wire_text(ports[i], "name"));
        if (json_object_get(ports[i], "seconds")) {
            ui_cell(&table, i, 1, UI_BODY, "%s", countdown_text(ui, wire_int(ports[i], "seconds")));
            ui_cell(&table, i, 2, UI_BODY, "%" PRId64, wire_int(ports[i], "fuel"));
        } else if (text_equal(wire_text(ports[i], "name"), ship_next_port(on))) {
            ui_cell(&table, i, 1, UI_ACCENT, *ship_docked_at(on) ? "here" : "next");
        }
    }
    if (table.moved && self->table.selected < count) {
        choose(self, ports[self->table.selected]);
    }
    return table.activated;
}

static const char *goods_text(ui_context *ui, const json_t *market, bool on_sale) {
    char text[400] = "";
    for (int i = 0; i < wire_count(market, "goods"); i++) {
        const json_t *good = wire_row(market, "goods", i);
        bool sold = json_is_string(json_object_get(good, "ask"));
        if (on_sale ? sold : wire_bool(good, "wanted") && !sold) {
            text_append(text, sizeof text, "%s%s", *text ? ", " : "", wire_text(good, "title"));
        }
    }
    return ui_format(ui, "%s", *text ? text : "nothing");
}

static int label_width(const ui_context *ui) {
    return ui_size(ui, 6, 56);
}

static void draw_labelled(ui_context *ui, ui_rect *area, const char *label, ui_style tone,
                          const char *text) {
    ui_rect row = ui_cut_top(area, ui_size(ui, 1, 22));
    ui_text(ui, ui_cut_left(&row, label_width(ui)), UI_SMALL | UI_MUTED, "%s", label);
    ui_text(ui, row, UI_SMALL | tone, "%s", ui_list_to_fit(ui, row, UI_SMALL, text));
}

static int about_height(const stage *on) {
    return ui_size(on->ui, stage_is_wide(on) ? 1 : 2, 26);
}

// The lift gives way to the risk of pirates.
static const char *about_title(ui_context *ui, const json_t *port, int width) {
    int64_t risk = wire_int(port, "ambush_percent");
    const char *danger = risk ? ui_format(ui, "; pirates %" PRId64 "%%", risk) : "";
    const char *what =
        ui_format(ui, "%s: %s", wire_text(port, "name"),
                  wire_bool(port, "pirate_world") ? "pirate world" : wire_text(port, "type"));
    const char *whole = ui_format(ui, "%s, by %s%s", what, wire_text(port, "lift"), danger);
    return ui_text_width(ui, UI_CAPTION, whole) <= width ? whole
                                                         : ui_format(ui, "%s%s", what, danger);
}

static void draw_about(stage *on, const json_t *map, const json_t *port, ui_rect box) {
    ui_context *ui = on->ui;
    const json_t *market =
        client_view(on->client, "query.market.%s.info", wire_text(port, "name")).data;
    const json_t *ratings = json_object_get(port, "ratings");
    ui_rect area = ui_panel(ui, box, about_title(ui, port, box.width - ui_size(ui, 4, 32)));
    const json_t *body = wire_row(map, "bodies", (int)wire_int(port, "body"));
    ui_world_portrait(ui, &area,
                      world_picture_of(wire_text(body, "name"), wire_text(body, "type"),
                                       wire_text(body, "look"), wire_color(body, "color")));
    ui_rect about = ui_cut_top(&area, about_height(on));
    ui_paragraph(ui, &about, UI_BODY, wire_text(port, "about"));
    draw_labelled(ui, &area, "Sells", UI_PLAIN, goods_text(ui, market, true));
    draw_labelled(ui, &area, "Wants", UI_PLAIN, goods_text(ui, market, false));

    char cargo[400] = "";
    money gain = 0;
    for (int i = 0; i < wire_count(market, "goods"); i++) {
        const json_t *good = wire_row(market, "goods", i);
        if (wire_int(good, "hold")) {
            gain +=
                (wire_money(good, "bid") - wire_money(good, "price_paid")) * wire_int(good, "hold");
            text_append(cargo, sizeof cargo, "%s%s %s (paid %s)", *cargo ? ", " : "",
                        wire_text(good, "title"), money_text(ui, wire_money(good, "bid")),
                        money_text(ui, wire_money(good, "price_paid")));
        }
    }
    if (*cargo) {
        draw_labelled(ui, &area, "Pays", gain_tone(gain), cargo);
    } else {
        draw_labelled(ui, &area, "Rated", UI_MUTED,
                      ui_format(ui,
                                "people %" PRId64 ", industry %" PRId64 ", farming %" PRId64
                                ", mining %" PRId64,
                                wire_int(ratings, "population"), wire_int(ratings, "industry"),
                                wire_int(ratings, "agriculture"), wire_int(ratings, "mining")));
    }
}

static void draw_in_flight(stage *on, view ship, ui_rect area) {
    ui_context *ui = on->ui;
    const json_t *flight = json_object_get(ship.data, "flight");
    int64_t cost = wire_int(ship.data, "rush_energy");
    int64_t now = client_tick(on->client);
    int64_t departed = wire_int(flight, "departed");
    int64_t arrives = wire_int(flight, "arrives");
    ui_button_spec rush = {
        ui_format(ui, "Land now: %" PRId64 " energy", cost), ACTION_MAP_RUSH, "rush",
        view_expected(ship, EXPECT_LANDING) ? "Landing" : stage_energy_refusal(on, cost),
        .primary = true};
    rush.refusal = wire_bool(flight, "towed") ? "A tow can't be rushed" : rush.refusal;
    if (button_below(ui, &area, rush)) {
        client_do_named(on->client, "action.ship.rush");
        client_expect(on->client, EXPECT_ENERGY, -cost);
        client_expect(on->client, EXPECT_LANDING, 1);
    }
    ui_meter(ui, &area,
             ui_format(ui, "%s %s", wire_bool(flight, "towed") ? "Towed to" : "Flying to",
                       wire_text(flight, "destination")),
             duration_text(ui, (arrives - now + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND), UI_INFO,
             fraction_done(now - departed, arrives - departed));
}

static const char *fly_label(ui_context *ui, const json_t *target) {
    money cost = wire_money(target, "fuel_cost") + wire_money(target, "upkeep");
    const char *verb = wire_bool(target, "towed")   ? "Tow"
                       : *wire_text(target, "gate") ? "Jump"
                                                    : "Fly";
    return ui_format(ui, "%s to %s%s", verb, wire_text(target, "name"),
                     cost ? ui_format(ui, ", %s", money_text(ui, cost)) : "");
}

static void draw_in_port(stage *on, view ship, const json_t *target, bool activated, ui_rect area) {
    ui_context *ui = on->ui;
    bool here = text_equal(wire_text(target, "name"), ship_docked_at(on));
    ui_button_spec fly = {
        here ? "Open the market" : fly_label(ui, target), UI_KEY_ENTER, here ? "market" : "fly",
        view_expected(ship, EXPECT_LEAVING) ? "Taking off" : NULL, .primary = true};
    if (button_below(ui, &area, fly) || (activated && !fly.refusal)) {
        if (here) {
            on->tab = SCREEN_MARKET;
        } else {
            client_do(on->client, stage_message("action.ship.movement_attempt", "{s:s}",
                                                "destination", wire_text(target, "name")));
            client_expect(on->client, EXPECT_LEAVING, 1);
        }
    }
    int64_t fuel = wire_int(ship.data, "fuel");
    int64_t tank = wire_int(ship.data, "tank");
    ui_rect row = ui_cut_top(&area, ui_sizes(ui)->control);
    ui_button_spec refuel = {
        ui_format(ui, "Fill, %s",
                  money_text(ui, (tank - fuel) * wire_money(ship.data, "fuel_price"))),
        'f', "refuel", fuel < tank ? NULL : "Full"};
    if (ui_button(ui, ui_cut_right(&row, ui_button_width(ui, refuel)), refuel)) {
        client_do_named(on->client, "action.ship.refuel");
    }
    const char *level = ui_format(ui, "%" PRId64 "/%" PRId64, fuel, tank);
    if (ui_text_width(ui, UI_STRONG, ui_format(ui, "Fuel %s", level)) <= row.width) {
        ui_span(ui, &row, UI_MUTED, "Fuel");
    }
    ui_span(ui, &row, UI_STRONG, "%s", level);
}

// Shows the next system that has a port.
static void draw_jump(map_screen *self, ui_context *ui, const json_t *map, const json_t *target,
                      ui_rect *area) {
    int count = wire_count(map, "systems");
    int shown = 0;
    while (shown < count && !text_equal(wire_text(wire_row(map, "systems", shown), "name"),
                                        wire_text(target, "system"))) {
        shown++;
    }
    for (int step = 1; step < count; step++) {
        const char *system = wire_text(wire_row(map, "systems", (shown + step) % count), "name");
        const json_t *port = nearest_port(map, system);
        if (port) {
            if (button_below(
                    ui, area,
                    (ui_button_spec){ui_format(ui, "Jump: %s", system), ACTION_MAP_JUMP, "jump"})) {
                choose(self, port);
            }
            return;
        }
    }
}

static void draw(void *state, stage *on, ui_rect body) {
    map_screen *self = state;
    ui_context *ui = on->ui;
    view map = client_view(on->client, "query.map.info");
    view ship = client_view(on->client, "query.ship.info");
    const json_t *target = map.data && ship.data ? selected_port(self, on, map.data) : NULL;
    if (!target) {
        return;
    }
    ui_rect column = ui_take_right(ui, &body, ui_size(ui, 30, 320));
    ui_rect helm = ui_take_bottom(
        ui, &column, ui_panel_height(ui, 2 * ui_sizes(ui)->control + ui_size(ui, 1, 20)));
    draw_about(
        on, map.data, target,
        ui_take_bottom(ui, &body, ui_panel_height(ui, about_height(on) + ui_size(ui, 3, 66))));
    bool twice = false;
    const json_t *clicked = map_draw_chart(on, map, target, body, &twice);
    if (clicked) {
        choose(self, clicked);
    }
    ui_rect list = ui_panel(ui, column, "Destinations");
    draw_jump(self, ui, map.data, target, &list);
    bool activated = draw_ports(self, on, map.data, target, list) || (twice && clicked == target);
    helm = ui_panel(ui, helm, wire_text(ship.data, "name"));
    if (json_is_object(json_object_get(ship.data, "flight"))) {
        draw_in_flight(on, ship, helm);
    } else {
        draw_in_port(on, ship, target, activated, helm);
    }
}

static const char help[] =
    "Choose a port and press Enter to fly. Worlds move, so times and fuel change. {map_jump} shows "
    "the other star system, which is reached by a jump through the gate.\n"
    "Fuel that the tank lacks is bought as you leave; {F} fills it here, which pays where fuel is "
    "cheap. With no cash and no fuel, a tug will still take you home.\n"
    "In flight, {map_rush} spends energy to land at once. The kitchen and factories run from "
    "anywhere.";

const tab_def map_tab = {help, sizeof(map_screen), draw};
