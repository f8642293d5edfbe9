// Before and after: two designs side by side, with the change in each measure.
#include "ui/workshop/differences.h"
#include "ui/workshop/inside.h"

enum { BEFORE, AFTER, SIDES };

static const ui_style verdict_tones[] = {
    [VERDICT_SAME] = UI_MUTED, [VERDICT_BETTER] = UI_GOOD, [VERDICT_WORSE] = UI_WARNING};

void compare_page_close(compare_page *page) {
    for (int side = 0; side < SIDES; side++) {
        analyst_free(page->sides[side].analyst);
        design_free(&page->sides[side].given);
        design_free(&page->sides[side].measured);
    }
}

// NULL until the analysis of this very design is ready.
static const factory_analysis *measure(workshop *shop, compare_side *side, design_rules rules,
                                       const factory_design *design) {
    if (rules.data != side->rules.data || rules.puzzle != side->rules.puzzle) {
        analyst_free(side->analyst);
        side->analyst = NULL;
        side->rules = rules;
    }
    if (!side->analyst || !design_equal(design, &side->given)) {
        design_free(&side->given);
        design_free(&side->measured);
        side->given = design_copy(design);
        side->measured =
            rules.puzzle ? judge_prepare(rules.data, rules.puzzle, design) : design_copy(design);
        side->analyst = side->analyst ? side->analyst : analyst_new(rules.data);
        analyst_submit(side->analyst, &side->measured);
    }
    const factory_analysis *analysis = analyst_result(side->analyst);
    if (analyst_is_busy(side->analyst)) {
        ui_wake_in(shop->ui, ANALYST_POLL_MS);
        return NULL;
    }
    return analysis;
}

static void take_snapshot(workshop *shop) {
    compare_side *sides = shop->compare.sides;
    design_source source = source_of_side(shop, AFTER);
    if (source.kind != SOURCE_FLOOR && source.kind != SOURCE_BENCH) {
        sides[AFTER].source = (design_source){SOURCE_USUAL};
        source = source_at_work(shop);
    }
    if (source.kind == SOURCE_FLOOR ? workshop_snapshot_floor(shop)
                                    : workshop_take_snapshot(shop, source_design(shop, source),
                                                             source_name(shop, source))) {
        sides[BEFORE].source = (design_source){SOURCE_USUAL};
        ui_toast(shop->ui, UI_GOOD, "Snapshot taken. Change things, and come back.");
    }
}

static void draw_buttons(workshop *shop, ui_rect row) {
    ui_context *ui = shop->ui;
    compare_side *sides = shop->compare.sides;
    if (button_in_row(ui, &row,
                      (ui_button_spec){"Take a snapshot", 's', "snapshot", .primary = true})) {
        take_snapshot(shop);
    }
    if (button_in_row(ui, &row, (ui_button_spec){"Choose before", '1', "before"})) {
        choose_dialog_open(shop, BEFORE);
    }
    if (button_in_row(ui, &row, (ui_button_spec){"Choose after", '2', "after"})) {
        choose_dialog_open(shop, AFTER);
    }
    design_source before = source_of_side(shop, BEFORE), after = source_of_side(shop, AFTER);
    if (source_design(shop, before) &&
        button_in_row(ui, &row, (ui_button_spec){"Swap", 'x', "swap"})) {
        sides[BEFORE].source = after;
        sides[AFTER].source = before;
    }
}

typedef struct {
    ui_style style;
    const char *text;
} limit_note;

static limit_note describe_limit(const factory_analysis *analysis) {
    if (analysis && !analysis->settled) {
        return (limit_note){UI_CENTER | UI_WARNING, "Unsettled: rates are estimates"};
    }
    if (analysis && LENGTH(analysis->bottlenecks)) {
        return (limit_note){UI_CENTER | UI_BAD, analysis->bottlenecks[0].title};
    }
    return (limit_note){UI_CENTER | UI_MUTED,
                        analysis && LENGTH(analysis->parts) ? "No bottleneck found" : ""};
}

// Both sides give it the same room, so that their pictures are to one scale.
static void draw_limit(ui_context *ui, ui_rect *area, const factory_analysis *analyses[SIDES],
                       int side) {
    int height = ui_line_height(ui, UI_BODY);
    for (int each = 0; each < SIDES; each++) {
        const char *text = describe_limit(analyses[each]).text;
        height = MAX(height, ui_paragraph_height(ui, area->width, UI_BODY, text));
    }
    ui_rect rows = ui_cut_bottom(area, height);
    limit_note note = describe_limit(analyses[side]);
    ui_paragraph(ui, &rows, note.style, note.text);
}

// Figures that come of different rules are not like for like, so each side then names its own.
static void draw_rules(workshop *shop, ui_rect *area, int side) {
    const char *names[SIDES];
    for (int each = 0; each < SIDES; each++) {
        const puzzle_def *puzzle = source_rules(shop, source_of_side(shop, each)).puzzle;
        names[each] = puzzle ? puzzle->title : shop->visit->puzzle ? "the bench" : "the career";
    }
    if (!text_equal(names[BEFORE], names[AFTER])) {
        ui_line(shop->ui, area, UI_CENTER | UI_WARNING, "By the rules of %s", names[side]);
    }
}

static void draw_sides(workshop *shop, ui_rect area, const factory_design *designs[SIDES],
                       const factory_analysis *analyses[SIDES]) {
    ui_context *ui = shop->ui;
    const compare_side *sides = shop->compare.sides;
    ui_point size = {0};
    for (int side = 0; side < SIDES; side++) {
        ui_rect bounds =
            designs[side] ? design_bounds(sides[side].rules.data, designs[side]) : (ui_rect){0};
        size = (ui_point){MAX(size.x, bounds.width), MAX(size.y, bounds.height)};
    }
    for (int side = 0; side < SIDES; side++) {
        const char *title = ui_format(ui, "%s: %s", side == BEFORE ? "Before" : "After",
                                      source_name(shop, source_of_side(shop, side)));
        ui_rect inside = ui_tight_panel(ui, ui_grid_column(ui, area, side, SIDES), title);
        if (designs[side]) {
            draw_rules(shop, &inside, side);
            draw_limit(ui, &inside, analyses, side);
            picture_draw(shop->ui, sides[side].rules.data, inside, designs[side], analyses[side],
                         size);
        } else {
            say_empty(ui, inside, "Take a snapshot (S), change things, and come back.");
        }
    }
}

static void draw_table(workshop *shop, ui_rect box, const difference *rows) {
    static const char *const verdicts[] = {
        [VERDICT_SAME] = "", [VERDICT_BETTER] = "better", [VERDICT_WORSE] = "worse"};
    static const ui_column columns[] = {{"Measure", 18, 2},        {"Before", 8, 1, UI_RIGHT},
                                        {"After", 8, 1, UI_RIGHT}, {"Change", 9, 1, UI_RIGHT},
                                        {"", 7, 0, UI_RIGHT, 1},   {"", 6, 0, UI_RIGHT}};
    ui_table table = ui_begin_table(shop->ui, box, &shop->compare.measures, columns,
                                    COUNT_OF(columns), LENGTH(rows));
    for (int i = table.first; i < table.end; i++) {
        ui_style tone = verdict_tones[rows[i].verdict];
        ui_cell(&table, i, 0, rows[i].is_product ? UI_STRONG : 0, "%s", rows[i].label);
        ui_cell(&table, i, 1, 0, "%s", rows[i].before.text);
        ui_cell(&table, i, 2, UI_STRONG, "%s", rows[i].after.text);
        ui_cell(&table, i, 3, UI_STRONG | tone, "%s", rows[i].change.text);
        ui_cell(&table, i, 4, tone, "%s", rows[i].percent.text);
        ui_cell(&table, i, 5, tone, "%s", verdicts[rows[i].verdict]);
    }
}

static void draw_headline(ui_context *ui, ui_rect area, const difference *lead, const char *parts) {
    const char *figure = *lead->percent.text ? lead->percent.text : lead->change.text;
    ui_line(ui, &area, UI_HUGE | verdict_tones[lead->verdict], "%s",
            lead->verdict == VERDICT_SAME ? "Same" : figure);
    ui_paragraph(
        ui, &area, UI_STRONG,
        ui_format(ui, "%s, from %s to %s", lead->label, lead->before.text, lead->after.text));
    ui_cut_top(&area, ui_size(ui, 1, 12));
    ui_paragraph(ui, &area, UI_MUTED, ui_list_to_fit(ui, area, UI_MUTED, parts));
}

static void draw_measures(workshop *shop, ui_rect area, const factory_design *designs[SIDES],
                          const factory_analysis *analyses[SIDES]) {
    ui_context *ui = shop->ui;
    const compare_side *sides = shop->compare.sides;
    compared_design before = {sides[BEFORE].rules.data, designs[BEFORE], analyses[BEFORE]};
    compared_design after = {sides[AFTER].rules.data, designs[AFTER], analyses[AFTER]};
    difference *rows = differences_between(before, after);
    char changes[512];
    differences_in_parts(before, after, changes, sizeof changes);
    const char *parts = ui_format(ui, "Parts: %s", *changes ? changes : "the same");
    if (area.width >= ui_size(ui, 116, 0)) {
        ui_rect side = ui_take_right(ui, &area, ui_size(ui, 36, 304));
        draw_headline(ui, ui_panel(ui, side, "The change"), &rows[0], parts);
        area = ui_panel(ui, area, NULL);
    } else {
        area = ui_inset(area, 1, 0);
        ui_rect row = ui_cut_bottom(&area, 1);
        list_line(ui, &row, UI_MUTED, parts);
    }
    draw_table(shop, area, rows);
    arrfree(rows);
}

void compare_page_draw(workshop *shop, ui_rect body) {
    ui_context *ui = shop->ui;
    draw_buttons(shop, ui_take_top(ui, &body, ui_size(ui, 1, 36)));
    const factory_design *designs[SIDES];
    const factory_analysis *analyses[SIDES] = {0};
    for (int side = 0; side < SIDES; side++) {
        compare_side *shown = &shop->compare.sides[side];
        design_source source = source_of_side(shop, side);
        const factory_design *design = source_design(shop, source);
        analyses[side] = design ? measure(shop, shown, source_rules(shop, source), design) : NULL;
        designs[side] = design ? &shown->measured : NULL;
    }
    ui_rect below = ui_take_bottom(ui, &body, ui_size(ui, body.height > 20 ? 11 : 8, 240));
    draw_sides(shop, body, designs, analyses);
    if (designs[BEFORE] && designs[AFTER] && analyses[BEFORE] && analyses[AFTER]) {
        draw_measures(shop, below, designs, analyses);
    } else {
        say_empty(ui, ui_panel(ui, below, NULL),
                  designs[BEFORE] ? "Measuring…"
                                  : "The change in each measure shows here. Any two designs can "
                                    "be compared: snapshots, blueprints, a floor or the bench.");
    }
}
