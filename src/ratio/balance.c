// One equation for each item that is made: its gains from all crafts, plus what is brought in, less
// its surplus, equal the rate asked for. A raw item that no recipe gains needs none, since it is
// just a cost of the recipes that use it.
#include "ratio/balance.h"

#include "base/text.h"
#include "ratio/book.h"
#include "ratio/chain.h"
#include "ratio/exact.h"

// Says why an item can't be made, by following its ingredients down to the loop at fault.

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

// `unmakeable` marks `wanted`, and an ingredient of every usable recipe that gains a marked item.
static void blame_explain(const ratio_book *book, const bool *usable, const bool *unmakeable,
                          int wanted, reason *why) {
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

// The linear program.

static const int64_t USUAL_MAX_WORK = 300000000;

// For each goal, the place of the surplus, the raw input and the machines among its priorities.
static const int priorities[][RATIO_TOTAL_COUNT] = {
    [RATIO_LEAST_SURPLUS] = {0, 1, 2},
    [RATIO_LEAST_RAW] = {2, 0, 1},
    [RATIO_LEAST_MACHINES] = {2, 1, 0},
    [RATIO_LEAST_WASTE] = {0, 0, 1},
};

int balance_machine(const ratio_book *book, const ratio_request *request, int recipe) {
    int plain = book->recipes[recipe].machine;
    for (int i = request->machine_count - 1; i >= 0; i--) {
        int machine = request->machines[i];
        if (machine == plain || book->machines[machine].runs == plain) {
            return machine;
        }
    }
    return plain;
}

void balance_machines_per_craft(mpq_t out, const ratio_book *book, int recipe, int machine) {
    const yaml_fraction divisors[] = {
        book->machines[machine].speed, {book->machines[machine].batch, 1}, {60, 1}};
    mpq_t divisor;
    mpq_init(divisor);
    exact_set(out, book->recipes[recipe].seconds);
    for (int i = 0; i < COUNT_OF(divisors); i++) {
        exact_set(divisor, divisors[i]);
        mpq_div(out, out, divisor);
    }
    mpq_clear(divisor);
}

void balance_gain(mpq_t out, const ratio_amount *amount, const ratio_machine *machine) {
    mpq_t part;
    mpq_init(part);
    exact_set(part, amount->taken);
    exact_set(out, amount->given);
    mpq_sub(out, out, part);
    if (mpq_sgn(out) > 0 && machine->productivity.numerator > 0) {
        exact_set(part, machine->productivity);
        mpq_mul(part, part, out);
        mpq_add(out, out, part);
    }
    mpq_clear(part);
}

// Where an item is in the linear program. Each is NO_ID if it has none.
typedef struct {
    int equation, surplus, brought_in;
    int limit, unused; // the equation that limits its raw input, and what is left of the limit
} item_place;

typedef struct {
    const ratio_book *book;
    const ratio_request *request;
    const ratio_supply *supply;
    int *recipes; // the first variables, as a growable array
    item_place *items;
    int equation_count, variable_count;
    simplex *program;
} model;

// Only the least surplus has a use for a recipe that leads to nothing that was asked for.
static bool *choose_recipes(model *self) {
    const ratio_book *book = self->book;
    chain_index index = chain_index_new(book, self->supply->usable);
    chain needed = chain_follow(&index, self->request->item, CHAIN_TO_INGREDIENTS, NULL);
    bool *chosen = NEW_ARRAY(bool, LENGTH(book->recipes));
    for (int r = 0; r < LENGTH(book->recipes); r++) {
        chosen[r] =
            self->supply->usable[r] && (self->request->goal == RATIO_LEAST_SURPLUS ||
                                        chain_changes_any(&book->recipes[r], needed.items, 1));
        if (chosen[r]) {
            arrput(self->recipes, r);
        }
    }
    chain_free(&needed);
    chain_index_free(&index);
    return chosen;
}

static bool is_joint_product(const chain_index *index, int item) {
    for (int i = 0; i < LENGTH(index->makers[item]); i++) {
        if (chain_count(&index->book->recipes[index->makers[item][i]], 1) > 1) {
            return true;
        }
    }
    return false;
}

static bool is_mined(const chain_index *index, int item) {
    for (int i = 0; i < LENGTH(index->makers[item]); i++) {
        if (index->book->recipes[index->makers[item][i]].mines) {
            return true;
        }
    }
    return false;
}

// Too much of an item that is always made alone only wastes machines and raw input. A `lean`
// program has no variable for that surplus, which keeps the rows of a long chain short.
static void place_items(model *self, const bool *recipes, bool lean) {
    chain_index index = chain_index_new(self->book, recipes);
    self->items = NEW_ARRAY(item_place, LENGTH(self->book->items));
    self->variable_count = LENGTH(self->recipes);
    for (int item = 0; item < LENGTH(self->book->items); item++) {
        item_place *place = &self->items[item];
        *place = (item_place){NO_ID, NO_ID, NO_ID, NO_ID, NO_ID};
        bool raw = self->supply->raw[item];
        bool needed = index.users[item] || item == self->request->item;
        if (index.makers[item] || (needed && !raw)) {
            place->equation = self->equation_count++;
            place->surplus =
                !lean || is_joint_product(&index, item) ? self->variable_count++ : NO_ID;
            place->brought_in = raw ? self->variable_count++ : NO_ID;
        }
        if (self->supply->limit && self->supply->weights[item].numerator > 0 &&
            ((raw && needed) || is_mined(&index, item))) {
            place->limit = self->equation_count++;
            place->unused = self->variable_count++;
        }
    }
    chain_index_free(&index);
}

static void set_cost(model *self, ratio_goal goal, int variable, const mpq_t cost) {
    simplex_set_cost(self->program, priorities[self->request->goal][goal], variable, cost);
}

static void state_recipe(model *self, int variable) {
    const ratio_book *book = self->book;
    const ratio_recipe *recipe = &book->recipes[self->recipes[variable]];
    int machine = balance_machine(book, self->request, self->recipes[variable]);
    mpq_t gain, weight, cost;
    mpq_inits(gain, weight, cost, NULL);
    for (int i = 0; i < LENGTH(recipe->amounts); i++) {
        int item = recipe->amounts[i].item, equation = self->items[item].equation;
        balance_gain(gain, &recipe->amounts[i], &book->machines[machine]);
        if (equation != NO_ID) {
            simplex_set_term(self->program, equation, variable, gain);
        }
        if (equation == NO_ID || (recipe->mines && mpq_sgn(gain) > 0)) {
            exact_set(weight, self->supply->weights[item]);
            mpq_abs(gain, gain);
            if (self->items[item].limit != NO_ID) {
                simplex_set_term(self->program, self->items[item].limit, variable, gain);
            }
            mpq_mul(gain, gain, weight);
            mpq_add(cost, cost, gain);
        }
    }
    set_cost(self, RATIO_LEAST_RAW, variable, cost);
    balance_machines_per_craft(cost, book, self->recipes[variable], machine);
    set_cost(self, RATIO_LEAST_MACHINES, variable, cost);
    mpq_clears(gain, weight, cost, NULL);
}

static void state_limit(model *self, int item, const mpq_t one) {
    item_place place = self->items[item];
    if (place.brought_in != NO_ID) {
        simplex_set_term(self->program, place.limit, place.brought_in, one);
    }
    simplex_set_term(self->program, place.limit, place.unused, one);
    const ratio_flow *flows = self->supply->limit->flows;
    for (int i = 0; i < LENGTH(flows); i++) {
        if (flows[i].item == item) {
            mpq_t most;
            mpq_init(most);
            mpq_div(most, flows[i].raw, self->request->rate);
            simplex_set_total(self->program, place.limit, most);
            mpq_clear(most);
        }
    }
}

// It is stated for one item a minute, which keeps the numbers small whatever the rate.
static void state_item(model *self, int item) {
    item_place place = self->items[item];
    mpq_t one, other;
    mpq_inits(one, other, NULL);
    mpq_set_si(one, 1, 1);
    if (place.surplus != NO_ID) {
        mpq_neg(other, one);
        simplex_set_term(self->program, place.equation, place.surplus, other);
        set_cost(self, RATIO_LEAST_SURPLUS, place.surplus, one);
    }
    if (place.brought_in != NO_ID) {
        exact_set(other, self->supply->weights[item]);
        simplex_set_term(self->program, place.equation, place.brought_in, one);
        set_cost(self, RATIO_LEAST_RAW, place.brought_in, other);
    }
    if (place.equation != NO_ID && item == self->request->item) {
        simplex_set_total(self->program, place.equation, one);
    }
    if (place.limit != NO_ID) {
        state_limit(self, item, one);
    }
    mpq_clears(one, other, NULL);
}

static void state_program(model *self, bool lean) {
    bool *recipes = choose_recipes(self);
    place_items(self, recipes, lean);
    free(recipes);
    self->program = simplex_new(self->equation_count, RATIO_TOTAL_COUNT, self->variable_count);
    for (int variable = 0; variable < LENGTH(self->recipes); variable++) {
        state_recipe(self, variable);
    }
    for (int item = 0; item < LENGTH(self->book->items); item++) {
        state_item(self, item);
    }
}

// The proof gives some items a worth that no recipe adds to, so none of them can be gained.
static void explain_impossible(const model *self, reason *why) {
    bool *unmakeable = NEW_ARRAY(bool, LENGTH(self->book->items));
    for (int item = 0; item < LENGTH(self->book->items); item++) {
        int surplus = self->items[item].surplus;
        unmakeable[item] = surplus != NO_ID && simplex_in_proof(self->program, surplus);
    }
    blame_explain(self->book, self->supply->usable, unmakeable, self->request->item, why);
    free(unmakeable);
}

static simplex_result solve(model self, bool lean, mpq_t *crafts, reason *why) {
    const ratio_request *request = self.request;
    state_program(&self, lean);
    simplex_result result =
        simplex_solve(self.program, request->max_work ? request->max_work : USUAL_MAX_WORK);
    for (int i = 0; result == SIMPLEX_SOLVED && crafts && i < LENGTH(self.recipes); i++) {
        mpq_ptr value = crafts[self.recipes[i]];
        simplex_value(self.program, i, value);
        mpq_mul(value, value, request->rate);
    }
    if (result == SIMPLEX_IMPOSSIBLE && !lean && why) {
        explain_impossible(&self, why);
    } else if (result == SIMPLEX_TOO_HARD) {
        reason_set(why,
                   "The recipes for %s are too tangled to solve within the work limit. "
                   "Leave out some that you won't use.",
                   self.book->items[request->item]);
    }
    simplex_free(self.program);
    arrfree(self.recipes);
    free(self.items);
    return result;
}

simplex_result balance_solve(const ratio_book *book, const ratio_request *request,
                             const ratio_supply *supply, mpq_t *crafts, reason *why) {
    model blank = {book, request, supply};
    bool lean = request->goal != RATIO_LEAST_SURPLUS;
    simplex_result result = solve(blank, lean, crafts, why);
    // The item to blame is read from the surplus variables.
    return result == SIMPLEX_IMPOSSIBLE && lean && why ? solve(blank, false, crafts, why) : result;
}
