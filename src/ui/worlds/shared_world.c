#include "ui/worlds/shared_world.h"

#include "net/world_link.h"
#include "ui/community/dialogs.h"
#include "ui/community/fetch.h"
#include "ui/core/pictured.h"
#include "ui/core/summaries.h"
#include "ui/play/career.h"
#include "widgets/bindings.h"

// The way into a shared world: the server's worlds, who is in them, and logging in.
typedef struct {
    net_account *account;
    fetch_cache cache;
    sign_in_dialog sign_in;
    ui_table_state worlds, players;
    char world[160];
    bool wants_in; // to that world, as soon as the player is signed in
    net_call *login;
    int64_t retry_at;
    reason refusal;
} world_lobby;

typedef enum { LOBBY_STAYS, LOBBY_JOINED, LOBBY_LEFT } lobby_outcome;

enum {
    POLL_MS = 25,
    RETRY_MS = 2000,
    MOST_PACKS_SHOWN = 8,
    FRESH_MS = 3000, // so that a friend who joins is seen to
};

// With a `name`, which may be NULL, it goes straight to that world.
static void world_lobby_open(world_lobby *self, net_account *account, const char *name) {
    *self = (world_lobby){account, {account, FRESH_MS}, .wants_in = name != NULL};
    text_copy(self->world, sizeof self->world, name ?: "");
    if (!account_has_server(account) || (name && !account_signed_in(account))) {
        sign_in_open(&self->sign_in, account, "Shared worlds use the server's accounts.");
    }
}

static void call_off(world_lobby *self) {
    net_call_close(self->login);
    self->login = NULL;
}

static const char *world_path(ui_context *ui, const char *world, const char *rest) {
    return ui_format(ui, "/api/v1/worlds/%s/%s", net_escape(world).text, rest);
}

// True once the world has taken the player in.
static bool take_login(world_lobby *self, ui_context *ui, const net_answer *answer) {
    arena memory = {0};
    api_login_event_list events = DECODE(&memory, api_login, answer->body)->events;
    bool joined = FIND_ROW(events, event, user_login_success_type.name);
    const api_login_event *failure = FIND_ROW(events, event, user_login_failure_type.name);
    const char *refusal = failure                     ? failure->msg
                          : answer->outcome == NET_OK ? "The server's answer makes no sense."
                                                      : answer->why.text;
    arena_free(&memory); // texts point into the answer
    if (joined) {
        return true;
    }
    reason_set(&self->refusal, "%s", refusal);
    self->wants_in = answer->outcome == NET_LATER || account_expired(self->account);
    self->retry_at = ui_now(ui) + MAX(RETRY_MS, (int64_t)answer->retry_after * 1000);
    return false;
}

static bool log_in(world_lobby *self, ui_context *ui) {
    const net_answer *answer = self->login ? account_poll(self->account, self->login) : NULL;
    if (answer) {
        bool joined = take_login(self, ui, answer);
        call_off(self);
        ui_wake_in(ui, 0);
        return joined;
    }
    if (!self->wants_in || self->sign_in.open) {
        return false;
    }
    if (!account_signed_in(self->account)) {
        sign_in_open(&self->sign_in, self->account, "Shared worlds use the server's accounts.");
    } else if (!self->login && ui_now(ui) >= self->retry_at) {
        json_t *attempt = ENCODE(action_user_login_attempt, .username = self->account->username);
        self->login = account_call(
            self->account,
            (net_request){.path = world_path(ui, self->world, "messages"), .body = attempt});
        json_decref(attempt);
    }
    ui_wake_in(ui, POLL_MS);
    return false;
}

static void draw_board(world_lobby *self, ui_context *ui, const api_world *world, ui_rect box) {
    fetch_status asked;
    const world_board *board =
        FETCH_AT_REST(&self->cache, world_board, world_path(ui, world->name, "board"), &asked);
    ui_rect area = ui_panel(ui, box, "Its richest");
    const char *packs = names_text(
        ui, (text_list){world->packs.rows, .count = MIN(world->packs.count, MOST_PACKS_SHOWN)});
    ui_text(ui, ui_cut_bottom(&area, ui_size(ui, 1, 24)), UI_MUTED, "%s old%s%s",
            duration_text(ui, world->tick / TICKS_PER_SECOND), *packs ? ", with " : "", packs);
    if (board->entries.count) {
        world_board_draw(ui, area, &self->players, board, self->account->username);
    } else if (!fetch_draw_absence(ui, area, asked)) {
        ui_empty_note(ui, area, "Nobody has joined yet.");
    }
}

static void draw_worlds(world_lobby *self, ui_context *ui, ui_rect body, ui_rect *buttons) {
    static const ui_column columns[] = {
        {"World", 8, 1}, {"Online", 7, 0, UI_RIGHT}, {"Players", 8, 0, UI_RIGHT}};
    fetch_status asked;
    const api_worlds *all = FETCH(&self->cache, api_worlds, "/api/v1/worlds", &asked);
    int count = all->worlds.count;
    if (count == 0) {
        if (!fetch_draw_absence(ui, body, asked)) {
            ui_empty_note(ui, body, "This server hosts no worlds.");
        }
        return;
    }
    ui_rect area =
        ui_panel(ui, ui_left_pane(ui, &body, ui_size(ui, 32, 400), 200), "Shared worlds");
    ui_table table = BEGIN_TABLE(ui, area, &self->worlds, columns, count);
    for (int row = table.first; row < table.end; row++) {
        const api_world *world = ROW(all->worlds, row);
        ui_cell(&table, row, 0, UI_STRONG, "%s", world->name);
        ui_cell(&table, row, 1, UI_GOOD, "%s", count_text(ui, world->online));
        ui_cell(&table, row, 2, UI_MUTED, "%s", count_text(ui, world->players));
    }
    const api_world *chosen = ROW(all->worlds, self->worlds.selected);
    draw_board(self, ui, chosen, body);
    if (button_in_row(ui, buttons, ENTER_BUTTON("Join", "join")) || table.activated) {
        call_off(self);
        text_copy(self->world, sizeof self->world, chosen->name);
        self->wants_in = true;
        self->retry_at = 0;
        self->refusal.text[0] = '\0';
    }
}

static lobby_outcome world_lobby_draw(world_lobby *self, ui_context *ui) {
    const net_account *account = self->account;
    fetch_begin_frame(&self->cache, ui);
    bool joined = log_in(self, ui);
    ui_page page = ui_begin_page(ui, "Starjar");
    page_draw_scenery(ui, &page.body, (sprite_look){SPRITE_NIGHT});
    ui_text(ui, ui_inset(page.tabs, ui_size(ui, 1, 0), 0), UI_MUTED, "%s",
            account->peer.address.url);
    ui_text(ui, page.status, UI_STRONG | UI_RIGHT, "%s",
            account_signed_in(account) ? account->username : "Not signed in");
    ui_rect buttons = row_below(ui, &page.body);
    if (*self->refusal.text && !self->sign_in.open) {
        ui_banner(
            ui, &page.body, UI_WARNING,
            ui_format(ui, "%s%s", self->refusal.text, self->wants_in ? " Trying again…" : ""));
    } else if (self->login) {
        ui_text(ui, ui_cut_right(&buttons, buttons.width / 3), UI_INFO | UI_RIGHT, "Joining…");
    }
    if (account_has_server(account)) {
        draw_worlds(self, ui, page.body, &buttons);
    }
    if (button_in_row(ui, &buttons, BUTTON("Server and account", 'i', "sign in"))) {
        call_off(self);
        sign_in_open(&self->sign_in, account, "Shared worlds use the server's accounts.");
    }
    bool left = ui_key(ui, UI_KEY_ESCAPE, "title screen");
    if (self->sign_in.open && sign_in_draw(&self->sign_in, ui, self->account) == SIGN_IN_IDLE) {
        self->wants_in = false;
        left = !account_has_server(account);
    }
    return joined ? LOBBY_JOINED : left ? LOBBY_LEFT : LOBBY_STAYS;
}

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
    call_off(&self->lobby);
    fetch_free(&self->lobby.cache);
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
    ui_rect buttons = row_below(ui, &area);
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
        button_in_row(ui, &buttons, ENTER_BUTTON("Sign in", "sign in"))) {
        sign_in_open(&self->sign_in, self->account, report->why.text);
    }
    // Not by a letter, since the player may be in the middle of typing.
    bool left =
        button_in_row(ui, &buttons, BUTTON("Leave the world", ctrl_key_or('l', 'o'), "leave"));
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
