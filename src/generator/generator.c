#include "generator/generator.h"

#include "generator/maker.h"

// A later pack's keys take the place of an earlier one's.
static const yaml_node *read_lore(maker *make) {
    yaml_node *lore = maker_new_map(make);
    EACH(file, make->load->files) {
        const yaml_node *given = yaml_get(*file, "generator");
        for (int i = 0; given && given->kind == YAML_MAP && i < given->count; i++) {
            maker_put(make, lore, given->keys[i]->text, given->items[i]);
        }
    }
    return lore;
}

// The map in the pack that overrides an old entry.
static yaml_node *override_of(maker *make, const field *list, int index) {
    const char *key = arena_text(&make->pool, list->key, strcspn(list->key, "|"));
    if (list->section >= SECTION_CAREER) {
        return draft_child(&make->pool, make->pack, key, YAML_MAP);
    }
    const char *name = make->load->entries[list->section][index].name;
    return draft_find(yaml_get(make->pack, key), "name", name)
               ?: maker_add_entry(make, make->pack, key, name);
}

static const yaml_node *renamed_value(maker *make, const field *known, const yaml_node *value) {
    bool refers = known->type == FIELD_REFERENCE || known->type == FIELD_REFERENCES;
    if (refers && known->section == SECTION_PLACE) {
        yaml_node *names = draft_new(&make->pool, YAML_LIST, value->place);
        for (int i = 0; i < loader_list_length(value); i++) {
            const char *name = loader_list_item(value, i)->text;
            place_id place = loader_find(make->load, SECTION_PLACE, NO_ID, name);
            draft_append(&make->pool, names, maker_text_node(make, make->place_names[place]));
        }
        return known->type == FIELD_REFERENCE ? names->items[0] : names;
    }
    const char *text =
        known->type == FIELD_TEXT ? maker_reword(make, value->text, make->renamed) : NULL;
    bool changed = text && text != value->text && loader_count_characters(text) <= known->high;
    return changed ? maker_text_node(make, text) : NULL;
}

// Whatever outlasts the old systems, and speaks of their places, now speaks of the new ones.
static void rename_places_in(maker *make, const field *list) {
    for (int i = 0; i < LENGTH(make->load->entries[list->section]); i++) {
        for (const field *known = schema_sections[list->section].fields; known->key; known++) {
            const yaml_node *value = maker_old_value(make, list->section, i, known->key);
            value = value ? renamed_value(make, known, value) : NULL;
            if (value) {
                const char *key = arena_text(&make->pool, known->key, strcspn(known->key, "|"));
                maker_put(make, override_of(make, list, i), key, value);
            }
        }
    }
}

static bool is_replaced(section_id section) {
    return section == SECTION_SYSTEM || section == SECTION_BODY || section == SECTION_PLACE ||
           section == SECTION_BANK || section == SECTION_TIER || section == SECTION_GOAL;
}

static char *write_pack(maker *make) {
    make->lore = read_lore(make);
    make->pack = maker_new_map(make);
    maker_add_to(make, make->pack, "replaces", maker_text_node(make, "systems"));
    maker_add_to(make, make->pack, "replaces", maker_text_node(make, "tiers"));
    maker_add_to(make, make->pack, "replaces", maker_text_node(make, "goals"));
    ladder_shuffle(make);
    space_name(make);
    ground_pair_rules(make);
    space_write(make);
    ladder_write(make);
    for (const field *list = schema_file; list->key; list++) {
        if (list->type == FIELD_SECTION && !is_replaced(list->section)) {
            rename_places_in(make, list);
        }
    }

    long_text out = {0};
    long_text_print(&out, "# %s, the star system of seed %" PRIu64 ".\n", make->system_names[0],
                    make->seed);
    draft_write(make->pack, &out);
    return out.text;
}

char *generator_write(const content_source *sources, int count, uint64_t seed, reason *why) {
    problem_list problems = {0};
    loader load;
    loader_run(&load, sources, count, NULL, &problems);
    char *text = NULL;
    if (problem_count(&problems)) {
        problems_explain(&problems, why);
    } else if (!load.data->place_count) {
        reason_set(why, "These packs have no star system to take as a pattern.");
    } else {
        maker make = {&load, load.data, .seed = seed};
        text = write_pack(&make);
        arrfree(make.renamed);
        arena_free(&make.pool);
    }
    content_free(loader_finish(&load));
    problems_free(&problems);
    return text;
}
