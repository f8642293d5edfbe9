#include "ui/screens/status_bar.h"

// A long name gives way to the place.
static void draw_whereabouts(stage *on, ui_rect row) {
    const json_t *user = client_view(on->client, "query.user.info").data;
    const char *destination = wire_text(user, "destination");
    if (user) {
        ui_cut_right(&row, ui_size(on->ui, 1, 16));
        ui_span(on->ui, &row, UI_SMALL | UI_MUTED | UI_RIGHT, "%s %s", *destination ? "to" : "at",
                *destination ? destination : wire_text(user, "location"));
        ui_span(on->ui, &row, UI_SMALL_STRONG | UI_RIGHT, "%s", wire_text(user, "username"));
    }
}

void status_bar_draw(stage *on, ui_rect after_tabs, ui_rect area) {
    ui_context *ui = on->ui;
    draw_whereabouts(on, after_tabs);
    const json_t *kitchen = client_view(on->client, "query.kitchen.info").data;
    ui_status_figure(ui, &area, money_text(ui, stage_cash(on)), UI_GOOD,
                     ui_format(ui, "%s / s", signed_money_text(ui, wire_money(kitchen, "income"))));

    const json_t *energy = client_view(on->client, "query.energy.info").data;
    int current = (int)stage_energy(on);
    int most = (int)wire_int(energy, "max");
    int64_t next = wire_int(energy, "recover_in");
    if (energy) {
        ui_status_pips(ui, &area, ui_format(ui, "Energy %d/%d", current, most),
                       next ? ui_format(ui, "+1 in %s", countdown_text(ui, next)) : "full", current,
                       most);
    }
}
