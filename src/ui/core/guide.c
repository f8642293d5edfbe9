#include "ui/core/guide.h"

#include "ui/core/announce.h"
#include "widgets/bindings.h"

const json_t *guide_next_step_view(const stage *on) {
    return client_view(on->client, "query.career.next_step").data;
}

// Or the one that is showing, if the step names none.
static game_screen screen_of(const stage *on, const json_t *step) {
    for (game_screen screen = 0; screen < SCREEN_COUNT; screen++) {
        if (text_equal(screens[screen].name, wire_text(step, "screen"))) {
            return screen;
        }
    }
    return on->tab;
}

const char *guide_step_words(const stage *on, const char *field) {
    const json_t *next = guide_next_step_view(on);
    const char *template = wire_text(next, ui_format(on->ui, "%s_template", field));
    return *template ? ui_with_screen_keys(on->ui, screens[screen_of(on, next)].keys, template)
                     : wire_text(next, field);
}

static void note_new_tabs(guide_tabs *self, stage *on) {
    const json_t *next = guide_next_step_view(on);
    self->shown[on->tab] = true;
    for (game_screen tab = 0; tab < SCREEN_PLAYERS; tab++) {
        const json_t *screen = wire_row(next, "screens", (int)tab);
        if (wire_bool(screen, "useful") && !self->shown[tab]) {
            self->shown[tab] = true;
            if (self->started) {
                announce(
                    on, SEVERITY_GOOD, true,
                    ui_format(
                        on->ui, "New: %s (%s). %s", wire_text(screen, "screen"),
                        ui_key_name(bindings_key(ui_preferences(on->ui), screens[tab].action)).text,
                        wire_text(screen, "note")));
            }
        }
    }
    self->started |= next != NULL;
}

static int tabs_width(const guide_tabs *self, const ui_context *ui) {
    int width = 0;
    for (game_screen tab = 0; tab < SCREEN_PLAYERS; tab++) {
        width += self->shown[tab] * ui_tab_width(ui, screens[tab].action, screens[tab].name);
    }
    return width;
}

void guide_draw_tabs(guide_tabs *self, stage *on, ui_rect *row) {
    note_new_tabs(self, on);
    bool with_keys = tabs_width(self, on->ui) <= row->width; // rebound keys may have long names
    for (game_screen tab = 0; tab < SCREEN_PLAYERS; tab++) {
        ui_keycode key = screens[tab].action;
        if ((self->shown[tab] &&
             ui_tab(on->ui, row, with_keys ? key : 0, screens[tab].name, on->tab == tab)) ||
            ui_key(on->ui, key, NULL)) {
            on->tab = tab;
        }
    }
}

bool guide_page_tab(stage *on, ui_rect *row, ui_keycode key, const char *name, bool shown) {
    if (!ui_tab(on->ui, row, key, name, shown) && !text_equal(on->wanted_page, name)) {
        return false;
    }
    on->wanted_page[0] = '\0';
    on->visit++;
    ui_wake_in(on->ui, 0);
    return true;
}

const career_next_step *guide_fresh_step(const stage *on, const char *page, int64_t *heeded) {
    const career_next_step *next = ASK(on->client, query_career_next_step);
    if (!next->stamp.arrived || *heeded == on->visit) {
        return NULL;
    }
    *heeded = on->visit;
    return text_equal(next->screen, screens[on->tab].name) &&
                   (!page || text_equal(next->page, page))
               ? next
               : NULL;
}

void guide_select_row(const stage *on, const char *page, int64_t *heeded, named_rows rows,
                      ui_table_state *table) {
    const career_next_step *step = rows.answer ? guide_fresh_step(on, page, heeded) : NULL;
    for (int i = 0; step && i < wire_count(rows.answer, rows.list); i++) {
        if (text_equal(wire_text(wire_row(rows.answer, rows.list, i), rows.key), step->subject)) {
            table->selected = i;
        }
    }
}

static void follow_step(stage *on, const json_t *next) {
    on->tab = screen_of(on, next);
    if (on->tab == SCREEN_MAP) {
        text_copy(on->suggested_port, sizeof on->suggested_port, wire_text(next, "location"));
    }
    text_copy(on->wanted_page, sizeof on->wanted_page, wire_text(next, "page"));
    on->visit++;
}

void guide_draw_line(stage *on, ui_rect line) {
    ui_context *ui = on->ui;
    const json_t *next = guide_next_step_view(on);
    ui_cut_top(&line, ui_size(ui, 0, 6));
    if (!next) {
        return;
    }
    if (on->tab != SCREEN_MAP) {
        text_copy(on->advised_port, sizeof on->advised_port,
                  text_equal(wire_text(next, "step"), "fly") ? wire_text(next, "location") : "");
    }
    if (ui_tab(ui, &line, ACTION_CAREER_NEXT_STEP, "Next", true)) {
        follow_step(on, next);
    }
    line = ui_centered(line, line.width, ui_line_height(ui, UI_STRONG));
    ui_cut_left(&line, ui_size(ui, 1, 8));
    ui_span(ui, &line, UI_STRONG | UI_ACCENT, "%s", guide_step_words(on, "text"));
    const char *detail = guide_step_words(on, "detail");
    if (ui_text_width(ui, UI_SMALL, detail) <= line.width) {
        ui_span(ui, &line, UI_SMALL | UI_MUTED, "%s", detail);
    }
}

// The count of goals if all are met.
static int next_goal(const json_t *user) {
    int next = 0;
    while (next < wire_count(user, "goals") && wire_bool(wire_row(user, "goals", next), "met")) {
        next++;
    }
    return next;
}

void guide_draw_panel(stage *on, ui_rect box) {
    ui_context *ui = on->ui;
    const json_t *user = client_view(on->client, "query.user.info").data;
    int next = next_goal(user);
    if (next == wire_count(user, "goals")) {
        log_draw_panel(on->log, ui, box);
        return;
    }
    ui_rect area = ui_panel(ui, box, "First steps");

    // The last step done is shown only where there is also room for what follows.
    int row = ui_sizes(ui)->row;
    int first = area.height >= 4 * row ? MAX(next - 1, 0) : next;
    for (int i = first; i < wire_count(user, "goals") && (i == first || area.height >= 2 * row);
         i++) {
        const json_t *goal = wire_row(user, "goals", i);
        ui_checklist_row(ui, &area, wire_bool(goal, "met"), wire_text(goal, "name"));
    }
}
