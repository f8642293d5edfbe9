// The visible part of a floor scene, worked out once for both painters.
#pragma once

#include "base/arena.h"
#include "scenes/floor_scene.h"
#include "scenes/sprites.h"

enum { NO_STATUS = -1 };
enum { SMALLEST_MARKED_TILE = 22 }; // in pixels. Under that, parts have no figures or goods on them
enum { FLOOR_SMALLEST_ITEM_TILE = 6 }; // in pixels. Under that, the window shows no items

// Where the window writes a machine's percentage: wherever it hides no other machine.
typedef enum { FIGURE_ABOVE, FIGURE_BELOW, FIGURE_INSIDE } figure_place;

typedef enum { YIELD_BY_NOTHING, YIELD_BY_BEDS, YIELD_BY_HEAT } yield_cause;

// A part_effect, as far as it shows.
typedef struct {
    yield_cause yield_by;
    int yield, hides_yield;
    unsigned links;
    int foam_tile, collapses, tunnel_tiles, forbidden;
} placed_effect;

// With no padding or pointers, like those below, so that it can be hashed as bytes.
typedef struct {
    part_kind kind;
    ui_rect tiles;
    part_dir direction;
    int grade;
    unsigned feeds; // a bit for each direction in which lies a neighbour that feeds it
    unsigned joins; // the same for neighbours that it is joined to either way
    int dead_end;   // it is a belt that points at a part which takes nothing from it
    int status;     // a machine_status, or NO_STATUS
    int percent;    // negative for none
    ui_shape shape;
    uint32_t color;
    int rate, marked, fixed, smelts;
    figure_place figure;
    int abuts; // a machine stands just east of it
    scene_presence presence;
    char name[12]; // one word, or empty
    int look;      // in looks_of_machines; negative to go by its kind
    uint32_t trim;
    float onward;
    placed_effect rule;
    int resting, filled;
    char note[8];
} placed_part;

typedef struct {
    float x, y; // its middle, in tiles
    ui_shape shape;
    uint32_t color;
} placed_item;

typedef struct {
    floor_intake from;
    float age; // from 0 to 1
} placed_pop;

typedef enum { DEPOSIT_STONES, DEPOSIT_CROP, DEPOSIT_MEADOW, DEPOSIT_POOL } deposit_form;

typedef struct {
    ui_rect tiles;
    uint32_t color;
    deposit_form form;
} placed_deposit;

// A sprite that moves over the floor, and is no part of the factory.
typedef struct {
    float x, y, width, height; // the first two are of its middle
    sprite_look look;
    float opacity;
} placed_prop;

typedef struct {
    ui_point origin;       // where the floor's north-west corner is on screen
    ui_point tile_size;    // across and down
    ui_point tiles_a_cell; // in place of that, from far out in a terminal; otherwise zeroes
    int moving;            // the camera has yet to arrive
    ui_rect visible;       // tiles
    int width, height;
    int time_ms; // within a minute; 0 while nothing runs
    // In tiles, and empty when absent; so is the ghost's.
    ui_rect cursor, bottleneck, selection;
    placed_part ghost;
    int ghost_allowed, limit_is_mild;
    int still;       // for reduced motion: items and trains stand in the middles of their tiles
    float glide;     // a tile's exact size in pixels while the zoom is moving; 0 at rest
    int shows_rates; // otherwise only what is wrong is marked
    int shows_icons; // of recipes, over machines that are too small to show their own
} floor_view;

typedef struct {
    floor_view view;
    const placed_deposit *deposits;
    const placed_part *parts;
    const placed_item *items;
    int deposit_count, part_count, item_count;
    const floor_intake *intakes;
    const placed_pop *pops;
    int intake_count, pop_count;
    floor_ground ground;        // its plot is never empty
    const placed_prop *props;   // in tiles: ships, and their cargo
    const placed_prop *weather; // in pixels
    int prop_count, weather_count;
} floor_picture;

placed_part floor_place_part(const scene_part *part);
ui_rect floor_screen_box(const floor_view *view, ui_rect tiles);
// The same for a part, which if it is a train may be between tiles.
ui_rect floor_part_box(const floor_view *view, const placed_part *part);
double floor_tile_pixels(const floor_view *view);
int floor_item_size(const floor_view *view);
ui_rect floor_item_box(const floor_view *view, const placed_item *item);
// With no view, the prop is in pixels already.
ui_rect floor_prop_box(const floor_view *view, const placed_prop *prop);

// The side by which items enter a belt: from behind, unless it is a corner.
part_dir floor_belt_entry(const placed_part *belt);
// A bit for each direction in which its rails run.
unsigned floor_track_sides(const placed_part *track);
// The tile so many steps from one end of a tunnel toward the other.
ui_point floor_tunnel_tile(const placed_part *end, int steps);
// A full yield is worth showing only on a ghost.
bool floor_shows_yield(const placed_part *part);
ui_style floor_note_tone(const placed_part *part); // good only if it starts with a plus
formatted floor_rate_text(const placed_part *belt, const char *unit); // 20/min  6.7/min
ui_style scene_status_tone(int status);                               // of a placed part
ui_style floor_limit_tone(const floor_view *view);
ui_style scene_presence_tone(scene_presence presence);

// The order of painting. Items lie on the ground, under the machines.
typedef enum {
    FLOOR_LEVEL_GROUND,
    FLOOR_LEVEL_MACHINES,
    FLOOR_LEVEL_TRAINS,
    FLOOR_LEVEL_GHOSTS
} floor_level;
floor_level floor_level_of(const placed_part *part);

// Of all that the ground's picture depends on, wherever it is seen from.
uint64_t floor_ground_hash(const floor_picture *picture);

// Adds the scene's visible parts and items to a picture whose view is set.
void floor_fill_picture(floor_picture *picture, const floor_scene *scene, arena *memory);
// Adds to a filled picture its weather and its ships, and asks for the frames that they need.
void floor_enliven(ui_context *ui, ui_rect box, floor_picture *picture, const floor_scene *scene);
// Adds to a filled picture a pop for each item that has left a belt for a machine of late, which it
// notices by comparing each frame with the last.
void floor_notice_arrivals(floor_arrivals *memory, floor_picture *picture, int64_t now,
                           arena *frame);
