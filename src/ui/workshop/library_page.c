// The blueprint library's page: the list, and the chosen blueprint beside it.
#include "ui/blueprints/library.h"
#include "ui/community/community.h"
#include "ui/workshop/internal.h"

void library_page_choose(workshop *shop, const library_entry *entry) {
    shop->library.search = (ui_field){0};
    shop->library.chosen = entry->id;
}

// Those that match the search, and then the damaged files. An stb_ds array.
static library_entry **list_rows(const workshop *shop) {
    const blueprint_library *library = &shop->blueprints;
    library_entry **rows = NULL;
    for (int i = 0; i < LENGTH(library->entries); i++) {
        if (library_matches(library->entries[i], shop->library.search.text)) {
            arrput(rows, library->entries[i]);
        }
    }
    for (int i = 0; !*shop->library.search.text && i < LENGTH(library->damaged); i++) {
        arrput(rows, library->damaged[i]);
    }
    return rows;
}

static const char *rate_label(ui_context *ui, const design_scores *scores) {
    return ui_format(ui, "%s%s", scores->settled ? "" : "~", rate_text(ui, scores->rate));
}

static void draw_row(const workshop *shop, const ui_table *table, int row,
                     const library_entry *entry) {
    if (entry->damage) {
        ui_cell(table, row, 0, UI_WARNING, "%s", path_name(entry->path));
        ui_cell(table, row, 1, UI_WARNING, "skipped");
        return;
    }
    const design_scores *scores = &entry->scores;
    ui_icon_cell(table, row, 0,
                 item_icon(entry->rules.data, entry->scored ? scores->product : NO_ID), UI_STRONG,
                 entry->plan.design.name);
    ui_cell(table, row, 1, UI_STRONG, "%s", entry->scored ? rate_label(shop->ui, scores) : "…");
    if (entry->scored) {
        ui_cell(table, row, 2, 0, "%s", money_text(shop->ui, scores->cost));
        ui_cell(table, row, 3, 0, "%s", count_text(shop->ui, scores->footprint));
        ui_cell(table, row, 4, 0, "%s", count_text(shop->ui, scores->power));
    }
}

// Gives the chosen entry, or NULL.
static library_entry *draw_list(workshop *shop, ui_rect box, bool *activated) {
    static const ui_column columns[] = {{"Name", 16, 1},
                                        {"/ min", 7, 0, UI_RIGHT},
                                        {"Cost", 7, 0, UI_RIGHT, 1},
                                        {"Tiles", 5, 0, UI_RIGHT, 2},
                                        {"Power", 6, 0, UI_RIGHT, 3}};
    library_page *self = &shop->library;
    library_entry **rows = list_rows(shop);
    for (int i = 0; i < LENGTH(rows); i++) {
        self->table.selected = rows[i]->id == self->chosen ? i : self->table.selected;
    }
    ui_table table = BEGIN_TABLE(shop->ui, box, &self->table, columns, LENGTH(rows));
    for (int row = table.first; rows && row < table.end; row++) {
        draw_row(shop, &table, row, rows[row]);
    }
    library_entry *chosen = rows ? rows[self->table.selected] : NULL;
    self->chosen = chosen && !LENGTH(shop->blueprints.unread) ? chosen->id : 0;
    *activated = table.activated;
    arrfree(rows);
    return chosen;
}

// Enter leaves the field, so that letters are keys again.
static void draw_search(library_page *self, ui_context *ui, ui_rect box, ui_rect list) {
    bool typing = ui_has_focus(ui, box);
    ui_text_field(ui, box, &self->search,
                  typing              ? "Name, author or tag"
                  : ui_is_compact(ui) ? "Search"
                                      : "Search (/)");
    if (ui_key(ui, '/', NULL)) {
        ui_focus(ui, box);
    }
    bool cleared = (typing || *self->search.text) && ui_key(ui, UI_KEY_ESCAPE, "clear search");
    if (cleared) {
        self->search = (ui_field){0};
    }
    if (typing && (cleared || ui_key(ui, UI_KEY_ENTER, "done"))) {
        ui_focus(ui, list);
    }
}

static void draw_facts(workshop *shop, ui_rect *area, const library_entry *entry) {
    ui_context *ui = shop->ui;
    const design_scores *scores = &entry->scores;
    if (!entry->scored) {
        ui_line(ui, area, UI_HEADING | UI_MUTED, "Measuring…");
        return;
    }
    const char *product =
        scores->product_count == 1 ? entry->rules.data->items[scores->product].title : "items";
    ui_line(ui, area, UI_HEADING | (scores->product_count ? UI_GOOD : UI_MUTED), "%s %s / min",
            rate_label(ui, scores), product);
    ui_line(ui, area, 0, "%s · %s tiles, %d×%d · %s power", money_text(ui, scores->cost),
            count_text(ui, scores->footprint), scores->width, scores->height,
            count_text(ui, scores->power));
    list_line(ui, area, UI_SMALL | UI_INFO, scores->tags);
}

static void draw_details(workshop *shop, ui_rect area, const library_entry *entry) {
    ui_context *ui = shop->ui;
    const blueprint *plan = &entry->plan;
    ui_rect row = ui_cut_top(&area, ui_line_height(ui, UI_HEADING));
    ui_span(ui, &row, UI_HEADING, "%s", plan->design.name);
    if (*plan->author) {
        ui_span(ui, &row, UI_MUTED, "by %s", plan->author);
    }
    if (entry->rules.puzzle) {
        rules_line(ui, &area, entry->rules.puzzle, entry->balanced);
    }
    int words = *plan->description ? ui_paragraph_height(ui, area.width, 0, plan->description) : 0;
    ui_rect below = ui_cut_bottom(&area, MIN(words, area.height / 4));
    ui_paragraph(ui, &below, UI_MUTED, plan->description);
    ui_rect facts = ui_take_bottom(ui, &area, ui_size(ui, 3, 72));
    draw_facts(shop, &facts, entry);
    picture_draw(shop->ui, entry->rules.data, area, &plan->design, NULL, (ui_point){0});
}

static void draw_panel(workshop *shop, ui_rect box, const library_entry *entry) {
    ui_context *ui = shop->ui;
    ui_rect area = ui_panel(ui, box, NULL);
    if (entry && entry->damage) {
        ui_line(ui, &area, UI_HEADING | UI_WARNING, "This file is skipped");
        ui_paragraph(ui, &area, 0, entry->damage->text);
        ui_paragraph(ui, &area, UI_SMALL | UI_MUTED,
                     ui_format(ui, "\nMend it or remove it in %s", shop->blueprints.folder.text));
    } else if (entry) {
        draw_details(shop, area, entry);
    } else {
        ui_empty_note(
            ui, area,
            *shop->blueprints.error.text ? shop->blueprints.error.text
            : *shop->library.search.text
                ? "No blueprint matches."
                : ui_with_page_keys(
                      ui,
                      "No blueprints yet. Save what you have built ({S}), or paste a share code "
                      "here. Every career shares this library."));
    }
}

static void place(workshop *shop, const library_entry *entry, bool on_floor) {
    factory_design fitted;
    if (!workshop_fit(shop, entry->rules, &entry->plan.design, &fitted)) {
        return;
    }
    editor_start_paste(on_floor ? shop->visit->floor : bench_page_editor(shop), &fitted);
    design_free(&fitted);
    shop->visit->to_floor = on_floor;
    shop->visit->page = on_floor ? shop->visit->page : WORKSHOP_BENCH;
}

static void delete_entry(workshop *shop, library_entry *entry) {
    const char *name = ui_format(shop->ui, "%s", entry->plan.design.name);
    reason why;
    if (library_delete(&shop->blueprints, entry, &why)) {
        ui_toast(shop->ui, UI_INFO, "Deleted %s. Z brings it back.", name);
    } else {
        ui_toast(shop->ui, UI_BAD, "%s", why.text);
    }
}

static void undo_delete(workshop *shop) {
    reason why;
    const library_entry *entry = library_undo_delete(&shop->blueprints, &why);
    if (entry) {
        library_page_choose(shop, entry);
        ui_toast(shop->ui, UI_GOOD, "%s is back.", entry->plan.design.name);
    } else {
        ui_toast(shop->ui, UI_BAD, "%s", why.text);
    }
}

static void draw_actions(workshop *shop, ui_rect row, library_entry *entry, bool activated) {
    ui_context *ui = shop->ui;
    bool has_floor = shop->visit->floor != NULL;
    if (button_in_row(ui, &row, ENTER_BUTTON("Place", "place")) || activated) {
        place(shop, entry, has_floor);
    }
    if (button_in_row(ui, &row, BUTTON("Try", 'x', "try on the bench"))) {
        workshop_try(shop, entry->rules, &entry->plan.design);
    }
    if (button_in_row(ui, &row, BUTTON("Copy code", 'y', "copy code")) ||
        ui_key(ui, UI_KEY_CTRL | 'c', NULL)) {
        copy_blueprint(ui, entry->rules.data, &entry->plan);
        ui_toast(ui, UI_GOOD, "Copied the share code of %s.", entry->plan.design.name);
    }
    // A terminal's row is full without it.
    ui_button_spec link = {"Link", 'l', "copy link"};
    if (community_of(ui) && (ui_size(ui, true, false) ? ui_key(ui, link.key, link.hint)
                                                      : button_in_row(ui, &row, link))) {
        community_copy_link(community_of(ui), entry->rules.data, &entry->plan);
    }
    if (button_in_row(ui, &row, BUTTON("Export", 'e', "export"))) {
        export_dialog_open(shop, entry);
    }
    if (button_in_row(ui, &row, BUTTON("Rename", 'r', "rename"))) {
        details_dialog_edit(shop, entry);
    }
    ui_button_spec publish = {"Publish", 'u', "publish"}; // a career's P is for its plots
    ui_button_spec delete = {"Delete", 'd', "delete"};
    bool fits = ui_button_width(ui, publish) + ui_button_width(ui, delete) < row.width;
    if (community_of(ui) &&
        (fits ? button_in_row(ui, &row, publish) : ui_key(ui, publish.key, publish.hint))) {
        community_publish(community_of(ui), entry->rules.data, &entry->plan);
    }
    if (has_floor && ui_key(ui, 'a', "add to the bench")) {
        place(shop, entry, false);
    }
    if (ui_key(ui, 'k', "compare with this")) {
        shop->compare.sides[0].source = (design_source){SOURCE_BLUEPRINT, entry->id};
        shop->visit->page = WORKSHOP_COMPARE;
    }
    if (button_at_end(ui, &row, delete) || ui_key(ui, UI_KEY_DELETE, NULL)) {
        delete_entry(shop, entry);
    }
}

static void draw_additions(workshop *shop, ui_rect *row) {
    ui_context *ui = shop->ui;
    if (button_at_end(ui, row, BUTTON("Import", 'i', "import"))) {
        import_dialog_open(shop);
    }
    const floor_editor *editor = shop->visit->floor ?: bench_page_editor(shop);
    const char *label = editor_has_selection(editor) ? "Save selection"
                        : shop->visit->floor         ? "Save floor"
                                                     : "Save bench";
    if (button_at_end(ui, row, BUTTON(label, 's', "save"))) {
        details_dialog_save(shop, editor);
    }
    if (LENGTH(shop->blueprints.deletions) &&
        (button_at_end(ui, row, BUTTON("Undo delete", 'z', "undo delete")) ||
         ui_key(ui, UI_KEY_CTRL | 'z', NULL))) {
        undo_delete(shop);
    }
}

static void take_paste(workshop *shop) {
    const char *pasted = ui_take_paste(shop->ui);
    if (pasted && !import_pasted(shop, pasted)) {
        ui_field *search = &shop->library.search;
        text_printable(search->text, sizeof search->text,
                       ui_format(shop->ui, "%.*s", (int)strcspn(pasted, "\r\n"), pasted));
    }
}

void library_page_draw(workshop *shop, ui_rect body) {
    ui_context *ui = shop->ui;
    take_paste(shop);
    ui_rect top = ui_take_top(ui, &body, ui_target_size(ui, 1, 36));
    ui_rect bottom = row_below(ui, &body);
    int skipped = LENGTH(shop->blueprints.damaged);
    const char *title = ui_format(ui, "Blueprints: %d%s", LENGTH(shop->blueprints.entries),
                                  skipped ? ui_format(ui, ", %d skipped", skipped) : "");
    ui_rect list = ui_panel(ui, ui_left_pane(ui, &body, body.width * 9 / 20, 200), title);

    bool activated;
    library_entry *entry = draw_list(shop, list, &activated);
    draw_panel(shop, body, entry);
    ui_rect search = ui_cut_left(&top, ui_size_or(ui, 26, 340, 130));
    draw_search(&shop->library, ui, search, list);
    draw_additions(shop, &top);
    if (entry && !entry->damage) {
        draw_actions(shop, bottom, entry, activated);
    }
}
