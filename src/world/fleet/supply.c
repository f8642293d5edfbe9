#include "world/fleet/supply.h"

#include "base/fixed.h"

static int find_sale(const port_sale *sales, shelf where) {
    for (int i = 0; i < LENGTH(sales); i++) {
        if (sales[i].place == where.place && sales[i].ware == where.ware) {
            return i;
        }
    }
    return NO_ID;
}

static int64_t ticks_per_unit(const world *game, shelf where) {
    return (int64_t)game->content->port.restock_seconds * TICKS_PER_SECOND / MAX(where.supply, 1);
}

int64_t supply_stock(const world *game, const port_sale *sales, shelf where) {
    int row = find_sale(sales, where);
    int64_t wait = row == NO_ID ? 0 : MAX(sales[row].restocked - game->tick, 0);
    return MAX(where.supply - divide_up(wait, ticks_per_unit(game, where)), 0);
}

void supply_take(const world *game, port_sale **sales, shelf where, int64_t quantity) {
    if (find_sale(*sales, where) == NO_ID) {
        arrput(*sales, ((port_sale){where.place, where.ware}));
    }
    port_sale *sale = &(*sales)[find_sale(*sales, where)];
    sale->restocked = MAX(sale->restocked, game->tick) + quantity * ticks_per_unit(game, where);
}
