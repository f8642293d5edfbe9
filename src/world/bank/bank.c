#include "world/bank/bank.h"

#include "base/format.h"
#include "base/hash.h"
#include "world/player.h"
#include "world/trade/price.h"
#include "world/trade/travel.h"
#include "world/wealth.h"

int64_t bank_year_ticks(const content *data) {
    return (int64_t)data->career.year_seconds * TICKS_PER_SECOND;
}

const bank_terms *bank_terms_of(const content *data, bank_id bank) {
    return &data->banking.terms[data->banks[bank].kind];
}

static int32_t draw(const world *game, random_purpose purpose, uint64_t subject, int64_t time,
                    int32_t sides) {
    return (int32_t)(random_at(game->seed, purpose, subject, time) % (uint64_t)sides);
}

static uint64_t subject_of(const world *game, bank_id bank) {
    return hash_text(0, game->content->banks[bank].name);
}

static int32_t development(const place_def *port) {
    return port->ratings[RATING_POPULATION] + port->ratings[RATING_INDUSTRY];
}

// The head office is at the most developed port, and never closes.
static bool has_capital_branch(const world *game, bank_id bank, place_id place) {
    const content *data = game->content;
    const place_def *port = &data->places[place];
    int ports = 0;
    int ahead = 0;
    EACH_OF(other, data->places, data->place_count) {
        if (other->system == port->system) {
            ports++;
            ahead += development(other) > development(port) ||
                     (development(other) == development(port) && other < port);
        }
    }
    int32_t roll = draw(game, RANDOM_BRANCH, hash_text(subject_of(game, bank), port->name),
                        game->tick / bank_year_ticks(data), 100);
    return ahead == 0 || (100 * ahead < data->banking.capital_percent * ports &&
                          roll < data->banking.branch_open_percent);
}

static place_id planetary_home(const content *data, const bank_def *bank) {
    place_id home = bank->place;
    for (place_id place = 0; home == NO_ID && place < data->place_count; place++) {
        home = data->places[place].system == bank->system ? place : NO_ID;
    }
    return home;
}

bool bank_has_branch(const world *game, bank_id bank, place_id place) {
    const bank_def *def = &game->content->banks[bank];
    const place_def *port = &game->content->places[place];
    switch (def->kind) {
    case BANK_SYSTEM:
        return port->system == def->system && !port->pirate_world;
    case BANK_CAPITAL:
        return port->system == def->system && has_capital_branch(game, bank, place);
    case BANK_PLANETARY:
        return place == planetary_home(game->content, def);
    default:
        return true;
    }
}

// Visits come in threes: the first is open, and one of the other two may be closed. So two closed
// visits never meet, and nothing need be remembered. Above a third, they come in twos.
static bool bank_syndicate_closed(const world *game, const player *captain) {
    int32_t percent = game->content->banking.closed_percent;
    int32_t group = 3 * percent <= 100 ? 3 : 2;
    uint64_t subject = (uint64_t)(captain - game->players);
    int32_t roll =
        draw(game, RANDOM_SYNDICATE, subject, captain->voyages / group, 100 * (group - 1));
    return roll % 100 < group * percent && captain->voyages % group == 1 + roll / 100;
}

bool bank_is_open(const world *game, const player *captain, bank_id bank, reason *why) {
    const bank_def *def = &game->content->banks[bank];
    place_id here = captain->ship.port;
    if (!travel_is_docked_at(game, captain, here, why)) {
        return false;
    }
    if (!bank_has_branch(game, bank, here)) {
        return REFUSE(why, "%s has no branch open at %s.", def->name,
                      game->content->places[here].name);
    }
    return def->kind != BANK_MAFIA || !bank_syndicate_closed(game, captain) ||
           REFUSE(why, "%s is closed on this visit. It will be open on your next.", def->name);
}

// A new world's first year is a calm one.
static rumor_kind rumor_of(const world *game, random_purpose purpose, uint64_t subject,
                           int64_t year, int32_t permille) {
    int32_t roll = year && permille ? draw(game, purpose, subject, year, 1000) : INT32_MAX;
    return roll < permille                                                ? RUMOR_TRUE
           : roll < permille * game->content->banking.rumors_per_disaster ? RUMOR_FALSE
                                                                          : RUMOR_NONE;
}

rumor_kind bank_failure_rumor(const world *game, bank_id bank, int64_t year) {
    return rumor_of(game, RANDOM_FAILURE, subject_of(game, bank), year,
                    bank_terms_of(game->content, bank)->failure_permille);
}

rumor_kind bank_war_rumor(const world *game, system_id system, int64_t year) {
    return rumor_of(game, RANDOM_WAR, hash_text(0, game->content->systems[system].name), year,
                    game->content->banking.war_permille);
}

bool bank_fears_war(const content *data, bank_id bank) {
    return bank_terms_of(data, bank)->war_low < 100;
}

bank_outcome bank_year_outcome(const world *game, bank_id bank, int64_t year) {
    const content *data = game->content;
    const bank_terms *terms = bank_terms_of(data, bank);
    bool by_war =
        bank_fears_war(data, bank) &&
        bank_war_rumor(game, data->banks[bank].system, year) == RUMOR_TRUE &&
        draw(game, RANDOM_WAR, subject_of(game, bank), year, 100) < data->banking.war_reach_percent;
    if (!by_war && bank_failure_rumor(game, bank, year) != RUMOR_TRUE) {
        return (bank_outcome){100, false};
    }
    int32_t low = by_war ? terms->war_low : terms->bailout_low;
    int32_t high = MAX(low, by_war ? terms->war_high : terms->bailout_high);
    return (bank_outcome){
        low + draw(game, RANDOM_BANK_LOSS, subject_of(game, bank), year, high - low + 1), by_war};
}

// Keeps dollars times permille times ticks within money.
#define MOST_BANKED ((money)1000000000000 * 1000000000000)

static int64_t interest_per_dollar(const content *data) {
    return 1000 * bank_year_ticks(data);
}

static money grown_limit(const content *data, const player *captain, int64_t limit) {
    return MIN(money_multiply(limit, data->tiers[captain->kitchen.tier].multiplier), MOST_BANKED);
}

// Earned interest rounds down and owed interest rounds up, so even the smallest loan costs a
// dollar.
static money earned(const content *data, const bank_account *held) {
    return money_scale_down(held->deposit_interest, 1, interest_per_dollar(data));
}

static money owed(const content *data, const bank_account *held) {
    return money_scale_up(held->loan_interest, 1, interest_per_dollar(data));
}

static bool is_overdue(const world *game, const bank_account *held) {
    return held->loan > 0 && game->tick >= held->due;
}

static bank_account *find_account(const player *captain, bank_id bank) {
    return FIND(held, captain->bank_accounts, held->bank == bank);
}

// Loans are set against the best-paid deposits first.
static money earning_part(const content *data, const player *captain, const bank_account *held) {
    int32_t rate = bank_terms_of(data, held->bank)->deposit_permille;
    money uncovered = 0;
    EACH(other, captain->bank_accounts) {
        int32_t other_rate = bank_terms_of(data, other->bank)->deposit_permille;
        bool comes_first = other_rate > rate || (other_rate == rate && other < held);
        uncovered += other->loan - (comes_first ? other->deposit : 0);
    }
    return MAX(held->deposit - MAX(uncovered, 0), 0);
}

static void grow(money *interest, money principal, int32_t permille, int64_t ticks, money ceiling) {
    money grown = money_add(*interest, money_multiply(money_multiply(principal, permille), ticks));
    *interest = MAX(*interest, MIN(grown, ceiling));
}

static void accrue(const content *data, player *captain, int64_t until) {
    int64_t ticks = until - captain->banked_until;
    EACH(held, captain->bank_accounts) {
        const bank_terms *terms = bank_terms_of(data, held->bank);
        money headroom = grown_limit(data, captain, terms->deposit_limit) - held->deposit;
        money loan_ceiling =
            money_scale_up(held->loan, data->banking.interest_ceiling_percent, 100);
        grow(&held->deposit_interest, earning_part(data, captain, held), terms->deposit_permille,
             ticks, money_multiply(headroom, interest_per_dollar(data)));
        grow(&held->loan_interest, held->loan, terms->loan_permille, ticks,
             money_multiply(loan_ceiling, interest_per_dollar(data)));
    }
    captain->banked_until = until;
}

static void suffer(const world *game, player *captain, bank_account *held, bank_outcome outcome) {
    money interest = earned(game->content, held);
    money left = money_scale_down(held->deposit + interest, outcome.percent_left, 100);
    held->last_loss = held->deposit + interest - left;
    held->last_loss_tick = captain->banked_until;
    held->lost_to_war = outcome.by_war;
    held->deposit = left;
    held->deposit_interest = 0;
    player_book(captain, ACCOUNT_INTEREST, interest);
    player_book(captain, ACCOUNT_BANK_LOSSES, -held->last_loss);
}

static bool has_deposits(const player *captain) {
    return FIND(held, captain->bank_accounts, held->deposit);
}

void bank_advance(const world *game, player *captain) {
    int64_t year_ticks = bank_year_ticks(game->content);
    for (int64_t year = captain->banked_until / year_ticks;
         year < game->tick / year_ticks && has_deposits(captain); year++) {
        EACH(held, captain->bank_accounts) {
            bank_outcome outcome = bank_year_outcome(game, held->bank, year);
            if (held->deposit && outcome.percent_left < 100) {
                accrue(game->content, captain, (year + 1) * year_ticks);
                suffer(game, captain, held, outcome);
            }
        }
    }
    accrue(game->content, captain, game->tick);
}

static money overdue_total(const world *game, const player *captain) {
    money total = 0;
    EACH(held, captain->bank_accounts) {
        total += is_overdue(game, held) ? held->loan + owed(game->content, held) : 0;
    }
    return total;
}

int64_t bank_first_due(const player *captain) {
    int64_t first = 2 * WORLD_MAX_TICK;
    EACH(held, captain->bank_accounts) {
        first = held->loan > 0 ? MIN(first, held->due) : first;
    }
    return first;
}

money bank_total_loans(const world *game, const player *captain) {
    money total = 0;
    EACH(held, captain->bank_accounts) {
        total += held->loan + owed(game->content, held);
    }
    return total;
}

static money loan_limit(const world *game, const player *captain, bank_id bank, money owed_here) {
    const content *data = game->content;
    const bank_terms *terms = bank_terms_of(data, bank);
    money wealth = terms->wealth_percent ? MAX(wealth_of(game, captain), 0) : 0;
    money share = money_scale_down(wealth, terms->wealth_percent, 100) -
                  (bank_total_loans(game, captain) - owed_here);
    money countable = MONEY_MAX / interest_per_dollar(data); // the most whose interest fits
    return MAX(grown_limit(data, captain, terms->loan_limit), MIN(share, countable));
}

static int64_t due_if_borrowed(const world *game, const bank_account *held) {
    return held && held->loan
               ? held->due
               : game->tick + (int64_t)game->content->banking.loan_seconds * TICKS_PER_SECOND;
}

loan_cost bank_loan_cost(const world *game, const player *captain, bank_id bank, money amount) {
    const content *data = game->content;
    const bank_terms *terms = bank_terms_of(data, bank);
    loan_cost cost = {.fee = money_scale_up(amount, terms->fee_percent, 100),
                      .due = due_if_borrowed(game, find_account(captain, bank))};
    money interest = money_scale_up(money_multiply(amount, terms->loan_permille),
                                    MAX(cost.due - game->tick, 0), interest_per_dollar(data));
    cost.at_most =
        MAX(cost.fee, money_scale_up(amount, data->banking.interest_ceiling_percent, 100));
    cost.by_due = MIN(money_add(cost.fee, interest), cost.at_most);
    return cost;
}

bank_statement bank_statement_of(const world *game, const player *captain, bank_id bank) {
    const content *data = game->content;
    const bank_account *held = find_account(captain, bank) ?: &(bank_account){0};
    bank_statement now = {
        .deposit = held->deposit + earned(data, held),
        .loan = held->loan + owed(data, held),
        .deposit_limit = grown_limit(data, captain, bank_terms_of(data, bank)->deposit_limit),
        .due = held->due,
        .overdue = is_overdue(game, held),
    };
    now.loan_limit = loan_limit(game, captain, bank, now.loan);
    now.most[BANK_DEPOSIT] = CLAMP_TO(now.deposit_limit - now.deposit, 0, captain->cash);
    now.most[BANK_WITHDRAW] = now.deposit;
    now.most[BANK_BORROW] = overdue_total(game, captain) ? 0 : MAX(now.loan_limit - now.loan, 0);
    now.most[BANK_REPAY] = MIN(now.loan, captain->cash);
    return now;
}

// Interest is paid first.
static void repay(const content *data, player *captain, bank_account *held, money amount) {
    money interest = MIN(amount, owed(data, held));
    held->loan_interest = MAX(held->loan_interest - interest * interest_per_dollar(data), 0);
    held->loan -= amount - interest;
    held->due = held->loan ? held->due : 0;
    captain->cash -= amount;
    player_book(captain, ACCOUNT_INTEREST, -interest);
}

static void withdraw(const content *data, player *captain, bank_account *held, money amount) {
    money interest = MIN(amount, earned(data, held));
    held->deposit -= amount - interest;
    held->deposit_interest =
        held->deposit ? held->deposit_interest - interest * interest_per_dollar(data) : 0;
    captain->cash = money_add(captain->cash, amount);
    player_book(captain, ACCOUNT_INTEREST, interest);
}

money bank_total_deposits(const world *game, const player *captain) {
    money total = 0;
    EACH(held, captain->bank_accounts) {
        total += held->deposit + earned(game->content, held);
    }
    return total;
}

void bank_draw_on_deposits(const world *game, player *captain, money wanted) {
    for (int i = 0; i < LENGTH(captain->bank_accounts) && wanted > 0; i++) {
        bank_account *held = &captain->bank_accounts[i];
        money amount = MIN(wanted, held->deposit + earned(game->content, held));
        withdraw(game->content, captain, held, amount);
        wanted -= amount;
    }
}

money bank_share_of(const world *game, const player *captain, money sale) {
    money share = money_scale_up(sale, game->content->banking.overdue_percent, 100);
    return MIN(share, overdue_total(game, captain));
}

void bank_take_share(const world *game, player *captain, money sale) {
    if (game->tick < bank_first_due(captain)) {
        return;
    }
    bank_advance(game, captain);
    money share = bank_share_of(game, captain, sale);
    EACH(held, captain->bank_accounts) {
        money paid =
            is_overdue(game, held) ? MIN(share, held->loan + owed(game->content, held)) : 0;
        repay(game->content, captain, held, paid);
        share -= paid;
    }
}

// The fee is owed as interest is.
static void borrow(const world *game, player *captain, bank_account *held, money amount) {
    loan_cost cost = bank_loan_cost(game, captain, held->bank, amount);
    held->due = cost.due;
    held->loan += amount;
    held->loan_interest = money_add(held->loan_interest,
                                    money_multiply(cost.fee, interest_per_dollar(game->content)));
    captain->cash = money_add(captain->cash, amount);
}

static const char *obstacle(const world *game, const player *captain, int32_t kind, money amount) {
    bool affordable = amount <= captain->cash;
    switch (kind) {
    case BANK_DEPOSIT:
        return affordable ? "That is over this bank's ceiling on deposits"
                          : "You don't have that much cash";
    case BANK_WITHDRAW:
        return "You don't have that much on deposit";
    case BANK_BORROW:
        return overdue_total(game, captain) ? "No bank lends while a loan is overdue"
                                            : "That is over this bank's limit on loans";
    default:
        return affordable ? "You don't owe that much" : "You don't have that much cash";
    }
}

bool bank_check_transaction(const world *game, const player *captain, const command *wanted,
                            quote *out, reason *why) {
    if (!bank_is_open(game, captain, wanted->bank.bank, why)) {
        return false;
    }
    int32_t kind = wanted->bank.kind;
    money most = bank_statement_of(game, captain, wanted->bank.bank).most[kind];
    money amount =
        wanted->bank.or_less ? CLAMP_TO(most, 1, wanted->bank.amount) : wanted->bank.amount;
    out->cost = kind == BANK_DEPOSIT || kind == BANK_REPAY ? amount : -amount;
    return amount <= most ||
           REFUSE(why, "%s. The most that would work is $%s.",
                  obstacle(game, captain, kind, amount), format_digits(most).text);
}

void bank_apply_transaction(world *game, player *captain, const command *wanted,
                            const quote *checked) {
    const content *data = game->content;
    if (!find_account(captain, wanted->bank.bank)) {
        arrput(captain->bank_accounts, ((bank_account){.bank = wanted->bank.bank}));
    }
    bank_account *held = find_account(captain, wanted->bank.bank);
    money amount = MAX(checked->cost, -checked->cost);
    switch (wanted->bank.kind) {
    case BANK_DEPOSIT:
        held->deposit += amount;
        captain->cash -= amount;
        break;
    case BANK_WITHDRAW:
        withdraw(data, captain, held, amount);
        break;
    case BANK_BORROW:
        borrow(game, captain, held, amount);
        break;
    default:
        repay(data, captain, held, amount);
    }
}
