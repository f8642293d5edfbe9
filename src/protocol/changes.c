#include "protocol/changes.h"

#include "protocol/messages/fleets.h"
#include "protocol/messages/shared.h"
#include "world/combat/fight.h"
#include "world/kitchen/kitchen.h"
#include "world/player.h"
#include "world/trade/holdings.h"
#include "world/trade/price.h"
#include "world/trade/trade.h"

glance changes_glance(const session *self) {
    const player *captain = session_player(self);
    return (glance){
        .tick = self->game->tick,
        .cash = captain->cash,
        .port = captain->ship.port,
        .holdspace = holdings_capacity(self->game, captain, IN_HOLD),
        .goals_met = captain->goals_met,
        .achievements = LENGTH(captain->achievements),
        .fights = captain->fights.count,
        .ambushed = fight_awaits_answer(self->game, captain),
        .fleets_stuck = fleet_stuck_bits(captain),
        .energy_full = player_energy(self->game, captain).recover_fully_in == 0,
        .pantry_stocked = captain->kitchen.pantry_ticks > 0,
    };
}

static void publish_markets(session *self, const glance *before) {
    const content *data = self->game->content;
    int64_t step = price_step_ticks(data);
    if (before->tick / step == self->game->tick / step) {
        return;
    }
    for (place_id place = 0; place < data->place_count; place++) {
        story current = price_story(self->game, place, self->game->tick);
        if (current.news != NO_ID && current.began > before->tick) {
            market_publish_story(self, place, current);
        }
    }
    const voyage *trip = &session_player(self)->ship;
    for (item_id item = 0; item < data->item_count && trip->destination == NO_ID; item++) {
        if (trade_is_offered(self->game, session_player(self), (good_at){trip->port, item})) {
            market_publish_price(self, (good_at){trip->port, item});
        }
    }
}

static void publish_goals(session *self, int64_t newly_met) {
    const content *data = self->game->content;
    for (int i = 0; i < data->goal_count; i++) {
        if (newly_met >> data->goals[i].kind & 1) {
            wire_put_text(session_publish(self, "user.goal_met", NO_ID), "name",
                          data->goals[i].name);
        }
    }
}

void changes_publish(session *self) {
    if (self->catching_up) {
        return;
    }
    const content *data = self->game->content;
    glance before = self->told;
    glance now = changes_glance(self);
    self->told = now;

    if (now.cash != before.cash) {
        json_t *event = session_publish(self, "user.cash.update", NO_ID);
        wire_put_money(event, "new_cash", now.cash);
        wire_put_money(event, "old_cash", before.cash);
    }
    fight_publish_changes(self, &before, &now);
    if (now.tick != before.tick) {
        fleet_publish_stuck(self, now.fleets_stuck & ~before.fleets_stuck);
    }
    if (now.port != before.port) {
        json_t *event = session_publish(self, "ship.moved", NO_ID);
        wire_put_text(event, "new_location", data->places[now.port].name);
        wire_put_text(event, "old_location", data->places[before.port].name);
        ship_describe_destinations(self, session_publish(self, "ship.destinations", NO_ID));
    }
    if (now.holdspace != before.holdspace) {
        wire_put_int(session_publish(self, "ship.equip.update", NO_ID), "holdspace", now.holdspace);
    }
    if (now.energy_full && !before.energy_full) {
        session_publish(self, "energy.full", NO_ID);
    }
    if (before.pantry_stocked && !now.pantry_stocked && now.tick != before.tick) {
        session_publish(self, "kitchen.pantry_empty", NO_ID);
    }
    publish_goals(self, now.goals_met & ~before.goals_met);
    publish_markets(self, &before);
    output_publish_milestones(self, before.achievements);
    bank_publish_changes(self, before.tick);
}

tally changes_start_tally(const session *self) {
    const player *captain = session_player(self);
    tally since = {self->game->tick,           captain->cash,
                   captain->kitchen.jars_made, captain->accounts[ACCOUNT_SCRAP],
                   captain->ship.port,         captain->kitchen.pantry_ticks};
    for (int i = 0; i < LENGTH(captain->totals); i++) {
        arrput(since.totals, captain->totals[i]);
    }
    since.fights = captain->fights;
    for (int i = 0; i < LENGTH(captain->fleets); i++) {
        since.fleets[i].profit = captain->fleets[i].profit;
        since.fleets[i].delivered = captain->fleets[i].delivered;
    }
    return since;
}

static void summarise_good(const session *self, const tally *since, item_id item, json_t *goods) {
    const player *captain = session_player(self);
    good_totals change = {0};
    for (int i = 0; i < LENGTH(captain->totals); i++) {
        const good_totals *now = &captain->totals[i];
        if (now->key.item == item) {
            const good_totals *then = GOODS_FIND(since->totals, now->key) ?: &(good_totals){0};
            change.made += now->made - then->made;
            change.sold += now->sold - then->sold;
            change.scrapped += now->scrapped - then->scrapped;
            change.revenue += now->revenue - then->revenue;
        }
    }
    if (change.made || change.sold || change.scrapped) {
        json_t *row = wire_append_object(goods);
        describe_item(self->game->content, item, row);
        wire_put_int(row, "made", change.made);
        wire_put_int(row, "sold", change.sold);
        wire_put_int(row, "scrapped", change.scrapped);
        wire_put_money(row, "revenue", change.revenue);
    }
}

void changes_summarise(session *self, tally *since, int64_t dropped_ticks) {
    const content *data = self->game->content;
    const player *captain = session_player(self);
    kitchen made = captain->kitchen;
    made.jars = made.jars_made - since->jars_made;

    json_t *event = session_emit(self, "clock.summary");
    wire_put_int(event, "seconds", (self->game->tick - since->tick) / TICKS_PER_SECOND);
    wire_put_int(event, "dropped_seconds", dropped_ticks / TICKS_PER_SECOND);
    wire_put_money(event, "jars", made.jars);
    wire_put_money(event, "jars_value", kitchen_stock_value(data, &made));
    wire_put_money(event, "cash", captain->cash - since->cash);
    wire_put_money(event, "scrap", captain->accounts[ACCOUNT_SCRAP] - since->scrap);
    wire_put_text(event, "arrived",
                  captain->ship.port != since->port ? place_name(data, captain->ship.port) : NULL);
    wire_put_bool(event, "pantry_ran_out", since->pantry_ticks && !captain->kitchen.pantry_ticks);
    bank_list_losses(self, since->tick, wire_put_list(event, "bank_losses"));
    fleet_summarise(self, since, event);
    json_t *goods = wire_put_list(event, "goods");
    for (item_id item = 0; item < data->item_count; item++) {
        summarise_good(self, since, item, goods);
    }
    changes_free_tally(since);
}

void changes_free_tally(tally *since) {
    arrfree(since->totals);
}
