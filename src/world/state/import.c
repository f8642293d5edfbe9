#include "world/achievements/achievements.h"
#include "world/effects.h"
#include "world/fleet/fleet.h"
#include "world/income.h"
#include "world/industry/output.h"
#include "world/industry/plots.h"
#include "world/kitchen/shelf_filling.h"
#include "world/listing.h"
#include "world/state.h"
#include "world/state/tables.h"
#include "world/trade/goods_rows.h"

static bool import_integer(const state_column *column, const json_t *value, void *field) {
    int64_t number = json_integer_value(value);
    if (column->type == COLUMN_BOOL) {
        *(bool *)field = number != 0;
        return json_is_integer(value);
    }
    if (column->type == COLUMN_INT32) {
        *(int32_t *)field = (int32_t)number;
    } else {
        *(int64_t *)field = number;
    }
    return json_is_integer(value) && number >= column->min && number <= column->max;
}

static bool import_text(world *game, const state_column *column, const char *text, char *row,
                        reason *why) {
    void *field = row + column->offset;
    money amount = 0;
    switch (column->type) {
    case COLUMN_MONEY:
        return money_parse(text, field) && (column->min < 0 || *(money *)field >= 0);
    case COLUMN_BITS:
        if (!money_parse(text, &amount)) {
            return false;
        }
        *(uint64_t *)field = (uint64_t)amount;
        return amount >= 0 && amount <= UINT64_MAX;
    case COLUMN_NAME:
        return !*text || text_player_name(field, text, why);
    case COLUMN_PLACE:
    case COLUMN_PLACE_OR_NONE:
        return (*(place_id *)field = content_find_place(game->content, text, why)) != NO_ID;
    case COLUMN_ACHIEVEMENT:
        return (*(achievement_id *)field = content_find_achievement(game->content, text, why)) !=
               NO_ID;
    case COLUMN_HEIRLOOM:
        return (*(heirloom_id *)field = content_find_heirloom(game->content, text, why)) != NO_ID;
    case COLUMN_HANDICAP_OR_NONE:
        return (*(handicap_id *)field = content_find_handicap(game->content, text, why)) != NO_ID;
    case COLUMN_ITEM:
        return (*(item_id *)field = content_find_item(game->content, text, why)) != NO_ID;
    case COLUMN_SHIP_TYPE:
        return (*(ship_type_id *)field = content_find_ship_type(game->content, text, why)) != NO_ID;
    case COLUMN_BANK:
        return (*(bank_id *)field = content_find_bank(game->content, text, why)) != NO_ID;
    case COLUMN_RESEARCH:
        return (*(research_id *)field = content_find_research(game->content, text, why)) != NO_ID;
    case COLUMN_PERK:
        return (*(perk_id *)field = content_find_perk(game->content, text, why)) != NO_ID;
    case COLUMN_BUCKETS:
        return output_buckets_from_text(text, field);
    case COLUMN_PLAN:
        return plots_plan_from_text(game->content, text, field, why);
    case COLUMN_FLOOR:
        return plots_restore_floor(game, (plot *)row, text, why);
    default:
        return false;
    }
}

static bool import_value(world *game, const state_column *column, const json_t *value, char *row,
                         reason *why) {
    reason_set(why, "The value is missing or out of range.");
    if (column_is_integer(column->type)) {
        return import_integer(column, value, row + column->offset);
    }
    bool may_be_none =
        column->type == COLUMN_PLACE_OR_NONE || column->type == COLUMN_HANDICAP_OR_NONE;
    if (may_be_none && json_is_null(value)) {
        *(place_id *)(row + column->offset) = NO_ID;
        return true;
    }
    return json_is_string(value) && import_text(game, column, json_string_value(value), row, why);
}

static char *append_row(char **rows, size_t row_size) {
    char *grown = stbds_arrgrowf(*rows, row_size, 1, 0);
    *rows = grown;
    return memset(grown + stbds_header(grown)->length++ * row_size, 0, row_size);
}

static char *table_in(world *game, const state_table *table, player_id owner) {
    return (table->per_player ? (char *)&game->players[owner] : (char *)game) + table->offset;
}

// NULL if the row names a parent that isn't there.
static char *table_for_row(world *game, const state_table *table, player_id owner,
                           const json_t *row) {
    if (!table->parent.column) {
        return table_in(game, table, owner);
    }
    char *parents = *(char **)((char *)&game->players[owner] + table->parent.offset);
    json_int_t index = json_integer_value(json_object_get(row, table->parent.column));
    return index >= 0 && index < LENGTH(parents)
               ? parents + (size_t)index * table->parent.row_size + table->offset
               : NULL;
}

static bool import_row(world *game, const state_table *table, int index, const json_t *row,
                       reason *why) {
    json_int_t owner = json_integer_value(json_object_get(row, "player"));
    if (table->per_player &&
        (owner < 0 || owner >= LENGTH(game->players) || (!table->row_size && owner != index))) {
        return REFUSE(why, "Table %s, row %d: there is no such player.", table->name, index + 1);
    }
    char *fields = table_for_row(game, table, (player_id)owner, row);
    if (!fields) {
        return REFUSE(why, "Table %s, row %d: there is no such %s.", table->name, index + 1,
                      table->parent.column);
    }
    if (table->row_size) {
        fields = append_row((char **)fields, table->row_size);
    }
    for (const state_column *column = table->columns; column->name; column++) {
        reason cause;
        if (!import_value(game, column, json_object_get(row, column->name), fields, &cause)) {
            return REFUSE(why, "Table %s, row %d, column %s: %s", table->name, index + 1,
                          column->name, cause.text);
        }
    }
    return true;
}

// The order of goods follows the content, which may have changed since the rows were written.
static bool sort_rows(char *rows, size_t row_size) {
    int count = LENGTH(rows);
    if (count) {
        qsort(rows, (size_t)count, row_size, goods_compare);
    }
    for (size_t i = 1; i < (size_t)count; i++) {
        if (goods_compare(rows + (i - 1) * row_size, rows + i * row_size) == 0) {
            return false;
        }
    }
    return true;
}

static bool open_table(const world *game, const state_table *table, const json_t *rows,
                       reason *why) {
    size_t owners = table->per_player ? arrlenu(game->players) : 1;
    return (json_is_array(rows) && (table->row_size || json_array_size(rows) == owners)) ||
           REFUSE(why, "Table %s is missing, or has the wrong number of rows.", table->name);
}

static bool close_table(world *game, const state_table *table, reason *why) {
    int owners = table->per_player ? LENGTH(game->players) : 1;
    for (player_id owner = 0; table->sorted && owner < owners; owner++) {
        if (!sort_rows(*(char **)table_in(game, table, owner), table->row_size)) {
            return REFUSE(why, "Table %s has two rows for one good.", table->name);
        }
    }
    return true;
}

static bool formation_is_sound(const world *game, const vessel *ships) {
    unsigned cells = 0;
    for (int i = 0; i < LENGTH(ships); i++) {
        if (cells >> ships[i].cell & 1 || ships[i].bought_at > game->tick) {
            return false;
        }
        cells |= 1U << ships[i].cell;
    }
    return cells;
}

static bool numbers_are_sound(const player *captain, const fleet *self) {
    return !FIND(ship, self->ships,
                 ship->number > captain->ships_bought ||
                     fleet_find_ship(captain, ship->number, NULL).ship != ship);
}

static bool cargo_is_sound(const world *game, const fleet *self) {
    bool seen[CONTENT_MAX_ITEMS] = {false};
    EACH(row, self->cargo) {
        if (seen[row->item] || row->quantity == 0 || row->bought_at > game->tick) {
            return false;
        }
        seen[row->item] = true;
    }
    return true;
}

static bool work_is_sound(const world *game, const fleet *self) {
    int orders = LENGTH(self->orders);
    bool flying = self->voyage.destination != NO_ID;
    return orders <= FLEET_MAX_ORDERS && self->next_order < MAX(orders, 1) &&
           self->halted_order < MAX(orders, 1) && (self->due ? self->due > game->tick : !flying) &&
           self->window.tick <= self->lap_end.tick && self->lap_end.tick <= game->tick;
}

static bool ambush_is_sound(const world *game, const voyage *trip) {
    return trip->ambush ? trip->destination != NO_ID && trip->answer_by > game->tick
                        : trip->answer_by == 0 && trip->orders.count == 0;
}

static bool fleets_are_sound(const world *game, const player *captain, reason *why) {
    int count = LENGTH(captain->fleets);
    if (count < 1 || count > FLEETS_MAX || LENGTH(captain->reports) > FIGHTS_KEPT) {
        return REFUSE(why, "A player has 1 to %d fleets, and at most %d reports of fights.",
                      FLEETS_MAX, FIGHTS_KEPT);
    }
    const fleet *own = captain->fleets;
    if (own->due || own->halt || own->orders || own->cargo ||
        !ambush_is_sound(game, &captain->ship)) {
        return REFUSE(why, "The captain's own fleet is in an impossible state.");
    }
    for (int i = 0; i < count; i++) {
        const fleet *self = &captain->fleets[i];
        if ((i && !self->name[0]) || !formation_is_sound(game, self->ships) ||
            !numbers_are_sound(captain, self) || !cargo_is_sound(game, self) ||
            !work_is_sound(game, self)) {
            return REFUSE(why, "Fleet %d is in an impossible state.", i + 1);
        }
    }
    if (FIND(row, captain->reports, !formation_is_sound(game, row->ships))) {
        return REFUSE(why, "The report of a fight has an impossible formation.");
    }
    return true;
}

static bool holding_is_sound(const world *game, const holding *row) {
    bool from_factory = row->made || row->used || row->scrapped;
    return row->set_aside <= row->quantity && row->made <= row->quantity + row->used &&
           row->bought_at <= game->tick && (row->key.place != IN_HOLD || !from_factory);
}

// What no single column can show.
static bool check_player(const world *game, const player *captain, reason *why) {
    energy_reading reading;
    if (captain->kitchen.tier >= game->content->tier_count) {
        return REFUSE(why, "There is no tier %d.", captain->kitchen.tier + 1);
    }
    if (LENGTH(captain->rungs) != captain->kitchen.tier + 1) {
        return REFUSE(why, "The record of tiers doesn't match the kitchen.");
    }
    const kitchen *room = &captain->kitchen;
    if (FIND(row, room->shelves,
             shelf_find(room, row->item) != row || LENGTH(row->minutes) > INFLOW_MINUTES_KEPT) ||
        LENGTH(captain->takings) > INCOME_MINUTES + 1) {
        return REFUSE(why, "A shelf is there twice, or too many minutes are remembered.");
    }
    if (energy_validate(&captain->energy) != ENERGY_OK ||
        energy_read(&captain->energy, game->tick, &reading) != ENERGY_OK) {
        return REFUSE(why, "The energy gauge is impossible.");
    }
    if (FIND(row, captain->outputs, row->tick > game->tick)) {
        return REFUSE(why, "A factory's history runs into the future.");
    }
    EACH(leased, captain->plots) {
        plot_span span = captain->plots_at[leased->place];
        if (leased - captain->plots >= span.first + span.count || span.count > CONTENT_MAX_PLOTS) {
            return REFUSE(why, "The plots of one place are out of order, or too many.");
        }
    }
    if (captain->banked_until != game->tick) {
        return REFUSE(why, "The banks are not at the world's tick.");
    }
    if (FIND(row, captain->holdings, !holding_is_sound(game, row))) {
        return REFUSE(why, "A stock of goods doesn't add up.");
    }
    return fleets_are_sound(game, captain, why);
}

static bool add_players(world *game, const json_t *state, reason *why) {
    size_t players = json_array_size(json_object_get(state, "player"));
    if (players > WORLD_MAX_PLAYERS) {
        return REFUSE(why, "A world holds at most %d players.", WORLD_MAX_PLAYERS);
    }
    for (size_t i = 0; i < players; i++) {
        arrput(game->players, (player){0});
    }
    listings_fit_players(game);
    return true;
}

// A pack may have taken away a plot that the player doesn't lease, and so doesn't miss.
static void drop_bids_on_lost_plots(const content *data, const player *captain) {
    EACH(plan, captain->raids) {
        if (plan->plot_place != NO_ID && !plots_land(data, plan->plot_place, plan->plot, NULL)) {
            plan->plot_place = NO_ID;
        }
    }
}

static bool check_world(world *game, reason *why) {
    for (int i = 0; i < LENGTH(game->players); i++) {
        effects_refresh(game->content, &game->players[i]);
        if (!check_player(game, &game->players[i], why)) {
            return false;
        }
        if (!achievements_put_in_order(&game->players[i])) {
            return REFUSE(why, "A player has earned one achievement twice.");
        }
        EACH(row, game->players[i].totals) {
            income_count_spending(&game->players[i], row->spent);
        }
        drop_bids_on_lost_plots(game->content, &game->players[i]);
        game->players[i].kitchen.tick = game->tick;
        shelves_open(game, &game->players[i]);
    }
    if (FIND(row, game->pressures, row->tick > game->tick)) {
        return REFUSE(why, "A market remembers a trade from the future.");
    }
    return true;
}

// One row, with the checks that come before a table's first and after its last.
static bool import_next_row(state_importer *self, reason *why) {
    const state_table *table = &state_tables[self->table];
    const json_t *rows = json_object_get(self->state, table->name);
    if (self->row == 0 && !open_table(self->game, table, rows, why)) {
        return false;
    }
    if (self->row < (int)json_array_size(rows)) {
        int index = self->row++;
        return import_row(self->game, table, index, json_array_get(rows, (size_t)index), why);
    }
    self->table++;
    self->row = 0;
    return close_table(self->game, table, why);
}

bool state_import_step(state_importer *self, reason *why) {
    bool is_last = self->table == state_table_count, sound;
    if (!self->game) {
        self->game = world_create(self->data, 0);
        sound = add_players(self->game, self->state, why);
    } else {
        sound = is_last ? check_world(self->game, why) : import_next_row(self, why);
    }
    if (!sound) {
        world_free(self->game);
        self->game = NULL;
    }
    return sound && !is_last;
}

world *state_import(const content *data, const json_t *state, reason *why) {
    state_importer importer = {data, state};
    while (state_import_step(&importer, why)) {
    }
    return importer.game;
}
