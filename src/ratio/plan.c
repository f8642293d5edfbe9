// Turns each recipe's crafts a minute into what a player builds.
#include "ratio/plan.h"

#include "base/array.h"
#include "base/text.h"
#include "ratio/chain.h"
#include "ratio/exact.h"
#include "ratio/usual.h"

// Simulates a plan's start, to find the order of its steps and the loops to prime.

typedef struct {
    const ratio_book *book;
    ratio_step *waiting; // a growable array
    bool *at_hand;       // by item
} startup;

static int missing_item(const startup *state, const ratio_step *step) {
    const ratio_amount *amounts = state->book->recipes[step->recipe].amounts;
    for (int i = 0; i < LENGTH(amounts); i++) {
        if (amounts[i].taken.numerator > 0 && !state->at_hand[amounts[i].item]) {
            return amounts[i].item;
        }
    }
    return NO_ID;
}

// Whatever a balanced plan takes, it also gives.
static const ratio_step *giver_of(const startup *state, int item) {
    for (const ratio_step *step = state->waiting;; step++) {
        assert(step < state->waiting + LENGTH(state->waiting));
        const ratio_amount *amounts = state->book->recipes[step->recipe].amounts;
        for (int i = 0; i < LENGTH(amounts); i++) {
            if (amounts[i].item == item && amounts[i].given.numerator > 0) {
                return step;
            }
        }
    }
}

// Every step waits for another, so following the waits must come round to an item in a loop.
static int item_in_loop(const startup *state) {
    bool *seen = NEW_ARRAY(bool, LENGTH(state->book->items));
    int item = missing_item(state, &state->waiting[0]);
    while (!seen[item]) {
        seen[item] = true;
        item = missing_item(state, giver_of(state, item));
    }
    free(seen);
    return item;
}

static bool start_one(startup *state, ratio_plan *plan) {
    for (int s = 0; s < LENGTH(state->waiting); s++) {
        if (missing_item(state, &state->waiting[s]) == NO_ID) {
            const ratio_amount *amounts = state->book->recipes[state->waiting[s].recipe].amounts;
            for (int i = 0; i < LENGTH(amounts); i++) {
                state->at_hand[amounts[i].item] |= amounts[i].given.numerator > 0;
            }
            arrput(plan->steps, state->waiting[s]);
            arrdel(state->waiting, (size_t)s);
            return true;
        }
    }
    return false;
}

static bool prime_one(startup *state, ratio_flow *flows) {
    EACH(step, state->waiting) {
        EACH(amount, state->book->recipes[step->recipe].amounts) {
            if (amount->primed && !state->at_hand[amount->item]) {
                flows[amount->item].primed = state->at_hand[amount->item] = true;
                return true;
            }
        }
    }
    return false;
}

// `raw` and `flows` are indexed by item. Reorders the plan's steps, and sets each flow's
// needs_stock and primed.
static void startup_order(const ratio_book *book, const bool *raw, ratio_plan *plan,
                          ratio_flow *flows) {
    startup state = {book, plan->steps, NEW_ARRAY(bool, LENGTH(book->items))};
    plan->steps = NULL;
    for (int item = 0; item < LENGTH(book->items); item++) {
        state.at_hand[item] = raw[item] && mpq_sgn(flows[item].raw) > 0;
    }
    while (LENGTH(state.waiting) > 0) {
        if (!start_one(&state, plan) && !prime_one(&state, flows)) {
            int item = item_in_loop(&state);
            flows[item].needs_stock = state.at_hand[item] = true;
        }
    }
    arrfree(state.waiting);
    free(state.at_hand);
}

// The plan.

static void add_product(mpq_t sum, const mpq_t count, yaml_fraction each) {
    mpq_t product;
    mpq_init(product);
    exact_set(product, each);
    mpq_mul(product, product, count);
    mpq_add(sum, sum, product);
    mpq_clear(product);
}

static void add_step(ratio_plan *plan, const ratio_book *book, ratio_step step,
                     const mpq_t crafts) {
    mpq_inits(step.machines, step.whole, step.perfect, NULL);
    balance_machines_per_craft(step.machines, book, step.recipe, step.machine);
    mpq_mul(step.machines, step.machines, crafts);
    exact_round_up(step.whole, step.machines);
    mpq_add(plan->totals[RATIO_LEAST_MACHINES], plan->totals[RATIO_LEAST_MACHINES], step.machines);
    add_product(plan->power, step.whole, book->machines[step.machine].power);
    arrput(plan->steps, step);
}

// Until settle_flow, `surplus` is the plain balance, and is negative for a raw item.
static void add_to_flows(ratio_flow *flows, const ratio_recipe *recipe,
                         const ratio_machine *machine, const mpq_t crafts) {
    mpq_t change;
    mpq_init(change);
    for (int i = 0; i < LENGTH(recipe->amounts); i++) {
        const ratio_amount *amount = &recipe->amounts[i];
        ratio_flow *flow = &flows[amount->item];
        balance_gain(change, amount, machine);
        mpq_mul(change, change, crafts);
        mpq_add(flow->surplus, flow->surplus, change);
        add_product(change, crafts, amount->taken); // which leaves all that is given
        mpq_add(flow->carried, flow->carried, change);
        if (recipe->mines) {
            mpq_add(flow->raw, flow->raw, change);
        }
    }
    mpq_clear(change);
}

static void settle_flow(ratio_plan *plan, ratio_flow *flow, yaml_fraction weight) {
    if (mpq_sgn(flow->surplus) < 0) {
        mpq_sub(flow->raw, flow->raw, flow->surplus);
        mpq_sub(flow->carried, flow->carried, flow->surplus);
        mpq_set_ui(flow->surplus, 0, 1);
    }
    add_product(plan->totals[RATIO_LEAST_RAW], flow->raw, weight);
    mpq_add(plan->totals[RATIO_LEAST_SURPLUS], plan->totals[RATIO_LEAST_SURPLUS], flow->surplus);
}

static bool *used_recipes(const ratio_book *book, const ratio_plan *plan) {
    bool *used = NEW_ARRAY(bool, LENGTH(book->recipes));
    for (int i = 0; i < LENGTH(plan->steps); i++) {
        used[plan->steps[i].recipe] = true;
    }
    return used;
}

static void mark_disposal(ratio_plan *plan, const ratio_book *book, int wanted) {
    bool *used = used_recipes(book, plan);
    chain_index index = chain_index_new(book, used);
    chain needed = chain_follow(&index, wanted, CHAIN_TO_INGREDIENTS, NULL);
    for (int i = 0; i < LENGTH(plan->steps); i++) {
        ratio_step *step = &plan->steps[i];
        step->disposes = !chain_changes_any(&book->recipes[step->recipe], needed.items, 1);
    }
    chain_free(&needed);
    chain_index_free(&index);
    free(used);
}

// Divides by the greatest fraction that goes a whole number of times into every count.
static void find_perfect_ratio(ratio_plan *plan, const mpq_t rate) {
    mpq_t measure;
    mpq_init(measure);
    for (int i = 0; i < LENGTH(plan->steps); i++) {
        mpz_gcd(mpq_numref(measure), mpq_numref(measure), mpq_numref(plan->steps[i].machines));
        mpz_lcm(mpq_denref(measure), mpq_denref(measure), mpq_denref(plan->steps[i].machines));
    }
    for (int i = 0; i < LENGTH(plan->steps); i++) {
        mpq_div(plan->steps[i].perfect, plan->steps[i].machines, measure);
    }
    if (LENGTH(plan->steps) > 0) {
        mpq_div(plan->perfect_rate, rate, measure);
    }
    mpq_clear(measure);
}

static void clear_flow(ratio_flow *flow) {
    mpq_clears(flow->carried, flow->raw, flow->surplus, NULL);
}

// Moves a flow into the plan once. Its place in `flows` is then marked with NO_ID.
static void move_flow(ratio_plan *plan, ratio_flow *flow) {
    if (flow->item != NO_ID && mpq_sgn(flow->carried) > 0) {
        arrput(plan->flows, *flow);
        flow->item = NO_ID;
    }
}

static void list_flows(ratio_plan *plan, const ratio_book *book, ratio_flow *flows, int wanted) {
    for (int s = 0; s < LENGTH(plan->steps); s++) {
        const ratio_amount *amounts = book->recipes[plan->steps[s].recipe].amounts;
        for (int i = 0; i < LENGTH(amounts); i++) {
            move_flow(plan, &flows[amounts[i].item]);
        }
    }
    move_flow(plan, &flows[wanted]);
    for (int item = 0; item < LENGTH(book->items); item++) {
        if (flows[item].item != NO_ID) {
            clear_flow(&flows[item]);
        }
    }
}

static ratio_plan *make_plan(const ratio_book *book, const ratio_request *request,
                             const ratio_supply *supply, mpq_t *crafts) {
    ratio_plan *plan = NEW(ratio_plan);
    mpq_inits(plan->perfect_rate, plan->power, NULL);
    for (int goal = 0; goal < RATIO_TOTAL_COUNT; goal++) {
        mpq_init(plan->totals[goal]);
    }
    ratio_flow *flows = NEW_ARRAY(ratio_flow, LENGTH(book->items));
    for (int item = 0; item < LENGTH(book->items); item++) {
        flows[item].item = item;
        mpq_inits(flows[item].carried, flows[item].raw, flows[item].surplus, NULL);
    }
    mpq_neg(flows[request->item].surplus, request->rate);
    for (int r = 0; r < LENGTH(book->recipes); r++) {
        if (mpq_sgn(crafts[r]) > 0) {
            ratio_step step = {.recipe = r, .machine = balance_machine(book, request, r)};
            add_step(plan, book, step, crafts[r]);
            add_to_flows(flows, &book->recipes[r], &book->machines[step.machine], crafts[r]);
        }
    }
    for (int item = 0; item < LENGTH(book->items); item++) {
        plan->raw_implied |= mpq_sgn(flows[item].surplus) < 0 && !raw_is_named(book, request);
        settle_flow(plan, &flows[item], supply->weights[item]);
    }
    mark_disposal(plan, book, request->item);
    find_perfect_ratio(plan, request->rate);
    startup_order(book, supply->raw, plan, flows);
    list_flows(plan, book, flows, request->item);
    free(flows);
    return plan;
}

static simplex_result solve_with(const ratio_book *book, const ratio_request *request,
                                 const ratio_supply *supply, ratio_plan **plan, reason *why) {
    mpq_t *crafts = NEW_ARRAY(mpq_t, LENGTH(book->recipes));
    for (int r = 0; r < LENGTH(book->recipes); r++) {
        mpq_init(crafts[r]);
    }
    simplex_result result = balance_solve(book, request, supply, crafts, why);
    *plan = result == SIMPLEX_SOLVED ? make_plan(book, request, supply, crafts) : NULL;
    for (int r = 0; r < LENGTH(book->recipes); r++) {
        mpq_clear(crafts[r]);
    }
    free(crafts);
    return result;
}

// Cracking heavy oil saves crude at a cost in water, but a loop that destroys surplus saves
// nothing. Such loops drop out when the plan's own recipes are made to take the least raw input
// that they can, and no more of any item than before.
static ratio_plan *without_disposal(const ratio_book *book, ratio_request request,
                                    ratio_supply supply, ratio_plan *plan, reason *why) {
    bool by_products = false;
    for (int i = 0; i < LENGTH(plan->steps); i++) {
        by_products |= chain_count(&book->recipes[plan->steps[i].recipe], 1) > 1;
    }
    if (!by_products) {
        return plan;
    }
    request.goal = RATIO_LEAST_RAW;
    supply.limit = plan;
    supply.usable = used_recipes(book, plan);
    ratio_plan *leaner = NULL;
    solve_with(book, &request, &supply, &leaner, why);
    free(supply.usable);
    ratio_plan_free(plan);
    return leaner;
}

// Lists all that is missing at once, from a plan that brings in as little else as it can.
static void explain_unnamed(const ratio_book *book, ratio_request request, reason *why) {
    request.goal = RATIO_LEAST_RAW;
    ratio_supply supply = raw_supply_beyond_named(book, &request);
    ratio_plan *plan = NULL;
    if (solve_with(book, &request, &supply, &plan, why) == SIMPLEX_SOLVED) {
        reason missing = {""};
        for (int i = 0; i < LENGTH(plan->flows); i++) {
            const ratio_flow *flow = &plan->flows[i];
            if (mpq_sgn(flow->raw) > 0 && supply.weights[flow->item].numerator > 0) {
                text_append(missing.text, sizeof missing.text, "%s%s", *missing.text ? ", " : "",
                            book->items[flow->item]);
            }
        }
        reason_set(why, "%s can't be made from the raw items that are named. Name these too: %s.",
                   book->items[request.item], missing.text);
    }
    ratio_plan_free(plan);
    raw_supply_free(&supply);
}

static ratio_plan *solve(const ratio_book *book, const ratio_request *request, bool usual,
                         reason *why) {
    ratio_supply supply = raw_supply(book, request);
    usual = usual && usual_narrow(book, request, &supply);
    ratio_plan *plan = NULL;
    simplex_result result = solve_with(book, request, &supply, &plan, why);
    if (result == SIMPLEX_IMPOSSIBLE && why && raw_is_named(book, request)) {
        explain_unnamed(book, *request, why);
    }
    if (plan && request->goal == RATIO_LEAST_WASTE) {
        plan = without_disposal(book, *request, supply, plan, why);
    }
    if (plan) {
        plan->usual_only = usual;
    }
    raw_supply_free(&supply);
    return usual && result == SIMPLEX_IMPOSSIBLE ? solve(book, request, false, why) : plan;
}

ratio_plan *ratio_solve(const ratio_book *book, const ratio_request *request, reason *why) {
    assert(request->item >= 0 && request->item < LENGTH(book->items));
    assert(mpq_sgn(request->rate) > 0);
    return solve(book, request, !raw_is_named(book, request), why);
}

void ratio_plan_free(ratio_plan *plan) {
    if (!plan) {
        return;
    }
    for (int i = 0; i < LENGTH(plan->steps); i++) {
        mpq_clears(plan->steps[i].machines, plan->steps[i].whole, plan->steps[i].perfect, NULL);
    }
    for (int i = 0; i < LENGTH(plan->flows); i++) {
        clear_flow(&plan->flows[i]);
    }
    for (int goal = 0; goal < RATIO_TOTAL_COUNT; goal++) {
        mpq_clear(plan->totals[goal]);
    }
    mpq_clears(plan->perfect_rate, plan->power, NULL);
    arrfree(plan->steps);
    arrfree(plan->flows);
    free(plan);
}

void ratio_belts_needed(mpq_t out, const ratio_flow *flow, const ratio_belt *belt) {
    exact_set(out, belt->per_minute);
    mpq_div(out, flow->carried, out);
    exact_round_up(out, out);
}
