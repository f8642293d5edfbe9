// What the steps of the generator share. "Old" is how the pattern has a thing.
#pragma once

#include "base/array.h"
#include "base/text.h"
#include "content/draft.h"
#include "content/loader.h"

typedef struct {
    const char *from, *to;
} word_swap;

// One tier of the new ladder. It has the prices and the orbit of the old tier of its number.
typedef struct {
    int source;             // the old tier whose jar, ingredient and plots it takes, from 0
    const yaml_node *chain; // what the lore says of those, or NULL
    item_id shipped;        // for its recipes, in place of any ingredient that now comes later
    rule_id second_rule;    // or NO_ID
} rung;

typedef struct {
    const loader *load;
    const content *data;
    const yaml_node *lore; // the packs' `generator` section
    arena pool;
    uint64_t seed;
    int64_t rolls;
    yaml_node *pack;

    rung rungs[CONTENT_MAX_TIERS];
    int moved_to[CONTENT_MAX_TIERS];     // by old tier, its rung
    item_id stand_in[CONTENT_MAX_ITEMS]; // by good, the one that takes its part in the markets
    const char *place_names[CONTENT_MAX_PLACES];
    const char **system_names;
    int *needed_at;     // by machine, the first tier whose ready-made line has one, or 0
    word_swap *renamed; // places and systems; a growable array
} maker;

// The steps, in order.
void ladder_shuffle(maker *make);
void space_name(maker *make);
void ground_pair_rules(maker *make);
void space_write(maker *make);
void ladder_write(maker *make);

// The rung whose world stands where this old place did, or NO_ID.
int ladder_rung_at(const maker *make, place_id place);
// The good that a rung's recipes and layouts take in place of this one.
item_id ladder_shipped(const maker *make, int at, item_id item);
// The new tier of something that came with a rung's source, and had this one.
int ladder_moved_tier(const maker *make, int at, int tier);
// Has a machine open no later than this tier.
void ladder_need_machine(maker *make, machine_id machine, int tier);
// The plots for the world in this old place's part, or NULL.
yaml_node *ground_write(maker *make, place_id place);

// Chance. Compilers differ in the order of a call's arguments, so roll once in a statement.

int maker_roll(maker *make, int count); // from 0
int maker_roll_between(maker *make, int low, int high);
int *maker_roll_order(maker *make, int count); // the numbers from 0, shuffled

// Hands out a list of the lore in a random order, each entry once.
typedef struct {
    const yaml_node *list;
    const int *order;
    int dealt;
} deck;
deck deck_of(maker *make, const yaml_node *map, const char *key);
const yaml_node *deck_deal(deck *cards); // NULL once it runs out
const yaml_node *maker_pick(maker *make, const yaml_node *map,
                            const char *key); // likewise, if empty

// Writing.

static inline const char *text_of(const yaml_node *node) {
    return node ? node->text : "";
}

yaml_node *maker_new_map(maker *make);
yaml_node *maker_add_entry(maker *make, yaml_node *parent, const char *list, const char *name);
void maker_add_to(maker *make, yaml_node *parent, const char *list, const yaml_node *item);
void maker_put(maker *make, yaml_node *map, const char *key, const yaml_node *value);
void maker_put_text(maker *make, yaml_node *map, const char *key, const char *text);
void maker_put_number(maker *make, yaml_node *map, const char *key, int64_t number);
const yaml_node *maker_text_node(maker *make, const char *text);

// What the packs gave an old entry under a key, or NULL.
const yaml_node *maker_old_value(const maker *make, section_id section, int index, const char *key);
// All that they gave it, but for the keys in a list that ends in NULL.
yaml_node *maker_old_entry(maker *make, section_id section, int index, const char *const *but);

// With whole words swapped, in one pass. `swaps` is a growable array.
const char *maker_reword(maker *make, const char *text, const word_swap *swaps);
const yaml_node *maker_reword_tree(maker *make, const yaml_node *node, const word_swap *swaps);
