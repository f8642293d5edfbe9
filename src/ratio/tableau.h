// A linear program part way to its solution: equations, each perhaps solved for one variable,
// and for each goal what raising any other variable would add to it.
#pragma once

#include "ratio/row.h"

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
