#include "world/contracts/rival.h"

#include "world/achievements/deeds.h"
#include "world/fleet/dispatcher.h"
#include "world/fleet/fleet.h"
#include "world/industry/plots.h"
#include "world/kitchen/ladder.h"
#include "world/kitchen/shelves.h"
#include "world/listing.h"
#include "world/trade/goods_rows.h"
#include "world/trade/market.h"
#include "world/trade/travel.h"

static int64_t minutes_on(int64_t tick, int64_t minutes) {
    return tick + minutes * TICKS_PER_MINUTE;
}

static good_at market_of(const raid *plan) {
    return (good_at){plan->place, plan->item};
}

bool rival_is_about(const content *data, const player *captain) {
    return data->rival.tier && ladder_is_open(captain, data->rival.tier);
}

raid *rival_raid(const player *captain) {
    return FIND(plan, captain->raids, plan->state == RAID_UNDER_WAY);
}

static raid *raid_on(const player *captain, good_at good) {
    raid *plan = rival_raid(captain);
    return plan && plan->place == good.place && plan->item == good.item ? plan : NULL;
}

bool rival_has_landed(const world *game, const raid *plan) {
    return plan && plan->lands <= game->tick;
}

// Prices.

int32_t rival_cut_at(const world *game, good_at good, int64_t tick) {
    const price_cut *cut =
        GOODS_FIND_AGAIN(game->price_cuts, good, &listing_memo_of(game, good)->cut_row);
    return cut && cut->begins <= tick && tick < cut->ends ? cut->percent : 0;
}

int32_t rival_cut_ahead(const world *game, good_at good) {
    const price_cut *cut = GOODS_FIND(game->price_cuts, good);
    return cut && game->tick < cut->ends ? cut->percent : 0;
}

// NULL if another raid has taken the market since, as it may while a career has no slot.
static price_cut *cut_of(const world *game, const raid *plan) {
    price_cut *cut = GOODS_FIND(game->price_cuts, market_of(plan));
    return cut && cut->begins == plan->lands ? cut : NULL;
}

money rival_selling_limit(const world *game, const player *captain, const fleet *self,
                          const fleet_order *sale) {
    good_at good = {sale->place, sale->item};
    const raid *plan = raid_on(captain, good);
    bool follows = self->duty == DUTY_TRADE || (plan && plan->undercut);
    int32_t cut = follows ? rival_cut_at(game, good, game->tick) : 0;
    return money_scale_down(sale->limit, 100 - cut, 100);
}

void rival_note_sale(const world *game, player *captain, good_at good, int64_t units,
                     money revenue) {
    raid *plan = raid_on(captain, good);
    if (rival_has_landed(game, plan)) {
        int32_t cut = rival_cut_at(game, good, game->tick);
        money lost = money_scale_down(revenue, cut, 100 - cut);
        plan->sold += units;
        plan->quota -= plan->undercut ? MIN(units, plan->quota) : 0;
        plan->cost = money_add(plan->cost, lost);
        captain->rival.cost = money_add(captain->rival.cost, lost);
    }
}

money rival_plot_price(const world *game, const player *captain, place_id place, int64_t number) {
    const raid *plan = rival_raid(captain);
    money price = plots_land(game->content, place, number, NULL)->price;
    return rival_has_landed(game, plan) && plan->plot_place == place && plan->plot == number
               ? money_scale_up(price, game->content->rival.plot_percent, 100)
               : price;
}

// Choosing where to go.

static const fleet_order *sale_at(const fleet *self, good_at good) {
    return FIND(given, self->orders,
                given->action == DO_SELL && given->place == good.place && given->item == good.item);
}

static const fleet_order *pickup_for(const fleet *self, good_at good) {
    return FIND(given, self->orders, given->item == good.item && given->place != good.place);
}

static bool stocks_a_warehouse(const fleet *self) {
    return FIND(given, self->orders, given->action == DO_UNLOAD);
}

// A fleet that sells there, or NULL if she would leave that market alone. Unsold goods could clog a
// fleet that also stocks a warehouse, and starve a shelf or a factory.
static const fleet *prey_at(const world *game, const player *captain, good_at good) {
    const content *data = game->content;
    bool spared = data->items[good.item].tier < data->rival.tier ||
                  listing_of(game, good)->on_sale || shelf_find(&captain->kitchen, good.item) ||
                  rival_cut_ahead(game, good);
    if (spared || FIND(group, captain->fleets, sale_at(group, good) && stocks_a_warehouse(group))) {
        return NULL;
    }
    return FIND(group, captain->fleets, !fleet_is_paused(group) && sale_at(group, good));
}

static const good_totals *most_milked(const world *game, const player *captain) {
    const good_totals *best = NULL;
    EACH(row, captain->totals) {
        if (row->profit > (best ? best->profit : 0) && prey_at(game, captain, row->key)) {
            best = row;
        }
    }
    return best;
}

// The dearest that the player could lease, on a world where they already have one. So she never
// stands between them and a world's ingredient.
static void choose_plot(const world *game, const player *captain, raid *plan) {
    const content *data = game->content;
    money dearest = 0;
    EACH(leased, captain->plots) {
        const place_def *port = &data->places[leased->place];
        for (int32_t number = 1; number <= port->plot_count; number++) {
            const plot_def *land = &port->plots[number - 1];
            if (land->price > dearest && !plots_find(game, captain, leased->place, number, NULL) &&
                ladder_plot_is_open(data, captain, leased->place, land)) {
                dearest = land->price;
                plan->plot_place = leased->place;
                plan->plot = number;
            }
        }
    }
}

int32_t rival_shelf_levels(const player *captain) {
    int32_t levels = 0;
    EACH(row, captain->kitchen.shelves) {
        levels += row->level;
    }
    return levels;
}

static bool has_ships_to_spare(const world *game) {
    int busy = 0;
    EACH(cut, game->price_cuts) {
        busy += game->tick < cut->ends;
    }
    return busy < game->content->rival.at_once;
}

static void set_out(world *game, player *captain) {
    const rival_rules *rules = &game->content->rival;
    const good_totals *milked = has_ships_to_spare(game) ? most_milked(game, captain) : NULL;
    if (!milked) {
        return;
    }
    good_at good = milked->key;
    const fleet *prey = prey_at(game, captain, good);
    const fleet_order *pickup = pickup_for(prey, good);
    raid plan = {good.place,
                 good.item,
                 .from = pickup ? pickup->place : game->content->career.home,
                 .lands = minutes_on(game->tick, rules->warning_minutes),
                 .quota = MAX(listing_of(game, good)->depth * rules->quota_percent / 100, 1),
                 .levels = rival_shelf_levels(captain) + rules->outbuild_levels,
                 .plot_place = NO_ID};
    plan.leaves = minutes_on(plan.lands, rules->stay_minutes);
    choose_plot(game, captain, &plan);
    arrfree(captain->raids);
    arrput(captain->raids, plan);
    *GOODS_OBTAIN(game->price_cuts, good) =
        (price_cut){good, rules->cut_percent, plan.lands, plan.leaves};
    captain->rival.moves++;
}

// Coming and going.

static raid_state state_now(const world *game, const player *captain, const raid *plan) {
    return !plan->quota                                  ? RAID_UNDERCUT
           : rival_shelf_levels(captain) >= plan->levels ? RAID_OUTBUILT
           : game->tick >= plan->leaves                  ? RAID_LEFT
                                                         : RAID_UNDER_WAY;
}

// Once beaten, she stays away twice as long.
static void leave(world *game, player *captain, raid *plan) {
    bool beaten = plan->state != RAID_LEFT;
    price_cut *cut = cut_of(game, plan);
    if (cut) {
        cut->ends = MIN(cut->ends, game->tick);
    }
    captain->rival.beaten += beaten;
    deeds_count(captain, MEASURE_RIVAL_UNDERCUT, plan->state == RAID_UNDERCUT);
    deeds_count(captain, MEASURE_RIVAL_OUTBUILT, plan->state == RAID_OUTBUILT);
    deeds_count(captain, MEASURE_RIVAL_OUTWAITED, !beaten);
    captain->rival.moves++;
    captain->rival.rests_until =
        minutes_on(game->tick, (int64_t)game->content->rival.rest_minutes * (1 + beaten));
}

void rival_notice_command(const world *game, player *captain) {
    rivalry *self = &captain->rival;
    if (rival_is_about(game->content, captain) && !rival_raid(captain)) {
        self->rests_until =
            self->rests_until ?: minutes_on(game->tick, game->content->rival.rest_minutes);
        self->is_watching = game->tick >= self->rests_until;
    }
}

void rival_close_minute(world *game, player *captain) {
    raid *plan = rival_raid(captain);
    if (plan) {
        plan->state = (int32_t)state_now(game, captain, plan);
        if (plan->state != RAID_UNDER_WAY) {
            leave(game, captain, plan);
        } else if (game->tick == plan->lands) {
            captain->rival.moves++;
        }
    } else if (captain->rival.is_watching) {
        captain->rival.is_watching = false;
        set_out(game, captain);
    }
}

void rival_forget(world *game, player *captain) {
    arrfree(game->price_cuts);
    arrfree(captain->raids);
    captain->rival = (rivalry){.rests_until = 2 * WORLD_MAX_TICK};
}

// Answering her.

static int64_t units_brought(const world *game, const fleet *self, const market *stall,
                             good_at good, int64_t ticks) {
    const fleet_order *pickup = pickup_for(self, good);
    fleet_rating ships = fleet_rate(game->content, self);
    int64_t leg = pickup ? travel_plan_for(game, &ships, pickup->place, good.place).ticks : 0;
    int64_t lap = 2 * (MAX(leg, 1) + (int64_t)ships.turnaround_seconds * TICKS_PER_SECOND);
    int64_t wanted = market_demand_above(stall, sale_at(self, good)->limit, FULL_VALUE);
    return MIN(ships.hold / game->content->items[good.item].space, wanted) * ticks / lap;
}

// Fleets sell what they can carry, up to what the market takes back, and down to their limits.
rival_costs rival_estimate(const world *game, const player *captain, const raid *plan) {
    const content *data = game->content;
    good_at good = market_of(plan);
    market stall = market_normal(game, good);
    int64_t ticks = MAX(plan->leaves - MAX(game->tick, plan->lands), 0);
    int64_t units = 0;
    EACH(group, captain->fleets) {
        if (!fleet_is_paused(group) && sale_at(group, good)) {
            units += units_brought(game, group, &stall, good, ticks);
        }
    }
    int64_t depth = market_demand(&stall);
    units = MIN(units, depth * ticks / ((int64_t)data->market.refill_seconds * TICKS_PER_SECOND));
    int64_t load = MAX(depth / 2, 1);
    money worth = depth ? market_revenue(&stall, load, FULL_VALUE) : 0;
    return (rival_costs){money_scale_down(worth, units * data->rival.cut_percent, 100 * load),
                         money_scale_down(worth,
                                          MIN(plan->quota, units) * data->rival.undercut_percent,
                                          100 * load)};
}

static bool could_avoid(const world *game, const player *captain, const fleet *self,
                        const raid *plan) {
    return self->duty == DUTY_TRADE && sale_at(self, market_of(plan)) &&
           dispatcher_better_route(game, captain, self).count;
}

bool rival_check_answer(const world *game, const player *captain, const command *wanted, quote *out,
                        reason *why) {
    (void)out;
    const raid *plan = rival_raid(captain);
    if (!plan) {
        return REFUSE(why, "Nobody is moving in on your routes.");
    }
    if (wanted->contract.answer == ANSWER_UNDERCUT) {
        return !plan->undercut ||
               REFUSE(why, "You are already undercutting %s.", game->content->rival.name);
    }
    return FIND(group, captain->fleets, could_avoid(game, captain, group, plan)) ||
           REFUSE(why, "No fleet on a trade route to %s would earn more on another.",
                  game->content->places[plan->place].name);
}

void rival_apply_answer(world *game, player *captain, const command *wanted, const quote *checked) {
    (void)checked;
    raid *plan = rival_raid(captain);
    if (wanted->contract.answer == ANSWER_UNDERCUT) {
        price_cut *cut = cut_of(game, plan);
        if (cut) {
            cut->percent = game->content->rival.undercut_percent;
        }
        plan->undercut = true;
        captain->rival.moves++;
        return;
    }
    EACH(group, captain->fleets) {
        if (could_avoid(game, captain, group, plan)) {
            order_list route = dispatcher_better_route(game, captain, group);
            orders_assign(game, captain, group, &route, DUTY_TRADE);
        }
    }
}
