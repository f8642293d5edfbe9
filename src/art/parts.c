// Parts of a factory, drawn about their middle with 48 units to a tile.
#include "art/emblems.h"

#include "base/hash.h"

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
        art_fill(cairo, 0x44527C);
    } else if (part->kind != PART_TRAIN) {
        double across = HALF_TILE * part->tiles.width - 2;
        double down = HALF_TILE * part->tiles.height - 2;
        cairo_pattern_t *light = cairo_pattern_create_linear(0, -down, 0, down);
        art_color_stop(light, 0, ui_mix_colors(ART_MACHINE, art_trim(part), 0.2), 1);
        art_color_stop(light, 1, ui_mix_colors(ART_MACHINE, ART_PAGE, 0.35), 1);
        art_use_gradient(cairo, light);
        art_rounded(cairo, -across, -down, 2 * across, 2 * down, 8);
        cairo_fill_preserve(cairo);
        art_stroke(cairo,
                   part->status != NO_STATUS ? ui_tone_color(scene_status_tone(part->status))
                                             : 0x56648F,
                   2.6);
        art_works(cairo, part, phase);
    }
}

static void sketch_part(cairo_t *cairo, art_studio *studio, ui_point size, const void *subject) {
    (void)studio;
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
        art_emblem(cairo, part, phase);
    }
}

static void sketch_stubs(cairo_t *cairo, art_studio *studio, ui_point size, const void *sides) {
    (void)studio;
    cairo_translate(cairo, size.x / 2.0, size.y / 2.0);
    cairo_scale(cairo, size.x / (2.0 * HALF_TILE), size.y / (2.0 * HALF_TILE));
    trace_arms(cairo, *(const unsigned *)sides);
    stroke_belt(cairo, ART_EDGE, ART_RAISED);
}

void art_belt_stubs(art_studio *studio, cairo_t *cairo, ui_rect box, unsigned sides) {
    studio_stamp(studio, cairo, box, (art_sprite){sketch_stubs, &sides, sides}, 1);
}

static void stamp_part(art_studio *studio, cairo_t *cairo, ui_rect box, part_subject pose,
                       double opacity) {
    pose.part.tiles.x = pose.part.tiles.y = pose.part.percent = pose.part.abuts = 0;
    pose.part.figure = FIGURE_ABOVE;
    pose.part.shape = pose.part.rate = pose.part.marked = pose.part.fixed = 0;
    pose.part.color = 0;
    pose.part.onward = 0;
    if (floor_level_of(&pose.part) == FLOOR_LEVEL_MACHINES) {
        pose.part.feeds = pose.part.joins = 0;
    }
    studio_stamp(studio, cairo, box,
                 (art_sprite){sketch_part, &pose, hash_bytes(0, &pose, sizeof pose)}, opacity);
}

void art_part(art_studio *studio, cairo_t *cairo, ui_rect box, const placed_part *part, int time_ms,
              double opacity) {
    // A plain belt moves a tile a second, and each grade is twice as fast as the last.
    int beats = part->kind == PART_BELT ? (2 * HALF_TILE / CHEVRON_GAP) << part->grade
                                        : part->status == MACHINE_WORKING;
    int phase = time_ms * beats * phases_of(part) / 1000 % phases_of(part);
    stamp_part(studio, cairo, box, (part_subject){*part, phase}, opacity);
}

void art_part_icon(art_studio *studio, cairo_t *cairo, ui_rect box, const placed_part *part,
                   double opacity) {
    stamp_part(studio, cairo, box, (part_subject){*part, .bare = true}, opacity);
}
