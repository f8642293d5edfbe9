#include "ui/core/story.h"

#include "scenes/sprites.h"
#include "ui/core/summaries.h"
#include "widgets/celebration.h"

void story_open(stage *on) {
    text_copy(on->wanted_page, sizeof on->wanted_page, STORY_PAGE);
}

void story_open_runs(stage *on) {
    on->tab = SCREEN_CAREER;
    text_copy(on->wanted_page, sizeof on->wanted_page, RUNS_PAGE);
}

const char *story_port(const stage *on) {
    const story_info *info = ASK(on->client, query_story_info);
    return info->has_landing ? info->landing.location : info->task.location;
}

jar_look story_jar(const tier_label *tier) {
    return (jar_look){tier->butter_color, tier->lid_color, tier->label_color, "STARJAR",
                      tier->label,        tier->look,      tier->name,        tier->lid_wiped};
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

// The last tier is often bought with a loan, which can leave less than nothing.
static void draw_wealth(ui_context *ui, const career_info *career, ui_rect *area) {
    if (career->loans) {
        ui_pair(ui, area, "All that you own", UI_STRONG, "%s",
                money_text(ui, money_add(career->wealth, career->loans)));
        ui_pair(ui, area, "Loans to repay", UI_STRONG | UI_WARNING, "%s",
                money_text(ui, -career->loans));
    }
    ui_pair(ui, area, "Wealth", UI_HEADING | UI_ACCENT, "%s", money_text(ui, career->wealth));
}

// True once one is made.
static bool draw_choices(stage *on, ui_rect row) {
    ui_context *ui = on->ui;
    int count = on->shared_world ? 1 : 2;
    if (count == 2 && button_in_column(ui, row, 1, 2, BUTTON("Go for milk", 'm', "new run"))) {
        story_open_runs(on);
        on->offers_run = true;
        return true;
    }
    return button_in_column(ui, row, 0, count, ENTER_BUTTON("Play on", "play on"));
}

// All three at the table, if the story has got that far, and the jar in front of them.
static void draw_supper(ui_context *ui, ui_rect box, const tier_label *jar) {
    if (!ui_has_pictures(ui) || !jar->lid_wiped) {
        ui_jar(ui, box, story_jar(jar), &(jar_motion){0});
        return;
    }
    int side = MIN(box.width, box.height);
    box = ui_centered(box, side, side);
    ui_sprite(ui, box, (sprite_look){SPRITE_SUPPER});
    ui_rect place = {box.x + side * 28 / 100, box.y + side * 46 / 100, side * 44 / 100, side / 2};
    ui_standing_jar(ui, box, place, story_jar(jar), &(jar_motion){0});
}

bool story_draw_ending(stage *on) {
    ui_context *ui = on->ui;
    const career_info *career = ASK(on->client, query_career_info);
    const kitchen_info *kitchen = ASK(on->client, query_kitchen_info);
    const user_info *user = ASK(on->client, query_user_info);
    int64_t ticks = career->finished - ROW(career->history, 0)->tick;
    ui_hold_notices(ui);
    ui_rect area = ui_begin_dialog(ui, "The End", ui_size(ui, 70, 1120), ui_size(ui, 19, 460));
    ui_rect picture = ui_left_pane(ui, &area, MIN(ui_size(ui, 0, 420), area.width * 2 / 5), 260);
    ui_cut_left(&area, ui_size_or(ui, 0, 12, 0));
    bool done = draw_choices(on, row_below(ui, &area));
    if (career->stamp.arrived && kitchen->stamp.arrived) {
        draw_supper(ui, picture, &kitchen->jar);
        ui_line(ui, &area, UI_TITLE | UI_ACCENT, "%s fed the stars.", user->username);
        ui_paragraph(ui, &area, UI_BODY,
                     ui_format(ui, "From one jar to %s in %s. %s", career->name,
                               duration_text(ui, ticks / TICKS_PER_SECOND),
                               on->shared_world
                                   ? "The kitchen is still open, and the ships are still flying."
                                   : "Aunt Marge is holding out an empty bottle. The nearest milk "
                                     "is round another star."));
        ui_cut_top(&area, ui_size(ui, 1, 18));
        draw_figures(ui, &career->figures, ui_left_pane(ui, &area, area.width * 42 / 100, 270));
        ui_cut_left(&area, ui_size_or(ui, 4, 28, 0));
        draw_wealth(ui, career, &area);
        ui_cut_top(&area, ui_size(ui, 1, 18));
        income_draw_shares(ui, &area, career->income);
        ui_paragraph(ui, &area, UI_SMALL | UI_GOOD, income_of_shelves(on));
    }
    return !ui_end_dialog(ui) && !done;
}
