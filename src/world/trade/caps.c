#include "world/trade/caps.h"

#include "base/format.h"
#include "world/trade/holdings.h"
#include "world/trade/travel.h"

// The space that one good may take by default. A bin grows by as much.
static int64_t share_of(const content *data, int64_t capacity) {
    return capacity * data->market.cap_percent / 100;
}

static int64_t default_cap(const content *data, item_id item, int64_t share) {
    const item_def *good = &data->items[item];
    if (!good->bin && !data->market.cap_percent) {
        return NO_CAP;
    }
    return MAX(good->bin + share / good->space, 1);
}

int64_t caps_default(const world *game, const player *captain, good_at good) {
    return default_cap(game->content, good.item,
                       share_of(game->content, holdings_capacity(game, captain, good.place)));
}

int64_t caps_ceiling(const world *game, const player *captain, good_at good) {
    const item_def *item = &game->content->items[good.item];
    return item->bin ? caps_default(game, captain, good)
                     : holdings_capacity(game, captain, good.place) / item->space;
}

// A bin shrinks when warehouse space is sold, perhaps to less than the cap that was chosen.
static int64_t chosen_cap(const content *data, const good_cap *chosen, int64_t usual) {
    return data->items[chosen->key.item].bin ? MIN(chosen->quantity, usual) : chosen->quantity;
}

int64_t caps_of(const world *game, const player *captain, good_at good) {
    const good_cap *chosen = GOODS_FIND(captain->caps, good);
    int64_t usual = caps_default(game, captain, good);
    return chosen ? chosen_cap(game->content, chosen, usual) : usual;
}

static int64_t room_under_cap(const world *game, const player *captain, good_at good) {
    const holding *row = holdings_find(game, captain, good);
    int64_t room = caps_of(game, captain, good) - (row ? row->quantity : 0);
    return MAX(room, 0);
}

// No cap is over the size of its bin.
int64_t caps_room_for(const world *game, const player *captain, good_at good) {
    int64_t room = room_under_cap(game, captain, good);
    bool has_bin = good.place != IN_HOLD && game->content->items[good.item].bin;
    int64_t space = has_bin ? room : holdings_room_for(game, captain, good);
    return MIN(space, room);
}

bool caps_is_reached(const world *game, const player *captain, good_at good) {
    return room_under_cap(game, captain, good) == 0;
}

void caps_fill_store(const content *data, const player *captain, place_id place,
                     const item_id *goods, factory_warehouse *store) {
    int64_t share = share_of(data, store->capacity);
    store->capped = true;
    int count = goods ? LENGTH(goods) : data->item_count;
    for (int i = 0; i < count; i++) {
        item_id item = goods ? goods[i] : i;
        store->cap[item] = default_cap(data, item, share);
    }
    EACH(chosen, captain->caps) {
        if (chosen->key.place == place) {
            item_id item = chosen->key.item;
            store->cap[item] = chosen_cap(data, chosen, default_cap(data, item, share));
        }
    }
}

void caps_lift(const world *game, const player *captain, place_id place, factory_warehouse *store) {
    for (item_id item = 0; item < game->content->item_count; item++) {
        store->cap[item] =
            game->content->items[item].bin
                ? store->stock[item] + holdings_room_for(game, captain, (good_at){place, item})
                : NO_CAP;
    }
}

bool caps_check_set(const world *game, const player *captain, const command *wanted, quote *out,
                    reason *why) {
    good_at good = wanted->move.good;
    const char *port = game->content->places[good.place].name;
    const char *title = game->content->items[good.item].title;
    out->quantity = wanted->move.quantity;
    if (!travel_has_seen(game, captain, good.place, why)) {
        return false;
    }
    if (out->quantity == USUAL_CAP) {
        return GOODS_FIND(captain->caps, good) ||
               REFUSE(why, "You have set no cap on %s at %s.", title, port);
    }
    int64_t ceiling = caps_ceiling(game, captain, good);
    return out->quantity <= ceiling ||
           REFUSE(why, "%s could never hold more than %s %s. The Port sells warehouse space.", port,
                  format_count(ceiling).text, title);
}

void caps_apply_set(world *game, player *captain, const command *wanted, const quote *checked) {
    (void)game;
    good_cap *row = GOODS_OBTAIN(captain->caps, wanted->move.good);
    row->quantity = checked->quantity;
    if (checked->quantity == USUAL_CAP) {
        GOODS_REMOVE(captain->caps, row);
    }
}
