// How to make more of a good on one plot: by one of the layouts that its pack gives it, or else by
// rows from its own deposits. Nothing else knows how a shelf's lines are laid out.
#pragma once

#include "bot/industry/plots.h"

typedef struct {
    int plot;
    item_id product;
    double rate;    // of the new lines
    double added;   // that, less what they replace
    double outworn; // if not 0, the good's own lines go first, and any that earn less than this
    double cost;    // with the lease
    factory_part *parts;
    const plot_layout *layout; // that they are, if any
} expansion;

bool bot_can_expand(const bot *self, const known_plot *plot, item_id product);
// Adds `wanted` a minute, or as much of it as fits. It builds beside what is there if that is
// enough, and otherwise rebuilds with the best machines, over lines that earn less than `outworn`.
expansion bot_plan_expansion(const bot *self, int plot, item_id product, double wanted,
                             double outworn);
// The plot must be as it was when this was planned.
bool bot_expand(bot *self, const expansion *plan);
void expansion_free(expansion *plan);
