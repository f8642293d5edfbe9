#include "server/worlds/archive.h"

#include "protocol/wire.h"

#define LATEST_OF_NAME                                                     \
    " FROM world_careers WHERE world = $1 AND name = $2 AND number <= $3 " \
    "ORDER BY number DESC LIMIT 1"

write_outcome archive_add(const held_lease *held, const char *name, const json_t *departure) {
    char *text = json_dumps(departure, JSON_COMPACT);
    packed_text packed = storage_pack(text);
    int64_t changed =
        packed.bytes
            ? db_run(held->db,
                     "INSERT INTO world_careers (world, name, number, account, size, career) "
                     "SELECT $1, $3, $4, $5, $6, $7 WHERE " STILL_OWNER
                     " ON CONFLICT (world, name, number) DO UPDATE "
                     "SET size = excluded.size, career = excluded.career",
                     LEASE_PARAMETERS(held), DB_TEXT(name), DB_INT(wire_int(departure, "number")),
                     DB_INT(wire_int(json_object_get(departure, "member"), "account")),
                     DB_INT(strlen(text)), DB_BLOB(packed.bytes, packed.size))
            : -1;
    free(packed.bytes);
    free(text);
    return storage_outcome(changed);
}

int64_t archive_account(const held_lease *held, const char *name, int64_t up_to) {
    return db_number(held->db, "SELECT account" LATEST_OF_NAME, DB_TEXT(held->world), DB_TEXT(name),
                     DB_INT(up_to));
}

bool archive_find(const held_lease *held, const char *name, int64_t up_to, json_t **out) {
    db_rows rows = db_query(held->db, "SELECT size, career" LATEST_OF_NAME, DB_TEXT(held->world),
                            DB_TEXT(name), DB_INT(up_to));
    char *text = rows.count ? storage_unpack(&rows, 0) : NULL;
    *out = text ? json_loads(text, 0, NULL) : NULL;
    bool read = rows.ok && (*out || !text);
    free(text);
    db_rows_free(&rows);
    return read;
}

bool archive_next_name(const held_lease *held, int64_t up_to, char name[NAME_SIZE]) {
    db_rows rows = db_query(held->db,
                            "SELECT name FROM world_careers "
                            "WHERE world = $1 AND name > $2 AND number <= $3 ORDER BY name LIMIT 1",
                            DB_TEXT(held->world), DB_TEXT(name), DB_INT(up_to));
    text_copy(name, NAME_SIZE, db_text(&rows, 0, 0));
    bool read = rows.ok;
    db_rows_free(&rows);
    return read;
}

void archive_trim(const held_lease *held, int64_t up_to) {
    db_run(held->db,
           "DELETE FROM world_careers WHERE world = $1 AND EXISTS "
           "(SELECT 1 FROM world_careers AS later WHERE later.world = $1 "
           "AND later.name = world_careers.name AND later.number > world_careers.number "
           "AND later.number <= $3) AND " STILL_OWNER,
           LEASE_PARAMETERS(held), DB_INT(up_to));
}
