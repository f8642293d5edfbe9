#include "challenge/custom/shelf.h"

#include "base/array.h"
#include "base/text.h"
#include "platform/paths.h"

#define FOLDER "challenges"

static bool find_file(const char *id, file_path *out, reason *why) {
    return file_of_player(path_format(FOLDER "/%s.txt", id).text, out, why);
}

typedef struct {
    const char *id;
    int64_t changed_ms;
} shelved_file;

static int newest_first(const void *left, const void *right) {
    const shelved_file *a = left, *b = right;
    return a->changed_ms != b->changed_ms ? (a->changed_ms < b->changed_ms ? 1 : -1)
                                          : strcmp(a->id, b->id);
}

const char **custom_shelved_ids(arena *pool) {
    const char **paths = NULL, **ids = NULL;
    file_path folder;
    if (file_of_player(FOLDER, &folder, NULL)) {
        (void)folder_list(pool, folder.text, &paths, NULL);
    }
    shelved_file *files = ARENA_ARRAY(pool, shelved_file, LENGTH(paths) + 1);
    size_t count = 0;
    EACH(path, paths) {
        const char *id = arena_format(pool, "%s", path_stem(*path).text);
        if (custom_is_id(id) && text_equal(path_name(*path) + strlen(id), ".txt")) {
            files[count++] = (shelved_file){id, file_inspect(*path).changed_ms};
        }
    }
    qsort(files, count, sizeof *files, newest_first);
    for (size_t i = 0; i < count; i++) {
        arrput(ids, files[i].id);
    }
    arrfree(paths);
    return ids;
}

bool custom_shelve(const custom_challenge *challenge, reason *why) {
    file_path path;
    if (!find_file(challenge->puzzle.id, &path, why)) {
        return false;
    }
    arena pool = {0};
    const char **ids = custom_shelved_ids(&pool);
    const char *line = arena_format(&pool, "%s\n", challenge->code);
    bool kept = (LENGTH(ids) < SHELF_MAX_CHALLENGES || file_exists(path.text) ||
                 REFUSE(why, "You can keep up to %d players' challenges. Remove one first.",
                        SHELF_MAX_CHALLENGES)) &&
                file_make_folders(path_folder(path.text).text, why) &&
                file_write(path.text, line, strlen(line), why);
    arrfree(ids);
    arena_free(&pool);
    return kept;
}

bool custom_unshelve(const char *id, reason *why) {
    file_path path, folder;
    if (!find_file(id, &path, why) || !file_of_player(FOLDER "/deleted", &folder, why)) {
        return false;
    }
    return !file_exists(path.text) ||
           (file_make_folders(folder.text, why) &&
            file_move(path.text, path_format("%s/%s.txt", folder.text, id).text, why));
}

custom_challenge *custom_from_shelf(const content *data, const char *id, reason *why) {
    file_path path;
    if (!custom_is_id(id) || !find_file(id, &path, NULL) || !file_is_ordinary(path.text)) {
        reason_set(why,
                   "%.60s is a player's challenge that you don't have. Paste its code, or find it "
                   "in the gallery.",
                   id);
        return NULL;
    }
    char *text = file_read_text(path.text, CUSTOM_MAX_BYTES, why);
    if (!text) {
        return NULL;
    }
    reason cause = {"It holds another challenge than its name says."};
    custom_challenge *challenge = custom_read(data, text, &cause);
    free(text);
    if (!challenge || !text_equal(challenge->puzzle.id, id)) {
        reason_set(why, "%s: %s", path.text, cause.text);
        custom_free(challenge);
        return NULL;
    }
    return challenge;
}

const puzzle_def *custom_fetch(const puzzle_book *book, const char *id, reason *why) {
    custom_challenge *challenge = custom_from_shelf(book->data, id, why);
    const puzzle_def *puzzle = challenge ? puzzle_book_add(book, &challenge->puzzle) : NULL;
    custom_free(challenge);
    return puzzle;
}
