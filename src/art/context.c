#include "art/context.h"

#include "art/lettering.h"
#include "art/pixels.h"
#include "base/array.h"
#include "base/hash.h"
#include "base/memory.h"
#include "platform/clock.h"

// The store of pictures.

enum { BUDGET_BYTES = 40 << 20, BYTES_PER_ENTRY = 1024, WIDEST_TEXT = 8192 };
enum { BYTES_PER_RECORDING = 16384 };
static const double cap_height = 0.727; // Inter's, as a share of its size

typedef struct {
    cairo_surface_t *picture;   // for text, a mask; NULL while it has only been measured
    cairo_surface_t *stretched; // a copy, at the size that a scaled batch last wanted
    bitmap pixels;              // of the picture, if it is a stamp for a screen
    size_t bytes;
    int64_t used; // in which frame
    int width;
    bool colored; // text with emoji in colour, which neither a mask nor an outline can hold
} entry;

typedef struct {
    uint64_t key;
    entry *value; // apart, since a sketch adds entries while its own is in use
} keyed_entry;

enum { BAND_ROWS = 64 };

typedef struct batch {
    struct batch *outer;
    cairo_t *cairo; // NULL where only Cairo can draw
    cairo_matrix_t matrix;
    bitmap target;
    ui_rect bounds;  // of the clip
    ui_rect **bands; // for each BAND_ROWS of the target, an stb_ds array of the clip's pieces
    bool rehearsing;
    int put_off; // before it began
} batch;

struct art_context {
    lettering *letters;
    keyed_entry *entries; // an stb_ds map
    size_t bytes, most_bytes;
    int64_t frame;
    batch *batch;
    bool hurried;
    int64_t allowed_ns, baked_ns; // in this frame
    int put_off;                  // likewise
};

static void free_entry(art_context *art, entry *old) {
    // Cairo 1.16 never lets go of a recording that went into an SVG. This frees all but its shell.
    if (old->picture && cairo_surface_get_type(old->picture) == CAIRO_SURFACE_TYPE_RECORDING) {
        cairo_surface_finish(old->picture);
    }
    cairo_surface_destroy(old->picture);
    cairo_surface_destroy(old->stretched);
    art->bytes -= old->bytes;
    free(old);
}

art_context *art_open(void) {
    art_context *art = NEW(art_context);
    art->letters = lettering_open();
    art->most_bytes = BUDGET_BYTES;
    return art;
}

void art_close(art_context *art) {
    art_forget(art);
    lettering_close(art->letters);
    free(art);
}

void art_forget(art_context *art) {
    for (int i = 0; i < hmlen(art->entries); i++) {
        free_entry(art, art->entries[i].value);
    }
    hmfree(art->entries);
}

static int by_last_use(const void *a, const void *b) {
    int64_t first = ((const keyed_entry *)a)->value->used;
    int64_t second = ((const keyed_entry *)b)->value->used;
    return (first > second) - (first < second);
}

// A large screen may need more than the budget, and must not bake it all afresh for every frame.
static void drop_oldest(art_context *art) {
    size_t count = hmlenu(art->entries);
    keyed_entry *order = memory_copy(art->entries, count * sizeof *order);
    qsort(order, count, sizeof *order, by_last_use);
    for (size_t i = 0;
         i < count && order[i].value->used < art->frame && art->bytes > BUDGET_BYTES / 8 * 7; i++) {
        free_entry(art, order[i].value);
        (void)hmdel(art->entries, order[i].key);
    }
    free(order);
}

void art_tidy(art_context *art) {
    if (art->bytes > art->most_bytes) {
        drop_oldest(art);
        art->most_bytes = MAX(art->bytes + BUDGET_BYTES / 8, BUDGET_BYTES);
    }
    art->frame++;
    art->baked_ns = art->put_off = 0;
}

size_t art_stored_bytes(const art_context *art) {
    return art->bytes;
}

static void add_bytes(art_context *art, entry *to, size_t bytes) {
    to->bytes += bytes;
    art->bytes += bytes;
}

static entry *find_or_add(art_context *art, uint64_t key) {
    entry *found = hmget(art->entries, key);
    if (!found) {
        found = NEW(entry);
        *found = (entry){.width = -1};
        hmput(art->entries, key, found);
        add_bytes(art, found, BYTES_PER_ENTRY);
    }
    found->used = art->frame;
    return found;
}

void art_note(art_context *art, uint64_t key) {
    find_or_add(art, key);
}

bool art_has_note(art_context *art, uint64_t key) {
    return hmget(art->entries, key) != NULL;
}

static size_t bytes_of(cairo_surface_t *image) {
    return image ? (size_t)cairo_image_surface_get_stride(image) *
                       (size_t)cairo_image_surface_get_height(image)
                 : 0;
}

static cairo_t *begin_picture(art_context *art, entry *into, cairo_format_t format, ui_point size) {
    into->picture = cairo_image_surface_create(format, size.x, size.y);
    add_bytes(art, into, bytes_of(into->picture));
    return cairo_create(into->picture);
}

bool art_is_vector(cairo_t *cairo) {
    cairo_surface_type_t type = cairo_surface_get_type(cairo_get_target(cairo));
    return type == CAIRO_SURFACE_TYPE_SVG || type == CAIRO_SURFACE_TYPE_RECORDING;
}

static cairo_t *begin_recording(art_context *art, entry *into, ui_point size) {
    into->picture = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA,
                                                   &(cairo_rectangle_t){0, 0, size.x, size.y});
    add_bytes(art, into, BYTES_PER_RECORDING);
    return cairo_create(into->picture);
}

static uint64_t key_of(art_sprite sprite, ui_point size, bool vector) {
    uint64_t identity[] = {sprite.key, (uintptr_t)sprite.sketch, (uint64_t)size.x,
                           (uint64_t)size.y * 2 + vector};
    return hash_bytes(0, identity, sizeof identity);
}

static entry *baked(art_context *art, art_sprite sprite, ui_point size, bool vector) {
    entry *stamp = find_or_add(art, key_of(sprite, size, vector));
    if (!stamp->picture) {
        cairo_format_t format = sprite.opaque ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32;
        cairo_t *fresh =
            vector ? begin_recording(art, stamp, size) : begin_picture(art, stamp, format, size);
        sprite.sketch(fresh, art, size, sprite.subject);
        cairo_destroy(fresh);
        stamp->pixels = vector ? (bitmap){0} : bitmap_of(stamp->picture);
    }
    return stamp;
}

// Baking a little in each frame.

void art_hurry(art_context *art, int microseconds) {
    art->hurried = true;
    art->allowed_ns = microseconds * INT64_C(1000);
}

bool art_is_hurried(const art_context *art) {
    return art->hurried;
}

bool art_is_behind(const art_context *art) {
    return art->put_off > 0;
}

bool art_is_baked(art_context *art, art_sprite sprite, ui_point size) {
    return art_has_note(art, key_of(sprite, size, false));
}

bool art_try_baking(art_context *art, art_sprite sprite, ui_point size) {
    if (art_is_baked(art, sprite, size)) {
        return true;
    }
    if (art->hurried && art->baked_ns > art->allowed_ns) {
        art->put_off++;
        return false;
    }
    int64_t start = cpu_time_of_thread_ns();
    baked(art, sprite, size, false);
    art->baked_ns += MAX(cpu_time_of_thread_ns() - start, 1);
    return true;
}

// Batches.

static bool is_plain_image(cairo_surface_t *image) {
    double x, y;
    cairo_surface_get_device_offset(image, &x, &y);
    return cairo_surface_get_type(image) == CAIRO_SURFACE_TYPE_IMAGE &&
           cairo_image_surface_get_format(image) == CAIRO_FORMAT_RGB24 && x == 0 && y == 0;
}

static void add_to_clip(batch *self, ui_rect piece) {
    piece = ui_overlap(piece, (ui_rect){0, 0, self->target.width, self->target.height});
    while (!ui_is_empty(piece)) {
        ui_rect cut = ui_cut_top(&piece, BAND_ROWS - piece.y % BAND_ROWS);
        arrput(self->bands[cut.y / BAND_ROWS], cut);
    }
}

// False unless it is all of whole pixels.
static bool read_clip(batch *self, cairo_t *cairo) {
    cairo_identity_matrix(cairo);
    cairo_rectangle_list_t *pieces = cairo_copy_clip_rectangle_list(cairo);
    self->bounds = art_clip_bounds(cairo);
    cairo_set_matrix(cairo, &self->matrix);
    self->bands = NEW_ARRAY(ui_rect *, self->target.height / BAND_ROWS + 1);
    for (int i = 0; i < pieces->num_rectangles; i++) {
        cairo_rectangle_t piece = pieces->rectangles[i];
        add_to_clip(self,
                    (ui_rect){(int)piece.x, (int)piece.y, (int)piece.width, (int)piece.height});
    }
    bool whole = pieces->status == CAIRO_STATUS_SUCCESS;
    cairo_rectangle_list_destroy(pieces);
    return whole;
}

ui_rect art_clip_bounds(cairo_t *cairo) {
    double left, top, right, bottom;
    cairo_clip_extents(cairo, &left, &top, &right, &bottom);
    ui_point corner = {(int)floor(left), (int)floor(top)};
    return (ui_rect){corner.x, corner.y, (int)ceil(right) - corner.x, (int)ceil(bottom) - corner.y};
}

void art_begin_batch(art_context *art, cairo_t *cairo) {
    batch *self = NEW(batch);
    self->outer = art->batch;
    art->batch = self;
    cairo_matrix_t *matrix = &self->matrix;
    cairo_get_matrix(cairo, matrix);
    cairo_surface_t *image = cairo_get_group_target(cairo);
    if (is_plain_image(image) && matrix->xy == 0 && matrix->yx == 0 && matrix->xx > 0 &&
        matrix->xx == matrix->yy) {
        cairo_surface_flush(image);
        self->target = bitmap_of(image);
        self->cairo = read_clip(self, cairo) ? cairo : NULL;
    }
}

void art_end_batch(art_context *art) {
    batch *self = art->batch;
    if (self->cairo) {
        cairo_surface_mark_dirty(cairo_get_group_target(self->cairo));
    }
    for (int i = 0; self->bands && i <= self->target.height / BAND_ROWS; i++) {
        arrfree(self->bands[i]);
    }
    free((void *)self->bands);
    art->batch = self->outer;
    free(self);
}

void art_begin_rehearsal(art_context *art, cairo_t *cairo) {
    cairo_save(cairo);
    cairo_new_path(cairo);
    cairo_clip(cairo); // to nothing, for what is drawn without a stamp
    batch *self = NEW(batch);
    *self = (batch){art->batch, cairo, .rehearsing = true, .put_off = art->put_off};
    art->batch = self;
}

bool art_end_rehearsal(art_context *art) {
    batch *self = art->batch;
    bool ready = art->put_off == self->put_off;
    cairo_restore(self->cairo);
    art->batch = self->outer;
    free(self);
    return ready;
}

// The batch that can take a stamp for this context, or NULL.
static const batch *batch_for(const art_context *art, cairo_t *cairo) {
    const batch *self = art->batch;
    if (!self || self->cairo != cairo) {
        return NULL;
    }
    cairo_matrix_t now, then = self->matrix;
    cairo_get_matrix(cairo, &now);
    bool same = now.xx == then.xx && now.yy == then.yy && now.x0 == then.x0 && now.y0 == then.y0;
    return same || self->rehearsing ? self : NULL;
}

enum { SOLID = -1 }; // in place of an opacity

// Only `part` of it, which lies within `place`. Unless it is opaque, it is of that place's size.
static void lay(const batch *self, bitmap picture, ui_rect place, ui_rect part, int opacity) {
    int last = MIN(part.y + part.height, self->target.height) - 1;
    for (int band = MAX(part.y, 0) / BAND_ROWS; last >= 0 && band <= last / BAND_ROWS; band++) {
        EACH(piece, self->bands[band]) {
            ui_rect area = ui_overlap(*piece, part);
            if (area.width == 0 || area.height == 0) {
                continue;
            }
            if (opacity != SOLID) {
                bitmap_blend(self->target, area, picture, (ui_point){place.x, place.y}, opacity);
            } else if (picture.width == place.width && picture.height == place.height) {
                bitmap_copy(self->target, area, picture, (ui_point){place.x, place.y});
            } else {
                bitmap_stretch(self->target, area, picture, place);
            }
        }
    }
}

static bitmap stretched(art_context *art, entry *stamp, ui_point size) {
    bitmap copy = stamp->stretched ? bitmap_of(stamp->stretched) : (bitmap){0};
    if (copy.width != size.x || copy.height != size.y) {
        add_bytes(art, stamp, -bytes_of(stamp->stretched));
        cairo_surface_destroy(stamp->stretched);
        stamp->stretched = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, size.x, size.y);
        add_bytes(art, stamp, bytes_of(stamp->stretched));
        copy = bitmap_of(stamp->stretched);
        ui_rect all = {0, 0, size.x, size.y};
        bitmap_stretch(copy, all, stamp->pixels, all);
    }
    return copy;
}

// Sizes are rounded up, so that stretched tiles leave no gaps.
static ui_rect on_target(const batch *self, ui_rect box) {
    const cairo_matrix_t *matrix = &self->matrix;
    double scale = matrix->xx;
    if (scale == 1) {
        return (ui_rect){box.x + (int)matrix->x0, box.y + (int)matrix->y0, box.width, box.height};
    }
    return (ui_rect){(int)floor(matrix->x0 + box.x * scale), (int)floor(matrix->y0 + box.y * scale),
                     (int)ceil(box.width * scale), (int)ceil(box.height * scale)};
}

static void stamp_in_batch(art_context *art, const batch *self, ui_rect box, art_sprite sprite,
                           double opacity) {
    ui_rect place = on_target(self, box);
    if (!ui_intersect(place, self->bounds)) {
        return;
    }
    entry *stamp = baked(art, sprite, (ui_point){box.width, box.height}, false);
    bool as_it_is = sprite.opaque || (place.width == box.width && place.height == box.height);
    lay(self,
        as_it_is ? stamp->pixels : stretched(art, stamp, (ui_point){place.width, place.height}),
        place, place, sprite.opaque ? SOLID : (int)(CLAMP_TO(opacity, 0, 1) * UINT8_MAX + 0.5));
}

void art_stamp(art_context *art, cairo_t *cairo, ui_rect box, art_sprite sprite, double opacity) {
    const batch *self = batch_for(art, cairo);
    ui_point size = {box.width, box.height};
    if (self && self->rehearsing) {
        art_try_baking(art, sprite, size);
    } else if (self) {
        stamp_in_batch(art, self, box, sprite, opacity);
    } else {
        const entry *stamp = baked(art, sprite, size, art_is_vector(cairo));
        cairo_set_source_surface(cairo, stamp->picture, box.x, box.y);
        cairo_paint_with_alpha(cairo, opacity);
    }
}

void art_stretch(art_context *art, cairo_t *cairo, art_sprite sprite, ui_point size, ui_rect place,
                 ui_rect part) {
    const batch *self = batch_for(art, cairo);
    const entry *stamp = baked(art, sprite, size, art_is_vector(cairo));
    if (self) {
        lay(self, stamp->pixels, on_target(self, place), on_target(self, part), SOLID);
        return;
    }
    cairo_save(cairo);
    cairo_rectangle(cairo, part.x, part.y, part.width, part.height);
    cairo_translate(cairo, place.x, place.y);
    cairo_scale(cairo, (double)place.width / size.x, (double)place.height / size.y);
    cairo_set_source_surface(cairo, stamp->picture, 0, 0);
    cairo_fill(cairo);
    cairo_restore(cairo);
}

// Text.

// A sum's digits are all of one width, so that it holds still as it ticks and lines up in a column.
// Gives the width.
static int lay_out(art_context *art, art_font font, const char *text) {
    bool is_sum = text[*text == '+' || *text == '-'] == '$';
    return lettering_set(art->letters, font, text, is_sum ? (int)strcspn(text, " ") : 0);
}

static entry *measured(art_context *art, art_font font, const char *text) {
    entry *line = find_or_add(art, hash_text(hash_bytes(0, &font, sizeof font), text));
    if (line->width < 0) {
        line->width = lay_out(art, font, text);
        line->colored = lettering_is_colored(art->letters);
    }
    return line;
}

int art_text_width(art_context *art, art_font font, const char *text) {
    return measured(art, font, text)->width;
}

void art_write(art_context *art, cairo_t *cairo, art_font font, const char *text, int x,
               double middle) {
    entry *line = measured(art, font, text);
    if (art_is_vector(cairo) || line->colored) {
        lay_out(art, font, text);
        cairo_move_to(cairo, x, round(middle + font.pixels * cap_height / 2));
        lettering_fill(art->letters, cairo);
        return;
    }
    ui_point pen = {2, font.pixels * 5 / 4}; // leaves room for accents and overhangs
    if (!line->picture) {
        lay_out(art, font, text);
        ui_point size = {MIN(line->width, WIDEST_TEXT) + 2 * pen.x, font.pixels * 7 / 4};
        cairo_t *mask = begin_picture(art, line, CAIRO_FORMAT_A8, size);
        cairo_move_to(mask, pen.x, pen.y);
        lettering_fill(art->letters, mask);
        cairo_destroy(mask);
    }
    cairo_mask_surface(cairo, line->picture, x - pen.x,
                       round(middle + font.pixels * cap_height / 2) - pen.y);
}

void art_write_fitted(art_context *art, cairo_t *cairo, art_font font, const char *text, double x,
                      double middle, double width) {
    int natural = MAX(lay_out(art, font, text), 1);
    double shrink = MIN(width / natural, 1);
    cairo_save(cairo);
    cairo_translate(cairo, x, middle);
    cairo_scale(cairo, shrink, shrink);
    cairo_move_to(cairo, -natural / 2.0, font.pixels * cap_height / 2);
    lettering_fill(art->letters, cairo);
    cairo_restore(cairo);
}
