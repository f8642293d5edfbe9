// The title screen's page for looking after careers: backups, export, import and deletion.
#include "platform/clock.h"
#include "platform/exchange.h"
#include "platform/paths.h"
#include "scenes/counters.h"
#include "scenes/jar_scene.h"
#include "ui/core/pictured.h"
#include "ui/title/title.h"
#include "widgets/clipboard.h"

typedef enum { ASK_NOTHING, ASK_BACKUP, ASK_EXPORT, ASK_IMPORT, ASK_DELETE } question;

struct saves_page {
    game_lobby *lobby;
    ui_table_state careers, backups;
    backup_listing listed[LOBBY_MAX_BACKUPS];
    int listed_count, listed_for; // the career that they belong to; -1 when they are stale
    question asking;
    ui_field path;
    reason refusal;
};

saves_page *saves_page_open(game_lobby *lobby, int selected) {
    saves_page *self = NEW(saves_page);
    *self = (saves_page){lobby, {selected}, .listed_for = -1};
    return self;
}

static const char *chosen_name(const saves_page *self) {
    return self->lobby->careers[self->careers.selected].name;
}

static void ask(saves_page *self, question what) {
    self->asking = what;
    self->refusal.text[0] = '\0';
    self->path = (ui_field){""};
    self->backups = (ui_table_state){0};
    if (what == ASK_EXPORT) {
        text_copy(self->path.text, sizeof self->path.text,
                  exchange_suggest(chosen_name(self), "starjar").text);
    }
}

// The list is sorted afresh after every change, so the choice is kept by name.
static void keep_choice(saves_page *self, const char *name) {
    self->careers.selected = 0;
    self->listed_for = -1;
    for (int i = 0; i < self->lobby->career_count; i++) {
        if (text_equal(self->lobby->careers[i].name, name)) {
            self->careers.selected = i;
        }
    }
}

static bool answer(saves_page *self, ui_context *ui) {
    game_lobby *lobby = self->lobby;
    int index = self->careers.selected;
    const char *name = self->asking == ASK_IMPORT ? "" : ui_format(ui, "%s", chosen_name(self));
    file_path path = path_as_typed(self->path.text);
    int64_t made_ms = self->listed[self->backups.selected].made_ms;
    bool done = false;
    const char *news = NULL;
    if (self->asking == ASK_BACKUP) {
        done = lobby->restore(lobby, index, made_ms, &self->refusal);
        news = ui_format(ui, "Restored %s to %s.", name, date_local(made_ms).text);
    } else if (self->asking == ASK_EXPORT) {
        done = lobby->export_to(lobby, index, path.text, &self->refusal);
        news = ui_format(ui, "Exported to %s.", self->path.text);
    } else if (self->asking == ASK_IMPORT) {
        formatted imported = {""};
        done = lobby->import_from(lobby, path.text, &imported, &self->refusal);
        name = ui_format(ui, "%s", imported.text);
        news = ui_format(ui, "Imported %s.", name);
    } else {
        done = lobby->remove(lobby, index, &self->refusal);
        news = ui_format(ui, "Deleted %s.", name);
    }
    keep_choice(self, name);
    if (done) {
        ui_toast(ui, UI_GOOD, "%s", news);
    }
    return done;
}

// A browser has its own picker and its own downloads, so there is no path to ask for.
static void begin(saves_page *self, ui_context *ui, question what) {
    if (what == ASK_IMPORT && !exchange_is_by_path()) {
        exchange_pick(".starjar");
        return;
    }
    ask(self, what);
    if (what == ASK_EXPORT && !exchange_is_by_path()) {
        if (!answer(self, ui)) {
            ui_toast(ui, UI_BAD, "%s", self->refusal.text);
        }
        self->asking = ASK_NOTHING;
    }
}

void saves_page_export(saves_page *self, ui_context *ui) {
    begin(self, ui, ASK_EXPORT);
}

static void import_dropped(saves_page *self, ui_context *ui) {
    const char *dropped = ui_take_file(ui);
    reason why;
    formatted name;
    if (dropped && self->lobby->import_from(self->lobby, dropped, &name, &why)) {
        keep_choice(self, name.text);
        ui_toast(ui, UI_GOOD, "Imported %s.", name.text);
    } else if (dropped) {
        ui_toast(ui, UI_BAD, "%s", why.text);
    }
}

static bool draw_backups(saves_page *self, ui_context *ui, ui_rect box, ui_table_state *state) {
    static const ui_column columns[] = {
        {"Made", 16, 1}, {"Age", 14, 0, UI_RIGHT}, {"Size", 8, 0, UI_RIGHT, 1}};
    ui_table table = BEGIN_TABLE(ui, box, state, columns, self->listed_count);
    for (int row = table.first; row < table.end; row++) {
        const backup_listing *one = &self->listed[row];
        int64_t minutes = MAX(clock_calendar_ms() - one->made_ms, 0) / 60000;
        ui_cell(&table, row, 0, UI_STRONG, "%s", date_local(one->made_ms).text);
        ui_cell(&table, row, 1, UI_BODY, "%s", minutes ? duration_text(ui, minutes * 60) : "new");
        ui_sort_by_value(&table, row, 1, (double)minutes);
        ui_cell(&table, row, 2, UI_MUTED, "%s kB", count_text(ui, one->bytes / 1000));
    }
    return table.activated;
}

static void draw_question(saves_page *self, ui_context *ui) {
    static const struct {
        const char *title, *about, *button;
    } forms[] = {
        [ASK_BACKUP] = {"Restore a backup",
                        "The career as it is now becomes a backup too, so this can be undone. "
                        "The time since then is paid as time away.",
                        "Restore"},
        [ASK_EXPORT] = {"Export", "One file holds the whole career, for any computer.", "Export"},
        [ASK_IMPORT] = {"Import", "Type or drop the path of a .starjar file. It is copied in.",
                        "Import"},
        [ASK_DELETE] = {"Delete this career?",
                        "Its file moves to the folder \"deleted\" among your saves, and can be "
                        "imported from there.",
                        "Delete"}};
    const ui_metrics *sizes = ui_sizes(ui);
    const char *about =
        self->asking == ASK_DELETE && !exchange_is_by_path()
            ? "It is gone for good, with its backups. Export it first to keep a copy."
            : forms[self->asking].about;
    int width = ui_size(ui, 62, 560);
    int inner =
        self->asking == ASK_BACKUP ? (MIN(self->listed_count, 8) + 1) * sizes->row : sizes->control;
    int words =
        ui_paragraph_height(ui, width, UI_SMALL, about) +
        (*self->refusal.text ? ui_paragraph_height(ui, width, UI_BAD, self->refusal.text) : 0);
    ui_rect area = ui_begin_dialog(ui, forms[self->asking].title, width,
                                   inner + words + sizes->control + ui_size(ui, 2, 40));
    ui_rect buttons = row_below(ui, &area);
    ui_rect box = ui_top_pane(ui, &area, inner);
    bool agreed = false;
    if (self->asking == ASK_BACKUP) {
        agreed = draw_backups(self, ui, box, &self->backups);
    } else if (self->asking == ASK_DELETE) {
        ui_text(ui, box, UI_STRONG, "%s", chosen_name(self));
    } else if (ui_text_field(ui, box, &self->path, "~/Downloads/Pip.starjar")) {
        self->refusal.text[0] = '\0';
    }
    ui_cut_top(&area, ui_size(ui, 1, 0));
    ui_paragraph(ui, &area, UI_SMALL | UI_MUTED, about);
    ui_paragraph(ui, &area, UI_BAD, self->refusal.text);
    dialog_answer given =
        confirm_buttons(ui, buttons, ENTER_BUTTON(forms[self->asking].button, NULL));
    if (ui_end_dialog(ui) || given.cancelled || ((agreed || given.accepted) && answer(self, ui))) {
        self->asking = ASK_NOTHING;
    }
}

// Preserves in a pantry, each with its captain's name on the label.
static void draw_jars(saves_page *self, ui_context *ui, ui_rect box) {
    const game_lobby *lobby = self->lobby;
    ui_point size = {ui_size(ui, 0, 190), ui_size(ui, 0, 150)};
    ui_line(ui, &box, UI_HEADING | UI_CENTER, "Your careers");
    ui_tiles tiles = ui_begin_tiles(ui, box, &self->careers, size, lobby->career_count);
    ui_shelves(ui, &tiles);
    for (int i = tiles.first; i < tiles.end; i++) {
        const career_listing *career = &lobby->careers[i];
        ui_rect place =
            ui_shelf_place(ui, ui_tile_box(&tiles, i), career->name, i == self->careers.selected,
                           UI_MUTED, title_last_played(ui, career));
        ui_jar_picture(
            ui, place,
            (jar_look){0xC98A3C, ui_color_by_name(career->name), 0xFFF4DC, career->name});
    }
    ui_tiles_take_sideways(ui, &tiles, &self->careers);
}

static void draw_careers(saves_page *self, ui_context *ui, ui_rect box) {
    static const ui_column columns[] = {{"Career", 12, 1}, {"", 24, 0, UI_RIGHT}};
    const game_lobby *lobby = self->lobby;
    if (lobby->career_count && page_is_pictured(ui)) {
        draw_jars(self, ui, box);
        return;
    }
    ui_rect area = ui_panel(ui, box, "Your careers");
    if (lobby->career_count == 0) {
        ui_empty_note(ui, area,
                      "There are no careers here yet. Import one, or go back and start one.");
        return;
    }
    ui_table table = BEGIN_TABLE(ui, area, &self->careers, columns, lobby->career_count);
    for (int row = table.first; row < table.end; row++) {
        ui_cell(&table, row, 0, UI_STRONG, "%s", lobby->careers[row].name);
        ui_cell(&table, row, 1, UI_MUTED, "%s", title_last_played(ui, &lobby->careers[row]));
    }
}

static void draw_actions(saves_page *self, ui_context *ui, ui_rect row) {
    const char *none = self->lobby->career_count ? NULL : "No career";
    const struct {
        question asks;
        ui_button_spec button;
    } actions[] = {
        {ASK_BACKUP, {"Restore", 'r', "restore", self->listed_count ? NULL : "No backups"}},
        {ASK_EXPORT, {"Export", 'e', "export", none}},
        {ASK_IMPORT, {"Import", 'i', "import"}},
        {ASK_DELETE, {"Delete", 'd', "delete", none}}};
    for (int i = 0; i < COUNT_OF(actions); i++) {
        if (button_in_column(ui, row, i, COUNT_OF(actions), actions[i].button)) {
            begin(self, ui, actions[i].asks);
        }
    }
}

static const char *describe_backups(const saves_page *self, ui_context *ui) {
    const char *how = "The game makes one as you open a career, and every 15 minutes of play. It "
                      "keeps the newest four, and one for each of four earlier days.";
    return self->listed_count
               ? ui_format(ui, "%s has %d, the newest from %s. %s", chosen_name(self),
                           self->listed_count, date_local(self->listed[0].made_ms).text, how)
               : ui_format(ui, "None yet. %s", how);
}

bool saves_page_draw(saves_page *self, ui_context *ui, game_link **link) {
    game_lobby *lobby = self->lobby;
    import_dropped(self, ui);
    ui_page page = ui_begin_page(ui, "Starjar Saves");
    page_draw_scenery(ui, &page.body, (sprite_look){SPRITE_BOARDS, {0x2A5058}});
    storage_note(ui, &page.body, "Export a copy now and then.");
    ui_rect area = ui_centered(page.body, MIN(page.body.width, ui_size(ui, 90, 820)),
                               MIN(page.body.height, ui_size(ui, 24, 560)));
    ui_rect buttons = row_below(ui, &area);
    ui_rect notes = ui_bottom_pane(ui, &area, ui_panel_height(ui, ui_size(ui, 3, 70)));
    reason why;
    if (lobby->career_count &&
        button_below(ui, &area, BUTTON("Play", 'p', "play", .primary = true))) {
        *link = lobby->resume(lobby, self->careers.selected, &why);
        if (!*link) {
            ui_toast(ui, UI_BAD, "%s", why.text);
        }
    }
    draw_careers(self, ui, area);
    if (self->listed_for != self->careers.selected) {
        self->listed_for = self->careers.selected;
        self->listed_count =
            lobby->career_count ? lobby->list_backups(lobby, self->listed_for, self->listed) : 0;
    }
    notes = ui_panel(ui, notes, "Backups");
    ui_paragraph(ui, &notes, UI_SMALL | UI_MUTED, describe_backups(self, ui));
    draw_actions(self, ui, buttons);
    bool leave = ui_key(ui, UI_KEY_ESCAPE, "back");
    if (self->asking) {
        draw_question(self, ui);
    }
    return !leave && !*link;
}
