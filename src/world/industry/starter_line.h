// Ready-made lines: the plainest layout for a good, and a place to build it. That is a plot's own
// first layout or, on a plot with no world rule, a row (row.h).
#pragma once

#include "factory/plot_layout.h"
#include "world/world.h"

typedef struct {
    place_id place;
    int32_t plot; // its number there
    money lease;  // 0 if it is the player's already
    bool leased;
    money cost;                // of the parts; on a plot yet to be leased, at their listed prices
    int64_t rate;              // a minute, even with the plainest machines
    floor_edit *edits;         // an stb_ds array, which the caller frees
    const plot_layout *layout; // if it is the plot's own
    int64_t full_rate;         // a minute, with the machines that it has
} starter_line;

// Whether the good's lines are whole, as those for the kitchen's shelves are.
bool starter_line_is_whole(const content *data, item_id item);

// What a newcomer makes first, with a whole line on the first plot at home; or NO_ID.
item_id starter_line_first_good(const content *data);

// The world where `product` is made, or else one where it could be, home first. NO_ID if none.
place_id starter_line_works(const world *game, const player *captain, item_id product);

// On the plot of that world where it comes cheapest. A line that makes `item` on the way to another
// `product` stops while there is plenty, and so does one for science, or for what would fetch
// nothing as scrap.
bool starter_line_plan(const world *game, const player *captain, item_id item, item_id product,
                       starter_line *out, reason *why);
// The plot's own, which takes all of it. The reason may be that it has a part which is locked.
bool starter_line_plan_plot(const world *game, const player *captain, place_id place,
                            int32_t number, starter_line *out, reason *why);
// What the plots that the player has built on would make of it with their own, a minute.
int64_t starter_line_built_rate(const world *game, const player *captain, item_id item);
// A whole line of the first good, at home.
bool starter_line_plan_first(const world *game, const player *captain, starter_line *out);
// Panels for a plot that is short of power. False if it is not, or has no room for one.
bool starter_line_plan_power(const world *game, const player *captain, const plot *leased,
                             starter_line *out);

// Whether the player may build all of its parts.
bool starter_line_allows(const content *data, const player *captain, const plot_layout *layout,
                         reason *why);
