#include "art/figure.h"

#include "base/text.h"
#include "widgets/style.h"

#include <ctype.h>

enum { MOST_NUMBERS = 96 };

typedef struct {
    char word[12];
    double at[MOST_NUMBERS];
    int count;
} outline;

typedef struct {
    uint32_t color;
    double opacity;
    double width; // 0 fills
} pen;

static void read_word(const char **text, char *word, size_t size) {
    *text += strspn(*text, " ");
    size_t length = strcspn(*text, " :;@");
    assert(length < size);
    text_copy(word, length + 1, *text);
    *text += length;
}

// Not strtod, which follows the locale's decimal mark.
static bool read_number(const char **text, double *number) {
    const char *at = *text + strspn(*text, " ");
    double sign = *at == '-' ? -1 : 1, digits = 0, unit = 1;
    at += *at == '-';
    const char *first = at;
    for (; isdigit((unsigned char)*at); at++) {
        digits = 10 * digits + (*at - '0');
    }
    for (at += *at == '.'; isdigit((unsigned char)*at); at++) {
        digits = 10 * digits + (*at - '0');
        unit *= 10;
    }
    *number = sign * digits / unit;
    *text = at > first ? at : *text;
    return at > first;
}

static bool read_outline(const char **text, outline *next) {
    *next = (outline){0};
    read_word(text, next->word, sizeof next->word);
    while (next->count < MOST_NUMBERS && read_number(text, &next->at[next->count])) {
        next->count++;
    }
    return *next->word;
}

static uint32_t ink_named(const char *name, figure_inks inks) {
    const struct {
        const char *name;
        uint32_t color;
    } known[] = {{"own", inks.own},
                 {"light", ui_mix_colors(inks.own, ART_WHITE, 0.5)},
                 {"dark", ui_mix_colors(inks.own, ART_BLACK, 0.42)},
                 {"body", inks.body},
                 {"shade", ui_mix_colors(inks.body, ART_PAGE, 0.45)},
                 {"paper", 0xFFF3DC},
                 {"black", ART_PAGE},
                 {"white", ART_WHITE}};
    for (int i = 0; i < COUNT_OF(known); i++) {
        if (text_equal(name, known[i].name)) {
            return known[i].color;
        }
    }
    assert(*name == '#');
    return (uint32_t)strtoul(name + 1, NULL, 16);
}

static pen read_pen(const char **text, figure_inks inks) {
    char name[12];
    read_word(text, name, sizeof name);
    double percent = 100;
    double width = 0;
    if (**text == '@') {
        ++*text;
        read_number(text, &percent);
    }
    read_number(text, &width);
    assert(**text == ':');
    ++*text;
    return (pen){ink_named(name, inks), percent / 100, width};
}

// Curves from the middle of each side to the middle of the next.
static void trace_smooth(cairo_t *cairo, const double *xy, int count, bool closed) {
    const double pull = 2.0 / 3;
    for (int i = closed ? 0 : 2; i < (closed ? count : count - 2); i += 2) {
        const double *corner = &xy[i];
        const double *before = &xy[(i + count - 2) % count];
        const double *after = &xy[(i + 2) % count];
        double back = !closed && i == 2 ? 1 : 0.5;
        double on = !closed && i == count - 4 ? 1 : 0.5;
        double in[] = {(before[0] - corner[0]) * back, (before[1] - corner[1]) * back};
        double out[] = {(after[0] - corner[0]) * on, (after[1] - corner[1]) * on};
        cairo_line_to(cairo, corner[0] + in[0], corner[1] + in[1]);
        cairo_curve_to(cairo, corner[0] + in[0] * (1 - pull), corner[1] + in[1] * (1 - pull),
                       corner[0] + out[0] * (1 - pull), corner[1] + out[1] * (1 - pull),
                       corner[0] + out[0], corner[1] + out[1]);
    }
}

// Those whose first two numbers are their middle.
static void trace_round(cairo_t *cairo, const outline *shape) {
    const double *at = shape->at;
    const double degree = M_PI / 180;
    cairo_save(cairo);
    cairo_translate(cairo, at[0], at[1]);
    if (text_equal(shape->word, "arc")) {
        cairo_arc(cairo, 0, 0, at[2], at[3] * degree, at[4] * degree);
    } else if (text_equal(shape->word, "gear")) {
        art_gear(cairo, at[2], (int)at[3]);
    } else if (text_equal(shape->word, "star")) {
        for (int i = 0; i < 2 * (int)at[4]; i++) {
            double angle = M_PI * i / at[4];
            cairo_line_to(cairo, at[2 + i % 2] * sin(angle), -at[2 + i % 2] * cos(angle));
        }
        cairo_close_path(cairo);
    } else {
        assert(text_equal(shape->word, shape->count == 3 ? "circle" : "oval"));
        cairo_rotate(cairo, at[4] * degree);
        cairo_scale(cairo, at[2], at[shape->count == 3 ? 2 : 3]);
        art_circle(cairo, 0, 0, 1);
    }
    cairo_restore(cairo);
}

static void trace(cairo_t *cairo, const outline *shape) {
    const char *word = shape->word;
    const double *at = shape->at;
    bool mirror = text_equal(word, "mirror");
    bool closed = mirror || text_equal(word, "poly") || text_equal(word, "blob");
    cairo_new_sub_path(cairo);
    if (text_equal(word, "box")) {
        art_rounded(cairo, at[0], at[1], at[2], at[3], at[4]);
    } else if (text_equal(word, "blob") || text_equal(word, "wave")) {
        trace_smooth(cairo, at, shape->count, closed);
    } else if (closed || text_equal(word, "line")) {
        art_polyline(cairo, at, shape->count);
    } else {
        trace_round(cairo, shape);
    }
    for (int i = shape->count - 2; mirror && i >= 0; i -= 2) {
        cairo_line_to(cairo, at[i], -at[i + 1]);
    }
    if (closed) {
        cairo_close_path(cairo);
    }
}

static void apply(cairo_t *cairo, pen with) {
    art_color(cairo, with.color, with.opacity);
    cairo_set_line_width(cairo, with.width);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    (with.width > 0 ? cairo_stroke : cairo_fill)(cairo);
}

// Each outline is painted alone, so the way that it winds never matters.
static void draw_layers(cairo_t *cairo, const char *text, figure_inks inks, const pen *rim) {
    while (*text) {
        pen with = read_pen(&text, inks);
        if (rim) {
            with = (pen){rim->color, with.opacity < 1 ? 0 : 1, with.width + 2 * rim->width};
        }
        int sides = 1;
        outline shape;
        while (read_outline(&text, &shape)) {
            sides = text_equal(shape.word, "both") ? 2 : sides;
            for (int side = 0; side < sides && shape.count; side++) {
                cairo_save(cairo);
                cairo_scale(cairo, 1, side ? -1 : 1);
                trace(cairo, &shape);
                cairo_restore(cairo);
                apply(cairo, with);
            }
        }
        text += *text == ';';
    }
}

void art_figure(cairo_t *cairo, const char *figure, figure_inks inks) {
    draw_layers(cairo, figure, inks, NULL);
}

void art_figure_rim(cairo_t *cairo, const char *figure, uint32_t color, double width) {
    draw_layers(cairo, figure, (figure_inks){0}, &(pen){color, 1, width});
}

void art_figure_path(cairo_t *cairo, const char *outlines) {
    outline shape;
    while (read_outline(&outlines, &shape)) {
        trace(cairo, &shape);
    }
}
