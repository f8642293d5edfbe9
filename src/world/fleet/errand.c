#include "world/fleet/errand.h"

#include "world/fleet/cargo.h"
#include "world/fleet/fleet.h"
#include "world/industry/plots.h"
#include "world/trade/trade.h"

typedef struct {
    errand_result result;
    market stall; // for buying and selling
} plan;

static void start(plan *self, int64_t wanted, halt if_none) {
    self->result = (errand_result){MAX(wanted, 0), if_none};
}

static void bound(plan *self, int64_t most, halt cause) {
    if (most < self->result.moved) {
        self->result = (errand_result){MAX(most, 0), cause, true};
    }
}

static good_at good_of(const fleet_order *wanted) {
    return (good_at){wanted->place, wanted->item};
}

static void start_filling(plan *self, const errand *job, const fleet_order *wanted) {
    int64_t free_space = job->hold - cargo_space_used(job->game, job->captain, job->fleet);
    int64_t room = free_space / job->game->content->items[wanted->item].space;
    int64_t lacking = wanted->quantity - cargo_quantity(job->captain, job->fleet, wanted->item);
    bool by_quantity = wanted->quantity && lacking < room;
    start(self, by_quantity ? lacking : room, by_quantity ? HALT_ENOUGH : HALT_HOLD_FULL);
}

static money outlay(const plan *self, const errand *job, const fleet_order *wanted, int64_t count) {
    money fee = market_lifting_fee(job->game->content, good_of(wanted), count);
    return wanted->action == DO_BUY ? fee + market_cost(&self->stall, count) : fee;
}

static void bound_by_cash(plan *self, const errand *job, const fleet_order *wanted) {
    money budget = MAX(fleet_budget(job->captain, job->fleet) - job->kept_back, 0);
    int64_t too_many = self->result.moved;
    if (too_many == 0 || outlay(self, job, wanted, too_many) <= budget) {
        return;
    }
    int64_t works = 0;
    while (works + 1 < too_many) {
        int64_t middle = (works + too_many) / 2;
        *(outlay(self, job, wanted, middle) <= budget ? &works : &too_many) = middle;
    }
    bound(self, works, HALT_NO_CASH);
}

int64_t errand_stock_kept(const world *game, good_at good) {
    return LENGTH(game->players) > 1 ? listing_of(game, good)->depth / 4 : 0;
}

static void plan_purchase(plan *self, const errand *job, const fleet_order *wanted) {
    start_filling(self, job, wanted);
    if (self->result.moved) {
        self->stall = market_now(job->game, good_of(wanted));
        bound(self, market_stock(&self->stall) - errand_stock_kept(job->game, good_of(wanted)),
              HALT_SOLD_OUT);
        if (wanted->limit) {
            bound(self, market_stock_below(&self->stall, wanted->limit), HALT_PRICE_HIGH);
        }
        bound_by_cash(self, job, wanted);
    }
}

// The limit is on a fresh unit's price, or cargo that waited for it would age out of reach.
static void plan_sale(plan *self, const errand *job, const fleet_order *wanted) {
    int64_t aboard = cargo_quantity(job->captain, job->fleet, wanted->item);
    start(self, MIN(aboard, wanted->quantity ?: aboard), HALT_NONE_ABOARD);
    if (self->result.moved) {
        self->stall = market_now(job->game, good_of(wanted));
        bound(self, market_demand(&self->stall), HALT_NO_DEMAND);
        if (wanted->limit) {
            bound(self, market_demand_above(&self->stall, wanted->limit, FULL_VALUE),
                  HALT_PRICE_LOW);
        }
    }
}

static int64_t stored(const errand *job, const fleet_order *wanted) {
    plots_run_at(job->game, job->captain, wanted->place);
    const holding *row = GOODS_FIND(job->captain->holdings, good_of(wanted));
    return row ? row->quantity : 0;
}

static void plan_loading(plan *self, const errand *job, const fleet_order *wanted) {
    start_filling(self, job, wanted);
    bound(self, stored(job, wanted), HALT_WAREHOUSE_EMPTY);
    bound_by_cash(self, job, wanted);
}

static void plan_unloading(plan *self, const errand *job, const fleet_order *wanted) {
    int64_t there = stored(job, wanted);
    start(self, cargo_quantity(job->captain, job->fleet, wanted->item), HALT_NONE_ABOARD);
    bound(self, holdings_room_for(job->game, job->captain, good_of(wanted)), HALT_WAREHOUSE_FULL);
    if (wanted->quantity) {
        bound(self, wanted->quantity - there, HALT_ENOUGH);
    }
}

static void pay_lifting(const errand *job, good_at good, int64_t quantity) {
    fleet_earn(job->captain, job->fleet, ACCOUNT_LIFTING,
               -market_lifting_fee(job->game->content, good, quantity));
}

static void buy(const plan *terms, const errand *job, good_at good) {
    int64_t quantity = terms->result.moved;
    money cost = market_cost(&terms->stall, quantity);
    trade_pay(job->game, job->captain, good, quantity, cost);
    pay_lifting(job, good, quantity);
    cargo_add(job->game, job->captain, job->fleet, good.item,
              (lot){quantity, cost, job->game->tick});
}

static void sell(const plan *terms, const errand *job, good_at good) {
    lot goods = cargo_take(job->game, job->captain, job->fleet, good.item, terms->result.moved);
    money profit = trade_sell_lot(job->game, job->captain, good, &terms->stall, goods);
    job->fleet->profit = money_add(job->fleet->profit, profit);
    job->fleet->delivered += goods.quantity;
}

// What was set aside for fleets goes first.
static void load(const plan *terms, const errand *job, good_at good) {
    int64_t quantity = terms->result.moved;
    holding *row = GOODS_FIND(job->captain->holdings, good);
    row->set_aside -= MIN(row->set_aside, quantity);
    cargo_add(job->game, job->captain, job->fleet, good.item,
              holdings_take(job->game, job->captain, good, quantity));
    pay_lifting(job, good, quantity);
}

static void unload(const plan *terms, const errand *job, good_at good) {
    holdings_add(job->game, job->captain, good,
                 cargo_take(job->game, job->captain, job->fleet, good.item, terms->result.moved));
    job->fleet->delivered += terms->result.moved;
}

static const struct {
    void (*work_out)(plan *self, const errand *job, const fleet_order *wanted);
    void (*carry_out)(const plan *terms, const errand *job, good_at good);
} actions[DO_COUNT] = {
    [DO_BUY] = {plan_purchase, buy},
    [DO_SELL] = {plan_sale, sell},
    [DO_LOAD] = {plan_loading, load},
    [DO_UNLOAD] = {plan_unloading, unload},
};

errand_result errand_look(const errand *job, const fleet_order *wanted) {
    plan terms;
    actions[wanted->action].work_out(&terms, job, wanted);
    return terms.result;
}

errand_result errand_do(const errand *job, const fleet_order *wanted) {
    plan terms;
    actions[wanted->action].work_out(&terms, job, wanted);
    if (terms.result.moved) {
        actions[wanted->action].carry_out(&terms, job, good_of(wanted));
    }
    return terms.result;
}

static bool is_in_orders(const fleet *self, item_id item) {
    for (int i = 0; i < LENGTH(self->orders); i++) {
        if (self->orders[i].item == item) {
            return true;
        }
    }
    return false;
}

void errand_drop_strays(const errand *job) {
    const fleet *self = job->fleet;
    for (int i = LENGTH(self->cargo) - 1; i >= 0; i--) {
        item_id item = self->cargo[i].item;
        if (!is_in_orders(self, item)) {
            errand_do(job, &(fleet_order){self->voyage.port, item, DO_UNLOAD});
        }
    }
}
