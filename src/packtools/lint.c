#include "packtools/lint.h"

#include "base/array.h"
#include "base/text.h"
#include "challenge/book.h"
#include "content/sources.h"
#include "factory/plot_layout.h"
#include "packtools/reach.h"
#include "packtools/spelling.h"
#include "platform/files.h"
#include "platform/paths.h"

// Finds values that load, but not as their author meant: those left blank or lost to a comment.

static void check_node(loader *load, const yaml_node *node) {
    for (int i = 0; i < node->count && !load->problems->dropped; i++) {
        const yaml_node *value = node->items[i];
        if (node->kind == YAML_MAP && value->blank) {
            REPORT(load, node->keys[i],
                   "%s has no value, and so does nothing. Text that starts with # needs quotes.",
                   yaml_describe(node->keys[i]).text);
        }
        check_node(load, value);
    }
}

static void lint_values(loader *load) {
    for (int i = 0; i < LENGTH(load->files); i++) {
        if (load->files[i]) {
            check_node(load, load->files[i]);
        }
    }
    for (int i = 0; i < LENGTH(load->texts); i++) {
        const yaml_node *text = load->texts[i].node;
        if (text->cut_short) {
            REPORT(load, text,
                   "The # after %s starts a comment. Put the whole text in quotes or, if it is a "
                   "comment, a space after the #.",
                   yaml_describe(text).text);
        }
    }
}

// Builds and runs each plot's layouts.

static const char *describe_layout(arena *pool, const content *data, const plot_layout *layout) {
    char supplies[400] = "";
    EACH(input, layout->supplied) {
        text_append(supplies, sizeof supplies, "%s %s %s", *supplies ? "," : ", from",
                    fraction_decimal(input->rate).text, data->items[input->item].title);
    }
    return arena_format(pool, "%s %s a minute%s; %d parts, %s, tier %d",
                        fraction_decimal(layout->rate).text, data->items[layout->product].title,
                        supplies, LENGTH(layout->parts), format_money(layout->cost).text,
                        layout->tier);
}

static void check_layouts(loader *load, place_id place, int plot, lint_report *report) {
    const content *data = load->data;
    const plot_def *land = &data->places[place].plots[plot];
    const yaml_node *plots = entry_value(&load->entries[SECTION_PLACE][place], "plot|plots");
    const yaml_node *codes = loader_value(loader_list_item(plots, plot), "layout|layouts");
    arena *pool = &report->problems.pool;
    for (int i = 0; i < land->layout_count; i++) {
        const char *name = arena_format(pool, "Layout %d of plot %d on %s", i + 1, plot + 1,
                                        data->places[place].name);
        plot_layout layout;
        reason why;
        if (!plot_layout_read(data, land, i, &layout, &why)) {
            REPORT(load, loader_list_item(codes, i), "%s: %s", name, why.text);
            continue;
        }
        if (i == 0 && layout.tier > land->tier) {
            REPORT(load, loader_list_item(codes, i),
                   "%s: The first is the ready-made line, so it must suit the plot's tier, %d. It "
                   "has a part or recipe of tier %d.",
                   name, land->tier, layout.tier);
        }
        arrput(report->layouts,
               arena_format(pool, "%s: %s", name, describe_layout(pool, data, &layout)));
        plot_layout_free(&layout);
    }
}

static void lint_layouts(loader *load, lint_report *report) {
    for (place_id place = 0; place < load->data->place_count; place++) {
        for (int plot = 0; plot < load->data->places[place].plot_count; plot++) {
            check_layouts(load, place, plot, report);
        }
    }
}

// Checking whole packs.

static bool is_workshop(const char *folder) {
    return file_exists(path_format("%s/workshop.yaml", folder).text) &&
           file_is_folder(path_format("%s/challenges", folder).text);
}

// This program's own base game, or another copy, such as a checkout's, with its workshop beside it.
static bool is_base(const char *folder) {
    return folder_same(folder, file_shipped(CONTENT_BASE_FOLDER).text) ||
           (folder_same(folder, path_format("%s/../" CONTENT_BASE_PACK, folder).text) &&
            is_workshop(path_format("%s/../workshop", folder).text));
}

// The folder that holds the base game stands for each of the packs in it, but for retired ones.
static const char **list_packs(arena *pool, const char *const *paths, int count) {
    const char **packs = NULL;
    for (int i = 0; i < count; i++) {
        const char **children = NULL;
        if (!is_base(arena_format(pool, "%s/" CONTENT_BASE_PACK, paths[i])) ||
            !folder_list(pool, paths[i], &children, NULL)) {
            arrput(packs, paths[i]);
        }
        for (int child = 0; child < LENGTH(children); child++) {
            if (file_is_folder(children[child]) &&
                !text_equal(path_name(children[child]), CONTENT_RETIRED)) {
                arrput(packs, children[child]);
            }
        }
        arrfree(children);
    }
    return packs;
}

// Gives the index of the first source that was asked about.
static int read_sources(source_list *sources, const char **packs, problem_list *problems) {
    const char *named_base = NULL;
    for (int i = 0; i < LENGTH(packs); i++) {
        named_base = is_base(packs[i]) ? packs[i] : named_base;
    }
    if (named_base) {
        sources_add(sources, CONTENT_BASE_PACK, named_base, problems);
    } else {
        sources_add_base(sources, CONTENT_BASE_FOLDER, problems);
    }
    int first = named_base ? 0 : LENGTH(sources->items);
    for (int i = 0; i < LENGTH(packs); i++) {
        if (!named_base || !folder_same(packs[i], named_base)) {
            sources_add_pack(sources, packs[i], problems);
        }
    }
    return first;
}

// The files that were asked about.
typedef struct {
    const content_source *items;
    int count;
} checked_files;

static const content_source *source_of(checked_files files, const yaml_node *node) {
    for (int i = files.count - 1; i >= 0; i--) {
        if (text_equal(files.items[i].path, node->place.path)) {
            return &files.items[i];
        }
    }
    return NULL;
}

// A long text covers many lines, so the word is looked for in the file, from where the text starts.
static file_place place_of_word(const char *file, file_place start, const char *word) {
    file_place place = {start.path, 1, 1};
    for (const char *at = file; *at; at++) {
        bool begun =
            place.line > start.line || (place.line == start.line && place.column >= start.column);
        bool inside_word = at > file && (at[-1] | 0x20) >= 'a' && (at[-1] | 0x20) <= 'z';
        if (begun && !inside_word && text_starts_with(at, word)) {
            return place;
        }
        place.line += *at == '\n';
        place.column = *at == '\n' ? 1 : place.column + ((at[1] & 0xC0) != 0x80);
    }
    return start;
}

static void check_spelling(loader *load, checked_files files) {
    reason why;
    speller *words = speller_open(load, &why);
    if (!words) {
        problem_add(load->problems, (file_place){files.items[0].path}, "%s", why.text);
        return;
    }
    for (int i = 0; i < LENGTH(load->texts) && !load->problems->dropped; i++) {
        const yaml_node *node = load->texts[i].node;
        const content_source *source = source_of(files, node);
        bool repeat = i > 0 && load->texts[i - 1].node == node; // a message that is also a name
        const char **unknown =
            source && !repeat ? speller_find_unknown(words, &load->scratch, node->text) : NULL;
        for (int n = 0; n < LENGTH(unknown) && !load->problems->dropped; n++) {
            problem_add(load->problems, place_of_word(source->text, node->place, unknown[n]),
                        "Unknown spelling '%s'.%s If it is right, list it under words.", unknown[n],
                        loader_suggest(speller_suggest(words, &load->scratch, unknown[n])).text);
        }
        arrfree(unknown);
    }
    speller_close(words);
}

static void list_unknown_types(const loader *load, checked_files files, lint_report *report) {
    arena *pool = &report->problems.pool;
    for (int i = 0; i < LENGTH(load->unknown_types) && i < PROBLEMS_MAX; i++) {
        const yaml_node *use = load->unknown_types[i];
        bool skipped = !source_of(files, use);
        for (int earlier = 0; earlier < LENGTH(report->unknown_types); earlier++) {
            skipped |= text_same_name(report->unknown_types[earlier].name, use->text);
        }
        if (!skipped) {
            unknown_type type = {arena_format(pool, "%s", use->text), use->place};
            type.first_use.path = arena_format(pool, "%s", use->place.path);
            arrput(report->unknown_types, type);
        }
    }
}

static void lint_over_base(const char **packs, lint_report *report) {
    source_list sources = {0};
    int first = read_sources(&sources, packs, &report->problems);
    checked_files files = {sources.items + first, LENGTH(sources.items) - first};
    report->file_count += files.count;

    loader load;
    loader_run(&load, sources.items, LENGTH(sources.items), NULL, &report->problems);
    if (!load.incomplete) {
        lint_reach(&load);
    }
    if (!problem_count(&report->problems)) {
        lint_ladder(&load);
        lint_layouts(&load, report);
    }
    lint_values(&load);
    if (files.count) {
        check_spelling(&load, files);
    }
    list_unknown_types(&load, files, report);
    content_free(loader_finish(&load));
    sources_free(&sources);
}

static void lint_workshop(const char *folder, lint_report *report) {
    problem_list problems = {0};
    loader load;
    puzzle_book *book = puzzle_book_read(folder, &load, &problems);
    if (!problem_count(&problems)) {
        lint_puzzle_reach(&load, book);
    }
    lint_values(&load);
    source_list sources = {0};
    sources_add(&sources, "workshop", folder, &problems);
    report->file_count += LENGTH(sources.items);
    if (sources.items) {
        check_spelling(&load, (checked_files){sources.items, LENGTH(sources.items)});
    }
    for (int i = 0; i < LENGTH(problems.items); i++) {
        problem_add(&report->problems, problems.items[i].place, "%s", problems.items[i].message);
    }
    report->problems.dropped += problems.dropped;
    sources_free(&sources);
    loader_finish(&load);
    puzzle_book_free(book);
    problems_free(&problems);
}

void lint_packs(const char *const *paths, int count, lint_report *report) {
    *report = (lint_report){0};
    arena pool = {0};
    const char **named = list_packs(&pool, paths, count);
    const char **packs = NULL, **workshops = NULL;
    for (int i = 0; i < LENGTH(named); i++) {
        const char ***list = is_workshop(named[i]) ? &workshops : &packs;
        arrput(*list, named[i]);
    }
    if (packs) {
        lint_over_base(packs, report);
    }
    for (int i = 0; i < LENGTH(workshops); i++) {
        lint_workshop(workshops[i], report);
    }
    problems_sort(&report->problems);
    arrfree(named);
    arrfree(packs);
    arrfree(workshops);
    arena_free(&pool);
}

void lint_report_free(lint_report *report) {
    problems_free(&report->problems);
    arrfree(report->unknown_types);
    arrfree(report->layouts);
}

// Adds one line to an author's file, and leaves its comments and layout alone.

static const char TYPES_KEY[] = "commodity_type|commodity_types";

static const char *start_of_line(const char *text, int line) {
    for (; line > 1 && strchr(text, '\n'); line--) {
        text = strchr(text, '\n') + 1;
    }
    return text;
}

static const char *with_type(arena *pool, const char *text, const yaml_node *root,
                             const char *name) {
    const yaml_node *list = loader_value(root, TYPES_KEY);
    const char *line = start_of_line(text, list ? list->place.line : root->place.line);
    int indent = (int)strspn(line, " ");
    const char *bracket = line + strcspn(line, "[\n");
    if (!list) {
        return arena_format(pool, "%.*s%*scommodity_type:\n%*s  - {name: \"%s\"}\n\n%s",
                            (int)(line - text), text, indent, "", indent, "", name, line);
    }
    if (line[indent] != '-' && *bracket == '[') {
        return arena_format(pool, "%.*s[{name: \"%s\"}, %s", (int)(bracket - text), text, name,
                            bracket + 1);
    }
    return arena_format(pool, "%.*s%*s- {name: \"%s\"}\n%s", (int)(line - text), text, indent, "",
                        name, line);
}

static bool starts_with_type(const yaml_node *root, const char *name) {
    const yaml_node *list = loader_value(root, TYPES_KEY);
    const yaml_node *first =
        loader_list_length(list) ? yaml_get(loader_list_item(list, 0), "name") : NULL;
    return first && text_equal(first->text, name);
}

bool lint_declare_type(const unknown_type *type, reason *why) {
    const char *path = type->first_use.path;
    char *text = file_read_text(path, YAML_MAX_BYTES, why);
    arena pool = {0};
    const yaml_node *root = text ? yaml_parse(&pool, path, text, why) : NULL;
    bool written = false;
    if (root) {
        const char *edited = with_type(&pool, text, root, type->name);
        written = starts_with_type(yaml_parse(&pool, path, edited, NULL), type->name)
                      ? file_write(path, edited, strlen(edited), why)
                      : REFUSE(why,
                               "%s: its layout is too unusual to edit. List %s under "
                               "commodity_type yourself.",
                               path, type->name);
    }
    arena_free(&pool);
    free(text);
    return written;
}
