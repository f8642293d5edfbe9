// What the painters of a floor share. art_floor lays their work down in order.
#pragma once

#include "art/art.h"
#include "scenes/sprites.h"

enum { SMALLEST_DRAWN_TILE = 12 }; // and under that, they are flat blocks
enum { ART_MEADOW = 0x8CB256 };

void art_ground(art_context *art, cairo_t *cairo, const floor_picture *floor); // fills the clip
uint32_t art_ground_color(const floor_ground *ground);                         // of its open tiles

// The sizes of tile that have been noted under hash_int(subject, size), the nearest first.
enum { MOST_NOTED_SIZES = 8 };
int art_noted_sizes(art_context *art, uint64_t subject, double tile, int sizes[MOST_NOTED_SIZES]);

// From far out: parts as flat blocks, and over them what the machines make.
void art_far_parts(art_context *art, cairo_t *cairo, const floor_picture *floor);
void art_far_icons(art_context *art, cairo_t *cairo, const floor_picture *floor);

void art_ghost(art_context *art, cairo_t *cairo, ui_rect box, const placed_part *part);
void art_floor_marks(art_context *art, cairo_t *cairo, const floor_picture *floor);

// A sprite whose first three tints are one colour, lit and shaded. The fourth is a machine's food,
// or a good's rim.
static inline sprite_look art_painted(sprite_id id, uint32_t color, uint32_t fourth) {
    return (sprite_look){id,
                         {color, ui_mix_colors(color, ART_WHITE, 0.55),
                          ui_mix_colors(color, ART_SHADOW, 0.38), fourth}};
}

uint32_t art_part_color(const placed_part *part); // its enamel, or its rails
uint32_t art_machine_enamel(const placed_part *part);

// A miner, crafter or generator, or any part that content gives a machine's look.
bool art_is_machine(const placed_part *part);
// `bare` leaves out what it stands on, and keeps within the box.
void art_machine(art_context *art, cairo_t *cairo, ui_rect box, const placed_part *part,
                 int time_ms, double opacity, bool bare);

// What the world's rule does to a part: on the ground under all parts, and over them all.
void art_effect_under(art_context *art, cairo_t *cairo, const floor_picture *floor,
                      const placed_part *part);
void art_effect_over(art_context *art, cairo_t *cairo, const floor_view *view,
                     const placed_part *part);

// items.c: a good as it lies on a belt.
void art_carried_item(art_context *art, cairo_t *cairo, ui_rect box, const placed_item *item);
