// How one design differs from another, measure by measure, in words.
#pragma once

#include "factory/analysis.h"

typedef enum { VERDICT_SAME, VERDICT_BETTER, VERDICT_WORSE } verdict;

typedef struct {
    char label[128];
    formatted before, after;
    formatted change;  // +10, or "same"
    formatted percent; // +50%; empty if there is no change, or nothing to take a percentage of
    verdict verdict;
    bool is_product;
} difference;

// The two may be in different content, so items and parts are matched by name.
typedef struct {
    const content *data;
    const factory_design *design;
    const factory_analysis *analysis;
} compared_design;

// Each product, the one that changed most first, and then efficiency, use, cost, footprint and
// power. The caller frees it with arrfree.
difference *differences_between(compared_design first, compared_design second);

// "+1 Smelter, +4 Belt, -1 Chest", or empty if the same parts are used.
void differences_in_parts(compared_design before, compared_design after, char *out, size_t size);
