// A player's goods, in the hold and in warehouses: how many, what they cost, and how old they are.
#pragma once

#include "world/trade/goods_rows.h"

typedef struct {
    int64_t quantity;
    money cost;
    int64_t bought_at;
} lot;
lot lot_merge(lot a, lot b);
lot lot_part(lot whole, int64_t quantity);

// The rows of one place, or of the hold.
typedef struct {
    holding *rows;
    int count;
} holding_range;
holding_range holdings_at(const player *captain, place_id place);

holding *holdings_find(const world *game, const player *captain, good_at good); // or NULL
int64_t holdings_quantity(const player *captain, good_at good);
int64_t holdings_available(const player *captain, good_at good); // leaving out what is set aside
annex *holdings_annex(const player *captain, place_id place);    // NULL if none was ever bought
int64_t holdings_capacity(const world *game, const player *captain, place_id place);
// A warehouse's bins are apart from its space; see caps.h.
int64_t holdings_space_used(const world *game, const player *captain, place_id place);
int64_t holdings_space_of(const content *data, holding_range held);
int64_t holdings_room_for(const world *game, const player *captain, good_at good); // in units

// All of a good, with what factories have lately made valued at the local price.
lot holdings_lot(const world *game, const player *captain, good_at good);
// The permille of a fresh unit's price that a unit of this lot fetches.
int32_t holdings_value_permille(const world *game, item_id item, lot goods);

// Neither checks for room. Taking gives the cost and age that go with the goods.
void holdings_add(const world *game, player *captain, good_at good, lot goods);
lot holdings_take(const world *game, player *captain, good_at good, int64_t quantity);

// In the warehouse at home, and in the hold while the ship is docked there. Taking gives their
// cost.
int64_t holdings_at_home(const world *game, const player *captain, item_id item);
money holdings_take_at_home(const world *game, player *captain, item_id item, int64_t quantity);
// The same at any port.
money holdings_take_at_hand(const world *game, player *captain, good_at good, int64_t quantity);

// Enters what factories made, used and scrapped in the accounts. Averages depend on when they are
// taken, so this happens only on the minute and at commands, never just because time was asked for.
void holdings_do_books(const world *game, player *captain);
