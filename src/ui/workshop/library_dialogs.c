// Blueprints on their way into the library and out of it: naming, importing and exporting.
#include "factory/share_code.h"
#include "platform/clock.h"
#include "platform/exchange.h"
#include "ui/blueprints/library.h"
#include "ui/workshop/internal.h"

enum { POLL_MS = 100 };

static bool picture_export_start(picture_export *self, const char *code, const char *path,
                                 reason *why) {
    if (self->renderer) {
        return REFUSE(why, "The last picture is still being drawn. Try again in a moment.");
    }
    file_path program = program_path("starjar-render");
    const char *fixed[] = {program.text, "render", "-", "-o", path};
    const char **arguments = NEW_ARRAY(const char *, COUNT_OF(fixed) + 2 * self->pack_count + 1);
    memcpy(arguments, fixed, sizeof fixed);
    for (int i = 0; i < self->pack_count; i++) {
        arguments[COUNT_OF(fixed) + 2 * i] = "--pack";
        arguments[COUNT_OF(fixed) + 2 * i + 1] = self->packs[i];
    }
    self->renderer = child_start(arguments, code, why);
    text_copy(self->path.text, sizeof self->path.text, path);
    free(arguments);
    return self->renderer != NULL;
}

static const char *after(const char *text, const char *prefix) {
    return text_starts_with(text, prefix) ? text + strlen(prefix) : text;
}

void picture_export_watch(picture_export *self, ui_context *ui) {
    if (!self->renderer) {
        return;
    }
    reason why;
    child_state state = child_poll(self->renderer, &why);
    if (state == CHILD_RUNNING) {
        ui_wake_in(ui, POLL_MS);
        return;
    }
    if (state == CHILD_SUCCEEDED) {
        ui_toast(ui, UI_GOOD, "Wrote %s", self->path.text);
    } else {
        ui_toast(ui, UI_BAD, "No picture was made. %s",
                 after(after(why.text, "starjar: "), "Standard input: "));
    }
    picture_export_close(self);
}

void picture_export_close(picture_export *self) {
    child_free(self->renderer);
    self->renderer = NULL;
}

static blueprint_form *open_form(workshop *shop, workshop_dialog dialog, const char *title) {
    design_free(&shop->form.draft.design);
    shop->form = (blueprint_form){.data = shop->data};
    text_copy(shop->form.title, sizeof shop->form.title, title);
    shop->dialog = dialog;
    return &shop->form;
}

static void fill(ui_field *field, const char *text) {
    *field = (ui_field){0};
    text_copy(field->text, sizeof field->text, text);
}

static void hold_copy(blueprint_form *form, const library_entry *entry) {
    form->entry = entry->id;
    form->draft = entry->plan;
    form->data = entry->rules.data;
    form->draft.design = design_copy(&entry->plan.design);
}

// Gives the row for its buttons, and leaves `area` with room for `rows` fields and some words.
static ui_rect begin_form(workshop *shop, int rows, ui_rect *area) {
    ui_context *ui = shop->ui;
    int width = ui_size(ui, 66, 600);
    const char *refusal = shop->form.refusal.text;
    int words = *refusal ? ui_paragraph_height(ui, width, UI_BAD, refusal) : 0;
    *area = ui_begin_dialog(ui, shop->form.title, width,
                            rows * ui_size(ui, 2, 54) + ui_size(ui, 4, 100) + words);
    ui_rect buttons = row_below(ui, area);
    ui_rect complaint = ui_cut_bottom(area, words);
    ui_paragraph(ui, &complaint, UI_BAD, refusal);
    return buttons;
}

static void end_form(workshop *shop, ui_rect buttons, bool done) {
    if (end_with_cancel(shop->ui, buttons) || done) {
        shop->dialog = DIALOG_NONE;
    }
}

static void draw_field(ui_context *ui, ui_rect *area, const char *label, ui_field *field,
                       const char *placeholder) {
    ui_text_field(ui, labelled_row(ui, area, ui_size(ui, 12, 104), label), field, placeholder);
}

void details_dialog_save(workshop *shop, const floor_editor *from) {
    factory_design design = editor_copy(from);
    if (!design.parts) {
        ui_toast(shop->ui, UI_WARNING, "There is nothing to save: build something first.");
        return;
    }
    const puzzle_def *puzzle = shop->visit->puzzle;
    bool from_floor = from == shop->visit->floor;
    if (from_floor && puzzle && LENGTH(design.parts) == LENGTH(editor_design(from)->parts)) {
        design_free(&design);
        design = design_copy(editor_design(from)); // a solution must keep its place on the map
    } else if (from_floor) {
        design.caps =
            (design_caps){.rules = design.caps.rules}; // a plot's free power is no part of a design
    }
    design_suggest_name(shop->data, &design);
    ui_field last_author = shop->form.author;
    blueprint_form *form = open_form(shop, DIALOG_DETAILS, "Save as a blueprint");
    form->draft.design = design;
    text_copy(form->draft.challenge, sizeof form->draft.challenge, puzzle ? puzzle->id : "");
    fill(&form->author, shop->visit->author ? shop->visit->author : last_author.text);
}

void details_dialog_edit(workshop *shop, const library_entry *entry) {
    blueprint_form *form = open_form(shop, DIALOG_DETAILS, "Rename and describe");
    hold_copy(form, entry);
    fill(&form->name, entry->plan.design.name);
    fill(&form->author, entry->plan.author);
    fill(&form->description, entry->plan.description);
}

static bool store_details(workshop *shop) {
    blueprint_form *form = &shop->form;
    blueprint *plan = &form->draft;
    const char *name = form->name.text + strspn(form->name.text, " ");
    if (*name) {
        text_copy(plan->design.name, sizeof plan->design.name, name);
    }
    text_copy(plan->author, sizeof plan->author, form->author.text);
    // A description from a file may be longer than a field holds, and stays whole unless edited.
    ui_field untouched;
    fill(&untouched, plan->description);
    if (!text_equal(untouched.text, form->description.text)) {
        text_copy(plan->description, sizeof plan->description, form->description.text);
    }
    library_entry *old = library_find(&shop->blueprints, form->entry);
    const library_entry *entry =
        old ? library_replace(&shop->blueprints, old, form->data, plan, &form->refusal)
            : library_add(&shop->blueprints, form->data, plan, &form->refusal);
    if (entry) {
        library_page_choose(shop, entry);
        ui_toast(shop->ui, UI_GOOD, "Saved %s in your blueprints.", plan->design.name);
    }
    return entry != NULL;
}

void details_dialog_draw(workshop *shop) {
    ui_context *ui = shop->ui;
    blueprint_form *form = &shop->form;
    ui_rect area, buttons = begin_form(shop, 3, &area);
    draw_field(ui, &area, "Name", &form->name, form->draft.design.name);
    draw_field(ui, &area, "Author", &form->author, "Anonymous");
    draw_field(ui, &area, "Description", &form->description, "What is it good for?");
    ui_paragraph(ui, &area, UI_SMALL | UI_MUTED,
                 ui_format(ui, "Parts: %s. Its scores and tags are measured for you.",
                           count_text(ui, LENGTH(form->draft.design.parts))));
    bool saved = button_in_row(ui, &buttons, ENTER_BUTTON("Save", "save")) && store_details(shop);
    end_form(shop, buttons, saved);
}

void import_dialog_open(workshop *shop) {
    open_form(shop, DIALOG_IMPORT, "Import a blueprint");
}

static void refuse_import(workshop *shop, const reason *why) {
    if (shop->dialog == DIALOG_NONE) {
        import_dialog_open(shop);
    }
    if (shop->dialog == DIALOG_IMPORT) {
        shop->form.refusal = *why;
    } else {
        ui_toast(shop->ui, UI_BAD, "Not imported. %s", why->text);
    }
}

void import_carry_on(workshop *shop, int64_t until_ms) {
    int count = LENGTH(shop->blueprints.entries);
    library_entry *entry = NULL;
    reason why;
    while (shop->import.reading) {
        work_state state = import_step(&shop->import, &shop->blueprints, &entry, &why);
        if (state == WORK_FAILED) {
            refuse_import(shop, &why);
        } else if (state == WORK_BUSY && clock_steady_ms() >= until_ms) {
            return;
        }
    }
    if (entry) {
        library_page_choose(shop, entry);
        ui_toast(shop->ui, UI_GOOD,
                 LENGTH(shop->blueprints.entries) > count ? "Imported %s." : "You already have %s.",
                 entry->plan.design.name);
    }
}

// `why` says why there is no reading, if so.
static void start_import(workshop *shop, blueprint_reading *reading, const reason *why) {
    import_carry_on(shop, INT64_MAX); // any earlier one
    if (!reading) {
        refuse_import(shop, why);
        return;
    }
    shop->import.reading = reading;
    shop->form.refusal.text[0] = '\0';
    import_carry_on(shop, 0);
    if (!*shop->form.refusal.text) { // a later refusal opens it again
        shop->dialog = DIALOG_NONE;
    }
}

bool import_pasted(workshop *shop, const char *text) {
    // A terminal pastes the path of a file that is dropped on it.
    file_path path = path_as_typed(text);
    bool is_file = path_is_absolute(path.text) && file_exists(path.text);
    if (!is_file && !share_code_is_in(text) && !strchr(text, '{')) {
        return false;
    }
    reason why;
    if (!is_file && custom_is_in(text, CUSTOM_MAX_BYTES)) {
        ui_toast(shop->ui, UI_WARNING,
                 "That is a challenge. Paste it under Challenges, on the title screen.");
        return true;
    }
    start_import(shop, is_file ? reading_of_file(path.text, &why) : reading_of_text(text, &why),
                 &why);
    return true;
}

static void import_typed(workshop *shop) {
    blueprint_form *form = &shop->form;
    file_path path = path_as_typed(form->path.text);
    if (!*path.text) {
        reason_set(&form->refusal, "Paste a share code, or give the name of a file.");
    } else if (file_exists(path.text) || !import_pasted(shop, form->path.text)) {
        reason why;
        start_import(shop, reading_of_file(path.text, &why), &why);
    }
}

static void import_clipboard(workshop *shop, const char *pasted) {
    const char *line = ui_format(shop->ui, "%.*s", (int)strcspn(pasted, "\r\n"), pasted);
    if (!*pasted) {
        reason_set(&shop->form.refusal, "The clipboard holds no text.");
    } else if (file_exists(path_as_typed(line).text) || !import_pasted(shop, pasted)) {
        text_printable(shop->form.path.text, sizeof shop->form.path.text, line);
    }
}

void import_dialog_draw(workshop *shop) {
    ui_context *ui = shop->ui;
    ui_rect area, buttons = begin_form(shop, 1, &area);
    bool by_path = exchange_is_by_path();
    const char *pasted = ui_take_paste(ui);
    if (pasted && by_path) {
        import_clipboard(shop, pasted);
    } else if (pasted && !import_pasted(shop, pasted)) {
        reason_set(&shop->form.refusal, "That is neither a share code nor a design in JSON.");
    }
    if (by_path) {
        draw_field(ui, &area, "File", &shop->form.path, "~/Downloads/design.txt");
    }
    ui_paragraph(
        ui, &area, UI_SMALL | UI_MUTED,
        ui_format(ui, "Paste a share code now, or %s a file that holds one, or a design in JSON.",
                  by_path ? "name" : "choose"));
    if (button_in_row(ui, &buttons, ENTER_BUTTON("Import file", "import"))) {
        by_path ? import_typed(shop) : exchange_pick(".txt,.json");
    }
    if (button_in_row(ui, &buttons, BUTTON("Paste", UI_KEY_CTRL | 'v', "paste")) &&
        !ui_request_paste(ui)) {
        reason_set(&shop->form.refusal, "Use your terminal's own paste, often Ctrl+Shift+V.");
    }
    end_form(shop, buttons, false);
}

void export_dialog_open(workshop *shop, const library_entry *entry) {
    blueprint_form *form = open_form(shop, DIALOG_EXPORT, "Export to a file");
    hold_copy(form, entry);
    fill(&form->path, exchange_suggest(entry->plan.design.name, "txt").text);
}

enum { AS_CODE, AS_JSON, AS_PNG, AS_SVG, AS_GIF, EXPORT_KINDS };
static const char *const extensions[EXPORT_KINDS] = {".txt", ".json", ".png", ".svg", ".gif"};

static int export_kind_of(const char *path) {
    const char *extension = strrchr(path, '.');
    for (int kind = 0; extension && kind < EXPORT_KINDS; kind++) {
        if (text_same_name(extension, extensions[kind])) {
            return kind;
        }
    }
    return AS_CODE;
}

// The file's name alone decides what it gets, so choosing a kind changes the name.
static void choose_export_kind(ui_context *ui, ui_rect *area, ui_field *path) {
    static const char *const names[EXPORT_KINDS] = {"Code", "JSON", "PNG", "SVG", "GIF"};
    static const char *const about[EXPORT_KINDS] = {
        "The share code, to paste into a message.", "The design in JSON, to read or edit.",
        "A picture, with its name and scores.", "A picture that stays sharp at any size.",
        "A loop of it running, with its name and scores."};
    ui_rect row = labelled_row(ui, area, ui_size(ui, 12, 104), "As");
    int kind = export_kind_of(path_as_typed(path->text).text);
    int offered = exchange_is_by_path() ? EXPORT_KINDS : AS_GIF; // a browser's game makes no GIF
    kind = MIN(kind, offered - 1);
    if (ui_choice(ui, row, names, offered, &kind, UI_KEY_CTRL | 'f', "format")) {
        const char *dot = strrchr(path_name(path->text), '.');
        int stem = dot ? (int)(dot - path->text) : (int)strlen(path->text);
        fill(path, ui_format(ui, "%.*s%s", stem, path->text, extensions[kind]));
    }
    ui_paragraph(ui, area, UI_SMALL | UI_MUTED, about[kind]);
}

static bool export_file(workshop *shop) {
    blueprint_form *form = &shop->form;
    file_path path = path_as_typed(form->path.text);
    if (!*path.text || file_exists(path.text)) {
        return REFUSE(&form->refusal, "%s%sGive the name of a new file.", path.text,
                      *path.text ? " is there already. " : "");
    }
    int kind = export_kind_of(path.text);
    if (!exchange_is_by_path() && (kind == AS_GIF || strchr(form->path.text, '/'))) {
        return REFUSE(&form->refusal, "%s",
                      kind == AS_GIF ? "Only the desktop's game makes GIFs."
                                     : "The name of a download can't hold a /.");
    }
    char *code = blueprint_to_code(form->data, &form->draft);
    const char *line = ui_format(shop->ui, "%s\n", code);
    free(code);
    if (kind >= AS_PNG) {
        bool started = picture_export_start(&shop->picture, line, path.text, &form->refusal);
        if (started) {
            ui_toast(shop->ui, UI_INFO, "Drawing %s", path.text);
        }
        return started;
    }
    bool written = kind == AS_JSON
                       ? blueprint_file_write(form->data, path.text, &form->draft, &form->refusal)
                       : file_write(path.text, line, strlen(line), &form->refusal);
    if (written) {
        ui_toast(shop->ui, UI_GOOD, "Wrote %s", path.text);
    }
    return written;
}

void export_dialog_draw(workshop *shop) {
    ui_context *ui = shop->ui;
    ui_rect area, buttons = begin_form(shop, 2, &area);
    draw_field(ui, &area, "File", &shop->form.path, NULL);
    choose_export_kind(ui, &area, &shop->form.path);
    bool written =
        button_in_row(ui, &buttons, ENTER_BUTTON("Write file", "write")) && export_file(shop);
    end_form(shop, buttons, written);
}
