#include "cli/ratio_table.h"

#include <utf8proc.h>

static int width_of(const char *text) {
    int width = 0;
    utf8proc_int32_t character = 0;
    for (utf8proc_ssize_t length;
         (length = utf8proc_iterate((const uint8_t *)text, -1, &character)) > 0 && character;
         text += length) {
        width += utf8proc_charwidth(character);
    }
    return width;
}

void ratio_table_finish(ratio_table *table) {
    int *widths = NEW_ARRAY(int, table->columns);
    int count = LENGTH(table->cells) > table->columns ? LENGTH(table->cells) : 0;
    for (int i = 0; i < count; i++) {
        widths[i % table->columns] = MAX(widths[i % table->columns], width_of(table->cells[i]));
    }
    for (int i = 0; i < count; i++) {
        int column = i % table->columns;
        int padding = widths[column] - width_of(table->cells[i]);
        int before = column < table->name_columns ? 0 : padding;
        printf("%s%*s%s%*s%s", i == 0 ? "\n" : "", before, "", table->cells[i], padding - before,
               "", column + 1 < table->columns ? "  " : "\n");
    }
    free(widths);
    arrfree(table->cells);
}
