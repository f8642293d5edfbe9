// Everything a player can do. A command is checked against a const world, which gives a quote or a
// reason, and only then applied. Previews, MAX buttons and replays all use that one check.
#pragma once

#include "world/world.h"

// Each row is a kind of command, and the command_rule that its area of the rules defines.
#define COMMANDS(X)                            \
    X(CLICK, kitchen_click_rule)               \
    X(SELL_JARS, kitchen_sell_rule)            \
    X(UPGRADE, kitchen_upgrade_rule)           \
    X(BUY_TIER, kitchen_tier_rule)             \
    X(BOOST, kitchen_boost_rule)               \
    X(STOCK_PANTRY, kitchen_pantry_rule)       \
    X(FLY, travel_fly_rule)                    \
    X(RUSH, travel_rush_rule)                  \
    X(REFUEL, travel_refuel_rule)              \
    X(ORDER, trade_order_rule)                 \
    X(TRANSFER, warehouse_transfer_rule)       \
    X(SET_ASIDE, warehouse_set_aside_rule)     \
    X(STANDING_ORDER, warehouse_standing_rule) \
    X(LEASE, plots_lease_rule)                 \
    X(EDIT_FLOOR, plots_edit_rule)             \
    X(PLAN, plots_plan_rule)                   \
    X(CANCEL_PLAN, plots_cancel_plan_rule)     \
    X(BANK, bank_transaction_rule)             \
    X(BUY_EQUIPMENT, port_buy_rule)            \
    X(SELL_EQUIPMENT, port_sell_rule)          \
    X(REPAIR, port_repair_rule)                \
    X(BUY_SHIP, shipyard_buy_rule)             \
    X(SELL_SHIP, shipyard_sell_rule)           \
    X(SPLIT_FLEET, fleet_split_rule)           \
    X(MERGE_FLEETS, fleet_merge_rule)          \
    X(RENAME_FLEET, fleet_rename_rule)         \
    X(FORMATION, fleet_formation_rule)         \
    X(STANCE, fleet_stance_rule)               \
    X(FLEET_ORDERS, orders_set_rule)           \
    X(FLEET_ROUTE, orders_route_rule)          \
    X(PAUSE_FLEET, orders_pause_rule)          \
    X(RESUME_FLEET, orders_resume_rule)        \
    X(SEND_FLEET, orders_send_rule)            \
    X(ANSWER_PIRATES, fight_answer_rule)       \
    X(STALL_PIRATES, fight_stall_rule)         \
    X(DELIVER, ladder_deliver_rule)            \
    X(RESEARCH, research_rule)

#define COMMAND_KIND(kind, rule) COMMAND_##kind,
typedef enum { COMMAND_NONE, COMMAND_JOIN, COMMANDS(COMMAND_KIND) } command_kind;

// The value of an optional quantity that was left out.
enum { AS_MANY_AS_POSSIBLE = -1 };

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
        const char *name;     // join, research
        int64_t count;        // click, stock pantry, refuel
        int32_t upgrade;      // upgrade
        place_id destination; // fly
        order order;
        struct {
            good_at good;
            int64_t quantity;
            bool to_hold;
        } move; // transfer, set aside
        struct {
            good_at good;
            bool sell;
            int64_t keep, min_price;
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
            const char *name;  // of a fleet; NULL for the captain's
            const char *other; // a second fleet, or a new name
            const char *ship_type;
            const json_t *list; // ships' numbers, or orders
            int64_t ship;       // its number; 0 for the captain's first
            int64_t quantity;
            int64_t lane, rank; // from 1
            int32_t choice;     // a kind of equipment or of route, or a stance
            item_id item;
            place_id from, to;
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

// The two halves of one kind of command.
typedef struct {
    bool (*check)(const world *game, const player *captain, const command *wanted, quote *out,
                  reason *why);
    void (*apply)(world *game, player *captain, const command *wanted, const quote *checked);
} command_rule;

#define DECLARE_COMMAND_RULE(kind, rule) extern const command_rule rule;
COMMANDS(DECLARE_COMMAND_RULE)

// Receipts for the player's last commands that had an id.
enum { COMMAND_RECEIPTS_KEPT = 256 };
const receipt *command_find_receipt(const player *captain, uint64_t id);
void command_keep_receipt(player *captain, receipt done);
