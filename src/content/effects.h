// Effects: the ways in which research, perks and the like bend the rules for one player. A pack
// writes them as `gives: {jar_price: 20, speed: -10}`. world/effects.h adds up a player's.
#pragma once

#include "base/money.h"

// Each row has the key in a pack, the trade that it concerns, the bounds of a player's sum, and
// the words on either side of an amount. One whose sum is at most 1 is a switch, and is told
// without the amount.
// clang-format off
#define EFFECTS(X) \
    X(JAR_PRICE,      "jar_price",      "kitchen",     -90, 1000000, "Jar price ", "%") \
    X(PANTRY,         "pantry",         "kitchen",       0, 1000000, "Pantry ", "") \
    X(SPEED,          "speed",          "trade",       -90, 1000000, "Ship speed ", "%") \
    X(HOLD,           "hold",           "trade",       -90, 1000000, "Ship holds ", "%") \
    X(POWER,          "power",          "factories",     0, 1000000, "Plot power ", "") \
    X(WAREHOUSE,      "warehouse",      "factories",     0, 1000000, "Plot storage ", "") \
    X(PRICE_PER_SHIP, "price_per_ship", "trade",         0,     100, \
      "Jar price ", "% for each ship") \
    X(PRICE_PER_PLOT, "price_per_plot", "factories",     0,     100, \
      "Jar price ", "% for each plot") \
    X(UPGRADE_PRICE,  "upgrade_price",  "kitchen",     -90,    1000, "Upgrade prices ", "%") \
    X(KEPT_LEVELS,    "kept_levels",    "kitchen",       0,      20, \
      "Upgrade levels kept on a new tier ", "") \
    X(BATCH_RATE_CAP, "batch_rate_cap", "kitchen",       0,     100, "Highest batch rate ", "") \
    X(HANDS,          "hands",          "kitchen",       0,     100, \
      "Hired hands' batches ", " a second") \
    X(CLICK_POWER,    "click_power",    "kitchen",       0,    1000, "Your own clicks ", "%") \
    X(SLOW_COOKING,   "slow_cooking",   "kitchen",       0,    1000, \
      "Batches ", "% once left alone for 10 minutes") \
    X(BOOST_SECONDS,  "boost_seconds",  "kitchen",   -3600,    3600, "Boosts last ", " s") \
    X(BOOST_FACTOR,   "boost_factor",   "kitchen",       0,     100, \
      "Boost multiplier ", "") \
    X(RUSH_BOOST,     "rush_boost",     "kitchen",       0,       1, \
      "Rushing a flight also boosts the kitchen", "") \
    X(ENERGY_MAX,     "energy_max",     "kitchen",       0,    1000, "Energy gauge ", "") \
    X(ENERGY_SPEED,   "energy_speed",   "kitchen",     -90,    1000, "Energy returns ", "%") \
    X(EMPTY_SHELF,    "empty_shelf",    "kitchen",       0,      20, "An empty shelf gives ", "%") \
    X(FIRST_SHELF,    "first_shelf",    "kitchen",     -20,     100, \
      "A shelf's first level ", "%") \
    X(SHELF_BONUS,    "shelf_bonus",    "kitchen",     -10,     100, \
      "Each further shelf level ", "%") \
    X(TURNAROUND,     "turnaround",     "trade",       -90,    1000, "Fleets' time in port ", "%") \
    X(UPKEEP,         "upkeep",         "trade",      -100,    1000, "Ships' upkeep ", "%") \
    X(MODULE_SPACE,   "module_space",   "trade",         0,   10000, \
      "Each cargo module holds ", "") \
    X(AGELESS_SHIPS,  "ageless_ships",  "trade",         0,       1, \
      "Ships lose no value with age", "") \
    X(LIVE_PRICES,    "live_prices",    "trade",         0,       1, \
      "Ports that you know show today's prices", "") \
    X(ATLAS,          "atlas",          "trade",         0,       1, \
      "Every port counts as visited", "") \
    X(PROFIT_BONUS,   "profit_bonus",   "trade",         0,     200, "Profit on sales ", "%") \
    X(DANGER_PAY,     "danger_pay",     "trade",         0,      20, \
      "Profit on sales ", "% for each point of a port's danger") \
    X(TOLL,           "toll",           "trade",      -100,     500, "Pirates' tolls ", "%") \
    X(CRATE_BONUS,    "crate_bonus",    "factories",     0,     200, \
      "Crates fetch ", "% where none are on sale") \
    X(SCRAP,          "scrap",          "factories",     0,     400, "Scrap fetches ", "%") \
    X(PORT_STORAGE,   "port_storage",   "factories",     0, 1000000, \
      "Every port's warehouse ", "") \
    X(DELIVERY,       "delivery",       "factories",     0,     100, \
      "Deliveries start ", "% done") \
    X(SCIENCE_COST,   "science_cost",   "factories",   -90,    1000, "Research costs ", "%") \
    RUN_EFFECTS(X)

// Those that came with heirlooms and handicaps.
#define RUN_EFFECTS(X) \
    X(AUTOMATION,    "automation",    "kitchen",     0, 1,    "All automation from the first tier", "") \
    X(NO_LANDING,    "no_landing",    "trade",       0, 1,    "Worlds open without a landing", "") \
    X(BOUGHT_LEVELS, "bought_levels", "kitchen",   -16, 16,   "Shelf levels that bought goods reach ", "") \
    X(LARDER,        "larder",        "kitchen",     0, 100000, "Stock for each new shelf ", "") \
    X(START_CASH,    "start_cash",    "kitchen",     0, 1000000000, "Starting cash ", " dollars") \
    X(TIER_SHIPS,    "tier_ships",    "trade",       0, 8,    "Free ships with each tier ", "") \
    X(TIER_BOOST,    "tier_boost",    "kitchen",     0, 86400, "Boost with each tier ", " s") \
    X(TASK_PAY,      "task_pay",      "kitchen",     0, 1440, "Pay for a task ", " minutes of jars") \
    X(SPOONS,        "spoons",        "kitchen",   -90, 1000, "Spoons ", "%") \
    X(ONE_SHIP,      "one_ship",      "trade",       0, 1,    "No ship but your own", "") \
    X(ONE_PLOT,      "one_plot",      "factories",   0, 1,    "One plot on each world", "") \
    X(NO_MARKETS,    "no_markets",    "trade",       0, 1,    "No port buys anything", "") \
    X(NO_SPLITTERS,  "no_splitters",  "factories",   0, 1,    "No splitters", "") \
    X(NO_RESEARCH,   "no_research",   "factories",   0, 1,    "No research", "")
// clang-format on

#define EFFECT_ID(id, ...) EFFECT_##id,
typedef enum { EFFECTS(EFFECT_ID) EFFECT_COUNT } effect_kind;

typedef struct {
    const char *trade;
    int32_t least, most;
    const char *before, *after;
} effect_traits;
extern const effect_traits effect_table[EFFECT_COUNT];
extern const char *const effect_names[]; // ends in NULL

// All zeros leaves the rules as the pack has them.
typedef struct {
    int32_t of[EFFECT_COUNT];
} effect_set;

// The value, changed by a percentage and rounded down.
money effect_scale(const effect_set *set, effect_kind kind, money value);

typedef struct {
    char text[240];
} effect_words;
// "Jar price +20%. Ship speed -10%"
effect_words effects_describe(const effect_set *set);
