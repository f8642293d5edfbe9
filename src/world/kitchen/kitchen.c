#include "world/kitchen/kitchen.h"

#include "content/formulas.h"
#include "world/bank/bank.h"
#include "world/effects.h"
#include "world/kitchen/buyers.h"
#include "world/kitchen/ladder.h"
#include "world/kitchen/shelves.h"
#include "world/player.h"
#include "world/runs/runs.h"

enum { SLOW_COOKING_TICKS = 10 * TICKS_PER_MINUTE };

// 1, 2, 3, 5, 8, ... which fits at every level.
static money growth(int32_t level) {
    money previous = 1;
    money current = 1;
    for (int32_t i = 0; i < level; i++) {
        money next = previous + current;
        previous = current;
        current = next;
    }
    return current;
}

money kitchen_value(const content *data, const kitchen *room, upgrade which) {
    money value = money_multiply(data->kitchen.first_values[which], growth(room->levels[which]));
    if (which == UPGRADE_PRICE_EACH) {
        value = money_multiply(value, data->tiers[room->tier].multiplier);
        return effect_scale(&room->effects, EFFECT_JAR_PRICE, value);
    }
    int32_t highest_rate = data->kitchen.max_batch_rate + room->effects.of[EFFECT_BATCH_RATE_CAP];
    return which == UPGRADE_BATCH_RATE ? MIN(value, highest_rate) : value;
}

static money multiplier_now(const kitchen *room) {
    bool is_slow = room->slow_from && room->tick >= room->slow_from;
    return is_slow ? effect_scale(&room->effects, EFFECT_SLOW_COOKING, room->multiplier)
                   : room->multiplier;
}

// Adds the fraction that was left over before, and leaves the new one there.
static money times(money multiplier, money amount, int64_t *fraction) {
    money billions = amount / MULTIPLIER_ONE;
    money rest = (amount - billions * MULTIPLIER_ONE) * multiplier + *fraction;
    money whole = rest / MULTIPLIER_ONE;
    *fraction = (int64_t)(rest - whole * MULTIPLIER_ONE);
    return money_add(money_multiply(billions, multiplier), whole);
}

int32_t kitchen_boost_factor(const content *data, const kitchen *room) {
    return data->kitchen.boost_factor + room->effects.of[EFFECT_BOOST_FACTOR];
}

int32_t kitchen_boost_seconds(const content *data, const kitchen *room) {
    return MAX(data->kitchen.boost_seconds + room->effects.of[EFFECT_BOOST_SECONDS], 1);
}

void kitchen_boost(const content *data, kitchen *room) {
    room->boost_ticks += (int64_t)kitchen_boost_seconds(data, room) * TICKS_PER_SECOND;
}

void kitchen_notice_command(const world *game, player *captain) {
    if (effect_of(captain, EFFECT_SLOW_COOKING)) {
        captain->kitchen.slow_from = game->tick + SLOW_COOKING_TICKS;
    }
}

static money boosted_batch(const content *data, const kitchen *room) {
    return money_multiply(kitchen_value(data, room, UPGRADE_BATCH_SIZE),
                          room->boost_ticks ? kitchen_boost_factor(data, room) : 1);
}

money kitchen_batch(const content *data, const kitchen *room) {
    return times(multiplier_now(room), boosted_batch(data, room), &(int64_t){0});
}

bool kitchen_has(const content *data, const kitchen *room, automation which) {
    return automation_is_open(
        data, which, room->effects.of[EFFECT_AUTOMATION] ? data->tier_count : room->tier + 1);
}

int64_t kitchen_hands(const content *data, const kitchen *room) {
    bool hired = kitchen_has(data, room, AUTOMATION_HANDS);
    return hired ? data->kitchen.clicks_per_second + room->effects.of[EFFECT_HANDS] : 0;
}

money kitchen_income(const content *data, const kitchen *room) {
    money batches = kitchen_value(data, room, UPGRADE_BATCH_RATE) + kitchen_hands(data, room);
    money jars = money_multiply(boosted_batch(data, room), batches);
    return times(multiplier_now(room),
                 money_multiply(jars, kitchen_value(data, room, UPGRADE_PRICE_EACH)),
                 &(int64_t){0});
}

money kitchen_steady_income(const content *data, const kitchen *room) {
    kitchen unboosted = *room;
    unboosted.boost_ticks = 0;
    return kitchen_income(data, &unboosted);
}

money kitchen_stock_value(const content *data, const kitchen *room) {
    return money_multiply(room->jars, kitchen_value(data, room, UPGRADE_PRICE_EACH));
}

int64_t kitchen_levels_bought(const kitchen *room) {
    int64_t levels = 0;
    for (upgrade which = 0; which < UPGRADE_COUNT; which++) {
        levels += room->levels[which];
    }
    return levels;
}

int64_t kitchen_clicks_this_second(const kitchen *room) {
    int64_t count = 0;
    for (int i = 0; i < LENGTH(room->recent_clicks); i++) {
        count += room->recent_clicks[i].count;
    }
    return count;
}

upgrade_offer kitchen_offer(const content *data, const kitchen *room, upgrade which) {
    const kitchen_rules *rules = &data->kitchen;
    upgrade_offer offer = {
        .price = money_multiply(rules->first_prices[which], data->tiers[room->tier].multiplier)};
    for (int32_t bought = 1; bought <= room->levels[which]; bought++) {
        int32_t factor = bought % 3 ? rules->price_factor : rules->third_price_factor;
        offer.price = money_multiply(offer.price, factor);
    }
    offer.price = offer.price < MONEY_MAX
                      ? MAX(effect_scale(&room->effects, EFFECT_UPGRADE_PRICE, offer.price), 1)
                      : MONEY_MAX;

    kitchen after = *room;
    after.levels[which]++;
    offer.next_value = kitchen_value(data, &after, which);
    money gain = kitchen_steady_income(data, &after) - kitchen_steady_income(data, room);
    offer.available =
        gain > 0 && offer.price < MONEY_MAX && after.levels[which] <= KITCHEN_MAX_LEVEL;
    offer.payback_seconds = offer.available ? (offer.price + gain - 1) / gain : 0;
    return offer;
}

static void make_batches(const content *data, kitchen *room, money batches, money multiplier) {
    money jars =
        times(multiplier, money_multiply(batches, boosted_batch(data, room)), &room->jar_fraction);
    room->jars = money_add(room->jars, jars);
    room->jars_made = money_add(room->jars_made, jars);
}

static int64_t fill_bar(int64_t *progress, int64_t rate, int64_t ticks) {
    *progress += rate * ticks;
    int64_t batches = MAX(*progress, 0) / TICKS_PER_SECOND;
    *progress -= batches * TICKS_PER_SECOND;
    return batches;
}

// The batch changes size only when a shelf or the boost runs out, or slow cooking begins.
static void cook_until(const content *data, kitchen *room, int64_t tick) {
    int64_t rate = (int64_t)kitchen_value(data, room, UPGRADE_BATCH_RATE);
    while (room->tick < tick) {
        int64_t ticks = MIN(tick - room->tick, room->boost_ticks ?: INT64_MAX);
        ticks = MIN(ticks, shelves_ticks_left(data, room));
        ticks = room->tick < room->slow_from ? MIN(ticks, room->slow_from - room->tick) : ticks;
        make_batches(data, room,
                     fill_bar(&room->batch_progress, rate, ticks) +
                         fill_bar(&room->hand_progress, kitchen_hands(data, room), ticks),
                     multiplier_now(room));
        shelves_use(data, room, ticks);
        room->boost_ticks = MAX(room->boost_ticks - ticks, 0);
        room->tick += ticks;
    }
}

static void sell_jars(const world *game, player *captain) {
    player_earn_from_sale(game, captain, ACCOUNT_JARS,
                          kitchen_stock_value(game->content, &captain->kitchen));
    captain->kitchen.jars = 0;
    player_meet_goal(captain, GOAL_SELL_JARS);
}

static int64_t round_up(int64_t tick, int64_t period) {
    return (tick + period - 1) / period * period;
}

// The till sells on every second. Sales that only add to cash can be made as one, so this is the
// next that can't, or else the last by `now`. An overdue loan takes a share of each sale; those
// thin out as it ages, so that even a debt that is never paid off takes few steps.
static int64_t next_sale(const player *captain, int64_t now) {
    enum { SALES_BEFORE_THINNING = 1024 };
    const kitchen *room = &captain->kitchen;
    int64_t loan_due = bank_first_due(captain);
    int64_t period = TICKS_PER_SECOND;
    while (period * SALES_BEFORE_THINNING < room->tick - room->tick % period - loan_due) {
        period *= 2;
    }
    int64_t soonest = round_up(room->tick + 1, period);
    int64_t unshared = MIN(now, loan_due - 1) / TICKS_PER_SECOND * TICKS_PER_SECOND;
    int64_t look = room->buyers_due ? round_up(room->buyers_due, TICKS_PER_SECOND) : unshared;
    return MAX(soonest, MIN(unshared, look));
}

void kitchen_collect(const world *game, player *captain) {
    const content *data = game->content;
    kitchen *room = &captain->kitchen;
    bool has_till = ladder_has(data, captain, AUTOMATION_TILL);
    world then = *game;
    while ((has_till || room->buyers_due) &&
           (then.tick = next_sale(captain, game->tick)) <= game->tick) {
        cook_until(data, room, then.tick);
        if (has_till) {
            sell_jars(&then, captain);
        }
        if (room->buyers_due && room->buyers_due <= then.tick) {
            buyers_look(&then, captain);
        }
    }
}

bool kitchen_can_wait(const world *game, const player *captain) {
    const kitchen *room = &captain->kitchen;
    // Sums stop at MONEY_MAX, so anywhere near it their order matters.
    const money far_below_most = MONEY_MAX >> 20;
    return (!room->buyers_due || room->buyers_due > game->tick) &&
           game->tick < bank_first_due(captain) &&
           MAX(captain->cash, captain->accounts[ACCOUNT_JARS]) < far_below_most;
}

void kitchen_run(const world *game, player *captain) {
    kitchen *room = &captain->kitchen;
    kitchen_collect(game, captain);
    cook_until(game->content, room, game->tick);
    while (LENGTH(room->recent_clicks) &&
           room->recent_clicks[0].tick <= game->tick - TICKS_PER_SECOND) {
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
    make_batches(game->content, room, checked->quantity,
                 effect_scale(&room->effects, EFFECT_CLICK_POWER, room->multiplier));
    if (!LENGTH(room->recent_clicks) || arrlast(room->recent_clicks).tick != game->tick) {
        arrput(room->recent_clicks, ((click_burst){.tick = game->tick}));
    }
    arrlast(room->recent_clicks).count += checked->quantity;
    if (kitchen_hands(game->content, room)) {
        room->hand_progress -= checked->quantity * TICKS_PER_SECOND;
    }
    room->clicks += checked->quantity;
    room->click_record = MAX(room->click_record, kitchen_clicks_this_second(room));
}

bool kitchen_check_sell(const world *game, const player *captain, const command *wanted, quote *out,
                        reason *why) {
    (void)wanted;
    out->cost = -kitchen_stock_value(game->content, &captain->kitchen);
    return captain->kitchen.jars > 0 || ladder_has(game->content, captain, AUTOMATION_TILL) ||
           REFUSE(why, "There are no jars to sell yet.");
}

void kitchen_apply_sell(world *game, player *captain, const command *wanted, const quote *checked) {
    (void)wanted, (void)checked;
    sell_jars(game, captain);
}

bool kitchen_check_upgrade(const world *game, const player *captain, const command *wanted,
                           quote *out, reason *why) {
    upgrade which = (upgrade)wanted->kitchen.upgrade;
    bool max = wanted->kitchen.max;
    if (max && wanted->kitchen.count) {
        return REFUSE(why, "Give a count or max, not both.");
    }
    int64_t count = max ? KITCHEN_MAX_LEVEL : MAX(wanted->kitchen.count, 1);
    kitchen after = captain->kitchen;
    for (; out->quantity < count; out->quantity++, after.levels[which]++) {
        upgrade_offer offer = kitchen_offer(game->content, &after, which);
        money total = money_add(out->cost, offer.price);
        if (max && out->quantity && (!offer.available || total > captain->cash)) {
            break;
        }
        if (!offer.available) {
            return out->quantity
                       ? REFUSE(why, "This upgrade can rise only %" PRId64 " more.", out->quantity)
                       : REFUSE(why, "This upgrade is at its highest level.");
        }
        out->cost = total;
    }
    return player_can_pay(captain, out->cost, "This upgrade", why);
}

void kitchen_buy_levels(player *captain, upgrade which, int64_t levels, money price) {
    player_earn(captain, ACCOUNT_KITCHEN_UPGRADES, -price);
    captain->kitchen.levels[which] += (int32_t)levels;
    player_meet_goal(captain, GOAL_BUY_UPGRADE);
}

void kitchen_apply_upgrade(world *game, player *captain, const command *wanted,
                           const quote *checked) {
    (void)game;
    kitchen_buy_levels(captain, (upgrade)wanted->kitchen.upgrade, checked->quantity, checked->cost);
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
    shelves_leave_tier(game, captain);
    sell_jars(game, captain);
    ladder_climb(game, captain);
    shelves_open(game, captain);
    for (upgrade which = 0; which < UPGRADE_COUNT; which++) {
        room->levels[which] = MIN(room->levels[which], effect_of(captain, EFFECT_KEPT_LEVELS));
    }
    player_earn(captain, ACCOUNT_KITCHEN_UPGRADES, -data->tiers[room->tier].price);
    player_refill_energy(game, captain);
    player_meet_goal(captain, GOAL_BUY_TIER);
    runs_greet_tier(game, captain);
}

bool kitchen_check_boost(const world *game, const player *captain, const command *wanted,
                         quote *out, reason *why) {
    (void)wanted, (void)out;
    return player_has_energy(game, captain, game->content->kitchen.boost_energy, why);
}

void kitchen_apply_boost(world *game, player *captain, const command *wanted,
                         const quote *checked) {
    (void)wanted, (void)checked;
    player_use_energy(game, captain, game->content->kitchen.boost_energy);
    kitchen_boost(game->content, &captain->kitchen);
}
