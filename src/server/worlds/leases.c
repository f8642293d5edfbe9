#include "server/worlds/leases.h"

bool leases_read(database *db, lease **out) {
    db_rows rows =
        db_query(db, "SELECT name, owner, fence, lease_until - {now}, server FROM worlds "
                     "LEFT JOIN world_hosts ON world = name AND alive_until > {now} "
                     "ORDER BY name, server");
    *out = NULL;
    for (int i = 0; i < rows.count; i++) {
        if (!*out || !text_equal(arrlast(*out).name, db_text(&rows, i, 0))) {
            lease row = {"", db_int(&rows, i, 1), db_int(&rows, i, 2), db_int(&rows, i, 3)};
            text_copy(row.name, sizeof row.name, db_text(&rows, i, 0));
            arrput(*out, row);
        }
        if (db_int(&rows, i, 4)) {
            arrput(arrlast(*out).hosts, db_int(&rows, i, 4));
        }
    }
    bool read = rows.ok;
    db_rows_free(&rows);
    return read;
}

void leases_free(lease **list) {
    for (int i = 0; i < LENGTH(*list); i++) {
        arrfree((*list)[i].hosts);
    }
    arrfree(*list);
}

bool lease_offer(database *db, const char *world, int64_t server, int64_t for_ms) {
    int64_t renewed = db_run(
        db, "UPDATE world_hosts SET alive_until = {now} + $3 WHERE world = $1 AND server = $2",
        DB_TEXT(world), DB_INT(server), DB_INT(for_ms));
    if (renewed) {
        return renewed > 0;
    }
    return db_run(db,
                  "INSERT INTO worlds (name, lease_until, tick_at) VALUES ($1, {now}, {now}) "
                  "ON CONFLICT DO NOTHING",
                  DB_TEXT(world)) >= 0 &&
           db_run(db, "DELETE FROM world_hosts WHERE world = $1 AND alive_until < {now}",
                  DB_TEXT(world)) >= 0 &&
           db_run(db,
                  "INSERT INTO world_hosts (world, server, alive_until) "
                  "VALUES ($1, $2, {now} + $3) ON CONFLICT DO NOTHING",
                  DB_TEXT(world), DB_INT(server), DB_INT(for_ms)) >= 0;
}

void leases_withdraw(database *db, int64_t server) {
    db_run(db, "DELETE FROM world_hosts WHERE server = $1", DB_INT(server));
}

int64_t lease_claim(database *db, const char *world, int64_t server, int64_t for_ms,
                    bool by_force) {
    return db_number(db,
                     "UPDATE worlds SET owner = $2, fence = fence + 1, lease_until = {now} + $3 "
                     "WHERE name = $1 AND (owner = $2 OR lease_until <= {now} OR $4 = 1) "
                     "RETURNING fence",
                     DB_TEXT(world), DB_INT(server), DB_INT(for_ms), DB_INT(by_force));
}

int64_t lease_renew(database *db, const char *world, int64_t fence, int64_t for_ms) {
    return db_run(db,
                  "UPDATE worlds SET lease_until = {now} + $3 "
                  "WHERE name = $1 AND fence = $2 AND owner <> 0",
                  DB_TEXT(world), DB_INT(fence), DB_INT(for_ms));
}

void lease_give_up(database *db, const char *world, int64_t fence) {
    db_run(db, "UPDATE worlds SET owner = 0, lease_until = {now} WHERE name = $1 AND fence = $2",
           DB_TEXT(world), DB_INT(fence));
}

static int load_of(const lease *all, int64_t server) {
    int owned = 0;
    for (int i = 0; i < LENGTH(all); i++) {
        owned += all[i].owner == server && all[i].left_ms > 0;
    }
    return owned;
}

int64_t leases_least_busy(const lease *all, const lease *world) {
    int64_t best = 0;
    for (int i = 0; i < LENGTH(world->hosts); i++) {
        if (!best || load_of(all, world->hosts[i]) < load_of(all, best)) {
            best = world->hosts[i];
        }
    }
    return best;
}

bool leases_are_uneven(const lease *all, const lease *world) {
    int64_t other = leases_least_busy(all, world);
    return other && load_of(all, other) + 2 <= load_of(all, world->owner);
}
