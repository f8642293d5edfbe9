#include "ui/core/port_view.h"

#include "scenes/port_scene.h"
#include "ui/core/guide.h"
#include "ui/core/summaries.h"

enum { DESCENT_MS = 1100, ARRIVAL_MS = 6000 };

bool port_view_is_shown(const stage *on) {
    return ui_size(on->ui, false, true);
}

void port_view_notice(stage *on, const json_t *event) {
    if (MESSAGE_IS(ship_moved, event)) {
        on->landed_at = ui_now(on->ui);
    }
}

// How much is left of so long a time after the last landing.
static int64_t left_of(const stage *on, int milliseconds) {
    return on->landed_at ? MAX(on->landed_at + milliseconds - ui_now(on->ui), 0) : 0;
}

static const port_row *port_in_view(const stage *on) {
    return FIND_ROW(ASK(on->client, query_map_info)->ports, name, ship_next_port(on));
}

static world_picture picture_of(const body_row *body) {
    return world_picture_of(body->name, body->type, body->look, body->color);
}

static const char *chief_trade(const port_row *port) {
    const char *const *chief = content_rating_names;
    for (const char *const *name = chief; *name; name++) {
        chief = *ENTRY(port->ratings, *name) > *ENTRY(port->ratings, *chief) ? name : chief;
    }
    return *chief;
}

bool port_view_has_rival(const stage *on, const char *port) {
    const rival_info *rival = ASK(on->client, query_rival_info);
    if (rival->has_raid) {
        return text_equal(rival->raid.location, port) &&
               client_tick(on->client) >= rival->raid.lands;
    }
    return FIND_ROW(rival->ships, location, port) != NULL;
}

static port_look look_of(const stage *on, const port_row *port) {
    const map_info *map = ASK(on->client, query_map_info);
    const body_row *body = ROW(map->bodies, (int)port->body);
    return (port_look){
        .look = port->look,
        .type = port->type,
        .rule_kind = port->rule_kind,
        .trade = chief_trade(port),
        .world = picture_of(body),
        .parent = picture_of(body->has_parent ? ROW(map->bodies, (int)body->parent) : body),
        .has_parent = body->has_parent,
        .is_giant = text_equal(body->type, "gas giant"),
        .has_pirates = port->pirate_world || (port->has_pirate_base && port->pirate_base),
        .has_yacht = port_view_has_rival(on, port->name),
    };
}

static visitor_look own_ship(const stage *on) {
    const ship_info *ship = ASK(on->client, query_ship_info);
    double left = ship->has_flight ? 1
                  : ui_preferences(on->ui)->reduced_motion
                      ? 0
                      : (double)left_of(on, DESCENT_MS) / DESCENT_MS;
    if (left > 0 && !ship->has_flight) {
        ui_animate(on->ui);
    }
    return (visitor_look){ship->name, guide_next_step(on)->face,
                          ship_picture_of(ship->ship_type, ship->look, false), left * left};
}

static const char *caption_of(const stage *on) {
    const ship_info *ship = ASK(on->client, query_ship_info);
    return ship->has_flight
               ? ui_format(on->ui, "Arriving in %s", countdown_to(on, ship->flight.arrives))
               : "Welcome to";
}

void port_view_draw(stage *on, ui_rect scene, ui_rect box, int covered) {
    ui_context *ui = on->ui;
    const port_row *port = port_in_view(on);
    if (!port) {
        return;
    }
    int below = scene.y + scene.height - box.y - box.height;
    ui_port(ui, scene, covered + below, look_of(on, port), own_ship(on), false);
    ui_rect words = ui_inset(box, ui_size_or(ui, 0, 20, 14), ui_size_or(ui, 0, 14, 10));
    words.width = MIN(words.width, ui_size_or(ui, 0, 400, 340));
    ui_line(ui, &words, UI_CAPTION | UI_ACCENT, "%s", caption_of(on));
    ui_line(ui, &words, (ui_is_compact(ui) ? UI_TITLE : UI_FIGURE), "%s", port->name);
    if (box.height - covered >= ui_size(ui, 0, 220)) { // or it would lie on the town
        ui_paragraph(ui, &words, UI_SMALL, port->about);
    }
}

void port_view_draw_any(stage *on, const char *name, ui_rect box, int covered) {
    const port_row *port = FIND_ROW(ASK(on->client, query_map_info)->ports, name, name);
    if (port) {
        ui_port(on->ui, box, covered, look_of(on, port),
                port == port_in_view(on) ? own_ship(on) : (visitor_look){0}, false);
    }
}

void port_postcard_draw(stage *on, ui_rect box) {
    ui_context *ui = on->ui;
    const port_row *port = port_in_view(on);
    if (!port) {
        return;
    }
    if (ui_port(ui, box, 0, look_of(on, port), own_ship(on), true)) {
        guide_turn_to(on, screens[SCREEN_MARKET].name, action_get(ACTION_MARKET_CONTRACTS)->title);
    }
    ui_rect words = ui_inset(box, ui_size(ui, 0, 12), ui_size(ui, 0, 6));
    ui_line(ui, &words, UI_STRONG, "%s", port->name);
}

void port_postcard_of(stage *on, const port_row *port, ui_rect box) {
    if (port == port_in_view(on)) {
        port_postcard_draw(on, box);
        return;
    }
    ui_context *ui = on->ui;
    port_view_draw_any(on, port->name, box, 0);
    ui_rect words = ui_inset(box, ui_size(ui, 0, 12), ui_size(ui, 0, 6));
    ui_line(ui, &words, UI_STRONG, "%s", port->name);
}

bool port_view_is_arriving(const stage *on) {
    int64_t left = port_view_is_shown(on) && *ship_docked_at(on) ? left_of(on, ARRIVAL_MS) : 0;
    if (left) {
        ui_wake_in(on->ui, left);
    }
    return left > 0;
}

world_picture world_of_port(const stage *on, const char *name) {
    const map_info *map = ASK_EVERY(on->client, 0, query_map_info);
    const port_row *port = FIND_ROW(map->ports, name, name);
    return picture_of(ROW(map->bodies, port ? (int)port->body : -1));
}
