// What a bot knows, and how it talks to the world. Its sums are estimates, in floating point: money
// is in dollars, time in minutes, and a rate or a gain is for a minute.
#pragma once

#include "base/array.h"
#include "base/text.h"
#include "bot/bot.h"
#include "content/content.h"
#include "protocol/schema.h"

typedef struct {
    double unit_price, unit_gain; // of the ingredient
    item_id ingredient;           // NO_ID if there is none
    int lacking;                  // units to fetch; 0 while there is enough
} pantry_need;

typedef struct {
    int64_t cost; // the most that any open research asks for; 0 for what is not science
    int64_t stock;
} science_need;

// What trade and factories had earned by some minute.
typedef struct {
    double minutes, earned;
} income_sample;

enum { INCOME_SAMPLES = 16 };

typedef struct {
    const bot_strategy *strategy;
    bot_link link;
    json_t **answers;    // since the clock last moved
    arena decoded;       // from those
    int events_searched; // of the latest
    bot_report report;
    content *rules;
    arena memory; // for the tables below, which last the whole career

    int64_t tick, last_purchase;
    int64_t began; // the tick at which this run did
    int tier;      // from 1
    int chapter;   // the latest tier on whose world it has landed
    double cash;
    double income, kitchen_income;
    income_sample samples[INCOME_SAMPLES]; // a ring
    int sample_count;
    double minutes_to_price; // of the next tier
    int64_t short_until;     // the last tick at which it could not pay that
    double minutes_to_tier;  // which may wait on the delivery too
    bool in_flight, ambushed;
    int64_t milestone_rate; // of the highest reached
    effect_set effects;     // of its research, perks, heirlooms and handicap
    bool *researched;       // by research
    int perks_tier;         // up to which it has chosen
    pantry_need pantry;
    int64_t undelivered[CONTENT_MAX_ITEMS]; // what the next tier still asks for
    science_need science[CONTENT_MAX_ITEMS];

    struct known_port *ports; // by place, as the next two are
    struct port_flows *flows;
    struct known_warehouse *warehouses;
    int ports_opened;            // bot_opened, for which their prices were read
    int64_t distances_at;        // a tick
    struct known_shelf *shelves; // a growable array
    struct feeder *feeders;      // another
    struct bot_captain *captain;
    struct bot_fleets *fleets;
    struct bot_industry *industry;
    struct project *project; // the best to build next
    struct offer *contract;  // the best to take next; it has no gain if there is none
    int64_t contracts_due;   // when it next looks at them
} bot;

// Sends a command, given by its type and fields. False if it was refused.
#define SEND(self, command, ...) bot_send(self, ENCODE(command, .unused = 0, __VA_ARGS__))
bool bot_send(bot *self, json_t *message);
// The answer to a query, which is blank if it was refused. It lasts until the clock moves.
#define ASK(self, query, ...)                                                       \
    ((const query##_answer *)bot_ask(self, ENCODE(query, .unused = 0, __VA_ARGS__), \
                                     query##_answer_type))
const void *bot_ask(bot *self, json_t *query, const value_type *answer);
// The next event of that type in the latest answer, or NULL.
const void *bot_next_event(bot *self, const value_type *type);
void bot_drop_answers(bot *self);

// Ends a wait: something lasting was bought or built.
void bot_note_purchase(bot *self);

static inline bool invests_in(const bot *self, income_source source) {
    return self->strategy->invests_in[source];
}

static inline bool has_habit(const bot *self, bot_habit habit) {
    return !self->strategy->without[habit];
}

// For a part or a recipe, by its `opened_by`.
static inline bool bot_has_researched(const bot *self, const research_def *needed) {
    return !needed || self->researched[needed - self->rules->research];
}

// Rises whenever a tier or a landing opens more goods and plots.
static inline int bot_opened(const bot *self) {
    return self->tier + self->chapter;
}

static inline const char *port_name(const bot *self, place_id place) {
    return self->rules->places[place].name;
}

static inline const char *item_name(const bot *self, item_id item) {
    return self->rules->items[item].name;
}

static inline place_id port_named(const bot *self, const char *name) {
    return content_find_place(self->rules, name, NULL);
}

static inline item_id item_of(const bot *self, item_label label) {
    return content_find_item(self->rules, label.commodity, NULL);
}
