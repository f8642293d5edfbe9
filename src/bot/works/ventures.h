// What to build next: which product, on which plot, and how much of it.
#pragma once

#include "bot/offer.h"
#include "bot/works/chains.h"

typedef struct venture {
    int site;
    chain_plan plan;
    offer terms;
} venture;

void ventures_review(mind *self);
void ventures_add_offers(mind *self, offer **offers);
// In building.c: lays out the planned venture and pastes it.
bool ventures_build(mind *self, const offer *chosen);
// Chooses afresh.
void ventures_plan(mind *self);
