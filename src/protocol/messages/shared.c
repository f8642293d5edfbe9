#include "protocol/messages/shared.h"

#include "base/fixed.h"
#include "world/fleet/collapse.h"
#include "world/fleet/fleet.h"
#include "world/kitchen/ladder.h"
#include "world/trade/holdings.h"
#include "world/trade/travel.h"

const char *place_name(const content *data, place_id place) {
    return place == NO_ID ? NULL : data->places[place].name;
}

const char *item_name(const content *data, item_id item) {
    return item == NO_ID ? NULL : data->items[item].name;
}

int64_t seconds_up(int64_t ticks) {
    return divide_up(ticks, TICKS_PER_SECOND);
}

item_label label_of(const content *data, item_id item) {
    const item_def *def = &data->items[item];
    return (item_label){def->name, def->title, def->color, def->shape};
}

const char *lock_words(const session *self, int32_t lock) {
    const content *data = self->game->content;
    return lock ? session_format(self, "%s", ladder_lock(data, session_player(self), lock).text)
                : NULL;
}

const char *lock_text(const session *self, int32_t tier) {
    return lock_words(self, ladder_is_open(session_player(self), tier) ? 0 : tier);
}

text_list sellers_of(const session *self, item_id item) {
    text_list sellers = {0};
    for (place_id place = 0; place < self->game->content->place_count; place++) {
        if (listing_of(self->game, (good_at){place, item})->on_sale) {
            *ADD_ROW(self->scratch, sellers) = place_name(self->game->content, place);
        }
    }
    return sellers;
}

collapse_outlook outlook_of(const session *self, const fleet *group, item_id item,
                            int64_t quantity) {
    const content *data = self->game->content;
    const voyage *trip = group ? fleet_voyage(session_player(self), group) : NULL;
    collapse_outlook outlook = {data->items[item].hold_seconds, quantity};
    if (outlook.hold_seconds && trip && trip->destination != NO_ID) {
        outlook.will_land = collapse_left_aboard(data, group, item, quantity,
                                                 travel_lands_at(trip) - self->game->tick);
    }
    return outlook;
}

manifest_entry manifest_entry_of(const session *self, good_at good) {
    const world *game = self->game;
    const player *captain = session_player(self);
    lot goods = holdings_lot(game, captain, good);
    int64_t divisor = MAX(goods.quantity, 1);
    bool stored = good.place != IN_HOLD;
    return (manifest_entry){
        .item = label_of(game->content, good.item),
        .quantity = goods.quantity,
        .price_paid = (goods.cost + divisor / 2) / divisor,
        .average_age = (game->tick - goods.bought_at) / TICKS_PER_SECOND,
        .value_permille = holdings_value_permille(game, good.item, goods),
        .set_aside = stored ? goods.quantity - holdings_available(captain, good) : 0,
        .has_set_aside = stored,
        .collapse = outlook_of(self, stored ? NULL : captain->fleets, good.item, goods.quantity),
        .has_collapse = game->content->items[good.item].hold_seconds != 0,
    };
}

manifest_entry_list manifest_of(const session *self, place_id place) {
    manifest_entry_list manifest = {0};
    holding_range held = holdings_at(session_player(self), place);
    for (int i = 0; i < held.count; i++) {
        if (held.rows[i].quantity) {
            manifest_entry entry = manifest_entry_of(self, held.rows[i].key);
            *ADD_ENTRY(self->scratch, manifest, entry.item.commodity) = entry;
        }
    }
    return manifest;
}
