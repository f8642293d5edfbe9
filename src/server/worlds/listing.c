#include "server/worlds/listing.h"

#include "base/hash.h"
#include "protocol/wire.h"

#define SELECT_WORLDS "SELECT name, owner, lease_until - {now}, tick, summary FROM worlds "

static json_t *describe(const db_rows *rows, int row) {
    bool running = db_int(rows, row, 1) && db_int(rows, row, 2) > 0;
    json_t *listed = json_pack("{s:s,s:i,s:i,s:I,s:b,s:[],s:[]}", "name", db_text(rows, row, 0),
                               "players", 0, "online", 0, "tick", (json_int_t)db_int(rows, row, 3),
                               "running", running, "packs", "entries");
    json_object_update_new(listed, json_loads(db_text(rows, row, 4), 0, NULL));
    formatted owner = hash_format((uint64_t)db_int(rows, row, 1));
    wire_put_text(listed, "server", running ? owner.text : NULL);
    if (!running) {
        wire_put_int(listed, "online", 0);
    }
    return listed;
}

json_t *worlds_list(server *host) {
    db_rows rows = db_query(host->db, SELECT_WORLDS "ORDER BY name <> 'main', name");
    json_t *list = rows.ok ? json_array() : NULL;
    for (int i = 0; i < rows.count; i++) {
        json_t *listed = describe(&rows, i);
        json_object_del(listed, "entries");
        json_array_append_new(list, listed);
    }
    db_rows_free(&rows);
    return list;
}

json_t *worlds_board(server *host, const char *name) {
    db_rows rows = db_query(host->db, SELECT_WORLDS "WHERE name = $1", DB_TEXT(name));
    json_t *board = NULL;
    if (rows.ok) {
        board = rows.count ? describe(&rows, 0) : json_null();
    }
    db_rows_free(&rows);
    return board;
}
