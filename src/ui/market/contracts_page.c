// The player's contracts, and under them what the ports offer.
#include "ui/core/port_view.h"
#include "ui/core/summaries.h"
#include "ui/market/pages.h"

enum { REFRESH_SECONDS = 2 };

static int row_count(const contracts_info *info) {
    return info->active.count + info->offers.count;
}

static bool is_active(const contracts_info *info, int index) {
    return index < info->active.count;
}

static const contract_row *row_at(const contracts_info *info, int index) {
    return is_active(info, index) ? ROW(info->active, index)
                                  : ROW(info->offers, index - info->active.count);
}

const char *contract_amount_text(ui_context *ui, const contract_row *row) {
    return row->rate ? ui_format(ui, "%s/min", count_text(ui, row->rate))
                     : count_text(ui, row->quantity);
}

const char *contract_time_text(const stage *on, const contract_row *row, bool active) {
    return active ? countdown_to(on, row->ends) : countdown_text(on->ui, 60 * row->minutes);
}

verdict contract_verdict(const stage *on, const contract_row *row, bool active) {
    ui_context *ui = on->ui;
    if (active) {
        bool covered = row->fleets.count || row->delivered + row->stored >= row->quantity;
        return (verdict){ui_format(ui, "%d%% sent%s",
                                   (int)(100 * fraction_done(row->delivered, row->quantity)),
                                   covered ? "" : "!"),
                         UI_STRONG | (covered ? UI_ACCENT : UI_WARNING)};
    }
    if (row->stored >= row->quantity) {
        return (verdict){"in stock", UI_GOOD};
    }
    if (!row->has_charter) {
        return (verdict){"by hand only", UI_MUTED};
    }
    if (row->charter.in_time && row->stake + row->charter.cost > stage_cash(on)) {
        return (verdict){"needs a loan", UI_WARNING};
    }
    return row->charter.in_time ? (verdict){"in time", UI_GOOD} : (verdict){"too slow", UI_WARNING};
}

static bool draw_table(contracts_page *self, stage *on, const contracts_info *info, ui_rect area) {
    ui_column columns[] = {
        {"Good", 14, 3},
        {"For", 9, 2},
        {"Amount", 7, 1, UI_RIGHT},
        {"Within", 6, 1, UI_RIGHT},
        {"Stake", 8, 1, UI_RIGHT, 1},
        {"Bonus", 8, 1, UI_RIGHT},
        {"Outlook", 12, 1, UI_RIGHT},
    };
    ui_context *ui = on->ui;
    // Offers come and go, so the selection follows the contract and not its row.
    for (int i = 0; i < row_count(info); i++) {
        ui_widen_column(ui, &columns[0], true, row_at(info, i)->item.title);
        self->table.selected = row_at(info, i)->contract == self->chosen ? i : self->table.selected;
    }
    ui_table table = BEGIN_TABLE(ui, area, &self->table, columns, row_count(info));
    for (int i = table.first; i < table.end; i++) {
        const contract_row *row = row_at(info, i);
        bool active = is_active(info, i), here = text_equal(row->location, ship_docked_at(on));
        verdict outlook = contract_verdict(on, row, active);
        ui_icon_cell(&table, i, 0, label_icon(row->item), UI_STRONG | (active ? UI_ACCENT : 0),
                     row->item.title);
        ui_cell(&table, i, 1, here ? UI_STRONG | UI_ACCENT : UI_BODY, "%s", row->location);
        ui_cell(&table, i, 2, UI_BODY, "%s", contract_amount_text(ui, row));
        ui_cell(&table, i, 3, UI_BODY, "%s", contract_time_text(on, row, active));
        ui_cell(&table, i, 4, UI_MUTED, "%s", price_text(ui, row->stake));
        ui_cell(&table, i, 5, UI_STRONG | UI_GOOD, "%s", money_text(ui, row->bonus));
        ui_cell(&table, i, 6, outlook.tone, "%s", outlook.text);
    }
    self->chosen = row_at(info, self->table.selected)->contract;
    return table.activated;
}

static const char *terms_text(ui_context *ui, const contract_row *row, bool active) {
    const char *goods =
        ui_format(ui, "%s %s", count_text(ui, row->rate ?: row->quantity), row->item.title);
    if (row->rate) {
        int64_t minutes = row->quantity / row->rate;
        goods = ui_format(
            ui, "%s a minute for %" PRId64 " min%s", goods, minutes,
            active ? "" : ui_format(ui, ", starting in %" PRId64 " min", row->minutes - minutes));
    }
    return ui_format(ui, "%s. Pays %s in all.", goods, money_text(ui, row->reward));
}

static const char *crew_name(const contract_row *row) {
    return *row->charter.fleet ? row->charter.fleet : "Your spare ship";
}

static const char *charter_text(const stage *on, const contract_row *row, bool active) {
    ui_context *ui = on->ui;
    const charter_row *plan = &row->charter;
    if (!row->has_charter) {
        return row->no_charter;
    }
    if (!plan->in_time) {
        return ui_format(ui, "%s alone would be %slate, fetching from %s.", crew_name(row),
                         plan->has_seconds && !row->rate && plan->spare_seconds < 0
                             ? ui_format(ui, "%s ", duration_text(ui, -plan->spare_seconds))
                             : "",
                         plan->source);
    }
    money missing = (active ? 0 : row->stake) + plan->cost - stage_cash(on);
    if (missing > 0) {
        return ui_format(ui, "%s would be in time, but you are about %s short. %s", crew_name(row),
                         price_text(ui, missing),
                         ui_with_page_keys(ui, "The Bank ({career_bank}) lends."));
    }
    // An offer's deadline will be rounded up to a whole minute, which the time shown leaves out.
    int64_t spare = active ? plan->spare_seconds : 60 * row->minutes - plan->seconds;
    const char *outcome = row->rate    ? "keep up"
                          : spare <= 0 ? "finish just in time"
                                       : ui_format(ui, "finish %s early", duration_text(ui, spare));
    return ui_format(ui, "%s would fetch from %s, %s, and spend about %s%s.", crew_name(row),
                     plan->source, outcome, money_text(ui, plan->cost),
                     plan->forgone
                         ? ui_format(ui, "; its route would lose %s", money_text(ui, plan->forgone))
                         : "");
}

static const char *progress_text(const stage *on, const contract_row *row) {
    ui_context *ui = on->ui;
    const char *crews = row->fleets.count ? ui_format(ui, "On it: %s.", names_text(ui, row->fleets))
                        : row->delivered + row->stored >= row->quantity
                            ? "The rest is in your warehouse there."
                            : charter_text(on, row, true);
    return ui_format(
        ui, "%s of %s delivered%s.%s %s", count_text(ui, row->delivered),
        count_text(ui, row->quantity),
        row->rate && row->delivered > row->due
            ? ui_format(ui, ", %s of them early", count_text(ui, row->delivered - row->due))
            : "",
        row->has_runs_out ? ui_format(ui, " More is due in %s.", countdown_to(on, row->runs_out))
                          : "",
        crews);
}

ui_button_spec contract_take_button(const contract_row *row) {
    return BUTTON("Take it", ACTION_MARKET_ACCEPT, "take", .dimmed = *row->msg != '\0');
}

ui_button_spec contract_crewed_button(const contract_row *row, const char *label) {
    return BUTTON(label, ACTION_MARKET_TO_FLEET, "take with a fleet",
                  .primary = row->charter.in_time, .dimmed = *row->msg || !row->has_charter);
}

ui_button_spec contract_fleet_button(const contract_row *row, const char *label) {
    return BUTTON(label, ACTION_MARKET_TO_FLEET, "send a fleet", .primary = !row->fleets.count,
                  .dimmed = !row->has_charter);
}

ui_button_spec contract_deliver_button(const contract_row *row, const char *label) {
    return BUTTON(label, ACTION_MARKET_UNLOAD, "deliver", .primary = !*row->msg,
                  .dimmed = *row->msg != '\0');
}

void contract_take(stage *on, const contract_row *row, bool with_fleet) {
    SEND(on->client, action_contract_accept, .contract = row->contract,
         .with_fleet = with_fleet && row->stored < row->quantity);
}

static void draw_offer_buttons(stage *on, const contract_row *row, bool activated, ui_rect area) {
    ui_context *ui = on->ui;
    // Enter never stakes money on what would be late.
    bool with_fleet =
        button_in_row(ui, &area, contract_crewed_button(row, "Take it, with a fleet")) ||
        (activated && row->charter.in_time);
    if (button_in_row(ui, &area, contract_take_button(row)) || with_fleet) {
        contract_take(on, row, with_fleet);
    }
    ui_text(ui, area, UI_SMALL | UI_RIGHT | (row->contested ? UI_WARNING : UI_MUTED), "%s in %s",
            row->contested ? ui_format(ui, "%s takes it", ASK(on->client, query_rival_info)->name)
                           : "Goes",
            countdown_to(on, row->ends));
}

static void draw_active_buttons(contracts_page *self, stage *on, const contract_row *row,
                                ui_rect area) {
    ui_context *ui = on->ui;
    if (button_in_row(ui, &area,
                      contract_fleet_button(row, row->fleets.count ? "Send another fleet"
                                                                   : "Send a fleet"))) {
        SEND(on->client, action_contract_assign, .contract = row->contract);
    }
    if (button_in_row(ui, &area, contract_deliver_button(row, "Deliver from the hold"))) {
        SEND(on->client, action_contract_deliver, .contract = row->contract);
    }
    if (button_on_right(ui, &area, BUTTON("Give up", ACTION_MARKET_ABANDON, "give up"))) {
        self->abandoning = row->contract;
    }
}

static void draw_abandon_dialog(contracts_page *self, stage *on, const contracts_info *info) {
    const contract_row *row = NULL;
    EACH_ROW(held, info->active) {
        row = held->contract == self->abandoning ? held : row;
    }
    if (!row) {
        return;
    }
    ui_context *ui = on->ui;
    ui_rect area = ui_begin_dialog(ui, row->name, ui_size(ui, 52, 480), ui_size(ui, 4, 120));
    dialog_answer given = confirm_buttons(ui, row_below(ui, &area), ENTER_BUTTON("Give up", NULL));
    ui_paragraph(ui, &area, UI_BODY,
                 ui_format(ui, "%s keeps your %s, and pays what the goods that it has cost you.",
                           row->location, money_text(ui, row->stake)));
    if (given.accepted) {
        SEND(on->client, action_contract_abandon, .contract = row->contract);
    }
    if (ui_end_dialog(ui) || given.accepted || given.cancelled) {
        self->abandoning = 0;
    }
}

const char *contracts_title(const stage *on, const contracts_info *info) {
    if (*info->locked || !info->stamp.arrived) {
        return "Contracts";
    }
    return info->signings
               ? ui_format(on->ui, "Contracts: you may take %" PRId64 " more", info->signings)
               : ui_format(on->ui, "Contracts: you may take another in %s",
                           countdown_to(on, info->next_signing));
}

static void select_offer_at(contracts_page *self, const contracts_info *info, const char *port) {
    const contract_row *local =
        FIND_ROW(info->active, location, port) ?: FIND_ROW(info->offers, location, port);
    self->chosen = local ? local->contract : self->chosen;
}

const char *contracts_absence_text(ui_context *ui, const contracts_info *info) {
    return !info->stamp.arrived ? ""
           : *info->locked      ? ui_format(ui, "%s.", info->locked)
                                : "No port that you have seen has an offer just now.";
}

bool contracts_show_port(const contracts_page *self, const stage *on) {
    return port_view_is_shown(on) && !self->as_table;
}

static void draw_list_page(contracts_page *self, stage *on, const contracts_info *info,
                           ui_rect box) {
    ui_context *ui = on->ui;
    rival_draw(on, &box);
    if (row_count(info) == 0) {
        self->as_table = false;
        ui_empty_note(ui, ui_panel(ui, box, contracts_title(on, info)),
                      contracts_absence_text(ui, info));
        return;
    }
    ui_rect card =
        ui_bottom_pane(ui, &box, ui_panel_height(ui, ui_sizes(ui)->control + ui_size(ui, 3, 76)));
    bool activated = draw_table(self, on, info, ui_panel(ui, box, contracts_title(on, info)));
    const contract_row *row = row_at(info, self->table.selected);
    bool active = is_active(info, self->table.selected);
    card = ui_panel(ui, card, ui_format(ui, "%s: %s", row->location, row->name));
    ui_rect buttons = row_below(ui, &card);
    if (port_view_is_shown(on) &&
        button_on_right(ui, &buttons, BUTTON("The port", CONTRACTS_VIEW_KEY, "port"))) {
        self->as_table = false;
    }
    ui_line(ui, &card, UI_STRONG, "%s", terms_text(ui, row, active));
    ui_paragraph(ui, &card, UI_BODY,
                 active ? progress_text(on, row) : charter_text(on, row, false));
    if (active) {
        draw_active_buttons(self, on, row, buttons);
    } else {
        draw_offer_buttons(on, row, activated, buttons);
    }
}

void contracts_draw(contracts_page *self, stage *on, ui_rect scene, ui_rect box, ui_rect corner) {
    const contracts_info *info = ASK_EVERY(on->client, REFRESH_SECONDS, query_contracts_info);
    if (row_count(info) && self->visit != on->visit) {
        self->visit = on->visit;
        select_offer_at(self, info, ship_docked_at(on));
    }
    ui_wake_in(on->ui, 1000);
    if (contracts_show_port(self, on)) {
        port_page_draw(self, on, info, scene, box, corner);
    } else {
        draw_list_page(self, on, info, box);
    }
    draw_abandon_dialog(self, on, info);
    contract_dialogs_draw(self, on, info);
}
