// The first step: find every entry in every file, and pair those that a later pack overrides.
#include "base/text.h"
#include "content/loader.h"

enum { KEY_SIZE = 32 };

typedef struct {
    int pack;
    system_id system;
    body_id body;
    bool nested;
} scope;

// Copies the next spelling out of "moon|moons".
static bool next_spelling(const char **keys, char out[KEY_SIZE]) {
    size_t length = 0;
    for (; (*keys)[length] && (*keys)[length] != '|'; length++) {
        assert(length + 1 < KEY_SIZE);
        out[length] = (*keys)[length];
    }
    out[length] = '\0';
    *keys += length + ((*keys)[length] == '|');
    return length > 0;
}

const yaml_node *loader_value(const yaml_node *map, const char *keys) {
    const yaml_node *value = NULL;
    for (char key[KEY_SIZE]; !value && next_spelling(&keys, key);) {
        value = yaml_get(map, key);
    }
    return value;
}

// The last, since an event's `msg` is a field of its own as well as standing in for its name.
const field *loader_field(const field *fields, const char *typed) {
    const field *found = NULL;
    for (; fields->key; fields++) {
        const char *keys = fields->key;
        for (char key[KEY_SIZE]; next_spelling(&keys, key);) {
            found = text_same_name(key, typed) ? fields : found;
        }
    }
    return found;
}

static void report_unknown_key(loader *load, const field *fields, const yaml_node *key,
                               const char *noun) {
    text_guess guess = {.typed = key->text};
    reason advice = {" It takes"};
    for (const field *known = fields; known->key && !load->problems->dropped; known++) {
        const char *first = arena_text(&load->scratch, known->key, strcspn(known->key, "|"));
        text_guess_offer(&guess, first);
        text_append(advice.text, sizeof advice.text, " %s%s", first, known[1].key ? "," : ".");
    }
    if (text_same_name(key->text, "cargo") || text_same_name(key->text, "celestials")) {
        reason_set(&advice, " If this is a Stellar Magnate file, run starjar import on it.");
    } else if (guess.best) {
        advice = loader_suggest(guess.best);
    }
    REPORT(load, key, "Unknown key %s in this %s.%s", yaml_describe(key).text, noun, advice.text);
}

bool loader_check_keys(loader *load, const field *fields, const yaml_node *map, const char *noun) {
    if (map->kind != YAML_MAP) {
        REPORT(load, map, "This %s needs keys and values, not %s.", noun, yaml_describe(map).text);
        return false;
    }
    for (int i = 0; i < map->count; i++) {
        const field *known = loader_field(fields, map->keys[i]->text);
        const yaml_node *used = known ? loader_value(map, known->key) : NULL;
        if (!known) {
            report_unknown_key(load, fields, map->keys[i], noun);
        } else if (used && used != map->items[i] && map->items[i]->kind != YAML_EMPTY) {
            REPORT(load, map->keys[i], "Duplicate key '%s': another key here means the same.",
                   map->keys[i]->text);
        }
    }
    return true;
}

static bool check_name(loader *load, section_id section, const yaml_node *name) {
    char printable[CONTENT_MAX_NAME_BYTES + 1];
    text_printable(printable, sizeof printable, name->text);
    if (name->kind != YAML_TEXT || text_same_name(name->text, "")) {
        REPORT(load, name, "Expected a name, not %s.", yaml_describe(name).text);
        return false;
    }
    if (section == SECTION_NEWS) {
        return true; // its name may be its whole message, and is never shown
    }
    if (strlen(name->text) > CONTENT_MAX_NAME_BYTES ||
        loader_count_characters(name->text) > CONTENT_MAX_NAME_CHARACTERS) {
        REPORT(load, name, "This name is too long: the limit is %d characters and %d bytes.",
               CONTENT_MAX_NAME_CHARACTERS, CONTENT_MAX_NAME_BYTES);
    } else if (!text_equal(printable, name->text)) {
        REPORT(load, name, "A name can't hold line breaks or control characters.");
    }
    return true;
}

static int add_entry(loader *load, section_id section, const char *name, const yaml_node *node,
                     scope where) {
    const section_schema *schema = &schema_sections[section];
    if (LENGTH(load->entries[section]) == schema->limit) {
        if (!load->full[section]) {
            REPORT(load, node, "One %s too many: the limit is %d in all.", schema->noun,
                   schema->limit);
        }
        load->full[section] = true;
        load->incomplete = true;
        return NO_ID;
    }
    entry added = {name, node, NULL, where.pack, NO_ID, where.system, where.body};
    added.name_hash = loader_hash_name(name);
    arrput(load->entries[section], added);
    return LENGTH(load->entries[section]) - 1;
}

// Two systems of one pack may each list a commodity. At one price it is one commodity; otherwise
// the second is told apart by its system's possessive.
static int find_commodity(loader *load, const yaml_node *map, const char **name, scope where) {
    int found = loader_find(load, SECTION_ITEM, NO_ID, *name);
    entry *earlier = found == NO_ID ? NULL : &load->entries[SECTION_ITEM][found];
    if (!earlier || earlier->last_pack != where.pack || where.system == NO_ID ||
        earlier->system == NO_ID || earlier->system == where.system) {
        return found;
    }
    const yaml_node *price = yaml_get(map, "mean_price");
    if (!price || text_equal(price->text, entry_blame(earlier, "mean_price")->text)) {
        earlier->last_pack = NO_ID;
        return found;
    }
    const entry *system = &load->entries[SECTION_SYSTEM][where.system];
    *name = loader_with_possessive(load, entry_blame(system, "possessive")->text,
                                   yaml_get(map, "name"), *name);
    return loader_find(load, SECTION_ITEM, NO_ID, *name);
}

static void gather_sections(loader *load, const field *fields, const yaml_node *map, scope where);

static void add_layer(loader *load, section_id section, int index, const yaml_node *node,
                      const yaml_node *name, scope where) {
    entry *found = &load->entries[section][index];
    if (found->last_pack == where.pack && section < SECTION_CAREER) {
        file_place earlier = found->name_node->place;
        REPORT(load, name, "Duplicate %s %s: it is already at %s:%d.",
               schema_sections[section].noun, yaml_describe(name).text, earlier.path, earlier.line);
    }
    found->last_pack = where.pack;
    found->name_node = name;
    found->system =
        found->system == NO_ID && section == SECTION_ITEM ? where.system : found->system;
    arrput(found->layers, node);

    where.nested = true;
    where.system = section == SECTION_SYSTEM ? index : where.system;
    where.body = section == SECTION_BODY ? index : where.body;
    gather_sections(load, schema_sections[section].fields, node, where);
}

// A pack may give the plots of one of its own locations in a later file, whatever their system.
static bool add_plots(loader *load, const yaml_node *node, const yaml_node *name, scope where) {
    const yaml_node *plots = node->kind == YAML_MAP ? loader_value(node, "plot|plots") : NULL;
    if (!plots || node->count != 2 || where.nested) {
        return false;
    }
    int index = loader_find(load, SECTION_PLACE, where.system, name->text);
    index = index == NO_ID ? loader_find(load, SECTION_PLACE, NO_ID, name->text) : index;
    entry *place = index == NO_ID ? NULL : &load->entries[SECTION_PLACE][index];
    if (!place || place->last_pack != where.pack) {
        return false;
    }
    const yaml_node *earlier = loader_value(arrlast(place->layers), "plot|plots");
    if (earlier) {
        REPORT(load, name, "Duplicate plots for %s: it has some already, at %s:%d.",
               yaml_describe(name).text, earlier->place.path, earlier->place.line);
    }
    arrput(place->layers, node);
    return true;
}

static void gather_entry(loader *load, section_id section, const yaml_node *node, scope where) {
    const section_schema *schema = &schema_sections[section];
    if (load->full[section]) {
        return;
    }
    bool rules = section >= SECTION_CAREER;
    bool bare_name = node->kind == YAML_TEXT && !rules;
    if (!bare_name && !loader_check_keys(load, schema->fields, node, schema->noun)) {
        return;
    }
    const yaml_node *name = rules || bare_name ? node : loader_value(node, schema->fields[0].key);
    if (!name) {
        REPORT(load, node, "This %s needs a %s.", schema->noun,
               section == SECTION_NEWS ? "msg" : "name");
        return;
    }
    if (!rules && !check_name(load, section, name)) {
        return;
    }
    if (section == SECTION_PLACE && add_plots(load, node, name, where)) {
        return;
    }
    const char *text = name->text;
    bool per_system = section == SECTION_BODY || section == SECTION_PLACE;
    int index = section == SECTION_ITEM
                    ? find_commodity(load, node, &text, where)
                    : loader_find(load, section, per_system ? where.system : NO_ID, text);
    index = index == NO_ID ? add_entry(load, section, text, name, where) : index;
    if (index != NO_ID) {
        add_layer(load, section, index, node, name, where);
    }
}

// What belongs in a system but stands outside one goes to the file's first, or else the game's.
static system_id system_of_file(const loader *load, const yaml_node *file) {
    const yaml_node *systems = loader_value(file, "system|systems");
    const yaml_node *name =
        loader_list_length(systems) ? yaml_get(loader_list_item(systems, 0), "name") : NULL;
    system_id named = name ? loader_find(load, SECTION_SYSTEM, NO_ID, name->text) : NO_ID;
    return named == NO_ID ? 0 : named;
}

static void gather_sections(loader *load, const field *fields, const yaml_node *map, scope where) {
    for (; fields->key; fields++) {
        const yaml_node *list =
            fields->type == FIELD_SECTION ? loader_value(map, fields->key) : NULL;
        scope inner = where;
        if (list && !where.nested &&
            (fields->section == SECTION_BODY || fields->section == SECTION_PLACE ||
             fields->section == SECTION_BANK)) {
            inner.system = system_of_file(load, map);
        }
        for (int i = 0; i < loader_list_length(list) && !load->problems->dropped; i++) {
            if (loader_list_item(list, i)->kind != YAML_EMPTY) {
                gather_entry(load, fields->section, loader_list_item(list, i), inner);
            }
        }
    }
}

static void imply(loader *load, section_id section, const yaml_node *name, const entry *by) {
    scope where = {by->last_pack, section == SECTION_BODY ? by->system : NO_ID, NO_ID};
    if (loader_find(load, section, where.system, name->text) == NO_ID &&
        check_name(load, section, name) &&
        add_entry(load, section, name->text, name, where) != NO_ID) {
        arrlast(load->entries[section]).implied = true;
    }
}

// A location that names no place gets one of its own, and any may orbit the system's star.
static void imply_bodies(loader *load) {
    for (int i = 0; i < LENGTH(load->entries[SECTION_PLACE]); i++) {
        const entry *location = &load->entries[SECTION_PLACE][i];
        const yaml_node *place = entry_value(location, "place");
        if (!place && location->body == NO_ID) {
            imply(load, SECTION_BODY, location->name_node, location);
        } else if (place &&
                   loader_find(load, SECTION_SYSTEM, NO_ID, place->text) == location->system) {
            imply(load, SECTION_BODY, place, location);
        }
    }
}

// What a recipe makes need not be listed, unless its name looks like a slip for one that is.
static void imply_products(loader *load) {
    int listed = LENGTH(load->entries[SECTION_ITEM]);
    for (int i = 0; i < LENGTH(load->entries[SECTION_RECIPE]) && !load->incomplete; i++) {
        const entry *recipe = &load->entries[SECTION_RECIPE][i];
        const yaml_node *outputs = entry_blame(recipe, "outputs");
        int count = outputs->kind == YAML_MAP ? MIN(outputs->count, CONTENT_MAX_RECIPE_ITEMS) : 0;
        for (int output = 0; output < count; output++) {
            text_guess guess = {.typed = outputs->keys[output]->text};
            bool known = loader_find(load, SECTION_ITEM, NO_ID, guess.typed) != NO_ID;
            for (int item = 0; item < listed && !known; item++) {
                text_guess_offer(&guess, load->entries[SECTION_ITEM][item].name);
            }
            if (!guess.best) {
                imply(load, SECTION_ITEM, outputs->keys[output], recipe);
            }
        }
    }
}

static void forget_section(loader *load, section_id section) {
    for (int i = 0; i < LENGTH(load->entries[section]); i++) {
        arrfree(load->entries[section][i].layers);
    }
    arrfree(load->entries[section]);
}

// Their goods stay, and belong to no system.
static void forget_systems(loader *load) {
    load->systems_replaced = true;
    forget_section(load, SECTION_SYSTEM);
    forget_section(load, SECTION_BODY);
    forget_section(load, SECTION_PLACE);
    forget_section(load, SECTION_BANK);
    for (int i = 0; i < LENGTH(load->entries[SECTION_ITEM]); i++) {
        load->entries[SECTION_ITEM][i].system = NO_ID;
    }
}

static void forget_replaced(loader *load, const yaml_node *list) {
    for (int i = 0; i < loader_list_length(list); i++) {
        const yaml_node *word = loader_list_item(list, i);
        if (text_same_name(word->text, "systems")) {
            forget_systems(load);
        } else if (text_same_name(word->text, "tiers")) {
            forget_section(load, SECTION_TIER);
        } else if (text_same_name(word->text, "goals")) {
            forget_section(load, SECTION_GOAL);
        } else if (text_same_name(word->text, "achievements")) {
            forget_section(load, SECTION_ACHIEVEMENT);
        } else {
            REPORT(load, word, "replaces: Expected systems, tiers, goals or achievements, not %s.",
                   yaml_describe(word).text);
        }
    }
}

static void gather_file(loader *load, const yaml_node *file, int pack) {
    arrput(load->files, file);
    load->incomplete |= !file;
    if (file && file->kind != YAML_EMPTY && loader_check_keys(load, schema_file, file, "file")) {
        forget_replaced(load, yaml_get(file, "replaces"));
        gather_sections(load, schema_file, file, (scope){pack, NO_ID, NO_ID});
    }
}

void loader_gather(loader *load, const yaml_node *draft) {
    const content_source *sources = load->data->sources;
    int pack = 0;
    for (int i = 0; i < load->data->source_count; i++) {
        pack += i > 0 && !text_equal(sources[i].pack, sources[i - 1].pack);
        gather_file(
            load, yaml_parse_all(&load->scratch, sources[i].path, sources[i].text, load->problems),
            pack);
    }
    if (draft) {
        gather_file(load, draft, pack + 1);
    }
    imply_bodies(load);
    imply_products(load);
}
