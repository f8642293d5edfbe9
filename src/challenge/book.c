#include "challenge/book.h"

#include "base/array.h"
#include "base/text.h"
#include "challenge/custom/shelf.h"
#include "challenge/daily/daily.h"
#include "challenge/guests.h"
#include "challenge/standards.h"
#include "content/sources.h"
#include "factory/floor/tile_map.h"
#include "factory/world_rules.h"
#include "platform/paths.h"

// Reading one puzzle from YAML, against the tables of an open loader.

enum { MAX_RATE = 1000000, MAX_LIMIT = 100000000, MAX_LISTED = 16, MAX_PLACED = 4096 };

#define AT(record, member) offsetof(record, member), sizeof(((record *)0)->member)
#define COUNTED_BY(member) .second_offset = offsetof(puzzle_def, member)
#define SIDE CONTENT_MAX_PLOT_SIDE

static const char *const no_or_yes[] = {"false", "true", NULL};

static const field deposit_fields[] = {
    {"item", FIELD_REFERENCE, AT(deposit_def, item), .section = SECTION_ITEM},
    {"x", FIELD_WHOLE, AT(deposit_def, x), NULL, 0, SIDE},
    {"y", FIELD_WHOLE, AT(deposit_def, y), NULL, 0, SIDE},
    {"width", FIELD_WHOLE, AT(deposit_def, width), "1", 1, SIDE},
    {"height", FIELD_WHOLE, AT(deposit_def, height), "1", 1, SIDE},
    {0}};

static const field puzzle_fields[] = {
    {"id", FIELD_PROPER_TEXT, AT(puzzle_def, id), NULL, 0, 32},
    {"title", FIELD_TEXT, AT(puzzle_def, title), NULL, 0, CONTENT_MAX_NAME_CHARACTERS},
    {"brief", FIELD_STORY, AT(puzzle_def, brief), NULL, 0, 1000},
    {"lesson", FIELD_STORY, AT(puzzle_def, lesson), OPTIONAL, 0, 1000},
    {"difficulty", FIELD_WHOLE, AT(puzzle_def, difficulty), "1", 1, 5},
    {"width", FIELD_WHOLE, AT(puzzle_def, map.width), OPTIONAL, 1, SIDE},
    {"height", FIELD_WHOLE, AT(puzzle_def, map.height), OPTIONAL, 1, SIDE},
    {"deposits", FIELD_RECORDS, AT(puzzle_def, map.deposits), OPTIONAL, 0, 256,
     COUNTED_BY(map.deposit_count), .fields = deposit_fields, .record_size = sizeof(deposit_def)},
    {"parts", FIELD_REFERENCES, AT(puzzle_def, parts), .section = SECTION_MACHINE,
     COUNTED_BY(part_count)},
    {"recipes", FIELD_REFERENCES, AT(puzzle_def, recipes), OPTIONAL, .section = SECTION_RECIPE,
     COUNTED_BY(recipe_count)},
    {"busy", FIELD_CHOICE, AT(puzzle_def, busy), "false", .choices = no_or_yes},
    {"optional", FIELD_CHOICE, AT(puzzle_def, optional), "false", .choices = no_or_yes},
    {"rule|rules", FIELD_ELSEWHERE},
    {"ground", FIELD_ELSEWHERE},
    {"legend", FIELD_ELSEWHERE},
    {"fixed", FIELD_ELSEWHERE},
    {"start", FIELD_ELSEWHERE},
    {"targets", FIELD_ELSEWHERE},
    {"limits", FIELD_ELSEWHERE},
    {"caps", FIELD_ELSEWHERE},
    {"par", FIELD_ELSEWHERE},
    {"hints", FIELD_ELSEWHERE},
    {"words", FIELD_ELSEWHERE},
    {0}};

static const field limit_fields[] = {
    {"cost", FIELD_WHOLE, AT(puzzle_def, limits[SCORE_COST]), OPTIONAL, 1, MAX_LIMIT},
    {"footprint", FIELD_WHOLE, AT(puzzle_def, limits[SCORE_FOOTPRINT]), OPTIONAL, 1, MAX_LIMIT},
    {"power", FIELD_WHOLE, AT(puzzle_def, limits[SCORE_POWER]), OPTIONAL, 1, MAX_LIMIT},
    {0}};

static const field cap_fields[] = {
    {"power", FIELD_WHOLE, AT(design_caps, power), OPTIONAL, 0, MAX_LIMIT},
    {"supplies", FIELD_ELSEWHERE},
    {0}};

#define PAR_SCORE(kind) AT(puzzle_par, scores.of[kind].numerator), NULL, 0, MAX_LIMIT
static const field par_fields[] = {{"name", FIELD_TEXT, AT(puzzle_par, name), NULL, 0, 24},
                                   {"throughput", FIELD_ELSEWHERE},
                                   {"cost", FIELD_WHOLE, PAR_SCORE(SCORE_COST)},
                                   {"footprint", FIELD_WHOLE, PAR_SCORE(SCORE_FOOTPRINT)},
                                   {"power", FIELD_WHOLE, PAR_SCORE(SCORE_POWER)},
                                   {0}};

static bool read_map(loader *load, const field *fields, const yaml_node *node, const char *noun,
                     void *record) {
    if (!node || !loader_check_keys(load, fields, node, noun)) {
        return false;
    }
    entry from = {.name_node = node, .system = NO_ID};
    arrput(from.layers, node);
    loader_read_record(load, fields, &from, noun, record);
    arrfree(from.layers);
    return true;
}

// Reads a value that stands under no key of its own, as if it did.
static void read_value(loader *load, field what, const yaml_node *node, void *record) {
    const yaml_node *key = &(yaml_node){YAML_TEXT, node->place, what.key};
    read_map(load, (field[]){what, {0}}, &(yaml_node){YAML_MAP, node->place, "", &node, &key, 1},
             "entry", record);
}

static int count_within(loader *load, const yaml_node *list, int count, int most) {
    if (count > most) {
        REPORT(load, list, "Too many: the limit is %d.", most);
    }
    return count > most ? 0 : count;
}

static int read_rates(loader *load, const yaml_node *node, item_count *rates, int most) {
    if (node && node->kind != YAML_MAP) {
        REPORT(load, node, "Expected goods and rates, such as {circuit: 60}, not %s.",
               yaml_describe(node).text);
        return 0;
    }
    int count = node ? count_within(load, node, node->count, most) : 0;
    for (int i = 0; i < count; i++) {
        rates[i].item = loader_resolve(load, SECTION_ITEM, NO_ID, node->keys[i]);
        read_value(load, (field){"rate", FIELD_WHOLE, AT(item_count, count), NULL, 1, MAX_RATE},
                   node->items[i], &rates[i]);
    }
    return count;
}

static json_t *json_of(const yaml_node *node) {
    int64_t number;
    if (node->kind == YAML_TEXT) {
        bool yes = text_equal(node->text, "true");
        return yes || text_equal(node->text, "false") ? json_boolean(yes)
               : text_to_int(node->text, &number)     ? json_integer(number)
                                                      : json_string(node->text);
    }
    json_t *group = node->kind == YAML_MAP    ? json_object()
                    : node->kind == YAML_LIST ? json_array()
                                              : json_null();
    for (int i = 0; i < node->count; i++) {
        if (node->kind == YAML_MAP) {
            json_object_set_new(group, node->keys[i]->text, json_of(node->items[i]));
        } else {
            json_array_append_new(group, json_of(node->items[i]));
        }
    }
    return group;
}

static bool place_part(const content *data, const plot_def *map, factory_part *part,
                       tile_map *taken, reason *why) {
    const machine_def *type = &data->machines[part->type];
    for (int i = 0; i < machine_area(type); i++) {
        floor_tile tile = part_covered_tile(type, part, i);
        if (MIN(tile.x, tile.y) < 0 || tile.x >= map->width || tile.y >= map->height) {
            return REFUSE(why, "This part is off the map, which is %d by %d.", map->width,
                          map->height);
        }
        if (tile_map_get(taken, tile) != NO_ID) {
            return REFUSE(why, "Another part already stands at %d,%d.", tile.x, tile.y);
        }
        tile_map_set(taken, tile, 0);
    }
    return part_fit_miner(data, map, part, why) && part_obeys_rules(data, &map->rules, part, why);
}

static const factory_part *read_parts(loader *load, const yaml_node *list, const plot_def *map,
                                      tile_map *taken, int *count) {
    int listed = count_within(load, list, loader_list_length(list), MAX_PLACED);
    factory_part *parts = ARENA_ARRAY(load->kept, factory_part, listed);
    for (int i = 0; i < listed; i++) {
        const yaml_node *node = loader_list_item(list, i);
        json_t *entity = json_of(node);
        factory_part *part = &parts[*count];
        reason why;
        if (part_from_json(load->data, entity, part, &why) && part_check(load->data, part, &why) &&
            place_part(load->data, map, part, taken, &why)) {
            ++*count;
        } else {
            REPORT(load, node, "%s", why.text);
        }
        json_decref(entity);
    }
    return parts;
}

static void read_hints(loader *load, const yaml_node *list, puzzle_def *out) {
    out->hint_count = count_within(load, list, loader_list_length(list), MAX_LISTED);
    out->hints = ARENA_ARRAY(load->kept, const char *, out->hint_count);
    for (int i = 0; i < out->hint_count; i++) {
        read_value(load, (field){"hint", FIELD_TEXT, .high = 400}, loader_list_item(list, i),
                   &out->hints[i]);
    }
}

static void read_par(loader *load, const yaml_node *node, const puzzle_def *puzzle,
                     puzzle_par *par) {
    for (score_kind kind = 0; kind < SCORE_COUNT; kind++) {
        par->scores.of[kind] = FRACTION_ZERO;
    }
    if (!read_map(load, par_fields, node, "par", par)) {
        return;
    }
    const yaml_node *given = yaml_get(node, "throughput");
    yaml_fraction rate;
    reason why;
    if (!given || !yaml_number(given, &rate, &why) ||
        rate.numerator / rate.denominator > MAX_LIMIT ||
        rate.numerator / rate.denominator < puzzle_total_target(puzzle)) {
        REPORT(load, given ? given : node, "This par needs a throughput that meets the target.");
        return;
    }
    par->scores.of[SCORE_THROUGHPUT] = fraction_of(rate.numerator, rate.denominator);
    for (score_kind kind = SCORE_COST; kind < SCORE_BALANCED; kind++) {
        if (puzzle->limits[kind] && par->scores.of[kind].numerator > puzzle->limits[kind]) {
            REPORT(load, node, "This par breaks the limit on %s.", score_name(kind));
        }
    }
    puzzle_balance(puzzle, &par->scores);
}

static void read_goals(loader *load, const yaml_node *root, bool challenge, puzzle_def *out) {
    const yaml_node *targets = yaml_get(root, "targets"), *limits = yaml_get(root, "limits");
    out->target_count = read_rates(load, targets, out->targets, PUZZLE_MAX_TARGETS);
    if (!targets || (targets->kind == YAML_MAP && !targets->count)) {
        REPORT(load, root, "This puzzle needs 'targets'.");
    }
    out->source = (targets ? targets : root)->place;
    out->source.path = arena_format(load->kept, "%s", out->source.path);
    read_map(load, limit_fields, limits, "set of limits", out);
    for (score_kind kind = SCORE_COST; challenge && kind < SCORE_BALANCED; kind++) {
        if (!yaml_get(limits, score_name(kind))) {
            REPORT(load, limits ? limits : root, "A challenge needs a limit on %s.",
                   score_name(kind));
        }
    }
    const yaml_node *list = yaml_get(root, "par");
    out->par_count = count_within(load, list, loader_list_length(list), MAX_LISTED);
    puzzle_par *pars = ARENA_ARRAY(load->kept, puzzle_par, out->par_count);
    for (int i = 0; i < out->par_count; i++) {
        read_par(load, loader_list_item(list, i), out, &pars[i]);
    }
    out->pars = pars;
}

static void check_deposits(loader *load, const yaml_node *list, const plot_def *map) {
    for (int i = 0; i < map->deposit_count; i++) {
        const deposit_def *deposit = &map->deposits[i];
        if (deposit->x + deposit->width > map->width ||
            deposit->y + deposit->height > map->height) {
            REPORT(load, loader_list_item(list, i),
                   "This deposit is off the map, which is %d by %d.", map->width, map->height);
        }
    }
}

static void check_offer(loader *load, const yaml_node *root, const puzzle_def *puzzle) {
    const machine_def *machines = load->data->machines;
    for (int i = 0; i < puzzle->part_count; i++) {
        if (machines[puzzle->parts[i]].kind == PART_SUPPLY) {
            REPORT(load, loader_list_item(yaml_get(root, "parts"), i),
                   "A supply can't be on offer. List each one under 'fixed'.");
        }
    }
    for (int i = 0; i < puzzle->start_count; i++) {
        if (!puzzle_offers_part(puzzle, puzzle->start[i].type)) {
            REPORT(load, yaml_get(root, "start"), "A starting part, %s, is not among the 'parts'.",
                   machines[puzzle->start[i].type].name);
        }
    }
}

// Reports whatever is wrong. The puzzle lives as long as the loader's content.
// A challenge needs all three limits, since its balanced score rests on them.
static void puzzle_read(loader *load, const yaml_node *root, bool challenge, puzzle_def *out) {
    *out = (puzzle_def){.id = "", .challenge = challenge};
    int earlier = problem_count(load->problems);
    if (!read_map(load, puzzle_fields, root, "puzzle", out)) {
        return;
    }
    loader_read_ground(load, root, "puzzle", &out->map);
    out->caps.rules = out->map.rules;
    // Parts can be judged only against a map that was read whole.
    if (problem_count(load->problems) == earlier) {
        tile_map taken = {0};
        check_deposits(load, yaml_get(root, "deposits"), &out->map);
        out->fixed =
            read_parts(load, yaml_get(root, "fixed"), &out->map, &taken, &out->fixed_count);
        out->start =
            read_parts(load, yaml_get(root, "start"), &out->map, &taken, &out->start_count);
        tile_map_free(&taken);
        check_offer(load, root, out);
    }
    // An id goes into file names and addresses.
    if (out->id[strspn(out->id, "abcdefghijklmnopqrstuvwxyz0123456789-_")]) {
        REPORT(load, yaml_get(root, "id"), "id: Use only small letters, digits, - and _.");
    }
    const yaml_node *caps = yaml_get(root, "caps");
    read_map(load, cap_fields, caps, "set of caps", &out->caps);
    out->caps.power_capped = yaml_get(caps, "power") != NULL;
    out->caps.supply_count =
        read_rates(load, yaml_get(caps, "supplies"), out->caps.supplies, DESIGN_MAX_SUPPLY_CAPS);
    read_goals(load, root, challenge, out);
    read_hints(load, yaml_get(root, "hints"), out);
}

// The whole book.

#define PACK_NAME "workshop"

// The pack is the files at the top of the folder, and then worlds/. Other subfolders hold puzzles.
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
    const char *worlds = arena_format(&sources->pool, "%s/worlds", folder);
    if (file_exists(worlds)) {
        sources_add(sources, PACK_NAME, worlds, problems);
    }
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

static const puzzle_def *find_in(const puzzle_def *puzzles, const char *id) {
    return FIND(puzzle, puzzles, text_same_name(puzzle->id, id));
}

const puzzle_def *puzzle_book_held(const puzzle_book *book, const char *id) {
    const puzzle_def *found = find_in(book->challenges, id);
    found = found ? found : find_in(book->stages, id);
    found = found ? found : find_in(book->lessons, id);
    return found ? found : guests_find(book->guests, id);
}

const puzzle_def *puzzle_book_add(const puzzle_book *book, const puzzle_def *puzzle) {
    const puzzle_def *held = puzzle_book_held(book, puzzle->id);
    return held ? held : guests_add(book->guests, puzzle);
}

static void refuse_unknown(const puzzle_book *book, const char *id, reason *why) {
    const puzzle_def *const lists[] = {book->challenges, book->stages, book->lessons};
    text_guess guess = {.typed = id};
    for (int i = 0; i < COUNT_OF(lists); i++) {
        EACH(puzzle, lists[i]) {
            text_guess_offer(&guess, puzzle->id);
        }
    }
    reason_set(why, "No challenge is called %s.%s starjar challenges lists them.", id,
               loader_suggest(guess.best).text);
}

static const puzzle_def *fetch_guest(const puzzle_book *book, const char *id, reason *why) {
    return (text_starts_with(id, CUSTOM_PREFIX) ? custom_fetch : daily_fetch)(book, id, why);
}

const puzzle_def *puzzle_book_find(const puzzle_book *book, const char *id, reason *why) {
    const puzzle_def *found = puzzle_book_held(book, id);
    reason cause = {""};
    if (!found) {
        found = book->fetch(book, id, &cause);
    }
    if (!found && *cause.text) {
        reason_set(why, "%s", cause.text);
    } else if (!found && why) {
        refuse_unknown(book, id, why);
    }
    return found;
}

const puzzle_def *puzzle_book_lesson(const puzzle_book *book, const char *kind) {
    char id[64];
    text_format(id, sizeof id, "lesson-%s", kind);
    return FIND(lesson, book->lessons, text_equal(lesson->id, id));
}

static void read_standards(loader *load, const char *folder, puzzle_def *puzzle) {
    const char *path = arena_format(&load->scratch, "%s/standards/%s.json", folder, puzzle->id);
    if (!file_exists(path)) {
        return;
    }
    reason why;
    char *text = file_read_text(path, STANDARDS_MAX_BYTES, &why);
    json_error_t error;
    json_t *root = text ? json_loads(text, 0, &error) : NULL;
    if (text && !root) {
        reason_set(&why, "It is not JSON, at line %d.", error.line);
    }
    if (!root || !standards_from_json(root, load->kept, puzzle, &why)) {
        problem_add(load->problems, (file_place){path}, "%s", why.text);
    }
    json_decref(root);
    free(text);
}

// An stb_ds array of those that could be parsed, from a file or a folder that need not be there.
static const yaml_node **read_files(loader *load, const char *folder, const char *name) {
    source_list sources = {0};
    const yaml_node **roots = NULL;
    const char *path = arena_format(&load->scratch, "%s/%s", folder, name);
    if (file_exists(path)) {
        sources_add(&sources, PACK_NAME, path, load->problems);
    }
    for (int i = 0; i < LENGTH(sources.items); i++) {
        const char *file = arena_format(&load->scratch, "%s", sources.items[i].path);
        const yaml_node *root =
            yaml_parse_all(&load->scratch, file, sources.items[i].text, load->problems);
        arrput(load->files, root);
        if (root) {
            arrput(roots, root);
        }
    }
    sources_free(&sources);
    return roots;
}

static void read_puzzles(puzzle_book *book, loader *load, const char *folder, const char *group,
                         puzzle_def **list) {
    const yaml_node **roots = read_files(load, folder, group);
    for (int i = 0; i < LENGTH(roots); i++) {
        puzzle_def puzzle;
        puzzle_read(load, roots[i], list == &book->challenges, &puzzle);
        if (*puzzle.id && puzzle_book_held(book, puzzle.id)) {
            REPORT(load, yaml_get(roots[i], "id"), "Another puzzle is already called %s.",
                   puzzle.id);
        }
        read_standards(load, folder, &puzzle);
        arrput(*list, puzzle);
    }
    arrfree(roots);
}

static void read_stock(puzzle_book *book, loader *load, const char *folder) {
    const yaml_node **roots = read_files(load, folder, "daily/stock.yaml");
    int earlier = problem_count(load->problems);
    if (roots && read_map(load, daily_stock_fields, roots[0], "stock", &book->stock) &&
        problem_count(load->problems) == earlier) {
        daily_stock_check(load, roots[0], &book->stock);
    }
    arrfree(roots);
}

static int lesson_rank(const puzzle_def *lesson) {
    int kind = 0;
    while (rule_kind_names[kind] && !strstr(lesson->id, rule_kind_names[kind])) {
        kind++;
    }
    return kind;
}

// In the order that a career meets them.
static int by_rule(const void *left, const void *right) {
    return lesson_rank(left) - lesson_rank(right);
}

puzzle_book *puzzle_book_read(const char *folder, loader *load, problem_list *problems) {
    int earlier = problem_count(problems);
    source_list sources = {0};
    add_pack(&sources, folder, problems);
    loader_run(load, sources.items, LENGTH(sources.items), NULL, problems);
    sources_free(&sources);
    puzzle_book *book = NEW(puzzle_book);
    book->data = load->data;
    book->guests = guests_new();
    book->fetch = fetch_guest;
    if (problem_count(problems) == earlier) {
        book->version = read_version(load, folder);
        read_puzzles(book, load, folder, "academy", &book->stages);
        read_puzzles(book, load, folder, "lessons", &book->lessons);
        if (book->lessons) {
            qsort(book->lessons, (size_t)LENGTH(book->lessons), sizeof(puzzle_def), by_rule);
        }
        read_puzzles(book, load, folder, "challenges", &book->challenges);
        read_stock(book, load, folder);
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
        arrfree(book->lessons);
        arrfree(book->challenges);
        guests_free(book->guests);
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
