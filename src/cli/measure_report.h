// What `starjar measure` prints for people.
#pragma once

#include "factory/analysis.h"

// Long lists are cut short unless `all` is set.
void measure_print_report(const content *data, const factory_analysis *analysis, bool all);
void measure_print_trace(const content *data, const factory_analysis *analysis, const int *steps);
