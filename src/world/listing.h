// What each port makes of each good in normal times, worked out from the content.
#pragma once

#include "world/world.h"

// Prices inside the market are in thousandths of a dollar, so that cheap goods can still move.
enum { MILLS_PER_DOLLAR = 1000 };
enum { LISTING_MAX_DEPTH = 10000000 };

typedef struct {
    news_id news; // NO_ID when there is no story
    int64_t began, ends;
} story;

// What was last worked out about a listing. It saves time, and never changes a result.
typedef struct {
    money price;
    int64_t priced_until; // the tick at which its step ends; 0 before the first
    uint64_t seed;        // of the world that it was for
    story story;          // with no news unless it is about this good
    int32_t cycle_start;  // an angle
    int32_t pressure_row, cut_row, totals_row, output_row, holding_row;
} listing_memo;

typedef struct listing {
    listing_memo memo;
    money normal;    // mills
    money deviation; // mills
    int64_t depth;   // the units that it can sell, and buy, when rested
    // Of the names, so that adding a port or a good leaves the other prices as they were.
    uint64_t port_hash, hash;
    int32_t ask_percent; // 100, but for a shop's markup
    bool on_sale;
    bool wanted; // the port lists it as something that it uses
} listing;

listing *listings_build(const content *data);
// Only one port sells a tier's ingredient, and nobody can climb without it. So that market grows
// with the number of players, or the first to come would keep it empty.
void listings_fit_players(world *game);

static inline const listing *listing_of(const world *game, good_at good) {
    assert(good.place >= 0 && good.item >= 0);
    return &game->listings[good.place * game->content->item_count + good.item];
}

static inline listing_memo *listing_memo_of(const world *game, good_at good) {
    return &game->listings[listing_of(game, good) - game->listings].memo;
}
