// Banks: statements, transactions, rumours and losses.
#include "world/bank/bank.h"

#include "base/format.h"
#include "protocol/messages/shared.h"

static const char *const transaction_names[] = {"deposit", "withdraw", "borrow", "repay", NULL};

static const char *percent_text(char *out, size_t size, int32_t permille) {
    text_format(out, size, permille % 10 ? "%d.%d%%" : "%d%%", permille / 10, permille % 10);
    return out;
}

static json_t *describe_risk(const content *data, bank_id bank) {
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
    return json_string(text);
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

static void describe_rumor(const world *game, bank_id bank, json_t *row) {
    const content *data = game->content;
    const char *system = data->systems[data->banks[bank].system].name;
    int64_t year_ticks = bank_year_ticks(data);
    wire_put_text(row, "bank", data->banks[bank].name);
    wire_put_text(row, "location", system);
    wire_put(row, "msg",
             war_is_rumored(game, bank)
                 ? json_sprintf(
                       "There is talk of war in %s. Deposits at %s are at risk when the year ends.",
                       system, data->banks[bank].name)
                 : json_sprintf("%s is said to be in trouble, and may fail when the year ends.",
                                data->banks[bank].name));
    wire_put_int(row, "began", this_year(game) * year_ticks);
    wire_put_int(row, "ends", (this_year(game) + 1) * year_ticks);
}

void bank_list_rumors(const session *self, json_t *stories) {
    for (bank_id bank = 0; bank < self->game->content->bank_count; bank++) {
        if (is_rumored(self->game, bank)) {
            describe_rumor(self->game, bank, wire_append_object(stories));
        }
    }
}

static void describe_loss(const content *data, const bank_account *held, json_t *row) {
    const char *name = data->banks[held->bank].name;
    wire_put_text(row, "bank", name);
    wire_put_money(row, "amount", held->last_loss);
    wire_put_text(row, "cause", held->lost_to_war ? "war" : "failure");
    wire_put(
        row, "msg",
        json_sprintf(held->lost_to_war ? "War reached %s. You lost %s." : "%s failed. You lost %s.",
                     name, format_money(held->last_loss).text));
}

void bank_list_losses(const session *self, int64_t since, json_t *list) {
    const player *captain = session_player(self);
    for (int i = 0; i < LENGTH(captain->bank_accounts); i++) {
        if (captain->bank_accounts[i].last_loss_tick > since) {
            describe_loss(self->game->content, &captain->bank_accounts[i],
                          wire_append_object(list));
        }
    }
}

void bank_publish_changes(session *self, int64_t since) {
    const world *game = self->game;
    const player *captain = session_player(self);
    for (int i = 0; i < LENGTH(captain->bank_accounts); i++) {
        const bank_account *held = &captain->bank_accounts[i];
        if (held->last_loss_tick > since) {
            describe_loss(game->content, held, session_publish(self, "bank.loss", NO_ID));
        }
        if (held->loan && held->due > since && held->due <= game->tick) {
            wire_put_text(session_publish(self, "bank.overdue", NO_ID), "bank",
                          game->content->banks[held->bank].name);
        }
    }
    bool new_year = since / bank_year_ticks(game->content) != this_year(game);
    for (bank_id bank = 0; new_year && bank < game->content->bank_count; bank++) {
        if (is_rumored(game, bank)) {
            describe_rumor(game, bank, session_publish(self, "bank.rumor", NO_ID));
        }
    }
}

static void describe_bank(const session *self, bank_id bank, json_t *row) {
    static const char *const kinds[] = {"mafia", "system", "capital", "planetary"};
    const world *game = self->game;
    const content *data = game->content;
    bank_statement now = bank_statement_of(game, session_player(self), bank);
    reason why;
    bool open = bank_is_open(game, session_player(self), bank, &why);
    wire_put_text(row, "name", data->banks[bank].name);
    wire_put_text(row, "type", kinds[data->banks[bank].kind]);
    wire_put_bool(row, "open", open);
    wire_put_money(row, "deposit", now.deposit);
    wire_put_money(row, "loan", now.loan);
    wire_put_text(row, "why_closed", open ? NULL : why.text);
    wire_put_int(row, "deposit_permille", bank_terms_of(data, bank)->deposit_permille);
    wire_put_int(row, "loan_permille", bank_terms_of(data, bank)->loan_permille);
    wire_put_money(row, "deposit_limit", now.deposit_limit);
    wire_put_money(row, "loan_limit", now.loan_limit);
    wire_put(row, "due", now.loan ? json_integer(now.due) : json_null());
    wire_put_bool(row, "overdue", now.overdue);
    wire_put(row, "risk", describe_risk(data, bank));
    if (is_rumored(game, bank)) {
        describe_rumor(game, bank, wire_put_object(row, "rumor"));
    }
    json_t *most = wire_put_object(row, "most");
    for (int kind = 0; kind < TRANSACTION_KIND_COUNT; kind++) {
        wire_put_money(most, transaction_names[kind], now.most[kind]);
    }
    json_t *branches = wire_put_list(row, "branches");
    for (place_id place = 0; place < data->place_count; place++) {
        if (bank_has_branch(game, bank, place)) {
            json_array_append_new(branches, json_string(data->places[place].name));
        }
    }
}

static bool answer_banks(session *self, const request *asked, reason *why) {
    (void)asked, (void)why;
    const content *data = self->game->content;
    json_t *event = session_emit(self, "bank.info");
    json_t *banks = wire_put_list(event, "banks");
    for (bank_id bank = 0; bank < data->bank_count; bank++) {
        describe_bank(self, bank, wire_append_object(banks));
    }
    wire_put_int(event, "loan_seconds", data->banking.loan_seconds);
    wire_put_int(event, "overdue_percent", data->banking.overdue_percent);
    wire_put_int(event, "interest_ceiling_percent", data->banking.interest_ceiling_percent);
    return true;
}

static const message_def messages[] = {
    {"action.bank.transaction", "Deals with a bank that is open where the ship is docked.",
     "`user.cash.update`",
     FIELDS({"bank", "", FIELD_BANK, INTO(command.bank.bank)},
            {"kind", "", FIELD_CHOICE, INTO(command.bank.kind), .choices = transaction_names},
            {"amount", "at least 1", FIELD_MONEY, INTO(command.bank.amount), .min = 1},
            {"or_less", "settles for the most that would work, which moves as interest grows",
             FIELD_BOOL, INTO(command.bank.or_less), .optional = true}),
     .command = COMMAND_BANK},
    {"query.bank.info", "Asks about every bank.", "`bank.info`", .respond = answer_banks},
    {0},
};

static const event_def events[] = {
    {"bank.info", "The banks. Rates are for a game year.",
     CARRIES(
         {"banks",
          "each with `name`, `type`, `open` (here and now), `deposit` and `loan` (with interest), "
          "`why_closed`, `deposit_permille`, `loan_permille`, `deposit_limit`, `loan_limit`, "
          "the tick when the loan is `due`, `overdue`, `risk` in words, any `rumor`, the `most` "
          "that each kind of transaction could be, and its `branches`"},
         {"loan_seconds", "until a new loan is due"},
         {"overdue_percent", "of each sale that an overdue loan takes"},
         {"interest_ceiling_percent", "of a loan"})},
    {"bank.rumor", "A bank may fail, or war may reach it, as this year ends.",
     CARRIES({"bank"}, {"location", "its star system"}, {"msg"}, {"began", "a tick"},
             {"ends", "a tick"})},
    {"bank.loss", "Some of a deposit is gone. Only the latest loss at each bank is told.",
     CARRIES({"bank"}, {"amount"}, {"cause", "`failure` or `war`"}, {"msg"})},
    {"bank.overdue", "A loan has fallen due.", CARRIES({"bank"})},
    {0},
};

const message_group bank_messages = {"Banks", messages, events};
