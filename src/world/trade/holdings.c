#include "world/trade/holdings.h"

#include "world/effects.h"
#include "world/fleet/fleet.h"
#include "world/player.h"
#include "world/trade/caps.h"
#include "world/trade/market.h"
#include "world/trade/travel.h"

enum { LOWEST_VALUE = FULL_VALUE / 4 }; // so that a long absence can't make cargo worthless

holding_range holdings_at(const player *captain, place_id place) {
    holding *rows = captain->holdings;
    int first = goods_lower_bound(rows, LENGTH(rows), sizeof *rows, (good_at){place, 0});
    int end = first;
    while (end < LENGTH(rows) && rows[end].key.place == place) {
        end++;
    }
    return (holding_range){rows ? rows + first : NULL, rows ? end - first : 0};
}

holding *holdings_find(const world *game, const player *captain, good_at good) {
    return good.place == IN_HOLD ? GOODS_FIND(captain->holdings, good)
                                 : GOODS_FIND_AGAIN(captain->holdings, good,
                                                    &listing_memo_of(game, good)->holding_row);
}

int64_t holdings_quantity(const player *captain, good_at good) {
    const holding *row = GOODS_FIND(captain->holdings, good);
    return row ? row->quantity : 0;
}

int64_t holdings_available(const player *captain, good_at good) {
    const holding *row = GOODS_FIND(captain->holdings, good);
    return row ? row->quantity - row->set_aside : 0;
}

annex *holdings_annex(const player *captain, place_id place) {
    return FIND(row, captain->annexes, row->place == place);
}

int64_t holdings_capacity(const world *game, const player *captain, place_id place) {
    const content *data = game->content;
    if (place == IN_HOLD) {
        return fleet_rate(data, captain->fleets).hold;
    }
    const annex *bought = holdings_annex(captain, place);
    int64_t capacity = data->market.warehouse_space + effect_of(captain, EFFECT_PORT_STORAGE) +
                       (bought ? (int64_t)bought->count * data->port.warehouse_space : 0);
    int64_t per_plot = data->factory.warehouse_space + effect_of(captain, EFFECT_WAREHOUSE);
    return capacity + per_plot * captain->plots_at[place].count;
}

static bool is_in_bin(const content *data, good_at good) {
    return good.place != IN_HOLD && data->items[good.item].bin;
}

int64_t holdings_space_of(const content *data, holding_range held) {
    money used = 0;
    for (int i = 0; i < held.count; i++) {
        const holding *row = &held.rows[i];
        if (!is_in_bin(data, row->key)) {
            used += (money)row->quantity * data->items[row->key.item].space;
        }
    }
    return (int64_t)MIN(used, INT64_MAX / 2);
}

int64_t holdings_space_used(const world *game, const player *captain, place_id place) {
    return holdings_space_of(game->content, holdings_at(captain, place));
}

int64_t holdings_room_for(const world *game, const player *captain, good_at good) {
    if (is_in_bin(game->content, good)) {
        return MAX(caps_ceiling(game, captain, good) - holdings_quantity(captain, good), 0);
    }
    int64_t free_space = holdings_capacity(game, captain, good.place) -
                         holdings_space_used(game, captain, good.place);
    return MAX(free_space, 0) / game->content->items[good.item].space;
}

// The average age rounds to older, so that mixing never freshens anything.
lot lot_merge(lot a, lot b) {
    int64_t quantity = a.quantity + b.quantity;
    money ticks = (money)a.bought_at * a.quantity + (money)b.bought_at * b.quantity;
    return (lot){
        quantity, money_add(a.cost, b.cost),
        quantity ? (int64_t)(money_is_small(ticks) ? (int64_t)ticks / quantity : ticks / quantity)
                 : 0};
}

lot lot_part(lot whole, int64_t quantity) {
    money cost = !quantity ? 0
                 : quantity == whole.quantity
                     ? whole.cost
                     : money_scale_down(whole.cost, quantity, whole.quantity);
    return (lot){quantity, cost, whole.bought_at};
}

typedef struct {
    lot left;
    money made_value, used_cost;
} books;

static bool has_open_books(const holding *row) {
    return row->made || row->used || row->scrapped;
}

static books work_out_books(const world *game, const holding *row) {
    lot before = {row->quantity - row->made + row->used, row->cost, row->bought_at};
    lot made = {row->made, 0, game->tick};
    if (row->made) {
        market local = market_now(game, row->key);
        made.cost = money_multiply(market_bid(&local), row->made);
    }
    lot all = row->made ? lot_merge(before, made) : before;
    lot left = lot_part(all, row->quantity);
    return (books){left, made.cost, all.cost - left.cost};
}

static void store(holding *row, lot goods) {
    *row = (holding){row->key, goods.quantity, row->set_aside, goods.cost, goods.bought_at};
}

static lot lot_of(const holding *row) {
    return (lot){row->quantity, row->cost, row->bought_at};
}

static void settle(const world *game, player *captain, holding *row) {
    books done = work_out_books(game, row);
    player_book(captain, ACCOUNT_FACTORY_OUTPUT, done.made_value);
    player_book(captain, ACCOUNT_FACTORY_INPUT, -done.used_cost);
    const content *data = game->content;
    if (row->scrapped && data->items[row->key.item].sells_as_scrap) {
        money worth = (money)row->scrapped * data->items[row->key.item].mean_price;
        worth = effect_scale(&captain->effects, EFFECT_SCRAP, worth);
        player_earn_from_sale(game, captain, ACCOUNT_SCRAP,
                              money_scale_down(worth, data->market.scrap_permille, 1000));
    }
    store(row, done.left);
}

static inline lot settled_lot(const world *game, player *captain, holding *row) {
    if (has_open_books(row) || !row->quantity) {
        settle(game, captain, row);
    }
    return lot_of(row);
}

lot holdings_lot(const world *game, const player *captain, good_at good) {
    const holding *row = holdings_find(game, captain, good);
    if (!row) {
        return (lot){.bought_at = game->tick};
    }
    return has_open_books(row) || !row->quantity ? work_out_books(game, row).left : lot_of(row);
}

int32_t holdings_value_permille(const world *game, item_id item, lot goods) {
    const content *data = game->content;
    money lost =
        money_scale_up(game->tick - goods.bought_at, data->items[item].depreciation_permille,
                       (int64_t)data->career.year_seconds * TICKS_PER_SECOND);
    return (int32_t)MAX(FULL_VALUE - lost, LOWEST_VALUE);
}

void holdings_add(const world *game, player *captain, good_at good, lot goods) {
    if (goods.quantity) {
        holding *row = holdings_find(game, captain, good) ?: GOODS_OBTAIN(captain->holdings, good);
        store(row, lot_merge(settled_lot(game, captain, row), goods));
    }
}

lot holdings_take(const world *game, player *captain, good_at good, int64_t quantity) {
    if (quantity == 0) {
        return (lot){0};
    }
    holding *row = holdings_find(game, captain, good);
    assert(row && quantity <= row->quantity - row->set_aside);
    lot all = settled_lot(game, captain, row);
    lot taken = lot_part(all, quantity);
    store(row, (lot){all.quantity - quantity, all.cost - taken.cost, all.bought_at});
    if (row->quantity == 0) {
        GOODS_REMOVE(captain->holdings, row);
    }
    return taken;
}

static int64_t aboard_at(const world *game, const player *captain, good_at good) {
    bool docked = travel_is_docked_at(game, captain, good.place, NULL);
    return docked ? holdings_available(captain, (good_at){IN_HOLD, good.item}) : 0;
}

int64_t holdings_at_home(const world *game, const player *captain, item_id item) {
    good_at good = {game->content->career.home, item};
    return aboard_at(game, captain, good) + holdings_available(captain, good);
}

money holdings_take_at_hand(const world *game, player *captain, good_at good, int64_t quantity) {
    int64_t from_hold = MIN(quantity, aboard_at(game, captain, good));
    lot carried = holdings_take(game, captain, (good_at){IN_HOLD, good.item}, from_hold);
    return carried.cost + holdings_take(game, captain, good, quantity - from_hold).cost;
}

money holdings_take_at_home(const world *game, player *captain, item_id item, int64_t quantity) {
    return holdings_take_at_hand(game, captain, (good_at){game->content->career.home, item},
                                 quantity);
}

void holdings_do_books(const world *game, player *captain) {
    for (int i = LENGTH(captain->holdings) - 1; i >= 0; i--) {
        holding *row = &captain->holdings[i];
        if (has_open_books(row) && !settled_lot(game, captain, row).quantity) {
            GOODS_REMOVE(captain->holdings, row);
        }
    }
}
