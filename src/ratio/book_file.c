// Reads a recipe file. It has the form of a content pack without the limits of a factory floor.
#include "ratio/book.h"

#include "base/text.h"
#include "content/loader.h"
#include "platform/files.h"

enum { MAX_MACHINES = 1000, MAX_RECIPE_ITEMS = 100, USUAL_BELT_TICKS = 15 };

// The keys that are read here. A pack's other keys are let by, so that a pack is a recipe file.
static const char *const file_keys[] = {"machine", "recipe", "raw", NULL};
static const char *const machine_keys[] = {
    "name", "speed", "batch", "productivity", "power", "runs", "kind", "period_ticks", NULL};
static const char *const recipe_keys[] = {"name", "machine", "seconds", "inputs", "outputs", NULL};

typedef struct {
    uint64_t hash;
    const char *name;
} hashed_name;

typedef struct {
    ratio_book *book;
    const yaml_node **machine_nodes, **recipe_nodes; // growable arrays
    hashed_name *item_names, *recipe_names;          // likewise
    reason *why;
} reader;

// The name's place in a list, at whose end it is added if it is new.
static int place_of(hashed_name **names, const char *name) {
    hashed_name sought = {loader_hash_name(name), name};
    int count = LENGTH(*names);
    for (int i = 0; i < count; i++) {
        if ((*names)[i].hash == sought.hash && text_same_name((*names)[i].name, name)) {
            return i;
        }
    }
    arrput(*names, sought);
    return count;
}

static int add_item(reader *in, const char *name) {
    int item = place_of(&in->item_names, name);
    if (item == LENGTH(in->book->items)) {
        arrput(in->book->items, arena_format(&in->book->pool, "%s", name));
    }
    return item;
}

// Appends what a list holds. Anything else counts as a list of one.
static void gather(const yaml_node ***nodes, const yaml_node *node) {
    if (node && node->kind != YAML_LIST) {
        arrput(*nodes, node);
        return;
    }
    for (int i = 0; node && i < node->count; i++) {
        if (node->items[i]->kind != YAML_EMPTY) {
            arrput(*nodes, node->items[i]);
        }
    }
}

static bool is_listed(const char *const *names, const char *name) {
    while (*names && !text_same_name(*names, name)) {
        names++;
    }
    return *names != NULL;
}

static bool refuse_unknown(const yaml_node *node, const char *noun, const char *const *known,
                           reason *why) {
    text_guess guess = {.typed = node->text};
    reason advice;
    reason_set(&advice, " The %ss are", noun);
    for (const char *const *name = known; *name; name++) {
        text_guess_offer(&guess, *name);
        text_append(advice.text, sizeof advice.text, " %s%s", *name, name[1] ? "," : ".");
    }
    return YAML_REFUSE(why, node, "Unknown %s %s.%s", noun, yaml_describe(node).text,
                       guess.best ? loader_suggest(guess.best).text : advice.text);
}

static bool check_keys(const yaml_node *map, const char *const *known, section_id section,
                       reason *why) {
    for (int i = 0; i < map->count; i++) {
        const yaml_node *key = map->keys[i];
        bool used = is_listed(known, key->text);
        if (!used && !loader_field(schema_sections[section].fields, key->text)) {
            return refuse_unknown(key, "key", known, why);
        }
        bool list = text_same_name(key->text, "inputs") || text_same_name(key->text, "outputs");
        if (used && !list && map->items[i]->blank) {
            return YAML_REFUSE(why, key, "%s has no value.", yaml_describe(key).text);
        }
    }
    return true;
}

// One line of text under any other key is a note, such as the game's name.
static bool check_sections(const yaml_node *file, reason *why) {
    for (int i = 0; file->kind == YAML_MAP && i < file->count; i++) {
        const yaml_node *key = file->keys[i];
        if (file->items[i]->count && !is_listed(file_keys, key->text) &&
            !loader_field(schema_file, key->text)) {
            return refuse_unknown(key, "key", file_keys, why);
        }
    }
    return true;
}

static bool check_name(const yaml_node *node, reason *why) {
    char printable[RATIO_MAX_NAME_BYTES + 1];
    text_printable(printable, sizeof printable, node->text);
    if (text_same_name(node->text, "")) {
        return YAML_REFUSE(why, node, "Expected a name, not %s.", yaml_describe(node).text);
    }
    return text_equal(printable, node->text) ||
           YAML_REFUSE(why, node, "A name has at most %d bytes, and no control characters.",
                       RATIO_MAX_NAME_BYTES);
}

static const char *read_name(reader *in, const yaml_node *node, const char *kind) {
    const yaml_node *name = node->kind == YAML_TEXT ? node : yaml_get(node, "name");
    if (!name) {
        yaml_explain(in->why, node, "This %s needs a name.", kind);
        return NULL;
    }
    return check_name(name, in->why) ? arena_format(&in->book->pool, "%s", name->text) : NULL;
}

typedef enum { ABOVE_ZERO, ZERO_OR_MORE } number_range;

// `out` keeps its value if there is no node.
static bool read_number(const yaml_node *node, const char *what, number_range range,
                        yaml_fraction *out, reason *why) {
    if (node && !yaml_number(node, out, why)) {
        return YAML_REFUSE(why, node, "%s: %s", what, why->text);
    }
    if (node && out->numerator < (range == ABOVE_ZERO)) {
        return YAML_REFUSE(why, node, "%s: Must be %s.", what,
                           range == ABOVE_ZERO ? "more than 0" : "0 or more");
    }
    return true;
}

static bool read_key(const yaml_node *map, const char *key, number_range range, yaml_fraction *out,
                     reason *why) {
    return read_number(yaml_get(map, key), key, range, out, why);
}

static bool read_count(const yaml_node *map, const char *key, int64_t *out, reason *why) {
    const yaml_node *node = yaml_get(map, key);
    return !node || (yaml_whole_number(node, out, why) && *out > 0) ||
           YAML_REFUSE(why, node, "%s: Must be a whole number from 1 up.", key);
}

static bool is_kind(const yaml_node *machine, const char *kind) {
    const yaml_node *node = yaml_get(machine, "kind");
    return node && text_same_name(node->text, kind);
}

static bool check_kind(const yaml_node *machine, reason *why) {
    const yaml_node *node = yaml_get(machine, "kind");
    const char *const *kinds =
        loader_field(schema_sections[SECTION_MACHINE].fields, "kind")->choices;
    return !node || is_listed(kinds, node->text) || refuse_unknown(node, "kind", kinds, why);
}

static bool read_machine(reader *in, const yaml_node *node) {
    ratio_book *book = in->book;
    ratio_machine machine = {
        .speed = {1, 1}, .batch = 1, .power = {0, 1}, .runs = LENGTH(book->machines)};
    int64_t period_ticks = USUAL_BELT_TICKS;
    if (node->kind == YAML_MAP && !check_keys(node, machine_keys, SECTION_MACHINE, in->why)) {
        return false;
    }
    machine.name = read_name(in, node, "machine");
    if (!machine.name || !read_key(node, "speed", ABOVE_ZERO, &machine.speed, in->why) ||
        !read_key(node, "power", ZERO_OR_MORE, &machine.power, in->why) ||
        !read_key(node, "productivity", ZERO_OR_MORE, &machine.productivity, in->why) ||
        !check_kind(node, in->why) || !read_count(node, "batch", &machine.batch, in->why) ||
        !read_count(node, "period_ticks", &period_ticks, in->why)) {
        return false;
    }
    if (ratio_find_machine(book, machine.name, NULL) != NO_ID) {
        return YAML_REFUSE(in->why, node, "Duplicate machine %s.", machine.name);
    }
    arrput(book->machines, machine);
    if (is_kind(node, "belt")) {
        arrput(book->belts, ((ratio_belt){machine.name, {TICKS_PER_MINUTE, period_ticks}}));
    }
    return true;
}

// `out` keeps its value if there is no node.
static bool read_machine_name(reader *in, const yaml_node *node, int *out) {
    if (node && !check_name(node, in->why)) {
        return false;
    }
    *out = node ? ratio_find_machine(in->book, node->text, in->why) : *out;
    return !node || *out != NO_ID ||
           YAML_REFUSE(in->why, node, "%s A recipe file must list every machine that it uses.",
                       in->why->text);
}

static bool read_amounts(reader *in, const yaml_node *map, bool given, ratio_recipe *recipe) {
    if (map && map->kind != YAML_MAP && (map->kind != YAML_LIST || map->count > 0)) {
        return YAML_REFUSE(in->why, map, "Expected items and amounts, as in {ore: 2}, not %s.",
                           yaml_describe(map).text);
    }
    for (int i = 0; map && i < map->count; i++) {
        const yaml_node *name = map->keys[i];
        if (!check_name(name, in->why)) {
            return false;
        }
        ratio_amount *amount = ratio_recipe_amount(recipe, add_item(in, name->text));
        yaml_fraction *value = given ? &amount->given : &amount->taken;
        if (LENGTH(in->book->items) > RATIO_MAX_ITEMS ||
            LENGTH(recipe->amounts) > MAX_RECIPE_ITEMS) {
            return YAML_REFUSE(in->why, name,
                               "Too many items: the limit is %d in a recipe and %d in a file.",
                               MAX_RECIPE_ITEMS, RATIO_MAX_ITEMS);
        }
        if (!read_number(map->items[i], name->text, ZERO_OR_MORE, value, in->why)) {
            return false;
        }
    }
    return true;
}

static bool read_recipe(reader *in, const yaml_node *node) {
    ratio_book *book = in->book;
    if (node->kind != YAML_MAP) {
        return YAML_REFUSE(in->why, node, "A recipe needs keys and values, not %s.",
                           yaml_describe(node).text);
    }
    ratio_recipe recipe = {.machine = NO_ID};
    if (!check_keys(node, recipe_keys, SECTION_RECIPE, in->why)) {
        return false;
    }
    recipe.name = read_name(in, node, "recipe");
    if (!recipe.name || !read_machine_name(in, yaml_get(node, "machine"), &recipe.machine) ||
        !read_key(node, "seconds", ABOVE_ZERO, &recipe.seconds, in->why)) {
        return false;
    }
    if (recipe.machine == NO_ID || recipe.seconds.numerator == 0) {
        return YAML_REFUSE(in->why, node, "The recipe %s needs '%s'.", recipe.name,
                           recipe.machine == NO_ID ? "machine" : "seconds");
    }
    int earlier = LENGTH(in->recipe_names);
    if (place_of(&in->recipe_names, recipe.name) < earlier) {
        return YAML_REFUSE(in->why, node, "Duplicate recipe %s.", recipe.name);
    }
    assert(in->machine_nodes);
    bool read = read_amounts(in, yaml_get(node, "inputs"), false, &recipe) &&
                read_amounts(in, yaml_get(node, "outputs"), true, &recipe);
    if (read && !is_kind(in->machine_nodes[recipe.machine], "generator")) {
        arrput(book->recipes, recipe);
    } else {
        arrfree(recipe.amounts);
    }
    return read;
}

// `weight` may be NULL.
static bool read_raw(reader *in, const yaml_node *name, const yaml_node *weight) {
    if (!check_name(name, in->why)) {
        return false;
    }
    ratio_raw raw = {ratio_find_item(in->book, name->text, in->why), {1, 1}};
    if (raw.item == NO_ID) {
        return YAML_REFUSE(in->why, name, "raw: %s", in->why->text);
    }
    bool read = read_number(weight, name->text, ZERO_OR_MORE, &raw.weight, in->why);
    arrput(in->book->raws, raw);
    return read;
}

// Reads {ore: 1, water: 0}, [ore, coal] or [ore, {water: 0}].
static bool read_raws(reader *in, const yaml_node *list) {
    bool read = true;
    for (int i = 0; read && i < loader_list_length(list); i++) {
        const yaml_node *node = loader_list_item(list, i);
        read = node->kind == YAML_MAP || read_raw(in, node, NULL);
        for (int pair = 0; read && pair < node->count; pair++) {
            read = read_raw(in, node->keys[pair], node->items[pair]);
        }
    }
    return read;
}

static bool read_sections(reader *in, const yaml_node *file) {
    gather(&in->machine_nodes, yaml_get(file, "machine"));
    gather(&in->machine_nodes, yaml_get(file, "machines"));
    gather(&in->recipe_nodes, yaml_get(file, "recipe"));
    gather(&in->recipe_nodes, yaml_get(file, "recipes"));
    if (!in->recipe_nodes) {
        return YAML_REFUSE(in->why, file, "There are no recipes here. List them under 'recipe'.");
    }
    if (LENGTH(in->recipe_nodes) > RATIO_MAX_RECIPES || LENGTH(in->machine_nodes) > MAX_MACHINES) {
        return YAML_REFUSE(in->why, file, "Too long: the limit is %d recipes and %d machines.",
                           RATIO_MAX_RECIPES, MAX_MACHINES);
    }
    bool read = true;
    for (int i = 0; read && i < LENGTH(in->machine_nodes); i++) {
        read = read_machine(in, in->machine_nodes[i]);
    }
    for (int i = 0; read && i < LENGTH(in->machine_nodes); i++) {
        read = read_machine_name(in, yaml_get(in->machine_nodes[i], "runs"),
                                 &in->book->machines[i].runs);
    }
    for (int i = 0; read && i < LENGTH(in->recipe_nodes); i++) {
        read = read_recipe(in, in->recipe_nodes[i]);
    }
    return read && read_raws(in, yaml_get(file, "raw"));
}

bool ratio_book_read(ratio_book *book, const char *path, reason *why) {
    assert(!book->machines && why);
    char *text = file_read_text(path, YAML_MAX_BYTES, why);
    if (!text) {
        return false;
    }
    arena pool = {0};
    reader in = {.book = book, .why = why};
    const yaml_node *file = yaml_parse(&pool, path, text, why);
    bool read = file && check_sections(file, why) && read_sections(&in, file);
    arrfree(in.machine_nodes);
    arrfree(in.recipe_nodes);
    arrfree(in.item_names);
    arrfree(in.recipe_names);
    arena_free(&pool);
    free(text);
    return read;
}
