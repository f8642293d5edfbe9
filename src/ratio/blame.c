#include "ratio/blame.h"

#include "base/text.h"
#include "ratio/chain.h"

enum { MAX_RECIPES_NAMED = 4 };

// An ingredient that the item doesn't help to make is nearer to the cause. NO_ID if there is none.
static int deeper_item(const chain_index *index, const chain *ingredients, const bool *only) {
    chain products = chain_follow(index, ingredients->order[0], CHAIN_TO_PRODUCTS, only);
    int deeper = NO_ID;
    for (int i = 0; i < LENGTH(ingredients->order); i++) {
        if (!products.items[ingredients->order[i]]) {
            deeper = ingredients->order[i];
        }
    }
    chain_free(&products);
    return deeper;
}

// The unmakeable items that need only each other, starting with the one to name.
static chain find_loop(const chain_index *index, const bool *unmakeable, int wanted) {
    for (int item = wanted;;) {
        chain ingredients = chain_follow(index, item, CHAIN_TO_INGREDIENTS, unmakeable);
        item = deeper_item(index, &ingredients, unmakeable);
        if (item == NO_ID) {
            return ingredients;
        }
        chain_free(&ingredients);
    }
}

// The loop's item that `wanted` needs most directly.
static int entry_to(const chain_index *index, const chain *loop, const bool *unmakeable,
                    int wanted) {
    chain needs = chain_follow(index, wanted, CHAIN_TO_INGREDIENTS, unmakeable);
    int place = 0;
    while (!loop->items[needs.order[place]]) {
        place++;
    }
    int item = needs.order[place];
    chain_free(&needs);
    return item;
}

static bool gives_any(const ratio_recipe *recipe, const bool *items) {
    for (int i = 0; i < LENGTH(recipe->amounts); i++) {
        if (items[recipe->amounts[i].item] && recipe->amounts[i].given.numerator > 0) {
            return true;
        }
    }
    return false;
}

static reason name_recipes(const ratio_book *book, const bool *usable, const chain *loop) {
    reason names = {""};
    int count = 0;
    for (int r = 0; r < LENGTH(book->recipes); r++) {
        if (usable[r] && gives_any(&book->recipes[r], loop->items) && count++ < MAX_RECIPES_NAMED) {
            text_append(names.text, sizeof names.text, "%s%s", count > 1 ? ", " : "",
                        book->recipes[r].name);
        }
    }
    if (count > MAX_RECIPES_NAMED) {
        text_append(names.text, sizeof names.text, " and %d more", count - MAX_RECIPES_NAMED);
    }
    return names;
}

void blame_explain(const ratio_book *book, const bool *usable, const bool *unmakeable, int wanted,
                   reason *why) {
    chain_index index = chain_index_new(book, usable);
    chain loop = find_loop(&index, unmakeable, wanted);
    int culprit = entry_to(&index, &loop, unmakeable, wanted);
    reason opening;
    if (culprit == wanted) {
        reason_set(&opening, "%s can't be made", book->items[wanted]);
    } else {
        reason_set(&opening, "%s needs %s, which can't be made", book->items[wanted],
                   book->items[culprit]);
    }
    reason_set(why,
               "%s: it comes only from a loop that gives back no more than it takes (%s). "
               "Add a recipe that makes it from something else, or name it as raw.",
               opening.text, name_recipes(book, usable, &loop).text);
    chain_free(&loop);
    chain_index_free(&index);
}
