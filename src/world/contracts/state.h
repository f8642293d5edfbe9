// The part of the world's state that is about contracts and the rival.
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

typedef enum { RAID_UNDER_WAY, RAID_LEFT, RAID_UNDERCUT, RAID_OUTBUILT, RAID_STATES } raid_state;

// The rival's move on one market; see rival.h.
typedef struct {
    place_id place;
    item_id item;
    place_id from;
    int64_t lands, leaves;
    int32_t state;
    bool undercut;  // the player has chosen to
    int64_t quota;  // what they must then still sell
    int32_t levels; // of all their shelves, that would outbuild her
    int64_t sold;   // by them there, since she landed
    money cost;
    place_id plot_place; // of the plot that she bids for, or NO_ID
    int32_t plot;
} raid;

typedef struct {
    int64_t rests_until; // 0 until she first flies
    bool is_watching;    // she may set out as this minute ends
    int64_t moves;       // counts all that the player is told of
    int64_t beaten;
    money cost;
} rivalry;
