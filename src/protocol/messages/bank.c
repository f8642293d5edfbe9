// Banks: statements, transactions, rumours and losses.
#include "world/bank/bank.h"

#include "base/format.h"
#include "protocol/messages/shared.h"
#include "world/income.h"
#include "world/kitchen/kitchen.h"
#include "world/kitchen/ladder.h"

static const char *const transaction_names[] = {"deposit", "withdraw", "borrow", "repay", NULL};

static const char *percent_text(char *out, size_t size, int32_t permille) {
    text_format(out, size, permille % 10 ? "%d.%d%%" : "%d%%", permille / 10, permille % 10);
    return out;
}

static const char *risk_text(const session *self, bank_id bank) {
    const content *data = self->game->content;
    const bank_terms *terms = bank_terms_of(data, bank);
    char odds[16];
    char text[400] = "";
    if (terms->failure_permille) {
        text_append(text, sizeof text, "Fails in %s of years, and then returns %d-%d%%. ",
                    percent_text(odds, sizeof odds, terms->failure_permille), terms->bailout_low,
                    terms->bailout_high);
    }
    if (bank_fears_war(data, bank) && data->banking.war_permille) {
        text_append(text, sizeof text, "War comes in %s of years; %d%% of wars take ",
                    percent_text(odds, sizeof odds, data->banking.war_permille),
                    data->banking.war_reach_percent);
        text_append(text, sizeof text, terms->war_high ? "%d-%d%%. " : "all. ",
                    100 - terms->war_high, 100 - terms->war_low);
    }
    text_append(text, sizeof text, "%s", *text ? "The news warns first." : "Deposits are safe.");
    if (data->banks[bank].kind == BANK_MAFIA) {
        text_append(text, sizeof text, " Closed on %d%% of visits, never two running.",
                    data->banking.closed_percent);
    }
    return session_format(self, "%s", text);
}

static int64_t this_year(const world *game) {
    return game->tick / bank_year_ticks(game->content);
}

static bool war_is_rumored(const world *game, bank_id bank) {
    return bank_fears_war(game->content, bank) &&
           bank_war_rumor(game, game->content->banks[bank].system, this_year(game)) != RUMOR_NONE;
}

static bool is_rumored(const world *game, bank_id bank) {
    return war_is_rumored(game, bank) ||
           bank_failure_rumor(game, bank, this_year(game)) != RUMOR_NONE;
}

static bank_rumor rumor_about(const session *self, bank_id bank) {
    const content *data = self->game->content;
    const char *name = data->banks[bank].name;
    const char *system = data->systems[data->banks[bank].system].name;
    const char *msg =
        war_is_rumored(self->game, bank)
            ? session_format(
                  self,
                  "There is talk of war in %s. Deposits at %s are at risk when the year ends.",
                  system, name)
            : session_format(self, "%s is said to be in trouble, and may fail when the year ends.",
                             name);
    int64_t began = this_year(self->game) * bank_year_ticks(data);
    return (bank_rumor){.bank = name, .news = {system, msg, began, began + bank_year_ticks(data)}};
}

story_row_list bank_rumors(const session *self) {
    story_row_list stories = {0};
    for (bank_id bank = 0; bank < self->game->content->bank_count; bank++) {
        if (is_rumored(self->game, bank)) {
            bank_rumor rumor = rumor_about(self, bank);
            *ADD_ROW(self->scratch, stories) = (story_row){rumor.bank, rumor.news};
        }
    }
    return stories;
}

static bank_loss last_loss(const session *self, const bank_account *held) {
    const char *name = self->game->content->banks[held->bank].name;
    return (bank_loss){
        .bank = name,
        .amount = held->last_loss,
        .cause = held->lost_to_war ? "war" : "failure",
        .msg = session_format(
            self, held->lost_to_war ? "War reached %s. You lost %s." : "%s failed. You lost %s.",
            name, format_money(held->last_loss).text),
    };
}

bank_loss_list bank_losses_since(const session *self, int64_t since) {
    const player *captain = session_player(self);
    bank_loss_list losses = {0};
    for (int i = 0; i < LENGTH(captain->bank_accounts); i++) {
        if (captain->bank_accounts[i].last_loss_tick > since) {
            *ADD_ROW(self->scratch, losses) = last_loss(self, &captain->bank_accounts[i]);
        }
    }
    return losses;
}

void bank_publish_changes(session *self, int64_t since) {
    const world *game = self->game;
    const player *captain = session_player(self);
    EACH(held, captain->bank_accounts) {
        if (held->last_loss_tick > since) {
            PUBLISH(self, bank_loss, last_loss(self, held));
        }
        if (held->loan && held->due > since && held->due <= game->tick) {
            PUBLISH(self, bank_overdue, {.bank = game->content->banks[held->bank].name});
        }
    }
    bool new_year = since / bank_year_ticks(game->content) != this_year(game);
    for (bank_id bank = 0; new_year && bank < game->content->bank_count; bank++) {
        if (is_rumored(game, bank)) {
            PUBLISH(self, bank_rumor, rumor_about(self, bank));
        }
    }
}

static bank_row describe_bank(const session *self, bank_id bank) {
    const world *game = self->game;
    const content *data = game->content;
    bank_statement now = bank_statement_of(game, session_player(self), bank);
    reason why;
    bool open = bank_is_open(game, session_player(self), bank, &why);
    bank_row row = {
        .name = data->banks[bank].name,
        .type = content_bank_kind_names[data->banks[bank].kind],
        .open = open,
        .deposit = now.deposit,
        .loan = now.loan,
        .why_closed = session_refusal(self, open, &why),
        .deposit_permille = bank_terms_of(data, bank)->deposit_permille,
        .loan_permille = bank_terms_of(data, bank)->loan_permille,
        .deposit_limit = now.deposit_limit,
        .loan_limit = now.loan_limit,
        .wealth_percent = bank_terms_of(data, bank)->wealth_percent,
        .fee_percent = bank_terms_of(data, bank)->fee_percent,
        .due = now.due,
        .has_due = now.loan != 0,
        .overdue = now.overdue,
        .risk = risk_text(self, bank),
        .has_rumor = is_rumored(game, bank),
    };
    if (row.has_rumor) {
        row.rumor = rumor_about(self, bank);
    }
    for (int kind = 0; kind < TRANSACTION_KIND_COUNT; kind++) {
        *ADD_ENTRY(self->scratch, row.most, transaction_names[kind]) = now.most[kind];
    }
    for (place_id place = 0; place < data->place_count; place++) {
        if (bank_has_branch(game, bank, place)) {
            *ADD_ROW(self->scratch, row.branches) = data->places[place].name;
        }
    }
    return row;
}

static void answer_banks(session *self) {
    const content *data = self->game->content;
    bank_info info = {.loan_seconds = data->banking.loan_seconds,
                      .overdue_percent = data->banking.overdue_percent,
                      .interest_ceiling_percent = data->banking.interest_ceiling_percent};
    for (bank_id bank = 0; bank < data->bank_count; bank++) {
        *ADD_ROW(self->scratch, info.banks) = describe_bank(self, bank);
    }
    EMIT(self, bank_info, info);
}

static int64_t seconds_to_earn(const world *game, const player *captain, money amount) {
    return (int64_t)MIN(amount / income_total(game->content, captain), WORLD_MAX_TICK);
}

static bool answer_loan(session *self, const request *asked, reason *why) {
    (void)why;
    const world *game = self->game;
    const player *captain = session_player(self);
    bank_id bank = asked->command.bank.bank;
    money most = bank_statement_of(game, captain, bank).most[BANK_BORROW];
    money amount = asked->command.bank.amount > 0 ? MIN(asked->command.bank.amount, most) : most;
    loan_cost cost = bank_loan_cost(game, captain, bank, amount);
    bank_loan_quote terms = {
        .amount = amount,
        .fee = cost.fee,
        .cost = cost.by_due,
        .cost_seconds = seconds_to_earn(game, captain, cost.by_due),
        .most_cost = cost.at_most,
        .due_seconds = seconds_up(MAX(cost.due - game->tick, 0)),
    };
    const tier_def *next = ladder_next(game->content, captain);
    if (next) {
        money lacking = MAX(next->price - kitchen_funds(game, captain), 0);
        terms.tier = next->name;
        terms.affords_tier = amount >= lacking;
        terms.awaits_delivery = !ladder_delivery_is_ready(game, captain, NULL);
        if (seconds_to_earn(game, captain, MAX(lacking - amount, 0)) <= terms.due_seconds) {
            terms.seconds_sooner = seconds_to_earn(game, captain, MIN(amount, lacking));
        } else {
            terms.seconds_later = MAX(terms.cost_seconds, amount > 0);
        }
    }
    EMIT(self, bank_loan_quote, terms);
    return true;
}

#define MESSAGE_LIST "protocol/messages/bank.def"
#include "protocol/message_group.inc"
const message_group bank_messages = {"Banks", messages, events};
