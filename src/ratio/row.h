// A sparse row of big integers. Rows matter only up to a positive factor, so they hold no
// fractions and are kept in lowest terms. A zeroed row is empty.
#pragma once

#include "base/memory.h"

#include <gmp.h>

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

sparse_row row_copy(const sparse_row *row);
void row_negate(sparse_row *row);
void row_clear_column(sparse_row *row, int column);

// Clears `column` by subtracting a multiple of `pivot`, which is positive there.
// Returns a measure of the work done.
int64_t row_eliminate(sparse_row *row, const sparse_row *pivot, int column, sparse_row *spare);

void row_free(sparse_row *row);
