#include "ui/app.h"

#include "base/memory.h"
#include "ui/academy/academy.h"
#include "ui/career.h"
#include "ui/preferences/settings.h"
#include "ui/saves/saves_page.h"
#include "ui/screens/title.h"
#include "ui/workshop/workshop_screen.h"

struct app {
    game_lobby *lobby;
    net_account *who;
    game_settings *settings;
    title_screen title;
    const char *const *packs;
    int pack_count;
    // All are NULL on the title screen.
    career_ui *career;
    workshop_screen *workshop;
    academy *puzzles;
    saves_page *saves;
};

app *app_open(game_lobby *lobby) {
    app *self = NEW(app);
    self->lobby = lobby;
    self->settings = game_settings_open();
    return self;
}

void app_use_packs(app *self, const char *const *packs, int count) {
    self->packs = packs;
    self->pack_count = count;
}

void app_use_account(app *self, net_account *who) {
    self->who = who;
}

// Closes every place but a career. False if something could not be saved.
static bool close_places(app *self, reason *why) {
    bool saved = academy_close(self->puzzles, why);
    workshop_screen_close(self->workshop);
    saves_page_close(self->saves);
    self->puzzles = NULL;
    self->workshop = NULL;
    self->saves = NULL;
    return saved;
}

static void leave_career(app *self) {
    self->title = (title_screen){0};
    reason why;
    if (!career_ui_close(self->career, &why)) {
        reason_set(&self->title.refusal, "The last of your play was not saved. %s", why.text);
    }
    self->career = NULL;
    self->lobby->refresh(self->lobby);
}

static void go_through(app *self, ui_context *ui, door chosen) {
    reason *why = &self->title.refusal;
    if (chosen != DOOR_NONE) {
        why->text[0] = '\0';
    }
    if (chosen == DOOR_TITLE) {
        leave_career(self);
    } else if (chosen == DOOR_SETTINGS) {
        ui_ask_for_settings(ui);
    } else if (chosen == DOOR_WORKSHOP) {
        self->workshop = workshop_screen_open(self->packs, self->pack_count, why);
    } else if (chosen == DOOR_ACADEMY || chosen == DOOR_CHALLENGES) {
        self->puzzles =
            academy_open(chosen == DOOR_ACADEMY ? ACADEMY_STAGES : ACADEMY_CHALLENGES, why);
    } else if (chosen == DOOR_SAVES) {
        self->saves = saves_page_open(self->lobby, self->title.careers.selected);
    }
}

static void draw_title(app *self, ui_context *ui) {
    game_link *chosen = title_draw(&self->title, ui, self->lobby);
    if (chosen) {
        self->career = career_ui_open(chosen, ui_now(ui));
    } else {
        go_through(self, ui, self->title.leaving);
    }
    self->title.leaving = DOOR_NONE;
}

static void draw_place(app *self, ui_context *ui) {
    bool stays = true;
    if (self->workshop) {
        stays = workshop_screen_draw(self->workshop, ui);
    } else if (self->puzzles) {
        stays = academy_frame(self->puzzles, ui);
    } else if (self->saves) {
        stays = saves_page_draw(self->saves, ui);
        self->title.careers = (ui_table_state){0};
    } else if (self->career) {
        go_through(self, ui, career_ui_frame(self->career, ui));
    } else {
        draw_title(self, ui);
    }
    if (!stays) {
        (void)close_places(self, &self->title.refusal);
    }
}

void app_frame(ui_context *ui, void *context) {
    app *self = context;
    game_settings_begin_frame(self->settings, ui);
    draw_place(self, ui);
    game_settings_end_frame(self->settings, ui);
}

bool app_close(app *self, reason *why) {
    bool saved = !self->career || career_ui_close(self->career, why);
    saved &= close_places(self, why);
    game_settings_close(self->settings);
    free(self);
    return saved;
}
