// The dual simplex method in floating point. It is far quicker than the exact one and is usually
// right about which variables end up solved for. Nothing else of its answer is used.
#pragma once

#include "ratio/tableau.h"

// For each equation, the variable to solve it for, or TABLEAU_NONE. The caller frees the result,
// which is NULL if the tableau is too large to try.
int *guess_basis(const tableau *exact);
