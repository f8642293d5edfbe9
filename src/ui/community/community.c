// The frame around the community's pages, and what their lists have in common.
#include "base/names.h"
#include "challenge/links.h"
#include "platform/clock.h"
#include "ui/community/internal.h"
#include "ui/core/pictured.h"

enum { READING_MS = 8 };

static const struct {
    const char *name;
    void (*draw)(community *, ui_rect);
    const char *help;
} pages[COMMUNITY_PAGE_COUNT] = {
    {"Boards", boards_page_draw,
     "Each challenge has a board for each score, with every player's best. The server runs each "
     "design itself, and believes no claimed score. The front holds the designs that no other "
     "equals or beats on throughput, cost, footprint and power at once.\n" RULES_BALANCED_EXPLAINED
     "\n"
     "To get on a board, solve a challenge and press Submit."},
    {"Gallery", gallery_page_draw,
     "Designs that players have published. Watch runs one, Keep copies it to your blueprints, and "
     "Link copies the address of its web page. Paste such a link here to find its design."},
    {"Wealth", wealth_page_draw,
     "Ranked careers, by wealth, by the time that they took to reach each tier, and by their "
     "quickest Milk Run. The server has "
     "replayed every one of them."},
    {"Friends", friends_page_draw,
     "The boards can show only you and your friends. Adding someone needs no answer from them."},
    {"Outbox", outbox_page_draw,
     "What you submit or publish waits here until the server has it, even if you quit. It is sent "
     "by itself, whichever screen you are on, and only ever by the account that wrote it."},
    {"Account", account_page_draw,
     "The game keeps your name and a token for each server, and never your password."}};

community *community_open(net_account *account, const char *const *packs, int pack_count) {
    community *self = NEW(community);
    self->account = self->cache.account = account;
    self->outbox = outbox_open(account);
    self->packs = packs;
    self->pack_count = pack_count;
    self->boards.metric = SCORE_BALANCED;
    return self;
}

void community_use_site(community *self, const char *site) {
    self->site = site;
}

void community_close(community *self) {
    if (!self) {
        return;
    }
    preview_close(self->preview);
    sending_free(self);
    fetch_free(&self->cache);
    arena_free(&self->frame_memory);
    outbox_close(self->outbox);
    if (self->tools) {
        library_close(&self->library);
        content_free(self->tools);
    }
    if (self->book) {
        puzzle_book_free(self->book);
    }
    free(self->publish.code);
    free(self);
}

community *community_of(const ui_context *ui) {
    return ui_attachment(ui);
}

void community_ask_sign_in(community *self, const char *purpose) {
    if (!self->sign_in.open) {
        sign_in_open(&self->sign_in, self->account, purpose);
        self->sign_in.may_look = !purpose;
    }
}

void community_show(community *self) {
    self->showing = true;
    if (self->tools) {
        library_scan(&self->library);
    }
    if (!account_has_server(self->account) || account_expired(self->account)) {
        community_ask_sign_in(self, NULL);
    }
    ui_wake_in(self->ui, 0);
}

void community_hide(community *self) {
    self->showing = false;
    self->watch = (watch_screen){0};
}

void community_copy_code_link(community *self, const char *code) {
    ui_context *ui = self->ui;
    if (!self->site && !account_has_server(self->account)) {
        ui_toast(ui, UI_WARNING,
                 "A link leads to a server's game. Name one in Community, or copy the code.");
        return;
    }
    const char *site =
        self->site ?: ui_format(ui, "%s" LINK_SERVER_SITE, self->account->peer.address.url);
    reason why;
    const char *link = link_to_code(&self->frame_memory, site, code, &why);
    if (link) {
        ui_copy(ui, link);
        ui_toast(ui, UI_GOOD, "Copied a link that opens it in anyone's browser.");
    } else {
        ui_toast(ui, UI_WARNING, "%s", why.text);
    }
}

void community_copy_link(community *self, const content *data, const blueprint *plan) {
    char *code = blueprint_to_code(data, plan);
    community_copy_code_link(self, code);
    free(code);
}

static bool load_content(community *self) {
    if (!self->tools && !*self->content_error.text) {
        self->book = puzzle_book_load(NULL, &self->content_error);
        self->tools = self->book ? puzzle_book_tool_content(self->packs, self->pack_count,
                                                            &self->content_error)
                                 : NULL;
        if (self->tools) {
            library_open(&self->library, self->tools, "blueprints");
            library_scan(&self->library);
        }
    }
    return self->tools;
}

bool community_is_ready(community *self, ui_rect area) {
    if (!account_has_server(self->account)) {
        ui_empty_note(
            self->ui, area,
            ui_format(
                self->ui,
                "Boards, friends and a gallery of designs live on a community server. The game "
                "has none of its own, and contacts nothing until you name one.%s",
                ui_is_compact(self->ui) ? "" : " Press I to do so."));
        return false;
    }
    if (!load_content(self)) {
        ui_empty_note(self->ui, area, self->content_error.text);
        return false;
    }
    return true;
}

bool community_read_library(community *self) {
    int64_t deadline = clock_steady_ms() + READING_MS;
    while (library_read_next(&self->library)) {
        if (clock_steady_ms() >= deadline) {
            ui_wake_in(self->ui, 1);
            return false;
        }
    }
    return true;
}

// Such as "2 waiting", while the outbox needs a look; otherwise "". It lasts for the frame.
static const char *community_outbox_note(const community *self) {
    int refused = outbox_count(self->outbox, LETTER_REFUSED);
    int waiting = outbox_count(self->outbox, LETTER_WAITING);
    return refused   ? ui_format(self->ui, "%d refused", refused)
           : waiting ? ui_format(self->ui, "%d waiting", waiting)
                     : "";
}

static void draw_status(community *self, ui_rect status) {
    ui_context *ui = self->ui;
    const net_account *account = self->account;
    if (account_signed_in(account)) {
        ui_span(ui, &status, UI_STRONG | UI_RIGHT, "%s", account->display_name);
    } else {
        const char *label = account_expired(account)      ? "Sign in again"
                            : account_has_server(account) ? "Sign in"
                                                          : "Name a server";
        if (button_on_right(ui, &status, BUTTON(label, 'i', "sign in", .primary = true))) {
            community_ask_sign_in(self, NULL);
        }
    }
    const char *note = community_outbox_note(self);
    ui_cut_right(&status, ui_size(ui, 1, 12));
    if (*note) {
        ui_span(ui, &status, UI_WARNING | UI_RIGHT, "Outbox: %s", note);
    }
}

static void draw_pages(community *self) {
    ui_context *ui = self->ui;
    ui_page page = ui_begin_page(ui, "Starjar");
    page_draw_scenery(ui, &page.body, (sprite_look){SPRITE_NIGHT});
    community_page shown = self->page;
    for (community_page i = 0; i < COMMUNITY_PAGE_COUNT; i++) {
        if (ui_tab(ui, &page.tabs, UI_KEY_F1 + (ui_keycode)i, pages[i].name, i == shown)) {
            self->page = i;
        }
    }
    draw_status(self, ui_is_compact(ui) ? row_above(ui, &page.body) : page.status);
    if (community_is_ready(self, page.body)) {
        pages[shown].draw(self, page.body);
    }
    menu_draw_help(&self->help, ui, pages[shown].help);
    self->showing = !ui_key(ui, UI_KEY_ESCAPE, "leave") && !self->to_play;
}

// No dialog springs up over a game in play.
static void notice_expiry(community *self) {
    bool expired = account_expired(self->account);
    if (expired && !self->was_expired && self->showing) {
        community_ask_sign_in(self, NULL);
    } else if (expired && !self->was_expired && outbox_count(self->outbox, LETTER_WAITING)) {
        ui_toast(self->ui, UI_WARNING,
                 "Your sign-in has expired. What you sent waits until you sign in again, in "
                 "Community.");
    }
    self->was_expired = expired;
}

bool community_begin_frame(community *self, ui_context *ui) {
    self->ui = ui;
    self->to_play = NULL;
    ui_attach(ui, self);
    arena_free(&self->frame_memory);
    sending_step(self);
    fetch_begin_frame(&self->cache, ui);
    notice_expiry(self);
    if (*self->watch.place.path) {
        watch_draw(self);
        return true;
    }
    bool showing = self->showing;
    if (showing) {
        draw_pages(self);
    }
    return showing;
}

void community_end_frame(community *self) {
    publish_dialog_draw(self);
    if (self->sign_in.open) {
        sign_in_progress progress = sign_in_draw(&self->sign_in, self->ui, self->account);
        if (progress != SIGN_IN_WAITING) {
            sending_release(self, progress == SIGN_IN_DONE);
        }
    }
    int64_t due = self->call ? BUSY_POLL_MS : outbox_due_in(self->outbox, ui_now(self->ui));
    if (due >= 0) {
        ui_wake_in(self->ui, due);
    }
}

bool is_own(const community *self, const api_player *player) {
    return *self->account->username && text_equal(player->username, self->account->username);
}

// Anyone may take any display name, so the account's own stands beside it. They are drawn apart,
// so that one written from right to left can't turn the other round. Where both
// don't fit, it is the display name that is cut.
void player_draw(const community *self, ui_rect box, const api_player *player) {
    ui_context *ui = self->ui;
    const char *username = player->username, *shown = player->display_name;
    bool own = is_own(self, player);
    box = ui_centered(box, box.width, ui_line_height(ui, UI_STRONG));
    const char *note = own ? "(you)"
                       : player_needs_handle(username, *shown ? shown : username)
                           ? ui_format(ui, "@%s", username)
                           : "";
    const char *name = ui_format(ui, "%s", player_shown_name(*shown ? shown : username).text);
    int reserved =
        *note ? MIN(ui_text_width(ui, UI_MUTED, note) + ui_sizes(ui)->space, box.width) : 0;
    ui_rect first =
        ui_cut_left(&box, MIN(ui_text_width(ui, UI_STRONG, name), box.width - reserved));
    ui_text(ui, first, UI_STRONG | (own ? UI_ACCENT : UI_PLAIN), "%s", name);
    ui_cut_left(&box, first.width ? ui_sizes(ui)->space : 0);
    ui_text(ui, box, UI_MUTED, "%s", note);
}

ui_rect list_panel(community *self, ui_rect box, paged_list *list, fetch_status asked,
                   int64_t total, const char *title) {
    ui_context *ui = self->ui;
    int64_t end = MIN(list->offset + PAGE_ROWS, total);
    if (total > PAGE_ROWS) {
        title = ui_format(ui, "%s: %s to %s of %s", title, count_text(ui, list->offset + 1),
                          count_text(ui, end), count_text(ui, total));
    } else if (asked.arrived) {
        title = ui_format(ui, "%s: %" PRId64, title, total);
    }
    if (list->offset > 0 && ui_key(ui, '[', "page")) {
        *list = (paged_list){.offset = list->offset - PAGE_ROWS};
    } else if (end < total && ui_key(ui, ']', "page")) {
        *list = (paged_list){.offset = end};
    }
    if (ui_key(ui, 'r', "refresh")) {
        fetch_refresh(&self->cache);
    }
    ui_rect area = ui_panel(ui, box, title);
    if (asked.arrived && asked.error) {
        ui_text(ui, ui_cut_bottom(&area, ui_line_height(ui, UI_SMALL)), UI_SMALL | UI_WARNING,
                "Out of date. %s", asked.error);
    }
    return area;
}

const char *community_challenge(const community *self) {
    return self->to_play;
}
