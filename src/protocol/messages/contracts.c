// Offers and contracts.
#include "base/format.h"
#include "protocol/messages/shared.h"
#include "world/contracts/charters.h"
#include "world/contracts/offers.h"
#include "world/trade/travel.h"

static void add_charter(const session *self, const contract *terms, contract_row *row) {
    const player *captain = session_player(self);
    reason why;
    charter_plan plan = charter_choose(self->game, captain, terms, NULL, &why);
    row->has_charter = plan.ship;
    row->no_charter = session_refusal(self, row->has_charter, &why);
    if (plan.ship) {
        row->charter = (charter_row){
            .fleet = fleet_is_captains(captain, plan.fleet) ? NULL : plan.fleet->name,
            .source = place_name(self->game->content, plan.source),
            .in_time = plan.in_time,
            .seconds = seconds_up(plan.ends - self->game->tick),
            .has_seconds = plan.ends < WORLD_MAX_TICK,
            .spare_seconds = (terms->deadline - MIN(plan.ends, WORLD_MAX_TICK)) / TICKS_PER_SECOND,
            .cost = plan.cost,
            .forgone = plan.forgone,
        };
    }
}

// `next` is the command that the player would try on it.
static contract_row describe(const session *self, const contract *terms, command_kind next) {
    const content *data = self->game->content;
    const player *captain = session_player(self);
    command wanted = {next, (player_id)(captain - self->game->players),
                      .contract = {terms->number}};
    reason why;
    bool allowed = command_check(self->game, &wanted, &(quote){0}, &why);
    contract_row row = {
        .contract = terms->number,
        .name = offers_title(self->game, terms),
        .location = place_name(data, terms->place),
        .item = label_of(data, terms->item),
        .quantity = terms->quantity,
        .rate = terms->rate,
        .ends = terms->deadline,
        .stake = terms->stake,
        .reward = terms->reward,
        .bonus = terms->reward - offers_goods_worth(data, terms),
        .delivered = terms->delivered,
        .stored = holdings_available(captain, contract_good(terms)),
        .msg = session_refusal(self, allowed, &why),
    };
    add_charter(self, terms, &row);
    return row;
}

static contract_row describe_offer(const session *self, contract_offer offer) {
    offer.terms.deadline = contract_deadline(self->game, offer.minutes);
    contract_row row = describe(self, &offer.terms, COMMAND_SIGN_CONTRACT);
    row.minutes = offer.minutes;
    row.ends = offer.leaves;
    row.contested = offer.contested;
    return row;
}

static contract_row describe_active(const session *self, const contract *terms) {
    const player *captain = session_player(self);
    contract_row row = describe(self, terms, COMMAND_HAND_OVER);
    row.due = contract_due_by(terms, self->game->tick);
    int64_t lacking = terms->quantity - terms->delivered - row.stored;
    if (terms->rate && lacking > 0) {
        row.has_runs_out = true;
        row.runs_out = terms->deadline - (lacking - 1) / terms->rate * TICKS_PER_MINUTE;
    }
    EACH(group, captain->fleets) {
        if (charter_contract(captain, group) == terms) {
            *ADD_ROW(self->scratch, row.fleets) = group->name;
        }
    }
    return row;
}

static int by_bonus(const void *left, const void *right) {
    const contract_row *a = left, *b = right;
    money more = b->bonus - a->bonus ?: a->contract - b->contract;
    return (more > 0) - (more < 0);
}

contract_counts contract_counts_since(const player *captain, contract_totals before) {
    const contract_totals *now = &captain->contract_totals;
    return (contract_counts){now->filled - before.filled, now->missed - before.missed,
                             now->gain - before.gain};
}

static contract_result_list describe_results(const session *self) {
    const content *data = self->game->content;
    const player *captain = session_player(self);
    int64_t last = captain->contract_totals.filled + captain->contract_totals.missed;
    contract_result_list rows = {0};
    for (int64_t nth = last; nth > MAX(last - CONTRACT_RESULTS_KEPT, 0); nth--) {
        const contract *terms = FIND(held, captain->contracts, held->closed_as == nth);
        if (terms) {
            bool filled = terms->state == CONTRACT_FILLED;
            *ADD_ROW(self->scratch, rows) =
                (contract_result){place_name(data, terms->place),
                                  label_of(data, terms->item),
                                  filled,
                                  terms->quantity,
                                  terms->delivered,
                                  filled ? terms->reward - terms->cost : -terms->stake};
        }
    }
    return rows;
}

static void answer_contracts(session *self) {
    const world *game = self->game;
    const content *data = game->content;
    const player *captain = session_player(self);
    signings free = contracts_signings(game, captain);
    contracts_info info = {
        .locked = data->contracts.tier ? lock_text(self, data->contracts.tier)
                                       : "No port offers contracts in this career",
        .results = describe_results(self),
        .signings = free.left,
        .next_signing = free.next_at,
        .has_next_signing = free.next_at != 0,
        .totals = contract_counts_since(captain, (contract_totals){0}),
    };
    for (place_id place = 0; place < data->place_count; place++) {
        contract_offer offers[OFFERS_AT_A_PORT];
        int count = travel_has_seen(game, captain, place, NULL)
                        ? offers_at(game, captain, place, offers)
                        : 0;
        for (int i = 0; i < count; i++) {
            *ADD_ROW(self->scratch, info.offers) = describe_offer(self, offers[i]);
        }
    }
    if (info.offers.count) {
        qsort(info.offers.rows, (size_t)info.offers.count, sizeof *info.offers.rows, by_bonus);
    }
    EACH(held, captain->contracts) {
        if (held->state == CONTRACT_OPEN) {
            *ADD_ROW(self->scratch, info.active) = describe_active(self, held);
        }
    }
    EMIT(self, contracts_info, info);
}

static void tell_contract(session *self, const request *asked) {
    const content *data = self->game->content;
    const player *captain = session_player(self);
    const contract *terms =
        FIND(held, captain->contracts, held->number == asked->command.contract.number);
    const char *crew = "";
    EACH(group, captain->fleets) {
        if (charter_contract(captain, group) == terms) {
            crew = session_format(self, "%s %s is on it.", crew, group->name);
        }
    }
    EMIT(self, contract_update,
         {.contract = terms->number,
          .msg = session_format(self, "%s has %s of its %s %s.%s", place_name(data, terms->place),
                                format_count(terms->delivered).text,
                                format_count(terms->quantity).text, data->items[terms->item].title,
                                crew)});
}

static void publish_ending(session *self, const contract *terms) {
    bool filled = terms->state == CONTRACT_FILLED;
    money amount = filled ? terms->reward : terms->stake;
    PUBLISH(self, contract_ended,
            {.contract = terms->number,
             .filled = filled,
             .amount = amount,
             .msg = session_format(
                 self, filled ? "Filled \"%s\": %s pays %s." : "Missed \"%s\": %s keeps your %s.",
                 offers_title(self->game, terms), place_name(self->game->content, terms->place),
                 format_money(amount).text)});
}

static void publish_offers_here(session *self, place_id port) {
    const player *captain = session_player(self);
    contract_offer offers[OFFERS_AT_A_PORT];
    int count = offers_at(self->game, captain, port, offers);
    money best = 0;
    for (int i = 0; i < count; i++) {
        best = MAX(best, offers[i].terms.reward);
    }
    if (count && contracts_signings(self->game, captain).left) {
        PUBLISH(self, contracts_posted,
                {.msg = session_format(self, "%s offers a contract for %s.",
                                       place_name(self->game->content, port),
                                       format_money(best).text)});
    }
}

void contracts_publish_changes(session *self, const snapshot *before, const snapshot *now) {
    EACH(held, session_player(self)->contracts) {
        if (held->closed_as > before->contracts_closed) {
            publish_ending(self, held);
        }
    }
    if (now->has_offers && !before->has_offers) {
        PUBLISH(self, contracts_posted, {.msg = "Ports now offer you contracts."});
    } else if (now->port != before->port) {
        publish_offers_here(self, now->port);
    }
}

#define MESSAGE_LIST "protocol/messages/contracts.def"
#include "protocol/message_group.inc"
const message_group contracts_messages = {"Contracts", messages, events};
