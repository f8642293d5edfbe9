#include "generator/maker.h"

#include "base/hash.h"

int maker_roll(maker *make, int count) {
    uint64_t drawn = random_at(make->seed, hash_text(0, "star system"), 0, make->rolls++);
    return (int)(drawn % (uint64_t)count);
}

int maker_roll_between(maker *make, int low, int high) {
    return low + maker_roll(make, high - low + 1);
}

int *maker_roll_order(maker *make, int count) {
    int *order = ARENA_ARRAY(&make->pool, int, count);
    for (int i = 0; i < count; i++) {
        int other = maker_roll(make, i + 1);
        order[i] = order[other];
        order[other] = i;
    }
    return order;
}

deck deck_of(maker *make, const yaml_node *map, const char *key) {
    const yaml_node *list = yaml_get(map, key);
    return (deck){list, maker_roll_order(make, loader_list_length(list))};
}

const yaml_node *deck_deal(deck *cards) {
    return cards->dealt < loader_list_length(cards->list)
               ? loader_list_item(cards->list, cards->order[cards->dealt++])
               : NULL;
}

const yaml_node *maker_pick(maker *make, const yaml_node *map, const char *key) {
    deck cards = deck_of(make, map, key);
    return deck_deal(&cards);
}

yaml_node *maker_new_map(maker *make) {
    return draft_new(&make->pool, YAML_MAP, (file_place){0});
}

const yaml_node *maker_text_node(maker *make, const char *text) {
    return draft_text(&make->pool, (file_place){0}, "%s", text);
}

void maker_add_to(maker *make, yaml_node *parent, const char *list, const yaml_node *item) {
    draft_append(&make->pool, draft_child(&make->pool, parent, list, YAML_LIST), item);
}

yaml_node *maker_add_entry(maker *make, yaml_node *parent, const char *list, const char *name) {
    yaml_node *added = maker_new_map(make);
    maker_put_text(make, added, "name", name);
    maker_add_to(make, parent, list, added);
    return added;
}

void maker_put(maker *make, yaml_node *map, const char *key, const yaml_node *value) {
    draft_set(&make->pool, map, key, value);
}

void maker_put_text(maker *make, yaml_node *map, const char *key, const char *text) {
    maker_put(make, map, key, *text ? maker_text_node(make, text) : NULL);
}

void maker_put_number(maker *make, yaml_node *map, const char *key, int64_t number) {
    maker_put(make, map, key, draft_text(&make->pool, (file_place){0}, "%" PRId64, number));
}

const yaml_node *maker_old_value(const maker *make, section_id section, int index,
                                 const char *key) {
    return entry_value(&make->load->entries[section][index], key);
}

yaml_node *maker_old_entry(maker *make, section_id section, int index, const char *const *but) {
    yaml_node *copy = maker_new_map(make);
    for (const field *known = schema_sections[section].fields; known->key; known++) {
        const char *key = arena_text(&make->pool, known->key, strcspn(known->key, "|"));
        bool wanted = true;
        for (const char *const *left_out = but; left_out && *left_out; left_out++) {
            wanted &= !text_equal(*left_out, key);
        }
        maker_put(make, copy, key,
                  wanted ? maker_old_value(make, section, index, known->key) : NULL);
    }
    return copy;
}

static bool is_letter(char c) {
    return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
}

static const word_swap *longest_swap_at(const char *text, const word_swap *swaps) {
    const word_swap *best = NULL;
    EACH(swap, swaps) {
        size_t length = strlen(swap->from);
        if (length > (best ? strlen(best->from) : 0) && text_starts_with(text, swap->from) &&
            !is_letter(text[length])) {
            best = swap;
        }
    }
    return best;
}

const char *maker_reword(maker *make, const char *text, const word_swap *swaps) {
    const char *done = "", *rest = text;
    for (const char *at = text; *at;) {
        const word_swap *swap = at > text && is_letter(at[-1]) ? NULL : longest_swap_at(at, swaps);
        if (swap) {
            done = arena_format(&make->pool, "%s%.*s%s", done, (int)(at - rest), rest, swap->to);
            rest = at += strlen(swap->from);
        } else {
            at++;
        }
    }
    return rest == text ? text : arena_format(&make->pool, "%s%s", done, rest);
}

const yaml_node *maker_reword_tree(maker *make, const yaml_node *node, const word_swap *swaps) {
    if (!node || node->kind == YAML_EMPTY) {
        return NULL;
    }
    if (node->kind == YAML_TEXT) {
        return maker_text_node(make, maker_reword(make, node->text, swaps));
    }
    yaml_node *copy = draft_new(&make->pool, node->kind, node->place);
    for (int i = 0; i < node->count; i++) {
        const yaml_node *value = maker_reword_tree(make, node->items[i], swaps);
        if (node->kind == YAML_MAP) {
            maker_put(make, copy, maker_reword(make, node->keys[i]->text, swaps), value);
        } else if (value) {
            draft_append(&make->pool, copy, value);
        }
    }
    return copy;
}
