#include "ratio/chain.h"

int chain_sign(const ratio_amount *amount) {
    __int128 given = (__int128)amount->given.numerator * amount->taken.denominator;
    __int128 taken = (__int128)amount->taken.numerator * amount->given.denominator;
    return (given > taken) - (given < taken);
}

int chain_count(const ratio_recipe *recipe, int sign) {
    int count = 0;
    for (int i = 0; i < LENGTH(recipe->amounts); i++) {
        count += chain_sign(&recipe->amounts[i]) == sign;
    }
    return count;
}

bool chain_changes_any(const ratio_recipe *recipe, const bool *items, int sign) {
    for (int i = 0; i < LENGTH(recipe->amounts); i++) {
        if (items[recipe->amounts[i].item] && chain_sign(&recipe->amounts[i]) == sign) {
            return true;
        }
    }
    return false;
}

chain_index chain_index_new(const ratio_book *book, const bool *recipes) {
    int items = LENGTH(book->items);
    chain_index index = {book, NEW_ARRAY(int *, items), NEW_ARRAY(int *, items)};
    for (int r = 0; r < LENGTH(book->recipes); r++) {
        const ratio_amount *amounts = book->recipes[r].amounts;
        for (int i = 0; (!recipes || recipes[r]) && i < LENGTH(amounts); i++) {
            int sign = chain_sign(&amounts[i]);
            if (sign != 0) {
                int **list = &(sign > 0 ? index.makers : index.users)[amounts[i].item];
                arrput(*list, r);
            }
        }
    }
    return index;
}

void chain_index_free(chain_index *index) {
    for (int item = 0; item < LENGTH(index->book->items); item++) {
        arrfree(index->makers[item]);
        arrfree(index->users[item]);
    }
    free(index->makers);
    free(index->users);
}

static void add_item(chain *found, int item) {
    if (!found->items[item]) {
        found->items[item] = true;
        arrput(found->order, item);
    }
}

static void add_items(chain *found, const ratio_recipe *recipe, int sign, const bool *only) {
    for (int i = 0; i < LENGTH(recipe->amounts); i++) {
        const ratio_amount *amount = &recipe->amounts[i];
        if ((!only || only[amount->item]) && chain_sign(amount) == sign) {
            add_item(found, amount->item);
        }
    }
}

chain chain_follow(const chain_index *index, int item, chain_direction direction,
                   const bool *only) {
    chain found = {.items = NEW_ARRAY(bool, LENGTH(index->book->items))};
    add_item(&found, item);
    for (int next = 0; next < LENGTH(found.order); next++) {
        const int *recipes =
            (direction == CHAIN_TO_PRODUCTS ? index->users : index->makers)[found.order[next]];
        for (int i = 0; i < LENGTH(recipes); i++) {
            add_items(&found, &index->book->recipes[recipes[i]], direction, only);
        }
    }
    return found;
}

void chain_free(chain *found) {
    free(found->items);
    arrfree(found->order);
}

bool *chain_reach(const chain_index *index, const bool *at_hand) {
    const ratio_book *book = index->book;
    chain found = {.items = NEW_ARRAY(bool, LENGTH(book->items))};
    int *lacking = NEW_ARRAY(int, LENGTH(book->recipes)); // ingredients not yet found
    for (int item = 0; item < LENGTH(book->items); item++) {
        for (int i = 0; i < LENGTH(index->users[item]); i++) {
            lacking[index->users[item][i]]++;
        }
    }
    for (int item = 0; item < LENGTH(book->items); item++) {
        bool had = at_hand[item];
        for (int i = 0; !had && i < LENGTH(index->makers[item]); i++) {
            had = lacking[index->makers[item][i]] == 0;
        }
        if (had) {
            add_item(&found, item);
        }
    }
    for (int next = 0; next < LENGTH(found.order); next++) {
        const int *users = index->users[found.order[next]];
        for (int i = 0; i < LENGTH(users); i++) {
            if (--lacking[users[i]] == 0) {
                add_items(&found, &book->recipes[users[i]], 1, NULL);
            }
        }
    }
    free(lacking);
    arrfree(found.order);
    return found.items;
}
