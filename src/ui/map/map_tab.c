// The map: moving orbits, what each flight takes, and the flight itself.
#include "base/fixed.h"
#include "scenes/orbit_scene.h"
#include "scenes/portraits.h"
#include "ui/core/port_view.h"
#include "ui/core/rule_notes.h"
#include "ui/core/stage.h"
#include "ui/core/story.h"
#include "ui/core/summaries.h"

typedef struct {
    char selected[128]; // a port; the map shows its system
    ui_table_state table;
    content *data; // read when a port with a rule is first selected
    reason unreadable;
    bool shows_rules;
    int rules_scroll;
    orbit_camera camera;
} map_screen;

typedef struct {
    const map_info *map;
    const char *system;
    orbit_body *bodies;
    int *index_of; // in `bodies`, by the map's own index; ORBIT_NONE in other systems
} chart;

static int shown_index(const chart *self, int64_t body) {
    return body >= 0 && body < LENGTH(self->index_of) ? self->index_of[body] : ORBIT_NONE;
}

static void gather_bodies(chart *self, double seconds_since) {
    EACH_ROW(body, self->map->bodies) {
        bool shown = text_equal(body->system, self->system);
        arrput(self->index_of, shown ? LENGTH(self->bodies) : ORBIT_NONE);
        if (shown) {
            double turns = (double)body->angle / FIXED_ONE +
                           seconds_since / (double)MAX(body->orbit_seconds, 1);
            arrput(
                self->bodies,
                ((orbit_body){NULL, body->type, body->has_parent ? (int)body->parent : ORBIT_NONE,
                              body->orbit_radius, turns, body->color, body->look, body->name}));
        }
    }
    for (int i = 0; i < LENGTH(self->bodies); i++) {
        self->bodies[i].parent = shown_index(self, self->bodies[i].parent);
    }
}

static int body_of(const chart *self, const port_row *port) {
    return port ? shown_index(self, port->body) : ORBIT_NONE;
}

// A port in another system is stood in for by this system's gate.
static int body_or_gate(const chart *self, const char *name) {
    int body = body_of(self, FIND_ROW(self->map->ports, name, name));
    EACH_ROW(port, self->map->ports) {
        body = body == ORBIT_NONE && port->is_gate ? body_of(self, port) : body;
    }
    return body;
}

static const port_row *port_on(const chart *self, int body) {
    EACH_ROW(port, self->map->ports) {
        if (body != ORBIT_NONE && body_of(self, port) == body) {
            return port;
        }
    }
    return NULL;
}

static double progress(const stage *on, int64_t departed, int64_t arrives) {
    return fraction_done(client_tick(on->client) - departed, arrives - departed);
}

static void show_voyage(const chart *self, stage *on, const port_row *target, orbit_scene *scene) {
    const ship_info *ship = ASK(on->client, query_ship_info);
    const fleet_info *info = ASK(on->client, query_fleet_info);
    const fleet_update *own = ROW(info->fleets, 0);
    scene->here = body_or_gate(self, ship->location);
    scene->destination = body_of(self, target);
    scene->ship_type = own->ships.count ? own->ships.rows[0].type : NULL;
    scene->ship_look = ROW(own->ships, 0)->look;
    if (ship->has_flight) {
        scene->destination = body_or_gate(self, ship->flight.destination);
        scene->flying = true;
        scene->progress = progress(on, ship->flight.departed, ship->flight.arrives);
        ui_animate(on->ui);
    } else if (target->has_flight) {
        scene->route_label = duration_text(on->ui, target->flight.seconds);
    }
}

static bool is_in_system(const chart *self, const char *port) {
    return body_of(self, FIND_ROW(self->map->ports, name, port)) != ORBIT_NONE;
}

// `to` is empty in port.
static void add_fleet(const chart *self, orbit_fleet **fleets, const char *from, const char *to,
                      orbit_fleet shown) {
    to = *to ? to : from;
    shown.from = body_or_gate(self, from);
    shown.to = body_or_gate(self, to);
    if ((is_in_system(self, from) || is_in_system(self, to)) && shown.from != ORBIT_NONE &&
        shown.to != ORBIT_NONE) {
        arrput(*fleets, shown);
    }
}

// The first fleet is the captain's, which is the voyage. The caller frees the list.
static orbit_fleet *gather_fleets(const chart *self, stage *on) {
    const fleet_info *info = ASK(on->client, query_fleet_info);
    const rival_info *rival = ASK(on->client, query_rival_info);
    orbit_fleet *fleets = NULL;
    for (int i = 1; i < info->fleets.count; i++) {
        const fleet_update *fleet = ROW(info->fleets, i);
        const fleet_ship_row *flagship = ROW(fleet->ships, 0);
        add_fleet(self, &fleets, fleet->location, fleet->destination,
                  (orbit_fleet){fleet->status.name,
                                .progress = progress(on, fleet->departed, fleet->arrives),
                                flagship->type, flagship->look});
    }
    EACH_ROW(ship, rival->ships) {
        add_fleet(self, &fleets, ship->location, ship->destination,
                  (orbit_fleet){ship->name, .progress = progress(on, ship->departed, ship->arrives),
                                ship->name, "liner", .is_rival = true});
    }
    return fleets;
}

// The port's name, starred if the story waits there, and flagged if a pirate base stands there.
static const char *starred(const stage *on, const port_row *port) {
    return ui_format(on->ui, "%s%s%s", text_equal(port->name, story_port(on)) ? "★ " : "",
                     port->name, port->pirate_base ? " ⚑" : "");
}

// Draws the system of the `target` port. Gives the port that was clicked, or NULL.
static const port_row *draw_chart(stage *on, const map_info *map, const port_row *target,
                                  orbit_camera *camera, ui_rect box, bool *twice) {
    chart self = {map, target->system};
    gather_bodies(&self, (double)(client_tick(on->client) - map->stamp.tick) / TICKS_PER_SECOND);
    for (int i = 0; i < LENGTH(self.bodies); i++) {
        const port_row *port = body_of(&self, target) == i ? target : port_on(&self, i);
        self.bodies[i].label = port ? starred(on, port) : NULL;
    }
    orbit_scene scene = {self.bodies, LENGTH(self.bodies),
                         ROW(map->systems, ROW_INDEX(map->systems, name, self.system))->color};
    show_voyage(&self, on, target, &scene);
    orbit_fleet *fleets = gather_fleets(&self, on);
    scene.camera = camera;
    scene.fleets = fleets;
    scene.fleet_count = LENGTH(fleets);
    orbit_input input = ui_orbit_map(on->ui, ui_tight_panel(on->ui, box, self.system), &scene);
    const port_row *clicked = port_on(&self, input.clicked);
    *twice = input.twice;
    arrfree(fleets);
    arrfree(self.bodies);
    arrfree(self.index_of);
    return clicked;
}

static void choose(map_screen *self, const port_row *port) {
    text_copy(self->selected, sizeof self->selected, port ? port->name : "");
}

static const port_row *nearest_port(const map_info *map, const char *system) {
    const port_row *nearest = NULL;
    EACH_ROW(port, map->ports) {
        int64_t seconds = port->flight.seconds ?: INT64_MAX;
        if (text_equal(port->system, system) &&
            (!nearest || seconds < (nearest->flight.seconds ?: INT64_MAX))) {
            nearest = port;
        }
    }
    return nearest;
}

static const port_row *selected_port(map_screen *self, stage *on, const map_info *map) {
    if (*on->suggested_port || *on->advised_port) {
        text_copy(self->selected, sizeof self->selected,
                  *on->suggested_port ? on->suggested_port : on->advised_port);
        on->suggested_port[0] = on->advised_port[0] = '\0';
    }
    const port_row *port = FIND_ROW(map->ports, name, self->selected);
    if (!port) {
        port = nearest_port(
            map, ROW(map->ports, ROW_INDEX(map->ports, name, ship_next_port(on)))->system);
        choose(self, port);
    }
    return port;
}

static bool draw_ports(map_screen *self, stage *on, const map_info *map, const port_row *target,
                       ui_rect area) {
    static const ui_column columns[] = {
        {"Port", 12, 1}, {"Time", 5, 0, UI_RIGHT}, {"Fuel", 5, 0, UI_RIGHT}};
    ui_context *ui = on->ui;
    const port_row *ports[CONTENT_MAX_PLACES];
    int count = 0;
    for (int i = 0; i < MIN(map->ports.count, CONTENT_MAX_PLACES); i++) {
        const port_row *port = ROW(map->ports, i);
        if (text_equal(port->system, target->system)) {
            self->table.selected = port == target ? count : self->table.selected;
            ports[count++] = port;
        }
    }
    ui_table table = BEGIN_TABLE(ui, area, &self->table, columns, count);
    for (int i = table.first; i < MIN(table.end, count); i++) {
        ui_cell(&table, i, 0, ports[i]->seen ? UI_STRONG : UI_MUTED, "%s", starred(on, ports[i]));
        if (ports[i]->has_flight) {
            ui_cell(&table, i, 1, UI_BODY, "%s", countdown_text(ui, ports[i]->flight.seconds));
            ui_cell(&table, i, 2, UI_BODY, "%" PRId64, ports[i]->flight.fuel);
        } else if (text_equal(ports[i]->name, ship_next_port(on))) {
            ui_cell(&table, i, 1, UI_ACCENT, *ship_docked_at(on) ? "here" : "next");
        }
    }
    if (table.moved && self->table.selected < count) {
        choose(self, ports[self->table.selected]);
    }
    return table.activated;
}

static const char *goods_text(ui_context *ui, const market_info *market, bool on_sale) {
    char text[400] = "";
    EACH_ROW(good, market->goods) {
        if (on_sale ? good->has_ask : good->wanted && !good->has_ask) {
            text_append(text, sizeof text, "%s%s", *text ? ", " : "", good->item.title);
        }
    }
    return ui_format(ui, "%s", *text ? text : "nothing");
}

static void draw_labelled(ui_context *ui, ui_rect *area, const char *label, ui_style tone,
                          const char *text) {
    ui_rect row = ui_cut_top(area, ui_size(ui, 1, 22));
    ui_text(ui, ui_cut_left(&row, ui_size(ui, 6, 56)), UI_SMALL | UI_MUTED, "%s", label);
    ui_text(ui, row, UI_SMALL | tone, "%s", ui_list_to_fit(ui, row, UI_SMALL, text));
}

static int about_height(const stage *on) {
    return ui_size_or(on->ui, stage_is_wide(on) ? 1 : 2, 26, 44);
}

// The lift gives way to the risk of pirates.
static const char *about_title(ui_context *ui, const port_row *port, int width) {
    int64_t risk = port->flight.ambush_percent;
    const char *danger = risk ? ui_format(ui, "; pirates %" PRId64 "%%", risk) : "";
    const char *what =
        ui_format(ui, "%s: %s", port->name, port->pirate_world ? "pirate world" : port->type);
    const char *whole = ui_format(ui, "%s, by %s%s", what, port->lift, danger);
    return ui_text_width(ui, UI_CAPTION, whole) <= width ? whole
                                                         : ui_format(ui, "%s%s", what, danger);
}

// Gives the room that is left in the panel.
static ui_rect draw_about(stage *on, const map_info *map, const port_row *port, ui_rect box) {
    ui_context *ui = on->ui;
    const market_info *market = ASK(on->client, query_market_info, .location = port->name);
    ui_rect area = ui_panel(ui, box, about_title(ui, port, box.width - ui_size(ui, 4, 32)));
    const body_row *body = ROW(map->bodies, (int)port->body);
    if (!ui_is_compact(ui) && port_view_is_shown(on) &&
        text_equal(port->name, ship_next_port(on))) {
        port_postcard_draw(on, ui_take_left(ui, &area, ui_size(ui, 0, 250)));
    } else if (!ui_is_compact(ui)) {
        ui_world_portrait(ui, &area,
                          world_picture_of(body->name, body->type, body->look, body->color));
    }
    ui_rect about = ui_cut_top(&area, about_height(on));
    ui_paragraph(ui, &about, UI_BODY, port->about);
    draw_labelled(ui, &area, "Sells", UI_PLAIN, goods_text(ui, market, true));
    draw_labelled(ui, &area, "Wants", UI_PLAIN, goods_text(ui, market, false));

    char cargo[400] = "";
    money gain = 0;
    EACH_ROW(good, market->goods) {
        if (good->hold) {
            gain += (good->bid - good->price_paid) * good->hold;
            text_append(cargo, sizeof cargo, "%s%s %s (paid %s)", *cargo ? ", " : "",
                        good->item.title, money_text(ui, good->bid),
                        money_text(ui, good->price_paid));
        }
    }
    if (*cargo) {
        draw_labelled(ui, &area, "Pays", gain_tone(gain), cargo);
    } else {
        draw_labelled(
            ui, &area, "Rated", UI_MUTED,
            ui_format(ui,
                      "people %" PRId64 ", industry %" PRId64 ", farming %" PRId64
                      ", mining %" PRId64,
                      *ENTRY(port->ratings, "population"), *ENTRY(port->ratings, "industry"),
                      *ENTRY(port->ratings, "agriculture"), *ENTRY(port->ratings, "mining")));
    }
    return area;
}

static void draw_in_flight(stage *on, const ship_info *ship, ui_rect area) {
    ui_context *ui = on->ui;
    const ship_departed *flight = &ship->flight;
    int64_t now = client_tick(on->client);
    if (button_below(ui, &area, ship_rush_button(on, ACTION_MAP_RUSH))) {
        ship_rush(on);
    }
    ui_meter(ui, &area,
             ui_format(ui, "%s %s", flight->towed ? "Towed to" : "Flying to", flight->destination),
             duration_text(ui, (flight->arrives - now + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND),
             UI_INFO, fraction_done(now - flight->departed, flight->arrives - flight->departed));
}

static void draw_in_port(stage *on, const ship_info *ship, const port_row *target, bool activated,
                         ui_rect area) {
    ui_context *ui = on->ui;
    bool here = text_equal(target->name, ship_docked_at(on));
    ui_button_spec fly = ship_fly_button(on, target);
    if (here) {
        fly.label = "Open the market";
        fly.hint = "market";
    }
    if (button_below(ui, &area, fly) || (activated && !fly.refusal)) {
        if (here) {
            on->tab = SCREEN_MARKET;
        } else {
            ship_fly(on, target->name);
        }
    }
    int64_t fuel = ship->fuel;
    int64_t tank = ship->tank;
    ui_rect row = ui_cut_top(&area, ui_sizes(ui)->control);
    ui_button_spec refuel = {
        ui_format(ui, "Fill, %s", price_text(ui, (tank - fuel) * ship->fuel_price)), 'f', "refuel",
        fuel < tank ? NULL : "Full"};
    if (ui_button(ui, ui_cut_right(&row, ui_button_width(ui, refuel)), refuel)) {
        SEND(on->client, action_ship_refuel);
    }
    const char *level = ui_format(ui, "%" PRId64 "/%" PRId64, fuel, tank);
    if (ui_text_width(ui, UI_STRONG, ui_format(ui, "Fuel %s", level)) <= row.width) {
        ui_span(ui, &row, UI_MUTED, "Fuel");
    }
    ui_span(ui, &row, UI_STRONG, "%s", level);
}

// Shows the next system that has a port.
static void draw_jump(map_screen *self, ui_context *ui, const map_info *map, const port_row *target,
                      ui_rect *area) {
    int count = map->systems.count;
    int shown = ROW_INDEX(map->systems, name, target->system);
    for (int step = 1; step < count; step++) {
        const char *system = ROW(map->systems, (shown + step) % count)->name;
        const port_row *port = nearest_port(map, system);
        if (port) {
            if (button_below(ui, area,
                             BUTTON(ui_format(ui, "Jump: %s", system), ACTION_MAP_JUMP, "jump"))) {
                choose(self, port);
            }
            return;
        }
    }
}

// Those of its first plot that has any. NULL if none has.
static const plot_rules *rules_at(map_screen *self, stage *on, const port_row *port) {
    if (port->has_rule && !self->data) {
        self->data = world_content_load(on, &self->unreadable);
    }
    place_id id =
        port->has_rule && self->data ? content_find_place(self->data, port->name, NULL) : NO_ID;
    for (int i = 0; id != NO_ID && i < self->data->places[id].plot_count; i++) {
        if (self->data->places[id].plots[i].rules.count) {
            return &self->data->places[id].plots[i].rules;
        }
    }
    return NULL;
}

static void draw(void *state, stage *on, ui_rect body) {
    map_screen *self = state;
    ui_context *ui = on->ui;
    const map_info *map = ASK(on->client, query_map_info);
    const ship_info *ship = ASK(on->client, query_ship_info);
    const port_row *target =
        map->stamp.arrived && ship->stamp.arrived ? selected_port(self, on, map) : NULL;
    if (!target) {
        return;
    }
    // In the compact layout, the helm comes before the list, so that it is in view with the chart.
    ui_rect column = ui_right_pane(ui, &body, ui_size(ui, 30, 320), 400);
    ui_rect helm = (ui_is_compact(ui) ? ui_take_top : ui_take_bottom)(
        ui, &column, ui_panel_height(ui, 2 * ui_sizes(ui)->control + ui_size_or(ui, 1, 20, 8)));
    const plot_rules *rules = rules_at(self, on, target);
    int rule_height = rules ? ui_target_size(ui, stage_is_wide(on) ? 1 : 2, 40) : 0;
    int height = ui_panel_height(ui, about_height(on) + ui_size(ui, 3, 66) + rule_height);
    // Upright, the chart is square, and the helm comes next so that Fly is in view with it.
    ui_rect about =
        ui_is_narrow(ui) ? ui_top_pane(ui, &column, height) : ui_bottom_pane(ui, &body, height);
    ui_need_height(ui, body, ui_size(ui, 0, ui_is_narrow(ui) ? 390 : 270));
    ui_rect rest = draw_about(on, map, target, about);
    if (rules) {
        rule_banner(ui, &rest, self->data, rules, &self->shows_rules);
    }
    if (ui_is_compact(ui) && text_equal(target->name, ship_docked_at(on))) {
        port_postcard_on_landing(on, about); // which has no room to keep one
    }
    bool twice = false;
    const port_row *clicked = draw_chart(on, map, target, &self->camera, body, &twice);
    if (clicked) {
        choose(self, clicked);
    }
    ui_rect list = ui_panel(ui, column, "Destinations");
    draw_jump(self, ui, map, target, &list);
    const char *awaited = story_port(on);
    if (*awaited && button_below(ui, &list,
                                 BUTTON(ui_format(ui, "★ Story at %s", awaited),
                                        ACTION_CAREER_STORY, "story"))) {
        choose(self, FIND_ROW(map->ports, name, awaited));
        story_open(on);
    }
    if (target->has_pirate_base &&
        button_below(ui, &list,
                     BUTTON(target->pirate_base ? "⚑ Pirate base" : "Fallen base", ACTION_MAP_BASE,
                            "base"))) {
        screen_target page = {SCREEN_FLEET, action_get(ACTION_FLEET_BASES)->title};
        text_copy(page.location, sizeof page.location, target->name);
        stage_show(on, page);
    }
    bool activated = draw_ports(self, on, map, target, list) || (twice && clicked == target);
    helm = ui_panel(ui, helm, ship->name);
    if (ship->has_flight) {
        draw_in_flight(on, ship, helm);
    } else {
        draw_in_port(on, ship, target, activated, helm);
    }
    if (rules) {
        rule_dialog(ui, self->data, rules, &self->shows_rules, &self->rules_scroll);
    }
}

static void release(void *state) {
    map_screen *self = state;
    if (self->data) {
        content_free(self->data);
    }
}

static const char help[] =
    "Choose a port and press Enter to fly. Worlds move, so times and fuel change. {map_jump} shows "
    "the other star system, which is reached by a jump through the gate.\n"
    "★ marks where the story waits, and {career_story} takes you there. ⚑ marks a pirate base; "
    "{map_base} shows its bounty and its guards.\n"
    "Fuel that the tank lacks is bought as you leave; {F} fills it here, which pays where fuel is "
    "cheap. With no cash and no fuel, a tug will still take you home.\n"
    "In flight, {map_rush} spends energy to land at once. The kitchen and factories run from "
    "anywhere.";

const tab_def map_tab = {help, sizeof(map_screen), draw, .release = release};
