// Lays the ground from patches that are baked once. On a screen only a few are baked in a frame,
// and until then patches of other sizes are stretched over the gaps.
#include "art/ground.h"

#include "base/hash.h"

enum { PATCH_PIXELS = 288, FEW_PATCHES = 4, SMALLEST_ROUGH_TILE = 2 };

typedef struct {
    art_context *art;
    cairo_t *cairo;
    const floor_picture *floor;
    uint64_t hash;
    int sizes[MOST_NOTED_SIZES + 1]; // of tile, at which there are patches; the best first
    int size_count;
} ground_painter;

typedef struct {
    const floor_picture *floor;
    ui_rect tiles; // from the plot's corner
    int pixels;
} patch_subject;

static void sketch_patch(cairo_t *cairo, art_context *art, ui_point size, const void *subject) {
    (void)size;
    const patch_subject *shown = subject;
    ground_patch patch = {art,
                          cairo,
                          shown->floor,
                          shown->floor->ground,
                          shown->tiles,
                          shown->pixels,
                          art_ground_color(&shown->floor->ground)};
    patch.ground.plot.x = patch.ground.plot.y = 0;
    ground_draw_patch(&patch);
}

static int power_of_two_under(double limit) {
    int power = 1;
    while (2 * power <= limit) {
        power *= 2;
    }
    return power;
}

static int side_of_patch(int pixels) {
    return CLAMP_TO(PATCH_PIXELS / pixels, 1, MOST_PATCH_TILES);
}

// Those of that size that touch an area of the screen, as columns and rows.
static ui_rect patches_over(const ground_painter *self, int pixels, ui_rect area) {
    const floor_view *view = &self->floor->view;
    ui_rect plot = floor_screen_box(view, self->floor->ground.plot);
    double pitch = side_of_patch(pixels) * floor_tile_pixels(view);
    int slack = view->glide > 0; // for rounding
    ui_point first = {(int)floor((area.x - slack - plot.x) / pitch),
                      (int)floor((area.y - slack - plot.y) / pitch)};
    return (ui_rect){first.x, first.y,
                     (int)ceil((area.x + area.width + slack - plot.x) / pitch) - first.x,
                     (int)ceil((area.y + area.height + slack - plot.y) / pitch) - first.y};
}

typedef struct {
    patch_subject subject;
    uint64_t key;
    ui_point size;
    ui_rect place; // on the screen
} found_patch;

static found_patch find_patch(const ground_painter *self, int pixels, ui_rect patches, int index) {
    const floor_picture *floor = self->floor;
    ui_rect plot = floor->ground.plot;
    int side = side_of_patch(pixels);
    ui_rect tiles = {(patches.x + index % patches.width) * side,
                     (patches.y + index / patches.width) * side, side, side};
    ui_rect in_scene = {plot.x + tiles.x, plot.y + tiles.y, side, side};
    // Bare patches of the bench's mat are all alike, however large it is.
    bool placeless = floor->ground.look == TERRAIN_BENCH && !floor->ground.tiles &&
                     !floor->deposit_count && ui_encloses(ui_inset(plot, 1, 1), in_scene);
    return (found_patch){
        {floor, tiles, pixels},
        hash_bytes(self->hash, placeless ? &(ui_rect){0, 0, side} : &tiles, sizeof tiles),
        {side * pixels, side * pixels},
        floor_screen_box(&floor->view, in_scene)};
}

static art_sprite sprite_of(const found_patch *patch) {
    return (art_sprite){sketch_patch, &patch->subject, patch->key, .opaque = true};
}

static int count_unbaked(const ground_painter *self, int pixels, ui_rect area) {
    ui_rect patches = patches_over(self, pixels, area);
    int count = 0;
    for (int i = 0; i < patches.width * patches.height; i++) {
        found_patch patch = find_patch(self, pixels, patches, i);
        count += !art_is_baked(self->art, sprite_of(&patch), patch.size);
    }
    return count;
}

// From the middle row outward, since that is where the player looks.
static void bake_some(const ground_painter *self, int pixels, ui_rect area) {
    ui_rect patches = patches_over(self, pixels, area);
    for (int i = 0; i < patches.width * patches.height; i++) {
        int turn = i / patches.width;
        int row = (patches.height - 1) / 2 + (turn % 2 ? (turn + 1) / 2 : -turn / 2);
        found_patch patch =
            find_patch(self, pixels, patches, row * patches.width + i % patches.width);
        art_try_baking(self->art, sprite_of(&patch), patch.size);
    }
    art_note(self->art, hash_int(self->hash, pixels));
}

// With the patches of the size of that rank, and where those are lacking, of the next.
// NOLINTNEXTLINE(misc-no-recursion): no deeper than there are sizes
static void cover(const ground_painter *self, int rank, ui_rect area) {
    if (rank == self->size_count) {
        cairo_rectangle(self->cairo, area.x, area.y, area.width, area.height);
        art_fill(self->cairo, landscape_far_color(&self->floor->ground));
        return;
    }
    ui_rect patches = patches_over(self, self->sizes[rank], area);
    for (int i = 0; i < patches.width * patches.height; i++) {
        found_patch patch = find_patch(self, self->sizes[rank], patches, i);
        ui_rect part = ui_overlap(patch.place, area);
        if (ui_is_empty(part)) {
            continue;
        }
        if (!art_is_hurried(self->art) || art_is_baked(self->art, sprite_of(&patch), patch.size)) {
            art_stretch(self->art, self->cairo, sprite_of(&patch), patch.size, patch.place, part);
        } else {
            cover(self, rank + 1, part);
        }
    }
}

void art_ground(art_context *art, cairo_t *cairo, const floor_picture *floor) {
    double tile = floor_tile_pixels(&floor->view);
    int wanted = floor->view.glide > 0 ? power_of_two_under(tile) : floor->view.tile_size.x;
    ground_painter self = {art, cairo, floor, floor_ground_hash(floor), {wanted}, 1};
    ui_rect area = art_clip_bounds(cairo);
    if (art_is_hurried(art)) {
        // A rough ground, of few patches, comes first, so that no gap is left bare for long.
        int rough = MAX(power_of_two_under(tile / 4), SMALLEST_ROUGH_TILE);
        if (2 * rough <= wanted && count_unbaked(&self, wanted, area) > FEW_PATCHES) {
            bake_some(&self, rough, area);
        }
        bake_some(&self, wanted, area);
        self.size_count = art_noted_sizes(art, self.hash, wanted, self.sizes);
        self.sizes[self.size_count++] = rough;
    }
    art_begin_batch(art, cairo);
    cover(&self, 0, area);
    art_end_batch(art);
}
