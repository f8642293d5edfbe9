// A factory floor as it is to be shown, in tiles: x grows east and y south.
#pragma once

#include "factory/view.h"
#include "scenes/floor_ground.h"
#include "scenes/floor_port.h"
#include "widgets/ui.h"

// All but the first are ghosts: waiting to be built, or in the player's hand.
typedef enum { SCENE_BUILT, SCENE_PLANNED, SCENE_FITS, SCENE_REFUSED } scene_presence;

typedef struct {
    part_kind kind; // a crafter is a smelter if one tile long, else an assembler
    ui_point tile;  // its north-west one
    part_dir direction;
    int length; // in tiles; 0 counts as 1
    int grade;  // 0, 1 or 2: belt, fast belt, express belt; assembler, advanced assembler
    bool has_status;
    machine_status status;
    bool has_percent;
    int percent;
    ui_icon product; // what it makes or supplies, if anything
    int rate;        // in tenths a minute, written beside a belt unless it is 0
    bool marked;     // as a lesser bottleneck
    bool smelts;     // a smelter, however long
    bool fixed;      // bolted down
    scene_presence presence;
    const char *name; // for the terminal, where its kind's would mislead; may be NULL
    const char *look; // a machine's picture, as content names it; otherwise it goes by its kind
    uint32_t trim;    // its colour, or 0 for that of its picture
    int width;        // in tiles across its direction; 0 counts as 1
    double onward;    // of a train: from 0 to 1 of the way to the tile ahead
    part_effect effect;
    bool hides_yield;
    bool resting;     // a gate that is shut, a vine out of season, or a bed that serves nothing
    int filled;       // of a buffer, in percent
    const char *note; // a few characters on a badge, such as "+15%"; may be NULL
} scene_part;

typedef struct {
    ui_point tile;
    double progress; // 0 is the middle of the tile that it came from, 1 the middle of this one
    ui_icon icon;
    bool has_entry; // otherwise it came along the belt
    part_dir entry;
} scene_item;

typedef struct {
    ui_rect tiles;
    ui_icon icon;
    const char *label;
} scene_deposit;

// Words about what is at the cursor: a card in a corner of the window, and rows under the floor in
// the terminal. '\n' parts the lines of `detail`, the most pressing first.
typedef struct {
    const char *title, *detail;
    ui_style tone;
    bool at_cursor;    // the card goes beside the cursor
    const char *label; // a few words by what is in hand, in the window; may be NULL
} scene_tip;

// What a starved machine lacks, for a label in the window.
enum { FLOOR_MOST_WANTS = 4 };
typedef struct {
    ui_rect tiles;
    ui_icon icon;
    const char *words;
} scene_want;

enum { FLOOR_MOST_PINS = 3 };

// Zeroed, there are no seasons.
typedef struct {
    bool in_flower;
    int seconds_left, seconds; // until it turns, and from when it last did
} scene_season;

// Nothing in it needs to outlive the call to ui_floor.
typedef struct {
    int width, height;
    const scene_deposit *deposits;
    const scene_part *parts;
    const scene_item *items;
    int deposit_count, part_count, item_count;
    bool shrunk;  // a tile stands for several, so what looks like a dead end may be none
    bool running; // belts and machines move, and frames are asked for

    floor_ground ground;
    floor_port port; // for as many pads as the ground has
    bool shows_rates;

    // Each may be NULL.
    const ui_point *cursor; // the view follows it when it moves
    const scene_part *ghost;
    const ui_point *bottleneck; // ringed, with the callout beside it
    bool limit_is_mild;         // the floor delivers, and only could deliver more
    const char *callout_title, *callout_detail;
    const scene_tip *tip;
    const scene_want *wants;
    int want_count;
    ui_point pins[FLOOR_MOST_PINS]; // tiles that words name as "3,4", and that are tagged so
    int pin_count;

    ui_rect selection; // in tiles; may be empty
    ui_rect built;     // in tiles; a new camera closes in on it, unless it is empty
    bool overview;     // all of the floor shows at first, in cells as a thumbnail if it is large
    bool fitted;       // a new camera draws back as far as it must to show all of the floor
    bool ghost_allowed;
    bool drag_pans; // the left button pans, as the middle one always does
} floor_scene;

enum { FLOOR_MOST_INTAKES = 192, FLOOR_MOST_POPS = 64 };

// A belt that ends at a machine, and what is on it.
typedef struct {
    ui_point tile;
    part_dir direction;
    ui_shape shape;
    uint32_t color;
    float progress;
} floor_intake;

// What the last frame showed, so that an item can pop as it goes in.
typedef struct {
    int64_t seen_at;
    floor_intake intakes[FLOOR_MOST_INTAKES];
    struct {
        floor_intake from;
        int64_t over_at;
    } pops[FLOOR_MOST_POPS];
    int intake_count, next_pop;
} floor_arrivals;

typedef struct {
    double x, y; // the point in the middle of the box, in tiles
    double tile; // the width of one, in pixels or cells
} floor_aim;

typedef struct {
    floor_aim from, to;
    int64_t began_at;
} floor_glide;

typedef struct {
    ui_rect box, screen;
    floor_aim aim;
    bool cells;
} floor_setting;

// Kept by the caller, who moves it through floor_camera.h. Zeroed, it frames the floor.
typedef struct {
    bool placed;
    floor_aim aim, shown; // where it is going, and where it has got to
    floor_glide glide;
    floor_setting last; // of the last frame
    ui_rect framed;     // the tiles that it first showed whole
    bool steered;       // by the player, since then
    bool holds_still;   // the floor keeps its place on the screen when its box changes

    int steps_in;
    enum { CAMERA_STAYS, CAMERA_TILE, CAMERA_WHOLE } wish;
    ui_point wished;

    ui_point followed, pointed, grabbed;
    bool dragging;
    ui_rect seen; // the tiles last in view. A scene may leave out what lies over 2 tiles beyond
    floor_arrivals arrivals;
} floor_camera;

typedef enum {
    FLOOR_INPUT_NONE,
    FLOOR_INPUT_POINTED, // at another tile, with no button down
    FLOOR_INPUT_PRESSED,
    FLOOR_INPUT_DRAGGED, // always one step, to a neighbour of `from`, however fast the mouse went
    FLOOR_INPUT_RELEASED,
} floor_input_kind;

typedef struct {
    floor_input_kind kind;
    ui_point tile, from; // within the floor
    part_dir heading;
    bool secondary; // with the right button
} floor_input;

// Pans and zooms by mouse. The keys are the caller's, who moves the cursor or the camera.
// It lies beneath the panels that this frame has floated.
floor_input ui_floor(ui_context *ui, ui_rect box, const floor_scene *scene, floor_camera *camera);
// A ring that is `share` full, round a good's picture. It is for the window.
void ui_dial(ui_context *ui, ui_rect box, ui_style tone, double share, ui_icon icon);
// How long a vine has left. It floats at the top left, or in cells takes a row.
void ui_season(ui_context *ui, ui_rect *area, scene_season season);
// A still picture of all its parts, as large as the box allows. Scenes of one size come out at one
// scale.
void ui_floor_thumbnail(ui_context *ui, ui_rect box, const floor_scene *scene);
