// starjar solve: searches for solutions to a puzzle, and gives the front that it found.
#include "base/array.h"
#include "base/text.h"
#include "challenge/book.h"
#include "challenge/daily/days.h"
#include "challenge/standards.h"
#include "cli/design_file.h"
#include "factory/blueprint.h"
#include "platform/console.h"
#include "platform/paths.h"
#include "platform/signals.h"
#include "solver/solver.h"

extern const cli_command cli_command_solve;

enum { USUAL_EFFORT = 20000 };

typedef struct {
    bool json;
    solver_options options;
    const char **known; // paths
    const char *folder;
} solve_request;

static bool read_effort(const char *typed, void *into, reason *why) {
    int64_t *effort = into;
    return (text_to_int(typed, effort) && *effort >= 1 && *effort <= SOLVER_MAX_EFFORT) ||
           REFUSE(why, "--effort takes a whole number from 1 to %d. 1000 is about a second.",
                  SOLVER_MAX_EFFORT);
}

static bool read_seed(const char *typed, void *into, reason *why) {
    int64_t seed;
    bool sound = text_to_int(typed, &seed) && seed >= 0;
    *(uint64_t *)into = sound ? (uint64_t)seed : 0;
    return sound || REFUSE(why, "--seed takes a whole number from 0.");
}

static bool offer_file(const content *data, solver_search *search, const char *path, reason *why) {
    reason cause;
    blueprint known;
    char *text = file_read_text(path, BLUEPRINT_MAX_BYTES, why);
    if (!text) {
        return false;
    }
    bool read = blueprint_from_text(data, text, BLUEPRINT_MAX_BYTES, &known, &cause);
    bool valid = read && solver_offer(search, &known.design, &cause);
    if (read) {
        design_free(&known.design);
    }
    free(text);
    return valid || REFUSE(why, "%s is not a solution. %s", path, cause.text);
}

// False if it was stopped early.
static bool search_to_end(solver_search *search) {
    bool watched = console_is_terminal(stderr), stopped = false;
    int shown = NO_ID;
    while (!stopped && solver_step(search)) {
        stopped = signals_is_stop(signals_next());
        int percent = solver_progress(search) / 10;
        if (watched && percent != shown) {
            fprintf(stderr, "\r\033[K%3d%%  %d found, %d on the front. Ctrl-C stops with those.",
                    percent, solver_found(search), LENGTH(solver_front(search)));
            shown = percent;
        }
    }
    if (watched) {
        fputs("\r\033[K", stderr);
    }
    return !stopped;
}

static blueprint blueprint_of(const puzzle_def *puzzle, const solver_solution *solution,
                              int index) {
    blueprint named = {solution->design};
    text_format(named.design.name, sizeof named.design.name, "%s, solution %d", puzzle->title,
                index + 1);
    text_copy(named.challenge, sizeof named.challenge, puzzle->id);
    return named;
}

static file_path numbered_file(const char *folder, const puzzle_def *puzzle, int number) {
    return path_format("%s/%s-%d.json", folder, puzzle->id, number);
}

// The first of enough free numbers in a row, so that no earlier search's design is replaced.
static int first_free_number(const char *folder, const puzzle_def *puzzle, int count) {
    int first = 1;
    for (int number = 1; number < first + count; number++) {
        first = file_exists(numbered_file(folder, puzzle, number).text) ? number + 1 : first;
    }
    return first;
}

static bool save_front(const content *data, const puzzle_def *puzzle, const solver_solution *front,
                       const char *folder, reason *why) {
    bool saved = true;
    int first = first_free_number(folder, puzzle, LENGTH(front));
    for (int i = 0; saved && i < LENGTH(front); i++) {
        blueprint named = blueprint_of(puzzle, &front[i], i);
        char *text = blueprint_to_text(data, &named);
        saved = file_write(numbered_file(folder, puzzle, first + i).text, text, strlen(text), why);
        free(text);
    }
    return saved;
}

static json_t *solution_to_json(const content *data, const puzzle_def *puzzle,
                                const solver_solution *solution, int index) {
    blueprint named = blueprint_of(puzzle, solution, index);
    json_t *row = scores_to_json(&solution->scores), *design = design_to_json(data, &named.design);
    json_object_set_new(design, "challenge", json_string(puzzle->id));
    json_object_set_new(row, "given", json_boolean(solution->offered));
    json_object_set_new(row, "design", design);
    return row;
}

static void print_json(const puzzle_book *book, const puzzle_def *puzzle,
                       const solver_search *search, const solve_request *request, bool finished) {
    const solver_solution *front = solver_front(search);
    json_t *solutions = json_array();
    for (int i = 0; i < LENGTH(front); i++) {
        json_array_append_new(solutions, solution_to_json(book->data, puzzle, &front[i], i));
    }
    json_t *report = json_pack("{ss si sI sI sb si so}", "challenge", puzzle->id, "version",
                               book->version, "seed", (json_int_t)request->options.seed, "effort",
                               (json_int_t)request->options.effort, "finished", finished, "found",
                               solver_found(search), "solutions", solutions);
    if (solver_found(search)) {
        score_card best = solver_best(search);
        json_object_set_new(report, "best", scores_to_json(&best));
    }
    if (LENGTH(front)) {
        arena pool = {0};
        puzzle_def marked = *puzzle;
        solver_set_standards(search, &pool, &marked);
        json_object_set_new(report, "standards", standards_to_json(&marked));
        arena_free(&pool);
    }
    cli_print_json(report);
}

static void print_row(const char *label, const score_card *scores, const char *note) {
    printf("%-6s", label);
    for (score_kind kind = 0; kind < SCORE_COUNT; kind++) {
        printf("%12s", scores ? score_format(kind, scores->of[kind]).text : score_title(kind));
    }
    printf("%s\n", note);
}

static void print_text(const puzzle_def *puzzle, const solver_search *search,
                       const solve_request *request, bool finished) {
    const solver_solution *front = solver_front(search);
    printf("%s: %d found%s, and %d on the front.\n\n", puzzle->title, solver_found(search),
           finished ? "" : " before it was stopped", LENGTH(front));
    print_row("", NULL, "");
    for (int i = 0; i < LENGTH(front); i++) {
        print_row(format_count(i + 1).text, &front[i].scores, front[i].offered ? "  given" : "");
    }
    putchar('\n');
    score_card best;
    if (solver_found(search)) {
        best = solver_best(search);
        print_row("Best", &best, "");
    }
    for (score_kind kind = 0; puzzle->par_count && kind < SCORE_COUNT; kind++) {
        best.of[kind] = puzzle_par_score(puzzle, kind);
    }
    if (puzzle->par_count) {
        print_row("Par", &best, "");
    }
    if (request->folder) {
        printf("\nThe designs are in %s, from %s-%d.json on.\n", request->folder, puzzle->id,
               first_free_number(request->folder, puzzle, LENGTH(solver_front(search))));
    } else {
        printf("\n--save FOLDER writes each design to a file, and --json prints them.\n");
    }
}

static bool solve(const puzzle_book *book, const puzzle_def *puzzle, const solve_request *request,
                  reason *why) {
    solver_search *search = solver_start(book->data, puzzle, request->options);
    signals_catch_stops();
    bool sound = !request->folder || file_make_folders(request->folder, why);
    if (day_is_meant(puzzle->id)) { // the designs that proved it
        solver_offer_pars(search);
    }
    EACH(path, request->known) {
        sound = sound && offer_file(book->data, search, *path, why);
    }
    if (sound) {
        bool finished = search_to_end(search);
        const solver_solution *front = solver_front(search);
        if (request->json) {
            print_json(book, puzzle, search, request, finished);
        } else if (LENGTH(front)) {
            print_text(puzzle, search, request, finished);
        }
        sound = LENGTH(front) || REFUSE(why, "%s", solver_explain(search).text);
        sound = sound &&
                (!request->folder || save_front(book->data, puzzle, front, request->folder, why));
    }
    solver_free(search);
    return sound;
}

static int run(int argc, char **argv) {
    solve_request request = {.options.effort = USUAL_EFFORT};
    const cli_option known[] = {{"json", .flag = &request.json},
                                {"effort", .read = read_effort, .into = &request.options.effort},
                                {"seed", .read = read_seed, .into = &request.options.seed},
                                {"with", .list = &request.known},
                                {"save", .text = &request.folder},
                                {0}};
    int status = EXIT_USAGE;
    if (!cli_parse(&cli_command_solve, ":", known, argc, argv)) {
        // It has said why.
    } else if (argc - optind != 1) {
        cli_misuse(&cli_command_solve, "Name one puzzle. starjar challenges lists them.");
    } else {
        reason why;
        puzzle_book *book = puzzle_book_load(NULL, &why);
        const puzzle_def *puzzle =
            book ? challenge_argument(book, argv[optind], false, &why) : NULL;
        status = puzzle && solve(book, puzzle, &request, &why) ? EXIT_SUCCESS : cli_fail(&why);
        puzzle_book_free(book);
    }
    arrfree(request.known);
    return status;
}

const cli_command cli_command_solve = {
    "solve", "ID [--effort N] [--seed N] [--with DESIGN]... [--save FOLDER] [--json]",
    "Searches for solutions to a puzzle.", run};
