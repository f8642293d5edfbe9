#include "ui/core/guide.h"

#include "platform/paths.h"
#include "scenes/tab_bar.h"
#include "ui/core/announce.h"

// Or the one that is showing, if there is none.
static game_screen screen_named(const stage *on, const char *name) {
    for (game_screen screen = 0; screen < SCREEN_COUNT; screen++) {
        if (text_equal(screens[screen].name, name)) {
            return screen;
        }
    }
    return on->tab;
}

// An older server sends no template.
static const char *with_players_keys(const stage *on, const career_next_step *next,
                                     const char *template, const char *plain) {
    return *template
               ? ui_with_screen_keys(on->ui, screens[screen_named(on, next->screen)].keys, template)
               : plain;
}

const career_next_step *guide_next_step(const stage *on) {
    return ASK(on->client, query_career_next_step, .goal = *on->goal ? on->goal : NULL);
}

step_words guide_step_words(const stage *on) {
    const career_next_step *next = guide_next_step(on);
    return (step_words){with_players_keys(on, next, next->text_template, next->text),
                        with_players_keys(on, next, next->detail_template, next->detail)};
}

static bool find_mark(const char *name, file_path *mark) {
    char file[64];
    text_format(file, sizeof file, "lessons/%s.offered", name);
    return file_of_player(file, mark, NULL);
}

bool guide_was_offered(const char *name) {
    file_path mark;
    return find_mark(name, &mark) && file_exists(mark.text);
}

bool guide_mark_as_offered(const char *name) {
    file_path mark;
    bool is_new = !guide_was_offered(name);
    (void)(is_new && find_mark(name, &mark) && file_write_private(mark.text, "", NULL));
    return is_new;
}

static void note_new_tabs(guide_tabs *self, stage *on) {
    const career_next_step *next = ASK(on->client, query_career_next_step);
    self->shown[on->tab] = true;
    for (game_screen tab = 0; tab < SCREEN_PLAYERS; tab++) {
        const screen_row *screen = ROW(next->screens, (int)tab);
        if (screen->useful && !self->shown[tab]) {
            self->shown[tab] = true;
            if (self->started) {
                ui_keycode key = bindings_key(ui_preferences(on->ui), screens[tab].action);
                announce(on, SEVERITY_GOOD, true,
                         ui_format(on->ui, "New: %s%s. %s", screen->screen,
                                   ui_is_compact(on->ui)
                                       ? ""
                                       : ui_format(on->ui, " (%s)", ui_key_name(key).text),
                                   screen->note));
            }
        }
    }
    self->started |= next->stamp.arrived;
}

static int tabs_width(const guide_tabs *self, const ui_context *ui, int overlap) {
    int width = overlap;
    for (game_screen tab = 0; tab < SCREEN_PLAYERS; tab++) {
        width +=
            self->shown[tab] * (ui_tab_width(ui, screens[tab].action, screens[tab].name) - overlap);
    }
    return width;
}

static const sprite_id pictures[SCREEN_COUNT] = {
    [SCREEN_KITCHEN] = SPRITE_TAB_KITCHEN, [SCREEN_CHAIN] = SPRITE_TAB_CHAIN,
    [SCREEN_MARKET] = SPRITE_TAB_MARKET,   [SCREEN_MAP] = SPRITE_TAB_MAP,
    [SCREEN_FACTORY] = SPRITE_TAB_FACTORY, [SCREEN_FLEET] = SPRITE_TAB_FLEET,
    [SCREEN_BANK] = SPRITE_TAB_BANK,       [SCREEN_CAREER] = SPRITE_TAB_CAREER,
    [SCREEN_PLAYERS] = SPRITE_TAB_PLAYERS};

// False, with nothing drawn, in cells or if they don't fit.
static bool draw_window_tabs(const guide_tabs *self, stage *on, ui_rect *row) {
    ui_context *ui = on->ui;
    int width = 0;
    for (game_screen tab = 0; tab < SCREEN_PLAYERS; tab++) {
        width += self->shown[tab] * ui_window_tab_width(ui, screens[tab].action, screens[tab].name);
    }
    if (!ui_has_pictures(ui) || width > row->width) {
        return false;
    }
    for (game_screen tab = 0; tab < SCREEN_PLAYERS; tab++) {
        ui_keycode key = screens[tab].action;
        if ((self->shown[tab] &&
             ui_window_tab(ui, row, pictures[tab], key, screens[tab].name, on->tab == tab)) ||
            ui_key(ui, key, NULL)) {
            on->tab = tab;
        }
    }
    return true;
}

// Players goes in the actions menu if there is no room for it.
static void draw_picture_tabs(const guide_tabs *self, stage *on, ui_rect *row) {
    ui_context *ui = on->ui;
    int count = 0;
    for (game_screen tab = 0; tab < SCREEN_PLAYERS; tab++) {
        count += self->shown[tab];
    }
    bool players = on->shared_world && (count + 1) * ui_sizes(ui)->control <= row->width;
    int width = MIN(row->width / (count + players), ui_size(ui, 0, 78));
    ui_tab_bar(ui, *row);
    for (game_screen tab = 0; tab < SCREEN_PLAYERS + (on->shared_world != NULL); tab++) {
        bool shown = tab == SCREEN_PLAYERS ? players : self->shown[tab];
        if ((shown && ui_picture_tab(ui, ui_cut_left(row, width), pictures[tab], screens[tab].name,
                                     on->tab == tab)) ||
            ui_key(ui, screens[tab].action, tab == SCREEN_PLAYERS && !shown ? "players" : NULL)) {
            on->tab = tab;
        }
    }
}

void guide_draw_tabs(guide_tabs *self, stage *on, ui_rect *row) {
    note_new_tabs(self, on);
    if (ui_is_compact(on->ui)) {
        draw_picture_tabs(self, on, row);
        return;
    }
    if (draw_window_tabs(self, on, row)) {
        return;
    }
    // Neighbours share their padding to keep their keys. Rebound keys may be too long even so.
    int overlap = tabs_width(self, on->ui, 0) <= row->width ? 0 : ui_size(on->ui, 1, 8);
    bool with_keys = tabs_width(self, on->ui, overlap) <= row->width;
    for (game_screen tab = 0; tab < SCREEN_PLAYERS; tab++) {
        ui_keycode key = screens[tab].action;
        if ((self->shown[tab] &&
             ui_tab(on->ui, row, with_keys ? key : 0, screens[tab].name, on->tab == tab)) ||
            ui_key(on->ui, key, NULL)) {
            on->tab = tab;
        }
        row->x -= self->shown[tab] * overlap;
        row->width += self->shown[tab] * overlap;
    }
}

bool guide_page_tab(stage *on, ui_rect *row, ui_keycode key, const char *name, bool shown) {
    if (!ui_tab(on->ui, row, key, name, shown) && !text_equal(on->wanted_page, name)) {
        return false;
    }
    on->wanted_page[0] = '\0';
    on->visit++;
    ui_wake_in(on->ui, 0);
    return true;
}

int guide_page_tabs(stage *on, ui_rect row, const action_id *pages, int count, int shown) {
    for (int page = 0; page < count; page++) {
        if (guide_page_tab(on, &row, pages[page], action_get(pages[page])->title, page == shown)) {
            shown = page;
        }
    }
    return shown;
}

const career_next_step *guide_fresh_step(const stage *on, const char *page,
                                         int64_t *advised_visit) {
    const career_next_step *next = guide_next_step(on);
    if (!next->stamp.arrived || *advised_visit == on->visit) {
        return NULL;
    }
    *advised_visit = on->visit;
    return text_equal(next->screen, screens[on->tab].name) &&
                   (!page || text_equal(next->page, page))
               ? next
               : NULL;
}

void guide_turn_to(stage *on, const char *screen, const char *page) {
    on->tab = screen_named(on, screen);
    text_copy(on->wanted_page, sizeof on->wanted_page, page);
    on->visit++;
}

void guide_draw_panel(stage *on, ui_rect box) {
    ui_context *ui = on->ui;
    goal_row_list goals = ASK(on->client, query_user_info)->goals;
    int next = 0;
    while (next < goals.count && goals.rows[next].met) {
        next++;
    }
    if (next == goals.count) {
        log_draw_panel(on->log, ui, box);
        return;
    }
    ui_rect area = ui_panel(ui, box, "First steps");

    // The last step done is shown only where there is also room for what follows.
    int row = ui_sizes(ui)->row;
    int first = area.height >= 4 * row ? MAX(next - 1, 0) : next;
    for (int i = first; i < goals.count && (i == first || area.height >= 2 * row); i++) {
        ui_checklist_row(ui, &area, goals.rows[i].met, goals.rows[i].name);
    }
}
