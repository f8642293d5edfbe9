#include "content/measures.h"

#define MEASURE_TRAITS(id, key, changes, subject) {changes, subject},
const measure_traits measure_table[MEASURE_COUNT] = {MEASURES(MEASURE_TRAITS)};
#define MEASURE_NAME(id, key, ...) key,
const char *const measure_names[] = {MEASURES(MEASURE_NAME) NULL};
