// A table printed in aligned columns: names on the left, then numbers on the right.
#pragma once

#include "base/memory.h"

typedef struct {
    int columns, name_columns;
    const char **cells; // a growable array, row by row, starting with the headings
} ratio_table;

// Prints it after a blank line, unless it has only headings, and frees it.
void ratio_table_finish(ratio_table *table);
