// Turns each recipe's crafts a minute into what a player builds.
#include "ratio/plan.h"

#include "ratio/balance.h"
#include "ratio/chain.h"
#include "ratio/exact.h"
#include "ratio/startup.h"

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
static void add_to_flows(ratio_flow *flows, const ratio_recipe *recipe, const mpq_t crafts) {
    for (int i = 0; i < LENGTH(recipe->amounts); i++) {
        const ratio_amount *amount = &recipe->amounts[i];
        ratio_flow *flow = &flows[amount->item];
        add_product(flow->carried, crafts, amount->given);
        add_product(flow->surplus, crafts, amount->given);
        add_product(flow->surplus, crafts,
                    (yaml_fraction){-amount->taken.numerator, amount->taken.denominator});
        if (recipe->mines) {
            add_product(flow->raw, crafts, amount->given);
        }
    }
}

static void settle_flow(ratio_plan *plan, ratio_flow *flow) {
    if (mpq_sgn(flow->surplus) < 0) {
        mpq_neg(flow->raw, flow->surplus);
        mpq_add(flow->carried, flow->carried, flow->raw);
        mpq_set_ui(flow->surplus, 0, 1);
    }
    mpq_add(plan->totals[RATIO_LEAST_RAW], plan->totals[RATIO_LEAST_RAW], flow->raw);
    mpq_add(plan->totals[RATIO_LEAST_SURPLUS], plan->totals[RATIO_LEAST_SURPLUS], flow->surplus);
}

static void mark_disposal(ratio_plan *plan, const ratio_book *book, int wanted) {
    bool *used = NEW_ARRAY(bool, LENGTH(book->recipes));
    for (int i = 0; i < LENGTH(plan->steps); i++) {
        used[plan->steps[i].recipe] = true;
    }
    chain needed =
        chain_follow(book, wanted, CHAIN_TO_INGREDIENTS, (chain_limits){.recipes = used});
    for (int i = 0; i < LENGTH(plan->steps); i++) {
        ratio_step *step = &plan->steps[i];
        step->disposes = !chain_changes_any(&book->recipes[step->recipe], needed.items, 1);
    }
    chain_free(&needed);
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

static ratio_plan *make_plan(const ratio_book *book, const ratio_request *request, const bool *made,
                             mpq_t *crafts) {
    ratio_plan *plan = NEW(ratio_plan);
    mpq_inits(plan->perfect_rate, plan->power, NULL);
    for (int goal = 0; goal < RATIO_GOAL_COUNT; goal++) {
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
            add_to_flows(flows, &book->recipes[r], crafts[r]);
        }
    }
    for (int item = 0; item < LENGTH(book->items); item++) {
        settle_flow(plan, &flows[item]);
    }
    mark_disposal(plan, book, request->item);
    find_perfect_ratio(plan, request->rate);
    startup_order(book, made, plan, flows);
    list_flows(plan, book, flows, request->item);
    free(flows);
    return plan;
}

ratio_plan *ratio_solve(const ratio_book *book, const ratio_request *request, reason *why) {
    assert(request->item >= 0 && request->item < LENGTH(book->items));
    assert(mpq_sgn(request->rate) > 0);
    bool *made = chain_made_items(book);
    mpq_t *crafts = NEW_ARRAY(mpq_t, LENGTH(book->recipes));
    for (int r = 0; r < LENGTH(book->recipes); r++) {
        mpq_init(crafts[r]);
    }
    ratio_plan *plan = balance_solve(book, request, made, crafts, why)
                           ? make_plan(book, request, made, crafts)
                           : NULL;
    for (int r = 0; r < LENGTH(book->recipes); r++) {
        mpq_clear(crafts[r]);
    }
    free(crafts);
    free(made);
    return plan;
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
    for (int goal = 0; goal < RATIO_GOAL_COUNT; goal++) {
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
