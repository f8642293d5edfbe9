#include "challenge/records.h"

#include "base/array.h"
#include "factory/blueprint.h"
#include "factory/fields.h"
#include "platform/paths.h"

enum { FORMAT = 1, MAX_FILE_BYTES = 64 << 20 };

static void free_solutions(kept_solution *solutions) {
    for (int i = 0; i < LENGTH(solutions); i++) {
        free(solutions[i].code);
    }
    arrfree(solutions);
}

static bool design_of(const content *data, const char *code, factory_design *out, reason *why) {
    blueprint plan;
    if (!blueprint_from_text(data, code, BLUEPRINT_MAX_BYTES, &plan, why)) {
        return false;
    }
    *out = plan.design;
    return true;
}

bool records_design(const puzzle_records *records, int index, factory_design *out, reason *why) {
    if (!design_of(records->book->data, records->solutions[index].code, out, why)) {
        return false;
    }
    text_copy(out->name, sizeof out->name, records->solutions[index].name);
    out->helped = records->solutions[index].helped;
    return true;
}

// One that no longer loads stays as a draft, so that nothing of the player's is thrown away.
static void judge_again(const puzzle_records *records, kept_solution *solution) {
    factory_design design;
    puzzle_verdict verdict;
    reason why;
    solution->valid = false;
    if (design_of(records->book->data, solution->code, &design, &why)) {
        judge_design(records->book->data, records->puzzle, &design,
                     (analysis_options){ENGINE_FAST, .rates_only = true}, &verdict);
        solution->valid = verdict.valid;
        solution->scores = verdict.scores;
        verdict_free(&verdict);
        design_free(&design);
    }
}

static bool read_scores(const json_t *stored, score_card *out) {
    bool whole = true;
    for (score_kind kind = 0; kind < SCORE_COUNT; kind++) {
        const char *text = json_string_value(json_object_get(stored, score_name(kind)));
        yaml_fraction value;
        reason why;
        bool read = text && yaml_number(&(yaml_node){YAML_TEXT, .text = text}, &value, &why) &&
                    value.numerator >= 0 && value.numerator / value.denominator <= INT32_MAX;
        out->of[kind] = read ? fraction_of(value.numerator, value.denominator) : FRACTION_ZERO;
        whole &= read;
    }
    return whole;
}

static bool read_solutions(puzzle_records *records, const json_t *root, kept_solution **out,
                           reason *why) {
    int format = 0, version = 0;
    const json_t *list = NULL;
    if (!field_int(root, "format", FORMAT, FORMAT, &format, why) ||
        !field_int(root, "version", 0, INT32_MAX, &version, why) ||
        !field_array(root, "solutions", RECORDS_MAX_SOLUTIONS, &list, why)) {
        return false;
    }
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *stored = json_array_get(list, i);
        const char *name = json_string_value(json_object_get(stored, "name"));
        const char *code = json_string_value(json_object_get(stored, "code"));
        if (!name || !code) {
            return REFUSE(why, "Solution %zu needs a name and a code.", i + 1);
        }
        kept_solution solution = {.code = memory_copy_text(code),
                                  .valid = json_is_true(json_object_get(stored, "valid")),
                                  .helped = json_is_true(json_object_get(stored, "helped"))};
        text_printable(solution.name, sizeof solution.name, name);
        if (!read_scores(json_object_get(stored, "scores"), &solution.scores) ||
            version != records->book->version) {
            judge_again(records, &solution);
            records->is_outdated = true;
        }
        arrput(*out, solution);
    }
    return (format && list) || REFUSE(why, "It is not a file of solutions.");
}

static bool read_file(puzzle_records *records, kept_solution **out, reason *why) {
    *out = NULL;
    if (!file_exists(records->path)) {
        return true;
    }
    char *text = file_read_text(records->path, MAX_FILE_BYTES, why);
    if (!text) {
        return false;
    }
    json_error_t error;
    json_t *root = json_loads(text, JSON_REJECT_DUPLICATES, &error);
    bool read = root ? read_solutions(records, root, out, why)
                     : REFUSE(why, "Line %d: %s.", error.line, error.text);
    json_decref(root);
    free(text);
    if (!read) {
        free_solutions(*out);
        *out = NULL;
        reason_set(why, "%s: %s Mend it, or move it away to start afresh.", records->path,
                   why->text);
    }
    return read;
}

static json_t *solution_to_json(const kept_solution *solution) {
    json_t *scores = json_object();
    for (score_kind kind = 0; kind < SCORE_COUNT; kind++) {
        json_object_set_new(scores, score_name(kind),
                            json_string(fraction_exact(solution->scores.of[kind]).text));
    }
    return json_pack("{ss sb sb so ss}", "name", solution->name, "valid", solution->valid, "helped",
                     solution->helped, "scores", scores, "code", solution->code);
}

static bool write_file(puzzle_records *records, const kept_solution *solutions, reason *why) {
    json_t *list = json_array();
    for (int i = 0; i < LENGTH(solutions); i++) {
        json_array_append_new(list, solution_to_json(&solutions[i]));
    }
    json_t *root = json_pack("{si si so}", "format", FORMAT, "version", records->book->version,
                             "solutions", list);
    char *text = json_dumps(root, JSON_INDENT(1));
    file_path folder = path_folder(records->path);
    bool written =
        file_make_folders(folder.text, why) && file_write(records->path, text, strlen(text), why);
    free(text);
    json_decref(root);
    records->is_outdated &= !written;
    return written;
}

// Takes over the list: it becomes the records' own once it is safely in the file.
static bool commit(puzzle_records *records, kept_solution *solutions, reason *why) {
    bool written = write_file(records, solutions, why);
    free_solutions(written ? records->solutions : solutions);
    records->solutions = written ? solutions : records->solutions;
    return written;
}

bool records_open(puzzle_records *records, const puzzle_book *book, const puzzle_def *puzzle,
                  const char *folder, reason *why) {
    *records = (puzzle_records){book, puzzle};
    file_path own, path;
    if (!folder && !file_of_player("solutions", &own, why)) {
        return false;
    }
    text_format(path.text, sizeof path.text, "%s/%s.json", folder ? folder : own.text, puzzle->id);
    records->path = memory_copy_text(path.text);
    if (!read_file(records, &records->solutions, why)) {
        records_close(records);
        return false;
    }
    if (records->is_outdated) { // if this fails, they are only judged again next time
        (void)write_file(records, records->solutions, &(reason){""});
    }
    return true;
}

void records_close(puzzle_records *records) {
    free_solutions(records->solutions);
    free(records->path);
    *records = (puzzle_records){records->book, records->puzzle};
}

static int by_place(const void *left, const void *right) {
    const factory_part *a = left, *b = right;
    return a->y != b->y ? a->y - b->y : a->x - b->x;
}

// One layout has one code, whatever its name, its help and the order of building.
static char *code_of(const puzzle_records *records, const factory_design *design) {
    blueprint plan = {judge_prepare(records->book->data, records->puzzle, design)};
    plan.design.name[0] = '\0';
    plan.design.helped = false;
    if (plan.design.parts) {
        qsort(plan.design.parts, arrlenu(plan.design.parts), sizeof(factory_part), by_place);
    }
    char *code = blueprint_to_code(records->book->data, &plan);
    design_free(&plan.design);
    return code;
}

static int find_code(const kept_solution *solutions, const char *code) {
    for (int i = 0; i < LENGTH(solutions); i++) {
        if (text_equal(solutions[i].code, code)) {
            return i;
        }
    }
    return NO_ID;
}

static void name_by_number(const kept_solution *solutions, kept_solution *added) {
    bool taken = true;
    for (int number = LENGTH(solutions) + 1; taken; number++) {
        text_format(added->name, sizeof added->name, "%s %d", added->valid ? "Solution" : "Draft",
                    number);
        taken = false;
        for (int i = 0; i < LENGTH(solutions); i++) {
            taken |= text_equal(solutions[i].name, added->name);
        }
    }
}

static void gather_news(const puzzle_records *records, record_news *news) {
    record_standings standings = records_standings(records);
    int own = LENGTH(standings.cards) - records->puzzle->par_count;
    for (int i = 0; i < LENGTH(standings.solutions); i++) {
        news->on_front |= standings.solutions[i] == news->index && standings.on_front[i];
    }
    news->first = !news->known && own == 1;
    for (score_kind kind = 0; kind < SCORE_COUNT; kind++) {
        news->new_best[kind] = !news->known && records_best(records, kind) == news->index;
    }
    standings_free(&standings);
}

bool records_keep(puzzle_records *records, const char *name, const factory_design *design,
                  const puzzle_verdict *verdict, record_news *news, reason *why) {
    kept_solution added = {
        .valid = verdict->valid, .helped = design->helped, .scores = verdict->scores};
    kept_solution *solutions;
    bool named = name && *name;
    if ((named && !text_player_name(added.name, name, why)) ||
        !read_file(records, &solutions, why)) {
        return false;
    }
    added.code = code_of(records, design);
    *news = (record_news){.index = find_code(solutions, added.code)};
    news->known = news->index != NO_ID;
    if (news->known) {
        free(added.code);
        kept_solution *same = &solutions[news->index];
        same->scores = added.valid || !same->valid ? added.scores : same->scores;
        same->valid |= added.valid;
        same->helped &= added.helped;
    } else if (LENGTH(solutions) == RECORDS_MAX_SOLUTIONS) {
        free(added.code);
        free_solutions(solutions);
        return REFUSE(why, "A puzzle keeps at most %d solutions. Remove one first.",
                      RECORDS_MAX_SOLUTIONS);
    } else {
        if (!named) {
            name_by_number(solutions, &added);
        }
        news->index = LENGTH(solutions);
        arrput(solutions, added);
    }
    if (!commit(records, solutions, why)) {
        return false;
    }
    if (solution_competes(&added)) {
        gather_news(records, news);
    }
    return true;
}

// With no name, it is removed.
static bool amend(puzzle_records *records, int index, const char *name, reason *why) {
    kept_solution *solutions;
    if (!read_file(records, &solutions, why)) {
        return false;
    }
    int found = find_code(solutions, records->solutions[index].code);
    if (found != NO_ID && name) {
        text_copy(solutions[found].name, sizeof solutions[found].name, name);
    } else if (found != NO_ID) {
        free(solutions[found].code);
        arrdel(solutions, (size_t)found);
    }
    return commit(records, solutions, why);
}

bool records_rename(puzzle_records *records, int index, const char *name, reason *why) {
    char checked[NAME_SIZE];
    return text_player_name(checked, name, why) && amend(records, index, checked, why);
}

bool records_remove(puzzle_records *records, int index, reason *why) {
    return amend(records, index, NULL, why);
}

// How a player's solutions stand against each other and against par.

bool solution_competes(const kept_solution *solution) {
    return solution->valid && !solution->helped;
}

int records_best(const puzzle_records *records, score_kind kind) {
    const kept_solution *solutions = records->solutions;
    int best = NO_ID;
    for (int i = 0; i < LENGTH(solutions); i++) {
        if (solution_competes(&solutions[i]) &&
            (best == NO_ID || score_compare(kind, solutions[i].scores.of[kind],
                                            solutions[best].scores.of[kind]) > 0)) {
            best = i;
        }
    }
    return best;
}

const kept_solution *records_as_good(const puzzle_records *records, const score_card *scores,
                                     bool helped) {
    EACH(kept, records->solutions) {
        bool as_good = helped ? kept->valid : solution_competes(kept);
        for (score_kind kind = 0; kind < SCORE_BALANCED; kind++) {
            as_good &= score_compare(kind, kept->scores.of[kind], scores->of[kind]) >= 0;
        }
        if (as_good) {
            return kept;
        }
    }
    return NULL;
}

bool records_solved(const puzzle_records *records) {
    return FIND(kept, records->solutions, kept->valid);
}

static void add_standing(record_standings *standings, const char *name, score_card scores,
                         int solution) {
    arrput(standings->cards, scores);
    arrput(standings->names, name);
    arrput(standings->solutions, solution);
    arrput(standings->on_front, false);
}

record_standings records_standings(const puzzle_records *records) {
    record_standings standings = {0};
    for (int i = 0; i < LENGTH(records->solutions); i++) {
        if (solution_competes(&records->solutions[i])) {
            add_standing(&standings, records->solutions[i].name, records->solutions[i].scores, i);
        }
    }
    for (int i = 0; i < records->puzzle->par_count; i++) {
        const puzzle_par *par = &records->puzzle->pars[i];
        add_standing(&standings, par->name, par->scores, NO_ID);
    }
    score_front(standings.cards, LENGTH(standings.cards), standings.on_front);
    return standings;
}

void standings_free(record_standings *standings) {
    arrfree(standings->cards);
    arrfree(standings->names);
    arrfree(standings->solutions);
    arrfree(standings->on_front);
}
