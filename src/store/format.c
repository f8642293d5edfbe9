#include "store/format.h"

#include "base/text.h"

static void (*const steps[SAVE_FORMAT_VERSION])(database *) = {format_step_to_1};

void format_migrate(database *db, int version) {
    for (; version < SAVE_FORMAT_VERSION; version++) {
        steps[version](db);
    }
    char sql[128];
    text_format(sql, sizeof sql, "PRAGMA application_id = %d; PRAGMA user_version = %d",
                SAVE_APPLICATION_ID, SAVE_FORMAT_VERSION);
    database_run(db, sql);
}
