#include "world/listing.h"

#include "base/hash.h"

enum {
    MIDDLING = CONTENT_MAX_RATING / 2,
    BASE_INTEREST = 2,  // in a good that is neither made nor used here
    FARTHEST_STEPS = 8, // through the category tree; also for a port that sells nothing
    CHEAPEST_PERMILLE = 200,
};

static int32_t weight_of(const content *data, const place_weight *weights, int count,
                         item_id item) {
    int32_t weight = 0;
    for (int i = 0; i < count; i++) {
        if (content_filter_matches(data, weights[i].goods, item)) {
            weight = MAX(weight, weights[i].weight);
        }
    }
    return weight;
}

// Steps up from each category to the nearest one that they share, or to the root above them all.
static int steps_between(const content *data, category_id a, category_id b) {
    int from_a = 0;
    for (;; a = data->categories[a].parent, from_a++) {
        int from_b = 0;
        for (category_id above = b;; above = data->categories[above].parent, from_b++) {
            if (above == a) {
                return from_a + from_b;
            }
            if (above == NO_ID) {
                break;
            }
        }
    }
}

static int steps_to_goods_on_sale(const content *data, const place_def *port, item_id item) {
    int nearest = FARTHEST_STEPS;
    for (int i = 0; i < port->production_count; i++) {
        category_id sold = data->items[port->production[i].goods.item].category;
        nearest = MIN(nearest, steps_between(data, data->items[item].category, sold));
    }
    return nearest;
}

static listing list_good(const content *data, const place_def *port, item_id item) {
    const item_def *good = &data->items[item];
    const category_def *category = &data->categories[good->category];
    int32_t makes = weight_of(data, port->production, port->production_count, item);
    int32_t uses = weight_of(data, port->consumption, port->consumption_count, item);
    bool shop = makes && good->shop_stock;
    int steps = makes || uses ? 0 : steps_to_goods_on_sale(data, port, item);

    // In half points, since a rating counts half as much as a weight.
    int64_t supply = makes ? port->ratings[category->made_by] + 2 * makes : 0;
    int64_t demand = port->ratings[category->used_by] + 2 * uses;
    int64_t permille = 1000 + data->market.rating_permille * (demand - supply) / 2 -
                       (int64_t)data->market.distance_permille * steps;
    permille = shop ? 1000 : MAX(permille, CHEAPEST_PERMILLE);

    int64_t size =
        MAX(port->ratings[RATING_POPULATION], makes ? port->ratings[category->made_by] : 0);
    money depth = (money)good->market_depth * (size + 1) * (MAX(makes, uses) + BASE_INTEREST) /
                  ((MIDDLING + 1) * (MIDDLING + BASE_INTEREST) * (1 + steps));
    depth = shop ? good->shop_stock : depth;
    return (listing){.normal = (money)good->mean_price * permille,
                     .deviation = (money)good->standard_deviation * permille,
                     .depth = (int64_t)CLAMP_TO(depth, 1, LISTING_MAX_DEPTH),
                     .port_hash = hash_text(0, port->name),
                     .hash = hash_text(hash_text(0, port->name), good->name),
                     .ask_percent = shop ? data->market.shop_percent : 100,
                     .on_sale = makes > 0,
                     .wanted = uses > 0};
}

listing *listings_build(const content *data) {
    listing *listings = NEW_ARRAY(listing, data->place_count * data->item_count);
    for (place_id place = 0; place < data->place_count; place++) {
        for (item_id item = 0; item < data->item_count; item++) {
            listings[place * data->item_count + item] = list_good(data, &data->places[place], item);
        }
    }
    return listings;
}

void listings_fit_players(world *game) {
    const content *data = game->content;
    for (int tier = 0; tier < data->tier_count; tier++) {
        item_id item = data->tiers[tier].ingredient;
        for (place_id place = 0; item != NO_ID && place < data->place_count; place++) {
            listing *listed = &game->listings[place * data->item_count + item];
            if (listed->on_sale) {
                int64_t each = list_good(data, &data->places[place], item).depth;
                listed->depth = CLAMP_TO(each * LENGTH(game->players), each, LISTING_MAX_DEPTH);
            }
        }
    }
}
