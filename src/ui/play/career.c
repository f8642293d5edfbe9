#include "ui/play/career.h"

#include "ui/core/announce.h"
#include "ui/core/guide.h"
#include "ui/core/guide_line.h"
#include "ui/core/menu.h"
#include "ui/core/port_view.h"
#include "ui/core/story.h"
#include "ui/play/cues.h"
#include "ui/play/internal.h"
#include "widgets/celebration.h"

#define TAB_ADDRESS(id, tab, ...) &(tab),
const tab_def *const main_tabs[SCREEN_COUNT] = {SCREENS(TAB_ADDRESS)};

struct career_ui {
    stage stage;
    message_log log;
    void *states[SCREEN_COUNT];
    away_dialogs away;
    chapter_dialog chapters;
    lesson_visit lessons;
    menu_dialog menu;
    record_watch records;
    help_dialog help;
    guide_tabs known_tabs;
    guide_line guide;
    status_bar status;
};

career_ui *career_ui_open(game_link *link, int64_t now_ms) {
    career_ui *self = NEW(career_ui);
    self->stage = (stage){.client = client_open(link, now_ms), .log = &self->log, .visit = 1};
    for (game_screen tab = 0; tab < SCREEN_COUNT; tab++) {
        self->states[tab] = memory_zeroed(1, main_tabs[tab]->state_size);
    }
    client_on_success(self->stage.client, cues_notice_command, &self->stage);
    SEND(self->stage.client, action_topic_subscribe, .topic = "*");
    return self;
}

static void clear_tabs(career_ui *self) {
    for (game_screen tab = 0; tab < SCREEN_COUNT; tab++) {
        if (main_tabs[tab]->release) {
            main_tabs[tab]->release(self->states[tab]);
        }
        memset(self->states[tab], 0, main_tabs[tab]->state_size);
    }
}

bool career_ui_close(career_ui *self, reason *why) {
    bool saved = academy_close(self->lessons.school, why);
    saved &= client_close(self->stage.client, why);
    clear_tabs(self);
    for (game_screen tab = 0; tab < SCREEN_COUNT; tab++) {
        free(self->states[tab]);
    }
    away_free(&self->away);
    free(self);
    return saved;
}

// The tabs keep the world's content, and copies of its floors.
static void forget_last_run(career_ui *self) {
    clear_tabs(self);
    client_forget_answers(self->stage.client);
    self->stage =
        (stage){self->stage.ui, self->stage.client, &self->log, .visit = self->stage.visit + 1};
    self->chapters = (chapter_dialog){0};
    self->log.written = 0;
    self->records = (record_watch){0};
    self->status = (status_bar){0};
    story_open_runs(&self->stage);
}

static void take_events(career_ui *self) {
    for (const json_t *event; (event = client_next_event(self->stage.client));) {
        if (MESSAGE_IS(run_began, event)) {
            forget_last_run(self);
        }
        announce_event(&self->stage, event, away_has_told(&self->away, &self->stage, event));
        menu_notice(&self->menu, event);
        cues_notice(&self->stage, event);
        celebrations_notice(&self->stage, event);
        port_view_notice(&self->stage, event);
        chapters_notice(&self->chapters, &self->stage, event);
        away_notice(&self->away, &self->stage, event);
        for (game_screen tab = 0; tab < SCREEN_COUNT; tab++) {
            if (main_tabs[tab]->notice) {
                main_tabs[tab]->notice(self->states[tab], &self->stage, event);
            }
        }
    }
}

// It needs the room of the game's name, and at 80 columns its place too.
static void draw_players_tab(stage *on, ui_page *page) {
    if (!on->shared_world) {
        return;
    }
    if (ui_tab(on->ui, stage_is_wide(on) ? &page->tabs : &page->status,
               screens[SCREEN_PLAYERS].action, screens[SCREEN_PLAYERS].name,
               on->tab == SCREEN_PLAYERS)) {
        on->tab = SCREEN_PLAYERS;
    }
}

// Off the right of the line, for as long as the player stays where another screen sent them.
static void draw_way_back(stage *on, ui_rect *line) {
    on->shown.active &= on->tab == on->shown.target.screen;
    if (!on->shown.active) {
        return;
    }
    const screen_def *from = &screens[on->shown.from];
    const char *label = ui_format(on->ui, ui_is_narrow(on->ui) ? "← %s" : "Back to %s", from->name);
    ui_rect box = ui_cut_right(line, ui_tab_width(on->ui, from->action, label));
    ui_cut_top(&box, ui_size_or(on->ui, 0, 4, 0));
    if (ui_tab(on->ui, &box, from->action, label, true)) {
        on->tab = on->shown.from;
    }
}

static bool draw_interruption(career_ui *self) {
    bool drawn = away_draw(&self->away, &self->stage);
    for (game_screen tab = 0; tab < SCREEN_COUNT && !drawn; tab++) {
        drawn =
            main_tabs[tab]->interrupt && main_tabs[tab]->interrupt(self->states[tab], &self->stage);
    }
    return drawn || chapters_draw(&self->chapters, &self->stage) ||
           lessons_draw_offer(&self->lessons, &self->stage);
}

stage *career_ui_stage(career_ui *self) {
    return &self->stage;
}

bool career_ui_is_unsaved(const career_ui *self) {
    return self->menu.unsaved;
}

void career_ui_listen(career_ui *self, ui_context *ui) {
    self->stage.ui = ui;
    client_begin_frame(self->stage.client, ui_now(ui));
    take_events(self);
}

// Gives the page's body, and the line for the next step.
static ui_rect draw_frame(career_ui *self, ui_rect *advice) {
    stage *on = &self->stage;
    ui_context *ui = on->ui;
    ui_page page = ui_begin_page(ui, on->shared_world ? "" : "Starjar");
    ui_rect for_place = ui_cut_right(&page.tabs, ui_size(ui, 0, on->shared_world ? 0 : 60));
    guide_draw_tabs(&self->known_tabs, on, &page.tabs);
    draw_players_tab(on, &page);
    page.tabs.width += for_place.width;
    status_bar_draw(&self->status, on, page.tabs, page.status);
    *advice = ui_cut_bottom(&page.body, ui_size(ui, 1, 33));
    return page.body;
}

// The tabs go under the thumb, unless the screen is wide and has no height to spare.
static ui_rect draw_compact_frame(career_ui *self, ui_rect *advice) {
    stage *on = &self->stage;
    ui_context *ui = on->ui;
    const char *name = screens[on->tab].name;
    ui_rect body = ui_screen(ui);
    ui_rect bar = ui_compact_bar(ui, &body);
    ui_rect tabs = ui_is_narrow(ui) ? ui_cut_bottom(&body, ui_size(ui, 0, 54))
                                    : ui_cut_left(&bar, bar.width - ui_size(ui, 0, 320));
    guide_draw_tabs(&self->known_tabs, on, &tabs);
    status_bar_draw_compact(&self->status, on, bar);
    *advice = ui_inset(ui_cut_bottom(&body, ui_sizes(ui)->control), ui_sizes(ui)->gap, 0);
    ui_begin_scroll(ui, &body, name);
    return body;
}

nav_target career_ui_frame(career_ui *self, ui_context *ui) {
    stage *on = &self->stage;
    career_ui_listen(self, ui);
    if (away_draw_catch_up(&self->away, on)) {
        return NAV_NONE;
    }
    if (lessons_play(&self->lessons, ui)) {
        ui_wake_in(ui, client_end_frame(on->client));
        return NAV_NONE;
    }
    on->lesson = (lesson_request){0};
    celebrations_watch_records(&self->records, on);

    game_screen shown = on->tab;
    ui_use_keys(ui, KEYS_CAREER);
    ui_use_keys(ui, screens[shown].keys);
    cues_set_ambience(on);
    ui_rect advice;
    ui_rect body = (ui_is_compact(ui) ? draw_compact_frame : draw_frame)(self, &advice);
    main_tabs[shown]->draw(self->states[shown], on, body);
    ui_end_scroll(ui);
    draw_way_back(on, &advice);
    if (self->menu.unsaved) {
        ui_text(ui, advice, UI_STRONG | UI_BAD,
                " Not saved! The game keeps trying. If you leave now, your latest play is lost.");
    } else {
        guide_line_draw(&self->guide, on, advice);
    }
    if (!draw_interruption(self) && !help_draw(&self->help, on) &&
        !guide_line_draw_dialog(&self->guide, on)) {
        menu_draw(&self->menu, ui, main_tabs[shown]->help);
    }
    if (self->menu.page == MENU_HELP) {
        self->menu.page = MENU_CLOSED;
        help_open(&self->help, shown);
    }
    on->visit += on->tab != shown;
    ui_wake_in(ui, client_end_frame(on->client));
    nav_target chosen = self->menu.leaving;
    self->menu.leaving = NAV_NONE;
    if (chosen == NAV_TITLE) {
        ui_drop_notices(ui);
    }
    return chosen;
}
