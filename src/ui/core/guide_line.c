#include "ui/core/guide_line.h"
#include "scenes/portraits.h"

#include "base/hash.h"
#include "ui/core/announce.h"
#include "ui/core/guide.h"
#include "ui/core/shelf_dialog.h"
#include "widgets/celebration.h"

enum { GOALS_SHOWN = 3, STEP_SHOWN_MS = 90 * 1000 };

// Marking the goals that are met.

static watched_goal *find_watched(guide_line *self, const char *name) {
    for (int i = 0; i < self->watched_count; i++) {
        if (text_equal(self->watched[i].name, name)) {
            return &self->watched[i];
        }
    }
    return NULL;
}

static void remember(watched_goal *known, const career_goal *goal) {
    *known = (watched_goal){.level = goal->level,
                            .met = goal->met,
                            .tipped = known->tipped && known->level == goal->level};
    text_copy(known->name, sizeof known->name, goal->name);
    text_copy(known->title, sizeof known->title, goal->title);
    text_copy(known->reward, sizeof known->reward, goal->reward);
}

// A tier has its own fireworks, and leaves behind goals that were never met. Research is told of
// as it is bought.
static bool deserves_cheer(const watched_goal *known, const career_goal *goal) {
    bool rose = goal->level > known->level;
    return !known->met && (rose ? strncmp(goal->name, "shelf:", strlen("shelf:")) == 0 : goal->met);
}

// A level that is lost and won again is cheered only once, and so are several that come together.
static void watch_goals(guide_line *self, stage *on, const career_goals *goals) {
    bool cheered = false;
    EACH_ROW(goal, goals->goals) {
        watched_goal *known = find_watched(self, goal->name);
        if (!known && self->watched_count < GOALS_WATCHED) {
            remember(&self->watched[self->watched_count++], goal);
        }
        if (!known || goal->level < known->level || (goal->level == known->level && known->met)) {
            continue;
        }
        if (deserves_cheer(known, goal)) {
            announce(on, SEVERITY_GOOD, false,
                     ui_format(on->ui, "Goal met: %s, %s.", known->title, known->reward));
            if (!cheered) {
                ui_cue(on->ui, CUE_GOAL);
                ui_celebrate(on->ui, CELEBRATE_RECORD, known->title,
                             ui_format(on->ui, "Goal met: %s", known->reward));
            }
            cheered = true;
        }
        remember(known, goal);
    }
}

// The line.

static const char *identity_of(ui_context *ui, const career_next_step *step) {
    return ui_format(ui, "%s %s %s", step->step, step->subject, step->location);
}

static void show_step(guide_line *self, stage *on) {
    text_copy(self->asked_for, sizeof self->asked_for, identity_of(on->ui, guide_next_step(on)));
    self->asked_at = ui_now(on->ui);
}

static const career_goal *chosen_goal(const stage *on) {
    return FIND_ROW(ASK(on->client, query_career_goals)->goals, name, on->goal);
}

static void follow_step(guide_line *self, stage *on) {
    const career_next_step *next = guide_next_step(on);
    on->shown.active = false;
    guide_turn_to(on, next->screen, next->page);
    if (on->tab == SCREEN_MAP) {
        text_copy(on->suggested_port, sizeof on->suggested_port, next->location);
    }
    if (text_equal(next->step, "supply_shelf")) {
        shelf_dialog_open(on, next->subject, NULL);
    }
    show_step(self, on);
}

// Until it is done, or the player seems to have moved on. Toward a chosen goal, another follows.
static bool step_is_asked_for(guide_line *self, stage *on) {
    const career_goal *chosen = chosen_goal(on);
    if (*on->goal && (!chosen || chosen->met || chosen->level > self->chosen_level)) {
        self->asked_for[0] = on->goal[0] = '\0';
    }
    bool is_done = !text_equal(identity_of(on->ui, guide_next_step(on)), self->asked_for);
    if (ui_now(on->ui) > self->asked_at + STEP_SHOWN_MS || (is_done && !*on->goal)) {
        self->asked_for[0] = '\0';
    } else if (is_done && self->asked_for[0]) {
        show_step(self, on);
    }
    return self->asked_for[0];
}

// In the compact layout, on two lines if need be.
static void draw_wrapped(ui_context *ui, ui_rect line, const char *text) {
    ui_cut_left(&line, ui_size(ui, 0, 4));
    ui_style style = UI_SMALL_STRONG | UI_ACCENT;
    int height =
        MIN(ui_paragraph_height(ui, line.width, style, text), 2 * ui_line_height(ui, style));
    line = ui_centered(line, line.width, height);
    ui_paragraph(ui, &line, style, text);
}

static void draw_step(guide_line *self, stage *on, ui_rect line) {
    ui_context *ui = on->ui;
    if (ui_tab(ui, &line, ACTION_CAREER_NEXT_STEP, "Next", true)) {
        follow_step(self, on);
    }
    self->listing |= ui_key(ui, ACTION_CAREER_GOALS, ui_is_compact(ui) ? "goals" : NULL);
    if (!ui_is_narrow(ui)) {
        ui_face(ui, &line, line.height, guide_next_step(on)->face);
    }
    if (ui_is_compact(ui)) {
        draw_wrapped(ui, line, guide_step_words(on).text);
        return;
    }
    ui_cut_left(&line, ui_size(ui, 1, 4));
    step_words words = guide_step_words(on);
    ui_lend_to_notices(ui, &line, ui_text_width(ui, UI_STRONG, words.text));
    line = ui_centered(line, line.width, ui_line_height(ui, UI_STRONG));
    ui_span(ui, &line, UI_STRONG | UI_ACCENT, "%s", words.text);
    const career_goal *chosen = chosen_goal(on);
    const char *notes[] = {chosen ? ui_format(ui, "Goal: %s.", chosen->title) : "", words.detail};
    for (int i = 0; i < COUNT_OF(notes); i++) {
        if (*notes[i] && ui_text_width(ui, UI_SMALL, notes[i]) <= line.width) {
            ui_span(ui, &line, UI_SMALL | (i ? UI_MUTED : UI_GOOD), "%s", notes[i]);
        }
    }
}

static void draw_words(ui_context *ui, ui_rect line, const char *words) {
    if (ui_is_compact(ui)) {
        draw_wrapped(ui, line, words);
        return;
    }
    ui_cut_left(&line, ui_size(ui, 1, 8));
    ui_lend_to_notices(ui, &line, ui_text_width(ui, UI_STRONG, words));
    line = ui_centered(line, line.width, ui_line_height(ui, UI_STRONG));
    ui_span(ui, &line, UI_STRONG | UI_ACCENT, "%s", words);
}

static const char *goal_words(ui_context *ui, const career_goal *goal) {
    return *goal->progress ? ui_format(ui, "%s: %s", goal->title, goal->progress) : goal->title;
}

// In full if there is room, with its reward if there is room for that too. False if there is none.
static bool draw_goal(ui_context *ui, ui_rect *row, const career_goal *goal, bool may_be_full) {
    const char *full = goal_words(ui, goal);
    int space = ui_sizes(ui)->space;
    bool in_full = may_be_full && ui_text_width(ui, UI_SMALL_STRONG, full) <= row->width;
    if (!in_full && ui_text_width(ui, UI_SMALL_STRONG, goal->brief) > row->width) {
        return false;
    }
    ui_span(ui, row, UI_SMALL_STRONG, "%s", in_full ? full : goal->brief);
    if (in_full && ui_text_width(ui, UI_SMALL, goal->reward) + space <= row->width) {
        ui_span(ui, row, UI_SMALL | UI_GOOD, "%s", goal->reward);
    }
    return true;
}

// Side by side, each over a gauge.
static void draw_goal_cards(ui_context *ui, ui_rect line, const career_goal *goals, int count) {
    int places = ui_is_narrow(ui) ? 1 : GOALS_SHOWN;
    line = ui_inset(line, 0, ui_size_or(ui, 0, 0, 7));
    ui_rect left = line;
    ui_lend_to_notices(ui, &left, line.width / places);
    for (int i = 0; i < MIN(count, places); i++) {
        ui_rect card = ui_grid_column(ui, line, i, places);
        if (!ui_encloses(left, card)) {
            break;
        }
        ui_cut_right(&card, ui_sizes(ui)->space);
        ui_gauge(ui, ui_cut_bottom(&card, ui_size(ui, 0, 6)), UI_ACCENT,
                 fraction_done(goals[i].have, goals[i].need));
        card = ui_centered(card, card.width, ui_line_height(ui, UI_SMALL_STRONG));
        draw_goal(ui, &card, &goals[i], true);
    }
}

// In cells, the first in full wherever that leaves room for the second.
static void draw_goal_row(ui_context *ui, ui_rect line, const career_goal *goals, int count) {
    const char *joint = "·";
    for (int i = 0; i < count; i++) {
        const char *with_next =
            ui_format(ui, "%s %s%s", goal_words(ui, &goals[i]), goals[i].reward,
                      i + 1 < count ? ui_format(ui, " %s %s", joint, goals[i + 1].brief) : "");
        if (i > 0) {
            const char *least = ui_format(ui, "%s %s", joint, goals[i].brief);
            if (ui_text_width(ui, UI_SMALL_STRONG, least) > line.width) {
                continue;
            }
            ui_span(ui, &line, UI_MUTED, "%s", joint);
        }
        draw_goal(ui, &line, &goals[i], ui_text_width(ui, UI_SMALL_STRONG, with_next) < line.width);
    }
}

static int count_unmet(const career_goals *goals) {
    return BISECT(i, goals->goals.count, !goals->goals.rows[i].met);
}

static void draw_goals(guide_line *self, stage *on, ui_rect line, const career_goals *goals) {
    ui_context *ui = on->ui;
    ui_rect end = ui_cut_right(&line, ui_tab_width(ui, ACTION_CAREER_NEXT_STEP, "How"));
    self->listing |= ui_tab(ui, &line, ACTION_CAREER_GOALS, "Goals", true);
    if (ui_tab(ui, &end, ACTION_CAREER_NEXT_STEP, "How", false)) {
        follow_step(self, on);
    }
    ui_cut_left(&line, ui_size(ui, 1, 8));
    bool has_room_for_gauges = ui_size(ui, false, true);
    const career_goal *chosen = chosen_goal(on);
    career_goal shown[GOALS_SHOWN];
    int count = 0;
    if (chosen) { // first, since How serves it
        shown[count++] = *chosen;
    }
    EACH_ROW(goal, goals->goals) {
        if (count < GOALS_SHOWN && !goal->met && goal != chosen) {
            shown[count++] = *goal;
        }
    }
    (has_room_for_gauges ? draw_goal_cards : draw_goal_row)(ui, line, shown, count);
}

// Tips.

enum { TIP_READ_MS = 20 * 1000, TIP_REST_MS = 120 * 1000 };

// A server names the goals, so a name can't be trusted in a path.
static const char *mark_of(ui_context *ui, const career_goal *goal) {
    return ui_format(ui, "tip-%s", hash_format(hash_text((uint64_t)goal->level, goal->name)).text);
}

static const career_goal *current_tip(guide_line *self, stage *on, const career_goals *goals) {
    const career_goal *shown = FIND_ROW(goals->goals, name, self->tip.goal);
    if (shown && *shown->tip) {
        return shown;
    }
    self->tip.goal[0] = '\0';
    EACH_ROW(goal, goals->goals) {
        watched_goal *known = find_watched(self, goal->name);
        if (!*goal->tip || !known || known->tipped || ui_now(on->ui) < self->tip.rests_until) {
            continue;
        }
        known->tipped = guide_was_offered(mark_of(on->ui, goal));
        if (!known->tipped) {
            text_copy(self->tip.goal, sizeof self->tip.goal, goal->name);
            self->tip.since = ui_now(on->ui);
            self->tip.visit = on->visit;
            self->tip.rests_until = ui_now(on->ui) + TIP_REST_MS;
            return goal;
        }
    }
    return NULL;
}

// It stays until it is opened, or the player has had time to read it and then turns a page. So one
// that comes while nobody is looking is not lost.
static void draw_tip(guide_line *self, stage *on, ui_rect line, const career_goals *goals,
                     const career_goal *goal) {
    ui_context *ui = on->ui;
    bool opened = ui_tab(ui, &line, ACTION_CAREER_GOALS, "More", true);
    bool asked = ui_key(ui, ACTION_CAREER_NEXT_STEP, NULL);
    if (!ui_is_narrow(ui)) {
        ui_face(ui, &line, line.height, guide_next_step(on)->face);
    }
    draw_words(ui, line, goal->tip);
    if (asked) {
        follow_step(self, on);
    }
    if (opened) {
        self->listing = true;
        self->list.selected = (int)(goal - goals->goals.rows);
    }
    if (ui_now(ui) < self->tip.since + TIP_READ_MS) {
        self->tip.visit = on->visit;
    }
    if (opened || on->visit != self->tip.visit) {
        guide_mark_as_offered(mark_of(ui, goal));
        find_watched(self, goal->name)->tipped = true;
        self->tip.goal[0] = '\0';
        self->tip.rests_until = ui_now(ui) + TIP_REST_MS;
    }
}

void guide_line_draw(guide_line *self, stage *on, ui_rect line) {
    ui_yield_to_notices(on->ui, line);
    const career_next_step *next = ASK(on->client, query_career_next_step);
    const career_goals *goals = ASK(on->client, query_career_goals);
    ui_cut_top(&line, ui_size_or(on->ui, 0, 4, 0));
    if (!next->stamp.arrived) {
        return;
    }
    if (on->tab != SCREEN_MAP) {
        text_copy(on->advised_port, sizeof on->advised_port,
                  text_equal(next->step, "fly") ? next->location : "");
    }
    watch_goals(self, on, goals);
    const career_goal *tipped = current_tip(self, on, goals);
    bool has_errand = on->shown.active && *on->shown.target.errand;
    bool is_asked_for = step_is_asked_for(self, on), by_steps = ui_preferences(on->ui)->next_step;
    // A tip waits for whatever the player is being told to do.
    if (has_errand || is_asked_for || (by_steps && json_array_size(next->messages))) {
        self->tip.since = ui_now(on->ui);
        tipped = NULL;
    }
    if (has_errand) {
        draw_words(on->ui, line, on->shown.target.errand); // from the screen that sent them here
    } else if (tipped) {
        draw_tip(self, on, line, goals, tipped);
    } else if (is_asked_for || by_steps || goals->newcomer || !count_unmet(goals)) {
        draw_step(self, on, line);
    } else {
        draw_goals(self, on, line, goals);
    }
}

// The dialog.

static void draw_goal_table(guide_line *self, stage *on, ui_rect area, const career_goals *goals) {
    static const ui_column columns[] = {
        {"Goal", 24, 3}, {"Progress", 20, 2}, {"", 6, 2, .expendable = 1}, {"Reward", 17, 2}};
    self->list.keeps_order = true;
    ui_table table = BEGIN_TABLE(on->ui, area, &self->list, columns, goals->goals.count);
    for (int i = table.first; i < table.end; i++) {
        const career_goal *goal = ROW(goals->goals, i);
        ui_style tone = text_equal(goal->name, on->goal) ? UI_ACCENT : UI_PLAIN;
        ui_cell(&table, i, 0, goal->met ? UI_MUTED : UI_STRONG | tone, "%s", goal->title);
        ui_cell(&table, i, 1, UI_PLAIN, "%s", goal->met ? "Done" : goal->progress);
        ui_gauge(on->ui, ui_cell_box(&table, i, 2), goal->met ? UI_GOOD : UI_ACCENT,
                 fraction_done(goal->have, goal->need));
        ui_cell(&table, i, 3, UI_GOOD, "%s", goal->reward);
    }
    if (table.activated) {
        const career_goal *chosen = ROW(goals->goals, self->list.selected);
        guide_turn_to(on, chosen->screen, chosen->page);
        self->listing = false;
    }
}

bool guide_line_draw_dialog(guide_line *self, stage *on) {
    if (!self->listing) {
        return false;
    }
    ui_context *ui = on->ui;
    const career_goals *goals = ASK(on->client, query_career_goals);
    self->asked_for[0] = '\0';
    ui_rect area = ui_begin_dialog(ui, "Goals", ui_size(ui, 76, 920), ui_size(ui, 17, 470));
    ui_rect buttons = row_below(ui, &area);
    ui_rect about = ui_bottom_pane(ui, &area, ui_size(ui, 4, 76));
    draw_goal_table(self, on, area, goals);
    ui_cut_top(&about, ui_size(ui, 1, 6));
    const career_goal *chosen = ROW(goals->goals, self->list.selected);
    ui_paragraph(ui, &about, UI_BODY, chosen->why);
    // Asked ahead, since a shared world takes a moment to answer.
    bool is_known = ASK(on->client, query_career_next_step, .goal = chosen->name)->stamp.arrived;
    if (button_in_row(ui, &buttons,
                      BUTTON("Show me the next step", ACTION_CAREER_NEXT_STEP, "next step")) &&
        is_known) {
        text_copy(on->goal, sizeof on->goal, chosen->name);
        self->chosen_level = chosen->level;
        follow_step(self, on);
        self->listing = false;
    }
    if (*on->goal && button_in_row(ui, &buttons, BUTTON("Drop my goal", 'x', "drop my goal"))) {
        on->goal[0] = '\0';
        self->listing = false;
    }
    bool closed = button_on_right(ui, &buttons, BUTTON("Close", ACTION_CAREER_GOALS, "close"));
    self->listing &= !ui_end_dialog(ui) && !closed;
    return true;
}
