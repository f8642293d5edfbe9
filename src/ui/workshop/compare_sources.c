// The designs that can be compared, and the dialog that chooses among them.
#include "ui/workshop/inside.h"

design_source source_at_work(const workshop *shop) {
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

design_source source_of_side(const workshop *shop, int side) {
    design_source chosen = shop->compare.sides[side].source;
    if (exists(shop, chosen)) {
        return chosen;
    }
    library_entry **snapshots = shop->snapshots.entries;
    return side ? source_at_work(shop)
                : (design_source){SOURCE_SNAPSHOT, LENGTH(snapshots) ? snapshots[0]->id : 0};
}

const factory_design *source_design(workshop *shop, design_source source) {
    return !exists(shop, source)         ? NULL
           : source.kind == SOURCE_FLOOR ? editor_design(shop->visit->floor)
           : source.kind == SOURCE_BENCH ? editor_design(bench_page_editor(shop))
                                         : &entry_of(shop, source)->plan.design;
}

design_rules source_rules(const workshop *shop, design_source source) {
    if (source.kind == SOURCE_FLOOR || source.kind == SOURCE_BENCH || !exists(shop, source)) {
        return (design_rules){shop->data, source.kind == SOURCE_FLOOR ? shop->visit->puzzle : NULL};
    }
    return entry_of(shop, source)->rules;
}

const char *source_name(workshop *shop, design_source source) {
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

void choose_dialog_open(workshop *shop, int side) {
    shop->compare.choosing = side;
    shop->compare.sources = (ui_table_state){0};
    shop->dialog = DIALOG_CHOOSE;
}

static void offer_deletion(workshop *shop, ui_rect *buttons, design_source chosen) {
    reason why = {""};
    if (chosen.kind == SOURCE_SNAPSHOT &&
        button_at_end(shop->ui, buttons, (ui_button_spec){"Delete", 'd', "delete"})) {
        library_delete(&shop->snapshots, entry_of(shop, chosen), &why);
    }
    if (LENGTH(shop->snapshots.deletions) &&
        button_at_end(shop->ui, buttons, (ui_button_spec){"Undo", 'z', "undo delete"})) {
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
    ui_rect buttons = ui_take_bottom(ui, &area, ui_sizes(ui)->control);
    ui_cut_bottom(&area, ui_size(ui, 1, 0));
    if (LENGTH(shop->snapshots.damaged)) {
        ui_line(ui, &area, UI_WARNING, "Skipped %s", shop->snapshots.damaged[0]->damage->text);
    }
    ui_rect picture = ui_take_right(ui, &area, ui_size(ui, 28, 340));
    design_source *sources = list_sources(shop);
    ui_table table =
        ui_begin_table(ui, area, &self->sources, columns, COUNT_OF(columns), LENGTH(sources));
    for (int row = table.first; row < table.end; row++) {
        ui_cell(&table, row, 0, UI_STRONG, "%s", source_name(shop, sources[row]));
        ui_cell(&table, row, 1, UI_MUTED, "%s", kinds[sources[row].kind]);
    }
    design_source chosen = sources[self->sources.selected];
    arrfree(sources);
    picture_draw(shop->ui, source_rules(shop, chosen).data, picture, source_design(shop, chosen),
                 NULL, (ui_point){0});

    bool taken = button_in_row(ui, &buttons,
                               (ui_button_spec){"Choose", UI_KEY_ENTER, "take", .primary = true}) ||
                 table.activated;
    if (taken) {
        self->sides[self->choosing].source = chosen;
    }
    bool tried = chosen.kind != SOURCE_BENCH &&
                 button_in_row(ui, &buttons, (ui_button_spec){"Try on the bench", 'x', "try"});
    if (tried) {
        workshop_try(shop, source_rules(shop, chosen), source_design(shop, chosen));
    }
    offer_deletion(shop, &buttons, chosen);
    if (ui_end_dialog(ui) || taken || tried) {
        shop->dialog = DIALOG_NONE;
    }
}
