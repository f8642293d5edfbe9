// Players that know a world only through its public messages.
// docs/contributing/pacing.md says how they decide.
#pragma once

#include "base/money.h"
#include "base/reason.h"

#include <jansson.h>

typedef enum { BY_KITCHEN, BY_TRADE, BY_FACTORIES, INCOME_SOURCES } income_source;
extern const char *const income_source_names[INCOME_SOURCES];

enum { NEVER = -1 };

typedef struct {
    char commodity[128];
    int tier; // that opened it
    bool is_ingredient;
    int level;
} shelf_report;

// The time spent in one tier.
typedef struct {
    char name[128];
    int64_t began, ended;
    money income[INCOME_SOURCES]; // after running costs, before investments
    money jars, markets;   // cash: from jars; from ports, less goods bought and running costs
    shelf_report *shelves; // as the tier ended; a growable array
    int64_t longest_wait;
    int purchases;
} tier_report;

// How a career went. Times are ticks from its start.
typedef struct {
    const char *strategy;
    tier_report *tiers; // a growable array, from the first tier
    bool finished;
    int64_t ticks, first_trade, first_plot;
    money wealth;
    int absences;
    double worst_absence; // the least that one multiplied wealth by
    int fleets, plots, parts, research_levels;
    int64_t clicks, messages, refusals;
    char handicap[128];
    int heirlooms_bought, heirlooms_for_sale; // as it began, and what that left
    int64_t spoons;                           // that leaving would earn
} bot_report;

void bot_report_free(bot_report *report);
json_t *bot_report_to_json(const bot_report *report);
void bot_report_print(const bot_report *report, FILE *out);
// For a growable array of reports, one for each run.
json_t *bot_runs_to_json(const bot_report *runs);
void bot_runs_print(const bot_report *runs, FILE *out);

// What a bot can be told to leave alone, to measure what it is worth.
typedef enum { HABIT_CONTRACTS, HABIT_CREDIT, HABIT_FIGHTS, HABIT_COUNT } bot_habit;
extern const char *const bot_habit_names[HABIT_COUNT];

typedef struct {
    const char *name;
    bool invests_in[INCOME_SOURCES];
    int minutes_a_session, sessions_a_day; // 0 for one who never leaves
    int last_tier_clicked;                 // 0 for one who always clicks
    bool guided;                           // does only what the next step says
    bool without[HABIT_COUNT];
    const char *perks; // that it must choose, with commas between; may be NULL
} bot_strategy;

// The list ends with one that has no name.
extern const bot_strategy bot_strategies[];
const bot_strategy *bot_find_strategy(const char *name);

// Whether a strategy's `perks` are all there, and of different tiers.
struct content;
bool bot_check_perks(const struct content *rules, const char *perks, reason *why);

// A new career whose clock moves when told to. The bot releases each answer.
typedef struct {
    void *context;
    json_t *(*answer)(void *context, const json_t *message);
} bot_link;

// Plays until the last tier is bought or the time is up. Free the report unless this fails.
bool bot_play(const bot_strategy *strategy, bot_link link, int64_t seconds, bot_report *out,
              reason *why);
// Leaves a finished run for the next, which bot_play can then play. `handicap` may be NULL.
bool bot_start_run(bot_link link, const char *handicap, reason *why);
