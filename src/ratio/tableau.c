#include "ratio/tableau.h"

tableau tableau_new(int equations, int goals, int variables) {
    tableau table = {.rows = NEW_ARRAY(sparse_row, equations + goals),
                     .basic = NEW_ARRAY(int, equations + goals),
                     .equation_count = equations,
                     .row_count = equations + goals,
                     .total_column = variables};
    for (int i = 0; i < table.row_count; i++) {
        table.basic[i] = TABLEAU_NONE;
    }
    return table;
}

tableau tableau_copy(const tableau *table) {
    int goals = table->row_count - table->equation_count;
    tableau copy = tableau_new(table->equation_count, goals, table->total_column);
    for (int i = 0; i < table->row_count; i++) {
        copy.rows[i] = row_copy(&table->rows[i]);
        copy.basic[i] = table->basic[i];
    }
    return copy;
}

void tableau_free(tableau *table) {
    for (int i = 0; i < table->row_count; i++) {
        row_free(&table->rows[i]);
    }
    row_free(&table->spare);
    free(table->rows);
    free(table->basic);
}

int tableau_total_sign(const tableau *table, int equation) {
    return row_sign(&table->rows[equation], table->total_column);
}

int tableau_cost_sign(const tableau *table, int variable) {
    int sign = 0;
    for (int goal = table->equation_count; goal < table->row_count && sign == 0; goal++) {
        sign = row_sign(&table->rows[goal], variable);
    }
    return sign;
}

int tableau_first_saving(const tableau *table) {
    for (int variable = 0; variable < table->total_column; variable++) {
        if (tableau_cost_sign(table, variable) < 0) {
            return variable;
        }
    }
    return TABLEAU_NONE;
}

void tableau_clear_costs(tableau *table, int variable) {
    for (int goal = table->equation_count; goal < table->row_count; goal++) {
        row_clear_column(&table->rows[goal], variable);
    }
}

void tableau_restore_costs(tableau *table, const tableau *start) {
    for (int goal = table->equation_count; goal < table->row_count; goal++) {
        sparse_row *costs = &table->rows[goal];
        row_free(costs);
        *costs = row_copy(&start->rows[goal]);
        for (int i = 0; i < table->equation_count; i++) {
            if (table->basic[i] != TABLEAU_NONE) {
                table->work +=
                    row_eliminate(costs, &table->rows[i], table->basic[i], &table->spare);
            }
        }
    }
}

void tableau_pivot_equations(tableau *table, int equation, int variable) {
    sparse_row *source = &table->rows[equation];
    if (row_sign(source, variable) < 0) {
        row_negate(source);
    }
    for (int i = 0; i < table->equation_count; i++) {
        if (i != equation) {
            table->work += row_eliminate(&table->rows[i], source, variable, &table->spare);
        }
    }
    table->basic[equation] = variable;
}

void tableau_pivot(tableau *table, int equation, int variable) {
    tableau_pivot_equations(table, equation, variable);
    for (int goal = table->equation_count; goal < table->row_count; goal++) {
        table->work +=
            row_eliminate(&table->rows[goal], &table->rows[equation], variable, &table->spare);
    }
}

typedef struct {
    int equation, variable;
} position;

// Markowitz's rule, among the open equations and the variables still to enter.
static position sparsest_pivot(tableau *table, const int *basis, const bool *entering) {
    int *heights = NEW_ARRAY(int, table->total_column + 1);
    int *widths = NEW_ARRAY(int, table->equation_count);
    position *places = NULL, best = {TABLEAU_NONE, TABLEAU_NONE};
    for (int i = 0; i < table->equation_count; i++) {
        bool open = basis[i] != TABLEAU_NONE && table->basic[i] == TABLEAU_NONE;
        for (int k = 0; open && k < table->rows[i].count; k++) {
            int column = table->rows[i].entries[k].column;
            if (entering[column]) {
                heights[column]++;
                widths[i]++;
                arrput(places, ((position){i, column}));
            }
        }
    }
    int64_t least = INT64_MAX;
    for (int i = 0; i < LENGTH(places); i++) {
        int64_t fill = (int64_t)(widths[places[i].equation] - 1) * heights[places[i].variable];
        if (fill < least) {
            least = fill;
            best = places[i];
        }
    }
    arrfree(places);
    free(heights);
    free(widths);
    return best;
}

void tableau_enter_basis(tableau *table, const int *basis, int64_t max_work) {
    bool *entering = NEW_ARRAY(bool, table->total_column + 1);
    for (int i = 0; i < table->equation_count; i++) {
        if (basis[i] != TABLEAU_NONE) {
            entering[basis[i]] = true;
        }
    }
    while (table->work < max_work) {
        position next = sparsest_pivot(table, basis, entering);
        if (next.equation == TABLEAU_NONE) {
            break;
        }
        tableau_pivot(table, next.equation, next.variable);
    }
    free(entering);
}
