// A layout of parts with nothing on it: what players save, share and measure.
#pragma once

#include "factory/design_document.h"
#include "factory/part.h"

enum {
    DESIGN_MAX_PARTS = 1200000,
    DESIGN_MAX_TRACK = 20000, // tiles, with stations and trains
    DESIGN_MAX_TRAINS = 64,
    DESIGN_MAX_BYTES = 128 << 20,
    DESIGN_MAX_SUPPLY_CAPS = 32,
};

// What the test bench holds back. Zeroed, it holds back nothing.
typedef struct {
    bool power_capped;
    int32_t power; // the free supply; solar panels and generators add to it
    int supply_count;
    item_count supplies[DESIGN_MAX_SUPPLY_CAPS]; // a minute, for all supplies of the item together
    // With none, the bench takes those that the design's recipes need. The ground is a plot's or a
    // puzzle's: it is never stored, and is left behind when the design moves.
    plot_rules rules;
} design_caps;

typedef struct {
    char name[256];
    design_caps caps;
    factory_part *parts; // an stb_ds array
    bool helped;         // built in a puzzle with the advice's fixes, so it competes for nothing
} factory_design;

factory_design design_copy(const factory_design *design);
void design_free(factory_design *design);
// In parts, their order and caps; the name and the mark of help are not compared.
bool design_equal(const factory_design *a, const factory_design *b);

// NULL if the item has no cap.
const item_count *design_supply_cap(const design_caps *caps, item_id item);

// Keeps count of what has a limit, as parts come and go, and refuses to pass one.
typedef struct {
    int parts, track, trains;
} design_census;
bool design_count_part(design_census *census, part_kind kind, int change, reason *why);

// Checks every part, the limits, and that no two parts overlap. Reasons name the entity.
bool design_check(const content *data, const factory_design *design, reason *why);

// These check the design too. On failure there is nothing to free.
bool design_from_document(const content *data, const design_document *document, factory_design *out,
                          reason *why);
bool design_from_json(const content *data, const json_t *root, factory_design *out, reason *why);
bool design_from_text(const content *data, const char *text, factory_design *out, reason *why);
// As design_from_document, in steps: call it for each batch in turn.
bool design_read_batch(const content *data, const design_document *document, int index,
                       factory_design *out, reason *why);
json_t *design_to_json(const content *data, const factory_design *design);

grid_rect design_bounds(const content *data, const factory_design *design); // empty with no parts
void design_move(factory_design *design, int east, int south);
void design_move_to_origin(const content *data, factory_design *design);
// Mirrors it east to west, about the tile (0, 0).
void design_flip(const content *data, factory_design *design);
// Turns it a quarter clockwise about the tile (0, 0).
void design_turn(const content *data, factory_design *design);
