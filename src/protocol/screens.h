// A career's screens, in the order of their tabs.
#pragma once

#include "base/actions.h"
#include "content/content.h"

// Each row is an id, the tab_def that draws it (ui/core/stage.h), and then a screen_def.
// Players comes last, since only a shared world has it.
#define SCREENS(X)                                                                              \
    X(KITCHEN, kitchen_tab, "Kitchen", ACTION_CAREER_KITCHEN, KEYS_KITCHEN,                     \
      "Make jars, sell them and buy upgrades.")                                                 \
    X(CHAIN, chain_tab, "Chain", ACTION_CAREER_CHAIN, KEYS_CHAIN,                               \
      "See all that you make and carry, and what limits it.", GOAL_LEASE_PLOT)                  \
    X(MARKET, market_tab, "Market", ACTION_CAREER_MARKET, KEYS_MARKET,                          \
      "Buy goods here, and sell them where they are dear.", GOAL_BUY_UPGRADE, 50)               \
    X(MAP, map_tab, "Map", ACTION_CAREER_MAP, KEYS_MAP, "Fly to other worlds.", GOAL_BUY_GOODS, \
      50)                                                                                       \
    X(FACTORY, factory_tab, "Factory", ACTION_CAREER_FACTORY, KEYS_FACTORY,                     \
      "Lease a plot, and build lines that earn by themselves.", GOAL_LEASE_PLOT, 100)           \
    X(FLEET, fleet_tab, "Fleet", ACTION_CAREER_FLEET, KEYS_FLEET,                               \
      "Buy ships, and give them routes to trade.", GOAL_SELL_MADE_GOODS, 750)                   \
    X(BANK, bank_tab, "Bank", ACTION_CAREER_BANK, KEYS_BANK,                                    \
      "Borrow to grow sooner, or earn interest.", GOAL_LEASE_PLOT, 250)                         \
    X(CAREER, career_tab, "Career", ACTION_CAREER_LADDER, KEYS_CAREER,                          \
      "See the tiers ahead, crates, research and your income.", GOAL_ORDER_FLEET, 1250)         \
    X(PLAYERS, players_tab, "Players", ACTION_CAREER_PLAYERS, KEYS_CAREER)

#define SCREEN_ID(id, ...) SCREEN_##id,
typedef enum { SCREENS(SCREEN_ID) SCREEN_COUNT } game_screen;

typedef struct {
    const char *name;
    action_id action; // that turns to it
    key_group keys;   // that it offers beside the career's own
    const char *note; // what it is for
    // It is of use after the step that leads to it, or else with enough money to do without that
    // step: this percentage of the first plot's price, whether or not it has been spent.
    // With 0, money does not stand in for the step.
    goal_kind useful_after;
    int useful_percent;
} screen_def;

extern const screen_def screens[SCREEN_COUNT];
