#include "terminal/palette.h"

enum { RED = 1, GREEN = 2, BLUE = 4 };

typedef struct {
    int red, green, blue;
} channels;

static channels split(uint32_t color) {
    return (channels){color >> 16 & 0xFF, color >> 8 & 0xFF, color & 0xFF};
}

// A shift of hue counts for more than one of brightness: peanut butter must not turn pink.
static int distance(channels a, channels b) {
    channels gap = {a.red - b.red, a.green - b.green, a.blue - b.blue};
    int brightness = (gap.red + gap.green + gap.blue) / 3;
    return (gap.red - gap.green) * (gap.red - gap.green) +
           (gap.green - gap.blue) * (gap.green - gap.blue) + brightness * brightness;
}

static int cube_step_below(int channel) {
    return CLAMP_TO((channel - 55) / 40, 0, 4);
}

static int cube_level(int step) {
    return step ? 55 + 40 * step : 0;
}

// Among xterm's grey ramp, and the eight corners of its colour cube that lie around the colour.
int palette_nearest_of_256(uint32_t color) {
    channels wanted = split(color);
    int grey_step = CLAMP_TO(((wanted.red + wanted.green + wanted.blue) / 3 - 3) / 10, 0, 23);
    int grey = 8 + 10 * grey_step;
    int best = 232 + grey_step;
    int least = distance(wanted, (channels){grey, grey, grey});
    for (int corner = 0; corner < 8; corner++) {
        channels step = {cube_step_below(wanted.red) + (corner >> 2),
                         cube_step_below(wanted.green) + (corner >> 1 & 1),
                         cube_step_below(wanted.blue) + (corner & 1)};
        int gap = distance(wanted, (channels){cube_level(step.red), cube_level(step.green),
                                              cube_level(step.blue)});
        if (gap < least) {
            least = gap;
            best = 16 + 36 * step.red + 6 * step.green + step.blue;
        }
    }
    return best;
}

// By hue alone. Greys take the terminal's own ink, which suits its background.
int palette_nearest_of_8(uint32_t color) {
    channels wanted = split(color);
    int high = MAX(MAX(wanted.red, wanted.green), wanted.blue);
    int low = MIN(MIN(wanted.red, wanted.green), wanted.blue);
    int middle = (high + low) / 2;
    return high - low < 60 ? PALETTE_DEFAULT
                           : (wanted.red > middle) * RED + (wanted.green > middle) * GREEN +
                                 (wanted.blue > middle + 8) * BLUE;
}
