// The chain view: the rate at each step between any two parts of the floor. Until parts are joined,
// it lists what can be made there.
#include "base/array.h"
#include "ui/factory/page.h"

typedef struct {
    ui_table_state from, to, steps, recipes;
} chain_view;

static bool is_belt(const factory_page_context *page, int part) {
    return page->data->machines[page->analysis->parts[part].type].kind == PART_BELT;
}

// "Priority splitter" as "Pri. splitter".
static const char *abbreviated(ui_context *ui, const char *title) {
    size_t first = strspn(title + (*title != 0), "abcdefghijklmnopqrstuvwxyz") + 1;
    return first > 4 && title[first] == ' ' ? ui_format(ui, "%.3s.%s", title, title + first)
                                            : title;
}

// The name is shortened before the tile is, which is what tells parts apart.
static void draw_part(const factory_page_context *page, ui_rect cell, ui_style style,
                      const char *mark, int index) {
    ui_context *ui = page->on->ui;
    const part_report *part = &page->analysis->parts[index];
    const char *title = page->data->machines[part->type].title;
    const char *name = ui_format(ui, "%s%s", mark, title);
    const char *tile = ui_format(ui, " %d,%d", part->at.x, part->at.y);
    if (ui_text_width(ui, style, name) + ui_text_width(ui, style, tile) > cell.width) {
        name = ui_format(ui, "%s%s", mark, abbreviated(ui, title));
    }
    if (ui_text_width(ui, style, name) + ui_text_width(ui, style, tile) > cell.width) {
        ui_text(ui, ui_cut_right(&cell, ui_text_width(ui, style, tile)), style, "%s", tile);
        tile = "";
    }
    ui_text(ui, cell, style, "%s%s", name, tile);
}

// Every part that feeds another. A belt is listed only if the cursor is on it.
static int *list_sources(const factory_page_context *page) {
    const factory_analysis *analysis = page->analysis;
    int pointed = analysis_part_at(page->data, analysis, editor_cursor(page->editor));
    int *sources = NULL;
    for (int i = 0; i < LENGTH(analysis->flows); i++) {
        int part = analysis->flows[i].from;
        if ((i == 0 || part != analysis->flows[i - 1].from) &&
            (part == pointed || !is_belt(page, part))) {
            arrput(sources, part);
        }
    }
    return sources;
}

// The farthest first, since the end of the line is what is usually wanted.
static int *list_targets(const factory_page_context *page, int source) {
    const factory_analysis *analysis = page->analysis;
    int *first_flow = NEW_ARRAY(int, LENGTH(analysis->parts)); // plus one; 0 for none
    bool *reached = NEW_ARRAY(bool, LENGTH(analysis->parts));
    for (int i = LENGTH(analysis->flows) - 1; i >= 0; i--) {
        first_flow[analysis->flows[i].from] = i + 1;
    }
    int *queue = NULL;
    arrput(queue, source);
    reached[source] = true;
    for (int next = 0; next < LENGTH(queue); next++) {
        int part = queue[next];
        for (int i = first_flow[part] - 1;
             i >= 0 && i < LENGTH(analysis->flows) && analysis->flows[i].from == part; i++) {
            if (!reached[analysis->flows[i].to]) {
                reached[analysis->flows[i].to] = true;
                arrput(queue, analysis->flows[i].to);
            }
        }
    }
    int *targets = NULL;
    for (int i = LENGTH(queue) - 1; i > 0; i--) {
        if (!is_belt(page, queue[i]) || !first_flow[queue[i]]) {
            arrput(targets, queue[i]);
        }
    }
    arrfree(queue);
    free(reached);
    free(first_flow);
    return targets;
}

// Gives the chosen part, or NO_ID, and frees the list.
static int choose_part(const factory_page_context *page, ui_table_state *state, int *parts,
                       ui_rect box, const char *title) {
    static const ui_column columns[] = {{NULL, 12, 1}};
    ui_context *ui = page->on->ui;
    ui_table table = BEGIN_TABLE(ui, ui_panel(ui, box, title), state, columns, LENGTH(parts));
    for (int row = table.first; parts && row < table.end; row++) {
        draw_part(page, ui_cell_box(&table, row, 0), UI_BODY, "", parts[row]);
    }
    int chosen = parts ? parts[state->selected] : NO_ID;
    arrfree(parts);
    return chosen;
}

// The last part has no flow.
static void draw_step(const factory_page_context *page, const ui_table *table, int row, int index,
                      const flow_report *flow) {
    const part_report *possible = &page->analysis->parts[index];
    part_report now = editor_part_now(page->editor, possible);
    const item_rate *rates = flow ? flow->rates : possible->rates;
    fraction rate = analysis_total(flow ? editor_flow_now(page->editor, flow) : now.rates);
    const bottleneck *limit = editor_bottleneck(page->editor, 0);
    bool worst = limit && ui_same_point(limit->at, now.at);
    draw_part(page, ui_cell_box(table, row, 0),
              worst                  ? UI_STRONG | UI_BAD
              : is_belt(page, index) ? UI_MUTED
                                     : UI_STRONG,
              worst ? "! " : "", index);
    if (LENGTH(rates)) {
        const item_def *item = &page->data->items[rates[0].item];
        ui_icon_cell(table, row, 1, (ui_icon){item->color, item->shape}, UI_BODY,
                     LENGTH(rates) > 1 ? "Mixed" : item->title);
    }
    if (fraction_compare(rate, analysis_total(rates)) < 0) {
        ui_cell(table, row, 2, UI_STRONG | UI_WARNING, "%s of %s", fraction_decimal(rate).text,
                fraction_decimal(analysis_total(rates)).text);
    } else {
        ui_cell(table, row, 2, UI_STRONG | UI_GOOD, "%s", fraction_decimal(rate).text);
    }
    ui_cell(table, row, 3, UI_BODY, "%" PRId64 "%%", fraction_scaled(now.use, 100));
    if (now.recipe != NO_ID) {
        ui_cell(table, row, 4, now.status == MACHINE_WORKING ? UI_GOOD : UI_WARNING, "%s",
                machine_status_name(now.status));
    }
}

// A row for each part on the way and what it passes to the next, with runs of like belts as one.
static void draw_steps(chain_view *self, factory_page_context *page, int from, int to, bool held_up,
                       ui_rect area) {
    const ui_column columns[] = {{"Part", held_up ? 18 : 21, 3},
                                 {"Passes on", 16, 2},
                                 {"/ min", held_up ? 9 : 5, 1, UI_RIGHT},
                                 {"Use", 4, 1, UI_RIGHT},
                                 {"Status", 9, 1, UI_RIGHT, 1}};
    const factory_analysis *analysis = page->analysis;
    int *flows = analysis_trace(analysis, from, to);
    int count = 0;
    for (int i = 0; i < LENGTH(flows); i++) {
        if (i == 0 || !analysis_flow_is_plain(page->data, analysis, flows[i])) {
            flows[count++] = flows[i];
        }
    }
    self->steps.keeps_order = true;
    ui_table table = BEGIN_TABLE(page->on->ui, area, &self->steps, columns, count + 1);
    for (int row = table.first; row < table.end; row++) {
        const flow_report *flow = row < count ? &analysis->flows[flows[row]] : NULL;
        draw_step(page, &table, row, flow ? flow->from : to, flow);
    }
    if (ui_key(page->on->ui, 's', "show on the floor") || table.activated) {
        int part =
            self->steps.selected < count ? analysis->flows[flows[self->steps.selected]].from : to;
        editor_go_to(page->editor, analysis->parts[part].at);
        page->leave = true;
    }
    arrfree(flows);
}

static const char *goods_text(const factory_page_context *page, const item_count *goods,
                              int count) {
    ui_context *ui = page->on->ui;
    const char *list = "";
    EACH_OF(good, goods, count) {
        list = list_add(ui, list,
                        ui_format(ui, "%d %s", good->count, page->data->items[good->item].title));
    }
    return list;
}

// Those of crafters, with a world's own first. An stb_ds array.
static recipe_id *list_recipes(const factory_page_context *page) {
    const content *data = page->data;
    recipe_limits limits = editor_recipe_limits(page->editor);
    recipe_id *found = NULL;
    for (int plain = 0; plain <= 1; plain++) {
        for (recipe_id id = 0; id < data->recipe_count; id++) {
            const recipe_def *recipe = &data->recipes[id];
            if ((recipe->rule == NO_ID) == plain && recipe->output_count &&
                data->machines[recipe->machine].kind == PART_CRAFTER &&
                recipe_is_offered(data, limits, part_make(recipe->machine, 0, 0, DIR_EAST), id)) {
                arrput(found, id);
            }
        }
    }
    return found;
}

static void draw_recipes(chain_view *self, const factory_page_context *page, ui_rect area) {
    static const ui_column columns[] = {
        {"Makes", 18, 2}, {"From", 26, 3}, {"In", 14, 1}, {"Seconds", 7, 0, UI_RIGHT}};
    ui_context *ui = page->on->ui;
    ui_line(ui, &area, UI_MUTED,
            "Join some parts with belts, and this page shows the rate at each step.");
    recipe_id *found = list_recipes(page);
    ui_table table = BEGIN_TABLE(ui, area, &self->recipes, columns, LENGTH(found));
    for (int row = table.first; row < table.end; row++) {
        const recipe_def *recipe = &page->data->recipes[found[row]];
        ui_cell(&table, row, 0, UI_STRONG, "%s",
                goods_text(page, recipe->outputs, recipe->output_count));
        list_cell(&table, row, 1, UI_BODY, goods_text(page, recipe->inputs, recipe->input_count));
        ui_cell(&table, row, 2, UI_MUTED, "%s", page->data->machines[recipe->machine].title);
        ui_cell(&table, row, 3, UI_BODY, "%.3g",
                (double)part_craft_ticks(page->data, recipe->machine, found[row]) /
                    TICKS_PER_SECOND);
    }
    arrfree(found);
}

static void draw(void *state, factory_page_context *page, ui_rect body) {
    chain_view *self = state;
    ui_context *ui = page->on->ui;
    if (!page->analysis || !LENGTH(page->analysis->flows)) {
        ui_rect area = ui_panel(ui, body, "Recipes");
        if (page->editor && page->analysis) {
            draw_recipes(self, page, area);
        } else {
            ui_empty_note(ui, area,
                          page->editor ? "Measuring…" : "Lease a plot to see what it can make.");
        }
        return;
    }
    ui_rect column = ui_left_pane(ui, &body, ui_size(ui, 25, 300), 360);
    int from =
        choose_part(page, &self->from, list_sources(page), ui_grid_row(ui, column, 0, 2), "From");
    int to = choose_part(page, &self->to, from == NO_ID ? NULL : list_targets(page, from),
                         ui_grid_row(ui, column, 1, 2), ui_is_compact(ui) ? "To" : "To (Tab)");
    const part_report *parts = page->analysis->parts;
    bool held_up = to != NO_ID && (editor_is_held_up(page->editor, &parts[from]) ||
                                   editor_is_held_up(page->editor, &parts[to]));
    ui_rect area = ui_panel(ui, body,
                            held_up ? "Stopped: the rate now, of what it could be"
                                    : "Step by step, once settled");
    if (to != NO_ID) {
        draw_steps(self, page, from, to, held_up, area);
    }
}

const factory_page_def recipes_tab = {sizeof(chain_view), draw};
