#include "ui/screens/guide.h"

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
    ui_rect area = ui_panel(ui, box, "Next");
    const char *hint = wire_text(wire_row(user, "goals", next), "hint");
    ui_rect hint_box =
        ui_cut_bottom(&area, ui_paragraph_height(ui, area.width, UI_SMALL | UI_MUTED, hint));
    ui_paragraph(ui, &hint_box, UI_SMALL | UI_MUTED, hint);

    // The last step done is shown only where there is also room for what follows.
    int row = ui_sizes(ui)->row;
    int first = area.height >= 4 * row ? MAX(next - 1, 0) : next;
    for (int i = first; i < wire_count(user, "goals") && (i == first || area.height >= 2 * row);
         i++) {
        const json_t *goal = wire_row(user, "goals", i);
        ui_checklist_row(ui, &area, wire_bool(goal, "met"), wire_text(goal, "name"));
    }
}

void guide_draw_line(stage *on, ui_rect *body) {
    ui_context *ui = on->ui;
    const json_t *user = client_view(on->client, "query.user.info").data;
    const json_t *goal = wire_row(user, "goals", next_goal(user));
    if (!goal) {
        return;
    }
    ui_rect line = ui_cut_bottom(body, ui_size(ui, 1, 24));
    ui_cut_top(&line, ui_size(ui, 0, 6));
    line = ui_inset(line, ui_size(ui, 1, 4), 0);
    const char *hint = wire_text(goal, "hint");
    ui_span(ui, &line, UI_SMALL_STRONG | UI_ACCENT, "Next");
    ui_span(ui, &line, UI_SMALL, "%s",
            ui_text_width(ui, UI_SMALL, hint) <= line.width ? hint : wire_text(goal, "name"));
}
