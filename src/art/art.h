// The game's pictures, drawn with Cairo onto any surface. They need no display.
#pragma once

#include "art/context.h"
#include "scenes/picture.h"

void art_surface(cairo_t *cairo, ui_rect box, surface_look look, uint32_t tone, double scale);
void art_bubble(cairo_t *cairo, ui_rect box, const bubble_picture *bubble, double scale);
void art_dial(cairo_t *cairo, ui_rect box, uint32_t tone, int percent);

void art_room(art_context *art, cairo_t *cairo, ui_rect box, const room_picture *room);
void art_port(art_context *art, cairo_t *cairo, ui_rect box, const port_picture *port);
void art_visitor(art_context *art, cairo_t *cairo, ui_rect box, const visitor_picture *visitor);
void art_cabinet(cairo_t *cairo, ui_rect box, double scale);
void art_shelf(art_context *art, cairo_t *cairo, ui_rect box, const shelf_picture *shelf,
               double scale);
void art_jar(art_context *art, cairo_t *cairo, ui_rect box, jar_look look, double squash);
void art_jar_glow(art_context *art, cairo_t *cairo, ui_rect box, uint32_t color);
void art_scenery(art_context *art, cairo_t *cairo, ui_rect box, sprite_look look, bool stretched);
void art_stars(art_context *art, cairo_t *cairo, ui_rect box);
void art_orbit(art_context *art, cairo_t *cairo, ui_rect box, const orbit_picture *orbit,
               double scale);
uint64_t art_orbit_key(const orbit_picture *orbit); // of all that art_orbit paints
void art_space(art_context *art, cairo_t *cairo, ui_rect box, const space_picture *space);
void art_lane(cairo_t *cairo, const space_lane *lane);
void art_berths(cairo_t *cairo, const battle_picture *battle, double scale);
void art_flow(art_context *art, cairo_t *cairo, ui_rect box, flow_picture flow, double scale);
void art_sparks(cairo_t *cairo, spark_shower shower, double scale);

void art_ship(art_context *art, cairo_t *cairo, ui_rect box, ship_picture ship);
// About the origin, 100 units long and heading along x, for a caller that turns it.
void art_draw_ship(cairo_t *cairo, ship_picture ship);
// Its rings and air reach to twice the radius.
void art_world(art_context *art, cairo_t *cairo, ui_point at, int radius, world_picture world);
void art_item(art_context *art, cairo_t *cairo, ui_rect box, ui_shape shape, uint32_t color);
// A part on the tiles that `box` covers, as it looks at that time.
void art_part(art_context *art, cairo_t *cairo, ui_rect box, const placed_part *part, int time_ms,
              double opacity);
// The same without its housing, for a hotbar.
void art_part_icon(art_context *art, cairo_t *cairo, ui_rect box, const placed_part *part,
                   double opacity);
// The ends of belt that reach in to a splitter or the like, a bit for each side that has one.
void art_belt_stubs(art_context *art, cairo_t *cairo, ui_rect box, unsigned sides);
void art_overview(art_context *art, cairo_t *cairo, ui_rect box, const overview_picture *overview);
void art_floor(art_context *art, cairo_t *cairo, const floor_picture *floor);
