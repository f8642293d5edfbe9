// What a bot knows, and how it talks to the world. Its sums are estimates, in floating point: money
// is in dollars, time in minutes, and a rate or a gain is for a minute.
#pragma once

#include "base/memory.h"
#include "base/text.h"
#include "bot/bot.h"
#include "bot/works/kit.h"
#include "protocol/wire.h"

typedef struct {
    double unit_price, unit_gain; // of the ingredient
    item_id ingredient;           // NO_ID if there is none
    int lacking;                  // units to fetch; 0 while there is enough
} pantry_state;

typedef struct {
    int64_t cost; // the most that any open research asks for; 0 for what is not science
    int64_t stock;
} science_need;

typedef struct mind {
    const bot_strategy *strategy;
    bot_door door;
    json_t *answer; // the latest
    bot_report report;
    content *rules;
    kit kit;

    int64_t tick, last_purchase;
    int tier; // from 1
    double cash;
    double income, kitchen_income;
    double minutes_to_price; // of the next tier
    double minutes_to_tier;  // which may wait on the delivery too
    bool in_flight;
    bool *milestones; // by index: reached
    pantry_state pantry;
    int64_t *undelivered;  // by item: what the next tier still asks for
    science_need *science; // by item
    int extra_power;       // that research has given each plot

    struct atlas *atlas;
    struct flows *flows;
    struct navy *navy;
    struct estate *estate;
} mind;

// Each takes json_pack's arguments for the message's fields; "{}" gives none.
// Whether the command was carried out.
bool mind_do(mind *self, const char *event, const char *fields, ...);
// The answer to `query.TOPIC`, or NULL. It lasts until the next message.
const json_t *mind_ask(mind *self, const char *topic, const char *fields, ...);
// The same for `query.KIND.PORT.info`.
const json_t *mind_ask_port(mind *self, const char *kind, place_id place);

static inline double mind_minutes(const mind *self) {
    return (double)self->tick / TICKS_PER_MINUTE;
}

static inline bool mind_invests_in(const mind *self, livelihood kind) {
    return self->strategy->invests_in[kind];
}

static inline bool mind_lacks_science(const mind *self, item_id item) {
    return self->science[item].stock < self->science[item].cost;
}

static inline const char *mind_port(const mind *self, place_id place) {
    return self->rules->places[place].name;
}

static inline const char *mind_item(const mind *self, item_id item) {
    return self->rules->items[item].name;
}

// Fields of an answer.
double heard_number(const json_t *object, const char *key);
item_id heard_item(const mind *self, const json_t *row);
place_id heard_place(const mind *self, const json_t *row, const char *key);

// Ends a wait: something lasting was bought or built.
void mind_note_purchase(mind *self);
