// What a new solution brings. The first runs for a moment, and then has its score card, where the
// medals come one by one. Later ones are announced without stopping the work.
#include "challenge/rules.h"
#include "ui/academy/internal.h"
#include "widgets/celebration.h"

enum { LAP_MS = 3000, LAP_SPEED = 4, MEDAL_STEP_MS = 320, CELEBRATION_MS = 4000, SPARKS = 28 };
enum { SIDE_WIDTH = 264, PAR_ROW = 32 };

static bool is_scored(const academy *self) {
    return self->attempt->puzzle->challenge && !editor_is_helped(self->attempt->editor);
}

void score_card_open(academy *self, const score_card *scores) {
    self->card = (solved_card){.scores = *scores, .since_ms = ui_now(self->ui)};
    self->dialog = SHOWN_SOLVED;
    ui_wake_in(self->ui, 0);
}

static void announce_improvement(academy *self, const record_news *news) {
    ui_context *ui = self->ui;
    const puzzle_records *records = self->attempt->records;
    const kept_solution *kept = &records->solutions[news->index];
    const char *bests = "", *figures = "";
    medal_kind finest = MEDAL_NONE;
    for (score_kind kind = 0; kind < SCORE_COUNT; kind++) {
        if (records_best(records, kind) != news->index) {
            continue;
        }
        medal_kind medal = medal_for(records->puzzle, kind, kept->scores.of[kind]);
        bool is_new = medal != MEDAL_NONE &&
                      !FIND(other, records->solutions,
                            other != kept && solution_competes(other) &&
                                medal_for(records->puzzle, kind, other->scores.of[kind]) >= medal);
        finest = is_new ? MAX(finest, medal) : finest;
        bests = list_add(ui, bests, score_name(kind));
        figures = list_add(ui, figures,
                           ui_format(ui, "%s %s%s", score_title(kind),
                                     score_text(ui, kind, kept->scores.of[kind]),
                                     is_new ? ui_format(ui, " (%s)", medal_title(medal)) : ""));
    }
    ui_cue(ui, *bests ? CUE_FANFARE : CUE_GOAL);
    if (finest) {
        ui_celebrate(ui, finest == MEDAL_GOLD ? CELEBRATE_MILESTONE : CELEBRATE_RECORD,
                     ui_format(ui, "%s medal", medal_title(finest)), figures);
    } else if (*bests) {
        ui_celebrate(ui, CELEBRATE_RECORD, "A record", figures);
    }
    ui_toast(ui, UI_GOOD, "Kept as %s.%s%s", kept->name,
             *bests ? ui_format(ui, " New best: %s!", bests) : "",
             news->on_front ? " It is on the front." : "");
}

void score_card_announce(academy *self, const record_news *news) {
    if (!news->first) {
        announce_improvement(self, news);
        return;
    }
    self->card = (solved_card){self->attempt->records->solutions[news->index].scores,
                               ui_now(self->ui), .in_lap = true};
    self->attempt->speed = LAP_SPEED;
    ui_cue(self->ui, CUE_GOAL);
}

static void end_lap(academy *self) {
    self->attempt->speed = 1;
    score_card_open(self, &self->card.scores);
}

void score_card_update(academy *self) {
    int64_t left = self->card.since_ms + LAP_MS - ui_now(self->ui);
    if (self->card.in_lap && left <= 0) {
        end_lap(self);
    } else if (self->card.in_lap) {
        ui_wake_in(self->ui, MIN(left, 50));
    }
}

void score_card_draw_lap(academy *self, ui_rect row) {
    ui_context *ui = self->ui;
    bool skipped = button_on_right(ui, &row, ENTER_BUTTON("Score card", "scores"));
    ui_text(ui, ui_take_left(ui, &row, ui_size_or(ui, 25, 240, 150)), UI_HEADING | UI_GOOD,
            ui_is_compact(ui) ? "It works!" : "It works! Watch it run.");
    ui_gauge(ui, row, UI_GOOD, (double)(ui_now(ui) - self->card.since_ms) / LAP_MS);
    if (skipped) {
        end_lap(self);
    }
}

// Stars fly out from the middle and come to rest, each in a column of its own.
static void draw_sparks(ui_context *ui, ui_rect box, int64_t age_ms) {
    static const ui_style tones[] = {UI_ACCENT, UI_GOOD, UI_INFO, UI_WARNING};
    double left = 1 - (double)MIN(age_ms, CELEBRATION_MS) / CELEBRATION_MS;
    double spread = 1 - left * left * left * left;
    int size = ui_line_height(ui, UI_HEADING), clearing = MIN(ui_size(ui, 8, 110), box.width / 3);
    int room = box.width / 2 - clearing - size;
    int pairs = CLAMP_TO(room / ui_size(ui, 1, 8), 1, SPARKS / 2);
    for (int i = 0; i < 2 * pairs; i++) {
        int reach = room * (i / 2 + 1) / pairs;
        int x = (clearing + (int)(reach * spread)) * (i % 2 ? 1 : -1) - size / 2;
        int y = (int)((box.height - size) * (0.5 + spread * (i * i % 7 - 2) / 4.0 - spread / 8));
        ui_rect at = {ui_middle(box).x + x, box.y + CLAMP_TO(y, 0, box.height - size), size, size};
        ui_text(ui, at, (i % 3 ? UI_SMALL : UI_HEADING) | tones[i % COUNT_OF(tones)], "★");
    }
    if (left > 0) {
        ui_animate(ui);
    }
}

// How many scores have yet to be shown. Each medal rings as it comes.
static int reveal_scores(academy *self) {
    ui_context *ui = self->ui;
    solved_card *card = &self->card;
    int64_t age_ms = ui_now(ui) - card->since_ms;
    int due = ui_preferences(ui)->reduced_motion ? SCORE_COUNT
                                                 : (int)MIN(age_ms / MEDAL_STEP_MS, SCORE_COUNT);
    for (; card->revealed < due; card->revealed++) {
        score_kind kind = (score_kind)card->revealed;
        medal_kind medal = medal_for(self->attempt->puzzle, kind, card->scores.of[kind]);
        ui_cue(ui, medal == MEDAL_GOLD ? CUE_ACHIEVEMENT : medal ? CUE_MEDAL : CUE_CLICK);
    }
    if (due < SCORE_COUNT) {
        ui_wake_in(ui, MEDAL_STEP_MS - age_ms % MEDAL_STEP_MS);
    }
    return SCORE_COUNT - card->revealed;
}

// A stage has no medals, so its scores stand against its par.
static void draw_scores(academy *self, ui_rect area) {
    const puzzle_def *puzzle = self->attempt->puzzle;
    if (is_scored(self)) {
        score_sheet_draw(
            self->ui, area,
            (score_sheet){puzzle, &self->card.scores, "This design", reveal_scores(self)});
    }
    int height = ui_size(self->ui, 1, PAR_ROW);
    for (score_kind kind = 0; !puzzle->challenge && kind < SCORE_BALANCED; kind++) {
        par_row_draw(self->ui, ui_cut_top(&area, height), puzzle, kind, self->card.scores.of[kind]);
    }
}

// At the side they are one above another.
static bool card_button(ui_context *ui, ui_rect *room, bool aside, ui_button_spec spec) {
    return aside ? ui_button(ui, ui_take_top(ui, room, ui_sizes(ui)->control), spec)
                 : button_in_row(ui, room, spec);
}

void score_card_draw(academy *self) {
    ui_context *ui = self->ui;
    const puzzle_def *puzzle = self->attempt->puzzle, *next = academy_next(self);
    // A stage's card is small enough to leave the machine in view.
    bool aside = !puzzle->challenge && ui_size_or(ui, 0, 1, 0);
    int banner = ui_size(ui, 3, aside ? 64 : 84);
    int width = aside ? ui_size(ui, 0, SIDE_WIDTH)
                      : MIN(ui_size(ui, 74, is_scored(self) ? 900 : 720),
                            ui_screen(ui).width - ui_size_or(ui, 4, 48, 28));
    const char *note =
        is_scored(self) && !*puzzle->lesson ? RULES_BALANCED_IN_SHORT : puzzle->lesson;
    if (puzzle->challenge && !is_scored(self)) {
        note = "This design was helped, so it wins no medal, streak day or place on a board. For "
               "those, undo the fixes, or choose New on the Solutions page.";
    }
    int lesson = *note ? ui_paragraph_height(ui, width, UI_BODY, note) + ui_size(ui, 1, 14) : 0;
    int sheet = is_scored(self) ? score_sheet_height(ui, puzzle, width)
                                : !puzzle->challenge * SCORE_BALANCED * ui_size(ui, 1, PAR_ROW);
    int more = aside * ((next != NULL) + !!self->visit);
    int buttons = ui_sizes(ui)->control + more * (ui_sizes(ui)->control + ui_sizes(ui)->gap);
    ui_rect area = (aside ? ui_begin_side_dialog : ui_begin_dialog)(
        ui, puzzle->title, width, banner + lesson + sheet + buttons + ui_size(ui, 1, 24));
    ui_rect sky = ui_cut_top(&area, banner);
    ui_rect row = aside ? ui_cut_bottom(&area, buttons) : row_below(ui, &area);
    draw_sparks(ui, sky, ui_now(ui) - self->card.since_ms);
    ui_text(ui, ui_centered(sky, ui_size(ui, 12, 170), ui_line_height(ui, UI_HUGE)),
            UI_HUGE | UI_GOOD | UI_CENTER, "Solved!");
    ui_rect words = ui_cut_top(&area, lesson);
    ui_paragraph(ui, &words, UI_BODY, note);
    draw_scores(self, area);
    bool onward = next && card_button(ui, &row, aside,
                                      BUTTON(ui_format(ui, "Next: %s", next->title), 'n', "next",
                                             .primary = true));
    bool back = self->visit
                    ? card_button(ui, &row, aside, ENTER_BUTTON("Back to the career", "career"))
                    : !next && !aside && card_button(ui, &row, aside, BUTTON("Done", 'd', "done"));
    bool done = card_button(ui, &row, aside,
                            BUTTON("Improve it", self->visit ? 'i' : UI_KEY_ENTER, "improve"));
    if (academy_can_submit(self)) {
        if (button_in_row(ui, &row, BUTTON("Submit", 'p', "submit"))) {
            academy_submit(self);
        }
    } else if (academy_community(self)) {
        ui_span(ui, &row, UI_STRONG | UI_INFO | UI_RIGHT, "%s",
                community_standing(academy_community(self), puzzle->id));
    }
    if (ui_end_dialog(ui) || done) {
        self->dialog = SHOWN_NOTHING;
    } else if (onward) {
        academy_play_next(self);
    } else if (back) {
        academy_leave_puzzle(self);
    }
}
