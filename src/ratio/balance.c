// One equation for each item that is made: its gains from all crafts, less its surplus, equal the
// rate asked for. The variables are each recipe's crafts a minute, and then each item's surplus.
#include "ratio/balance.h"

#include "ratio/blame.h"
#include "ratio/chain.h"
#include "ratio/exact.h"
#include "ratio/simplex.h"

static const int64_t USUAL_MAX_WORK = 300000000;

// For each goal, the place of the surplus, the raw input and the machines among its priorities.
static const int priorities[RATIO_GOAL_COUNT][RATIO_GOAL_COUNT] = {
    [RATIO_LEAST_SURPLUS] = {0, 1, 2},
    [RATIO_LEAST_RAW] = {2, 0, 1},
    [RATIO_LEAST_MACHINES] = {2, 1, 0},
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

static void state_recipe(simplex *program, const ratio_book *book, const ratio_request *request,
                         const bool *made, int index) {
    const ratio_recipe *recipe = &book->recipes[index];
    const int *priority = priorities[request->goal];
    mpq_t gain, cost;
    mpq_inits(gain, cost, NULL);
    for (int i = 0; i < LENGTH(recipe->amounts); i++) {
        int item = recipe->amounts[i].item;
        chain_gain(gain, &recipe->amounts[i]);
        if (!made[item]) {
            mpq_sub(cost, cost, gain);
            continue;
        }
        simplex_set_term(program, item, index, gain);
        if (recipe->mines && mpq_sgn(gain) > 0) {
            mpq_add(cost, cost, gain);
        }
    }
    simplex_set_cost(program, priority[RATIO_LEAST_RAW], index, cost);
    balance_machines_per_craft(cost, book, index, balance_machine(book, request, index));
    simplex_set_cost(program, priority[RATIO_LEAST_MACHINES], index, cost);
    mpq_clears(gain, cost, NULL);
}

// It is stated for one item a minute, which keeps the numbers small whatever the rate.
static simplex *state_program(const ratio_book *book, const ratio_request *request,
                              const bool *made) {
    int recipes = LENGTH(book->recipes), items = LENGTH(book->items);
    simplex *program = simplex_new(items, RATIO_GOAL_COUNT, recipes + items);
    for (int recipe = 0; recipe < recipes; recipe++) {
        state_recipe(program, book, request, made, recipe);
    }
    mpq_t one, minus_one;
    mpq_inits(one, minus_one, NULL);
    mpq_set_si(one, 1, 1);
    mpq_neg(minus_one, one);
    for (int item = 0; item < items; item++) {
        simplex_set_term(program, item, recipes + item, minus_one);
        simplex_set_cost(program, priorities[request->goal][RATIO_LEAST_SURPLUS], recipes + item,
                         one);
    }
    if (made[request->item]) {
        simplex_set_total(program, request->item, one);
    }
    mpq_clears(one, minus_one, NULL);
    return program;
}

// The proof gives some items a worth that no recipe adds to, so none of them can be gained.
static void explain_impossible(const simplex *program, const ratio_book *book, int wanted,
                               reason *why) {
    bool *unmakeable = NEW_ARRAY(bool, LENGTH(book->items));
    for (int item = 0; item < LENGTH(book->items); item++) {
        unmakeable[item] = simplex_in_proof(program, LENGTH(book->recipes) + item);
    }
    blame_explain(book, unmakeable, wanted, why);
    free(unmakeable);
}

bool balance_solve(const ratio_book *book, const ratio_request *request, const bool *made,
                   mpq_t *crafts, reason *why) {
    simplex *program = state_program(book, request, made);
    simplex_result result =
        simplex_solve(program, request->max_work ? request->max_work : USUAL_MAX_WORK);
    if (result == SIMPLEX_SOLVED) {
        for (int recipe = 0; recipe < LENGTH(book->recipes); recipe++) {
            simplex_value(program, recipe, crafts[recipe]);
            mpq_mul(crafts[recipe], crafts[recipe], request->rate);
        }
    } else if (result == SIMPLEX_IMPOSSIBLE) {
        explain_impossible(program, book, request->item, why);
    } else {
        reason_set(why,
                   "The recipes for %s are too tangled to solve within the work limit. "
                   "Leave out some that you won't use.",
                   book->items[request->item]);
    }
    simplex_free(program);
    return result == SIMPLEX_SOLVED;
}
