#include "ui/core/story.h"

#include "widgets/celebration.h"

void story_open(story_page *self, int chapter) {
    *self = (story_page){.chapter = chapter, .start_read = self->start_read || chapter == 1};
}

jar_look story_jar(const json_t *tier) {
    return (jar_look){wire_color(tier, "butter_color"), wire_color(tier, "lid_color"),
                      wire_color(tier, "label_color"),  "STARJAR",
                      wire_text(tier, "label"),         wire_text(tier, "look")};
}

static void draw_turning(story_page *self, ui_context *ui, ui_rect row, int reached, int tiers) {
    ui_button_spec back = {"Back", UI_KEY_LEFT, "turn", self->chapter > 1 ? NULL : "The start"};
    if (self->chapter == 2 && !self->start_read) { // only a new tier opens a chapter unasked
        back.label = "Read chapter 1";
    }
    ui_button_spec onward = {"Onward", UI_KEY_RIGHT, "turn"};
    if (self->chapter >= reached) {
        onward.refusal = reached < tiers ? "To be continued" : "The end";
    }
    if (ui_button(ui, ui_grid_column(ui, row, 0, 3), back)) {
        story_open(self, self->chapter - 1);
    }
    if (ui_button(ui, ui_grid_column(ui, row, 2, 3), onward)) {
        story_open(self, self->chapter + 1);
    }
    if (ui_button(ui, ui_grid_column(ui, row, 1, 3),
                  (ui_button_spec){"Close", UI_KEY_ENTER, "close", .primary = true})) {
        self->chapter = 0;
    }
}

void story_draw(story_page *self, stage *on) {
    if (!self->chapter) {
        return;
    }
    ui_context *ui = on->ui;
    ui_hold_notices(ui);
    const json_t *story = client_view(on->client, "query.kitchen.story").data;
    const json_t *page = wire_row(story, "chapters", self->chapter - 1);
    ui_rect area = ui_begin_dialog(
        ui, ui_format(ui, "Chapter %d: %s", self->chapter, wire_text(page, "chapter")),
        ui_size(ui, 76, 980), ui_size(ui, 21, 540));
    ui_rect buttons = ui_take_bottom(ui, &area, ui_sizes(ui)->control);
    ui_rect picture = ui_take_left(ui, &area, ui_size(ui, 0, 280));
    if (page) {
        ui_text(ui, ui_cut_bottom(&picture, ui_size(ui, 0, 60)), UI_HEADING | UI_CENTER, "%s",
                wire_text(page, "name"));
        ui_jar(ui, picture, story_jar(page), &(jar_motion){0});
        ui_scrolling_text(ui, area, UI_BODY, wire_text(page, "story"), &self->first_line);
    }
    int unread = ui_paragraph_height(ui, area.width - ui_size(ui, 2, 16), UI_BODY,
                                     wire_text(page, "story")) -
                 self->first_line * ui_line_height(ui, UI_BODY) - area.height;
    if (unread > 0) {
        ui_button_spec more = {"Read on", UI_KEY_ENTER, "read on", .primary = true};
        self->first_line += ui_button(ui, ui_grid_column(ui, buttons, 1, 3), more) *
                            (area.height / ui_line_height(ui, UI_BODY) - 1);
        buttons = (ui_rect){0};
    }
    draw_turning(self, ui, buttons, wire_count(story, "chapters"), (int)wire_int(story, "tiers"));
    bool toggled = ui_key(ui, 'i', NULL);
    if (ui_end_dialog(ui) || toggled) {
        self->chapter = 0;
    }
}
