#include "ratio/usual.h"

#include "base/text.h"
#include "ratio/chain.h"

enum {
    LEAST_NAMESAKES = 20,
    MINOR_SHARE = 5,       // a by-product is minor below one part in this many
    LEAST_STAPLE_USES = 10 // of an item such as water
};

typedef struct {
    const ratio_book *book;
    ratio_supply *supply;
    chain_index index;              // of the recipes that were usable at first
    const ratio_recipe **namesakes; // by item, the recipe that is named after it, or NULL
} survey;

static int sign_of(const ratio_recipe *recipe, int item) {
    for (int i = 0; recipe && i < LENGTH(recipe->amounts); i++) {
        if (recipe->amounts[i].item == item) {
            return chain_sign(&recipe->amounts[i]);
        }
    }
    return 0;
}

static bool is_namesake(const survey *self, const ratio_recipe *recipe) {
    bool found = false;
    for (int i = 0; i < LENGTH(recipe->amounts); i++) {
        found |= self->namesakes[recipe->amounts[i].item] == recipe;
    }
    return found;
}

static double given(const ratio_amount *amount) {
    return (double)amount->given.numerator / (double)amount->given.denominator;
}

static bool is_minor(const ratio_recipe *recipe, const ratio_amount *amount) {
    double total = 0;
    for (int i = 0; i < LENGTH(recipe->amounts); i++) {
        total += given(&recipe->amounts[i]);
    }
    return given(amount) * MINOR_SHARE < total;
}

// It gets the item by undoing what was made from it, or from a rock that only goes round a loop.
static bool salvages(const survey *self, const ratio_recipe *recipe, int item) {
    bool found = false;
    for (int i = 0; i < LENGTH(recipe->amounts); i++) {
        const ratio_amount *source = &recipe->amounts[i];
        bool circles = self->supply->raw[source->item] && self->index.makers[source->item] &&
                       given(source) > 0 && chain_count(recipe, -1) == 1;
        found |=
            chain_sign(source) < 0 && (circles || sign_of(self->namesakes[source->item], item) < 0);
    }
    return found;
}

static bool is_roundabout(const survey *self, const ratio_recipe *recipe) {
    for (int i = 0; i < LENGTH(recipe->amounts); i++) {
        const ratio_amount *amount = &recipe->amounts[i];
        if (chain_sign(amount) > 0 && !self->namesakes[amount->item] && !is_minor(recipe, amount) &&
            !salvages(self, recipe, amount->item)) {
            return false;
        }
    }
    return true;
}

// It gives less than its rival does, or needs priming, and takes something foreign to the rival.
// Cracking takes only what refining takes or gives, and so is no substitute for it.
static bool is_substitute(const ratio_recipe *recipe, const ratio_recipe *rival) {
    bool lesser = chain_count(recipe, 1) < chain_count(rival, 1), foreign = false;
    for (int i = 0; i < LENGTH(recipe->amounts); i++) {
        const ratio_amount *amount = &recipe->amounts[i];
        int own = chain_sign(amount), other = sign_of(rival, amount->item);
        if (own > 0 && other <= 0) {
            return false;
        }
        lesser |= own > 0 && amount->taken.numerator > 0;
        foreign |= own < 0 && other == 0;
    }
    return lesser && foreign;
}

static void drop_substitutes(survey *self, const int *makers) {
    const ratio_recipe *recipes = self->book->recipes;
    bool *usable = self->supply->usable;
    for (int i = 0; i < LENGTH(makers); i++) {
        for (int k = 0; usable[makers[i]] && k < LENGTH(makers); k++) {
            usable[makers[i]] = !usable[makers[k]] || is_namesake(self, &recipes[makers[i]]) ||
                                !is_substitute(&recipes[makers[i]], &recipes[makers[k]]);
        }
    }
}

static bool comes_back(const chain_index *usual, int item) {
    chain products = chain_follow(usual, item, CHAIN_TO_PRODUCTS, NULL);
    bool found = false;
    for (int i = 0; i < LENGTH(usual->makers[item]); i++) {
        const ratio_recipe *maker = &usual->book->recipes[usual->makers[item][i]];
        found |= chain_changes_any(maker, products.items, -1);
    }
    chain_free(&products);
    return found;
}

// Ore is only ever salvaged. Water has recipes, but goes into much and comes back from some of it.
static void add_raw(survey *self, const chain_index *usual, int item) {
    const int *makers = self->index.makers[item];
    int uses = LENGTH(usual->users[item]);
    bool staple = uses >= LEAST_STAPLE_USES && comes_back(usual, item);
    for (int i = 0; i < LENGTH(makers); i++) {
        const ratio_recipe *maker = &self->book->recipes[makers[i]];
        self->supply->raw[item] |=
            staple || (uses > 1 && !usual->makers[item] && salvages(self, maker, item));
        self->supply->usable[makers[i]] &= !staple || chain_count(maker, 1) > 1;
    }
}

// An item that is needed, and has no usual source, gets all its recipes back.
static void restore_last_resorts(survey *self, int wanted) {
    bool *usable = self->supply->usable;
    for (bool restored = true; restored;) {
        restored = false;
        chain_index usual = chain_index_new(self->book, usable);
        chain needed = chain_follow(&usual, wanted, CHAIN_TO_INGREDIENTS, NULL);
        for (int i = 0; i < LENGTH(needed.order); i++) {
            int item = needed.order[i];
            bool lacking = !usual.makers[item] && !self->supply->raw[item];
            for (int k = 0; lacking && k < LENGTH(self->index.makers[item]); k++) {
                restored = usable[self->index.makers[item][k]] = true;
            }
        }
        chain_free(&needed);
        chain_index_free(&usual);
    }
}

static void narrow(survey *self, int wanted) {
    const ratio_book *book = self->book;
    assert(book->recipes);
    for (int r = 0; r < LENGTH(book->recipes); r++) {
        const ratio_recipe *recipe = &book->recipes[r];
        self->supply->usable[r] &= is_namesake(self, recipe) || !is_roundabout(self, recipe);
    }
    for (int item = 0; item < LENGTH(book->items); item++) {
        drop_substitutes(self, self->index.makers[item]);
    }
    chain_index usual = chain_index_new(book, self->supply->usable);
    for (int item = 0; item < LENGTH(book->items); item++) {
        if (!self->namesakes[item]) {
            add_raw(self, &usual, item);
        }
    }
    chain_index_free(&usual);
    restore_last_resorts(self, wanted);
}

bool usual_narrow(const ratio_book *book, const ratio_request *request, ratio_supply *supply) {
    survey self = {book, supply, chain_index_new(book, supply->usable),
                   NEW_ARRAY(const ratio_recipe *, LENGTH(book->items))};
    int namesakes = 0;
    bool mines = false;
    for (int item = 0; item < LENGTH(book->items); item++) {
        for (int i = 0; i < LENGTH(self.index.makers[item]); i++) {
            const ratio_recipe *maker = &book->recipes[self.index.makers[item][i]];
            mines |= maker->mines;
            if (text_same_name(maker->name, book->items[item])) {
                self.namesakes[item] = maker;
                namesakes++;
            }
        }
    }
    bool applies = namesakes >= LEAST_NAMESAKES && !mines;
    bool narrows = applies && request->goal == RATIO_LEAST_WASTE;
    if (applies) {
        bool *all = memory_copy(supply->usable, arrlenu(book->recipes));
        narrow(&self, request->item);
        if (!narrows) {
            memcpy(supply->usable, all, arrlenu(book->recipes));
        }
        free(all);
    }
    free(self.namesakes);
    chain_index_free(&self.index);
    return narrows;
}
