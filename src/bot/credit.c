#include "bot/credit.h"

#include "bot/trade/fleets.h"

static const double WORTH_BORROWING = 0.3; // minutes of income
static const double PAYBACKS_A_TERM = 2;
static const double MARGIN = 1.001; // over a price, for rounding

static bool deal(bot *self, const bank_row *bank, const char *kind, double amount) {
    return amount >= 1 && SEND(self, action_bank_transaction, .bank = bank->name, .kind = kind,
                               .amount = (money)amount, .or_less = true);
}

static double credit_at(const bank_row *bank) {
    return bank->open ? (double)*ENTRY(bank->most, "borrow") : 0;
}

// What the next tier lacks, if nothing else holds it up.
static double tier_shortfall(bot *self) {
    const career_info *career = ASK(self, query_career_info);
    EACH_ROW(row, career->next.delivery) {
        if (row->delivered + row->at_hand < row->needed) {
            return 0;
        }
    }
    return (double)(career->next.price - career->next.funds);
}

// Limits overlap, so the most that all the banks will lend is about what the boldest will.
// It goes to those with the lowest fees first.
static bool borrow(bot *self, const bank_info *info, double wanted) {
    double most = 0;
    EACH_ROW(bank, info->banks) {
        most = MAX(most, credit_at(bank));
    }
    if (wanted < WORTH_BORROWING * self->income || wanted > most) {
        return false;
    }
    double goal = self->cash + wanted;
    for (int64_t fee = 0; fee <= 100 && self->cash < goal; fee++) {
        EACH_ROW(bank, info->banks) {
            if (bank->fee_percent == fee && credit_at(bank) > 0) {
                deal(self, bank, "borrow", goal - self->cash);
            }
        }
    }
    return true;
}

static void repay(bot *self, const bank_info *info, bool has_spare_cash) {
    EACH_ROW(bank, info->banks) {
        double loan = (double)bank->loan;
        if (bank->open && loan > 0 && loan <= self->cash - bot_working_capital(self) &&
            (bank->overdue || has_spare_cash)) {
            deal(self, bank, "repay", self->cash);
        }
    }
}

bool bot_review_loans(bot *self, const offer *saving_for) {
    if (!has_habit(self, HABIT_CREDIT) || self->strategy->sessions_a_day) {
        return false;
    }
    const bank_info *info = ASK(self, query_bank_info);
    double term = (double)info->loan_seconds / 60;
    if (borrow(self, info, MARGIN * tier_shortfall(self))) {
        return true;
    }
    if (saving_for->cost > 0 && PAYBACKS_A_TERM * saving_for->cost < term * saving_for->gain) {
        return borrow(self, info, bot_cash_needed(self, saving_for) - self->cash);
    }
    repay(self, info, saving_for->cost == 0);
    return false;
}
