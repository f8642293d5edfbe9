// Everything a player can do. A command is checked against a const world, which gives a quote or a
// reason, and only then applied. Previews, MAX buttons and replays all use that one check.
#pragma once

#include "world/world.h"

// Each row is a kind of command, the file that has its rules, and a verb. So the first has
// kitchen_check_click and kitchen_apply_click.
#define COMMANDS(X)                        \
    X(CLICK, kitchen, click)               \
    X(SELL_JARS, kitchen, sell)            \
    X(UPGRADE, kitchen, upgrade)           \
    X(BUY_TIER, kitchen, tier)             \
    X(BOOST, kitchen, boost)               \
    X(STOCK_PANTRY, shelves, stock)        \
    X(LIMIT_SHELF, shelves, limit)         \
    X(SWITCH_BUYER, buyers, switch)        \
    X(FLY, travel, fly)                    \
    X(RUSH, travel, rush)                  \
    X(REFUEL, travel, refuel)              \
    X(ORDER, trade, order)                 \
    X(TRANSFER, warehouse, transfer)       \
    X(SET_ASIDE, warehouse, set_aside)     \
    X(STANDING_ORDER, warehouse, standing) \
    X(CAP, caps, set)                      \
    X(LEASE, plots, lease)                 \
    X(EDIT_FLOOR, plots, edit)             \
    X(PLAN, plots, plan)                   \
    X(CANCEL_PLAN, plots, cancel)          \
    X(BANK, bank, transaction)             \
    X(BUY_EQUIPMENT, port, deal)           \
    X(SELL_EQUIPMENT, port, deal)          \
    X(REPAIR, port, repair)                \
    X(BUY_SHIP, shipyard, buy)             \
    X(SELL_SHIP, shipyard, sell)           \
    X(SPLIT_FLEET, fleet, split)           \
    X(MERGE_FLEETS, fleet, merge)          \
    X(RENAME_FLEET, fleet, rename)         \
    X(FORMATION, fleet, formation)         \
    X(STANCE, fleet, stance)               \
    X(FLEET_ORDERS, orders, set)           \
    X(FLEET_ROUTE, orders, route)          \
    X(SUPPLY_SHELF, supply, shelf)         \
    X(DISPATCHER, dispatcher, switch)      \
    X(PAUSE_FLEET, orders, switch)         \
    X(RESUME_FLEET, orders, switch)        \
    X(SEND_FLEET, orders, send)            \
    X(ANSWER_PIRATES, fight, answer)       \
    X(STALL_PIRATES, fight, stall)         \
    X(ORDER_TURN, fight, order)            \
    X(STORM_BASE, fight, storm)            \
    X(SIGN_CONTRACT, contracts, accept)    \
    X(CHARTER, charter, assign)            \
    X(HAND_OVER, contracts, deliver)       \
    X(ABANDON, contracts, abandon)         \
    X(ANSWER_RIVAL, rival, answer)         \
    X(DELIVER, ladder, deliver)            \
    X(CHOOSE_PERK, perks, choose)          \
    X(BUY_HEIRLOOM, runs, heirloom)        \
    X(STORY_STEP, story, step)             \
    X(RESEARCH, research, research)

#define COMMAND_KIND(kind, ...) COMMAND_##kind,
// A new run is checked like the others, but makes another world: runs_begin applies it.
typedef enum { COMMAND_NONE, COMMAND_JOIN, COMMAND_NEW_RUN, COMMANDS(COMMAND_KIND) } command_kind;

// The value of an optional quantity that was left out.
enum { AS_MANY_AS_POSSIBLE = -1, USUAL_CAP = -1, EVERY_UPGRADE = -1 };

typedef struct {
    good_at good;
    bool buy;
    int64_t hold_quantity, warehouse_quantity;
    money limit; // on the average price of a unit; negative for none
} order;

typedef struct {
    command_kind kind;
    player_id player; // may be NO_ID for COMMAND_JOIN
    union {
        const char *name;     // join, research, choose perk, heirloom, a new run's handicap
        int64_t count;        // click, stock pantry, refuel
        place_id destination; // fly
        order order;
        struct {
            int32_t upgrade;
            item_id item;
            int64_t count; // levels
            bool max, on;
        } kitchen; // upgrade, limit shelf, switch buyer
        struct {
            good_at good;
            int64_t quantity;
            bool to_hold;
        } move; // transfer, set aside, cap
        struct {
            good_at good;
            bool sell;
            int64_t keep;
            money min_price;
        } standing;
        struct {
            place_id place;
            int64_t number; // from 1
            const json_t *edits;
        } plot; // lease, edit floor, plan, cancel plan
        struct {
            bank_id bank;
            int32_t kind; // a transaction_kind
            money amount;
            bool or_less;
        } bank;
        struct {
            int64_t number;
            const char *fleet; // NULL leaves the choice to the rules
            bool with_fleet;
            int32_t answer; // to the rival
        } contract;
        struct {
            const char *name;  // of a fleet; NULL for the captain's
            const char *other; // a second fleet, or a new name
            const char *ship_type;
            const json_t *list; // ships' numbers, or orders
            int64_t ship;       // its number; 0 for the captain's first
            int64_t quantity;
            int64_t lane, rank; // from 1
            int32_t choice;     // a kind of equipment or of route, a stance or a tactic
            item_id item;
            place_id from, to;
            bool on, all;
        } fleet; // the port, the shipyard, fleets and fights
    };
} command;

// What the check worked out. It holds until the world next changes.
typedef struct {
    money cost;       // all the cash that it takes; negative for income
    money fee;        // the part of that which is for lifting goods, or a flight's upkeep
    int64_t quantity; // units moved; fuel bought for a flight
    bool towed;       // a flight that the player can't fuel
    bool overloads;   // an edit that leaves a plot short of power
    player_id player; // who the sender is afterwards
} quote;

bool command_check(const world *game, const command *wanted, quote *out, reason *why);
void command_apply(world *game, const command *wanted, const quote *checked);

// For a command that older rules allowed, and whose player was told that it was done. If today's
// rules refuse it, it is let off what it lacks: cash, energy, the rest of a flight, a price limit,
// or the part of an order that can't be filled. False, with no change, if even that won't do.
bool command_force(world *game, const command *wanted, reason *why);

// The two halves of each kind of command.
#define DECLARE_RULE(kind, area, verb)                                                        \
    bool area##_check_##verb(const world *game, const player *captain, const command *wanted, \
                             quote *out, reason *why);                                        \
    void area##_apply_##verb(world *game, player *captain, const command *wanted,             \
                             const quote *checked);
COMMANDS(DECLARE_RULE)

// Receipts for the player's last commands that had an id.
enum { COMMAND_RECEIPTS_KEPT = 256 };
const receipt *command_find_receipt(const player *captain, uint64_t id);
void command_keep_receipt(player *captain, receipt done);
