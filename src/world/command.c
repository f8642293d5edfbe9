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

void command_apply(world *game, const command *wanted, const quote *checked) {
    if (wanted->kind == COMMAND_JOIN) {
        apply_join(game, wanted, checked);
    } else {
        player *captain = &game->players[wanted->player];
        rules[wanted->kind]->apply(game, captain, wanted, checked);
        // So however long the player then stays away, fleets can't spend it all.
        captain->reserve =
            money_scale_down(captain->cash, game->content->fleet.reserve_percent, 100);
    }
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
