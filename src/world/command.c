#include "world/command.h"

#include "world/bank/bank.h"
#include "world/combat/fight.h"
#include "world/fleet/fleet.h"
#include "world/fleet/orders.h"
#include "world/fleet/port.h"
#include "world/fleet/shipyard.h"
#include "world/industry/plots.h"
#include "world/kitchen/kitchen.h"
#include "world/kitchen/ladder.h"
#include "world/kitchen/research.h"
#include "world/player.h"
#include "world/trade/trade.h"
#include "world/trade/travel.h"
#include "world/trade/warehouse.h"

static const command_rule *const rules[COMMAND_KIND_COUNT] = {
    [COMMAND_CLICK] = &kitchen_click_rule,
    [COMMAND_SELL_JARS] = &kitchen_sell_rule,
    [COMMAND_UPGRADE] = &kitchen_upgrade_rule,
    [COMMAND_BUY_TIER] = &kitchen_tier_rule,
    [COMMAND_BOOST] = &kitchen_boost_rule,
    [COMMAND_STOCK_PANTRY] = &kitchen_pantry_rule,
    [COMMAND_FLY] = &travel_fly_rule,
    [COMMAND_RUSH] = &travel_rush_rule,
    [COMMAND_REFUEL] = &travel_refuel_rule,
    [COMMAND_ORDER] = &trade_order_rule,
    [COMMAND_TRANSFER] = &warehouse_transfer_rule,
    [COMMAND_SET_ASIDE] = &warehouse_set_aside_rule,
    [COMMAND_STANDING_ORDER] = &warehouse_standing_rule,
    [COMMAND_LEASE] = &plots_lease_rule,
    [COMMAND_EDIT_FLOOR] = &plots_edit_rule,
    [COMMAND_PLAN] = &plots_plan_rule,
    [COMMAND_CANCEL_PLAN] = &plots_cancel_plan_rule,
    [COMMAND_BANK] = &bank_transaction_rule,
    [COMMAND_BUY_EQUIPMENT] = &port_buy_rule,
    [COMMAND_SELL_EQUIPMENT] = &port_sell_rule,
    [COMMAND_REPAIR] = &port_repair_rule,
    [COMMAND_BUY_SHIP] = &shipyard_buy_rule,
    [COMMAND_SELL_SHIP] = &shipyard_sell_rule,
    [COMMAND_SPLIT_FLEET] = &fleet_split_rule,
    [COMMAND_MERGE_FLEETS] = &fleet_merge_rule,
    [COMMAND_RENAME_FLEET] = &fleet_rename_rule,
    [COMMAND_FORMATION] = &fleet_formation_rule,
    [COMMAND_STANCE] = &fleet_stance_rule,
    [COMMAND_FLEET_ORDERS] = &orders_set_rule,
    [COMMAND_FLEET_ROUTE] = &orders_route_rule,
    [COMMAND_PAUSE_FLEET] = &orders_pause_rule,
    [COMMAND_RESUME_FLEET] = &orders_resume_rule,
    [COMMAND_SEND_FLEET] = &orders_send_rule,
    [COMMAND_ANSWER_PIRATES] = &fight_answer_rule,
    [COMMAND_STALL_PIRATES] = &fight_stall_rule,
    [COMMAND_DELIVER] = &ladder_deliver_rule,
    [COMMAND_RESEARCH] = &research_rule,
};

// A known name resumes that player. A new one names the sender if they have no name yet, and
// otherwise starts another player.
static bool check_join(const world *game, const command *wanted, quote *out, reason *why) {
    char name[NAME_SIZE];
    if (!text_player_name(name, wanted->name, why)) {
        return false;
    }
    out->player = world_find_player(game, name);
    if (out->player == NO_ID) {
        bool unnamed = wanted->player != NO_ID && !game->players[wanted->player].name[0];
        out->player = unnamed ? wanted->player : LENGTH(game->players);
    }
    return out->player < WORLD_MAX_PLAYERS ||
           REFUSE(why, "This world is full: it holds %d players.", WORLD_MAX_PLAYERS);
}

static void apply_join(world *game, const command *wanted, const quote *checked) {
    if (checked->player == LENGTH(game->players)) {
        world_add_player(game, "");
    }
    player *captain = &game->players[checked->player];
    if (!captain->name[0]) {
        text_player_name(captain->name, wanted->name, NULL);
    }
}

bool command_check(const world *game, const command *wanted, quote *out, reason *why) {
    *out = (quote){.player = wanted->player};
    bool joining = wanted->kind == COMMAND_JOIN;
    if (wanted->player < (joining ? NO_ID : 0) || wanted->player >= LENGTH(game->players)) {
        return REFUSE(why, "Log in first.");
    }
    if (joining) {
        return check_join(game, wanted, out, why);
    }
    return rules[wanted->kind]->check(game, &game->players[wanted->player], wanted, out, why);
}

// So however long the player then stays away, fleets can't spend it all.
static void set_reserve(const world *game, player *captain) {
    captain->reserve = money_scale_down(captain->cash, game->content->fleet.reserve_percent, 100);
}

void command_apply(world *game, const command *wanted, const quote *checked) {
    if (wanted->kind == COMMAND_JOIN) {
        apply_join(game, wanted, checked);
    } else {
        player *captain = &game->players[wanted->player];
        rules[wanted->kind]->apply(game, captain, wanted, checked);
        set_reserve(game, captain);
    }
}

enum { WAIVE_ENERGY = 1, WAIVE_FLIGHT = 2, WAIVE_TERMS = 4, WAIVE_ALL = 7 };

// It changes none of the player's lists, so a shallow copy can undo it.
static command waive(const world *game, player *captain, command wanted, int waived) {
    if (waived & WAIVE_ENERGY) {
        player_give_bonus_energy(game, captain, captain->energy.max);
    }
    if (waived & WAIVE_FLIGHT && captain->ship.destination != NO_ID) {
        travel_land(&captain->ship);
    }
    if (waived & WAIVE_TERMS && wanted.kind == COMMAND_ORDER) {
        order fewer = {wanted.order.good, wanted.order.buy, .limit = -1};
        int64_t most = trade_most(game, captain, fewer, true);
        fewer.hold_quantity = MIN(wanted.order.hold_quantity, most);
        most = trade_most(game, captain, fewer, false);
        fewer.warehouse_quantity = MIN(wanted.order.warehouse_quantity, most);
        wanted.order = fewer;
    }
    return wanted;
}

// The loan grows by doubling, so that "as many as possible" stays near what the player could
// afford.
static void apply_on_credit(world *game, player *captain, const command *wanted) {
    money own = captain->cash;
    quote checked;
    while (!command_check(game, wanted, &checked, NULL)) {
        captain->cash = money_add(captain->cash, captain->cash - own + 1);
    }
    money lent = captain->cash - own;
    command_apply(game, wanted, &checked);
    captain->cash = MAX(captain->cash - lent, 0);
    set_reserve(game, captain);
}

bool command_force(world *game, const command *wanted, reason *why) {
    quote checked;
    if (command_check(game, wanted, &checked, why)) {
        command_apply(game, wanted, &checked);
        return true;
    }
    bool has_player = wanted->player >= 0 && wanted->player < LENGTH(game->players);
    // Counting up tries each set of waivers before any set that includes it.
    for (int waived = 0; has_player && waived <= WAIVE_ALL; waived++) {
        player *captain = &game->players[wanted->player];
        player before = *captain;
        captain->cash = MONEY_MAX;
        command eased = waive(game, captain, *wanted, waived);
        if (command_check(game, &eased, &checked, NULL)) {
            captain->cash = before.cash;
            apply_on_credit(game, captain, &eased);
            if (waived & WAIVE_ENERGY) {
                energy_set(&captain->energy, 0, game->tick);
            }
            return true;
        }
        *captain = before;
    }
    return false;
}

const receipt *command_find_receipt(const player *captain, uint64_t id) {
    for (int i = 0; i < LENGTH(captain->receipts); i++) {
        if (captain->receipts[i].id == id) {
            return &captain->receipts[i];
        }
    }
    return NULL;
}

void command_keep_receipt(player *captain, receipt done) {
    arrput(captain->receipts, done);
    if (LENGTH(captain->receipts) > COMMAND_RECEIPTS_KEPT) {
        arrdel(captain->receipts, 0);
    }
}
