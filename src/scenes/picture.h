// What the scenes give a back end to paint, as the picture of a draw command.
#pragma once

#include "scenes/battle_scene.h"
#include "scenes/floor_overview.h"
#include "scenes/flow_scene.h"
#include "scenes/jar_scene.h"
#include "scenes/kitchen_scene.h"
#include "scenes/port_scene.h"
#include "scenes/portraits.h"
#include "scenes/space_scene.h"
#include "scenes/sprites.h"
#include "widgets/drawing.h"

typedef struct {
    ui_point at, around;   // itself, and the middle of its orbit
    ui_point orbit_radius; // across and down; 0 for a body with no orbit to draw
    int radius;
    world_picture world;
} placed_body;

typedef struct {
    ui_point at;
    bool is_rival;
} placed_fleet;

// The terminal paints all of this. The window paints the sky, the star and the planets' orbits, and
// gets what moves as commands of their own.
typedef struct {
    const placed_body *bodies;
    int body_count;
    placed_body star;
    int here, destination;
    bool flying;
    bool cramped; // too few rows to tell every orbit from the next
    bool zoomed;
    int corner;
    ui_point ship;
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
    int ours; // not bool, so that there is no padding to hash
} placed_beam;

// Ships and beams are for the terminal, and berths for the window.
typedef struct {
    placed_ship ships[2 * BATTLE_CELLS];
    placed_beam beams[2 * BATTLE_CELLS];
    int ship_count, beam_count;
    ui_rect berths[BATTLE_CELLS]; // where a ship may be put; empty during a fight
    ui_rect cursor, lifted;       // empty for none
} battle_picture;

// It points at what lies above or below its body. The command's box has room for its shadow.
enum { BUBBLE_SIGN_WIDTH = 32 };
typedef struct {
    ui_rect body;
    int points_at; // across the screen
    ui_style sign; // the tone of the funnel at its left, or 0 for none
} bubble_picture;

typedef enum {
    PICTURE_PART,
    PICTURE_GLOW, // stars, and the light behind a jar
    PICTURE_JAR,
    PICTURE_SKY, // the terminal's title screen
    PICTURE_SCENERY,
    PICTURE_STRETCHED,
    PICTURE_LOGO, // of the command's text
    PICTURE_ORBIT,
    PICTURE_BATTLE,
    PICTURE_SPACE,
    PICTURE_LANE,
    PICTURE_FLOOR,
    PICTURE_OVERVIEW,
    PICTURE_BUBBLE,
    PICTURE_DIAL, // a ring, filled in the command's tone
    PICTURE_SHIP,
    PICTURE_WORLD,
    PICTURE_SPRITE,
    PICTURE_ROOM,
    PICTURE_CABINET,
    PICTURE_SHELF,
    PICTURE_FLOW,
    PICTURE_PORT,
    PICTURE_VISITOR, // the captain's ship, in a port
} picture_kind;

typedef struct scene_picture {
    picture_kind kind;
    union {
        placed_part part;
        uint32_t glow_color;
        struct {
            jar_look look;
            double squash; // 1 at its flattest; negative as it springs back
        } jar;
        const orbit_picture *orbit;
        const battle_picture *battle;
        const floor_picture *floor;
        const overview_picture *overview;
        bubble_picture bubble;
        int dial_percent;
        space_picture space;
        space_lane lane;
        ship_picture ship;
        world_picture world;
        sprite_look sprite;
        flow_picture flow;
        room_picture room;
        shelf_picture shelf;
        port_picture port;
        visitor_picture visitor;
    };
} scene_picture;

// The label, which may be NULL, is what a script knows it by, such as "[jar]".
void scene_draw(ui_context *ui, ui_rect box, ui_style tone, const char *label,
                scene_picture picture);
// The floor that the command draws, or NULL.
const floor_picture *drawn_floor(const draw_command *command);
