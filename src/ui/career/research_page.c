// What science buys.
#include "ui/career/pages.h"
#include "ui/core/guide.h"

static const char *cost_text(ui_context *ui, const json_t *research) {
    const char *text = "";
    for (int i = 0; i < wire_count(research, "cost"); i++) {
        const json_t *cost = wire_row(research, "cost", i);
        text = ui_format(ui, "%s%s%s of %s %s", text, i ? ", " : "",
                         count_text(ui, MIN(wire_int(cost, "stock"), wire_int(cost, "needed"))),
                         count_text(ui, wire_int(cost, "needed")), wire_text(cost, "title"));
    }
    return text;
}

// The kind of science that is furthest from enough, or NULL at the highest level.
static const json_t *scarcest(const json_t *research) {
    const json_t *found = NULL;
    double least = 2;
    for (int i = 0; i < wire_count(research, "cost"); i++) {
        const json_t *cost = wire_row(research, "cost", i);
        double share = fraction_done(wire_int(cost, "stock"), wire_int(cost, "needed"));
        found = share < least ? cost : found;
        least = MIN(least, share);
    }
    return found;
}

static void draw_row(const ui_table *table, int i, const json_t *research) {
    bool locked = *wire_text(research, "locked");
    const json_t *cost = scarcest(research);
    ui_style tone = locked || !cost ? UI_MUTED : UI_PLAIN;
    ui_cell(table, i, 0, UI_STRONG | tone, "%s", wire_text(research, "name"));
    ui_cell(table, i, 1, tone, "%s", wire_text(research, "gain"));
    ui_cell(table, i, 2, tone, "%" PRId64 " of %" PRId64, wire_int(research, "level"),
            wire_int(research, "levels"));
    if (locked) {
        ui_cell(table, i, 3, UI_MUTED, "tier %" PRId64, wire_int(research, "tier"));
    } else if (!cost || wire_bool(research, "can_buy")) {
        ui_cell(table, i, 3, cost ? UI_STRONG | UI_GOOD : UI_MUTED, cost ? "ready" : "✓ done");
    } else {
        ui_cell(table, i, 3, UI_BODY, "%d%%",
                (int)(100 * fraction_done(wire_int(cost, "stock"), wire_int(cost, "needed"))));
    }
}

static void draw_science(ui_context *ui, const json_t *info, ui_rect box) {
    ui_rect area = ui_panel(ui, box, "Your science");
    for (int i = 0; i < wire_count(info, "science"); i++) {
        const json_t *science = wire_row(info, "science", i);
        bool locked = *wire_text(science, "locked");
        ui_rect row = ui_cut_top(&area, ui_sizes(ui)->row);
        ui_item_icon(ui, &row, icon_of(science));
        ui_text(ui, row, (locked ? UI_MUTED : UI_STRONG) | UI_RIGHT, "%s",
                locked ? "later" : count_text(ui, wire_int(science, "stock")));
        ui_text(ui, row, locked ? UI_MUTED : UI_BODY, "%s", wire_text(science, "title"));
    }
}

const char *research_page_draw(research_page *self, stage *on, ui_rect body) {
    static const ui_column columns[] = {{"Research", 18, 2},
                                        {"Each level", 18, 2},
                                        {"Level", 8, 1, UI_RIGHT},
                                        {"Science", 7, 1, UI_RIGHT}};
    ui_context *ui = on->ui;
    const json_t *info = client_view(on->client, "query.research.info").data;
    int count = wire_count(info, "research");
    if (count == 0) {
        say_empty(ui, body, info ? "There is nothing to research in this universe." : "");
        return NULL;
    }
    guide_select_row(on, "Research", &self->heeded, (named_rows){info, "research", "name"},
                     &self->table);
    if (stage_is_wide(on)) {
        draw_science(ui, info, ui_take_right(ui, &body, ui_size(ui, 28, 264)));
    }
    ui_rect lower = ui_take_bottom(ui, &body, ui_size(ui, 6, 156));
    ui_table table =
        ui_begin_table(ui, ui_inset(ui_tight_panel(ui, body, NULL), ui_size(ui, 1, 8), 0),
                       &self->table, columns, COUNT_OF(columns), count);
    for (int i = table.first; i < table.end; i++) {
        draw_row(&table, i, wire_row(info, "research", i));
    }
    const json_t *research = wire_row(info, "research", self->table.selected);
    const json_t *cost = scarcest(research);
    const char *lock = wire_text(research, "locked");
    ui_rect area = ui_panel(ui, lower, wire_text(research, "name"));
    ui_rect row = ui_cut_bottom(&area, ui_sizes(ui)->control);
    ui_line(ui, &area, UI_MUTED, "%s", wire_text(research, "about"));
    ui_paragraph(ui, &area, *lock ? UI_WARNING : UI_STRONG, *lock ? lock : cost_text(ui, research));

    ui_button_spec buy = {"Research it", 'b', "research",
                          .primary = wire_bool(research, "can_buy")};
    if (button_in_row(ui, &row, buy) || table.activated) {
        client_do(on->client, stage_message("action.research.buy", "{s:s}", "research",
                                            wire_text(research, "name")));
    }
    ui_button_spec make = {ui_format(ui, "How to make %s", wire_text(cost, "title")), 'm', "make"};
    return cost && button_in_row(ui, &row, make) ? wire_text(cost, "commodity") : NULL;
}
