#include "ui/app.h"

#include "ui/academy/academy.h"
#include "ui/community/community.h"
#include "ui/links/link_screen.h"
#include "ui/play/career.h"
#include "ui/preferences/settings.h"
#include "ui/ranked/ranked.h"
#include "ui/title/title.h"
#include "ui/workshop/workshop.h"
#include "ui/worlds/shared_world.h"

struct app {
    game_lobby *lobby;
    const char *const *packs;
    int pack_count;
    game_settings *settings;
    net_account *who;
    community *online; // NULL, like `who`, without an account

    title_screen title;
    standing_dialog standing;
    storage_alarm storage;
    link_screen *link; // it covers all else
    // All are NULL on the title screen.
    career_ui *career;
    workshop_screen *workshop;
    academy *puzzles;
    saves_page *saves;
    ranked_page *ranked;
    shared_world *world;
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
    self->online = community_open(who, self->packs, self->pack_count);
}

void app_join_world(app *self, const char *name) {
    self->world = shared_world_open(self->who, name);
}

void app_use_site(app *self, const char *site) {
    community_use_site(self->online, site);
}

void app_open_link(app *self, const char *fragment) {
    link_screen_close(self->link);
    self->link = link_screen_open(fragment, self->packs, self->pack_count);
    if (self->online) {
        community_hide(self->online);
    }
}

bool app_shows_link(const app *self) {
    return self->link != NULL;
}

bool app_asks_whether_to_quit(const app *self) {
    return self->title.quitting;
}

// Closes every place but a career. False if something could not be saved.
static bool close_places(app *self, reason *why) {
    bool saved = academy_close(self->puzzles, why);
    saved &= shared_world_close(self->world, why);
    saved &= workshop_screen_close(self->workshop, why);
    free(self->saves);
    ranked_page_close(self->ranked);
    self->puzzles = NULL;
    self->workshop = NULL;
    self->saves = NULL;
    self->ranked = NULL;
    self->world = NULL;
    return saved;
}

static void enter_career(app *self, ui_context *ui, game_link *link) {
    if (link) {
        self->career = career_ui_open(link, ui_now(ui));
        self->standing = (standing_dialog){0};
    }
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

static void leave_for_title(app *self) {
    if (self->career) {
        leave_career(self);
    }
    (void)close_places(self, &self->title.refusal);
}

static void navigate(app *self, ui_context *ui, nav_target chosen) {
    reason *why = &self->title.refusal;
    if (chosen != NAV_NONE) {
        why->text[0] = '\0';
    }
    if (chosen == NAV_TITLE) {
        leave_career(self);
    } else if (chosen == NAV_SETTINGS) {
        ui_ask_for_settings(ui);
    } else if (chosen == NAV_WORKSHOP) {
        self->workshop = workshop_screen_open(self->packs, self->pack_count, why);
    } else if (chosen == NAV_ACADEMY || chosen == NAV_CHALLENGES) {
        self->puzzles =
            academy_open(chosen == NAV_ACADEMY ? ACADEMY_STAGES : ACADEMY_CHALLENGES, why);
    } else if (chosen == NAV_DAILY) {
        self->puzzles = academy_open(ACADEMY_DAILY, why);
    } else if (chosen == NAV_SAVES) {
        self->saves = saves_page_open(self->lobby, self->title.careers.selected);
        self->title.careers = (ui_table_state){0};
    } else if (chosen == NAV_COMMUNITY && self->online) {
        community_show(self->online);
    } else if (chosen == NAV_RANKED && self->career) {
        self->standing.open = true;
    } else if (chosen == NAV_RANKED && self->who) {
        self->ranked = ranked_page_open(self->lobby, self->who, "");
    } else if (chosen == NAV_SHARED_WORLDS && self->who) {
        app_join_world(self, NULL);
    }
}

static void draw_title(app *self, ui_context *ui) {
    enter_career(self, ui, title_draw(&self->title, ui, self->lobby));
    if (!self->career) {
        navigate(self, ui, self->title.leaving);
    }
    self->title.leaving = NAV_NONE;
}

// To a backup, or without one, to the state that a ranked career's server last checked.
static void go_back(app *self, ui_context *ui, int64_t backup_ms) {
    ranked_status standing = self->lobby->ranking(self->lobby);
    leave_career(self);
    if (backup_ms) {
        enter_career(self, ui, self->lobby->go_back(self->lobby, backup_ms, &self->title.refusal));
    } else if (self->who) {
        self->ranked = ranked_page_open(self->lobby, self->who, standing.career);
    }
    ui_wake_in(ui, 0);
}

static void draw_career(app *self, ui_context *ui) {
    navigate(self, ui, career_ui_frame(self->career, ui));
    const stage *on = self->career ? career_ui_stage(self->career) : NULL;
    if (on && (on->goes_back || standing_draw(&self->standing, ui, self->lobby, self->who))) {
        go_back(self, ui, on->backup_ms);
    }
}

// A career or a shared world stays open beneath it.
static void play_challenge(app *self, ui_context *ui, const char *code) {
    reason *why = &self->title.refusal;
    academy *opened = academy_open(ACADEMY_CUSTOM, why);
    if (opened) {
        academy_take_challenge(opened, code, true);
        (void)academy_close(self->puzzles, why);
        (void)workshop_screen_close(self->workshop, why);
        self->workshop = NULL;
        self->puzzles = opened;
        ui_wake_in(ui, 0);
    }
}

static void draw_puzzles(app *self, ui_context *ui) {
    if (self->world) {
        shared_world_tend(self->world, ui);
    }
    if (!academy_frame(self->puzzles, ui)) {
        (void)academy_close(self->puzzles, &self->title.refusal);
        self->puzzles = NULL;
    }
}

// Whatever was open is saved first, since the link may lead to that very bench or puzzle.
static bool follow_link(app *self, ui_context *ui, link_choice chosen, reason *why) {
    leave_for_title(self);
    if (chosen.way == LINK_TO_CUSTOM) {
        play_challenge(self, ui, chosen.code);
        return true;
    }
    if (chosen.way == LINK_TO_PUZZLE) {
        self->puzzles = academy_open_puzzle(chosen.puzzle, chosen.code, why);
        return self->puzzles != NULL;
    }
    self->workshop = workshop_screen_open(self->packs, self->pack_count, why);
    if (self->workshop) {
        workshop_receive(workshop_screen_shop(self->workshop), ui, chosen.rules, chosen.design);
    }
    return self->workshop != NULL;
}

static void draw_link(app *self, ui_context *ui) {
    if (self->world) {
        shared_world_tend(self->world, ui);
    }
    link_choice chosen = link_screen_draw(self->link, ui);
    if (chosen.way == LINK_STAYS) {
        return;
    }
    reason why;
    if (chosen.way == LINK_LEFT || follow_link(self, ui, chosen, &why)) {
        link_screen_close(self->link);
        self->link = NULL;
    } else {
        link_screen_refuse(self->link, &why);
    }
    ui_wake_in(ui, 0);
}

static void draw_place(app *self, ui_context *ui) {
    bool stays = true;
    if (self->link) {
        draw_link(self, ui);
    } else if (self->workshop) {
        stays = workshop_screen_draw(self->workshop, ui);
    } else if (self->puzzles) {
        draw_puzzles(self, ui);
    } else if (self->saves) {
        game_link *link = NULL;
        stays = saves_page_draw(self->saves, ui, &link);
        enter_career(self, ui, link);
    } else if (self->ranked) {
        game_link *link = NULL;
        stays = ranked_page_draw(self->ranked, ui, &link);
        enter_career(self, ui, link);
    } else if (self->world) {
        nav_target chosen = shared_world_frame(self->world, ui);
        stays = chosen != NAV_TITLE;
        navigate(self, ui, stays ? chosen : NAV_NONE);
    } else if (self->career) {
        draw_career(self, ui);
    } else {
        draw_title(self, ui);
    }
    if (!stays) {
        (void)close_places(self, &self->title.refusal);
    }
}

// The career that was played last.
static void export_career(app *self, ui_context *ui) {
    leave_for_title(self);
    self->saves = saves_page_open(self->lobby, 0);
    if (self->lobby->career_count) {
        saves_page_export(self->saves, ui);
    }
}

void app_frame(ui_context *ui, void *context) {
    app *self = context;
    game_settings_begin_frame(self->settings, ui);
    if (!self->online || !community_begin_frame(self->online, ui)) {
        draw_place(self, ui);
    } else if (self->world) {
        shared_world_tend(self->world, ui);
    }
    if (self->online) {
        community_end_frame(self->online);
    }
    const char *challenge = self->online ? community_challenge(self->online) : NULL;
    challenge = challenge ?: self->workshop ? workshop_screen_challenge(self->workshop) : NULL;
    if (challenge) {
        play_challenge(self, ui, challenge);
    }
    if (self->career && career_ui_is_unsaved(self->career)) {
        ui_note_failed_save(ui);
    }
    if (storage_alarm_draw(&self->storage, ui, self->career,
                           self->career || self->lobby->career_count)) {
        export_career(self, ui);
    }
    game_settings_end_frame(self->settings, ui);
}

bool app_close(app *self, reason *why) {
    bool saved = !self->career || career_ui_close(self->career, why);
    saved &= close_places(self, why);
    link_screen_close(self->link);
    community_close(self->online);
    game_settings_close(self->settings);
    free(self);
    return saved;
}
