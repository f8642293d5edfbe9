// Shorthand for tests that take contracts.
#pragma once

#include "careers/sitting.h"

// From the first tier. `more` changes other rules of steady.yaml: ", signings: 1".
#define CONTRACTS(more) "contracts: {tier: 1" more "}\n" RICH
#define ACCEPT "{'event':'action.contract.accept','contract':%" PRId64 "%s}"
#define WITH_FLEET ",\"with_fleet\":true"
#define DELIVER "{'event':'action.contract.deliver','contract':%" PRId64 "}"
#define ABANDON "{'event':'action.contract.abandon','contract':%" PRId64 "}"

typedef struct {
    int64_t number, quantity;
    money stake, reward;
    char good[NAME_SIZE];
} offered;

// Each lets time pass until the port has such an offer, with some minutes still to stand.
offered wait_for_offer(sitting *game, const char *port, const char *sold_at);
offered wait_for_good(sitting *game, const char *port, const char *good);
const json_t *offer_numbered(sitting *game, int64_t number);
