#include "ui/core/ending.h"

#include "scenes/jar_scene.h"
#include "ui/career/pages.h"
#include "ui/core/story.h"

static void draw_figures(ui_context *ui, const json_t *career, ui_rect area) {
    static const char *const counts[][2] = {
        {"clicks", "Clicks"},         {"goods_sold", "Goods sold"}, {"goods_made", "Goods made"},
        {"flights", "Your flights"},  {"ships", "Ships"},           {"plots", "Plots"},
        {"fights_won", "Fights won"}, {"research", "Discoveries"}};
    const json_t *figures = json_object_get(career, "figures");
    ui_pair(ui, &area, "Jars made", UI_STRONG, "%s", count_text(ui, wire_money(figures, "jars")));
    for (int i = 0; i < COUNT_OF(counts); i++) {
        ui_pair(ui, &area, counts[i][1], UI_STRONG, "%s",
                count_text(ui, wire_int(figures, counts[i][0])));
    }
}

bool ending_draw(stage *on) {
    ui_context *ui = on->ui;
    const json_t *career = client_view(on->client, "query.career.info").data;
    const json_t *kitchen = client_view(on->client, "query.kitchen.info").data;
    const json_t *user = client_view(on->client, "query.user.info").data;
    int64_t ticks = wire_int(career, "finished") - wire_int(wire_row(career, "history", 0), "tick");
    ui_rect area = ui_begin_dialog(ui, "The End", ui_size(ui, 70, 980), ui_size(ui, 16, 460));
    ui_rect picture = ui_take_left(ui, &area, ui_size(ui, 0, 280));
    bool done = button_below(ui, &area,
                             (ui_button_spec){"Play on", UI_KEY_ENTER, "play on", .primary = true});
    if (career && kitchen) {
        ui_jar(ui, picture, story_jar(kitchen), &(jar_motion){0});
        ui_line(ui, &area, UI_TITLE | UI_ACCENT, "%s fed the stars.", wire_text(user, "username"));
        ui_paragraph(ui, &area, UI_BODY,
                     ui_format(ui,
                               "From one jar to %s in %s. The kitchen is still open, and the "
                               "ships are still flying.",
                               wire_text(career, "name"),
                               duration_text(ui, ticks / TICKS_PER_SECOND)));
        ui_cut_top(&area, ui_size(ui, 1, 18));
        draw_figures(ui, career, ui_cut_left(&area, area.width * 42 / 100));
        ui_cut_left(&area, ui_size(ui, 4, 40));
        ui_pair(ui, &area, "Wealth", UI_HEADING | UI_ACCENT, "%s",
                money_text(ui, wire_money(career, "wealth")));
        ui_cut_top(&area, ui_size(ui, 1, 18));
        income_draw_shares(ui, &area, json_object_get(career, "income"));
    }
    return !ui_end_dialog(ui) && !done;
}
