#include "ui/core/score_charts.h"

#include "scenes/part_looks.h"
#include "widgets/widgets.h"

const char *score_text(ui_context *ui, score_kind kind, fraction value) {
    return ui_format(ui, "%s", score_format(kind, value).text);
}

static int row_height(const ui_context *ui) {
    return ui_size(ui, 1, 24);
}

static int histogram_rows(const ui_context *ui, ui_rect area) {
    return area.height / row_height(ui);
}

static score_histogram join_pairs(const score_histogram *bins) {
    score_histogram joined = {bins->low, fraction_add(bins->width, bins->width),
                              (bins->bin_count + 1) / 2};
    for (int i = 0; i < bins->bin_count; i++) {
        joined.counts[i / 2] += bins->counts[i];
    }
    return joined;
}

void histogram_draw(ui_context *ui, ui_rect area, score_kind kind, score_histogram bins, int marked,
                    const char *mark) {
    while (bins.bin_count > MAX(histogram_rows(ui, area), 1)) {
        bins = join_pairs(&bins);
        marked = marked < 0 ? marked : marked / 2;
    }
    int tallest = 1;
    for (int i = 0; i < bins.bin_count; i++) {
        tallest = MAX(tallest, bins.counts[i]);
    }
    int note_width =
        ui_text_width(ui, UI_STRONG, ui_format(ui, " %s ← %s", format_count(tallest).text, mark));
    for (int i = 0; i < bins.bin_count; i++) {
        ui_rect row = ui_cut_top(&area, row_height(ui));
        fraction from = fraction_add(bins.low, fraction_multiply(bins.width, fraction_of(i, 1)));
        ui_text(ui, ui_take_left(ui, &row, ui_size(ui, 9, 80)), UI_MUTED, "%s+",
                score_text(ui, kind, from));
        ui_text(ui, ui_take_right(ui, &row, note_width + ui_size(ui, 0, 8)),
                i == marked ? UI_STRONG | UI_ACCENT : UI_MUTED, " %s%s%s",
                format_count(bins.counts[i]).text, i == marked ? " ← " : "",
                i == marked ? mark : "");
        ui_gauge(ui, row, i == marked ? UI_ACCENT : UI_INFO, (double)bins.counts[i] / tallest);
    }
}

typedef struct {
    score_kind kind;
    fraction worst, best;
} plot_axis;

static plot_axis axis_of(const front_point *points, int count, score_kind kind) {
    plot_axis axis = {kind, points[0].scores.of[kind], points[0].scores.of[kind]};
    for (int i = 1; i < count; i++) {
        fraction score = points[i].scores.of[kind];
        axis.best = score_compare(kind, score, axis.best) > 0 ? score : axis.best;
        axis.worst = score_compare(kind, score, axis.worst) < 0 ? score : axis.worst;
    }
    return axis;
}

// From 0 for the worst to `length` for the best.
static int place_on(plot_axis axis, const score_card *card, int length) {
    double worst = rate_value(axis.worst), span = rate_value(axis.best) - worst;
    double share = fraction_compare(axis.best, axis.worst) == 0
                       ? 0.5
                       : (rate_value(card->of[axis.kind]) - worst) / span;
    return (int)(share * length);
}

void front_draw(ui_context *ui, ui_rect box, score_kind kind, const front_point *points, int count,
                int chosen) {
    assert(count > 0);
    plot_axis up = axis_of(points, count, kind);
    plot_axis across = axis_of(points, count, kind == SCORE_COST ? SCORE_FOOTPRINT : SCORE_COST);
    ui_rect area = ui_panel(
        ui, box, ui_format(ui, "%s against %s", score_title(up.kind), score_name(across.kind)));
    int size = ui_line_height(ui, UI_HEADING);
    ui_rect foot = ui_cut_bottom(&area, size), side = ui_cut_left(&area, ui_size(ui, 8, 70));
    ui_cut_left(&foot, side.width);
    ui_text(ui, ui_cut_top(&side, size), UI_MUTED, "%s", score_text(ui, up.kind, up.best));
    ui_text(ui, ui_cut_bottom(&side, size), UI_MUTED, "%s", score_text(ui, up.kind, up.worst));
    ui_span(ui, &foot, UI_MUTED, "%s", score_text(ui, across.kind, across.worst));
    ui_span(ui, &foot, UI_MUTED | UI_RIGHT, "%s", score_text(ui, across.kind, across.best));
    ui_text(ui, foot, UI_MUTED | UI_CENTER, "better →");
    // The chosen one is drawn last, over any that shares its place.
    for (int n = 1; n <= count; n++) {
        int i = (chosen + n) % count;
        const score_card *card = &points[i].scores;
        ui_rect at = {area.x + place_on(across, card, area.width - size),
                      area.y + area.height - size - place_on(up, card, area.height - size), size,
                      size};
        ui_style tone = points[i].own ? UI_GOOD : UI_MUTED;
        const char *mark = points[i].on_front ? "★" : "○";
        ui_text(ui, at, UI_HEADING | (i == chosen ? UI_ACCENT : tone), "%s",
                i == chosen ? "●" : mark);
    }
}
