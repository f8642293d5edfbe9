#include "ui/core/shelf_dialog.h"

#include "ui/core/picker.h"

void shelf_dialog_open(stage *on, const char *commodity, const char *fleet) {
    shelf_choice *self = &on->shelf;
    *self = (shelf_choice){.open = true, .table.keeps_order = true};
    text_copy(self->commodity, sizeof self->commodity, commodity ?: "");
    text_copy(self->fleet, sizeof self->fleet, fleet ?: "");
}

static const char *suppliers_text(ui_context *ui, const fleet_info *info, const char *commodity) {
    int count = 0;
    EACH_ROW(fleet, info->fleets) {
        count += text_equal(fleet->duty, "shelf") && !fleet->paused &&
                 text_equal(ROW(fleet->orders, 0)->commodity, commodity);
    }
    return count ? counted_text(ui, count, "fleet") : "no fleet";
}

static void choose_shelf(shelf_choice *self, stage *on) {
    const fleet_info *info = ASK(on->client, query_fleet_info);
    picker_row *rows = NULL;
    EACH_ROW(good, info->shelves) {
        arrput(rows, ((picker_row){good->title, suppliers_text(on->ui, info, good->commodity)}));
    }
    const char *if_empty = info->stamp.arrived ? "No other world has anything for a shelf." : "";
    int chosen = picker_draw(on->ui, &self->table,
                             (picker_spec){"Which shelf?", "Choose", if_empty, rows, LENGTH(rows)});
    arrfree(rows);
    self->open = chosen != DIALOG_DISMISSED;
    if (chosen >= 0) {
        text_copy(self->commodity, sizeof self->commodity, ROW(info->shelves, chosen)->commodity);
        self->table.selected = 0;
    }
}

static void draw_source(ui_context *ui, const shelf_source_row *source, ui_rect *area) {
    int64_t needed = MAX(source->made, source->sold);
    ui_pair(ui, area, "Your factories there make", source->made ? UI_STRONG | UI_GOOD : UI_MUTED,
            "%s a minute", count_text(ui, source->made));
    if (source->sold > source->made) {
        ui_pair(ui, area, "The fleet buys up to", UI_STRONG, "%s a minute, for about %s",
                count_text(ui, source->sold - source->made), price_text(ui, source->cost));
    } else {
        ui_pair(ui, area, "The fleet buys", UI_MUTED, "nothing");
    }
    ui_pair(ui, area, "Your fleets have hold for",
            !source->carried           ? UI_MUTED
            : source->carried < needed ? UI_STRONG | UI_WARNING
                                       : UI_STRONG | UI_GOOD,
            "%s a minute%s", count_text(ui, source->carried),
            !source->carried           ? ""
            : source->carried < needed ? ": too little"
                                       : ": enough");
}

static const char *choice_text(ui_context *ui, const shelf_ship_row *ships) {
    if (*ships->buy) {
        return *ships->fleet ? ui_format(ui, "Add a new %s to %s", ships->buy, ships->fleet)
                             : ui_format(ui, "Buy a %s", ships->buy);
    }
    return *ships->fleet ? ui_format(ui, "Send %s%s", ships->fleet,
                                     ships->busy ? ", dropping its orders" : "")
                         : "Send your spare ship";
}

// True if a row was activated.
static bool draw_ships(shelf_choice *self, ui_context *ui, const shelf_source_row *source,
                       ui_rect area) {
    bool collapses = ROW(source->ships, 0)->collapse_percent;
    const ui_column columns[] = {{"Ships", 24, 1},
                                 {"Carries a minute", 16, 0, UI_RIGHT},
                                 {collapses ? "Collapses" : "", collapses ? 9 : 0, 0, UI_RIGHT},
                                 {"Costs", 9, 0, UI_RIGHT}};
    ui_table table = BEGIN_TABLE(ui, area, &self->table, columns, source->ships.count);
    for (int i = table.first; i < table.end; i++) {
        const shelf_ship_row *ships = ROW(source->ships, i);
        ui_cell(&table, i, 0, UI_STRONG, "%s", choice_text(ui, ships));
        ui_cell(&table, i, 1, UI_BODY, "%s", count_text(ui, ships->carried));
        if (collapses) {
            ui_cell(&table, i, 2, UI_WARNING, "%" PRId64 "%%", ships->collapse_percent);
        }
        ui_cell(&table, i, 3, UI_BODY, "%s", ships->price ? price_text(ui, ships->price) : "");
    }
    return table.activated;
}

static void choose_ships(shelf_choice *self, stage *on) {
    ui_context *ui = on->ui;
    const ui_metrics *sizes = ui_sizes(ui);
    const fleet_shelf_sources *found = ASK(on->client, query_fleet_shelf_sources,
                                           .commodity = self->commodity, .fleet = self->fleet);
    int worlds = found->sources.count;
    self->source = worlds ? self->source % worlds : 0;
    const shelf_source_row *source = ROW(found->sources, self->source);
    const shelf_ship_row *ships = ROW(source->ships, self->table.selected);
    const char *refusal =
        source->ships.count ? stage_cash_refusal(on, ships->price) : "No ship to send";

    ui_rect area = ui_begin_dialog(
        ui, ui_format(ui, "Keep the %s shelf supplied", found->item.title), ui_size(ui, 68, 680),
        8 * sizes->row + 2 * sizes->control + ui_size(ui, 2, 40));
    dialog_answer given =
        confirm_buttons(ui, row_below(ui, &area),
                        ENTER_BUTTON(*ships->buy ? "Buy and send" : "Send", NULL, refusal));
    if (worlds) {
        ui_rect row = row_above(ui, &area);
        int step = worlds > 1 ? step_by_button(ui, &row, "Another world", "world") : 0;
        self->source = (self->source + step + worlds) % worlds;
        ui_text(ui, row, UI_HEADING | UI_ACCENT, "From %s", source->location);
        draw_source(ui, source, &area);
        ui_cut_top(&area, ui_size(ui, 1, 8));
        given.accepted |= draw_ships(self, ui, source, area) && !refusal;
    } else if (found->stamp.arrived) {
        ui_empty_note(ui, area,
                      "No other world sells it, or has a factory of yours that makes it.");
    }
    if (given.accepted) {
        SEND(on->client, action_fleet_supply_shelf, .commodity = self->commodity,
             .location = source->location, .fleet = ships->fleet, .buy = ships->buy);
        client_expect(on->client, EXPECT_CASH, -ships->price);
    }
    self->open = !ui_end_dialog(ui) && !given.accepted && !given.cancelled;
}

bool shelf_dialog_draw(stage *on) {
    if (!on->shelf.open) {
        return false;
    }
    (*on->shelf.commodity ? choose_ships : choose_shelf)(&on->shelf, on);
    return true;
}
