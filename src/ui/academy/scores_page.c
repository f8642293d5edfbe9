// How the player's solutions and the pars compare: a ranking, medals, histograms and the Pareto
// front.
#include "ui/academy/internal.h"

typedef struct {
    ui_context *ui;
    const puzzle_def *puzzle;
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
    ui_column columns[] = {{"Solution", 14, 1},
                           SCORE_COLUMNS,
                           {"Medals", ui_size(ranks->ui, 1, 0) ? 6 : 12, 0, UI_RIGHT, 2},
                           {"Pareto", 7, 0, 0, 1}};
    ui_table table = BEGIN_TABLE(ranks->ui, area, state, columns, ranks->count);
    for (int row = table.first; row < table.end; row++) {
        int index = ranks->order[row];
        bool is_par = ranks->all.solutions[index] == NO_ID, front = ranks->all.on_front[index];
        ui_cell(&table, row, 0, is_par ? UI_MUTED : UI_STRONG, "%s%s", is_par ? "Par: " : "",
                ranks->all.names[index]);
        score_cells(&table, row, 1, &ranks->all.cards[index]);
        ui_rect medals = ui_cell_box(&table, row, 1 + SCORE_COUNT);
        if (!ui_is_empty(medals)) {
            medal_strip_draw(ranks->ui, medals, ranks->puzzle, &ranks->all.cards[index]);
        }
        ui_cell(&table, row, 2 + SCORE_COUNT, front ? UI_GOOD : UI_MUTED, "%s",
                front ? "front" : "beaten");
    }
    ranks->chosen = ranks->order[CLAMP_TO(state->selected, 0, ranks->count - 1)];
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

// The pars come last among the standings. NULL if one of the player's own is chosen.
static const puzzle_par *chosen_par(const ranking *ranks) {
    int index = ranks->chosen - (ranks->count - ranks->puzzle->par_count);
    return index >= 0 ? &ranks->puzzle->pars[index] : NULL;
}

static void draw_ranking(academy *self, ranking *ranks, ui_rect box) {
    ui_context *ui = self->ui;
    const char *titles[SCORE_COUNT];
    for (score_kind kind = 0; kind < SCORE_COUNT; kind++) {
        titles[kind] = score_title(kind);
    }
    ui_rect area = ui_panel(ui, box, ranks->puzzle->title);
    self->scores.placed &=
        !ui_choice(ui, row_above(ui, &area), titles, SCORE_COUNT, &self->scores.kind, 's', "score");
    ranks->kind = (score_kind)self->scores.kind;
    rank(ranks);
    if (!self->scores.placed) {
        self->scores.table.selected = own_row(ranks, attempt_solution(self->attempt));
        self->scores.placed = true;
    }
    ui_rect row = row_below(ui, &area);
    draw_table(ranks, &self->scores.table, area);
    const puzzle_par *par = chosen_par(ranks);
    if (par && par->code) {
        if (button_in_row(ui, &row, BUTTON("Show its layout", 'v', "show layout"))) {
            par_view_open(self, par);
        }
        ui_span(ui, &row, UI_MUTED, "This gives away a solution.");
    } else if (ranks->puzzle->par_count && ranks->puzzle->pars[0].code) {
        ui_span(ui, &row, UI_MUTED, "Stuck? Select a par, and you can ask to see its layout.");
    }
}

static void draw_charts(academy *self, const ranking *ranks, ui_rect box) {
    ui_context *ui = self->ui;
    bool *shows_front = &self->scores.shows_front;
    if (box.width >= ui_size(ui, 116, 1100)) {
        draw_front(ranks, ui_take_right(ui, &box, box.width / 3));
    } else {
        *shows_front ^= ui_key(ui, 'f', *shows_front ? "medals" : "front");
        if (*shows_front) {
            draw_front(ranks, box);
            return;
        }
    }
    const char *name = ranks->all.names[ranks->chosen];
    score_sheet_draw(ui, ui_panel(ui, box, medals_are_offered(ranks->puzzle) ? "Medals" : "Scores"),
                     (score_sheet){ranks->puzzle, &ranks->all.cards[ranks->chosen],
                                   chosen_par(ranks) ? ui_format(ui, "Par: %s", name) : name});
}

void scores_page_draw(academy *self, ui_rect body) {
    ui_context *ui = self->ui;
    if (self->par.par) {
        par_view_draw(self, body);
        return;
    }
    ranking ranks = {ui, self->attempt->puzzle, records_standings(self->attempt->records)};
    ranks.count = LENGTH(ranks.all.cards);
    ranks.order = NEW_ARRAY(int, ranks.count);
    if (ranks.count == 0) {
        ui_empty_note(ui, body, "Scores appear with your first valid solution.");
    } else {
        int height = MAX(ui_panel_height(ui, score_rows_height(ui)),
                         ui_size_or(ui, 0, 1, 0) ? body.height * 9 / 20 : 0);
        ui_rect below = ui_bottom_pane(ui, &body, height);
        draw_ranking(self, &ranks, body);
        draw_charts(self, &ranks, below);
    }
    free(ranks.order);
    standings_free(&ranks.all);
}
