// The few figures and tags by which designs are listed, searched and compared.
#pragma once

#include "factory/analysis.h"

typedef struct {
    bool settled;    // if not, the rates are estimates
    item_id product; // the one that it delivers most of, or NO_ID
    fraction rate;   // of all products together, a minute
    int product_count;
    char makes[160]; // 60 Circuit, 20 Gas; "" for nothing
    money cost;
    int64_t footprint, power;
    int width, height;
    char tags[256]; // parted by ", "
} design_scores;

// What reaches the chests, whether proved or estimated.
fraction scores_item_rate(const item_report *item);
// The analysis is of the design, and may be one of rates only.
design_scores scores_of(const content *data, const factory_design *design,
                        const factory_analysis *analysis);
