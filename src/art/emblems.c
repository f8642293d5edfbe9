#include "art/emblems.h"

#include "art/figure.h"
#include "art/machine_plans.h"
#include "base/looks.h"

// How a part looks if content gives it no look: a still figure, or else a machine's plan.
static const struct {
    const char *figure;
    uint32_t trim; // of the figure; 0 for white
    const char *plan;
} usual[PART_KIND_COUNT] = {
    [PART_TUNNEL_IN] = {"black: box -15 -11 13 22 0 circle -2 0 11; own 2.6: line -7 -5 -1 0 -7 5"},
    [PART_TUNNEL_OUT] = {"black: box 2 -11 13 22 0 circle 2 0 11; own 2.6: line 1 -5 7 0 1 5"},
    [PART_SPLITTER] = {"own 2.6: line -10 0 10 0 line 7 -9 -2 0 7 9"},
    [PART_PRIORITY_SPLITTER] = {"body 2: line 3 -10 -5 0 3 10; "
                                "#F2A93B 3.4: line -11 0 10 0 line 6 -4.5 11 0 6 4.5"},
    [PART_MERGER] = {"own 2.6: line -8 -8 0 0 -8 8 line 0 0 10 0"},
    [PART_BUFFER] = {"own 2.6: line -9 -8 -9 8 line -3 -8 -3 8 line 3 -8 10 0 3 8"},
    [PART_SOLAR] = {"own: box -15 -15 30 30 2; #1B2F5C 1.4: both line -15 5 15 5 line -5 0 -5 15 "
                    "line 5 0 5 15; white@30: poly -15 -15 8 -15 -15 8",
                    0x4F8CE0},
    [PART_SUPPLY] = {"own 3.2: line -12 2 -12 12 12 12 12 2 line -7 -5 0 -12 7 -5 line 0 -12 0 5",
                     0x5AA9F5},
    [PART_CHEST] = {"own: box -14 -11 28 23 4; dark: box -14 -3 28 2 0 box -10 -11 2.5 23 0 "
                    "box 7.5 -11 2.5 23 0; #FFE9A8: box -3 -5 6 7 1.5",
                    0xC08A42},
    [PART_STATION] = {"body: box -11 -3 4 13 0 box 7 -3 4 13 0 box -15 9 30 4 1; "
                      "own: poly -16 -2 0 -14 16 -2; paper: circle 0 -6 2.8",
                      0xD8443E},
    [PART_TRAIN] =
        {"black: box -23 -12.5 46 25 8; own: box -21.5 -11 43 22 7; "
         "#CFE6FF: box 9 -7 6 14 2; dark: box -17 -7 21 14 2; #FFE9A8: both circle 19 5 1.8",
         0xD8443E},
    [PART_MINER] = {.plan = "drill"},
    [PART_GENERATOR] = {.plan = "bolt"},
};

static const machine_plan *plan_of(const placed_part *part) {
    if (part->look >= 0) {
        return machine_plan_named(looks_of_machines[part->look]);
    }
    const char *crafter = part->smelts ? "flame" : part->grade ? "gears" : "gear";
    const char *plan = usual[part->kind].plan ? usual[part->kind].plan : crafter;
    return usual[part->kind].figure ? NULL : machine_plan_named(plan);
}

uint32_t art_trim(const placed_part *part) {
    uint32_t trim = plan_of(part) ? plan_of(part)->trim : usual[part->kind].trim;
    trim = ui_mix_colors(trim ? trim : 0xEEF1F8, 0x6FC2FF, plan_of(part) ? 0 : part->grade * 0.4);
    return part->trim ? part->trim : trim;
}

static void draw_layer(cairo_t *cairo, const machine_layer *layer, figure_inks inks, double phase) {
    double wave = layer->amount * sin(2 * M_PI * phase);
    double size = 1;
    cairo_save(cairo);
    cairo_translate(cairo, layer->x, layer->y);
    switch (layer->motion) {
    case SPIN:
    case SWING:
        cairo_rotate(cairo, (layer->motion == SPIN ? layer->amount * phase : wave) * M_PI / 180);
        break;
    case BOB:
    case SLIDE:
        cairo_translate(cairo, layer->motion == SLIDE ? wave : 0, layer->motion == BOB ? wave : 0);
        break;
    case SHAKE:
        cairo_translate(cairo, 0, layer->amount * sin(8 * M_PI * phase));
        break;
    case PULSE:
        size += layer->amount * sin(4 * M_PI * phase);
        break;
    case FLICKER:
        cairo_transform(
            cairo, &(cairo_matrix_t){1, 0, wave, 1 + layer->amount * sin(6 * M_PI * phase), 0, 0});
        break;
    case RISE:
        cairo_translate(cairo, 0, -layer->amount * phase);
        size -= phase * phase / 3;
        break;
    case STILL:
        break;
    }
    cairo_scale(cairo, size, size);
    cairo_translate(cairo, -layer->x, -layer->y);
    art_figure(cairo, layer->figure, inks);
    cairo_restore(cairo);
}

void art_emblem(cairo_t *cairo, const placed_part *part, double phase) {
    const machine_plan *plan = plan_of(part);
    figure_inks inks = {art_trim(part), ART_STEEL};
    if (!plan) {
        art_figure(cairo, usual[part->kind].figure, inks);
        return;
    }
    for (int i = 0; i < MACHINE_LAYERS && plan->layers[i].figure; i++) {
        if (plan->layers[i].motion != RISE || part->status == MACHINE_WORKING) {
            draw_layer(cairo, &plan->layers[i], inks, phase);
        }
    }
}

void art_works(cairo_t *cairo, const placed_part *part, double phase) {
    enum { FIRST = 31, PITCH = 24 };
    static const machine_layer bays[][2] = {
        [WORKS_MOVING] = {{"black@55: box -6 -15 12 30 4; shade 2.4: line 0 -12 0 12"},
                          {"own: box -5 -4 10 8 2", BOB, 8}},
        [WORKS_HEAT] = {{"black@55: box -6 -15 12 30 4"},
                        {"own 3: line -2 -9 2 -9 line -2 -3 2 -3 line -2 3 2 3 line -2 9 2 9",
                         PULSE, 0.14}},
        [WORKS_FLUID] = {{"black@55: box -6 -15 12 30 6; own@80: box -4 -7 8 20 4"},
                         {"white@80: circle -1 9 1.5 circle 1.2 4 1.1", RISE, 12}},
    };
    const machine_plan *plan = plan_of(part);
    int length = MAX(part->tiles.width, part->tiles.height);
    for (int i = 0; plan && i < 2 * (length - 1); i++) {
        int along = (i % 2 ? -1 : 1) * (FIRST + i / 2 * PITCH);
        cairo_save(cairo);
        cairo_rotate(cairo, part->tiles.height > 1 ? M_PI_2 : 0);
        cairo_translate(cairo, along, 0);
        for (int layer = 0; layer < 2; layer++) {
            draw_layer(cairo, &bays[plan->works][layer], (figure_inks){art_trim(part), ART_STEEL},
                       fmod(phase + i * 0.37, 1));
        }
        cairo_restore(cairo);
    }
}
