#include "ratio/tableau.h"

#include "base/array.h"

#include <limits.h>

static row_entry *next_entry(sparse_row *row, int column) {
    if (row->count == LENGTH(row->entries)) {
        mpz_init(arraddnptr(row->entries, 1)->value);
    }
    row->entries[row->count].column = column;
    return &row->entries[row->count];
}

void row_append(sparse_row *row, mpz_t scale, int column, const mpq_t value) {
    assert(row->count == 0 || row->entries[row->count - 1].column < column);
    if (mpq_sgn(value) == 0) {
        return;
    }
    mpz_ptr added = next_entry(row, column)->value;
    if (!mpz_divisible_p(scale, mpq_denref(value))) {
        mpz_gcd(added, scale, mpq_denref(value));
        mpz_divexact(added, mpq_denref(value), added);
        mpz_mul(scale, scale, added);
        for (int i = 0; i < row->count; i++) {
            mpz_mul(row->entries[i].value, row->entries[i].value, added);
        }
    }
    mpz_divexact(added, scale, mpq_denref(value));
    mpz_mul(added, added, mpq_numref(value));
    row->count++;
}

mpz_srcptr row_at(const sparse_row *row, int column) {
    int at = BISECT(i, row->count, row->entries[i].column < column);
    return at < row->count && row->entries[at].column == column ? row->entries[at].value : NULL;
}

int row_sign(const sparse_row *row, int column) {
    mpz_srcptr value = row_at(row, column);
    return value ? mpz_sgn(value) : 0;
}

static sparse_row row_copy(const sparse_row *row) {
    sparse_row copy = {0};
    for (; copy.count < row->count; copy.count++) {
        const row_entry *entry = &row->entries[copy.count];
        mpz_set(next_entry(&copy, entry->column)->value, entry->value);
    }
    return copy;
}

void row_negate(sparse_row *row) {
    for (int i = 0; i < row->count; i++) {
        mpz_neg(row->entries[i].value, row->entries[i].value);
    }
}

static void row_clear_column(sparse_row *row, int column) {
    int kept = 0;
    for (int i = 0; i < row->count; i++) {
        if (row->entries[i].column != column) {
            row->entries[kept].column = row->entries[i].column;
            mpz_swap(row->entries[kept++].value, row->entries[i].value);
        }
    }
    row->count = kept;
}

static void reduce(sparse_row *row) {
    mpz_t divisor;
    mpz_init(divisor);
    for (int i = 0; i < row->count && mpz_cmp_ui(divisor, 1) != 0; i++) {
        if (mpz_sgn(divisor) == 0 || !mpz_divisible_p(row->entries[i].value, divisor)) {
            mpz_gcd(divisor, divisor, row->entries[i].value);
        }
    }
    if (mpz_cmp_ui(divisor, 1) > 0) {
        for (int i = 0; i < row->count; i++) {
            mpz_divexact(row->entries[i].value, row->entries[i].value, divisor);
        }
    }
    mpz_clear(divisor);
}

static int column_of(const sparse_row *row, int index) {
    return index < row->count ? row->entries[index].column : INT_MAX;
}

// Clears `column` by subtracting a multiple of `pivot`, which is positive there.
// Returns a measure of the work done.
static int64_t row_eliminate(sparse_row *row, const sparse_row *pivot, int column,
                             sparse_row *spare) {
    mpz_srcptr unwanted = row_at(row, column);
    if (!unwanted) {
        return 0;
    }
    mpz_t row_factor, pivot_factor;
    mpz_inits(row_factor, pivot_factor, NULL);
    mpz_gcd(pivot_factor, unwanted, row_at(pivot, column));
    mpz_divexact(row_factor, row_at(pivot, column), pivot_factor);
    mpz_divexact(pivot_factor, unwanted, pivot_factor);

    int64_t work = 0;
    spare->count = 0;
    for (int i = 0, j = 0; i < row->count || j < pivot->count;) {
        row_entry *out = next_entry(spare, MIN(column_of(row, i), column_of(pivot, j)));
        if (column_of(row, i) == out->column) {
            mpz_mul(out->value, row->entries[i++].value, row_factor);
        } else {
            mpz_set_ui(out->value, 0);
        }
        if (column_of(pivot, j) == out->column) {
            mpz_submul(out->value, pivot->entries[j++].value, pivot_factor);
        }
        spare->count += mpz_sgn(out->value) != 0;
        int64_t limbs = (int64_t)mpz_size(out->value);
        work += 2 + limbs + limbs * limbs / 32;
    }
    mpz_clears(row_factor, pivot_factor, NULL);
    reduce(spare);

    sparse_row old = *row;
    *row = *spare;
    *spare = old;
    return work;
}

static void row_free(sparse_row *row) {
    for (int i = 0; i < LENGTH(row->entries); i++) {
        mpz_clear(row->entries[i].value);
    }
    arrfree(row->entries);
}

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
