// What science buys.
#include "ui/career/pages.h"
#include "ui/core/guide.h"

static const char *cost_text(ui_context *ui, const research_row *research) {
    const char *text = "";
    EACH_ROW(cost, research->cost) {
        text = ui_format(ui, "%s%s%s of %s %s", text, *text ? ", " : "",
                         count_text(ui, MIN(cost->stock, cost->needed)),
                         count_text(ui, cost->needed), cost->item.title);
    }
    return text;
}

// The kind of science that is furthest from enough, or NULL at the highest level.
static const science_cost *scarcest(const research_row *research) {
    const science_cost *found = NULL;
    double least = 2;
    EACH_ROW(cost, research->cost) {
        double share = fraction_done(cost->stock, cost->needed);
        found = share < least ? cost : found;
        least = MIN(least, share);
    }
    return found;
}

static void draw_row(const ui_table *table, int i, const research_row *research) {
    bool locked = *research->locked;
    const science_cost *cost = scarcest(research);
    ui_style tone = locked || !cost ? UI_MUTED : UI_PLAIN;
    ui_cell(table, i, 0, UI_STRONG | tone, "%s", research->name);
    ui_cell(table, i, 1, tone, "%s", research->gain);
    ui_cell(table, i, 2, tone, "%" PRId64 " of %" PRId64, research->level, research->levels);
    if (locked) {
        ui_cell(table, i, 3, UI_MUTED, "tier %" PRId64, research->tier);
    } else if (!cost || research->can_buy) {
        ui_cell(table, i, 3, cost ? UI_STRONG | UI_GOOD : UI_MUTED, cost ? "ready" : "✓ done");
    } else {
        ui_cell(table, i, 3, UI_BODY, "%d%%",
                (int)(100 * fraction_done(cost->stock, cost->needed)));
    }
}

static void draw_science(ui_context *ui, const research_info *info, ui_rect box) {
    ui_rect area = ui_panel(ui, box, "Your science");
    EACH_ROW(science, info->science) {
        bool locked = *science->locked;
        ui_rect row = ui_cut_top(&area, ui_sizes(ui)->row);
        ui_item_icon(ui, &row, label_icon(science->item));
        ui_text(ui, row, (locked ? UI_MUTED : UI_STRONG) | UI_RIGHT, "%s",
                locked ? "later" : count_text(ui, science->stock));
        ui_text(ui, row, locked ? UI_MUTED : UI_BODY, "%s", science->item.title);
    }
}

const char *research_page_draw(research_page *self, stage *on, ui_rect body) {
    static const ui_column columns[] = {{"Research", 18, 2},
                                        {"Each level", 18, 2},
                                        {"Level", 8, 1, UI_RIGHT},
                                        {"Science", 7, 1, UI_RIGHT}};
    ui_context *ui = on->ui;
    const research_info *info = ASK(on->client, query_research_info);
    int count = info->research.count;
    if (count == 0) {
        say_empty(ui, body,
                  info->stamp.arrived ? "There is nothing to research in this universe." : "");
        return NULL;
    }
    const career_next_step *step = guide_fresh_step(on, "Research", &self->heeded);
    int advised = step ? ROW_INDEX(info->research, name, step->subject) : -1;
    self->table.selected = advised >= 0 ? advised : self->table.selected;
    if (stage_is_wide(on)) {
        draw_science(ui, info, ui_take_right(ui, &body, ui_size(ui, 28, 264)));
    }
    ui_rect lower = ui_take_bottom(ui, &body, ui_size(ui, 6, 156));
    ui_table table =
        ui_begin_table(ui, ui_inset(ui_tight_panel(ui, body, NULL), ui_size(ui, 1, 8), 0),
                       &self->table, columns, COUNT_OF(columns), count);
    for (int i = table.first; i < table.end; i++) {
        draw_row(&table, i, ROW(info->research, i));
    }
    const research_row *research = ROW(info->research, self->table.selected);
    const science_cost *cost = scarcest(research);
    const char *lock = research->locked;
    ui_rect area = ui_panel(ui, lower, research->name);
    ui_rect row = ui_cut_bottom(&area, ui_sizes(ui)->control);
    ui_line(ui, &area, UI_MUTED, "%s", research->about);
    ui_paragraph(ui, &area, *lock ? UI_WARNING : UI_STRONG, *lock ? lock : cost_text(ui, research));

    ui_button_spec buy = {"Research it", 'b', "research", .primary = research->can_buy};
    if (button_in_row(ui, &row, buy) || table.activated) {
        SEND(on->client, action_research_buy, .research = research->name);
    }
    if (!cost) {
        return NULL;
    }
    ui_button_spec make = {ui_format(ui, "How to make %s", cost->item.title), 'm', "make"};
    return button_in_row(ui, &row, make) ? cost->item.commodity : NULL;
}
