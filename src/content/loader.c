#include "content/loader.h"

#include "base/hash.h"
#include "base/text.h"

typedef struct {
    content data; // first, so that content_free can find the pool
    arena pool;
} owned_content;

static void copy_sources(loader *load, const content_source *sources, int count) {
    content_source *copies = ARENA_ARRAY(load->kept, content_source, count);
    for (int i = 0; i < count; i++) {
        copies[i].pack = arena_format(load->kept, "%s", sources[i].pack);
        copies[i].path = arena_format(load->kept, "%s", sources[i].path);
        copies[i].text = arena_text(load->kept, sources[i].text, strlen(sources[i].text));
        load->data->hash = hash_text(load->data->hash, sources[i].text);
        if (!text_equal(sources[i].pack, CONTENT_RUN_PACK)) {
            load->data->lasting_hash = hash_text(load->data->lasting_hash, sources[i].text);
        }
    }
    load->data->sources = copies;
    load->data->source_count = count;
}

static void make_tables(loader *load) {
    for (section_id id = 0; id < SECTION_CAREER; id++) {
        const section_schema *section = &schema_sections[id];
        int count = LENGTH(load->entries[id]);
        void *table = arena_zeroed(load->kept, (size_t)count, section->record_size);
        memcpy((char *)load->data + section->offset, &table, sizeof table);
        memcpy((char *)load->data + section->count_offset, &count, sizeof count);
    }
}

void loader_run(loader *load, const content_source *sources, int count, const yaml_node *draft,
                problem_list *problems) {
    owned_content *owned = NEW(owned_content);
    *load = (loader){.data = &owned->data, .kept = &owned->pool, .problems = problems};
    load->incomplete = problem_count(problems) > 0;
    copy_sources(load, sources, count);
    loader_gather(load, draft);
    make_tables(load);
    loader_read_fields(load);
    if (problems->dropped) {
        load->incomplete = true; // reading stopped part of the way
        return;
    }
    loader_settle_ladder(load);
    loader_settle_goods(load);
    loader_settle_news(load);
    loader_settle_space(load);
    loader_settle_factory(load);
    loader_settle_rules(load);
    loader_settle_career(load);
    loader_settle_achievements(load);
    if (!problem_count(problems) && load->data->place_count) {
        loader_settle_trade(load);
        loader_settle_jumps(load);
    }
}

content *loader_finish(loader *load) {
    for (section_id id = 0; id < SECTION_COUNT; id++) {
        for (int i = 0; i < LENGTH(load->entries[id]); i++) {
            arrfree(load->entries[id][i].layers);
        }
        arrfree(load->entries[id]);
    }
    arrfree(load->files);
    arrfree(load->texts);
    arrfree(load->unknown_types);
    arena_free(&load->scratch);
    sine_table_fill(&load->data->sines);
    return load->data;
}

void content_free(content *data) {
    if (data) {
        arena_free(&((owned_content *)data)->pool);
        free(data);
    }
}

void *loader_record(const loader *load, section_id section, int index) {
    const section_schema *schema = &schema_sections[section];
    char *start = (char *)load->data + schema->offset;
    if (section < SECTION_CAREER) {
        memcpy(&start, start, sizeof(char *));
    }
    return start + (size_t)index * schema->record_size;
}

int loader_find(const loader *load, section_id section, system_id system, const char *name) {
    uint64_t hash = loader_hash_name(name);
    for (int i = 0; i < LENGTH(load->entries[section]); i++) {
        const entry *known = &load->entries[section][i];
        if (known->name_hash == hash && (system == NO_ID || known->system == system) &&
            text_same_name(known->name, name)) {
            return i;
        }
    }
    return NO_ID;
}

static void offer_names(const loader *load, section_id section, system_id system,
                        text_guess *guess) {
    // Guessing is slow, and past the limit nobody will read it.
    for (int i = 0; i < LENGTH(load->entries[section]) && !load->problems->dropped; i++) {
        const entry *known = &load->entries[section][i];
        if (system == NO_ID || known->system == system) {
            text_guess_offer(guess, known->name);
        }
    }
}

int loader_resolve(loader *load, section_id section, system_id system, const yaml_node *name) {
    const char *noun = schema_sections[section].noun;
    if (name->kind != YAML_TEXT) {
        REPORT(load, name, "Expected the name of a %s, not %s.", noun, yaml_describe(name).text);
        return NO_ID;
    }
    int found = loader_find(load, section, system, name->text);
    if (found != NO_ID || load->incomplete) {
        return found;
    }
    text_guess guess = {.typed = name->text};
    offer_names(load, section, system, &guess);
    const char *advice = "";
    if (section == SECTION_CATEGORY) {
        arrput(load->unknown_types, name);
        advice = " If it is new, list it under commodity_type.";
    }
    REPORT(load, name, "No %s%s is called %s.%s%s", noun, system == NO_ID ? "" : " in this system",
           yaml_describe(name).text, loader_suggest(guess.best).text, advice);
    return NO_ID;
}

item_filter loader_resolve_goods(loader *load, const yaml_node *name) {
    item_filter goods = {loader_find(load, SECTION_ITEM, NO_ID, name->text), NO_ID};
    if (goods.item == NO_ID) {
        goods.category = loader_find(load, SECTION_CATEGORY, NO_ID, name->text);
    }
    if (goods.item == NO_ID && goods.category == NO_ID && !load->incomplete) {
        text_guess guess = {.typed = name->text};
        offer_names(load, SECTION_ITEM, NO_ID, &guess);
        offer_names(load, SECTION_CATEGORY, NO_ID, &guess);
        REPORT(load, name, "No commodity or commodity type is called %s.%s",
               yaml_describe(name).text, loader_suggest(guess.best).text);
    }
    return goods;
}

const yaml_node *entry_value(const entry *from, const char *keys) {
    const yaml_node *value = NULL;
    for (int i = LENGTH(from->layers) - 1; i >= 0 && !value; i--) {
        value = loader_value(from->layers[i], keys);
    }
    return value;
}

const yaml_node *entry_blame(const entry *from, const char *keys) {
    const yaml_node *value = entry_value(from, keys);
    return value ? value : from->name_node;
}

int loader_list_length(const yaml_node *node) {
    return !node ? 0 : node->kind == YAML_LIST ? node->count : 1;
}

const yaml_node *loader_list_item(const yaml_node *node, int index) {
    return node->kind == YAML_LIST ? node->items[index] : node;
}

reason loader_suggest(const char *best) {
    reason words = {""};
    if (best) {
        reason_set(&words, " Did you mean %s?", best);
    }
    return words;
}

const char *loader_title(loader *load, const char *name) {
    char *title = arena_format(load->kept, "%s", name);
    for (char *mark = strchr(title, '_'); mark; mark = strchr(mark, '_')) {
        *mark = ' ';
    }
    if (*title >= 'a' && *title <= 'z') {
        *title = (char)(*title - 'a' + 'A');
    }
    return title;
}

int64_t loader_count_characters(const char *text) {
    int64_t count = 0;
    for (; *text; text++) {
        count += (*text & 0xC0) != 0x80;
    }
    return count;
}

const char *loader_with_possessive(loader *load, const char *possessive, const yaml_node *blamed,
                                   const char *name) {
    const char *whole = arena_format(load->kept, "%s %s", possessive, name);
    if (strlen(whole) > CONTENT_MAX_NAME_BYTES) {
        REPORT(load, blamed, "With its possessive, this name is over the limit of %d bytes.",
               CONTENT_MAX_NAME_BYTES);
    }
    return whole;
}

uint64_t loader_hash_name(const char *name) {
    char folded[CONTENT_MAX_NAME_BYTES];
    size_t length = 0;
    for (; *name && length < sizeof folded; name++) {
        folded[length] = (char)(*name | 0x20);
        length += *name != ' ' && *name != '_' && *name != '-' && *name != '\t';
    }
    return hash_bytes(0, folded, length);
}

int32_t loader_scatter(const char *name, int32_t salt, int32_t range) {
    return (int32_t)(hash_int(loader_hash_name(name), salt) % (uint64_t)range);
}

uint32_t loader_color(const char *name) {
    static const uint32_t palette[] = {0xE0A458, 0x7FB069, 0x5DA9E9, 0xE07A5F,
                                       0xB48EAD, 0x6FC2B8, 0xD9C55C, 0xA3ADBF};
    return palette[loader_scatter(name, 0, COUNT_OF(palette))];
}
