// A linear program part way to its solution: equations, each perhaps solved for one variable,
// and for each goal what raising any other variable would add to it.
#pragma once

#include "base/memory.h"

#include <gmp.h>

// A sparse row of big integers. Rows matter only up to a positive factor, so they hold no
// fractions and are kept in lowest terms. A zeroed row is empty.
typedef struct {
    int column;
    mpz_t value; // never 0
} row_entry;

typedef struct {
    row_entry *entries; // by column; those past `count` keep their memory for reuse
    int count;
} sparse_row;

// Appends a fraction to a row that so far has the common denominator `scale`, which starts at 1.
void row_append(sparse_row *row, mpz_t scale, int column, const mpq_t value);

// NULL where the row has 0.
mpz_srcptr row_at(const sparse_row *row, int column);
int row_sign(const sparse_row *row, int column);

void row_negate(sparse_row *row);

enum { TABLEAU_NONE = -1 };

typedef struct {
    sparse_row *rows; // the equations, then the goals
    int *basic;       // by row: the variable that it is solved for, or TABLEAU_NONE
    int equation_count, row_count;
    int total_column; // follows the variables
    int64_t work;     // done on it so far
    sparse_row spare;
} tableau;

tableau tableau_new(int equations, int goals, int variables);
tableau tableau_copy(const tableau *table);
void tableau_free(tableau *table);

int tableau_total_sign(const tableau *table, int equation);
// Whether raising a variable makes things dearer (1) or cheaper (-1), by the first goal to care.
int tableau_cost_sign(const tableau *table, int variable);
// The first variable that makes things cheaper, or TABLEAU_NONE.
int tableau_first_saving(const tableau *table);

void tableau_clear_costs(tableau *table, int variable);
// Works the costs out afresh from those of the tableau that this one started as.
void tableau_restore_costs(tableau *table, const tableau *start);

// Solves an equation for a variable in it, and clears that variable from every other row.
void tableau_pivot(tableau *table, int equation, int variable);
// The same, but it leaves the costs out of date.
void tableau_pivot_equations(tableau *table, int equation, int variable);

// Solves the equations that `basis` gives a variable for those variables, in whichever pairs keep
// the rows sparse, as far as they allow and `max_work` lasts.
void tableau_enter_basis(tableau *table, const int *basis, int64_t max_work);

// The dual simplex method in floating point. It is far quicker than the exact one and is usually
// right about which variables end up solved for. Nothing else of its answer is used.

// A hasty guess is several times quicker, but more often spoilt by rounding.
typedef enum { GUESS_HASTY, GUESS_CAREFUL } guess_manner;

// For each equation, the variable to solve it for, or TABLEAU_NONE. The caller frees the result,
// which is NULL if the tableau is too large to try, or if a hasty guess found no solution.
int *guess_basis(const tableau *exact, guess_manner manner);
