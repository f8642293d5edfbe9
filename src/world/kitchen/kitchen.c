#include "world/kitchen/kitchen.h"

#include "base/fixed.h"
#include "world/bank/bank.h"
#include "world/kitchen/ladder.h"
#include "world/player.h"
#include "world/trade/holdings.h"

// 1, 2, 3, 5, 8, ...
static money growth(int32_t level) {
    money previous = 1;
    money current = 1;
    for (int32_t i = 0; i < level; i++) {
        money next = money_add(previous, current);
        previous = current;
        current = next;
    }
    return current;
}

money kitchen_value(const content *data, const kitchen *room, upgrade which) {
    money value = money_multiply(data->kitchen.first_values[which], growth(room->levels[which]));
    if (which == UPGRADE_PRICE_EACH) {
        value = money_multiply(value, data->tiers[room->tier].multiplier);
        return money_add(value, money_scale_down(value, room->price_percent, 100));
    }
    return which == UPGRADE_BATCH_RATE ? MIN(value, data->kitchen.max_batch_rate) : value;
}

money kitchen_batch(const content *data, const kitchen *room) {
    int64_t pantry = room->pantry_ticks ? data->kitchen.pantry_factor : 1;
    int64_t boost = room->boost_ticks ? data->kitchen.boost_factor : 1;
    return money_multiply(kitchen_value(data, room, UPGRADE_BATCH_SIZE), pantry * boost);
}

money kitchen_income(const content *data, const kitchen *room) {
    money jars =
        money_multiply(kitchen_batch(data, room), kitchen_value(data, room, UPGRADE_BATCH_RATE));
    return money_multiply(jars, kitchen_value(data, room, UPGRADE_PRICE_EACH));
}

money kitchen_stock_value(const content *data, const kitchen *room) {
    return money_multiply(room->jars, kitchen_value(data, room, UPGRADE_PRICE_EACH));
}

int64_t kitchen_clicks_this_second(const kitchen *room) {
    int64_t count = 0;
    for (int i = 0; i < LENGTH(room->recent_clicks); i++) {
        count += room->recent_clicks[i].count;
    }
    return count;
}

static int64_t ticks_per_pantry_unit(const content *data) {
    return (int64_t)data->kitchen.pantry_seconds * TICKS_PER_SECOND;
}

int64_t kitchen_pantry_units(const content *data, const kitchen *room) {
    return divide_up(room->pantry_ticks, ticks_per_pantry_unit(data));
}

int64_t kitchen_pantry_capacity(const content *data, const kitchen *room) {
    return (int64_t)data->kitchen.pantry_capacity + room->pantry_room;
}

upgrade_offer kitchen_offer(const content *data, const kitchen *room, upgrade which) {
    const kitchen_rules *rules = &data->kitchen;
    upgrade_offer offer = {
        .price = money_multiply(rules->first_prices[which], data->tiers[room->tier].multiplier)};
    for (int32_t bought = 1; bought <= room->levels[which]; bought++) {
        int32_t factor = bought % 3 ? rules->price_factor : rules->third_price_factor;
        offer.price = money_multiply(offer.price, factor);
    }

    kitchen before = *room;
    before.boost_ticks = 0;
    kitchen after = before;
    after.levels[which]++;
    offer.next_value = kitchen_value(data, &after, which);
    money gain = kitchen_income(data, &after) - kitchen_income(data, &before);
    offer.available =
        gain > 0 && offer.price < MONEY_MAX && after.levels[which] <= KITCHEN_MAX_LEVEL;
    offer.payback_seconds = offer.available ? (offer.price + gain - 1) / gain : 0;
    return offer;
}

static void make_batches(const content *data, kitchen *room, money batches) {
    money jars = money_multiply(batches, kitchen_batch(data, room));
    room->jars = money_add(room->jars, jars);
    room->jars_made = money_add(room->jars_made, jars);
}

void kitchen_advance(const content *data, kitchen *room, int64_t ticks, int64_t now) {
    // The batch changes size only when the pantry or the boost runs out: three stretches at most.
    while (ticks > 0) {
        int64_t stretch = MIN(room->pantry_ticks ?: ticks, room->boost_ticks ?: ticks);
        stretch = MIN(stretch, ticks);
        money progress =
            room->batch_progress + kitchen_value(data, room, UPGRADE_BATCH_RATE) * stretch;
        make_batches(data, room, progress / TICKS_PER_SECOND);
        room->batch_progress = (int64_t)(progress % TICKS_PER_SECOND);
        room->pantry_ticks = MAX(room->pantry_ticks - stretch, 0);
        room->boost_ticks = MAX(room->boost_ticks - stretch, 0);
        ticks -= stretch;
    }
    while (LENGTH(room->recent_clicks) && room->recent_clicks[0].tick <= now - TICKS_PER_SECOND) {
        arrdel(room->recent_clicks, 0);
    }
}

bool kitchen_check_click(const world *game, const player *captain, const command *wanted,
                         quote *out, reason *why) {
    int32_t limit = game->content->kitchen.clicks_per_second;
    int64_t left = MAX(limit - kitchen_clicks_this_second(&captain->kitchen), 0);
    out->quantity = wanted->count;
    return wanted->count <= left ||
           REFUSE(why, "At most %d clicks count in a second; %" PRId64 " more would count now.",
                  limit, left);
}

void kitchen_apply_click(world *game, player *captain, const command *wanted,
                         const quote *checked) {
    (void)wanted;
    kitchen *room = &captain->kitchen;
    make_batches(game->content, room, checked->quantity);
    if (!LENGTH(room->recent_clicks) || arrlast(room->recent_clicks).tick != game->tick) {
        arrput(room->recent_clicks, ((click_burst){.tick = game->tick}));
    }
    arrlast(room->recent_clicks).count += checked->quantity;
    room->clicks += checked->quantity;
    room->click_record = MAX(room->click_record, kitchen_clicks_this_second(room));
}

bool kitchen_check_sell(const world *game, const player *captain, const command *wanted, quote *out,
                        reason *why) {
    (void)wanted;
    out->cost = -kitchen_stock_value(game->content, &captain->kitchen);
    return captain->kitchen.jars > 0 || REFUSE(why, "There are no jars to sell yet.");
}

static void sell_jars(const world *game, player *captain) {
    player_earn_from_sale(game, captain, ACCOUNT_JARS,
                          kitchen_stock_value(game->content, &captain->kitchen));
    captain->kitchen.jars = 0;
    player_meet_goal(captain, GOAL_SELL_JARS);
}

void kitchen_apply_sell(world *game, player *captain, const command *wanted, const quote *checked) {
    (void)wanted, (void)checked;
    sell_jars(game, captain);
}

bool kitchen_check_upgrade(const world *game, const player *captain, const command *wanted,
                           quote *out, reason *why) {
    upgrade_offer offer = kitchen_offer(game->content, &captain->kitchen, (upgrade)wanted->upgrade);
    if (!offer.available) {
        return REFUSE(why, "This upgrade is at its highest level.");
    }
    out->cost = offer.price;
    return player_can_pay(captain, offer.price, "This upgrade", why);
}

void kitchen_apply_upgrade(world *game, player *captain, const command *wanted,
                           const quote *checked) {
    (void)game;
    player_earn(captain, ACCOUNT_KITCHEN_UPGRADES, -checked->cost);
    captain->kitchen.levels[wanted->upgrade]++;
    player_meet_goal(captain, GOAL_BUY_UPGRADE);
}

// A new tier sells the jars in stock, so they count towards its price.
money kitchen_funds(const world *game, const player *captain) {
    money stock = kitchen_stock_value(game->content, &captain->kitchen);
    return money_add(captain->cash, stock - bank_share_of(game, captain, stock));
}

bool kitchen_check_tier(const world *game, const player *captain, const command *wanted, quote *out,
                        reason *why) {
    (void)wanted;
    const tier_def *next = ladder_next(game->content, captain);
    if (!next) {
        return REFUSE(why, "This is the last recipe.");
    }
    player after_selling = {.cash = kitchen_funds(game, captain)};
    out->cost = next->price - (after_selling.cash - captain->cash);
    return player_can_pay(&after_selling, next->price, next->name, why) &&
           ladder_delivery_is_ready(game, captain, why);
}

void kitchen_apply_tier(world *game, player *captain, const command *wanted, const quote *checked) {
    (void)wanted, (void)checked;
    const content *data = game->content;
    kitchen *room = &captain->kitchen;
    int64_t unopened = room->pantry_ticks / ticks_per_pantry_unit(data);
    good_at leftovers = {data->career.home, data->tiers[room->tier].ingredient};
    if (unopened && leftovers.item != NO_ID) {
        holdings_add(game, captain, leftovers, (lot){unopened, 0, game->tick});
    }
    sell_jars(game, captain);
    ladder_climb(game, captain);
    room->pantry_ticks = 0;
    memset(room->levels, 0, sizeof room->levels);
    player_earn(captain, ACCOUNT_KITCHEN_UPGRADES, -data->tiers[room->tier].price);
    player_refill_energy(game, captain);
    player_meet_goal(captain, GOAL_BUY_TIER);
}

bool kitchen_check_boost(const world *game, const player *captain, const command *wanted,
                         quote *out, reason *why) {
    (void)wanted, (void)out;
    return player_has_energy(game, captain, game->content->kitchen.boost_energy, why);
}

void kitchen_apply_boost(world *game, player *captain, const command *wanted,
                         const quote *checked) {
    (void)wanted, (void)checked;
    const kitchen_rules *rules = &game->content->kitchen;
    player_use_energy(game, captain, rules->boost_energy);
    captain->kitchen.boost_ticks += (int64_t)rules->boost_seconds * TICKS_PER_SECOND;
}

bool kitchen_check_pantry(const world *game, const player *captain, const command *wanted,
                          quote *out, reason *why) {
    const content *data = game->content;
    good_at stored = {data->career.home, data->tiers[captain->kitchen.tier].ingredient};
    if (stored.item == NO_ID) {
        return REFUSE(why, "This recipe needs nothing from the pantry.");
    }
    int64_t room = kitchen_pantry_capacity(data, &captain->kitchen) -
                   kitchen_pantry_units(data, &captain->kitchen);
    int64_t at_hand = holdings_at_home(game, captain, stored.item);
    if (room <= 0) {
        return REFUSE(why, "The pantry is full.");
    }
    if (at_hand == 0) {
        return REFUSE(why, "Bring %s to %s first, in the hold or the warehouse.",
                      data->items[stored.item].title, data->places[stored.place].name);
    }
    int64_t most = MIN(room, at_hand);
    out->quantity = wanted->count == AS_MANY_AS_POSSIBLE ? most : wanted->count;
    return out->quantity <= most ||
           REFUSE(why, "The most that you can put in the pantry is %" PRId64 ".", most);
}

void kitchen_apply_pantry(world *game, player *captain, const command *wanted,
                          const quote *checked) {
    (void)wanted;
    const content *data = game->content;
    item_id ingredient = data->tiers[captain->kitchen.tier].ingredient;
    player_book(captain, ACCOUNT_PANTRY,
                -holdings_take_at_home(game, captain, ingredient, checked->quantity));
    captain->kitchen.pantry_ticks += checked->quantity * ticks_per_pantry_unit(data);
    player_meet_goal(captain, GOAL_STOCK_PANTRY);
}
