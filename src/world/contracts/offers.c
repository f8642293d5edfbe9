#include "world/contracts/offers.h"

#include "base/format.h"
#include "base/hash.h"
#include "world/kitchen/ladder.h"
#include "world/trade/price.h"
#include "world/trade/travel.h"

// A port has a few pegs, and each holds one offer, or none, for each round of offer_minutes.
typedef struct {
    int64_t round;
    place_id place;
    int32_t peg, tier;
} posting;

typedef enum { DRAW_POSTED, DRAW_TIER, DRAW_GOOD, DRAW_KIND, DRAW_SIZE, DRAW_TIME, DRAW_BID } draw;

static int64_t number_of(posting at) {
    int64_t peg = (at.round * CONTENT_MAX_PLACES + at.place) * OFFERS_AT_A_PORT + at.peg;
    return peg * CONTENT_MAX_TIERS + at.tier;
}

static posting posting_of(int64_t number) {
    int64_t peg = (number - 1) / CONTENT_MAX_TIERS, port = peg / OFFERS_AT_A_PORT;
    return (posting){port / CONTENT_MAX_PLACES, (place_id)(port % CONTENT_MAX_PLACES),
                     (int32_t)(peg % OFFERS_AT_A_PORT),
                     (int32_t)((number - 1) % CONTENT_MAX_TIERS) + 1};
}

static uint64_t subject_of(const world *game, posting at) {
    return hash_int(listing_of(game, (good_at){at.place, 0})->port_hash, at.peg);
}

static int64_t roll(const world *game, posting at, draw which, int64_t low, int64_t high) {
    uint64_t subject = hash_int(hash_int(subject_of(game, at), at.tier), which);
    uint64_t dice = random_at(game->seed, RANDOM_CONTRACT, subject, at.round);
    return low + (int64_t)(dice % (uint64_t)(MAX(high - low, 0) + 1));
}

static bool chance(const world *game, posting at, draw which, int32_t percent) {
    return roll(game, at, which, 0, 99) < percent;
}

// Each peg's rounds start at its own minute, so that offers don't all change at once.
static int64_t head_start(const world *game, posting at) {
    uint64_t minutes = (uint64_t)game->content->contracts.offer_minutes;
    return (int64_t)(subject_of(game, at) % minutes) * TICKS_PER_MINUTE;
}

static int64_t round_ticks(const content *data) {
    return (int64_t)data->contracts.offer_minutes * TICKS_PER_MINUTE;
}

static int64_t round_now(const world *game, posting at) {
    return (game->tick + head_start(game, at)) / round_ticks(game->content);
}

// The stock of the largest seller in the port's system; 0 if the port would never ask for it.
static int64_t supply_for(const world *game, good_at good) {
    const content *data = game->content;
    const item_def *def = &data->items[good.item];
    if (listing_of(game, good)->on_sale || def->shop_stock || def->hold_seconds) {
        return 0;
    }
    int64_t most = 0;
    for (place_id place = 0; place < data->place_count; place++) {
        const listing *seller = listing_of(game, (good_at){place, good.item});
        if (seller->on_sale && data->places[place].system == data->places[good.place].system) {
            most = MAX(most, seller->depth);
        }
    }
    return most;
}

static item_id choose_good(const world *game, posting at) {
    const content *data = game->content;
    int64_t tier = chance(game, at, DRAW_TIER, data->contracts.present_percent)
                       ? at.tier
                       : roll(game, at, DRAW_TIER, 1, at.tier - 1);
    item_id goods[CONTENT_MAX_ITEMS];
    int count = 0;
    for (item_id item = 0; item < data->item_count; item++) {
        if (data->items[item].tier == tier && supply_for(game, (good_at){at.place, item})) {
            goods[count++] = item;
        }
    }
    return count ? goods[roll(game, at, DRAW_GOOD, 0, count - 1)] : NO_ID;
}

// What the player is saving for. Past the last tier, that grows as the goods' prices did.
static money stakes_of_tier(const content *data, int32_t tier) {
    if (tier < data->tier_count) {
        return data->tiers[tier].price;
    }
    const tier_def *last = &data->tiers[tier - 1], *before = &data->tiers[MAX(tier - 2, 0)];
    money growth = CLAMP_TO(last->trade_scale / before->trade_scale, 1, 1000);
    return MIN(money_multiply(last->price, growth), CONTENT_MAX_TIER_PRICE);
}

// People ask for round numbers.
static int64_t two_figures(int64_t count) {
    return count < 100 ? MAX(count, 1) : 10 * two_figures(count / 10);
}

money offers_goods_worth(const content *data, const contract *terms) {
    return money_scale_down(data->items[terms->item].mean_price,
                            terms->quantity * data->contracts.goods_percent, 100);
}

static bool make_offer(const world *game, posting at, contract_offer *out) {
    const content *data = game->content;
    const contract_rules *rules = &data->contracts;
    item_id item =
        chance(game, at, DRAW_POSTED, rules->offer_percent) ? choose_good(game, at) : NO_ID;
    if (item == NO_ID) {
        return false;
    }
    int64_t size = roll(game, at, DRAW_SIZE, rules->least_lot_percent, rules->most_lot_percent);
    int64_t units = supply_for(game, (good_at){at.place, item}) * size / 100;
    *out = (contract_offer){
        {number_of(at), at.place, item, two_figures(units)},
        (int32_t)roll(game, at, DRAW_TIME, rules->least_minutes, rules->most_minutes),
        (at.round + 1) * round_ticks(data) - head_start(game, at)};
    contract *terms = &out->terms;
    if (chance(game, at, DRAW_KIND, rules->rate_percent)) {
        terms->rate = two_figures(units / rules->rate_minutes);
        terms->quantity = terms->rate * rules->rate_minutes;
        out->minutes = rules->lead_minutes + rules->rate_minutes;
    }
    // The bonus is for haste: it is whole for a seller's full stock in every rate_minutes.
    money bonus = money_scale_down(stakes_of_tier(data, at.tier),
                                   rules->bonus_permille * size * rules->rate_minutes,
                                   INT64_C(100000) * out->minutes);
    const rival_rules *rival = &data->rival;
    if (rival->tier && at.tier >= rival->tier && chance(game, at, DRAW_BID, rival->bid_percent)) {
        out->contested = true;
        out->leaves -= round_ticks(data) / 2;
        bonus = money_scale_down(bonus, rival->bid_bonus_percent, 100);
    }
    terms->stake = MAX(money_scale_down(bonus, rules->stake_percent, 100), 1);
    terms->reward = money_add(bonus, offers_goods_worth(data, terms));
    return true;
}

bool offers_are_open(const content *data, const player *captain) {
    return data->contracts.tier && ladder_is_open(captain, data->contracts.tier);
}

static bool is_signed(const player *captain, int64_t number) {
    return FIND(held, captain->contracts, held->number == number);
}

int offers_at(const world *game, const player *captain, place_id place,
              contract_offer out[OFFERS_AT_A_PORT]) {
    int count = 0;
    for (int32_t peg = 0; peg < OFFERS_AT_A_PORT && offers_are_open(game->content, captain);
         peg++) {
        posting at = {0, place, peg, ladder_tier(captain)};
        at.round = round_now(game, at);
        count += !is_signed(captain, number_of(at)) && make_offer(game, at, &out[count]) &&
                 game->tick < out[count].leaves;
    }
    return count;
}

bool offers_find(const world *game, const player *captain, int64_t number, contract_offer *out,
                 reason *why) {
    const content *data = game->content;
    if (!data->contracts.tier) {
        return REFUSE(why, "No port offers contracts in this career.");
    }
    if (!ladder_allows(data, captain, data->contracts.tier, "Contract work", why)) {
        return false;
    }
    if (is_signed(captain, number)) {
        return REFUSE(why, "You have already taken that contract.");
    }
    posting at = posting_of(MAX(number, 1));
    if (at.place >= data->place_count || at.tier > ladder_tier(captain) ||
        at.tier < data->contracts.tier || at.round > round_now(game, at) ||
        !make_offer(game, at, out)) {
        return REFUSE(why, "There is no contract %" PRId64 ".", number);
    }
    const char *port = data->places[at.place].name;
    if (game->tick >= out->leaves) {
        return REFUSE(why, "That contract has gone: %s %s it %s ago.",
                      out->contested ? data->rival.name : port,
                      out->contested ? "took" : "withdrew",
                      format_duration((game->tick - out->leaves) / TICKS_PER_SECOND).text);
    }
    if (at.tier < ladder_tier(captain)) {
        return REFUSE(why, "That contract has gone: %s has new ones for your new tier.", port);
    }
    return travel_has_seen(game, captain, at.place, why);
}

const char *offers_title(const world *game, const contract *terms) {
    const contract_rules *rules = &game->content->contracts;
    const occasion_def *occasions = terms->rate ? rules->rates : rules->lots;
    int count = terms->rate ? rules->rate_count : rules->lot_count;
    uint64_t dice = random_at(game->seed, RANDOM_CONTRACT, 0, terms->number);
    return count ? occasions[dice % (uint64_t)count].title : "An order";
}
