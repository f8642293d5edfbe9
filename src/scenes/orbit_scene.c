#include "scenes/orbit_scene.h"

#include "base/array.h"
#include "base/looks.h"
#include "base/text.h"
#include "scenes/orbit_layout.h"

#include <math.h>

// Many fleets are drawn small, and named only under the pointer, or they would bury the ports.
enum { MOST_NAMED_FLEETS = 6 };
enum { LABEL_REACH = 6, MOST_NUDGES = 8, ROUTE_SAMPLES = 48, SPREADING_ROUNDS = 40 };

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

static ui_rect disc_box(const placed_body *body) {
    return box_around(body->at, 2 * body->radius + 1, 2 * body->radius + 1);
}

static bool has_rings(const placed_body *body) {
    return text_equal(looks_of_worlds[body->world.look], "ringed");
}

ui_rect orbit_body_box(const orbit_layout *layout, int index) {
    const placed_body *body = &layout->bodies[index];
    ui_rect box = ui_inset(disc_box(body), has_rings(body) ? -body->radius * 3 / 4 : 0, 0);
    int works = layout->scene->bodies[index].plots ? body->radius / 2 : 0;
    return (ui_rect){box.x, box.y - works, box.width, box.height + works};
}

bool orbit_is_free(const orbit_layout *layout, ui_rect place, ui_point owner) {
    for (int i = 0; i < layout->taken_count; i++) {
        if (ui_intersect(place, layout->taken[i]) && !ui_contains(layout->taken[i], owner)) {
            return false;
        }
    }
    return ui_encloses(layout->box, place);
}

static int radius_of(const orbit_layout *layout, const orbit_body *body) {
    const char *type = body->type ? body->type : "";
    int pixels = body->parent != ORBIT_NONE  ? 12
                 : strstr(type, "giant")     ? 31
                 : text_equal(type, "icy")   ? 18
                 : text_equal(type, "rocky") ? 22
                                             : 28;
    return (int)lround(pixels * layout->size);
}

// From the middle of its planet.
static int moon_reach(const orbit_layout *layout, const orbit_body *moon) {
    int ring = count_inside(layout->scene, moon->parent, moon->radius);
    return layout->ui->display->cells ? 2 + ring
                                      : radius_of(layout, &layout->scene->bodies[moon->parent]) +
                                            (int)((16 + 25 * ring) * layout->size);
}

static void move_to(placed_body *placed, double turns) {
    placed->at.x = placed->around.x + (int)lround(placed->orbit_radius.x * cos(2 * M_PI * turns));
    placed->at.y = placed->around.y - (int)lround(placed->orbit_radius.y * sin(2 * M_PI * turns));
}

static void set_in_orbit(orbit_layout *layout, int index, ui_point around, double across,
                         double down) {
    const orbit_body *body = &layout->scene->bodies[index];
    layout->bodies[index] =
        (placed_body){.around = around,
                      .orbit_radius = {(int)lround(across), (int)lround(down)},
                      .radius = radius_of(layout, body),
                      .world = world_picture_of(body->name, body->type, body->look, body->color)};
    move_to(&layout->bodies[index], body->turns);
}

static bool is_planet(const orbit_scene *scene, int index) {
    return !is_body(scene, scene->bodies[index].parent) && !is_star(&scene->bodies[index]);
}

typedef struct {
    placed_body *placed;
    double angle, room; // the second has space for its moons
} planet_on_rail;

static void push_apart(planet_on_rail *a, planet_on_rail *b) {
    ui_point first = a->placed->orbit_radius, second = b->placed->orbit_radius;
    double overlap = a->room + b->room -
                     hypot(first.x * cos(a->angle) - second.x * cos(b->angle),
                           first.y * sin(a->angle) - second.y * sin(b->angle));
    if (overlap > 0) {
        double push = copysign(overlap / 2, sin(a->angle - b->angle));
        a->angle += push / MAX(first.x, 1);
        b->angle -= push / MAX(second.x, 1);
    }
}

// Worlds are painted wider than the gaps between orbits, so they slide along them to make room.
static void spread_planets(orbit_layout *layout) {
    const orbit_scene *scene = layout->scene;
    planet_on_rail *planets = ARENA_ARRAY(&layout->ui->memory, planet_on_rail, scene->body_count);
    int count = 0;
    for (int i = 0; i < scene->body_count; i++) {
        int room = orbit_body_box(layout, i).width / 2;
        EACH_OF(moon, scene->bodies, scene->body_count) {
            if (moon->parent == i) {
                room = MAX(room, moon_reach(layout, moon) + radius_of(layout, moon));
            }
        }
        if (is_planet(scene, i)) {
            planets[count++] = (planet_on_rail){
                &layout->bodies[i], 2 * M_PI * scene->bodies[i].turns, room + 20 * layout->size};
        }
    }
    for (int round = 0; round < SPREADING_ROUNDS; round++) {
        for (int i = 0; i < count; i++) {
            for (int j = 0; j < i; j++) {
                push_apart(&planets[i], &planets[j]);
            }
        }
    }
    for (int i = 0; i < count; i++) {
        move_to(planets[i].placed, planets[i].angle / (2 * M_PI));
    }
}

static void take_room(orbit_layout *layout, int index) {
    placed_body *placed = &layout->bodies[index];
    // In cells, bodies are nudged apart, far enough for each to have its brackets.
    int margin = ui_size(layout->ui, 1, 0);
    int step = placed->at.x < placed->around.x ? -margin : margin;
    ui_rect room = ui_inset(orbit_body_box(layout, index), -margin, 0);
    for (int tries = 0;
         margin && tries < MOST_NUDGES && !orbit_is_free(layout, room, (ui_point){-1, -1});
         tries++) {
        step = ui_encloses(layout->box, ui_inset(room, -margin, 0)) ? step
               : room.x < ui_middle(layout->box).x                  ? margin
                                                                    : -margin;
        room.x += step;
        placed->at.x += step;
    }
    layout->taken[layout->taken_count++] = room;
}

static void place_bodies(orbit_layout *layout, placed_body *star, double zoom) {
    const orbit_scene *scene = layout->scene;
    ui_context *ui = layout->ui;
    bool cells = ui->display->cells;
    double down = (layout->box.height - 1) / 2.0 - ui_size_or(ui, 0, 26, 22);
    double across = (layout->box.width - 1) / 2.0 - ui_size_or(ui, 2, 30, 18);
    across = MAX(MIN(across, down * (cells ? 5 : 2.4)), 0);
    down = floor(CLAMP_TO(down, 0, across)) * zoom;
    across *= zoom;
    int rings = count_inside(scene, ORBIT_NONE, INT64_MAX);
    layout->cramped = cells && down < 0.75 * (rings + 0.6);
    double share = sqrt(across * down / MAX(scene->body_count, 1)); // of the sky, for each body
    layout->size = cells ? 0 : MIN(share / 80, 1.6 * ui->display->scale);
    star->radius = (int)(29 * layout->size);
    layout->taken[layout->taken_count++] = disc_box(star);

    double gap = cells ? 0.6 : MAX(0.6, rings * 0.32); // in rings, which leaves room for the star
    for (int i = 0; i < scene->body_count; i++) {
        layout->bodies[i] = *star;
        if (is_planet(scene, i)) {
            double out = (count_inside(scene, ORBIT_NONE, scene->bodies[i].radius) + 1 + gap) /
                         (rings + gap);
            set_in_orbit(layout, i, star->at, across * out, down * out);
        }
    }
    if (!cells) {
        spread_planets(layout);
    }
    for (int i = 0; i < scene->body_count; i++) {
        if (is_planet(scene, i)) {
            take_room(layout, i);
        }
    }
    for (int i = 0; i < scene->body_count; i++) {
        const orbit_body *moon = &scene->bodies[i];
        if (is_body(scene, moon->parent)) {
            int reach = moon_reach(layout, moon);
            set_in_orbit(layout, i, layout->bodies[moon->parent].at, reach, cells ? 1 : reach);
            take_room(layout, i);
        }
    }
}

ui_rect orbit_place_beside(orbit_layout *layout, ui_rect anchor, ui_point size, int most_reach) {
    static const ui_point sides[] = {{1, 0},  {-1, 0}, {0, 1},  {0, -1},
                                     {1, -1}, {1, 1},  {-1, 1}, {-1, -1}};
    ui_context *ui = layout->ui;
    ui_point middle = ui_middle(anchor);
    ui_point owner = ui->display->cells ? middle : (ui_point){-1, -1};
    int first = ui->display->cells ? 0 : 2; // a painted world has its name under it
    for (int reach = 0; reach < most_reach; reach++) {
        ui_rect ring = ui_inset(anchor, -ui_size_or(ui, 1 + reach, 5 + 7 * reach, 3 + 4 * reach),
                                -ui_size_or(ui, reach / 2, 4 + 7 * reach, 2 + 4 * reach));
        int xs[] = {ring.x - size.x, middle.x - size.x / 2, ring.x + ring.width};
        int ys[] = {ring.y - size.y, middle.y - size.y / 2, ring.y + ring.height};
        for (int i = 0; i < COUNT_OF(sides); i++) {
            ui_point side = sides[i < 4 ? (i + first) % 4 : i];
            ui_rect place = {xs[side.x + 1], ys[side.y + 1], size.x, size.y};
            // With a margin, or it could seem to name a body that it merely touches.
            if (orbit_is_free(layout, ui_inset(place, -ui_size(ui, 1, 2), 0), owner)) {
                layout->taken[layout->taken_count++] = place;
                return place;
            }
        }
    }
    return (ui_rect){0};
}

ui_rect orbit_label(orbit_layout *layout, ui_rect anchor, ui_style tone, const char *text) {
    ui_context *ui = layout->ui;
    ui_point size = ui_nameplate_size(ui, text);
    size.x = MIN(size.x, layout->box.width / 3);
    // Where room is short, an ordinary port is named only if the name can stand right by it.
    int reach = layout->cramped && tone == UI_PLAIN ? 1 : LABEL_REACH;
    reach = ui_is_compact(ui) && tone == UI_PLAIN ? 2 : reach;
    reach = ui_contains(layout->box, ui_middle(anchor)) ? reach : 0;
    ui_rect place = orbit_place_beside(layout, anchor, size, reach);
    ui_nameplate(ui, place, tone, text);
    return place;
}

// Draws the ports' labels, and gives the port under the pointer: by its label, or the nearest.
static int label_ports(orbit_layout *layout) {
    const orbit_scene *scene = layout->scene;
    ui_context *ui = layout->ui;
    int pointed = ORBIT_NONE;
    double nearest = ui_size(ui, 3, 16);
    // Two rounds, so that the ends of the route have first pick of the places.
    for (int turn = 0; turn < 2 * scene->body_count; turn++) {
        int i = turn % scene->body_count;
        ui_style tone = i == scene->destination ? UI_ACCENT : i == scene->here ? UI_GOOD : UI_PLAIN;
        if (!scene->bodies[i].label || (tone == UI_PLAIN) != (turn >= scene->body_count)) {
            continue;
        }
        const placed_body *body = &layout->bodies[i];
        ui_rect label =
            orbit_label(layout, orbit_body_box(layout, i), tone, scene->bodies[i].label);
        int down = (ui->pointer.y - body->at.y) * (ui->display->cells ? 2 : 1);
        double distance = ui_contains(label, ui->pointer)
                              ? 0
                              : hypot(ui->pointer.x - body->at.x, down) - body->radius;
        if (distance < nearest) {
            nearest = distance;
            pointed = i;
        }
    }
    return pointed;
}

// The terminal's traffic.

static ui_point between(const orbit_layout *layout, int from, int to, double progress) {
    assert(is_body(layout->scene, from) && is_body(layout->scene, to));
    ui_point start = layout->bodies[from].at, end = layout->bodies[to].at;
    progress = CLAMP_TO(progress, 0, 1);
    return (ui_point){start.x + (int)lround((end.x - start.x) * progress),
                      start.y + (int)lround((end.y - start.y) * progress)};
}

// A fleet that a body or another fleet would hide stands in the nearest free cell, unless there is
// a crowd of them.
static void place_fleets(orbit_layout *layout, orbit_picture *picture) {
    static const ui_point steps[] = {{0, 0},  {0, -1}, {0, 1},  {-1, -1}, {1, -1},
                                     {-1, 1}, {1, 1},  {-2, 0}, {2, 0},   {-2, -1},
                                     {2, -1}, {-2, 1}, {2, 1},  {0, -2},  {0, 2}};
    const orbit_scene *scene = layout->scene;
    placed_fleet *fleets = ARENA_ARRAY(&layout->ui->memory, placed_fleet, scene->fleet_count);
    for (int i = 0; i < scene->fleet_count; i++) {
        const orbit_fleet *fleet = &scene->fleets[i];
        ui_point at = between(layout, fleet->from, fleet->to, fleet->progress);
        for (int step = 0; step < (layout->busy ? 1 : COUNT_OF(steps)); step++) {
            fleets[i] =
                (placed_fleet){{at.x + steps[step].x, at.y + steps[step].y}, fleet->is_rival};
            if (orbit_is_free(layout, box_around(fleets[i].at, 1, 1), (ui_point){-1, -1})) {
                break;
            }
        }
        layout->taken[layout->taken_count++] = box_around(fleets[i].at, 1, 1);
    }
    picture->fleets = fleets;
    picture->fleet_count = scene->fleet_count;
}

// Gives the port under the pointer.
static int draw_in_cells(orbit_layout *layout, orbit_picture *picture) {
    const orbit_scene *scene = layout->scene;
    if (!layout->busy) {
        place_fleets(layout, picture);
    }
    bool has_route = picture->here != ORBIT_NONE && picture->destination != ORBIT_NONE;
    picture->flying = has_route && scene->flying;
    if (picture->flying) {
        picture->ship = between(layout, scene->here, scene->destination, scene->progress);
    }
    for (int i = 0; has_route && i < ROUTE_SAMPLES; i++) {
        layout->taken[layout->taken_count++] = box_around(
            between(layout, scene->here, scene->destination, (double)i / ROUTE_SAMPLES), 1, 1);
    }
    int pointed = label_ports(layout);
    if (has_route && scene->route_label) {
        orbit_label(layout, box_around(between(layout, scene->here, scene->destination, 0.5), 1, 1),
                    UI_INFO, scene->route_label);
    }
    if (layout->busy) { // last, so that the crowd can't push a name away from its port
        place_fleets(layout, picture);
    }
    for (int i = 0; i < scene->fleet_count; i++) {
        orbit_label_fleet(layout, &scene->fleets[i], box_around(picture->fleets[i].at, 1, 1));
    }
    return pointed;
}

void orbit_label_fleet(orbit_layout *layout, const orbit_fleet *fleet, ui_rect ship) {
    if (fleet->is_rival || !(layout->cramped || layout->busy) || ui_is_hovering(layout->ui, ship)) {
        ui_style rival_tone = layout->ui->display->cells ? UI_BAD : UI_WARNING;
        orbit_label(layout, ship, fleet->is_rival ? rival_tone : UI_INFO, fleet->label);
    }
}

// A zoomed map has worlds and lanes that reach past its sky.
static void clip_since(ui_context *ui, int first, ui_rect sky) {
    int kept = first;
    for (int i = first; i < LENGTH(ui->commands); i++) {
        draw_command command = ui->commands[i];
        ui_rect shown = ui_overlap(ui_is_empty(command.clip) ? command.box : command.clip, sky);
        command.clip = ui_encloses(shown, command.box) ? (ui_rect){0} : shown;
        if (!ui_is_empty(shown)) {
            ui->commands[kept++] = command;
        }
    }
    arrsetlen(ui->commands, (size_t)kept);
}

static int draw_in_pixels(orbit_layout *layout, const orbit_picture *picture, ui_rect sky) {
    int first = LENGTH(layout->ui->commands);
    orbit_traffic *traffic = orbit_draw_worlds(layout, picture);
    int pointed = label_ports(layout);
    orbit_draw_ships(traffic);
    clip_since(layout->ui, first, sky);
    return pointed;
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
    int most_taken = 3 * (scene->body_count + scene->fleet_count) + scene->flow_count +
                     scene->covered_count + ROUTE_SAMPLES + 4;
    orbit_layout layout = {ui,
                           box,
                           scene,
                           ARENA_ARRAY(&ui->memory, placed_body, scene->body_count),
                           ARENA_ARRAY(&ui->memory, ui_rect, most_taken),
                           .busy = scene->fleet_count > MOST_NAMED_FLEETS};
    bool fills_box = ui_is_empty(scene->sky);
    orbit_picture *picture = ARENA_ARRAY(&ui->memory, orbit_picture, 1);
    *picture = (orbit_picture){
        layout.bodies,
        scene->body_count,
        .star = {.at = {ui_middle(box).x + camera->pan.x, ui_middle(box).y + camera->pan.y},
                 .world.color = scene->star_color},
        .here = is_body(scene, scene->here) ? scene->here : ORBIT_NONE,
        .destination = is_body(scene, scene->destination) ? scene->destination : ORBIT_NONE,
        .zoomed = camera->steps_in > 0,
        .corner = fills_box ? ui_size(ui, 0, 14) : 0};
    place_bodies(&layout, &picture->star, zoom_of(camera->steps_in));
    picture->cramped = layout.cramped;
    for (int i = 0; i < scene->covered_count; i++) {
        layout.taken[layout.taken_count++] = scene->covered[i];
    }
    ui_rect sky = fills_box ? box : scene->sky;
    scene_draw(ui, sky, 0, "[orbit]", (scene_picture){PICTURE_ORBIT, .orbit = picture});
    int pointed = ui->display->cells ? draw_in_cells(&layout, picture)
                                     : draw_in_pixels(&layout, picture, sky);
    for (int i = 0; i < scene->covered_count; i++) {
        pointed = ui_contains(scene->covered[i], ui->pointer) ? ORBIT_NONE : pointed;
    }
    bool clicked = pointed != ORBIT_NONE && ui_take_click(ui, box);
    return (orbit_input){clicked ? pointed : ORBIT_NONE, clicked && ui->press.twice};
}
