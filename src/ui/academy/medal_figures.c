// How a design's scores appear with their medals, and against the layouts that the solver found.
#include "ui/academy/internal.h"

static const ui_style medal_tones[MEDAL_COUNT] = {UI_MUTED, UI_ACCENT, UI_PLAIN, UI_WARNING};

ui_icon medal_icon(medal_kind medal) {
    static const ui_icon icons[MEDAL_COUNT] = {
        {0}, {0xD08A4E, "medal3"}, {0xCFD8E6, "medal2"}, {0xFFD24A, "medal1"}};
    return icons[medal];
}

static void medal_draw(ui_context *ui, ui_rect box, medal_kind medal) {
    if (medal == MEDAL_NONE) {
        ui_text(ui, box, UI_MUTED | UI_CENTER, "·");
    } else {
        ui_icon_in(ui, box, medal_icon(medal));
    }
}

bool best_scores(const puzzle_records *records, score_card *out) {
    bool any = records_best(records, SCORE_BALANCED) != NO_ID;
    for (score_kind kind = 0; kind < SCORE_COUNT && any; kind++) {
        out->of[kind] = records->solutions[records_best(records, kind)].scores.of[kind];
    }
    return any;
}

void medal_strip_draw(ui_context *ui, ui_rect box, const puzzle_def *puzzle,
                      const score_card *scores) {
    int size = ui_size(ui, 1, 20);
    box = ui_cut_right(&box, SCORE_COUNT * size);
    for (score_kind kind = 0; kind < SCORE_COUNT; kind++) {
        medal_draw(ui, ui_centered(ui_cut_left(&box, size), size, size),
                   medal_for(puzzle, kind, scores->of[kind]));
    }
}

// With no score yet, it is the first to be won.
static medal_kind next_medal(const puzzle_def *puzzle, score_kind kind, const score_card *scores) {
    if (scores) {
        return medal_after(puzzle, kind, scores->of[kind]);
    }
    return medals_are_offered(puzzle)
               ? medal_for(puzzle, kind, medal_mark(puzzle, kind, MEDAL_BRONZE))
               : MEDAL_NONE;
}

static const char *par_text(ui_context *ui, const puzzle_def *puzzle, score_kind kind,
                            fraction own) {
    if (!puzzle->par_count) {
        return "";
    }
    fraction par = puzzle_par_score(puzzle, kind);
    int order = score_compare(kind, own, par);
    return order > 0    ? "Beats par!"
           : order == 0 ? "Equals par"
                        : ui_format(ui, "Par is %s", score_text(ui, kind, par));
}

// "Silver at $560", and after gold how it stands against par.
static const char *next_mark_text(ui_context *ui, const puzzle_def *puzzle, score_kind kind,
                                  const score_card *scores) {
    medal_kind next = next_medal(puzzle, kind, scores);
    if (next != MEDAL_NONE) {
        return ui_format(ui, "%s at %s", medal_title(next),
                         score_text(ui, kind, medal_mark(puzzle, kind, next)));
    }
    return scores ? par_text(ui, puzzle, kind, scores->of[kind]) : "";
}

void par_row_draw(ui_context *ui, ui_rect row, const puzzle_def *puzzle, score_kind kind,
                  fraction own) {
    bool makes_par =
        puzzle->par_count && score_compare(kind, own, puzzle_par_score(puzzle, kind)) >= 0;
    ui_text(ui, ui_cut_left(&row, ui_size(ui, 11, 88)), UI_MUTED, "%s", score_title(kind));
    ui_text(ui, ui_cut_left(&row, ui_size(ui, 9, 72)), UI_HEADING, "%s", score_text(ui, kind, own));
    ui_text(ui, row, UI_SMALL_STRONG | (makes_par ? UI_ACCENT : UI_MUTED), "%s%s",
            makes_par ? "★ " : "", par_text(ui, puzzle, kind, own));
}

const char *nearest_medal_text(ui_context *ui, const puzzle_records *records,
                               const score_card *scores) {
    const puzzle_def *puzzle = records->puzzle;
    const char *text = "";
    double least = 0;
    score_card best = *scores;
    (void)best_scores(records, &best);
    for (score_kind kind = 0; kind < SCORE_BALANCED; kind++) {
        fraction own = scores->of[kind];
        medal_kind next = medal_after(
            puzzle, kind, score_compare(kind, own, best.of[kind]) > 0 ? own : best.of[kind]);
        if (next == MEDAL_NONE) {
            continue;
        }
        fraction mark = medal_mark(puzzle, kind, next);
        double high = MAX(rate_value(mark), rate_value(own));
        double gap = 1 - MIN(rate_value(mark), rate_value(own)) / high;
        if (!*text || gap < least) {
            least = gap;
            text = ui_format(ui, "Next goal: %s %s, for %s", score_name(kind),
                             score_text(ui, kind, mark), medal_title(next));
        }
    }
    return text;
}

static bool has_spreads(const puzzle_def *puzzle) {
    return puzzle->spreads[SCORE_COST].bin_count > 0;
}

static void draw_spread(ui_context *ui, ui_rect box, const score_histogram *spread,
                        const fraction *own) {
    if (spread->bin_count) {
        ui_bars(ui, box, spread->counts, spread->bin_count, own ? score_bin(spread, *own) : -1);
    }
}

static const char *beaten_text(ui_context *ui, const score_sheet *sheet, score_kind kind) {
    const score_histogram *spread = &sheet->puzzle->spreads[kind];
    int percent = spread_percent_beaten(spread, kind, sheet->scores->of[kind]);
    return percent ? ui_format(ui, "beats %d%%", percent) : "";
}

static medal_kind medal_shown(const score_sheet *sheet, score_kind kind) {
    return sheet->scores ? medal_for(sheet->puzzle, kind, sheet->scores->of[kind]) : MEDAL_NONE;
}

static int row_height(const ui_context *ui) {
    return ui_size(ui, 1, 24);
}

static int beaten_width(const ui_context *ui) {
    return ui_size(ui, 11, 90);
}

static int spread_width(const ui_context *ui) {
    return ui_size(ui, 28, 250);
}

// Off the right of a row. It is empty where the row has no room for it, and has room for the share
// that is beaten only in a wide one.
static ui_rect take_spread_room(ui_context *ui, ui_rect *row, const puzzle_def *puzzle) {
    int spare = row->width - ui_size(ui, 42, 380) - spread_width(ui);
    if (!has_spreads(puzzle) || spare < 0) {
        return (ui_rect){0};
    }
    return ui_cut_right(row, spread_width(ui) + (spare >= beaten_width(ui) ? beaten_width(ui) : 0));
}

static fraction spread_end(const score_histogram *spread) {
    return fraction_add(spread->low,
                        fraction_multiply(spread->width, fraction_of(spread->bin_count, 1)));
}

// Between the scores at its two ends.
static void draw_spread_in_row(ui_context *ui, ui_rect box, const score_sheet *sheet,
                               score_kind kind) {
    const score_histogram *spread = &sheet->puzzle->spreads[kind];
    if (box.width > spread_width(ui)) {
        ui_text(ui, ui_cut_right(&box, beaten_width(ui)), UI_INFO | UI_RIGHT, "%s",
                sheet->scores ? beaten_text(ui, sheet, kind) : "");
    }
    int end = ui_size(ui, 7, 54);
    ui_text(ui, ui_cut_left(&box, end), UI_SMALL | UI_MUTED | UI_RIGHT, "%s",
            score_text(ui, kind, spread->low));
    ui_text(ui, ui_cut_right(&box, end), UI_SMALL | UI_MUTED, "%s",
            score_text(ui, kind, spread_end(spread)));
    draw_spread(ui, ui_inset(box, ui_size(ui, 0, 4), ui_size(ui, 0, 2)), spread,
                sheet->scores ? &sheet->scores->of[kind] : NULL);
}

// In a narrow row, the medal's picture stands for its name.
static void draw_next_mark(ui_context *ui, ui_rect row, const score_sheet *sheet, score_kind kind) {
    medal_kind next = next_medal(sheet->puzzle, kind, sheet->scores);
    if (next == MEDAL_NONE || row.width >= ui_size(ui, 17, 140)) {
        ui_text(ui, row, UI_MUTED, "%s", next_mark_text(ui, sheet->puzzle, kind, sheet->scores));
        return;
    }
    ui_item_icon(ui, &row, medal_icon(next));
    ui_text(ui, row, UI_MUTED, "at %s",
            score_text(ui, kind, medal_mark(sheet->puzzle, kind, next)));
}

static void draw_row(ui_context *ui, ui_rect row, const score_sheet *sheet, score_kind kind) {
    ui_rect chart = take_spread_room(ui, &row, sheet->puzzle);
    ui_text(ui, ui_cut_left(&row, ui_size(ui, 10, 96)), UI_BODY, "%s", score_title(kind));
    if ((int)kind >= SCORE_COUNT - sheet->hidden) {
        return;
    }
    const fraction *own = sheet->scores ? &sheet->scores->of[kind] : NULL;
    const char *figure = own ? score_text(ui, kind, *own) : "-";
    medal_kind medal = medal_shown(sheet, kind);
    int width = MAX(ui_size(ui, 7, 76), ui_text_width(ui, UI_STRONG, figure));
    ui_text(ui, ui_cut_left(&row, width), UI_STRONG | UI_RIGHT | medal_tones[medal], "%s", figure);
    int size = ui_size(ui, 1, 20);
    medal_draw(ui, ui_centered(ui_cut_left(&row, ui_size(ui, 3, 40)), size, size), medal);
    if (row.width >= ui_size(ui, 24, 210)) {
        ui_text(ui, ui_cut_left(&row, ui_size(ui, 7, 64)), UI_STRONG | medal_tones[medal], "%s",
                medal ? medal_title(medal) : "");
    }
    draw_next_mark(ui, row, sheet, kind);
    if (chart.width) {
        draw_spread_in_row(ui, chart, sheet, kind);
    }
}

static const char *spreads_label(ui_context *ui, const puzzle_def *puzzle) {
    int64_t found = 0;
    for (int bin = 0; bin < puzzle->spreads[SCORE_COST].bin_count; bin++) {
        found += puzzle->spreads[SCORE_COST].counts[bin];
    }
    return ui_format(ui, "The solver's %s", counted_text(ui, found, "layout"));
}

static void draw_rows(ui_context *ui, ui_rect area, const score_sheet *sheet) {
    ui_rect head = ui_cut_top(&area, row_height(ui));
    ui_rect chart = take_spread_room(ui, &head, sheet->puzzle);
    ui_text(ui, head, UI_MUTED, "%s", sheet->whose);
    if (chart.width) {
        ui_text(ui, chart, UI_MUTED, "%s", spreads_label(ui, sheet->puzzle));
    }
    int height = CLAMP_TO(area.height / SCORE_COUNT, row_height(ui), ui_size(ui, 1, 44));
    for (score_kind kind = 0; kind < SCORE_COUNT; kind++) {
        draw_row(ui, ui_cut_top(&area, height), sheet, kind);
    }
}

// In the window, where there is room: a column for each score, with its medal at full size.

enum { MEDAL_PIXELS = 56, CHART_PIXELS = 104, COLUMN_PIXELS = 160, LEAST_COLUMNS_WIDTH = 760 };

static void draw_chart(ui_context *ui, ui_rect box, const score_sheet *sheet, score_kind kind,
                       bool placed) {
    const score_histogram *spread = &sheet->puzzle->spreads[kind];
    int line = ui_line_height(ui, UI_SMALL);
    ui_text(ui, ui_cut_bottom(&box, line), UI_SMALL_STRONG | UI_ACCENT | UI_CENTER, "%s",
            placed ? beaten_text(ui, sheet, kind) : "");
    ui_rect ends = ui_cut_bottom(&box, line);
    ui_span(ui, &ends, UI_SMALL | UI_MUTED, "%s", score_text(ui, kind, spread->low));
    ui_span(ui, &ends, UI_SMALL | UI_MUTED | UI_RIGHT, "%s",
            score_text(ui, kind, spread_end(spread)));
    draw_spread(ui, box, spread, placed ? &sheet->scores->of[kind] : NULL);
}

static void draw_column(ui_context *ui, ui_rect area, const score_sheet *sheet, score_kind kind) {
    bool shown = (int)kind < SCORE_COUNT - sheet->hidden;
    area = ui_inset(area, ui_size(ui, 0, 4), 0);
    if (has_spreads(sheet->puzzle)) {
        draw_chart(ui, ui_cut_bottom(&area, ui_size(ui, 0, CHART_PIXELS)), sheet, kind,
                   shown && sheet->scores);
    }
    ui_line(ui, &area, UI_CAPTION | UI_MUTED | UI_CENTER, "%s", score_title(kind));
    if (!shown) {
        return;
    }
    medal_kind medal = medal_shown(sheet, kind);
    int size = ui_size(ui, 0, MEDAL_PIXELS);
    ui_rect place = ui_centered(ui_cut_top(&area, size + ui_size(ui, 0, 6)), size, size);
    ui_icon_in(ui, place, medal ? medal_icon(medal) : (ui_icon){0x4A3A58, "medal0"});
    ui_line(ui, &area, UI_TITLE | UI_CENTER | (medal ? medal_tones[medal] : 0), "%s",
            sheet->scores ? score_text(ui, kind, sheet->scores->of[kind]) : "-");
    ui_line(ui, &area, UI_SMALL_STRONG | UI_CENTER | medal_tones[medal], "%s", medal_title(medal));
    ui_line(ui, &area, UI_SMALL | UI_MUTED | UI_CENTER, "%s",
            next_mark_text(ui, sheet->puzzle, kind, sheet->scores));
}

static int columns_height(const ui_context *ui, const puzzle_def *puzzle) {
    return ui_size(ui, 0, COLUMN_PIXELS) +
           has_spreads(puzzle) * (ui_size(ui, 0, CHART_PIXELS) + row_height(ui));
}

int score_rows_height(const ui_context *ui) {
    return (SCORE_COUNT + 1) * row_height(ui);
}

int score_sheet_height(const ui_context *ui, const puzzle_def *puzzle, int width) {
    bool in_columns = ui_size(ui, 0, 1) && width >= ui_size(ui, 0, LEAST_COLUMNS_WIDTH);
    return in_columns ? columns_height(ui, puzzle) : score_rows_height(ui);
}

void score_sheet_draw(ui_context *ui, ui_rect area, score_sheet sheet) {
    int height = score_sheet_height(ui, sheet.puzzle, area.width);
    if (height == score_rows_height(ui) || area.height < height) {
        draw_rows(ui, area, &sheet);
        return;
    }
    area.height = height;
    if (has_spreads(sheet.puzzle)) {
        ui_text(ui, ui_cut_bottom(&area, row_height(ui)), UI_SMALL | UI_MUTED | UI_CENTER,
                "%s, by each score. The orange bar is where yours falls.",
                spreads_label(ui, sheet.puzzle));
    }
    for (score_kind kind = 0; kind < SCORE_COUNT; kind++) {
        draw_column(ui, ui_grid_column(ui, area, (int)kind, SCORE_COUNT), &sheet, kind);
    }
}
