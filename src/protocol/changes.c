#include "protocol/changes.h"

#include "protocol/messages/shared.h"
#include "world/combat/fight.h"
#include "world/contracts/offers.h"
#include "world/kitchen/kitchen.h"
#include "world/kitchen/ladder.h"
#include "world/player.h"
#include "world/trade/holdings.h"
#include "world/trade/market.h"

snapshot changes_snapshot(const session *self) {
    const player *captain = session_player(self);
    return (snapshot){
        .tick = self->game->tick,
        .cash = captain->cash,
        .port = captain->ship.port,
        .holdspace = holdings_capacity(self->game, captain, IN_HOLD),
        .goals_met = captain->goals_met,
        .milestones = LENGTH(captain->milestones),
        .achievements = achievements_earned(captain),
        .fights = captain->fights.count,
        .ambushed = fight_awaits_answer(self->game, captain),
        .turns_ordered = captain->ship.orders.count,
        .has_offers = offers_are_open(self->game->content, captain),
        .contracts_closed = captain->contract_totals.filled + captain->contract_totals.missed,
        .rival_moves = captain->rival.moves,
        .fleets_stuck = fleet_stuck_bits(captain),
        .landed = story_landed_bits(captain),
        .energy_full = player_energy(self->game, captain).recover_fully_in == 0,
        .shelves = kitchen_shelf_levels(self),
    };
}

static void publish_goals(session *self, int64_t newly_met) {
    const content *data = self->game->content;
    for (int i = 0; i < data->goal_count; i++) {
        if (newly_met >> data->goals[i].kind & 1) {
            PUBLISH(self, user_goal_met, {.name = data->goals[i].name});
        }
    }
}

void changes_publish(session *self) {
    income_meter_update(&self->income, self->game, session_player(self));
    if (self->catching_up) {
        return;
    }
    const content *data = self->game->content;
    snapshot before = self->told;
    snapshot now = changes_snapshot(self);
    self->told = now;

    if (now.cash != before.cash) {
        PUBLISH(self, user_cash_update, {.new_cash = now.cash, .old_cash = before.cash});
    }
    fight_publish_changes(self, &before, &now);
    if (now.tick != before.tick) {
        fleet_publish_stuck(self, now.fleets_stuck & ~before.fleets_stuck);
    }
    if (now.port != before.port) {
        PUBLISH(self, ship_moved,
                {.new_location = place_name(data, now.port),
                 .old_location = place_name(data, before.port)});
        PUBLISH(self, ship_destinations, {.destinations = destinations_of(self)});
    }
    contracts_publish_changes(self, &before, &now);
    rival_publish_changes(self, before.rival_moves);
    story_publish_chapters(self, now.landed & ~before.landed);
    if (now.holdspace != before.holdspace) {
        PUBLISH(self, ship_equip_update, {.holdspace = now.holdspace});
    }
    if (now.energy_full && !before.energy_full) {
        PUBLISH(self, energy_full, {});
    }
    if (before.shelves.pantry_stocked && !now.shelves.pantry_stocked && now.tick != before.tick) {
        PUBLISH(self, kitchen_pantry_empty, {});
    }
    kitchen_publish_shelves(self, &before.shelves);
    publish_goals(self, now.goals_met & ~before.goals_met);
    market_publish_changes(self, before.tick);
    output_publish_milestones(self, before.milestones);
    bank_publish_changes(self, before.tick);
    achievements_publish(self, &before.achievements);
}

tally changes_start_tally(const session *self) {
    const player *captain = session_player(self);
    tally since = {
        .tick = self->game->tick,
        .cash = captain->cash,
        .jars_made = captain->kitchen.jars_made,
        .scrap = captain->accounts[ACCOUNT_SCRAP],
        .port = captain->ship.port,
        .jars_sold = captain->accounts[ACCOUNT_JARS],
        .jars_value = kitchen_stock_value(self->game->content, &captain->kitchen),
        .upgrades_cost = captain->accounts[ACCOUNT_KITCHEN_UPGRADES],
        .upgrades = kitchen_levels_bought(&captain->kitchen),
        .shelves = kitchen_shelf_levels(self),
    };
    for (int i = 0; i < LENGTH(captain->totals); i++) {
        arrput(since.totals, captain->totals[i]);
    }
    since.fights = captain->fights;
    since.contracts = captain->contract_totals;
    since.rival_moves = captain->rival.moves;
    since.achievements = achievements_earned(captain);
    for (int i = 0; i < LENGTH(captain->fleets); i++) {
        since.fleets[i].profit = captain->fleets[i].profit;
        since.fleets[i].delivered = captain->fleets[i].delivered;
    }
    return since;
}

static void count_unsold(const session *self, item_id item, good_summary_row *change) {
    const player *captain = session_player(self);
    int64_t stock = 0;
    money worth = 0;
    EACH(held, captain->holdings) {
        if (held->key.item == item && held->key.place != IN_HOLD) {
            market stall = market_now(self->game, held->key);
            stock += held->quantity;
            worth = money_add(worth, money_multiply(market_bid(&stall), held->quantity));
        }
    }
    int64_t spare = stock - ladder_still_owed(self->game->content, captain, item);
    change->unsold = CLAMP_TO(spare, 0, change->made - change->sold);
    change->unsold_worth = money_scale_down(worth, change->unsold, MAX(stock, 1));
}

static good_summary_row summarise_good(const session *self, const tally *since, item_id item) {
    const player *captain = session_player(self);
    good_summary_row change = {label_of(self->game->content, item)};
    EACH(now, captain->totals) {
        if (now->key.item == item) {
            const good_totals *then = GOODS_FIND(since->totals, now->key) ?: &(good_totals){0};
            change.made += now->made - then->made;
            change.sold += now->sold - then->sold;
            change.scrapped += now->scrapped - then->scrapped;
            change.collapsed += now->collapsed - then->collapsed;
            change.revenue += now->revenue - then->revenue;
            change.spent += now->spent - then->spent;
        }
    }
    if (change.made > 2 * change.sold) {
        count_unsold(self, item, &change);
    }
    return change;
}

static const char *most_robbed(const player *captain, int64_t since) {
    const char *name = NULL;
    money most = 0;
    EACH(named, captain->reports) {
        money lost = 0;
        EACH(other, captain->reports) {
            if (other->tick > since && text_equal(other->fleet_name, named->fleet_name)) {
                lost += other->toll + other->plundered;
            }
        }
        name = lost > most ? named->fleet_name : name;
        most = MAX(most, lost);
    }
    return name;
}

void changes_summarise(session *self, tally *since, int64_t dropped_ticks) {
    const content *data = self->game->content;
    const player *captain = session_player(self);
    clock_summary summary = {
        .seconds = (self->game->tick - since->tick) / TICKS_PER_SECOND,
        .dropped_seconds = dropped_ticks / TICKS_PER_SECOND,
        .cash = captain->cash - since->cash,
        .scrap = captain->accounts[ACCOUNT_SCRAP] - since->scrap,
        .arrived = captain->ship.port != since->port ? place_name(data, captain->ship.port) : NULL,
        .bank_losses = bank_losses_since(self, since->tick),
        .fleets = fleet_summaries(self, since),
        .contracts = contract_counts_since(captain, since->contracts),
        .most_robbed = most_robbed(captain, since->tick),
        .slow_line = output_shortfall(self, since),
        .rival = rival_news(self, since->rival_moves),
        .achievements = achievements_since(self, &since->achievements),
        .fights = {.count = captain->fights.count - since->fights.count,
                   .won = captain->fights.won - since->fights.won,
                   .gain = captain->fights.gain - since->fights.gain},
    };
    for (item_id item = 0; item < data->item_count; item++) {
        good_summary_row change = summarise_good(self, since, item);
        if (change.made || change.sold || change.spent || change.scrapped || change.collapsed) {
            *ADD_ROW(self->scratch, summary.goods) = change;
        }
    }
    kitchen_summarise(self, since, &summary);
    EMIT(self, clock_summary, summary);
    changes_free_tally(since);
}

void changes_free_tally(tally *since) {
    arrfree(since->totals);
}
