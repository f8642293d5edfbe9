#include "scenes/orbit_scene.h"

#include "scenes/picture.h"
#include "widgets/context.h"

#include <math.h>

enum { LABEL_REACH = 6, MOST_NUDGES = 8, ROUTE_SAMPLES = 48, MOST_NAMED_FLEETS = 6 };

typedef struct {
    ui_context *ui;
    ui_rect box;
    const orbit_scene *scene;
    placed_body *bodies;
    ui_rect *taken; // by bodies, labels and the route
    int taken_count;
    bool cramped;
    double zoom;
} orbit_layout;

static bool is_body(const orbit_scene *scene, int index) {
    return index >= 0 && index < scene->body_count;
}

static bool is_star(const orbit_body *body) {
    return body->parent == ORBIT_NONE && body->radius == 0;
}

// How many bodies go round the same one, in smaller orbits than `radius`.
static int count_inside(const orbit_scene *scene, int parent, int64_t radius) {
    int count = 0;
    for (int i = 0; i < scene->body_count; i++) {
        const orbit_body *body = &scene->bodies[i];
        count += body->parent == parent && !is_star(body) && body->radius < radius;
    }
    return count;
}

static ui_rect body_box(const placed_body *body) {
    return (ui_rect){body->at.x - body->radius, body->at.y - body->radius, 2 * body->radius + 1,
                     2 * body->radius + 1};
}

// Whatever lies at `owner` is no obstacle.
static bool is_free(const orbit_layout *layout, ui_rect place, ui_point owner) {
    for (int i = 0; i < layout->taken_count; i++) {
        if (ui_intersect(place, layout->taken[i]) && !ui_contains(layout->taken[i], owner)) {
            return false;
        }
    }
    return ui_encloses(layout->box, place);
}

static void set_in_orbit(orbit_layout *layout, int index, ui_point around, double across,
                         double down) {
    const orbit_body *body = &layout->scene->bodies[index];
    placed_body *placed = &layout->bodies[index];
    bool giant = body->type && strstr(body->type, "giant");
    int pixels = body->parent != ORBIT_NONE ? 6 : giant ? 16 : 10;
    *placed =
        (placed_body){.around = around,
                      .orbit_radius = {(int)lround(across), (int)lround(down)},
                      .radius = ui_size(layout->ui, 0, pixels),
                      .world = world_picture_of(body->name, body->type, body->look, body->color)};
    placed->at.x = around.x + (int)lround(placed->orbit_radius.x * cos(2 * M_PI * body->turns));
    placed->at.y = around.y - (int)lround(placed->orbit_radius.y * sin(2 * M_PI * body->turns));
    // In cells, bodies are nudged apart, far enough for each to have its brackets.
    int margin = ui_size(layout->ui, 1, 0);
    int step = placed->at.x < around.x ? -margin : margin;
    ui_rect room = ui_inset(body_box(placed), -margin, 0);
    for (int tries = 0; tries < MOST_NUDGES && !is_free(layout, room, (ui_point){-1, -1});
         tries++) {
        step = ui_encloses(layout->box, ui_inset(room, -margin, 0)) ? step
               : room.x < ui_middle(layout->box).x                  ? margin
                                                                    : -margin;
        room.x += step;
        placed->at.x += step;
    }
    layout->taken[layout->taken_count++] = room;
}

static void place_bodies(orbit_layout *layout, placed_body star) {
    const orbit_scene *scene = layout->scene;
    ui_context *ui = layout->ui;
    double down = (layout->box.height - 1) / 2.0 - ui_size(ui, 0, 18);
    double across = (layout->box.width - 1) / 2.0 - ui_size(ui, 2, 30);
    across = MIN(across, down * (ui->display->cells ? 5 : 2.4));
    down = floor(MIN(down, across));
    across *= layout->zoom;
    down *= layout->zoom;
    double rings = count_inside(scene, ORBIT_NONE, INT64_MAX) + 0.6;
    layout->cramped = ui->display->cells && down < 0.75 * rings;

    for (int i = 0; i < scene->body_count; i++) {
        const orbit_body *body = &scene->bodies[i];
        layout->bodies[i] = star;
        if (!is_body(scene, body->parent) && !is_star(body)) {
            double out = (count_inside(scene, ORBIT_NONE, body->radius) + 1.6) / rings;
            set_in_orbit(layout, i, star.at, across * out, down * out);
        }
    }
    for (int i = 0; i < scene->body_count; i++) {
        const orbit_body *moon = &scene->bodies[i];
        if (is_body(scene, moon->parent)) {
            placed_body planet = layout->bodies[moon->parent];
            int ring = count_inside(scene, moon->parent, moon->radius);
            int reach = planet.radius + ui_size(ui, 2 + ring, 13 + 8 * ring);
            set_in_orbit(layout, i, planet.at, reach, ui->display->cells ? 1 : reach);
        }
    }
}

// The nearest free place beside `anchor`, or an empty one.
static ui_rect place_label(orbit_layout *layout, ui_rect anchor, int width, int height,
                           int most_reach) {
    static const ui_point sides[] = {{1, 0},  {-1, 0}, {0, 1},  {0, -1},
                                     {1, -1}, {1, 1},  {-1, 1}, {-1, -1}};
    ui_context *ui = layout->ui;
    ui_point middle = ui_middle(anchor);
    for (int reach = 0; reach < most_reach; reach++) {
        ui_rect ring = ui_inset(anchor, -ui_size_or(ui, 1 + reach, 9 + 7 * reach, 4 + 4 * reach),
                                -ui_size_or(ui, reach / 2, 5 + 7 * reach, 4 * reach));
        int xs[] = {ring.x - width, middle.x - width / 2, ring.x + ring.width};
        int ys[] = {ring.y - height, middle.y - height / 2, ring.y + ring.height};
        for (int side = 0; side < COUNT_OF(sides); side++) {
            ui_rect place = {xs[sides[side].x + 1], ys[sides[side].y + 1], width, height};
            // With a margin, or it could seem to name a body that it merely touches.
            if (is_free(layout, ui_inset(place, -ui_size(ui, 1, 4), 0), middle)) {
                layout->taken[layout->taken_count++] = place;
                return place;
            }
        }
    }
    return (ui_rect){0};
}

static ui_rect draw_label_beside(orbit_layout *layout, ui_rect anchor, ui_style tone,
                                 const char *text) {
    ui_context *ui = layout->ui;
    ui_style style = UI_SMALL_STRONG | tone;
    int width = MIN(ui_text_width(ui, style, text), layout->box.width / 3);
    // Where room is short, an ordinary port is named only if the name can stand right by it.
    int reach = layout->cramped && tone == UI_PLAIN ? 1 : LABEL_REACH;
    reach = ui_is_compact(ui) && tone == UI_PLAIN ? 2 : reach;
    reach = ui_contains(layout->box, ui_middle(anchor)) ? reach : 0;
    ui_rect place = place_label(layout, anchor, width, ui_line_height(ui, style), reach);
    ui_draw_text(ui, place, style, text);
    return place;
}

// Draws the ports' labels, and gives the port under the pointer: by its label, or the nearest.
static int label_ports(orbit_layout *layout) {
    const orbit_scene *scene = layout->scene;
    ui_context *ui = layout->ui;
    int pointed = ORBIT_NONE;
    double nearest = ui_size(ui, 3, 24);
    // Two rounds, so that the ends of the route have first pick of the places.
    for (int turn = 0; turn < 2 * scene->body_count; turn++) {
        int i = turn % scene->body_count;
        ui_style tone = i == scene->destination ? UI_ACCENT : i == scene->here ? UI_GOOD : UI_PLAIN;
        if (!scene->bodies[i].label || (tone == UI_PLAIN) != (turn >= scene->body_count)) {
            continue;
        }
        const placed_body *body = &layout->bodies[i];
        ui_rect label = draw_label_beside(layout, body_box(body), tone, scene->bodies[i].label);
        int down = (ui->pointer.y - body->at.y) * (ui->display->cells ? 2 : 1);
        double distance =
            ui_contains(label, ui->pointer) ? 0 : hypot(ui->pointer.x - body->at.x, down);
        if (distance < nearest) {
            nearest = distance;
            pointed = i;
        }
    }
    return pointed;
}

static ui_point between(ui_point from, ui_point to, double progress) {
    return (ui_point){from.x + (int)lround((to.x - from.x) * progress),
                      from.y + (int)lround((to.y - from.y) * progress)};
}

static ui_point along_route(const orbit_picture *picture, double progress) {
    return between(picture->bodies[picture->here].at, picture->bodies[picture->destination].at,
                   progress);
}

// Many fleets are drawn small, and named only under the pointer, or they would bury the ports. In
// cells they may also hide one another.
static bool is_busy(const orbit_layout *layout) {
    return layout->scene->fleet_count > MOST_NAMED_FLEETS;
}

static ui_rect fleet_box(const orbit_layout *layout, ui_point at) {
    return body_box(&(placed_body){at, .radius = ui_size(layout->ui, 0, is_busy(layout) ? 6 : 9)});
}

enum { BEIGE = 0xCDB892 };

// A fleet that a body or another fleet would hide stands in the nearest free place.
static placed_fleet place_fleet(const orbit_layout *layout, const orbit_fleet *fleet) {
    static const ui_point steps[] = {{0, 0},  {0, -1}, {0, 1},  {-1, -1}, {1, -1},
                                     {-1, 1}, {1, 1},  {-2, 0}, {2, 0},   {-2, -1},
                                     {2, -1}, {-2, 1}, {2, 1},  {0, -2},  {0, 2}};
    assert(is_body(layout->scene, fleet->from) && is_body(layout->scene, fleet->to));
    placed_fleet placed = {
        .from = layout->bodies[fleet->from].at,
        .to = layout->bodies[fleet->to].at,
        .flagship = ship_picture_of(fleet->ship_type, fleet->ship_look, fleet->is_rival)};
    placed.flagship.livery = fleet->is_rival ? BEIGE : placed.flagship.livery;
    ui_point at = between(placed.from, placed.to, CLAMP_TO(fleet->progress, 0, 1));
    int stride = is_busy(layout) ? ui_size(layout->ui, 0, 17) : ui_size(layout->ui, 1, 25);
    for (int i = 0; i < COUNT_OF(steps); i++) {
        placed.at = (ui_point){at.x + steps[i].x * stride, at.y + steps[i].y * stride};
        if (is_free(layout, fleet_box(layout, placed.at), (ui_point){-1, -1})) {
            break;
        }
    }
    return placed;
}

static void place_fleets(orbit_layout *layout, orbit_picture *picture) {
    placed_fleet *fleets =
        ARENA_ARRAY(&layout->ui->memory, placed_fleet, layout->scene->fleet_count);
    for (int i = 0; i < layout->scene->fleet_count; i++) {
        fleets[i] = place_fleet(layout, &layout->scene->fleets[i]);
        layout->taken[layout->taken_count++] = fleet_box(layout, fleets[i].at);
    }
    picture->fleets = fleets;
    picture->busy = is_busy(layout);
    picture->fleet_count = layout->scene->fleet_count;
}

static double zoom_of(int steps_in) {
    return pow(1.25, steps_in);
}

// What lies between the fingers stays there.
static void follow_pinch(ui_context *ui, ui_rect box, orbit_camera *camera) {
    enum { MOST_STEPS = 6 };
    ui_event pinch;
    if (!ui_take_pinch(ui, box, &pinch)) {
        return;
    }
    int steps = CLAMP_TO(camera->steps_in - pinch.steps_down, 0, MOST_STEPS);
    double growth = zoom_of(steps - camera->steps_in);
    ui_point held = {pinch.at.x - ui_middle(box).x, pinch.at.y - ui_middle(box).y};
    int x = held.x + (int)lround((camera->pan.x + pinch.by.x - held.x) * growth);
    int y = held.y + (int)lround((camera->pan.y + pinch.by.y - held.y) * growth);
    int across = (int)(box.width * (zoom_of(steps) - 1) / 2);
    int down = (int)(box.height * (zoom_of(steps) - 1) / 2);
    *camera = (orbit_camera){steps, {CLAMP_TO(x, -across, across), CLAMP_TO(y, -down, down)}};
}

orbit_input ui_orbit_map(ui_context *ui, ui_rect box, const orbit_scene *scene) {
    orbit_camera *camera = scene->camera ? scene->camera : &(orbit_camera){0};
    follow_pinch(ui, box, camera);
    orbit_layout layout = {
        ui,
        box,
        scene,
        ARENA_ARRAY(&ui->memory, placed_body, scene->body_count),
        ARENA_ARRAY(&ui->memory, ui_rect,
                    2 * (scene->body_count + scene->fleet_count) + ROUTE_SAMPLES + 2),
        .zoom = zoom_of(camera->steps_in)};
    orbit_picture *picture = ARENA_ARRAY(&ui->memory, orbit_picture, 1);
    *picture = (orbit_picture){
        layout.bodies,
        scene->body_count,
        .star = {.at = {ui_middle(box).x + camera->pan.x, ui_middle(box).y + camera->pan.y},
                 .radius = ui_size(ui, 0, 15),
                 .world.color = scene->star_color},
        .flagship = ship_picture_of(scene->ship_type, scene->ship_look, false),
        .here = is_body(scene, scene->here) ? scene->here : ORBIT_NONE,
        .destination = is_body(scene, scene->destination) ? scene->destination : ORBIT_NONE};
    layout.taken[layout.taken_count++] = body_box(&picture->star);
    place_bodies(&layout, picture->star);
    picture->cramped = layout.cramped;
    if (!is_busy(&layout)) {
        place_fleets(&layout, picture);
    }

    bool has_route = picture->here != ORBIT_NONE && picture->destination != ORBIT_NONE;
    picture->flying = has_route && scene->flying;
    if (picture->flying) {
        picture->ship = along_route(picture, CLAMP_TO(scene->progress, 0, 1));
    }
    scene_draw(ui, box, 0, "[orbit]", (scene_picture){PICTURE_ORBIT, .orbit = picture});

    for (int i = 0; has_route && i < ROUTE_SAMPLES; i++) {
        placed_body mark = {along_route(picture, (double)i / ROUTE_SAMPLES),
                            .radius = ui_size(ui, 0, 2)};
        layout.taken[layout.taken_count++] = body_box(&mark);
    }
    int pointed = label_ports(&layout);
    if (has_route && scene->route_label) {
        ui_point middle = along_route(picture, 0.5);
        draw_label_beside(&layout, (ui_rect){middle.x, middle.y, 1, 1}, UI_INFO,
                          scene->route_label);
    }
    if (is_busy(&layout)) { // last, so that the crowd can't push a name away from its port
        place_fleets(&layout, picture);
    }
    for (int i = 0; i < scene->fleet_count; i++) {
        ui_rect ship = fleet_box(&layout, picture->fleets[i].at);
        bool is_rival = scene->fleets[i].is_rival;
        if (is_rival || !(layout.cramped || picture->busy) || ui_is_hovering(ui, ship)) {
            draw_label_beside(&layout, ship, is_rival ? UI_BAD : UI_INFO, scene->fleets[i].label);
        }
    }
    bool clicked = pointed != ORBIT_NONE && ui_take_click(ui, box);
    return (orbit_input){clicked ? pointed : ORBIT_NONE, clicked && ui->press.twice};
}
