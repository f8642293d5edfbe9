#include "world/fleet/cargo.h"

#include "world/fleet/fleet.h"

static fleet_cargo *find_row(const fleet *self, item_id item) {
    return FIND(row, self->cargo, row->item == item);
}

static lot lot_of(const fleet_cargo *row) {
    return (lot){row->quantity, row->cost, row->bought_at};
}

int64_t cargo_quantity(const player *captain, const fleet *self, item_id item) {
    if (fleet_is_captains(captain, self)) {
        return holdings_available(captain, (good_at){IN_HOLD, item});
    }
    const fleet_cargo *row = find_row(self, item);
    return row ? row->quantity : 0;
}

void cargo_add(const world *game, player *captain, fleet *self, item_id item, lot goods) {
    fleet_cargo *row = find_row(self, item);
    if (fleet_is_captains(captain, self)) {
        holdings_add(game, captain, (good_at){IN_HOLD, item}, goods);
    } else if (row) {
        lot all = lot_merge(lot_of(row), goods);
        *row = (fleet_cargo){item, all.quantity, all.cost, all.bought_at};
    } else if (goods.quantity) {
        arrput(self->cargo, ((fleet_cargo){item, goods.quantity, goods.cost, goods.bought_at}));
    }
}

lot cargo_take(const world *game, player *captain, fleet *self, item_id item, int64_t quantity) {
    if (fleet_is_captains(captain, self)) {
        return holdings_take(game, captain, (good_at){IN_HOLD, item}, quantity);
    }
    fleet_cargo *row = find_row(self, item);
    assert(row && quantity <= row->quantity);
    lot taken = lot_part(lot_of(row), quantity);
    row->quantity -= quantity;
    row->cost -= taken.cost;
    if (row->quantity == 0) {
        arrdel(self->cargo, (size_t)(row - self->cargo));
    }
    return taken;
}

int cargo_kinds(const player *captain, const fleet *self) {
    return fleet_is_captains(captain, self) ? holdings_at(captain, IN_HOLD).count
                                            : LENGTH(self->cargo);
}

fleet_cargo cargo_row(const player *captain, const fleet *self, int index) {
    if (!fleet_is_captains(captain, self)) {
        return self->cargo[index];
    }
    const holding *row = &captain->holdings[index]; // the hold sorts first
    return (fleet_cargo){row->key.item, row->quantity, row->cost, row->bought_at};
}

int64_t cargo_space_used(const world *game, const player *captain, const fleet *self) {
    money used = 0;
    for (int i = cargo_kinds(captain, self) - 1; i >= 0; i--) {
        fleet_cargo row = cargo_row(captain, self, i);
        used += (money)row.quantity * game->content->items[row.item].space;
    }
    return (int64_t)MIN(used, INT64_MAX / 2);
}

money cargo_worth(const world *game, const player *captain, const fleet *self) {
    money worth = 0;
    for (int i = cargo_kinds(captain, self) - 1; i >= 0; i--) {
        fleet_cargo row = cargo_row(captain, self, i);
        worth = money_add(worth, (money)row.quantity * game->content->items[row.item].mean_price);
    }
    return worth;
}

bool cargo_can_spare(const world *game, const player *captain, const fleet *self, int64_t space,
                     const char *what, reason *why) {
    int64_t left = fleet_rate(game->content, self).hold - space;
    int64_t homeless = cargo_space_used(game, captain, self) - left;
    return homeless <= 0 ||
           REFUSE(why, "%s holds cargo. Sell or unload enough to free %" PRId64 " space first.",
                  what, homeless);
}
