#include "art/export/poster.h"

#include "base/names.h"
#include "base/text.h"
#include "challenge/rules.h"

enum { SHORTENED_COST = 10000000 }; // from here on, its digits would not fit a card

typedef struct {
    char label[80];
    formatted figure;
    const char *unit;
    ui_style tone;
} score_tile;

reason caption_name(const factory_design *design) {
    reason name;
    bool blank = !design->name[strspn(design->name, " ")];
    reason_set(&name, "%s", blank ? "Untitled design" : design->name);
    return name;
}

static int list_scores(const design_run *run, score_tile tiles[SCORE_COUNT]) {
    const export_order *order = run->order;
    design_scores measured =
        rules_scores((design_rules){order->data, order->puzzle}, &run->design, &run->verdict);
    const fraction *judged = run->verdict.valid ? run->verdict.scores.of : NULL;
    for (score_kind kind = 0; kind < SCORE_COUNT; kind++) {
        tiles[kind] = (score_tile){.unit = ""};
        text_copy(tiles[kind].label, sizeof tiles[kind].label, score_title(kind));
    }
    tiles[SCORE_COST].figure =
        measured.cost < SHORTENED_COST
            ? score_format(SCORE_COST, fraction_of((int64_t)measured.cost, 1))
            : format_money(measured.cost);
    tiles[SCORE_FOOTPRINT].figure =
        score_format(SCORE_FOOTPRINT, fraction_of(measured.footprint, 1));
    tiles[SCORE_FOOTPRINT].unit = measured.footprint == 1 ? "tile" : "tiles";
    tiles[SCORE_POWER].figure = score_format(SCORE_POWER, fraction_of(measured.power, 1));

    score_tile *rate = &tiles[SCORE_THROUGHPUT];
    text_format(rate->figure.text, sizeof rate->figure.text, "%s%s", measured.settled ? "" : "~",
                score_format(SCORE_THROUGHPUT, measured.rate).text);
    rate->unit = "/ min";
    rate->tone = UI_GOOD;
    if (measured.product_count == 1 && !order->puzzle) {
        text_copy(rate->label, sizeof rate->label, order->data->items[measured.product].title);
    }
    if (!judged) {
        return SCORE_BALANCED;
    }
    tiles[SCORE_BALANCED].figure = score_format(SCORE_BALANCED, judged[SCORE_BALANCED]);
    tiles[SCORE_BALANCED].tone = UI_ACCENT;
    return SCORE_COUNT;
}

reason caption_summary(const design_run *run) {
    score_tile tiles[SCORE_COUNT];
    int count = list_scores(run, tiles);
    reason summary = {""};
    for (int i = 0; i < count; i++) {
        text_append(summary.text, sizeof summary.text, "%s%s: %s%s%s.", i ? " " : "",
                    tiles[i].label, tiles[i].figure.text, *tiles[i].unit ? " " : "", tiles[i].unit);
    }
    return summary;
}

static reason byline(const design_run *run) {
    const export_order *order = run->order;
    reason line = {""};
    if (order->puzzle && !run->verdict.valid) {
        reason_set(&line, "Not valid for %s: %s", order->puzzle->title,
                   run->verdict.faults[0].text);
        return line;
    }
    if (order->puzzle) {
        reason_set(&line, "Solves %s  ·  ", order->puzzle->title);
    }
    if (order->author && *order->author) {
        reason_set(&line, "%sby %s%s  ·  ", line.text, order->author,
                   direction_mark(order->author));
    }
    reason_set(&line, "%s%s%s", line.text, format_counted(LENGTH(run->design.parts), "part").text,
               run->plan.shortened ? "  ·  empty stretches shortened" : "");
    return line;
}

typedef struct {
    const poster *sheet;
    cairo_t *cairo;
} pen;

static int scaled(pen at, double length) {
    return (int)lround(length * at.sheet->scale);
}

static int width_of(pen at, art_font font, const char *text) {
    return art_text_width(at.sheet->art, font, text);
}

// Shrinks the text a little to fit, and then cuts it short. Gives the width that it took.
static int write_fitted(pen at, ui_rect box, art_font font, ui_style tone, const char *text) {
    int least = font.pixels * 3 / 4;
    while (font.pixels > least && width_of(at, font, text) > box.width) {
        font.pixels -= MAX(font.pixels / 16, 1);
    }
    reason fitted;
    text_copy(fitted.text, sizeof fitted.text, text);
    size_t size = MIN(strlen(text), sizeof fitted.text - sizeof "…");
    for (; size > 1 && width_of(at, font, fitted.text) > box.width; size--) {
        text_copy(fitted.text, size, text);
        text_append(fitted.text, sizeof fitted.text, "…");
    }
    art_color(at.cairo, ui_tone_color(tone), 1);
    art_write(at.sheet->art, at.cairo, font, fitted.text, box.x, box.y + box.height / 2.0);
    return width_of(at, font, fitted.text);
}

static void paint_heading(pen at) {
    const design_run *run = at.sheet->run;
    ui_rect area = ui_inset(at.sheet->heading, scaled(at, 4), scaled(at, 12));
    ui_rect top = ui_cut_top(&area, scaled(at, 38));
    art_font logo = {scaled(at, 22), 700};
    write_fitted(at, ui_cut_right(&top, width_of(at, logo, "Starjar")), logo, UI_ACCENT, "Starjar");
    ui_cut_right(&top, scaled(at, 24));
    write_fitted(at, top, (art_font){scaled(at, 28), 700}, UI_PLAIN,
                 caption_name(&run->design).text);
    bool failed = run->order->puzzle && !run->verdict.valid;
    write_fitted(at, area, (art_font){scaled(at, 14), 500}, failed ? UI_BAD : UI_MUTED,
                 byline(run).text);
}

static void paint_tile(pen at, ui_rect box, const score_tile *tile) {
    art_rounded_box(at.cairo, box, at.sheet->scale / 2, scaled(at, 12));
    art_fill_and_stroke(at.cairo, ART_PANEL, ART_BORDER, at.sheet->scale);
    ui_rect area = ui_inset(box, scaled(at, 15), scaled(at, 10));
    write_fitted(at, ui_cut_top(&area, scaled(at, 22)), (art_font){scaled(at, 13), 600}, UI_MUTED,
                 tile->label);

    art_font small = {scaled(at, 14), 500};
    int unit = *tile->unit ? width_of(at, small, tile->unit) + scaled(at, 6) : 0;
    ui_rect figure = {area.x, area.y, area.width - unit, area.height};
    int taken =
        write_fitted(at, figure, (art_font){scaled(at, 28), 700}, tile->tone, tile->figure.text);
    if (unit) {
        ui_rect after = {area.x + taken + scaled(at, 6), area.y + scaled(at, 5), unit, area.height};
        write_fitted(at, after, small, UI_MUTED, tile->unit);
    }
}

void caption_paint(const poster *sheet, cairo_t *cairo) {
    pen at = {sheet, cairo};
    paint_heading(at);
    score_tile tiles[SCORE_COUNT];
    int count = list_scores(sheet->run, tiles), gap = scaled(at, 12);
    ui_rect row = sheet->cards;
    for (int i = 0; i < count; i++) {
        paint_tile(at, ui_cut_left(&row, (row.width + gap) / (count - i) - gap), &tiles[i]);
        ui_cut_left(&row, gap);
    }
}
