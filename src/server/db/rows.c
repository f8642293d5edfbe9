// Results, and SQL's few words that differ between databases.
#include "server/db/driver.h"

#include "base/text.h"

struct db_cell {
    int64_t number; // or the size of the bytes
    const char *bytes;
};

void db_rows_add(db_rows *rows, int64_t number, const void *bytes, size_t size) {
    struct db_cell cell = {number, NULL};
    if (bytes) {
        cell = (struct db_cell){(int64_t)size, arena_text(&rows->pool, bytes, size)};
    }
    arrput(rows->cells, cell);
}

static struct db_cell cell_at(const db_rows *rows, int row, int column) {
    if (row >= rows->count) {
        return (struct db_cell){0};
    }
    assert(column < rows->columns);
    return rows->cells[(size_t)row * (size_t)rows->columns + (size_t)column];
}

int64_t db_int(const db_rows *rows, int row, int column) {
    struct db_cell cell = cell_at(rows, row, column);
    return cell.bytes ? strtoll(cell.bytes, NULL, 10) : cell.number;
}

const char *db_text(const db_rows *rows, int row, int column) {
    struct db_cell cell = cell_at(rows, row, column);
    return cell.bytes ? cell.bytes : "";
}

const void *db_blob(const db_rows *rows, int row, int column, size_t *size) {
    struct db_cell cell = cell_at(rows, row, column);
    *size = cell.bytes ? (size_t)cell.number : 0;
    return cell.bytes ? cell.bytes : "";
}

void db_rows_free(db_rows *rows) {
    arrfree(rows->cells);
    arena_free(&rows->pool);
    rows->count = 0;
}

char *db_translate(const db_driver *driver, const char *sql) {
    static const char *const words[WORD_COUNT] = {"{id}", "{blob}", "{now}", "{for_update}",
                                                  "{skip_locked}"};
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    if (!out) {
        abort(); // out of memory
    }
    while (*sql) {
        db_word word = 0;
        while (word < WORD_COUNT && !text_starts_with(sql, words[word])) {
            word++;
        }
        if (word < WORD_COUNT) {
            fputs(driver->words[word], out);
            sql += strlen(words[word]);
        } else {
            bool parameter = sql[0] == '$' && sql[1] >= '1' && sql[1] <= '9';
            fputc(parameter ? driver->parameter_mark : *sql, out);
            sql++;
        }
    }
    fclose(out);
    return text;
}
