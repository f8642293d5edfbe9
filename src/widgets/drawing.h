// What a frame gives a back end to paint: commands in order, each within its own box.
#pragma once

#include "widgets/scenes/battle_scene.h"
#include "widgets/scenes/floor_picture.h"
#include "widgets/scenes/jar_scene.h"
#include "widgets/scenes/portraits.h"

typedef enum {
    SURFACE_TOP_BAR,
    SURFACE_PANEL,
    SURFACE_SHADE, // dims what lies under a dialog
    SURFACE_DIALOG,
    SURFACE_NOTICE, // outlined in the command's tone
    SURFACE_BANNER, // tinted with it
    SURFACE_PRIMARY_BUTTON,
    SURFACE_BUTTON,
    SURFACE_DISABLED_BUTTON,
    SURFACE_KEY_CAP,
    SURFACE_TAB,
    SURFACE_OPTION,
    SURFACE_SLOT,
    SURFACE_FIELD,
    SURFACE_ROW,
    SURFACE_CELEBRATION,
} surface_kind;

typedef struct {
    surface_kind kind;
    bool hovered, pressed, focused, selected;
} surface_look;

typedef enum { MARK_DONE, MARK_TO_DO, MARK_DOT, MARK_CARET, MARK_RULE } mark_kind;

typedef struct {
    const double *heights; // from 0 to 1
    int count;
    double reference; // negative for none
} chart_picture;

typedef struct {
    ui_point at, around;   // itself, and the middle of its orbit
    ui_point orbit_radius; // across and down; 0 for a body with no orbit to draw
    int radius;
    world_picture world;
} placed_body;

typedef struct {
    ui_point at, from, to; // the last two are the same in port
    ship_picture flagship;
} placed_fleet;

typedef struct {
    const placed_body *bodies;
    int body_count;
    placed_body star;
    int here, destination;
    bool flying;
    bool cramped; // too few rows to tell every orbit from the next
    bool busy;    // so many fleets that they are drawn small
    ui_point ship;
    ship_picture flagship;
    const placed_fleet *fleets;
    int fleet_count;
} orbit_picture;

typedef struct {
    ui_rect box;
    ship_picture picture;
    int armored;
} placed_ship;

typedef struct {
    ui_point from, to;
    int ours, hit; // not bool, so that there is no padding to hash
} placed_beam;

typedef struct {
    placed_ship ships[2 * BATTLE_CELLS];
    placed_beam beams[2 * BATTLE_CELLS];
    int ship_count, beam_count;
    ui_rect berths[BATTLE_CELLS]; // where a ship may be put; empty during a fight
    ui_rect cursor, lifted;       // empty for none
} battle_picture;

typedef struct {
    float x, y, tail_x, tail_y;
    float fade; // from 0 to 1
    uint32_t color;
} placed_spark;

typedef struct {
    const placed_spark *sparks;
    int count;
} spark_shower;

typedef enum {
    DRAW_SURFACE,
    DRAW_TEXT, // already fitted: the box is its width and its line's height
    DRAW_MARK,
    DRAW_GAUGE,
    DRAW_SCROLLBAR,
    DRAW_CHART,
    DRAW_ICON,
    DRAW_PART,
    DRAW_GLOW, // stars, and the light behind a jar
    DRAW_JAR,
    DRAW_SKY,
    DRAW_LOGO,
    DRAW_ORBIT,
    DRAW_BATTLE,
    DRAW_FLOOR,
    DRAW_SHIP,
    DRAW_WORLD,
    DRAW_SPARKS,
} draw_kind;

typedef struct {
    draw_kind kind;
    ui_rect box;
    ui_style style;
    const char *text; // printable; NULL but for text and the logo
    union {
        double fade; // of text, from 0 to 1
        surface_look surface;
        mark_kind mark;
        struct {
            double fraction;
            int pips; // 0 for a plain bar
        } gauge;
        struct {
            double start, end;
        } scrollbar;
        chart_picture chart;
        ui_icon icon;
        placed_part part;
        uint32_t glow_color;
        struct {
            jar_look look;
            double squash; // 1 at its flattest; negative as it springs back
        } jar;
        const orbit_picture *orbit;
        const battle_picture *battle;
        const floor_picture *floor;
        ship_picture ship;
        world_picture world;
        spark_shower sparks;
    };
} draw_command;

typedef struct {
    const draw_command *commands;
    int count;
} draw_list;

// What a script may look for: a command's text, "[jar]", "[orbit]" or "[floor]". Otherwise NULL.
const char *draw_label(const draw_command *command);
