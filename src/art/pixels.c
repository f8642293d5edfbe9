#include "art/pixels.h"

// Four pixels, and two channels of each of them.
typedef uint32_t quad __attribute__((vector_size(16)));
typedef uint16_t channels __attribute__((vector_size(16)));
typedef uint64_t halves __attribute__((vector_size(16)));

#define INLINED static inline __attribute__((always_inline))

bitmap bitmap_of(cairo_surface_t *image) {
    return (bitmap){(void *)cairo_image_surface_get_data(image),
                    cairo_image_surface_get_stride(image) / (int)sizeof(uint32_t),
                    cairo_image_surface_get_width(image), cairo_image_surface_get_height(image)};
}

INLINED uint32_t *pixel_at(bitmap image, int x, int y) {
    return image.first + (ptrdiff_t)y * image.pitch + x;
}

INLINED quad load(const uint32_t *from) {
    quad four;
    memcpy(&four, from, sizeof four);
    return four;
}

INLINED void store(uint32_t *to, quad four) {
    memcpy(to, &four, sizeof four);
}

INLINED channels red_and_blue(quad four) {
    return (channels)four & 0xFF;
}

INLINED channels alpha_and_green(quad four) {
    return (channels)four >> 8;
}

INLINED channels twice(quad numbers) {
    return (channels)(numbers | numbers << 16);
}

// Each channel times `share` / 255, rounded.
INLINED quad dim(quad four, channels share) {
    channels low = red_and_blue(four) * share + 0x80, high = alpha_and_green(four) * share + 0x80;
    return (quad)((low + (low >> 8)) >> 8 | ((high + (high >> 8)) & 0xFF00));
}

// The same for one pixel. Given a quad with only one in it, Clang 14 never finishes compiling for
// the browser.
INLINED uint32_t dim_one(uint32_t pixel, uint32_t share) {
    const uint32_t pair = 0xFF00FF;
    uint32_t low = (pixel & pair) * share + 0x800080, high = (pixel >> 8 & pair) * share + 0x800080;
    return ((low + (low >> 8 & pair)) >> 8 & pair) | ((high + (high >> 8 & pair)) & ~pair);
}

INLINED quad over(quad above, quad below) {
    return above + dim(below, twice(~above >> 24));
}

// Not by memcpy, which in a browser calls out to JavaScript for each row.
void bitmap_copy(bitmap to, ui_rect area, bitmap from, ui_point at) {
    const uint32_t solid = 0xFF000000;
    for (int y = area.y; y < area.y + area.height; y++) {
        uint32_t *row = pixel_at(to, area.x, y);
        const uint32_t *source = pixel_at(from, area.x - at.x, y - at.y);
        int x = 0;
        for (; x + 4 <= area.width; x += 4) {
            store(row + x, load(source + x) | solid);
        }
        for (; x < area.width; x++) {
            row[x] = source[x] | solid;
        }
    }
}

INLINED void blend_row(uint32_t *to, const uint32_t *from, int count, bool faded, channels share) {
    const uint64_t solid = 0xFF000000FF000000;
    int x = 0;
    for (; x + 4 <= count; x += 4) {
        quad above = load(from + x);
        uint64_t left = ((halves)above)[0], right = ((halves)above)[1];
        if (!faded && (left & right & solid) == solid) {
            store(to + x, above);
        } else if (left | right) {
            store(to + x, over(faded ? dim(above, share) : above, load(to + x)));
        }
    }
    for (; x < count; x++) {
        if (from[x]) {
            uint32_t above = faded ? dim_one(from[x], share[0]) : from[x];
            to[x] = above + dim_one(to[x], ~above >> 24);
        }
    }
}

void bitmap_blend(bitmap to, ui_rect area, bitmap from, ui_point at, int opacity) {
    channels share = (channels){0} + (uint16_t)opacity;
    for (int y = area.y; y < area.y + area.height; y++) {
        uint32_t *row = pixel_at(to, area.x, y);
        const uint32_t *source = pixel_at(from, area.x - at.x, y - at.y);
        if (opacity == UINT8_MAX) { // apart, so that each has a loop of its own
            blend_row(row, source, area.width, false, share);
        } else {
            blend_row(row, source, area.width, true, share);
        }
    }
}

// Stretching, in strips that are narrow enough for the stack.

enum { STRIP = 256, WHOLE = 256 };

// A place between two neighbouring pixels of the source.
typedef struct {
    int before, after, onward; // the last out of WHOLE
} sample;

static sample sample_of(int index, int length, int source_length) {
    int64_t middle = ((int64_t)(2 * index + 1) * source_length * WHOLE / length - WHOLE) / 2;
    int at = (int)CLAMP_TO(middle, 0, (source_length - 1) * WHOLE);
    return (sample){at / WHOLE, MIN(at / WHOLE + 1, source_length - 1), at % WHOLE};
}

INLINED quad mix(quad from, quad to, channels onward) {
    channels rest = WHOLE - onward;
    channels low = red_and_blue(from) * rest + red_and_blue(to) * onward;
    channels high = alpha_and_green(from) * rest + alpha_and_green(to) * onward;
    return (quad)(low >> 8 | (high & 0xFF00));
}

typedef struct {
    int before[STRIP], after[STRIP];
    uint32_t onward[STRIP];
    int width;
    // Two rows of the source, stretched across: one even and one odd.
    quad rows[2][STRIP / 4];
    int held[2];
} strip;

static const quad *stretched_row(strip *self, bitmap from, int y) {
    quad *row = self->rows[y % 2];
    const uint32_t *source = pixel_at(from, 0, y);
    for (int x = 0, end = self->held[y % 2] == y ? 0 : self->width; x < end; x += 4) {
        const int *a = &self->before[x], *b = &self->after[x];
        row[x / 4] = mix((quad){source[a[0]], source[a[1]], source[a[2]], source[a[3]]},
                         (quad){source[b[0]], source[b[1]], source[b[2]], source[b[3]]},
                         twice(load(&self->onward[x])));
    }
    self->held[y % 2] = y;
    return row;
}

static void stretch_strip(bitmap to, ui_rect area, bitmap from, ui_rect place) {
    strip self;
    self.width = area.width;
    self.held[0] = self.held[1] = -1;
    for (int x = 0; x < self.width || x % 4; x++) {
        sample across = sample_of(area.x + x - place.x, place.width, from.width);
        self.before[x] = across.before;
        self.after[x] = across.after;
        self.onward[x] = (uint32_t)across.onward;
    }
    for (int y = area.y; y < area.y + area.height; y++) {
        sample down = sample_of(y - place.y, place.height, from.height);
        const quad *upper = stretched_row(&self, from, down.before);
        const quad *lower = stretched_row(&self, from, down.after);
        channels onward = (channels){0} + (uint16_t)down.onward;
        uint32_t *row = pixel_at(to, area.x, y);
        int x = 0;
        for (; x + 4 <= area.width; x += 4) {
            store(row + x, mix(upper[x / 4], lower[x / 4], onward));
        }
        for (; x < area.width; x++) {
            row[x] = mix(upper[x / 4], lower[x / 4], onward)[x % 4];
        }
    }
}

void bitmap_stretch(bitmap to, ui_rect area, bitmap from, ui_rect place) {
    while (!ui_is_empty(area)) {
        stretch_strip(to, ui_cut_left(&area, STRIP), from, place);
    }
}
