// The second step: read each field as the schema says, and check its range.
#include "base/format.h"
#include "base/text.h"
#include "content/loader.h"

enum { USUAL_WEIGHT = 5 };

typedef struct {
    loader *load;
    const field *what;
    const entry *from;
    char *record;
} reading;

static const char *key_of(const reading *in) {
    return arena_text(&in->load->scratch, in->what->key, strcspn(in->what->key, "|"));
}

static void store_number(const reading *in, money value) {
    void *target = in->record + in->what->offset;
    if (in->what->size == sizeof(bool)) {
        *(bool *)target = value;
    } else if (in->what->size == sizeof(int32_t)) {
        *(int32_t *)target = (int32_t)value;
    } else if (in->what->size == sizeof(int64_t)) {
        *(int64_t *)target = (int64_t)value;
    } else {
        *(money *)target = value;
    }
}

static void store_pointer(const reading *in, const void *pointer) {
    memcpy(in->record + in->what->offset, &pointer, sizeof pointer);
}

static int32_t *second_value(const reading *in) {
    return (int32_t *)(in->record + in->what->second_offset);
}

// Runs of white space become one space or, in a story where they hold one, one line break.
static char *tidy_spaces(arena *pool, const char *text, bool story) {
    char *tidy = arena_zeroed(pool, strlen(text) + 2, 1);
    char *end = tidy;
    while (*text) {
        size_t run = (unsigned char)*text > ' ' ? 0 : strspn(text, " \t\n");
        *end++ = !run ? *text : story && memchr(text, '\n', run) ? '\n' : ' ';
        text += MAX(run, 1);
    }
    *end = story ? '\n' : '\0';
    return tidy;
}

static bool is_printable(loader *load, const char *text) {
    char *line = tidy_spaces(&load->scratch, text, false);
    size_t size = strlen(line) + 1;
    char *printable = arena_zeroed(&load->scratch, size, 1);
    text_printable(printable, size, line);
    return text_equal(printable, line);
}

static void read_text(const reading *in, const yaml_node *node) {
    field_type type = in->what->type;
    const char *text = tidy_spaces(in->load->kept, node->text, type == FIELD_STORY);
    if (node->kind != YAML_TEXT) {
        REPORT(in->load, node, "%s: Expected text, not %s.", key_of(in), yaml_describe(node).text);
    } else if (loader_count_characters(text) > in->what->high) {
        REPORT(in->load, node, "%s: Too long: the limit is %" PRId64 " characters.", key_of(in),
               (int64_t)in->what->high);
    } else if (!is_printable(in->load, text)) {
        REPORT(in->load, node, "%s: Text can't hold control characters.", key_of(in));
    } else {
        store_pointer(in, text);
        arrput(in->load->texts, ((prose){node, type == FIELD_PROPER_TEXT}));
    }
}

static formatted format_bound(money bound, int64_t scale) {
    formatted text = format_digits(bound / scale);
    if (bound % scale) {
        text_append(text.text, sizeof text.text, ".%" PRId64,
                    (int64_t)(bound % scale * 10 / scale));
    }
    return text;
}

static bool parse_number(const reading *in, const yaml_node *node, money *out) {
    const field *what = in->what;
    int64_t scale = MAX(what->scale, 1);
    money scaled = 0;
    reason why;
    // At a scale of 1 the field is dollars, where 1,000 is no more in doubt than for any count.
    bool read = scale == 1 && yaml_money(node, &scaled, &why);
    bool negative = scaled < 0;
    yaml_fraction value;
    if (!read && what->type == FIELD_DECIMAL && yaml_number(node, &value, &why)) {
        read = true;
        negative = value.numerator < 0;
        scaled = ((money)value.numerator * scale + value.denominator / 2) / value.denominator;
    }
    if (!read) {
        REPORT(in->load, node, "%s: %s", key_of(in), why.text);
        return false;
    }
    if (scaled < what->low || scaled > what->high || (negative && what->low >= 0)) {
        REPORT(in->load, node, "%s: Must be from %s to %s, not %s.", key_of(in),
               format_bound(what->low, scale).text, format_bound(what->high, scale).text,
               node->text);
        return false;
    }
    *out = scaled;
    return true;
}

static void read_number(const reading *in, const yaml_node *node) {
    money value = 0;
    if (parse_number(in, node, &value)) {
        store_number(in, value);
    }
}

static void read_fraction(const reading *in, const yaml_node *node) {
    yaml_fraction value;
    reason why;
    if (!yaml_number(node, &value, &why)) {
        REPORT(in->load, node, "%s: %s", key_of(in), why.text);
    } else if (value.numerator < in->what->low ||
               MAX(value.numerator, value.denominator) > in->what->high) {
        REPORT(in->load, node, "%s: Must be above 0, and a ratio of numbers up to %" PRId64 ".",
               key_of(in), (int64_t)in->what->high);
    } else {
        store_number(in, value.numerator);
        *second_value(in) = (int32_t)value.denominator;
    }
}

static void read_color(const reading *in, const yaml_node *node) {
    const char *digits = node->text + (*node->text == '#');
    if (strlen(digits) == 6 && strspn(digits, "0123456789abcdefABCDEF") == 6) {
        store_number(in, strtol(digits, NULL, 16));
    } else {
        REPORT(in->load, node, "%s: Expected six hex digits, such as C98A3C, not %s.", key_of(in),
               yaml_describe(node).text);
    }
}

static void read_choice(const reading *in, const yaml_node *node) {
    const char *const *choices = in->what->choices;
    for (int i = 0; choices[i]; i++) {
        if (!text_same_name(choices[i], node->text)) {
            continue;
        }
        if (in->what->type == FIELD_WORD) {
            store_pointer(in, choices[i]);
        } else {
            store_number(in, i);
        }
        return;
    }
    text_guess guess = {.typed = node->text};
    reason known = {" The choices are"};
    for (int i = 0; choices[i]; i++) {
        text_guess_offer(&guess, choices[i]);
        text_append(known.text, sizeof known.text, " %s%s", choices[i], choices[i + 1] ? "," : ".");
    }
    REPORT(in->load, node, "Unknown %s %s.%s", key_of(in), yaml_describe(node).text,
           guess.best ? loader_suggest(guess.best).text : known.text);
}

// Where two systems share a location's name, "Vega Gate" means Vega's, by name or possessive.
static int find_by_possessive(const loader *load, const char *name) {
    for (system_id id = 0; id < LENGTH(load->entries[SECTION_SYSTEM]); id++) {
        const entry *system = &load->entries[SECTION_SYSTEM][id];
        const char *owners[] = {entry_blame(system, "possessive")->text, system->name};
        for (int i = 0; i < COUNT_OF(owners); i++) {
            int found = text_starts_with(name, owners[i])
                            ? loader_find(load, SECTION_PLACE, id, name + strlen(owners[i]))
                            : NO_ID;
            if (found != NO_ID) {
                return found;
            }
        }
    }
    return NO_ID;
}

static int resolve(const reading *in, const yaml_node *node) {
    section_id section = in->what->section;
    int found = NO_ID;
    if (section == SECTION_PLACE && loader_find(in->load, section, NO_ID, node->text) == NO_ID) {
        found = find_by_possessive(in->load, node->text);
    }
    system_id within = section == SECTION_BODY ? in->from->system : NO_ID;
    return found != NO_ID ? found : loader_resolve(in->load, section, within, node);
}

static void read_reference(const reading *in, const yaml_node *node) {
    store_number(in, resolve(in, node));
}

static void read_references(const reading *in, const yaml_node *node) {
    int limit = schema_sections[in->what->section].limit;
    if (loader_list_length(node) > limit) {
        REPORT(in->load, node, "%s: Too many: the limit is %d.", key_of(in), limit);
        return;
    }
    int32_t *ids = ARENA_ARRAY(in->load->kept, int32_t, loader_list_length(node));
    int count = 0;
    for (int i = 0; i < loader_list_length(node); i++) {
        ids[count] = resolve(in, loader_list_item(node, i));
        count += ids[count] != NO_ID;
    }
    store_pointer(in, ids);
    *second_value(in) = count;
}

// Reads {a: 1, b: 2}, [{a: 1}, {b: 2}] or [a, b], and appends to a growable array.
static void read_amounts(const reading *in, const yaml_node *node, int32_t usual,
                         place_weight **amounts) {
    if (loader_list_length(node) > CONTENT_MAX_ITEMS) {
        REPORT(in->load, node, "%s: Too many: the limit is %d.", key_of(in), CONTENT_MAX_ITEMS);
        return;
    }
    for (int i = 0; i < loader_list_length(node); i++) {
        const yaml_node *item = loader_list_item(node, i);
        bool map = item->kind == YAML_MAP;
        for (int pair = 0; pair < (map ? item->count : 1); pair++) {
            const yaml_node *name = map ? item->keys[pair] : item;
            item_filter goods = {NO_ID, NO_ID};
            if (in->what->type == FIELD_CONSUMPTION) {
                goods = loader_resolve_goods(in->load, name);
            } else {
                goods.item = loader_resolve(in->load, SECTION_ITEM, NO_ID, name);
            }
            money amount = usual;
            if (map) {
                parse_number(in, item->items[pair], &amount);
            }
            arrput(*amounts, ((place_weight){goods, (int32_t)amount}));
        }
    }
}

static void read_weights(const reading *in, const yaml_node *node) {
    place_weight *given = NULL;
    read_amounts(in, node, USUAL_WEIGHT, &given);
    int count = *second_value(in);
    place_weight *merged = ARENA_ARRAY(in->load->kept, place_weight, count + LENGTH(given));
    if (count) {
        memcpy(merged, *(void **)(in->record + in->what->offset), (size_t)count * sizeof *merged);
    }
    for (int i = 0; i < LENGTH(given); i++) {
        int at = 0;
        while (at < count && memcmp(&merged[at].goods, &given[i].goods, sizeof(item_filter)) != 0) {
            at++;
        }
        merged[at] = given[i];
        count += at == count;
        if (!given[i].weight) { // 0 takes it off the list
            count--;
            memmove(&merged[at], &merged[at + 1], (size_t)(count - at) * sizeof *merged);
        }
    }
    arrfree(given);
    store_pointer(in, merged);
    *second_value(in) = count;
}

static void read_counts(const reading *in, const yaml_node *node) {
    place_weight *given = NULL;
    read_amounts(in, node, 1, &given);
    if (LENGTH(given) > CONTENT_MAX_RECIPE_ITEMS) {
        REPORT(in->load, node, "%s: Too many: the limit is %d.", key_of(in),
               CONTENT_MAX_RECIPE_ITEMS);
    }
    item_count *counts = (item_count *)(in->record + in->what->offset);
    *second_value(in) = MIN(LENGTH(given), CONTENT_MAX_RECIPE_ITEMS);
    for (int i = 0; i < MIN(LENGTH(given), CONTENT_MAX_RECIPE_ITEMS); i++) {
        counts[i] = (item_count){given[i].goods.item, given[i].weight};
        for (int earlier = 0; earlier < i; earlier++) {
            if (counts[i].item != NO_ID && counts[earlier].item == counts[i].item) {
                REPORT(in->load, node, "%s: A commodity is listed twice.", key_of(in));
            }
        }
    }
    arrfree(given);
}

static void read_part(const reading *in, const yaml_node *node, void *record) {
    entry part = {.name_node = node, .system = in->from->system};
    part.implied = !loader_check_keys(in->load, in->what->fields, node, key_of(in));
    arrput(part.layers, node);
    loader_read_record(in->load, in->what->fields, &part, key_of(in), record);
    arrfree(part.layers);
}

static void read_record(const reading *in, const yaml_node *node) {
    read_part(in, node, in->record + in->what->offset);
}

static void read_records(const reading *in, const yaml_node *node) {
    const field *what = in->what;
    int count = loader_list_length(node);
    if (count > what->high) {
        REPORT(in->load, node, "%s: Too many: the limit is %" PRId64 ".", key_of(in),
               (int64_t)what->high);
        count = 0;
    }
    char *records = arena_zeroed(in->load->kept, (size_t)count, what->record_size);
    for (int i = 0; i < count; i++) {
        read_part(in, loader_list_item(node, i), records + (size_t)i * what->record_size);
    }
    store_pointer(in, records);
    *second_value(in) = count;
}

static void (*const readers[FIELD_TYPE_COUNT])(const reading *, const yaml_node *) = {
    [FIELD_TEXT] = read_text,          [FIELD_PROPER_TEXT] = read_text,
    [FIELD_STORY] = read_text,         [FIELD_WHOLE] = read_number,
    [FIELD_DECIMAL] = read_number,     [FIELD_FRACTION] = read_fraction,
    [FIELD_COLOR] = read_color,        [FIELD_CHOICE] = read_choice,
    [FIELD_WORD] = read_choice,        [FIELD_REFERENCE] = read_reference,
    [FIELD_RECORD] = read_record,      [FIELD_REFERENCES] = read_references,
    [FIELD_PRODUCTION] = read_weights, [FIELD_CONSUMPTION] = read_weights,
    [FIELD_COUNTS] = read_counts,      [FIELD_RECORDS] = read_records,
};

static void read_fallback(const reading *in) {
    const field *what = in->what;
    if (readers[what->type] == read_text) {
        store_pointer(in, what->fallback ?: ""); // it is in no file, so the linter must not see it
    } else if (what->fallback && *what->fallback) {
        readers[what->type](in, &(yaml_node){YAML_TEXT, {"schema"}, what->fallback});
    } else if (what->type == FIELD_REFERENCE) {
        store_number(in, NO_ID);
    } else if (what->type == FIELD_WORD) {
        store_pointer(in, "");
    }
}

// Once a pack has replaced the systems, only the last word on a place need still be true.
static bool names_replaced_place(const reading *in, const yaml_node *value) {
    return in->load->systems_replaced && in->what->section == SECTION_PLACE &&
           value != entry_value(in->from, in->what->key);
}

void loader_read_record(loader *load, const field *fields, const entry *from, const char *noun,
                        void *record) {
    for (reading in = {load, fields, from, record}; in.what->key; in.what++) {
        field_type type = in.what->type;
        if (type == FIELD_NAME || type == FIELD_PROPER_NAME) {
            store_pointer(&in, tidy_spaces(load->kept, from->name ?: "", false));
            arrput(load->texts, ((prose){from->name_node, type == FIELD_PROPER_NAME}));
        }
        if (!readers[type]) {
            continue;
        }
        read_fallback(&in);
        bool settled = in.what->fallback || from->implied;
        for (int i = 0; i < LENGTH(from->layers) && !load->problems->dropped; i++) {
            const yaml_node *value = loader_value(from->layers[i], in.what->key);
            if (value && !names_replaced_place(&in, value)) {
                readers[type](&in, value);
                settled = true;
            }
        }
        if (!settled) {
            REPORT(load, from->name_node, "This %s needs '%s'.", noun, key_of(&in));
        }
    }
}

void loader_read_fields(loader *load) {
    for (section_id id = 0; id < SECTION_COUNT; id++) {
        for (int i = 0; i < LENGTH(load->entries[id]); i++) {
            loader_read_record(load, schema_sections[id].fields, &load->entries[id][i],
                               schema_sections[id].noun, loader_record(load, id, i));
        }
    }
}
