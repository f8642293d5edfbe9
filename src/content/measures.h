// Measures: the figures of a career that milestones and achievements set conditions on. A pack
// writes one as `{measure: clicks, at_least: 1000}`. world/achievements/measures.h reads them.
#pragma once

#include "base/base.h"

// How a measure can change within a run. With none of these, only a command changes it.
enum {
    MEASURE_RISES = 1 << 0,  // time may raise it, and never lowers it
    MEASURE_DRIFTS = 1 << 1, // time may move it either way
    MEASURE_LASTS = 1 << 2,  // nothing lowers it
    MEASURE_GROWS = MEASURE_RISES | MEASURE_LASTS,
};

// What a condition may name, to narrow a measure.
typedef enum { OF_NOTHING, OF_GOOD, OF_PART, OF_HANDICAP, OF_COUNT } measure_subject;

// clang-format off
// Those that the rest of the state doesn't show, so that each is kept in player.deeds.
#define DEEDS(X) \
    X(BOOSTS,             "boosts",             MEASURE_LASTS, OF_NOTHING) \
    X(MINUTES_AWAY,       "minutes_away",       MEASURE_LASTS, OF_NOTHING) \
    X(SHELF_LEVEL,        "shelf_level",        MEASURE_GROWS, OF_NOTHING) \
    X(SHELF_LEVELS,       "shelf_levels",       MEASURE_GROWS, OF_NOTHING) \
    X(SHELVES_RUNNING,    "shelves_running",    MEASURE_GROWS, OF_NOTHING) \
    X(SHELVES_HOME_MADE,  "shelves_home_made",  MEASURE_GROWS, OF_NOTHING) \
    X(RUSHES,             "rushes",             MEASURE_LASTS, OF_NOTHING) \
    X(TOWS,               "tows",               MEASURE_LASTS, OF_NOTHING) \
    X(LOSING_SALES,       "losing_sales",       MEASURE_LASTS, OF_NOTHING) \
    X(FLEETS_RENAMED,     "fleets_renamed",     MEASURE_LASTS, OF_NOTHING) \
    X(RATE,               "rate",               MEASURE_GROWS, OF_NOTHING) \
    X(LOANS,              "loans",              MEASURE_LASTS, OF_NOTHING) \
    X(MAFIA_LOANS,        "mafia_loans",        MEASURE_LASTS, OF_NOTHING) \
    X(LOANS_CLEARED,      "loans_cleared",      MEASURE_LASTS, OF_NOTHING) \
    X(TIERS_IN_DEBT,      "tiers_in_debt",      MEASURE_LASTS, OF_NOTHING) \
    X(RATES_FILLED,       "rates_filled",       MEASURE_GROWS, OF_NOTHING) \
    X(RIVAL_UNDERCUT,     "rival_undercut",     MEASURE_GROWS, OF_NOTHING) \
    X(RIVAL_OUTBUILT,     "rival_outbuilt",     MEASURE_GROWS, OF_NOTHING) \
    X(RIVAL_OUTWAITED,    "rival_outwaited",    MEASURE_GROWS, OF_NOTHING) \
    X(TOLLS,              "tolls",              MEASURE_GROWS, OF_NOTHING) \
    X(ESCAPES,            "escapes",            MEASURE_GROWS, OF_NOTHING) \
    X(WINS_AT_ONCE,       "wins_at_once",       MEASURE_GROWS, OF_NOTHING) \
    X(WINS_WITH_ORDERS,   "wins_with_orders",   MEASURE_GROWS, OF_NOTHING) \
    X(LONE_STORMS,        "lone_storms",        MEASURE_GROWS, OF_NOTHING)

#define MEASURES(X) DEEDS(X) \
    X(TIER,               "tier",               MEASURE_LASTS,  OF_NOTHING) \
    X(MINUTES,            "minutes",            MEASURE_GROWS,  OF_NOTHING) \
    X(TASKS,              "tasks",              MEASURE_LASTS,  OF_NOTHING) \
    X(CLICKS,             "clicks",             MEASURE_LASTS,  OF_NOTHING) \
    X(CLICK_RECORD,       "click_record",       MEASURE_LASTS,  OF_NOTHING) \
    X(JARS,               "jars",               MEASURE_GROWS,  OF_NOTHING) \
    X(UPGRADES,           "upgrades",           MEASURE_RISES,  OF_NOTHING) \
    X(BOUGHT,             "bought",             MEASURE_GROWS,  OF_GOOD) \
    X(SOLD,               "sold",               MEASURE_GROWS,  OF_GOOD) \
    X(MADE,               "made",               MEASURE_GROWS,  OF_GOOD) \
    X(SCRAPPED,           "scrapped",           MEASURE_GROWS,  OF_GOOD) \
    X(COLLAPSED,          "collapsed",          MEASURE_GROWS,  OF_GOOD) \
    X(KINDS_SOLD,         "kinds_sold",         MEASURE_GROWS,  OF_NOTHING) \
    X(KINDS_MADE,         "kinds_made",         MEASURE_GROWS,  OF_NOTHING) \
    X(BEST_MINUTE,        "best_minute",        MEASURE_GROWS,  OF_GOOD) \
    X(PORTS,              "ports",              MEASURE_GROWS,  OF_NOTHING) \
    X(FLIGHTS,            "flights",            MEASURE_LASTS,  OF_NOTHING) \
    X(STANDING_ORDERS,    "standing_orders",    0,              OF_NOTHING) \
    X(SHIPS,              "ships",              0,              OF_NOTHING) \
    X(SHIPS_BOUGHT,       "ships_bought",       MEASURE_LASTS,  OF_NOTHING) \
    X(SHIP_KINDS,         "ship_kinds",         0,              OF_NOTHING) \
    X(LARGEST_FLEET,      "largest_fleet",      0,              OF_NOTHING) \
    X(LASERS,             "lasers",             0,              OF_NOTHING) \
    X(FLEETS_WITH_ORDERS, "fleets_with_orders", MEASURE_DRIFTS, OF_NOTHING) \
    X(PLOTS,              "plots",              MEASURE_LASTS,  OF_NOTHING) \
    X(WORLDS,             "worlds",             MEASURE_LASTS,  OF_NOTHING) \
    X(BUILT,              "built",              MEASURE_LASTS,  OF_PART) \
    X(RESEARCH,           "research",           MEASURE_LASTS,  OF_NOTHING) \
    X(RESEARCH_LEVEL,     "research_level",     MEASURE_LASTS,  OF_NOTHING) \
    X(FORKS,              "forks",              MEASURE_LASTS,  OF_NOTHING) \
    X(PERKS,              "perks",              MEASURE_LASTS,  OF_NOTHING) \
    X(PERK_WAYS,          "perk_ways",          MEASURE_LASTS,  OF_NOTHING) \
    X(PERKS_ALIKE,        "perks_alike",        MEASURE_LASTS,  OF_NOTHING) \
    X(BANKS_SAVED_WITH,   "banks_saved_with",   MEASURE_DRIFTS, OF_NOTHING) \
    X(BANKS_OWED,         "banks_owed",         MEASURE_DRIFTS, OF_NOTHING) \
    X(LOANS_OVERDUE,      "loans_overdue",      MEASURE_DRIFTS, OF_NOTHING) \
    X(CONTRACTS_FILLED,   "contracts_filled",   MEASURE_GROWS,  OF_NOTHING) \
    X(CONTRACTS_MISSED,   "contracts_missed",   MEASURE_GROWS,  OF_NOTHING) \
    X(CONTRACTS_OPEN,     "contracts_open",     MEASURE_DRIFTS, OF_NOTHING) \
    X(RIVAL_BEATEN,       "rival_beaten",       MEASURE_GROWS,  OF_NOTHING) \
    X(WINS,               "wins",               MEASURE_GROWS,  OF_NOTHING) \
    X(BASES,              "bases",              MEASURE_GROWS,  OF_NOTHING) \
    X(FALLS_OF_A_BASE,    "falls_of_a_base",    MEASURE_GROWS,  OF_NOTHING) \
    X(RUN,                "run",                MEASURE_GROWS,  OF_NOTHING) \
    X(HEIRLOOMS,          "heirlooms",          MEASURE_LASTS,  OF_NOTHING) \
    X(HANDICAPS,          "handicaps",          MEASURE_LASTS,  OF_HANDICAP)
// clang-format on

#define MEASURE_ID(id, ...) MEASURE_##id,
typedef enum { MEASURES(MEASURE_ID) MEASURE_COUNT } measure_kind;
#define ONE_MORE(...) +1 // NOLINT(bugprone-macro-parentheses): a term of a sum
enum { DEED_COUNT = 0 DEEDS(ONE_MORE) };
#undef ONE_MORE

typedef struct {
    unsigned changes; // a sum of MEASURE_RISES and the like
    measure_subject subject;
} measure_traits;
extern const measure_traits measure_table[MEASURE_COUNT];
extern const char *const measure_names[]; // ends in NULL

#define CONDITION_MAX INT64_C(1000000000000000) // which JSON still carries exactly

// It holds while the measure is within both bounds.
typedef struct {
    measure_kind measure;
    int64_t at_least, at_most;
    int32_t good, part, handicap; // an item, a part_kind and a handicap; NO_ID for any
} condition_def;

static inline condition_def condition_at_least(measure_kind measure, int64_t least) {
    return (condition_def){measure, least, CONDITION_MAX, -1, -1, -1};
}
