// An exact linear program: find x >= 0 that meets every equation and makes each goal least in
// turn, a later goal only breaking the ties of those before it. No cost may be negative.
#pragma once

#include "base/base.h"

#include <gmp.h>

typedef struct simplex simplex;
typedef enum { SIMPLEX_SOLVED, SIMPLEX_IMPOSSIBLE, SIMPLEX_TOO_HARD } simplex_result;

simplex *simplex_new(int equations, int goals, int variables);
void simplex_free(simplex *program);

// Within one equation or goal, give the variables in rising order, and an equation's total last.
void simplex_set_term(simplex *program, int equation, int variable, const mpq_t factor);
void simplex_set_total(simplex *program, int equation, const mpq_t total);
void simplex_set_cost(simplex *program, int goal, int variable, const mpq_t cost);

// Work is counted rather than timed, so the same program always gets the same result.
simplex_result simplex_solve(simplex *program, int64_t max_work);

// After SIMPLEX_SOLVED.
void simplex_value(const simplex *program, int variable, mpq_t out);

// After SIMPLEX_IMPOSSIBLE, some sum of the equations has a positive total and no positive term.
// Tells whether this variable's term in it is negative.
bool simplex_in_proof(const simplex *program, int variable);
