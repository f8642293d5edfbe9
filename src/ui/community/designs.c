// A design on the server, wherever it is listed: its picture, what a player can do with it, and the
// screen that shows it running.
#include "ui/blueprints/picture.h"
#include "ui/community/internal.h"

design_place entry_place(int64_t id, const puzzle_def *puzzle) {
    design_place place = {.puzzle = puzzle};
    text_format(place.path, sizeof place.path, "/api/v1/entries/%" PRId64, id);
    text_format(place.link, sizeof place.link, "/entries/%" PRId64, id);
    return place;
}

design_place gallery_place(const char *id) {
    design_place place = {0};
    text_format(place.path, sizeof place.path, "/api/v1/gallery/%s", net_escape(id).text);
    text_format(place.link, sizeof place.link, "/d/%s", net_escape(id).text);
    return place;
}

// An entry is read as a design too: they have the same player, votes and blueprint.
const api_design *design_fetch(community *self, const design_place *place, fetch_status *status) {
    return FETCH_AT_REST(&self->cache, api_design, place->path, status);
}

// NULL while it is on its way, or if it can't be had; `absence` then says which.
static design_preview *preview_of(community *self, const design_place *place,
                                  const char **absence) {
    fetch_status asked;
    const char *code = design_fetch(self, place, &asked)->blueprint;
    *absence = asked.arrived ? "Unpacking…" : asked.error ?: "Asking the server…";
    if (!asked.arrived) {
        return NULL;
    }
    design_preview *shown = self->preview;
    bool stale = shown && (shown->board != place->puzzle || !text_equal(shown->code, code));
    if (stale && !shown->finished) {
        shown->cancel = true;
    } else if (stale || !shown) {
        preview_close(shown);
        self->preview = preview_open(self->book, self->tools, place->puzzle, code);
    } else if (shown->finished) {
        *absence = ui_format(self->ui, "This design can't be opened. %s", shown->refusal.text);
        return shown->bench ? shown : NULL;
    }
    ui_wake_in(self->ui, BUSY_POLL_MS);
    return NULL;
}

void design_draw_picture(community *self, const design_place *place, ui_rect box) {
    const char *absence;
    const design_preview *shown = preview_of(self, place, &absence);
    if (shown && shown->challenge) {
        map_draw(self->ui, box, shown->rules.data, shown->rules.puzzle, &shown->design);
    } else if (shown) {
        picture_draw(self->ui, shown->rules.data, box, &shown->design, NULL, (ui_point){0});
    } else {
        ui_empty_note(self->ui, box, absence);
    }
}

static void add_to_library(community *self, const design_preview *shown, const api_design *facts) {
    blueprint plan = shown->plan;
    if (shown->board) {
        text_format(plan.design.name, sizeof plan.design.name, "%s by %s", shown->board->title,
                    facts->player.username);
    } else if (*facts->name) {
        text_copy(plan.design.name, sizeof plan.design.name, facts->name);
    }
    text_copy(plan.author, sizeof plan.author, facts->player.username);
    text_copy(plan.description, sizeof plan.description, facts->description);
    int count = LENGTH(self->library.entries);
    reason why;
    if (!library_add(&self->library, shown->rules.data, &plan, &why)) {
        ui_toast(self->ui, UI_BAD, "Not kept. %s", why.text);
    } else {
        ui_toast(self->ui, UI_GOOD,
                 LENGTH(self->library.entries) > count ? "%s is now among your blueprints."
                                                       : "You already have %s.",
                 plan.design.name);
    }
}

// The player may ask before the design has come.
static void keep_when_ready(community *self, const design_place *place) {
    if (!text_equal(self->keeping, place->path)) {
        self->keeping[0] = '\0';
        return;
    }
    const char *absence;
    const design_preview *shown = preview_of(self, place, &absence);
    if (shown && community_read_library(self)) {
        add_to_library(self, shown, design_fetch(self, place, NULL));
        self->keeping[0] = '\0';
    }
}

void design_copy_link(community *self, design_place place) {
    const char *link = ui_format(self->ui, "%s%s", self->account->peer.address.url, place.link);
    ui_copy(self->ui, link);
    ui_toast(self->ui, UI_GOOD, "Copied %s", link);
}

// Made afresh, so that nothing but a design goes from the server to the clipboard.
static void copy_code(community *self, const design_place *place) {
    const char *absence;
    const design_preview *shown = preview_of(self, place, &absence);
    if (!shown) {
        ui_toast(self->ui, UI_WARNING, "%s", absence);
        return;
    }
    if (shown->challenge) {
        ui_copy(self->ui, shown->challenge->code);
    } else {
        copy_blueprint(self->ui, shown->rules.data, &shown->plan);
    }
    ui_toast(self->ui, UI_GOOD, "Its share code is on the clipboard.");
}

void design_offer_watching(community *self, const design_place *place, bool activated,
                           ui_rect *row) {
    ui_button_spec watch = {"Watch", UI_KEY_ENTER, "watch", .primary = true};
    if (button_in_row(self->ui, row, watch) || activated) {
        self->watch = (watch_screen){*place};
    }
}

void challenge_offer_playing(community *self, const design_place *place, bool activated,
                             ui_rect *row) {
    if (button_in_row(self->ui, row, ENTER_BUTTON("Play", "play")) || activated) {
        text_copy(self->playing, sizeof self->playing, place->path);
    }
    const char *absence;
    bool wanted = text_equal(self->playing, place->path);
    const design_preview *shown = wanted ? preview_of(self, place, &absence) : NULL;
    self->to_play = shown ? shown->code : NULL;
    if (shown || !wanted) {
        self->playing[0] = '\0';
    }
}

void design_draw_actions(community *self, const design_place *place, const api_design *listed,
                         ui_rect *row) {
    ui_context *ui = self->ui;
    fetch_status asked;
    const api_design *facts = design_fetch(self, place, &asked);
    facts = asked.arrived ? facts : listed;
    bool voted = facts->voted;
    if (!is_own(self, &facts->player) &&
        button_in_row(ui, row,
                      BUTTON(voted ? "✓ Voted" : "Vote", 'v', voted ? "unvote" : "vote",
                             .selected = voted))) {
        community_send(self, voted ? "DELETE" : "PUT", ui_format(ui, "%s/vote", place->path), NULL,
                       voted ? "Your vote is taken back." : "Your vote is counted.");
    }
    if (!facts->is_challenge &&
        button_in_row(ui, row, BUTTON("Keep", 'k', "keep as a blueprint"))) {
        text_copy(self->keeping, sizeof self->keeping, place->path);
        library_scan(&self->library);
    }
    keep_when_ready(self, place);
    if (button_in_row(ui, row, BUTTON("Code", 'y', "copy code"))) {
        copy_code(self, place);
    }
    if (button_in_row(ui, row, BUTTON("Link", 'l', "copy link"))) {
        design_copy_link(self, *place);
    }
}

static void draw_heading(community *self, ui_rect row, ui_rect status) {
    ui_context *ui = self->ui;
    const design_place *place = &self->watch.place;
    fetch_status asked;
    const api_design *facts = design_fetch(self, place, &asked);
    if (!asked.arrived) {
        return;
    }
    ui_span(ui, &status, UI_MUTED | UI_RIGHT, "%s", counted_text(ui, facts->votes, "vote"));
    row = ui_inset(row, ui_size(ui, 1, 0), 0);
    ui_span(ui, &row, UI_HEADING, "%s", place->puzzle ? place->puzzle->title : facts->name);
    ui_span(ui, &row, UI_MUTED, "by");
    player_draw(self, row, &facts->player);
}

void watch_draw(community *self) {
    ui_context *ui = self->ui;
    watch_screen *watch = &self->watch;
    ui_page page = ui_begin_page(ui, "Starjar");
    draw_heading(self, page.tabs, page.status);
    ui_rect row = row_below(ui, &page.body);
    const char *absence;
    design_preview *shown = preview_of(self, &watch->place, &absence);
    if (shown) {
        preview_draw(shown, &watch->play, ui, page.body);
    } else {
        ui_empty_note(ui, page.body, absence);
    }
    bool back = button_in_row(ui, &row, BUTTON("Back", UI_KEY_ESCAPE, "back"));
    playback_draw_buttons(&watch->play, ui, &row);
    design_draw_actions(self, &watch->place, design_fetch(self, &watch->place, NULL), &row);
    if (back) {
        *watch = (watch_screen){0};
    }
}
