// A port, with the captain's ship on its pad. Only the window shows it.
#pragma once

#include "scenes/portraits.h"
#include "scenes/sprites.h"

typedef struct {
    const char *look;      // one of looks_of_ports; with none, the rest make its picture
    const char *type;      // of the port, such as "dome"
    const char *rule_kind; // of its plots
    const char *trade;     // its highest rating, such as "mining"
    world_picture world, parent;
    bool has_parent, is_giant, has_pirates, has_yacht;
} port_look;

typedef struct {
    const char *name, *passenger; // the second is a face; with no name, there is no ship
    ship_picture picture;
    double height; // from 0 on the pad to 1 far above it
} visitor_look;

// It fills the box. Panels may cover the lowest `covered` of it, and the rest shows the whole port.
// True when it is clicked, if it is a `link`.
bool ui_port(ui_context *ui, ui_rect box, int covered, port_look port, visitor_look ship,
             bool link);

// A contract's card, which gives the space inside. Ask about a click after its buttons have.
ui_rect ui_offer_card(ui_context *ui, ui_rect box, bool chosen);
bool ui_offer_card_clicked(ui_context *ui, ui_rect box);
// What a contract's card shows: its good, on a stand of that sprite. The number picks a wall.
void ui_offer_picture(ui_context *ui, ui_rect box, sprite_id stand, ui_icon good, int64_t number);

// For the painter, with no padding or pointers, so that they can be hashed as bytes.

#define NO_SPRITE SPRITE_COUNT

// A port is drawn in the units of assets/art/ports.svg, with y = 0 on the deck. The town keeps to
// the left of its stage and the vista to the right, so a narrow stage overlaps them.
enum { WHOLE_STAGE = 1280, NARROWEST_STAGE = 800, STAGE_HEIGHT = 335, BELOW_DECK = 30 };

typedef struct {
    sprite_id town, vista, land, landmark; // all but the first may be NO_SPRITE
    uint32_t zenith, sky, horizon, ground;
    world_picture globe;
    int globe_radius; // 0 for none
    int stars, pirates, yacht;
    int deck, corner; // in pixels
    float unit;       // likewise
    float right, pad; // where the vista ends, and the middle of the pad, in units
} port_picture;

typedef struct {
    ship_picture ship;
    int is_runabout, has_passenger, burning;
    char name[64];
} visitor_picture;
