// Three captains who share a world and play at random, by messages alone. What they sent is kept
// as a tape, which a property test plays again in some other way that should make no difference.
#pragma once

#include "careers/sitting.h"

// Enough cash that a few hundred moves reach every part of the game, a part so dear that the
// construction bots must wait for it, pirates on every flight with cargo, goods that collapse,
// a chapter that waits on Mars, and deliveries and research that take only iron plates.
#define RANDOM_PLAY_WORLD                                                                       \
    "commodity: [{name: Socks, hold_seconds: 40}, {name: Moon Salt, hold_seconds: 300}]\n"      \
    "contracts: {tier: 1, rate_percent: 30, signings: 6, most_minutes: 120}\n"                  \
    "rival: {tier: 1, rest_minutes: 1, stay_minutes: 120, cut_percent: 40}\n"                   \
    "career: {cash: 900000}\nmachine: [{name: buffer, cost: 1100000}]\n"                        \
    "location: [{name: Earth, pirates: 1}]\n"                                                   \
    "combat: {ambush_percent: 100, least_worth: 1, order_seconds: 60, cleared_seconds: 200}\n"  \
    "pirate: [{name: Fort, fort: true, armor: 1, lasers: 1}]\n"                                 \
    "perk: [{name: Simmer, tier: 1, suits: away, gives: {slow_cooking: 37, empty_shelf: 3}},\n" \
    "  {name: Adverts, tier: 1, suits: trade, gives: {price_per_ship: 30, turnaround: -45}}]\n" \
    "research: [{name: Shelves, effect: hold, amount: 7, levels: 9, cost: {iron_plate: 5}},\n"  \
    "  {name: Sails, effect: speed, amount: 7, levels: 9, cost: {iron_plate: 5}},\n"            \
    "  {name: Wires, effect: power, amount: 7, levels: 9, cost: {iron_plate: 5}},\n"            \
    "  {name: Signs, effect: jar_price, amount: 70, levels: 9, cost: {iron_plate: 5}},\n"       \
    "  {name: Sheds, effect: warehouse, amount: 7, levels: 9, cost: {iron_plate: 5}}]\n"
#define RANDOM_PLAY_PACK                                                                       \
    RANDOM_PLAY_WORLD                                                                          \
    "kitchen: {dispatcher_tier: 1}\n"                                                          \
    "tier: [{name: Honey Roast, opens: landing, price: 100000, delivery: {iron_plate: 20}},\n" \
    "  {name: Storm Whipped, delivery: {iron_plate: 90000}}]\n"

// The same, with a short ladder to every kind of automation, and a shelf for iron plates, which
// gear lines, fleets and standing orders want too.
#define AUTOMATED_PLAY_PACK                                                                       \
    RANDOM_PLAY_WORLD                                                                             \
    "kitchen: {shelf_goods: [iron_plate, gear_wheel], pantry_seconds: 12, pantry_capacity: 30,\n" \
    "  dispatcher_tier: 5}\n"                                                                     \
    "banking: {loan_seconds: 300}\n"                                                              \
    "tier: [{name: Honey Roast, opens: landing, price: 1, delivery: {}},\n"                       \
    "  {name: Storm Whipped, price: 2, delivery: {}},\n"                                          \
    "  {name: Extra Crunchy, price: 3, delivery: {}},\n"                                          \
    "  {name: Cocoa Swirl, price: 4, delivery: {}},\n"                                            \
    "  {name: Diamond Smooth, price: 900000000000, delivery: {iron_plate: 20}}]\n"

typedef struct {
    char *line;    // a message, or NULL where time passed
    int64_t ticks; // how much
    bool ok;
    int move; // its row in the table of moves
} step;

typedef struct {
    step *steps; // a growable array
    formatted hash;
} tape;

// Plays a new career of either pack.
tape play_at_random(sitting *game, uint64_t seed, int count);
void tape_free(tape *played);

// Fails the test unless the step is accepted or refused as it was the first time.
const json_t *replay_step(sitting *game, step again);

// The moves, as templates; NULL after the last.
const char *random_move(int index);
