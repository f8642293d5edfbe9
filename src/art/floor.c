// The factory floor, layer by layer, at any zoom.
#include "art/floor.h"

#include "art/sprites.h"
#include "base/array.h"
#include "base/hash.h"

static void draw_items(art_context *art, cairo_t *cairo, const floor_picture *floor) {
    for (int i = 0; i < floor->item_count; i++) {
        const placed_item *item = &floor->items[i];
        art_carried_item(art, cairo, floor_item_box(&floor->view, item), item);
    }
}

static void sketch_ripple(cairo_t *cairo, art_context *art, ui_point size, const void *color) {
    (void)art;
    cairo_translate(cairo, size.x / 2.0, size.y / 2.0);
    cairo_scale(cairo, size.x / 20.0, size.y / 20.0);
    for (int ray = 0; ray < 8; ray++) {
        art_line(cairo, 6.5, 0, 9, 0);
        cairo_rotate(cairo, M_PI_4);
    }
    art_stroke(cairo, ui_mix_colors(*(const uint32_t *)color, ART_WHITE, 0.5), 1.4);
}

// The item hops on to the machine's edge, swells, and vanishes in a ring of rays.
static void draw_pop(art_context *art, cairo_t *cairo, const floor_view *view,
                     const placed_pop *pop) {
    const floor_intake *from = &pop->from;
    ui_point step = part_dir_step(from->direction);
    ui_point at = ui_middle(floor_screen_box(view, (ui_rect){from->tile.x, from->tile.y, 1, 1}));
    int along = (int)(view->tile_size.x * 0.55 * MIN(pop->age / 0.35, 1));
    ui_rect point = {at.x + step.x * along, at.y + step.y * along};
    double burst = MAX(pop->age - 0.35, 0) / 0.65;
    double swell = burst > 0 ? 1.3 * MAX(1 - 2 * burst, 0) : 1 + 0.3 * pop->age / 0.35;
    int half = (int)(floor_item_size(view) * swell / 2);
    art_item(art, cairo, ui_inset(point, -half, -half), from->shape, from->color);
    if (burst > 0) {
        half = (int)(floor_item_size(view) * (0.55 + 0.45 * burst));
        art_stamp(art, cairo, ui_inset(point, -half, -half),
                  (art_sprite){sketch_ripple, &from->color, from->color}, 1 - burst * burst);
    }
}

static void draw_level(art_context *art, cairo_t *cairo, const floor_picture *floor,
                       floor_level level) {
    for (int i = 0; i < floor->part_count; i++) {
        const placed_part *part = &floor->parts[i];
        floor_level own = floor_level_of(part);
        bool has_stubs = level == FLOOR_LEVEL_GROUND && own == FLOOR_LEVEL_MACHINES &&
                         part_kind_carries(part->kind);
        if (own != level && !has_stubs) {
            continue;
        }
        ui_rect box = floor_part_box(&floor->view, part);
        if (has_stubs) {
            art_belt_stubs(art, cairo, box, part->joins);
        } else if (level == FLOOR_LEVEL_GHOSTS) {
            art_ghost(art, cairo, box, part);
        } else {
            art_part(art, cairo, box, part, floor->view.time_ms, 1);
        }
    }
}

static void draw_props(art_context *art, cairo_t *cairo, const floor_view *view,
                       const placed_prop *props, int count) {
    EACH_OF(prop, props, count) {
        art_stamp_sprite(art, cairo, floor_prop_box(view, prop), prop->look, prop->opacity);
    }
}

static void sketch_lamplight(cairo_t *cairo, art_context *art, ui_point size, const void *subject) {
    (void)art, (void)subject;
    cairo_scale(cairo, size.x / 2.0, size.y / 2.0);
    art_glow(cairo, 1, 1, 1, 0xFFC878, 0.5);
}

// On a dark world, each machine stands in a pool of its own light.
static void draw_lamplight(art_context *art, cairo_t *cairo, const floor_picture *floor) {
    int biome = floor_biome(&floor->ground), reach = floor->view.tile_size.x * 5 / 4;
    if (biome != TERRAIN_DEEP && biome != TERRAIN_NIGHT && biome != BIOME_LAVA) {
        return;
    }
    EACH_OF(part, floor->parts, floor->part_count) {
        if (part->presence == SCENE_BUILT && part_kind_has_recipe(part->kind) && !part->resting) {
            art_stamp(art, cairo, ui_inset(floor_part_box(&floor->view, part), -reach, -reach),
                      (art_sprite){sketch_lamplight}, 1);
        }
    }
}

static void draw_near(art_context *art, cairo_t *cairo, const floor_picture *floor) {
    draw_lamplight(art, cairo, floor);
    for (int i = 0; i < floor->part_count; i++) {
        art_effect_under(art, cairo, floor, &floor->parts[i]);
    }
    art_effect_under(art, cairo, floor, &floor->view.ghost);
    draw_level(art, cairo, floor, FLOOR_LEVEL_GROUND);
    draw_items(art, cairo, floor);
    draw_level(art, cairo, floor, FLOOR_LEVEL_MACHINES);
    for (int i = 0; i < floor->pop_count; i++) {
        draw_pop(art, cairo, &floor->view, &floor->pops[i]);
    }
    draw_level(art, cairo, floor, FLOOR_LEVEL_TRAINS);
}

// All that stands on the ground, as if a tile had that many pixels, and the floor began at (0, 0).
static void draw_works(art_context *art, cairo_t *cairo, floor_picture floor, int tile) {
    floor.view.origin = (ui_point){0};
    floor.view.tile_size = (ui_point){tile, tile};
    floor.view.glide = 0;
    if (tile >= SMALLEST_DRAWN_TILE) {
        draw_near(art, cairo, &floor);
    } else {
        art_far_parts(art, cairo, &floor);
        draw_items(art, cairo, &floor);
    }
    draw_level(art, cairo, &floor, FLOOR_LEVEL_GHOSTS);
    draw_props(art, cairo, &floor.view, floor.props, floor.prop_count);
    if (tile < SMALLEST_MARKED_TILE) {
        art_far_icons(art, cairo, &floor);
    }
    art_floor_marks(art, cairo, &floor);
}

// Choosing the size at which to bake.

// While the zoom glides, sprites are baked only at these sizes, and stretched a little.
static int nearest_rung(double tile) {
    static const int rungs[] = {2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192};
    int i = 0;
    while (i + 1 < COUNT_OF(rungs) && rungs[i] * 1.15 < tile) {
        i++;
    }
    return rungs[i];
}

int art_noted_sizes(art_context *art, uint64_t subject, double tile, int sizes[MOST_NOTED_SIZES]) {
    int count = 0, below = (int)tile, above = below + 1;
    while (count < MOST_NOTED_SIZES && (below >= 1 || above <= 4 * tile)) {
        bool go_up = above <= 4 * tile && above * below < tile * tile;
        int size = go_up ? above++ : below--;
        if (art_has_note(art, hash_int(subject, size))) {
            sizes[count++] = size;
        }
    }
    return count;
}

// Until all the sprites of a new size are baked, which takes a few frames, an old size stands in.
static int ready_size(art_context *art, cairo_t *cairo, const floor_picture *floor) {
    const floor_view *view = &floor->view;
    int wanted = view->glide > 0 ? nearest_rung(view->glide) : view->tile_size.x;
    uint64_t subject = hash_int(hash_text(0, "works"), floor->ground.seed);
    int sizes[MOST_NOTED_SIZES];
    if (art_is_hurried(art) && !art_has_note(art, hash_int(subject, wanted)) &&
        art_noted_sizes(art, subject, floor_tile_pixels(view), sizes)) {
        art_begin_rehearsal(art, cairo);
        draw_works(art, cairo, *floor, wanted);
        wanted = art_end_rehearsal(art) ? wanted : sizes[0];
    }
    art_note(art, hash_int(subject, wanted));
    return wanted;
}

void art_floor(art_context *art, cairo_t *cairo, const floor_picture *floor) {
    const floor_view *view = &floor->view;
    int tile = ready_size(art, cairo, floor);
    art_ground(art, cairo, floor);

    cairo_save(cairo);
    cairo_translate(cairo, view->origin.x, view->origin.y);
    cairo_scale(cairo, floor_tile_pixels(view) / tile, floor_tile_pixels(view) / tile);
    art_begin_batch(art, cairo);
    draw_works(art, cairo, *floor, tile);
    art_end_batch(art);
    cairo_restore(cairo);

    art_begin_batch(art, cairo);
    draw_props(art, cairo, NULL, floor->weather, floor->weather_count);
    art_end_batch(art);
}
