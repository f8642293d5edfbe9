#include "content/sources.h"

#include "content/yaml.h"
#include "platform/paths.h"

enum { MAX_FOLDER_DEPTH = 4, MAX_PATHS_SEEN = 20000 };

typedef struct {
    source_list *list;
    const char *pack, *root;
    problem_list *problems;
    int paths_seen;
    bool stopped;
} search;

// The platform's reasons begin with the path, which a problem keeps apart.
static void report(search *walk, const char *path, const reason *why) {
    size_t skipped = text_starts_with(why->text, path) ? strlen(path) : 0;
    const char *cause = why->text + skipped;
    problem_add(walk->problems, (file_place){path}, "%s", cause + strspn(cause, ": "));
}

static void stop_at_limit(search *walk) {
    walk->stopped = true;
    problem_add(walk->problems, (file_place){walk->root},
                "Too large: packs may come to %d files and %d MB, among at most %d other files.",
                SOURCES_MAX_FILES, SOURCES_MAX_BYTES / (1024 * 1024), MAX_PATHS_SEEN);
}

static void add_file(search *walk, const char *path) {
    reason why;
    char *text = file_read_text(path, YAML_MAX_BYTES, &why);
    if (!text) {
        report(walk, path, &why);
        return;
    }
    source_list *list = walk->list;
    size_t size = strlen(text);
    if (LENGTH(list->items) >= SOURCES_MAX_FILES || list->bytes + size > SOURCES_MAX_BYTES) {
        stop_at_limit(walk);
    } else if (path == walk->root && !text[strspn(text, " \t\n")]) {
        problem_add(walk->problems, (file_place){path}, "This file is empty.");
    } else {
        content_source source = {walk->pack, arena_format(&list->pool, "%s", path),
                                 arena_text(&list->pool, text, size)};
        arrput(list->items, source);
        list->bytes += size;
    }
    free(text);
}

static bool is_yaml(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot && (text_same_name(dot, ".yaml") || text_same_name(dot, ".yml"));
}

static void add_folder(search *walk, const char *folder, int depth) {
    const char **paths = NULL;
    reason why;
    if (!folder_list(&walk->list->pool, folder, &paths, &why)) {
        report(walk, folder, &why);
    }
    for (int i = 0; i < LENGTH(paths) && !walk->stopped; i++) {
        if (++walk->paths_seen > MAX_PATHS_SEEN) {
            stop_at_limit(walk);
        } else if (!file_is_folder(paths[i])) {
            if (is_yaml(paths[i])) {
                add_file(walk, paths[i]);
            }
        } else if (depth < MAX_FOLDER_DEPTH) {
            add_folder(walk, paths[i], depth + 1);
        } else {
            problem_add(walk->problems, (file_place){paths[i]},
                        "Too deep: a pack's folders may nest %d levels.", MAX_FOLDER_DEPTH);
            walk->stopped = true;
        }
    }
    arrfree(paths);
}

void sources_add(source_list *list, const char *pack, const char *path, problem_list *problems) {
    search walk = {list, arena_format(&list->pool, "%s", pack), path, problems};
    if (!file_is_folder(path)) {
        add_file(&walk, path);
        return;
    }
    int outcomes = LENGTH(list->items) + problem_count(problems);
    add_folder(&walk, path, 0);
    if (outcomes == LENGTH(list->items) + problem_count(problems)) {
        problem_add(problems, (file_place){path}, "This folder has no .yaml or .yml files.");
    }
}

void sources_add_base(source_list *list, const char *shipped, problem_list *problems) {
    assert(!list->items);
    file_path folder = file_shipped(shipped);
    sources_add(list, CONTENT_BASE_PACK, folder.text, problems);
    // Saves and remote screens get these paths, and have no use for where the game is installed.
    for (int i = 0; i < LENGTH(list->items); i++) {
        list->items[i].path += strlen(folder.text) - strlen(shipped);
    }
}

void sources_add_pack(source_list *list, const char *path, problem_list *problems) {
    const char *pack = text_equal(path, CONTENT_BASE_PACK) ? "./" CONTENT_BASE_PACK : path;
    for (int i = 0; i < LENGTH(list->items); i++) {
        if (text_equal(list->items[i].pack, pack)) {
            return;
        }
    }
    sources_add(list, pack, path, problems);
}

void sources_free(source_list *list) {
    arrfree(list->items);
    arena_free(&list->pool);
    list->bytes = 0;
}
