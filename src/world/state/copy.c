// Copying one player's world in memory, by the list of state. Derived members come along as they
// are.
#include "world/listing.h"
#include "world/state.h"
#include "world/state/tables.h"

static void *copy_rows(const void *rows, size_t row_size) {
    size_t count = arrlenu((const char *)rows);
    if (count == 0) {
        return NULL;
    }
    void *copy = stbds_arrgrowf(NULL, row_size, count, 0);
    stbds_header(copy)->length = count;
    return memcpy(copy, rows, count * row_size);
}

static void own_list(const state_table *table, char **rows, factory_engine *engine) {
    *rows = copy_rows(*rows, table->row_size);
    for (const state_column *column = table->columns; column->name; column++) {
        for (int i = 0; i < LENGTH(*rows); i++) {
            void *field = *rows + (size_t)i * table->row_size + column->offset;
            if (column->type == COLUMN_FLOOR) {
                *(factory_floor **)field = floor_copy(*(factory_floor **)field, engine);
            } else if (column->type == COLUMN_PLAN) {
                *(void **)field = copy_rows(*(void **)field, sizeof(factory_part));
            }
        }
    }
}

world *state_copy_player(const world *game, player_id id, factory_engine *engine) {
    const content *data = game->content;
    world *copy = memory_copy(game, sizeof *game);
    copy->engine = engine;
    copy->listings = memory_copy(game->listings, (size_t)data->place_count *
                                                     (size_t)data->item_count * sizeof(listing));
    copy->players = NULL;
    arrput(copy->players, game->players[id]);
    // A list comes after the one that holds it.
    for (const state_table *table = state_tables; table < state_tables + state_table_count;
         table++) {
        table_part *lists = table->row_size ? table_parts(copy, table) : NULL;
        EACH(list, lists) {
            own_list(table, (char **)list->at, engine);
        }
        arrfree(lists);
    }
    return copy;
}

void state_free_copy(world *copy) {
    if (copy) {
        copy->engine = NULL;
        world_free(copy);
    }
}
