// Parts of a factory, drawn about their middle with 48 units to a tile.
#include "art/art.h"
#include "art/figure.h"
#include "base/hash.h"
#include "base/looks.h"
#include "base/text.h"

// Machines: a few figures each, and how they move while it works.

typedef enum {
    STILL,
    SPIN,    // by `amount` degrees a cycle, which must bring it back to the same picture
    SWING,   // by as many each way
    BOB,     // up and down
    SLIDE,   // from side to side
    SHAKE,   // up and down, quickly
    PULSE,   // swelling by a share of its size
    FLICKER, // like a flame
    RISE,    // and fade; hidden at rest
} layer_motion;

typedef struct {
    const char *figure;
    layer_motion motion;
    double amount;
    double x, y; // what it turns or swells about
} machine_layer;

// What fills the rest of a long machine.
typedef enum { WORKS_MOVING, WORKS_HEAT, WORKS_FLUID } machine_works;

enum { MACHINE_LAYERS = 4 };

typedef struct {
    const char *look;
    machine_works works;
    uint32_t trim;
    machine_layer layers[MACHINE_LAYERS];
} machine_plan;

static const machine_plan plans[] = {
    {"drill",
     WORKS_MOVING,
     0xB8C3DD,
     {{"body: poly -10 -8 10 -8 0 15; "
       "shade 1.8: line -7 -4 6 -1 line -4.6 2 3.8 4.2 line -2.4 7.4 1.6 8.6",
       SHAKE, 1.2},
      {"own: box -13 -14 26 7 2"},
      {"#C9B08A: circle -8 12 1.6 circle 8 10 1.3 circle 11 14 1", RISE, 7}}},
    {"rig",
     WORKS_MOVING,
     0xF2A93B,
     {{"body: poly -5 0 5 0 0 14 box -1.5 -12 3 13 0", BOB, 3},
      {"own 2.4: line -13 14 -5 -14 5 -14 13 14 line -9 0 9 0 line -9 0 6 -10"},
      {"#C9B08A: circle -7 13 1.6 circle 7 12 1.4", RISE, 7}}},
    {"pump",
     WORKS_FLUID,
     0x6FC2B8,
     {{"body 2.6: line -6 14 0 -5 6 14 line -14 14 14 14"},
      {"own 4: line -13 -6 10 -6; own: blob 8 -14 17 -10 17 0 9 2; dark: circle -12 -6 4", SWING,
       16, 0, -6}}},
    {"flame",
     WORKS_HEAT,
     0xFF8A3D,
     {{"own: circle 0 4 10 poly 1 -16 9.2 0 -6 0 poly -7 -9 -1 0 -9.8 2", FLICKER, 0.09, 0, 14},
      {"#FFD95A: circle 0 7.5 5 poly 0 -3 4.4 5 -4.4 5", PULSE, 0.14, 0, 12}}},
    {"furnace",
     WORKS_HEAT,
     0xFF6A3D,
     {{"#9A6A58: box -15 -10 30 25 4 box 4 -16 7 8 1; black: box -10 -4 20 16 7"},
      {"own: circle 0 6 6 poly 0 -4 5.4 3 -5.4 3 poly -8 0 -3 10 -8 10 poly 8 0 3 10 8 10; "
       "#FFD95A: circle 0 8 3",
       FLICKER, 0.14, 0, 12},
      {"body 1.4: line -10 12.5 10 12.5"}}},
    {"kiln",
     WORKS_HEAT,
     0x8FE0E8,
     {{"#C8846B: arc 0 12 15 180 360 poly -10 2 -4 -15 4 -15 10 2; "
       "#7E4A3A 1.2: line -6 -8 6 -8 line -9 -2 9 -2; black: arc 0 12 8.5 180 360"},
      {"own: circle 0 8 3.6; white: circle -1 7 1.2", PULSE, 0.25, 0, 8}}},
    {"roaster",
     WORKS_HEAT,
     0xD9A760,
     {{"#FF8A3D: poly -9 16 -7 8 -3 13 0 7 3 13 7 8 9 16", FLICKER, 0.2, 0, 16},
      {"body: circle 0 -3 12.5; black: circle 0 -3 10"},
      {"own: oval 0 -9 3.6 2.2 0 oval 5.2 0 3.6 2.2 120 oval -5.2 0 3.6 2.2 60", SPIN, 120, 0,
       -3}}},
    {"gear", WORKS_MOVING, 0xB8C3DD, {{"own: gear 0 0 15 8", SPIN, 90}}},
    {"gears",
     WORKS_MOVING,
     0x5AA9F5,
     {{"own: gear -5 3 12 8", SPIN, 135, -5, 3},
      {"light: gear 9.5 -7.5 8 6", SPIN, -180, 9.5, -7.5}}},
    {"arms",
     WORKS_MOVING,
     0xF2A93B,
     {{"shade: box -16 11 32 4 2"},
      {"#5BC47A: box -4 5 8 6 1", SLIDE, 3},
      {"own 3.4: line -13 10 -12 -9 -4 -3; body: circle -12 -9 3 poly -6 -5 0 -1 -4 2", SWING, 13,
       -13, 10},
      {"own 3.4: line 13 10 12 -12 5 -6; body: circle 12 -12 3 poly 7 -8 1 -4 5 -1", SWING, -13, 13,
       10}}},
    {"press",
     WORKS_MOVING,
     0xE07A5F,
     {{"body: box -2.5 -14 5 11 0; own: box -9 -5 18 7 1.5", BOB, 4},
      {"shade: box -15 -14 4 28 1 box 11 -14 4 28 1; "
       "body: box -15 -16 30 5 1.5 box -15 10 30 5 1.5; light: box -6 7 12 3 1"}}},
    {"grinder",
     WORKS_MOVING,
     0xC98A3C,
     {{"own: circle -3 -13 1.8 circle 3 -15 1.8", RISE, -6},
      {"body: poly -14 -12 -11 -12 -3 -4 3 -4 11 -12 14 -12 5 -1 -5 -1; "
       "own: blob -3 4 3 4 8 17 -8 17"},
      {"light: gear -6.5 4 7 6", SPIN, 120, -6.5, 4},
      {"body: gear 6.5 4 7 6", SPIN, -120, 6.5, 4}}},
    {"bottler",
     WORKS_FLUID,
     0xD64541,
     {{"#D9A04A: circle 0 -7 2.2", RISE, -9},
      {"body: box -12 -16 24 5 2 poly -4 -12 4 -12 2 -7 -2 -7; #D9A04A: box -8 1 16 14 4; "
       "paper: box -8 6 16 5 0; own: box -7 -1 14 3 1"}}},
    {"packer",
     WORKS_MOVING,
     0x7FB069,
     {{"#B9823F: box -11 -2 22 16 1.5; own: box -2.5 -2 5 16 0"},
      {"#D9A760 3: line -11 -2 -4 -10", SWING, 28, -11, -2},
      {"#D9A760 3: line 11 -2 4 -10", SWING, -28, 11, -2}}},
    {"tower",
     WORKS_FLUID,
     0xB48EAD,
     {{"#FF8A3D: blob 11 -20 15 -8 7 -8", FLICKER, 0.25, 11, -8},
      {"shade 2.4: line 0 8 11 8 11 -7; body: box -11 -15 13 30 6; "
       "own: box -11 -7 13 3 0 box -11 1 13 3 0 box -11 9 13 3 0"}}},
    {"towers",
     WORKS_FLUID,
     0xE8A0D0,
     {{"white@60: circle -11 -7 2.6 circle 11 -3 2.6", RISE, 9},
      {"shade 2.4: line -11 9 11 9; "
       "body: box -16 -6 9 21 4 box -5 -16 10 31 4.5 box 7 -2 9 17 4; "
       "own: box -16 1 9 3 0 box -5 -9 10 3 0 box -5 0 10 3 0 box 7 5 9 3 0"}}},
    {"vat",
     WORKS_FLUID,
     0x8FE05A,
     {{"body: box -13 -7 26 22 7 box -15 -9 30 4 2; own: box -10 -3 20 15 5"},
      {"light: circle -5 6 2.2 circle 4 1 2.8 circle -1 -6 1.8", RISE, 10}}},
    {"atom",
     WORKS_FLUID,
     0x6FF0D8,
     {{"own 1.8: oval 0 0 15 5.6 0 oval 0 0 15 5.6 60 oval 0 0 15 5.6 120", SPIN, 60},
      {"white: circle 0 0 3.6", PULSE, 0.25}}},
    {"lab",
     WORKS_FLUID,
     0xB073E8,
     {{"#DCE8F5: poly -4 -12 4 -12 4 -4 13 14 -13 14 -4 -4 box -6 -14 12 3 1.5; "
       "own: poly -4.5 1 4.5 1 10 12 -10 12"},
      {"white: circle -3 9 1.8 circle 2.5 6 1.3", RISE, 9}}},
    {"greenhouse",
     WORKS_FLUID,
     0x58C96B,
     {{"#A8DDE0@25: poly -15 14 -15 -4 0 -15 15 -4 15 14; "
       "#A8DDE0 1.8: poly -15 14 -15 -4 0 -15 15 -4 15 14"},
      {"own 2: line 0 12 0 0; own: oval -5 1 5.5 2.8 35 oval 5 -2 5.5 2.8 -35", SWING, 10, 0, 12}}},
    {"laser",
     WORKS_MOVING,
     0xF0506E,
     {{"shade: box -15 -14 30 3 1.5; #5BC47A: box -13 10 26 5 1"},
      {"own 2: line 0 -4 0 9; body: poly -5 -15 5 -15 5 -8 0 -3 -5 -8; white: star 0 9 5 1.4 4",
       SLIDE, 8}}},
    {"magnet",
     WORKS_MOVING,
     0xE8554E,
     {{"own 7: arc 0 -4 8.5 180 360 line -8.5 -4 -8.5 0 line 8.5 -4 8.5 0; "
       "white: box -12 1 7 6 0.5 box 5 1 7 6 0.5"},
      {"#7FD4FF 1.6: line -8 11 -4 14 0 10 4 14 8 11", PULSE, 0.2, 0, 11}}},
    {"bolt", WORKS_HEAT, 0xF0D04A, {{"own: poly 4 -15 -10 3 -1 3 -4 15 10 -3 1 -3", PULSE, 0.1}}},
    {"whisk",
     WORKS_MOVING,
     0xF0C9A0,
     {{"body 1.5: oval 0 -1 5.5 9 0 oval 0 -1 2 9 0; body 3.4: line 0 -10 0 -15", SWING, 24, 0,
       -15},
      {"own: circle -8 5 4.5 circle 0 6 4.5 circle 8 5 4.5; #C8553D: poly -15 6 15 6 9 15 -9 15"}}},
    {"mirror",
     WORKS_HEAT,
     0xFFD66B,
     {{"body 2.6: line 0 4 0 14 line -8 14 8 14"},
      {"body: oval 0 -2 16 9 -35; own: oval 0 -2 13.5 6.8 -35; white: star -3 -5 8 2 4", SWING, 8,
       0, 4}}},
    {"turbine",
     WORKS_MOVING,
     0x9AD1F5,
     {{"shade 2: circle 0 0 15"},
      {"own: oval 0 -7.5 3.4 6.5 15 oval 6.5 3.75 3.4 6.5 135 oval -6.5 3.75 3.4 6.5 75; "
       "white: circle 0 0 2.6",
       SPIN, 240}}},
};

// `look` is one of looks_of_machines.
static const machine_plan *machine_plan_named(const char *look) {
    const machine_plan *found = plans;
    while (found + 1 < plans + COUNT_OF(plans) && !text_equal(found->look, look)) {
        found++;
    }
    return found;
}

// The emblems that tell parts apart.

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
    [PART_GATE] = {"own 2.6: line -9 -10 -9 10 line 9 -10 9 10 line -9 -5 9 5 line -9 5 9 -5"},
    [PART_BED] = {"#3F7D3A: box -15 -15 30 30 3; own: both circle -7 7 4.5 circle 7 7 4.5",
                  0xF28FB1},
    [PART_COOLER] = {"own 2.6: line -11 0 11 0 line -6 -10 6 10 line -6 10 6 -10", 0x8FDCF5},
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

static uint32_t trim_of(const placed_part *part) {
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

// `phase` runs from 0 to 1 through a working machine's motion. Parts that carry items face east.
static void draw_emblem(cairo_t *cairo, const placed_part *part, double phase) {
    const machine_plan *plan = plan_of(part);
    figure_inks inks = {trim_of(part), ART_STEEL};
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

// The pistons, burners or pipes that fill a long machine on both sides of its emblem.
static void draw_works(cairo_t *cairo, const placed_part *part, double phase) {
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
        cairo_rotate(cairo, part->tiles.height > part->tiles.width ? M_PI_2 : 0);
        cairo_translate(cairo, along, 0);
        for (int layer = 0; layer < 2; layer++) {
            draw_layer(cairo, &bays[plan->works][layer], (figure_inks){trim_of(part), ART_STEEL},
                       fmod(phase + i * 0.37, 1));
        }
        cairo_restore(cairo);
    }
}

// Belts, track and housings.

enum { HALF_TILE = 24, CHEVRON_GAP = 16, BELT_PHASES = 16, MACHINE_PHASES = 30 };

// Only what changes the picture, so that like parts share a sprite.
typedef struct {
    placed_part part;
    int phase;
    int bare;
} part_subject;

static int phases_of(const placed_part *part) {
    return part->kind == PART_BELT ? BELT_PHASES : MACHINE_PHASES;
}

static void turn_to(cairo_t *cairo, part_dir direction) {
    cairo_rotate(cairo, (int)direction * M_PI_2);
}

// From the edge on one side to the edge on another, round a quarter circle if they are at an angle.
static void trace_way(cairo_t *cairo, part_dir from, part_dir to, double bend) {
    ui_point in = part_dir_step(from);
    ui_point out = part_dir_step(to);
    double pull = bend * 0.45;
    art_line(cairo, in.x * (HALF_TILE + 1), in.y * (HALF_TILE + 1), in.x * bend, in.y * bend);
    cairo_curve_to(cairo, in.x * pull, in.y * pull, out.x * pull, out.y * pull, out.x * bend,
                   out.y * bend);
    cairo_line_to(cairo, out.x * (HALF_TILE + 1), out.y * (HALF_TILE + 1));
}

static void trace_arms(cairo_t *cairo, unsigned sides) {
    for (part_dir side = DIR_EAST; side <= DIR_NORTH; side++) {
        if (sides >> side & 1) {
            ui_point step = part_dir_step(side);
            art_line(cairo, 0, 0, step.x * (HALF_TILE + 1), step.y * (HALF_TILE + 1));
        }
    }
}

static void stroke_band(cairo_t *cairo, uint32_t color, double width) {
    art_color(cairo, color, 1);
    cairo_set_line_width(cairo, width);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_BUTT);
    cairo_stroke_preserve(cairo);
}

static void stroke_belt(cairo_t *cairo, uint32_t edge, uint32_t bed) {
    stroke_band(cairo, edge, 30);
    stroke_band(cairo, bed, 25);
    cairo_new_path(cairo);
}

// `along` runs from -1 where the belt enters its tile to 1 where it leaves.
static void trace_chevron(cairo_t *cairo, ui_point in, ui_point out, double along) {
    const double bend = 0.6;
    double turned = CLAMP_TO((along + bend) / (2 * bend), 0, 1);
    double before = along < -bend ? -along : bend * (1 - turned) * (1 - turned);
    double after = along > bend ? along : bend * turned * turned;
    cairo_save(cairo);
    cairo_translate(cairo, HALF_TILE * (in.x * before + out.x * after),
                    HALF_TILE * (in.y * before + out.y * after));
    cairo_rotate(cairo,
                 atan2(out.y * turned - in.y * (1 - turned), out.x * turned - in.x * (1 - turned)));
    ART_POLYLINE(cairo, -3, -6, 3, 0, -3, 6);
    cairo_restore(cairo);
}

static void draw_belt(cairo_t *cairo, const placed_part *belt, double phase, bool bare) {
    static const uint32_t edges[] = {ART_EDGE, 0x8A6634, 0x3F74B0};
    uint32_t edge = belt->trim ? ui_mix_colors(belt->trim, ART_PAGE, 0.35) : edges[belt->grade];
    part_dir entry = floor_belt_entry(belt);
    trace_way(cairo, entry, belt->direction, 15);
    trace_arms(cairo, belt->feeds & ~(1U << entry));
    stroke_belt(cairo, edge, belt->trim ? ui_mix_colors(ART_RAISED, belt->trim, 0.22) : ART_RAISED);
    for (int i = -2; i <= 1; i++) {
        trace_chevron(cairo, part_dir_step(entry), part_dir_step(belt->direction),
                      (i + phase + 0.5) * CHEVRON_GAP / HALF_TILE);
    }
    art_stroke(cairo, ui_mix_colors(edge, ART_WHITE, bare ? 0.6 : 0.1), bare ? 3.5 : 2);
    if (belt->dead_end) {
        turn_to(cairo, belt->direction);
        cairo_rectangle(cairo, HALF_TILE - 9, -15, 9, 30);
        art_fill(cairo, ART_GROUND);
        art_line(cairo, HALF_TILE - 9, -15, HALF_TILE - 9, 15);
        art_stroke(cairo, ui_tone_color(UI_BAD), 4);
    }
}

static void draw_track(cairo_t *cairo, const placed_part *track) {
    unsigned sides = floor_track_sides(track);
    for (part_dir from = DIR_EAST; from <= DIR_NORTH; from++) {
        for (part_dir to = from + 1; to <= DIR_NORTH; to++) {
            if (sides >> from & sides >> to & 1) {
                trace_way(cairo, from, to, 20);
            }
        }
    }
    cairo_set_dash(cairo, (const double[]){4, 8}, 2, 7);
    stroke_band(cairo, 0x5E4A38, 27);
    cairo_set_dash(cairo, NULL, 0, 0);
    stroke_band(cairo, track->trim ? track->trim : ui_tone_color(UI_MUTED), 19);
    stroke_band(cairo, ART_GROUND, 14);
    cairo_set_dash(cairo, (const double[]){4, 8}, 2, 7);
    stroke_band(cairo, 0x5E4A38, 14);
    cairo_new_path(cairo);
}

static void draw_housing(cairo_t *cairo, const placed_part *part, double phase) {
    if (part_kind_carries(part->kind)) {
        art_rounded(cairo, -17, -17, 34, 34, 6);
        art_fill(cairo, 0x6A5782);
    } else if (part->kind != PART_TRAIN) {
        double across = HALF_TILE * part->tiles.width - 2;
        double down = HALF_TILE * part->tiles.height - 2;
        cairo_pattern_t *light = cairo_pattern_create_linear(0, -down, 0, down);
        art_color_stop(light, 0, ui_mix_colors(ART_MACHINE, trim_of(part), 0.2), 1);
        art_color_stop(light, 1, ui_mix_colors(ART_MACHINE, ART_PAGE, 0.35), 1);
        art_use_gradient(cairo, light);
        art_rounded(cairo, -across, -down, 2 * across, 2 * down, 8);
        cairo_fill_preserve(cairo);
        art_stroke(cairo,
                   part->status != NO_STATUS ? ui_tone_color(scene_status_tone(part->status))
                                             : 0x7D688A,
                   2.6);
        draw_works(cairo, part, phase);
    }
}

static void sketch_part(cairo_t *cairo, art_context *art, ui_point size, const void *subject) {
    (void)art;
    const part_subject *pose = subject;
    const placed_part *part = &pose->part;
    double phase = (double)pose->phase / phases_of(part);
    double unit = pose->bare ? size.y / 38.0 : size.y / (2.0 * HALF_TILE * part->tiles.height);
    cairo_translate(cairo, size.x / 2.0, size.y / 2.0);
    cairo_scale(cairo, unit, unit);
    if (part->kind == PART_BELT) {
        draw_belt(cairo, part, phase, pose->bare);
    } else if (part->kind == PART_TRACK) {
        draw_track(cairo, part);
    } else {
        if (!pose->bare || part_kind_carries(part->kind)) {
            draw_housing(cairo, part, phase);
        }
        if (part_kind_carries(part->kind) || part->kind == PART_TRAIN) {
            turn_to(cairo, part->direction);
        }
        draw_emblem(cairo, part, phase);
    }
}

static void sketch_stubs(cairo_t *cairo, art_context *art, ui_point size, const void *sides) {
    (void)art;
    cairo_translate(cairo, size.x / 2.0, size.y / 2.0);
    cairo_scale(cairo, size.x / (2.0 * HALF_TILE), size.y / (2.0 * HALF_TILE));
    trace_arms(cairo, *(const unsigned *)sides);
    stroke_belt(cairo, ART_EDGE, ART_RAISED);
}

void art_belt_stubs(art_context *art, cairo_t *cairo, ui_rect box, unsigned sides) {
    art_stamp(art, cairo, box, (art_sprite){sketch_stubs, &sides, sides}, 1);
}

static void stamp_part(art_context *art, cairo_t *cairo, ui_rect box, part_subject pose,
                       double opacity) {
    pose.part.tiles.x = pose.part.tiles.y = pose.part.percent = pose.part.abuts = 0;
    pose.part.figure = FIGURE_ABOVE;
    pose.part.shape = pose.part.rate = pose.part.marked = pose.part.fixed = 0;
    pose.part.color = 0;
    pose.part.onward = 0;
    if (floor_level_of(&pose.part) == FLOOR_LEVEL_MACHINES) {
        pose.part.feeds = pose.part.joins = 0;
    }
    art_stamp(art, cairo, box, (art_sprite){sketch_part, &pose, hash_bytes(0, &pose, sizeof pose)},
              opacity);
}

void art_part(art_context *art, cairo_t *cairo, ui_rect box, const placed_part *part, int time_ms,
              double opacity) {
    // A plain belt moves a tile a second, and each grade is twice as fast as the last.
    int beats = part->kind == PART_BELT ? (2 * HALF_TILE / CHEVRON_GAP) << part->grade
                                        : part->status == MACHINE_WORKING;
    int phase = time_ms * beats * phases_of(part) / 1000 % phases_of(part);
    stamp_part(art, cairo, box, (part_subject){*part, phase}, opacity);
}

void art_part_icon(art_context *art, cairo_t *cairo, ui_rect box, const placed_part *part,
                   double opacity) {
    stamp_part(art, cairo, box, (part_subject){*part, .bare = true}, opacity);
}
