#include "world/command.h"

#include "world/achievements/achievements.h"
#include "world/achievements/deeds.h"
#include "world/contracts/rival.h"
#include "world/kitchen/buyers.h"
#include "world/kitchen/kitchen.h"
#include "world/kitchen/ladder.h"
#include "world/kitchen/shelf_filling.h"
#include "world/player.h"
#include "world/runs/runs.h"
#include "world/trade/trade.h"
#include "world/trade/travel.h"

#define RULE(kind, area, verb) [COMMAND_##kind] = {area##_check_##verb, area##_apply_##verb},
static const struct {
    bool (*check)(const world *, const player *, const command *, quote *, reason *);
    void (*apply)(world *, player *, const command *, const quote *);
} rules[] = {COMMANDS(RULE)};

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
    if (wanted->kind == COMMAND_NEW_RUN) {
        return runs_check_new(game, &game->players[wanted->player], wanted->name, why);
    }
    return rules[wanted->kind].check(game, &game->players[wanted->player], wanted, out, why);
}

// So however long the player then stays away, fleets can't spend it all.
static void set_reserve(const world *game, player *captain) {
    captain->reserve = money_scale_down(captain->cash, game->content->fleet.reserve_percent, 100);
}

void command_apply(world *game, const command *wanted, const quote *checked) {
    assert(wanted->kind != COMMAND_NEW_RUN);
    if (wanted->kind == COMMAND_JOIN) {
        apply_join(game, wanted, checked);
    } else {
        player *captain = &game->players[wanted->player];
        rules[wanted->kind].apply(game, captain, wanted, checked);
        kitchen_notice_command(game, captain);
        ladder_note_landing(game, captain);
        set_reserve(game, captain);
        shelves_notice_command(game, captain, wanted->kind);
        rival_notice_command(game, captain);
        buyers_wake(game, captain);
        deeds_note_command(game, captain, wanted, checked);
        achievements_after_command(game, captain);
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
// afford. The caller has seen the check pass at MONEY_MAX, where the doubling stops.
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
    return FIND(kept, captain->receipts, kept->id == id);
}

void command_keep_receipt(player *captain, receipt done) {
    arrput(captain->receipts, done);
    if (LENGTH(captain->receipts) > COMMAND_RECEIPTS_KEPT) {
        arrdel(captain->receipts, 0);
    }
}
