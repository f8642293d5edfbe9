#include "art/context.h"

#include "art/lettering.h"
#include "base/hash.h"
#include "base/memory.h"
#include "widgets/geometry.h"

#include <cairo.h>

// Copying small pictures straight into an image's pixels. Cairo spends longer setting up each such
// copy than making it, and a crowded floor has thousands.

typedef struct {
    cairo_surface_t *image; // NULL where only Cairo can do it
    ui_rect clip;
} blit_target;

static bool is_untransformed(cairo_t *cairo, cairo_surface_t *image) {
    cairo_matrix_t matrix;
    cairo_get_matrix(cairo, &matrix);
    double x, y;
    cairo_surface_get_device_offset(image, &x, &y);
    return matrix.xx == 1 && matrix.yy == 1 && matrix.xy == 0 && matrix.yx == 0 && matrix.x0 == x &&
           matrix.y0 == y && x == 0 && y == 0;
}

// Empty unless the clip is one box of whole pixels, in however many pieces.
static ui_rect clip_box(cairo_t *cairo) {
    double left, top, right, bottom;
    cairo_clip_extents(cairo, &left, &top, &right, &bottom);
    cairo_rectangle_list_t *pieces = cairo_copy_clip_rectangle_list(cairo);
    double area = 0;
    for (int i = 0; i < pieces->num_rectangles; i++) {
        area += pieces->rectangles[i].width * pieces->rectangles[i].height;
    }
    cairo_rectangle_list_destroy(pieces);
    ui_rect box = {(int)left, (int)top, (int)(right - left), (int)(bottom - top)};
    return area == (double)box.width * box.height ? box : (ui_rect){0};
}

// It holds until the context's clip or transform changes.
static blit_target blit_target_of(cairo_t *cairo) {
    cairo_surface_t *image = cairo_get_group_target(cairo);
    if (cairo_surface_get_type(image) != CAIRO_SURFACE_TYPE_IMAGE ||
        cairo_image_surface_get_format(image) != CAIRO_FORMAT_RGB24 ||
        !is_untransformed(cairo, image)) {
        return (blit_target){0};
    }
    ui_rect whole = {0, 0, cairo_image_surface_get_width(image),
                     cairo_image_surface_get_height(image)};
    ui_rect clip = ui_overlap(clip_box(cairo), whole);
    return (blit_target){ui_is_empty(clip) ? NULL : image, clip};
}

// Two channels at once, each times `share` / 255, rounded.
static uint32_t dim_pair(uint32_t pair, uint32_t share) {
    uint32_t product = (pair & 0xFF00FF) * share + 0x800080;
    return (product + (product >> 8 & 0xFF00FF)) >> 8 & 0xFF00FF;
}

static uint32_t *row_of(cairo_surface_t *image, ui_point from) {
    void *row = cairo_image_surface_get_data(image) +
                (ptrdiff_t)from.y * cairo_image_surface_get_stride(image);
    return (uint32_t *)row + from.x;
}

// Lays an ARGB32 image over the target, to the very pixels that Cairo would give.
static void blit(blit_target target, cairo_surface_t *picture, ui_point at) {
    ui_rect box = ui_overlap((ui_rect){at.x, at.y, cairo_image_surface_get_width(picture),
                                       cairo_image_surface_get_height(picture)},
                             target.clip);
    if (ui_is_empty(box)) {
        return;
    }
    const uint32_t *from = row_of(picture, (ui_point){box.x - at.x, box.y - at.y});
    uint32_t *to = row_of(target.image, (ui_point){box.x, box.y});
    ptrdiff_t from_pitch = cairo_image_surface_get_stride(picture) / (int)sizeof *from;
    ptrdiff_t to_pitch = cairo_image_surface_get_stride(target.image) / (int)sizeof *to;
    for (int y = 0; y < box.height; y++) {
        for (int x = 0; x < box.width; x++) {
            uint32_t over = from[y * from_pitch + x];
            uint32_t *under = &to[y * to_pitch + x];
            uint32_t clear = 255 - (over >> 24);
            if (clear == 0) {
                *under = over;
            } else if (over != 0) {
                *under = over + (dim_pair(*under, clear) | dim_pair(*under >> 8, clear) << 8);
            }
        }
    }
}

// The fonts, and the store of pictures.

enum { BUDGET_BYTES = 64 << 20, BYTES_PER_ENTRY = 1024, WIDEST_TEXT = 8192 };
enum { BYTES_PER_RECORDING = 16384 };
enum { LARGEST_BLIT = 24 * 24 };        // past that, Cairo's quicker loops repay their setting up
static const double cap_height = 0.727; // Inter's, as a share of its size

typedef struct {
    cairo_surface_t *picture; // for text, a mask; NULL while it has only been measured
    int width;
    bool colored; // text with emoji in colour, which neither a mask nor an outline can hold
} entry;

typedef struct {
    uint64_t key;
    entry *value; // apart, since a sketch adds entries while its own is in use
} keyed_entry;

struct art_context {
    lettering *letters;
    keyed_entry *entries;   // an stb_ds map
    size_t bytes, largest;  // of all the pictures, and of one
    const cairo_t *batched; // whose stamps go straight to `target`
    blit_target target;
};

static void free_entry(entry *old) {
    // Cairo 1.16 never lets go of a recording that went into an SVG. This frees all but its shell.
    if (old->picture && cairo_surface_get_type(old->picture) == CAIRO_SURFACE_TYPE_RECORDING) {
        cairo_surface_finish(old->picture);
    }
    cairo_surface_destroy(old->picture);
    free(old);
}

art_context *art_open(void) {
    art_context *art = NEW(art_context);
    art->letters = lettering_open();
    return art;
}

void art_close(art_context *art) {
    art_forget(art);
    lettering_close(art->letters);
    free(art);
}

void art_forget(art_context *art) {
    for (int i = 0; i < hmlen(art->entries); i++) {
        free_entry(art->entries[i].value);
    }
    hmfree(art->entries);
    art->bytes = art->largest = 0;
}

// A backdrop for a large screen would fill the budget alone, and be drawn afresh for every frame.
void art_tidy(art_context *art) {
    if (art->bytes > BUDGET_BYTES + 2 * art->largest) {
        art_forget(art);
    }
}

static entry *find_or_add(art_context *art, uint64_t key) {
    entry *found = hmget(art->entries, key);
    if (!found) {
        found = NEW(entry);
        *found = (entry){.width = -1};
        hmput(art->entries, key, found);
        art->bytes += BYTES_PER_ENTRY;
    }
    return found;
}

static cairo_t *begin_picture(art_context *art, entry *into, cairo_format_t format, ui_point size) {
    into->picture = cairo_image_surface_create(format, size.x, size.y);
    size_t bytes = (size_t)cairo_image_surface_get_stride(into->picture) * (size_t)size.y;
    art->bytes += bytes;
    art->largest = MAX(art->largest, bytes);
    return cairo_create(into->picture);
}

bool art_is_vector(cairo_t *cairo) {
    cairo_surface_type_t type = cairo_surface_get_type(cairo_get_target(cairo));
    return type == CAIRO_SURFACE_TYPE_SVG || type == CAIRO_SURFACE_TYPE_RECORDING;
}

static cairo_t *begin_recording(art_context *art, entry *into, ui_point size) {
    into->picture = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA,
                                                   &(cairo_rectangle_t){0, 0, size.x, size.y});
    art->bytes += BYTES_PER_RECORDING;
    return cairo_create(into->picture);
}

void art_stamp(art_context *art, cairo_t *cairo, ui_rect box, art_sprite sprite, double opacity) {
    uint64_t identity[] = {(uintptr_t)sprite.sketch, (uint64_t)box.width, (uint64_t)box.height,
                           art_is_vector(cairo)};
    entry *stamp = find_or_add(art, hash_bytes(sprite.key, identity, sizeof identity));
    if (!stamp->picture) {
        ui_point size = {box.width, box.height};
        cairo_t *fresh = art_is_vector(cairo)
                             ? begin_recording(art, stamp, size)
                             : begin_picture(art, stamp, CAIRO_FORMAT_ARGB32, size);
        sprite.sketch(fresh, art, size, sprite.subject);
        cairo_destroy(fresh);
    }
    if (cairo == art->batched && opacity == 1 && box.width * box.height <= LARGEST_BLIT) {
        blit(art->target, stamp->picture, (ui_point){box.x, box.y});
    } else {
        cairo_set_source_surface(cairo, stamp->picture, box.x, box.y);
        cairo_paint_with_alpha(cairo, opacity);
    }
}

void art_begin_batch(art_context *art, cairo_t *cairo) {
    art->target = blit_target_of(cairo);
    if (art->target.image) {
        art->batched = cairo;
        cairo_surface_flush(art->target.image);
    }
}

void art_end_batch(art_context *art) {
    if (art->batched) {
        cairo_surface_mark_dirty(art->target.image);
        art->batched = NULL;
    }
}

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
