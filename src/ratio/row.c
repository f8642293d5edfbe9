#include "ratio/row.h"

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
    int low = 0, high = row->count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (row->entries[middle].column < column) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < row->count && row->entries[low].column == column ? row->entries[low].value : NULL;
}

int row_sign(const sparse_row *row, int column) {
    mpz_srcptr value = row_at(row, column);
    return value ? mpz_sgn(value) : 0;
}

sparse_row row_copy(const sparse_row *row) {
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

void row_clear_column(sparse_row *row, int column) {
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
        if (!mpz_divisible_p(row->entries[i].value, divisor)) {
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

int64_t row_eliminate(sparse_row *row, const sparse_row *pivot, int column, sparse_row *spare) {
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

void row_free(sparse_row *row) {
    for (int i = 0; i < LENGTH(row->entries); i++) {
        mpz_clear(row->entries[i].value);
    }
    arrfree(row->entries);
}
