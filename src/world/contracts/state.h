// The part of the world's state that is about contracts.
#pragma once

#include "content/content.h"

typedef enum { CONTRACT_OPEN, CONTRACT_FILLED, CONTRACT_MISSED, CONTRACT_STATES } contract_state;

typedef struct {
    int64_t number; // says which offer it is; see offers.h
    place_id place;
    item_id item;
    int64_t quantity; // in all
    int64_t rate;     // a minute; 0 for a lot
    money stake, reward;

    // From its signing on.
    int64_t signed_at, deadline;
    int64_t delivered;
    money cost; // of what was delivered
    int32_t state;
    int64_t closed_as; // the how-manyth of the player's to end
} contract;

typedef struct {
    int64_t filled, missed;
    money gain; // rewards, less lost stakes
} contract_totals;
