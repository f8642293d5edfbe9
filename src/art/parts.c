// Parts of a factory other than machines, drawn about their middle with 48 units to a tile.
#include "art/floor.h"

#include "art/figure.h"
#include "art/sprites.h"
#include "base/hash.h"

// A sprite of assets/art/machines.svg, and over it a figure that faces east and turns with the
// part.
static const struct {
    sprite_id base;
    uint32_t trim;
    const char *figure;
} fixtures[PART_KIND_COUNT] = {
    [PART_TUNNEL_IN] = {SPRITE_SHAFT, 0xF2A93B, "light 3: line -8 -7 -2 0 -8 7 line 1 -7 7 0 1 7"},
    [PART_TUNNEL_OUT] = {SPRITE_SHAFT, 0xF2A93B,
                         "light: circle 0 0 14; black: poly -6 -9 10 0 -6 9"},
    [PART_SPLITTER] = {SPRITE_TURNTABLE, 0x2F9AA0,
                       "white 3: line -12 0 7 0 line -2 -7 -2 7; "
                       "white: poly 6 -5 14 0 6 5; white: both poly -7 6 -2 13 3 6"},
    [PART_PRIORITY_SPLITTER] = {SPRITE_TURNTABLE, 0x2F62A8,
                                "white 2: line -3 -11 -3 11; #FFD27A 4.4: line -11 0 5 0; "
                                "#FFD27A: poly 3 -8 14 0 3 8"},
    [PART_MERGER] = {SPRITE_TURNTABLE, 0x6A5782,
                     "white 3: line -8 -8 0 0 -8 8 line 0 0 7 0; white: poly 6 -5 14 0 6 5"},
    [PART_BUFFER] = {SPRITE_BUFFER, 0x5A3A96,
                     "own 3: line -9 -7 -9 7 line -3 -7 -3 7 line 3 -7 10 0 3 7"},
    [PART_GATE] = {SPRITE_GATE, 0xFFF4DC, "own: both box -6 11 12 7 2"},
    [PART_BED] = {SPRITE_BED_A},
    [PART_COOLER] = {SPRITE_COOLER},
    [PART_SOLAR] = {SPRITE_SOLAR},
    [PART_SUPPLY] = {SPRITE_SUPPLY},
    [PART_CHEST] = {SPRITE_CHEST},
    [PART_STATION] = {SPRITE_STATION},
    [PART_TRAIN] =
        {.trim = 0xD8443E,
         .figure =
             "black: box -23 -12.5 46 25 8; own: box -21.5 -11 43 22 7; "
             "#CFE6FF: box 9 -7 6 14 2; dark: box -17 -7 21 14 2; #FFE9A8: both circle 19 5 1.8"},
};

enum { HALF_TILE = 24, CHEVRON_GAP = 16, PHASES = 16, BED_KINDS = 4, BUFFER_STEPS = 10 };
enum { BELT_BED = 0x463F59, BELT_RAIL = 0xEFDFC6 };

// Only what changes the picture, so that like parts share a bitmap.
typedef struct {
    placed_part part;
    int phase; // of a belt or fan; for a bed, which flowers it has
    int bare;
} part_subject;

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
    stroke_band(cairo, ART_OUTLINE, 37);
    stroke_band(cairo, edge, 34.5);
    stroke_band(cairo, 0x231B2E, 28.5);
    stroke_band(cairo, bed, 25.5);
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
    static const uint32_t edges[] = {BELT_RAIL, 0xF2A93B, 0x6FB8FF};
    uint32_t edge = belt->trim ? belt->trim : edges[belt->grade];
    part_dir entry = floor_belt_entry(belt);
    trace_way(cairo, entry, belt->direction, 15);
    trace_arms(cairo, belt->feeds & ~(1U << entry));
    stroke_belt(cairo, edge, ui_mix_colors(BELT_BED, belt->trim, belt->trim ? 0.15 : 0));
    for (int i = -2; i <= 1; i++) {
        trace_chevron(cairo, part_dir_step(entry), part_dir_step(belt->direction),
                      (i + phase + 0.5) * CHEVRON_GAP / HALF_TILE);
    }
    art_stroke(cairo, ui_mix_colors(BELT_BED, edge, bare ? 0.9 : 0.4), bare ? 3.5 : 2.4);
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
    stroke_band(cairo, 0x4A3E52, 30);
    cairo_set_dash(cairo, (const double[]){5, 7}, 2, 7.5);
    stroke_band(cairo, 0xB9783F, 28);
    cairo_set_dash(cairo, NULL, 0, 0);
    stroke_band(cairo, track->trim ? track->trim : 0xE8ECF5, 19);
    stroke_band(cairo, 0x4A3E52, 14);
    cairo_set_dash(cairo, (const double[]){5, 7}, 2, 7.5);
    stroke_band(cairo, 0xB9783F, 14);
    cairo_new_path(cairo);
}

// The sheet has 40 units to a tile, and each frame has room for a shadow.
static void draw_base(cairo_t *cairo, const part_subject *pose, uint32_t trim) {
    const placed_part *part = &pose->part;
    sprite_id base = fixtures[part->kind].base;
    if (part->kind == PART_BED) {
        base = part->resting ? SPRITE_BED_BARE : (sprite_id)(SPRITE_BED_A + pose->phase);
    }
    cairo_save(cairo);
    cairo_scale(cairo, 1.2, 1.2);
    cairo_translate(cairo, -20, -20);
    art_draw_sprite(cairo, (sprite_look){base, {trim}}, -4, -8);
    if (part->trim && !fixtures[part->kind].trim) { // a pack's own, told apart by a plate
        art_rounded(cairo, 9, 31, 22, 7, 3);
        art_fill_and_stroke(cairo, part->trim, ART_OUTLINE, 1.2);
    }
    if (part->filled) {
        art_line(cairo, 9.5, 33, 9.5 + 21.0 * part->filled / BUFFER_STEPS, 33);
        art_stroke(cairo, 0xFFD27A, 3.4);
    }
    if (part->kind == PART_COOLER) {
        cairo_translate(cairo, 20, 15);
        cairo_rotate(cairo, 2 * M_PI / 6 * pose->phase / PHASES);
        art_draw_sprite(cairo, (sprite_look){SPRITE_FAN}, -13, -13);
    }
    cairo_restore(cairo);
}

static void draw_fixture(cairo_t *cairo, const part_subject *pose) {
    const placed_part *part = &pose->part;
    uint32_t trim = ui_mix_colors(fixtures[part->kind].trim, 0x6FC2FF, part->grade * 0.4);
    figure_inks inks = {part->trim ? part->trim : trim, ART_STEEL};
    if (part->kind != PART_TRAIN) {
        draw_base(cairo, pose, inks.own);
        cairo_translate(cairo, 0, part->kind == PART_BUFFER ? -7 : -2.4);
    }
    turn_to(cairo, part->direction);
    if (part->kind == PART_GATE) {
        art_figure(cairo,
                   part->resting
                       ? "white: box -5 -13 10 26 1; own: box -5 -10 10 7 0 box -5 3 10 7 0"
                       : "own 3.4: line -11 0 4 0; own: poly 2 -7 13 0 2 7",
                   (figure_inks){ui_tone_color(part->resting ? UI_BAD : UI_GOOD)});
    }
    if (fixtures[part->kind].figure) {
        art_figure(cairo, fixtures[part->kind].figure, inks);
    }
}

// What stands up reaches beyond its tile, by its height and its shadow.
static int overhang(const placed_part *part, int tile) {
    return part_kinds[part->kind].flat ? 0 : tile / 6;
}

typedef struct {
    part_subject pose;
    int tile; // in pixels
} sized_part;

static void sketch_part(cairo_t *cairo, art_context *art, ui_point size, const void *subject) {
    (void)art;
    const sized_part *sized = subject;
    const part_subject *pose = &sized->pose;
    double unit = sized->tile / (2.0 * HALF_TILE);
    cairo_translate(cairo, size.x / 2.0, size.y / 2.0);
    cairo_scale(cairo, unit, unit);
    if (pose->part.kind == PART_BELT) {
        draw_belt(cairo, &pose->part, (double)pose->phase / PHASES, pose->bare);
    } else if (pose->part.kind == PART_TRACK) {
        draw_track(cairo, &pose->part);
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
                       part_subject pose, double opacity) {
    bool flat = part_kinds[part->kind].flat;
    pose.part = (placed_part){.kind = part->kind,
                              .direction = part->direction,
                              .grade = part->grade,
                              .feeds = flat ? part->feeds : 0,
                              .joins = flat ? part->joins : 0,
                              .dead_end = part->dead_end,
                              .trim = part->trim,
                              .resting = part->resting,
                              .filled = (part->filled * BUFFER_STEPS + 99) / 100};
    // A wide solar panel is a panel on each of its tiles.
    ui_point tiles =
        pose.bare ? (ui_point){1, 1} : (ui_point){part->tiles.width, part->tiles.height};
    sized_part sized = {pose, MIN(box.width / tiles.x, box.height / tiles.y)};
    int margin = overhang(part, sized.tile);
    for (int i = 0; i < tiles.x * tiles.y; i++) {
        ui_rect tile = {box.x + i % tiles.x * sized.tile, box.y + i / tiles.x * sized.tile,
                        sized.tile, sized.tile};
        art_stamp(art, cairo, ui_inset(tile, -margin, -margin),
                  (art_sprite){sketch_part, &sized, hash_bytes(0, &sized, sizeof sized)}, opacity);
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
        stamp_part(art, cairo, box, part, (part_subject){.phase = phase_of(part, time_ms)},
                   opacity);
    }
}

void art_part_icon(art_context *art, cairo_t *cairo, ui_rect box, const placed_part *part,
                   double opacity) {
    if (art_is_machine(part)) {
        art_machine(art, cairo, box, part, 0, opacity, true);
    } else {
        stamp_part(art, cairo, box, part, (part_subject){.bare = true}, opacity);
    }
}
