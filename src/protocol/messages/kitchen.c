// The kitchen: jars, upgrades, tiers, the pantry and the story.
#include "world/kitchen/kitchen.h"

#include "protocol/messages/shared.h"
#include "world/kitchen/ladder.h"
#include "world/trade/holdings.h"

static const char *const upgrade_names[] = {"price_each", "batch_size", "batch_rate", NULL};

static void describe_upgrades(const content *data, const kitchen *room, json_t *event) {
    json_t *prices = wire_put_object(event, "upgrade_prices");
    json_t *upgrades = wire_put_object(event, "upgrades");
    for (upgrade which = 0; which < UPGRADE_COUNT; which++) {
        upgrade_offer offer = kitchen_offer(data, room, which);
        json_t *row = wire_put_object(upgrades, upgrade_names[which]);
        wire_put_int(row, "level", room->levels[which]);
        wire_put(prices, upgrade_names[which],
                 offer.available ? wire_from_money(offer.price) : json_null());
        if (offer.available) {
            wire_put_money(row, "next", offer.next_value);
            wire_put_money(row, "payback_seconds", offer.payback_seconds);
        }
    }
}

static void describe_tier(const content *data, int32_t index, json_t *row) {
    const tier_def *tier = &data->tiers[index];
    wire_put_int(row, "tier", index + 1);
    wire_put_text(row, "name", tier->name);
    wire_put_text(row, "label", tier->label);
    wire_put_color(row, "butter_color", tier->butter_color);
    wire_put_color(row, "lid_color", tier->lid_color);
    wire_put_color(row, "label_color", tier->label_color);
    wire_put_text(row, "look", tier->look);
}

static json_t *describe_pantry(const session *self) {
    const content *data = self->game->content;
    const kitchen *room = &session_player(self)->kitchen;
    item_id ingredient = data->tiers[room->tier].ingredient;
    if (ingredient == NO_ID) {
        return json_null();
    }
    json_t *pantry = json_object();
    describe_item(data, ingredient, pantry);
    wire_put_int(pantry, "quantity", kitchen_pantry_units(data, room));
    wire_put_int(pantry, "capacity", kitchen_pantry_capacity(data, room));
    wire_put_int(pantry, "seconds_left", seconds_up(room->pantry_ticks));
    wire_put_int(pantry, "seconds_each", data->kitchen.pantry_seconds);
    wire_put_int(pantry, "factor", data->kitchen.pantry_factor);

    command fill = {COMMAND_STOCK_PANTRY, self->player, .count = AS_MANY_AS_POSSIBLE};
    quote possible;
    bool can_fill = command_check(self->game, &fill, &possible, NULL);
    wire_put_int(pantry, "can_add", can_fill ? possible.quantity : 0);
    describe_sellers(self->game, ingredient, pantry);
    return pantry;
}

static json_t *describe_next_tier(const session *self) {
    const content *data = self->game->content;
    const kitchen *room = &session_player(self)->kitchen;
    if (room->tier + 1 == data->tier_count) {
        return json_null();
    }
    const tier_def *next = &data->tiers[room->tier + 1];
    json_t *row = json_pack("{s:s}", "name", next->name);
    wire_put_money(row, "price", next->price);
    int64_t lacking = 0;
    for (int i = 0; i < next->delivery_count; i++) {
        lacking += ladder_progress(self->game, session_player(self), next->delivery[i]).lacking;
    }
    wire_put_int(row, "undelivered", lacking);
    kitchen fresh = {room->tier + 1, .price_percent = room->price_percent};
    wire_put_money(row, "price_each", kitchen_value(data, &fresh, UPGRADE_PRICE_EACH));
    return row;
}

static bool answer_kitchen(session *self, const request *asked, reason *why) {
    (void)asked, (void)why;
    const content *data = self->game->content;
    const kitchen *room = &session_player(self)->kitchen;
    json_t *event = session_emit(self, "kitchen.info");
    describe_tier(data, room->tier, event);
    wire_put_money(event, "jars", room->jars);
    for (upgrade which = 0; which < UPGRADE_COUNT; which++) {
        wire_put_money(event, upgrade_names[which], kitchen_value(data, room, which));
    }
    describe_upgrades(data, room, event);
    wire_put_money(event, "batch", kitchen_batch(data, room));
    wire_put_int(event, "batch_progress", room->batch_progress);
    wire_put_money(event, "income", kitchen_income(data, room));
    wire_put(event, "next_tier", describe_next_tier(self));
    wire_put(event, "pantry", describe_pantry(self));

    json_t *boost = wire_put_object(event, "boost");
    wire_put_int(boost, "seconds_left", seconds_up(room->boost_ticks));
    wire_put_int(boost, "seconds", data->kitchen.boost_seconds);
    wire_put_int(boost, "factor", data->kitchen.boost_factor);
    wire_put_int(boost, "energy", data->kitchen.boost_energy);

    json_t *clicks = wire_put_object(event, "clicks");
    wire_put_int(clicks, "per_second", kitchen_clicks_this_second(room));
    wire_put_int(clicks, "record", room->click_record);
    wire_put_int(clicks, "total", room->clicks);
    wire_put_int(clicks, "limit", data->kitchen.clicks_per_second);
    return true;
}

static bool answer_story(session *self, const request *asked, reason *why) {
    (void)asked, (void)why;
    const content *data = self->game->content;
    json_t *event = session_emit(self, "kitchen.story");
    wire_put_int(event, "tiers", data->tier_count);
    json_t *chapters = wire_put_list(event, "chapters");
    for (int32_t tier = 0; tier <= session_player(self)->kitchen.tier; tier++) {
        json_t *row = wire_append_object(chapters);
        describe_tier(data, tier, row);
        wire_put_text(row, "chapter", data->tiers[tier].chapter);
        wire_put_text(row, "story", data->tiers[tier].story);
    }
    return true;
}

static void tell_tier(session *self, const request *asked, const quote *done) {
    (void)asked, (void)done;
    int32_t tier = session_player(self)->kitchen.tier;
    json_t *event = session_emit(self, "kitchen.new_tier");
    wire_put_int(event, "tier", tier + 1);
    wire_put_text(event, "name", self->game->content->tiers[tier].name);
    if (tier + 1 == self->game->content->tier_count) {
        career_tell_ending(self);
    }
}

static void tell_pantry(session *self, const request *asked, const quote *done) {
    (void)asked;
    const content *data = self->game->content;
    item_id ingredient = data->tiers[session_player(self)->kitchen.tier].ingredient;
    json_t *event = session_emit(self, "kitchen.pantry_stocked");
    wire_put_text(event, "commodity", data->items[ingredient].name);
    wire_put_int(event, "quantity", done->quantity);
    ship_tell_cargo(self, ingredient);
}

static const message_def messages[] = {
    {"action.kitchen.click", "Makes one batch for each click. At most 20 count in any second.",
     FIELDS({"count", "1 if left out", FIELD_INTEGER, INTO(command.count), .optional = true,
             .absent = 1, .min = 1, .max = CONTENT_MAX_QUANTITY}),
     .command = COMMAND_CLICK},
    {"action.kitchen.sell", "Sells every jar.", "`user.cash.update`", .command = COMMAND_SELL_JARS},
    {"action.kitchen.upgrade", "Buys an upgrade.", "`user.cash.update`",
     FIELDS({"upgrade", "", FIELD_CHOICE, INTO(command.upgrade), .choices = upgrade_names}),
     .command = COMMAND_UPGRADE},
    {"action.kitchen.next_tier",
     "Sells the jars, hands over the rest of the delivery, buys the next tier, clears the upgrades "
     "and refills energy.",
     "`kitchen.new_tier`, and for the last `career.ending`", .command = COMMAND_BUY_TIER,
     .tell = tell_tier},
    {"action.kitchen.boost", "Spends energy on larger batches for a while. Boosts queue up.",
     .command = COMMAND_BOOST},
    {"action.kitchen.stock_pantry",
     "Moves the tier's ingredient into the pantry: from the hold if the ship is docked at home, "
     "and then from the warehouse there.",
     "`kitchen.pantry_stocked`", FIELDS(QUANTITY_OR_MOST_FIELD(command.count)),
     .command = COMMAND_STOCK_PANTRY, .tell = tell_pantry},
    {"query.kitchen.info", "Asks about the kitchen.", "`kitchen.info`", .respond = answer_kitchen},
    {"query.kitchen.story", "Reads the chapters reached so far.", "`kitchen.story`",
     .respond = answer_story},
    {0},
};

static const event_def events[] = {
    {"kitchen.info", "The kitchen.",
     CARRIES({"tier", "from 1"}, {"name"}, {"label"}, {"butter_color"}, {"lid_color"},
             {"label_color"}, {"look"}, {"jars"}, {"price_each"},
             {"batch_size", "before the pantry and the boost"}, {"batch_rate", "a second"},
             {"upgrade_prices", "by upgrade; null at the highest level"},
             {"upgrades", "by upgrade: `level`, `next` value, `payback_seconds` without clicking"},
             {"batch", "jars in a batch just now"}, {"batch_progress", "the bar, in sixtieths"},
             {"income", "dollars' worth a second, without clicking"},
             {"next_tier",
              "`name`, `price`, `price_each` and the units still `undelivered`; null at the last"},
             {"pantry", "`commodity`, `quantity`, `capacity`, `seconds_left`, `seconds_each`, "
                        "`factor`, `can_add` and `sold_at`"},
             {"boost", "`seconds_left`, and the `seconds`, `factor` and `energy` of one boost"},
             {"clicks", "`per_second`, `record`, `total` and `limit`"})},
    {"kitchen.story", "The story so far.",
     CARRIES({"tiers", "how many there are"},
             {"chapters", "each with `tier`, `name`, `chapter` and `story`"})},
    {"kitchen.new_tier", "A tier was bought.", CARRIES({"tier"}, {"name"})},
    {"kitchen.pantry_stocked", "The pantry was stocked.", CARRIES({"commodity"}, {"quantity"})},
    {"kitchen.pantry_empty", "The pantry has run out."},
    {0},
};

const message_group kitchen_messages = {"The kitchen", messages, events};
