// Banks, deposits and loans. Where a bank is open, and whether it fails, is a function of the seed
// and the time. Interest is simple, and exact until it is paid.
//
// Deposits earn only on what exceeds the player's loans. That, and not the gap between the rates,
// is why no loop of borrowing and depositing pays, even once a loan's interest has hit its ceiling.
//
// A bank lends up to a share of the player's wealth, less what other banks are owed. Wealth is net
// of loans, so borrowed money never raises a limit.
#pragma once

#include "world/command.h"

int64_t bank_year_ticks(const content *data);
const bank_terms *bank_terms_of(const content *data, bank_id bank);

// Whether it has a counter at the port this year.
bool bank_has_branch(const world *game, bank_id bank, place_id place);
// Whether the player can deal with it here and now.
bool bank_is_open(const world *game, const player *captain, bank_id bank, reason *why);

// Rumours run through a year. A few of them come true as it ends; nothing comes without one.
typedef enum { RUMOR_NONE, RUMOR_FALSE, RUMOR_TRUE } rumor_kind;
rumor_kind bank_failure_rumor(const world *game, bank_id bank, int64_t year);
rumor_kind bank_war_rumor(const world *game, system_id system, int64_t year);
bool bank_fears_war(const content *data, bank_id bank);

typedef struct {
    int32_t percent_left; // of a deposit; 100 if nothing happened
    bool by_war;
} bank_outcome;
bank_outcome bank_year_outcome(const world *game, bank_id bank, int64_t year);

typedef enum {
    BANK_DEPOSIT,
    BANK_WITHDRAW,
    BANK_BORROW,
    BANK_REPAY,
    TRANSACTION_KIND_COUNT
} transaction_kind;

typedef struct {
    money deposit, loan; // with interest
    money deposit_limit, loan_limit;
    int64_t due;
    bool overdue;
    money most[TRANSACTION_KIND_COUNT]; // if the bank is open
} bank_statement;
bank_statement bank_statement_of(const world *game, const player *captain, bank_id bank);

// What borrowing so much more, now, would cost on top of itself.
typedef struct {
    money fee;
    money by_due;  // with the fee
    money at_most; // however long it is left
    int64_t due;
} loan_cost;
loan_cost bank_loan_cost(const world *game, const player *captain, bank_id bank, money amount);

// Works out interest, failures and wars up to the world's tick.
void bank_advance(const world *game, player *captain);

money bank_total_deposits(const world *game, const player *captain); // with interest
money bank_total_loans(const world *game, const player *captain);    // likewise
// Turns up to that much of the deposits into cash, whether or not their banks are open.
void bank_draw_on_deposits(const world *game, player *captain, money wanted);

// What overdue loans take of a sale.
money bank_share_of(const world *game, const player *captain, money sale);
void bank_take_share(const world *game, player *captain, money sale);
// The tick from which a loan is overdue; with no loan, one that never comes.
int64_t bank_first_due(const player *captain);
