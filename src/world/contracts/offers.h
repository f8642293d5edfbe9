// What ports ask for. An offer is a function of the seed, the port, the time and the player's tier,
// and its number names all of those but the seed. So no offer is stored until it is signed.
#pragma once

#include "world/world.h"

enum { OFFERS_AT_A_PORT = 3 }; // at most

typedef struct {
    contract terms;
    int32_t minutes; // from its signing to its deadline
    int64_t leaves;  // the tick at which it is withdrawn
    bool contested;  // the rival is bidding, and it is she who takes it then
} contract_offer;

bool offers_are_open(const content *data, const player *captain);
// Those that stand at a port now, and that the player has not signed. Gives how many.
int offers_at(const world *game, const player *captain, place_id place,
              contract_offer out[OFFERS_AT_A_PORT]);
// One that stands now. The reason says what became of any other.
bool offers_find(const world *game, const player *captain, int64_t number, contract_offer *out,
                 reason *why);

const char *offers_title(const world *game, const contract *terms);
// The part of a reward that is for the goods. The rest is its bonus.
money offers_goods_worth(const content *data, const contract *terms);
