#include "ui/map/map_chart.h"

#include "base/fixed.h"
#include "base/memory.h"
#include "scenes/orbit_scene.h"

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

// The first fleet is the captain's, which is the voyage. The caller frees the list.
static orbit_fleet *gather_fleets(const chart *self, stage *on) {
    const fleet_info *info = ASK(on->client, query_fleet_info);
    orbit_fleet *fleets = NULL;
    for (int i = 1; i < info->fleets.count; i++) {
        const fleet_update *fleet = ROW(info->fleets, i);
        const char *from = fleet->location;
        const char *to = *fleet->destination ? fleet->destination : from;
        const fleet_ship_row *flagship = ROW(fleet->ships, 0);
        orbit_fleet shown = {fleet->status.name,     body_or_gate(self, from),
                             body_or_gate(self, to), progress(on, fleet->departed, fleet->arrives),
                             flagship->type,         flagship->look};
        if ((is_in_system(self, from) || is_in_system(self, to)) && shown.from != ORBIT_NONE &&
            shown.to != ORBIT_NONE) {
            arrput(fleets, shown);
        }
    }
    return fleets;
}

const port_row *map_draw_chart(stage *on, const map_info *map, const port_row *target, ui_rect box,
                               bool *twice) {
    chart self = {map, target->system};
    gather_bodies(&self, (double)(client_tick(on->client) - map->stamp.tick) / TICKS_PER_SECOND);
    for (int i = 0; i < LENGTH(self.bodies); i++) {
        const port_row *port = body_of(&self, target) == i ? target : port_on(&self, i);
        self.bodies[i].label = port ? port->name : NULL;
    }
    orbit_scene scene = {self.bodies, LENGTH(self.bodies),
                         ROW(map->systems, ROW_INDEX(map->systems, name, self.system))->color};
    show_voyage(&self, on, target, &scene);
    orbit_fleet *fleets = gather_fleets(&self, on);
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
