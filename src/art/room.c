// The kitchen's room, in its own units: all of it that stays still.
#include "art/art.h"

#include "art/sprites.h"
#include "base/hash.h"

enum { INK = 0x5B5060, COUNTER_TOP = 513 };

// Words on the scenery, about a point.
typedef struct {
    const char *text;
    double x, y;
    int size, width;
    uint32_t color;
    double degrees;
} inscription;

typedef struct {
    sprite_id view, paper, lamp, props;
    uint32_t wall, pattern, tiles, trim, worktop, cupboards, frame, shade;
    uint32_t curtains;        // 0 for none
    const char *pell_says[2]; // in one line or two
    inscription words[3];
} decor;

// clang-format off
static const decor decors[ROOM_LOOKS] = {
    [ROOM_PLAIN] = {SPRITE_VIEW_YARD, SPRITE_PAPER_SPRIGS, SPRITE_LAMP_BULB, SPRITE_PROPS_PLAIN,
        0xB4C49A, 0x9AB086, 0xF4EAD0, 0xC8785A, 0xE2B880, 0xA8684A, 0xFFF4DC, 0, 0xE0786A, {0},
        {{"Try salt.", 471, 176, 13, 60, INK, -6}}},
    [ROOM_HONEY] = {SPRITE_VIEW_STREET, SPRITE_PAPER_COMBS, SPRITE_LAMP, SPRITE_PROPS_HONEY,
        0xEFBB58, 0xDCA03E, 0xFFF0C8, 0x8A5530, 0xF3C283, 0x5E8A4E, 0xFFF4DC, 0x4E8A58, 0x6FA060,
        {"A smudge is not", "an ingredient."}},
    [ROOM_WHIPPED] = {SPRITE_VIEW_STORM, SPRITE_PAPER_WAVES, SPRITE_LAMP, SPRITE_PROPS_WHIPPED,
        0xE8A4A4, 0xF4BEB8, 0xFFF0E6, 0x66849F, 0xF0CFA4, 0x566E9E, 0xFFF4EC, 0x566E9E, 0,
        {"I hold the rope", "officially."},
        {{"BEIGE", 921, 290, 23, 92, 0x8A6E50}, {"No opinion!", 921, 312, 11, 88, 0x8A6E50}}},
    [ROOM_CRUNCHY] = {SPRITE_VIEW_SPACEPORT, SPRITE_PAPER_STRIPES, SPRITE_LAMP, SPRITE_PROPS_CRUNCHY,
        0xEEA868, 0xF2B474, 0xFCE6BC, 0x3E9B8F, 0xF3C283, 0x30847E, 0xFFEBC4, 0xD64541, 0,
        {"Sampling."}, {{"FINE $40", 1009, 117, 10, 44, INK, 12}}},
    [ROOM_SWIRL] = {SPRITE_VIEW_CITY, SPRITE_PAPER_BANDS, SPRITE_LAMP, SPRITE_PROPS_SWIRL,
        0x62B8B0, 0x74C6BA, 0xF0E2CC, 0x8A5530, 0xD9A878, 0x70422C, 0xF6E6CC, 0x8A5530, 0,
        {"I have brought", "two plates."}, {{"THIS WAY UP", 464, 123, 9, 58, INK, -8}}},
    [ROOM_DIAMOND] = {SPRITE_VIEW_TOWER, SPRITE_PAPER_LOZENGES, SPRITE_CHANDELIER, SPRITE_PROPS_DIAMOND,
        0xC4D2F0, 0xD8E2FA, 0xF8FAFF, 0xE5B85A, 0xE8ECF8, 0x4A5FB8, 0xF0CE7A, 0, 0, {0},
        {{"PERFECT", 1228, 290, 14, 74, 0x25407E}, {"Q.E.D.", 1216, 308, 10, 44, INK}}},
    [ROOM_NIGHT] = {SPRITE_VIEW_ARMADA, SPRITE_PAPER_STARS, SPRITE_LAMP, SPRITE_PROPS_NIGHT,
        0x54468C, 0x7A6AB0, 0xC8BCE4, 0xEBD9B0, 0xD8AE86, 0x3C3068, 0xEDE6FA, 0xF2A93B, 0,
        {"The socks are", "approved."}},
    [ROOM_STAR] = {SPRITE_VIEW_GATE, SPRITE_PAPER_STARS, SPRITE_CHANDELIER, SPRITE_PROPS_STAR,
        0xE8806E, 0xFFC888, 0xFFF0D0, 0xC2306B, 0xF6C888, 0x8E2A5E, 0xFFD98A, 0, 0xB02A62,
        {"It is an", "ingredient."}},
};
// clang-format on

static void put_tinted(cairo_t *cairo, sprite_look look, double x, double y, double scale) {
    cairo_save(cairo);
    cairo_translate(cairo, x, y);
    cairo_scale(cairo, scale, scale);
    art_draw_sprite(cairo, look, 0, 0);
    cairo_restore(cairo);
}

static void put(cairo_t *cairo, sprite_id id, double x, double y, double scale) {
    put_tinted(cairo, (sprite_look){id}, x, y, scale);
}

// Copies side by side across all that shows.
static void put_across(cairo_t *cairo, sprite_look look, double top) {
    double left, right, unused;
    cairo_clip_extents(cairo, &left, &unused, &right, &unused);
    int width = art_sprite_size(look.id).x;
    for (int i = (int)floor(left / width); i * width < right; i++) {
        put_tinted(cairo, look, i * width, top, 1);
    }
}

static void put_stretched(cairo_t *cairo, sprite_id id, ui_rect box) {
    ui_point size = art_sprite_size(id);
    cairo_save(cairo);
    cairo_translate(cairo, box.x, box.y);
    cairo_scale(cairo, (double)box.width / size.x, (double)box.height / size.y);
    put(cairo, id, 0, 0, 1);
    cairo_restore(cairo);
}

static void inscribe(cairo_t *cairo, art_context *art, inscription words) {
    if (words.text) {
        cairo_save(cairo);
        cairo_translate(cairo, words.x, words.y);
        cairo_rotate(cairo, words.degrees * M_PI / 180);
        art_color(cairo, words.color, 1);
        art_write_fitted(art, cairo, (art_font){words.size, 700}, words.text, 0, 0, words.width);
        cairo_restore(cairo);
    }
}

static void draw_wall(cairo_t *cairo, const decor *style) {
    enum { FOOT = 440 };
    double left, top, right, unused;
    cairo_clip_extents(cairo, &left, &top, &right, &unused);
    art_color(cairo, ui_mix_colors(style->cupboards, 0x14102E, 0.5), 1); // as they end
    cairo_paint(cairo);
    cairo_rectangle(cairo, left - 1, top - 1, right - left + 2, COUNTER_TOP - top);
    art_fill(cairo, style->wall);
    for (int y = FOOT, pitch = art_sprite_size(style->paper).y; y > top; y -= pitch) {
        put_across(cairo, (sprite_look){style->paper, {style->pattern}}, y - pitch);
    }
    int from = MIN((int)top - 1, 0);
    put_stretched(cairo, SPRITE_WALL,
                  (ui_rect){(int)left - 1, from, (int)(right - left) + 3, FOOT - from});
    put_across(cairo, (sprite_look){SPRITE_CUPBOARD, {style->cupboards}}, 552);
    put_across(cairo, (sprite_look){SPRITE_TILES, {style->tiles, style->trim, style->worktop}},
               431);
}

static void draw_window(cairo_t *cairo, const decor *style, double scale) {
    ui_point glass = art_sprite_size(style->view);
    cairo_save(cairo);
    cairo_translate(cairo, WINDOW_RIGHT, WINDOW_SILL);
    cairo_scale(cairo, scale, scale);
    cairo_translate(cairo, -glass.x, -glass.y);
    put(cairo, style->view, 0, 0, 1);
    put_tinted(cairo, (sprite_look){SPRITE_WINDOW, {style->frame}}, -24, -16, 1);
    if (style->curtains) {
        put_tinted(cairo, (sprite_look){SPRITE_CURTAINS, {style->curtains}}, -50, -30, 1);
    }
    cairo_restore(cairo);
}

static void draw_photo(cairo_t *cairo, art_context *art, const room_picture *room) {
    cairo_save(cairo);
    cairo_translate(cairo, 1084, 276);
    cairo_rotate(cairo, room->look == ROOM_SWIRL ? -0.5 : 0);
    put(cairo, SPRITE_PHOTO, -40, -46, 1);
    inscribe(cairo, art,
             (inscription){room->at_peace ? "Needs" : "Back in", 4.6, 33.5, 10, 60, INK, 3});
    inscribe(cairo, art,
             (inscription){room->at_peace ? "milk" : "a minute", 4, 44.5, 10, 60, INK, 3});
    cairo_restore(cairo);
}

// With the middle of the face at the point.
static void put_person(cairo_t *cairo, const char *face, double x, double y, double scale) {
    person_sprites person = person_sprites_of(face);
    put(cairo, person.figure, x - 100 * scale, y - 100 * scale, scale);
    put(cairo, person.expression, x - 50 * scale, y - 40 * scale, scale);
}

static void draw_pell(cairo_t *cairo, art_context *art, const room_picture *room) {
    const char *const *says = decors[room->look].pell_says;
    put_person(cairo,
               room->at_peace             ? "pell_glad"
               : room->look == ROOM_HONEY ? "pell_cross"
                                          : "pell",
               1234, 316, 1);
    put(cairo, SPRITE_PELL_ARMS, 1134, 212, 1);
    if (says[0] && !room->company.grout) {
        double y = room->close_up ? 296 : 336;
        put(cairo, SPRITE_PELL_SPEECH, 1078, y, 1);
        inscribe(cairo, art,
                 (inscription){says[0], 1134, y + (says[1] ? 13 : 21), 13, 98, 0x4A4964});
        inscribe(cairo, art, (inscription){says[1], 1134, y + 29, 13, 98, 0x4A4964});
    }
}

// In a close-up, visitors move in behind the till.
static void draw_behind_counter(cairo_t *cairo, const room_picture *room) {
    const room_company *company = &room->company;
    cairo_save(cairo);
    cairo_rectangle(cairo, 0, 0, 1280, COUNTER_TOP);
    cairo_clip(cairo);
    if (company->grout) {
        put_person(cairo, room->look == ROOM_WHIPPED ? "grout" : "grout_glad",
                   1092 + (room->close_up ? CLOSE_UP_VISITOR : 0), 318, 0.68);
    }
    if (company->marge) {
        put_person(cairo, "marge_glad", 458, 408, 0.6);
    } else if (company->hands) {
        put(cairo, SPRITE_COOK, 404, 364, 1);
    }
    if (company->hands) {
        put(cairo, SPRITE_LIDDER, 746, 350, 1);
    }
    if (company->buyers) {
        put(cairo, SPRITE_ROBOT, 874, 368, 1);
    }
    cairo_restore(cairo);
}

static void draw_counter(cairo_t *cairo, art_context *art, const room_picture *room) {
    put(cairo, SPRITE_CLUTTER, 20, 470, 1);
    inscribe(cairo, art, (inscription){"NUTS", 58, 515, 11, 40, 0xFFF4DC});
    put(cairo, SPRITE_TOWEL, 920, 530, 1);
    if (room->company.till) {
        put(cairo, SPRITE_CONVEYOR, 708, 506, 1);
    }
    cairo_save(cairo);
    if (room->company.pell) {
        put(cairo, SPRITE_SUITCASE, 264, 490, 0.92);
        cairo_translate(cairo, room->close_up ? CLOSE_UP_VISITOR : 0, 0);
        draw_pell(cairo, art, room);
    } else if (room->look == ROOM_SWIRL) {
        put(cairo, SPRITE_RECEIPT, 1150, 230, 1);
        inscribe(cairo, art, (inscription){"RECEIPT", 1220, 482, 10, 50, INK, -5});
        inscribe(cairo, art, (inscription){"One jar", 1221, 497, 10, 50, INK, -5});
    }
    cairo_restore(cairo);
    put(cairo, SPRITE_PLATE, 376, 132, 1.04);
}

static void sketch_room(cairo_t *cairo, art_context *art, ui_point size, const void *subject) {
    const room_picture *room = subject;
    const decor *style = &decors[room->look];
    cairo_save(cairo);
    cairo_translate(cairo, room->foot.x, room->foot.y);
    cairo_scale(cairo, room->unit, room->unit);
    cairo_translate(cairo, -ROOM_MIDDLE, -ROOM_FOOT);
    draw_wall(cairo, style);
    draw_window(cairo, style, room->window_percent / 100.0);
    put(cairo, style->props, 400, 50, 1);
    for (int i = 0; i < COUNT_OF(style->words); i++) {
        inscribe(cairo, art, style->words[i]);
    }
    put(cairo, SPRITE_LAMP_BEAM, 506, -318, 1);
    put_tinted(cairo, (sprite_look){style->lamp, {style->shade}}, 566, 72, 1);
    if (!room->company.grout && !(room->close_up && room->company.pell)) { // who would hide it
        draw_photo(cairo, art, room);
    }
    draw_behind_counter(cairo, room);
    draw_counter(cairo, art, room);
    cairo_restore(cairo);
    put_stretched(cairo, SPRITE_SHADE, (ui_rect){0, 0, size.x, size.y});
}

void art_room(art_context *art, cairo_t *cairo, ui_rect box, const room_picture *room) {
    if (room->unit > 0) {
        uint64_t key = hash_bytes(0, room, sizeof *room);
        art_stamp(art, cairo, box, (art_sprite){sketch_room, room, key}, 1);
    }
}
