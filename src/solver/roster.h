// Which machines to build, and how hard each works. A roster follows from a few choices, its genes,
// which the search varies. It knows nothing of places or belts.
#pragma once

#include "solver/dice.h"
#include "solver/site.h"
#include "solver/solver.h"

// How many of one size of machine to take, given the work that larger ones leave.
typedef enum { TAKE_NONE, TAKE_FULL, TAKE_ENOUGH, TAKE_ONE, TAKE_ONE_FEWER, TAKE_COUNT } take_rule;

typedef struct {
    int64_t rate; // of all targets together
    struct {
        int16_t maker; // the recipe that makes up a shortage, or NO_ID
        int16_t user;  // the recipe that takes any surplus, or NO_ID for a chest
        uint8_t rides; // on trains, between its makers and its users
        uint8_t chest; // which one takes it, as a remainder
    } items[SITE_MAX_ITEMS];
    struct {
        uint8_t takes[SITE_MAX_SIZES]; // take_rule
        uint8_t spares;                // machines beyond those that are needed
        bool even;                     // they share the work; otherwise the first are kept busy
        bool lopsided;     // beds or coolers go to the first machines, and not to each in turn
        bool sorted_apart; // each has its own splitter to part its two products
    } recipes[SITE_MAX_RECIPES];
    bool one_train; // calls at every station
    uint8_t fuel;   // which generator's recipe gives the power, as a remainder
    uint8_t power;  // a take_rule for generators; solar panels give the rest
} roster_genes;

typedef struct {
    machine_id type;
    int recipe;     // in the site's
    int fixed;      // in the puzzle's fixed parts, or NO_ID
    int yield;      // percent
    int64_t crafts; // that give their products
    int64_t most;   // of those, flat out
    bool starter;   // it is there only to start a loop
} roster_machine;

typedef struct {
    int64_t rate;
    roster_machine machines[SOLVER_MAX_MACHINES]; // by recipe
    int count;
    int64_t crafts[SITE_MAX_RECIPES];
    int64_t delivered[SITE_MAX_ITEMS]; // targets and surplus
    int solar_panels;
} machine_roster;

roster_genes genes_random(const solver_site *site, dice *luck);
void genes_mutate(const solver_site *site, roster_genes *genes, dice *luck);
// Raises the rate to all that the same machines can make.
void genes_fill(const solver_site *site, roster_genes *genes);

// False if the genes make no sense: an item never balances, or there are too many machines.
bool roster_of(const solver_site *site, const roster_genes *genes, machine_roster *out);

// The beds or coolers that must touch a machine for this yield, with so many of its kind near.
int roster_helpers(const rule_def *rule, int yield, int near);
