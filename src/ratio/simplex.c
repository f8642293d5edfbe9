// The dual simplex method. With no negative cost, x = 0 is as cheap as can be, so there is no
// first phase: each pivot mends one unmet equation at the least extra cost. An equation that
// x = 0 meets is left alone until something disturbs it, so unrelated recipes cost nothing.
//
// A program that proves slow is started again from a floating-point guess at its last step.
// Exact arithmetic checks that guess and carries on from it, so rounding never reaches a result.
#include "ratio/simplex.h"

#include "ratio/tableau.h"

enum {
    WORK_BEFORE_GUESSING = 200000,
    HASTY_SHARE = 8
}; // a hasty try may have an eighth of the work

struct simplex {
    tableau table;
    mpz_t *scales; // of each row, while it is being filled in
    int proof;     // the equation that can't be met
};

simplex *simplex_new(int equations, int goals, int variables) {
    simplex *program = NEW(simplex);
    program->table = tableau_new(equations, goals, variables);
    program->scales = NEW_ARRAY(mpz_t, equations + goals);
    for (int i = 0; i < equations + goals; i++) {
        mpz_init_set_ui(program->scales[i], 1);
    }
    return program;
}

void simplex_free(simplex *program) {
    for (int i = 0; i < program->table.row_count; i++) {
        mpz_clear(program->scales[i]);
    }
    tableau_free(&program->table);
    free(program->scales);
    free(program);
}

void simplex_set_term(simplex *program, int equation, int variable, const mpq_t factor) {
    row_append(&program->table.rows[equation], program->scales[equation], variable, factor);
}

void simplex_set_total(simplex *program, int equation, const mpq_t total) {
    simplex_set_term(program, equation, program->table.total_column, total);
}

void simplex_set_cost(simplex *program, int goal, int variable, const mpq_t cost) {
    assert(mpq_sgn(cost) >= 0);
    simplex_set_term(program, program->table.equation_count + goal, variable, cost);
}

// The shortest unmet equation, which keeps the rows sparse; or by Bland's rule, which can't cycle.
static int choose_equation(const tableau *table, bool bland) {
    int best = TABLEAU_NONE, best_rank = 0;
    for (int i = 0; i < table->equation_count; i++) {
        int sign = tableau_total_sign(table, i);
        bool unmet = table->basic[i] == TABLEAU_NONE ? sign != 0 : sign < 0;
        int rank = bland ? table->basic[i] : table->rows[i].count;
        if (unmet && (best == TABLEAU_NONE || rank < best_rank)) {
            best = i;
            best_rank = rank;
        }
    }
    return best;
}

// The sign of a / under_a - b / under_b, for positive divisors. NULL stands for 0.
static int compare_ratios(mpz_srcptr a, mpz_srcptr under_a, mpz_srcptr b, mpz_srcptr under_b) {
    mpz_t difference;
    mpz_init(difference);
    if (a) {
        mpz_mul(difference, a, under_b);
    }
    if (b) {
        mpz_submul(difference, b, under_a);
    }
    int sign = mpz_sgn(difference);
    mpz_clear(difference);
    return sign;
}

// Whether meeting an equation through `a` costs less than through `b`.
static bool is_cheaper(const tableau *table, const row_entry *a, const row_entry *b) {
    int sign = 0;
    for (int goal = table->equation_count; goal < table->row_count && sign == 0; goal++) {
        const sparse_row *costs = &table->rows[goal];
        sign =
            compare_ratios(row_at(costs, a->column), a->value, row_at(costs, b->column), b->value);
    }
    return sign < 0;
}

static int choose_variable(const tableau *table, const sparse_row *row) {
    const row_entry *best = NULL;
    for (int i = 0; i < row->count; i++) {
        const row_entry *entry = &row->entries[i];
        if (entry->column != table->total_column && mpz_sgn(entry->value) > 0 &&
            (!best || is_cheaper(table, entry, best))) {
            best = entry;
        }
    }
    return best ? best->column : TABLEAU_NONE;
}

static simplex_result meet_equations(simplex *program, int64_t max_work) {
    tableau *table = &program->table;
    // Only pivots that add no cost can form a cycle, so Bland's rule is needed only after one.
    bool stalled = false;
    for (int equation; (equation = choose_equation(table, stalled)) != TABLEAU_NONE;) {
        if (table->work >= max_work) {
            return SIMPLEX_TOO_HARD;
        }
        if (tableau_total_sign(table, equation) < 0) {
            row_negate(&table->rows[equation]);
        }
        int variable = choose_variable(table, &table->rows[equation]);
        if (variable == TABLEAU_NONE) {
            program->proof = equation;
            return SIMPLEX_IMPOSSIBLE;
        }
        stalled = tableau_cost_sign(table, variable) == 0;
        tableau_pivot(table, equation, variable);
    }
    return SIMPLEX_SOLVED;
}

// Whether raising the variable brings equation `a` to 0 before `b`, with ties by Bland's rule.
static bool runs_out_sooner(const tableau *table, int variable, int a, int b) {
    const sparse_row *first = &table->rows[a], *second = &table->rows[b];
    int sign = compare_ratios(row_at(first, table->total_column), row_at(first, variable),
                              row_at(second, table->total_column), row_at(second, variable));
    return sign < 0 || (sign == 0 && table->basic[a] < table->basic[b]);
}

// There always is one, since no goal can fall for ever.
static int limiting_equation(const tableau *table, int variable) {
    int best = TABLEAU_NONE;
    for (int i = 0; i < table->equation_count; i++) {
        int sign = row_sign(&table->rows[i], variable);
        if (sign != 0 && table->basic[i] == TABLEAU_NONE) {
            return i;
        }
        if (sign > 0 && (best == TABLEAU_NONE || runs_out_sooner(table, variable, i, best))) {
            best = i;
        }
    }
    assert(best != TABLEAU_NONE);
    return best;
}

// The primal simplex method: with every equation met, takes each saving that is left.
static simplex_result take_savings(tableau *table, int64_t max_work) {
    for (int variable; (variable = tableau_first_saving(table)) != TABLEAU_NONE;) {
        if (table->work >= max_work) {
            return SIMPLEX_TOO_HARD;
        }
        tableau_pivot(table, limiting_equation(table, variable), variable);
    }
    return SIMPLEX_SOLVED;
}

// A guess that is a little off leaves some costs negative, which the dual method can't have.
// They count as 0 until the equations are met.
static simplex_result solve_from(simplex *program, const tableau *start, const int *basis,
                                 int64_t max_work) {
    tableau *table = &program->table;
    tableau_free(table);
    *table = tableau_copy(start);
    tableau_enter_basis(table, basis, max_work);
    bool altered = false;
    for (int variable; (variable = tableau_first_saving(table)) != TABLEAU_NONE; altered = true) {
        tableau_clear_costs(table, variable);
    }
    simplex_result result = meet_equations(program, max_work);
    if (result != SIMPLEX_SOLVED || !altered) {
        return result;
    }
    tableau_restore_costs(table, start);
    return take_savings(table, max_work);
}

// The one variable that can meet an equation, or TABLEAU_NONE if there are more or none.
static int only_variable(const tableau *table, int equation) {
    const sparse_row *row = &table->rows[equation];
    int sign = tableau_total_sign(table, equation), found = TABLEAU_NONE;
    for (int i = 0; i < row->count; i++) {
        int column = row->entries[i].column;
        if (column != table->total_column && mpz_sgn(row->entries[i].value) == sign) {
            if (found != TABLEAU_NONE) {
                return TABLEAU_NONE;
            }
            found = column;
        }
    }
    return found;
}

// Many books leave no choice at all. They need no costs, whose rows are the longest.
static bool meet_without_choice(tableau *table, int64_t max_work) {
    for (int equation; (equation = choose_equation(table, false)) != TABLEAU_NONE;) {
        int variable = only_variable(table, equation);
        if (variable == TABLEAU_NONE || table->basic[equation] != TABLEAU_NONE ||
            table->work >= max_work) {
            return false;
        }
        tableau_pivot_equations(table, equation, variable);
    }
    return true;
}

static bool has_one_best_solution(const tableau *table) {
    int free_to_raise = 0;
    for (int variable = 0; variable < table->total_column; variable++) {
        free_to_raise += tableau_cost_sign(table, variable) == 0;
    }
    for (int i = 0; i < table->equation_count; i++) {
        free_to_raise -= table->basic[i] != TABLEAU_NONE;
    }
    return free_to_raise == 0;
}

// Ties and refusals depend on the way that was taken, so they are left to the careful guess.
static bool solve_in_haste(simplex *program, const tableau *start, int64_t max_work) {
    int *basis = guess_basis(start, GUESS_HASTY);
    simplex hasty = {tableau_new(0, 0, 0)};
    bool solved = basis &&
                  solve_from(&hasty, start, basis, max_work / HASTY_SHARE) == SIMPLEX_SOLVED &&
                  has_one_best_solution(&hasty.table);
    tableau_free(solved ? &program->table : &hasty.table);
    if (solved) {
        program->table = hasty.table;
    }
    free(basis);
    return solved;
}

simplex_result simplex_solve(simplex *program, int64_t max_work) {
    tableau start = tableau_copy(&program->table);
    int64_t first_work = MIN(max_work, WORK_BEFORE_GUESSING);
    simplex_result result = SIMPLEX_SOLVED;
    if (!meet_without_choice(&program->table, first_work)) {
        tableau_restore_costs(&program->table, &start);
        result = meet_equations(program, first_work);
    }
    if (result == SIMPLEX_TOO_HARD && solve_in_haste(program, &start, max_work)) {
        result = SIMPLEX_SOLVED;
    } else if (result == SIMPLEX_TOO_HARD) {
        int *basis = guess_basis(&start, GUESS_CAREFUL);
        result = basis ? solve_from(program, &start, basis, max_work)
                       : meet_equations(program, max_work);
        free(basis);
    }
    tableau_free(&start);
    return result;
}

void simplex_value(const simplex *program, int variable, mpq_t out) {
    const tableau *table = &program->table;
    mpq_set_ui(out, 0, 1);
    for (int i = 0; i < table->equation_count; i++) {
        if (table->basic[i] == variable && tableau_total_sign(table, i) > 0) {
            mpq_set_num(out, row_at(&table->rows[i], table->total_column));
            mpq_set_den(out, row_at(&table->rows[i], variable));
            mpq_canonicalize(out);
        }
    }
}

bool simplex_in_proof(const simplex *program, int variable) {
    return row_sign(&program->table.rows[program->proof], variable) < 0;
}
