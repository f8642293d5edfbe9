#include "host/ranked_save.h"

#include "host/save_folder.h"
#include "platform/paths.h"
#include "protocol/wire.h"
#include "store/backups.h"
#include "store/career.h"
#include "store/ranking.h"
#include "world/state.h"

#include <ctype.h>

bool ranked_save_holds(const char *path, const net_account *owner, const json_t *described) {
    save_file *save = save_open(path, NULL);
    ranking held = save ? ranking_read(&save->db) : (ranking){0};
    save_close(save);
    return text_equal(held.server, owner->peer.address.url) &&
           text_equal(held.career, wire_text(described, "id"));
}

bool ranked_save_find(const net_account *owner, const json_t *described, file_path *out) {
    listed_save *saves = save_folder_list();
    bool found = false;
    for (int i = 0; i < LENGTH(saves) && !found; i++) {
        *out = saves[i].path;
        found = ranked_save_holds(out->text, owner, described);
    }
    arrfree(saves);
    return found;
}

// It becomes part of a URL.
static bool is_an_id(const char *id) {
    size_t length = 0;
    while (isalnum((unsigned char)id[length])) {
        length++;
    }
    return length && !id[length] && length < sizeof(ranking){0}.career;
}

static bool rebuild(const json_t *described, int64_t calendar_ms, career *out, reason *why) {
    out->content = content_load(NULL, 0, why);
    if (!out->content) {
        return false;
    }
    json_t *state = json_deep_copy(json_object_get(described, "state"));
    int64_t version = history_board_version(wire_text(described, "board"));
    if (state_upgrade(out->content, state, version, why)) {
        out->game = state_import(out->content, state, why);
    }
    json_decref(state);
    if (!out->game) {
        return REFUSE(why, "This version of the game can't play the server's career: %s",
                      why->text);
    }
    history_mark mark = history_mark_of(described);
    int64_t age_ms = wire_int(described, "age_ms");
    if (!is_an_id(wire_text(described, "id")) || LENGTH(out->game->players) != 1 ||
        mark.tick != out->game->tick || mark.sequence < 0 || mark.sequence > WORLD_MAX_TICK ||
        age_ms < 0 || age_ms > calendar_ms) {
        return REFUSE(why, "The server's answer made no sense.");
    }
    int64_t owed_ms = MAX(age_ms - mark.tick * 1000 / TICKS_PER_SECOND, 0);
    out->progress = (save_progress){mark.tick, mark.sequence, calendar_ms - owed_ms};
    return true;
}

static bool write_new(const char *path, const career *from, const ranking *own, reason *why) {
    remove(path);
    save_batch batch = career_batch(from);
    batch.with_content = batch.checkpoint = true;
    batch.ranking = ranking_to_row(own);
    bool written = save_create(path, &batch, why);
    save_batch_free(&batch);
    return written;
}

bool ranked_save_write(const char *path, const net_account *owner, const json_t *described,
                       int64_t calendar_ms, reason *why) {
    ranking own = {.checked = history_mark_of(described)};
    text_copy(own.server, sizeof own.server, owner->peer.address.url);
    text_copy(own.username, sizeof own.username, owner->username);
    text_copy(own.career, sizeof own.career, wire_text(described, "id"));
    text_copy(own.board.text, sizeof own.board.text, wire_text(described, "board"));

    career given = {0};
    file_path draft = path_format("%s.given", path);
    bool written = rebuild(described, calendar_ms, &given, why) &&
                   write_new(draft.text, &given, &own, why) &&
                   backups_replace_save(path, draft.text, calendar_ms, why);
    remove(draft.text);
    career_free(&given);
    return written;
}
