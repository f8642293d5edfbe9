// The ratio calculator: the machines that a rate takes, all the way down to ore.
#include "ratio/chain.h"
#include "ratio/exact.h"
#include "ratio/plan.h"
#include "ui/factory/page.h"

#include <ctype.h>

enum {
    FIRST_RATE = 60,
    MOST_RATE = 1000000,
    MOST_WORK = 500000, // a frame's worth; `starjar ratio` takes larger problems
};

static const int yields[] = {FULL_YIELD, 70, 40};

typedef enum { GRADE_BASIC, GRADE_BEST, GRADE_FRUGAL } machine_grade;

typedef struct {
    ratio_book book;
    int *products; // the book's items that can be asked for
    ui_table_state items, steps;
    int64_t rate;
    int grade;        // a machine_grade, as ui_choice keeps it
    int yield;        // in `yields`
    plot_rules rules; // of the floor in view, as the book has them

    ratio_plan *plan; // NULL, with a refusal, if there is none
    reason refusal;
    arena texts; // for one frame
} calculator;

static void fill_book(calculator *self, const content *data) {
    ratio_book_free(&self->book);
    self->book = (ratio_book){0};
    ratio_book_add_content(&self->book, data);
    ratio_book_apply_rules(&self->book, data, &self->rules, yields[self->yield]);
}

static bool follow_rules(calculator *self, const factory_page_context *page) {
    plot_rules rules = page->design ? page->design->caps.rules : (plot_rules){0};
    bool changed = rules.count != self->rules.count ||
                   memcmp(rules.ids, self->rules.ids, (size_t)rules.count * sizeof(rule_id)) != 0;
    self->rules = rules;
    self->rules.ground = NULL;
    return changed;
}

// By the book's recipe: those that the puzzle can run, or all if there is none. The caller frees
// it.
static bool *offered_recipes(const calculator *self, const factory_page_context *page) {
    bool *offered = NEW_ARRAY(bool, LENGTH(self->book.recipes));
    for (int i = 0; i < LENGTH(self->book.recipes); i++) {
        recipe_id recipe = content_find_recipe(page->data, self->book.recipes[i].name, NULL);
        offered[i] = !page->puzzle || puzzle_can_run(page->data, page->puzzle, recipe);
    }
    return offered;
}

static void open_book(calculator *self, const factory_page_context *page) {
    fill_book(self, page->data);
    bool *offered = offered_recipes(self, page);
    chain_index index = chain_index_new(&self->book, offered);
    for (int item = LENGTH(self->book.items) - 1; item >= 0; item--) {
        if (index.makers[item]) {
            arrput(self->products, item);
        }
    }
    chain_index_free(&index);
    free(offered);
}

static bool is_offered(const factory_page_context *page, machine_id type) {
    const puzzle_def *puzzle = page->puzzle;
    bool offered = !puzzle || puzzle_offers_part(puzzle, type);
    for (int i = 0; !offered && i < puzzle->fixed_count; i++) {
        offered = puzzle->fixed[i].type == type;
    }
    return offered;
}

// Lower is better.
static double demerit(const machine_def *type, machine_grade grade) {
    double work = (double)type->batch * type->speed_numerator / type->speed_denominator;
    return grade == GRADE_BASIC ? work : grade == GRADE_BEST ? -work : type->power / work;
}

// For each kind of work, the machine on offer that suits the grade. An stb_ds array.
static int *choose_machines(const calculator *self, const factory_page_context *page) {
    const content *data = page->data;
    int *chosen = NULL;
    for (machine_id plain = 0; plain < data->machine_count; plain++) {
        machine_id best = NO_ID;
        for (machine_id id = 0; id < data->machine_count; id++) {
            if (data->machines[id].runs == plain && is_offered(page, id) &&
                (best == NO_ID || demerit(&data->machines[id], (machine_grade)self->grade) <
                                      demerit(&data->machines[best], (machine_grade)self->grade))) {
                best = id;
            }
        }
        if (best != NO_ID && best != plain && (page->puzzle || self->grade != GRADE_BASIC)) {
            arrput(chosen, ratio_find_machine(&self->book, data->machines[best].name, NULL));
        }
    }
    return chosen;
}

static bool is_made_on(const content *data, const factory_design *design, item_id item) {
    return design && FIND(part, design->parts,
                          part->recipe != NO_ID && data->recipes[part->recipe].output_count &&
                              data->recipes[part->recipe].outputs[0].item == item);
}

static bool is_native(const calculator *self, const content *data, item_id item) {
    bool native = false;
    EACH_OF(recipe, data->recipes, data->recipe_count) {
        native |= recipe->output_count && recipe->outputs[0].item == item &&
                  plot_has_rule(&self->rules, recipe->rule);
    }
    return native && !data->items[item].half_made;
}

// The goal, or the most advanced thing that this floor makes or is meant for, or else that the
// first tier can make.
static int first_choice(const calculator *self, const factory_page_context *page) {
    int plainest = NO_ID;
    for (int row = 0; row < LENGTH(self->products); row++) {
        item_id item = content_find_item(page->data, self->book.items[self->products[row]], NULL);
        if (page->puzzle ? item == page->puzzle->targets[0].item
                         : is_native(self, page->data, item) ||
                               (!self->rules.count && is_made_on(page->data, page->design, item))) {
            return row;
        }
        if (item != NO_ID && plainest == NO_ID && page->data->items[item].tier <= 1) {
            plainest = row;
        }
    }
    return MAX(plainest, 0);
}

// What this world makes, it makes with the goods of others shipped in. By recipe; the caller frees
// it.
static bool *unusable_recipes(const calculator *self, const factory_page_context *page,
                              item_id product) {
    const content *data = page->data;
    bool *marks = offered_recipes(self, page), native = is_native(self, data, product);
    for (int i = 0; i < LENGTH(self->book.recipes); i++) {
        rule_id rule =
            data->recipes[content_find_recipe(data, self->book.recipes[i].name, NULL)].rule;
        marks[i] = !marks[i] || (native && rule != NO_ID && !plot_has_rule(&self->rules, rule));
    }
    return marks;
}

static void solve(calculator *self, const factory_page_context *page) {
    ratio_plan_free(self->plan);
    self->plan = NULL;
    reason_set(&self->refusal, "Give a rate.");
    if (self->rate && self->products) {
        mpq_t rate;
        mpq_init(rate);
        mpq_set_si(rate, (int)self->rate, 1);
        int *machines = choose_machines(self, page), item = self->products[self->items.selected];
        bool *unusable = unusable_recipes(self, page, item);
        ratio_request request = {item,
                                 rate,
                                 RATIO_LEAST_WASTE,
                                 machines,
                                 LENGTH(machines),
                                 MOST_WORK,
                                 .without = unusable};
        self->plan = ratio_solve(&self->book, &request, &self->refusal);
        free(unusable);
        arrfree(machines);
        mpq_clear(rate);
    }
}

// Choosing one of a puzzle's targets brings its rate.
static void take_target_rate(calculator *self, const factory_page_context *page) {
    for (int i = 0; page->puzzle && self->products && i < page->puzzle->target_count; i++) {
        item_count target = page->puzzle->targets[i];
        if (text_equal(page->data->items[target.item].name,
                       self->book.items[self->products[self->items.selected]])) {
            self->rate = target.count;
        }
    }
}

static void item_cell(const ui_table *table, int row, const content *data, const char *name) {
    item_id item = content_find_item(data, name, NULL);
    if (item == NO_ID) {
        char title[CONTENT_MAX_NAME_BYTES + 1];
        text_copy(title, sizeof title, name);
        for (char *gap = strchr(title, '_'); gap; gap = strchr(gap, '_')) {
            *gap = ' ';
        }
        title[0] = (char)toupper((unsigned char)title[0]);
        ui_cell(table, row, 0, UI_STRONG, "%s", title);
    } else {
        const item_def *def = &data->items[item];
        ui_icon_cell(table, row, 0, (ui_icon){def->color, def->shape}, UI_STRONG, def->title);
    }
}

static bool draw_question(calculator *self, const factory_page_context *page, ui_rect box) {
    static const ui_column columns[] = {{NULL, 12, 1}};
    static const char *const grades[] = {"Basic", "Best", "Frugal"};
    ui_context *ui = page->on->ui;
    ui_rect area = ui_panel(ui, box, "Make");
    ui_rect grade = row_below(ui, &area);
    ui_rect field = row_below(ui, &area);
    ui_text(ui, ui_cut_bottom(&area, ui_sizes(ui)->row), UI_MUTED,
            ui_is_compact(ui) ? "A minute" : "A minute (Tab to type)");
    ui_table table = BEGIN_TABLE(ui, area, &self->items, columns, LENGTH(self->products));
    for (int row = table.first; row < table.end; row++) {
        item_cell(&table, row, page->data, self->book.items[self->products[row]]);
    }
    if (table.moved) {
        take_target_rate(self, page);
    }
    int step = step_by_arrows(ui, "rate");
    self->rate = CLAMP_TO(self->rate + 10 * step, 0, MOST_RATE);
    bool changed = ui_number_field(ui, field, &self->rate, MOST_RATE);
    changed |= ui_choice(ui, grade, grades, page->puzzle ? 3 : 2, &self->grade, 'g', "machines");
    return changed || step || table.moved;
}

static void draw_steps(calculator *self, const factory_page_context *page, ui_rect area) {
    static const ui_column columns[] = {{"Recipe", 15, 2},
                                        {"Machine", 11, 2},
                                        {"Exactly", 7, 1, UI_RIGHT},
                                        {"Build", 5, 1, UI_RIGHT},
                                        {"Perfect", 7, 1, UI_RIGHT}};
    const ratio_step *steps = self->plan->steps;
    ui_table table = BEGIN_TABLE(page->on->ui, area, &self->steps, columns, LENGTH(steps));
    for (int row = table.first; row < table.end; row++) {
        machine_id machine =
            content_find_machine(page->data, self->book.machines[steps[row].machine].name, NULL);
        item_cell(&table, row, page->data, self->book.recipes[steps[row].recipe].name);
        ui_cell(&table, row, 1, UI_MUTED, "%s", page->data->machines[machine].title);
        ui_cell(&table, row, 2, UI_BODY, "%s", exact_text(&self->texts, steps[row].machines));
        ui_cell(&table, row, 3, UI_STRONG | UI_ACCENT, "%s",
                exact_text(&self->texts, steps[row].whole));
        ui_cell(&table, row, 4, UI_BODY, "%s", exact_text(&self->texts, steps[row].perfect));
    }
}

static const char *title_of(const calculator *self, const content *data, int item) {
    return data->items[content_find_item(data, self->book.items[item], NULL)].title;
}

static void draw_summary(calculator *self, const factory_page_context *page, ui_rect area) {
    ui_context *ui = page->on->ui;
    char raw[400] = "";
    char surplus[400] = "";
    const ratio_flow *busiest = NULL;
    EACH(flow, self->plan->flows) {
        const char *title = title_of(self, page->data, flow->item);
        if (mpq_sgn(flow->raw)) {
            text_append(raw, sizeof raw, "%s%s %s", *raw ? ", " : "",
                        exact_decimal(&self->texts, flow->raw), title);
        }
        if (mpq_sgn(flow->surplus)) {
            text_append(surplus, sizeof surplus, "%s%s %s", *surplus ? ", " : "",
                        exact_decimal(&self->texts, flow->surplus), title);
        }
        busiest = busiest && mpq_cmp(busiest->carried, flow->carried) >= 0 ? busiest : flow;
    }
    ui_pair(ui, &area, "Raw", UI_STRONG, "%s", *raw ? raw : "nothing");
    ui_pair(ui, &area, "Left over", *surplus ? UI_WARNING : UI_BODY, "%s",
            *surplus ? surplus : "nothing");
    if (busiest && self->book.belts) {
        mpq_t belts;
        mpq_init(belts);
        ratio_belts_needed(belts, busiest, &self->book.belts[0]);
        exact_round_up(belts, belts);
        ui_pair(ui, &area, "Busiest", UI_BODY, "%s %s: %s × %s",
                exact_decimal(&self->texts, busiest->carried),
                title_of(self, page->data, busiest->item), exact_text(&self->texts, belts),
                self->book.belts[0].name);
        mpq_clear(belts);
    }
    ui_pair(ui, &area, "Power", UI_STRONG, "%s", exact_decimal(&self->texts, self->plan->power));
    ui_pair(ui, &area, "The perfect ratio makes", UI_STRONG | UI_GOOD, "%s a minute",
            exact_decimal(&self->texts, self->plan->perfect_rate));
}

// What the plan assumes of the world rules, or "".
static const char *describe_terms(const calculator *self, const factory_page_context *page) {
    ui_context *ui = page->on->ui;
    const char *text = "";
    EACH(step, self->plan->steps) {
        const char *note = self->book.recipes[step->recipe].terms.note;
        if (note) {
            text = ui_format(ui, "%s%s%s: %s", text, *text ? " " : "",
                             page->data->machines[step->machine].title, note);
        }
    }
    EACH(flow, self->plan->flows) {
        if (flow->primed) {
            text = ui_format(ui, "%s%s%s goes round a loop, and each machine starts with its own.",
                             text, *text ? " " : "", title_of(self, page->data, flow->item));
        }
    }
    return text;
}

// True when another yield is chosen.
static bool draw_terms(calculator *self, const factory_page_context *page, ui_rect *area) {
    enum { MOST_LINES = 3 };
    ui_context *ui = page->on->ui;
    const char *text = describe_terms(self, page);
    if (!*text) {
        return false;
    }
    bool changed = false;
    if (FIND(step, self->plan->steps, self->book.recipes[step->recipe].terms.yield)) {
        const char *labels[COUNT_OF(yields)];
        for (int i = 0; i < COUNT_OF(yields); i++) {
            labels[i] = ui_format(ui, "%d%%", yields[i]);
        }
        ui_rect row = row_below(ui, area);
        ui_text(ui, ui_cut_left(&row, ui_size(ui, 7, 60)), UI_MUTED, "Yield");
        changed = ui_choice(ui, ui_cut_left(&row, ui_size(ui, 26, 240)), labels, COUNT_OF(labels),
                            &self->yield, 'y', "yield");
    }
    int height = MIN(ui_paragraph_height(ui, area->width, UI_SMALL, text),
                     MOST_LINES * ui_line_height(ui, UI_SMALL));
    ui_rect box = ui_take_bottom(ui, area, height);
    ui_paragraph(ui, &box, UI_SMALL | UI_INFO, text);
    return changed;
}

static void draw(void *state, factory_page_context *page, ui_rect body) {
    calculator *self = state;
    ui_context *ui = page->on->ui;
    bool first = !self->book.items && !self->refusal.text[0];
    bool moved = follow_rules(self, page);
    if (first) {
        open_book(self, page);
        self->rate = FIRST_RATE;
    } else if (moved) {
        fill_book(self, page->data);
    }
    if (first || moved) {
        self->items.selected = first_choice(self, page);
        take_target_rate(self, page);
    }
    if (draw_question(self, page, ui_left_pane(ui, &body, ui_size(ui, 26, 300), 300)) || first ||
        moved) {
        solve(self, page);
    }
    if (!self->plan) {
        ui_empty_note(ui, ui_panel(ui, body, "Machines"), self->refusal.text);
        return;
    }
    ui_rect summary = ui_bottom_pane(ui, &body, ui_panel_height(ui, 5 * ui_sizes(ui)->row));
    ui_rect machines = ui_panel(ui, body, "Machines");
    if (draw_terms(self, page, &machines)) {
        fill_book(self, page->data);
        solve(self, page);
    }
    if (!self->plan) {
        self->yield = 0; // so that the choice, which goes with the plan, can be reached again
        fill_book(self, page->data);
        solve(self, page);
        return;
    }
    draw_steps(self, page, machines);
    draw_summary(self, page, ui_panel(ui, summary, "A minute"));
    arena_free(&self->texts);
}

static void release(void *state) {
    calculator *self = state;
    ratio_plan_free(self->plan);
    ratio_book_free(&self->book);
    arrfree(self->products);
}

const factory_page_def ratios_tab = {sizeof(calculator), draw, release};
