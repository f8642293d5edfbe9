// The kitchen: jars, upgrades, tiers, the pantry and the story.
#include "world/kitchen/kitchen.h"

#include "protocol/messages/shared.h"
#include "world/kitchen/ladder.h"

const char *const upgrade_names[] = {"price_each", "batch_size", "batch_rate", NULL};

static void add_upgrades(const session *self, const kitchen *room, kitchen_info *info) {
    for (upgrade which = 0; which < UPGRADE_COUNT; which++) {
        upgrade_offer offer = kitchen_offer(self->game->content, room, which);
        *ADD_ENTRY(self->scratch, info->upgrade_prices, upgrade_names[which]) =
            (upgrade_cost){offer.price, offer.available};
        *ADD_ENTRY(self->scratch, info->upgrades, upgrade_names[which]) = (upgrade_row){
            .level = room->levels[which],
            .next = offer.next_value,
            .has_next = offer.available,
            .payback_seconds = offer.payback_seconds,
            .has_payback_seconds = offer.available,
        };
    }
}

static tier_label describe_tier(const content *data, int32_t index) {
    const tier_def *tier = &data->tiers[index];
    return (tier_label){
        .tier = index + 1,
        .name = tier->name,
        .label = tier->label,
        .butter_color = tier->butter_color,
        .lid_color = tier->lid_color,
        .label_color = tier->label_color,
        .look = tier->look,
    };
}

static pantry_status describe_pantry(const session *self, const kitchen *room) {
    const content *data = self->game->content;
    item_id ingredient = data->tiers[room->tier].ingredient;
    command fill = {COMMAND_STOCK_PANTRY, self->player, .count = AS_MANY_AS_POSSIBLE};
    quote possible;
    bool can_fill = command_check(self->game, &fill, &possible, NULL);
    return (pantry_status){
        .item = label_of(data, ingredient),
        .quantity = kitchen_pantry_units(data, room),
        .capacity = kitchen_pantry_capacity(data, room),
        .seconds_left = seconds_up(room->pantry_ticks),
        .seconds_each = data->kitchen.pantry_seconds,
        .factor = data->kitchen.pantry_factor,
        .can_add = can_fill ? possible.quantity : 0,
        .sold_at = sellers_of(self, ingredient),
    };
}

static tier_offer describe_next_tier(const session *self, const kitchen *room) {
    const content *data = self->game->content;
    const tier_def *next = &data->tiers[room->tier + 1];
    kitchen fresh = {room->tier + 1, .price_percent = room->price_percent};
    tier_offer offer = {next->name, next->price,
                        .price_each = kitchen_value(data, &fresh, UPGRADE_PRICE_EACH)};
    for (int i = 0; i < next->delivery_count; i++) {
        offer.undelivered +=
            ladder_progress(self->game, session_player(self), next->delivery[i]).lacking;
    }
    return offer;
}

static void answer_kitchen(session *self) {
    const content *data = self->game->content;
    const kitchen *room = &session_player(self)->kitchen;
    kitchen_info info = {
        .jar = describe_tier(data, room->tier),
        .jars = room->jars,
        .price_each = kitchen_value(data, room, UPGRADE_PRICE_EACH),
        .batch_size = kitchen_value(data, room, UPGRADE_BATCH_SIZE),
        .batch_rate = kitchen_value(data, room, UPGRADE_BATCH_RATE),
        .batch = kitchen_batch(data, room),
        .batch_progress = room->batch_progress,
        .income = kitchen_income(data, room),
        .has_next_tier = room->tier + 1 < data->tier_count,
        .has_pantry = data->tiers[room->tier].ingredient != NO_ID,
        .boost = {.seconds_left = seconds_up(room->boost_ticks),
                  .seconds = data->kitchen.boost_seconds,
                  .factor = data->kitchen.boost_factor,
                  .energy = data->kitchen.boost_energy},
        .clicks = {.per_second = kitchen_clicks_this_second(room),
                   .record = room->click_record,
                   .total = room->clicks,
                   .limit = data->kitchen.clicks_per_second},
    };
    add_upgrades(self, room, &info);
    if (info.has_next_tier) {
        info.next_tier = describe_next_tier(self, room);
    }
    if (info.has_pantry) {
        info.pantry = describe_pantry(self, room);
    }
    EMIT(self, kitchen_info, info);
}

static void answer_story(session *self) {
    const content *data = self->game->content;
    kitchen_story told = {.tiers = data->tier_count};
    for (int32_t tier = 0; tier <= session_player(self)->kitchen.tier; tier++) {
        *ADD_ROW(self->scratch, told.chapters) = (chapter_row){
            describe_tier(data, tier), data->tiers[tier].chapter, data->tiers[tier].story};
    }
    EMIT(self, kitchen_story, told);
}

static void tell_tier(session *self) {
    int32_t tier = session_player(self)->kitchen.tier;
    EMIT(self, kitchen_new_tier, {.tier = tier + 1, .name = self->game->content->tiers[tier].name});
    if (tier + 1 == self->game->content->tier_count) {
        career_tell_ending(self);
    }
}

static void tell_pantry(session *self, const request *asked) {
    const content *data = self->game->content;
    item_id ingredient = data->tiers[session_player(self)->kitchen.tier].ingredient;
    EMIT(self, kitchen_pantry_stocked,
         {.commodity = item_name(data, ingredient), .quantity = asked->done.quantity});
    ship_tell_cargo(self, ingredient);
}

#define MESSAGE_LIST "protocol/messages/kitchen.def"
#include "protocol/message_group.inc"
const message_group kitchen_messages = {"The kitchen", messages, events};
