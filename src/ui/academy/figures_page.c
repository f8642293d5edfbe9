// The figures of a puzzle's floor: its dashboard, the ratio calculator and the chain.
#include "factory/scores.h"
#include "ui/academy/internal.h"
#include "ui/factory/page.h"

// The dashboard. A career's is about output over time; this one is about where the scores go.

typedef struct {
    machine_id type;
    recipe_id recipe;
    int64_t count;
    double use; // summed
} part_group;

// The dearest first. An stb_ds array.
static part_group *group_parts(const content *data, const factory_analysis *analysis) {
    part_group *groups = NULL;
    EACH(part, analysis->parts) {
        const part_group *known =
            FIND(group, groups, group->type == part->type && group->recipe == part->recipe);
        int at = known ? (int)(known - groups) : LENGTH(groups);
        if (at == LENGTH(groups)) {
            arrput(groups, ((part_group){part->type, part->recipe}));
        }
        part_group grown = groups[at];
        grown.count++;
        grown.use += rate_value(part->use);
        money cost = grown.count * data->machines[grown.type].cost;
        for (; at > 0 && groups[at - 1].count * data->machines[groups[at - 1].type].cost < cost;
             at--) {
            groups[at] = groups[at - 1];
        }
        groups[at] = grown;
    }
    return groups;
}

static void draw_parts(academy *self, const factory_analysis *analysis, ui_rect box) {
    static const ui_column columns[] = {{"Part", 16, 2},           {"Makes", 14, 2, 0, 1},
                                        {"Built", 5, 0, UI_RIGHT}, {"Use", 5, 0, UI_RIGHT},
                                        {"Cost", 8, 0, UI_RIGHT},  {"Tiles", 6, 0, UI_RIGHT},
                                        {"Power", 6, 0, UI_RIGHT}};
    ui_context *ui = self->ui;
    const content *data = self->book->data;
    part_group *groups = group_parts(data, analysis);
    ui_table table = BEGIN_TABLE(ui, ui_panel(ui, box, "Where the scores go"), &self->figures.parts,
                                 columns, LENGTH(groups));
    for (int row = table.first; groups && row < table.end; row++) {
        part_group group = groups[row];
        const machine_def *type = &data->machines[group.type];
        ui_cell(&table, row, 0, UI_STRONG, "%s", type->title);
        if (group.recipe != NO_ID) {
            item_id item = part_product(data, &(factory_part){.recipe = group.recipe});
            int use = (int)(100 * group.use / (double)group.count + 0.5);
            ui_icon_cell(&table, row, 1, item_icon(data, item), UI_BODY, data->items[item].title);
            ui_cell(&table, row, 3, use == 100 ? UI_GOOD : UI_WARNING, "%d%%", use);
        }
        const int64_t each[] = {(int64_t)type->cost, machine_area(type),
                                MAX(part_power_draw(type), 0)};
        ui_cell(&table, row, 2, UI_BODY, "%s", count_text(ui, group.count));
        for (int i = 0; i < COUNT_OF(each); i++) {
            ui_cell(&table, row, 4 + i, each[i] ? UI_BODY : UI_MUTED, "%s",
                    score_text(ui, (score_kind)(SCORE_COST + i),
                               fraction_of(group.count * each[i], 1)));
        }
    }
    arrfree(groups);
}

static void draw_good(const ui_table *table, int row, const puzzle_attempt *attempt,
                      const item_report *good) {
    ui_context *ui = table->ui;
    ui_icon_cell(table, row, 0, item_icon(attempt->data, good->item), UI_STRONG,
                 attempt->data->items[good->item].title);
    const fraction rates[] = {good->made, good->used, scores_item_rate(good)};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        ui_cell(table, row, 1 + i, rates[i].numerator ? UI_BODY : UI_MUTED, "%s",
                rate_text(ui, rates[i]));
    }
    for (int i = 0; i < attempt->puzzle->target_count; i++) {
        item_count target = attempt->puzzle->targets[i];
        if (target.item == good->item) {
            bool met =
                fraction_compare(attempt->verdict.rates[i], fraction_of(target.count, 1)) >= 0;
            ui_cell(table, row, 4, UI_STRONG | (met ? UI_GOOD : UI_WARNING), "%s %s",
                    met ? "✓" : "○", count_text(ui, target.count));
        }
    }
    fraction gap = {llabs(good->surplus.numerator), good->surplus.denominator};
    if (gap.numerator) {
        ui_cell(table, row, 5, UI_WARNING, "%s %s", rate_text(ui, gap),
                good->surplus.numerator > 0 ? "over" : "under");
    } else if (good->can_use.numerator) {
        ui_cell(table, row, 5, UI_GOOD, "balanced");
    }
}

static void draw_dashboard(academy *self, ui_rect body) {
    static const ui_column columns[] = {{"Good", 15, 2},
                                        {"Made", 6, 0, UI_RIGHT, 2},
                                        {"Used", 6, 0, UI_RIGHT, 3},
                                        {"Delivered", 9, 0, UI_RIGHT},
                                        {"Target", 8, 0, UI_RIGHT},
                                        {"If flat out", 12, 0, UI_RIGHT, 1}};
    ui_context *ui = self->ui;
    const factory_analysis *analysis = self->attempt->verdict.analysis;
    if (!analysis) {
        ui_empty_note(ui, body, "Judging…");
        return;
    }
    ui_rect area = ui_panel(
        ui, ui_top_pane(ui, &body, ui_is_compact(ui) ? ui_size(ui, 0, 200) : body.height * 9 / 20),
        "Goods, a minute");
    ui_table table = BEGIN_TABLE(ui, area, &self->figures.goods, columns, LENGTH(analysis->items));
    for (int row = table.first; row < table.end; row++) {
        draw_good(&table, row, self->attempt, &analysis->items[row]);
    }
    draw_parts(self, analysis, body);
}

static const struct {
    const char *name;
    ui_keycode key;
    const factory_page_def *shared; // with the career
} views[FIGURES_VIEW_COUNT] = {[FIGURES_DASHBOARD] = {"Dashboard", 'o'},
                               [FIGURES_RATIOS] = {"Ratios", 'c', &ratios_tab},
                               [FIGURES_CHAIN] = {"Chain", 'n', &recipes_tab}};

void figures_page_draw(academy *self, ui_rect body) {
    ui_context *ui = self->ui;
    figures_page *page = &self->figures;
    ui_rect tabs = row_above(ui, &body);
    const factory_page_def *shared = views[page->view].shared;
    if (shared) {
        floor_editor *editor = self->attempt->editor;
        stage on = {ui};
        factory_page_context context = {&on,
                                        self->book->data,
                                        editor,
                                        editor_design(editor),
                                        editor_analysis(editor),
                                        self->attempt->puzzle};
        void **state = &page->states[page->view];
        *state = *state ?: memory_zeroed(1, shared->state_size);
        shared->draw(*state, &context, body);
        self->page = context.leave ? PAGE_FLOOR : self->page;
    } else {
        draw_dashboard(self, body);
    }
    for (figures_view view = 0; view < FIGURES_VIEW_COUNT; view++) {
        if (ui_tab(ui, &tabs, views[view].key, views[view].name, view == page->view)) {
            page->view = view;
        }
    }
}

void figures_page_reset(figures_page *page) {
    for (figures_view view = 0; view < FIGURES_VIEW_COUNT; view++) {
        if (page->states[view] && views[view].shared->release) {
            views[view].shared->release(page->states[view]);
        }
        free(page->states[view]);
    }
    *page = (figures_page){0};
}
