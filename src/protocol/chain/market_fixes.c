// Fixes that earn at market: selling what piles up, and putting fleets on routes that pay.
#include "protocol/chain/fix.h"
#include "world/fleet/orders.h"
#include "world/fleet/prospects.h"
#include "world/fleet/shipyard.h"
#include "world/fleet/status.h"
#include "world/kitchen/ladder.h"
#include "world/listing.h"
#include "world/trade/holdings.h"
#include "world/trade/routes.h"

// Each aim costs a forecast, so only the likeliest of each kind are tried.
enum { AIMS_OF_A_KIND = 2 };

typedef struct {
    fix_aim aim;
    double promise;
} ranked_aim;

static void add_best(ranked_aim *ranked, fix_aim **aims) {
    for (int i = 0; i < AIMS_OF_A_KIND && LENGTH(ranked); i++) {
        ranked_aim *best = ranked;
        EACH(other, ranked) {
            best = other->promise > best->promise ? other : best;
        }
        arrput(*aims, best->aim);
        arrdel(ranked, (size_t)(best - ranked));
    }
    arrfree(ranked);
}

// Where nothing keeps a delivery from the fleets, it is at risk until it is handed over.
static bool is_awaited(const world *game, item_id item) {
    const content *data = game->content;
    good_at home = {data->career.home, item};
    int64_t safe =
        MIN(ladder_keeps(data, game->players, home), holdings_available(game->players, home));
    return ladder_still_owed(data, game->players, item) > safe;
}

static ranked_aim *backlogs(const world *game, const forecast *flow) {
    ranked_aim *ranked = NULL;
    EACH(good, flow->goods) {
        double backlog = MIN(forecast_backlog(flow, good->key), good->made);
        if (backlog >= 1 && !is_awaited(game, good->key.item)) {
            double worth = backlog * (double)game->content->items[good->key.item].mean_price;
            arrput(ranked, ((ranked_aim){{AIM_SELL, good->key}, worth}));
        }
    }
    return ranked;
}

static ranked_aim *stopped_plots(const forecast *flow) {
    ranked_aim *ranked = NULL;
    for (int i = 0; i < LENGTH(flow->stops); i++) {
        const plot_stop *stopped = &flow->stops[i];
        if (i == 0 || stopped->place != stopped[-1].place ||
            stopped->number != stopped[-1].number) {
            arrput(ranked, ((ranked_aim){{AIM_RESTART, .index = i}}));
        }
        arrlast(ranked).promise += (double)stopped->stop.ticks;
    }
    return ranked;
}

// By how far each falls short of what the best fleet earns for its hold.
static ranked_aim *weak_fleets(const world *game, const forecast *flow) {
    const fleet *fleets = game->players->fleets;
    double best_yield = 1;
    for (int i = 1; i < LENGTH(fleets); i++) {
        double hold = (double)MAX(fleet_rate(game->content, &fleets[i]).hold, 1);
        best_yield = MAX(best_yield, (double)flow->fleets[i].profit / hold);
    }
    ranked_aim *ranked = NULL;
    for (int i = 1; i < LENGTH(fleets); i++) {
        if (fleet_is_paused(&fleets[i]) || orders_only_trade(&fleets[i])) {
            double hold = (double)fleet_rate(game->content, &fleets[i]).hold;
            arrput(ranked, ((ranked_aim){{AIM_FLEET, .index = i},
                                         best_yield * hold - (double)flow->fleets[i].profit}));
        }
    }
    return ranked;
}

void market_add_aims(const world *game, const forecast *flow, fix_aim **aims) {
    add_best(backlogs(game, flow), aims);
    add_best(stopped_plots(flow), aims);
    add_best(weak_fleets(game, flow), aims);
    arrput(*aims, (fix_aim){AIM_NEW_FLEET});
}

// What steady selling would fetch there a minute, beside what is sold there already.
static double takings_at(const fix *self, good_at buyer, double rate) {
    const listing *listed = listing_of(self->game, buyer);
    const good_flow *flow = forecast_good(self->flow, buyer);
    double refills = (double)listed->depth * 60 / self->game->content->market.refill_seconds;
    return CLAMP_TO(refills - flow->sold - flow->sold_as_surplus, 0, rate) * (double)listed->normal;
}

static bool sell_backlog(fix *self, good_at good) {
    const content *data = self->game->content;
    const good_flow *flow = forecast_good(self->flow, good);
    self->shortfall = MIN(forecast_backlog(self->flow, good), flow->made);
    good_at buyer = good;
    EACH(seen, self->captain->visits) {
        good_at other = {seen->place, good.item};
        if (takings_at(self, other, self->shortfall) > takings_at(self, buyer, self->shortfall)) {
            buyer = other;
        }
    }
    bool sold =
        buyer.place == good.place
            ? FIX_SEND(self, action_warehouse_standing_order,
                       .location = fix_port(self, good.place),
                       .commodity = data->items[good.item].name,
                       .keep = whole_rate(flow->used + flow->loaded) * 10)
            : hauling_add(self, (fleet_order){good.place, good.item, DO_LOAD},
                          (fleet_order){buyer.place, good.item, DO_SELL}, self->shortfall) != NULL;
    bool is_glut = flow->sold_as_surplus > RATE_SLACK;
    fix_say(self, (limit){is_glut ? LIMIT_GLUT : LIMIT_UNSOLD, good},
            arena_format(self->text, "selling it at %s", fix_port(self, buyer.place)),
            "%s makes %" PRId64 " %s a minute, %s.", fix_port(self, good.place),
            whole_rate(flow->made), fix_good(self, good.item),
            is_glut ? "which is more than its own market will take"
                    : arena_format(self->text, "with no buyer for %" PRId64,
                                   whole_rate(self->shortfall)));
    return sold;
}

static bool best_route(const fix *self, const fleet_rating *ships, const fleet *group,
                       prospect *out) {
    prospect found[PROSPECTS_KEPT];
    int count = prospects_find(self->game, self->captain, ships, group, found);
    *out = count ? found[0] : (prospect){0};
    return count;
}

static bool take_route(fix *self, const fleet *group, const prospect *best) {
    return FIX_SEND(self, action_fleet_take_route, .fleet = group->name,
                    .commodity = self->game->content->items[best->item].name,
                    .from = fix_port(self, best->from), .to = fix_port(self, best->to));
}

static const char *route_words(const fix *self, const prospect *best) {
    return arena_format(self->text, "trading %s from %s to %s", fix_good(self, best->item),
                        fix_port(self, best->from), fix_port(self, best->to));
}

static bool employ_fleet(fix *self, int index) {
    const fleet *group = &self->captain->fleets[index];
    const fleet_order *sale = FIND(given, group->orders, given->action == DO_SELL);
    if (LENGTH(group->orders) && fleet_is_paused(group) && !orders_only_trade(group)) {
        return hauling_resume(self, group, (good_at){group->orders->place, group->orders->item});
    }
    fleet_rating ships = fleet_rate(self->game->content, group);
    money profit = forecast_fleet(self->flow, index)->profit;
    prospect best;
    if (!best_route(self, &ships, group, &best) || best.profit_per_hour / 60 <= profit) {
        return false;
    }
    if (sale && !fleet_is_paused(group)) {
        if (hauling_order(group, DO_BUY, (good_at){best.from, best.item}) &&
            hauling_order(group, DO_SELL, (good_at){best.to, best.item})) {
            return false;
        }
        fix_say(self, (limit){LIMIT_GLUT, {sale->place, sale->item}, .fleet = group, .order = sale},
                route_words(self, &best), "%s %s %s a minute selling %s at %s.", group->name,
                profit < 0 ? "loses"
                : profit   ? "earns only"
                           : "earns",
                format_money(MAX(profit, -profit)).text, fix_good(self, sale->item),
                fix_port(self, sale->place));
    } else {
        fix_say(self, (limit){LIMIT_IDLE_FLEET, {group->voyage.port, best.item}, .fleet = group},
                route_words(self, &best), "%s earns nothing, with %s of hold.", group->name,
                format_count(ships.hold).text);
    }
    return take_route(self, group, &best);
}

// One of the largest ships for sale, on the best route that is left.
static bool add_trader(fix *self) {
    const content *data = self->game->content;
    ship_order largest =
        hauling_choose_ships(self, (good_at){data->career.home, 0}, data->career.home,
                             (double)CONTENT_MAX_QUANTITY, false);
    largest.count = 1;
    const fleet *group = hauling_buy_fleet(self, largest);
    fleet_rating ships = group ? fleet_rate(data, group) : (fleet_rating){0};
    prospect best;
    if (!group || !best_route(self, &ships, group, &best)) {
        return false;
    }
    fix_say(self, (limit){LIMIT_NO_FLEET, {best.from, best.item}},
            arena_format(self->text, "a %s %s", data->ship_types[largest.type].name,
                         route_words(self, &best)),
            "%s would buy more %s than it gets.", fix_port(self, best.to),
            fix_good(self, best.item));
    return take_route(self, group, &best);
}

bool market_fix(fix *self, fix_aim aim) {
    switch (aim.kind) {
    case AIM_SELL:
        return sell_backlog(self, aim.good);
    case AIM_RESTART:
        return production_restart(self, &self->flow->stops[aim.index], NO_ID);
    case AIM_FLEET:
        return employ_fleet(self, aim.index);
    default:
        return add_trader(self);
    }
}
