#include "ui/core/story.h"

#include "ui/core/summaries.h"
#include "widgets/celebration.h"

void story_open(story_page *self, int chapter) {
    *self = (story_page){.chapter = chapter, .start_read = self->start_read || chapter == 1};
}

jar_look story_jar(const tier_label *tier) {
    return (jar_look){tier->butter_color, tier->lid_color, tier->label_color, "STARJAR",
                      tier->label,        tier->look,      tier->name};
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
    if (button_in_column(ui, row, 0, 3, back)) {
        story_open(self, self->chapter - 1);
    }
    if (button_in_column(ui, row, 2, 3, onward)) {
        story_open(self, self->chapter + 1);
    }
    if (button_in_column(ui, row, 1, 3, ENTER_BUTTON("Close", "close"))) {
        self->chapter = 0;
    }
}

void story_draw(story_page *self, stage *on) {
    if (!self->chapter) {
        return;
    }
    ui_context *ui = on->ui;
    ui_hold_notices(ui);
    const kitchen_story *story = ASK(on->client, query_kitchen_story);
    const chapter_row *page = ROW(story->chapters, self->chapter - 1);
    ui_rect area =
        ui_begin_dialog(ui, ui_format(ui, "Chapter %d: %s", self->chapter, page->chapter),
                        ui_size(ui, 76, 980), ui_size(ui, 21, 540));
    ui_rect buttons = row_below(ui, &area);
    ui_rect picture = ui_take_left(ui, &area, ui_size(ui, 0, 280));
    if (self->chapter <= story->chapters.count) {
        ui_text(ui, ui_cut_bottom(&picture, ui_size(ui, 0, 60)), UI_HEADING | UI_CENTER, "%s",
                page->jar.name);
        ui_jar(ui, picture, story_jar(&page->jar), &(jar_motion){0});
        ui_scrolling_text(ui, area, UI_BODY, page->story, &self->first_line);
    }
    int unread = ui_paragraph_height(ui, area.width - ui_size(ui, 2, 16), UI_BODY, page->story) -
                 self->first_line * ui_line_height(ui, UI_BODY) - area.height;
    if (unread > 0) {
        ui_button_spec more = {"Read on", UI_KEY_ENTER, "read on", .primary = true};
        self->first_line += button_in_column(ui, buttons, 1, 3, more) *
                            (area.height / ui_line_height(ui, UI_BODY) - 1);
        buttons = (ui_rect){0};
    }
    draw_turning(self, ui, buttons, story->chapters.count, (int)story->tiers);
    bool toggled = ui_key(ui, 'i', NULL);
    if (ui_end_dialog(ui) || toggled) {
        self->chapter = 0;
    }
}

static void draw_figures(ui_context *ui, const career_figures *all, ui_rect area) {
    const struct {
        const char *title;
        money count;
    } figures[] = {{"Jars made", all->jars},        {"Clicks", all->clicks},
                   {"Goods sold", all->goods_sold}, {"Goods made", all->goods_made},
                   {"Your flights", all->flights},  {"Ships", all->ships},
                   {"Plots", all->plots},           {"Fights won", all->fights_won},
                   {"Discoveries", all->research}};
    for (int i = 0; i < COUNT_OF(figures); i++) {
        ui_pair(ui, &area, figures[i].title, UI_STRONG, "%s", count_text(ui, figures[i].count));
    }
}

bool story_draw_ending(stage *on) {
    ui_context *ui = on->ui;
    const career_info *career = ASK(on->client, query_career_info);
    const kitchen_info *kitchen = ASK(on->client, query_kitchen_info);
    const user_info *user = ASK(on->client, query_user_info);
    int64_t ticks = career->finished - ROW(career->history, 0)->tick;
    ui_rect area = ui_begin_dialog(ui, "The End", ui_size(ui, 70, 980), ui_size(ui, 16, 460));
    ui_rect picture = ui_take_left(ui, &area, ui_size(ui, 0, 280));
    bool done = button_below(ui, &area, ENTER_BUTTON("Play on", "play on"));
    if (career->stamp.arrived && kitchen->stamp.arrived) {
        ui_jar(ui, picture, story_jar(&kitchen->jar), &(jar_motion){0});
        ui_line(ui, &area, UI_TITLE | UI_ACCENT, "%s fed the stars.", user->username);
        ui_paragraph(ui, &area, UI_BODY,
                     ui_format(ui,
                               "From one jar to %s in %s. The kitchen is still open, and the "
                               "ships are still flying.",
                               career->name, duration_text(ui, ticks / TICKS_PER_SECOND)));
        ui_cut_top(&area, ui_size(ui, 1, 18));
        draw_figures(ui, &career->figures, ui_cut_left(&area, area.width * 42 / 100));
        ui_cut_left(&area, ui_size(ui, 4, 40));
        ui_pair(ui, &area, "Wealth", UI_HEADING | UI_ACCENT, "%s", money_text(ui, career->wealth));
        ui_cut_top(&area, ui_size(ui, 1, 18));
        income_draw_shares(ui, &area, career->income);
    }
    return !ui_end_dialog(ui) && !done;
}
