// Warehouses and their standing orders.
#include "protocol/messages/shared.h"
#include "world/trade/caps.h"
#include "world/trade/holdings.h"

void warehouse_tell_stock(session *self, good_at good) {
    const player *captain = session_player(self);
    EMIT(self, warehouse_update,
         {.location = place_name(self->game->content, good.place),
          .amount_left = manifest_entry_of(self, good),
          .capacity = holdings_capacity(self->game, captain, good.place),
          .filled_space = holdings_space_used(self->game, captain, good.place)});
}

static void tell_transfer(session *self, const request *asked) {
    ship_tell_cargo(self, asked->command.move.good.item);
    warehouse_tell_stock(self, asked->command.move.good);
}

static void tell_stock(session *self, const request *asked) {
    warehouse_tell_stock(self, asked->command.move.good);
}

static warehouse_row describe_totals(const session *self, place_id place) {
    const player *captain = session_player(self);
    holding_range held = holdings_at(captain, place);
    int64_t set_aside = 0;
    for (int i = 0; i < held.count; i++) {
        set_aside += held.rows[i].set_aside;
    }
    return (warehouse_row){
        .location = place_name(self->game->content, place),
        .capacity = holdings_capacity(self->game, captain, place),
        .filled_space = holdings_space_used(self->game, captain, place),
        .transshipment = set_aside,
    };
}

static standing_order_row_list standing_orders_at(const session *self, place_id place) {
    const player *captain = session_player(self);
    standing_order_row_list orders = {0};
    EACH(rule, captain->standing_orders) {
        if (rule->key.place == place) {
            *ADD_ENTRY(self->scratch, orders, item_name(self->game->content, rule->key.item)) =
                (standing_order_row){rule->keep, rule->min_price};
        }
    }
    return orders;
}

static cap_row_list caps_at(const session *self, place_id place) {
    const content *data = self->game->content;
    const player *captain = session_player(self);
    cap_row_list caps = {0};
    for (item_id item = 0; item < data->item_count; item++) {
        good_at good = {place, item};
        bool chosen = GOODS_FIND(captain->caps, good);
        bool held = holdings_quantity(captain, good) ||
                    holdings_quantity(captain, (good_at){IN_HOLD, item});
        int64_t cap = chosen || held ? caps_of(self->game, captain, good) : NO_CAP;
        if (cap != NO_CAP) {
            *ADD_ENTRY(self->scratch, caps, item_name(data, item)) = (cap_row){
                cap, chosen, caps_ceiling(self->game, captain, good), data->items[item].bin != 0};
        }
    }
    return caps;
}

static void answer_warehouse(session *self, const request *asked) {
    EMIT(self, warehouse_info,
         {.location = place_name(self->game->content, asked->place),
          .totals = describe_totals(self, asked->place),
          .manifest = manifest_of(self, asked->place),
          .standing_orders = standing_orders_at(self, asked->place),
          .caps = caps_at(self, asked->place)});
}

static void answer_list(session *self) {
    const content *data = self->game->content;
    const player *captain = session_player(self);
    warehouse_row_list in_use = {0};
    for (place_id place = 0; place < data->place_count; place++) {
        bool enlarged =
            holdings_capacity(self->game, captain, place) > data->market.warehouse_space;
        if (place == captain->ship.port || enlarged || holdings_at(captain, place).count ||
            standing_orders_at(self, place).count ||
            FIND(cap, captain->caps, cap->key.place == place)) {
            *ADD_ROW(self->scratch, in_use) = describe_totals(self, place);
        }
    }
    EMIT(self, warehouse_list, {.warehouses = in_use});
}

#define MESSAGE_LIST "protocol/messages/warehouse.def"
#include "protocol/message_group.inc"
const message_group warehouse_messages = {"Warehouses", messages, events};
