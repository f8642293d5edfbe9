// Deposits and loans. Interest is simple, and exact until it is paid.
//
// Deposits earn only on what exceeds the player's loans. That, and not the gap between the rates,
// is why no loop of borrowing and depositing pays, even once a loan's interest has hit its ceiling.
#pragma once

#include "world/bank/bank_fate.h"
#include "world/command.h"

typedef enum {
    BANK_DEPOSIT,
    BANK_WITHDRAW,
    BANK_BORROW,
    BANK_REPAY,
    TRANSACTION_KIND_COUNT
} transaction_kind;

extern const command_rule bank_transaction_rule;

typedef struct {
    money deposit, loan; // with interest
    money deposit_limit, loan_limit;
    int64_t due;
    bool overdue;
    money most[TRANSACTION_KIND_COUNT]; // if the bank is open
} bank_statement;
bank_statement bank_statement_of(const world *game, const player *captain, bank_id bank);

// Works out interest, failures and wars up to the world's tick.
void bank_advance(const world *game, player *captain);

money bank_total_deposits(const world *game, const player *captain); // with interest
// Turns up to that much of the deposits into cash, whether or not their banks are open.
void bank_draw_on_deposits(const world *game, player *captain, money wanted);

// What overdue loans take of a sale.
money bank_share_of(const world *game, const player *captain, money sale);
void bank_take_share(const world *game, player *captain, money sale);
