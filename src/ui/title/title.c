#include "ui/title/title.h"

#include "scenes/jar_scene.h"
#include "scenes/sprites.h"

const char *title_last_played(ui_context *ui, const career_listing *career) {
    return career->idle_seconds < 60
               ? "played just now"
               : ui_format(ui, "played %s ago", duration_text(ui, career->idle_seconds / 60 * 60));
}

static game_link *draw_naming(title_screen *self, ui_context *ui, game_lobby *lobby,
                              ui_rect *area) {
    ui_line(ui, area, UI_MUTED | UI_CENTER, "What is your name, captain?");
    ui_cut_top(area, ui_size(ui, 0, 8));
    ui_rect row = row_above(ui, area);
    ui_rect any = ui_take_right(ui, &row, ui_size(ui, 12, 110));
    if (ui_text_field(ui, row, &self->name, "Your name")) {
        self->refusal.text[0] = '\0';
    }
    if (ui_button(ui, any, BUTTON("Pick one"))) { // so that a mouse alone can start
        static const char *const names[] = {"Pip", "Juno", "Wren", "Ozzie", "Clover"};
        self->name = (ui_field){""};
        text_copy(self->name.text, sizeof self->name.text, names[ui_now(ui) % COUNT_OF(names)]);
    }
    ui_cut_top(area, ui_size(ui, 1, 0));
    bool start = button_above(ui, area, ENTER_BUTTON("Start a career", "start"));
    if (ui_key(ui, UI_KEY_ESCAPE, lobby->career_count ? "back" : "quit")) {
        *self = (title_screen){.quitting = lobby->career_count == 0};
    }
    return start ? lobby->start(lobby, self->name.text, &self->refusal) : NULL;
}

static bool draw_careers(title_screen *self, ui_context *ui, const game_lobby *lobby,
                         ui_rect *area) {
    static const ui_column columns[] = {{NULL, 12, 1}, {NULL, 22, 0, UI_RIGHT}};
    if (lobby->career_count == 1) {
        // Apart, so that a name written from right to left can't turn the whole line round.
        ui_line(ui, area, UI_STRONG | UI_CENTER, "%s", lobby->careers[0].name);
        ui_line(ui, area, UI_MUTED | UI_CENTER, "%s", title_last_played(ui, &lobby->careers[0]));
        ui_cut_top(area, ui_size(ui, 1, 8));
        return false;
    }
    ui_rect box = ui_top_pane(ui, area, MIN(lobby->career_count, 3) * ui_sizes(ui)->table_row);
    ui_table table = BEGIN_TABLE(ui, box, &self->careers, columns, lobby->career_count);
    for (int row = table.first; row < table.end; row++) {
        ui_cell(&table, row, 0, UI_STRONG, "%s", lobby->careers[row].name);
        ui_cell(&table, row, 1, UI_MUTED, "%s", title_last_played(ui, &lobby->careers[row]));
    }
    return table.activated;
}

static game_link *draw_choices(title_screen *self, ui_context *ui, game_lobby *lobby,
                               ui_rect *area) {
    bool resume = draw_careers(self, ui, lobby, area);
    resume |= button_above(ui, area, ENTER_BUTTON("Continue", "continue"));
    if (lobby->can_start && button_above(ui, area, BUTTON("New career", 'n', "new career"))) {
        *self = (title_screen){.naming = true};
    }
    if (ui_key(ui, 'q', "quit")) {
        ui_quit(ui);
    }
    self->quitting |= ui_key(ui, UI_KEY_ESCAPE, NULL);
    // One event may run several frames, and only the last is painted.
    if (self->opening ? ui_now(ui) == self->prepared_at : !resume) {
        return NULL;
    }
    self->prepared_at = ui_now(ui);
    self->opened_permille = lobby->prepare(lobby, self->careers.selected);
    self->opening = self->opened_permille < LOBBY_PREPARED;
    if (self->opening) {
        return NULL;
    }
    game_link *link = lobby->resume(lobby, self->careers.selected, &self->refusal);
    backup_listing backups[LOBBY_MAX_BACKUPS];
    if (!link && lobby->list_backups(lobby, self->careers.selected, backups)) {
        reason_set(&self->refusal, "%s Saves%s has its backups.", self->refusal.text,
                   ui_is_compact(ui) ? "" : " (F7)");
    }
    return link;
}

// By function keys, since letters may be going to the name.
static void draw_links(title_screen *self, ui_context *ui, ui_rect box) {
    static const struct {
        nav_target leads_to;
        ui_button_spec button;
        sprite_id picture;
    } links[] = {{NAV_NONE, {"Play online", UI_KEY_F1, "online"}, SPRITE_THING_WORLD},
                 {NAV_ACADEMY, {"Academy", UI_KEY_F1 + 1, "academy"}, SPRITE_THING_BOOK},
                 {NAV_CHALLENGES, {"Challenges", UI_KEY_F1 + 2, "challenges"}, SPRITE_THING_TROPHY},
                 {NAV_WORKSHOP, {"Workshop", UI_KEY_F1 + 3, "workshop"}, SPRITE_THING_BRICKS},
                 {NAV_COMMUNITY, {"Community", UI_KEY_F1 + 4, "community"}, SPRITE_THING_TELESCOPE},
                 {NAV_SETTINGS, {"Settings", UI_KEY_F1 + 5, "settings"}, SPRITE_THING_GEAR},
                 {NAV_SAVES, {"Saves", UI_KEY_F1 + 6, "saves"}, SPRITE_THING_TIN},
                 {NAV_DAILY, {"Daily", UI_KEY_CTRL | 'd', "daily puzzle"}, SPRITE_THING_CLOCK}};
    int pitch = ui_is_compact(ui) ? box.width / (ui_is_narrow(ui) ? 3 : COUNT_OF(links))
                                  : ui_size(ui, 19, 154);
    int across = MAX(box.width / pitch, 1);
    ui_rect row = {0};
    for (int i = 0; i < COUNT_OF(links); i++) {
        if (i % across == 0) {
            row = row_above(ui, &box);
            row = ui_centered(row, MIN(across, COUNT_OF(links) - i) * pitch, row.height);
        }
        ui_rect place = ui_inset(ui_cut_left(&row, pitch), ui_size(ui, 1, 5), 0);
        int side = ui_size_or(ui, 0, 52, 0);
        ui_sprite(ui, (ui_rect){place.x, place.y - side, place.width, side},
                  (sprite_look){links[i].picture});
        if (ui_button(ui, place, links[i].button)) {
            self->leaving = links[i].leads_to;
            self->choosing_online = self->leaving == NAV_NONE;
        }
    }
}

static void draw_online_choice(title_screen *self, ui_context *ui) {
    static const struct {
        nav_target leads_to;
        ui_button_spec button;
        const char *about;
    } ways[] = {{NAV_RANKED,
                 {"Ranked career", 'r', "ranked career"},
                 "Play alone, online or not. A server replays your play, and ranks your wealth."},
                {NAV_SHARED_WORLDS,
                 {"Shared world", 'w', "shared world"},
                 "Trade in one solar system with friends, on a server that keeps it running."}};
    ui_rect area = ui_begin_dialog(ui, "Play online", ui_size(ui, 46, 420), ui_size(ui, 7, 200));
    for (int i = 0; i < COUNT_OF(ways); i++) {
        if (button_above(ui, &area, ways[i].button)) {
            self->leaving = ways[i].leads_to;
        }
        ui_paragraph(ui, &area, UI_SMALL | UI_MUTED, ways[i].about);
        ui_cut_top(&area, ui_size(ui, 1, 14));
    }
    self->choosing_online = !ui_end_dialog(ui) && !self->leaving;
}

// Esc leads here from every menu, so one too many must not end the game.
static void draw_quit_question(title_screen *self, ui_context *ui) {
    ui_rect area =
        ui_begin_dialog(ui, "Quit Starjar?", ui_size(ui, 36, 360), ui_sizes(ui)->control);
    dialog_answer given = confirm_buttons(ui, area, ENTER_BUTTON("Quit", "quit"));
    if (given.accepted || ui_key(ui, 'q', NULL)) {
        ui_quit(ui);
    }
    self->quitting = !ui_end_dialog(ui) && !given.cancelled;
}

static void draw_opening(title_screen *self, ui_context *ui, game_lobby *lobby) {
    ui_rect area = ui_begin_dialog(ui, "Opening", ui_size(ui, 52, 480), ui_size(ui, 4, 120));
    ui_meter(ui, &area, lobby->careers[self->careers.selected].name,
             ui_format(ui, "%d%%", self->opened_permille / 10), UI_ACCENT,
             fraction_done(self->opened_permille, LOBBY_PREPARED));
    bool cancelled = button_below(ui, &area, BUTTON("Cancel", 'c', "cancel"));
    if (ui_end_dialog(ui) || cancelled) {
        self->opening = false;
        lobby->refresh(lobby);
    }
    ui_wake_in(ui, 0);
}

game_link *title_draw(title_screen *self, ui_context *ui, game_lobby *lobby) {
    ui_rect screen = ui_screen(ui);
    ui_key_bar(ui, &screen);
    ui_begin_scroll(ui, &screen, "title");
    screen =
        ui_inset(screen, -ui_size_or(ui, 0, 0, 8), -ui_size_or(ui, 0, 0, 8)); // the sky fills it
    jar_look emblem = {0xC98A3C, 0xD64541, 0xFFF4DC, "STARJAR", "feeding the stars"};
    ui_rect below = ui_title_backdrop(ui, screen, emblem, "Starjar",
                                      "A jar of peanut butter and a small ship.");
    below = ui_inset(below, ui_size_or(ui, 0, 0, 12), 0);
    ui_rect links = ui_cut_bottom(&below, ui_size_or(ui, 3, 56, ui_is_narrow(ui) ? 164 : 56));
    if (!ui_is_compact(ui)) {
        links = (ui_rect){screen.x, links.y, screen.width, links.height};
    }
    ui_need_height(ui, below, ui_size(ui, 0, 150));
    ui_rect menu = ui_centered(below, ui_size(ui, 40, 400), below.height);
    game_link *chosen = self->naming || lobby->career_count == 0
                            ? draw_naming(self, ui, lobby, &menu)
                            : draw_choices(self, ui, lobby, &menu);
    draw_links(self, ui, links);
    ui_rect rest = {below.x, menu.y, below.width, menu.height};
    rest = ui_inset(rest, ui_size_or(ui, 2, 20, 0), 0);
    if (self->refusal.text[0]) {
        ui_paragraph(ui, &rest, UI_BAD | UI_CENTER, self->refusal.text);
    } else if (lobby->career_count) {
        storage_note(ui, &rest, "Saves has Export.");
    }
    if (self->choosing_online) {
        draw_online_choice(self, ui);
    }
    if (self->opening) {
        draw_opening(self, ui, lobby);
    } else if (self->quitting) {
        draw_quit_question(self, ui);
    }
    return chosen;
}
