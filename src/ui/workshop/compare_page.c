// Before and after: two designs side by side, with the change in each measure.
#include "factory/analysis.h"
#include "factory/scores.h"
#include "ui/workshop/internal.h"

#include <math.h>

// How one design differs from another, measure by measure, in words.

typedef enum { OUTCOME_SAME, OUTCOME_BETTER, OUTCOME_WORSE } outcome;

typedef struct {
    char label[128];
    formatted before, after;
    formatted change;  // +10, or "same"
    formatted percent; // +50%; empty if there is no change, or nothing to take a percentage of
    outcome outcome;
    bool is_product;
} difference;

// The two may be in different content, so items and parts are matched by name.
typedef struct {
    const content *data;
    const factory_design *design;
    const factory_analysis *analysis;
} compared_design;

typedef enum { UNIT_RATE, UNIT_PERCENT, UNIT_DOLLARS, UNIT_COUNT } unit;

// Rates and percentages are in hundredths.
static formatted format_value(money value, unit of) {
    formatted text = of == UNIT_DOLLARS ? format_money(value)
                     : of == UNIT_COUNT ? format_count(value)
                                        : fraction_decimal(fraction_of((int64_t)value, 100));
    text_append(text.text, sizeof text.text, "%s", of == UNIT_PERCENT ? "%" : "");
    return text;
}

static difference difference_in(const char *label, unit of, money before, money after) {
    difference row = {.before = format_value(before, of),
                      .after = format_value(after, of),
                      .change = {"same"},
                      .is_product = of == UNIT_RATE};
    text_format(row.label, sizeof row.label, "%s%s", label, of == UNIT_RATE ? " / min" : "");
    if (before == after) {
        return row;
    }
    bool rose = after > before, more_is_better = of == UNIT_RATE || of == UNIT_PERCENT;
    money change = rose ? after - before : before - after;
    row.outcome = rose == more_is_better ? OUTCOME_BETTER : OUTCOME_WORSE;
    text_format(row.change.text, sizeof row.change.text, "%c%s%s", rose ? '+' : '-',
                format_value(change, of == UNIT_PERCENT ? UNIT_RATE : of).text,
                of == UNIT_PERCENT ? " pts" : "");
    if (before > 0 && of != UNIT_PERCENT) {
        double percent = 100 * (double)(after - before) / (double)before;
        text_format(row.percent.text, sizeof row.percent.text, "%+.*f%%", fabs(percent) < 1,
                    percent);
    }
    return row;
}

// Of an item or a part, on each side.
typedef struct {
    const char *name, *title;
    int64_t amounts[2];
} tally;

// In an stb_ds array, to which it is added if need be.
static tally *tally_named(tally **tallies, const char *name, const char *title) {
    tally *known = FIND(each, *tallies, text_equal(each->name, name));
    if (!known) {
        arrput(*tallies, ((tally){name, title}));
    }
    return known ?: &arrlast(*tallies);
}

static void tally_products(tally **tallies, compared_design design, int side) {
    EACH(report, design.analysis->items) {
        const item_def *item = &design.data->items[report->item];
        tally_named(tallies, item->name, item->title)->amounts[side] =
            fraction_scaled(scores_item_rate(report), 100);
    }
}

static void tally_parts(tally **tallies, compared_design design, int side) {
    int *counts = NEW_ARRAY(int, design.data->machine_count);
    for (int i = 0; i < LENGTH(design.design->parts); i++) {
        counts[design.design->parts[i].type]++;
    }
    for (machine_id type = 0; type < design.data->machine_count; type++) {
        const machine_def *part = &design.data->machines[type];
        tally_named(tallies, part->name, part->title)->amounts[side] = counts[type];
    }
    free(counts);
}

static difference difference_in_share(const char *label, fraction before, fraction after) {
    return difference_in(label, UNIT_PERCENT, 100 * fraction_scaled(before, 100),
                         100 * fraction_scaled(after, 100));
}

// Each product, the one that changed most first, and then efficiency, use, cost, footprint and
// power. The caller frees it with arrfree.
static difference *differences_between(compared_design first, compared_design second) {
    const factory_analysis *before = first.analysis, *after = second.analysis;
    tally *products = NULL;
    tally_products(&products, first, 0);
    tally_products(&products, second, 1);
    difference *rows = NULL;
    int64_t largest_change = 0;
    for (int i = 0; i < LENGTH(products); i++) {
        int64_t was = products[i].amounts[0], is = products[i].amounts[1];
        if (was || is) {
            difference row = difference_in(products[i].title, UNIT_RATE, was, is);
            arrput(rows, row);
            if (llabs(is - was) > largest_change) {
                largest_change = llabs(is - was);
                arrlast(rows) = rows[0];
                rows[0] = row;
            }
        }
    }
    arrfree(products);
    if (!rows) {
        arrput(rows, difference_in("Output", UNIT_RATE, 0, 0));
    }
    arrput(rows, difference_in_share("Efficiency", before->efficiency, after->efficiency));
    arrput(rows, difference_in_share("Machine use", before->use, after->use));
    arrput(rows, difference_in("Cost", UNIT_DOLLARS, before->cost, after->cost));
    arrput(rows, difference_in("Footprint", UNIT_COUNT, before->footprint, after->footprint));
    arrput(rows, difference_in("Power", UNIT_COUNT, before->power, after->power));
    return rows;
}

// "+1 Smelter, +4 Belt, -1 Chest", or empty if the same parts are used.
static void differences_in_parts(compared_design before, compared_design after, char *out,
                                 size_t size) {
    tally *parts = NULL;
    tally_parts(&parts, before, 0);
    tally_parts(&parts, after, 1);
    *out = '\0';
    // Backwards, since content lists belts before the machines that matter more.
    for (int i = LENGTH(parts) - 1; i >= 0; i--) {
        int64_t change = parts[i].amounts[1] - parts[i].amounts[0];
        if (change) {
            text_append(out, size, "%s%+" PRId64 " %s", *out ? ", " : "", change, parts[i].title);
        }
    }
    arrfree(parts);
}

// The designs that can be compared, and the dialog that chooses among them.

// The floor or the bench, whichever the player was last on.
static design_source source_at_work(const workshop *shop) {
    return (design_source){shop->visit->floor && !shop->on_bench ? SOURCE_FLOOR : SOURCE_BENCH};
}

static library_entry *entry_of(const workshop *shop, design_source source) {
    return library_find(source.kind == SOURCE_SNAPSHOT ? &shop->snapshots : &shop->blueprints,
                        source.id);
}

static bool exists(const workshop *shop, design_source source) {
    return source.kind == SOURCE_BENCH || (source.kind == SOURCE_FLOOR && shop->visit->floor) ||
           entry_of(shop, source);
}

static design_source source_of_side(const workshop *shop, int side) {
    design_source chosen = shop->compare.sides[side].source;
    if (exists(shop, chosen)) {
        return chosen;
    }
    library_entry **snapshots = shop->snapshots.entries;
    return side ? source_at_work(shop)
                : (design_source){SOURCE_SNAPSHOT, LENGTH(snapshots) ? snapshots[0]->id : 0};
}

// NULL if it has gone, or there is none yet.
static const factory_design *source_design(workshop *shop, design_source source) {
    return !exists(shop, source)         ? NULL
           : source.kind == SOURCE_FLOOR ? editor_design(shop->visit->floor)
           : source.kind == SOURCE_BENCH ? editor_design(bench_page_editor(shop))
                                         : &entry_of(shop, source)->plan.design;
}

static design_rules source_rules(const workshop *shop, design_source source) {
    if (source.kind == SOURCE_FLOOR || source.kind == SOURCE_BENCH || !exists(shop, source)) {
        return (design_rules){shop->data, source.kind == SOURCE_FLOOR ? shop->visit->puzzle : NULL};
    }
    return entry_of(shop, source)->rules;
}

static const char *source_name(workshop *shop, design_source source) {
    return !exists(shop, source)         ? "nothing yet"
           : source.kind == SOURCE_FLOOR ? shop->visit->floor_name
           : source.kind == SOURCE_BENCH ? "Bench"
                                         : entry_of(shop, source)->plan.design.name;
}

// An stb_ds array.
static design_source *list_sources(const workshop *shop) {
    design_source *sources = NULL;
    if (shop->visit->floor) {
        arrput(sources, (design_source){SOURCE_FLOOR});
    }
    arrput(sources, (design_source){SOURCE_BENCH});
    for (int i = 0; i < LENGTH(shop->snapshots.entries); i++) {
        arrput(sources, ((design_source){SOURCE_SNAPSHOT, shop->snapshots.entries[i]->id}));
    }
    for (int i = 0; i < LENGTH(shop->blueprints.entries); i++) {
        arrput(sources, ((design_source){SOURCE_BLUEPRINT, shop->blueprints.entries[i]->id}));
    }
    return sources;
}

static void choose_dialog_open(workshop *shop, int side) {
    shop->compare.choosing = side;
    shop->compare.sources = (ui_table_state){0};
    shop->dialog = DIALOG_CHOOSE;
}

static void offer_deletion(workshop *shop, ui_rect *buttons, design_source chosen) {
    reason why = {""};
    if (chosen.kind == SOURCE_SNAPSHOT &&
        button_at_end(shop->ui, buttons, BUTTON("Delete", 'd', "delete"))) {
        library_delete(&shop->snapshots, entry_of(shop, chosen), &why);
    }
    if (LENGTH(shop->snapshots.deletions) &&
        button_at_end(shop->ui, buttons, BUTTON("Undo", 'z', "undo delete"))) {
        library_undo_delete(&shop->snapshots, &why);
    }
    if (*why.text) {
        ui_toast(shop->ui, UI_BAD, "%s", why.text);
    }
}

void choose_dialog_draw(workshop *shop) {
    static const ui_column columns[] = {{NULL, 20, 1}, {NULL, 10, 0, UI_RIGHT}};
    static const char *const kinds[] = {[SOURCE_FLOOR] = "now",
                                        [SOURCE_BENCH] = "now",
                                        [SOURCE_SNAPSHOT] = "snapshot",
                                        [SOURCE_BLUEPRINT] = "blueprint"};
    ui_context *ui = shop->ui;
    compare_page *self = &shop->compare;
    ui_rect area = ui_begin_dialog(ui, self->choosing ? "Choose the after" : "Choose the before",
                                   ui_size(ui, 72, 780), ui_size(ui, 14, 360));
    ui_rect buttons = row_below(ui, &area);
    ui_cut_bottom(&area, ui_size(ui, 1, 0));
    if (LENGTH(shop->snapshots.damaged)) {
        ui_line(ui, &area, UI_WARNING, "Skipped %s", shop->snapshots.damaged[0]->damage->text);
    }
    ui_rect picture = ui_right_pane(ui, &area, ui_size(ui, 28, 340), 180);
    design_source *sources = list_sources(shop);
    ui_table table = BEGIN_TABLE(ui, area, &self->sources, columns, LENGTH(sources));
    for (int row = table.first; row < table.end; row++) {
        ui_cell(&table, row, 0, UI_STRONG, "%s", source_name(shop, sources[row]));
        ui_cell(&table, row, 1, UI_MUTED, "%s", kinds[sources[row].kind]);
    }
    design_source chosen = sources[self->sources.selected];
    arrfree(sources);
    picture_draw(shop->ui, source_rules(shop, chosen).data, picture, source_design(shop, chosen),
                 NULL, (ui_point){0});

    bool taken = button_in_row(ui, &buttons, ENTER_BUTTON("Choose", "take")) || table.activated;
    if (taken) {
        self->sides[self->choosing].source = chosen;
    }
    bool tried = chosen.kind != SOURCE_BENCH &&
                 button_in_row(ui, &buttons, BUTTON("Try on the bench", 'x', "try"));
    if (tried) {
        workshop_try(shop, source_rules(shop, chosen), source_design(shop, chosen));
    }
    offer_deletion(shop, &buttons, chosen);
    if (ui_end_dialog(ui) || taken || tried) {
        shop->dialog = DIALOG_NONE;
    }
}

enum { BEFORE, AFTER, SIDES };

static const ui_style outcome_tones[] = {
    [OUTCOME_SAME] = UI_MUTED, [OUTCOME_BETTER] = UI_GOOD, [OUTCOME_WORSE] = UI_WARNING};

void compare_page_close(compare_page *page) {
    for (int side = 0; side < SIDES; side++) {
        analysis_job_free(page->sides[side].job);
        design_free(&page->sides[side].given);
        design_free(&page->sides[side].measured);
    }
}

// NULL until the analysis of this very design is ready.
static const factory_analysis *measure(workshop *shop, compare_side *side, design_rules rules,
                                       const factory_design *design) {
    if (rules.data != side->rules.data || rules.puzzle != side->rules.puzzle) {
        analysis_job_free(side->job);
        side->job = NULL;
        side->rules = rules;
    }
    if (!side->job || !design_equal(design, &side->given)) {
        design_free(&side->given);
        design_free(&side->measured);
        side->given = design_copy(design);
        side->measured =
            rules.puzzle ? judge_prepare(rules.data, rules.puzzle, design) : design_copy(design);
        side->job = side->job ?: analysis_job_new(rules.data, false);
        analysis_options scope = {0};
        if (rules.puzzle) {
            scope =
                (analysis_options){.plot = &rules.puzzle->map, .terms = judge_terms(rules.puzzle)};
        }
        analysis_job_submit_within(side->job, &side->measured, scope);
    }
    const factory_analysis *analysis = analysis_job_result(side->job);
    if (analysis_job_is_busy(side->job)) {
        ui_wake_in(shop->ui, JOB_POLL_MS);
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
    if (workshop_take_snapshot(shop, source_design(shop, source), source_name(shop, source),
                               source_rules(shop, source).puzzle)) {
        sides[BEFORE].source = (design_source){SOURCE_USUAL};
        ui_toast(shop->ui, UI_GOOD, "Snapshot taken. Change things, and come back.");
    }
}

static void draw_buttons(workshop *shop, ui_rect row) {
    ui_context *ui = shop->ui;
    compare_side *sides = shop->compare.sides;
    if (button_in_row(ui, &row, BUTTON("Take a snapshot", 's', "snapshot", .primary = true))) {
        take_snapshot(shop);
    }
    if (button_in_row(ui, &row, BUTTON("Choose before", '1', "before"))) {
        choose_dialog_open(shop, BEFORE);
    }
    if (button_in_row(ui, &row, BUTTON("Choose after", '2', "after"))) {
        choose_dialog_open(shop, AFTER);
    }
    design_source before = source_of_side(shop, BEFORE), after = source_of_side(shop, AFTER);
    if (source_design(shop, before) && button_in_row(ui, &row, BUTTON("Swap", 'x', "swap"))) {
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
                        analysis && LENGTH(analysis->parts) ? analysis_all_clear(analysis) : ""};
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
            ui_empty_note(
                ui, inside,
                ui_with_page_keys(ui, "Take a snapshot ({S}), change things, and come back."));
        }
    }
}

static void draw_table(workshop *shop, ui_rect box, const difference *rows) {
    static const char *const outcomes[] = {
        [OUTCOME_SAME] = "", [OUTCOME_BETTER] = "better", [OUTCOME_WORSE] = "worse"};
    static const ui_column columns[] = {{"Measure", 18, 2},        {"Before", 8, 1, UI_RIGHT},
                                        {"After", 8, 1, UI_RIGHT}, {"Change", 9, 1, UI_RIGHT},
                                        {"", 7, 0, UI_RIGHT, 1},   {"", 6, 0, UI_RIGHT}};
    ui_table table = BEGIN_TABLE(shop->ui, box, &shop->compare.measures, columns, LENGTH(rows));
    for (int i = table.first; i < table.end; i++) {
        ui_style tone = outcome_tones[rows[i].outcome];
        ui_cell(&table, i, 0, rows[i].is_product ? UI_STRONG : 0, "%s", rows[i].label);
        ui_cell(&table, i, 1, 0, "%s", rows[i].before.text);
        ui_cell(&table, i, 2, UI_STRONG, "%s", rows[i].after.text);
        ui_cell(&table, i, 3, UI_STRONG | tone, "%s", rows[i].change.text);
        ui_cell(&table, i, 4, tone, "%s", rows[i].percent.text);
        ui_cell(&table, i, 5, tone, "%s", outcomes[rows[i].outcome]);
    }
}

static void draw_headline(ui_context *ui, ui_rect area, const difference *lead, const char *parts) {
    const char *figure = *lead->percent.text ? lead->percent.text : lead->change.text;
    ui_line(ui, &area, UI_HUGE | outcome_tones[lead->outcome], "%s",
            lead->outcome == OUTCOME_SAME ? "Same" : figure);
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
        ui_rect side = ui_right_pane(ui, &area, ui_size(ui, 36, 304), 200);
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
    draw_buttons(shop, ui_take_top(ui, &body, ui_target_size(ui, 1, 36)));
    const factory_design *designs[SIDES];
    const factory_analysis *analyses[SIDES] = {0};
    for (int side = 0; side < SIDES; side++) {
        compare_side *shown = &shop->compare.sides[side];
        design_source source = source_of_side(shop, side);
        const factory_design *design = source_design(shop, source);
        analyses[side] = design ? measure(shop, shown, source_rules(shop, source), design) : NULL;
        designs[side] = design ? &shown->measured : NULL;
    }
    ui_rect below = ui_bottom_pane(ui, &body, ui_size(ui, body.height > 20 ? 11 : 8, 240));
    ui_need_height(ui, body, ui_size(ui, 0, 200));
    draw_sides(shop, body, designs, analyses);
    if (designs[BEFORE] && designs[AFTER] && analyses[BEFORE] && analyses[AFTER]) {
        draw_measures(shop, below, designs, analyses);
    } else {
        ui_empty_note(ui, ui_panel(ui, below, NULL),
                      designs[BEFORE]
                          ? "Measuring…"
                          : "The change in each measure shows here. Any two designs can "
                            "be compared: snapshots, blueprints, a floor or the bench.");
    }
}
