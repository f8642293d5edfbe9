// Standing orders that keep a factory in everything that one of its products is made of.
#include "world/fleet/order_list.h"
#include "world/trade/holdings.h"
#include "world/trade/routes.h"

enum { DEEPEST = 4, MOST_INPUTS = FLEET_MAX_ORDERS / 2, ONE_CRAFT = 1200 };

typedef struct {
    good_at source;
    int64_t share; // in proportion to the others
} purchase;

typedef struct {
    const world *game;
    const player *captain;
    place_id works;
    purchase inputs[MOST_INPUTS];
    int count;
} shopping_list;

static void add_purchase(shopping_list *self, good_at source, int64_t share) {
    int at = 0;
    while (at < self->count && self->inputs[at].source.item != source.item) {
        at++;
    }
    if (at < MOST_INPUTS) {
        self->inputs[at] = (purchase){source, self->inputs[at].share + share};
        self->count = MAX(self->count, at + 1);
    }
}

static void add_inputs(shopping_list *self, item_id item, int64_t share, int depth) {
    const content *data = self->game->content;
    recipe_id id = depth < DEEPEST ? content_recipe_for(data, item) : NO_ID;
    for (int i = 0; id != NO_ID && i < data->recipes[id].input_count; i++) {
        item_count input = data->recipes[id].inputs[i];
        int64_t needed = MAX(share * input.count / data->recipes[id].outputs[0].count, 1);
        place_id seller = routes_nearest_seller(self->game, self->captain, input.item, self->works);
        if (seller == NO_ID) {
            add_inputs(self, input.item, needed, depth + 1);
        } else {
            add_purchase(self, (good_at){seller, input.item}, needed);
        }
    }
}

order_list order_list_for_supply(const world *game, const player *captain, item_id item,
                                 place_id to, int64_t hold) {
    shopping_list needs = {game, captain, to};
    add_inputs(&needs, item, ONE_CRAFT, 0);
    money space = 0;
    for (int i = 0; i < needs.count; i++) {
        space +=
            (money)needs.inputs[i].share * game->content->items[needs.inputs[i].source.item].space;
    }
    int64_t store = holdings_capacity(game, captain, to) / 2;
    order_list list = {.count = 2 * needs.count};
    for (int i = 0; i < needs.count; i++) {
        purchase input = needs.inputs[i];
        int64_t kept = (int64_t)MAX((money)store * input.share / MAX(space, 1), 1);
        int64_t aboard = (int64_t)MAX((money)hold * input.share / MAX(space, 1), 1);
        list.orders[i] =
            (fleet_order){input.source.place, input.source.item, DO_BUY, MIN(aboard, kept)};
        list.orders[needs.count + i] = (fleet_order){to, input.source.item, DO_UNLOAD, kept};
    }
    return list;
}
