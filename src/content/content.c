#include "content/content.h"

#include "base/text.h"
#include "content/loader.h"
#include "content/sources.h"
#include "platform/paths.h"

static content *build(const content_source *sources, int count, problem_list *problems,
                      reason *why) {
    loader load;
    loader_run(&load, sources, count, NULL, problems);
    content *data = loader_finish(&load);
    if (problem_count(problems)) {
        problems_explain(problems, why);
        if (why && problem_count(problems) > 1) {
            text_append(why->text, sizeof why->text, " starjar lint lists them all.");
        }
        content_free(data);
        data = NULL;
    }
    problems_free(problems);
    return data;
}

content *content_from_sources(const content_source *sources, int count, reason *why) {
    return build(sources, count, &(problem_list){0}, why);
}

static content *load_from(const char *base, const char *const *packs, int pack_count, reason *why) {
    problem_list problems = {0};
    source_list sources = {0};
    sources_add_base(&sources, base, &problems);
    for (int i = 0; i < pack_count; i++) {
        sources_add_pack(&sources, packs[i], &problems);
    }
    content *data = build(sources.items, LENGTH(sources.items), &problems, why);
    sources_free(&sources);
    return data;
}

content *content_load(const char *const *packs, int pack_count, reason *why) {
    return load_from(CONTENT_BASE_FOLDER, packs, pack_count, why);
}

content *content_load_for_rules(int64_t version, reason *why) {
    file_path retired = path_format("content/" CONTENT_RETIRED "/%" PRId64, version);
    bool is_retired = file_is_folder(file_shipped(retired.text).text);
    return load_from(is_retired ? retired.text : CONTENT_BASE_FOLDER, NULL, 0, why);
}

content *content_renew(const content *old, const content_source *sources, int count, reason *why) {
    content *data = content_from_sources(sources, count, why);
    if (data && data->career.edition == old->career.edition) {
        return data;
    }
    content_free(data);
    content_source *mixed = NULL;
    for (int i = 0; i < old->source_count && source_is_base(&old->sources[i]); i++) {
        arrput(mixed, old->sources[i]);
    }
    for (int i = 0; i < count; i++) {
        if (!source_is_base(&sources[i])) {
            arrput(mixed, sources[i]);
        }
    }
    data = content_from_sources(mixed, LENGTH(mixed), why);
    arrfree(mixed);
    return data;
}

// Every record opens with its name.
static const char *name_at(const void *table, size_t record_size, int index) {
    return *(const char *const *)((const char *)table + (size_t)index * record_size);
}

static int32_t find(const void *table, size_t record_size, int count, const char *noun,
                    const char *name, reason *why) {
    for (int i = 0; i < count; i++) {
        if (text_same_name(name_at(table, record_size, i), name)) {
            return i;
        }
    }
    text_guess guess = {.typed = name};
    for (int i = 0; i < count && why; i++) {
        text_guess_offer(&guess, name_at(table, record_size, i));
    }
    reason_set(why, "No %s is called %s.%s", noun, name, loader_suggest(guess.best).text);
    return NO_ID;
}

item_id content_find_item(const content *data, const char *name, reason *why) {
    return find(data->items, sizeof *data->items, data->item_count, "good", name, why);
}

place_id content_find_place(const content *data, const char *name, reason *why) {
    return find(data->places, sizeof *data->places, data->place_count, "place", name, why);
}

machine_id content_find_machine(const content *data, const char *name, reason *why) {
    return find(data->machines, sizeof *data->machines, data->machine_count, "part", name, why);
}

recipe_id content_find_recipe(const content *data, const char *name, reason *why) {
    return find(data->recipes, sizeof *data->recipes, data->recipe_count, "recipe", name, why);
}

ship_type_id content_find_ship_type(const content *data, const char *name, reason *why) {
    return find(data->ship_types, sizeof *data->ship_types, data->ship_type_count, "ship", name,
                why);
}

bank_id content_find_bank(const content *data, const char *name, reason *why) {
    return find(data->banks, sizeof *data->banks, data->bank_count, "bank", name, why);
}

perk_id content_find_perk(const content *data, const char *name, reason *why) {
    return find(data->perks, sizeof *data->perks, data->perk_count, "perk", name, why);
}

research_id content_find_research(const content *data, const char *name, reason *why) {
    return find(data->research, sizeof *data->research, data->research_count, "research", name,
                why);
}

heirloom_id content_find_heirloom(const content *data, const char *name, reason *why) {
    return find(data->heirlooms, sizeof *data->heirlooms, data->heirloom_count, "heirloom", name,
                why);
}

handicap_id content_find_handicap(const content *data, const char *name, reason *why) {
    return find(data->handicaps, sizeof *data->handicaps, data->handicap_count, "handicap", name,
                why);
}

achievement_id content_find_achievement(const content *data, const char *name, reason *why) {
    return find(data->achievements, sizeof *data->achievements, data->achievement_count,
                "achievement", name, why);
}

rule_id content_find_rule(const content *data, const char *name, reason *why) {
    return find(data->rules, sizeof *data->rules, data->rule_count, "rule", name, why);
}

static bool lists(const item_count *counts, int count, item_id item) {
    for (int i = 0; i < count; i++) {
        if (counts[i].item == item) {
            return true;
        }
    }
    return false;
}

recipe_id content_recipe_for(const content *data, item_id item) {
    for (recipe_id id = 0; id < data->recipe_count; id++) {
        const recipe_def *recipe = &data->recipes[id];
        if (lists(recipe->outputs, recipe->output_count, item) &&
            !lists(recipe->inputs, recipe->input_count, item)) {
            return id;
        }
    }
    return NO_ID;
}

bool content_filter_matches(const content *data, item_filter filter, item_id item) {
    if (filter.item != NO_ID) {
        return filter.item == item;
    }
    category_id category = data->items[item].category;
    while (category != NO_ID && category != filter.category) {
        category = data->categories[category].parent;
    }
    return category != NO_ID;
}
