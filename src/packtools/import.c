#include "packtools/importer.h"

#include "base/text.h"
#include "content/sources.h"
#include "packtools/spelling.h"
#include "platform/files.h"

enum { MAX_SUBJECTS_SHOWN = 12, MAX_LISTINGS = 20000 };

static const char FILE_KEYS[] =
    "system|systems|cargo|ship|ships|events|types|equipment|ship_parts|property";

static const char *const sentences[ASSUMPTION_COUNT] = {
    [ASSUMED_MERGED] = "Given in more than one file, so the last file's values stand",
    [ASSUMED_OVERRIDE] = "These replace the base game's commodities of the same name",
    [ASSUMED_NEW_TYPE] =
        "New commodity types; a commodity's last category is its type, under the one before",
    [ASSUMED_DEPRECIATION] =
        "depreciation_rate has no unit, and is read as percent a game year for",
    [ASSUMED_SPACE] = "No volume is given, so a unit takes 1 space for",
    [ASSUMED_KNOWN_ORBIT] = "The files give no distances, so the base game's orbits are kept for",
    [ASSUMED_NEW_ORBIT] = "Orbits start at 0.4 AU, each 60% wider than the last, for",
    [ASSUMED_MOON] = "Sharing an orbit with an earlier body, these are its moons",
    [ASSUMED_STAR_PORT] = "A port at a star is an orbital station",
    [ASSUMED_KNOWN_RATINGS] = "Ratings are those of the base game's port on the same world for",
    [ASSUMED_NEW_RATINGS] = "Ratings are the usual ones for the type of location and world for",
    [ASSUMED_TRADE] =
        "Every port sells these: cheaply if rated in the top third, dearly if in the last",
    [ASSUMED_EVENT_SIGN] =
        "A sale takes its adjustment off the price in dollars, and a shortage adds it, for",
    [ASSUMED_EVENT_GOODS] =
        "Events add dollars, and only to the imported commodities in these categories",
    [ASSUMED_SHIP] = "The usual speed and tank, which the files don't give, for",
    [ASSUMED_SPELLING] = "Not in the dictionary, but kept as written and listed under words",
    [LEFT_OUT_EQUIPMENT] = "Left out with their events, since a pack has no equipment or property",
    [LEFT_OUT_EVENT] = "Events are left out where no imported commodity is in their categories",
    [LEFT_OUT_KEY] = "Keys that mean nothing to the importer are ignored",
};

void importer_assume(importer *in, assumption what, const char *subject) {
    for (int i = 0; i < LENGTH(in->subjects[what]); i++) {
        if (text_same_name(in->subjects[what][i], subject)) {
            return;
        }
    }
    if (LENGTH(in->subjects[what]) < IMPORT_MAX_ENTRIES) {
        arrput(in->subjects[what], arena_format(in->pool, "%s", subject));
    }
}

static void note_unknown_keys(importer *in, const yaml_node *map, const char *known) {
    for (int i = 0; i < map->count; i++) {
        const yaml_node pair = {YAML_MAP, .keys = &map->keys[i], .items = &map->keys[i],
                                .count = 1};
        if (!loader_value(&pair, known) && !loader_value(&pair, "id|version")) {
            importer_assume(in, LEFT_OUT_KEY, map->keys[i]->text);
        }
    }
}

const yaml_node **importer_entries(importer *in, const yaml_node *map, const char *keys,
                                   const char *name_key, const char *known) {
    const yaml_node *list = loader_value(map, keys);
    const yaml_node **entries = NULL;
    if (loader_list_length(list) > IMPORT_MAX_ENTRIES) {
        REPORT(in, list, "Too many entries: the limit is %d.", IMPORT_MAX_ENTRIES);
        return NULL;
    }
    for (int i = 0; i < loader_list_length(list) && !in->problems->dropped; i++) {
        const yaml_node *item = loader_list_item(list, i);
        const yaml_node *name = yaml_get(item, name_key);
        if (name && name->kind == YAML_TEXT) {
            note_unknown_keys(in, item, known);
            arrput(entries, item);
        } else if (item->kind != YAML_EMPTY) {
            REPORT(in, item, "This entry needs a '%s'.", name_key);
        }
    }
    return entries;
}

yaml_node *importer_entry(importer *in, yaml_node *parent, const char *list_key,
                          const char *name_key, const yaml_node *name) {
    yaml_node *list = draft_child(in->pool, parent, list_key, YAML_LIST);
    yaml_node *found = draft_find(list, name_key, name->text);
    // A name twice in one file is a fault, which the loader will report.
    if (!found || found->place.path == name->place.path) {
        found = draft_new(in->pool, YAML_MAP, name->place);
        draft_set(in->pool, found, name_key, name);
        if (list->count <= IMPORT_MAX_ENTRIES) {
            draft_append(in->pool, list, found);
        }
    } else if (text_equal(name_key, "name")) {
        importer_assume(in, ASSUMED_MERGED, name->text);
    }
    return found;
}

static void read_files(importer *in, const source_list *sources) {
    const yaml_node **files = NULL;
    for (int i = 0; i < LENGTH(sources->items); i++) {
        const content_source *source = &sources->items[i];
        const yaml_node *file = yaml_parse_all(in->pool, source->path, source->text, in->problems);
        if (file && !loader_value(file, FILE_KEYS)) {
            REPORT(in, file,
                   "Not a Stellar Magnate data file: it has no systems, cargo, ships, events or "
                   "types.");
        } else if (file) {
            note_unknown_keys(in, file, FILE_KEYS);
            arrput(files, file);
        }
    }
    void (*const readers[])(importer *, const yaml_node *) = {
        importer_read_space, importer_read_goods, importer_read_news};
    for (int step = 0; step < COUNT_OF(readers); step++) {
        for (int i = 0; i < LENGTH(files); i++) {
            readers[step](in, files[i]);
        }
    }
    arrfree(files);
}

// Without a dictionary there is nothing to list, and lint will say that it is missing.
static void list_unknown_words(importer *in, const loader *load) {
    speller *words = speller_open(load, NULL);
    for (int i = 0; words && i < LENGTH(load->texts); i++) {
        const char **unknown = speller_find_unknown(words, in->pool, load->texts[i].node->text);
        for (int n = 0; n < LENGTH(unknown); n++) {
            speller_learn(words, unknown[n]);
            importer_assume(in, ASSUMED_SPELLING, unknown[n]);
            draft_append(in->pool, draft_child(in->pool, in->pack, "words", YAML_LIST),
                         draft_text(in->pool, in->pack->place, "%s", unknown[n]));
        }
        arrfree(unknown);
    }
    if (words) {
        speller_close(words);
    }
}

static void list_assumptions(const importer *in, import_result *result) {
    for (assumption what = 0; what < ASSUMPTION_COUNT; what++) {
        int count = LENGTH(in->subjects[what]);
        reason line = {""};
        for (int i = 0; i < MIN(count, MAX_SUBJECTS_SHOWN); i++) {
            text_append(line.text, sizeof line.text, "%s%s", i ? ", " : "", in->subjects[what][i]);
        }
        if (count > MAX_SUBJECTS_SHOWN) {
            text_append(line.text, sizeof line.text, " and %d more", count - MAX_SUBJECTS_SHOWN);
        }
        if (count) {
            reason_set(&line, "%s: %s.", sentences[what], line.text);
            arrput(result->assumptions, arena_format(in->pool, "%s", line.text));
        }
    }
}

static const char *write_pack(const importer *in, const import_result *result) {
    long_text out = {0};
    long_text_print(
        &out, "# Converted from Stellar Magnate's data files, whose license covers it too.\n");
    for (int i = 0; i < LENGTH(result->assumptions); i++) {
        long_text_print(&out, "# - %s\n", result->assumptions[i]);
    }
    draft_write(in->pack, &out);
    const char *kept = arena_text(in->pool, out.text, out.length);
    free(out.text);
    return kept;
}

static void count_entries(importer *in, import_result *result) {
    const yaml_node *systems = yaml_get(in->pack, "system");
    for (int i = 0; i < loader_list_length(systems); i++) {
        result->locations += loader_list_length(yaml_get(loader_list_item(systems, i), "location"));
    }
    result->commodities = loader_list_length(yaml_get(in->pack, "commodity"));
    result->events = loader_list_length(yaml_get(in->pack, "event"));
    result->ships = loader_list_length(yaml_get(in->pack, "ship"));
    if ((int64_t)result->locations * result->commodities > MAX_LISTINGS) {
        REPORT(in, in->pack,
               "Too large: every location sells every commodity, and the limit is %d such pairs.",
               MAX_LISTINGS);
    }
}

static void finish_pack(importer *in, import_result *result) {
    loader load;
    loader_run(&load, in->base->sources, in->base->source_count, in->pack, in->problems);
    if (!problem_count(in->problems)) {
        importer_plan_trade(in, &load);
        list_unknown_words(in, &load);
        list_assumptions(in, result);
        const char *text = write_pack(in, result);
        // It may have grown past the limits on a file.
        result->text =
            yaml_parse_all(in->pool, "the converted pack", text, in->problems) ? text : NULL;
    }
    content_free(loader_finish(&load));
}

void import_files(const char *const *paths, int count, import_result *result) {
    *result = (import_result){0};
    reason why;
    content *base = content_load(NULL, 0, &why);
    if (!base) {
        problem_add(&result->problems, (file_place){CONTENT_BASE_FOLDER}, "%s", why.text);
        return;
    }
    source_list sources = {0};
    for (int i = 0; i < count; i++) {
        sources_add_pack(&sources, paths[i], &result->problems);
    }
    importer in = {&result->pool, &result->problems, base};
    in.pack = draft_new(in.pool, YAML_MAP, (file_place){paths[0]});
    read_files(&in, &sources);
    count_entries(&in, result);
    finish_pack(&in, result);
    problems_sort(&result->problems);

    for (assumption what = 0; what < ASSUMPTION_COUNT; what++) {
        arrfree(in.subjects[what]);
    }
    arrfree(in.goods);
    sources_free(&sources);
    content_free(base);
}

void import_result_free(import_result *result) {
    arrfree(result->assumptions);
    problems_free(&result->problems);
    arena_free(&result->pool);
}

// The author may have edited what an earlier import wrote.
static bool keep_earlier(import_result *result, const char *path, const char **backup,
                         reason *why) {
    size_t size = 0;
    char *earlier = file_read(path, YAML_MAX_BYTES, &size, why);
    bool kept = earlier && size == strlen(result->text) && text_equal(earlier, result->text);
    for (int number = 1; earlier && !kept && !*backup; number++) {
        const char *name = arena_format(&result->pool, "%s.%d.old", path, number);
        if (!file_exists(name)) {
            *backup = name;
            kept = file_write(name, earlier, size, why);
        }
    }
    free(earlier);
    return kept;
}

const char *import_save(import_result *result, const char *folder, const char **backup,
                        reason *why) {
    const char *slash = folder[strlen(folder) - 1] == '/' ? "" : "/";
    const char *path = arena_format(&result->pool, "%s%sstellar-magnate.yaml", folder, slash);
    *backup = NULL;
    bool saved = file_make_folders(folder, why) &&
                 (!file_exists(path) || keep_earlier(result, path, backup, why)) &&
                 file_write(path, result->text, strlen(result->text), why);
    return saved ? path : NULL;
}
