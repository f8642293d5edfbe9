// Walking a growable array (memory.h). Each declares `item` as a pointer to the current element.
#pragma once

#include "base/memory.h"

// NOLINTBEGIN(bugprone-macro-parentheses): `item` is declared
// The loop must not add to the array or take from it.
#define EACH(item, array) \
    for (__typeof__(&*(array)) item = (array); item && item < (array) + LENGTH(array); item++)

// The first element that meets the condition, or NULL: FIND(row, visits, row->place == home).
#define FIND(item, array, condition)              \
    ({                                            \
        __typeof__(&*(array)) first_found = NULL; \
        EACH(item, array) {                       \
            if (condition) {                      \
                first_found = item;               \
                break;                            \
            }                                     \
        }                                         \
        first_found;                              \
    })
// NOLINTEND(bugprone-macro-parentheses)
