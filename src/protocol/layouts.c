#include "protocol/layouts.h"

#include "world/industry/starter_line.h"

#include <math.h>

const plot_layout *layout_making(const world *game, const player *captain, const plot_def *land,
                                 item_id product, double rate) {
    const plot_layout *best = NULL;
    for (int i = 0; i < land->layout_count; i++) {
        const plot_layout *layout = plot_layout_get(game->engine, land, i);
        if (layout && layout->product == product &&
            (!best || fraction_compare(layout->rate, best->rate) > 0) &&
            starter_line_allows(game->content, captain, layout, NULL)) {
            best = layout;
            if ((double)best->rate.numerator / (double)best->rate.denominator >= rate) {
                break;
            }
        }
    }
    return best;
}

int64_t layout_best_rate(const world *game, const player *captain, const plot_def *land,
                         item_id product) {
    const plot_layout *best = layout_making(game, captain, land, product, INFINITY);
    return best ? fraction_scaled(best->rate, 1) : 0;
}
