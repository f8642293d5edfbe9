#include "world/state/tables.h"

#include "content/formulas.h"
#include "world/kitchen/kitchen.h"
#include "world/kitchen/shelves.h"
#include "world/state.h"

// Far above anything that play reaches, and low enough that sums can't overflow.
#define BIG (INT64_MAX / 16)

#define COUNT(row, field) {#field, COLUMN_INT64, offsetof(row, field), 0, BIG}
#define TICK(row, field) {#field, COLUMN_INT64, offsetof(row, field), 0, 2 * WORLD_MAX_TICK}
#define AMOUNT(row, field) {#field, COLUMN_MONEY, offsetof(row, field), 0}
#define BALANCE(name, row, field) {name, COLUMN_MONEY, offsetof(row, field), -1}
#define OTHER(type, row, field) {#field, type, offsetof(row, field)}
#define LEVEL(name, which) \
    {name, COLUMN_INT32, offsetof(kitchen, levels[which]), 0, KITCHEN_MAX_LEVEL}
#define GAUGE(field) {#field, COLUMN_INT64, offsetof(energy, field), -BIG, BIG}
#define SMALL(row, field, low, high) {#field, COLUMN_INT32, offsetof(row, field), low, high}
#define NAMED(name, type, row, field) {name, type, offsetof(row, field), 0, 2 * WORLD_MAX_TICK}
#define ORDERS(row)                                                                       \
    {"turns_ordered", COLUMN_INT32, offsetof(row, orders.count), 0, CONTENT_MAX_TURNS}, { \
        "orders", COLUMN_INT32, offsetof(row, orders.packed), 0, MOST_PACKED_ORDERS       \
    }
#define GOOD(place_type) OTHER(place_type, good_at, place), OTHER(COLUMN_ITEM, good_at, item)

static const state_column world_columns[] = {
    OTHER(COLUMN_BITS, world, seed),
    {"tick", COLUMN_INT64, offsetof(world, tick), 0, WORLD_MAX_TICK},
    {0},
};

static const state_column player_columns[] = {
    OTHER(COLUMN_NAME, player, name),
    AMOUNT(player, cash),
    COUNT(player, goals_met),
    TICK(player, banked_until),
    COUNT(player, voyages),
    COUNT(player, ships_bought),
    AMOUNT(player, reserve),
    SMALL(player, usual_stance, 0, STANCE_COUNT - 1),
    OTHER(COLUMN_BOOL, player, dispatcher_off),
    {0},
};

static const state_column account_columns[] = {
    BALANCE("jars", player, accounts[ACCOUNT_JARS]),
    BALANCE("kitchen_upgrades", player, accounts[ACCOUNT_KITCHEN_UPGRADES]),
    BALANCE("pantry", player, accounts[ACCOUNT_PANTRY]),
    BALANCE("sales", player, accounts[ACCOUNT_SALES]),
    BALANCE("cost_of_sales", player, accounts[ACCOUNT_COST_OF_SALES]),
    BALANCE("lifting", player, accounts[ACCOUNT_LIFTING]),
    BALANCE("fuel", player, accounts[ACCOUNT_FUEL]),
    BALANCE("factory_output", player, accounts[ACCOUNT_FACTORY_OUTPUT]),
    BALANCE("factory_input", player, accounts[ACCOUNT_FACTORY_INPUT]),
    BALANCE("scrap", player, accounts[ACCOUNT_SCRAP]),
    BALANCE("building", player, accounts[ACCOUNT_BUILDING]),
    BALANCE("interest", player, accounts[ACCOUNT_INTEREST]),
    BALANCE("bank_losses", player, accounts[ACCOUNT_BANK_LOSSES]),
    BALANCE("ships", player, accounts[ACCOUNT_SHIPS]),
    BALANCE("upkeep", player, accounts[ACCOUNT_UPKEEP]),
    BALANCE("pirates", player, accounts[ACCOUNT_PIRATES]),
    BALANCE("collapse", player, accounts[ACCOUNT_COLLAPSE]),
    BALANCE("contracts", player, accounts[ACCOUNT_CONTRACTS]),
    {0},
};

static const state_column energy_columns[] = {
    GAUGE(max),
    GAUGE(recovery_interval),
    GAUGE(recovery_quantity),
    GAUGE(future_tolerance),
    GAUGE(used),
    GAUGE(used_at),
    OTHER(COLUMN_BOOL, energy, has_used_at),
    {0},
};

static const state_column kitchen_columns[] = {
    {"tier", COLUMN_INT32, offsetof(kitchen, tier), 0, INT32_MAX},
    LEVEL("price_each_level", UPGRADE_PRICE_EACH),
    LEVEL("batch_size_level", UPGRADE_BATCH_SIZE),
    LEVEL("batch_rate_level", UPGRADE_BATCH_RATE),
    AMOUNT(kitchen, jars),
    AMOUNT(kitchen, jars_made),
    {"batch_progress", COLUMN_INT64, offsetof(kitchen, batch_progress), 0, TICKS_PER_SECOND - 1},
    {"jar_fraction", COLUMN_INT64, offsetof(kitchen, jar_fraction), 0, MULTIPLIER_ONE - 1},
    {"hand_progress", COLUMN_INT64, offsetof(kitchen, hand_progress), -BIG, TICKS_PER_SECOND - 1},
    TICK(kitchen, boost_ticks),
    COUNT(kitchen, clicks),
    COUNT(kitchen, click_record),
    TICK(kitchen, watch_until),
    TICK(kitchen, slow_from),
    NAMED("price_each_buyer_off", COLUMN_BOOL, kitchen, buyer_off[UPGRADE_PRICE_EACH]),
    NAMED("batch_size_buyer_off", COLUMN_BOOL, kitchen, buyer_off[UPGRADE_BATCH_SIZE]),
    NAMED("batch_rate_buyer_off", COLUMN_BOOL, kitchen, buyer_off[UPGRADE_BATCH_RATE]),
    TICK(kitchen, buyers_due),
    {0},
};

static const state_column shelf_columns[] = {
    OTHER(COLUMN_ITEM, shelf, item),
    SMALL(shelf, level, 0, CONTENT_MAX_SHELF_LEVELS),
    {"highest", COLUMN_INT32, offsetof(shelf, limit), 0, CONTENT_MAX_SHELF_LEVELS},
    COUNT(shelf, stock),
    COUNT(shelf, drawn),
    COUNT(shelf, gauge),
    COUNT(shelf, claim),
    OTHER(COLUMN_BOOL, shelf, is_shared),
    OTHER(COLUMN_BOOL, shelf, fell_short),
    {0},
};

// Low enough that sums over all of a shelf's minutes can't overflow.
#define UNITS(field) {#field, COLUMN_INT64, offsetof(shelf_minute, field), 0, BIG / 1024}
static const state_column shelf_minute_columns[] = {UNITS(arrived), UNITS(used), UNITS(made), {0}};

static const state_column takings_columns[] = {BALANCE("total", takings, total), {0}};

static const state_column rung_columns[] = {
    TICK(rung, tick),
    BALANCE("kitchen", rung, earned[TRADE_KITCHEN]),
    BALANCE("trade", rung, earned[TRADE_SHIPPING]),
    BALANCE("factories", rung, earned[TRADE_FACTORIES]),
    OTHER(COLUMN_BOOL, rung, landed),
    SMALL(rung, steps, 0, CONTENT_MAX_TASK_STEPS),
    SMALL(rung, presses, 0, INT16_MAX),
    TICK(rung, stepped_at),
    {0},
};

static const state_column delivery_columns[] = {
    OTHER(COLUMN_ITEM, delivery, item),
    COUNT(delivery, quantity),
    {0},
};

static const state_column discovery_columns[] = {
    OTHER(COLUMN_RESEARCH, discovery, research),
    SMALL(discovery, level, 1, CONTENT_MAX_RESEARCH_LEVELS),
    {0},
};

static const state_column perk_columns[] = {
    OTHER(COLUMN_PERK, kept_perk, perk),
    {0},
};

static const state_column click_columns[] = {
    TICK(click_burst, tick),
    {"count", COLUMN_INT64, offsetof(click_burst, count), 1, INT32_MAX},
    {0},
};

static const state_column ship_columns[] = {
    OTHER(COLUMN_PLACE, voyage, port),
    OTHER(COLUMN_PLACE_OR_NONE, voyage, destination),
    TICK(voyage, departed),
    TICK(voyage, arrives),
    COUNT(voyage, fuel),
    OTHER(COLUMN_BOOL, voyage, towed),
    TICK(voyage, ambush),
    TICK(voyage, answer_by),
    ORDERS(voyage),
    {0},
};

static const state_column fleet_columns[] = {
    OTHER(COLUMN_NAME, fleet, name),
    SMALL(fleet, stance, 0, STANCE_COUNT - 1),
    NAMED("port", COLUMN_PLACE, fleet, voyage.port),
    NAMED("destination", COLUMN_PLACE_OR_NONE, fleet, voyage.destination),
    NAMED("departed", COLUMN_INT64, fleet, voyage.departed),
    NAMED("arrives", COLUMN_INT64, fleet, voyage.arrives),
    SMALL(fleet, next_order, 0, FLEET_MAX_ORDERS),
    TICK(fleet, due),
    OTHER(COLUMN_PLACE_OR_NONE, fleet, bound_for),
    SMALL(fleet, halt, 0, HALT_COUNT - 1),
    SMALL(fleet, halted_order, 0, FLEET_MAX_ORDERS),
    BALANCE("profit", fleet, profit),
    COUNT(fleet, delivered),
    COUNT(fleet, collapsed),
    {"collapse_fraction", COLUMN_INT64, offsetof(fleet, collapse_fraction), 0, WHOLE_SHARE - 1},
    COUNT(fleet, laps),
    SMALL(fleet, losing_laps, 0, INT16_MAX),
    NAMED("window_tick", COLUMN_INT64, fleet, window.tick),
    BALANCE("window_profit", fleet, window.profit),
    NAMED("lap_tick", COLUMN_INT64, fleet, lap_end.tick),
    BALANCE("lap_profit", fleet, lap_end.profit),
    SMALL(fleet, duty, 0, DUTY_COUNT - 1),
    SMALL(fleet, own_duty, 0, DUTY_CONTRACT - 1),
    TICK(fleet, dispatched_at),
    TICK(fleet, reviewed_at),
    OTHER(COLUMN_BITS, fleet, reviewed),
    {0},
};

static const state_column vessel_columns[] = {
    {"number", COLUMN_INT64, offsetof(vessel, number), 1, BIG / WORLD_MAX_PLAYERS},
    OTHER(COLUMN_SHIP_TYPE, vessel, type),
    SMALL(vessel, modules, 0, INT16_MAX),
    SMALL(vessel, lasers, 0, INT16_MAX),
    SMALL(vessel, damage, 0, INT32_MAX),
    SMALL(vessel, cell, 0, GRID_CELLS - 1),
    AMOUNT(vessel, paid),
    TICK(vessel, bought_at),
    {0},
};

static const state_column fleet_order_columns[] = {
    OTHER(COLUMN_PLACE, fleet_order, place),
    OTHER(COLUMN_ITEM, fleet_order, item),
    SMALL(fleet_order, action, 0, DO_COUNT - 1),
    COUNT(fleet_order, quantity),
    {"price", COLUMN_MONEY, offsetof(fleet_order, limit), 0},
    OTHER(COLUMN_BOOL, fleet_order, wait),
    {0},
};

static const state_column cargo_columns[] = {
    OTHER(COLUMN_ITEM, fleet_cargo, item),
    COUNT(fleet_cargo, quantity),
    AMOUNT(fleet_cargo, cost),
    TICK(fleet_cargo, bought_at),
    {0},
};

static const state_column fight_columns[] = {
    COUNT(fight_report, number),
    TICK(fight_report, tick),
    OTHER(COLUMN_NAME, fight_report, fleet_name),
    OTHER(COLUMN_BOOL, fight_report, with_captain),
    NAMED("origin", COLUMN_PLACE, fight_report, from),
    NAMED("destination", COLUMN_PLACE, fight_report, to),
    OTHER(COLUMN_BITS, fight_report, dice),
    SMALL(fight_report, stance, 0, STANCE_COUNT - 1),
    SMALL(fight_report, outcome, 0, OUTCOME_COUNT - 1),
    AMOUNT(fight_report, loot),
    AMOUNT(fight_report, toll),
    AMOUNT(fight_report, plundered),
    AMOUNT(fight_report, repairs),
    AMOUNT(fight_report, bounty),
    ORDERS(fight_report),
    SMALL(fight_report, falls, 0, INT16_MAX),
    {0},
};

static const state_column base_columns[] = {
    OTHER(COLUMN_PLACE, pirate_base, place),
    SMALL(pirate_base, falls, 0, INT16_MAX),
    TICK(pirate_base, rebuilt),
    AMOUNT(pirate_base, hoard),
    SMALL(pirate_base, bounty_tier, 0, CONTENT_MAX_TIERS),
    AMOUNT(pirate_base, bounty_paid),
    {0},
};

static const state_column fight_totals_columns[] = {
    COUNT(fight_totals, count),
    COUNT(fight_totals, won),
    BALANCE("gain", fight_totals, gain),
    {0},
};

static const state_column contract_columns[] = {
    COUNT(contract, number),
    OTHER(COLUMN_PLACE, contract, place),
    OTHER(COLUMN_ITEM, contract, item),
    {"quantity", COLUMN_INT64, offsetof(contract, quantity), 1, CONTENT_MAX_QUANTITY},
    {"rate", COLUMN_INT64, offsetof(contract, rate), 0, CONTENT_MAX_QUANTITY},
    AMOUNT(contract, stake),
    AMOUNT(contract, reward),
    TICK(contract, signed_at),
    TICK(contract, deadline),
    COUNT(contract, delivered),
    AMOUNT(contract, cost),
    SMALL(contract, state, 0, CONTRACT_STATES - 1),
    COUNT(contract, closed_as),
    {0},
};

static const state_column contract_totals_columns[] = {
    COUNT(contract_totals, filled),
    COUNT(contract_totals, missed),
    BALANCE("gain", contract_totals, gain),
    {0},
};

static const state_column rivalry_columns[] = {
    TICK(rivalry, rests_until), OTHER(COLUMN_BOOL, rivalry, is_watching),
    COUNT(rivalry, moves),      COUNT(rivalry, beaten),
    AMOUNT(rivalry, cost),      {0},
};

static const state_column raid_columns[] = {
    OTHER(COLUMN_PLACE, raid, place),
    OTHER(COLUMN_ITEM, raid, item),
    NAMED("origin", COLUMN_PLACE, raid, from),
    TICK(raid, lands),
    TICK(raid, leaves),
    SMALL(raid, state, 0, RAID_STATES - 1),
    OTHER(COLUMN_BOOL, raid, undercut),
    COUNT(raid, quota),
    SMALL(raid, levels, 0, INT16_MAX),
    COUNT(raid, sold),
    AMOUNT(raid, cost),
    OTHER(COLUMN_PLACE_OR_NONE, raid, plot_place),
    SMALL(raid, plot, 0, CONTENT_MAX_PLOTS),
    {0},
};

static const state_column price_cut_columns[] = {
    GOOD(COLUMN_PLACE),
    SMALL(price_cut, percent, 0, 90),
    TICK(price_cut, begins),
    TICK(price_cut, ends),
    {0},
};

static const state_column annex_columns[] = {
    OTHER(COLUMN_PLACE, annex, place),
    SMALL(annex, count, 0, ANNEXES_MAX),
    {0},
};

static const state_column ship_sale_columns[] = {
    OTHER(COLUMN_PLACE, port_sale, place),
    OTHER(COLUMN_SHIP_TYPE, port_sale, ware),
    TICK(port_sale, restocked),
    {0},
};

static const state_column equipment_sale_columns[] = {
    OTHER(COLUMN_PLACE, port_sale, place),
    SMALL(port_sale, ware, 0, EQUIPMENT_COUNT - 1),
    TICK(port_sale, restocked),
    {0},
};

static const state_column holding_columns[] = {
    GOOD(COLUMN_PLACE_OR_NONE), COUNT(holding, quantity), COUNT(holding, set_aside),
    AMOUNT(holding, cost),      TICK(holding, bought_at), COUNT(holding, made),
    COUNT(holding, used),       COUNT(holding, scrapped), {0},
};

static const state_column standing_order_columns[] = {
    GOOD(COLUMN_PLACE),
    COUNT(standing_order, keep),
    AMOUNT(standing_order, min_price),
    {0},
};

static const state_column cap_columns[] = {
    GOOD(COLUMN_PLACE),
    COUNT(good_cap, quantity),
    {0},
};

static const state_column past_order_columns[] = {
    GOOD(COLUMN_PLACE),
    TICK(past_order, tick),
    COUNT(past_order, hold_quantity),
    COUNT(past_order, warehouse_quantity),
    OTHER(COLUMN_BOOL, past_order, buy),
    AMOUNT(past_order, total),
    BALANCE("profit", past_order, profit),
    {0},
};

static const state_column totals_columns[] = {
    GOOD(COLUMN_PLACE),
    COUNT(good_totals, bought),
    COUNT(good_totals, sold),
    COUNT(good_totals, made),
    COUNT(good_totals, scrapped),
    COUNT(good_totals, collapsed),
    AMOUNT(good_totals, spent),
    AMOUNT(good_totals, revenue),
    BALANCE("profit", good_totals, profit),
    {0},
};

static const state_column visit_columns[] = {
    OTHER(COLUMN_PLACE, visit, place),
    TICK(visit, tick),
    {0},
};

static const state_column plot_columns[] = {
    OTHER(COLUMN_PLACE, plot, place),
    {"number", COLUMN_INT32, offsetof(plot, number), 1, INT32_MAX},
    OTHER(COLUMN_FLOOR, plot, floor),
    OTHER(COLUMN_PLAN, plot, planned),
    {0},
};

static const state_column output_columns[] = {
    GOOD(COLUMN_PLACE),
    TICK(output_history, tick),
    TICK(output_history, since),
    COUNT(output_history, minutes_up),
    COUNT(output_history, best_minute),
    COUNT(output_history, taken),
    COUNT(output_history, lent),
    OTHER(COLUMN_BUCKETS, output_history, buckets),
    {0},
};

static const state_column milestone_columns[] = {
    COUNT(milestone_mark, rate),
    TICK(milestone_mark, tick),
    {0},
};

static const state_column trophy_columns[] = {OTHER(COLUMN_ACHIEVEMENT, trophy, achievement), {0}};

#define DEED(id, key, ...) {key, COLUMN_INT64, offsetof(deed_record, of[MEASURE_##id]), 0, BIG},
static const state_column deed_columns[] = {
    TICK(deed_record, last_command),
    COUNT(deed_record, claimed_rate),
    DEEDS(DEED){0},
};

static const state_column built_columns[] = {
    SMALL(part_tally, kind, 0, PART_KIND_COUNT - 1),
    COUNT(part_tally, count),
    {0},
};

static const state_column bank_columns[] = {
    OTHER(COLUMN_BANK, bank_account, bank),
    AMOUNT(bank_account, deposit),
    AMOUNT(bank_account, deposit_interest),
    AMOUNT(bank_account, loan),
    AMOUNT(bank_account, loan_interest),
    TICK(bank_account, due),
    AMOUNT(bank_account, last_loss),
    TICK(bank_account, last_loss_tick),
    OTHER(COLUMN_BOOL, bank_account, lost_to_war),
    {0},
};

static const state_column run_columns[] = {
    COUNT(run_record, spoons),
    OTHER(COLUMN_HANDICAP_OR_NONE, run_record, handicap),
    {0},
};

static const state_column heirloom_columns[] = {OTHER(COLUMN_HEIRLOOM, keepsake, heirloom), {0}};

static const state_column past_run_columns[] = {
    TICK(past_run, ticks),
    COUNT(past_run, spoons),
    OTHER(COLUMN_HANDICAP_OR_NONE, past_run, handicap),
    {0},
};

static const state_column receipt_columns[] = {
    OTHER(COLUMN_BITS, receipt, id),
    OTHER(COLUMN_BITS, receipt, message),
    {0},
};

static const state_column pressure_columns[] = {
    GOOD(COLUMN_PLACE),
    {"pressure", COLUMN_INT64, offsetof(market_pressure, pressure), -BIG, BIG},
    TICK(market_pressure, tick),
    {0},
};

#define OF_PLAYER(field) .per_player = true, .offset = offsetof(player, field)
#define LIST_OF_PLAYER(field) OF_PLAYER(field), .row_size = sizeof *((player *)NULL)->field
#define LIST_WITHIN(list, row, name, field)                                                       \
    .per_player = true, .offset = offsetof(row, field), .row_size = sizeof *((row *)NULL)->field, \
    .parent = {name, offsetof(player, list), sizeof(row)}
#define LIST_OF_FLEET(field) LIST_WITHIN(fleets, fleet, "fleet", field)
#define LIST_OF_WORLD(field) \
    .offset = offsetof(world, field), .row_size = sizeof *((world *)NULL)->field

const state_table state_tables[] = {
    {"world", world_columns},
    {"player", player_columns, .per_player = true},
    {"accounts", account_columns, .per_player = true},
    {"energy", energy_columns, OF_PLAYER(energy)},
    {"kitchen", kitchen_columns, OF_PLAYER(kitchen)},
    {"recent_click", click_columns, LIST_OF_PLAYER(kitchen.recent_clicks)},
    {"shelf", shelf_columns, LIST_OF_PLAYER(kitchen.shelves)},
    {"shelf_minute", shelf_minute_columns, LIST_WITHIN(kitchen.shelves, shelf, "shelf", minutes)},
    {"takings", takings_columns, LIST_OF_PLAYER(takings)},
    {"rung", rung_columns, LIST_OF_PLAYER(rungs)},
    {"delivery", delivery_columns, LIST_OF_PLAYER(deliveries)},
    {"discovery", discovery_columns, LIST_OF_PLAYER(discoveries)},
    {"perk", perk_columns, LIST_OF_PLAYER(perks)},
    {"ship", ship_columns, OF_PLAYER(ship)},
    {"fleet", fleet_columns, LIST_OF_PLAYER(fleets)},
    {"vessel", vessel_columns, LIST_OF_FLEET(ships)},
    {"fleet_order", fleet_order_columns, LIST_OF_FLEET(orders)},
    {"fleet_own_order", fleet_order_columns, LIST_OF_FLEET(own_orders)},
    {"fleet_cargo", cargo_columns, LIST_OF_FLEET(cargo)},
    {"fight", fight_columns, LIST_OF_PLAYER(reports)},
    {"fight_vessel", vessel_columns, LIST_WITHIN(reports, fight_report, "fight", ships)},
    {"fight_totals", fight_totals_columns, OF_PLAYER(fights)},
    {"pirate_base", base_columns, LIST_OF_PLAYER(bases)},
    {"contract", contract_columns, LIST_OF_PLAYER(contracts)},
    {"contract_totals", contract_totals_columns, OF_PLAYER(contract_totals)},
    {"rivalry", rivalry_columns, OF_PLAYER(rival)},
    {"raid", raid_columns, LIST_OF_PLAYER(raids)},
    {"annex", annex_columns, LIST_OF_PLAYER(annexes)},
    {"holding", holding_columns, LIST_OF_PLAYER(holdings), .sorted = true},
    {"standing_order", standing_order_columns, LIST_OF_PLAYER(standing_orders), .sorted = true},
    {"cap", cap_columns, LIST_OF_PLAYER(caps), .sorted = true},
    {"past_order", past_order_columns, LIST_OF_PLAYER(past_orders)},
    {"good_totals", totals_columns, LIST_OF_PLAYER(totals), .sorted = true},
    {"visit", visit_columns, LIST_OF_PLAYER(visits)},
    {"plot", plot_columns, LIST_OF_PLAYER(plots)},
    {"output", output_columns, LIST_OF_PLAYER(outputs), .sorted = true},
    // The milestones, under the name that they were released with.
    {"achievement", milestone_columns, LIST_OF_PLAYER(milestones), .outlasts_run = true},
    {"trophy", trophy_columns, LIST_OF_PLAYER(trophies), .outlasts_run = true},
    {"deeds", deed_columns, OF_PLAYER(deeds)},
    {"parts_built", built_columns, LIST_OF_PLAYER(deeds.built)},
    {"bank_account", bank_columns, LIST_OF_PLAYER(bank_accounts)},
    {"run", run_columns, OF_PLAYER(runs), .outlasts_run = true},
    {"heirloom", heirloom_columns, LIST_OF_PLAYER(runs.heirlooms), .outlasts_run = true},
    {"past_run", past_run_columns, LIST_OF_PLAYER(runs.past), .outlasts_run = true},
    {"receipt", receipt_columns, LIST_OF_PLAYER(receipts), .bookkeeping = true,
     .outlasts_run = true},
    {"market_pressure", pressure_columns, LIST_OF_WORLD(pressures), .sorted = true},
    {"price_cut", price_cut_columns, LIST_OF_WORLD(price_cuts), .sorted = true},
    {"ship_sale", ship_sale_columns, LIST_OF_WORLD(ship_sales)},
    {"equipment_sale", equipment_sale_columns, LIST_OF_WORLD(equipment_sales)},
};
const int state_table_count = COUNT_OF(state_tables);

table_part *table_parts(const world *game, const state_table *table) {
    table_part *parts = NULL;
    for (player_id id = 0; id < (table->per_player ? LENGTH(game->players) : 1); id++) {
        char *owner = table->per_player ? (char *)&game->players[id] : (char *)game;
        char *holders = table->parent.column ? *(char **)(owner + table->parent.offset) : owner;
        for (int i = 0; i < (table->parent.column ? LENGTH(holders) : 1); i++) {
            char *holder = holders + (size_t)i * table->parent.row_size;
            arrput(parts, ((table_part){id, i, holder + table->offset}));
        }
    }
    return parts;
}

static void free_list(const state_table *table, char **rows) {
    for (const state_column *column = table->columns; column->name; column++) {
        for (int i = 0; i < LENGTH(*rows); i++) {
            void *field = *rows + (size_t)i * table->row_size + column->offset;
            if (column->type == COLUMN_FLOOR) {
                floor_free(*(factory_floor **)field);
            } else if (column->type == COLUMN_PLAN) {
                arrfree(*(factory_part **)field);
            }
        }
    }
    arrfree(*rows);
}

// Backwards, so that a list goes before the one that holds it.
void state_free_world(world *game) {
    for (int i = state_table_count - 1; i >= 0; i--) {
        const state_table *table = &state_tables[i];
        table_part *lists = table->row_size ? table_parts(game, table) : NULL;
        for (int list = 0; list < LENGTH(lists); list++) {
            free_list(table, (char **)lists[list].at);
        }
        arrfree(lists);
    }
    arrfree(game->players);
}

void state_free_fleet(fleet *self) {
    for (int i = 0; i < state_table_count; i++) {
        if (state_tables[i].parent.offset == offsetof(player, fleets)) {
            free_list(&state_tables[i], (char **)((char *)self + state_tables[i].offset));
        }
    }
}
