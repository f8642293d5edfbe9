#include "server/worlds/old_state.h"

#include "protocol/wire.h"
#include "world/state.h"
#include "world/state/tables.h"

static json_t *zero_of(column_type type) {
    switch (type) {
    case COLUMN_BOOL:
    case COLUMN_INT32:
    case COLUMN_INT64:
        return json_integer(0);
    case COLUMN_MONEY:
    case COLUMN_BITS:
        return json_string("0");
    case COLUMN_NAME:
        return json_string("");
    default:
        return json_null();
    }
}

static void complete_row(const state_table *table, json_t *row, const json_t *fresh) {
    for (const state_column *column = table->columns; column->name; column++) {
        if (!json_object_get(row, column->name)) {
            wire_put(row, column->name,
                     table->row_size ? zero_of(column->type)
                                     : json_copy(json_object_get(fresh, column->name)));
        }
    }
}

void old_state_complete(const content *data, json_t *state) {
    world *model = world_create(data, 0);
    world_add_player(model, "");
    json_t *fresh = state_export(model);
    for (const state_table *table = state_tables; table < state_tables + state_table_count;
         table++) {
        json_t *rows = json_object_get(state, table->name);
        if (!rows) {
            rows = wire_put_list(state, table->name);
            int owners = table->per_player ? wire_count(state, "player") : 1;
            for (int owner = 0; !table->row_size && owner < owners; owner++) {
                wire_put_int(wire_append_object(rows), "player", owner);
            }
        }
        for (size_t i = 0; i < json_array_size(rows); i++) {
            complete_row(table, json_array_get(rows, i), wire_row(fresh, table->name, 0));
        }
    }
    json_decref(fresh);
    world_free(model);
}
