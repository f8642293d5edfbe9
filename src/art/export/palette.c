#include "art/export/palette.h"

#include "base/memory.h"

#include <math.h>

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

palette *palette_new(void) {
    palette *self = NEW(palette);
    memset(self->nearest, UNMAPPED, sizeof self->nearest);
    return self;
}

void palette_free(palette *self) {
    free(self);
}

void palette_count(palette *self, const uint32_t *pixels, size_t count) {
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
int palette_choose(palette *self, uint8_t rgb[3 * PALETTE_COLORS]) {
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

void palette_map(palette *self, const uint32_t *pixels, size_t count, uint8_t *indices) {
    for (size_t i = 0; i < count; i++) {
        uint32_t home = cell_of(pixels[i]);
        if (self->nearest[home] == UNMAPPED) {
            const cell *seen = &self->cells[home];
            self->nearest[home] = find_nearest(self, seen->count ? seen->color : pixels[i]);
        }
        indices[i] = self->nearest[home];
    }
}
