#include "ratio/balance.h"

#include "ratio/chain.h"

// A crop and its seed may each be made from the other with water. It takes a web to be sure.
enum { LEAST_CONVERTED_TWO_WAYS = 3 };

typedef struct {
    const ratio_book *book;
    const ratio_request *request;
    ratio_supply *supply;
    chain_index index;
} survey;

// The first item but `except` that a recipe gains (1) or uses up (-1).
static int changed_item(const ratio_recipe *recipe, int sign, int except) {
    for (int i = 0; i < LENGTH(recipe->amounts); i++) {
        if (recipe->amounts[i].item != except && chain_sign(&recipe->amounts[i]) == sign) {
            return recipe->amounts[i].item;
        }
    }
    return NO_ID;
}

// It takes one item, and gives only some of that back.
static bool shreds(const ratio_recipe *recipe) {
    return LENGTH(recipe->amounts) == 1 && recipe->amounts[0].given.numerator > 0 &&
           chain_sign(&recipe->amounts[0]) < 0;
}

static bool splits(const ratio_recipe *recipe) {
    return chain_count(recipe, -1) == 1 && chain_count(recipe, 1) > 1;
}

// Handing back a catalyst is not making it. But a recipe that gains nothing, and is no shredder,
// can only be meant to make what it gives, and that item must not pass for raw.
static void add_unmade(survey *self) {
    const ratio_book *book = self->book;
    bool *meant = NEW_ARRAY(bool, LENGTH(book->items));
    for (int r = 0; r < LENGTH(book->recipes); r++) {
        const ratio_recipe *recipe = &book->recipes[r];
        bool futile = self->supply->usable[r] && !chain_count(recipe, 1) && !shreds(recipe);
        for (int i = 0; futile && i < LENGTH(recipe->amounts); i++) {
            meant[recipe->amounts[i].item] |= recipe->amounts[i].given.numerator > 0;
        }
    }
    for (int item = 0; item < LENGTH(book->items); item++) {
        self->supply->raw[item] |= !self->index.makers[item] && !meant[item];
    }
    free(meant);
}

typedef struct {
    int from, to;
} conversion;

// The recipes that turn one item into another with a reagent, on and after a circle of such.
static conversion *conversions_from_circles(const survey *self, int reagent, int *ways_to) {
    conversion *found = NULL;
    for (int i = 0; i < LENGTH(self->index.users[reagent]); i++) {
        const ratio_recipe *recipe = &self->book->recipes[self->index.users[reagent][i]];
        if (chain_count(recipe, -1) == 2 && chain_count(recipe, 1) == 1) {
            conversion step = {changed_item(recipe, -1, reagent), changed_item(recipe, 1, NO_ID)};
            arrput(found, step);
            ways_to[step.to]++;
        }
    }
    for (int before = 0; before != LENGTH(found);) {
        before = LENGTH(found);
        for (int i = before - 1; i >= 0; i--) {
            if (!ways_to[found[i].from]) {
                ways_to[found[i].to]--;
                arrdelswap(found, i);
            }
        }
    }
    return found;
}

// Items that one reagent converts into each other every which way are ores, to be mined.
static void add_converted(survey *self, int reagent, int *ways_to) {
    conversion *web = conversions_from_circles(self, reagent, ways_to);
    int two_ways = 0;
    for (int i = 0; i < LENGTH(web); i++) {
        two_ways += ways_to[web[i].to] > 1;
        ways_to[web[i].to] = 0;
    }
    for (int i = 0; two_ways >= LEAST_CONVERTED_TWO_WAYS && i < LENGTH(web); i++) {
        const int *makers = self->index.makers[web[i].to];
        self->supply->raw[web[i].to] = true;
        for (int k = 0; k < LENGTH(makers); k++) {
            const ratio_recipe *maker = &self->book->recipes[makers[k]];
            self->supply->usable[makers[k]] &= chain_count(maker, 1) > 1 || maker->mines;
        }
    }
    arrfree(web);
}

typedef struct {
    int item, uses;
} ranked_item;

static int fewer_uses_first(const void *first, const void *second) {
    const ranked_item *a = first, *b = second;
    return a->uses != b->uses ? a->uses - b->uses : b->item - a->item;
}

// The items that the raw ones don't lead to. A use counts for more beside other ingredients, as
// that is where things enter a loop.
static ranked_item *rank_unreached(const survey *self) {
    bool *reached = chain_reach(&self->index, self->supply->raw);
    ranked_item *ranked = NULL;
    for (int item = 0; item < LENGTH(self->book->items); item++) {
        ranked_item next = {item, 0};
        for (int i = 0; !reached[item] && i < LENGTH(self->index.users[item]); i++) {
            next.uses += chain_count(&self->book->recipes[self->index.users[item][i]], -1);
        }
        if (next.uses) {
            arrput(ranked, next);
        }
    }
    if (ranked) {
        qsort(ranked, arrlenu(ranked), sizeof *ranked, fewer_uses_first);
    }
    free(reached);
    return ranked;
}

static bool is_reached(const survey *self, int item) {
    bool *reached = chain_reach(&self->index, self->supply->raw);
    bool found = reached[item];
    free(reached);
    return found;
}

// Whether the item's loop also gives something else, and so is not there just to make the item.
static bool loop_has_by_product(const survey *self, int item) {
    chain products = chain_follow(&self->index, item, CHAIN_TO_PRODUCTS, NULL);
    chain loop = chain_follow(&self->index, item, CHAIN_TO_INGREDIENTS, products.items);
    bool found = false;
    for (int i = 0; i < LENGTH(loop.order); i++) {
        const int *makers = self->index.makers[loop.order[i]];
        for (int k = 0; k < LENGTH(makers); k++) {
            const ratio_recipe *maker = &self->book->recipes[makers[k]];
            found |= chain_count(maker, 1) > 1 && chain_changes_any(maker, loop.items, -1);
        }
    }
    chain_free(&products);
    chain_free(&loop);
    return found;
}

static bool cannot_be_gained(const survey *self, int item) {
    ratio_request trial = *self->request;
    trial.item = item;
    trial.goal = RATIO_LEAST_MACHINES;
    return balance_solve(self->book, &trial, self->supply, NULL, NULL) == SIMPLEX_IMPOSSIBLE;
}

// Kinds of rock that each break up into the others are all as raw as any one of them.
static void add_siblings(survey *self, int item) {
    const int *makers = self->index.makers[item];
    for (int i = 0; i < LENGTH(makers); i++) {
        const ratio_recipe *maker = &self->book->recipes[makers[i]];
        if (!splits(maker)) {
            continue;
        }
        int sibling = changed_item(maker, -1, NO_ID);
        for (int k = 0; k < LENGTH(self->index.makers[sibling]); k++) {
            const ratio_recipe *back = &self->book->recipes[self->index.makers[sibling][k]];
            self->supply->raw[sibling] |= splits(back) && changed_item(back, -1, NO_ID) == item;
        }
    }
}

// Water that a later step gives back in part, or oil that is only ever unpacked again, has a recipe
// and yet must be brought in. Everything out of reach is taken for raw, and then whatever the rest
// lead to is struck off, which leaves the most used item of each loop.
static void add_recovered(survey *self) {
    bool *raw = self->supply->raw;
    ranked_item *ranked = rank_unreached(self);
    for (int i = 0; i < LENGTH(ranked); i++) {
        raw[ranked[i].item] = true;
    }
    for (int i = 0; i < LENGTH(ranked); i++) {
        raw[ranked[i].item] = false;
        raw[ranked[i].item] = !is_reached(self, ranked[i].item);
    }
    int *recovered = NULL;
    for (int i = 0; i < LENGTH(ranked); i++) {
        int item = ranked[i].item;
        if (raw[item]) {
            raw[item] = false;
            raw[item] = loop_has_by_product(self, item) && cannot_be_gained(self, item);
        }
        if (raw[item]) {
            arrput(recovered, item);
        }
    }
    for (int i = 0; i < LENGTH(recovered); i++) {
        add_siblings(self, recovered[i]);
    }
    arrfree(recovered);
    arrfree(ranked);
}

static bool is_only_dismantled(const survey *self, int item, const bool *recyclers) {
    const int *users = self->index.users[item];
    bool dismantled = false;
    for (int i = 0; i < LENGTH(users); i++) {
        const ratio_recipe *user = &self->book->recipes[users[i]];
        if (!recyclers[user->machine] || !(splits(user) || shreds(user))) {
            return false;
        }
        dismantled |= splits(user);
    }
    return dismantled;
}

// A prize that nothing makes is no mine for its parts, unless some part has no other source.
static void drop_dismantled(survey *self) {
    const ratio_book *book = self->book;
    bool *raw = self->supply->raw, *recyclers = NEW_ARRAY(bool, LENGTH(book->machines));
    for (int r = 0; r < LENGTH(book->recipes); r++) {
        recyclers[book->recipes[r].machine] |= shreds(&book->recipes[r]);
    }
    for (int item = 0; item < LENGTH(book->items); item++) {
        if (raw[item] && item != self->request->item && is_only_dismantled(self, item, recyclers)) {
            bool *with = chain_reach(&self->index, raw);
            raw[item] = with[item] = false;
            bool *without = chain_reach(&self->index, raw);
            raw[item] = memcmp(with, without, arrlenu(book->items)) != 0;
            free(with);
            free(without);
        }
    }
    free(recyclers);
}

static void add_implied(const ratio_book *book, const ratio_request *request,
                        ratio_supply *supply) {
    survey self = {book, request, supply, chain_index_new(book, supply->usable)};
    add_unmade(&self);
    int *ways_to = NEW_ARRAY(int, LENGTH(book->items));
    for (int reagent = 0; reagent < LENGTH(book->items); reagent++) {
        add_converted(&self, reagent, ways_to);
    }
    free(ways_to);
    add_recovered(&self);
    drop_dismantled(&self);
    chain_index_free(&self.index);
}

static void add_listed(ratio_supply *supply, const ratio_raw *raws, int count, bool for_free) {
    for (int i = 0; i < count; i++) {
        supply->raw[raws[i].item] = true;
        supply->weights[raws[i].item] = for_free ? (yaml_fraction){0, 1} : raws[i].weight;
    }
}

static ratio_supply named_supply(const ratio_book *book, const ratio_request *request,
                                 bool for_free) {
    ratio_supply supply = {NEW_ARRAY(bool, LENGTH(book->recipes)),
                           NEW_ARRAY(bool, LENGTH(book->items)),
                           NEW_ARRAY(yaml_fraction, LENGTH(book->items))};
    for (int r = 0; r < LENGTH(book->recipes); r++) {
        supply.usable[r] = !request->without || !request->without[r];
    }
    for (int item = 0; item < LENGTH(book->items); item++) {
        supply.weights[item] = (yaml_fraction){1, 1};
    }
    add_listed(&supply, book->raws, LENGTH(book->raws), for_free);
    add_listed(&supply, request->raws, request->raw_count, for_free);
    return supply;
}

// Only named items are mined, and what is mined comes no other way, so that its miners are counted.
static void keep_named_miners(const ratio_book *book, ratio_supply *supply) {
    for (int r = 0; r < LENGTH(book->recipes); r++) {
        const ratio_recipe *recipe = &book->recipes[r];
        supply->usable[r] &= !recipe->mines || chain_changes_any(recipe, supply->raw, 1);
    }
    for (int r = 0; r < LENGTH(book->recipes); r++) {
        const ratio_recipe *recipe = &book->recipes[r];
        for (int i = 0; recipe->mines && supply->usable[r] && i < LENGTH(recipe->amounts); i++) {
            supply->raw[recipe->amounts[i].item] = false;
        }
    }
}

bool raw_is_named(const ratio_book *book, const ratio_request *request) {
    bool named = request->raw_count > 0;
    for (int i = 0; i < LENGTH(book->raws); i++) {
        named |= book->raws[i].weight.numerator > 0;
    }
    return named;
}

ratio_supply raw_supply(const ratio_book *book, const ratio_request *request) {
    ratio_supply supply = named_supply(book, request, false);
    if (raw_is_named(book, request)) {
        keep_named_miners(book, &supply);
    } else {
        add_implied(book, request, &supply);
    }
    return supply;
}

ratio_supply raw_supply_beyond_named(const ratio_book *book, const ratio_request *request) {
    ratio_supply supply = named_supply(book, request, true);
    add_implied(book, request, &supply);
    return supply;
}

void raw_supply_free(ratio_supply *supply) {
    free(supply->usable);
    free(supply->raw);
    free(supply->weights);
}
