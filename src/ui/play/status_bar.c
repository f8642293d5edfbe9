#include "ui/play/status_bar.h"

// A long name gives way to the place. Where the tabs leave no room, they go beside the figures.
static void draw_whereabouts(stage *on, ui_rect after_tabs, ui_rect before_figures) {
    ui_context *ui = on->ui;
    const user_info *user = ASK(on->client, query_user_info);
    if (!user->stamp.arrived) {
        return;
    }
    const char *destination = user->destination;
    const char *place = ui_format(ui, "%s %s", *destination ? "to" : "at",
                                  *destination ? destination : user->location);
    after_tabs = ui_centered(after_tabs, after_tabs.width, ui_line_height(ui, UI_STRONG));
    ui_cut_right(&after_tabs, ui_size(ui, 1, 16));
    bool fits = ui_text_width(ui, UI_SMALL, place) + ui_size(ui, 4, 40) <= after_tabs.width;
    if (!fits && ui_text_width(ui, UI_SMALL, place) > before_figures.width) {
        place = ui_format(ui, "%s%s", *destination ? "→" : "", place + strlen("at "));
    }
    ui_span(ui, fits ? &after_tabs : &before_figures, UI_SMALL | UI_MUTED | UI_RIGHT, "%s", place);
    const char *name = user->username;
    if (fits || ui_text_width(ui, UI_SMALL_STRONG, name) <= after_tabs.width) {
        ui_span(ui, &after_tabs, UI_SMALL_STRONG | UI_RIGHT, "%s", name);
    }
}

void status_bar_draw(stage *on, ui_rect after_tabs, ui_rect area) {
    ui_context *ui = on->ui;
    const kitchen_info *kitchen = ASK(on->client, query_kitchen_info);
    ui_status_figure(ui, &area, money_text(ui, stage_cash(on)), UI_GOOD,
                     ui_format(ui, "%s / s%s", signed_money_text(ui, kitchen->income),
                               stage_is_wide(on) ? " in jars" : ""));

    const energy_info *energy = ASK(on->client, query_energy_info);
    int current = (int)stage_energy(on);
    int most = (int)energy->max;
    int64_t next = energy->recover_in;
    if (energy->stamp.arrived) {
        ui_status_pips(ui, &area, ui_format(ui, "Energy %d/%d", current, most),
                       next ? ui_format(ui, "+1 in %s", countdown_text(ui, next)) : "full", current,
                       most);
    }
    draw_whereabouts(on, after_tabs, area);
}
