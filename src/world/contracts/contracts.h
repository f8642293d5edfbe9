// Contracts that a player has signed: handing goods over, and the reward or the loss of the stake.
// Deadlines fall on the minute. A player has at most one open contract for a good at a port.
#pragma once

#include "world/command.h"
#include "world/trade/holdings.h"

enum { CONTRACT_RESULTS_KEPT = 10 };

contract *contracts_open_for(const player *captain, good_at good); // or NULL
contract *contracts_find_open(const player *captain, int64_t number, reason *why);
bool contracts_any_open(const player *captain);

static inline good_at contract_good(const contract *terms) {
    return (good_at){terms->place, terms->item};
}

// For one signed now.
int64_t contract_deadline(const world *game, int32_t minutes);
// How many must have been handed over by that tick.
int64_t contract_due_by(const contract *terms, int64_t tick);
// How many more the port would take then. For a rate, it keeps only a few minutes in hand.
int64_t contract_room_at(const content *data, const contract *terms, int64_t tick);
// All that a contract still waits for, which shelves leave alone; 0 if there is none.
int64_t contracts_still_owed(const player *captain, good_at good);

// No more than it has room for. The last of them fills it.
void contract_hand_over(const world *game, player *captain, contract *terms, lot goods);
// Hands over what is in the ports' warehouses, and ends those that are late.
void contracts_close_minute(const world *game, player *captain);

typedef struct {
    int32_t left;
    int64_t next_at; // the tick at which one comes back; 0 if none is used
} signings;
signings contracts_signings(const world *game, const player *captain);
