#include "challenge/book.h"

#include "base/text.h"
#include "challenge/puzzle_file.h"
#include "content/sources.h"
#include "platform/paths.h"

#define PACK_NAME "workshop"

// The files at the top of the folder are the pack; its subfolders hold the puzzles.
static void add_pack(source_list *sources, const char *folder, problem_list *problems) {
    const char **paths = NULL;
    reason why;
    if (!folder_list(&sources->pool, folder, &paths, &why)) {
        problem_add(problems, (file_place){folder}, "The workshop can't be read. %s", why.text);
    }
    for (int i = 0; i < LENGTH(paths); i++) {
        const char *dot = strrchr(paths[i], '.');
        if (dot && text_equal(dot, ".yaml")) {
            sources_add(sources, PACK_NAME, paths[i], problems);
        }
    }
    arrfree(paths);
}

static int read_version(loader *load, const char *folder) {
    for (int i = 0; i < LENGTH(load->files); i++) {
        const yaml_node *given = yaml_get(load->files[i], "version");
        int64_t version;
        if (given && text_to_int(given->text, &version) && version > 0 && version <= INT32_MAX) {
            return (int)version;
        }
    }
    problem_add(load->problems, (file_place){folder},
                "The workshop needs a 'version', a whole number from 1, in one of its files.");
    return 0;
}

static const puzzle_def *find_in(const puzzle_def *puzzles, const char *id, text_guess *guess) {
    for (int i = 0; i < LENGTH(puzzles); i++) {
        if (text_same_name(puzzles[i].id, id)) {
            return &puzzles[i];
        }
        text_guess_offer(guess, puzzles[i].id);
    }
    return NULL;
}

const puzzle_def *puzzle_book_find(const puzzle_book *book, const char *id, reason *why) {
    text_guess guess = {.typed = id};
    const puzzle_def *found = find_in(book->challenges, id, &guess);
    found = found ? found : find_in(book->stages, id, &guess);
    if (!found) {
        reason_set(why, "No challenge is called %s.%s starjar challenges lists them.", id,
                   loader_suggest(guess.best).text);
    }
    return found;
}

static void read_puzzles(puzzle_book *book, loader *load, const char *folder, bool challenges) {
    source_list sources = {0};
    const char *path =
        arena_format(&load->scratch, "%s/%s", folder, challenges ? "challenges" : "academy");
    if (file_exists(path)) {
        sources_add(&sources, PACK_NAME, path, load->problems);
    }
    for (int i = 0; i < LENGTH(sources.items); i++) {
        const char *file = arena_format(&load->scratch, "%s", sources.items[i].path);
        const yaml_node *root =
            yaml_parse_all(&load->scratch, file, sources.items[i].text, load->problems);
        arrput(load->files, root);
        if (!root) {
            continue;
        }
        puzzle_def puzzle;
        puzzle_read(load, root, challenges, &puzzle);
        if (*puzzle.id && puzzle_book_find(book, puzzle.id, NULL)) {
            REPORT(load, yaml_get(root, "id"), "Another puzzle is already called %s.", puzzle.id);
        }
        puzzle_def **list = challenges ? &book->challenges : &book->stages;
        arrput(*list, puzzle);
    }
    sources_free(&sources);
}

puzzle_book *puzzle_book_read(const char *folder, loader *load, problem_list *problems) {
    int earlier = problem_count(problems);
    source_list sources = {0};
    add_pack(&sources, folder, problems);
    loader_run(load, sources.items, LENGTH(sources.items), NULL, problems);
    sources_free(&sources);
    puzzle_book *book = NEW(puzzle_book);
    book->data = load->data;
    if (problem_count(problems) == earlier) {
        book->version = read_version(load, folder);
        read_puzzles(book, load, folder, false);
        read_puzzles(book, load, folder, true);
    }
    return book;
}

puzzle_book *puzzle_book_load(const char *folder, reason *why) {
    file_path shipped = file_shipped(BOOK_FOLDER);
    problem_list problems = {0};
    loader load;
    puzzle_book *book = puzzle_book_read(folder ? folder : shipped.text, &load, &problems);
    loader_finish(&load);
    if (problem_count(&problems)) {
        problems_explain(&problems, why);
        puzzle_book_free(book);
        book = NULL;
    }
    problems_free(&problems);
    return book;
}

void puzzle_book_free(puzzle_book *book) {
    if (book) {
        content_free(book->data);
        arrfree(book->stages);
        arrfree(book->challenges);
        free(book);
    }
}

content *puzzle_book_tool_content(const char *const *packs, int pack_count, reason *why) {
    if (pack_count) {
        return content_load(packs, pack_count, why);
    }
    problem_list problems = {0};
    source_list sources = {0};
    add_pack(&sources, file_shipped(BOOK_FOLDER).text, &problems);
    sources_add(&sources, CONTENT_BASE_PACK, file_shipped(CONTENT_BASE_FOLDER).text, &problems);
    content *data = NULL;
    if (problem_count(&problems)) {
        problems_explain(&problems, why);
    } else {
        data = content_from_sources(sources.items, LENGTH(sources.items), why);
    }
    sources_free(&sources);
    problems_free(&problems);
    return data;
}
