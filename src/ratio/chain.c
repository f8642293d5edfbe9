#include "ratio/chain.h"

#include "ratio/exact.h"

// Of what one craft adds to the stock of an item.
static int chain_sign(const ratio_amount *amount) {
    __int128 given = (__int128)amount->given.numerator * amount->taken.denominator;
    __int128 taken = (__int128)amount->taken.numerator * amount->given.denominator;
    return (given > taken) - (given < taken);
}

void chain_gain(mpq_t out, const ratio_amount *amount) {
    mpq_t taken;
    mpq_init(taken);
    exact_set(taken, amount->taken);
    exact_set(out, amount->given);
    mpq_sub(out, out, taken);
    mpq_clear(taken);
}

// Handing back a catalyst is not making it. But a recipe that gains nothing at all can only be
// meant to make what it gives, and that item must not pass for raw.
bool *chain_made_items(const ratio_book *book) {
    bool *made = NEW_ARRAY(bool, LENGTH(book->items));
    for (int r = 0; r < LENGTH(book->recipes); r++) {
        const ratio_amount *amounts = book->recipes[r].amounts;
        bool gains = false;
        for (int i = 0; i < LENGTH(amounts); i++) {
            gains |= chain_sign(&amounts[i]) > 0;
        }
        for (int i = 0; i < LENGTH(amounts); i++) {
            made[amounts[i].item] |=
                gains ? chain_sign(&amounts[i]) > 0 : amounts[i].given.numerator > 0;
        }
    }
    return made;
}

bool chain_changes_any(const ratio_recipe *recipe, const bool *items, int sign) {
    for (int i = 0; i < LENGTH(recipe->amounts); i++) {
        if (items[recipe->amounts[i].item] && chain_sign(&recipe->amounts[i]) == sign) {
            return true;
        }
    }
    return false;
}

chain chain_follow(const ratio_book *book, int item, chain_direction direction, chain_limits only) {
    chain found = {.items = NEW_ARRAY(bool, LENGTH(book->items))};
    found.items[item] = true;
    arrput(found.order, item);
    int count = LENGTH(book->recipes);
    for (int known = 0; known < LENGTH(found.order);) {
        known = LENGTH(found.order);
        // There and back, so that a chain listed in either order takes one sweep.
        for (int visit = 0; visit < 2 * count; visit++) {
            int r = MIN(visit, 2 * count - 1 - visit);
            const ratio_recipe *recipe = &book->recipes[r];
            if ((only.recipes && !only.recipes[r]) ||
                !chain_changes_any(recipe, found.items, -direction)) {
                continue;
            }
            for (int i = 0; i < LENGTH(recipe->amounts); i++) {
                int next = recipe->amounts[i].item;
                if (!found.items[next] && (!only.items || only.items[next]) &&
                    chain_sign(&recipe->amounts[i]) == direction) {
                    found.items[next] = true;
                    arrput(found.order, next);
                }
            }
        }
    }
    return found;
}

void chain_free(chain *found) {
    free(found->items);
    arrfree(found->order);
}
