#include "ui/core/menu.h"

const char menu_about_fingers[] =
    "Drag a page, a list or a row of tabs to see more. Hold a text that is cut short to read all "
    "of "
    "it, and tap a table's headings to sort it. Whatever has no button is under •••, at the top.\n"
    "On a floor, a tap goes to a tile and a second opens its part. Two fingers pan and zoom.";

void menu_notice(menu_dialog *self, const json_t *event) {
    if (MESSAGE_IS(save_failure, event)) {
        self->unsaved = true;
    } else if (MESSAGE_IS(save_recovered, event)) {
        self->unsaved = false;
    }
}

static void open_help(menu_dialog *self) {
    self->page = MENU_HELP;
    self->first_line = 0;
}

static void draw_help(menu_dialog *self, ui_context *ui, const char *help) {
    int width = ui_dialog_width(ui, 72, 680);
    const char *text =
        ui_format(ui,
                  "%s\n"
                  "Everything can be clicked, the keys at the bottom too. Tab moves between "
                  "controls. {music_pause} pauses the music, {music_skip} skips a tune, F11 fills "
                  "the display and F12 takes a screenshot. The game saves itself as you play.",
                  help);
    text = ui_with_page_keys(
        ui, ui_is_compact(ui) ? ui_format(ui, "%s\n%s", help, menu_about_fingers) : text);
    int height = ui_paragraph_height(ui, width, UI_BODY, text) + ui_size(ui, 1, 24);
    ui_rect area = ui_begin_dialog(ui, "Help", width, height);
    ui_scrolling_text(ui, area, UI_BODY, text, &self->first_line);
    bool done = ui_key(ui, UI_KEY_ENTER, NULL) || ui_key(ui, '?', NULL);
    if (ui_end_dialog(ui) || done) {
        self->page = MENU_CLOSED;
    }
}

static void draw_links(menu_dialog *self, ui_context *ui, ui_rect *area) {
    static const struct {
        nav_target to;
        ui_button_spec button;
    } links[] = {{NAV_TITLE, {"Back to the title", 't', "title"}},
                 {NAV_RANKED, {"Ranking", 'r', "ranking"}},
                 {NAV_COMMUNITY, {"Community", 'c', "community"}}};
    for (int i = 0; i < COUNT_OF(links); i++) {
        if (button_below(ui, area, links[i].button)) {
            self->page = MENU_CLOSED;
            self->leaving = links[i].to;
        }
    }
}

static void draw_main(menu_dialog *self, ui_context *ui) {
    ui_rect area =
        ui_begin_dialog(ui, "Starjar", ui_size(ui, 34, 340), ui_size_or(ui, 10, 416, 390));
    const char *quit = self->unsaved ? "Quit anyway" : "Save and quit";
    if (button_below(ui, &area, BUTTON(quit, 'q', "quit"))) {
        ui_quit(ui);
    }
    draw_links(self, ui, &area);
    if (button_below(ui, &area, BUTTON("Help", '?', "help"))) {
        open_help(self);
    }
    if (button_below(ui, &area, BUTTON("Settings", 's', "settings"))) {
        ui_ask_for_settings(ui);
        self->page = MENU_CLOSED;
    }
    bool resume = button_below(ui, &area, ENTER_BUTTON("Play on", "play on"));
    ui_paragraph(ui, &area, UI_SMALL | (self->unsaved ? UI_BAD : UI_MUTED),
                 self->unsaved ? "Saving has failed. If you leave, your latest play is lost."
                               : "Everything keeps running, here and after you quit.");
    if (ui_end_dialog(ui) || resume) {
        self->page = MENU_CLOSED;
    }
}

void menu_draw(menu_dialog *self, ui_context *ui, const char *help) {
    if (self->page == MENU_MAIN) {
        draw_main(self, ui);
    } else if (self->page == MENU_HELP) {
        draw_help(self, ui, help);
    } else if (ui_key(ui, ACTION_CAREER_HELP, "help")) {
        open_help(self);
    } else if (ui_key(ui, UI_KEY_ESCAPE, "menu")) {
        self->page = MENU_MAIN;
    }
}

void menu_draw_help(menu_dialog *self, ui_context *ui, const char *help) {
    if (self->page == MENU_HELP) {
        draw_help(self, ui, help);
    } else if (ui_key(ui, '?', "help")) {
        open_help(self);
    }
}
