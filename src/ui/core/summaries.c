#include "ui/core/summaries.h"

#include "ui/core/pictured.h"

const char *ship_docked_at(const stage *on) {
    const user_info *user = ASK(on->client, query_user_info);
    return *user->destination ? "" : user->location;
}

const char *ship_next_port(const stage *on) {
    const user_info *user = ASK(on->client, query_user_info);
    return *user->destination ? user->destination : user->location;
}

ui_button_spec ship_fly_button(const stage *on, const port_row *target) {
    ui_context *ui = on->ui;
    answer_stamp seen = ASK(on->client, query_ship_info)->stamp;
    money cost = target->flight.fuel_cost + target->flight.upkeep;
    const char *verb = target->flight.towed ? "Tow" : *target->flight.gate ? "Jump" : "Fly";
    const char *label = ui_format(ui, "%s to %s%s", verb, target->name,
                                  cost ? ui_format(ui, ", %s", price_text(ui, cost)) : "");
    return ENTER_BUTTON(label, "fly",
                        client_expected(on->client, seen, EXPECT_LEAVING) ? "Taking off" : NULL);
}

void ship_fly(const stage *on, const char *port) {
    SEND(on->client, action_ship_movement_attempt, .destination = port);
    client_expect(on->client, EXPECT_LEAVING, 1);
}

ui_button_spec ship_rush_button(const stage *on, ui_keycode key) {
    const ship_info *ship = ASK(on->client, query_ship_info);
    const char *refusal = ship->flight.towed ? "A tow can't be rushed"
                          : client_expected(on->client, ship->stamp, EXPECT_LANDING)
                              ? "Landing"
                              : stage_energy_refusal(on, ship->rush_energy);
    return BUTTON(ui_format(on->ui, "Land now: %" PRId64 " energy", ship->rush_energy), key, "rush",
                  refusal, .primary = true);
}

void ship_rush(const stage *on) {
    SEND(on->client, action_ship_rush);
    client_expect(on->client, EXPECT_ENERGY, -ASK(on->client, query_ship_info)->rush_energy);
    client_expect(on->client, EXPECT_LANDING, 1);
}

const char *load_text(ui_context *ui, const char *title, int64_t quantity,
                      collapse_outlook outlook) {
    const char *load = ui_format(ui, "%s %s", count_text(ui, quantity), title);
    return !outlook.hold_seconds ? load
           : outlook.will_land < quantity
               ? ui_format(ui, "%s, %s on landing", load, count_text(ui, outlook.will_land))
               : ui_format(ui, "%s, collapsing", load);
}

const manifest_entry *ship_collapsing(const stage *on) {
    EACH_ROW(entry, ASK(on->client, query_ship_info)->manifest) {
        if (entry->has_collapse) {
            return entry;
        }
    }
    return NULL;
}

const char *title_less_collapse(ui_context *ui, const char *title, int64_t percent) {
    return percent ? ui_format(ui, "%s −%" PRId64 "%%", title, percent) : title;
}

int ship_panel_height(const stage *on) {
    return ui_panel_height(on->ui, (stage_is_wide(on) ? 8 : 6) * ui_sizes(on->ui)->row);
}

// Cash is always in the top bar, so it is what a narrow panel leaves out.
static void draw_money(stage *on, ui_rect *area) {
    ui_context *ui = on->ui;
    const bank_info *info = ASK(on->client, query_bank_info);
    money deposits = 0;
    money loans = 0;
    EACH_ROW(bank, info->banks) {
        deposits += bank->deposit;
        loans += bank->loan;
    }
    if (stage_is_wide(on)) {
        ui_pair(ui, area, "Cash", UI_STRONG | UI_GOOD, "%s", ticking_text(ui, stage_cash(on)));
        ui_pair(ui, area, "Bank", UI_STRONG, "%s", money_text(ui, deposits));
        ui_pair(ui, area, "Loans", loans ? UI_STRONG | UI_WARNING : UI_STRONG, "%s",
                money_text(ui, loans));
    } else {
        ui_pair(ui, area, ui_format(ui, "Bank %s", money_text(ui, deposits)),
                loans ? UI_WARNING : UI_MUTED, "owe %s", money_text(ui, loans));
    }
}

void ship_panel_draw(stage *on, ui_rect box) {
    ui_context *ui = on->ui;
    const ship_info *ship = ASK(on->client, query_ship_info);
    warehouse_row_list stores = ASK(on->client, query_warehouse_list)->warehouses;
    const warehouse_row *store = ROW(stores, ROW_INDEX(stores, location, ship_next_port(on)));

    ui_rect area = ui_panel(ui, box, ship->name);
    if (ship->has_flight) {
        ui_pair(ui, &area, ui_format(ui, "To %s", ship->flight.destination), UI_STRONG | UI_INFO,
                "%s", duration_text(ui, ship->flight.seconds));
    } else {
        ui_pair(ui, &area, ship->ship_type, UI_STRONG, "at %s", ship->location);
    }
    ui_pair(
        ui, &area, "Hold", UI_STRONG, "%s / %s",
        count_text(ui, ship->filled_space + client_expected(on->client, ship->stamp, EXPECT_CARGO)),
        count_text(ui, ship->filled_space + ship->free_space));
    ui_pair(ui, &area, "Fuel", UI_STRONG, "%" PRId64 " / %" PRId64, ship->fuel, ship->tank);
    ui_pair(ui, &area, "Store", UI_STRONG, "%s / %s", count_text(ui, store->filled_space),
            count_text(ui, store->capacity));
    const manifest_entry *fragile = ship_collapsing(on);
    if (fragile) { // it is the more pressing
        ui_pair(ui, &area, fragile->item.title, UI_STRONG | UI_WARNING, "%s %s",
                count_text(ui, fragile->quantity),
                ship->has_flight
                    ? ui_format(ui, "→ %s", count_text(ui, fragile->collapse.will_land))
                    : "↓");
    } else {
        ui_pair(ui, &area, "Set aside", UI_STRONG, "%s", count_text(ui, store->transshipment));
    }
    draw_money(on, &area);
}

static const struct {
    const char *key, *title;
    ui_style tone;
} trades[TRADE_COUNT] = {{"kitchen", "Kitchen", UI_ACCENT},
                         {"trade", "Trade", UI_INFO},
                         {"factories", "Factories", UI_GOOD}};

const char *income_trade_title(int trade) {
    return trades[trade].title;
}

double income_share(money_list income, int trade) {
    money total = 0;
    for (int i = 0; i < TRADE_COUNT; i++) {
        total += MAX(*ENTRY(income, trades[i].key), 0);
    }
    return fraction_done(*ENTRY(income, trades[trade].key), total);
}

const char *income_text(ui_context *ui, money_list income, int trade) {
    return ui_format(ui, "%s (%.0f%%)", money_text(ui, *ENTRY(income, trades[trade].key)),
                     100 * income_share(income, trade));
}

void income_draw_shares(ui_context *ui, ui_rect *area, money_list income) {
    for (int i = 0; i < TRADE_COUNT; i++) {
        ui_meter(ui, area, trades[i].title, income_text(ui, income, i), trades[i].tone,
                 income_share(income, i));
    }
}

const char *income_of_shelves(const stage *on) {
    double multiplier = ASK(on->client, query_kitchen_info)->multiplier;
    if (multiplier <= 1) {
        return "Factories and fleets earn most by filling the shelves, which multiply the kitchen.";
    }
    return ui_format(on->ui,
                     "Your factories and fleets fill the shelves (%s), and so bring in %.0f%% of "
                     "what the kitchen earns now.",
                     multiplier_text(on->ui, multiplier), 100 - 100 / multiplier);
}

ui_table world_board_draw(ui_context *ui, ui_rect area, ui_table_state *state,
                          const world_board *board, const char *own) {
    static const ui_column columns[] = {{"#", 3, 0, UI_RIGHT},        {"Player", 14, 1},
                                        {"Wealth", 9, 0, UI_RIGHT},   {"Tier", 5, 0, UI_RIGHT, 1},
                                        {"Plots", 6, 0, UI_RIGHT, 2}, {"", 8}};
    podium_place places[PODIUM_PLACES];
    int count = MIN(board->entries.count, PODIUM_PLACES);
    for (int i = 0; i < count; i++) {
        const standing_row *player = ROW(board->entries, i);
        places[i] = (podium_place){player->rank, player->username, money_text(ui, player->wealth)};
    }
    page_draw_podium(ui, &area, places, count);
    ui_table table = BEGIN_TABLE(ui, area, state, columns, board->entries.count);
    for (int row = table.first; row < table.end; row++) {
        const standing_row *player = ROW(board->entries, row);
        bool is_own = text_equal(player->username, own);
        ui_cell(&table, row, 0, UI_MUTED, "%" PRId64, player->rank);
        ui_cell(&table, row, 1, UI_STRONG | (is_own ? UI_ACCENT : UI_PLAIN), "%.100s",
                player->username);
        ui_cell(&table, row, 2, UI_STRONG, "%s", money_text(ui, player->wealth));
        ui_cell(&table, row, 3, UI_BODY, "%" PRId64, player->tier);
        ui_cell(&table, row, 4, UI_BODY, "%" PRId64, player->plots);
        ui_cell(&table, row, 5, player->online ? UI_GOOD : UI_MUTED, "%s",
                is_own           ? "you"
                : player->online ? "● online"
                                 : "away");
    }
    return table;
}
