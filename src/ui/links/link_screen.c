#include "ui/links/link_screen.h"

#include "challenge/book.h"
#include "challenge/links.h"
#include "ui/community/community.h"
#include "ui/community/preview.h"
#include "ui/core/stage.h"

enum { POLL_MS = 25 };

struct link_screen {
    char *fragment;
    link_target target;
    reason refusal;
    puzzle_book *book;
    content *tools;
    design_preview *preview;
    playback play;
};

link_screen *link_screen_open(const char *fragment, const char *const *packs, int pack_count) {
    link_screen *self = NEW(link_screen);
    reason *why = &self->refusal;
    self->fragment = memory_copy_text(fragment);
    if (link_read(self->fragment, &self->target, why) && self->target.code) {
        self->book = puzzle_book_load(NULL, why);
        self->tools = self->book ? puzzle_book_tool_content(packs, pack_count, why) : NULL;
    }
    if (self->tools) {
        self->preview = preview_open(self->book, self->tools, NULL, self->target.code);
    }
    return self;
}

void link_screen_close(link_screen *self) {
    if (!self) {
        return;
    }
    preview_close(self->preview);
    if (self->tools) {
        content_free(self->tools);
    }
    puzzle_book_free(self->book);
    free(self->fragment);
    free(self);
}

void link_screen_refuse(link_screen *self, const reason *why) {
    self->refusal = *why;
}

static link_choice draw_refusal(ui_context *ui, ui_rect body, const char *cause) {
    ui_rect area = ui_centered(body, MIN(body.width, ui_size(ui, 64, 560)),
                               MIN(body.height, ui_size(ui, 11, 330)));
    area = ui_panel(ui, area, NULL);
    bool left = button_below(ui, &area, ENTER_BUTTON("Go to the game", "leave"));
    ui_line(ui, &area, UI_HEADING | UI_WARNING, "This link can't be opened");
    ui_paragraph(ui, &area, UI_BODY, cause);
    ui_paragraph(ui, &area, UI_MUTED, "\nNothing of yours has changed.");
    return (link_choice){left || ui_key(ui, UI_KEY_ESCAPE, NULL) ? LINK_LEFT : LINK_STAYS};
}

static void draw_heading(ui_context *ui, ui_rect *area, const design_preview *shown) {
    const blueprint *plan = &shown->plan;
    ui_rect row = ui_cut_top(area, ui_line_height(ui, UI_HEADING));
    ui_span(ui, &row, UI_HEADING, "%s", *plan->design.name ? plan->design.name : "A shared design");
    if (*plan->author) {
        ui_span(ui, &row, UI_MUTED, "by %s", plan->author);
    }
    if (shown->rules.puzzle) {
        ui_line(ui, area, UI_ACCENT, "Made for %s", shown->rules.puzzle->title);
    }
    if (*plan->description) {
        ui_line(ui, area, UI_MUTED, "%s", plan->description);
    }
    ui_cut_top(area, ui_size(ui, 0, 8));
}

static link_choice draw_design(link_screen *self, ui_context *ui, ui_rect body) {
    design_preview *shown = self->preview;
    const puzzle_def *puzzle = shown->rules.puzzle;
    link_choice choice = {LINK_STAYS, puzzle ? puzzle->id : NULL, shown->code, shown->rules,
                          &shown->plan.design};
    ui_keep_in_view(ui);
    draw_heading(ui, &body, shown);
    ui_rect row = row_below(ui, &body);
    preview_draw(shown, &self->play, ui, body);
    if (puzzle && button_in_row(ui, &row, ENTER_BUTTON("Open in its puzzle", "open"))) {
        choice.way = LINK_TO_PUZZLE;
    }
    if (button_in_row(
            ui, &row,
            BUTTON("Put on my bench", puzzle ? 't' : UI_KEY_ENTER, "bench", .primary = !puzzle))) {
        choice.way = LINK_TO_BENCH;
    }
    playback_draw_buttons(&self->play, ui, &row);
    if (community_of(ui) && button_in_row(ui, &row, BUTTON("Link", 'l', "copy link"))) {
        community_copy_link(community_of(ui), shown->rules.data, &shown->plan);
    }
    if (button_at_end(ui, &row, BUTTON("Close", UI_KEY_ESCAPE, "close"))) {
        choice.way = LINK_LEFT;
    }
    return choice;
}

link_choice link_screen_draw(link_screen *self, ui_context *ui) {
    ui_rect body = ui_begin_page(ui, "Starjar").body;
    const design_preview *shown = self->preview;
    if (*self->refusal.text) {
        return draw_refusal(ui, body, self->refusal.text);
    }
    if (!shown) {
        return (link_choice){LINK_TO_PUZZLE, self->target.puzzle};
    }
    if (!shown->finished) {
        ui_empty_note(ui, body, "Unpacking…");
        ui_wake_in(ui, POLL_MS);
        return (link_choice){ui_key(ui, UI_KEY_ESCAPE, "close") ? LINK_LEFT : LINK_STAYS};
    }
    if (!shown->bench) {
        return draw_refusal(ui, body, shown->refusal.text);
    }
    return shown->challenge ? (link_choice){LINK_TO_CUSTOM, .code = shown->code}
                            : draw_design(self, ui, body);
}
