#include "scenes/fleet_scene.h"

#include "base/format.h"
#include "scenes/picture.h"
#include "widgets/context.h"
#include "widgets/figures.h"

#include <math.h>

// The hangar.

enum { DECK_PERCENT = 20 }; // of its height, as the sprite has it

// The good in a crate that is `share` of the way through what is aboard.
static ui_icon good_at(const hangar_look *ship, double share) {
    double total = 0;
    for (int i = 0; i < ship->load_count; i++) {
        total += (double)ship->loads[i].quantity;
    }
    total *= share;
    for (int i = 0; i < ship->load_count; i++) {
        total -= (double)ship->loads[i].quantity;
        if (total < 0) {
            return ship->loads[i].good;
        }
    }
    return (ui_icon){0};
}

// One object for each of `places` while they fit, and past that a share of as many as do.
static void draw_rack(ui_context *ui, ui_rect box, const hangar_look *ship, sprite_id object,
                      ship_fitting fitting, int64_t places) {
    int side = MIN(box.height, ui_size(ui, 0, 34));
    while (side > ui_size(ui, 0, 17) &&
           (int64_t)(box.width / side) * (box.height / side) < places) {
        side--;
    }
    int across = side > 0 ? box.width / side : 0;
    int count = across ? (int)MIN(places, (int64_t)across * (box.height / side)) : 0;
    int filled = ship->for_sale
                     ? count
                     : (int)ceil(count * (double)fitting.used / (double)MAX(fitting.most, 1));
    for (int i = 0; i < count; i++) {
        ui_rect place = {box.x + i % across * side, box.y + i / across * side, side, side};
        ui_sprite(ui, place, (sprite_look){i < filled ? object : SPRITE_SPACE_SOCKET});
        ui_icon good = object == SPRITE_SPACE_CRATE && i < filled
                           ? good_at(ship, (i + 0.5) / filled)
                           : (ui_icon){0};
        if (good.shape) {
            ui_icon_in(ui, ui_inset(place, side / 8, side / 8), good);
        }
    }
}

static void draw_fittings(ui_context *ui, ui_rect deck, const hangar_look *ship) {
    const struct {
        const char *title;
        sprite_id object;
        ship_fitting fitting;
        int64_t places;
    } racks[] = {
        // Holds run from ten units to most of a million.
        {"Hold", SPRITE_SPACE_CRATE, ship->hold, (int64_t)ceil(cbrt((double)ship->hold.most))},
        {"Modules", SPRITE_SPACE_MODULE, ship->modules, ship->modules.most},
        {"Lasers", SPRITE_SPACE_LASER, ship->lasers, ship->lasers.most},
    };
    for (int i = 0; i < COUNT_OF(racks); i++) {
        ui_rect column = ui_grid_column(ui, deck, i, COUNT_OF(racks));
        ship_fitting fitting = racks[i].fitting;
        const char *amount =
            ship->for_sale ? ui_format(ui, "%s", format_count(fitting.most).text)
            : i == 0
                ? ui_format(ui, "%d%%",
                            (int)ceil(100 * (double)fitting.used / (double)MAX(fitting.most, 1)))
                : ui_format(ui, "%" PRId64 "/%" PRId64, fitting.used, fitting.most);
        ui_line(ui, &column, UI_CAPTION | UI_MUTED, "%s %s", racks[i].title, amount);
        draw_rack(ui, column, ship, racks[i].object, fitting, racks[i].places);
    }
}

void ui_hangar(ui_context *ui, ui_rect box, const hangar_look *ship) {
    if (ui_is_empty(box)) {
        return;
    }
    ui_space(ui, box, ship->world, VIEW_FROM_HANGAR);
    ui_rect deck = ui_cut_bottom(&box, box.height * DECK_PERCENT / 100);
    int floor = box.y + box.height * 96 / 100;
    int length = MIN(box.width * 9 / 10, box.height * 74 / 100 * 104 / 60);
    ui_point at = {ui_middle(box).x - length / 20, floor - length * 41 / 100};
    ui_sprite(ui,
              (ui_rect){ui_middle(box).x - length * 2 / 5, floor - length / 5, length * 4 / 5,
                        length / 5},
              (sprite_look){SPRITE_SPACE_CRADLE});
    ship_picture picture = ship_picture_of(ship->type, ship->look, false);
    picture.parked = true;
    ui_ship_at(ui, at, length, picture);
    if (ship->damaged) {
        ui_sprite(ui, box_around((ui_point){at.x, at.y - length / 8}, length / 6, length / 6),
                  (sprite_look){SPRITE_SPACE_SMOKE});
    }
    ui_sprite(ui, (ui_rect){at.x + length * 2 / 5, floor - length / 6, length / 8, length / 6},
              (sprite_look){SPRITE_SPACE_MECHANIC});
    ui_rect words = ui_inset(box, ui_size(ui, 0, 14), box.height / 10);
    ui_line(ui, &words, (box.height > ui_size(ui, 0, 250) ? UI_TITLE : UI_STRONG) | UI_OUTLINED,
            "%s", ship->type);
    draw_fittings(ui,
                  ui_inset(deck, ui_size(ui, 0, 14),
                           deck.height > ui_size(ui, 0, 60) ? ui_size(ui, 0, 6) : 0),
                  ship);
}

// The route.

enum { EMPTY_LEG = 0x8A78B8 };

// Clockwise from the left.
static ui_point stop_place(ui_rect room, int stop, int count) {
    double angle = 2 * M_PI * stop / count;
    ui_point middle = ui_middle(room);
    return count == 1 ? middle
                      : (ui_point){middle.x - (int)lround(room.width / 2.0 * cos(angle)),
                                   middle.y - (int)lround(room.height / 2.0 * sin(angle))};
}

static space_lane leg_from(ui_rect room, int stop, int count, int further) {
    return lane_between(stop_place(room, stop, count), stop_place(room, stop + 1, count),
                        room.height * (count == 2 ? 0.45 : 0.1) - further);
}

static void draw_leg(ui_context *ui, ui_rect room, const route_look *route, int from) {
    const route_stop *stop = &route->stops[from];
    int width = ui_size(ui, 0, stop->good_count > 1 ? 14 : 22);
    for (int i = 0; i < stop->good_count; i++) {
        space_lane lane = leg_from(room, from, route->count, i * width * 5 / 4);
        lane.width = width;
        ui_lane_ribbon(ui, lane, stop->goods[i], false);
        ui_lane_goods(ui, &lane, stop->goods[i], NULL);
    }
    if (!stop->good_count) {
        space_lane lane = leg_from(room, from, route->count, 0);
        lane.width = ui_size(ui, 0, 4);
        lane.color = EMPTY_LEG;
        lane.dotted = true;
        ui_lane(ui, lane);
    }
}

void ui_route(ui_context *ui, ui_rect box, const route_look *route) {
    if (ui_is_empty(box) || !route->count) {
        return;
    }
    ui_space(ui, box, route->stops[0].world, VIEW_OPEN);
    int radius = MIN(box.height, box.width / 2) / (route->count > 2 ? 9 : 5);
    ui_rect room = ui_centered(
        box, MIN(box.width - 4 * radius, 4 * box.height),
        box.height - (route->count > 2 ? 2 * radius + ui_size(ui, 0, 50) : box.height / 3));
    for (int i = 0; route->count > 1 && i < route->count; i++) {
        draw_leg(ui, room, route, i);
    }
    for (int i = 0; i < route->count; i++) {
        const route_stop *stop = &route->stops[i];
        ui_point at = stop_place(room, i, route->count);
        ui_point size = ui_nameplate_size(ui, stop->name);
        ui_world_at(ui, at, radius, stop->world);
        ui_nameplate(ui,
                     box_around((ui_point){at.x, at.y + radius + size.y * 2 / 3}, size.x, size.y),
                     UI_PLAIN, stop->name);
    }
    if (route->stop >= 0) {
        space_lane lane = leg_from(room, route->stop, route->count, 0);
        double progress = 0.16 + 0.68 * route->progress; // clear of both worlds
        ship_picture ship = ship_on_lane(route->ship, &lane, progress);
        ship.parked = route->progress <= 0;
        ui_ship_at(ui, lane_point(&lane, progress), MIN(box.height * 2 / 5, ui_size(ui, 0, 100)),
                   ship);
    }
}
