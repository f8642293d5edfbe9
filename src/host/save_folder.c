#include "host/save_folder.h"

#include "platform/files.h"
#include "platform/paths.h"
#include "store/backups.h"
#include "store/career.h"
#include "store/kept.h"

bool save_folder_path(file_path *out, reason *why) {
    return file_of_player("saves", out, why);
}

static file_path path_in(const file_path *folder, const char *name) {
    return path_format("%s/%s." SAVE_EXTENSION, folder->text, name);
}

static int by_last_played(const void *left, const void *right) {
    const listed_save *a = left;
    const listed_save *b = right;
    return a->played_ms != b->played_ms ? (a->played_ms < b->played_ms ? 1 : -1)
                                        : strcmp(a->path.text, b->path.text);
}

static listed_save *list_in(file_path folder) {
    arena pool = {0};
    const char **paths = NULL;
    listed_save *saves = NULL;
    folder_list(&pool, folder.text, &paths, NULL);
    for (int i = 0; i < LENGTH(paths); i++) {
        file_path path = path_in(&folder, path_stem(paths[i]).text);
        file_facts file = file_inspect(paths[i]);
        file_facts log = file_inspect(save_log_path(paths[i]).text);
        // One that was emptied is still worth listing, if it can be restored.
        if (text_equal(paths[i], path.text) && file.is_ordinary &&
            (file.bytes || file_exists(backups_folder(path.text).text))) {
            arrput(saves, ((listed_save){path, MAX(file.changed_ms, log.changed_ms), file.bytes}));
        }
    }
    arrfree(paths);
    arena_free(&pool);
    if (saves) {
        qsort(saves, arrlenu(saves), sizeof *saves, by_last_played);
    }
    return saves;
}

listed_save *save_folder_list(void) {
    file_path folder;
    return save_folder_path(&folder, NULL) ? list_in(folder) : NULL;
}

listed_save *save_folder_list_kept(const char *path) {
    listed_save *saves = list_in(path_folder(path));
    for (int i = LENGTH(saves) - 1; i >= 0; i--) {
        if (!kept_career_is_named_for(saves[i].path.text, path)) {
            arrdel(saves, (size_t)i);
        }
    }
    return saves;
}

bool save_folder_find(const char *name_or_path, file_path *out, reason *why) {
    listed_save *saves = save_folder_list();
    int found = NO_ID;
    for (int i = 0; i < LENGTH(saves); i++) {
        file_path name = path_stem(saves[i].path.text);
        if (text_equal(name.text, name_or_path) ||
            (found == NO_ID && text_same_name(name.text, name_or_path))) {
            found = i;
        }
    }
    *out = found == NO_ID ? path_format("%s", name_or_path) : saves[found].path;
    arrfree(saves);
    return file_exists(out->text) || file_exists(backups_folder(out->text).text) ||
           REFUSE(why, "No career or file is called %s. `starjar saves list` names the careers.",
                  name_or_path);
}

bool save_folder_new_path(const char *name, file_path *out, reason *why) {
    file_path folder;
    if (!save_folder_path(&folder, why) || !file_make_folders(folder.text, why)) {
        return false;
    }
    *out = path_unused(folder.text, name, SAVE_EXTENSION);
    return true;
}

bool save_folder_export(const char *path, const char *to, file_path *out, reason *why) {
    *out = file_is_folder(to) ? path_unused(to, path_stem(path).text, SAVE_EXTENSION)
                              : path_format("%s", to);
    if (!*to || file_exists(out->text)) {
        return *to ? REFUSE(why, "%s exists already. Choose another name.", out->text)
                   : REFUSE(why, "Name a file or a folder to export to.");
    }
    return career_copy(path, out->text, why);
}

bool save_folder_import(const char *from, file_path *out, reason *why) {
    return (*from || REFUSE(why, "Name a save to import.")) &&
           save_folder_new_path(path_stem(from).text, out, why) &&
           save_set_log_aside(out->text, why) && career_copy(from, out->text, why);
}

static bool move_if_there(file_path from, file_path to, reason *why) {
    return !file_exists(from.text) || file_move(from.text, to.text, why);
}

bool save_folder_remove(const char *path, reason *why) {
    file_path bin = path_format("%s/deleted", path_folder(path).text);
    if (save_is_in_use(path, why) || !file_make_folders(bin.text, why)) {
        return false;
    }
    file_path to = path_unused(bin.text, path_stem(path).text, SAVE_EXTENSION);
    return file_move(path, to.text, why) &&
           move_if_there(save_log_path(path), save_log_path(to.text), why) &&
           move_if_there(backups_folder(path), backups_folder(to.text), why);
}
