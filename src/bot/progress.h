// The ladder: income, deliveries, research and the next tier.
#pragma once

#include "bot/mind.h"

// Income so far, at one moment.
typedef struct {
    double minutes, earned;
} income_mark;

enum { INCOME_MARKS = 16 };

typedef struct {
    income_mark marks[INCOME_MARKS]; // a ring
    int count;
} income_gauge;

// Brings the report up to date, from `career.info`.
void progress_note_history(mind *self, const json_t *info);
// Brings the estimates and the report up to date, delivers what is due, and buys the next tier if
// it can. True if it did.
bool progress_review(mind *self, income_gauge *gauge);
// Whether crates should now go to the delivery rather than to market.
bool progress_delivery_is_due(const mind *self);
void progress_buy_research(mind *self);
