// Migrations and backups.
#include "server/db/driver.h"

#include "base/text.h"
#include "platform/files.h"
#include "platform/programs.h"

typedef struct {
    const char *area;
    const char *const *steps;
    int64_t known, found;
} migration;

static void run_script(database *tx, const char *sql) {
    if (!tx->status) {
        char *own = db_translate(tx->driver, sql);
        tx->status = tx->driver->script(tx->connection, own, &tx->why);
        free(own);
    }
}

static bool migrate(database *tx, void *context) {
    migration *plan = context;
    if (db_is_postgres(tx)) { // SQLite's writers already take turns
        run_script(tx, "SET LOCAL statement_timeout = 0");
        run_script(tx, "SELECT pg_advisory_xact_lock(hashtext('starjar migrations'))");
    }
    run_script(tx, "CREATE TABLE IF NOT EXISTS migrations"
                   " (area TEXT PRIMARY KEY, version BIGINT NOT NULL)");
    plan->found =
        db_number(tx, "SELECT version FROM migrations WHERE area = $1", DB_TEXT(plan->area));
    if (plan->found < 0 || plan->found >= plan->known) {
        return false;
    }
    for (int64_t step = plan->found; step < plan->known; step++) {
        run_script(tx, plan->steps[step]);
    }
    db_run(tx,
           "INSERT INTO migrations (area, version) VALUES ($1, $2)"
           " ON CONFLICT (area) DO UPDATE SET version = $2",
           DB_TEXT(plan->area), DB_INT(plan->known));
    return true;
}

bool db_migrate(database *db, const char *area, const char *const *steps, reason *why) {
    migration plan = {area, steps};
    while (steps[plan.known]) {
        plan.known++;
    }
    reason cause;
    if (db_try_transaction(db, migrate, &plan, &cause) == DB_FAILED) {
        return REFUSE(why, "Can't bring the tables of %s up to date: %s", area, cause.text);
    }
    return plan.found <= plan.known ||
           REFUSE(why,
                  "The database is from a newer Starjar: its tables of %s are at version %" PRId64
                  ", and this server knows up to %" PRId64 ".",
                  area, plan.found, plan.known);
}

// pg_dump would quote a malformed address, password and all, and wait for ever for a silent host.
static bool dump_postgres(const char *address, const char *path, reason *why) {
    void *connection = db_postgres.connect(address, why);
    if (!connection) {
        return false;
    }
    db_postgres.disconnect(connection);
    const char *dump[] = {"pg_dump", "--format=custom", "--no-password", "--file",
                          path,      "--dbname",        address,         NULL};
    return program_run(dump, why);
}

bool db_backup(const char *address, const char *path, reason *why) {
    if (file_exists(path)) {
        return REFUSE(why, "%s is already there. A backup never replaces a file.", path);
    }
    // So that a backup which is cut short never passes for a whole one.
    file_path part;
    text_format(part.text, sizeof part.text, "%s.part", path);
    remove(part.text);
    bool made = db_address_is_postgres(address) ? dump_postgres(address, part.text, why)
                                                : db_sqlite_backup(address, part.text, why);
    made = made && file_move(part.text, path, why);
    if (!made) {
        remove(part.text);
    }
    return made;
}
