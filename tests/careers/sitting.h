// A career played by messages, as `starjar script` plays it. Messages are printf formats written
// with ' for ". Every event that comes back is checked against the message table on the way.
#pragma once

#include "host/host.h"
#include "protocol/wire.h"
#include "support/support.h"

enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR, YEAR = 365 * DAY }; // in seconds
enum { ANSWERS_KEPT = 32 };

typedef struct {
    host *host;
    json_t *answers[ANSWERS_KEPT]; // a ring: what is lent out lasts for this many messages
    int count;
} sitting;

typedef struct {
    uint64_t seed;
    const char *save; // a path; NULL stores nothing
    const char *pack; // YAML to lay over the base game; may be NULL
    bool as_shipped;  // otherwise steady.yaml goes under that pack
} setup;

#define RICH "career: {cash: 1000000}\n"
#define NO_DELIVERIES                                                                    \
    "tier: [{name: Storm Whipped, delivery: {}}, {name: Extra Crunchy, delivery: {}},\n" \
    "  {name: Cocoa Swirl, delivery: {}}, {name: Diamond Smooth, delivery: {}},\n"       \
    "  {name: Midnight Vanilla, delivery: {}}, {name: Starjar, delivery: {}}]\n"
// Every tier can be bought at once, and in each run.
#define QUICK_LADDER                                                                            \
    "career: {cash: 1000000}\n"                                                                 \
    "tier: [{name: Honey Roast, price: 1}, {name: Storm Whipped, price: 2, delivery: {}},\n"    \
    "  {name: Extra Crunchy, price: 3, delivery: {}}, {name: Cocoa Swirl, price: 4, delivery: " \
    "{}},\n"                                                                                    \
    "  {name: Diamond Smooth, price: 5, delivery: {}},\n"                                       \
    "  {name: Midnight Vanilla, price: 6, delivery: {}}, {name: Starjar, price: 7, delivery: "  \
    "{}}]\n"
// Most of the time that a new run takes goes on trying its plots' layouts, and these have none.
#define BARE_WORLDS                                                                  \
    "location:\n"                                                                    \
    "- {name: Bramble, plot: {price: 100, rule: hedges, ground: \"....\\n..==\"}}\n" \
    "- {name: Jupiter, plot: {price: 100, rule: foam, ground: \"....\\n..==\"}}\n"   \
    "- {name: Luna, plot: {price: 100, rule: domes, ground: \"....\\n..==\"}}\n"     \
    "- {name: Mars, plot: {price: 100, rule: meadows, ground: \"....\\n..==\"}}\n"   \
    "- {name: Neptune, plot: {price: 100, rule: heat, ground: \"....\\n..==\"}}\n"   \
    "- {name: Pluto, plot: {price: 100, rule: seasons, ground: \"....\\n..==\"}}\n"  \
    "- {name: Saturn, plot: {price: 100, rule: islands, ground: \"....\\n..==\"}}\n" \
    "- {name: Uranus, plot: {price: 100, rule: sideways, ground: \"....\\n..==\"}}\n"

sitting *sit_down(setup wanted);
sitting *try_to_sit_down(setup wanted, reason *why); // NULL if refused
void stand_up(sitting *game);

const json_t *say_line(sitting *game, const char *line);
PRINTF_LIKE(2) const json_t *say(sitting *game, const char *format, ...);
// These fail the test if the message is refused, or for the last, if it is not.
PRINTF_LIKE(2) const json_t *must(sitting *game, const char *format, ...); // gives the answer
PRINTF_LIKE(2) const json_t *ask(sitting *game, const char *topic, ...);   // `query.TOPIC`'s event
PRINTF_LIKE(2) const char *refusal(sitting *game, const char *format, ...);

// The event of that name in an answer or a notice, or NULL.
const json_t *event_in(const json_t *answer, const char *name);
void assert_events_are_as_documented(const json_t *answer);

const json_t *pass_seconds(sitting *game, int64_t seconds);
const json_t *pass_ticks(sitting *game, int64_t ticks);
void buy_every_tier(sitting *game);
// Takes off, and waits for the landing.
void fly_to(sitting *game, const char *port);
// Into the hold where the ship is docked, or if negative, out of it. Gives the answer.
const json_t *trade(sitting *game, const char *commodity, int64_t quantity);
// On Earth's first plot: miner, belt, smelter, belt and chest, along row 1 to 5.
void lay_plate_line(sitting *game, int row);

money cash_of(sitting *game);
const char *port_of(sitting *game);
formatted hash_of(sitting *game);

// Empty if the answer is ok.
const char *failure_in(const json_t *answer);
#define assert_ok(answer) assert_string_equal(failure_in(answer), "")
