// Recipe books for the solver's tests.
#pragma once

#include "ratio/plan.h"
#include "support/support.h"

// With one machine, of speed 1, and no recipes.
ratio_book book_of_items(int count);
ratio_recipe *book_new_recipe(ratio_book *book, int64_t seconds);

// Asks for one a minute, and checks that any plan it gets adds up.
ratio_plan *checked_plan(const ratio_book *book, ratio_request request, reason *why);
