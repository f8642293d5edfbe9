// The pictures that lead a fleet's pages: a ship in its hangar, and a route as a little map.
// Only the window shows them, and an empty box is left alone.
#pragma once

#include "scenes/portraits.h"

typedef struct {
    int64_t used, most;
} ship_fitting;

typedef struct {
    ui_icon good;
    int64_t quantity;
} hold_load;

typedef struct {
    const char *type, *look;
    world_picture world; // outside the window
    ship_fitting hold, modules, lasers;
    const hold_load *loads; // which share what is used of the hold
    int load_count;
    bool damaged;
    bool for_sale; // so it shows all that the ship can take
} hangar_look;

void ui_hangar(ui_context *ui, ui_rect box, const hangar_look *ship);

enum { ROUTE_MOST_STOPS = 8, ROUTE_MOST_GOODS = 3 };

typedef struct {
    const char *name;
    world_picture world;
    ui_icon goods[ROUTE_MOST_GOODS]; // aboard as the fleet leaves
    int good_count;
} route_stop;

typedef struct {
    route_stop stops[ROUTE_MOST_STOPS]; // in a loop
    int count;
    ship_picture ship;
    int stop;        // where the fleet is, or has left; negative if it is off its route
    double progress; // toward the next; 0 in port
} route_look;

void ui_route(ui_context *ui, ui_rect box, const route_look *route);
