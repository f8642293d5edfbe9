#include "ui/blueprints/library.h"

#include "base/array.h"
#include "base/text.h"
#include "platform/paths.h"

#include <errno.h>
#include <utf8proc.h>

static bool write_text(const char *path, const char *text, reason *why) {
    return strlen(text) <= BLUEPRINT_MAX_BYTES
               ? file_write(path, text, strlen(text), why)
               : REFUSE(why, "The design is too large to keep: the limit is %d MB.",
                        BLUEPRINT_MAX_BYTES >> 20);
}

bool blueprint_file_write(const content *data, const char *path, const blueprint *plan,
                          reason *why) {
    char *text = blueprint_to_text(data, plan);
    bool written = write_text(path, text, why);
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
    reading_free(entry->reading);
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

// Unless it is still busy, the entry then joins the library's entries, or its damaged ones.
static work_state read_some(blueprint_library *library, library_entry *entry, reason *why) {
    blueprint_reading *reading = entry->reading ?: reading_of_file(entry->path, why);
    work_state state = reading ? reading_step(reading, &library->rules, why) : WORK_FAILED;
    if (state == WORK_BUSY) {
        entry->reading = reading;
        return state;
    }
    if (state == WORK_DONE) {
        entry->plan = reading->plan;
        entry->rules = reading->rules;
        reading->plan.design.parts = NULL;
        insert(library, entry);
    } else {
        entry->damage = memory_copy(why, sizeof *why);
        arrput(library->damaged, entry);
    }
    reading_free(reading);
    entry->reading = NULL;
    return state;
}

static library_entry *read_entry(blueprint_library *library, library_entry *entry, reason *why) {
    while (read_some(library, entry, why) == WORK_BUSY) {
    }
    return entry->damage ? NULL : entry;
}

bool library_read_next(blueprint_library *library) {
    if (LENGTH(library->unread) == 0) {
        return false;
    }
    reason why;
    if (read_some(library, arrlast(library->unread), &why) != WORK_BUSY) {
        (void)arrpop(library->unread);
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

// Sets the plan and the rules of a blank entry. Free its design, unless this fails.
static bool take_copy(blueprint_library *library, const content *data, const blueprint *plan,
                      library_entry *out, reason *why) {
    if (!rules_cache_find(&library->rules, plan->challenge, &out->rules, why)) {
        return false;
    }
    out->plan = *plan;
    if (out->rules.data != data) {
        return rules_convert(data, &plan->design, out->rules.data, &out->plan.design, why);
    }
    out->plan.design = design_copy(&plan->design);
    return true;
}

// Takes over the copy's design.
static library_entry *write_entry(blueprint_library *library, const char *path, library_entry *copy,
                                  const char *text, reason *why) {
    if (!make_folder(library, why) || !write_text(path, text, why)) {
        design_free(&copy->plan.design);
        return NULL;
    }
    library_entry *entry = new_entry(library, path);
    entry->plan = copy->plan;
    entry->rules = copy->rules;
    return insert(library, entry);
}

static bool are_twins(const blueprint *a, const blueprint *b) {
    return text_equal(a->design.name, b->design.name) && text_equal(a->author, b->author) &&
           text_equal(a->description, b->description) && text_equal(a->challenge, b->challenge) &&
           design_equal(&a->design, &b->design);
}

library_entry *library_add_written(blueprint_library *library, const content *data,
                                   const blueprint *plan, const char *text, reason *why) {
    library_entry copy = {0};
    if (!take_copy(library, data, plan, &copy, why)) {
        return NULL;
    }
    library_entry **twin = FIND(entry, library->entries, are_twins(&(*entry)->plan, &copy.plan));
    if (twin) {
        design_free(&copy.plan.design);
        return *twin;
    }
    return write_entry(library, path_unused(library->folder.text, plan->design.name, "json").text,
                       &copy, text, why);
}

library_entry *library_add(blueprint_library *library, const content *data, const blueprint *plan,
                           reason *why) {
    char *text = blueprint_to_text(data, plan);
    library_entry *entry = library_add_written(library, data, plan, text, why);
    free(text);
    return entry;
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
    library_entry copy = {0};
    if (!take_copy(library, data, plan, &copy, why)) {
        return NULL;
    }
    char *text = blueprint_to_text(data, plan);
    library_entry *written = write_entry(
        library,
        renamed ? path_unused(library->folder.text, plan->design.name, "json").text : entry->path,
        &copy, text, why);
    free(text);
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
