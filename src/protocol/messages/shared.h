// What the groups of messages use from each other.
#pragma once

#include "protocol/session.h"
#include "protocol/wire.h"
#include "world/trade/price.h"

// Fields that many messages have. `member` is where the request keeps each.
#define LOCATION_FIELD(member) \
    { "location", "", FIELD_PLACE, INTO(member) }
#define COMMODITY_FIELD(member) \
    { "commodity", "", FIELD_ITEM, INTO(member) }
#define QUANTITY_OR_MOST_FIELD(member)                                                             \
    {                                                                                              \
        "quantity", "as many as possible if left out", FIELD_INTEGER, INTO(member),                \
            .optional = true, .absent = AS_MANY_AS_POSSIBLE, .min = 1, .max = CONTENT_MAX_QUANTITY \
    }

const char *place_name(const content *data, place_id place); // NULL for NO_ID
int64_t seconds_up(int64_t ticks);

item_label label_of(const content *data, item_id item);
// What opens something of that tier, or NULL once it is open.
const char *lock_text(const session *self, int32_t tier);
text_list sellers_of(const session *self, item_id item); // the ports
manifest_entry manifest_entry_of(const session *self, good_at good);
// Of the hold or a warehouse, by commodity.
manifest_entry_list manifest_of(const session *self, place_id place);

// Adds `commodity`, `title`, `color` and `shape`.
void describe_item(const content *data, item_id item, json_t *row);
// Adds `locked`: what opens something of that tier, or null once it is open.
void describe_lock(const session *self, int32_t tier, json_t *row);
// Adds `sold_at`, the ports that sell it.
void describe_sellers(const world *game, item_id item, json_t *row);
// A manifest entry.
json_t *describe_holding(const session *self, good_at good);
// The entries of the hold or a warehouse, by commodity.
json_t *describe_holdings(const session *self, place_id place);

// Emit ship.cargo.update, and warehouse.{location}.update.
void ship_tell_cargo(session *self, item_id item);
void warehouse_tell_stock(session *self, good_at good);

void ship_describe_destinations(const session *self, json_t *event);
void market_publish_price(session *self, good_at good);
void market_publish_story(session *self, place_id place, story current);

void output_publish_milestones(session *self, int told_already);
// Adds `locked` and `milestone` to factory.floor.
void output_describe_unlocks(const session *self, json_t *event);
void career_tell_ending(session *self);
void bank_publish_changes(session *self, int64_t since);
void bank_list_losses(const session *self, int64_t since, json_t *list);
void bank_list_rumors(const session *self, json_t *stories);
