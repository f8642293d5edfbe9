#include "base/hash.h"
#include "world/industry/output.h"
#include "world/industry/plots.h"
#include "world/state.h"
#include "world/state/tables.h"

// Takes the tree.
static json_t *as_text(json_t *tree) {
    char *text = json_dumps(tree, JSON_COMPACT);
    json_t *value = json_string(text);
    free(text);
    json_decref(tree);
    return value;
}

static json_t *export_value(const content *data, column_type type, const void *field) {
    switch (type) {
    case COLUMN_BOOL:
        return json_integer(*(const bool *)field);
    case COLUMN_INT32:
        return json_integer(*(const int32_t *)field);
    case COLUMN_INT64:
        return json_integer(*(const int64_t *)field);
    case COLUMN_MONEY:
        return json_string(format_digits(*(const money *)field).text);
    case COLUMN_BITS:
        return json_string(format_digits(*(const uint64_t *)field).text);
    case COLUMN_NAME:
        return json_string(field);
    case COLUMN_PLACE:
    case COLUMN_PLACE_OR_NONE: {
        place_id place = *(const place_id *)field;
        return place == NO_ID ? json_null() : json_string(data->places[place].name);
    }
    case COLUMN_ITEM:
        return json_string(data->items[*(const item_id *)field].name);
    case COLUMN_SHIP_TYPE:
        return json_string(data->ship_types[*(const ship_type_id *)field].name);
    case COLUMN_FLOOR:
        return as_text(floor_to_json(*(factory_floor *const *)field));
    case COLUMN_BANK:
        return json_string(data->banks[*(const bank_id *)field].name);
    case COLUMN_RESEARCH:
        return json_string(data->research[*(const research_id *)field].name);
    case COLUMN_PERK:
        return json_string(data->perks[*(const perk_id *)field].name);
    case COLUMN_ACHIEVEMENT:
        return json_string(data->achievements[*(const achievement_id *)field].name);
    case COLUMN_HEIRLOOM:
        return json_string(data->heirlooms[*(const heirloom_id *)field].name);
    case COLUMN_HANDICAP_OR_NONE: {
        handicap_id handicap = *(const handicap_id *)field;
        return handicap == NO_ID ? json_null() : json_string(data->handicaps[handicap].name);
    }
    case COLUMN_BUCKETS:
        return as_text(output_buckets_to_json(field));
    case COLUMN_PLAN:
        return as_text(plots_plan_to_json(data, *(factory_part *const *)field));
    }
    abort();
}

struct unwritten_floor {
    json_t *row;
    const char *column;
    factory_floor *copy;
};

// Floors are left to `later`, unless that is NULL.
static void export_part(const content *data, const state_table *table, table_part part,
                        json_t *rows, state_exporter *later) {
    const char *first = table->row_size ? *(char **)part.at : part.at;
    for (int i = 0; i < (table->row_size ? LENGTH(first) : 1); i++) {
        const char *fields = first + (size_t)i * table->row_size;
        json_t *row = json_object();
        if (table->per_player) {
            json_object_set_new(row, "player", json_integer(part.player));
        }
        if (table->parent.column) {
            json_object_set_new(row, table->parent.column, json_integer(part.parent));
        }
        for (const state_column *column = table->columns; column->name; column++) {
            const void *field = fields + column->offset;
            bool waits = later && column->type == COLUMN_FLOOR;
            if (waits) {
                factory_floor *copy = floor_copy(*(factory_floor *const *)field, later->engine);
                arrput(later->floors, ((struct unwritten_floor){row, column->name, copy}));
            }
            json_object_set_new(row, column->name,
                                waits ? json_null() : export_value(data, column->type, field));
        }
        json_array_append_new(rows, row);
    }
}

static json_t *export_table(const world *game, const state_table *table, state_exporter *later) {
    json_t *rows = json_array();
    table_part *parts = table_parts(game, table);
    for (int i = 0; i < LENGTH(parts); i++) {
        export_part(game->content, table, parts[i], rows, later);
    }
    arrfree(parts);
    return rows;
}

static json_t *export_tables(const world *game, state_exporter *later) {
    json_t *state = json_object();
    for (const state_table *table = state_tables; table < state_tables + state_table_count;
         table++) {
        json_object_set_new(state, table->name, export_table(game, table, later));
    }
    return state;
}

json_t *state_export(const world *game) {
    return export_tables(game, NULL);
}

state_exporter state_export_begin(const world *game) {
    state_exporter self = {.engine = engine_new(game->content, ENGINE_EVENT, 0)};
    self.state = export_tables(game, &self);
    return self;
}

bool state_export_step(state_exporter *self) {
    if (LENGTH(self->floors)) {
        struct unwritten_floor next = arrpop(self->floors);
        json_object_set_new(next.row, next.column, as_text(floor_to_json(next.copy)));
        floor_free(next.copy);
    }
    return LENGTH(self->floors) > 0;
}

void state_export_end(state_exporter *self) {
    EACH(unwritten, self->floors) {
        floor_free(unwritten->copy);
    }
    arrfree(self->floors);
    engine_free(self->engine);
    json_decref(self->state);
    *self = (state_exporter){0};
}

uint64_t state_hash(const world *game) {
    uint64_t hash = 0;
    for (int i = 0; i < state_table_count; i++) {
        if (!state_tables[i].bookkeeping) {
            json_t *rows = export_table(game, &state_tables[i], NULL);
            char *text = json_dumps(rows, JSON_COMPACT);
            hash = hash_text(hash, text);
            free(text);
            json_decref(rows);
        }
    }
    return hash;
}
