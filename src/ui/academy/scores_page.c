// How the player's solutions and the pars compare: a ranking, a histogram and the Pareto front.
#include "ui/academy/inside.h"

enum { MOST_BINS = 8 };

typedef struct {
    ui_context *ui;
    record_standings all;
    int count;
    score_kind kind;
    int *order; // into `all`, best first
    int chosen;
} ranking;

static fraction score_of(const ranking *ranks, int index, score_kind kind) {
    return ranks->all.cards[index].of[kind];
}

static void rank(ranking *ranks) {
    for (int i = 0; i < ranks->count; i++) {
        int place = 0;
        while (place < i && score_compare(ranks->kind, score_of(ranks, i, ranks->kind),
                                          score_of(ranks, ranks->order[place], ranks->kind)) <= 0) {
            place++;
        }
        memmove(&ranks->order[place + 1], &ranks->order[place], (size_t)(i - place) * sizeof(int));
        ranks->order[place] = i;
    }
}

// That of the solution on the floor, or else of the player's best.
static int own_row(const ranking *ranks, int on_floor) {
    int own = 0;
    for (int row = ranks->count - 1; row >= 0; row--) {
        int solution = ranks->all.solutions[ranks->order[row]];
        if (solution != NO_ID && solution == on_floor) {
            return row;
        }
        own = solution == NO_ID ? own : row;
    }
    return own;
}

static void draw_table(ranking *ranks, ui_table_state *state, ui_rect area) {
    static const ui_column columns[] = {{"Solution", 14, 1}, SCORE_COLUMNS, {"Pareto", 8}};
    ui_table table =
        ui_begin_table(ranks->ui, area, state, columns, COUNT_OF(columns), ranks->count);
    for (int row = table.first; row < table.end; row++) {
        int index = ranks->order[row];
        bool is_par = ranks->all.solutions[index] == NO_ID, front = ranks->all.on_front[index];
        ui_cell(&table, row, 0, is_par ? UI_MUTED : UI_STRONG, "%s%s", is_par ? "Par: " : "",
                ranks->all.names[index]);
        score_cells(&table, row, 1, &ranks->all.cards[index]);
        ui_cell(&table, row, 1 + SCORE_COUNT, front ? UI_GOOD : UI_MUTED, "%s",
                front ? "★ front" : "beaten");
    }
    ranks->chosen = ranks->order[CLAMP_TO(state->selected, 0, ranks->count - 1)];
}

static void draw_histogram(const ranking *ranks, ui_rect box) {
    ui_context *ui = ranks->ui;
    score_kind kind = ranks->kind;
    ui_rect area = ui_panel(ui, box, ui_format(ui, "Solutions by %s", score_name(kind)));
    int height = ui_size(ui, 1, 24);
    score_histogram bins = score_histogram_of(ranks->all.cards, ranks->count, kind,
                                              CLAMP_TO(area.height / height, 2, MOST_BINS));
    int chosen = score_bin(&bins, score_of(ranks, ranks->chosen, kind)), tallest = 1;
    for (int i = 0; i < bins.bin_count; i++) {
        tallest = MAX(tallest, bins.counts[i]);
    }
    for (int i = 0; i < bins.bin_count; i++) {
        ui_rect row = ui_cut_top(&area, height);
        fraction from = fraction_add(bins.low, fraction_multiply(bins.width, fraction_of(i, 1)));
        ui_text(ui, ui_take_left(ui, &row, ui_size(ui, 9, 80)), UI_MUTED, "%s+",
                score_text(ui, kind, from));
        ui_text(ui, ui_take_right(ui, &row, ui_size(ui, 11, 90)),
                i == chosen ? UI_STRONG | UI_ACCENT : UI_MUTED, " %d%s", bins.counts[i],
                i == chosen ? " ← this" : "");
        ui_gauge(ui, row, i == chosen ? UI_ACCENT : UI_INFO, (double)bins.counts[i] / tallest);
    }
}

typedef struct {
    score_kind kind;
    fraction worst, best;
} plot_axis;

static plot_axis axis_of(const ranking *ranks, score_kind kind) {
    plot_axis axis = {kind, score_of(ranks, 0, kind), score_of(ranks, 0, kind)};
    for (int i = 1; i < ranks->count; i++) {
        fraction score = score_of(ranks, i, kind);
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

// The chosen score against another, each with its better end up or to the right.
static void draw_front(const ranking *ranks, ui_rect box) {
    ui_context *ui = ranks->ui;
    plot_axis up = axis_of(ranks, ranks->kind);
    plot_axis across = axis_of(ranks, ranks->kind == SCORE_COST ? SCORE_FOOTPRINT : SCORE_COST);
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
    for (int n = 1; n <= ranks->count; n++) {
        int i = (ranks->chosen + n) % ranks->count;
        const score_card *card = &ranks->all.cards[i];
        ui_rect at = {area.x + place_on(across, card, area.width - size),
                      area.y + area.height - size - place_on(up, card, area.height - size), size,
                      size};
        ui_style tone = ranks->all.solutions[i] == NO_ID ? UI_MUTED : UI_GOOD;
        const char *mark = ranks->all.on_front[i] ? "★" : "○";
        ui_text(ui, at, UI_HEADING | (i == ranks->chosen ? UI_ACCENT : tone), "%s",
                i == ranks->chosen ? "●" : mark);
    }
}

void scores_page_draw(academy *self, ui_rect body) {
    ui_context *ui = self->ui;
    const char *titles[SCORE_COUNT];
    for (score_kind kind = 0; kind < SCORE_COUNT; kind++) {
        titles[kind] = score_title(kind);
    }
    ranking ranks = {ui, records_standings(self->attempt->records)};
    ranks.count = LENGTH(ranks.all.cards);
    ranks.order = NEW_ARRAY(int, ranks.count);
    if (ranks.count == 0) {
        say_empty(ui, body, "Scores appear with your first valid solution.");
    } else {
        ui_rect charts = ui_take_bottom(ui, &body, body.height * 9 / 20);
        ui_rect area = ui_panel(ui, body, self->attempt->puzzle->title);
        self->scores.placed &= !ui_choice(ui, ui_take_top(ui, &area, ui_sizes(ui)->control), titles,
                                          SCORE_COUNT, &self->scores.kind, 's', "score");
        ranks.kind = (score_kind)self->scores.kind;
        rank(&ranks);
        if (!self->scores.placed) {
            self->scores.table.selected = own_row(&ranks, attempt_solution(self->attempt));
            self->scores.placed = true;
        }
        draw_table(&ranks, &self->scores.table, area);
        draw_histogram(&ranks, ui_grid_column(ui, charts, 0, 2));
        draw_front(&ranks, ui_grid_column(ui, charts, 1, 2));
    }
    free(ranks.order);
    standings_free(&ranks.all);
}
