#include "ui/worlds/shared_world.h"

#include "base/memory.h"
#include "net/world_link.h"
#include "ui/community/forms.h"
#include "ui/play/career.h"
#include "ui/worlds/world_lobby.h"

enum {
    LISTEN_MS = 100,    // how soon another player's doings show
    PATIENCE_MS = 2000, // a shorter silence passes unremarked
    ASIDE_MS = 10000,   // how long the dialog about it can be put aside
};

struct shared_world {
    net_account *account;
    world_lobby lobby;
    // NULL while in the lobby.
    game_link *link;
    career_ui *career;

    sign_in_dialog sign_in;
    bool interrupted, leaving;
    int64_t aside_until;
};

shared_world *shared_world_open(net_account *account, const char *name) {
    shared_world *self = NEW(shared_world);
    self->account = account;
    world_lobby_open(&self->lobby, account, name);
    return self;
}

bool shared_world_close(shared_world *self, reason *why) {
    if (!self) {
        return true;
    }
    bool answered = !self->career || career_ui_close(self->career, why);
    world_lobby_close(&self->lobby);
    free(self);
    return answered;
}

void shared_world_tend(shared_world *self, ui_context *ui) {
    if (self->career) {
        career_ui_listen(self->career, ui);
        ui_wake_in(ui, LISTEN_MS);
    }
}

// It takes all input, so that commands don't pile up unseen. True if the player gives up.
static bool draw_outage(shared_world *self, ui_context *ui, const link_report *report) {
    static const char *const titles[] = {[LINK_UP] = "Waiting for the server",
                                         [LINK_RETRYING] = "Reconnecting",
                                         [LINK_SIGNED_OUT] = "Signed out",
                                         [LINK_LOST] = "Disconnected"};
    ui_rect area =
        ui_begin_dialog(ui, titles[report->health], ui_size(ui, 60, 520), ui_size(ui, 8, 190));
    ui_rect buttons = ui_take_bottom(ui, &area, ui_sizes(ui)->control);
    ui_paragraph(ui, &area, UI_STRONG | UI_WARNING,
                 report->health == LINK_UP ? "It is slow to answer." : report->why.text);
    ui_cut_top(&area, ui_size(ui, 1, 10));
    if (report->health != LINK_LOST) {
        ui_paragraph(ui, &area, UI_MUTED,
                     ui_format(ui, "The world runs on, and so do your kitchen and factories.%s",
                               report->commands ? " What you last did will be sent once the "
                                                  "connection is back, unless you leave."
                                                : ""));
    }
    if (report->health == LINK_SIGNED_OUT &&
        button_in_row(ui, &buttons,
                      (ui_button_spec){"Sign in", UI_KEY_ENTER, "sign in", .primary = true})) {
        sign_in_open(&self->sign_in, self->account, report->why.text);
    }
    // Not by a letter, since the player may be in the middle of typing.
    bool left = button_in_row(ui, &buttons,
                              (ui_button_spec){"Leave the world", UI_KEY_CTRL | 'l', "leave"});
    if (ui_end_dialog(ui)) {
        self->aside_until = ui_now(ui) + ASIDE_MS;
        self->leaving = false;
        left |= report->health == LINK_LOST;
    }
    return left;
}

static nav_target draw_world(shared_world *self, ui_context *ui) {
    nav_target chosen = career_ui_frame(self->career, ui);
    link_report report = world_link_report(self->link);
    bool interrupted = report.health >= LINK_SIGNED_OUT || report.stalled_ms > PATIENCE_MS;
    if (self->interrupted && !interrupted) {
        ui_toast(ui, UI_GOOD, "Connected again.");
        self->aside_until = 0;
    }
    self->interrupted = interrupted;
    bool aside = ui_now(ui) < self->aside_until && !self->leaving;
    if (self->sign_in.open) {
        (void)sign_in_draw(&self->sign_in, ui, self->account);
    } else if (interrupted && !aside && draw_outage(self, ui, &report)) {
        return NAV_TITLE;
    }
    ui_wake_in(ui, LISTEN_MS);
    // The way out waits for the last commands' answers, so that closing need not.
    self->leaving |= chosen == NAV_TITLE;
    if (self->leaving) {
        return report.commands ? NAV_NONE : NAV_TITLE;
    }
    if (chosen == NAV_RANKED) {
        career_ui_stage(self->career)->tab =
            SCREEN_PLAYERS; // a shared world has a board of its own
        return NAV_NONE;
    }
    return chosen;
}

nav_target shared_world_frame(shared_world *self, ui_context *ui) {
    if (self->career) {
        return draw_world(self, ui);
    }
    lobby_outcome outcome = world_lobby_draw(&self->lobby, ui);
    if (outcome == LOBBY_JOINED) {
        self->link = world_link_open(self->account, self->lobby.world);
        self->career = career_ui_open(self->link, ui_now(ui));
        career_ui_stage(self->career)->shared_world = self->lobby.world;
        ui_toast(ui, UI_GOOD, "Welcome to %s, %s.", self->lobby.world, self->account->username);
        ui_wake_in(ui, 0);
    }
    return outcome == LOBBY_LEFT ? NAV_TITLE : NAV_NONE;
}
