// The map: moving orbits, what each flight takes, and the flight itself.
#include "scenes/port_scene.h"
#include "scenes/space_scene.h"
#include "scenes/sprites.h"
#include "ui/core/guide.h"
#include "ui/core/port_view.h"
#include "ui/core/rule_notes.h"
#include "ui/core/stage.h"
#include "ui/core/story.h"
#include "ui/core/summaries.h"
#include "ui/map/chart.h"

typedef struct {
    char selected[128]; // a port; the map shows its system
    ui_table_state table;
    content *data; // read when a port with a rule is first selected
    reason unreadable;
    bool shows_rules;
    int rules_scroll;
    orbit_camera camera;
    int64_t passed_landing; // the `landed_at` of the last arrival that the player moved on from
    int64_t visit;
} map_screen;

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
        ui_cell(&table, i, 0, ports[i]->seen ? UI_STRONG : UI_MUTED, "%s",
                chart_label(on, ports[i]));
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

static bool is_listed(const market_row *good, bool on_sale) {
    return on_sale ? good->has_ask : good->wanted && !good->has_ask;
}

static ui_rect take_labelled(ui_context *ui, ui_rect *area, const char *label) {
    ui_rect row = ui_cut_top(area, ui_size(ui, 1, 22));
    ui_text(ui, ui_cut_left(&row, ui_size_or(ui, 6, 50, 56)), UI_SMALL | UI_MUTED, "%s", label);
    return row;
}

static void draw_labelled(ui_context *ui, ui_rect *area, const char *label, ui_style tone,
                          const char *text) {
    ui_rect row = take_labelled(ui, area, label);
    ui_text(ui, row, UI_SMALL | tone, "%s", ui_list_to_fit(ui, row, UI_SMALL, text));
}

// With their pictures while there is room, and then the rest as a list.
static void draw_goods(ui_context *ui, ui_rect *area, const market_info *market, bool on_sale) {
    ui_rect row = take_labelled(ui, area, on_sale ? "Sells" : "Wants");
    const char *rest = "";
    bool any = false;
    EACH_ROW(good, market->goods) {
        if (!is_listed(good, on_sale)) {
            continue;
        }
        any = true;
        int width = ui_text_width(ui, UI_SMALL, good->item.title) + ui_size(ui, 0, 36);
        if (*rest || !ui_has_pictures(ui) || ui_is_narrow(ui) ||
            row.width < width + ui_size(ui, 0, 170)) {
            rest = list_add(ui, rest, good->item.title);
        } else {
            ui_rect place = ui_cut_left(&row, width);
            ui_icon_in(ui, ui_inset(ui_cut_left(&place, ui_size(ui, 0, 24)), ui_size(ui, 0, 2), 1),
                       label_icon(good->item));
            ui_text(ui, place, UI_SMALL, "%s", good->item.title);
        }
    }
    ui_text(ui, row, UI_SMALL, "%s", any ? ui_list_to_fit(ui, row, UI_SMALL, rest) : "nothing");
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

static void draw_trade(stage *on, const port_row *port, ui_rect *area) {
    ui_context *ui = on->ui;
    const market_info *market = ASK(on->client, query_market_info, .location = port->name);
    draw_goods(ui, area, market, true);
    draw_goods(ui, area, market, false);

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
        draw_labelled(ui, area, "Pays", gain_tone(gain), cargo);
    } else {
        draw_labelled(
            ui, area, "Rated", UI_MUTED,
            ui_format(ui,
                      "people %" PRId64 ", industry %" PRId64 ", farming %" PRId64
                      ", mining %" PRId64,
                      *ENTRY(port->ratings, "population"), *ENTRY(port->ratings, "industry"),
                      *ENTRY(port->ratings, "agriculture"), *ENTRY(port->ratings, "mining")));
    }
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

// The nearest in the next system that has a port, or NULL.
static const port_row *port_past_gate(const map_info *map, const port_row *target) {
    int count = map->systems.count;
    int shown = ROW_INDEX(map->systems, name, target->system);
    for (int step = 1; step < count; step++) {
        const char *system = ROW(map->systems, (shown + step) % count)->name;
        const port_row *port = nearest_port(map, system);
        if (port) {
            return port;
        }
    }
    return NULL;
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

// What the two layouts share.

typedef struct {
    map_screen *self;
    stage *on;
    const map_info *map;
    const port_row *target;
    const plot_rules *rules; // or NULL
} map_view;

enum { ERRAND_JUMP, ERRAND_STORY, ERRAND_BASE, ERRAND_COUNT };

// It has no label unless it is on offer.
static ui_button_spec errand_button(const map_view *view, int errand) {
    ui_context *ui = view->on->ui;
    const port_row *beyond = port_past_gate(view->map, view->target);
    const char *awaited = story_port(view->on);
    if (errand == ERRAND_JUMP && beyond) {
        return BUTTON(ui_format(ui, "Jump: %s", beyond->system), ACTION_MAP_JUMP, "jump");
    }
    if (errand == ERRAND_STORY && *awaited) {
        return BUTTON(ui_format(ui, "★ Story at %s", awaited), ACTION_CAREER_STORY, "story");
    }
    if (errand == ERRAND_BASE && view->target->has_pirate_base) {
        return BUTTON(view->target->pirate_base ? "⚑ Pirate base" : "Fallen base", ACTION_MAP_BASE,
                      "base");
    }
    return (ui_button_spec){0};
}

// Another star is no place for a first trade, so until the second recipe Jump is only a key.
static bool is_key_only(const map_view *view, int errand) {
    return errand == ERRAND_JUMP && ASK(view->on->client, query_kitchen_info)->jar.tier == 1 &&
           text_equal(view->target->system, ROW(view->map->systems, 0)->name);
}

static void run_errand(const map_view *view, int errand) {
    if (errand == ERRAND_JUMP) {
        choose(view->self, port_past_gate(view->map, view->target));
    } else if (errand == ERRAND_STORY) {
        choose(view->self, FIND_ROW(view->map->ports, name, story_port(view->on)));
        story_open(view->on);
    } else {
        screen_target page = {SCREEN_FLEET, action_get(ACTION_FLEET_BASES)->title};
        text_copy(page.location, sizeof page.location, view->target->name);
        stage_show(view->on, page);
    }
}

// The port takes the chart's place for a few seconds after a landing. The keys stay, and it goes as
// soon as the player clicks it or chooses another.
static bool is_arriving(const map_view *view) {
    return view->self->passed_landing != view->on->landed_at && port_view_is_arriving(view->on);
}

static void offer_to_pass(const map_view *view, ui_rect box) {
    if (ui_offer_card_clicked(view->on->ui, box)) {
        view->self->passed_landing = view->on->landed_at;
    }
}

// True if the target was clicked twice.
static bool draw_chart(const map_view *view, orbit_scene scene, ui_rect box) {
    scene.camera = &view->self->camera;
    chart_click click = chart_draw(view->on, view->target, scene, box);
    if (click.port) {
        choose(view->self, click.port);
    }
    return click.twice && click.port == view->target;
}

static void draw_helm(const map_view *view, bool activated, ui_rect area) {
    const ship_info *ship = ASK(view->on->client, query_ship_info);
    if (ship->has_flight) {
        draw_in_flight(view->on, ship, area);
    } else {
        draw_in_port(view->on, ship, view->target, activated, area);
    }
}

static int helm_height(const ui_context *ui) {
    return 2 * ui_sizes(ui)->control + ui_size_or(ui, 1, 12, 8);
}

// For the terminal and for fingers.
static void draw_as_panes(const map_view *view, ui_rect body) {
    stage *on = view->on;
    ui_context *ui = on->ui;
    // In the compact layout, the helm comes before the list, so that it is in view with the chart.
    ui_rect column = ui_right_pane(ui, &body, ui_size(ui, 30, 320), 400);
    ui_rect helm = (ui_is_compact(ui) ? ui_take_top : ui_take_bottom)(
        ui, &column, ui_panel_height(ui, helm_height(ui)));
    int rule_height = view->rules ? ui_target_size(ui, stage_is_wide(on) ? 1 : 2, 40) : 0;
    int height = ui_panel_height(ui, about_height(on) + ui_size(ui, 3, 66) + rule_height);
    // Upright, the chart is square, and the helm comes next so that Fly is in view with it.
    ui_rect about =
        ui_is_narrow(ui) ? ui_top_pane(ui, &column, height) : ui_bottom_pane(ui, &body, height);
    ui_need_height(ui, body, ui_size(ui, 0, ui_is_narrow(ui) ? 390 : 270));
    about = ui_panel(ui, about, about_title(ui, view->target, about.width - ui_size(ui, 4, 32)));
    ui_rect words = ui_cut_top(&about, about_height(on));
    ui_paragraph(ui, &words, UI_BODY, view->target->about);
    draw_trade(on, view->target, &about);
    if (view->rules) {
        rule_banner(ui, &about, view->self->data, view->rules, &view->self->shows_rules);
    }
    bool twice = false;
    if (is_arriving(view)) {
        port_view_draw(on, body, body, 0);
        offer_to_pass(view, body);
    } else if (ui_has_pictures(ui)) {
        ui_rect name = {body.x + ui_size(ui, 0, 12), body.y, body.width / 4, ui_size(ui, 0, 36)};
        twice = draw_chart(view, (orbit_scene){.covered = &name, .covered_count = 1}, body);
        ui_text(ui, name, UI_STRONG, "%s", view->target->system);
    } else {
        twice = draw_chart(view, (orbit_scene){0}, ui_tight_panel(ui, body, view->target->system));
    }
    ui_rect list = ui_panel(ui, column, "Destinations");
    for (int errand = 0; errand < ERRAND_COUNT; errand++) {
        ui_button_spec button = errand_button(view, errand);
        if (button.label && (is_key_only(view, errand) ? ui_key(ui, button.key, button.hint)
                                                       : button_below(ui, &list, button))) {
            run_errand(view, errand);
        }
    }
    bool activated = draw_ports(view->self, on, view->map, view->target, list) || twice;
    draw_helm(view, activated, ui_panel(ui, helm, ASK(on->client, query_ship_info)->name));
}

// The chosen port's picture and words. Gives the room for the helm.
static ui_rect draw_port_card(const map_view *view, ui_rect *column) {
    ui_context *ui = view->on->ui;
    int picture_height = ui_size(ui, 0, 96);
    int line = ui_line_height(ui, UI_SMALL);
    int rule_height = view->rules ? ui_sizes(ui)->control + ui_sizes(ui)->gap : 0;
    ui_rect area = ui_card(ui,
                           ui_take_bottom(ui, column,
                                          picture_height + 3 * line + rule_height +
                                              helm_height(ui) + ui_size(ui, 0, 36)),
                           NULL);
    port_postcard_of(view->on, view->target, ui_cut_top(&area, picture_height));
    ui_rect helm = ui_cut_bottom(&area, helm_height(ui));
    ui_cut_top(&area, ui_size(ui, 0, 8));
    if (view->rules) {
        ui_rect row = ui_cut_bottom(&area, rule_height);
        ui_button_spec rule = {"Rule", ACTION_FACTORY_RULE, "rule"};
        row.height = ui_sizes(ui)->control;
        view->self->shows_rules |= button_on_right(ui, &row, rule);
        ui_text(ui, row, UI_INFO, "%s", rule_titles(ui, view->self->data, view->rules));
    }
    ui_paragraph(ui, &area, UI_SMALL, view->target->about);
    return helm;
}

// Jump takes a corner that the orbits leave empty, and the others the end of the `foot`.
static void place_errands(const map_view *view, ui_rect chart, ui_rect *foot, ui_rect *places) {
    ui_context *ui = view->on->ui;
    int height = ui_sizes(ui)->control, widest = 0;
    ui_rect end = *foot;
    for (int errand = 0; errand < ERRAND_COUNT; errand++) {
        ui_button_spec button = errand_button(view, errand);
        if (button.label) {
            bool in_foot = errand != ERRAND_JUMP;
            ui_rect row = in_foot ? ui_cut_bottom(&end, height) : ui_cut_top(&chart, height);
            ui_cut_bottom(&end, in_foot ? ui_size(ui, 0, 4) : 0);
            places[errand] = ui_cut_right(&row, ui_button_width(ui, button));
            widest = MAX(widest, in_foot ? places[errand].width : 0);
        }
    }
    ui_take_right(ui, foot, widest);
}

// For the window: the system is the screen, and the rest floats over it.
static void draw_as_scene(const map_view *view, ui_rect body) {
    stage *on = view->on;
    ui_context *ui = on->ui;
    ui_rect sky = ui_page_whole(ui, body);
    ui_cut_bottom(&body, ui_size(ui, 0, 8));
    ui_rect column = ui_take_right(ui, &body, ui_size(ui, 0, 280));
    ui_rect trade = ui_cut_bottom(&body, ui_size(ui, 0, 88));
    ui_rect covered[ERRAND_COUNT + 1] = {0};
    place_errands(view, body, &trade, covered);
    ui_rect *name = &covered[ERRAND_COUNT];
    *name = (ui_rect){body.x, body.y, ui_text_width(ui, UI_FIGURE, view->target->system) + 1,
                      ui_line_height(ui, UI_FIGURE)};
    bool twice = draw_chart(
        view, (orbit_scene){.sky = sky, .covered = covered, .covered_count = COUNT_OF(covered)},
        body);
    ui_text(ui, *name, UI_FIGURE, "%s", view->target->system);
    ui_text(ui, ui_cut_top(&trade, ui_size(ui, 0, 22)), UI_CAPTION | UI_ACCENT, "%s",
            about_title(ui, view->target, trade.width));
    draw_trade(on, view->target, &trade);
    for (int errand = 0; errand < ERRAND_COUNT; errand++) {
        ui_button_spec button = errand_button(view, errand);
        if (button.label && (is_key_only(view, errand) ? ui_key(ui, button.key, button.hint)
                                                       : ui_button(ui, covered[errand], button))) {
            run_errand(view, errand);
        }
    }
    ui_rect helm = draw_port_card(view, &column);
    bool activated =
        draw_ports(view->self, on, view->map, view->target, ui_card(ui, column, "Destinations"));
    draw_helm(view, activated || twice, helm);
}

// The rival meets the ship where her own is in port. Elsewhere, whoever gives the hints reads from
// the guidebook.
static void draw_greeting(stage *on, const port_row *port, ui_rect foot) {
    ui_context *ui = on->ui;
    const rival_info *rival = ASK(on->client, query_rival_info);
    bool met = port_view_has_rival(on, port->name) && *rival->says;
    const char *face = met ? rival->face : guide_next_step(on)->face;
    face = ui_can_show_face(ui, face) ? face : "marge_glad";
    ui_rect bust = ui_take_left(ui, &foot, ui_size(ui, 0, 190));
    int rise = bust.width * 6 / 5 - bust.height;
    ui_bust(ui,
            (ui_rect){bust.x, bust.y - rise + ui_size(ui, 0, 8), bust.width, bust.height + rise},
            face);
    ui_rect area = ui_card(ui, foot, NULL);
    ui_rect trade = ui_cut_bottom(&area, ui_size(ui, 0, 66));
    const char *speech = ui_format(ui, "“%s”", met ? rival->says : port->about);
    bool roomy = ui_paragraph_height(ui, area.width, UI_HEADING, speech) <= area.height;
    ui_paragraph(ui, &area, roomy ? UI_HEADING : UI_STRONG, speech);
    draw_trade(on, port, &trade);
}

// With no list in view, Up and Down still choose from it.
static void choose_by_keys(const map_view *view) {
    ui_context *ui = view->on->ui;
    int step = -ui_key(ui, UI_KEY_UP, "choose");
    step += ui_key(ui, UI_KEY_DOWN, "choose");
    port_row_list ports = view->map->ports;
    for (int i = (int)(view->target - ports.rows) + step; step && i >= 0 && i < ports.count;
         i += step) {
        if (text_equal(ports.rows[i].system, view->target->system)) {
            choose(view->self, &ports.rows[i]);
            return;
        }
    }
}

// For the window, after a landing: the port is the screen. The helm is where the map has it.
static void draw_as_arrival(const map_view *view, ui_rect body) {
    stage *on = view->on;
    ui_context *ui = on->ui;
    const port_row *port =
        ROW(view->map->ports, ROW_INDEX(view->map->ports, name, ship_docked_at(on)));
    ui_rect sky = ui_page_whole(ui, body);
    ui_cut_bottom(&body, ui_size(ui, 0, 8));
    ui_rect foot = ui_take_bottom(ui, &body, ui_size(ui, 0, 136));
    port_view_draw_any(on, port->name, sky, sky.y + sky.height - foot.y);
    ui_rect words = ui_inset(body, ui_size(ui, 0, 12), ui_size(ui, 0, 8));
    ui_line(ui, &words, UI_CAPTION | UI_ACCENT, "Welcome to");
    ui_line(ui, &words, UI_FIGURE, "%s", port->name);

    ui_rect helm = ui_card(ui, ui_take_right(ui, &foot, ui_size(ui, 0, 280)), "Your ship");
    draw_greeting(on, port, foot);
    draw_helm(view, false, ui_cut_bottom(&helm, helm_height(ui)));
    ui_rect row = ui_cut_top(&body, ui_sizes(ui)->control);
    if (button_on_right(ui, &row, (ui_button_spec){"Back to the map"})) {
        view->self->passed_landing = on->landed_at;
    }
    for (int errand = 0; errand < ERRAND_COUNT; errand++) {
        ui_button_spec button = errand_button(view, errand);
        if (button.label && (errand == ERRAND_JUMP ? ui_key(ui, button.key, button.hint)
                                                   : button_on_right(ui, &row, button))) {
            run_errand(view, errand);
        }
    }
    view->self->shows_rules |= view->rules && ui_key(ui, ACTION_FACTORY_RULE, "rule");
    choose_by_keys(view);
    offer_to_pass(view, body);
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
    if (self->visit != on->visit) { // whoever turns to the map wants the map
        self->visit = on->visit;
        self->passed_landing = on->landed_at;
    }
    map_view view = {self, on, map, target, rules_at(self, on, target)};
    (!ui_has_pictures(ui) || ui_is_compact(ui) ? draw_as_panes
     : is_arriving(&view)                      ? draw_as_arrival
                                               : draw_as_scene)(&view, body);
    if (!text_equal(self->selected, target->name)) {
        self->passed_landing = on->landed_at;
    }
    if (view.rules) {
        rule_dialog(ui, self->data, view.rules, &self->shows_rules, &self->rules_scroll);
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
    "In the window, ribbons show the goods that your fleets carry: a wider one carries more. Point "
    "at one for its rate.\n"
    "Fuel that the tank lacks is bought as you leave; {F} fills it here, which pays where fuel is "
    "cheap. With no cash and no fuel, a tug will still take you home.\n"
    "In flight, {map_rush} spends energy to land at once. The kitchen and factories run from "
    "anywhere.";

const tab_def map_tab = {help, sizeof(map_screen), draw, .release = release};
