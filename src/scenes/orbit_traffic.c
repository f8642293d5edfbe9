// The window's map above its sky: ribbons of goods, worlds, and the ships between them.
#include "scenes/orbit_layout.h"

#include <math.h>

enum { BEIGE = 0xCDB892, WAKE = 0x8A78B8, WIDEST_RIBBON = 22, JOSTLES = 6, MOORING_REACH = 4 };

struct orbit_traffic {
    orbit_layout *layout;
    const orbit_picture *picture;
    space_lane *ribbons; // one for each flow
    space_lane course;   // the captain's; 0 wide if there is none
};

static int sized(const orbit_layout *layout, double pixels) {
    return MAX((int)lround(pixels * layout->size), 1);
}

// It bows away from the star, and clears it. `further` moves it out past other lanes.
static space_lane lane_round_star(const orbit_traffic *self, int from, int to, double further) {
    ui_point a = self->layout->bodies[from].at, b = self->layout->bodies[to].at;
    const placed_body *star = &self->picture->star;
    double length = MAX(hypot(b.x - a.x, b.y - a.y), 1);
    double aside = ((star->at.x - a.x) * (b.y - a.y) - (star->at.y - a.y) * (b.x - a.x)) / length;
    double along = ((star->at.x - a.x) * (b.x - a.x) + (star->at.y - a.y) * (b.y - a.y)) / length;
    double clearance = along > 0 && along < length ? 2.2 * star->radius - fabs(aside) : 0;
    return lane_between(a, b, -copysign(MAX(0.1 * length, clearance) + further, aside));
}

static bool joins(const orbit_flow *flow, int a, int b) {
    return (flow->from == a && flow->to == b) || (flow->from == b && flow->to == a);
}

static void draw_ribbons(orbit_traffic *self) {
    const orbit_layout *layout = self->layout;
    const orbit_scene *scene = layout->scene;
    int64_t most = 1;
    for (int i = 0; i < scene->flow_count; i++) {
        most = MAX(most, scene->flows[i].rate);
    }
    for (int i = 0; i < scene->flow_count; i++) {
        const orbit_flow *flow = &scene->flows[i];
        int width = sized(layout, MAX(WIDEST_RIBBON * (double)flow->rate / (double)most, 2));
        double further = 0;
        for (int j = 0; j < i; j++) {
            further += joins(&scene->flows[j], flow->from, flow->to)
                           ? MAX((self->ribbons[j].width + width) / 2 + 4, sized(layout, 20))
                           : 0;
        }
        self->ribbons[i] = lane_round_star(self, flow->from, flow->to, further);
        self->ribbons[i].width = width;
        ui_lane_ribbon(layout->ui, self->ribbons[i], flow->good, flow->limit != NULL);
    }
    for (int i = 0; i < scene->flow_count; i++) {
        ui_lane_goods(layout->ui, &self->ribbons[i], scene->flows[i].good, scene->flows[i].tip);
    }
}

// A flight runs from rim to rim, so that a ship is never on top of a world that it has left.
static double between_rims(const orbit_layout *layout, int from, int to, double progress) {
    const placed_body *a = &layout->bodies[from], *b = &layout->bodies[to];
    double length = MAX(hypot(b->at.x - a->at.x, b->at.y - a->at.y), 1);
    double start = MIN((a->radius + sized(layout, 18)) / length, 0.5);
    double end = MAX(1 - (b->radius + sized(layout, 18)) / length, 0.5);
    return start + (end - start) * CLAMP_TO(progress, 0, 1);
}

static double flown(const orbit_layout *layout) {
    const orbit_scene *scene = layout->scene;
    return scene->flying ? between_rims(layout, scene->here, scene->destination, scene->progress)
                         : 0;
}

static void draw_course(orbit_traffic *self) {
    const orbit_layout *layout = self->layout;
    int from = self->picture->here, to = self->picture->destination;
    if (from == ORBIT_NONE || to == ORBIT_NONE || from == to) {
        return;
    }
    self->course = lane_round_star(self, from, to, 0);
    self->course.width = MAX(sized(layout, 5), 3);
    self->course.color = ui_tone_color(UI_ACCENT);
    self->course.dotted = true;
    ui_lane(layout->ui, self->course);
    if (layout->scene->flying) {
        // In steps, since all that a lane spans is painted again when it changes.
        space_lane wake = lane_part(self->course, 0, floor(flown(layout) * 64) / 64);
        wake.dotted = false;
        wake.color = WAKE;
        ui_lane(layout->ui, wake);
    }
}

orbit_traffic *orbit_draw_worlds(orbit_layout *layout, const orbit_picture *picture) {
    ui_context *ui = layout->ui;
    const orbit_scene *scene = layout->scene;
    orbit_traffic *self = ARENA_ARRAY(&ui->memory, orbit_traffic, 1);
    *self =
        (orbit_traffic){layout, picture, ARENA_ARRAY(&ui->memory, space_lane, scene->flow_count)};
    draw_ribbons(self);
    draw_course(self);
    for (int i = 0; i < scene->body_count; i++) {
        const placed_body *body = &layout->bodies[i];
        int side = 2 * body->radius + sized(layout, 22);
        if (i == picture->destination) {
            ui_sprite(ui, box_around(body->at, side, side),
                      (sprite_look){SPRITE_SPACE_SIGHTS, {ui_tone_color(UI_ACCENT)}});
        }
        if (body->orbit_radius.x > 0) {
            ui_flow_world(ui, body->at, body->radius, body->world, scene->bodies[i].plots);
        }
    }
    return self;
}

static void mark_limit(orbit_layout *layout, ui_rect place, const char *what, const char *advice) {
    if (advice) {
        const char *text = ui_format(layout->ui, "! Limits income: %s", what);
        ui_offer_tip(layout->ui, orbit_label(layout, place, UI_BAD, text), advice);
    }
}

// The way out of an obstacle, which changes smoothly as a ship passes it.
static ui_point pushed_off(ui_rect ship, ui_rect obstacle) {
    ui_point at = ui_middle(ship), from = ui_middle(obstacle);
    double reach_x = (ship.width + obstacle.width) / 2.0 + 1;
    double reach_y = (ship.height + obstacle.height) / 2.0 + 1;
    double x = at.x - from.x, y = at.y == from.y ? -1 : at.y - from.y;
    double depth = MAX(fabs(x) / reach_x, fabs(y) / reach_y);
    return depth >= 1
               ? at
               : (ui_point){from.x + (int)lround(x / depth), from.y + (int)lround(y / depth)};
}

// The room that a ship takes near `at`. Empty if the crowd leaves it none, and it goes unseen.
static ui_rect jostle(orbit_layout *layout, ui_point at, int length) {
    ui_rect room = box_around(at, length * 4 / 5, length * 3 / 5);
    for (int round = 0; round < JOSTLES; round++) {
        if (orbit_is_free(layout, room, (ui_point){-1, -1})) {
            layout->taken[layout->taken_count++] = room;
            return room;
        }
        for (int i = 0; i < layout->taken_count; i++) {
            room = box_around(pushed_off(room, layout->taken[i]), room.width, room.height);
        }
    }
    return (ui_rect){0};
}

static ui_rect draw_moored(orbit_layout *layout, int body, int length, ship_picture ship) {
    ui_rect room = orbit_place_beside(layout, orbit_body_box(layout, body),
                                      (ui_point){length * 4 / 5, length / 2}, MOORING_REACH);
    ship.parked = true;
    if (!ui_is_empty(room)) {
        ui_ship_at(layout->ui, ui_middle(room), length, ship);
    }
    return room;
}

static void draw_captain(const orbit_traffic *self) {
    orbit_layout *layout = self->layout;
    const orbit_scene *scene = layout->scene;
    ship_picture ship = ship_picture_of(scene->ship_type, scene->ship_look, false);
    int length = MAX(sized(layout, 64), ui_size(layout->ui, 0, 40));
    if (scene->flying && self->course.width) {
        ui_point at = lane_point(&self->course, flown(layout));
        ui_ship_at(layout->ui, at, length * 5 / 4,
                   ship_on_lane(ship, &self->course, flown(layout)));
        layout->taken[layout->taken_count++] = box_around(at, length, length * 3 / 4);
    } else if (self->picture->here != ORBIT_NONE) {
        draw_moored(layout, scene->here, length, ship);
    }
}

// A fleet keeps to a ribbon between its ports, if there is one, both out and back.
static space_lane lane_of(const orbit_traffic *self, const orbit_fleet *fleet) {
    const orbit_scene *scene = self->layout->scene;
    for (int i = 0; i < scene->flow_count; i++) {
        space_lane lane = self->ribbons[i];
        if (joins(&scene->flows[i], fleet->from, fleet->to)) {
            return scene->flows[i].from == fleet->from ? lane
                                                       : (space_lane){lane.to, lane.via, lane.from};
        }
    }
    return lane_round_star(self, fleet->from, fleet->to, 0);
}

static ui_rect draw_fleet(const orbit_traffic *self, const orbit_fleet *fleet) {
    orbit_layout *layout = self->layout;
    ship_picture ship = ship_picture_of(fleet->ship_type, fleet->ship_look, false);
    ship.livery = fleet->is_rival ? BEIGE : ship.livery;
    int length = sized(layout, layout->busy && !fleet->is_rival ? 42 : 54);
    if (fleet->from == fleet->to) {
        bool shows = fleet->is_rival || !layout->busy; // a crowd would bury the port
        return shows ? draw_moored(layout, fleet->from, length, ship) : (ui_rect){0};
    }
    space_lane lane = lane_of(self, fleet);
    double progress = between_rims(layout, fleet->from, fleet->to, fleet->progress);
    ui_rect room = jostle(layout, lane_point(&lane, progress), length);
    if (!ui_is_empty(room)) {
        ui_ship_at(layout->ui, ui_middle(room), length, ship_on_lane(ship, &lane, progress));
    }
    if (!ui_preferences(layout->ui)->reduced_motion) {
        ui_animate_every(layout->ui, LANE_STEP_MS);
    }
    return room;
}

void orbit_draw_ships(orbit_traffic *self) {
    orbit_layout *layout = self->layout;
    const orbit_scene *scene = layout->scene;
    for (int i = 0; i < scene->flow_count; i++) {
        mark_limit(layout, box_around(lane_point(&self->ribbons[i], 0.5), 2, 2),
                   scene->flows[i].title, scene->flows[i].limit);
    }
    for (int i = 0; i < scene->body_count; i++) {
        mark_limit(layout, orbit_body_box(layout, i), scene->bodies[i].name,
                   scene->bodies[i].limit);
    }
    if (self->course.width && scene->route_label) {
        orbit_label(layout, box_around(lane_point(&self->course, 0.5), 2, 2), UI_ACCENT,
                    scene->route_label);
    }
    draw_captain(self);
    ui_rect *rooms = ARENA_ARRAY(&layout->ui->memory, ui_rect, scene->fleet_count);
    for (int i = 0; i < scene->fleet_count; i++) {
        rooms[i] = draw_fleet(self, &scene->fleets[i]);
    }
    for (int i = 0; i < scene->fleet_count; i++) {
        if (!ui_is_empty(rooms[i])) {
            orbit_label_fleet(layout, &scene->fleets[i], rooms[i]);
        }
    }
}
