// Machines. Each stands on a plinth as large as itself, and is either an appliance from
// assets/art/machines.svg or a cabinet with a few moving figures behind its glass.
#include "art/floor.h"

#include "art/figure.h"
#include "art/sprites.h"
#include "base/hash.h"
#include "base/looks.h"
#include "base/text.h"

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

// How an appliance shows that it works.
typedef enum { SIGN_STEAM, SIGN_BEES, SIGN_GLINTS } machine_sign;

enum { MACHINE_LAYERS = 4, PHASES = 30 };

// A tile is 48 units in a figure. A sprite's frame stands on a square of 80, and rises above it.
enum { HALF_TILE = 24, FOOT = 80 };

typedef struct {
    const char *look;
    machine_works works;
    uint32_t trim;
    machine_layer layers[MACHINE_LAYERS]; // behind the glass of a cabinet; none for an appliance
    sprite_id body;
    machine_sign sign;
    ui_point vent; // where its sign comes from, in the units of its sprite
    bool planted;  // it grows from soil, one to a tile
} machine_plan;

static const machine_plan plans[] = {
    {"apiary", WORKS_FLUID, 0xF2C84B, .body = SPRITE_APIARY, SIGN_BEES, {40, 40}},
    {"barn", WORKS_MOVING, 0xE8554E, .body = SPRITE_BARN, SIGN_GLINTS, {40, 50}},
    {"bottler", WORKS_FLUID, 0x5A9BE0, .body = SPRITE_BOTTLER, SIGN_STEAM, {72, 14}},
    {"bucket", WORKS_FLUID, 0xC8553D, .body = SPRITE_BUCKET, SIGN_STEAM, {40, 48}},
    {"bush", WORKS_FLUID, 0xC0409A, .body = SPRITE_BUSH, SIGN_BEES, {40, 45}, true},
    {"churn", WORKS_MOVING, 0xE7B877, .body = SPRITE_CHURN, SIGN_STEAM, {50, 34}},
    {"conche", WORKS_MOVING, 0x9A6AD0, .body = SPRITE_CONCHE, SIGN_STEAM, {62, 52}},
    {"cutter", WORKS_MOVING, 0x7CC4FF, .body = SPRITE_CUTTER, SIGN_GLINTS, {34, 62}},
    {"cyclone", WORKS_MOVING, 0xE8554E, .body = SPRITE_CYCLONE, SIGN_GLINTS, {40, 48}},
    {"drill", WORKS_MOVING, 0xF2C84B, .body = SPRITE_DRILL, SIGN_STEAM, {36, 82}},
    {"greenhouse", WORKS_FLUID, 0x58C96B, .body = SPRITE_GREENHOUSE, SIGN_BEES, {60, 55}},
    {"grinder", WORKS_MOVING, 0x5A9BE0, .body = SPRITE_GRINDER, SIGN_STEAM, {40, 16}},
    {"hive", WORKS_FLUID, 0xF2A93B, .body = SPRITE_HIVE, SIGN_BEES, {40, 45}},
    {"intake", WORKS_FLUID, 0xE08A4C, .body = SPRITE_INTAKE, SIGN_STEAM, {40, 32}},
    {"kettle", WORKS_HEAT, 0xE85AA8, .body = SPRITE_KETTLE, SIGN_STEAM, {34, 40}},
    {"mill", WORKS_MOVING, 0x9A6AD0, .body = SPRITE_MILL, SIGN_GLINTS, {48, 78}},
    {"oven", WORKS_HEAT, 0x3FB4B0, .body = SPRITE_OVEN, SIGN_STEAM, {58, 8}},
    {"pan", WORKS_FLUID, 0x7FD0E8, .body = SPRITE_PAN, SIGN_STEAM, {24, 50}},
    {"planter", WORKS_FLUID, 0x58C96B, .body = SPRITE_PLANTER, SIGN_GLINTS, {40, 35}},
    {"press", WORKS_MOVING, 0x8A72D8, .body = SPRITE_PRESS, SIGN_GLINTS, {40, 64}},
    {"rig", WORKS_MOVING, 0xF2A93B, .body = SPRITE_DERRICK, SIGN_STEAM, {40, 76}},
    {"roaster", WORKS_HEAT, 0xE8554E, .body = SPRITE_ROASTER, SIGN_STEAM, {60, 8}},
    {"sapling", WORKS_FLUID, 0xE0603C, .body = SPRITE_SAPLING, SIGN_GLINTS, {42, 45}, true},
    {"sieve", WORKS_MOVING, 0x6FC2B8, .body = SPRITE_SIEVE, SIGN_GLINTS, {40, 62}},
    {"silo", WORKS_HEAT, 0x9A6AD0, .body = SPRITE_SILO, SIGN_STEAM, {40, 10}},
    {"spinner", WORKS_MOVING, 0xE8502F, .body = SPRITE_SPINNER, SIGN_GLINTS, {40, 40}},
    {"still", WORKS_HEAT, 0xE08A4C, .body = SPRITE_STILL, SIGN_STEAM, {64, 60}},
    {"tumbler", WORKS_MOVING, 0xF2A93B, .body = SPRITE_TUMBLER, SIGN_STEAM, {64, 30}},
    {"turbine", WORKS_MOVING, 0x3FB4B0, .body = SPRITE_TURBINE, SIGN_STEAM, {62, 10}},
    {"vine", WORKS_FLUID, 0xF6E7A8, .body = SPRITE_VINE, SIGN_GLINTS, {40, 50}, true},
    {"whipper", WORKS_MOVING, 0xF58BC6, .body = SPRITE_WHIPPER, SIGN_STEAM, {30, 54}},
    {"whisk", WORKS_MOVING, 0x7FE0C0, .body = SPRITE_WHISK, SIGN_STEAM, {30, 54}},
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
    {"mirror",
     WORKS_HEAT,
     0xFFD66B,
     {{"body 2.6: line 0 4 0 14 line -8 14 8 14"},
      {"body: oval 0 -2 16 9 -35; own: oval 0 -2 13.5 6.8 -35; white: star -3 -5 8 2 4", SWING, 8,
       0, 4}}},
};

// `look` is one of looks_of_machines.
static const machine_plan *machine_plan_named(const char *look) {
    const machine_plan *found = plans;
    while (found + 1 < plans + COUNT_OF(plans) && !text_equal(found->look, look)) {
        found++;
    }
    return found;
}

bool art_is_machine(const placed_part *part) {
    return part->look >= 0 || part_kind_has_recipe(part->kind);
}

static const machine_plan *plan_of(const placed_part *part) {
    const char *crafter = part->smelts ? "flame" : part->grade ? "gears" : "gear";
    return machine_plan_named(part->look >= 0                ? looks_of_machines[part->look]
                              : part->kind == PART_MINER     ? "drill"
                              : part->kind == PART_GENERATOR ? "bolt"
                                                             : crafter);
}

// Only what changes the picture, so that like machines share a bitmap.
typedef struct {
    int plan;
    uint32_t trim;
    ui_point tiles;
    int resting, bare;
    int working, phase; // of its moving parts
} machine_pose;

static const machine_plan *plan_in(const machine_pose *pose) {
    return &plans[pose->plan];
}

static bool is_appliance(const machine_plan *plan) {
    return !plan->layers[0].figure;
}

// How many squares of its breadth the body takes up. The widest sprites take one and a half.
static double slots_filled(const machine_pose *pose) {
    const machine_plan *plan = plan_in(pose);
    bool lies = pose->tiles.x > pose->tiles.y;
    return is_appliance(plan) && lies ? (double)art_sprite_size(plan->body).x / FOOT : 1;
}

// The moving parts.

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

// The pistons, burners or pipes that fill a long machine on both sides of its body.
static void draw_works(cairo_t *cairo, const machine_pose *pose, double phase) {
    enum { FIRST = 34, PITCH = 24 };
    static const machine_layer bays[][2] = {
        [WORKS_MOVING] = {{"black@55: box -6 -15 12 30 4; shade 2.4: line 0 -12 0 12"},
                          {"own: box -5 -4 10 8 2", BOB, 8}},
        [WORKS_HEAT] = {{"black@55: box -6 -15 12 30 4"},
                        {"own 3: line -2 -9 2 -9 line -2 -3 2 -3 line -2 3 2 3 line -2 9 2 9",
                         PULSE, 0.14}},
        [WORKS_FLUID] = {{"black@55: box -6 -15 12 30 6; own@80: box -4 -7 8 20 4"},
                         {"white@80: circle -1 9 1.5 circle 1.2 4 1.1", RISE, 12}},
    };
    ui_point tiles = pose->tiles;
    double spare = (double)MAX(tiles.x, tiles.y) / MIN(tiles.x, tiles.y) - slots_filled(pose);
    for (int i = 0; i < 2 * (int)spare; i++) {
        int along =
            (i % 2 ? -1 : 1) * (FIRST + i / 2 * PITCH + (slots_filled(pose) > 1 ? PITCH / 2 : 0));
        cairo_save(cairo);
        cairo_rotate(cairo, tiles.y > tiles.x ? M_PI_2 : 0);
        cairo_translate(cairo, along, 0);
        cairo_scale(cairo, 0.9, 0.85);
        for (int layer = 0; layer < 2; layer++) {
            draw_layer(cairo, &bays[plan_in(pose)->works][layer],
                       (figure_inks){pose->trim, ART_STEEL}, fmod(phase + i * 0.37, 1));
        }
        cairo_restore(cairo);
    }
}

static void sketch_motion(cairo_t *cairo, art_context *art, ui_point size, const void *subject) {
    (void)art;
    const machine_pose *pose = subject;
    const machine_plan *plan = plan_in(pose);
    double phase = (double)pose->phase / PHASES, unit = MIN(size.x, size.y) / (2.0 * HALF_TILE);
    cairo_translate(cairo, size.x / 2.0, size.y / 2.0);
    cairo_scale(cairo, unit, unit);
    draw_works(cairo, pose, phase);
    cairo_translate(cairo, 0, -2);
    cairo_scale(cairo, 0.84, 0.84);
    for (int i = 0; i < MACHINE_LAYERS && plan->layers[i].figure; i++) {
        if (plan->layers[i].motion != RISE || pose->working) {
            draw_layer(cairo, &plan->layers[i], (figure_inks){pose->trim, ART_STEEL}, phase);
        }
    }
}

// The still parts. They reach beyond the machine's tiles, by its shadow and its height.

static int overhang(ui_rect box) {
    return MIN(box.width, box.height) / 4;
}

static void draw_plinth(cairo_t *cairo, const machine_pose *pose, double width, double height) {
    const machine_plan *plan = plan_in(pose);
    uint32_t top = plan->planted        ? 0x4A3034
                   : is_appliance(plan) ? ui_mix_colors(0x686484, pose->trim, 0.25)
                                        : ui_mix_colors(pose->trim, 0xE8DCD0, 0.25);
    double x = 2 - width / 2, y = 2 - height / 2;
    art_rounded(cairo, x + 7, y + 8, width - 2, height - 3, 12);
    art_color(cairo, ART_SHADOW, 0.3);
    cairo_fill(cairo);
    art_rounded(cairo, x, y, width - 4, height - 4, 10);
    art_fill_and_stroke(cairo, ui_mix_colors(pose->trim, ART_SHADOW, 0.3), ART_OUTLINE, 2);
    cairo_pattern_t *light = cairo_pattern_create_linear(x, y, x + width / 2, y + height);
    art_color_stop(light, 0, ui_mix_colors(top, ART_WHITE, 0.25), 1);
    art_color_stop(light, 1, ui_mix_colors(top, ART_SHADOW, 0.1), 1);
    art_use_gradient(cairo, light);
    art_rounded(cairo, x + 1, y + 1, width - 6, height - 14, 9);
    cairo_fill(cairo);
    if (!is_appliance(plan)) {
        art_rounded(cairo, -29, -32, 58, 57, 9);
        art_fill_and_stroke(cairo, 0x3A3050, ART_OUTLINE, 2);
    }
}

static int planting_count(const machine_pose *pose) {
    int length = MAX(pose->tiles.x, pose->tiles.y), breadth = MIN(pose->tiles.x, pose->tiles.y);
    return plan_in(pose)->planted ? length / breadth : 1;
}

// Pixels to a unit of its sprite. However large it is, it hides little of the tile behind it.
static double body_scale(const machine_pose *pose, ui_rect box) {
    ui_point frame = art_sprite_size(plan_in(pose)->body);
    double rise = pose->bare ? 0 : 0.25 * box.height / pose->tiles.y;
    return MIN((double)box.width / frame.x, (box.height + rise) / frame.y);
}

// Where the top left of its sprite goes. One that is planted stands in each square of its length.
static ui_point body_corner(const machine_pose *pose, ui_rect box, int index) {
    ui_point frame = art_sprite_size(plan_in(pose)->body), at = ui_middle(box);
    double scale = body_scale(pose, box);
    int breadth = MIN(box.width, box.height), spare = MAX(box.width, box.height) % breadth;
    if (plan_in(pose)->planted) {
        int along = spare / 2 + index * breadth + breadth / 2;
        at = box.width > box.height ? (ui_point){box.x + along, at.y}
                                    : (ui_point){at.x, box.y + along};
    }
    int foot = MIN(at.y + (int)(frame.y * scale / 2), box.y + box.height);
    return (ui_point){at.x - (int)(frame.x * scale / 2), foot - (int)(frame.y * scale)};
}

typedef struct {
    machine_pose pose;
    ui_rect box; // within the picture
} still_subject;

static void sketch_plinth(cairo_t *cairo, art_context *art, ui_point size, const void *subject) {
    (void)art;
    const still_subject *still = subject;
    double unit = MIN(still->box.width, still->box.height) / (double)FOOT;
    cairo_translate(cairo, size.x / 2.0, size.y / 2.0);
    cairo_scale(cairo, unit, unit);
    draw_plinth(cairo, &still->pose, still->box.width / unit, still->box.height / unit);
}

static void sketch_body(cairo_t *cairo, art_context *art, ui_point size, const void *subject) {
    (void)art;
    (void)size;
    const still_subject *still = subject;
    const machine_pose *pose = &still->pose;
    const machine_plan *plan = plan_in(pose);
    ui_rect box = still->box;
    sprite_id body = plan->body == SPRITE_VINE && !pose->resting ? SPRITE_VINE_OPEN : plan->body;
    for (int i = 0; i < planting_count(pose); i++) {
        ui_point corner = body_corner(pose, box, i);
        cairo_save(cairo);
        cairo_translate(cairo, corner.x, corner.y);
        cairo_scale(cairo, body_scale(pose, box), body_scale(pose, box));
        art_draw_sprite(cairo, (sprite_look){body}, 0, 0);
        cairo_restore(cairo);
    }
}

static void stamp_still(art_context *art, cairo_t *cairo, ui_rect box, art_sketch sketch,
                        machine_pose pose, double opacity) {
    int margin = overhang(box);
    still_subject still = {pose, {margin, margin, box.width, box.height}};
    art_stamp(art, cairo, ui_inset(box, -margin, -margin),
              (art_sprite){sketch, &still, hash_bytes(0, &still, sizeof still)}, opacity);
}

// Small sprites move over the body, which then needs only one bitmap.
typedef struct {
    sprite_id sprite;
    double x, y, radius, opacity; // from the vent, in the units of the body
} sign_pose;

// Of one of the pair. `age` runs from 0 to 1.
static sign_pose pose_sign(machine_sign sign, int which, double age) {
    double turn = 2 * M_PI * age;
    if (sign == SIGN_BEES) {
        return (sign_pose){SPRITE_WORKER_BEE, 34 * cos(turn), 14 * sin(2 * turn) - 16 * which, 11,
                           1};
    }
    if (sign == SIGN_GLINTS) {
        return (sign_pose){SPRITE_SPARK, which ? 14 : -14, which ? -10 : 2, 13 * sin(turn / 2), 1};
    }
    return (sign_pose){SPRITE_PUFF, 12 * age, -26 * age, 8 + 10 * age, 1 - age * age};
}

static void draw_sign(art_context *art, cairo_t *cairo, ui_rect box, const machine_pose *pose,
                      int time_ms) {
    const double period_ms = 1500; // which goes evenly into a GIF's loop
    const machine_plan *plan = plan_in(pose);
    ui_point corner = body_corner(pose, box, 0);
    double scale = body_scale(pose, box);
    for (int i = 0; i < 2; i++) {
        sign_pose sign = pose_sign(plan->sign, i, fmod(time_ms / period_ms + 0.5 * i + 0.1, 1));
        ui_rect at = {corner.x + (int)((plan->vent.x + sign.x) * scale),
                      corner.y + (int)((plan->vent.y + sign.y) * scale)};
        int half = (int)(sign.radius * scale);
        art_stamp_sprite(art, cairo, ui_inset(at, -half, -half),
                         (sprite_look){sign.sprite, {ART_WHITE}}, sign.opacity);
    }
}

void art_machine(art_context *art, cairo_t *cairo, ui_rect box, const placed_part *part,
                 int time_ms, double opacity, bool bare) {
    const machine_plan *plan = plan_of(part);
    bool working = part->status == MACHINE_WORKING && !part->resting;
    machine_pose pose = {(int)(plan - plans), part->trim ? part->trim : plan->trim,
                         bare ? (ui_point){1, 1}
                              : (ui_point){part->tiles.width, part->tiles.height},
                         part->resting, bare};
    if (ui_is_empty(box)) {
        return;
    }
    if (!bare || !is_appliance(plan)) {
        stamp_still(art, cairo, box, sketch_plinth, pose, opacity);
    }
    if (!is_appliance(plan) || (pose.tiles.x != pose.tiles.y && !plan->planted)) {
        machine_pose moving = pose;
        moving.working = working;
        moving.phase = working ? time_ms * PHASES / 1000 % PHASES : 0;
        art_stamp(art, cairo, box,
                  (art_sprite){sketch_motion, &moving, hash_bytes(0, &moving, sizeof moving)},
                  opacity);
    }
    if (is_appliance(plan)) {
        stamp_still(art, cairo, box, sketch_body, pose, opacity);
    }
    if (is_appliance(plan) && working) {
        draw_sign(art, cairo, box, &pose, time_ms);
    }
}
