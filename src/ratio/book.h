// The recipes that the calculator works from: the game's, or any other game's in a YAML file.
// Every list is a growable array, and they refer to each other by index.
#pragma once

#include "content/content.h"
#include "content/yaml.h"

enum { RATIO_MAX_RECIPES = 2000, RATIO_MAX_ITEMS = 4000, RATIO_MAX_NAME_BYTES = 200 };

// What one craft does with one item. A catalyst is both taken and given.
typedef struct {
    int item;
    yaml_fraction taken, given;
    bool primed; // a machine starts with some
} ratio_amount;

// What a recipe's figures assume of its world's rules. Each is zeroed where it doesn't apply.
typedef struct {
    const char *note;     // all of it, in sentences
    int yield;            // percent
    int beds, coolers;    // beside each machine, for that yield
    int tiles;            // that its foam lasts
    yaml_fraction season; // the share of the time in which it works
} ratio_terms;

typedef struct {
    const char *name;
    int machine;
    yaml_fraction seconds; // at speed 1
    ratio_amount *amounts; // one for each item
    bool mines;            // what it gives counts as raw input
    ratio_terms terms;
} ratio_recipe;

typedef struct {
    const char *name;
    yaml_fraction speed;
    int64_t batch;       // crafts made at once
    yaml_fraction power; // drawn
    int runs;            // whose recipes it runs: its own index, or that of a plainer machine
    yaml_fraction productivity; // the share by which each gain is larger; may be left zeroed
} ratio_machine;

// An item that may be brought in, and how much one of it counts towards the raw input.
typedef struct {
    int item;
    yaml_fraction weight;
} ratio_raw;

typedef struct {
    const char *name;
    yaml_fraction per_minute;
} ratio_belt;

// A zeroed book is empty. Free it even if filling it fails.
typedef struct {
    const char **items;
    ratio_machine *machines;
    ratio_recipe *recipes;
    ratio_belt *belts;
    ratio_raw *raws;
    arena pool; // the names
} ratio_book;

// Nothing in the book points into `data`. Generators are left out, since they make nothing.
void ratio_book_add_content(ratio_book *book, const content *data);
// Once, after that: gives each recipe the yield and the season of its own world, or of `here` if it
// can run there. `here` may be NULL. `yield` is the percentage that beds and coolers are to reach.
void ratio_book_apply_rules(ratio_book *book, const content *data, const plot_rules *here,
                            int yield);
// Reads the `machine`, `recipe` and `raw` sections of a file, or of standard input for "-".
bool ratio_book_read(ratio_book *book, const char *path, reason *why);
void ratio_book_free(ratio_book *book);

// Names match as text_same_name says. Each gives NO_ID and a reason if there is no such thing.
int ratio_find_item(const ratio_book *book, const char *name, reason *why);
int ratio_find_machine(const ratio_book *book, const char *name, reason *why);
// Marks the recipes of this name, in which one * stands for any text. False if there are none.
bool ratio_mark_recipes(const ratio_book *book, const char *pattern, bool *marks, reason *why);

// For filling a book. Finds the item's amount, or adds an empty one.
ratio_amount *ratio_recipe_amount(ratio_recipe *recipe, int item);
