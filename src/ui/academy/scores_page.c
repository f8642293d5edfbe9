// How the player's solutions and the pars compare: a ranking, a histogram and the Pareto front.
#include "ui/academy/internal.h"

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
    ui_table table = BEGIN_TABLE(ranks->ui, area, state, columns, ranks->count);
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
    score_histogram bins = score_histogram_of(ranks->all.cards, ranks->count, kind,
                                              CLAMP_TO(histogram_rows(ui, area), 2, MOST_BINS));
    histogram_draw(ui, area, kind, bins, score_bin(&bins, score_of(ranks, ranks->chosen, kind)),
                   "this");
}

static void draw_front(const ranking *ranks, ui_rect box) {
    front_point *points = NEW_ARRAY(front_point, ranks->count);
    for (int i = 0; i < ranks->count; i++) {
        points[i] = (front_point){ranks->all.cards[i], ranks->all.on_front[i],
                                  ranks->all.solutions[i] != NO_ID};
    }
    front_draw(ranks->ui, box, ranks->kind, points, ranks->count, ranks->chosen);
    free(points);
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
        ui_empty_note(ui, body, "Scores appear with your first valid solution.");
    } else {
        ui_rect charts = ui_take_bottom(ui, &body, body.height * 9 / 20);
        ui_rect area = ui_panel(ui, body, self->attempt->puzzle->title);
        self->scores.placed &= !ui_choice(ui, row_above(ui, &area), titles, SCORE_COUNT,
                                          &self->scores.kind, 's', "score");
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
