#include "server/ranked/placings.h"

#include "base/array.h"
#include "base/text.h"

static int compare(const placing *a, const placing *b) {
    return strcmp(a->board.text, b->board.text)
               ?: compare_numbers(a->goal, b->goal)
                  ?: strcmp(a->score.text, b->score.text) ?: compare_numbers(a->career, b->career);
}

static int count_before(placing_span span, const placing *key) {
    return BISECT(i, span.count, compare(span.rows[i], key) < 0);
}

static int position_of(const placing_table *self, const placing *key) {
    return count_before((placing_span){self->order, LENGTH(self->order)}, key);
}

static void free_rows(placing *rows) {
    for (int i = 0; i < LENGTH(rows); i++) {
        free(rows[i].text);
    }
    arrfree(rows);
}

void placings_replace(placing_table *self, int64_t account_id, placing *fresh) {
    placing *old = hmget(self->accounts, account_id);
    for (int i = 0; i < LENGTH(old) && !self->unsorted; i++) {
        size_t at = (size_t)position_of(self, &old[i]);
        arrdel(self->order, at);
    }
    for (int i = 0; i < LENGTH(fresh) && !self->unsorted; i++) {
        size_t at = (size_t)position_of(self, &fresh[i]);
        INSERT(self->order, at, &fresh[i]);
    }
    free_rows(old);
    hmput(self->accounts, account_id, fresh);
}

void placings_suspend(placing_table *self) {
    self->unsorted = true;
    arrfree(self->order);
}

static int compare_pointed(const void *a, const void *b) {
    return compare(*(placing *const *)a, *(placing *const *)b);
}

void placings_resume(placing_table *self) {
    for (int i = 0; i < (int)hmlen(self->accounts); i++) {
        for (int row = 0; row < LENGTH(self->accounts[i].value); row++) {
            arrput(self->order, &self->accounts[i].value[row]);
        }
    }
    if (self->order) {
        qsort(self->order, arrlenu(self->order), sizeof *self->order, compare_pointed);
    }
    self->unsorted = false;
}

void placings_clear(placing_table *self) {
    for (int i = 0; i < (int)hmlen(self->accounts); i++) {
        free_rows(self->accounts[i].value);
    }
    hmfree(self->accounts);
    arrfree(self->order);
}

placing_span placings_on(const placing_table *self, const char *board, int64_t goal) {
    placing key = {.goal = goal}; // its empty score comes before any other
    text_copy(key.board.text, sizeof key.board.text, board);
    int first = position_of(self, &key);
    key.goal++;
    int count = position_of(self, &key) - first;
    return (placing_span){count ? self->order + first : NULL, count};
}

const placing *placings_find(placing_table *self, int64_t account_id, const char *board,
                             int64_t goal) {
    const placing *rows = hmget(self->accounts, account_id);
    for (int i = 0; i < LENGTH(rows); i++) {
        if (rows[i].goal == goal && text_equal(rows[i].board.text, board)) {
            return &rows[i];
        }
    }
    return NULL;
}

int placings_rank(placing_span board, const placing *row) {
    return 1 + count_before(board, &(placing){row->board, row->goal, row->score, INT64_MIN});
}
