#include "ui/screens/status_bar.h"

void status_bar_draw(stage *on, ui_rect area) {
    ui_context *ui = on->ui;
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
