#include "bot/loans.h"

#include "base/format.h"

// A loan must be worth this many minutes of income to be taken, and is repaid when it is worth
// less.
static const double WORTH_TAKING = 1, WORTH_REPAYING = 0.25;
static const double PAYBACKS_A_TERM = 6;

static void transact(mind *self, const json_t *bank, const char *kind, money amount) {
    mind_do(self, "action.bank.transaction", "{s:s,s:s,s:s,s:b}", "bank", wire_text(bank, "name"),
            "kind", kind, "amount", format_digits(amount).text, "or_less", true);
}

void loans_review(mind *self, const offer *saving_for) {
    json_t *info = json_incref((json_t *)mind_ask(self, "bank.info", "{}"));
    double term = heard_number(info, "loan_seconds") / 60;
    bool pays =
        saving_for->cost > 0 && PAYBACKS_A_TERM * saving_for->cost < term * saving_for->gain;
    for (int i = 0; i < wire_count(info, "banks"); i++) {
        const json_t *bank = wire_row(info, "banks", i);
        money loan = wire_money(bank, "loan");
        money credit = wire_money(json_object_get(bank, "most"), "borrow");
        bool presses = wire_bool(bank, "overdue") || (double)loan < WORTH_REPAYING * self->income;
        if (!wire_bool(bank, "open")) {
            continue;
        }
        if (loan > 0 && presses && (double)loan <= self->cash) {
            transact(self, bank, "repay", loan);
        } else if (pays && !self->strategy->sittings_a_day &&
                   (double)credit > WORTH_TAKING * self->income) {
            transact(self, bank, "borrow", credit);
        }
    }
    json_decref(info);
}
