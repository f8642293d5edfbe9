#include "sound/playlist.h"

#include "base/text.h"
#include "platform/files.h"
#include "platform/paths.h"

#include <strings.h>

// The last two never play, but are better named and skipped than passed over in silence.
static bool is_music(const char *path) {
    static const char *const endings[] = {".ogg",  ".oga", ".mp3", ".flac",
                                          ".opus", ".wav", ".m4a", ".wma"};
    const char *dot = strrchr(path, '.');
    for (int i = 0; dot && i < COUNT_OF(endings); i++) {
        if (strcasecmp(dot, endings[i]) == 0) {
            return true;
        }
    }
    return false;
}

static void add_file(playlist *list, const char *path) {
    const char *name = strrchr(path, '/') + 1;
    const char *title = arena_text(&list->memory, name, (size_t)(strrchr(name, '.') - name));
    arrput(list->tracks, ((track){title, path}));
}

typedef struct {
    const char *path;
    int depth;
} pending_folder;

// A link may lead back to a folder that has been seen.
static bool is_new(const pending_folder *folders, const char *path) {
    file_path real = file_behind_links(path);
    for (int i = 0; i < LENGTH(folders); i++) {
        if (text_equal(folders[i].path, real.text)) {
            return false;
        }
    }
    return true;
}

static void add_files(playlist *list, const char *top) {
    pending_folder *folders = NULL;
    arrput(folders,
           ((pending_folder){arena_format(&list->memory, "%s", file_behind_links(top).text)}));
    int seen = 0;
    bool full = false;
    for (int next = 0; next < LENGTH(folders) && !full; next++) {
        pending_folder folder = folders[next];
        const char **paths = NULL;
        (void)folder_list(&list->memory, folder.path, &paths, &list->trouble);
        for (int i = 0; i < LENGTH(paths) && !full; i++) {
            full = seen++ == PLAYLIST_MAX_ENTRIES || LENGTH(list->tracks) == PLAYLIST_MAX_FILES;
            if (full) {
                reason_set(&list->trouble,
                           "The folder is too large to list whole: the limit is %d tunes among %d "
                           "entries. Found %d tunes.",
                           PLAYLIST_MAX_FILES, PLAYLIST_MAX_ENTRIES, LENGTH(list->tracks));
            } else if (!file_is_folder(paths[i])) {
                if (is_music(paths[i])) {
                    add_file(list, paths[i]);
                }
            } else if (folder.depth < PLAYLIST_MAX_DEPTH && is_new(folders, paths[i])) {
                const char *real =
                    arena_format(&list->memory, "%s", file_behind_links(paths[i]).text);
                arrput(folders, ((pending_folder){real, folder.depth + 1}));
            }
        }
        arrfree(paths);
    }
    arrfree(folders);
}

// So that track 2 comes before track 10.
static int by_path(const void *a, const void *b) {
    return strverscmp(((const track *)a)->path, ((const track *)b)->path);
}

playlist playlist_make(const char *folder, const score *tunes, int tune_count) {
    playlist list = {0};
    if (*folder) {
        add_files(&list, file_from_home(folder).text);
    }
    list.own_count = LENGTH(list.tracks);
    if (list.tracks) {
        qsort(list.tracks, (size_t)list.own_count, sizeof *list.tracks, by_path);
    } else if (*folder && !*list.trouble.text) {
        reason_set(&list.trouble, "There are no OGG, MP3 or FLAC files in %s.", folder);
    }
    for (int i = 0; i < tune_count; i++) {
        arrput(list.tracks, ((track){tunes[i].title, .tune = &tunes[i]}));
    }
    return list;
}

void playlist_free(playlist *list) {
    arrfree(list->tracks);
    arena_free(&list->memory);
}
