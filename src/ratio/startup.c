#include "ratio/startup.h"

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

void startup_order(const ratio_book *book, const bool *raw, ratio_plan *plan, ratio_flow *flows) {
    startup state = {book, plan->steps, NEW_ARRAY(bool, LENGTH(book->items))};
    plan->steps = NULL;
    for (int item = 0; item < LENGTH(book->items); item++) {
        state.at_hand[item] = raw[item] && mpq_sgn(flows[item].raw) > 0;
    }
    while (LENGTH(state.waiting) > 0) {
        if (!start_one(&state, plan)) {
            int item = item_in_loop(&state);
            flows[item].needs_stock = state.at_hand[item] = true;
        }
    }
    arrfree(state.waiting);
    free(state.at_hand);
}
