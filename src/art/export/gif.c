// A loop of the running design. It lasts as long as the design takes to repeat itself, or, where
// that is too long, its end fades into its beginning.
#include "art/export/poster.h"
#include "base/memory.h"

#include <cgif.h>
#include <math.h>

// Chooses the few colours that a GIF may have. There is no dithering: the art is flat, and specks
// would shimmer and swell the file.

enum { PALETTE_COLORS = 255 }; // the last index is left for "as in the frame before"

typedef struct palette palette;

enum { BITS = 6, CELLS = 1 << 3 * BITS, UNMAPPED = PALETTE_COLORS };

// A cell of the colour cube. Its first colour stands for it until a majority vote finds a commoner
// one, so that flat areas keep their exact colours.
typedef struct {
    uint32_t color, lead, count;
} cell;

struct palette {
    cell cells[CELLS];
    uint8_t nearest[CELLS];
    uint32_t colors[PALETTE_COLORS];
    int color_count;
};

static uint32_t cell_of(uint32_t color) {
    return (color >> 6 & 0x3F000) | (color >> 4 & 0xFC0) | (color >> 2 & 0x3F);
}

static int channel(uint32_t color, int index) {
    return (int)(color >> (16 - 8 * index) & 0xFF);
}

// The eye is keenest on green, and least so on blue.
static int distance(uint32_t a, uint32_t b) {
    static const int weights[] = {3, 4, 2};
    int sum = 0;
    for (int i = 0; i < 3; i++) {
        int apart = channel(a, i) - channel(b, i);
        sum += weights[i] * apart * apart;
    }
    return sum;
}

static palette *palette_new(void) {
    palette *self = NEW(palette);
    memset(self->nearest, UNMAPPED, sizeof self->nearest);
    return self;
}

static void palette_free(palette *self) {
    free(self);
}

// Pixels are 0x??RRGGBB. Count some, choose once, and then map any.
static void palette_count(palette *self, const uint32_t *pixels, size_t count) {
    for (size_t i = 0; i < count; i++) {
        uint32_t color = pixels[i] & 0xFFFFFF;
        cell *home = &self->cells[cell_of(color)];
        home->color = home->lead ? home->color : color;
        home->lead = home->color == color ? home->lead + 1 : home->lead - 1;
        home->count++;
    }
}

typedef struct {
    uint32_t color;
    double weight;
    int error; // its distance from the nearest colour chosen so far
} candidate;

// Each colour in turn is the one that is worst served, weighed by how much of it there is.
// Fills red, green and blue for each colour, and gives how many there are.
static int palette_choose(palette *self, uint8_t rgb[3 * PALETTE_COLORS]) {
    candidate *candidates = NULL;
    for (int i = 0; i < CELLS; i++) {
        if (self->cells[i].count) {
            candidate next = {self->cells[i].color, sqrt(self->cells[i].count), 1 << 20};
            arrput(candidates, next);
        }
    }
    for (; self->color_count < MIN(PALETTE_COLORS, LENGTH(candidates)); self->color_count++) {
        const candidate *worst = candidates;
        for (int i = 1; i < LENGTH(candidates); i++) {
            if (candidates[i].error * candidates[i].weight > worst->error * worst->weight) {
                worst = &candidates[i];
            }
        }
        uint32_t color = self->colors[self->color_count] = worst->color;
        for (int i = 0; i < LENGTH(candidates); i++) {
            int error = distance(candidates[i].color, color);
            candidates[i].error = MIN(candidates[i].error, error);
        }
        for (int i = 0; i < 3; i++) {
            rgb[3 * self->color_count + i] = (uint8_t)channel(color, i);
        }
    }
    arrfree(candidates);
    return self->color_count;
}

static uint8_t find_nearest(const palette *self, uint32_t color) {
    int best = 0, least = INT32_MAX;
    for (int i = 0; i < self->color_count; i++) {
        int error = distance(self->colors[i], color);
        if (error < least) {
            best = i;
            least = error;
        }
    }
    return (uint8_t)best;
}

static void palette_map(palette *self, const uint32_t *pixels, size_t count, uint8_t *indices) {
    for (size_t i = 0; i < count; i++) {
        uint32_t home = cell_of(pixels[i]);
        if (self->nearest[home] == UNMAPPED) {
            const cell *seen = &self->cells[home];
            self->nearest[home] = find_nearest(self, seen->count ? seen->color : pixels[i]);
        }
        indices[i] = self->nearest[home];
    }
}

// The loop and its frames.

enum {
    SAMPLE_TICKS = 30,
    LONGEST_LOOP = 2 * SHIFT_TICKS,
    SAMPLES = 2 * LONGEST_LOOP / SAMPLE_TICKS,
    FADE_TICKS = 30,
    RUN_UP_TICKS = 30,        // shot but not kept, so that pops are under way as the loop starts
    LEAST_ANIMATED_TILE = 16, // on smaller ones only the items move; the rest would be noise
};

typedef struct {
    const poster *sheet;
    design_run *run;
    int loop, fade, step; // in ticks
    cairo_surface_t *image;
    cairo_t *cairo;
    size_t pixel_count;
    palette *colors;
} film;

static const uint32_t *pixels_of(const film *self) {
    cairo_surface_flush(self->image);
    return (const void *)cairo_image_surface_get_data(self->image);
}

// Every animation of the floor repeats within the shortest loop.
static void shoot(const film *self, int tick, floor_arrivals *arrivals) {
    bool animated = self->sheet->view.tile_size.x >= LEAST_ANIMATED_TILE;
    int time_ms = (tick + RUN_UP_TICKS) * 1000 / TICKS_PER_SECOND;
    poster_paint_floor(self->sheet, self->cairo, animated ? time_ms : 0,
                       animated ? arrivals : NULL);
}

// Watches the design for a while, to find its loop and its colours.
static void rehearse(film *self) {
    uint64_t moments[SAMPLES];
    self->loop = SHIFT_TICKS;
    self->fade = FADE_TICKS;
    for (int i = 0; i < SAMPLES; i++) {
        moments[i] = design_run_hash(self->run);
        if (i % 5 == 0) {
            shoot(self, i * SAMPLE_TICKS, NULL);
            palette_count(self->colors, pixels_of(self), self->pixel_count);
        }
        bench_advance(self->run->bench, SAMPLE_TICKS);
    }
    for (int ticks = SHIFT_TICKS / 2; ticks <= LONGEST_LOOP && self->fade; ticks *= 2) {
        int apart = ticks / SAMPLE_TICKS;
        if (memcmp(moments, moments + apart, (size_t)(SAMPLES - apart) * sizeof *moments) == 0) {
            self->loop = ticks;
            self->fade = 0;
        }
    }
    design_run_rewind(self->run);
}

// At 20 frames a second, the marks on the fastest belts would seem to run backward.
static int step_of(const design_run *run) {
    for (int i = 0; i < LENGTH(run->design.parts); i++) {
        const machine_def *type = &run->order->data->machines[run->design.parts[i].type];
        if (type->kind == PART_BELT && type->period_ticks < TICKS_PER_SECOND / 3) {
            return 2;
        }
    }
    return 3;
}

static cairo_surface_t *copy_of(const film *self) {
    cairo_surface_t *copy =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, self->sheet->size.x, self->sheet->size.y);
    cairo_t *cairo = cairo_create(copy);
    cairo_set_source_surface(cairo, self->image, 0, 0);
    cairo_paint(cairo);
    cairo_destroy(cairo);
    return copy;
}

// The frames before the loop's first are kept, for its last ones to fade into.
static bool roll(film *self, CGIF *gif) {
    cairo_surface_t *lead_in[FADE_TICKS] = {0};
    uint8_t *indices = NEW_ARRAY(uint8_t, self->pixel_count);
    floor_arrivals arrivals = {0};
    bool sound = true;
    for (int tick = -RUN_UP_TICKS; sound && tick < self->fade + self->loop; tick += self->step) {
        shoot(self, tick, &arrivals);
        bench_advance(self->run->bench, self->step);
        if (tick < 0) {
            continue;
        }
        if (tick < self->fade) {
            lead_in[tick] = copy_of(self);
            continue;
        }
        if (tick >= self->loop) {
            int faded = tick - self->loop;
            cairo_set_source_surface(self->cairo, lead_in[faded], 0, 0);
            cairo_paint_with_alpha(self->cairo, (faded + self->step / 2.0) / self->fade);
        }
        palette_map(self->colors, pixels_of(self), self->pixel_count, indices);
        int hundredths =
            (tick + self->step) * 100 / TICKS_PER_SECOND - tick * 100 / TICKS_PER_SECOND;
        CGIF_FrameConfig frame = {.pImageData = indices,
                                  .genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY |
                                              CGIF_FRAME_GEN_USE_DIFF_WINDOW,
                                  .delay = (uint16_t)hundredths};
        sound = cgif_addframe(gif, &frame) == CGIF_OK;
    }
    for (int i = 0; i < FADE_TICKS; i++) {
        cairo_surface_destroy(lead_in[i]);
    }
    free(indices);
    return sound;
}

static int take_bytes(void *bytes, const uint8_t *more, size_t count) {
    long_text_add(bytes, more, count);
    return 0;
}

static bool encode(film *self, long_text *bytes) {
    uint8_t rgb[3 * PALETTE_COLORS];
    CGIF_Config config = {.pGlobalPalette = rgb,
                          .attrFlags = CGIF_ATTR_IS_ANIMATED,
                          .width = (uint16_t)self->sheet->size.x,
                          .height = (uint16_t)self->sheet->size.y,
                          .numGlobalPaletteEntries = (uint16_t)palette_choose(self->colors, rgb),
                          .numLoops = CGIF_INFINITE_LOOP,
                          .pWriteFn = take_bytes,
                          .pContext = bytes};
    CGIF *gif = cgif_newgif(&config);
    if (!gif) {
        return false;
    }
    bool rolled = roll(self, gif);
    return cgif_close(gif) == CGIF_OK && rolled;
}

bool gif_write(const poster *sheet, design_run *run, long_text *bytes) {
    film self = {sheet, run, .step = step_of(run),
                 .pixel_count = (size_t)sheet->size.x * (size_t)sheet->size.y,
                 .colors = palette_new()};
    self.image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, sheet->size.x, sheet->size.y);
    self.cairo = cairo_create(self.image);
    bool written = cairo_status(self.cairo) == CAIRO_STATUS_SUCCESS;
    if (written) {
        poster_paint_frame(sheet, self.cairo);
        rehearse(&self);
        written = encode(&self, bytes);
    }
    cairo_destroy(self.cairo);
    cairo_surface_destroy(self.image);
    palette_free(self.colors);
    return written;
}
