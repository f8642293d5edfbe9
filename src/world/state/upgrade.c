#include "base/format.h"
#include "generator/generator.h"
#include "world/runs/runs.h"
#include "world/state.h"
#include "world/state/tables.h"

// A change to the tables. A new table or column needs none, unless its default won't do.
typedef struct {
    int version;                // of the rules that brought it
    const char *table, *column; // as they were called; no column means the whole table
    const char *new_name;       // NULL drops it
    // Instead of those, any other change. The state has had only the steps before this one.
    void (*edit)(const content *data, json_t *state);
} upgrade_step;

// The pantry becomes the shelf of the tier's ingredient.
static void shelve_pantries(const content *data, json_t *state) {
    const json_t *kitchens = json_object_get(state, "kitchen");
    json_t *shelves = json_incref(json_object_get(state, "shelf")) ?: json_array();
    for (size_t i = 0; i < json_array_size(kitchens); i++) {
        json_t *room = json_array_get(kitchens, i);
        json_int_t tier = json_integer_value(json_object_get(room, "tier"));
        json_int_t stock = json_integer_value(json_object_get(room, "pantry_ticks"));
        item_id item = tier >= 0 && tier < data->tier_count ? data->tiers[tier].ingredient : NO_ID;
        if (stock && item != NO_ID) {
            json_array_append_new(shelves,
                                  json_pack("{s:i, s:s, s:i, s:i, s:I}", "player", (int)i, "item",
                                            data->items[item].name, "level", 1, "highest",
                                            CONTENT_MAX_SHELF_LEVELS, "stock", stock));
        }
        json_object_del(room, "pantry_ticks");
    }
    json_object_set_new(state, "shelf", shelves);
}

static void make_money(json_t *state, const char *table, const char *column) {
    const json_t *rows = json_object_get(state, table);
    for (size_t i = 0; i < json_array_size(rows); i++) {
        json_t *row = json_array_get(rows, i);
        const json_t *value = json_object_get(row, column);
        if (json_is_integer(value)) {
            json_object_set_new(row, column,
                                json_string(format_digits(json_integer_value(value)).text));
        }
    }
}

// Prices outgrow 64 bits, and so must the limits on them.
static void widen_price_limits(const content *data, json_t *state) {
    (void)data;
    make_money(state, "fleet_order", "price");
    make_money(state, "standing_order", "min_price");
}

// Oldest first. A step that has been released never changes.
static const upgrade_step steps[] = {
    {2, .edit = shelve_pantries},
    {2, .edit = widen_price_limits},
    {0},
};

bool state_knows_table(const char *name) {
    bool known = false;
    for (int i = 0; i < state_table_count; i++) {
        known |= text_equal(state_tables[i].name, name);
    }
    for (const upgrade_step *step = steps; step->version; step++) {
        known |= step->table && text_equal(step->table, name);
    }
    return known;
}

static void rename_key(json_t *object, const char *name, const char *new_name) {
    json_t *value = json_object_get(object, name);
    if (value && new_name) {
        json_object_set(object, new_name, value);
    }
    json_object_del(object, name);
}

static void take_step(const upgrade_step *step, const content *data, json_t *state) {
    if (step->edit) {
        step->edit(data, state);
    } else if (step->column) {
        const json_t *rows = json_object_get(state, step->table);
        for (size_t i = 0; i < json_array_size(rows); i++) {
            rename_key(json_array_get(rows, i), step->column, step->new_name);
        }
    } else {
        rename_key(state, step->table, step->new_name);
    }
}

static json_t *zero_of(column_type type) {
    if (column_is_integer(type)) {
        return json_integer(0);
    }
    return type == COLUMN_MONEY || type == COLUMN_BITS ? json_string("0")
           : type == COLUMN_NAME                       ? json_string("")
                                                       : json_null();
}

// A list starts empty. Any other table has a row for each player, or one for the world.
static json_t *new_table(const state_table *table, const json_t *state) {
    json_t *rows = json_array();
    size_t owners = table->per_player ? json_array_size(json_object_get(state, "player")) : 1;
    for (size_t i = 0; !table->row_size && i < owners; i++) {
        json_array_append_new(rows, table->per_player ? json_pack("{s:i}", "player", (int)i)
                                                      : json_object());
    }
    return rows;
}

// A new column is zero in a list, and elsewhere is what a new world and its player start with.
// A column that is left over lacks its step, and going on would lose what it holds.
static bool fill_table(const state_table *table, json_t *state, const json_t *fresh, reason *why) {
    if (!json_object_get(state, table->name)) {
        json_object_set_new(state, table->name, new_table(table, state));
    }
    const json_t *rows = json_object_get(state, table->name);
    const json_t *model = json_array_get(json_object_get(fresh, table->name), 0);
    for (size_t i = 0; i < json_array_size(rows); i++) {
        json_t *row = json_array_get(rows, i);
        size_t keys = (size_t)table->per_player + (table->parent.column != NULL);
        for (const state_column *column = table->columns; column->name; column++, keys++) {
            if (!json_object_get(row, column->name)) {
                json_object_set_new(row, column->name,
                                    table->row_size
                                        ? zero_of(column->type)
                                        : json_copy(json_object_get(model, column->name)));
            }
        }
        if (json_object_size(row) > keys) {
            return REFUSE(why, "Table %s has a column that this version doesn't know.",
                          table->name);
        }
    }
    return true;
}

// Takes the world.
static json_t *export_with_players(world *fresh, int count) {
    for (int i = 0; i < count; i++) {
        world_add_player(fresh, "");
    }
    json_t *state = state_export(fresh);
    world_free(fresh);
    return state;
}

bool state_upgrade(const content *data, json_t *state, int64_t version, reason *why) {
    if (version >= WORLD_RULES_VERSION) {
        return version == WORLD_RULES_VERSION ||
               REFUSE(why, "It is from a newer version of Starjar.");
    }
    for (const upgrade_step *step = steps; step->version; step++) {
        if (step->version > version) {
            take_step(step, data, state);
        }
    }
    json_t *fresh = export_with_players(world_create(data, 0), 1);
    bool filled = true;
    for (int i = 0; filled && i < state_table_count; i++) {
        filled = fill_table(&state_tables[i], state, fresh, why);
    }
    json_decref(fresh);
    return filled && (json_object_size(state) <= (size_t)state_table_count ||
                      REFUSE(why, "It has a table that this version doesn't know."));
}

world *state_move(const world *game, const content *data, reason *why) {
    json_t *state = state_export(game);
    world *moved = state_import(data, state, why);
    json_decref(state);
    return moved;
}

world *state_next_run(const world *finished, const content *data, reason *why) {
    json_t *old = state_export(finished);
    world *fresh = world_create(data, finished->seed);
    fresh->tick = finished->tick;
    json_t *state = export_with_players(fresh, LENGTH(finished->players));
    for (const state_table *table = state_tables; table < state_tables + state_table_count;
         table++) {
        if (table->outlasts_run) {
            json_object_set(state, table->name, json_object_get(old, table->name));
        }
    }
    world *game = state_import(data, state, why);
    for (int i = 0; game && i < LENGTH(game->players); i++) {
        text_copy(game->players[i].name, NAME_SIZE, finished->players[i].name);
        game->players[i].goals_met = finished->players[i].goals_met;
    }
    json_decref(state);
    json_decref(old);
    return game;
}

bool state_run_content(const content *base, const json_t *state, content **out, reason *why) {
    int64_t past = (int64_t)json_array_size(json_object_get(state, "past_run"));
    const json_t *row = json_array_get(json_object_get(state, "world"), 0);
    uint64_t seed = strtoull(json_string_value(json_object_get(row, "seed")) ?: "", NULL, 10);
    *out = past ? content_for_run(base, base, runs_seed(seed, past + 1), why) : NULL;
    return *out || !past;
}
