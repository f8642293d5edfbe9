#include "ui/blueprints/library.h"

#include "base/array.h"
#include "base/text.h"
#include "factory/fields.h"
#include "platform/paths.h"

#include <errno.h>
#include <utf8proc.h>

// The JSON of a file that holds that or a share code, for the caller to release. A design with no
// name takes its file's. Reasons name the file.
static json_t *blueprint_file_parse(const char *path, reason *why) {
    file_facts facts = file_inspect(path);
    if (facts.exists && !facts.is_ordinary) {
        reason_set(why, "%s is not an ordinary file.", path);
        return NULL;
    }
    char *text = file_read_text(path, BLUEPRINT_MAX_BYTES, why);
    json_t *root = text ? blueprint_parse(text, BLUEPRINT_MAX_BYTES, why) : NULL;
    if (text && !root) {
        reason_set(why, "%s: %s", path_name(path), why->text);
    }
    free(text);
    const json_t *name = field_get(root, "name");
    if (!name || (json_is_string(name) && !json_string_length(name))) {
        reason stem;
        reason_set(&stem, "%s", path_stem(path).text);
        json_object_set_new(root, "name", json_string(stem.text));
    }
    return root;
}

bool blueprint_file_read(const content *data, const char *path, blueprint *out, reason *why) {
    json_t *root = blueprint_file_parse(path, why);
    bool read = root && (blueprint_from_json(data, root, out, why) ||
                         REFUSE(why, "%s: %s", path_name(path), why->text));
    json_decref(root);
    return read;
}

bool blueprint_file_write(const content *data, const char *path, const blueprint *plan,
                          reason *why) {
    char *text = blueprint_to_text(data, plan);
    bool written = strlen(text) <= BLUEPRINT_MAX_BYTES
                       ? file_write(path, text, strlen(text), why)
                       : REFUSE(why, "The design is too large to keep: the limit is %d MB.",
                                BLUEPRINT_MAX_BYTES >> 20);
    free(text);
    return written;
}

void library_open(blueprint_library *library, const content *data, const char *name) {
    *library = (blueprint_library){.rules = {data}};
    if (!file_of_player(name, &library->folder, NULL)) {
        reason_set(&library->error, "Set HOME or XDG_DATA_HOME, to have a place for %s.", name);
    }
}

static void free_entry(library_entry *entry) {
    design_free(&entry->plan.design);
    free(entry->damage);
    free(entry->path);
    free(entry);
}

static void free_entries(library_entry **entries) {
    for (int i = 0; i < LENGTH(entries); i++) {
        free_entry(entries[i]);
    }
    arrfree(entries);
}

void library_close(blueprint_library *library) {
    free_entries(library->entries);
    free_entries(library->damaged);
    free_entries(library->unread);
    for (int i = 0; i < LENGTH(library->deletions); i++) {
        free(library->deletions[i].path);
        free(library->deletions[i].kept_as);
    }
    arrfree(library->deletions);
    rules_cache_free(&library->rules);
}

// False unless it is an ordinary file: reading a pipe would never end.
static bool read_stamp(const char *path, library_entry *out) {
    file_facts facts = file_inspect(path);
    out->modified_ms = facts.changed_ms;
    out->size = facts.bytes;
    return facts.is_ordinary;
}

static library_entry *new_entry(blueprint_library *library, const char *path) {
    library_entry *entry = NEW(library_entry);
    entry->id = ++library->last_id;
    entry->path = memory_copy_text(path);
    read_stamp(path, entry);
    return entry;
}

static int by_text(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

// Drops the entries whose files have changed or gone, and marks the paths of the others as known.
static void keep_current(library_entry **entries, const char **paths, bool *known) {
    for (int i = LENGTH(entries) - 1; i >= 0; i--) {
        library_entry *entry = entries[i], now;
        const char **found =
            paths ? bsearch(&entry->path, paths, (size_t)LENGTH(paths), sizeof *paths, by_text)
                  : NULL;
        if (found && read_stamp(entry->path, &now) && now.modified_ms == entry->modified_ms &&
            now.size == entry->size) {
            known[found - paths] = true;
        } else {
            free_entry(entry);
            arrdel(entries, (size_t)i);
        }
    }
}

void library_scan(blueprint_library *library) {
    if (!library->folder.text[0]) {
        return;
    }
    arena pool = {0};
    const char **paths = NULL;
    library->error.text[0] = '\0';
    if (file_exists(library->folder.text)) {
        folder_list(&pool, library->folder.text, &paths, &library->error);
    }
    bool *known = ARENA_ARRAY(&pool, bool, LENGTH(paths) + 1);
    keep_current(library->entries, paths, known);
    keep_current(library->damaged, paths, known);
    keep_current(library->unread, paths, known);
    for (int i = 0; i < LENGTH(paths); i++) {
        library_entry stamp;
        if (!known[i] && read_stamp(paths[i], &stamp)) {
            arrput(library->unread, new_entry(library, paths[i]));
        }
    }
    arrfree(paths);
    arena_free(&pool);
}

static library_entry *insert(blueprint_library *library, library_entry *entry) {
    arrput(library->entries, entry);
    library_entry **entries = library->entries;
    for (int i = LENGTH(entries) - 1; i > 0 && entries[i - 1]->modified_ms <= entry->modified_ms;
         i--) {
        entries[i] = entries[i - 1];
        entries[i - 1] = entry;
    }
    return entry;
}

// Releases the JSON.
static bool read_json(blueprint_library *library, json_t *root, blueprint *out, design_rules *rules,
                      reason *why) {
    const char *challenge = "";
    bool read = field_text(root, "challenge", &challenge, why) &&
                rules_cache_find(&library->rules, challenge, rules, why) &&
                blueprint_from_json(rules->data, root, out, why);
    json_decref(root);
    return read;
}

bool library_read_text(blueprint_library *library, const char *text, blueprint *out,
                       design_rules *rules, reason *why) {
    json_t *root = blueprint_parse(text, BLUEPRINT_MAX_BYTES, why);
    return root && read_json(library, root, out, rules, why);
}

bool library_read_file(blueprint_library *library, const char *path, blueprint *out,
                       design_rules *rules, reason *why) {
    json_t *root = blueprint_file_parse(path, why);
    return root && (read_json(library, root, out, rules, why) ||
                    REFUSE(why, "%s: %s", path_name(path), why->text));
}

static library_entry *read_entry(blueprint_library *library, library_entry *entry, reason *why) {
    if (library_read_file(library, entry->path, &entry->plan, &entry->rules, why)) {
        return insert(library, entry);
    }
    entry->damage = memory_copy(why, sizeof *why);
    arrput(library->damaged, entry);
    return NULL;
}

// A design that names a day waits until that day's puzzle is made. Those are small, so a large file
// is not parsed twice.
static bool must_wait(blueprint_library *library, const library_entry *entry) {
    enum { SMALL_BYTES = 64 << 10 };
    json_t *root = !library->rules.making && entry->size < SMALL_BYTES
                       ? blueprint_file_parse(entry->path, &(reason){""})
                       : NULL;
    const char *challenge = json_string_value(json_object_get(root, "challenge"));
    bool waits = rules_cache_prepare(&library->rules, challenge ? challenge : "");
    json_decref(root);
    return waits;
}

bool library_read_next(blueprint_library *library) {
    if (LENGTH(library->unread) == 0) {
        return false;
    }
    reason why;
    if (!must_wait(library, arrlast(library->unread))) {
        read_entry(library, arrpop(library->unread), &why);
    }
    return true;
}

library_entry *library_find(const blueprint_library *library, int64_t id) {
    library_entry **found = FIND(entry, library->entries, (*entry)->id == id);
    return found ? *found : NULL;
}

static char *fold(const char *text) {
    uint8_t *folded = NULL;
    utf8proc_map((const uint8_t *)text, 0, &folded,
                 UTF8PROC_NULLTERM | UTF8PROC_CASEFOLD | UTF8PROC_DECOMPOSE | UTF8PROC_STRIPMARK);
    return folded ? (char *)folded : memory_copy_text(text);
}

bool library_matches(const library_entry *entry, const char *search) {
    if (!*search) {
        return true;
    }
    char all[sizeof entry->plan + sizeof entry->scores];
    text_format(all, sizeof all, "%s %s %s %s %s", entry->plan.design.name, entry->plan.author,
                entry->rules.puzzle ? entry->rules.puzzle->title : "", entry->plan.description,
                entry->scores.tags);
    char *text = fold(all), *words = fold(search), *rest = words;
    bool matches = true;
    for (const char *word; matches && (word = strsep(&rest, " ,_"));) {
        matches = strstr(text, word) != NULL;
    }
    free(text);
    free(words);
    return matches;
}

static bool make_folder(const blueprint_library *library, reason *why) {
    return library->folder.text[0] ? file_make_folders(library->folder.text, why)
                                   : REFUSE(why, "%s", library->error.text);
}

static library_entry *write_entry(blueprint_library *library, const char *path, const content *data,
                                  const blueprint *plan, reason *why) {
    design_rules rules;
    blueprint copy = *plan;
    if (!rules_cache_find(&library->rules, plan->challenge, &rules, why)) {
        return NULL;
    }
    if (rules.data == data) {
        copy.design = design_copy(&plan->design);
    } else if (!rules_convert(data, &plan->design, rules.data, &copy.design, why)) {
        return NULL;
    }
    if (!make_folder(library, why) || !blueprint_file_write(data, path, plan, why)) {
        design_free(&copy.design);
        return NULL;
    }
    library_entry *entry = new_entry(library, path);
    entry->plan = copy;
    entry->rules = rules;
    return insert(library, entry);
}

static library_entry *find_twin(const blueprint_library *library, const content *data,
                                const blueprint *plan) {
    library_entry *twin = NULL;
    char *text = blueprint_to_text(data, plan);
    for (int i = 0; i < LENGTH(library->entries) && !twin; i++) {
        library_entry *entry = library->entries[i];
        if (text_equal(entry->plan.design.name, plan->design.name)) {
            char *other = blueprint_to_text(entry->rules.data, &entry->plan);
            twin = text_equal(text, other) ? entry : NULL;
            free(other);
        }
    }
    free(text);
    return twin;
}

library_entry *library_add(blueprint_library *library, const content *data, const blueprint *plan,
                           reason *why) {
    library_entry *twin = find_twin(library, data, plan);
    return twin ? twin
                : write_entry(library,
                              path_unused(library->folder.text, plan->design.name, "json").text,
                              data, plan, why);
}

static void forget(blueprint_library *library, library_entry *entry) {
    for (int i = 0; i < LENGTH(library->entries); i++) {
        if (library->entries[i] == entry) {
            arrdel(library->entries, (size_t)i);
        }
    }
    free_entry(entry);
}

library_entry *library_replace(blueprint_library *library, library_entry *entry,
                               const content *data, const blueprint *plan, reason *why) {
    bool renamed = !text_equal(entry->plan.design.name, plan->design.name);
    library_entry *written = write_entry(
        library,
        renamed ? path_unused(library->folder.text, plan->design.name, "json").text : entry->path,
        data, plan, why);
    if (written && renamed) {
        remove(entry->path);
    }
    if (written) {
        forget(library, entry);
    }
    return written;
}

bool library_delete(blueprint_library *library, library_entry *entry, reason *why) {
    file_path bin;
    text_format(bin.text, sizeof bin.text, "%s/deleted", library->folder.text);
    file_path kept_as = path_unused(bin.text, entry->plan.design.name, "json");
    if (!file_make_folders(bin.text, why) || !file_move(entry->path, kept_as.text, why)) {
        return false;
    }
    library_deletion deletion = {memory_copy_text(entry->path), memory_copy_text(kept_as.text)};
    arrput(library->deletions, deletion);
    forget(library, entry);
    return true;
}

library_entry *library_undo_delete(blueprint_library *library, reason *why) {
    library_deletion last = arrpop(library->deletions);
    file_path other = path_unused(library->folder.text, path_stem(last.path).text, "json");
    const char *path = file_exists(last.path) ? other.text : last.path;
    library_entry *entry = file_move(last.kept_as, path, why)
                               ? read_entry(library, new_entry(library, path), why)
                               : NULL;
    free(last.path);
    free(last.kept_as);
    return entry;
}

bool library_adopt(blueprint_library *library, const char *path, const char *name, reason *why) {
    return make_folder(library, why) &&
           file_move(path, path_unused(library->folder.text, name, "json").text, why);
}
