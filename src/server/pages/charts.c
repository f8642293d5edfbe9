#include "server/pages/charts.h"

#include "server/gallery/wording.h"

#include <math.h>

// In the units of the SVG, which are about a pixel on a phone.
enum {
    WIDTH = 320,
    BARS_LEFT = 44,
    BARS_RIGHT = 298,
    BARS_TOP = 18,
    BARS_BOTTOM = 100,
    BARS_HEIGHT = 138
};
enum { PLOT_LEFT = 50, PLOT_RIGHT = 302, PLOT_TOP = 26, PLOT_BOTTOM = 206, PLOT_HEIGHT = 246 };

static bool more_is_better(score_kind kind) {
    return score_compare(kind, fraction_of(1, 1), FRACTION_ZERO) > 0;
}

static formatted bin_edge(score_kind kind, const score_histogram *histogram, int bin) {
    fraction along = fraction_multiply(histogram->width, fraction_of(bin, 1));
    return score_format(kind, fraction_add(histogram->low, along));
}

// A figure under as many of the bars' edges as have room, and what each axis counts.
static void add_bar_axes(web_page *page, score_kind kind, const score_histogram *histogram,
                         double step) {
    static const char *const units[SCORE_COUNT] = {"Items a minute", "Dollars", "Tiles",
                                                   "Power drawn", "Balanced score"};
    enum { LETTER_WIDTH = 7 };
    size_t longest = 0;
    for (int edge = 0; edge <= histogram->bin_count; edge++) {
        longest = MAX(longest, strlen(bin_edge(kind, histogram, edge).text));
    }
    int every = (int)ceil((double)(longest + 1) * LETTER_WIDTH / step);
    page_add(page, "<path class='axis' d='M%d %dV%dH%d'/>", BARS_LEFT - 20, BARS_TOP,
             BARS_BOTTOM + 1, WIDTH);
    for (int edge = 0; edge <= histogram->bin_count; edge += every) {
        double x = BARS_LEFT + edge * step;
        page_add(page,
                 "<path class='axis' d='M%.1f %dv5'/><text x='%.1f' y='%d' "
                 "text-anchor='middle'>%s</text>",
                 x, BARS_BOTTOM, x, BARS_BOTTOM + 17, bin_edge(kind, histogram, edge).text);
    }
    page_add(page,
             "<text class='unit' transform='translate(14 %d) rotate(-90)' "
             "text-anchor='middle'>Players</text>"
             "<text class='unit' x='%d' y='%d' text-anchor='middle'>%s</text>",
             (BARS_TOP + BARS_BOTTOM) / 2, (BARS_LEFT + BARS_RIGHT) / 2, BARS_HEIGHT - 3,
             units[kind]);
}

void add_histogram(web_page *page, score_kind kind, const board_spread *spread) {
    const score_histogram *histogram = &spread->histograms[kind];
    int marked = spread->placed ? score_bin(histogram, spread->best.of[kind]) : -1;
    int most = 1;
    for (int bin = 0; bin < histogram->bin_count; bin++) {
        most = MAX(most, histogram->counts[bin]);
    }
    double step = (double)(BARS_RIGHT - BARS_LEFT) / MAX(histogram->bin_count, 1);
    page_add(page,
             "<figure class='histogram'><figcaption>%s <small>%s is better</small></figcaption>"
             "<svg viewBox='0 0 %d %d' role='group' aria-label='Players by %s'>",
             score_title(kind), more_is_better(kind) ? "higher" : "lower", WIDTH, BARS_HEIGHT,
             score_name(kind));
    for (int bin = 0; bin < histogram->bin_count; bin++) {
        int count = histogram->counts[bin];
        if (count == 0) {
            continue;
        }
        double height = fmax((BARS_BOTTOM - BARS_TOP) * (double)count / most, 2);
        double x = BARS_LEFT + bin * step;
        page_add(page,
                 "<rect class='%s' x='%.1f' y='%.1f' width='%.1f' height='%.1f' rx='2'>"
                 "<title>%s from %s to under %s</title></rect>",
                 bin == marked ? "marked" : "", x + 1, BARS_BOTTOM - height, step - 2, height,
                 arena_format(page->pool, "%d player%s", count, count == 1 ? "" : "s"),
                 bin_edge(kind, histogram, bin).text, bin_edge(kind, histogram, bin + 1).text);
        if (count == most || most < 100) {
            page_add(page, "<text x='%.1f' y='%.1f' text-anchor='middle'>%s</text>", x + step / 2,
                     BARS_BOTTOM - height - 5, format_count(count).text);
        }
    }
    add_bar_axes(page, kind, histogram, step);
    page_add(page, "</svg>");
    if (spread->placed) {
        page_add(page,
                 "<p class='standing'><strong>%s</strong> equals or beats %d%% of players</p>",
                 score_format(kind, spread->best.of[kind]).text, spread->percentiles[kind]);
    }
    page_add(page, "</figure>\n");
}

typedef struct {
    score_kind kind;
    int64_t low, high, step; // round numbers
    int from, to;            // where those lie in the picture
} axis;

static double value_of(const board_row *row, score_kind kind) {
    return (double)row->scores.of[kind].numerator / (double)row->scores.of[kind].denominator;
}

static axis axis_of(const board_row *rows, int count, score_kind kind, int from, int to) {
    double least = INFINITY, most = 0;
    for (int i = 0; i < count; i++) {
        least = fmin(least, value_of(&rows[i], kind));
        most = fmax(most, value_of(&rows[i], kind));
    }
    axis line = {kind, .step = 1, .from = from, .to = to};
    for (int i = 0; (double)line.step * 3 < most - least; i++) {
        line.step = i % 3 == 1 ? line.step / 2 * 5 : line.step * 2; // 1, 2, 5, 10, ...
    }
    line.low = MAX((int64_t)ceil(least / (double)line.step) - 1, 0) * line.step;
    line.high = ((int64_t)floor(most / (double)line.step) + 1) * line.step;
    return line;
}

static double position(axis line, double value) {
    return line.from +
           (line.to - line.from) * (value - (double)line.low) / (double)(line.high - line.low);
}

static double place(axis line, const board_row *row) {
    return position(line, value_of(row, line.kind));
}

static formatted tick_text(axis line, int64_t value) {
    return line.kind == SCORE_COST ? format_money(value) : format_count(value);
}

static void add_axes(web_page *page, axis across, axis up) {
    for (int64_t value = across.low; value <= across.high; value += across.step) {
        double x = position(across, (double)value);
        page_add(page,
                 "<path class='grid' d='M%.1f %dV%d'/>"
                 "<text x='%.1f' y='%d' text-anchor='middle'>%s</text>",
                 x, PLOT_TOP, PLOT_BOTTOM, x, PLOT_BOTTOM + 16, tick_text(across, value).text);
    }
    for (int64_t value = up.low; value <= up.high; value += up.step) {
        double y = position(up, (double)value);
        page_add(page,
                 "<path class='grid' d='M%d %.1fH%d'/>"
                 "<text x='%d' y='%.1f' text-anchor='end'>%s</text>",
                 PLOT_LEFT, y, PLOT_RIGHT, PLOT_LEFT - 7, y + 4, tick_text(up, value).text);
    }
    page_add(page,
             "<text class='name' x='0' y='12'>%s</text>"
             "<text class='name' x='%d' y='%d' text-anchor='end'>%s</text>",
             score_title(up.kind), PLOT_RIGHT, PLOT_HEIGHT - 4, score_title(across.kind));
}

static bool leads_on_both(const board_row *rows, int count, int row, axis across, axis up) {
    const fraction *own = rows[row].scores.of;
    for (int i = 0; i < count; i++) {
        int x = score_compare(across.kind, rows[i].scores.of[across.kind], own[across.kind]);
        int y = score_compare(up.kind, rows[i].scores.of[up.kind], own[up.kind]);
        if (x >= 0 && y >= 0 && (x > 0 || y > 0)) {
            return false;
        }
    }
    return true;
}

typedef struct {
    double x, y;
    bool leads;
    const board_row *row;
} point;

// Leaders come last, from left to right, so that they are joined in order and lie on top.
static int compare_points(const void *first, const void *second) {
    const point *a = first, *b = second;
    return a->leads != b->leads ? a->leads - b->leads : (a->x > b->x) - (a->x < b->x);
}

static void add_point(web_page *page, point at) {
    const fraction *scores = at.row->scores.of;
    page_add(page,
             "<a href='/entries/%" PRId64 "'><title>%s: %s a minute, %s, %s tiles, %s power</title>"
             "<circle class='%s' cx='%.1f' cy='%.1f' r='%d'/></a>",
             at.row->entry, wording_player(page->pool, at.row->username, at.row->display_name),
             score_format(SCORE_THROUGHPUT, scores[SCORE_THROUGHPUT]).text,
             score_format(SCORE_COST, scores[SCORE_COST]).text,
             score_format(SCORE_FOOTPRINT, scores[SCORE_FOOTPRINT]).text,
             score_format(SCORE_POWER, scores[SCORE_POWER]).text, at.leads ? "leader" : "other",
             at.x, at.y, at.leads ? 6 : 4);
}

void add_front_chart(web_page *page, const board_row *rows, int count, score_kind across,
                     score_kind up) {
    axis x = axis_of(rows, count, across, PLOT_LEFT, PLOT_RIGHT);
    axis y = axis_of(rows, count, up, PLOT_BOTTOM, PLOT_TOP);
    point *points = ARENA_ARRAY(page->pool, point, count);
    for (int i = 0; i < count; i++) {
        points[i] = (point){place(x, &rows[i]), place(y, &rows[i]),
                            leads_on_both(rows, count, i, x, y), &rows[i]};
    }
    qsort(points, (size_t)count, sizeof *points, compare_points);

    page_add(page,
             "<svg class='front' viewBox='0 0 %d %d' role='group' aria-label='%s against %s'>",
             WIDTH, PLOT_HEIGHT, score_title(up), score_name(across));
    add_axes(page, x, y);
    page_add(page, "<path class='edge' d='");
    for (int i = 0; i < count; i++) {
        if (points[i].leads && (i == 0 || !points[i - 1].leads)) {
            page_add(page, "M%.1f %.1f", points[i].x, points[i].y);
        } else if (points[i].leads) {
            page_add(page, "H%.1fV%.1f", points[i].x, points[i].y);
        }
    }
    page_add(page, "'/>");
    for (int i = 0; i < count; i++) {
        add_point(page, points[i]);
    }
    page_add(page, "</svg>\n");
}
