#include "store/stale_log.h"

#include "protocol/wire.h"
#include "store/career.h"

// Enough of a career to tell whether another follows from it.
typedef struct {
    uint64_t seed;
    save_progress progress;
    json_t *journal; // each command's `sequence` and `digest`
} career_outline;

static bool read_outline(save_file *save, career_outline *out) {
    career found = {0};
    if (!career_restore(save, NULL, 0, &found, NULL)) {
        return false;
    }
    *out = (career_outline){
        found.game->seed, found.progress,
        database_select(&save->db, "SELECT sequence, digest FROM journal ORDER BY sequence")};
    career_free(&found);
    return true;
}

static const json_t *command_numbered(const career_outline *outline, int64_t sequence) {
    int64_t first = wire_int(json_array_get(outline->journal, 0), "sequence");
    return sequence < first ? NULL : json_array_get(outline->journal, (size_t)(sequence - first));
}

static bool follows_from(const career_outline *later, const career_outline *earlier) {
    bool follows = later->seed == earlier->seed && later->progress.tick >= earlier->progress.tick &&
                   later->progress.sequence >= earlier->progress.sequence;
    for (size_t i = 0; follows && i < json_array_size(earlier->journal); i++) {
        const json_t *command = json_array_get(earlier->journal, i);
        const json_t *again = command_numbered(later, wire_int(command, "sequence"));
        follows = !again || json_equal(command, again);
    }
    return follows;
}

// Pages from two files can each be sound, and still leave commands out between them.
static bool journal_has_gap(const career_outline *outline) {
    int64_t last = outline->progress.sequence;
    return json_array_size(outline->journal) &&
           wire_int(command_numbered(outline, last), "sequence") != last;
}

// With its log, a save is sound and follows from the file alone, if that is sound too.
static bool log_is_stale(const char *path) {
    career_outline with = {0};
    career_outline alone = {0};
    save_file *save = save_new(path);
    bool sound = save_connect(save, LOG_READ, NULL) && read_outline(save, &with);
    bool damaged = sound ? journal_has_gap(&with) : save->is_damaged;
    save_close(save);

    save = save_new(path);
    bool stale = (sound || damaged) && save_connect(save, LOG_IGNORED, NULL) &&
                 read_outline(save, &alone) && (damaged || !follows_from(&with, &alone));
    save_close(save);
    json_decref(with.journal);
    json_decref(alone.journal);
    return stale;
}

save_file *save_open_checking_log(const char *path, reason *why) {
    bool stale = file_inspect(save_log_path(path).text).bytes && log_is_stale(path);
    save_file *save = save_new(path);
    if (!save_connect(save, stale ? LOG_IGNORED : LOG_READ, why)) {
        save_close(save);
        return NULL;
    }
    return save;
}
