// Walking and searching arrays. EACH and FIND take a growable one (memory.h), and declare `item` as
// a pointer to the current element.
#pragma once

#include "base/memory.h"

// NOLINTBEGIN(bugprone-macro-parentheses): `item` is declared
// The loop must not add to the array or take from it.
#define EACH(item, array) \
    for (__typeof__(&*(array)) item = (array); item && item < (array) + LENGTH(array); item++)

// The same for so many elements. With none the pointer may be NULL, to which C lets nothing be
// added.
#define EACH_OF(item, items, count) \
    for (__typeof__(&*(items)) item = (items); (count) > 0 && item < (items) + (count); item++)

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

// A binary search: how many of the indexes from 0 meet a condition that no later one meets once it
// has failed. BISECT(i, count, sorted[i] < key) is where the key belongs.
#define BISECT(index, count, condition)                              \
    ({                                                               \
        int search_low = 0;                                          \
        for (int search_high = (count); search_low < search_high;) { \
            int index = search_low + (search_high - search_low) / 2; \
            if (condition) {                                         \
                search_low = index + 1;                              \
            } else {                                                 \
                search_high = index;                                 \
            }                                                        \
        }                                                            \
        search_low;                                                  \
    })
// NOLINTEND(bugprone-macro-parentheses)
