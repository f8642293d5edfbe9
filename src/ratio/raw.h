// Which items a plan may bring in: those that were named or else, since few books say what is mined
// or pumped, those that the recipes point to.
#pragma once

#include "ratio/balance.h"

// Whether the raw items are all named. A book that lists only free ones leaves the rest open.
bool raw_is_named(const ratio_book *book, const ratio_request *request);

ratio_supply raw_supply(const ratio_book *book, const ratio_request *request);
// The raw items that the recipes point to, with the named ones free, so that a plan brings in
// others only where those aren't enough.
ratio_supply raw_supply_beyond_named(const ratio_book *book, const ratio_request *request);
void raw_supply_free(ratio_supply *supply);
