// The pirates' bases: what each is worth, who guards it, and the way to storm it.
#include "scenes/sprites.h"
#include "ui/core/summaries.h"
#include "ui/fleet/pages.h"

enum { ODDS_REFRESH_SECONDS = 10 };

static void draw_row(const ui_table *table, int i, const base_row *base) {
    ui_context *ui = table->ui;
    ui_cell(table, i, 0, base->cleared_seconds ? UI_MUTED : UI_STRONG, "%s", base->location);
    ui_cell(table, i, 1, base->cleared_seconds ? UI_GOOD : UI_BODY, "%s",
            base->cleared_seconds
                ? ui_format(ui, "clear for %s", countdown_text(ui, base->cleared_seconds))
                : "stands");
    ui_cell(table, i, 2, UI_BODY, "%s", count_text(ui, base->armor));
    ui_cell(table, i, 3, UI_BODY, "%s", count_text(ui, base->lasers));
    ui_cell(table, i, 4, base->bounty ? UI_GOOD : UI_MUTED, "%s", money_text(ui, base->bounty));
    ui_cell(table, i, 5, base->hoard ? UI_GOOD : UI_MUTED, "%s", money_text(ui, base->hoard));
}

// A storming that can't be made is sent all the same, since the refusal says why.
static void draw_button(stage *on, const fight_bases *info, const base_row *base, bool activated,
                        ui_rect *row) {
    ui_context *ui = on->ui;
    bool here = text_equal(base->location, ship_docked_at(on));
    ui_button_spec storm = {ui_format(ui, "Storm, %" PRId64 " energy", info->energy),
                            ACTION_FLEET_SEND, "storm", .primary = !*base->refusal};
    ui_button_spec fly = {ui_format(ui, "Fly to %s", base->location), ACTION_FLEET_SEND, "fly"};
    if (!button_on_right(ui, row, here ? storm : fly) && !activated) {
        return;
    }
    if (here) {
        SEND(on->client, action_fight_storm, .location = base->location);
    } else {
        ship_fly(on, base->location);
    }
}

static void draw_guards(stage *on, const base_row *base, ui_rect area) {
    ui_context *ui = on->ui;
    const fight_base *odds =
        ASK_EVERY(on->client, ODDS_REFRESH_SECONDS, query_fight_base, .location = base->location);
    if (!odds->stamp.arrived) {
        return;
    }
    ui_rect row = ui_cut_bottom(&area, ui_sizes(ui)->row);
    battle_scene scene = fights_scene(on, base->location, odds->ships, odds->pirates);
    if (base->cleared_seconds) {
        for (int cell = 0; cell < BATTLE_CELLS; cell++) {
            scene.pirates[cell].hull = 0;
        }
        ui_text(ui, row, UI_GOOD, "In ruins. The pirates are back in %s.",
                countdown_text(ui, base->cleared_seconds));
    } else {
        ui_text(ui, row, odds->fight.won < 50 ? UI_WARNING : UI_GOOD, "Without orders: %s",
                fights_odds_text(ui, odds->fight, false, false));
    }
    ui_battle(ui, area, &scene);
}

void bases_draw(bases_page *self, stage *on, ui_rect box) {
    static const ui_column columns[] = {{"Base", 10, 2},
                                        {"State", 15, 1},
                                        {"Armor", 6, 1, UI_RIGHT},
                                        {"Lasers", 6, 1, UI_RIGHT},
                                        {"Bounty", 8, 1, UI_RIGHT},
                                        {"Hoard", 8, 1, UI_RIGHT}};
    ui_context *ui = on->ui;
    const fight_bases *info = ASK(on->client, query_fight_bases);
    ui_rect area = ui_panel(ui, box, "Pirate bases");
    if (info->bases.count == 0) {
        ui_empty_note(ui, area,
                      info->stamp.arrived ? "Pirates keep no bases in this universe." : "");
        return;
    }
    int wanted = ROW_INDEX(info->bases, location, self->wanted);
    self->list.selected = wanted < 0 ? self->list.selected : wanted;
    self->wanted[0] = '\0';
    ui_rect row = row_below(ui, &area);
    ui_rect guards = ui_has_pictures(ui) ? ui_top_pane(ui, &area, ui_size(ui, 0, 300))
                                         : ui_bottom_pane(ui, &area, MAX(8, area.height / 2));
    ui_table table = BEGIN_TABLE(ui, area, &self->list, columns, info->bases.count);
    for (int i = table.first; i < table.end; i++) {
        draw_row(&table, i, ROW(info->bases, i));
    }
    const base_row *base = ROW(info->bases, self->list.selected);
    draw_guards(on, base, guards);
    draw_button(on, info, base, table.activated, &row);
    ui_text(ui, row, UI_SMALL | UI_MUTED, "Its fall clears its lanes for %s.",
            duration_text(ui, info->cleared_seconds));
}
