// Machines. Each is an appliance from assets/art/machines.svg, on a plinth as large as its tiles.
// All that stands still is one bitmap, and small pieces move over it.
#include "art/floor.h"

#include "art/sprites.h"
#include "base/hash.h"
#include "base/looks.h"
#include "base/text.h"

// Each is about the middle of the piece's frame.
typedef enum {
    NO_PIECE,
    SPIN,    // by `amount` degrees a cycle, which must bring it back to the same picture
    WHIRL,   // the same, lying flat in a bowl
    CRANK,   // round an upright shaft
    SWING,   // by `amount` degrees each way
    BOB,     // up and down
    SLIDE,   // from side to side
    SHAKE,   // up and down, quickly
    STRETCH, // by a share of its height
    FLICKER, // like a flame; out at rest
    GLOW,    // brighter and dimmer; out at rest
} piece_motion;

typedef struct {
    sprite_id sprite;
    piece_motion motion;
    double amount;
    ui_point at; // its middle, from the top left of the body's frame
} machine_piece;

// What stands beside the body of a long machine. A plant has more of itself.
typedef enum { SIDE_HOPPER, SIDE_BOILER, SIDE_TANK, SIDE_MORE } machine_side;

typedef enum { SIGN_STEAM, SIGN_BEES, SIGN_GLINTS } machine_sign;

enum { MOST_PIECES = 3, PHASES = 16, SIGN_SIZES = 10 };
enum { FOOT = 80, HEIGHT = 104 }; // a body's frame stands on a square, and rises above it
enum { PLAIN_FOOD = 0xE9B060 };   // until it has a recipe

typedef struct {
    const char *look;
    sprite_id body;
    uint32_t enamel;
    machine_side side;
    machine_sign sign; // that it works
    ui_point vent;     // where the sign comes from
    machine_piece pieces[MOST_PIECES];
} machine_plan;

// In the order of looks_of_machines.
// clang-format off
static const machine_plan plans[] = {
    {"apiary", SPRITE_APIARY, 0xF2C84B, SIDE_TANK, SIGN_BEES, {40, 40}},
    {"arms", SPRITE_ROBOT_CHEF, 0xF2A93B, SIDE_HOPPER, SIGN_STEAM, {40, 70},
     {{SPRITE_ROBOT_CHEF_LEFT, SWING, 16, {22, 56}},
      {SPRITE_ROBOT_CHEF_RIGHT, SWING, -16, {58, 56}}}},
    {"atom", SPRITE_PRESSURE_COOKER, 0x56D8C0, SIDE_TANK, SIGN_STEAM, {48, 8},
     {{SPRITE_PRESSURE_COOKER_ORBITS, SPIN, 120, {40, 71}},
      {SPRITE_PRESSURE_COOKER_VALVE, SHAKE, 1.5, {46, 13}}}},
    {"barn", SPRITE_BARN, 0xE8554E, SIDE_HOPPER, SIGN_GLINTS, {40, 50}},
    {"bolt", SPRITE_WHISTLER, 0xF5CE42, SIDE_BOILER, SIGN_STEAM, {68, 22},
     {{SPRITE_WHISTLER_VANES, SPIN, 360, {68, 28}}}},
    {"bottler", SPRITE_BOTTLER, 0x5A9BE0, SIDE_TANK, SIGN_STEAM, {72, 14},
     {{SPRITE_BOTTLER_HEAD, BOB, 2.5, {78, 26}}}},
    {"bucket", SPRITE_BUCKET, 0xC8553D, SIDE_TANK, SIGN_STEAM, {40, 48},
     {{SPRITE_BUCKET_PAIL, BOB, 4, {40, 47}}}},
    {"bush", SPRITE_BUSH, 0xC0409A, SIDE_MORE, SIGN_BEES, {40, 45}},
    {"churn", SPRITE_CHURN, 0xE7B877, SIDE_HOPPER, SIGN_STEAM, {50, 34},
     {{SPRITE_CHURN_DASHER, STRETCH, 0.22, {40, 38}}}},
    {"conche", SPRITE_CONCHE, 0x9A6AD0, SIDE_HOPPER, SIGN_STEAM, {62, 52},
     {{SPRITE_CONCHE_ROLLERS, SLIDE, 4, {40, 48}}}},
    {"cutter", SPRITE_CUTTER, 0x7CC4FF, SIDE_HOPPER, SIGN_GLINTS, {34, 62},
     {{SPRITE_CUTTER_BEAM, GLOW, 0, {34, 51}}}},
    {"cyclone", SPRITE_CYCLONE, 0xE8554E, SIDE_HOPPER, SIGN_GLINTS, {40, 48},
     {{SPRITE_CYCLONE_FUNNEL, SLIDE, 2.5, {40, 53}}}},
    {"drill", SPRITE_DRILL, 0xF2B93B, SIDE_HOPPER, SIGN_STEAM, {36, 82},
     {{SPRITE_DRILL_HEAD, BOB, 3, {40, 47}}}},
    {"flame", SPRITE_TOASTER, 0xF5803C, SIDE_BOILER, SIGN_STEAM, {56, 26},
     {{SPRITE_TOASTER_TOAST, STRETCH, 0.22, {40, 48}},
      {SPRITE_HEAT_GLOW, GLOW, 0, {34, 72}}}},
    {"furnace", SPRITE_PIZZA_OVEN, 0xD9603E, SIDE_BOILER, SIGN_STEAM, {40, 6},
     {{SPRITE_PIZZA_OVEN_FIRE, FLICKER, 0.16, {40, 79}},
      {SPRITE_HEAT_GLOW, GLOW, 0, {40, 72}}}},
    {"gear", SPRITE_PASTA_MAKER, 0x4FBFB0, SIDE_HOPPER, SIGN_GLINTS, {34, 66},
     {{SPRITE_PASTA_MAKER_WHEEL, SPIN, 90, {62, 52}}}},
    {"gears", SPRITE_PROCESSOR, 0x5AA9F5, SIDE_HOPPER, SIGN_STEAM, {50, 6},
     {{SPRITE_PROCESSOR_LARGE, SPIN, 90, {33, 79}},
      {SPRITE_PROCESSOR_SMALL, SPIN, -120, {51, 78}},
      {SPRITE_PROCESSOR_BLADE, WHIRL, 360, {40, 37}}}},
    {"greenhouse", SPRITE_GREENHOUSE, 0x58C96B, SIDE_TANK, SIGN_BEES, {60, 55}},
    {"grinder", SPRITE_GRINDER, 0x5A9BE0, SIDE_HOPPER, SIGN_STEAM, {40, 16},
     {{SPRITE_GRINDER_BURR, SPIN, 90, {30, 78}},
      {SPRITE_GRINDER_BURR, SPIN, -90, {50, 78}}}},
    {"hive", SPRITE_HIVE, 0xF2A93B, SIDE_TANK, SIGN_BEES, {40, 45}},
    {"intake", SPRITE_INTAKE, 0xE08A4C, SIDE_TANK, SIGN_STEAM, {40, 32},
     {{SPRITE_INTAKE_SWIRL, WHIRL, 360, {40, 34}}}},
    {"kettle", SPRITE_KETTLE, 0xE08A4C, SIDE_BOILER, SIGN_STEAM, {34, 40},
     {{SPRITE_KETTLE_SPOON, SLIDE, 6, {59, 29}},
      {SPRITE_KETTLE_FIRE, FLICKER, 0.2, {40, 94}}}},
    {"kiln", SPRITE_TAGINE, 0xC8589A, SIDE_BOILER, SIGN_STEAM, {40, 8},
     {{SPRITE_TAGINE_LID, SWING, 4, {40, 38}},
      {SPRITE_HEAT_GLOW, GLOW, 0, {40, 88}}}},
    {"lab", SPRITE_SIPHON, 0xB073E8, SIDE_TANK, SIGN_STEAM, {35, 8},
     {{SPRITE_SIPHON_FIRE, FLICKER, 0.25, {35, 81}},
      {SPRITE_SIPHON_BUBBLES, BOB, 3, {35, 64}}}},
    {"laser", SPRITE_MICROWAVE, 0xF0607E, SIDE_HOPPER, SIGN_GLINTS, {32, 66},
     {{SPRITE_MICROWAVE_BEAM, SLIDE, 7, {32, 59}},
      {SPRITE_HEAT_GLOW, GLOW, 0, {32, 68}}}},
    {"magnet", SPRITE_FRIDGE, 0x8FD4F0, SIDE_TANK, SIGN_GLINTS, {42, 34},
     {{SPRITE_FRIDGE_HORSESHOE, SWING, 20, {46, 60}}}},
    {"mill", SPRITE_MILL, 0x9A6AD0, SIDE_HOPPER, SIGN_GLINTS, {48, 78},
     {{SPRITE_MILL_CRANK, CRANK, 0, {40, 10}}}},
    {"mirror", SPRITE_SUN_COOKER, 0xFFC94F, SIDE_BOILER, SIGN_GLINTS, {38, 36},
     {{SPRITE_SUN_COOKER_DISH, SWING, 5, {40, 42}}}},
    {"oven", SPRITE_OVEN, 0x3FB4B0, SIDE_BOILER, SIGN_STEAM, {58, 8},
     {{SPRITE_HEAT_GLOW, GLOW, 0, {40, 74}}}},
    {"packer", SPRITE_PACKER, 0x7FC069, SIDE_HOPPER, SIGN_GLINTS, {33, 50},
     {{SPRITE_PACKER_STAMP, STRETCH, 0.4, {33, 25}}}},
    {"pan", SPRITE_PAN, 0x7FD0E8, SIDE_TANK, SIGN_STEAM, {24, 50},
     {{SPRITE_HEAT_GLOW, GLOW, 0, {36, 40}}}},
    {"planter", SPRITE_PLANTER, 0x58C96B, SIDE_TANK, SIGN_GLINTS, {40, 35}},
    {"press", SPRITE_PRESS, 0x8A72D8, SIDE_HOPPER, SIGN_GLINTS, {40, 64},
     {{SPRITE_PRESS_RAM, BOB, 4, {40, 32}}}},
    {"pump", SPRITE_HAND_PUMP, 0x5FB8D8, SIDE_TANK, SIGN_GLINTS, {20, 70},
     {{SPRITE_HAND_PUMP_LEVER, SWING, 13, {48, 12}},
      {SPRITE_HAND_PUMP_STREAM, STRETCH, 0.25, {17, 55}}}},
    {"rig", SPRITE_DERRICK, 0xF2A93B, SIDE_HOPPER, SIGN_STEAM, {40, 76},
     {{SPRITE_DERRICK_CAP, BOB, 3, {40, 18}},
      {SPRITE_DERRICK_FLUTES, SHAKE, 1.2, {40, 65}}}},
    {"roaster", SPRITE_ROASTER, 0xE8554E, SIDE_BOILER, SIGN_STEAM, {60, 8},
     {{SPRITE_ROASTER_NUTS, SPIN, 360, {40, 53}},
      {SPRITE_HEAT_GLOW, GLOW, 0, {40, 84}}}},
    {"sapling", SPRITE_SAPLING, 0xE0603C, SIDE_MORE, SIGN_GLINTS, {42, 45}},
    {"sieve", SPRITE_SIEVE, 0x3FB4B0, SIDE_HOPPER, SIGN_GLINTS, {40, 62},
     {{SPRITE_SIEVE_RIDDLE, SLIDE, 3, {40, 35}}}},
    {"silo", SPRITE_SILO, 0x9A6AD0, SIDE_BOILER, SIGN_STEAM, {40, 10}},
    {"spinner", SPRITE_SPINNER, 0xF2A93B, SIDE_HOPPER, SIGN_GLINTS, {40, 40},
     {{SPRITE_SPINNER_COMBS, WHIRL, 180, {40, 40}},
      {SPRITE_SPINNER_CRANK, CRANK, 0, {40, 22}}}},
    {"still", SPRITE_STILL, 0xE08A4C, SIDE_BOILER, SIGN_STEAM, {64, 60},
     {{SPRITE_STILL_NEEDLE, SWING, 50, {28, 60}},
      {SPRITE_HEAT_GLOW, GLOW, 0, {28, 86}}}},
    {"tower", SPRITE_MOKA_POT, 0xB48ED8, SIDE_TANK, SIGN_STEAM, {10, 18},
     {{SPRITE_MOKA_POT_LID, SWING, 6, {40, 16}},
      {SPRITE_HEAT_GLOW, GLOW, 0, {40, 90}}}},
    {"towers", SPRITE_ESPRESSO, 0xE888B8, SIDE_TANK, SIGN_STEAM, {64, 14},
     {{SPRITE_ESPRESSO_STREAMS, STRETCH, 0.3, {40, 60}}}},
    {"tumbler", SPRITE_TUMBLER, 0xF2A93B, SIDE_HOPPER, SIGN_STEAM, {64, 30},
     {{SPRITE_TUMBLER_DRUM, SWING, 9, {38, 48}}}},
    {"turbine", SPRITE_TURBINE, 0x3FB4B0, SIDE_HOPPER, SIGN_STEAM, {62, 10},
     {{SPRITE_TURBINE_BLADES, SPIN, 180, {37, 53}}}},
    {"vat", SPRITE_SLOW_COOKER, 0x8FD05A, SIDE_TANK, SIGN_STEAM, {56, 24},
     {{SPRITE_SLOW_COOKER_BUBBLES, WHIRL, 360, {40, 45}}}},
    {"vine", SPRITE_VINE, 0xF6E7A8, SIDE_MORE, SIGN_GLINTS, {40, 50}},
    {"whipper", SPRITE_WHIPPER, 0xF58BC6, SIDE_HOPPER, SIGN_STEAM, {30, 54},
     {{SPRITE_WHIPPER_SWIRL, WHIRL, 360, {32, 57}},
      {SPRITE_WHISK_BEATER, SLIDE, 5, {31, 50}}}},
    {"whisk", SPRITE_WHISK, 0x7FE0C0, SIDE_HOPPER, SIGN_STEAM, {30, 54},
     {{SPRITE_WHISK_SWIRL, WHIRL, 360, {32, 57}},
      {SPRITE_WHISK_BEATER, SLIDE, 5, {31, 50}}}},
};
// clang-format on

bool art_is_machine(const placed_part *part) {
    return part->look >= 0 || part_kind_has_recipe(part->kind);
}

static const machine_plan *plan_of(const placed_part *part) {
    const char *crafter = part->smelts ? "flame" : part->grade ? "gears" : "gear";
    const char *usual = part->kind == PART_MINER       ? "drill"
                        : part->kind == PART_GENERATOR ? "bolt"
                                                       : crafter;
    int look = part->look >= 0 ? part->look : ui_look_index(looks_of_machines, usual);
    assert(look < COUNT_OF(plans) && text_equal(plans[look].look, looks_of_machines[look]));
    return &plans[look];
}

uint32_t art_machine_enamel(const placed_part *part) {
    return part->trim ? part->trim : plan_of(part)->enamel;
}

// Only what changes the still picture, so that like machines share a bitmap.
typedef struct {
    int plan;
    uint32_t enamel, food;
    ui_point tiles;
    ui_point size; // in pixels
    int resting, bare;
} machine_pose;

static sprite_look painted(const machine_pose *pose, sprite_id id) {
    return art_painted(id, pose->enamel, pose->food);
}

// The things on a plinth stand in a row along it: the body, and one more for each spare square.
// Half a square to one side has room for a small one.
typedef struct {
    int count, body;
    bool across;
    double scale;                // pixels to a unit of the body
    double body_slot, side_slot; // in pixels along the row
} machine_row;

static machine_row row_of(const machine_pose *pose) {
    const machine_plan *plan = &plans[pose->plan];
    ui_point tiles = pose->tiles;
    bool across = tiles.x > tiles.y;
    double width = art_sprite_size(plan->body).x, taken = across ? width / FOOT : 1;
    double squares = (double)MAX(tiles.x, tiles.y) / MIN(tiles.x, tiles.y);
    int sides = (int)MAX(squares - taken + (across && plan->side != SIDE_MORE ? 0.5 : 0), 0);
    // However large it is, it hides little of the tile behind it.
    double rise = pose->bare ? 0 : 0.25 * pose->size.y / tiles.y;
    double scale = MIN(pose->size.x / width, (pose->size.y + rise) / HEIGHT);
    double length = across ? pose->size.x : pose->size.y;
    double body_slot = sides ? length * taken / squares : length;
    return (machine_row){1 + sides, (1 + sides) / 2, across,
                         scale,     body_slot,       (length - body_slot) / MAX(sides, 1)};
}

// The top left of a frame, in pixels from the top left of the tiles, and the pixels to its unit.
typedef struct {
    double x, y, scale;
} spot;

static spot spot_of(const machine_pose *pose, machine_row row, int index) {
    enum { SIDE_WIDTH = 52 }; // of what is drawn in a side's frame
    bool body = index == row.body;
    double slot = body ? row.body_slot : row.side_slot;
    double start = index * row.side_slot + (index > row.body ? row.body_slot - row.side_slot : 0);
    double scale = body ? row.scale : MIN(row.scale, slot / SIDE_WIDTH);
    double width = (body ? art_sprite_size(plans[pose->plan].body).x : FOOT) * scale;
    double height = HEIGHT * scale;
    if (row.across) {
        double lift = 24 * (row.scale - scale); // so that a small one is not at the plinth's edge
        return (spot){start + (slot - width) / 2, pose->size.y - height - lift, scale};
    }
    return (spot){(pose->size.x - width) / 2, start + MIN(slot, (slot + height) / 2) - height,
                  scale};
}

// The still parts. They reach beyond the machine's tiles, by its shadow and its height.

static void draw_plinth(cairo_t *cairo, const machine_pose *pose) {
    bool planted = plans[pose->plan].side == SIDE_MORE;
    uint32_t top = planted ? 0x4A3034 : ui_mix_colors(0x686484, pose->enamel, 0.2);
    double unit = MIN(pose->size.x, pose->size.y) / (double)FOOT;
    double width = pose->size.x / unit, height = pose->size.y / unit;
    cairo_save(cairo);
    cairo_scale(cairo, unit, unit);
    art_rounded(cairo, 9, 10, width - 2, height - 3, 12);
    art_color(cairo, ART_SHADOW, 0.3);
    cairo_fill(cairo);
    art_rounded(cairo, 2, 2, width - 4, height - 4, 10);
    art_fill_and_stroke(cairo, ui_mix_colors(pose->enamel, ART_SHADOW, 0.35), ART_OUTLINE, 2);
    cairo_pattern_t *light = cairo_pattern_create_linear(0, 0, width / 2, height);
    art_color_stop(light, 0, ui_mix_colors(top, ART_WHITE, 0.25), 1);
    art_color_stop(light, 1, ui_mix_colors(top, ART_SHADOW, 0.1), 1);
    art_use_gradient(cairo, light);
    art_rounded(cairo, 3, 3, width - 6, height - 14, 9);
    cairo_fill(cairo);
    cairo_restore(cairo);
}

// It joins the things in the row, so that they read as one machine.
static void draw_pipe(cairo_t *cairo, const machine_pose *pose, machine_row row) {
    enum { DOWN = 78 };
    spot first = spot_of(pose, row, 0), last = spot_of(pose, row, row.count - 1);
    double x = first.x + FOOT * first.scale / 2, y = first.y + DOWN * first.scale;
    double to_x = row.across ? last.x + FOOT * last.scale / 2 : x;
    for (int coat = 0; coat < 2; coat++) {
        art_line(cairo, x, y, to_x, row.across ? y : last.y + DOWN * last.scale);
        art_stroke(cairo, coat ? 0xE9A066 : ART_OUTLINE, (coat ? 6 : 9) * first.scale);
    }
}

static sprite_id sprite_in_row(const machine_pose *pose, machine_row row, int index) {
    static const sprite_id sides[] = {SPRITE_SIDE_HOPPER, SPRITE_SIDE_BOILER, SPRITE_SIDE_TANK};
    const machine_plan *plan = &plans[pose->plan];
    if (index != row.body && plan->side != SIDE_MORE) {
        return sides[((int)plan->side + index - (index > row.body)) % COUNT_OF(sides)];
    }
    return plan->body == SPRITE_VINE && !pose->resting ? SPRITE_VINE_OPEN : plan->body;
}

static void sketch_still(cairo_t *cairo, art_context *art, ui_point size, const void *subject) {
    (void)art;
    const machine_pose *pose = subject;
    machine_row row = row_of(pose);
    cairo_translate(cairo, (size.x - pose->size.x) / 2.0, (size.y - pose->size.y) / 2.0);
    if (!pose->bare) {
        draw_plinth(cairo, pose);
    }
    if (row.count > 1 && plans[pose->plan].side != SIDE_MORE) {
        draw_pipe(cairo, pose, row);
    }
    for (int i = 0; i < row.count; i++) {
        spot corner = spot_of(pose, row, i);
        cairo_save(cairo);
        cairo_translate(cairo, corner.x, corner.y);
        cairo_scale(cairo, corner.scale, corner.scale);
        art_draw_sprite(cairo, painted(pose, sprite_in_row(pose, row, i)), 0, 0);
        cairo_restore(cairo);
    }
}

// The moving pieces.

static void move_piece(cairo_t *cairo, const machine_piece *piece, double phase) {
    const double flatness = 0.52, degree = M_PI / 180;
    double turn = 2 * M_PI * phase, wave = piece->amount * sin(turn);
    switch (piece->motion) {
    case SPIN:
        cairo_rotate(cairo, piece->amount * phase * degree);
        break;
    case WHIRL:
        cairo_scale(cairo, 1, flatness);
        cairo_rotate(cairo, piece->amount * phase * degree);
        cairo_scale(cairo, 1, 1 / flatness);
        break;
    case CRANK: // never quite edge on, or its shaft would vanish
        cairo_scale(cairo, copysign(MAX(fabs(cos(turn)), 0.5), cos(turn)), 1);
        break;
    case SWING:
        cairo_rotate(cairo, wave * degree);
        break;
    case BOB:
        cairo_translate(cairo, 0, wave);
        break;
    case SLIDE:
        cairo_translate(cairo, wave, 0);
        break;
    case SHAKE:
        cairo_translate(cairo, 0, piece->amount * sin(4 * turn));
        break;
    case STRETCH:
        cairo_scale(cairo, 1, 1 + wave);
        break;
    case FLICKER:
        cairo_transform(cairo, &(cairo_matrix_t){1, 0, wave, 1 + piece->amount * sin(3 * turn)});
        break;
    case GLOW:
    case NO_PIECE:
        break;
    }
}

typedef struct {
    const machine_piece *piece;
    sprite_look look;
    spot middle; // within the picture
    double phase;
} piece_subject;

static void sketch_piece(cairo_t *cairo, art_context *art, ui_point size, const void *subject) {
    (void)art;
    (void)size;
    const piece_subject *shown = subject;
    ui_point frame = art_sprite_size(shown->look.id);
    cairo_translate(cairo, shown->middle.x, shown->middle.y);
    cairo_scale(cairo, shown->middle.scale, shown->middle.scale);
    move_piece(cairo, shown->piece, shown->phase);
    art_draw_sprite(cairo, shown->look, -frame.x / 2.0, -frame.y / 2.0);
}

// A machine as it stands on the screen.
typedef struct {
    machine_pose pose;
    uint64_t key; // of the pose
    ui_rect box;
    spot corner; // of its body, within the box
} standing_machine;

// A frame has room for its piece to turn or stretch, but not to travel. `phase` is negative at
// rest.
static void stamp_piece(art_context *art, cairo_t *cairo, const standing_machine *machine,
                        int index, int phase, double opacity) {
    const machine_piece *piece = &plans[machine->pose.plan].pieces[index];
    if (phase < 0 && piece->motion >= FLICKER) {
        return;
    }
    if (piece->motion == GLOW) {
        opacity *= 0.75 + 0.25 * sin(2 * M_PI * phase / PHASES);
    }
    phase = piece->motion == GLOW ? 0 : MAX(phase, 0);
    bool travels = piece->motion == BOB || piece->motion == SLIDE || piece->motion == SHAKE;
    double spare = 2 + (travels ? piece->amount : 0), scale = machine->corner.scale;
    ui_point frame = art_sprite_size(piece->sprite);
    ui_point half = {(int)((frame.x / 2.0 + spare) * scale) + 1,
                     (int)((frame.y / 2.0 + spare) * scale) + 1};
    spot at = {machine->corner.x + piece->at.x * scale, machine->corner.y + piece->at.y * scale};
    ui_point from = {(int)at.x - half.x, (int)at.y - half.y};
    piece_subject shown = {piece,
                           painted(&machine->pose, piece->sprite),
                           {at.x - from.x, at.y - from.y, scale},
                           (double)phase / PHASES};
    art_stamp(
        art, cairo,
        (ui_rect){machine->box.x + from.x, machine->box.y + from.y, 2 * half.x + 1, 2 * half.y + 1},
        (art_sprite){sketch_piece, &shown, hash_int(machine->key, phase * MOST_PIECES + index)},
        opacity);
}

typedef struct {
    sprite_id sprite;
    double x, y, radius, opacity; // from the vent, in the units of the body
} sign_pose;

// Of one of the pair. `age` runs from 0 to 1. Sizes go in steps, since each is a bitmap.
static sign_pose pose_sign(machine_sign sign, int which, double age) {
    double turn = 2 * M_PI * age, grown = round(age * SIGN_SIZES) / SIGN_SIZES;
    if (sign == SIGN_BEES) {
        return (sign_pose){SPRITE_WORKER_BEE, 34 * cos(turn), 14 * sin(2 * turn) - 16 * which, 11,
                           1};
    }
    if (sign == SIGN_GLINTS) {
        return (sign_pose){SPRITE_SPARK, which ? 14 : -14, which ? -10 : 2, 13 * sin(M_PI * grown),
                           1};
    }
    return (sign_pose){SPRITE_PUFF, 12 * age, -26 * age, 8 + 10 * grown, 1 - age * age};
}

static void stamp_sign(art_context *art, cairo_t *cairo, const standing_machine *machine,
                       int time_ms) {
    const double period_ms = 1500; // which goes evenly into a GIF's loop
    const machine_plan *plan = &plans[machine->pose.plan];
    double scale = machine->corner.scale;
    for (int i = 0; i < 2; i++) {
        sign_pose sign = pose_sign(plan->sign, i, fmod(time_ms / period_ms + 0.5 * i + 0.1, 1));
        ui_rect at = {machine->box.x + (int)(machine->corner.x + (plan->vent.x + sign.x) * scale),
                      machine->box.y + (int)(machine->corner.y + (plan->vent.y + sign.y) * scale)};
        int half = (int)(sign.radius * scale);
        art_stamp_sprite(art, cairo, ui_inset(at, -half, -half),
                         (sprite_look){sign.sprite, {ART_WHITE}}, sign.opacity);
    }
}

void art_machine(art_context *art, cairo_t *cairo, ui_rect box, const placed_part *part,
                 int time_ms, double opacity, bool bare) {
    if (ui_is_empty(box)) {
        return;
    }
    const machine_plan *plan = plan_of(part);
    machine_pose pose = {(int)(plan - plans),
                         art_machine_enamel(part),
                         part->shape ? part->color : PLAIN_FOOD,
                         bare ? (ui_point){1, 1}
                              : (ui_point){part->tiles.width, part->tiles.height},
                         {box.width, box.height},
                         part->resting,
                         bare};
    machine_row row = row_of(&pose);
    standing_machine machine = {pose, hash_bytes(0, &pose, sizeof pose), box,
                                spot_of(&pose, row, row.body)};
    int overhang = MIN(box.width, box.height) / 4;
    art_stamp(art, cairo, ui_inset(box, -overhang, -overhang),
              (art_sprite){sketch_still, &pose, machine.key}, opacity);

    bool working = part->status == MACHINE_WORKING && !part->resting;
    // Neighbours are out of step with one another. An icon shows its fire lit.
    int beat = time_ms * PHASES / 1000 + 5 * abs(part->tiles.x) + 3 * abs(part->tiles.y);
    int phase = working ? beat % PHASES : bare ? 0 : -1;
    for (int i = 0; i < MOST_PIECES && plan->pieces[i].motion != NO_PIECE; i++) {
        stamp_piece(art, cairo, &machine, i, phase, opacity);
    }
    if (working) {
        stamp_sign(art, cairo, &machine, time_ms);
    }
}
