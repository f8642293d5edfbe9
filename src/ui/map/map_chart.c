#include "ui/map/map_chart.h"

#include "base/fixed.h"
#include "base/memory.h"
#include "scenes/orbit_scene.h"

typedef struct {
    const json_t *map;
    const char *system;
    orbit_body *bodies;
    int *index_of; // in `bodies`, by the map's own index; ORBIT_NONE in other systems
} chart;

static void gather_bodies(chart *self, double seconds_since) {
    for (int i = 0; i < wire_count(self->map, "bodies"); i++) {
        const json_t *body = wire_row(self->map, "bodies", i);
        bool shown = text_equal(wire_text(body, "system"), self->system);
        arrput(self->index_of, shown ? LENGTH(self->bodies) : ORBIT_NONE);
        if (shown) {
            const json_t *parent = json_object_get(body, "parent");
            double turns = (double)wire_int(body, "angle") / FIXED_ONE +
                           seconds_since / (double)MAX(wire_int(body, "orbit_seconds"), 1);
            arrput(self->bodies,
                   ((orbit_body){NULL, wire_text(body, "type"),
                                 json_is_integer(parent) ? (int)json_integer_value(parent)
                                                         : ORBIT_NONE,
                                 wire_int(body, "orbit_radius"), turns, wire_color(body, "color"),
                                 wire_text(body, "look"), wire_text(body, "name")}));
        }
    }
    for (int i = 0; i < LENGTH(self->bodies); i++) {
        int parent = self->bodies[i].parent;
        self->bodies[i].parent =
            parent >= 0 && parent < LENGTH(self->index_of) ? self->index_of[parent] : ORBIT_NONE;
    }
}

static int body_of(const chart *self, const json_t *port) {
    int64_t index = wire_int(port, "body");
    return port && index >= 0 && index < LENGTH(self->index_of) ? self->index_of[index]
                                                                : ORBIT_NONE;
}

// A port in another system is stood in for by this system's gate.
static int body_or_gate(const chart *self, const char *name) {
    const json_t *port = wire_find(self->map, "ports", "name", name);
    for (int i = 0; body_of(self, port) == ORBIT_NONE && i < wire_count(self->map, "ports"); i++) {
        const json_t *other = wire_row(self->map, "ports", i);
        port = wire_bool(other, "is_gate") ? other : port;
    }
    return body_of(self, port);
}

static const json_t *port_on(const chart *self, int body) {
    for (int i = 0; body != ORBIT_NONE && i < wire_count(self->map, "ports"); i++) {
        if (body_of(self, wire_row(self->map, "ports", i)) == body) {
            return wire_row(self->map, "ports", i);
        }
    }
    return NULL;
}

static void show_voyage(const chart *self, stage *on, const json_t *target, orbit_scene *scene) {
    const json_t *ship = client_view(on->client, "query.ship.info").data;
    const json_t *flight = json_object_get(ship, "flight");
    scene->here = body_or_gate(self, wire_text(ship, "location"));
    scene->destination = body_of(self, target);
    const json_t *fleets = client_view(on->client, "query.fleet.info").data;
    const json_t *flagship = wire_row(wire_row(fleets, "fleets", 0), "ships", 0);
    scene->ship_type = flagship ? wire_text(flagship, "type") : NULL;
    scene->ship_look = wire_text(flagship, "look");
    if (json_is_object(flight)) {
        int64_t now = client_tick(on->client);
        int64_t departed = wire_int(flight, "departed");
        scene->destination = body_or_gate(self, wire_text(flight, "destination"));
        scene->flying = true;
        scene->progress = fraction_done(now - departed, wire_int(flight, "arrives") - departed);
        ui_animate(on->ui);
    } else if (json_object_get(target, "seconds")) {
        scene->route_label = duration_text(on->ui, wire_int(target, "seconds"));
    }
}

static bool is_in_system(const chart *self, const char *port) {
    return body_of(self, wire_find(self->map, "ports", "name", port)) != ORBIT_NONE;
}

// The first fleet is the captain's, which is the voyage. The caller frees the list.
static orbit_fleet *gather_fleets(const chart *self, stage *on) {
    const json_t *info = client_view(on->client, "query.fleet.info").data;
    orbit_fleet *fleets = NULL;
    for (int i = 1; i < wire_count(info, "fleets"); i++) {
        const json_t *fleet = wire_row(info, "fleets", i);
        const char *from = wire_text(fleet, "location");
        const char *to = *wire_text(fleet, "destination") ? wire_text(fleet, "destination") : from;
        int64_t departed = wire_int(fleet, "departed");
        orbit_fleet shown = {wire_text(fleet, "name"),
                             body_or_gate(self, from),
                             body_or_gate(self, to),
                             fraction_done(client_tick(on->client) - departed,
                                           wire_int(fleet, "arrives") - departed),
                             wire_text(wire_row(fleet, "ships", 0), "type"),
                             wire_text(wire_row(fleet, "ships", 0), "look")};
        if ((is_in_system(self, from) || is_in_system(self, to)) && shown.from != ORBIT_NONE &&
            shown.to != ORBIT_NONE) {
            arrput(fleets, shown);
        }
    }
    return fleets;
}

const json_t *map_draw_chart(stage *on, view map, const json_t *target, ui_rect box, bool *twice) {
    chart self = {map.data, wire_text(target, "system")};
    gather_bodies(&self, (double)(client_tick(on->client) - map.tick) / TICKS_PER_SECOND);
    for (int i = 0; i < LENGTH(self.bodies); i++) {
        const json_t *port = body_of(&self, target) == i ? target : port_on(&self, i);
        self.bodies[i].label = port ? wire_text(port, "name") : NULL;
    }
    orbit_scene scene = {self.bodies, LENGTH(self.bodies),
                         wire_color(wire_find(map.data, "systems", "name", self.system), "color")};
    show_voyage(&self, on, target, &scene);
    orbit_fleet *fleets = gather_fleets(&self, on);
    scene.fleets = fleets;
    scene.fleet_count = LENGTH(fleets);
    orbit_input input = ui_orbit_map(on->ui, ui_tight_panel(on->ui, box, self.system), &scene);
    const json_t *clicked = port_on(&self, input.clicked);
    *twice = input.twice;
    arrfree(fleets);
    arrfree(self.bodies);
    arrfree(self.index_of);
    return clicked;
}
