// Parts of a factory other than machines, drawn about their middle with 48 units to a tile.
#include "art/floor.h"

#include "art/sprites.h"
#include "base/hash.h"

// Sprites of assets/art/machines.svg: a lit base, and over it a flat sign that faces east and turns
// with the part. A base that has sides is the first of four, in the order of part_dir.
static const struct {
    sprite_id base;
    uint32_t enamel;
    bool painted; // the base takes the enamel as a tint
    bool sided, has_sign;
    sprite_id sign;
} fixtures[PART_KIND_COUNT] = {
    [PART_TUNNEL_IN] = {SPRITE_TUNNEL_EAST, 0xF2A93B, true, true, true, SPRITE_SIGN_TUNNEL},
    [PART_TUNNEL_OUT] = {SPRITE_TUNNEL_EAST, 0xF2A93B, true, true, true, SPRITE_SIGN_TUNNEL},
    [PART_SPLITTER] = {SPRITE_TURNTABLE, 0x2F9AA0, true, false, true, SPRITE_SIGN_SPLITTER},
    [PART_PRIORITY_SPLITTER] = {SPRITE_TURNTABLE, 0x2F62A8, true, false, true,
                                SPRITE_SIGN_PRIORITY},
    [PART_MERGER] = {SPRITE_TURNTABLE, 0x6A5782, true, false, true, SPRITE_SIGN_MERGER},
    [PART_BUFFER] = {SPRITE_BUFFER, 0x9A6AD0, true, false, true, SPRITE_SIGN_BUFFER},
    [PART_GATE] = {SPRITE_GATE, 0x5A5470, false, false, true, SPRITE_SIGN_OPEN},
    [PART_BED] = {SPRITE_BED_A, 0x58AC58},
    [PART_COOLER] = {SPRITE_COOLER, 0x9BF2FF},
    [PART_SOLAR] = {SPRITE_SOLAR, 0x5A7FD8},
    [PART_SUPPLY] = {SPRITE_SUPPLY, 0x5A9BE0},
    [PART_CHEST] = {SPRITE_CHEST, 0xE7B877},
    [PART_STATION] = {SPRITE_STATION, 0xF2A93B},
    [PART_TRAIN] = {SPRITE_TRAIN_EAST, 0xE8554E, true, true},
};

// A way is drawn past the edge of its tile, so that its shadow has no gaps.
enum {
    HALF_TILE = 24,
    REACH = 30,
    CHEVRON_GAP = 24,
    PHASES = 16,
    BED_KINDS = 4,
    BUFFER_STEPS = 10
};
enum { BELT_BED = 0x463F59, BELT_RAIL = 0xEFDFC6, SLEEPER = 0xB9783F };

// Only what changes the picture, so that like parts share a bitmap.
typedef struct {
    part_kind kind;
    uint32_t color;
    int tile; // in pixels
    uint8_t direction, entry, sides;
    uint8_t phase; // of a belt or fan; for a bed, which flowers it has
    uint8_t filled;
    bool own_color, dead_end, resting, bare;
    uint8_t padding[3];
} part_pose;

uint32_t art_part_color(const placed_part *part) {
    static const uint32_t rails[] = {BELT_RAIL, 0xF2A93B, 0x6FB8FF};
    if (art_is_machine(part)) {
        return art_machine_enamel(part);
    }
    if (part->trim || part_kinds[part->kind].flat) {
        return part->trim ? part->trim : part->kind == PART_BELT ? rails[part->grade] : 0xE8ECF5;
    }
    return ui_mix_colors(fixtures[part->kind].enamel, 0x6FC2FF, part->grade * 0.4);
}

static void turn_to(cairo_t *cairo, part_dir direction) {
    cairo_rotate(cairo, (int)direction * M_PI_2);
}

// From the edge on one side to the edge on another, round a quarter circle if they are at an angle.
static void trace_way(cairo_t *cairo, part_dir from, part_dir to, double bend) {
    ui_point in = part_dir_step(from);
    ui_point out = part_dir_step(to);
    double pull = bend * 0.45;
    art_line(cairo, in.x * REACH, in.y * REACH, in.x * bend, in.y * bend);
    cairo_curve_to(cairo, in.x * pull, in.y * pull, out.x * pull, out.y * pull, out.x * bend,
                   out.y * bend);
    cairo_line_to(cairo, out.x * REACH, out.y * REACH);
}

static void trace_arms(cairo_t *cairo, unsigned sides) {
    for (part_dir side = DIR_EAST; side <= DIR_NORTH; side++) {
        if (sides >> side & 1) {
            ui_point step = part_dir_step(side);
            art_line(cairo, 0, 0, step.x * REACH, step.y * REACH);
        }
    }
}

static void stroke_band(cairo_t *cairo, uint32_t color, double width) {
    art_color(cairo, color, 1);
    cairo_set_line_width(cairo, width);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_BUTT);
    cairo_stroke_preserve(cairo);
}

// It keeps the path.
static void stroke_shadow(cairo_t *cairo, double width) {
    cairo_path_t *way = cairo_copy_path(cairo);
    cairo_new_path(cairo);
    cairo_save(cairo);
    cairo_translate(cairo, 3.5, 5);
    cairo_append_path(cairo, way);
    art_color(cairo, ART_SHADOW, 0.3);
    cairo_set_line_width(cairo, width);
    cairo_stroke(cairo);
    cairo_restore(cairo);
    cairo_append_path(cairo, way);
    cairo_path_destroy(way);
}

static void stroke_belt(cairo_t *cairo, uint32_t edge, uint32_t bed) {
    stroke_shadow(cairo, 37);
    stroke_band(cairo, ART_OUTLINE, 37);
    stroke_band(cairo, edge, 34.5);
    stroke_band(cairo, 0x231B2E, 28.5);
    stroke_band(cairo, bed, 25.5);
    cairo_new_path(cairo);
}

// Moves to a point of the belt and faces along it. `along` runs from -1 where the belt enters its
// tile to 1 where it leaves.
static void ride_to(cairo_t *cairo, const part_pose *belt, double along) {
    const double bend = 0.7;
    ui_point in = part_dir_step((part_dir)belt->entry),
             out = part_dir_step((part_dir)belt->direction);
    double turned = CLAMP_TO((along + bend) / (2 * bend), 0, 1);
    double before = along < -bend ? -along : bend * (1 - turned) * (1 - turned);
    double after = along > bend ? along : bend * turned * turned;
    cairo_translate(cairo, HALF_TILE * (in.x * before + out.x * after),
                    HALF_TILE * (in.y * before + out.y * after));
    cairo_rotate(cairo,
                 atan2(out.y * turned - in.y * (1 - turned), out.x * turned - in.x * (1 - turned)));
}

// The slats, and a chevron on every third.
static void draw_treads(cairo_t *cairo, const part_pose *belt) {
    enum { SLATS = 3 };
    for (int i = -2 * SLATS; i <= SLATS; i++) {
        double gaps = (double)i / SLATS + (double)belt->phase / PHASES + 0.5;
        cairo_save(cairo);
        ride_to(cairo, belt, gaps * CHEVRON_GAP / HALF_TILE);
        if (i % SLATS) {
            art_line(cairo, 0, -11.5, 0, 11.5);
            art_stroke(cairo, 0x38324A, 1.2);
        } else {
            ART_POLYLINE(cairo, -3, -6, 3, 0, -3, 6);
            art_stroke(cairo, ui_mix_colors(BELT_BED, belt->color, belt->bare ? 0.9 : 0.36),
                       belt->bare ? 3.5 : 2.4);
        }
        cairo_restore(cairo);
    }
}

static void draw_belt(cairo_t *cairo, const part_pose *belt) {
    trace_way(cairo, (part_dir)belt->entry, (part_dir)belt->direction, 19);
    trace_arms(cairo, belt->sides & ~(1U << belt->entry));
    stroke_belt(cairo, belt->color, ui_mix_colors(BELT_BED, belt->color, belt->own_color * 0.15));
    draw_treads(cairo, belt);
    if (belt->dead_end) {
        turn_to(cairo, (part_dir)belt->direction);
        cairo_rectangle(cairo, HALF_TILE - 9, -15, 9, 30);
        art_fill(cairo, ART_GROUND);
        art_line(cairo, HALF_TILE - 9, -15, HALF_TILE - 9, 15);
        art_stroke(cairo, ui_tone_color(UI_BAD), 4);
    }
}

static void draw_track(cairo_t *cairo, const part_pose *track) {
    unsigned sides = track->sides;
    for (part_dir from = DIR_EAST; from <= DIR_NORTH; from++) {
        for (part_dir to = from + 1; to <= DIR_NORTH; to++) {
            if (sides >> from & sides >> to & 1) {
                trace_way(cairo, from, to, 20);
            }
        }
    }
    stroke_shadow(cairo, 30);
    stroke_band(cairo, 0x4A3E52, 30);
    cairo_set_dash(cairo, (const double[]){5, 7}, 2, 2.5);
    stroke_band(cairo, SLEEPER, 28);
    cairo_set_dash(cairo, NULL, 0, 0);
    stroke_band(cairo, track->color, 19);
    stroke_band(cairo, 0x4A3E52, 14);
    cairo_set_dash(cairo, (const double[]){5, 7}, 2, 2.5);
    stroke_band(cairo, SLEEPER, 14);
    cairo_new_path(cairo);
}

static sprite_id base_of(const part_pose *pose) {
    if (pose->kind == PART_BED) {
        return pose->resting ? SPRITE_BED_BARE : (sprite_id)(SPRITE_BED_A + pose->phase);
    }
    // A tunnel goes by where its mouth is.
    int side = (pose->direction + (pose->kind == PART_TUNNEL_IN ? 2 : 0)) % 4;
    return (sprite_id)((int)fixtures[pose->kind].base + (fixtures[pose->kind].sided ? side : 0));
}

static void draw_sign(cairo_t *cairo, const part_pose *pose) {
    bool shut = pose->kind == PART_GATE && pose->resting;
    sprite_look sign = {shut ? SPRITE_SIGN_SHUT : fixtures[pose->kind].sign,
                        {ui_tone_color(shut ? UI_BAD : UI_GOOD)}};
    bool tunnel = sign.id == SPRITE_SIGN_TUNNEL;
    cairo_translate(cairo, 20, pose->kind == PART_BUFFER ? 15.5 : 18);
    turn_to(cairo, (part_dir)pose->direction);
    double from_mouth = !tunnel ? 0 : pose->kind == PART_TUNNEL_IN ? 6 : -6;
    art_draw_sprite(cairo, sign, from_mouth - 20, -20);
}

// The sheet has 40 units to a tile, and each frame has room for a shadow.
static void draw_fixture(cairo_t *cairo, const part_pose *pose) {
    cairo_scale(cairo, 1.2, 1.2);
    cairo_translate(cairo, -20, -20);
    art_draw_sprite(cairo, art_painted(base_of(pose), pose->color, 0), -4, -8);
    if (pose->own_color && !fixtures[pose->kind].painted) { // a pack's own, told apart by a plate
        art_rounded(cairo, 9, 31, 22, 7, 3);
        art_fill_and_stroke(cairo, pose->color, ART_OUTLINE, 1.2);
    }
    if (pose->filled) {
        art_line(cairo, 9.5, 33, 9.5 + 21.0 * pose->filled / BUFFER_STEPS, 33);
        art_stroke(cairo, 0xFFD27A, 3.4);
    }
    if (pose->kind == PART_COOLER) {
        cairo_translate(cairo, 20, 15);
        cairo_rotate(cairo, 2 * M_PI / 6 * pose->phase / PHASES);
        art_draw_sprite(cairo, (sprite_look){SPRITE_FAN}, -13, -13);
    } else if (fixtures[pose->kind].has_sign) {
        draw_sign(cairo, pose);
    }
}

static void sketch_part(cairo_t *cairo, art_context *art, ui_point size, const void *subject) {
    (void)art;
    const part_pose *pose = subject;
    double unit = pose->tile / (2.0 * HALF_TILE);
    cairo_translate(cairo, size.x / 2.0, size.y / 2.0);
    cairo_scale(cairo, unit, unit);
    if (pose->kind == PART_BELT) {
        draw_belt(cairo, pose);
    } else if (pose->kind == PART_TRACK) {
        draw_track(cairo, pose);
    } else {
        draw_fixture(cairo, pose);
    }
}

static void sketch_stubs(cairo_t *cairo, art_context *art, ui_point size, const void *sides) {
    (void)art;
    cairo_translate(cairo, size.x / 2.0, size.y / 2.0);
    cairo_scale(cairo, size.x / (2.0 * HALF_TILE), size.y / (2.0 * HALF_TILE));
    trace_arms(cairo, *(const unsigned *)sides);
    stroke_belt(cairo, BELT_RAIL, BELT_BED);
}

void art_belt_stubs(art_context *art, cairo_t *cairo, ui_rect box, unsigned sides) {
    art_stamp(art, cairo, box, (art_sprite){sketch_stubs, &sides, sides}, 1);
}

static void stamp_part(art_context *art, cairo_t *cairo, ui_rect box, const placed_part *part,
                       part_pose pose, double opacity) {
    // A wide solar panel is a panel on each of its tiles.
    ui_point tiles =
        pose.bare ? (ui_point){1, 1} : (ui_point){part->tiles.width, part->tiles.height};
    pose.kind = part->kind;
    pose.color = art_part_color(part);
    pose.tile = MIN(box.width / tiles.x, box.height / tiles.y);
    pose.direction = (uint8_t)part->direction;
    pose.filled = (uint8_t)((part->filled * BUFFER_STEPS + 99) / 100);
    pose.own_color = part->trim;
    pose.dead_end = part->dead_end;
    pose.resting = part->resting;
    if (part->kind == PART_BELT) {
        pose.entry = (uint8_t)floor_belt_entry(part);
        pose.sides = (uint8_t)part->feeds;
    } else if (part->kind == PART_TRACK) {
        pose.sides = (uint8_t)floor_track_sides(part);
    }
    // What stands up reaches beyond its tile, by its height and its shadow.
    int overhang = part_kinds[part->kind].flat ? 0 : pose.tile / 6;
    art_sprite sprite = {sketch_part, &pose, hash_bytes(0, &pose, sizeof pose)};
    for (int i = 0; i < tiles.x * tiles.y; i++) {
        ui_rect tile = {box.x + i % tiles.x * pose.tile, box.y + i / tiles.x * pose.tile, pose.tile,
                        pose.tile};
        art_stamp(art, cairo, ui_inset(tile, -overhang, -overhang), sprite, opacity);
    }
}

static int phase_of(const placed_part *part, int time_ms) {
    if (part->kind == PART_BED) {
        return (int)(art_chance(part->tiles.x, part->tiles.y) * BED_KINDS) % BED_KINDS;
    }
    // A plain belt moves a tile a second, and each grade is twice as fast as the last.
    bool blows = part->kind == PART_COOLER && part->status == MACHINE_WORKING;
    int beats = part->kind == PART_BELT ? (2 * HALF_TILE / CHEVRON_GAP) << part->grade : 4 * blows;
    return time_ms * beats * PHASES / 1000 % PHASES;
}

void art_part(art_context *art, cairo_t *cairo, ui_rect box, const placed_part *part, int time_ms,
              double opacity) {
    if (art_is_machine(part)) {
        art_machine(art, cairo, box, part, time_ms, opacity, false);
    } else {
        stamp_part(art, cairo, box, part, (part_pose){.phase = (uint8_t)phase_of(part, time_ms)},
                   opacity);
    }
}

void art_part_icon(art_context *art, cairo_t *cairo, ui_rect box, const placed_part *part,
                   double opacity) {
    if (art_is_machine(part)) {
        art_machine(art, cairo, box, part, 0, opacity, true);
    } else {
        stamp_part(art, cairo, box, part, (part_pose){.bare = true}, opacity);
    }
}
