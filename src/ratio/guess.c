#include "ratio/tableau.h"

#include <math.h>

enum { MAX_CELLS = 16 * 1024 * 1024, PRIME_BITS = 61 };
static const double MET = -1, STALE = -2; // as urgencies
static const int pivots_per_equation[] = {[GUESS_HASTY] = 5, [GUESS_CAREFUL] = 30};
static const int64_t MAX_CELL_UPDATES = 1500000000;
static const uint64_t PRIME = (UINT64_C(1) << PRIME_BITS) - 1;

// Rates span so many orders of magnitude that no tolerance can tell a small number from rounding
// error. So each is also tracked modulo a prime, where what should cancel does.
typedef struct {
    double value;
    uint64_t residue;
} cell;

typedef struct {
    cell *cells;
    double *urgencies; // of each equation; STALE until it is asked for
    int *basic;
    int equation_count, row_count, total_column;
    guess_manner manner;
} estimate;

static uint64_t wrap(uint64_t residue) {
    return residue >= PRIME ? residue - PRIME : residue;
}

// Not mpz_fdiv_ui, which takes a long: that has 32 bits in the browser.
static uint64_t residue_of(mpz_srcptr value) {
    uint64_t residue = 0;
    for (size_t i = mpz_size(value); i-- > 0;) {
        unsigned __int128 shifted = (unsigned __int128)residue << 8 * sizeof(mp_limb_t);
        residue = (uint64_t)((shifted | mpz_getlimbn(value, (mp_size_t)i)) % PRIME);
    }
    return mpz_sgn(value) < 0 ? wrap(PRIME - residue) : residue;
}

static cell multiply(cell a, cell b) {
    unsigned __int128 product = (unsigned __int128)a.residue * b.residue;
    return (cell){a.value * b.value,
                  wrap(((uint64_t)product & PRIME) + (uint64_t)(product >> PRIME_BITS))};
}

static cell subtract(cell a, cell b) {
    uint64_t residue = wrap(a.residue + PRIME - b.residue);
    return (cell){residue ? a.value - b.value : 0, residue};
}

// By Fermat's little theorem.
static cell invert(cell a) {
    cell inverse = {0, 1}, power = {0, a.residue};
    for (uint64_t exponent = PRIME - 2; exponent; exponent >>= 1) {
        inverse = exponent & 1 ? multiply(inverse, power) : inverse;
        power = multiply(power, power);
    }
    return (cell){1 / a.value, inverse.residue};
}

static cell *row_of(const estimate *table, int row) {
    return &table->cells[(size_t)row * (size_t)(table->total_column + 1)];
}

static double squared_length(const estimate *table, const cell *row) {
    double sum = 0;
    for (int column = 0; column < table->total_column; column++) {
        sum += row[column].value * row[column].value;
    }
    return sum;
}

// Only the variables that could meet the equation count, and having few of them counts for much,
// since such a choice is seldom undone.
static double breadth_of_choice(const estimate *table, const cell *row) {
    double sign = row[table->total_column].value > 0 ? 1 : -1, sum = 0;
    int count = 0;
    for (int column = 0; column < table->total_column; column++) {
        double share = row[column].value * sign;
        double help = share + fabs(share); // without a branch, which would be a toss-up
        sum += help * help;
        count += share > 0;
    }
    return sum * count * count * count * count;
}

// Taking the one farthest from being met keeps rounding errors small.
static double urgency(const estimate *table, int equation) {
    const cell *row = row_of(table, equation);
    double total = row[table->total_column].value;
    if (!(table->basic[equation] == TABLEAU_NONE ? total != 0 : total < 0)) {
        return MET;
    }
    return total * total /
           (table->manner == GUESS_HASTY ? breadth_of_choice(table, row)
                                         : squared_length(table, row));
}

static int choose_equation(estimate *table) {
    int best = TABLEAU_NONE;
    double most = MET;
    for (int i = 0; i < table->equation_count; i++) {
        if (table->urgencies[i] == STALE) {
            table->urgencies[i] = urgency(table, i);
        }
        if (table->urgencies[i] > most) {
            best = i;
            most = table->urgencies[i];
        }
    }
    return best;
}

static bool is_cheaper(const estimate *table, const cell *row, int a, int b) {
    double excess = 0;
    for (int goal = table->equation_count; goal < table->row_count && excess == 0; goal++) {
        const cell *costs = row_of(table, goal);
        excess = subtract(multiply(costs[a], row[b]), multiply(costs[b], row[a])).value;
    }
    return row[a].value > 0 ? excess < 0 : excess > 0;
}

static int choose_variable(const estimate *table, const cell *row) {
    int best = TABLEAU_NONE;
    for (int column = 0; column < table->total_column; column++) {
        if (row[column].value * row[table->total_column].value > 0 &&
            (best == TABLEAU_NONE || is_cheaper(table, row, column, best))) {
            best = column;
        }
    }
    return best;
}

// Returns the cells visited.
static int64_t pivot(estimate *table, int equation, int variable) {
    cell *source = row_of(table, equation), inverse = invert(source[variable]);
    int *columns = NULL;
    for (int column = 0; column <= table->total_column; column++) {
        if (source[column].residue) {
            source[column] = multiply(source[column], inverse);
            arrput(columns, column);
        }
    }
    int64_t visited = table->total_column + table->row_count;
    for (int i = 0; i < table->row_count; i++) {
        cell *row = row_of(table, i), factor = row[variable];
        if (i == equation || !factor.residue) {
            continue;
        }
        int count = LENGTH(columns);
        for (int k = 0; k < count; k++) {
            row[columns[k]] = subtract(row[columns[k]], multiply(factor, source[columns[k]]));
        }
        table->urgencies[i] = STALE;
        visited += count;
    }
    table->urgencies[equation] = STALE;
    table->basic[equation] = variable;
    arrfree(columns);
    return visited;
}

int *guess_basis(const tableau *exact, guess_manner manner) {
    int64_t cells = (int64_t)exact->row_count * (exact->total_column + 1);
    if (cells > MAX_CELLS) {
        return NULL;
    }
    estimate table = {.cells = NEW_ARRAY(cell, cells),
                      .urgencies = NEW_ARRAY(double, exact->row_count),
                      .basic = memory_copy(exact->basic, sizeof(int) * (size_t)exact->row_count),
                      .equation_count = exact->equation_count,
                      .row_count = exact->row_count,
                      .total_column = exact->total_column,
                      .manner = manner};
    for (int i = 0; i < exact->row_count; i++) {
        const sparse_row *row = &exact->rows[i];
        table.urgencies[i] = STALE;
        for (int k = 0; k < row->count; k++) {
            mpz_srcptr value = row->entries[k].value;
            row_of(&table, i)[row->entries[k].column] = (cell){mpz_get_d(value), residue_of(value)};
        }
    }
    int64_t updates = 0;
    for (int pivots = pivots_per_equation[manner] * table.equation_count;
         pivots > 0 && updates < MAX_CELL_UPDATES; pivots--) {
        int equation = choose_equation(&table);
        int variable = equation == TABLEAU_NONE ? TABLEAU_NONE
                                                : choose_variable(&table, row_of(&table, equation));
        if (variable == TABLEAU_NONE) {
            break;
        }
        updates += pivot(&table, equation, variable);
    }
    if (manner == GUESS_HASTY && choose_equation(&table) != TABLEAU_NONE) {
        free(table.basic);
        table.basic = NULL;
    }
    free(table.cells);
    free(table.urgencies);
    return table.basic;
}
