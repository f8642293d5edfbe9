#include "ui/map/chart.h"

#include "base/array.h"
#include "base/fixed.h"
#include "scenes/sprites.h"
#include "ui/core/story.h"

enum { MOST_FLOWS = 12, FLOW_REFRESH_SECONDS = 10 };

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

const char *chart_label(const stage *on, const port_row *port) {
    return ui_format(on->ui, "%s%s%s", text_equal(port->name, story_port(on)) ? "★ " : "",
                     port->name, port->pirate_base ? " ⚑" : "");
}

// Goods on the move, as the Chain forecasts them.

// Fleets that carry one good the same way share a ribbon.
typedef struct {
    const flow_load *load;
    orbit_flow shown;
} ribbon;

static void add_load(const chart *self, ribbon **ribbons, const flow_load *load,
                     const char *limit) {
    if (!*load->from || !*load->to ||
        !(is_in_system(self, load->from) || is_in_system(self, load->to))) {
        return;
    }
    orbit_flow shown = {body_or_gate(self, load->from),
                        body_or_gate(self, load->to),
                        label_icon(load->item),
                        load->carried,
                        load->item.title,
                        .limit = limit};
    if (shown.from == shown.to || shown.from == ORBIT_NONE || shown.to == ORBIT_NONE) {
        return;
    }
    EACH(each, *ribbons) {
        if (text_equal(each->load->from, load->from) && text_equal(each->load->to, load->to) &&
            text_equal(each->load->item.commodity, load->item.commodity)) {
            each->shown.rate += load->carried;
            each->shown.limit = limit ? limit : each->shown.limit;
            return;
        }
    }
    if (load->carried > 0) {
        arrput(*ribbons, ((ribbon){load, shown}));
    }
}

// The limit is always shown, and then the busiest.
static int by_worth(const void *first, const void *second) {
    const ribbon *a = first, *b = second;
    return !a->shown.limit != !b->shown.limit ? (a->shown.limit ? -1 : 1)
           : a->shown.rate != b->shown.rate
               ? (a->shown.rate > b->shown.rate ? -1 : 1)
               : strcmp(a->load->item.commodity, b->load->item.commodity);
}

// Gives how many it filled in. It also gives the bodies their plots, and the limit if it is theirs.
static int gather_flows(chart *self, stage *on, orbit_flow flows[MOST_FLOWS]) {
    const career_flow *flow = ASK_EVERY(on->client, FLOW_REFRESH_SECONDS, query_career_flow);
    const bottleneck_row *limit =
        ROW(ASK_EVERY(on->client, FLOW_REFRESH_SECONDS, query_career_bottlenecks)->bottlenecks, 0);
    ribbon *ribbons = NULL;
    EACH_ROW(fleet, flow->fleets) {
        EACH_ROW(load, fleet->loads) {
            bool limits = text_equal(limit->at.fleet, fleet->name) &&
                          text_equal(limit->commodity, load->item.commodity);
            add_load(self, &ribbons, load, limits ? limit->fix : NULL);
        }
    }
    if (ribbons) {
        qsort(ribbons, arrlenu(ribbons), sizeof *ribbons, by_worth);
    }
    // A newcomer has yet to build anything that could be held back.
    bool has_chain = ROW(ASK(on->client, query_career_next_step)->screens, SCREEN_CHAIN)->useful;
    int count = MIN(LENGTH(ribbons), MOST_FLOWS);
    for (int i = 0; i < count; i++) {
        const flow_load *load = ribbons[i].load;
        flows[i] = ribbons[i].shown;
        flows[i].tip = ui_format(on->ui, "%s: %s a minute, from %s to %s.", load->item.title,
                                 count_text(on->ui, flows[i].rate), load->from, load->to);
    }
    arrfree(ribbons);
    EACH_ROW(world, flow->worlds) {
        int body = body_of(self, FIND_ROW(self->map->ports, name, world->location));
        if (body != ORBIT_NONE) {
            self->bodies[body].plots += world->plots.count;
            if (has_chain && text_equal(limit->location, world->location) &&
                !(count && flows[0].limit)) {
                self->bodies[body].limit = limit->fix;
            }
        }
    }
    return count;
}

chart_click chart_draw(stage *on, const port_row *target, orbit_scene scene, ui_rect box) {
    const map_info *map = ASK(on->client, query_map_info);
    chart self = {map, target->system};
    // Worlds move together, once a second, since every ribbon is painted again when they do.
    int64_t tick = client_tick(on->client);
    gather_bodies(&self,
                  (double)(tick - tick % TICKS_PER_SECOND - map->stamp.tick) / TICKS_PER_SECOND);
    for (int i = 0; i < LENGTH(self.bodies); i++) {
        const port_row *port = body_of(&self, target) == i ? target : port_on(&self, i);
        self.bodies[i].label = port ? chart_label(on, port) : NULL;
    }
    scene.bodies = self.bodies;
    scene.body_count = LENGTH(self.bodies);
    scene.star_color = ROW(map->systems, ROW_INDEX(map->systems, name, self.system))->color;
    show_voyage(&self, on, target, &scene);
    orbit_fleet *fleets = gather_fleets(&self, on);
    scene.fleets = fleets;
    scene.fleet_count = LENGTH(fleets);
    orbit_flow flows[MOST_FLOWS];
    scene.flows = flows;
    scene.flow_count = ui_has_pictures(on->ui) ? gather_flows(&self, on, flows) : 0;
    orbit_input input = ui_orbit_map(on->ui, box, &scene);
    chart_click click = {port_on(&self, input.clicked), input.twice};
    arrfree(fleets);
    arrfree(self.bodies);
    arrfree(self.index_of);
    return click;
}
